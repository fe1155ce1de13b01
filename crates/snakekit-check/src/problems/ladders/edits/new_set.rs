//! A set of seen squares, for a search that has none of its own.

use super::rolls::Rolls;
use super::search::{POPS, PUSHES};
use crate::fix::edits::{Proposals, SURE, Sort, conjuncts, membership};
use crate::languages::NumberSet;
use crate::solver::Fault;
use crate::syntax::{Node, Role, Variable};

pub fn propose(edits: &mut Proposals) {
    let is_free = |name: &&str| !edits.source.tree().root().has(name);
    let name = ["seen", "visited", "reached"].into_iter().find(is_free);
    let Some(set) =
        edits.dialect.set.as_ref().zip(name).map(|(forms, name)| NewSet { forms, name })
    else {
        return;
    };
    let is_search = |it: &Node| {
        it.is(Role::Loop)
            && (it.has(POPS) || it.has("while") && it.has(PUSHES))
            && it.enclosing(Role::Loop).is_none()
    };
    for search in edits.statements().into_iter().filter(is_search) {
        set.for_marks_on_board(edits, search);
        let pushes = search.descendants().filter(|it| it.is_simple_statement() && it.has(PUSHES));
        let mut loops = pushes.filter_map(|it| it.enclosing(Role::Loop));
        if let Some(rolls) = loops.find(|&it| it != search && !it.is_body()) {
            set.for_no_marks(edits, search, rolls);
        }
    }
}

struct NewSet {
    forms: &'static NumberSet,
    name: &'static str,
}

impl NewSet {
    /// `jumps[square] = -2` also rubs out the jump that starts there.
    fn for_marks_on_board<'a>(&self, edits: &mut Proposals<'a>, search: Node<'a>) {
        let uses: Vec<_> = search.parent().descendants().filter_map(mark_on_board).collect();
        let is_tested = uses.iter().any(|it| it.1 != "=");
        let mut statements = search.parent().statements().into_iter();
        let Some(first) = statements.find(|it| is_tested && it.holds(uses[0].0)) else { return };
        let part = |&(node, sign, square): &(Node, &str, Node)| {
            let new = match sign {
                "=" => self.forms.adding(self.name, square.text()),
                "==" | "===" => self.forms.having(self.name, square.text()),
                _ => edits.dialect.not.to_owned() + &self.forms.having(self.name, square.text()),
            };
            Proposals::replacing(node, &new)
        };
        let mut parts: Vec<_> = uses.iter().map(part).collect();
        // The edit has the line of its first part.
        let in_search = uses.iter().position(|it| it.1 == "=" && search.holds(it.0));
        parts.rotate_left(in_search.unwrap_or(0));
        parts.push(edits.declaring(first, &self.forms.declared(self.name)));
        edits.propose(30, "why-mark-on-board", ["", ""], parts);
    }

    /// With no test of what it has seen, a search goes round a loop of the board for ever. One whose
    /// own marks leave it slow is mended so only as a last resort.
    fn for_no_marks<'a>(&self, edits: &mut Proposals<'a>, search: Node<'a>, rolls: Node<'a>) {
        let from = Rolls::of(rolls).and_then(|it| it.from);
        let is_slow = matches!(edits.failure.outcome.answer, Err(Fault::Time | Fault::Memory));
        let cost = match (has_marks(search), is_slow) {
            (false, _) if from.is_some() => SURE,
            (false, _) => 16,
            (true, true) => 58,
            (true, false) => return,
        };
        let is_taken = |variable: &&Variable<'a>| {
            let mut sets =
                variable.uses.iter().filter(|it| it.is_declared_here() || it.is_assigned());
            edits.sort_of(variable) == Sort::Number
                && rolls.has(variable.name)
                && sets.any(|it| search.holds(*it) && it.start() < rolls.start())
        };
        let squares = match from.filter(|&it| edits.is_usable(it, rolls)) {
            Some(from) => vec![from.text()],
            None => edits.variables.in_scope(rolls).filter(is_taken).map(|it| it.name).collect(),
        };
        for square in squares {
            let skip = edits.if_line(&self.forms.having(self.name, square), "continue");
            let mark = edits.ended(&self.forms.adding(self.name, square));
            let parts = vec![
                Proposals::before(rolls, &format!("{skip}\n{}{mark}", rolls.indent())),
                edits.declaring(search, &self.forms.declared(self.name)),
            ];
            edits.propose(cost, "why-seen-before", ["", ""], parts);
        }
    }
}

/// If `node` is like `jumps[square] = -2` or `jumps[square] != -2`: itself, its sign and its square.
fn mark_on_board(node: Node<'_>) -> Option<(Node<'_>, &str, Node<'_>)> {
    let (cell, sign, mark) = node.operation()?;
    let [list, square] = cell.parts().collect::<Vec<_>>()[..] else { return None };
    let is_mark = mark.text().parse().is_ok_and(|it: i32| it < -1);
    (cell.is(Role::Index) && list.is(Role::Name) && is_mark).then_some((node, sign, square))
}

/// Whether the `search` tests a set that it changes.
fn has_marks(search: Node) -> bool {
    let is_changed = |set: Node| {
        let starts = search.descendants().filter(|it| it.is_simple_statement());
        let mut starts = starts.filter_map(|it| it.leaves().next());
        starts.any(|it| it.text() == set.text() && it.precedes("[ ."))
    };
    let tests = search.all(Role::If).filter_map(Node::condition).flat_map(conjuncts);
    tests.filter_map(membership).any(|(set, _)| is_changed(set))
}
