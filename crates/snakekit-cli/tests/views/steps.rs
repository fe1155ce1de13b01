//! What the steps say on the way, and which are shown.

use crate::common::{piped, snakekit};
use crate::reading::{Page, Shapes, TextStep, drawn};

fn steps(input: &str, line: &str) -> Vec<TextStep> {
    TextStep::all(piped(input, &format!("{line} --steps")).ok())
}

/// A snake of four that fills a 2×2 board, then makes for its own tail.
const CHASE: &str = r#"{"width":2,"height":2,"food":[[0,1],[1,1],[1,0]],"moves":"RDLU"}"#;

#[test]
fn the_tail_leaves_then_the_head_is_checked_then_it_enters() {
    let steps = steps(CHASE, "snake run -");
    let last_move: Vec<_> =
        steps[10..].iter().map(|step| (step.sentence.as_str(), step.list("Occupied"))).collect();
    assert_eq!(
        last_move,
        [
            (
                "Move 4, up: no food is ahead, so the tail leaves (0, 0) first.",
                "(0, 1) (1, 0) (1, 1)"
            ),
            (
                "Move 4, up: the head checks (0, 0) and finds that the tail has just left it, so it is safe.",
                "(0, 1) (1, 0) (1, 1)"
            ),
            (
                "Move 4, up: the head enters (0, 0), and the move returns 3.",
                "(0, 0) (0, 1) (1, 0) (1, 1)"
            ),
        ]
    );
}

#[test]
fn a_solid_tail_stays_and_kills() {
    let steps = steps(CHASE, "snake run - --tail solid");
    assert!(steps[10].sentence.contains("the tail is solid"));
    assert!(steps[11].sentence.ends_with("it is in the occupied set."));
    assert!(steps[12].sentence.contains("hits the body on (0, 0)"));
}

#[test]
fn the_last_step_shows_the_crash_whatever_moves_follow() {
    let line = "snake run --width 2 --height 1 --moves RRLL";
    let sentence = steps("", line).pop().unwrap().sentence;
    assert!(sentence.starts_with("Move 2, right: the head would leave the board from (0, 1)"));
    assert!(sentence.ends_with("; the 2 moves left return -1."));
    assert!(Shapes::of_picture(&drawn("", line, "svg")).with(&["mark fault"]).keys().eq(&[(0, 1)]));
}

#[test]
fn each_turn_of_the_walk_has_its_cause() {
    let steps = steps("", "spiral fill 3 --method walk");
    let turns = steps.iter().filter(|step| step.sentence.contains("turns right"));
    let causes: Vec<_> = turns.map(|step| step.sentence.split(" is ").next().unwrap()).collect();
    assert_eq!(causes, ["The wall", "The wall", "The wall", "Its own number 1"]);
}

#[test]
fn each_ring_leaves_a_smaller_problem() {
    let steps = steps("", "spiral fill 5x6 --method rings");
    assert_eq!(steps.len(), 4);
    assert_eq!(steps[3].list("Problems"), "5×6 from 1 → 3×4 from 19 → 1×2 from 29");
}

#[test]
fn the_search_tells_every_roll_with_the_queue() {
    let steps = steps(r#"{"squares":6,"jumps":[[3,1],[4,5]]}"#, "ladders solve - --die 2");
    let told: Vec<_> =
        steps.iter().map(|step| format!("{} [{}]", step.sentence, step.list("Queue"))).collect();
    assert_eq!(
        told[2..4],
        [
            "From 1, roll 1, land on 2: 2 is new, so it joins the queue at distance 1. [2]",
            "From 1, roll 2, land on 3, slide to 1: 1 was seen before, at distance 0, so skip it. [2]",
        ]
    );
    assert_eq!(
        told[6],
        "From 2, roll 2, land on 4, climb to 5: 5 is new, so it joins the queue at distance 2. [5]"
    );
    assert_eq!(
        told[9..],
        ["A shortest route takes 3 moves: roll 1, 2, 1 to go 1 → 2 → 5 → 6. [empty]"]
    );
}

#[test]
fn a_run_is_sampled_only_past_2000_steps() {
    // Any order but the plain spiral takes a step for each cell.
    let page = |cols: u32| drawn("", &format!("spiral fill 1x{cols} --order serpentine"), "html");
    let (whole, sampled) = (page(2000), page(2001));
    assert_eq!(Page::read(&whole).steps.len(), 2000);
    assert!(!whole.contains("is sampled"));
    assert!(sampled.contains("This run has 2,001 steps, so it is sampled"));
    assert_eq!(Page::read(&sampled).last_board().with(&["dark"]).len(), 2001);
}

#[test]
fn a_sample_keeps_the_first_step_and_the_last() {
    let game = format!(r#"{{"width":3,"height":1,"food":[],"moves":"{}R"}}"#, "RL".repeat(5000));
    let page = Page::read(&drawn(&game, "snake run -", "html"));
    let numbers: Vec<u64> = page.steps.iter().map(|step| step.0).collect();
    assert_eq!((numbers.len(), numbers[0], numbers[1999]), (2000, 1, 1 + 3 * 10_001));
    assert!(numbers.is_sorted_by(|earlier, later| earlier < later));
    assert!(steps(&game, "snake run -").iter().map(|step| step.number).eq(numbers));
    assert_eq!(page.last_board(), Shapes::of_picture(&drawn(&game, "snake run -", "svg")));
}

#[test]
fn steps_go_only_with_text() {
    snakekit("spiral fill 3 --steps --format json").refused("--steps goes only with --format text");
}

#[test]
fn the_demo_shows_the_three_boards() {
    let run = snakekit("demo");
    for part in ["│ · o─► │", " 8  9  4", "│ 14↑35 │", "Scores: 0 0 1 1 2 -1", "Fewest moves: 4"]
    {
        assert!(run.ok().contains(part), "{part}");
    }
}
