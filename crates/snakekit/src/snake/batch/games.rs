use std::sync::Arc;

use super::lane::{Lane, Report, Slot};
use super::lanes::Lanes;
use super::observe::Mark;
use super::setup::{Setup, with_head};
use super::trail::follow;
use super::{BatchError, Options, Start, bits};
use crate::snake::food::Source;
use crate::snake::{Food, Game, Level};
use crate::{Cell, Direction, Rng, Size};

/// Games on one level with random food, each with a generator of its own.
///
/// The [module](super) has an example.
#[derive(Debug, Clone)]
pub struct Batch {
    pub(super) setup: Arc<Setup>,
    pub(super) arrays: Arrays,
    /// The actions of a step, once they are checked.
    pub(super) actions: Vec<u8>,
    #[cfg(feature = "parallel")]
    pub(super) pool: Option<super::threads::Pool>,
}

/// Each holds an equal share for each game.
#[derive(Debug, Clone)]
pub(super) struct Arrays {
    pub slots: Vec<Slot>,
    pub reports: Vec<Report>,
    free: Vec<u64>,
    links: Vec<Direction>,
    bytes: Vec<u8>,
}

/// Why a step was refused. No game has moved.
///
/// ```
/// use snakekit::snake::Level;
/// use snakekit::snake::batch::{Batch, Options, StepError};
///
/// let mut batch = Batch::new(Level::empty(4, 4)?, Options::default(), 2, 1)?;
/// assert!(matches!(batch.step(&[1, 7]), Err(StepError::BadAction { game: 1, .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// There is not one action for each game.
    #[error("there are {found} actions for {games} games; give one for each")]
    ActionCount {
        /// How many actions were given.
        found: usize,
        /// How many games there are.
        games: usize,
    },
    /// A number is not an action.
    #[error("the action of game {game} is {action}; use 0 to {last}")]
    BadAction {
        /// The first game that was given one.
        game: usize,
        /// The number.
        action: i64,
        /// The highest action.
        last: u8,
    },
    /// The place for the observations is not of their size.
    #[error("the observations take {expected} bytes, but there is room for {found}")]
    BufferSize {
        /// Its length.
        found: usize,
        /// Theirs.
        expected: usize,
    },
}

impl Arrays {
    fn lanes<'a>(&'a mut self, setup: &'a Setup) -> Lanes<'a> {
        let Self { slots, reports, free, links, bytes } = self;
        Lanes { setup, slots, reports, free, links, bytes }
    }
}

impl Batch {
    /// The most memory that the games may take.
    pub const MAX_BYTES: u64 = 2 << 30;

    /// Starts this many `games`. Game `i` has the food of [`Food::random`] with `seed + i`, unless
    /// its generator draws a [random start](Start::Random) first.
    ///
    /// # Errors
    /// If the games are none or too large, the snake has no room, or an option is out of range.
    pub fn new(
        level: Level,
        options: Options,
        games: usize,
        seed: u64,
    ) -> Result<Self, BatchError> {
        let setup = Arc::new(Setup::new(level, options, games)?);
        let mut picture = vec![0; setup.bytes];
        for &wall in setup.arena.level.walls() {
            options.observation.paint(&mut picture, setup.index(wall), Mark::Wall, Direction::Up);
        }
        let arrays = Arrays {
            slots: (0..games as u64).map(|game| Slot::vacant(seed.wrapping_add(game))).collect(),
            reports: vec![Report::default(); games],
            free: bits::free_cells(&setup.arena).repeat(games),
            links: vec![Direction::Up; setup.area * games],
            bytes: picture.repeat(games),
        };
        let mut batch = Self {
            setup,
            arrays,
            actions: vec![0; games],
            #[cfg(feature = "parallel")]
            pool: None,
        };
        (0..games).for_each(|game| batch.reset(game, None));
        Ok(batch)
    }

    /// Gives each game its action.
    ///
    /// # Errors
    /// If there is not exactly one valid action for each game.
    pub fn step<A: Copy + Into<i64>>(&mut self, actions: &[A]) -> Result<(), StepError> {
        self.accept(actions)?;
        self.run(None);
        Ok(())
    }

    /// Steps, and copies the [`observations`](Self::observations). Each thread copies its own.
    ///
    /// ```
    /// # use snakekit::snake::{Level, batch::{Batch, Options}};
    /// let mut batch = Batch::new(Level::empty(4, 3)?, Options::default(), 2, 7)?;
    /// let mut rollout = [[0; 2 * 3 * 4]; 10];
    /// for observations in &mut rollout {
    ///     batch.step_into(&[1, 2], observations)?;
    /// }
    /// assert_eq!(rollout[9], batch.observations());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`step`](Self::step), and if `observations` is not of the right length.
    pub fn step_into<A: Copy + Into<i64>>(
        &mut self,
        actions: &[A],
        observations: &mut [u8],
    ) -> Result<(), StepError> {
        let (found, expected) = (observations.len(), self.arrays.bytes.len());
        if found != expected {
            return Err(StepError::BufferSize { found, expected });
        }
        self.accept(actions)?;
        self.run(Some(observations));
        Ok(())
    }

