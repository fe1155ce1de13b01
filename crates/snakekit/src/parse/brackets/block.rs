//! Reads rows in brackets straight into a sink.

use super::Opening;
use crate::Size;
use crate::parse::rows::{Shape, Sink};
use crate::parse::text::lexer::{Lexer, Token};
use crate::parse::text::{Span, number};
use crate::parse::{Error, Form, Remedy, Result};

/// Rows in brackets: `[[1, 2], [3, 4]]`, or bare, as in `[1, 2] [3, 4]` and `[1 2; 3 4]`.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    /// Just before the first row.
    pub start: Lexer<'a>,
    /// Whether it goes by the name of ladders or of snakes.
    pub labelled: bool,
    bare: bool,
}

impl<'a> Block<'a> {
    /// The rows in the bracket that `start` has just taken.
    pub const fn nested(start: Lexer<'a>, labelled: bool) -> Self {
        Self { start, labelled, bare: false }
    }

    pub const fn bare(start: Lexer<'a>, labelled: bool) -> Self {
        Self { start, labelled, bare: true }
    }

    pub fn refuse_count(&self, form: Option<Form>) -> Result<()> {
        if form != Some(Form::Counted) {
            return Ok(());
        }
        Err(Error::new("the input is in brackets, so it has no line that counts the rest")
            .at(self.start.span)
            .with_remedy(Remedy::Form(Form::Matrix)))
    }

    /// Gives the matrix's size, and the place after it.
    pub fn read(&self, sink: &mut impl Sink) -> Result<(Size, Lexer<'a>)> {
        let (mut lexer, mut shape) = (self.start, Shape::default());
        let mut last_row = lexer.span;
        while let Some(opening) = self.next_row(&mut lexer)? {
            lexer = opening.inside;
            last_row = lexer.span;
            self.read_row(&mut lexer, &mut shape, sink)?;
        }
        if self.bare && shape.rows() == 1 {
            return Err(Error::new("this is one list of numbers, but a matrix is a list of rows")
                .at(last_row.to(lexer.span))
                .with_help("put each row in brackets of its own, as in [[1, 2], [3, 4]]"));
        }
        Ok((shape.size()?, lexer))
    }

    /// Finds the next row, or else moves past the end of the block.
    fn next_row(&self, lexer: &mut Lexer<'a>) -> Result<Option<Opening<'a>>> {
        let mut ahead = *lexer;
        _ = ahead.take(Token::Comma)? || ahead.take(Token::Symbol(';'))?;
        if self.bare {
            let Token::Open(bracket) = ahead.solid()? else { return Ok(None) };
            return Ok(Some(Opening { inside: ahead, bracket, typed: false }));
        }
        pass_line_number(&mut ahead)?;
        if let Some(opening) = Opening::after(ahead)? {
            return Ok(Some(opening));
        }
        *lexer = ahead;
        match lexer.solid()? {
            Token::Close => Ok(None),
            Token::End => Err(lexer.cut_off("before the matrix's closing bracket")),
            Token::Word if lexer.piece() == "..." => Err(number::refuse(lexer.text, lexer.span)),
            _ => Err(lexer
                .expected("a row or the matrix's closing bracket")
                .with_help("write out every row in brackets, as in [[1, 2], [3, 4]]")),
        }
    }

    /// Reads from a row's opening bracket through its closing one.
    fn read_row(
        &self,
        lexer: &mut Lexer<'_>,
        shape: &mut Shape,
        sink: &mut impl Sink,
    ) -> Result<()> {
        let mut start = lexer.span;
        let mut cells = plain_cells(lexer, sink)?;
        // Cells are split by commas or by spaces. A mix is a slip: `-1 -1` may mean -2.
        let (mut commas, mut after_cell) = (cells, false);
        loop {
            match lexer.solid()? {
                Token::Number(_) if after_cell && commas > 0 => {
                    return Err(missing_comma(lexer.span));
                }
                Token::Number(value) => {
                    sink.push(value).map_err(|error| error.at(lexer.span))?;
                    (cells, after_cell) = (cells + 1, true);
                }
                Token::Comma if !after_cell => {
                    return Err(Error::new("a cell is missing before this comma")
                        .at(lexer.span)
                        .with_help("write its number, or remove the comma"));
                }
                Token::Comma if commas + 1 < cells => {
                    return Err(missing_comma(start.to(lexer.span)));
                }
                Token::Comma => {
                    let more = plain_cells(lexer, sink)?;
                    (cells, commas, after_cell) = (cells + more, commas + 1 + more, false);
                }
                Token::Symbol(';') if self.bare => {
                    shape.add_row(cells, start.to(lexer.span));
                    if lexer.take(Token::Close)? {
                        return Ok(());
                    }
                    (start, cells, commas, after_cell) = (lexer.span, 0, 0, false);
                }
                Token::Close => {
                    shape.add_row(cells, start.to(lexer.span));
                    return Ok(());
                }
                Token::End => return Err(lexer.cut_off("inside a row")),
                Token::Open(_) => {
                    return Err(Error::new("a bracket opens inside a row")
                        .at(lexer.span)
                        .with_help(
                            "a row holds only numbers; close it before the next one starts",
                        ));
                }
                _ => return Err(number::refuse(lexer.text, lexer.span)),
            }
        }
    }
}

fn missing_comma(span: Span) -> Error {
    Error::new("a comma is missing between two cells")
        .at(span)
        .with_help("split a row by commas or by spaces, not by both")
}

/// Passes the number that a listing puts at the start of a line.
fn pass_line_number(lexer: &mut Lexer<'_>) -> Result<()> {
    let mut ahead = *lexer;
    if ahead.next()? == Token::Newline && matches!(ahead.solid()?, Token::Number(1..)) {
        ahead.take(Token::Symbol('|'))?;
        let mut after = ahead;
        if matches!(after.next()?, Token::Open(_) | Token::Close) {
            *lexer = ahead;
        }
    }
    Ok(())
}

/// The fast path: takes cells for as long as each is plain digits and a comma, and counts them.
#[inline]
fn plain_cells(lexer: &mut Lexer<'_>, sink: &mut impl Sink) -> Result<usize> {
    let bytes = lexer.text.as_bytes();
    let (mut rest, mut cells) = (&bytes[lexer.span.end..], 0);
    loop {
        let (value, after) = match rest {
            [b'-', b'1', b',', b' ', after @ ..] | [b'-', b'1', b',', after @ ..] => (-1, after),
            [b' ' | b'\n' | b'\r' | b'\t', after @ ..] => {
                rest = after;
                continue;
            }
            _ => match plain_cell(rest) {
                Some(cell) => cell,
                None => break,
            },
        };
        if let Err(error) = sink.push(value) {
            let start = bytes.len() - rest.len();
            let length = rest.iter().take_while(|&&byte| byte != b',').count();
            return Err(error.at(Span::new(start, start + length)));
        }
        (rest, cells) = (after, cells + 1);
    }
    lexer.span.end = bytes.len() - rest.len();
    Ok(cells)
}

/// A number of up to 18 digits, which cannot overflow, and what follows its comma.
#[inline]
fn plain_cell(bytes: &[u8]) -> Option<(i64, &[u8])> {
    let (sign, digits) = bytes.strip_prefix(b"-").map_or((1, bytes), |digits| (-1, digits));
    let mut value = 0;
    for (length, &byte) in digits.iter().enumerate() {
        match byte {
            b'0'..=b'9' if length < 18 => value = value * 10 + i64::from(byte - b'0'),
            b',' if length > 0 => return Some((sign * value, &digits[length + 1..])),
            _ => break,
        }
    }
    None
}
