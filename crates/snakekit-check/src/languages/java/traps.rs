//! What Java's collections do not do as people expect, with arrays and with a class of the user's own.

use crate::fix::edits::{CERTAIN, Proposals, SURE};
use crate::regex;
use crate::syntax::{Node, Role, Variable};

pub fn propose(edits: &mut Proposals) {
    own_keys(edits);
    for call in edits.all(Role::Call) {
        sought_array(edits, call);
        reversed_array(edits, call);
    }
    for test in edits.all(Role::Binary) {
        boxed_items(edits, test);
    }
}

/// `head[0] == food[0]`, where both are an `Integer[]`. That holds only up to 127. A schema's `? :`
/// unboxes them, so only a real build shows the fault.
fn boxed_items<'a>(edits: &mut Proposals<'a>, test: Node<'a>) -> Option<()> {
    let (left, sign, right) = test.operation().filter(|_| test.is_operation("== !="))?;
    let is_boxed = |side: Node| {
        let variable = side.all(Role::Name).next().and_then(|it| edits.variables.used_at(it));
        let brackets = "[]".repeat(side.all(Role::Index).count());
        variable.and_then(Variable::written_type) == Some(format!("Integer{brackets}"))
    };
    let not = if sign == "!=" { "!" } else { "" };
    let new = format!("{not}{}.equals({})", left.text(), right.text());
    (is_boxed(left) && is_boxed(right))
        .then(|| edits.replace(SURE, "why-equals", test, new))
        .map(drop)
}

/// `body.contains(head)`, where `head` is an `int[]`. The first item may be a tail that is leaving.
fn sought_array<'a>(edits: &mut Proposals<'a>, call: Node<'a>) {
    let (Some(list), [item]) = (call.field("object"), &call.arguments()[..]) else { return };
    let written = edits.variables.used_at(*item).and_then(Variable::written_type);
    let is_array = written.as_deref() == Some("int[]") || item.text().starts_with("new int");
    if is_array && call.callee().is_some_and(|it| it.text() == "contains") {
        for (cost, skip) in [(14, ""), (16, ".skip(1)")] {
            let test = format!("anyMatch(other -> Arrays.equals(other, {}))", item.text());
            edits.replace(
                cost,
                "why-array-sought",
                call,
                format!("{}.stream(){skip}.{test}", list.text()),
            );
        }
    }
}

/// `Arrays.asList` of an `int[]` is a list of one item, so to reverse it does nothing.
fn reversed_array<'a>(edits: &mut Proposals<'a>, call: Node<'a>) {
    let is_reversed = call.text().starts_with("Collections.reverse(Arrays.asList(");
    let name = call.all(Role::Name).next_back().filter(|_| is_reversed);
    let array = name.and_then(|it| edits.variables.used_at(it)?.declaration?.statement());
    let Some(array) =
        array.filter(|it| regex(r"^int\b[^=,]*=\s*new int\[\w+\];").is_match(it.text()))
    else {
        return;
    };
    let types = array.leaves().filter(|it| it.text() == "int");
    let parts = types.map(|it| Proposals::replacing(it, "Integer")).collect();
    edits.propose(CERTAIN, "why-list-of-array", ["", ""], parts);
}

fn own_keys(edits: &mut Proposals) {
    let tree = edits.source.tree();
    for class in tree.root().all(Role::Class).filter(|it| it.kind() == "class_declaration") {
        let (Some(name), Some(body)) = (class.field("name").map(Node::text), class.field("body"))
        else {
            continue;
        };
        let is_key =
            regex(&format!(r"(Set|Map)\s*<\s*{name}\s*[,>]")).is_match(&tree.without_comments());
        let declared = body.parts().filter(|it| it.is(Role::Declaration) && it.has("int"));
        let fields: Vec<_> = declared
            .flat_map(|it| it.all(Role::Declarator))
            .filter_map(|it| it.field("name"))
            .collect();
        let Some(last) = body.parts().last().filter(|_| is_key && !fields.is_empty()) else {
            continue;
        };
        let each = |form: &dyn Fn(&str) -> String| {
            fields.iter().map(|it| form(it.text())).collect::<Vec<_>>()
        };
        let same = each(&|field| format!("{field} == (({name}) other).{field}")).join(" && ");
        let methods = [
            (
                "equals",
                format!(
                    "public boolean equals(Object other) {{ return other instanceof {name} && {same}; }}"
                ),
            ),
            (
                "hashCode",
                format!(
                    "public int hashCode() {{ return java.util.Objects.hash({}); }}",
                    each(&str::to_owned).join(", ")
                ),
            ),
        ];
        let lacked: Vec<_> =
            methods.into_iter().filter(|it| !class.has(it.0)).map(|it| it.1).collect();
        if !lacked.is_empty() {
            let text = lacked.join(&format!("\n{}", last.indent()));
            edits
                .add_after(CERTAIN, "why-no-equals", last, &text)
                .into_iter()
                .for_each(|it| _ = it.on_line(class.line()));
        }
    }
}
