//! Tokens of code and prose alike. Spaces, comments and quotes are passed over, so `"14"` is a
//! number, and an apostrophe in a sentence opens nothing.

use super::{Span, fold, number, quoted, unescaped_at};
use crate::parse::{Error, MAX_DEPTH, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Open(char),
    Close,
    Comma,
    /// `->`, `=>` or `→`.
    Arrow,
    Newline,
    Number(i64),
    /// Letters and digits that are not a number, or an empty pair of quotes.
    Word,
    Symbol(char),
    End,
}

/// A place in a text. Copy it to look ahead.
#[derive(Debug, Clone, Copy)]
pub struct Lexer<'a> {
    pub text: &'a str,
    /// Where the last token is. The next is looked for at its end.
    pub span: Span,
    /// How many brackets are open.
    pub depth: usize,
}

impl<'a> Lexer<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { text, span: Span::new(0, 0), depth: 0 }
    }

    /// The text of the last token.
    pub fn piece(&self) -> &'a str {
        self.span.of(self.text)
    }

    pub fn next(&mut self) -> Result<Token> {
        let mut start = self.span.end;
        let (token, end) = loop {
            let Some((first, next)) = unescaped_at(self.text, start) else {
                break (Token::End, start);
            };
            match (first, self.text.as_bytes().get(next)) {
                ('"', Some(b'"')) | ('\'', Some(b'\'')) => break (Token::Word, next + 1),
                (' ' | '\t' | '"' | '\'' | '`', _) => start = next,
                ('#', Some(b'0'..=b'9')) if self.is_number_sign(start) => {
                    break (Token::Symbol('#'), next);
                }
                ('#', _) | ('/', Some(b'/')) => start = self.line_end(next),
                ('/', Some(b'*')) => start = self.comment_end(start, next + 1)?,
                _ => break self.token(first, start, next),
            }
        };
        self.span = Span::new(start, end);
        match token {
            Token::Open(_) if self.depth == MAX_DEPTH => {
                let message = format_args!("brackets are nested past the limit of {MAX_DEPTH}");
                return Err(Error::new(message).at(self.span));
            }
            Token::Open(_) => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        Ok(token)
    }

    /// The next token that is not a line end.
    pub fn solid(&mut self) -> Result<Token> {
        loop {
            match self.next()? {
                Token::Newline => {}
                token => return Ok(token),
            }
        }
    }

    /// What [`solid`](Self::solid) would give.
    pub fn peek(mut self) -> Result<Token> {
        self.solid()
    }

    /// Takes the next solid token if it is `wanted`.
    pub fn take(&mut self, wanted: Token) -> Result<bool> {
        let mut ahead = *self;
        let found = ahead.solid()? == wanted;
        if found {
            *self = ahead;
        }
        Ok(found)
    }

    /// Takes a string in quotes if one is next, and gives what is between them.
    pub fn string(&mut self) -> Option<Span> {
        let rest = self.text[self.span.end..].char_indices();
        let mut rest = rest.map(|(at, character)| (self.span.end + at, character));
        let (open, quote) = rest.find(|&(_, character)| !fold(character).is_whitespace())?;
        if !matches!(fold(quote), '"' | '\'') {
            return None;
        }
        let (close, end) = rest.find(|&(_, character)| fold(character) == fold(quote))?;
        self.span = Span::new(open, close + end.len_utf8());
        Some(Span::new(open + quote.len_utf8(), close))
    }

    /// The next solid token, which must be a number.
    pub fn number(&mut self) -> Result<i64> {
        match self.solid()? {
            Token::Number(value) => Ok(value),
            Token::Word => Err(number::refuse(self.text, self.span)),
            _ => Err(self.expected("a number")),
        }
    }

    /// The error for a last token that is not `what` it should be.
    pub fn expected(&self, what: &str) -> Error {
        if self.span.is_empty() {
            return self.cut_off(&format!("where {what} should be"));
        }
        Error::new(format_args!("expected {what}, but found {}", quoted(self.piece())))
            .at(self.span)
    }

    /// The error for a text that ends too soon.
    pub fn cut_off(&self, place: &str) -> Error {
        let end = self.text.trim_end().len();
        Error::new(format_args!("the input ends {place}"))
            .at(Span::new(end, end))
            .with_help("it may have been cut off; copy it again, up to its last bracket")
    }

    fn token(&self, first: char, start: usize, next: usize) -> (Token, usize) {
        if let Some(end) = self.arrow_end(start) {
            return (Token::Arrow, end);
        }
        match first {
            '[' | '(' | '{' => (Token::Open(first), next),
            ']' | ')' | '}' => (Token::Close, next),
            ',' => (Token::Comma, next),
            '\n' => (Token::Newline, next),
            _ if is_in_word(first) => {
                let mut end = next;
                while let Some((character, next)) = unescaped_at(self.text, end)
                    && is_in_word(character)
                    && self.arrow_end(end).is_none()
                {
                    end = next;
                }
                (number::parse(&self.text[start..end]).map_or(Token::Word, Token::Number), end)
            }
            _ => (Token::Symbol(first), next),
        }
    }

    fn arrow_end(&self, mut at: usize) -> Option<usize> {
        for shaft in 0..4 {
            match unescaped_at(self.text, at)? {
                ('→' | '⇒' | '⟶' | '➔' | '➜' | '➡', end) if shaft == 0 => {
                    return Some(end);
                }
                ('>', end) if shaft > 0 => return Some(end),
                ('-' | '=', next) => at = next,
                _ => break,
            }
        }
        None
    }

    /// Whether the `#` at `at` is that of `from #4` or `-> #14`, and so starts no comment.
    fn is_number_sign(&self, at: usize) -> bool {
        let mut before = self.text[..at].chars().rev().map(fold);
        let last = before.find(|mark| !matches!(mark, ' ' | '\t'));
        last.is_some_and(|mark| mark.is_alphabetic() || matches!(mark, '>' | '→' | ':'))
    }

    fn line_end(&self, from: usize) -> usize {
        let rest = &self.text[from..];
        from + rest.find(|character| fold(character) == '\n').unwrap_or(rest.len())
    }

    fn comment_end(&self, start: usize, inside: usize) -> Result<usize> {
        let unclosed = || Error::new("this comment never ends").at(Span::new(start, inside));
        let length = self.text[inside..].find("*/");
        Ok(inside + length.ok_or_else(|| unclosed().with_help("close it with */"))? + 2)
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '-' | '+')
}
