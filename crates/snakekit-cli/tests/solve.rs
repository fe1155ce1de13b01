//! The worked cases of the three problems, and their refusals, through the binary.

mod common;

use std::io::Read;
use std::process::Stdio;

use common::{binary, cases, piped, snakekit};
use serde_json::{Value, json};

#[test]
fn every_snake_case_gives_its_scores() {
    for mut case in cases("snake.json") {
        let fields = case.as_object_mut().unwrap();
        let (about, scores) = (fields.remove("about").unwrap(), fields.remove("scores").unwrap());
        assert_eq!(
            piped(case.to_string(), "snake run --format json").json()["scores"],
            scores,
            "{about}"
        );
        let judge = format!("[null,{}", &scores.to_string()[1..]);
        assert_eq!(piped(case.to_string(), "snake run - --format judge").ok(), judge, "{about}");
    }
}

#[test]
fn snake_reports_its_state_its_cause_and_its_body() {
    let run = snakekit(
        "snake run --width 3 --height 2 --food [[1,2],[0,1]] --moves RDRULUD --format json",
    );
    let body = [[0, 1], [0, 2], [1, 2]];
    assert_eq!(
        run.json(),
        json!({"scores": [0, 0, 1, 1, 2, -1, -1], "state": "dead", "cause": "edge", "body": body})
    );
    let run = snakekit("snake run --width 2 --height 1 --seed 1 --moves RL --format json");
    assert_eq!(
        run.json(),
        json!({"scores": [1, -1], "state": "won", "cause": null, "body": [[0, 1], [0, 0]]})
    );
}

#[test]
fn every_spiral_case_is_filled_read_and_looked_up() {
    for case in cases("spiral.json") {
        let (args, matrix) = (case["args"].as_str().unwrap(), &case["matrix"]);
        assert_eq!(
            snakekit(&format!("spiral fill {args} --format judge")).ok(),
            matrix.to_string(),
            "{args}"
        );
        let rows: Vec<Vec<i64>> = serde_json::from_value(matrix.clone()).unwrap();
        let (size, flags) = args.split_once(' ').unwrap_or((args, ""));
        let (row, col) = (rows.len() - 1, rows[0].len() / 2);
        let value = rows[row][col];
        assert_eq!(
            snakekit(&format!("spiral at {size} {row} {col} {flags} --format json")).json(),
            value
        );
        assert_eq!(
            snakekit(&format!("spiral find {size} {value} {flags} --format judge")).json(),
            json!([row, col])
        );
        let mut sorted = rows.concat();
        sorted.sort_unstable();
        let read = format!("spiral read {} --format judge", flags.replace("--first 0", ""));
        assert_eq!(piped(matrix.to_string(), &read).json(), json!(sorted), "{args}");
    }
}

#[test]
fn every_format_and_method_prints_the_same_matrix_across_chunks() {
    let expected = json!(snakekit::textbook::generate_matrix(333));
    for flags in ["", "--method walk", "--method RINGS"] {
        assert_eq!(snakekit(&format!("spiral fill 333 --format json {flags}")).json(), expected);
    }
    for (format, separator) in [("text", "\t"), ("tsv", "\t"), ("csv", ",")] {
        let run = snakekit(&format!("spiral fill 333 --format {format}"));
        let json = format!("[[{}]]", run.ok().replace(separator, ",").replace('\n', "],["));
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), expected);
    }
    let least = snakekit("spiral fill 2x1 --first -9223372036854775808 --format json");
    assert_eq!(least.json(), json!([[i64::MIN], [i64::MIN + 1]]));
}

#[test]
fn the_largest_spiral_answers_for_its_middle() {
    assert_eq!(snakekit("spiral at 2000000000 1000000000 1000000000").ok(), "3999999999999999999");
    assert_eq!(
        snakekit("spiral find 2000000000 3999999999999999999 --format judge").ok(),
        "[1000000000,1000000000]"
    );
}

