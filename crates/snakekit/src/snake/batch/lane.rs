//! One game of a batch: its share of the arrays, and the episode around the rules of a move.

use super::observe::{Mark, features};
use super::setup::Setup;
use super::trail::{Trail, follow};
use super::{Observation, Start, bits};
use crate::snake::step::Snake;
use crate::snake::{Outcome, Reversal, State, Tail};
use crate::{Cell, Direction, Rng};

/// What the last step or reset did to one game of a [`Batch`](super::Batch).
///
/// ```
/// use snakekit::snake::Level;
/// use snakekit::snake::batch::{Batch, Options};
///
/// let mut batch = Batch::new(Level::empty(4, 4)?, Options::default(), 1, 1)?;
/// batch.step(&[0])?; // Up, off the board.
/// let report = batch.reports()[0];
/// assert_eq!((report.reward, report.terminated, report.truncated), (-1.0, true, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// What the move earned. 0 if there was no move.
    pub reward: f64,
    /// How much food the snake has eaten.
    pub score: u32,
    /// For each action, whether the snake survives it. If it survives none, or the game is
    /// terminated, all are marked. With three actions, the fourth item is false.
    pub action_mask: [bool; 4],
    /// Whether the snake is dead, or has won.
    pub terminated: bool,
    /// Whether the game was cut short for going too long without food.
    pub truncated: bool,
}

/// All of a game that has a fixed size.
#[derive(Debug, Clone)]
pub(super) struct Slot {
    pub snake: Snake,
    pub tail: Cell,
    /// Where the tail started.
    pub origin: Cell,
    /// Where the tail was before its last move.
    pub vacated: Cell,
    pub rng: Rng,
    /// The moves since the start or the last food.
    pub hunger: u64,
}

impl Slot {
    /// A game with nothing on its board yet.
    pub fn vacant(seed: u64) -> Self {
        let (head, heading) = (Cell::default(), Direction::Right);
        let snake = Snake { head, heading, length: 0, food: None, state: State::Alive };
        Self { snake, tail: head, origin: head, vacated: head, rng: Rng::new(seed), hunger: 0 }
    }

    /// What the last move did, in a game that has this `score`.
    pub fn last_outcome(&self, score: u32) -> Option<Outcome> {
        let Snake { head, food, state, .. } = self.snake;
        match state {
            State::Dead(cause) => Some(Outcome::Died(cause)),
            State::Won => Some(Outcome::Won { head }),
            State::Alive if self.hunger > 0 => Some(Outcome::Moved { head, vacated: self.vacated }),
            State::Alive => (score > 0).then_some(Outcome::Ate { head, food }),
        }
    }
}

pub(super) struct Lane<'a> {
    pub setup: &'a Setup,
    /// The setup's, given apart so that a loop over the games can be compiled for each kind.
    pub observation: Observation,
    pub slot: &'a mut Slot,
    pub report: &'a mut Report,
    pub free: &'a mut [u64],
    pub links: &'a mut [Direction],
    pub bytes: &'a mut [u8],
}

