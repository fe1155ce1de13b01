//! What the report says of a wrong solution: its line, its fix, its cause and its pictures.

use std::fs;

use serde_json::{Value, json};

use crate::common::{data, run};
use crate::{check, check_in, find};

/// So long that a busy machine does not decide a test. The search ends at its first fix.
const PATIENT: &str = "--fix-time 300";
const NO_FIX: &str = "--fix-time 0";

fn sample(name: &str) -> String {
    fs::read_to_string(data(&format!("diagnosed/{name}"))).unwrap()
}

#[track_caller]
fn found(name: &str, flags: &str, verdict: &str, causes: &[&str]) -> Value {
    let found = find(name, &sample(name), flags);
    assert_eq!((&found["verdict"], &found["causes"]), (&json!(verdict), &json!(causes)), "{found}");
    found
}

#[track_caller]
fn says(name: &str, flags: &str, parts: &[&str]) {
    let text = check(name, &sample(name), &format!("--seed 1 {flags}")).stdout;
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slip_gets_its_natural_fix() {
    for (name, verdict, causes, line, old, new) in [
        ("five-faces.py", "wrong", &[][..], 15, "range(1, 6)", "range(1, 7)"),
        ("stack-for-queue.py", "wrong", &["depth-first"], 12, "pop", "popleft"),
        ("stops-short.py", "wrong", &[], 17, ">=", ">"),
        ("short-side.py", "timeout", &[], 10, "l, -1", "l - 1, -1"),
        ("shared-rows.py", "wrong", &["shared-rows"], 3, "] * n] * n", "] * n for _ in range(n)]"),
        ("list-against-tuple.py", "wrong", &["never-eats"], 12, "(r, c)", "[r, c]"),
    ] {
        let before = sample(name).lines().nth(line - 1).unwrap().to_owned();
        let fix = json!({"line": line, "before": before, "after": before.replace(old, new)});
        assert_eq!(found(name, PATIENT, verdict, causes)["fix"], fix);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fix_is_a_diff_in_either_language() {
    let diff = "- 15 │ for d in range(1, 6):\n+ 15 │ for d in range(1, 7):";
    says("five-faces.py", &format!("{PATIENT} --lang zh"), &["解答错误", "改动第 15 行", diff]);
}

#[test]
#[ignore = "needs Python"]
fn a_search_whose_levels_repeat_is_caught_in_its_loop() {
    let found = found("level-cycle.py", NO_FIX, "timeout", &[]);
    assert!((5..=9).contains(&found["line"].as_u64().unwrap()), "{found}");
}

#[test]
#[ignore = "needs Python"]
fn a_grid_of_every_cell_runs_out_of_memory() {
    let found = found("whole-grid.py", "", "memory", &["whole-board"]);
    let input = &found["input"];
    assert_eq!(found["fix"]["after"], "", "nothing uses the grid");
    assert_eq!((&input["width"], &input["height"]), (&json!(10_000), &json!(10_000)));
    let used = sample("whole-grid.py").replace("eaten = len", "self.grid[r][c] = 1; eaten = len");
    let found = find("a.py", &used, "");
    assert!(found["fix"]["after"].as_str().unwrap().contains("defaultdict"), "{found}");
}

#[test]
#[ignore = "needs Python"]
fn a_slow_search_is_timed_and_told_to_mark_on_entry() {
    let parts =
        ["How its time grows:", "only when it leaves the queue", "+ 16 │             done.add(to)"];
    says("marks-late.py", PATIENT, &parts);
}

#[test]
#[ignore = "needs Python"]
fn what_the_code_does_is_drawn_beside_what_is_right() {
    let numbering = "  8   7   6   5      5!  6!  7!  8!\n  1   2   3   4      4!  3!  2!  1!";
    says("rows-flipped.py", NO_FIX, &["How your code numbers the squares", numbering]);
    says("shared-rows.py", NO_FIX, &[" 1  2     4! 3!\n 4  3     4  3", "the rows are one list"]);
}

#[test]
#[ignore = "needs Python"]
fn causes_are_named_without_a_fix() {
    found("depth-limit-n.py", NO_FIX, "wrong", &["depth-limit"]);
    found("returns-nothing.py", "", "wrong", &["returns-nothing"]);
}

#[test]
#[ignore = "needs Java"]
fn boxed_integers_differ_far_from_the_origin() {
    let found = found("boxed-compare.java", NO_FIX, "wrong", &[]);
    assert!(found["input"]["width"].as_u64() > Some(128), "{found}");
}

#[test]
#[ignore = "needs Java"]
fn a_level_that_changes_its_size_is_named_with_its_line() {
    assert_eq!(found("ShrinkingLevel.java", PATIENT, "wrong", &["level-size-changes"])["line"], 9);
}

#[test]
fn an_unsigned_number_below_zero_is_named_on_the_page_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.rs"), sample("unsigned-underflow.rs")).unwrap();
    let flags = format!("a.rs {NO_FIX} --format json --draw a.html");
    let found = crate::finding(&run(&mut check_in(folder.path(), &flags), ""));
    assert_eq!(found["verdict"], "crash");
    assert_eq!(found["causes"], json!(["unsigned-underflow"]), "{found}");
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    let line = format!("<mark data-gutter='&gt; {:>3}'>", found["line"].as_u64().unwrap());
    for part in
        ["<h1>Crash on this", "Spiral Matrix (54)", "an unsigned number went below 0", &line]
    {
        assert!(page.contains(part), "{part}");
    }
}