    fn accept<A: Copy + Into<i64>>(&mut self, actions: &[A]) -> Result<(), StepError> {
        if actions.len() != self.games() {
            return Err(StepError::ActionCount { found: actions.len(), games: self.games() });
        }
        let last = self.setup.options.actions.count() - 1;
        // Without an early exit, so that the loop is vectorised. A valid action leaves the sign clear.
        let mut signs = 0;
        for (checked, &action) in self.actions.iter_mut().zip(actions) {
            let action: i64 = action.into();
            signs |= action | i64::from(last).wrapping_sub(action);
            *checked = action as u8;
        }
        if signs >= 0 {
            return Ok(());
        }
        let mut numbers = actions.iter().map(|&action| action.into()).enumerate();
        let bad = numbers.find(|(_, action)| !(0..=i64::from(last)).contains(action));
        bad.map_or(Ok(()), |(game, action)| Err(StepError::BadAction { game, action, last }))
    }

    fn run(&mut self, copy: Option<&mut [u8]>) {
        let lanes = self.arrays.lanes(&self.setup);
        #[cfg(feature = "parallel")]
        if let Some(pool) = &self.pool {
            return pool.step(lanes, &self.actions, copy);
        }
        lanes.step(&self.actions, copy);
    }

    /// Starts one `game` again: from a `seed`, or else going on with its generator.
    ///
    /// ```
    /// # use snakekit::snake::{Level, batch::{Batch, Options}};
    /// let mut batch = Batch::new(Level::empty(9, 9)?, Options::default(), 2, 7)?;
    /// batch.reset(1, Some(7));
    /// assert_eq!(batch.observation(0), batch.observation(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If there is no such game.
    pub fn reset(&mut self, game: usize, seed: Option<u64>) {
        let mut lane = self.lane(game);
        if let Some(seed) = seed {
            lane.slot.rng = Rng::new(seed);
        }
        lane.restart();
        lane.tell(0.0);
    }

    pub(super) fn lane(&mut self, game: usize) -> Lane<'_> {
        assert!(game < self.games(), "there is no game {game} in a batch of {}", self.games());
        self.arrays.lanes(&self.setup).into_lane(game)
    }

    /// How many games there are.
    #[must_use]
    pub const fn games(&self) -> usize {
        self.actions.len()
    }

    /// The board's rows (its height) and columns (its width).
    #[must_use]
    pub fn size(&self) -> Size {
        self.setup.arena.size()
    }

    /// The options in force.
    #[must_use]
    pub fn options(&self) -> Options {
        self.setup.options
    }

    /// What the last step or reset did to each game.
    #[must_use]
    pub fn reports(&self) -> &[Report] {
        &self.arrays.reports
    }

    /// The observation of each game, one after another.
    #[must_use]
    pub fn observations(&self) -> &[u8] {
        &self.arrays.bytes
    }

    /// The observation of one `game`, in the [shape](super::Observation::shape) of its kind.
    ///
    /// # Panics
    /// If there is no such game.
    #[must_use]
    pub fn observation(&self, game: usize) -> &[u8] {
        &self.arrays.bytes[game * self.setup.bytes..][..self.setup.bytes]
    }

    /// A copy of one `game` with its generator, to draw, to search from or to record.
    ///
    /// After a random start, its level starts on the cell where this game did.
    ///
    /// ```
    /// # use snakekit::{Cell, snake::{Level, batch::{Batch, Options}}};
    /// let mut batch = Batch::new(Level::empty(9, 9)?, Options::default(), 2, 7)?;
    /// batch.step(&[1, 2])?;
    /// assert_eq!(batch.game(1).head(), Cell::new(1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If there is no such game.
    #[must_use]
    pub fn game(&self, game: usize) -> Game {
        let (arena, slot) = (&self.setup.arena, &self.arrays.slots[game]);
        let level = match self.setup.options.start {
            Start::Random => with_head(&arena.level, slot.origin),
            _ => Ok(arena.level.clone()),
        };
        let fresh = level.and_then(|level| Game::new(level, arena.rules, Food::none()));
        let mut body: Vec<Cell> = self.body(game).map(|(cell, _)| cell).collect();
        body.reverse();
        let last = slot.last_outcome(self.reports()[game].score);
        let fresh = fresh.expect("the batch has checked its level");
        fresh.resumed(&body, slot.snake, Source::Random(slot.rng.clone()), last)
    }

    /// The cells of a game's snake from its tail, each with its link.
    pub(super) fn body(&self, game: usize) -> impl Iterator<Item = (Cell, Direction)> {
        let Slot { snake, tail, .. } = self.arrays.slots[game];
        follow(&self.setup.arena, &self.arrays.links[game * self.setup.area..], tail, snake.length)
    }
}
