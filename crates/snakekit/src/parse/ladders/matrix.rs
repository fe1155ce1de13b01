//! A matrix of targets, with -1, 0 or nothing on a square that has no jump.

use super::Boards;
use super::list::is_pairs;
use crate::Size;
use crate::ladders::Board;
use crate::parse::choose::Reading;
use crate::parse::gather::grid::{Grid, Rectangle, Style};
use crate::parse::gather::{Data, Document, Fact};
use crate::parse::text::Span;
use crate::parse::text::lexer::{Lexer, Token};
use crate::parse::{BoardOptions, Form, Layout, Remedy, Result};

/// Whether rows may be a board's matrix. Two columns of squares are jumps, unless an option says not.
pub fn may_be(options: BoardOptions) -> impl Fn(&Fact<'_>, &Grid<'_>) -> bool {
    move |fact, grid| match options.form {
        Some(Form::Pairs) => false,
        form if form == Some(Form::Matrix) || options.layout.is_some() => true,
        _ => {
            let is_named = fact.name.means_jumps() && fact.name.has_one_kind();
            !is_pairs(grid, 1 - options.shift())
                && (!is_named || grid.values.iter().any(|&cell| cell < 1))
        }
    }
}

pub fn read(reading: &mut Reading<'_>) -> Result<Option<Boards>> {
    let (document, options) = (reading.document, reading.options);
    let is_marked = |(_, fact, grid): (usize, &Fact, &Grid)| {
        let is_meant = fact.name.word.is_empty()
            || fact.name.kind.is_some()
            || fact.name.means_matrix(document.text);
        is_meant && grid.values.len() > 1 && !grid.is_list() && grid.holds(-1)
    };
    // A fault stands in the way of other forms only in what is clearly meant as a matrix.
    reading.is_plausible = document.grids().any(is_marked);
    let Some((index, grid)) = reading.take_matrix(may_be(options))? else { return Ok(None) };
    let part = grid.rectangle(options.form, &mut reading.notes)?;
    if !grid.holds(-1) {
        reading.rivals.push(Remedy::Form(Form::Pairs));
    }
    refuse_frame(options)?;
    let board = board(document.text, grid, &part, options)?;
    reading.rivals.clear();
    let (has_minus, has_jump) = (grid.holds(-1), board.jumps().next().is_some());
    let is_square = part.size.rows() == part.size.cols();
    let names_jumps = |fact: &Fact| match &fact.data {
        Data::Rows(other) => {
            is_pairs(other, 1) && fact.name.means_jumps()
                || fact.name.has_one_kind() && fact.is_data()
        }
        _ => fact.is_data(),
    };
    let has_rival = reading.unused().any(|(_, fact)| names_jumps(fact));
    let name = document.facts[index].name;
    let is_foreign = name.is_foreign && !name.means_matrix(document.text) && !is_square;
    if !has_rival && !is_foreign || has_minus && has_jump && (is_square || part.size.cols() > 2) {
        reading.is_plausible = true;
        reading.check_after_matrix(index)?;
    } else {
        reading.is_plausible = false;
    }
    if !has_minus
        && board.jumps().nth(board.squares().max(2) as usize - 1).is_some()
        && options.form.is_none()
    {
        reading.is_plausible = false;
        reading.notes.push(note!("input-jump-on-every-square").warning());
    }
    // Only the judge writes -1, and only a sheet is drawn like a real board. Zeros may be either way up.
    let ends_jump = board.jump(board.squares()).is_some();
    if options.layout.is_none() && has_jump && (ends_jump || !has_minus && grid.empty_cells == 0) {
        reading.rivals.push(Remedy::Layout(Layout::Rows));
    }
    if options.count_from.is_none() && part.size.rows() == 1 && grid.is_table() && has_jump {
        reading.rivals.push(Remedy::CountFrom(0));
    }
    Ok(Some(Boards::One(board)))
}

