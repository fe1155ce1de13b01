//! A board of Snakes and Ladders. Each file here is a form, but for `list`, `object` and `settings`.

mod counted;
mod file;
mod flat;
mod jumps;
mod list;
mod matrix;
mod numbered;
mod object;
mod settings;

use super::choose::Reader;
use super::gather::grid::Style;
use super::gather::{Data, Document, Fact, Link};
use super::text::words::JumpKind;
use super::{BoardOptions, Error, Parsed, Result, checked};
use crate::ladders::{Board, BoardError};

const READER: Reader<Boards> = Reader {
    forms: &[
        file::read,
        counted::one_count,
        counted::cases,
        counted::two_counts,
        numbered::read,
        numbered::read_marked,
        matrix::read,
        flat::read,
        jumps::read,
    ],
    could_change,
    nothing: "input-no-board",
};

/// What a text holds.
///
/// ```
/// use snakekit::parse::{self, BoardOptions, Boards};
///
/// let boards = parse::boards("4 -> 14", BoardOptions::default())?.value;
/// assert!(matches!(boards, Boards::One(board) if board.jump(4) == Some(14)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Boards {
    /// One board.
    One(Board),
    /// A judge's file of one or more cases, each of which has its own answer.
    Cases(Vec<Board>),
}

/// The one board in `text`. See [`boards`] for its forms.
///
/// ```
/// use snakekit::parse::{self, BoardOptions};
///
/// let board = parse::board("ladders = {4: 14}", BoardOptions::default())?.value;
/// assert_eq!(board.jump(4), Some(14));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`boards`], and if the text holds several cases.
pub fn board(text: &str, options: BoardOptions) -> Result<Parsed<Board>> {
    let Parsed { value, notes } = boards(text, options)?;
    let value = match value {
        Boards::One(board) => board,
        Boards::Cases(mut cases) if cases.len() == 1 => cases.remove(0),
        Boards::Cases(cases) => return Err(error!("input-several-cases", cases = cases.len())),
    };
    Ok(Parsed { value, notes })
}

/// The board or boards in `text`: a matrix, a list of jumps, a board file, or a judge's cases.
///
/// Two columns of numbers are a matrix if a cell is -1, 0 or empty, and a list of jumps otherwise.
///
/// ```
/// use snakekit::parse::{self, BoardOptions, Boards};
///
/// let text = "ladders = {4: 14}\nsnakes = {16: 6}";
/// let Boards::One(board) = parse::boards(text, BoardOptions::default())?.value else { panic!() };
/// assert_eq!((board.jump(4), board.jump(16)), (Some(14), Some(6)));
/// # Ok::<(), parse::Error>(())
/// ```
///
/// # Errors
/// If the text has none of these forms or describes no valid board, or the options do not suit it.
pub fn boards(text: &str, options: BoardOptions) -> Result<Parsed<Boards>> {
    if let Some(squares) = options.squares.filter(|&squares| squares > Board::MAX_SQUARES) {
        return Err(Error::of_board(BoardError::TooLarge(squares.into())));
    }
    if let Some(first @ 2..) = options.count_from {
        return Err(error!("input-count-from", first));
    }
    checked(text, |text| {
        // A board file that needs nothing mended goes straight to its reader.
        if options == BoardOptions::default()
            && let Ok(board) = Board::from_json(text)
        {
            return Ok(Parsed { value: Boards::One(board), notes: Vec::new() });
        }
        let mut document = Document::of(text)?;
        if options == BoardOptions::default()
            && let Some(board) = matrix::judge_fast_path(&mut document)
        {
            return Ok(Parsed { value: Boards::One(board), notes: Vec::new() });
        }
        READER.read(&mut document, options)
    })
}

/// Whether a fact that was not used might be jumps that the board lacks.
fn could_change(document: &Document<'_>, fact: &Fact<'_>, boards: &Boards) -> bool {
    let board = match boards {
        Boards::One(board) => board,
        Boards::Cases(cases) => &cases[0],
    };
    let (name, last) = (fact.name, i64::from(board.squares()));
    let is_square = |value: i64| (1..=last).contains(&value);
    let is_new = |from: i64, to: i64| {
        u32::try_from(from).ok().and_then(|from| board.jump(from)).map(i64::from) != Some(to)
    };
    let is_about_jumps = name.kind.is_some() && !name.is_foreign;
    match &fact.data {
        // Prose counts the squares "from 1 to 100", and is for "ages 5 to 99".
        &Data::Arrow(from, _, Link::Words) if from <= 1 && !name.has_one_kind() => false,
        Data::Arrow(.., Link::Words) if document.text[..fact.span.start].ends_with("ges ") => false,
        &Data::Arrow(from, to, _) => {
            // They may be the jumps of a larger board than was read.
            let is_near = |square| (1..=last.max(400)).contains(&square);
            is_new(from, to) && (is_about_jumps || is_near(from) && is_near(to))
        }
        Data::Rows(grid) if matches!(grid.style, Style::Arguments) && name.kind.is_none() => false,
        // The tokens of rows with a fault are facts too.
        Data::Rows(grid) if grid.fault.is_some() && !grid.is_table() => false,
        Data::Rows(grid) if list::is_pairs(grid, 1) => {
            let pairs = || grid.values.chunks_exact(2).map(|pair| (pair[0].into(), pair[1].into()));
            let fits = is_about_jumps
                || grid.is_table()
                || pairs().all(|(from, to)| is_square(from) && is_square(to));
            fits && pairs().any(|(from, to)| is_new(from, to))
        }
        Data::Rows(grid) => {
            let reach = last.max(grid.values.len() as i64);
            let fits = grid.values.iter().all(|&cell| (-1..=reach).contains(&cell.into()));
            let counts_up =
                grid.values.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
            let has_target = grid.values.iter().any(|&cell| cell > 1);
            (!counts_up || name.role.is_some())
                && has_target
                && (is_about_jumps || grid.is_table() || fits && grid.values.len() > 3)
        }
        // "3 ladders" may show that a list was cut off.
        &Data::Number(value)
            if name.has_one_kind()
                && JumpKind::of(name.word.of(document.text)).is_some()
                && name.role.is_none() =>
        {
            let is_ladder = name.kind == Some(JumpKind::Ladder);
            let found = board.jumps().filter(|jump| jump.is_ladder() == is_ladder).count();
            is_about_jumps && found as i64 != value
        }
        &Data::Number(value) => {
            value > 1
                && is_square(value)
                && (name.role.is_some()
                    || name.has_one_kind() && !settings::is_detail(name, document.text))
        }
        &Data::Stray(value) => {
            value > 1 && is_square(value) && is_about_jumps && name.has_one_kind()
        }
        Data::Broken(_) => !document.is_code || is_about_jumps,
        Data::Columns(_) | Data::End(_) => true,
        Data::Area(..) | Data::Change => false,
    }
}
