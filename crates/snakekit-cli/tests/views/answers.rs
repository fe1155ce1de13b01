//! The last step of each view is the plain answer.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, from_value, json};

use crate::common::piped;
use crate::reading::{Cell, Page, Shapes, TextStep, drawn};

/// The plain answer to a command, with its last step as text and as a drawing.
struct Ending {
    answer: Value,
    text: TextStep,
    board: Shapes,
}

impl Ending {
    /// It also checks that the three views agree with each other.
    fn of(input: &str, line: &str) -> Self {
        let (plain, explained) = (piped(input, line), piped(input, &format!("{line} --steps")));
        let mut steps = TextStep::all(explained.ok());
        assert_eq!(explained.ok().lines().last(), plain.ok().lines().last());

        let page = Page::read(&drawn(input, line, "html"));
        assert!(steps.iter().map(|step| step.number).eq(page.steps.iter().map(|step| step.0)));
        for (step, sentence) in steps.iter().zip(page.field("sentence")) {
            assert!(step.sentence.ends_with(&sentence), "{step:?} against {sentence}");
        }
        let board = Shapes::of_picture(&drawn(input, line, "svg"));
        assert_eq!(page.last_board(), board);

        let answer = piped(input, &format!("{line} --format json")).json();
        Self { answer, text: steps.pop().unwrap(), board }
    }
}

/// The integers in `text`.
fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// A game, and the flags of its rules.
fn games() -> impl Strategy<Value = (Value, String)> {
    let rules = vec![
        select(&["--wrap", "--wrap", ""][..]),
        select(&["--tail solid", "", ""][..]),
        select(&["--reversal ignore", ""][..]),
    ];
    (1..5_u32, 1..4_u32, rules).prop_flat_map(|(width, height, rules)| {
        let (food, rules) = (vec((0..height, 0..width), 0..8), rules.join(" "));
        (food, "[RRRDDLU]{0,25}", 0..30_u32).prop_map(move |(food, moves, seed)| {
            let mut game = json!({"width": width, "height": height, "moves": moves});
            if seed < 10 {
                return (game, format!("{rules} --seed {seed}"));
            }
            game["food"] = json!(food);
            (game, rules.clone())
        })
    })
}

const ORDERS: &[&str] = &[
    "",
    "--method walk",
    "--method rings",
    "--corner bottom-right --along column",
    "--reverse --first 10",
    "--order serpentine",
    "--order zigzag",
    "--order outward",
    "--order outward --origin 0,0 --turn ccw",
];

fn boards() -> impl Strategy<Value = Value> {
    (1..40_u32).prop_flat_map(|squares| {
        let jumps = btree_map(1..=squares, 1..=squares, 0..=squares as usize / 2);
        (jumps, 0..2_u32, 1..7_u32, select(&["stay", "win", "bounce"][..])).prop_map(
            move |(jumps, start, die, overshoot)| {
                let rules = json!({"start": start, "die": die, "overshoot": overshoot});
                json!({"squares": squares, "rules": rules, "jumps": Vec::from_iter(jumps)})
            },
        )
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1993),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn snake_ends_with_the_body_and_the_score((game, rules) in games()) {
        let Ending { answer, text, board } = Ending::of(&game.to_string(), &format!("snake run - {rules}"));
        let body: Vec<Cell> = from_value(answer["body"].clone()).unwrap();
        let occupied = BTreeSet::from_iter(body.clone());
        let id = |&(row, col): &Cell| row as i64 * game["width"].as_i64().unwrap() + col as i64;
        // The listing has let its tail go by the time that it finds a bite. The engine has not.
        let (held, mut ids) = (numbers(text.list("body")), body.iter().map(id).collect::<Vec<_>>());
        if answer["cause"] == "body" && held.len() < ids.len() {
            ids.pop();
        }
        prop_assert_eq!(&held, &ids);
        ids.sort_unstable();
        prop_assert_eq!(numbers(text.list("occupied")), ids);
        let scores: Vec<i64> = from_value(answer["scores"].clone()).unwrap();
        prop_assert_eq!(numbers(text.lines.last().unwrap())[0], scores.into_iter().fold(0, i64::max));

        prop_assert!(board.with(&["head"]).keys().eq(&body[..1]));
        prop_assert!(board.with(&["head", "body", "tail"]).keys().eq(&occupied));
        prop_assert_eq!(board.with(&["crossed"]).len(), usize::from(answer["state"] == "dead"));
    }

    #[test]
    fn a_spiral_ends_with_the_matrix(rows in 1..8_usize, cols in 1..8_usize, order in select(ORDERS)) {
        let Ending { answer, text, board } = Ending::of("", &format!("spiral fill {rows}x{cols} {order}"));
        let matrix: Vec<Vec<i64>> = from_value(answer).unwrap();
        let wall = usize::from(text.lines[0].contains("-1"));
        let inside = |line: &String| numbers(line)[wall..][..cols].to_vec();
        prop_assert_eq!(&text.lines[wall..][..rows].iter().map(inside).collect::<Vec<_>>(), &matrix);

        let labels = board.with(&["dark", "value"]);
        prop_assert_eq!(labels.len(), rows * cols);
        for ((row, col), label) in labels {
            prop_assert_eq!(label, matrix[row - wall][col - wall].to_string());
        }
    }

    #[test]
    fn ladders_ends_with_the_route(file in boards()) {
        let Ending { answer, text, board } = Ending::of(&file.to_string(), "ladders solve -");
        let (squares, notes) = (board.with(&["square"]), board.with(&["note"]));
        let stop = |cell: &Cell| (numbers(notes[cell])[0], numbers(squares[cell])[0]);
        let pictured: BTreeMap<i64, i64> = board.with(&["mark route"]).keys().map(stop).collect();
        let starred = text.lines.iter().flat_map(|line| line.split('│')).filter(|tile| tile.starts_with('*'));
        let printed = starred.map(numbers).map(|tile| (tile[tile.len() - 1], tile[0]));
        prop_assert_eq!(&printed.collect::<BTreeMap<_, _>>(), &pictured);

        let Some(moves) = answer["moves"].as_u64() else {
            prop_assert!(pictured.is_empty() && text.sentence.ends_with("there is no route."));
            return Ok(());
        };
        let ends = answer["route"].as_array().unwrap().iter().map(|by| &by["square"]);
        let stops = [&file["rules"]["start"]].into_iter().chain(ends).map(|square| square.as_i64().unwrap());
        prop_assert_eq!(pictured, (0..).zip(stops).filter(|&(_, square)| square > 0).collect());
        let takes = format!("takes {moves} move");
        prop_assert!(text.sentence.contains(&takes));
    }
}