/// A board that the judge could give, with no other number in the text, has no other reading. So its
/// cells are taken from the `document`, and become the board where they lie.
pub fn judge_fast_path(document: &mut Document<'_>) -> Option<Board> {
    let [Fact { data: Data::Rows(grid), .. }] = &mut document.facts[..] else { return None };
    let rows = grid.rows.len();
    let size = Size::new(rows as u32, rows as u32).ok()?;
    let is_square = matches!(grid.style, Style::Nested)
        && grid.fault.is_none()
        && (4..=Board::MAX_SQUARES.into()).contains(&size.area())
        && grid.rows.iter().all(|row| row.cells.len() == rows);
    let (cells, last) = (&grid.values, size.area() as i32);
    // The first square and the last have no jump.
    let is_judges = is_square
        && [(rows - 1) * rows, rows % 2 * (rows - 1)].iter().all(|&end| cells[end] == -1)
        && cells.iter().fold(true, |all, &cell| all & (-1..=last).contains(&cell));
    let targets = is_judges.then(|| std::mem::take(&mut grid.values))?.into_iter();
    Some(Board::from_targets(size, targets.map(|cell| cell.max(0) as u32).collect()))
}

/// A matrix has its own squares and columns.
pub fn refuse_frame(options: BoardOptions) -> Result<()> {
    match (options.squares, options.columns) {
        (Some(_), _) => Err(error!("input-matrix-has-squares")),
        (_, Some(_)) => Err(error!("input-matrix-has-columns")),
        _ => Ok(()),
    }
}

fn board(text: &str, grid: &Grid<'_>, part: &Rectangle, options: BoardOptions) -> Result<Board> {
    let (size, shift) = (part.size, options.shift() as i32);
    if size.area() > Board::MAX_SQUARES.into() {
        return Err(error!("input-too-many-squares"));
    }
    let (last, cols) = (size.area() as i32, size.cols() as usize);
    // From 0, a 0 is the first square, unless it is what marks a square without a jump.
    let first_target = i32::from(shift == 0 || !grid.holds(-1));
    let mut targets: Vec<u32> = Vec::with_capacity(last as usize + 1);
    for (row, cells) in part.rows(&grid.values).enumerate() {
        let is_bad = |&cell: &i32| cell < -1 || cell > last - shift;
        // A fold has no branch, so it vectorises.
        if cells.iter().fold(false, |any, cell| any | is_bad(cell)) {
            let column = cells.iter().position(is_bad).unwrap_or_default();
            let span = place(text, grid, part.starts[row] + column as u32);
            return Err(match cells[column] {
                ..0 => error!("input-offset", square = span.of(text)),
                _ => error!("input-cell-past-last", square = span.of(text), last, size),
            }
            .at(span));
        }
        targets.extend(
            cells.iter().map(|&cell| if cell < first_target { 0 } else { (cell + shift) as u32 }),
        );
    }
    if options.layout == Some(Layout::Rows) {
        // Turned half round, the first row is at the bottom. Then every other row is turned back.
        targets.reverse();
        targets.rchunks_mut(cols).step_by(2).for_each(<[u32]>::reverse);
    }
    Ok(Board::from_targets(size, targets))
}

/// Where the value at `index` stands. Only rows keep their spans, so its row is read again.
fn place(text: &str, grid: &Grid<'_>, index: u32) -> Span {
    let row = &grid.rows[grid.rows.partition_point(|row| row.cells.end <= index)];
    let column = (index - row.cells.start) as usize;
    let mut lexer = Lexer::within(text, row.span);
    let next =
        || lexer.next().ok().filter(|&token| token != Token::End).map(|token| (token, lexer.span));
    let mut numbers =
        std::iter::from_fn(next).filter(|(token, _)| matches!(token, Token::Number(_)));
    match grid.style {
        Style::Table(lines) => lines.fields(row.span).nth(column),
        _ => numbers.nth(column).map(|(_, span)| span),
    }
    .unwrap_or(row.span)
}
