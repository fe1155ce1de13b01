//! A writer's own tests, where they need a library such as JUnit and the solution does not.

use std::collections::{HashMap, HashSet};

use super::Note;
use super::entry::Entry;
use super::stray::without;
use crate::languages::Language;
use crate::regex;
use crate::syntax::{Function, Node, Role, Tree, is_among};

/// The methods that a collection calls, though the code does not name them.
const CALLED_UNSEEN: &str = "equals hashCode toString compareTo compare";

/// The code without the libraries that `entry` does not need, and without the methods that it never
/// calls. Code that imports no library stays as it is.
pub fn without_own_tests(
    tree: Tree,
    language: &'static Language,
    entry: &Entry,
    notes: &mut Vec<Note>,
) -> Tree {
    let is_library = |it: &Node| !regex(language.errors.standard_import).is_match(it.text());
    let libraries: Vec<_> = tree.root().all(Role::Import).filter(is_library).collect();
    if libraries.is_empty() || tree.has_errors() {
        return tree;
    }
    let marks: Vec<_> = marks_of_test_classes(&tree).collect();
    let (words, uncalled) = reached(&tree, entry, &[&marks[..], &libraries].concat());
    let is_unused = |import: &Node| {
        let name = import.leaves().rfind(|it| it.text() != ";").map_or("*", Node::text);
        name == "*" || !words.contains(name)
    };
    let unused: Vec<_> = libraries.into_iter().filter(is_unused).collect();
    let Some(first) = unused.first() else { return tree };
    notes.push(Note::NotForJudge { what: first.text().to_owned(), line: first.line() });
    let ranges: Vec<_> = [marks, uncalled, unused].concat().into_iter().map(Node::range).collect();
    without(&tree, language, &ranges)
}

/// The words that a chain of calls leads to from `entry`, a constructor or a field, and the methods
/// that none leads to. What is `skipped` is not read.
fn reached<'a>(
    tree: &'a Tree,
    entry: &Entry,
    skipped: &[Node<'a>],
) -> (HashSet<&'a str>, Vec<Node<'a>>) {
    let may_go = |it: &Function| {
        it.is_outermost()
            && it.name != entry.name
            && it.owners.last().is_none_or(|owner| owner != it.name)
            && !is_among(it.name, CALLED_UNSEEN)
            && !it.node.has("Override")
    };
    let mut uncalled: HashMap<&str, Vec<Node>> = HashMap::new();
    for function in tree.functions().into_iter().filter(may_go) {
        uncalled.entry(function.name).or_default().push(function.node);
    }
    let skipped: HashSet<_> =
        uncalled.values().flatten().chain(skipped).map(|it| it.id()).collect();
    let (mut words, mut waiting) = (HashSet::new(), vec![tree.root()]);
    while let Some(node) = waiting.pop() {
        waiting.extend(node.children().filter(|it| !skipped.contains(&it.id())));
        if node.is_leaf() && words.insert(node.text()) {
            waiting.extend(uncalled.remove(node.text()).into_iter().flatten());
        }
    }
    (words, uncalled.into_values().flatten().collect())
}

/// Such as `extends TestCase` and `@RunWith(…)`.
fn marks_of_test_classes(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    let mark = regex(r"^(extends\s+TestCase$|@(\w*Test\w*|RunWith|Slf4j|Log4j2?|DisplayName)\b)");
    let parts = tree.root().all(Role::Class).flat_map(Node::parts);
    let heads =
        parts.flat_map(|it| if it.kind() == "modifiers" { it.parts().collect() } else { vec![it] });
    heads.filter(move |it| mark.is_match(it.text()))
}
