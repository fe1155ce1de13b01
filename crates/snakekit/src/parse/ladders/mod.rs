//! A board of Snakes and Ladders: a matrix, a list of jumps or a board file.

mod columns;
mod counted;
mod doubts;
mod file;
mod list;
mod loose;
mod prose;
mod targets;

use self::columns::Columns;
use self::list::JumpList;
use self::targets::Targets;
use super::brackets::{self, Block, Start};
use super::table::Table;
use super::{Error, Form, Note, Parsed, Result, checked};
use crate::ladders::{Board, BoardError};

/// What the caller knows about a board. Each option overrides the text.
///
/// ```
/// use snakekit::parse::{self, BoardOptions};
///
/// let options = BoardOptions::default().with_squares(30).with_columns(5);
/// assert_eq!(parse::board("3 -> 22", options)?.value.size().rows(), 6);
/// # Ok::<(), parse::Error>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BoardOptions {
    /// How rows of numbers are read. By default it is detected.
    pub form: Option<Form>,
    /// The squares of a list of jumps. By default 100.
    pub squares: Option<u32>,
    /// The columns of a list of jumps. By default the square root of the squares, rounded up.
    pub columns: Option<u32>,
}

impl BoardOptions {
    /// These options with a [`form`](Self::form).
    #[must_use]
    pub const fn with_form(self, form: Form) -> Self {
        Self { form: Some(form), ..self }
    }

    /// These options with a number of [`squares`](Self::squares).
    #[must_use]
    pub const fn with_squares(self, squares: u32) -> Self {
        Self { squares: Some(squares), ..self }
    }

    /// These options with a number of [`columns`](Self::columns).
    #[must_use]
    pub const fn with_columns(self, columns: u32) -> Self {
        Self { columns: Some(columns), ..self }
    }
}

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
        Boards::Cases(cases) => {
            let message = format!("the input has {} cases, but one board is needed", cases.len());
            return Err(Error::new(message).with_help("keep one case, under a first line of 1"));
        }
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
        return Err(Error::new(BoardError::TooLarge(squares.into())));
    }
    checked(text, || {
        let mut notes = Vec::new();
        let value = detect(text, options, &mut notes)?;
        if let (Boards::One(board), None) = (&value, options.squares) {
            notes.extend(doubts::stated_squares(text, board));
        }
        Ok(Parsed { value, notes })
    })
}

fn detect(text: &str, options: BoardOptions, notes: &mut Vec<Note>) -> Result<Boards> {
    let may_be_pairs = matches!(options.form, None | Some(Form::Pairs));
    if may_be_pairs && let Some((columns, lines)) = Columns::under_header(text)? {
        return from_list(&columns.read(lines)?, options, notes).map(Boards::One);
    }
    let start = match brackets::find(text, true) {
        Ok(Start::Object(lexer)) if file::begins(lexer) => Start::Object(lexer),
        _ if options.form == Some(Form::Matrix) => brackets::find(text, false)?,
        found => found?,
    };
    let board = match start {
        Start::Object(lexer) => {
            file::read_stored(text, options).map_or_else(|| file::read(lexer, options), Ok)
        }
        Start::Rows(block) => from_block(block, options, notes),
        Start::Jumps if may_be_pairs => from_list(&loose::read_text(text)?, options, notes),
        Start::Jumps | Start::Table => return from_table(Table::new(text)?, options, notes),
    };
    board.map(Boards::One)
}

fn from_list(list: &JumpList<'_>, options: BoardOptions, notes: &mut Vec<Note>) -> Result<Board> {
    let lines = prose::lines(list.text());
    prose::refuse_parallel_lists(list.text(), &lines)?;
    let board = list.board(options)?;
    notes.extend(prose::doubts(list.text(), &lines, &board));
    Ok(board)
}

fn from_block(block: Block<'_>, options: BoardOptions, notes: &mut Vec<Note>) -> Result<Board> {
    block.refuse_count(options.form)?;
    if options.form != Some(Form::Pairs) {
        let mut targets = Targets::new();
        let (size, end) = block.read(&mut targets)?;
        if options.form.is_some() || size.cols() != 2 || targets.has_plain_square() {
            brackets::check_rest(end)?;
            return targets.board(size, options, |strict| block.read(strict).map(drop));
        }
    }
    if block.labelled {
        return from_list(&loose::read_text(block.start.text)?, options, notes);
    }
    let mut list = JumpList::new(block.start.text);
    let (_, end) = block.read(&mut ())?;
    loose::read_span(block.start, end.span.end, None, &mut list)?;
    brackets::check_rest(end)?;
    from_list(&list, options, notes)
}

fn from_table(table: Table<'_>, options: BoardOptions, notes: &mut Vec<Note>) -> Result<Boards> {
    if let Some(boards) = counted::read(table, options, notes)? {
        return Ok(boards);
    }
    let table = table.without_count(options.form, notes)?;
    let sheet = table.sheet(notes)?;
    if options.form == Some(Form::Pairs) || options.form != Some(Form::Matrix) && sheet.is_pairs() {
        notes.extend(doubts::unknown_header(table));
        if options.form.is_none() {
            notes.extend(doubts::near_count(table));
        }
        return from_list(&Columns::BARE.read(table.lines)?, options, notes).map(Boards::One);
    }
    let mut targets = Targets::new();
    let size = sheet.read(&mut targets, notes)?;
    let again = |strict: &mut _| sheet.read(strict, &mut Vec::new()).map(drop);
    targets.board(size, options, again).map(Boards::One)
}
