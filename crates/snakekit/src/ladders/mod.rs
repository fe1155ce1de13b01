//! Snakes and Ladders. The default rules are those of LeetCode 909.
//!
//! A **square** is a numbered place on the board, and a **jump** is a snake or a ladder. A **move**
//! is one roll and the jump that it lands on, if any: never a second one.
//!
//! ```
//! use snakekit::ladders::{Board, Jump};
//!
//! let board = Board::from_jumps(30, [Jump::new(3, 22), Jump::new(27, 1)])?;
//! let route = board.shortest_route().unwrap();
//! assert_eq!(route.len(), 3);
//! assert_eq!((route[0].roll, route[0].landed, route[0].square), (2, 3, 22));
//! # Ok::<(), snakekit::ladders::BoardError>(())
//! ```

mod board;
mod build;
#[cfg(feature = "json")]
pub(crate) mod file;
pub mod generate;
pub mod odds;
mod rules;
mod shortest;
mod steps;
mod wavefront;

pub use board::{Board, Jump, Move, Warning};
pub use build::BoardError;
#[cfg(feature = "json")]
pub use file::FileError;
pub use rules::{Overshoot, Rules};
pub use steps::Step;