#[expect(clippy::inline_always, reason = "a lane must stay in registers, with its kind a constant")]
impl Lane<'_> {
    /// Takes an `action` that is valid.
    #[inline(always)]
    pub fn step(mut self, action: u8) {
        let direction = self.setup.options.actions.decode(action, self.slot.snake.heading);
        if self.has_ended() || !self.glide(direction) {
            std::hint::cold_path();
            // Built afresh, so that the lane is put in memory only on this path.
            let Self { setup, observation, slot, report, free, links, bytes } = self;
            Lane { setup, observation, slot, report, free, links, bytes }
                .step_by_the_rules(direction);
        }
    }

    #[inline(always)]
    fn has_ended(&self) -> bool {
        self.report.terminated || self.report.truncated
    }

    /// Makes the move if it is the usual one, on which no rule bears: into a free cell without food.
    #[inline(always)]
    fn glide(&mut self, heading: Direction) -> bool {
        let Setup { spots, options, max_hunger, .. } = self.setup;
        let Slot { snake, tail, vacated, hunger, .. } = self.slot;
        let (neck, left) = (self.setup.index(snake.head), self.setup.index(*tail));
        let head = spots[neck].around[heading as usize] as usize;
        let food = snake.food.map(|food| self.setup.index(food));
        if !bits::get(self.free, head as u64) || food == Some(head) {
            return false;
        }
        (snake.head, snake.heading) = (spots[head].cell, heading);
        (*vacated, *hunger) = (*tail, *hunger + 1);
        self.links[neck] = heading;
        let tail = Trail { spots, free: self.free, links: self.links, tail }.slide(head, left);
        (self.report.reward, self.report.truncated) = (options.reward_step, *hunger >= *max_hunger);
        self.observation.paint(self.bytes, neck, Mark::Body, heading);
        self.observation.paint(self.bytes, left, Mark::Empty, heading);
        self.paint_ends(head, tail);
        self.look(head, tail);
        true
    }

    #[inline(never)]
    fn step_by_the_rules(&mut self, direction: Direction) {
        let ended = self.has_ended();
        if ended && self.setup.options.autoreset {
            self.restart();
        }
        let reward = if ended { 0.0 } else { self.advance(direction) };
        self.tell(reward);
    }

    /// Makes a move, repaints the cells that it changed, and returns its reward.
    #[inline(always)]
    fn advance(&mut self, direction: Direction) -> f64 {
        let Setup { arena, options, spots, .. } = self.setup;
        let Slot { snake, tail, vacated: left, rng, hunger, .. } = self.slot;
        let (neck, heading) = (snake.head, snake.steer(arena, direction));
        self.links[self.setup.index(neck)] = heading;
        let mut storage = Trail { spots, free: self.free, links: self.links, tail };
        let (reward, cell, mark) = match snake.step(arena, &mut storage, rng, direction) {
            Outcome::Moved { vacated, .. } => {
                (*hunger, *left) = (*hunger + 1, vacated);
                (options.reward_step, vacated, Mark::Empty)
            }
            Outcome::Ate { head, .. } | Outcome::Won { head } => {
                *hunger = 0;
                // With no food left, the head paints over it.
                (options.reward_food, snake.food.unwrap_or(head), Mark::Food)
            }
            Outcome::Died(_) | Outcome::Over => return options.reward_death,
        };
        // On a short snake these cells coincide, and the later mark is the right one.
        self.paint(neck, Mark::Body, heading);
        self.paint(cell, mark, heading);
        let (head, tail) = self.ends();
        self.paint_ends(head, tail);
        reward
    }

    /// Starts the next game, at the cost of the two snakes' lengths.
    #[inline(always)]
    pub fn restart(&mut self) {
        let Setup { arena, options, start, spots, .. } = self.setup;
        self.clear();
        let drawn;
        let body = if options.start == Start::Random {
            drawn = [(arena.region.nth(self.slot.rng.below(arena.region.area())), arena.heading)];
            &drawn
        } else {
            &start[..]
        };
        self.lay(body);
        let Slot { snake, tail, origin, rng, hunger, .. } = self.slot;
        let trail = Trail { spots, free: self.free, links: self.links, tail };
        *snake = Snake::start(arena, &trail, rng, body[body.len() - 1].0, body.len() as u64);
        (*origin, *hunger) = (body[0].0, 0);
        self.paint_start();
    }

    /// Takes the snake and the food off the board.
    #[inline(always)]
    pub fn clear(&mut self) {
        let Slot { snake, tail, .. } = *self.slot;
        for (cell, link) in follow(&self.setup.arena, self.links, tail, snake.length) {
            let index = self.setup.index(cell);
            bits::flip(self.free, index as u64);
            self.observation.paint(self.bytes, index, Mark::Empty, link);
        }
        if let Some(food) = snake.food {
            self.paint(food, Mark::Empty, snake.heading);
        }
    }

    /// Puts a `body`, tail first, on a clear board.
    #[inline(always)]
    pub fn lay(&mut self, body: &[(Cell, Direction)]) {
        self.slot.tail = body[0].0;
        for &(cell, link) in body {
            bits::flip(self.free, self.setup.index(cell) as u64);
            self.links[self.setup.index(cell)] = link;
            self.paint(cell, Mark::Body, link);
        }
    }

    /// Paints what [`lay`](Self::lay) leaves out, once the slot has its snake.
    #[inline(always)]
    pub fn paint_start(&mut self) {
        let (head, tail) = self.ends();
        self.paint_ends(head, tail);
        if let Some(food) = self.slot.snake.food {
            self.paint(food, Mark::Food, self.slot.snake.heading);
        }
    }

    /// The indexes of the head and of the tail.
    #[inline(always)]
    fn ends(&self) -> (usize, usize) {
        (self.setup.index(self.slot.snake.head), self.setup.index(self.slot.tail))
    }

    #[inline(always)]
    fn paint_ends(&mut self, head: usize, tail: usize) {
        self.observation.paint(self.bytes, tail, Mark::Tail, self.links[tail]);
        self.observation.paint(self.bytes, head, Mark::Head, self.slot.snake.heading);
    }

    #[inline(always)]
    fn paint(&mut self, cell: Cell, mark: Mark, link: Direction) {
        self.observation.paint(self.bytes, self.setup.index(cell), mark, link);
    }

    /// Writes the report, and the observation if it is not a picture.
    #[inline(always)]
    pub fn tell(&mut self, reward: f64) {
        let (head, tail) = self.ends();
        self.look(head, tail);
        let (Slot { snake, hunger, .. }, report) = (&*self.slot, &mut *self.report);
        report.reward = reward;
        report.score = (snake.length - self.setup.start.len() as u64) as u32;
        report.terminated = snake.state != State::Alive;
        report.truncated = !report.terminated && *hunger >= self.setup.max_hunger;
        if report.terminated {
            report.action_mask = self.setup.masks[snake.heading as usize][0];
        }
    }

    /// Writes what follows from the safe moves: the action mask and the features.
    #[inline(always)]
    fn look(&mut self, head: usize, tail: usize) {
        let (Setup { arena, spots, .. }, snake) = (self.setup, &self.slot.snake);
        // Random food is never under the tail.
        let leaving = if arena.rules.tail == Tail::Vacates { tail as u32 } else { u32::MAX };
        // A bit for each direction, found without a branch, which would often be guessed wrong.
        let mut safe = 0;
        for (way, index) in spots[head].around.into_iter().enumerate() {
            let free = bits::get(self.free, index.into());
            safe |= (usize::from(free) | usize::from(index == leaving)) << way;
        }
        if arena.rules.reversal != Reversal::Allow {
            let steered = |way| (safe >> snake.steer(arena, way) as usize & 1) << way as usize;
            safe = Direction::ALL.into_iter().map(steered).sum();
        }
        if self.observation == Observation::Features {
            features(self.bytes, snake, safe);
        }
        self.report.action_mask = self.setup.masks[snake.heading as usize][safe];
    }
}
