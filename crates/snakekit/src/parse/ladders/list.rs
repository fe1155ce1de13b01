//! Jumps with their places in the text, whatever form they came in.

use super::BoardOptions;
use crate::ladders::file::DEFAULT_SQUARES;
use crate::ladders::{Board, BoardError, Jump};
use crate::parse::text::words::Kind;
use crate::parse::text::{Span, position};
use crate::parse::{Error, Remedy, Result};

/// A number and where it stands.
pub type Square = (i64, Span);

pub struct JumpList<'a> {
    text: &'a str,
    entries: Vec<Entry>,
}

/// The offsets fit, since a text is at most 256 MiB.
#[derive(Clone, Copy)]
struct Entry {
    jump: Jump,
    start: u32,
    end: u32,
}

impl Entry {
    const fn span(self) -> Span {
        Span::new(self.start as usize, self.end as usize)
    }
}

impl<'a> JumpList<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { text, entries: Vec::new() }
    }

    pub const fn text(&self) -> &'a str {
        self.text
    }

    pub const fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn push(&mut self, from: Square, to: Square) -> Result<()> {
        let (start, end) = (from.1.start.min(to.1.start), from.1.end.max(to.1.end));
        if self.len() == Board::MAX_SQUARES as usize {
            let error = Error::new("the list is past the limit of 25,000,000 jumps");
            return Err(error.at(Span::new(start, end)));
        }
        let jump = Jump::new(square(from)?, square(to)?);
        self.entries.push(Entry { jump, start: start as u32, end: end as u32 });
        Ok(())
    }

    /// Checks that the jumps from the index `first` on go the way that their `kind` says.
    pub fn check_kind(&self, first: usize, kind: Option<Kind>) -> Result<()> {
        let (name, way, is_wrong): (_, _, fn(Jump) -> bool) = match kind {
            Some(Kind::Ladder) => ("ladder", "down", Jump::is_snake),
            Some(Kind::Snake) => ("snake", "up", Jump::is_ladder),
            _ => return Ok(()),
        };
        let Some(&entry) = self.entries[first..].iter().find(|entry| is_wrong(entry.jump)) else {
            return Ok(());
        };
        let (Jump { from, to }, line) = (entry.jump, self.line(entry));
        Err(Error::new(format_args!("the {name} on line {line} goes {way}, from {from} to {to}"))
            .at(entry.span())
            .with_help(
                "a ladder goes up and a snake goes down; swap the squares, or mend the kind",
            ))
    }

    pub fn board(&self, options: BoardOptions) -> Result<Board> {
        let jumps = self.entries.iter().map(|entry| entry.jump);
        let board = Board::from_jumps(options.squares.unwrap_or(DEFAULT_SQUARES), jumps);
        let board = board.map_err(|error| self.explain(error))?;
        match options.columns {
            Some(columns) => board.with_columns(columns).map_err(Error::new),
            None => Ok(board),
        }
    }

    fn explain(&self, error: BoardError) -> Error {
        match error {
            BoardError::JumpOffBoard { index, jump, squares } => {
                let past = if jump.from > squares { jump.from } else { jump.to };
                Error::new(format_args!("{past} is past the last square, {squares}"))
                    .at(self.entries[index].span())
                    .with_help(format!("a jump starts and ends on the squares from 1 to {squares}"))
                    .with_remedy(Remedy::Squares)
            }
            BoardError::TwoJumps { index, jump: Jump { from, to }, earlier } => {
                let second = self.entries[index];
                let first = *self.entries.iter().find(|e| e.jump.from == from).unwrap_or(&second);
                let which = match (self.line(first), self.line(second)) {
                    (one, other) if one == other => format!("to {earlier} and to {to}"),
                    (one, other) => format!("on lines {one} and {other}"),
                };
                Error::new(format_args!("square {from} has two jumps, {which}"))
                    .at(second.span())
                    .after(first.span())
                    .with_help("keep one of them")
            }
            other => Error::new(other),
        }
    }

    fn line(&self, entry: Entry) -> usize {
        position(self.text, entry.span().start).0
    }
}

fn square((value, span): Square) -> Result<u32> {
    match u32::try_from(value) {
        Ok(square @ 1..=Board::MAX_SQUARES) => Ok(square),
        _ if value < 1 => Err(Error::new(format_args!("{value} is not a square"))
            .at(span)
            .with_help("a jump starts and ends on squares, which are counted from 1")),
        _ => {
            Err(Error::new(format_args!("{value} is past the limit of 25,000,000 squares"))
                .at(span))
        }
    }
}
