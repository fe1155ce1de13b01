//! Finds where the data starts among titles, labels and code, and tells its form.

use super::{Block, Opening, number_is_near};
use crate::parse::Result;
use crate::parse::text::lexer::{Lexer, Token};
use crate::parse::text::words::{self, Kind, Role};

pub enum Start<'a> {
    /// Rows in brackets.
    Rows(Block<'a>),
    /// An object with named keys, whose brace has been taken.
    Object(Lexer<'a>),
    /// Jumps that show what they are by an arrow, a colon or a word.
    Jumps,
    /// Lines of cells, or nothing.
    Table,
}

/// What has been seen of the current line.
#[derive(Default)]
struct Line {
    words: usize,
    numbers: usize,
    /// Numbers that cannot be squares.
    non_squares: usize,
    /// Commas, semicolons and the like.
    marks: usize,
    brackets: usize,
    kind: Option<Kind>,
}

impl Line {
    const fn is_pair(&self) -> bool {
        self.numbers == 2 && self.non_squares == 0
    }

    const fn is_numeric(&self) -> bool {
        self.numbers > 0 && self.words + self.brackets == 0
    }
}

/// The first data in `text`. Objects and lists of jumps are looked for only if `jumps` is true.
pub fn find(text: &str, jumps: bool) -> Result<Start<'_>> {
    let mut lexer = Lexer::new(text);
    let (mut line, mut previous) = (Line::default(), Token::Newline);
    // Rows without outer brackets count only if nothing better follows.
    let mut bare = None;
    // Where an unbroken run of brackets began, so that a first row without numbers is not lost.
    let mut run = None;
    let (mut heading, mut numeric_lines, mut table_lines) = (None, 0, 0);
    loop {
        let before = lexer;
        let token = lexer.next()?;
        let labelled = matches!(line.kind.or(heading), Some(Kind::Ladder | Kind::Snake));
        match token {
            Token::Open(bracket) => {
                if jumps && let Some(start) = keyed(lexer, bracket)? {
                    return Ok(start);
                }
                if Opening::first_row(lexer, bracket)?.is_some() {
                    return Ok(Start::Rows(Block::nested(lexer, labelled)));
                }
                let leads = matches!(previous, Token::Newline | Token::Symbol('=' | ':'));
                if bare.is_none() && leads && lexer.depth == 1 {
                    let first = *run.get_or_insert(before);
                    bare = is_bare_row(lexer)?.then_some(Block::bare(first, labelled));
                }
                line.brackets += 1;
            }
            Token::Number(value) => {
                line.numbers += 1;
                line.non_squares += usize::from(value < 1);
            }
            Token::Word if words::starts_answer(lexer.piece()) && numeric_lines > 0 => break,
            Token::Word => {
                line.words += 1;
                line.kind = Kind::join(line.kind, Kind::of(lexer.piece()));
            }
            Token::Close | Token::Newline | Token::End if jumps && labelled && line.is_pair() => {
                return Ok(Start::Jumps);
            }
            Token::Newline => {
                numeric_lines += usize::from(line.is_numeric());
                table_lines += usize::from(line.is_numeric() && line.numbers + line.marks > 1);
                if table_lines == 2 && lexer.depth == 0 {
                    return Ok(Start::Table);
                }
                if line.words + line.numbers > 0 {
                    heading = line.kind.filter(|_| line.words == 1 && line.numbers == 0);
                }
                line = Line::default();
            }
            Token::End => break,
            _ if jumps && joins(token, previous, &line, lexer)? => return Ok(Start::Jumps),
            _ => line.marks += 1,
        }
        if jumps && token == Token::Word && line.words == 1 && is_to(previous, &line, lexer)? {
            return Ok(Start::Jumps);
        }
        if lexer.depth == 0 && !matches!(token, Token::Close | Token::Comma | Token::Newline) {
            run = None;
        }
        previous = token;
    }
    Ok(bare.map_or(Start::Table, Start::Rows))
}

/// Whether `token` is the arrow of `4 -> 14` or the colon of `4: 14`, early in its line.
fn joins(token: Token, previous: Token, line: &Line, mut lexer: Lexer<'_>) -> Result<bool> {
    let left = matches!(previous, Token::Number(_));
    Ok(match token {
        Token::Arrow => line.words <= 2 && (left || matches!(lexer.next()?, Token::Number(_))),
        Token::Symbol(':') => {
            left && line.words == 0
                && line.numbers == 1
                && matches!(lexer.next()?, Token::Number(_))
        }
        _ => false,
    })
}

/// Whether the last word is the middle of `4 to 14`.
fn is_to(previous: Token, line: &Line, lexer: Lexer<'_>) -> Result<bool> {
    Ok(matches!(previous, Token::Number(_))
        && line.numbers == 1
        && Role::of(lexer.piece()) == Some(Role::To)
        && matches!(lexer.peek()?, Token::Number(_)))
}

/// What the bracket that was just opened starts, if it holds keys or kinds of jumps.
fn keyed(lexer: Lexer<'_>, bracket: char) -> Result<Option<Start<'_>>> {
    let mut first = Opening::after(lexer)?.filter(|row| !row.typed).map_or(lexer, |row| row.inside);
    let is_own = first.depth == lexer.depth;
    let token = first.solid()?;
    let is_key = first.peek()? == Token::Symbol(':');
    Ok(match token {
        Token::Number(_) if is_key && (bracket == '{' || !is_own) => Some(Start::Jumps),
        Token::Word if is_key && !is_own => {
            let is_record = !words::BOARD_KEYS.contains(&words::key(first.piece()).as_str());
            (bracket == '[' && is_record).then_some(Start::Jumps)
        }
        Token::Word if is_key && bracket == '{' => Some(if Role::of(first.piece()).is_some() {
            Start::Jumps
        } else {
            Start::Object(lexer)
        }),
        Token::Word if !is_own && Kind::of(first.piece()).is_some() => Some(Start::Jumps),
        _ => None,
    })
}

/// Whether the bracket that was just opened holds cells, and is not the `(1)` of a heading.
fn is_bare_row(lexer: Lexer<'_>) -> Result<bool> {
    let mut ahead = lexer;
    let [_, second, third] = [ahead.next()?, ahead.next()?, ahead.next()?];
    Ok(number_is_near(lexer)? && (second, third) != (Token::Close, Token::Word))
}
