//! A matrix of a fixed size, which has no room for the judge's largest input.

use crate::fix::edits::{CERTAIN, Proposals};
use crate::syntax::{Node, Role};

pub fn propose(edits: &mut Proposals) {
    if let Some(fill) = edits.judge.task.as_fill() {
        short_sides(edits, fill.max_side);
    }
    low_matrix(edits);
}

/// `int a[100][100]`, where a prime count of numbers makes one long column.
fn low_matrix<'a>(edits: &mut Proposals<'a>) -> Option<()> {
    let (root, failing) = (edits.source.tree().root(), edits.failure.case.size().rows());
    let height = |matrix: Node<'a>| matrix.parts().find(is_array)?.field("size");
    let is_low = |matrix: &Node<'a>| {
        let height = height(*matrix).and_then(|it| constant(edits, it));
        height.is_some_and(|it| it <= f64::from(failing))
    };
    let low: Vec<_> = root.descendants().filter(is_array).filter(is_low).collect();
    // The judge's largest cases take time to make.
    if low.is_empty() {
        return None;
    }
    let sizes: Vec<_> = edits.judge.task.extremes().iter().map(|it| it.size()).collect();
    let rows = sizes.iter().map(|it| it.rows()).max()?;
    let cols = sizes.iter().map(|it| it.cols()).max().filter(|&it| it < rows)?;
    let (rows, cols) = (rows.next_multiple_of(100) + 2, cols + 2);
    for matrix in low {
        let (name, old) = (matrix.all(Role::Name).next()?.text(), height(matrix)?.text());
        let new = format!("{name}[{rows}][{cols}]");
        // A call that clears so many items must clear the new ones too.
        let calls = root.all(Role::Call).filter(|it| it.has("fill fill_n memset") && it.has(name));
        let counts = calls.flat_map(|it| it.all(Role::Binary)).filter(|it| {
            it.operation().is_some_and(|(left, sign, _)| sign == "*" && left.text() == old)
        });
        let counts = counts.map(|it| Proposals::replacing(it, &format!("{rows} * {cols}")));
        let parts = [Proposals::replacing(matrix, &new)].into_iter().chain(counts).collect();
        edits.propose(CERTAIN, "why-array-small", [matrix.text(), &new], parts);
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

/// The sides of the matrices that C declares with no values, or that Java makes.
fn written_sides<'a>(edits: &Proposals<'a>) -> Vec<[Node<'a>; 2]> {
    let functions = edits.all(Role::Function);
    let runs = |it: &Node| it.enclosing(Role::Function).is_none_or(|it| functions.contains(&it));
    let sides = |it: Node<'a>| match it.kind() {
        "array_declarator" if it.parent().field("value").is_none_or(|it| !it.has(",")) => {
            Some([it.parts().find(is_array)?.field("size")?, it.field("size")?])
        }
        "dimensions_expr" => {
            let next = it.leaf_after()?.parent();
            Some([it.parts().next()?, next.parts().next().filter(|_| next.kind() == it.kind())?])
        }
        _ => None,
    };
    edits.source.tree().root().descendants().filter(runs).filter_map(sides).collect()
}

/// `int a[9][9]`, where the sides go up to `most`. A table of directions has a side of 2.
pub fn short_sides(edits: &mut Proposals, most: u32) {
    // A walk may count from 1, and look one cell past the edge.
    let (needed, failing) = (most + 2, edits.failure.case.size());
    let longest = failing.rows().max(failing.cols());
    let value = |it: &Node| it.text().trim().parse::<u32>().ok();
    for pair in written_sides(edits) {
        let sides: Vec<_> = pair.iter().filter_map(|&it| size_of(edits, it)).collect();
        let is_matrix = sides.iter().filter_map(value).all(|it| it > 2);
        // The smallest input that fails is the first that does not fit, or another fault comes sooner.
        let is_short = |it: &&Node| {
            value(it).is_some_and(|it| it < most || it < needed && it.abs_diff(longest) <= 1)
        };
        for &side in sides.iter().filter(is_short).filter(|_| is_matrix) {
            edits.replace(CERTAIN, "why-array-small", side, needed.to_string());
        }
    }
}
