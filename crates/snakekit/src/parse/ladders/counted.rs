//! The judges' lists of jumps, where lines of counts say how many pairs follow.
//!
//! ```text
//! Baekjoon 16928            HackerRank, The Quickest Way Up
//! 1 1    ladders, snakes    1       cases
//! 4 14                      1       ladders
//! 16 6                      4 14
//!                           1       snakes
//!                           16 6
//! ```

use super::columns::Columns;
use super::list::JumpList;
use super::{BoardOptions, Boards};
use crate::ladders::Board;
use crate::ladders::file::DEFAULT_SQUARES;
use crate::parse::table::{Lines, Table};
use crate::parse::text::words::Kind;
use crate::parse::text::{Span, count};
use crate::parse::{Error, Form, Note, Remedy, Result};

const MAX_CASES: usize = 100_000;

/// The boards of `table`, if it has one of these forms.
pub fn read(
    table: Table<'_>,
    options: BoardOptions,
    notes: &mut Vec<Note>,
) -> Result<Option<Boards>> {
    let mut rest = table.lines;
    let first = rest.next().unwrap_or_default();
    let counts = table.counts(first, options.form);
    let (None | Some(Form::Counted), Some(counts)) = (options.form, counts) else {
        return Ok(None);
    };
    let Some(Tally { pairs, singles, zeros }) = Tally::of(rest) else { return Ok(None) };
    let (boards, found, other) = match counts {
        (ladders, Some(snakes)) if singles == 0 && ladders.checked_add(snakes) == Some(pairs) => {
            let mut list = JumpList::new(rest.text);
            for (kind, jumps) in [(Kind::Ladder, ladders), (Kind::Snake, snakes)] {
                read_pairs(&mut rest, (jumps, first), kind, &mut list)
                    .map_err(|error| error.after(first).with_remedy(Remedy::Form(Form::Pairs)))?;
            }
            let found = format!("{} and {}", count(ladders, "ladder"), count(snakes, "snake"));
            let other = if ladders.min(snakes) == 0 { Form::Matrix } else { Form::Pairs };
            (Boards::One(list.board(options)?), found, Some(other))
        }
        (ladders, Some(snakes)) if ladders == snakes && pairs > 2 && options.form.is_none() => {
            // As a jump, the line would lead to its own square.
            return Err(Error::new(format_args!(
                "this line may count {} jumps, but {pairs} follow",
                ladders.saturating_add(snakes)
            ))
            .at(first)
            .with_help("mend the count, or look for a missing line")
            .with_remedy(Remedy::Form(Form::Pairs)));
        }
        (cases, None)
            if singles > 0
                && (pairs > 0 || zeros == singles && cases.checked_mul(2) == Some(zeros)) =>
        {
            let has_cases = cases > 0 && rest.take(1).all(|line| rest.fields(line).count() == 1);
            let (boards, found) = if has_cases {
                (
                    Boards::Cases(read_cases(&mut rest, (cases, first), options)?),
                    count(cases, "case"),
                )
            } else {
                rest = table.lines;
                (Boards::One(read_case(&mut rest, options)?), count(cases, "ladder"))
            };
            if let Some(line) = rest.next() {
                return Err(Error::new("the counts end before this line")
                    .at(line)
                    .with_help("mend the counts, or remove the lines that they leave out"));
            }
            (boards, found, (pairs == 0).then_some(Form::Matrix))
        }
        _ => return Ok(None),
    };
    if options.form.is_none() {
        let note = format!("line {} is read as a count: {found}", table.line_number(first));
        notes.push(Note::new(note).or_else(other));
    }
    Ok(Some(boards))
}

/// The lines of a table that has only pairs of squares and single numbers.
#[derive(Default)]
struct Tally {
    pairs: usize,
    singles: usize,
    zeros: usize,
}

impl Tally {
    fn of(lines: Lines<'_>) -> Option<Self> {
        let mut tally = Self::default();
        for line in lines {
            let mut fields = lines.fields(line);
            let is_plain =
                |field: Span| field.is_empty() || matches!(lines.value(field), Some(-1 | 0));
            match (fields.next()?, fields.next(), fields.next()) {
                (only, None, _) => {
                    tally.singles += 1;
                    tally.zeros += usize::from(lines.value(only) == Some(0));
                }
                (from, Some(to), None) if !is_plain(from) && !is_plain(to) => tally.pairs += 1,
                _ => return None,
            }
        }
        Some(tally)
    }
}

fn read_cases(
    lines: &mut Lines<'_>,
    (cases, span): (usize, Span),
    options: BoardOptions,
) -> Result<Vec<Board>> {
    let squares = u64::from(options.squares.unwrap_or(DEFAULT_SQUARES));
    if cases > MAX_CASES || cases as u64 * squares > Board::MAX_SQUARES.into() {
        let limit = "the limit of 100,000 cases and 25,000,000 squares in all";
        return Err(Error::new(format_args!("{cases} cases are past {limit}")).at(span));
    }
    let mut boards = Vec::new();
    for found in 0..cases {
        if lines.is_empty() {
            return Err(too_few((cases, span), "case", found));
        }
        boards.push(read_case(lines, options)?);
    }
    Ok(boards)
}

fn read_case(lines: &mut Lines<'_>, options: BoardOptions) -> Result<Board> {
    let mut list = JumpList::new(lines.text);
    for (kind, name) in [(Kind::Ladder, "ladders"), (Kind::Snake, "snakes")] {
        let line = lines.next().unwrap_or(Span::new(lines.at, lines.at));
        let jumps = lines.value(line).and_then(|jumps| usize::try_from(jumps).ok());
        let jumps = jumps.ok_or_else(|| {
            Error::new(format_args!("the number of {name} should be here"))
                .at(line)
                .with_help("mend the count above, or look for a missing line")
        })?;
        read_pairs(lines, (jumps, line), kind, &mut list)?;
    }
    list.board(options)
}

fn read_pairs(
    lines: &mut Lines<'_>,
    stated: (usize, Span),
    kind: Kind,
    list: &mut JumpList<'_>,
) -> Result<()> {
    let first = list.len();
    for found in 0..stated.0 {
        let line = lines.next().filter(|&line| lines.fields(line).count() == 2);
        Columns::BARE.read_row(
            *lines,
            line.ok_or_else(|| too_few(stated, "jump", found))?,
            list,
        )?;
    }
    list.check_kind(first, Some(kind))
}

fn too_few((stated, span): (usize, Span), noun: &str, found: usize) -> Error {
    Error::new(format_args!("this line counts {}, but the list has {found}", count(stated, noun)))
        .at(span)
        .with_help("mend the count, or look for a missing line")
}
