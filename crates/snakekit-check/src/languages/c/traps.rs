//! Traps of C's pointers and numbers.

use crate::fix::edits::{CERTAIN, Proposals, Sort};
use crate::syntax::{Node, Role, Tree, Variable, Variables, is_among};

pub fn propose(edits: &mut Proposals) {
    out_parameters(edits);
    of_both(edits);
}

/// Those that C++ has too.
pub fn of_both(edits: &mut Proposals) {
    pointer_sizes(edits);
    float_formats(edits);
    let (variables, editable) = (edits.variables.clone(), edits.nodes());
    for variable in &variables.all {
        let Some(declared) = variable.declaration.filter(|it| editable.contains(it)) else {
            continue;
        };
        unsigned_counter(edits, variable, declared);
        if !variable.is_global() {
            unset_number(edits, variable, declared);
            unset_array(edits, variable, declared);
        }
    }
}

/// `printf("%f", count)` prints whatever lies where a `double` would be.
fn float_formats(edits: &mut Proposals) {
    for call in edits.all(Role::Call).into_iter().filter(|it| it.text().starts_with("printf")) {
        let [format, value] = call.arguments()[..] else { continue };
        let name = value.all(Role::Name).next().filter(|_| !value.is(Role::Binary));
        let written = name.and_then(|it| edits.variables.used_at(it)?.written_type());
        if written.is_some_and(|it| it.trim_end_matches("[]") == "int") {
            let new = crate::regex(r"%(\d*)(\.\d+)?l?f").replace(format.text(), "%${1}d");
            edits.replace(CERTAIN, "why-format", format, new);
        }
    }
}

/// An unsigned number that is counted down never gets below 0.
fn unsigned_counter<'a>(edits: &mut Proposals<'a>, counter: &Variable<'a>, declared: Node<'a>) {
    let written = declared.enclosing(Role::Declaration).and_then(|it| it.field("type"));
    let is_unsigned = |it: &Node| {
        it.has("size_t unsigned")
            || it.text() == "auto" && counter.values().next().is_some_and(|it| it.has("size"))
    };
    let goes_down =
        |it: &Variable| it.uses.iter().any(|it| it.precedes("-- -=") || it.follows("--"));
    // The bound that it is compared with would make it unsigned again.
    let tests = counter.uses.iter().map(|it| it.parent()).filter(|it| it.is_operation(">= <="));
    let passes_zero =
        tests.flat_map(Node::parts).filter_map(|it| edits.variables.used_at(it)).any(goes_down);
    let is_first = written.is_some_and(|it| !edits.changes(it));
    if let Some(written) =
        written.filter(is_unsigned).filter(|_| passes_zero && is_first && edits.has_fault())
    {
        edits.replace(CERTAIN, "why-unsigned", written, "int");
    }
}

/// `int count;`, which is counted up from whatever it holds.
fn unset_number<'a>(edits: &mut Proposals<'a>, number: &Variable<'a>, declared: Node<'a>) {
    let mut namesakes = edits.source.tree().root().all(Role::Name);
    let may_set = |it: Node| {
        let is_given = it.follows(">> &") || it.parent().is(Role::Arguments);
        let is_other =
            edits.variables.used_at(it).is_some_and(|it| it.declaration != Some(declared));
        it.text() == number.name && !is_other && (it.precedes("= ( {") || is_given)
    };
    let is_counted = number.uses.iter().any(|it| it.is_target());
    if declared.parent().is(Role::Declaration)
        && !number.scope.text().starts_with("struct")
        && edits.sort_of(number) == Sort::Number
        && is_counted
        && !namesakes.any(may_set)
    {
        edits.replace(CERTAIN, "why-unset", declared, format!("{} = 0", number.name));
    }
}

/// A local array that is tested, and never cleared.
fn unset_array<'a>(edits: &mut Proposals<'a>, array: &Variable<'a>, declared: Node<'a>) {
    let is_array = |it: &Node| it.kind() == "array_declarator";
    let whole = declared.ancestors().take_while(is_array).last();
    let statement = whole.map(Node::parent).filter(|it| it.is_statement());
    let is_tested = |name: &Node| {
        name.ancestors().filter_map(Node::condition).any(|condition| condition.holds(*name))
    };
    if let Some(statement) = statement.filter(|_| array.uses.iter().any(is_tested)) {
        let clearing = format!("memset({0}, 0, sizeof {0});", array.name);
        edits.add_after(12, "why-not-cleared", statement, &clearing);
    }
}

/// `size = n` for `*size = n`, where `size` is a pointer that the caller reads.
fn out_parameters(edits: &mut Proposals) {
    let variables = edits.variables.clone();
    let is_given = |it: &&Variable| {
        it.declaration.is_some_and(|it| it.enclosing(Role::Parameters).is_some() && it.follows("*"))
    };
    for &name in variables.all.iter().filter(is_given).flat_map(|it| &it.uses) {
        if name.parent().is(Role::Assignment) && name.precedes("=") {
            edits.replace(10, "why-out-parameter", name, format!("*{}", name.text()));
        }
    }
}

/// Each `int` as in `int **rows = malloc(n * sizeof(int))`, which has room for only half of its pointers.
pub(super) fn too_small_for_pointers(tree: &Tree) -> Vec<Node<'_>> {
    let variables = Variables::of(tree);
    let holds_pointers = |call: Node| {
        let holder =
            call.ancestors().find(|it| matches!(it.role(), Role::Declarator | Role::Assignment))?;
        let target = holder.parts().next()?;
        let name =
            if holder.is(Role::Declarator) { target.all(Role::Name).next()? } else { target };
        Some(variables.used_at(name)?.written_type()? == "int[][]")
    };
    let allocates = |call: &Node| {
        call.callee().is_some_and(|it| is_among(it.text(), "malloc calloc realloc"))
            && holds_pointers(*call) == Some(true)
    };
    let is_measured = |it: &Node| it.text() == "int" && it.precedes(")");
    let calls = tree.root().all(Role::Call).filter(allocates);
    calls.filter_map(|call| call.leaves().find(is_measured)).collect()
}

fn pointer_sizes(edits: &mut Proposals) {
    for size in too_small_for_pointers(edits.source.tree()) {
        edits.replace(CERTAIN, "why-pointer-size", size, "int*");
    }
}
