//! The short runs of tokens that make one fact. Each function looks at the tokens from a number on.

use super::Link;
use crate::parse::text::Span;
use crate::parse::text::lexer::Token::{
    self, Arrow, Close, Comma, End, Newline, Number, Open, Rows, Symbol, Word,
};
use crate::parse::text::words::{self, JumpKind, Role};

/// Tokens and their text. Past either end, every token is [`End`].
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub tokens: &'a [(Token, Span)],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    fn get(self, offset: isize) -> (Token, Span) {
        let token = self.at.checked_add_signed(offset).and_then(|at| self.tokens.get(at));
        token.copied().unwrap_or((End, Span::default()))
    }

    pub fn token(self, offset: isize) -> Token {
        self.get(offset).0
    }

    pub fn span(self, offset: isize) -> Span {
        self.get(offset).1
    }

    pub fn piece(self, offset: isize) -> &'a str {
        self.span(offset).of(self.text)
    }

    pub fn window<const N: usize>(self, from: isize) -> [Token; N] {
        std::array::from_fn(|index| self.token(from + index as isize))
    }

    pub fn starts_line(self, offset: isize) -> bool {
        matches!(self.token(offset - 1), Newline | End)
    }

    /// Whether the word here labels a page's answer, and is not a variable called `output`.
    pub fn is_answer_label(self) -> bool {
        let is_capital = |offset| !self.piece(offset).starts_with(char::is_lowercase);
        let is_second = self.token(-1) == Word && is_capital(-1) && self.starts_line(-1);
        let is_placed =
            self.starts_line(0) || is_second || matches!(self.token(-1), Rows | Number(_));
        is_placed
            && words::starts_answer(self.piece(0))
            && match self.window(1) {
                [Symbol(':'), Rows | Number(_), _] | [Symbol(':'), Newline, Rows] => true,
                [Symbol(':') | Newline | Rows | Number(_), ..] => is_capital(0) || is_second,
                _ => false,
            }
    }

    /// Whether this number only numbers its line, as in `1. 4 -> 14` and `Ladder 2: 9 -> 31`.
    pub fn is_ordinal(self) -> bool {
        match self.window::<7>(-1) {
            [Newline | End, _, Close | Word | Number(_), ..] => {
                self.piece(0).ends_with('.') || self.piece(1) == ")"
            }
            [_, _, Symbol(':'), Number(_), Arrow, _, _] => true,
            [Word, _, Symbol(':'), Number(_), Comma, Number(_), Symbol(':')]
            | [Word, _, Symbol(':'), Number(_), Newline | End | Close, ..] => false,
            [Word, _, Symbol(':'), ..] => self.piece(-1) != "case",
            _ => false,
        }
    }

    /// `4 -> 14`, `4: 14`, `4 up to square 14`, or `== 4: return 14`: the link, and the target's offset.
    pub fn link(self) -> Option<(Link, isize)> {
        let target = (1..10).find(|&at| matches!(self.token(at), Number(_)))?;
        if self.window(-2) == [Symbol('='); 2] || self.piece(-1) == "case" && target > 2 {
            let is_same = self.piece(-1) == "case" || self.piece(-3) == self.piece(target - 2);
            let sets =
                self.piece(target - 1) == "return" || self.piece(target - 1) == "=" && is_same;
            return sets.then_some((Link::Branch, target));
        }
        // In "on a 6, climb to 20", the 6 is a throw.
        if target > 2 && self.piece(-1).eq_ignore_ascii_case("a") && self.token(1) != Arrow {
            return None;
        }
        let mut link = None;
        for at in 1..target {
            let piece = self.piece(at);
            match self.token(at) {
                Arrow => link = Some(Link::Sign),
                // Not the `x ? 1 : 2` of code, nor the `Player 2: 45` of a score.
                Symbol(':' | '=') if target == 2 => {
                    let is_plain = !matches!(self.token(-1), Word | Symbol('?'));
                    link = Some(if is_plain { Link::Sign } else { Link::Words });
                }
                Symbol('-') if target == 2 => link = Some(Link::Words),
                Symbol(':') if at == 1 => {}
                Comma if self.kind_between(target).is_some() => {}
                Word if words::is_to(piece) => link = link.or(Some(Link::Words)),
                Word if is_plain_word(piece) => {}
                _ => return None,
            }
        }
        Some((link?, target))
    }

    /// The kind that is told before the `target`, as in `4 has a ladder to 14` and `4, climb to 14`.
    /// Neither `3 ladders, up to 5` nor `6 to climb to 2` tells one.
    pub fn kind_between(self, target: isize) -> Option<JumpKind> {
        let before_to = (1..target).map(|at| self.piece(at)).take_while(|&word| word != "to");
        let kind = |word| JumpKind::of(word).or(words::is_ride(word).then_some(JumpKind::Either));
        before_to.skip(usize::from(!self.piece(1).starts_with(['格', '号']))).find_map(kind)
    }

    /// The numbers of a run such as `4 14` or `4, 14, 9, 31`, and the offset of the last.
    pub fn run(self) -> (Vec<i64>, isize) {
        let (mut values, mut last, mut next) = (Vec::new(), 0, 0);
        while let Number(value) = self.token(next)
            && (next == 0 || !matches!(self.token(next + 1), Arrow | Symbol(':' | '=')))
        {
            values.push(value);
            last = next;
            next += 1 + isize::from(matches!(self.token(next + 1), Comma | Symbol(';' | '|')));
        }
        (values, last)
    }

    /// The kind that closes an item whose last number is at `last`, as in `4 -> 14 (ladder)`.
    pub fn kind_after(self, last: isize) -> Option<JumpKind> {
        let at =
            last + 1 + isize::from(matches!(self.token(last + 1), Comma | Symbol(_) | Open(_)));
        let ends = matches!(self.token(at + 1), Newline | End | Close | Symbol('|'));
        let word = self.piece(at);
        JumpKind::of(word).or(JumpKind::of_letter(word)).filter(|_| ends && !word.contains(' '))
    }

    /// The two numbers of a word such as `4-14` or `6x6`, which one of `marks` joins.
    pub fn joined(self, marks: &[char]) -> Option<(i64, i64)> {
        let (one, other) = self.piece(0).trim_end_matches('.').split_once(marks)?;
        Some((one.parse().ok()?, other.parse().ok()?))
    }
}

/// Whether the word may stand before or between a jump's squares.
pub fn is_plain_word(word: &str) -> bool {
    let parts = words::parts(word);
    parts.iter().all(|part| words::is_filler(part))
        || Role::of(&parts).is_some()
        || JumpKind::of(word).or(JumpKind::of_letter(word)).is_some()
        || !word.is_ascii() && word.ends_with(['第', '从', '格', '到'])
}
