//! How words and keys set the name in force.

use super::Walk;
use crate::parse::Result;
use crate::parse::gather::grid::Value;
use crate::parse::gather::name::Name;
use crate::parse::gather::phrase::is_plain_word;
use crate::parse::gather::{Data, Link};
use crate::parse::text::lexer::Token::{Close, Comma, Newline, Number, Open, Rows, Symbol, Word};
use crate::parse::text::words::{self, JumpKind, Role};

impl<V: Value> Walk<'_, '_, V> {
    pub(super) fn word(&mut self) -> Result<()> {
        let cursor = self.cursor;
        let (piece, own) = (cursor.piece(0), Name::of(cursor.text, cursor.span(0)));
        if self.outer.is_empty() && self.label(own) {
            return Ok(());
        }
        self.document.is_code |= words::is_among(piece, "def fn func function void class import");
        let scope = &mut self.scope;
        let before = scope.name;
        let is_type = words::is_among(cursor.piece(-1), "class struct interface impl type");
        if scope.keyed_at.is_some() && before.role == Some(Role::Kind) {
            scope.record_kind = scope.record_kind.or(own.kind);
        } else if own.kind.is_some() && !is_type && (scope.keyed_at.is_none() || !own.is_foreign) {
            // "Snakes and Ladders" names no one kind.
            let is_joined = cursor.token(-2) == Word && JumpKind::of(cursor.piece(-2)).is_some();
            let kind = JumpKind::join(own.kind, before.kind.filter(|_| is_joined));
            let is_argument = scope.is_call && !matches!(cursor.token(1), Open(_) | Rows);
            scope.name = if is_argument { before } else { Name { kind, ..own } };
        } else if scope.keyed_at.is_none() {
            let is_variable = matches!(cursor.token(1), Open(_) | Rows) && own.role.is_none();
            let keeps_name = before.kind.is_some() || !own.is_foreign && !is_variable;
            let name = if keeps_name { before } else { Name { kind: None, ..own } };
            scope.name = Name { role: own.role, setting: own.setting, ..name };
        } else if before.has_one_kind() && !own.is_foreign && matches!(cursor.token(1), Number(_)) {
            // `Ladder: bottom 4, top 14`
            scope.name.role = own.role.or(before.role);
        }
        scope.word = Some((own, before));
        scope.is_prose |= own.is_foreign;
        let starts_item =
            matches!(cursor.window(-1), [Comma | Open(_), _, _] | [Newline, _, Symbol(':')]);
        if own.is_foreign && starts_item && !matches!(cursor.token(1), Open(_) | Rows) {
            scope.odd_word.get_or_insert(own.word);
        }
        match cursor.window(1) {
            [Open('['), Number(_), Close, Open('['), Number(_), Close, Symbol('='), Number(_)] => {
                self.add(own, 7, Data::Change)
            }
            [Open('['), Number(from), Close, Symbol('='), Number(to), ..] => {
                self.add(own, 5, Data::Arrow(from, to, Link::Index))
            }
            _ if let Some((rows, cols)) = cursor.joined(&['x', 'X']) => {
                self.add(before, 0, Data::Area(rows, cols))
            }
            [next, ..] if let Some((from, to)) = cursor.joined(&['-', '–']) => {
                self.scope.name = before;
                // "2-4 players" is a range.
                if next == Word && !is_plain_word(cursor.piece(1)) {
                    return Ok(());
                }
                let is_foreign = before.is_foreign || !before.has_one_kind();
                self.add(Name { is_foreign, ..before }, 0, Data::Arrow(from, to, Link::Words))
            }
            _ => Ok(()),
        }
    }

    /// The name before a `:`, `=` or `<-` is that of what follows.
    pub(super) fn key(&mut self, mark: char) {
        let is_typed = mark == '=' && self.scope.keyed_at.is_some() && !self.has_value();
        let scope = &mut self.scope;
        let Some((own, before)) = scope.word.take() else { return };
        let says_something = before.kind.is_some() || before.setting.is_some();
        scope.name = match scope.keyed_at {
            // In `size: int = 30`, the word before `=` is a type.
            _ if is_typed && says_something && own.role.is_none() && own.setting.is_none() => {
                before
            }
            None if own.kind.is_some() => Name { kind: scope.name.kind.or(own.kind), ..own },
            // The words before a key, as in `final int size =`, matter only if they name a kind.
            None if before.kind.is_none() => own.inside(scope.base),
            Some(_) if own.role.is_none() => own.inside(scope.base),
            _ => own.inside(before),
        };
        scope.keyed_at = Some(self.document.facts.len());
    }
}
