//! Where the cells of a matrix go as they are read, and the check that its rows are of one length.

use super::text::{Span, count};
use super::{Error, Result};
use crate::Size;

/// Takes the cells of a matrix in reading order.
pub trait Sink {
    /// Whether an empty cell is a 0. Otherwise it is a fault.
    const TAKES_BLANKS: bool;

    /// The reader gives an error the cell's span.
    fn push(&mut self, value: i64) -> Result<()>;
}

/// Keeps nothing, for when only the shape matters.
impl Sink for () {
    const TAKES_BLANKS: bool = true;

    fn push(&mut self, _: i64) -> Result<()> {
        Ok(())
    }
}

/// The lengths of the rows so far, in constant memory.
#[derive(Default)]
pub struct Shape {
    rows: usize,
    first: Option<Length>,
    /// The first length that differs.
    other: Option<Length>,
}

/// A length, the first row that has it, and how many do.
#[derive(Clone, Copy)]
struct Length {
    cells: usize,
    row: usize,
    span: Span,
    rows: usize,
}

impl Shape {
    pub const fn rows(&self) -> usize {
        self.rows
    }

    pub fn add_row(&mut self, cells: usize, span: Span) {
        self.rows += 1;
        let new = Length { cells, row: self.rows, span, rows: 0 };
        let first = self.first.get_or_insert(new);
        let like = if first.cells == cells { first } else { self.other.get_or_insert(new) };
        like.rows += usize::from(like.cells == cells);
    }

    pub fn size(&self) -> Result<Size> {
        let empty = || Error::new("the matrix has no cells").with_help("give it at least one");
        let first = self.first.ok_or_else(empty)?;
        let Some(other) = self.other else {
            let size = Size::new(self.rows as u32, first.cells as u32);
            return size.map_err(|_| empty().at(first.span));
        };
        let (odd, usual) = if other.rows > first.rows { (first, other) } else { (other, first) };
        let rest = if usual.rows > 1 && usual.rows + 1 == self.rows {
            "the others".to_owned()
        } else {
            format!("but the {} has", ordinal(usual.row))
        };
        let (row, cells) = (ordinal(odd.row), count(odd.cells, "cell"));
        Err(Error::new(format_args!("the {row} row has {cells}, {rest} {}", usual.cells))
            .at(odd.span)
            .with_help("give every row the same number of cells"))
    }
}

fn ordinal(number: usize) -> String {
    const WORDS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    WORDS.get(number - 1).map_or_else(|| format!("{number}{suffix}"), |&word| word.to_owned())
}
