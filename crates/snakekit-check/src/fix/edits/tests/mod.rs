//! Which edits are proposed, and in what order. The command's tests run the search itself.

mod costs;
mod for_judges;
mod restraint;
mod slips;

use crate::fix::{diff, edits};
use crate::judges::Judge;
use crate::languages::Language;
use crate::problems::ladders::LADDERS;
use crate::source::{Options, Source};
use crate::{Failure, Fault, Outcome};

type Answer = Result<serde_json::Value, Fault>;

/// The function with this `body`, and its edits, the likeliest first.
fn edits_of(extension: &str, body: &str, answer: Answer) -> Option<(Source, Vec<edits::Edit>)> {
    let text = match extension {
        "py" => format!(
            "def snakesAndLadders(m, n, s, a, b, c, q, i, l, r, food, head):\n {}\n",
            body.replace('\n', "\n ")
        ),
        "js" => format!("function snakesAndLadders(m, n, s) {{\n{body}\n}}\n"),
        "java" => format!(
            "class S {{ int snakesAndLadders(String d, Queue<Integer> q, int r) {{\n{body}\n}} }}\n"
        ),
        "rs" => format!("fn snakes_and_ladders(left: i32, right: i32) {{\n{body}\n}}\n"),
        _ => format!(
            "int snakesAndLadders(vector<vector<int>>& m, int i, int j, int k, int n) {{\n{body}\n}}\n"
        ),
    };
    let options = Options { language: Language::of_extension(extension), ..Options::default() };
    let source = Source::new("a", &text, options).ok()?;
    let failure = Failure::new(LADDERS.task.traps().remove(0), Outcome::of(answer));
    let edits = edits::all(&source, Judge::leetcode(&LADDERS), &failure).edits;
    Some((source, edits))
}

/// The first changed line of each of those.
fn proposals(extension: &str, body: &str, answer: Answer) -> Vec<String> {
    let Some((source, edits)) = edits_of(extension, body, answer) else { return Vec::new() };
    let line = |edit: &edits::Edit| {
        let changed = diff::line_edits(source.code(), &edits::applied(source.code(), &[edit]));
        Some(changed.first()?.after.trim().to_owned())
    };
    edits.iter().filter_map(line).collect()
}
