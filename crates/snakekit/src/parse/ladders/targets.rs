//! A board from a matrix, built in the memory that its cells were read into.

use super::BoardOptions;
use crate::Size;
use crate::ladders::Board;
use crate::parse::rows::Sink;
use crate::parse::{Error, Form, Remedy, Result};

/// The targets of a matrix's cells in reading order, with 0 for no jump.
pub struct Targets {
    cells: Vec<u32>,
    highest: i64,
}

impl Targets {
    pub const fn new() -> Self {
        Self { cells: Vec::new(), highest: 0 }
    }

    pub fn has_plain_square(&self) -> bool {
        self.cells.contains(&0)
    }

    /// The board of this `size`. No spans are kept, so a bad target is found by reading `again`.
    pub fn board(
        self,
        size: Size,
        options: BoardOptions,
        again: impl FnOnce(&mut LastSquare) -> Result<()>,
    ) -> Result<Board> {
        let could_be_pairs = self.could_be_pairs(size);
        let or_pairs = |error: Error| {
            if could_be_pairs { error.with_remedy(Remedy::Form(Form::Pairs)) } else { error }
        };
        refuse_layout(options).map_err(or_pairs)?;
        if self.highest > size.area() as i64 {
            let is_by_blanks = could_be_pairs && self.has_plain_square();
            let help =
                "an empty cell, a 0 or a -1 makes the input a matrix, and not a list of jumps";
            again(&mut LastSquare(size)).map_err(|error| {
                or_pairs(if is_by_blanks { error.with_help(help) } else { error })
            })?;
        }
        Ok(Board::from_targets(size, self.cells))
    }

    /// Whether each row is two squares, or empty.
    fn could_be_pairs(&self, size: Size) -> bool {
        let is_jump =
            |row: &[u32]| matches!(row, [0, 0] | [0, 0, 0] | [(1..), (1..)] | [(1..), (1..), 0]);
        self.highest > 0 && self.cells.chunks(size.cols() as usize).all(is_jump)
    }
}

impl Sink for Targets {
    const TAKES_BLANKS: bool = true;

    #[inline]
    fn push(&mut self, value: i64) -> Result<()> {
        if value < -1 || self.cells.len() == Board::MAX_SQUARES as usize {
            return Err(refuse(value));
        }
        self.highest = self.highest.max(value);
        self.cells.push(value.max(0) as u32);
        Ok(())
    }
}

#[cold]
fn refuse(value: i64) -> Error {
    if value < -1 {
        Error::new(format_args!("{value} is not a square"))
            .with_help("a cell holds its jump's target, counted from 1, or -1 for no jump")
    } else {
        Error::new("the board is past the limit of 25,000,000 squares")
    }
}

/// Refuses the first target that is past the last square of a board of this size.
pub struct LastSquare(Size);

impl Sink for LastSquare {
    const TAKES_BLANKS: bool = true;

    fn push(&mut self, value: i64) -> Result<()> {
        let (size, last) = (self.0, self.0.area() as i64);
        if value <= last {
            return Ok(());
        }
        Err(Error::new(format_args!("{value} is past the last square, {last}"))
            .with_help(format!("a cell of a {size} board holds 1 to {last}, or -1 for no jump")))
    }
}

fn refuse_layout(options: BoardOptions) -> Result<()> {
    let given = match options {
        BoardOptions { squares: Some(_), .. } => "squares",
        BoardOptions { columns: Some(_), .. } => "columns",
        _ => return Ok(()),
    };
    Err(Error::new(format_args!("the input is a matrix, which has its own number of {given}"))
        .with_help(format!("give the {given} only with a list of jumps")))
}
