//! A first line that counts the rows, or the rows and the columns.

use super::{Lines, Table};
use crate::parse::text::{Span, count};
use crate::parse::{Error, Form, Note, Remedy, Result};

impl Table<'_> {
    /// The one or two numbers of `line`, if it can be a count. Only spaces may split them, unless
    /// the form says that there is a count.
    pub fn counts(&self, line: Span, form: Option<Form>) -> Option<(usize, Option<usize>)> {
        let is_split = self.lines.separator.is_some() && self.lines.fields(line).nth(1).is_some();
        if is_split && form != Some(Form::Counted) {
            return None;
        }
        let lines = if is_split { self.lines } else { Lines { separator: None, ..self.lines } };
        let fields = lines.fields(line).filter(|field| !field.is_empty());
        let mut numbers = fields.map(|field| usize::try_from(lines.value(field)?).ok());
        match (numbers.next()??, numbers.next(), numbers.next()) {
            (first, None, _) => Some((first, None)),
            (first, Some(second), None) => Some((first, Some(second?))),
            _ => None,
        }
    }

    /// The table without its first line, if that counts the rest exactly.
    pub fn without_count(self, form: Option<Form>, notes: &mut Vec<Note>) -> Result<Self> {
        let mut rest = self.lines;
        let line = rest.next().unwrap_or_default();
        let Some((stated_rows, stated_cols)) = self.counts(line, form) else {
            let message = "the first line is not a count, such as 3 or 3 4";
            return if form == Some(Form::Counted) {
                Err(Error::new(message).at(line))
            } else {
                Ok(self)
            };
        };
        let (rows, cols) = (rest.count(), rest.take(1).flat_map(|row| rest.fields(row)).count());
        let found = format!("{} of {}", count(rows, "row"), count(cols, "cell"));
        let width = 1 + usize::from(stated_cols.is_some());
        let could_be_row = cols == width || rows == 0;
        let is_exact =
            rows > 0 && stated_rows == rows && stated_cols.is_none_or(|stated| stated == cols);
        match form {
            Some(Form::Matrix | Form::Pairs) if could_be_row => Ok(self),
            Some(Form::Counted) if is_exact => Ok(Self { lines: rest, ..self }),
            _ if is_exact => {
                let note = format!("line {} is read as a count: {found}", self.line_number(line));
                notes.push(Note::new(note).or_else(could_be_row.then_some(Form::Matrix)));
                Ok(Self { lines: rest, ..self })
            }
            Some(Form::Counted) => {
                Err(Error::new(format_args!("this count does not fit the {found} after it"))
                    .at(line)
                    .with_help("mend the count, or look for a missing line")
                    .with_remedy(Remedy::Form(Form::Matrix)))
            }
            _ if cols > width => {
                let cells = count(width, "cell");
                Err(Error::new(format_args!(
                    "the first row has {cells}, but the second has {cols}"
                ))
                .at(line)
                .with_help(format!("if it is a count, it does not fit the {found} after it")))
            }
            _ => Ok(self),
        }
    }
}
