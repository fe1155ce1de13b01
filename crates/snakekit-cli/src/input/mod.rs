//! From a file, standard input or flags to validated values.

mod board;
mod game;
mod matrix;
mod report;
mod source;

use std::path::Path;

pub use board::{BoardArgs, LaddersRuleArgs};
pub use game::GameArgs;
pub use matrix::MatrixArgs;
pub use snakekit::parse::Boards;
pub use source::{name, title};

/// The text of `file`, or of standard input, in whichever encoding it was saved.
pub fn text(file: Option<&Path>) -> anyhow::Result<String> {
    Ok(source::Source::open(file, "name a FILE, or pipe one in")?.text)
}
