//! Data in brackets, as every language writes it, with prose or code round it.

mod block;
mod find;
pub mod object;
mod rest;

pub use block::Block;
pub use find::{Start, find};
pub use rest::check_rest;

use super::Result;
use super::text::lexer::{Lexer, Token};

/// The opening of a row.
#[derive(Clone, Copy)]
struct Opening<'a> {
    /// Just after the bracket.
    inside: Lexer<'a>,
    bracket: char,
    /// Whether a type stands before the bracket, as in `vec![`, `new int[]{` or `[]int{`.
    typed: bool,
}

impl<'a> Opening<'a> {
    /// The most tokens that a type can have.
    const LONGEST: usize = 12;

    /// The opening that comes next, if one does.
    fn after(mut lexer: Lexer<'a>) -> Result<Option<Self>> {
        for passed in 0..Self::LONGEST {
            match lexer.solid()? {
                Token::Open('[') if let Some(after) = Self::after_dimension(lexer)? => {
                    lexer = after;
                }
                Token::Open(bracket) => {
                    return Ok(Some(Self { inside: lexer, bracket, typed: passed > 0 }));
                }
                Token::Word if lexer.piece().starts_with(char::is_alphabetic) => {}
                Token::Symbol('!' | '<' | '>') if passed > 0 => {}
                Token::Symbol('&') => {}
                _ => break,
            }
        }
        Ok(None)
    }

    /// Passes the rest of a `[]` or `[5]` that is part of a type.
    fn after_dimension(mut lexer: Lexer<'a>) -> Result<Option<Lexer<'a>>> {
        let mut token = lexer.next()?;
        if matches!(token, Token::Number(0..)) {
            token = lexer.next()?;
        }
        let mut ahead = lexer;
        let is_type =
            token == Token::Close && matches!(ahead.next()?, Token::Word | Token::Open('{'));
        Ok(is_type.then_some(lexer))
    }

    /// The first row of the list that `bracket` has just opened, if it is a list of rows of cells.
    fn first_row(lexer: Lexer<'a>, bracket: char) -> Result<Option<Self>> {
        let Some(row) = Self::after(lexer)? else { return Ok(None) };
        let is_row = if row.typed {
            matches!(row.inside.peek()?, Token::Number(_))
        } else {
            row.bracket == bracket || number_is_near(row.inside)?
        };
        Ok((is_row && Self::after(row.inside)?.is_none()).then_some(row))
    }
}

/// Whether a number is in the first or second cell, so that one slip does not hide a row.
fn number_is_near(mut lexer: Lexer<'_>) -> Result<bool> {
    for _ in 0..3 {
        match lexer.solid()? {
            Token::Number(_) => return Ok(true),
            Token::Word | Token::Comma => {}
            _ => break,
        }
    }
    Ok(false)
}
