//! Reads matrices, boards and games as people have them: pasted from a page, cut from code, or
//! saved from a spreadsheet.
//!
//! The form is detected from the content. Where a choice was made, a [`Note`] says so. Where the
//! text is at fault, the [`Error`] holds the span. Time and memory are linear in the text.
//!
//! ```
//! use snakekit::parse::{self, BoardOptions};
//!
//! let page = "输入：board = [[-1，-1]，[-1，3]]\n输出：1";
//! let board = parse::board(page, BoardOptions::default())?.value;
//! assert_eq!((board.squares(), board.jump(2)), (4, Some(3)));
//!
//! let error = parse::matrix("1,2\n3,x", None).unwrap_err();
//! assert_eq!((error.message(), error.span()), (r#""x" is not a number"#, Some(6..7)));
//! # Ok::<(), parse::Error>(())
//! ```

mod brackets;
mod decode;
mod error;
mod ladders;
mod matrix;
mod notes;
mod rows;
mod snake;
mod table;
mod text;

pub use decode::decode;
pub use error::Error;
pub use ladders::{BoardOptions, Boards, board, boards};
pub use matrix::{Matrix, matrix};
pub use notes::{Form, Note, Parsed, Remedy};
pub use snake::{GameInput, cells, game, moves};
pub use text::number::integer;

/// The most bytes that an input can have: 256 MiB.
pub const MAX_BYTES: usize = 256 << 20;

/// The deepest that brackets can nest.
pub const MAX_DEPTH: usize = 16;

type Result<T, E = Error> = std::result::Result<T, E>;

/// Runs a reader on a text that is neither empty nor too long, and gives its error a line and column.
fn checked<T>(text: &str, read: impl FnOnce() -> Result<T>) -> Result<T> {
    if text.len() > MAX_BYTES {
        return Err(Error::too_long());
    }
    if text.chars().all(|character| text::fold(character).is_whitespace()) {
        return Err(Error::new("the input is empty"));
    }
    read().map_err(|error| error.placed_in(text))
}
