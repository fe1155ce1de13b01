//! Traps of C++'s references and vectors.

use crate::fix::edits::{CERTAIN, Proposals};
use crate::languages::c;
use crate::syntax::{Node, Role, Variable, is_among};

/// What gives a vector its items.
const GROWING: &str = "push_back emplace_back resize assign insert swap";

pub fn propose(edits: &mut Proposals) {
    c::traps::of_both(edits);
    passed_by_value(edits);
    for call in edits.all(Role::Call) {
        loose_order(edits, call);
    }
    for statement in edits.statements().into_iter().filter(|it| it.is(Role::Declaration)) {
        dangling(edits, statement);
    }
    let variables = edits.variables.clone();
    for variable in &variables.all {
        let written = variable.written_type().unwrap_or_default().replace("std::", "");
        let declared = variable.declaration.filter(|it| it.enclosing(Role::Parameters).is_none());
        let item = written.strip_prefix("vector<").and_then(|it| it.strip_suffix('>'));
        if let Some((declared, item)) = declared.zip(item) {
            never_sized(edits, variable, declared, item);
            sized_twice(edits, variable, declared);
        }
    }
}

/// `sort` runs out of its range if the comparison holds for equal items.
fn loose_order<'a>(edits: &mut Proposals<'a>, call: Node<'a>) -> Option<()> {
    let [_, _, order] = call.arguments()[..] else { return None };
    call.callee().filter(|it| it.text() == "sort")?;
    let named = edits.source.tree().functions().into_iter().find(|it| it.name == order.text());
    let body = named.map_or(order, |it| it.node);
    let [test] = body.all(Role::Binary).collect::<Vec<_>>()[..] else { return None };
    // `if (a >= b) return false;` is strict.
    let is_denied = body.all(Role::Return).next()?.has("false 0") || body.has("!");
    let sign = test.operator().filter(|_| test.is_operation("<= >=") && !is_denied)?;
    edits.replace(CERTAIN, "why-loose-order", sign, &sign.text()[..1]).map(drop)
}

/// A function that returns nothing, and only fills its own copy of a container.
fn passed_by_value(edits: &mut Proposals) {
    let variables = edits.variables.clone();
    for function in edits.source.tree().functions() {
        let is_void = function.node.field("type").is_some_and(|it| it.text() == "void");
        let copies =
            function.parameters.iter().filter(|it| is_void && it.has("vector") && !it.has("& *"));
        for name in copies.filter_map(|it| it.field("declarator")) {
            let is_written = |it: &Node| {
                let cell = it.ancestors().take_while(|it| it.is(Role::Index)).last();
                cell.is_some_and(Node::is_target) || it.parent().has("push_back emplace_back")
            };
            if variables.used_at(name).is_some_and(|it| it.uses.iter().any(is_written)) {
                edits.replace(CERTAIN, "why-by-value", name, format!("&{}", name.text()));
            }
        }
    }
}

/// `auto& front = queue.front(); queue.pop();`
fn dangling<'a>(edits: &mut Proposals<'a>, declaration: Node<'a>) {
    let Some(declarator) = declaration.child(Role::Declarator) else { return };
    let (Some(names), Some(value)) = (declarator.field("declarator"), declarator.field("value"))
    else {
        return;
    };
    let Some((list, "front()" | "back()" | "top()")) = value.text().rsplit_once('.') else {
        return;
    };
    let pops =
        |it: &Node| it.start() > value.end() && it.text().starts_with(&format!("{list}.pop"));
    let Some(pop) = declaration.parent().all(Role::Call).find(pops) else { return };
    let mut bound = names.all(Role::Name).filter_map(|it| edits.variables.used_at(it));
    let is_used_later = bound.any(|it| it.uses.iter().any(|it| it.start() > pop.end()));
    if let Some(sign) = names.leaves().next().filter(|it| it.text() == "&" && is_used_later) {
        let is_glued =
            !sign.margin().ends_with(' ') && !edits.source.code()[sign.end()..].starts_with(' ');
        edits.replace(CERTAIN, "why-dangling", sign, if is_glued { " " } else { "" });
    }
}

/// Whether one of these `methods` is called on `vector` or on a row of it.
fn has_call(vector: &Variable, methods: &str) -> bool {
    vector.uses.iter().any(|&name| {
        let whole = name.ancestors().take_while(|it| it.is(Role::Index)).last().unwrap_or(name);
        whole.parent().parent().callee().is_some_and(|it| is_among(it.text(), methods))
    })
}

/// A vector, or its rows, whose items are set by their index though it has none.
fn never_sized<'a>(
    edits: &mut Proposals<'a>,
    vector: &Variable<'a>,
    declared: Node<'a>,
    item: &str,
) {
    let is_matrix = item.starts_with("vector<");
    let is_empty = declared.precedes("; ,") || is_matrix && !declared.parent().has("vector , {");
    let first = vector.uses.iter().find(|it| it.precedes("[")).and_then(|it| {
        it.ancestors().filter(|it| it.is_statement() && vector.scope.holds(*it)).last()
    });
    let is_set = has_call(vector, GROWING) || vector.uses.iter().any(|it| it.precedes("="));
    let Some(first) = first.filter(|_| is_empty && !is_set && edits.has_fault()) else { return };
    let sides = edits.sides_at(first);
    for (rows, cols) in sides.iter().flat_map(|rows| sides.iter().map(move |cols| (rows, cols))) {
        let room = if is_matrix {
            format!("{rows}, {item}({cols})")
        } else {
            format!("{rows} * {cols} + 1, 0")
        };
        edits.add_before(10, "why-no-room", first, &format!("{}.assign({room});", vector.name));
    }
}

/// `vector<int> all(n);`, whose items are then all pushed.
fn sized_twice<'a>(edits: &mut Proposals<'a>, vector: &Variable<'a>, declared: Node<'a>) {
    let is_answer = vector.uses.iter().any(|it| it.follows("return"));
    if declared.precedes("(")
        && is_answer
        && has_call(vector, "push_back emplace_back")
        && !has_call(vector, "clear erase resize")
        && !vector.uses.iter().any(|it| it.precedes("["))
        && !declared.parent().has("[ begin")
        && !declared.parent().text().ends_with("(0)")
    {
        edits.replace(CERTAIN, "why-sized-twice", declared.parent(), vector.name);
    }
}
