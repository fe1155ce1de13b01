//! Which list task a whole program is for, by the loops that read its input. This tells it even where
//! no answer is right.

use super::Lists;
use crate::regex;
use crate::syntax::{Node, Role, Tree, is_among};

/// What reads a number or a line.
const READS: &str = "cin scanf scanf_s getline input raw_input readline readLine ReadLine next nextInt \
    nextLine readInt";

/// Calls are followed so far up, which also ends a recursion.
const MOST_CALLERS: usize = 4;

/// The task of a program that has a board of 100 squares and a die, and no luck.
pub fn task_of(tree: &Tree) -> Option<Lists> {
    let code = tree.without_comments();
    let has = |pattern| regex(pattern).is_match(&code);
    if !has(r"\b(99|100|101)\b") || !has(r"\b[567]\b") || has(r"(?i)\brand\w*\s*[(.]") {
        return None;
    }
    let reads: Vec<_> = tree
        .root()
        .leaves()
        .filter(|&it| is_read(it))
        .map(|it| (it, loops_round(tree, it, 0)))
        .collect();
    let follows_list = |&(count, loops): &(Node, usize)| {
        let is_beside =
            |list: Node| list.enclosing(Role::Function) == count.enclosing(Role::Function);
        let mut earlier = reads.iter().filter(|it| it.0.start() < count.start());
        loops == 0 && earlier.any(|&(list, loops)| loops > 0 && is_beside(list))
    };
    match reads.iter().map(|it| it.1).max()? {
        // One board with a count before each list is no judge's input.
        1 if !reads.iter().any(follows_list) => Some(Lists::Baekjoon),
        2.. => Some(Lists::HackerRank),
        _ => None,
    }
}

/// The loops inside a reader of the program's own, such as `nextInt`, say nothing of the input.
fn is_read(word: Node) -> bool {
    let gives_value = |it: &Node| it.all(Role::Return).any(|it| it.parts().next().is_some());
    let owner = word.enclosing(Role::Function).filter(gives_value).and_then(Node::function_name);
    is_among(word.text(), READS)
        && word.precedes("( >>")
        && owner.is_none_or(|name| !is_among(name, READS))
}

/// How many loops repeat `node`, with those round the calls of its function.
fn loops_round(tree: &Tree, node: Node, callers: usize) -> usize {
    let repeats = |it: &Node| {
        let is_loop = it.is(Role::Loop)
            || it.kind().ends_with("comprehension")
            || it.kind() == "generator_expression";
        let repeated = [it.field("body").or(it.body()), it.condition().filter(|_| it.has("for"))];
        is_loop && repeated.into_iter().flatten().any(|part| part.holds(node))
    };
    let function = tree.functions().into_iter().rfind(|it| it.node.holds(node));
    let calls = function
        .filter(|_| callers < MOST_CALLERS)
        .into_iter()
        .flat_map(|it| it.calls_in(tree.root()));
    let outer = calls.map(|call| loops_round(tree, call, callers + 1)).max();
    node.ancestors().filter(repeats).count() + outer.unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::Language;

    const SEARCH: &str = "void f() { for (int k = 1; k <= 6; k++) g(100); }";

    #[test]
    fn the_loops_that_read_tell_the_task() {
        let list = "while (n--) cin >> a >> b;";
        for (main, task) in [
            (format!("cin >> n >> m; {list}"), Some(Lists::Baekjoon)),
            (format!("cin >> t; while (t--) {{ cin >> n; {list} }}"), Some(Lists::HackerRank)),
            (format!("while (t--) one(); }} void one() {{ {list}"), Some(Lists::HackerRank)),
            ("while (t--) for (; n-- && cin >> a >> b;) g(a);".to_owned(), Some(Lists::HackerRank)),
            (format!("input(); }} void input() {{ cin >> n; {list}"), Some(Lists::Baekjoon)),
            (format!("cin >> n; {list} cin >> n; {list}"), None),
            (format!("cin >> n; {list} g(rand());"), None),
            ("cin >> n; while (n--) f();".to_owned(), None),
        ] {
            let tree = |other: &str| {
                let grammar = &Language::of_extension("cpp").unwrap().grammar;
                Tree::parse(format!("{other} int main() {{ {main} }}"), grammar)
            };
            assert_eq!(task_of(&tree(SEARCH)), task, "{main}");
            assert_eq!(task_of(&tree(&SEARCH.replace('6', "5"))), task, "{main}");
            assert_eq!(task_of(&tree("")), None, "{main}");
        }
    }
}
