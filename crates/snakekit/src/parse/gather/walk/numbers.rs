//! The fact that a number or some rows make.

use super::Walk;
use crate::parse::Result;
use crate::parse::gather::grid::{Grid, Style, Value};
use crate::parse::gather::name::Name;
use crate::parse::gather::phrase::is_plain_word;
use crate::parse::gather::{Data, Link};
use crate::parse::text::Span;
use crate::parse::text::lexer::Token::{Arrow, Close, Comma, Number, Open, Symbol, Word};

impl<'a, V: Value> Walk<'a, '_, V> {
    pub(super) fn number(&mut self, value: i64) -> Result<()> {
        let (cursor, mut name) = (self.cursor, self.scope.name);
        if cursor.is_ordinal() && (self.outer.is_empty() || cursor.token(1) != Close) {
            self.cursor.at += usize::from(cursor.token(1) == Close);
            return Ok(());
        }
        let kinded = |name: Name, last| match cursor.kind_after(last) {
            Some(kind) if !name.has_one_kind() => Name { kind: Some(kind), ..name },
            _ => name,
        };
        if let Some((link, last)) = cursor.link()
            && let Number(to) = cursor.token(last)
        {
            if cursor.token(last + 1) == Arrow {
                let error = error!("input-chain").at(cursor.span(0).to(cursor.span(last + 1)));
                return self.add(name, last + 1, Data::Broken(error));
            }
            if let kind @ Some(_) = cursor.kind_between(last).filter(|_| link == Link::Words) {
                name = Name { kind, is_foreign: false, ..name };
            }
            // "Climb from 1 to 100" and "a ladder saves 10 to 20 moves" give ranges.
            let is_range =
                value <= 1 && (to % 10 == 0 || to.abs_diff(0).isqrt().pow(2) == to.abs_diff(0));
            let is_led = cursor.token(-1) != Word || is_plain_word(cursor.piece(-1));
            name.is_foreign |= link == Link::Words && (!is_led || is_range && self.scope.is_prose);
            if link == Link::Branch {
                name = Name::of(
                    cursor.text,
                    cursor.span(if cursor.token(-1) == Word { -1 } else { -3 }),
                );
                self.follow_brackets(last)?;
            }
            return self.add(kinded(name, last), last, Data::Arrow(value, to, link));
        }
        if let ("x" | "X" | "×" | "*" | "by", Number(cols)) = (cursor.piece(1), cursor.token(2))
            && (cursor.piece(1) != "*" || name.setting.is_some())
        {
            return self.add(name, 2, Data::Area(value, cols));
        }
        let (values, last) = cursor.run();
        if values.len() > 1 {
            let mut grid =
                Grid::new(if self.scope.is_call { Style::Arguments } else { Style::Bare });
            grid.values = values.into_iter().map(V::nearest).collect();
            grid.end_row(cursor.span(0).to(cursor.span(last)), None)?;
            return self.add(kinded(name, last), last, Data::Rows(Box::new(grid)));
        }
        let noun = Name::of(
            cursor.text,
            if cursor.token(1) == Word { cursor.span(1) } else { Span::default() },
        );
        let is_named = match cursor.window::<4>(-2) {
            [.., Symbol('+' | '-' | '*' | '/' | '%')] | [Symbol('=' | '<' | '>' | '!'), ..] => {
                false
            }
            [_, Symbol(':' | '=' | '←'), ..] => self.scope.keyed_at.is_some(),
            [_, Word, _, _] | [Word, Comma | Symbol(';'), ..] => {
                name.role.is_some() || name.setting.is_some()
            }
            _ => false,
        };
        match (is_named, noun.has_one_kind() || noun.setting.is_some() && noun.role.is_none()) {
            (true, _) => self.add(name, 0, Data::Number(value)),
            (_, true) => self.add(noun, 0, Data::Number(value)),
            // A number beside a word belongs to that word, as in `Board 2`.
            _ if !noun.word.is_empty() => {
                self.add(Name { word: noun.word, ..name }, 0, Data::Stray(value))
            }
            _ if cursor.token(-1) == Word && name.kind.is_none() && name.word.is_empty() => {
                self.add(Name { word: cursor.span(-1), ..name }, 0, Data::Stray(value))
            }
            _ => self.add(name, 0, Data::Stray(value)),
        }
    }

    /// Opens and closes the brackets before the token at `last`, as in `(at == 4) { at = 14`.
    fn follow_brackets(&mut self, last: isize) -> Result<()> {
        let start = self.cursor.at;
        for _ in 1..last {
            self.cursor.at += 1;
            match self.cursor.token(0) {
                Open(bracket) => self.open(bracket),
                Close => self.close()?,
                _ => {}
            }
        }
        self.cursor.at = start;
        Ok(())
    }

    pub(super) fn broken_arrow(&mut self) -> Result<()> {
        let cursor = self.cursor;
        // In `l4 -> 14`, the word is a slip and no name.
        let name = if cursor.starts_line(-1) && cursor.piece(0) != "=>" {
            Name::default()
        } else {
            self.scope.name
        };
        let error = error!("input-broken-arrow").at(cursor.span(0));
        self.add(name, 0, Data::Broken(error))
    }

    pub(super) fn rows(&mut self, mut data: Data<'a, V>) -> Result<()> {
        let (cursor, mut name) = (self.cursor, self.scope.name);
        let mut is_repeated = false;
        if let Data::Rows(grid) = &mut data {
            // C# and Lua write a map as `[4] = 14`.
            if let (&[from], [Symbol('='), Number(to)]) = (&grid.values[..], cursor.window(1)) {
                return self.add(name, 2, Data::Arrow(from.into(), to, Link::Sign));
            }
            let is_one_row = grid.rows.len() == 1 && grid.fault.is_none();
            if is_one_row
                && (self.is_call()
                    || self.scope.is_call
                        && cursor.token(-1) != Word
                        && cursor.piece(0).starts_with('('))
            {
                grid.style = Style::Arguments;
            }
            name.kind = name.kind.or_else(|| cursor.kind_after(0).filter(|_| is_one_row));
            is_repeated = !grid.is_list() && matches!(cursor.window(1), [Symbol('*'), Number(_)]);
        }
        let word = self.scope.word;
        self.add(name, 0, data)?;
        self.scope.word = word.filter(|_| matches!(cursor.token(1), Open(_)));
        if is_repeated {
            self.cursor.at += 1;
            self.add(name, 1, Data::Change)?;
        }
        Ok(())
    }
}
