//! What right solutions of 59 have, as edits for one that lacks it.

use crate::fix::edits::{CERTAIN, Proposals};
use crate::regex;
use crate::syntax::{Node, Role, is_among};

pub fn propose(edits: &mut Proposals) {
    super::sides::propose(edits);
    centre(edits);
    last_cell(edits);
    odd_only(edits);
    small_arrays(edits);
    low_matrix(edits);
    unspaced(edits);
}

/// A statement that prints only a cell, and the same with a space.
const UNSPACED: [(&str, &str); 3] = [
    (r#"^((?:std::)?cout\s*<<[^<"']+\]\s*);$"#, r#"$1 << " ";"#),
    (r#"^(printf\s*\(\s*"%d)("\s*,.*\]\s*\);)$"#, "$1 $2"),
    (r#"^(System\.out\.print\s*\([^"]+\])\s*\);$"#, r#"$1 + " ");"#),
];

/// A loop that prints its cells with nothing between them.
pub fn unspaced(edits: &mut Proposals) {
    let spaced = |walk: Node| {
        let [print] = walk.body()?.statements()[..] else { return None };
        let (pattern, new) = UNSPACED.into_iter().find(|it| regex(it.0).is_match(print.text()))?;
        Some(Proposals::replacing(print, &regex(pattern).replace(print.text(), new)))
    };
    let walks = edits.all(Role::Loop).into_iter().filter(|_| edits.source.is_program);
    let parts = walks.filter_map(spaced).collect();
    edits.propose(CERTAIN, "why-unspaced", ["", ""], parts);
}

/// Fills the centre of an odd side, after the loop over the rings.
fn centre(edits: &mut Proposals) {
    for rings in edits
        .statements()
        .into_iter()
        .filter(|it| it.is(Role::Loop) && it.enclosing(Role::Loop).is_none())
    {
        let written =
            rings.all(Role::Index).find(|it| it.is_target() && it.child(Role::Index).is_some());
        let Some(matrix) = written.and_then(|it| it.all(Role::Name).next()).map(Node::text) else {
            continue;
        };
        for side in edits.sides_at(rings) {
            let half = format!("{side} {} 2", edits.dialect.whole_division);
            let centre = edits.if_line(
                &format!("{side} % 2 == 1"),
                &format!("{matrix}[{half}][{half}] = {side} * {side}"),
            );
            if let Some(edit) = edits.add_after(28, "why-centre", rings, &centre) {
                edit.on_line(rings.line());
            }
        }
    }
}

/// What follows `side / 2` rings is only for an odd side.
fn odd_only(edits: &mut Proposals) {
    let operations = edits.all(Role::Binary).into_iter().filter_map(Node::operation);
    let halved =
        operations.filter(|it| it.0.is(Role::Name) && is_among(it.1, "/ //") && it.2.text() == "2");
    let sides: Vec<_> = halved.map(|it| it.0).collect();
    for rings in edits.statements().into_iter().filter(|it| it.is(Role::Loop)) {
        let next = rings.parent().statements().into_iter().find(|it| it.start() > rings.start());
        let Some(centre) = next else { continue };
        let writes =
            centre.all(Role::Index).any(|it| it.is_target() && it.child(Role::Index).is_some());
        let is_plain =
            centre.is_simple_statement() || centre.is(Role::Loop) && !edits.dialect.is_indented;
        if rings.all(Role::Loop).count() < 5 || !writes || !is_plain {
            continue;
        }
        for side in sides.iter().filter(|&&it| edits.is_usable(it, centre)).collect::<Vec<_>>() {
            let test =
                edits.dialect.if_line.replace("{condition}", &format!("{} % 2 == 1", side.text()));
            edits.replace(22, "why-odd-only", centre, test.replace("{body}", centre.text()));
        }
    }
}

/// `while (count < total)` round four sides that each stop short of their corner never takes the last cell.
fn last_cell(edits: &mut Proposals) {
    for rings in edits.statements().into_iter().filter(|it| it.is(Role::Loop)) {
        let body = rings.body().map(Node::statements).unwrap_or_default();
        let sides: Vec<_> = body.into_iter().filter(|it| it.is(Role::Loop)).collect();
        let (Some((count, "<", total)), &[first, _, _, _]) =
            (rings.condition().and_then(Node::operation), &sides[..])
        else {
            continue;
        };
        let takes = |it: &Node| it.is_simple_statement() && it.all(Role::Index).count() >= 2;
        if let Some(take) = first.descendants().find(|it| takes(it) && edits.is_usable(*it, first))
        {
            let is_last = format!("{} == {} - 1", count.text(), total.text());
            edits.add_before(24, "why-last-cell", first, &leaving(edits, &is_last, take));
        }
    }
}

/// A statement that runs `last` and leaves the loop on `condition`.
pub fn leaving(edits: &Proposals, condition: &str, last: Node) -> String {
    let body = format!("{}; {}", last.text().trim_end_matches(';'), edits.ended("break"));
    let body = if edits.dialect.is_indented { body } else { format!("{{ {body} }}") };
    edits.dialect.if_line.replace("{condition}", condition).replace("{body}", &body)
}

/// `int a[100][100]`, where a prime count of numbers makes one long column.
fn low_matrix<'a>(edits: &mut Proposals<'a>) -> Option<()> {
    let failing = edits.failure.case.size().rows();
    let is_low = |matrix: &Node<'a>| {
        let height = matrix.parts().find(is_array).and_then(|it| it.field("size"));
        // A call that clears so many items would leave the new ones as they happen to be.
        let name = matrix.all(Role::Name).next().map_or("", Node::text);
        let mut calls =
            edits.source.tree().root().all(Role::Call).filter(|it| it.has("fill fill_n memset"));
        let is_cleared =
            height.is_some_and(|size| calls.any(|it| it.has(name) && it.has(size.text())));
        !is_cleared
            && height.and_then(|it| constant(edits, it)).is_some_and(|it| it <= f64::from(failing))
    };
    let arrays = edits.source.tree().root().descendants().filter(is_array);
    let low: Vec<_> = arrays.filter(is_low).collect();
    // The judge's largest cases take time to make.
    if low.is_empty() {
        return None;
    }
    let sizes: Vec<_> = edits.judge.task.extremes().iter().map(|it| it.size()).collect();
    let rows = sizes.iter().map(|it| it.rows()).max()?;
    let cols = sizes.iter().map(|it| it.cols()).max().filter(|&it| it < rows)?;
    for matrix in low {
        let name = matrix.all(Role::Name).next()?.text();
        let new = format!("{name}[{}][{}]", rows.next_multiple_of(100) + 2, cols + 2);
        edits.replace(CERTAIN, "why-array-small", matrix, new);
    }
    None
}

fn is_array(node: &Node) -> bool {
    node.kind() == "array_declarator"
}

/// The number that an array's `size` is, or that it names.
fn size_of<'a>(edits: &Proposals<'a>, size: Node<'a>) -> Option<Node<'a>> {
    match edits.variables.used_at(size) {
        Some(constant) => constant.declaration?.parent().field("value"),
        None => Some(size),
    }
}

/// The value of a size such as `MOST + 5`, where `MOST` is `1e3 + 10`.
fn constant<'a>(edits: &Proposals<'a>, size: Node<'a>) -> Option<f64> {
    match size.bare().operation() {
        Some((left, "+", right)) => Some(constant(edits, left)? + constant(edits, right)?),
        _ if size.is(Role::Name) => {
            constant(edits, size_of(edits, size).filter(|it| it.end() < size.start())?)
        }
        _ => size.bare().text().trim().parse().ok(),
    }
}

/// `int a[9][9]`, where the smallest input that fails is the first that does not fit in it.
fn small_arrays(edits: &mut Proposals) {
    let Some(fill) = edits.judge.task.as_fill() else { return };
    // A walk may count from 1, and look one cell past the edge.
    let (needed, failing) = (fill.max_side + 2, edits.failure.case.size());
    let longest = failing.rows().max(failing.cols());
    let nested = |it: &Node| is_array(&it.parent()) || it.parts().any(|it| is_array(&it));
    let root = edits.source.tree().root();
    let written =
        root.descendants().filter(is_array).filter(nested).filter_map(|it| it.field("size"));
    let is_too_small = |it: &Node| {
        let size = it.text().trim().parse::<u32>();
        size.is_ok_and(|size| (5..needed).contains(&size) && size.abs_diff(longest) <= 1)
    };
    for size in written.filter_map(|it| size_of(edits, it)).filter(is_too_small).collect::<Vec<_>>()
    {
        edits.replace(CERTAIN, "why-array-small", size, needed.to_string());
    }
}
