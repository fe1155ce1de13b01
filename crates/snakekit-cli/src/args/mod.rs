//! Flags that several commands share, and how they become validated values.

mod format;
mod order;
mod seed;
mod snake;
pub mod values;

pub use format::Format;
pub use order::OrderArgs;
pub use seed::SeedArgs;
pub use snake::{LevelArgs, SnakeRuleArgs};
