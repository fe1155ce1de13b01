//! Which list task a whole program is for, by the loops that read its input. This tells it even where
//! no answer is right.

use super::Lists;
use crate::regex;
use crate::syntax::{Node, Read, Role, Tree};

/// The task of a program that has a board of 100 squares and a die, and no luck.
pub fn task_of(tree: &Tree) -> Option<Lists> {
    let code = tree.without_comments();
    let has = |pattern| regex(pattern).is_match(&code);
    if !has(r"\b(99|100|101)\b") || !has(r"\b[567]\b") || has(r"(?i)\brand\w*\s*[(.]") {
        return None;
    }
    // The starting code for Java reads in streams, which are no loops.
    if has("OUTPUT_PATH") {
        return Some(Lists::HackerRank);
    }
    let reads = Read::all(tree);
    let follows_list = |count: &Read| {
        let function = |it: &Read| it.word.enclosing(Role::Function).map(Node::id);
        let mut earlier = reads.iter().filter(|it| it.word.start() < count.word.start());
        count.loops == 0 && earlier.any(|list| list.loops > 0 && function(list) == function(count))
    };
    match reads.iter().map(|it| it.loops).max()? {
        // One board with a count before each list is no judge's input.
        1 if !reads.iter().any(follows_list) => Some(Lists::Baekjoon),
        2.. => Some(Lists::HackerRank),
        _ => None,
    }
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
            (r#"g(getenv("OUTPUT_PATH"));"#.to_owned(), Some(Lists::HackerRank)),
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
