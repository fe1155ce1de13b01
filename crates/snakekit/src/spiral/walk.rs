//! The spiral as a walk between walls.

use super::MatrixError;
use crate::{Cell, Direction, Size};

const WALL: i32 = -1;
const CAKE: i32 = 0;

/// The most cells that a teaching method takes, since it holds the whole matrix.
const MAX_CELLS: u64 = 25_000_000;

pub(super) fn check_teachable(size: Size) -> Result<(), MatrixError> {
    if size.area() <= MAX_CELLS {
        Ok(())
    } else {
        Err(MatrixError::TooLarge { size, limit: MAX_CELLS })
    }
}

/// The textbook spiral, made by a snake inside a wall of -1s. It iterates over its steps.
///
/// The board starts as 0s, the cakes. The snake eats the cake ahead and leaves the next number; at
/// anything else it turns right. It never needs to know where it is.
///
/// ```
/// use snakekit::spiral::{Walk, WalkStep};
///
/// let mut walk = Walk::new(snakekit::Size::new(3, 3)?)?;
/// let turns = walk.by_ref().filter(|step| matches!(step, WalkStep::Turn { .. })).count();
/// assert_eq!(turns, 4);
/// assert_eq!(walk.finish(), [1, 2, 3, 8, 9, 4, 7, 6, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Walk {
    size: Size,
    /// The board with its wall: two more rows and two more columns.
    walled: Vec<i32>,
    /// The snake's row and column on the walled board.
    at: (usize, usize),
    heading: Direction,
    eaten: u32,
}

/// One step of a [`Walk`].
///
/// ```
/// use snakekit::Size;
/// use snakekit::spiral::{Walk, WalkStep};
///
/// let meals = Walk::new(Size::new(2, 3)?)?.filter(|step| matches!(step, WalkStep::Eat { .. }));
/// assert_eq!(meals.count(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum WalkStep {
    /// The snake eats a cake.
    Eat {
        /// Where the cake was.
        cell: Cell,
        /// The number left there.
        value: u32,
        /// The way that the snake is going.
        heading: Direction,
    },
    /// There is no cake ahead, so the snake turns right.
    Turn {
        /// Where the snake is.
        cell: Cell,
        /// What is ahead instead.
        obstacle: Obstacle,
        /// The way that it faces after the turn.
        heading: Direction,
    },
}

/// What makes a [`Walk`] turn.
///
/// ```
/// use snakekit::Size;
/// use snakekit::spiral::{Obstacle, Walk, WalkStep};
///
/// let mut walk = Walk::new(Size::new(3, 3)?)?;
/// assert!(walk.any(|step| matches!(step, WalkStep::Turn { obstacle: Obstacle::Number(1), .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// A -1 of the wall.
    Wall,
    /// A number that the snake left earlier.
    Number(u32),
}

impl Walk {
    /// A snake about to enter the top left cell.
    ///
    /// # Errors
    /// If the grid has over 25,000,000 cells.
    pub fn new(size: Size) -> Result<Self, MatrixError> {
        check_teachable(size)?;
        let (rows, cols) = (size.rows() as usize, size.cols() as usize);
        let mut walled = vec![WALL; (rows + 2) * (cols + 2)];
        for row in walled.chunks_mut(cols + 2).skip(1).take(rows) {
            row[1..=cols].fill(CAKE);
        }
        Ok(Self { size, walled, at: (1, 0), heading: Direction::Right, eaten: 0 })
    }

    /// Takes the steps that remain, and returns the matrix, row after row.
    #[must_use]
    pub fn finish(mut self) -> Vec<u32> {
        self.by_ref().for_each(drop);
        self.walled.into_iter().filter_map(|value| u32::try_from(value).ok()).collect()
    }

    fn cell(&self) -> Cell {
        Cell::new(self.at.0 as u32 - 1, self.at.1 as u32 - 1)
    }
}

impl Iterator for Walk {
    type Item = WalkStep;

    #[inline]
    fn next(&mut self) -> Option<WalkStep> {
        if u64::from(self.eaten) == self.size.area() {
            return None;
        }
        let (down, right) = self.heading.offset();
        let ahead = (
            self.at.0.wrapping_add_signed(down as isize),
            self.at.1.wrapping_add_signed(right as isize),
        );
        let content = &mut self.walled[ahead.0 * (self.size.cols() as usize + 2) + ahead.1];
        if *content == CAKE {
            self.eaten += 1;
            *content = self.eaten as i32;
            self.at = ahead;
            Some(WalkStep::Eat { cell: self.cell(), value: self.eaten, heading: self.heading })
        } else {
            let obstacle = u32::try_from(*content).map_or(Obstacle::Wall, Obstacle::Number);
            self.heading = self.heading.turn_right();
            Some(WalkStep::Turn { cell: self.cell(), obstacle, heading: self.heading })
        }
    }
}
