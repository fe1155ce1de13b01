//! A matrix of any text: `P L U M` on each line, or `[["a", "b"], ["c", "d"]]`.

use super::Found;
use crate::parse::Result;
use crate::parse::choose::Reading;
use crate::parse::gather::grid::{push, shape};
use crate::parse::text::lines::Lines;
use crate::parse::text::{Span, char_at, fold, number, words};

/// The cells, and the length and the place of each row.
type Rows = (Vec<Span>, Vec<(u32, Span)>);

pub fn read(reading: &mut Reading<'_, i64>) -> Result<Option<Found>> {
    let text = reading.document.text;
    let bracketed = in_brackets(text)?;
    let is_bracketed = bracketed.is_some();
    if !is_bracketed && (text.contains("[[") || text.contains("{{")) {
        return Ok(None);
    }
    let (mut cells, mut rows) = bracketed.map_or_else(|| in_lines(text), Ok)?;
    let value = |cell: &Span| number::parse(cell.of(text)).ok();
    if let [(counts @ (1 | 2), _), (cols, _), ..] = rows[..]
        && cells
            .iter()
            .take(counts as usize)
            .zip([rows.len() as i64 - 1, cols.into()])
            .all(|(cell, count)| value(cell) == Some(count))
    {
        cells.drain(..counts as usize);
        rows.remove(0);
    }
    // A table of numbers with a header and a slip is not one of words.
    let header = rows.first().map_or(0, |row| row.0 as usize);
    let has_header = rows.len() > 1 && cells[..header].iter().all(|cell| value(cell).is_none());
    let body = &cells[if has_header { header } else { 0 }..];
    let numbers = body.iter().filter(|cell| value(cell).is_some()).count();
    let others = body.iter().filter(|cell| !cell.is_empty()).count() - numbers;
    let is_phrase = rows.len() == 1
        && (cells.len() == 1
            || cells.iter().any(|cell| cell.of(text).chars().count() > 1)
                && !text.contains([',', '\t']));
    // The commas of `reshape(2, 3)` split no cells.
    let opens_call = |cell: &str| {
        cell.split_once('(').is_some_and(|(name, rest)| {
            name.ends_with(char::is_alphanumeric) && !rest.contains(')')
        })
    };
    let is_table =
        is_bracketed || !is_phrase && !cells.iter().any(|cell| opens_call(cell.of(text)));
    if others < numbers.max(if numbers > 0 { 2 } else { 1 }) || !is_table {
        return Ok(None);
    }
    reading.is_plausible = false;
    let size = shape(rows.iter().copied())?;
    reading.is_plausible = true;
    reading.used.fill(true);
    reading.notes.push(note!("input-text-cells", size));
    Ok(Some(Found::Text(size, cells)))
}

fn in_lines(text: &str) -> Result<Rows> {
    let mut lines = Lines { keeps_hash: |_| true, ..Lines::new(text, 0, None) };
    let is_label = |line: Span, label: fn(&str) -> bool| {
        line.of(text).contains([':', '：']) && label(line.of(text))
    };
    let last = lines.sample(1 << 12).take(2).last().unwrap_or_default().of(text);
    lines.separator =
        ['\t', '|', ';', ','].into_iter().find(|&mark| last.chars().any(|it| fold(it) == mark));
    let (mut cells, mut rows) = Rows::default();
    for line in lines.take_while(|&line| !is_label(line, words::starts_answer)) {
        if !is_label(line, words::starts_example) {
            let before = cells.len();
            lines.fields(line).try_for_each(|field| push(&mut cells, field))?;
            push(&mut rows, ((cells.len() - before) as u32, line))?;
        }
    }
    Ok((cells, rows))
}

/// The rows inside the first bracket that opens another, if they are closed.
fn in_brackets(text: &str) -> Result<Option<Rows>> {
    let opens = |at: &usize| text[at + 1..].trim_start().starts_with(['[', '{', '(']);
    let Some(mut at) = text.match_indices(['[', '{', '(']).map(|(at, _)| at).find(opens) else {
        return Ok(None);
    };
    let ((mut cells, mut rows), mut depth, mut row) = (Rows::default(), 0, (0, at));
    while let Some((mark, mut next)) = char_at(text, at) {
        let end = |ends: &dyn Fn(char) -> bool| {
            text[next..].find(|it| ends(fold(it))).map_or(text.len(), |length| next + length)
        };
        match (mark, depth) {
            ('[' | '{' | '(', ..2) => (depth, row) = (depth + 1, (cells.len(), at)),
            (']' | '}' | ')', 1) => return Ok(Some((cells, rows))),
            (']' | '}' | ')', _) => {
                push(&mut rows, ((cells.len() - row.0) as u32, Span::new(row.1, next)))?;
                depth -= 1;
            }
            (',' | ' ' | '\t' | '\n', _) => {}
            ('"' | '\'', 2) => {
                let close = end(&|it| it == mark);
                push(&mut cells, Span::new(next, close))?;
                next = char_at(text, close).map_or(close, |(_, after)| after);
            }
            ('[' | '{' | '(' | ':', _) | (_, ..2) => break,
            _ => {
                next = end(&|it| ", \t\n[]{}():".contains(it));
                push(&mut cells, Span::new(at, next))?;
            }
        }
        at = next;
    }
    Ok(None)
}
