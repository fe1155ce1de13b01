//! Replays: a recorded game plays again to the same state, and a bad file names its fault.
#![cfg(feature = "json")]

mod common;

use proptest::prelude::*;
use snakekit::snake::replay::{Replay, ReplayError};
use snakekit::snake::{Cause, Food, Game, Level, Reversal, Rules, State, Tail};
use snakekit::{Cell, Direction};

/// A file of the first release. It must be read, and written, like this for good.
const VERSION_1: &str = r#"{"format":"snakekit-replay","version":1,"width":4,"height":3,"rules":{"wrap":true,"tail":"solid","reversal":"ignore","win_when_full":true},"body":[[0,1],[0,0]],"walls":[[1,1]],"food":[[0,3],[1,0],[2,2]],"moves":"RLDRR"}"#;

fn cell(side: u32) -> impl Strategy<Value = Cell> {
    [0..side, 0..side].prop_map(Cell::from)
}

fn game() -> impl Strategy<Value = Game> {
    let rules = any::<[bool; 3]>().prop_map(|[wrap, solid, ignore]| {
        Rules::default()
            .with_wrap(wrap)
            .with_tail(if solid { Tail::Solid } else { Tail::Vacates })
            .with_reversal(if ignore { Reversal::Ignore } else { Reversal::Allow })
    });
    let listed = prop::collection::vec(cell(5), 0..20).prop_map(Food::listed);
    let food = prop_oneof![any::<u64>().prop_map(Food::random), listed];
    let walls = prop::collection::vec(cell(5), 0..5);
    (1..6_u32, 1..6_u32, walls, rules, food).prop_map(|(width, height, walls, rules, food)| {
        let start = Cell::new(height / 2, width / 2);
        let walls = walls.into_iter().filter(|&w| w.row < height && w.col < width && w != start);
        Game::new(Level::new(width, height, walls, [start]).unwrap(), rules, food).unwrap()
    })
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn a_recorded_game_replays_move_for_move(
        start in game(),
        wishes in prop::collection::vec((0..4_usize, prop::bool::weighted(0.02)), 0..200),
    ) {
        // Mostly safe moves, so that games grow long and some are won.
        let (mut game, mut moves, mut outcomes) = (start.clone(), Vec::new(), Vec::new());
        for (wish, reckless) in wishes {
            let mut ways = (0..4).map(|turn| Direction::ALL[(wish + turn) % 4]);
            let way = ways.find(|&way| reckless || game.peek(way).head().is_some());
            let way = way.unwrap_or(Direction::ALL[wish]);
            moves.push(way);
            outcomes.push(game.step(way));
        }
        let recorded = Replay::record(&start, moves).unwrap();
        let replay = Replay::from_json(&recorded.to_json()).unwrap();
        prop_assert_eq!(&replay, &recorded);
        for replay in [replay, recorded] {
            let mut again = replay.game();
            prop_assert!(replay.moves().iter().map(|&way| again.step(way)).eq(outcomes.clone()));
            let end = replay.end();
            prop_assert!(end.body().eq(game.body()));
            prop_assert_eq!(
                (end.state(), end.score(), end.food()),
                (game.state(), game.score(), game.food())
            );
        }
    }
}

#[test]
fn a_version_1_file_is_read_and_written_as_ever() {
    let replay = Replay::from_json(VERSION_1).unwrap();
    let end = replay.end();
    assert_eq!((end.state(), end.score()), (State::Dead(Cause::Wall), 2));
    assert!(end.body().eq([[1, 0], [1, 3], [0, 3], [0, 2]].map(Cell::from)));
    assert_eq!(replay.to_json(), VERSION_1);
}

#[test]
fn a_file_cut_anywhere_is_called_cut_off() {
    for end in 1..VERSION_1.len() {
        for line_end in ["", "\n"] {
            let error = Replay::from_json(&format!("{}{line_end}", &VERSION_1[..end])).unwrap_err();
            assert_eq!(error, ReplayError::CutOff { line: 1, column: end });
        }
    }
}

#[test]
fn each_fault_is_named() {
    for (good, bad, cause) in [
        (r#""version":1,"#, r#""version":2,"portals":[],"#, "version 2, which is newer"),
        (r#""version":1"#, r#""version":0"#, "no version 0"),
        (r#""version":1,"#, "", "missing field `version`"),
        ("snakekit-replay", "snakekit-board", "not a replay"),
        (r#""walls""#, r#""wall""#, "unknown field `wall`"),
        (r#""width":4"#, r#""width":0"#, "a side of 0"),
        (r#""width":4"#, r#""width":-4"#, "line 1 column 50"),
        ("solid", "soft", "use vacates or solid"),
        ("[[0,1],[0,0]]", "[[0,1],[2,0]]", "breaks between (0, 1) and (2, 0)"),
        ("[[1,1]]", "[[0,0]]", "(0, 0) is in a wall"),
        ("[2,2]", "[3,2]", "item 3 of the food, at (3, 2), is off the board"),
        ("[2,2]", "[1,1]", "item 3 of the food appears at (1, 1), which is not free"),
        ("[2,2]", "[0,3]", "item 3 of the food appears at (0, 3), which is not free"),
        (",[2,2]", "", "runs out at move 4"),
        ("RLDRR", "RL", "only item 2 of the 3"),
        ("RLDRR", "RLXRR", "move 3 is 'X'"),
    ] {
        let error = Replay::from_json(&VERSION_1.replace(good, bad)).unwrap_err().to_string();
        assert!(error.contains(cause), "{bad}: {error}");
    }
    for other in ["", "[1]", "RDRU", "{}"] {
        assert_eq!(Replay::from_json(other), Err(ReplayError::OtherFormat));
    }
}

#[test]
fn a_huge_field_is_not_quoted_whole() {
    let text = VERSION_1.replace("walls", &"é".repeat(10_000));
    let error = Replay::from_json(&text).unwrap_err().to_string();
    assert!(error.chars().count() < 300 && error.contains("line 1"), "{error}");
}

#[test]
fn a_game_that_has_started_is_refused() {
    let mut game = Replay::from_json(VERSION_1).unwrap().game();
    game.step(Direction::Right);
    assert_eq!(Replay::record(&game, []), Err(ReplayError::Started));
}