#[test]
fn walls_come_first_and_then_an_empty_line() {
    let walls = "-1\t-1\t-1\t-1\n-1\t0\t0\t-1\n-1\t-1\t-1\t-1";
    assert_eq!(snakekit("spiral fill 1x2 --walls").ok(), format!("{walls}\n\n1\t2"));
}

#[test]
fn the_prompt_asks_again_after_a_letter_and_stops_at_the_end_of_input() {
    let run = piped(b"abc\n0\n\xff\n2\r\n", "spiral fill");
    assert_eq!((run.ok(), run.stderr.matches("Size (").count()), ("1\t2\n4\t3", 4));
    piped("abc\n", "spiral fill").refused("the input ended");
    piped("7".repeat(5000), "spiral fill").refused("past the limit");
}

#[test]
fn a_closed_pipe_ends_a_vast_fill_quietly() {
    let mut command = binary();
    let mut child = command
        .args(["spiral", "fill", "100000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut start = [0; 6];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&start, output.status.code(), output.stderr), (b"1\t2\t3\t", Some(0), vec![]));
}

#[test]
fn every_ladders_case_gives_its_moves_and_a_route_to_the_last_square() {
    for case in cases("ladders.json") {
        let (about, board, moves) = (&case["about"], case["board"].to_string(), &case["moves"]);
        assert_eq!(
            piped(&board, "ladders solve --format judge").json(),
            moves.as_i64().unwrap_or(-1),
            "{about}"
        );
        let answer = piped(&board, "ladders solve --format json").json();
        let route = answer["route"].as_array().unwrap();
        assert_eq!(
            (&answer["moves"], route.len() as u64),
            (moves, moves.as_u64().unwrap_or(0)),
            "{about}"
        );
        if let Some(last) = route.last() {
            assert_eq!(last["square"], case["board"].as_array().unwrap().len().pow(2), "{about}");
        }
    }
}

#[test]
fn the_route_is_told_in_words_after_what_was_read() {
    let run = piped("[[-1,-1,-1],[-1,-1,-1],[-1,3,9]]", "ladders solve");
    assert_eq!(
        run.ok(),
        "3×3 board, 2 ladders, 0 snakes\nFewest moves: 1\n  1. roll 2, land on 3, climb to 9"
    );
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    snakekit("spiral fill 0").refused("at least 1");
    snakekit("snake run --width 0 --height 3 --moves R").refused("at least 1");
    snakekit("spiral fill 200000").refused("10,000,000,000");
    snakekit("spiral at 3 3 0").refused("(3, 0) is off the 3×3 grid");
    snakekit("spiral find 3 10").refused("from 1 to 9");
    snakekit("spiral fill 3 --first 9223372036854775800").refused("overflows");
    snakekit("spiral fill 3 --order outward --origin 3,0").refused("off the 3×3 grid");
    snakekit("ladders solve --preset classic --die 1001").refused("1,000");
}

#[test]
fn a_flag_that_makes_no_sense_is_never_ignored() {
    snakekit("spiral fill 3 --order outward --corner top-left").refused("--corner");
    snakekit("spiral fill 3 --turn cw").refused("--turn");
    snakekit("spiral fill 3 --method walk --reverse").refused("--method");
    snakekit("spiral fill 3 --walls --format json").refused("--walls");
    snakekit("spiral fill 3 --steps --format json").refused("--steps");
    snakekit("spiral at 3 0 0 --format csv").refused("csv");
    piped("[[1]]", "spiral read --first 2").refused("--first");
    snakekit("ladders solve board.txt --preset classic").refused("--preset");
}

#[test]
fn control_characters_in_an_argument_do_not_reach_the_terminal() {
    for line in ["spiral fill \x1b]0;x\x07", "ladders solve \x1b]0;x\x07"] {
        let run = common::run(binary().env("CLICOLOR_FORCE", "1").args(line.split(' ')), "");
        run.refused("error");
        assert!(!run.stderr.contains("\x1b]") && !run.stderr.contains('\x07'), "{run:?}");
    }
}
