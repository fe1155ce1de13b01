//! `--command`, and its protocol.

use serde_json::{Value, json};

use crate::common::{Run, run};
use crate::{check_in, example, finding};

/// Checks a shell `line`, in a folder that has the example `spiral.awk`.
fn command(line: &str, flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("spiral.awk"), example("spiral.awk")).unwrap();
    run(
        check_in(folder.path(), flags).args(["--seed", "1", "--format", "json", "--command", line]),
        "",
    )
}

fn spiral(line: &str) -> Value {
    finding(&command(line, "--problem spiral"))
}

#[test]
fn a_right_command_passes_whatever_else_it_says() {
    assert_eq!(spiral("echo starting; echo 1 2 >&2; awk -f spiral.awk")["verdict"], "pass");
}

#[test]
fn a_fault_exits_1_even_if_nobody_reads_the_report() {
    for format in ["text", "json"] {
        let folder = tempfile::tempdir().unwrap();
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut check = check_in(folder.path(), "--problem spiral --command cat --draw steps.html");
        let output = check.args(["--format", format]).stdout(closed).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        assert!(folder.path().join("steps.html").exists());
    }
}

#[test]
fn each_problem_is_a_line_of_integers() {
    for (problem, input, got) in [
        ("spiral", json!(2), json!([[2]])),
        ("spiral-read", json!([[1]]), json!([1, 1, 1])),
        ("ladders", json!([[-1, -1], [-1, -1]]), json!([2, -1, -1, -1, -1])),
        (
            "snake",
            json!({"width": 2, "height": 1, "food": [[0, 1]], "moves": "U"}),
            json!([null, 2, 1, 1, 0, 1, 1, 0]),
        ),
    ] {
        let found = finding(&command("cat", &format!("--problem {problem} --cases 2")));
        assert_eq!((&found["input"], &found["got"]), (&input, &got), "{problem}");
    }
}

#[test]
fn a_crash_is_blamed_on_its_own_case_though_earlier_answers_were_held_back() {
    let found =
        spiral("all=$(cat); ! echo \"$all\" | grep -qx 7 && echo \"$all\" | awk -f spiral.awk");
    assert_eq!((&found["verdict"], &found["input"]), (&json!("crash"), &json!(7)), "{found}");
    assert_eq!(found["causes"], json!([]));
}

/// A command that does this the first time that it has a case, and is right ever after.
fn only_once(action: &str) -> String {
    format!(
        "read n || exit 0; [ -e ran ] || {{ touch ran; {action}; }}; \
         {{ echo $n; cat; }} | awk -f spiral.awk"
    )
}

#[test]
fn an_answer_that_does_not_repeat_is_called_unstable() {
    let found = spiral(&only_once("echo 0"));
    assert_eq!(found["causes"], json!(["unstable"]), "{found}");
}

#[test]
fn a_crash_that_no_case_repeats_gets_a_warning() {
    let run = command(&only_once("exit 3"), "--problem spiral");
    assert!(run.stderr.contains("the command crashed once"), "{run:#?}");
}

#[test]
fn a_command_that_breaks_the_protocol_is_refused() {
    command("./no-such-program", "--problem spiral").refused("no-such-program");
    command("while read n; do echo 0; echo 1; done", "--problem spiral")
        .refused("more than one line");
}
