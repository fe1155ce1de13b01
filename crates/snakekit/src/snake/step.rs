//! The rules of a move, written once for every kind of storage.
//!
//! A move is decided first, with nothing changed but the supply of food, and then applied.

use super::arena::Arena;
use super::{Cause, Outcome, Reversal, State, Tail};
use crate::{Cell, Direction};

/// Where a snake's body is kept.
pub(crate) trait Storage {
    /// Whether a cell of the board can be reached, and holds no wall and no body.
    fn is_free(&self, arena: &Arena, cell: Cell) -> bool;
    /// The free cell that has `nth` free cells before it in reading order. There must be one.
    fn nth_free(&self, arena: &Arena, nth: u64) -> Cell;
    fn tail(&self) -> Cell;
    /// Adds a free cell at the front.
    fn grow(&mut self, arena: &Arena, head: Cell);
    /// Removes `tail` from the back, then adds `head` at the front.
    fn shift(&mut self, arena: &Arena, head: Cell, tail: Cell);
}

/// Where a snake's food comes from.
pub(crate) trait Supply {
    fn wins_when_full(&self) -> bool;
    /// The next food, when `free` cells are left. `head` is taken, though the storage may not know yet.
    fn serve(
        &mut self,
        arena: &Arena,
        storage: &impl Storage,
        head: Cell,
        free: u64,
    ) -> Option<Cell>;
}

/// All of a game in progress that has a fixed size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Snake {
    pub head: Cell,
    pub heading: Direction,
    pub length: u64,
    pub food: Option<Cell>,
    pub state: State,
}

impl Snake {
    /// Starts a game whose body, of `length` cells from `head`, is already in `storage`.
    #[inline]
    pub fn start(
        arena: &Arena,
        storage: &impl Storage,
        supply: &mut impl Supply,
        head: Cell,
        length: u64,
    ) -> Self {
        let (food, state) = match feed(arena, storage, supply, head, length) {
            Outcome::Ate { food, .. } => (food, State::Alive),
            _ => (None, State::Won),
        };
        Self { head, heading: arena.heading, length, food, state }
    }

    /// The way that the snake really goes when it is told `direction`.
    #[inline]
    pub fn steer(&self, arena: &Arena, direction: Direction) -> Direction {
        let ignored = arena.rules.reversal == Reversal::Ignore
            && self.length > 1
            && direction == self.heading.opposite();
        if ignored { self.heading } else { direction }
    }

    /// The cell that the head enters on `heading`, or what kills it.
    #[inline]
    pub fn target(
        &self,
        arena: &Arena,
        storage: &impl Storage,
        heading: Direction,
    ) -> Result<Cell, Cause> {
        let head = arena.neighbor(self.head, heading).ok_or(Cause::Edge)?;
        if storage.is_free(arena, head) {
            return Ok(head);
        }
        let tail_leaves = arena.rules.tail == Tail::Vacates && self.food != Some(head);
        if tail_leaves && head == storage.tail() {
            Ok(head)
        } else if arena.level.is_wall(head) {
            Err(Cause::Wall)
        } else {
            Err(Cause::Body)
        }
    }

    /// What a move on `heading`, already steered, would do.
    #[inline]
    pub fn decide(
        &self,
        arena: &Arena,
        storage: &impl Storage,
        supply: &mut impl Supply,
        heading: Direction,
    ) -> Outcome {
        if self.state != State::Alive {
            return Outcome::Over;
        }
        match self.target(arena, storage, heading) {
            Err(cause) => Outcome::Died(cause),
            Ok(head) if self.food == Some(head) => {
                feed(arena, storage, supply, head, self.length + 1)
            }
            Ok(head) => Outcome::Moved { head, vacated: storage.tail() },
        }
    }

    /// Makes one move.
    #[inline]
    pub fn step(
        &mut self,
        arena: &Arena,
        storage: &mut impl Storage,
        supply: &mut impl Supply,
        direction: Direction,
    ) -> Outcome {
        let heading = self.steer(arena, direction);
        let outcome = self.decide(arena, storage, supply, heading);
        let mut grow = |snake: &mut Self, head, food, state| {
            storage.grow(arena, head);
            *snake = Self { head, heading, length: snake.length + 1, food, state };
        };
        match outcome {
            Outcome::Ate { head, food } => grow(self, head, food, State::Alive),
            Outcome::Won { head } => grow(self, head, None, State::Won),
            Outcome::Moved { head, vacated } => {
                storage.shift(arena, head, vacated);
                (self.head, self.heading) = (head, heading);
            }
            Outcome::Died(cause) => self.state = State::Dead(cause),
            Outcome::Over => {}
        }
        outcome
    }
}

/// Serves a snake that has reached `length`, unless it has won.
#[inline]
fn feed(
    arena: &Arena,
    storage: &impl Storage,
    supply: &mut impl Supply,
    head: Cell,
    length: u64,
) -> Outcome {
    let free = arena.region.area() - length;
    if free == 0 && supply.wins_when_full() {
        Outcome::Won { head }
    } else {
        Outcome::Ate { head, food: supply.serve(arena, storage, head, free) }
    }
}
