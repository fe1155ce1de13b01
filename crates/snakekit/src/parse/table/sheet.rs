//! A table as a matrix. One pass finds its extent, and a second reads its cells.

use super::{Lines, Table};
use crate::Size;
use crate::parse::rows::{Shape, Sink};
use crate::parse::text::{Span, count, number};
use crate::parse::{Error, Note, Result};

pub struct Sheet<'a> {
    lines: Lines<'a>,
    /// Whether a cell holds -1 or 0, so that empty cells are not how it says "no jump".
    marked: bool,
    has_blanks: bool,
    /// The fields of the first line.
    width: usize,
    /// The lines that are not all empty cells.
    rows: usize,
    /// The columns from the first that holds anything to the last.
    used: std::ops::Range<usize>,
}

impl<'a> Table<'a> {
    pub fn sheet(self, notes: &mut Vec<Note>) -> Result<Sheet<'a>> {
        let lines = self.lines;
        let width = lines.take(1).flat_map(|line| lines.fields(line)).count();
        if let Some(title) = self.doubtful_title {
            if lines.fields(title).count() == width {
                let mut words = lines.fields(title).filter(|field| !field.is_empty());
                let word = words.find(|&field| lines.value(field).is_none()).unwrap_or(title);
                return Err(number::refuse(lines.text, word).with_help(
                    "write a whole number here; if the line is a title, start it with #",
                ));
            }
            notes.push(Note::new(format!("line {} is read as a title", self.line_number(title))));
        }
        let (mut marked, mut has_blanks, mut rows) = (false, false, 0);
        let (mut left, mut right) = (usize::MAX, 0);
        for line in lines {
            let mut is_filled = false;
            for (column, field) in lines.fields(line).enumerate() {
                if field.is_empty() {
                    has_blanks = true;
                } else {
                    marked = marked || matches!(lines.value(field), Some(-1 | 0));
                    (left, right, is_filled) = (left.min(column), right.max(column + 1), true);
                }
            }
            rows += usize::from(is_filled);
        }
        Ok(Sheet { lines, marked, has_blanks, width, rows, used: left.min(right)..right })
    }
}

impl Sheet<'_> {
    /// Whether it is two columns with nothing in them that says "no jump".
    pub const fn is_pairs(&self) -> bool {
        self.width == 2 && !self.marked && !self.has_blanks
    }

    pub fn read<S: Sink>(&self, sink: &mut S, notes: &mut Vec<Note>) -> Result<Size> {
        let lines = self.lines;
        let keeps_blanks = S::TAKES_BLANKS && !self.marked;
        let drops_margin = !S::TAKES_BLANKS || self.used.len() == self.rows;
        let columns = match (keeps_blanks, drops_margin) {
            (true, _) => 0..usize::MAX,
            (false, true) => self.used.clone(),
            (false, false) => 0..self.used.end,
        };
        let (mut shape, mut blank) = (Shape::default(), None);
        for line in lines {
            if !keeps_blanks && lines.fields(line).all(Span::is_empty) {
                continue;
            }
            let mut cells = 0;
            for field in lines.fields(line).take(columns.end).skip(columns.start) {
                let value = if field.is_empty() {
                    blank.get_or_insert(field);
                    0
                } else {
                    lines.number(field)?
                };
                sink.push(value).map_err(|error| error.at(field))?;
                cells += 1;
            }
            shape.add_row(cells, line);
        }
        let size = shape.size()?;
        match blank {
            Some(field) if !S::TAKES_BLANKS => {
                return Err(Error::new("a cell is empty").at(field).with_help("write its number"));
            }
            Some(_) if size.rows() != size.cols() && (keeps_blanks || self.used.start > 0) => {
                notes.push(Note::warning(format!(
                    "empty rows and columns are read as part of the board, which is then {size} and not square"
                )));
            }
            None if S::TAKES_BLANKS && columns.start > 0 => {
                let margin = count(columns.start, "empty column");
                notes
                    .push(Note::new(format!("the board is read without the {margin} on its left")));
            }
            _ => {}
        }
        notes.extend(self.numbered_columns(size));
        Ok(size)
    }

    /// A data frame is saved under a row of its columns' numbers, which looks like data.
    fn numbered_columns(&self, size: Size) -> Option<Note> {
        let first = self.lines.take(1).flat_map(|line| self.lines.fields(line));
        let values = first.filter(|field| !field.is_empty()).map(|field| self.lines.value(field));
        let has_index = self.lines.fields(self.lines.into_iter().next()?).next()?.is_empty();
        let numbered = i64::from(size.cols()) - i64::from(has_index);
        let fits = numbered >= 3 && i64::from(size.rows()) == numbered + 1;
        (fits && values.eq((0..numbered).map(Some))).then(|| {
            Note::warning("the first row is read as data, but looks like column numbers".to_owned())
        })
    }
}
