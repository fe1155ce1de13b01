//! What follows a matrix is passed over only if it cannot be more of the data.

use super::Opening;
use crate::parse::text::lexer::{Lexer, Token};
use crate::parse::text::words;
use crate::parse::{Error, Result};

/// Refuses a second matrix, stray rows, and code that goes on to change the matrix.
pub fn check_rest(mut lexer: Lexer<'_>) -> Result<()> {
    // A page's answer and explanation may hold anything.
    let mut in_answer = false;
    // Whether a word has come since the matrix ended or the line began.
    let mut in_prose = false;
    let (mut previous, mut numbers) = (Token::Close, 1);
    loop {
        let token = lexer.next()?;
        let refuse =
            |message: &str, help: &str| Err(Error::new(message).at(lexer.span).with_help(help));
        match token {
            Token::End => return Ok(()),
            Token::Newline => (in_prose, numbers) = (false, 0),
            Token::Word => {
                in_answer &= in_prose || !words::starts_example(lexer.piece());
                in_answer |= words::starts_answer(lexer.piece());
                in_prose = true;
            }
            _ if in_answer => {}
            Token::Open(bracket) if Opening::first_row(lexer, bracket)?.is_some() => {
                return refuse("the input holds a second matrix", "give one at a time");
            }
            Token::Number(_) if !in_prose && (numbers > 0 || lexer.peek()? == Token::Close) => {
                return refuse(
                    "this number is outside the matrix",
                    "look for a bracket that closes too soon, or remove what follows the matrix",
                );
            }
            Token::Number(_) => numbers += 1,
            Token::Symbol('=' | '*') if previous == Token::Close && changes(lexer)? => {
                return refuse(
                    "this code changes the matrix, and code is not run",
                    "print the finished matrix, and give that",
                );
            }
            _ => {}
        }
        previous = token;
    }
}

/// Whether a number follows, as in `board[2][1] = 15` and `[[-1, -1]] * 2`.
fn changes(mut lexer: Lexer<'_>) -> Result<bool> {
    Ok(matches!(lexer.next()?, Token::Number(_)))
}
