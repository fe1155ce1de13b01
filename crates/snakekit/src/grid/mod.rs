//! What all three problems share: cells, sizes and directions.

mod cell;
mod direction;
mod size;

pub use cell::Cell;
pub use direction::Direction;
pub use size::{Size, SizeError};
