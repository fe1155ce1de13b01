//! Lists of jumps that are valid as they were read, but look as if more was meant.

use crate::ladders::Board;
use crate::ladders::file::DEFAULT_SQUARES;
use crate::parse::table::Table;
use crate::parse::text::lexer::{Lexer, Token};
use crate::parse::text::{Span, quoted, words};
use crate::parse::{Note, Remedy};

/// How many tokens at the top are searched for a number of squares.
const TITLE_TOKENS: usize = 60;

/// A header in unknown words may put the target first.
pub fn unknown_header(table: Table<'_>) -> Option<Note> {
    let first = table.lines.fields(table.header(2)?).next()?;
    let name = quoted(first.of(table.lines.text));
    Some(Note::new(format!("the first column, {name}, is read as where each jump starts")))
}

/// A first line that counts the ladders, but not the snakes after them, may head a cut-off list.
pub fn near_count(table: Table<'_>) -> Option<Note> {
    let mut lines = table.lines;
    let first = lines.next()?;
    let (ladders @ 2.., Some(snakes)) = table.counts(first, None)? else { return None };
    let goes_up = |line: Span| {
        let mut squares = table.lines.fields(line).map(|field| table.lines.value(field));
        squares.next() < squares.next()
    };
    let found = lines.skip(ladders).count();
    let fits =
        found > 0 && lines.enumerate().all(|(index, line)| goes_up(line) == (index < ladders));
    fits.then(|| {
        Note::warning(format!(
            "line {} is read as a jump; if it counts ladders and snakes, it says {snakes} snakes, and the list has {found}",
            table.line_number(first)
        ))
    })
}

/// A title such as `Squares: 30` does not set the size of a list of jumps.
pub fn stated_squares(text: &str, board: &Board) -> Option<Note> {
    let mut lexer = Lexer::new(text);
    let (mut number, mut is_named) = (None, false);
    for _ in 0..TITLE_TOKENS {
        match lexer.next().ok()? {
            Token::Number(value) => number = Some(value),
            Token::Word if words::key(lexer.piece()) == "squares" => is_named = true,
            Token::Word | Token::Newline => (number, is_named) = (None, false),
            Token::Open(_) | Token::End => return None,
            _ => {}
        }
        if let (Some(stated), true) = (number, is_named) {
            let differs =
                board.squares() == DEFAULT_SQUARES && stated != i64::from(DEFAULT_SQUARES);
            let message = format!(
                "a title says {stated} squares, but the board is read with {DEFAULT_SQUARES}"
            );
            return differs.then(|| Note::warning(message).with_remedy(Remedy::Squares));
        }
    }
    None
}
