//! Loops that a macro of C hides: `rep(i, n) { … }`, after `#define rep(i, n) for (int i = 0; i < n; i++)`.
//!
//! The parser would take that for a function. So it is given `if (i, n) { … }`, which has the same shape
//! and the same length, and the tree then calls that a loop.

use std::ops::Range;

use super::{Change, spliced};
use crate::regex;

/// The name of each such macro, wherever it is used.
pub fn loop_macros(text: &str) -> Vec<Range<usize>> {
    // Every text that is parsed comes here, and few have a macro.
    if !text.contains("define") {
        return Vec::new();
    }
    let definition = regex(r"(?m)^\s*#\s*define\s+(\w\w+)\([^)]*\)\s*for\s*(\(.*\))\s*$");
    let heads = definition.captures_iter(text).filter(|it| is_one_bracket(&it[2]));
    let defined: Vec<_> = heads.filter_map(|it| it.get(1)).collect();
    if defined.is_empty() {
        return Vec::new();
    }
    let calls = regex(r"(\w+)\s*\(");
    let names = calls.captures_iter(text).filter_map(|it| it.get(1));
    let used = names.filter(|name| {
        defined.iter().any(|it| it.as_str() == name.as_str() && it.end() < name.end())
    });
    used.map(|it| it.range()).collect()
}

/// `text` with `if` for each of these `names`.
pub fn as_tests(text: &str, names: &[Range<usize>]) -> String {
    let keyword =
        |name: &Range<usize>| Change::new(name.clone(), format!("{:1$}", "if", name.len()));
    spliced(text, 0..text.len(), &names.iter().map(keyword).collect::<Vec<_>>())
}

/// Whether its first bracket closes only at its end. Otherwise the macro holds the loop's body too.
fn is_one_bracket(text: &str) -> bool {
    let mut depth = 0;
    let closes = |byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    };
    text.bytes().position(closes) == Some(text.len() - 1)
}

#[cfg(test)]
mod tests {
    use crate::languages::Language;
    use crate::syntax::{Node, Role, Tree};

    #[test]
    fn a_macro_for_the_head_of_a_loop_is_a_loop() {
        let code = "#define rep(i, n) for (int i = 0; i < (n); i++)\r
#define show(a) for (int x : a) print(x)
int main() {
    rep(i, n) { rep (j, f(n)) cin >> a[i][j]; }
    show(a);
    if (n) prep(a);
}";
        let tree = Tree::parse(code.to_owned(), &Language::of_extension("cpp").unwrap().grammar);
        let bodies: Vec<_> =
            tree.root().all(Role::Loop).filter_map(Node::body).map(Node::text).collect();
        assert_eq!(bodies, ["{ rep (j, f(n)) cin >> a[i][j]; }", "cin >> a[i][j];"]);
        assert_eq!(tree.root().all(Role::If).count(), 1);
    }
}
