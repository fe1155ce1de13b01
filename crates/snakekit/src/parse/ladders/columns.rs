//! Jumps as the rows of a table, with or without a header.

use super::list::JumpList;
use crate::parse::table::Lines;
use crate::parse::text::words::{self, Kind, Role};
use crate::parse::text::{Span, count, quoted};
use crate::parse::{Error, Result};

/// Which field of a row holds what.
#[derive(Clone, Copy)]
pub struct Columns {
    from: usize,
    to: usize,
    kind: Option<usize>,
    /// The kind that the header names, as `Snake start` does.
    named_kind: Option<Kind>,
    /// How many columns there are. Those with no role are passed over.
    width: usize,
}

impl Columns {
    /// Two columns with no header.
    pub const BARE: Self = Self { from: 0, to: 1, kind: None, named_kind: None, width: 2 };

    /// The columns that a header among the titles names, and the lines below it.
    pub fn under_header(text: &str) -> Result<Option<(Self, Lines<'_>)>> {
        let all = Lines::of(text);
        let mut lines = all.sample();
        while let Some(line) = lines.next() {
            if lines.at < lines.text.len()
                && let Some(columns) = Self::named(lines, line)?
            {
                return Ok(Some((columns, Lines { at: lines.at, ..all })));
            }
            if !lines.is_title(line) && lines.fields(line).any(|field| lines.value(field).is_some())
            {
                break;
            }
        }
        Ok(None)
    }

    fn named(lines: Lines<'_>, line: Span) -> Result<Option<Self>> {
        let fields: Vec<Span> = lines.fields(line).collect();
        let is_name = |field: &Span| {
            let name = field.of(lines.text);
            let is_phrase = name.contains(char::is_numeric) && name.split_whitespace().count() > 2;
            !is_phrase && (!name.contains([':', '{']) || name.ends_with(':'))
        };
        if !fields.iter().all(|field| is_name(field) && lines.value(*field).is_none()) {
            return Ok(None);
        }
        let roles: Vec<_> = fields.iter().map(|field| Role::of(field.of(lines.text))).collect();
        // Among spaces, a sentence with "from" and "to" in it is no header.
        if lines.separator.is_none() && roles.contains(&None) {
            return Ok(None);
        }
        let column = |role| roles.iter().position(|&found| found == Some(role));
        let (from, to) = match (column(Role::From), column(Role::To)) {
            (Some(from), Some(to)) => (from, to),
            (Some(from), None) if is_pair(&roles) => (from, 1 - from),
            (None, Some(to)) if is_pair(&roles) => (1 - to, to),
            _ => return Ok(None),
        };
        for first in [from, to] {
            let mut later = (first + 1..roles.len()).filter(|&at| roles[at] == roles[first]);
            if let Some(second) = later.next().filter(|_| roles[first].is_some()) {
                return Err(Error::new("two columns name the same end of a jump")
                    .at(fields[second])
                    .after(fields[first])
                    .with_help("list every jump under one pair of columns, from and to"));
            }
        }
        let [one, other] = [from, to].map(|column| Kind::of(fields[column].of(lines.text)));
        Ok(Some(Self {
            from,
            to,
            kind: column(Role::Kind),
            named_kind: Kind::join(one, other),
            width: fields.len(),
        }))
    }

    pub fn read(self, lines: Lines<'_>) -> Result<JumpList<'_>> {
        let mut list = JumpList::new(lines.text);
        for line in lines.filter(|&line| !lines.fields(line).all(Span::is_empty)) {
            self.read_row(lines, line, &mut list)?;
        }
        if list.len() == 0 {
            return Err(Error::new("the list has no jumps")
                .with_help(r#"write one to a line; a board without any is {"jumps": []}"#));
        }
        Ok(list)
    }

    pub fn read_row(self, lines: Lines<'_>, line: Span, list: &mut JumpList<'_>) -> Result<()> {
        let field = |column| lines.fields(line).nth(column);
        let extra = lines.fields(line).skip(self.width).any(|field| !field.is_empty());
        let (Some(from), Some(to), false) = (field(self.from), field(self.to), extra) else {
            let cells = count(lines.fields(line).count(), "cell");
            return Err(Error::new(format_args!(
                "this row has {cells}, but a jump here has {}",
                self.width
            ))
            .at(line)
            .with_help("write one jump to a line: the square that it starts on, and its target"));
        };
        list.push((lines.number(from)?, from), (lines.number(to)?, to))?;
        let kind = self.kind.and_then(field).map(|field| kind(lines.text, field)).transpose()?;
        list.check_kind(list.len() - 1, kind.flatten().or(self.named_kind))
    }
}

/// Whether there are two columns, so that naming one end of a jump tells the other.
fn is_pair(roles: &[Option<Role>]) -> bool {
    roles.len() == 2 && roles.contains(&None)
}

fn kind(text: &str, field: Span) -> Result<Option<Kind>> {
    let piece = field.of(text);
    match words::key(piece).as_str() {
        "" | "jump" => Ok(None),
        "l" | "up" => Ok(Some(Kind::Ladder)),
        "s" | "down" => Ok(Some(Kind::Snake)),
        _ => Kind::of(piece).map(Some).ok_or_else(|| {
            Error::new(format_args!("{} is not a kind of jump", quoted(piece)))
                .at(field)
                .with_help("write ladder or snake")
        }),
    }
}
