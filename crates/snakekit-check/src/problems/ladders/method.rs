//! Methods that cannot find the fewest moves, however well they are written.

use super::edits::{POPS, PUSHES, Rolls};
use crate::problems::WrongMethod;
use crate::syntax::{Node, Role, Tree, is_among};

/// What is wrong with the whole method of a solution, if its shape shows that.
pub fn wrong_method(tree: &Tree) -> Option<WrongMethod> {
    let mut callees = tree.root().all(Role::Call).filter_map(Node::callee);
    if callees.any(|it| is_among(it.text(), POPS) || is_among(it.text(), "top peek")) {
        return None;
    }
    let functions = tree.functions();
    let recursive: Vec<_> = functions.iter().flat_map(|it| it.calls_in(it.node)).collect();
    let (key, place) = match recursive.iter().find(|it| it.enclosing(Role::Loop).is_some()) {
        Some(&call) => ("check-method-depth-first", call),
        None if !recursive.is_empty() => return None,
        None => match one_pass(tree) {
            Some(pass) => ("check-method-one-pass", pass),
            None => ("check-method-no-rolls", without_rolls(tree)?),
        },
    };
    Some(WrongMethod { key, line: place.line() })
}

/// The loop that fills a table of distances, if nothing repeats it.
fn one_pass(tree: &Tree) -> Option<Node<'_>> {
    let is_one_pass = |rolls: &Rolls| {
        let around: Vec<_> = rolls.node.ancestors().filter(|it| it.is(Role::Loop)).collect();
        around.len() <= 2 && around.into_iter().all(walks_once) && !rolls.node.has(PUSHES)
    };
    let fills_table =
        |it: Node| it.operation().is_some_and(|it| it.0.is(Role::Index) && it.2.has("min"));
    let all_rolls: Vec<_> = tree.root().all(Role::Loop).filter_map(Rolls::of).collect();
    let has_table = tree.root().all(Role::Assignment).any(fills_table);
    let passes = all_rolls.iter().map(|it| it.search.unwrap_or(it.node));
    let longest = passes.rev().max_by_key(|it| it.range().len());
    longest.filter(|_| has_table && all_rolls.iter().all(is_one_pass))
}

/// Whether the counter of a loop says where it is, and is never set back. One that only repeats its body
/// has no use for its counter.
fn walks_once(walk: Node) -> bool {
    let counter =
        walk.all(Role::Name).next().map(Node::text).filter(|_| walk.text().starts_with("for"));
    let inside = walk.body().into_iter().flat_map(|it| it.all(Role::Name));
    let uses: Vec<_> = inside.filter(|it| Some(it.text()) == counter).collect();
    !uses.is_empty() && !uses.iter().any(|it| it.is_target())
}

/// The longest loop of code that has no number which could be the highest face of the die.
fn without_rolls(tree: &Tree) -> Option<Node<'_>> {
    let has_die = tree.root().all(Role::Number).any(|it| is_among(it.text(), "5 6 7"));
    tree.root().all(Role::Loop).filter(|_| !has_die).max_by_key(|it| it.range().len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::Language;

    #[test]
    fn a_wrong_method_is_told_from_its_shape() {
        let rolls = "for k in range(1, 7): s[a] = min(s[a], s[a - k] + 1)";
        for (code, method) in [
            (format!("f()\nfor a in m:\n {rolls}"), Some(("one-pass", 3))),
            (format!("for b in m:\n for a in m:\n  {rolls}"), None),
            (format!("for b in m:\n for a in m[b]:\n  {rolls}"), Some(("one-pass", 2))),
            (format!("for a in m:\n {rolls}\n a = m[a]"), None),
            (format!("while q:\n a = q.pop(0)\n {rolls}"), None),
            (
                "for k in range(1, 7):\n snakesAndLadders(a + k)".to_owned(),
                Some(("depth-first", 3)),
            ),
            ("while a < n:\n a = m[a] + 1".to_owned(), Some(("no-rolls", 2))),
            ("while q:\n q = {m[a + k] for a in q for k in range(1, 7)}".to_owned(), None),
        ] {
            let function = format!("def snakesAndLadders(m):\n {}\n", code.replace('\n', "\n "));
            let told = wrong_method(&Tree::parse(
                function,
                &Language::of_extension("py").unwrap().grammar,
            ));
            let told = told.map(|it| (it.key.trim_start_matches("check-method-"), it.line));
            assert_eq!(told, method, "{code}");
        }
    }
}
