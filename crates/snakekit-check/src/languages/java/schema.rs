//! What a Java solution needs to become one program that holds many edits.

use crate::source::Source;
use crate::syntax::{Change, Node, Role, Tree, Variable, Variables};

pub fn insertions(source: &Source) -> Vec<Change> {
    let statics = if source.is_program { needless_statics(source.tree()) } else { Vec::new() };
    let hidden =
        |word: Node| [Change::insert(word.start(), "/*"), Change::insert(word.end(), "*/")];
    flow(source.tree()).into_iter().chain(statics.into_iter().flat_map(hidden)).collect()
}

/// Each `static`, if a whole program does the same without them. Each run then needs only a new object.
/// With static fields it needs its classes loaded anew, and those are never compiled to machine code.
fn needless_statics(tree: &Tree) -> Vec<Node<'_>> {
    let root = tree.root();
    let is_modifier = |it: &Node| it.text() == "static" && !it.follows("import");
    let words: Vec<_> = root.leaves().filter(is_modifier).collect();
    let members = |class: Node| {
        let name = class.field("name").map(Node::text);
        let is_member = |word: &Node| {
            let mut around = word.ancestors().filter(|it| it.kind() == "class_body");
            around.next().is_some_and(|it| it.parent() == class)
        };
        root.leaves().filter(|it| Some(it.text()) == name).count() == 1
            && words.iter().all(is_member)
    };
    let is_plain = !root.has("enum interface record extends") && root.parts().any(members);
    if is_plain { words } else { Vec::new() }
}

/// Each local variable gets a first value, and each method an end that needs no `return`. So the
/// compiler lets any statement be left out.
fn flow(tree: &Tree) -> Vec<Change> {
    let variables = Variables::of(tree);
    let first_value = |variable: &Variable| {
        let declarator = variable.declaration?.parent();
        let is_unset = declarator.parent().kind() == "local_variable_declaration"
            && declarator.field("value").is_none();
        // A lambda may use only what is set once.
        let function = declarator.enclosing(Role::Function);
        let is_captured = variable.uses.iter().any(|it| it.enclosing(Role::Function) != function);
        let value = match &*variable.written_type()? {
            "int" | "long" | "short" | "byte" | "char" | "double" | "float" => " = 0",
            "boolean" => " = false",
            _ => " = null",
        };
        (is_unset && !is_captured).then(|| Change::insert(declarator.end(), value))
    };
    let ends = |method: Node| {
        let body =
            method.body().filter(|_| method.field("type").is_some_and(|it| it.text() != "void"))?;
        Some([
            Change::insert(body.start(), "{ if (true) "),
            Change::insert(body.end(), " throw new Error(); }"),
        ])
    };
    let methods = tree.root().all(Role::Function).filter_map(ends).flatten();
    variables.all.iter().filter_map(first_value).chain(methods).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::java::JAVA;

    #[test]
    fn statics_go_only_where_nothing_else_can_reach_them() {
        for (members, others, count) in [
            ("static int n; static class Pair { int a; }", "class Queue {}", 3),
            ("static int n; static { n = 1; }", "", 3),
            ("static int n; void f() { new Main().g(); }", "", 0),
            ("static int n;", "class Board { int a = Main.n; }", 0),
            ("static class Pair { static int made; }", "", 0),
            ("", "class Reader { static int at; }", 0),
            ("static int n; enum Way { UP }", "", 0),
        ] {
            let main = "public static void main(String[] words) {}";
            let code = format!(
                "import static java.lang.Math.*; class Main {{ {members} {main} }} {others}"
            );
            assert_eq!(
                needless_statics(&Tree::parse(code, &JAVA.grammar)).len(),
                count,
                "{members}"
            );
        }
    }
}
