//! How a whole program prints the answers for several boards.

use super::search::tests_of_unset;
use crate::fix::edits::{PRINTING, Proposals, SURE};
use crate::regex;
use crate::syntax::{Node, Role};

/// A statement that prints only an answer, and the same with a line end.
const UNENDED: [(&str, &str); 3] = [
    (r#"^((?:std::)?cout\s*<<[^<"']+);$"#, r#"$1 << "\n";"#),
    (r#"^(printf\s*\(\s*"(?:%d|-1))(".*)$"#, r"$1\n$2"),
    (r#"^(System\.out\.print)(\s*\([^"]+)$"#, "${1}ln$2"),
];

pub fn propose(edits: &mut Proposals) {
    if !edits.failure.case.expected().is_array() {
        return;
    }
    let prints = edits.nodes().into_iter().filter(|it| it.is(Role::Statement) && it.has(PRINTING));
    for statement in prints {
        line_end(edits, statement);
        no_route(edits, statement);
    }
}

/// With no line end, the answers run together into one number.
fn line_end(edits: &mut Proposals, statement: Node) {
    for (pattern, ended) in UNENDED.into_iter().filter(|_| !statement.has("endl")) {
        let new = regex(pattern).replace(statement.text(), ended).into_owned();
        edits.replace(SURE, "why-line-end", statement, new);
    }
}

/// An item of a table of distances is printed as it is, even if the search never set it.
fn no_route<'a>(edits: &mut Proposals<'a>, statement: Node<'a>) -> Option<()> {
    let count = statement.all(Role::Index).next().filter(|_| !statement.has("- -1"))?;
    for test in tests_of_unset(edits, count, statement) {
        let new = edits.either(&format!("{} {test}", count.text()), "-1", count.text());
        let new = if count.parent().is(Role::Binary) { format!("({new})") } else { new };
        edits.replace(22, "why-no-route", count, new);
    }
    None
}
