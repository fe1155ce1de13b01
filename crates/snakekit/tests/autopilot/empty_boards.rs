//! The promise on an empty board, and the invariant behind it.

use snakekit::snake::autopilot::{Autopilot, Obstacle, Promise};
use snakekit::snake::{Food, Game, Level, Outcome, Rules, Tail};
use snakekit::{Cell, Direction, Size};

use super::{empty, every_rule, finish, play, position, solid};

fn wins_every_size(seeds: u64) {
    for (width, height) in (2..=12).flat_map(|width| (2..=12).map(move |height| (width, height))) {
        for (seed, rules) in (0..seeds).flat_map(|seed| [(seed, Rules::default()), (seed, solid())])
        {
            let mut game = empty(width, height, rules, seed);
            let mut pilot = Autopilot::new(&game);
            let odd = rules == solid() && width * height % 2 == 1;
            let promise = if odd { Promise::BestEffort(Obstacle::OddBoard) } else { Promise::Win };
            assert_eq!(pilot.promise(), promise);
            finish(&mut pilot, &mut game);
            assert!(game.free_count() <= u64::from(odd), "{width}×{height}, {rules:?}, {seed}");
        }
    }
}

#[test]
fn wins_every_size_up_to_12() {
    wins_every_size(1);
}

#[test]
#[ignore = "48,400 games; use --release"]
fn wins_every_size_up_to_12_on_200_seeds() {
    wins_every_size(200);
}

#[test]
fn takes_few_moves() {
    let mean = |side, games| {
        (0..games).map(|seed| play(&mut empty(side, side, solid(), seed))).sum::<u64>() / games
    };
    let (small, large) = (mean(10, 30), mean(30, 1));
    assert!(small < 950 && large < 40_000, "{small} and {large}");
}

#[test]
fn wins_from_any_cell_under_any_rules() {
    for (width, height) in [(2, 2), (2, 5), (3, 3), (4, 3), (5, 5), (4, 6)] {
        for (rules, seed) in every_rule().zip(0..) {
            for start in Level::empty(width, height).unwrap().size().cells() {
                let level = Level::new(width, height, [], [start]).unwrap();
                let mut game = Game::new(level, rules, Food::random(seed)).unwrap();
                play(&mut game);
                let odd = rules.tail == Tail::Solid && width * height % 2 == 1;
                assert!(game.free_count() <= u64::from(odd), "{game:?}");
            }
        }
    }
}

/// Whether some path leads from `from` through all of `free`, and ends beside `tail`.
fn has_tour(from: Cell, free: &mut Vec<Cell>, tail: Cell, spare: usize) -> bool {
    let beside = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
    free.len() == spare && beside(from, tail)
        || (0..free.len()).any(|index| {
            beside(from, free[index]) && {
                let next = free.remove(index);
                let found = has_tour(next, free, tail, spare);
                free.insert(index, next);
                found
            }
        })
}

/// Whether `body`, head first, is part of a tour, or can be within `moves` that avoid the `food`.
fn regains_tour(size: Size, body: &[Cell], food: Cell, moves: usize) -> bool {
    let mut free = size.cells().filter(|cell| !body.contains(cell)).collect();
    has_tour(body[0], &mut free, body[body.len() - 1], (size.area() % 2) as usize)
        || moves > 0
            && Direction::ALL.into_iter().filter_map(|way| size.neighbor(body[0], way)).any(
                |head| {
                    let next = [&[head], &body[..body.len() - 1]].concat();
                    head != food
                        && !body.contains(&head)
                        && regains_tour(size, &next, food, moves - 1)
                },
            )
}

#[test]
fn after_each_meal_no_food_can_keep_the_body_from_a_tour() {
    let mut escapes = 0;
    for (width, height) in [(4, 4), (6, 4), (5, 4), (5, 5), (3, 5), (6, 6), (8, 8), (7, 9)] {
        for seed in 0..10 {
            let mut game = empty(width, height, Rules::default(), seed);
            let mut pilot = Autopilot::new(&game);
            while let Some(outcome) = pilot.step(&mut game) {
                // The reference tries every path, so it is given only small spaces.
                if !matches!(outcome, Outcome::Ate { .. }) || game.free_count() > 18 {
                    continue;
                }
                let (size, body) = (game.size(), game.body().collect::<Vec<_>>());
                if !regains_tour(size, &body, game.head(), 0) {
                    escapes += 1;
                    for food in size.cells().filter(|&cell| game.is_free(cell)) {
                        assert!(regains_tour(size, &body, food, body.len()), "{food} in {game:?}");
                    }
                }
            }
        }
    }
    assert!(escapes > 0);
}

#[test]
fn wins_wherever_the_food_falls() {
    for (width, height, rules) in
        [(4, 4, solid()), (5, 4, solid()), (3, 3, Rules::default()), (5, 5, Rules::default())]
    {
        // Every body that some sequence of food leads to.
        let mut games = vec![empty(width, height, rules, 0)];
        let mut pilot = Autopilot::new(&games[0]);
        for length in 2..=width * height {
            let mut bodies = std::collections::BTreeMap::new();
            for before in &games {
                for food in before.size().cells().filter(|&cell| before.is_free(cell)) {
                    let mut game = position(before, food);
                    finish(&mut pilot, &mut game);
                    assert_eq!((game.length(), pilot.promise()), (length as usize, Promise::Win));
                    bodies.insert(game.body().collect::<Vec<_>>(), game);
                }
            }
            games = bodies.into_values().collect();
        }
    }
}
