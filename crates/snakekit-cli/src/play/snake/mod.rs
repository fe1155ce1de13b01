//! Snake on the screen: played, or watched.

mod board;
mod game;
mod turns;
mod view;
mod watch;

pub use game::{Setup, play};
pub use watch::watch;
