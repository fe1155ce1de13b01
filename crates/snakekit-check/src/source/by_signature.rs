//! A function that has another name than the judge's, found by what it takes and what it returns.

use super::entry::{Entry, plain};
use crate::languages::Language;
use crate::problems::Problem;
use crate::regex;
use crate::signature::Type;
use crate::syntax::{Function, Node, Role, Tree};

/// A name that is no more than so many letters from the judge's is a typo.
const TYPO: usize = 3;

/// The best function for any of `problems`. Several are given only if they fit equally well.
pub fn find(
    tree: &Tree,
    language: &Language,
    problems: impl Iterator<Item = &'static Problem>,
) -> Vec<(&'static Problem, Entry)> {
    let functions = tree.functions();
    let is_helper = |function: &Function| {
        let mut others = functions
            .iter()
            .filter(|it| it.node != function.node && !regex("(?i)^main$|test").is_match(it.name));
        others
            .any(|it| !it.node.holds(function.node) && function.calls_in(it.node).next().is_some())
    };
    let mut found = Vec::new();
    for problem in problems.filter(|problem| problem.signature.class.is_none()) {
        let wanted = &problem.signature.function;
        let distance = |function: &Function| {
            let names = wanted.aliases.iter().chain([&wanted.name]);
            names.map(|name| strsim::levenshtein(&plain(name), &plain(function.name))).min()
        };
        let fits = |function: &&Function| {
            function.is_outermost()
                && function.parameters.len()
                    == language.declaration.count(wanted.parameters, wanted.returns)
                // `spiralMatrix` is also what people call a function that reads one.
                && (distance(function) <= Some(TYPO)
                    && (wanted.parameters[0].1.depth() > 0 || !takes_collection(function))
                    || takes(function, wanted.parameters[0].1)
                        && returns(function, wanted.returns)
                        && !is_helper(function))
        };
        let best = functions.iter().rev().filter(fits).min_by_key(|it| distance(it));
        found.extend(best.map(|function| (distance(function), problem, Entry::from(function))));
    }
    let least = found.iter().map(|found| found.0).min();
    found
        .into_iter()
        .filter(|it| Some(it.0) == least)
        .map(|(_, problem, entry)| (problem, entry))
        .collect()
}

/// Whether `entry` has the judge's name, but takes something else than a matrix. Its type may be an
/// alias, so one that is in the judge's class, or is used as a list, is taken for the judge's.
pub fn takes_other(tree: &Tree, problem: &Problem, entry: &Entry) -> bool {
    let function = entry.function(tree).filter(|_| problem.signature.class.is_none());
    let is_other = |it: &Node| it.all(Role::Type).next().is_some() && depth(it.text()).is_none();
    function.is_some_and(|it| {
        it.parameters.first().is_some_and(is_other)
            && it.owners.last().is_none_or(|owner| owner != "Solution")
            && !takes_collection(&it)
    })
}

/// How many indices lead to a number in a type as it is written, if it is one of numbers.
fn depth(written: &str) -> Option<usize> {
    let is_numeric = regex(r"(?i)int|long|number|i32").is_match(written);
    is_numeric.then(|| regex(r"[\[<*]|,\]|IntArray").find_iter(written).count())
}

fn takes(function: &Function, kind: Type) -> bool {
    let parameter = function.parameters[0];
    if parameter.all(Role::Type).next().is_some() {
        let name = parameter.all(Role::Name).next().map_or("", Node::text);
        let written = regex(&format!(r"\b{}\b", regex_lite::escape(name)))
            .replace(parameter.text(), "")
            .into_owned();
        return depth(&written).or_else(|| depth(parameter.text())) == Some(kind.depth());
    }
    takes_collection(function) == (kind.depth() > 0)
}

/// Whether it uses its first parameter as a list.
fn takes_collection(function: &Function) -> bool {
    let is_collection = |name: Node| {
        name.precedes("[ .") || name.follows("in of *") && !name.parent().is(Role::Binary)
    };
    let own = function.parameters[0].all(Role::Name).next().map(Node::text);
    let body = function.node.body().unwrap_or(function.node);
    body.all(Role::Name).filter(|it| Some(it.text()) == own).any(is_collection)
}

fn returns(function: &Function, kind: Type) -> bool {
    let node = function.node;
    let after_parameters = node.parts().find(|it| it.is(Role::Type) && it.follows(": ->"));
    let written =
        ["type", "returns", "result", "return_type"].into_iter().find_map(|it| node.field(it));
    if let Some(written) = written.or(after_parameters) {
        let stars = node.field("declarator").map_or("", Node::text).split('(').next().unwrap_or("");
        return depth(&format!("{}{}", written.text(), "*".repeat(stars.matches('*').count())))
            == Some(kind.depth());
    }
    // With no types, a count gives up with -1, and a matrix is written through two indices.
    let gives_up =
        node.all(Role::Return).any(|it| it.text().replace(' ', "").contains("-1") && !it.has("["));
    let has_answer =
        node.all(Role::Return).next().is_some() && node.all(Role::Loop).next().is_some();
    has_answer
        && match kind {
            Type::Number | Type::Text => gives_up,
            Type::List => !gives_up,
            Type::Matrix => {
                !gives_up && node.all(Role::List).next().or(node.all(Role::Index).next()).is_some()
            }
        }
}
