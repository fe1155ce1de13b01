//! Lines of cells: a judge's sample, a spreadsheet, or a table in Markdown.

mod count;
mod head;
mod lines;
mod sheet;

pub use lines::Lines;

use super::text::{Span, number, position, quoted, words};
use super::{Error, Result};

/// A table, from its first line of data to its last.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub lines: Lines<'a>,
    /// The last title that could be a row with a slip in it.
    doubtful_title: Option<Span>,
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut lines = Lines::of(text);
        let doubtful_title = lines.pass_titles();
        lines.pass_line_numbers();
        lines.text = &text[..answer_start(lines)?];
        if lines.is_empty() {
            return Err(Error::new("the input holds no rows of numbers")
                .with_help("write a row to a line, or rows in brackets, as in [[1, 2], [3, 4]]"));
        }
        Ok(Self { lines, doubtful_title })
    }

    /// The line above the data, if it has as many fields as `width`, and so may name the columns.
    pub fn header(&self, width: usize) -> Option<Span> {
        let above = Lines { text: &self.lines.text[..self.lines.at], at: 0, ..self.lines };
        let is_name = |field: Span| field.of(above.text).starts_with(char::is_alphabetic);
        above
            .last()
            .filter(|&line| above.fields(line).count() == width && above.fields(line).all(is_name))
    }

    /// The number of the line that `span` starts on.
    pub fn line_number(&self, span: Span) -> usize {
        position(self.lines.text, span.start).0
    }
}

impl Lines<'_> {
    /// The number in a field, if it holds one beyond doubt.
    #[inline]
    pub fn value(&self, field: Span) -> Option<i64> {
        let piece = field.of(self.text);
        piece.parse().ok().or_else(|| {
            let value = || number::parse(number::ungrouped(piece).as_deref().unwrap_or(piece)).ok();
            (!piece.is_empty() && !self.is_doubtful(piece)).then(value)?
        })
    }

    /// The number in a field that must hold one.
    #[inline]
    pub fn number(&self, field: Span) -> Result<i64> {
        self.value(field).ok_or_else(|| match field.of(self.text) {
            "" => Error::new("a cell is empty").at(field).with_help("write its number"),
            piece if self.is_doubtful(piece) => {
                Error::new(format_args!("{} may have decimals or thousands", quoted(piece)))
                    .at(field)
                    .with_help("write the number with no point or comma")
            }
            _ => number::refuse(self.text, field),
        })
    }

    /// `1.000` is one in some countries and a thousand in others. So is `1,000`, unless commas
    /// split the fields, and `1,234` among spaces may be two cells.
    fn is_doubtful(&self, piece: &str) -> bool {
        let leads = |head: &str| matches!(number::parse(head), Ok(1..=999));
        match self.separator {
            None if piece.contains(',') => number::ungrouped(piece).is_some(),
            Some(';' | '\t' | '|') if piece.strip_suffix(",000").is_some_and(leads) => true,
            _ => piece.strip_suffix(".000").is_some_and(leads),
        }
    }
}

/// Where a page's answer starts after the table, or else the end of the text.
fn answer_start(mut lines: Lines<'_>) -> Result<usize> {
    let text = lines.text;
    let is_prose = |line: &Span| line.of(text).starts_with(char::is_alphabetic);
    let Some(answer) = lines.find(|line| is_prose(line) && words::starts_answer(line.of(text)))
    else {
        return Ok(text.len());
    };
    match lines.find(|line| words::starts_example(line.of(text))) {
        Some(line) => Err(Error::new("the input holds a second example")
            .at(line)
            .with_help("give one at a time")),
        None => Ok(answer.start),
    }
}
