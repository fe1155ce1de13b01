//! Objects and lists as people type them: keys in any case, any quotes, comments, trailing commas.

use std::str::FromStr;

use crate::NameError;
use crate::parse::text::lexer::{Lexer, Token};
use crate::parse::text::{Span, quoted, words};
use crate::parse::{Error, Result};

/// The keys of an object whose opening brace has been taken.
pub struct Keys {
    known: &'static [&'static str],
    seen: Vec<(&'static str, Span)>,
    /// The error for the first unknown key. It waits, since a later key may explain it.
    unknown: Option<Error>,
}

impl Keys {
    pub const fn new(known: &'static [&'static str]) -> Self {
        Self { known, seen: Vec::new(), unknown: None }
    }

    /// The next known key, with `lexer` left before its value, or `None` after the closing brace.
    pub fn next(&mut self, lexer: &mut Lexer<'_>) -> Result<Option<&'static str>> {
        loop {
            lexer.take(Token::Comma)?;
            match lexer.solid()? {
                Token::Close => return self.unknown.take().map_or(Ok(None), Err),
                Token::Word => {}
                _ => {
                    return Err(self
                        .unknown
                        .take()
                        .unwrap_or_else(|| lexer.expected("a key or }")));
                }
            }
            let mut span = lexer.span;
            while lexer.take(Token::Word)? {
                span = span.to(lexer.span);
            }
            if !matches!(lexer.solid()?, Token::Symbol(':' | '=')) {
                return Err(lexer.expected("a colon"));
            }
            let typed = words::key(span.of(lexer.text));
            if let Some(&key) = self.known.iter().find(|known| words::key(known) == typed) {
                if let Some(earlier) = self.span(key) {
                    let twice = Error::new(format_args!("the key {key:?} is given twice"));
                    return Err(twice.at(span).after(earlier).with_help("keep one of them"));
                }
                self.seen.push((key, span));
                return Ok(Some(key));
            }
            self.unknown.get_or_insert_with(|| {
                Error::new(format_args!("{} is not a known key", quoted(span.of(lexer.text))))
                    .at(span)
                    .with_help(format!("the keys are {}", self.known.join(", ")))
            });
            pass_value(lexer)?;
        }
    }

    /// Where `key` was given, if it was.
    pub fn span(&self, key: &str) -> Option<Span> {
        self.seen.iter().find(|(seen, _)| *seen == key).map(|&(_, span)| span)
    }
}

fn pass_value(lexer: &mut Lexer<'_>) -> Result<()> {
    let depth = lexer.depth;
    while lexer.string().is_some() || lexer.solid()? != Token::End {
        if lexer.depth <= depth {
            break;
        }
    }
    Ok(())
}

/// Takes the bracket that opens `what`.
pub fn open(lexer: &mut Lexer<'_>, what: &str) -> Result<()> {
    match lexer.solid()? {
        Token::Open(_) => Ok(()),
        _ => Err(lexer.expected(what)),
    }
}

/// Takes any comma, and tells whether the list goes on. If not, it takes the closing bracket.
pub fn has_item(lexer: &mut Lexer<'_>) -> Result<bool> {
    lexer.take(Token::Comma)?;
    Ok(!lexer.take(Token::Close)?)
}

/// A number from `least` to `most`, which is the value of `key`.
pub fn bounded(lexer: &mut Lexer<'_>, key: &str, least: u32, most: u32) -> Result<u32> {
    let value = lexer.number()?;
    u32::try_from(value).ok().filter(|value| (least..=most).contains(value)).ok_or_else(|| {
        let bound = if value < least.into() {
            format!("must be at least {least}")
        } else {
            format!("is past the limit of {most}")
        };
        Error::new(format_args!("{key}, {value}, {bound}")).at(lexer.span)
    })
}

pub fn boolean(lexer: &mut Lexer<'_>) -> Result<bool> {
    lexer.solid()?;
    match words::key(lexer.piece()).as_str() {
        "true" | "yes" => Ok(true),
        "false" | "no" => Ok(false),
        _ => Err(lexer.expected("true or false")),
    }
}

/// The text of a value that is a string or a word.
pub fn word<'a>(lexer: &mut Lexer<'a>) -> Result<&'a str> {
    if let Some(span) = lexer.string() {
        return Ok(span.of(lexer.text).trim());
    }
    match lexer.solid()? {
        Token::Word => Ok(lexer.piece()),
        _ => Err(lexer.expected("a name")),
    }
}

/// The value of an option, by its name.
pub fn name<T: FromStr<Err = NameError>>(lexer: &mut Lexer<'_>) -> Result<T> {
    word(lexer)?.parse().map_err(|error| Error::new(error).at(lexer.span))
}

/// Refuses any data after an object.
pub fn check_end(mut lexer: Lexer<'_>) -> Result<()> {
    loop {
        match lexer.solid()? {
            Token::End => return Ok(()),
            Token::Word if words::starts_answer(lexer.piece()) => return Ok(()),
            Token::Open(_) | Token::Number(_) | Token::Symbol(':') => {
                return Err(Error::new("more data follows the closing brace")
                    .at(lexer.span)
                    .with_help("give one object at a time"));
            }
            _ => {}
        }
    }
}
