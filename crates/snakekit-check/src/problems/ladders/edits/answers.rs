//! How a whole program prints the answers for several boards.

use crate::fix::edits::{PRINTING, Proposals, SURE};
use crate::regex;
use crate::syntax::Role;

/// A statement that prints only an answer, and the same with a line end.
const UNENDED: [(&str, &str); 3] = [
    (r#"^((?:std::)?cout\s*<<[^<"']+);$"#, r#"$1 << "\n";"#),
    (r#"^(printf\s*\(\s*"(?:%d|-1))(".*)$"#, r"$1\n$2"),
    (r#"^(System\.out\.print)(\s*\([^"]+)$"#, "${1}ln$2"),
];

/// With no line end, the answers run together into one number.
pub fn propose(edits: &mut Proposals) {
    if !edits.failure.case.expected().is_array() {
        return;
    }
    let prints = edits.nodes().into_iter().filter(|it| it.is(Role::Statement) && it.has(PRINTING));
    for statement in prints.filter(|it| !it.has("endl")) {
        for (pattern, ended) in UNENDED {
            let new = regex(pattern).replace(statement.text(), ended).into_owned();
            edits.replace(SURE, "why-line-end", statement, new);
        }
    }
}
