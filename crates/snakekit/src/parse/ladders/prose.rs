//! The words round a list of jumps, where they suggest that it was not read as it was meant.

use super::loose::is_filler;
use crate::ladders::Board;
use crate::parse::text::lexer::{Lexer, Token};
use crate::parse::text::words::{self, Kind, Role};
use crate::parse::text::{Span, position, quoted};
use crate::parse::{Error, Note, Remedy, Result};

/// How many tokens are looked at. A longer list was written by a program.
const TOKENS: usize = 5_000;

pub type Line = Vec<(Token, Span)>;

/// The tokens before any answer, cut at the line ends outside brackets.
pub fn lines(text: &str) -> Vec<Line> {
    let (mut lexer, mut lines) = (Lexer::new(text), vec![Vec::new()]);
    for _ in 0..TOKENS {
        match lexer.next() {
            Ok(Token::End) | Err(_) => break,
            Ok(Token::Word) if lexer.depth == 0 && words::starts_answer(lexer.piece()) => break,
            Ok(Token::Newline) if lexer.depth == 0 => lines.push(Vec::new()),
            Ok(Token::Newline) => {}
            Ok(token) => {
                lines.last_mut().into_iter().for_each(|line| line.push((token, lexer.span)));
            }
        }
    }
    lines
}

/// Refuses `starts = [4, 9]` and `ends = [14, 31]`, each of which would pass for one jump.
pub fn refuse_parallel_lists(text: &str, lines: &[Line]) -> Result<()> {
    use Token::{Close, Comma, Number, Open, Symbol, Word};
    const ENDS: [&str; 7] = ["start", "end", "head", "tail", "top", "bottom", "target"];
    for tokens in lines.iter().flat_map(|line| line.windows(7)) {
        let kinds: Vec<Token> = tokens.iter().map(|&(token, _)| token).collect();
        let name = tokens[0].1;
        if matches!(
            kinds[..],
            [Word, Symbol('=' | ':'), Open(_), Number(_), Comma, Number(_), Close]
        ) && let Some(last) = name.of(text).rsplit('_').next().map(words::key)
            && (ENDS.iter().any(|end| last.trim_end_matches('s').ends_with(end)) || last == "from")
        {
            let message = format!("{} lists only one end of each jump", quoted(name.of(text)));
            return Err(Error::new(message).at(name).with_help("pair them, as in {4: 14, 9: 31}"));
        }
    }
    Ok(())
}

/// A warning for the first line of each kind that may have been misread.
pub fn doubts(text: &str, lines: &[Line], board: &Board) -> Vec<Note> {
    let is_labelled = lines.iter().any(|line| has_kind(text, line) && has_brackets(line));
    let first = |doubt: &dyn Fn(&Line) -> Option<Note>| lines.iter().find_map(doubt);
    let notes = [
        first(&|line| phrase(text, line, board)),
        first(&|line| setting(text, line, board)),
        first(&|line| stranger(text, line, board).filter(|_| is_labelled)),
    ];
    notes.into_iter().flatten().collect()
}

fn words<'a>(text: &'a str, line: &'a Line) -> impl Iterator<Item = &'a str> {
    line.iter().filter(|(token, _)| *token == Token::Word).map(|(_, span)| span.of(text))
}

fn numbers(line: &Line) -> Vec<u32> {
    let number = |&(token, _)| match token {
        Token::Number(value) => u32::try_from(value).ok(),
        _ => None,
    };
    line.iter().filter_map(number).collect()
}

fn has_kind(text: &str, line: &Line) -> bool {
    words(text, line).any(|word| Kind::of(word).is_some())
}

fn has_brackets(line: &Line) -> bool {
    line.iter().any(|(token, _)| matches!(token, Token::Open(_)))
}

fn warn(text: &str, line: &Line, what: &str) -> Note {
    Note::warning(format!("line {} {what}", position(text, line[0].1.start).0))
}

/// `Rope from 5 to 99` and `Ages 5 to 99` look alike, but only one is a jump.
fn phrase(text: &str, line: &Line, board: &Board) -> Option<Note> {
    let [from, to] = numbers(line)[..] else { return None };
    let is_to = |word| Role::of(word) == Some(Role::To);
    let is_known = |word: &&str| {
        Role::of(word).is_some() || is_filler(word) || words::key(word).starts_with("jump")
    };
    if has_kind(text, line) || has_brackets(line) || !words(text, line).any(is_to) {
        return None;
    }
    let word = quoted(words(text, line).find(|word| !is_known(word))?);
    let what = if board.jump(from) == Some(to) {
        format!(
            "is read as a jump from {from} to {to}, though it says {word}; start it with # if it is none"
        )
    } else {
        format!("is read as a title, since it says {word}; write {from} -> {to} if it is a jump")
    };
    Some(warn(text, line, &what))
}

/// A title such as `6x6 board` or `die: 4` sets nothing.
fn setting(text: &str, line: &Line, board: &Board) -> Option<Note> {
    let area = |word: &str| {
        let (rows, cols) = word.split_once(['x', 'X'])?;
        rows.parse::<u32>().ok()?.checked_mul(cols.parse().ok()?)
    };
    let rules = board.rules();
    let name = words(text, line).last().map(words::key).unwrap_or_default();
    let (stated, found, what) = match (name.as_str(), &numbers(line)[..]) {
        ("size" | "n" | "cells", &[side]) if side.checked_pow(2) == Some(board.squares()) => {
            return None;
        }
        ("size" | "n" | "cells", &[stated]) => (stated, board.squares(), "size"),
        ("columns" | "cols" | "width", &[stated]) => (stated, board.size().cols(), "columns"),
        ("die" | "dice" | "sides" | "faces", &[stated]) => (stated, rules.die, "die"),
        ("start", &[stated]) => (stated, rules.start, "start"),
        _ => (words(text, line).find_map(area)?, board.squares(), "size"),
    };
    let note = || warn(text, line, &format!("is read as a title, which does not set the {what}"));
    (stated != found)
        .then(|| if what == "size" { note().with_remedy(Remedy::Squares) } else { note() })
}

/// Beside `ladders = {…}`, a variable of another name may hold no jumps at all.
fn stranger(text: &str, line: &Line, board: &Board) -> Option<Note> {
    let [from, to, ..] = numbers(line)[..] else { return None };
    let equals = line.iter().position(|(token, _)| *token == Token::Symbol('='))?;
    let name = line[..equals].iter().rfind(|(token, _)| *token == Token::Word)?.1.of(text);
    let is_strange = !has_kind(text, line) && !words::key(name).contains("jump");
    let what =
        format!("has {}, which is read as jumps too; remove it if it holds none", quoted(name));
    (is_strange && board.jump(from) == Some(to)).then(|| warn(text, line, &what))
}
