//! Snakes and Ladders on the screen, for people and the computer.

mod board;
mod chances;
mod game;
mod lines;
mod race;
mod seats;

pub use game::{Setup, play};

/// The most players. Each has a letter and a colour.
pub const MAX_PLAYERS: usize = 6;
