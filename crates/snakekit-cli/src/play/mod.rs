//! The games in the terminal.

mod files;

pub use files::{load_level, load_replay, record};
