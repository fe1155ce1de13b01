//! The autopilot, through its public interface.

use snakekit::snake::autopilot::{Autopilot, Obstacle, Promise};
use snakekit::snake::{Food, Game, Level, Outcome, Reversal, Rules, State, Tail};
use snakekit::{Cell, Direction, Rng};

fn solid() -> Rules {
    Rules::default().with_tail(Tail::Solid)
}

fn every_rule() -> impl Iterator<Item = Rules> {
    (0..8).map(|bits| {
        Rules::default()
            .with_wrap(bits & 1 == 1)
            .with_tail(if bits & 2 == 0 { Tail::Vacates } else { Tail::Solid })
            .with_reversal(if bits & 4 == 0 { Reversal::Allow } else { Reversal::Ignore })
    })
}

fn empty(width: u32, height: u32, rules: Rules, seed: u64) -> Game {
    Game::new(Level::empty(width, height).unwrap(), rules, Food::random(seed)).unwrap()
}

/// Plays until the autopilot stops, and counts the moves. A promise, once made, must be kept.
fn finish(pilot: &mut Autopilot, game: &mut Game) -> u64 {
    let (mut moves, mut promised) = (0, false);
    while pilot.step(game).is_some() {
        moves += 1;
        assert!(!promised || pilot.promise().is_win(), "{:?} in {game:?}", pilot.promise());
        promised = pilot.promise().is_win();
    }
    assert!(!promised || game.state() == State::Won || game.food().is_none(), "{game:?}");
    moves
}

fn play(game: &mut Game) -> u64 {
    finish(&mut Autopilot::new(game), game)
}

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
    assert!(small < 980 && large < 42_000, "{small} and {large}");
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

#[test]
fn after_each_meal_the_body_is_part_of_a_tour() {
    for (width, height) in [(4, 4), (6, 4), (5, 4), (5, 5), (3, 5), (6, 6), (8, 8), (7, 9)] {
        for seed in 0..10 {
            let mut game = empty(width, height, Rules::default(), seed);
            let mut pilot = Autopilot::new(&game);
            while let Some(outcome) = pilot.step(&mut game) {
                // The reference tries every path, so it is given only small spaces.
                if matches!(outcome, Outcome::Ate { .. }) && game.free_count() <= 22 {
                    let mut free = game.size().cells().filter(|&cell| game.is_free(cell)).collect();
                    let spare = (width * height % 2) as usize;
                    assert!(has_tour(game.head(), &mut free, game.tail(), spare), "{game:?}");
                }
            }
        }
    }
}

/// The game with this body and this one food.
fn position(like: &Game, food: Cell) -> Game {
    let level = Level::new(like.size().cols(), like.size().rows(), [], like.body()).unwrap();
    Game::new(level, like.rules(), Food::listed([food])).unwrap()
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

#[test]
fn the_advice_does_not_depend_on_later_food() {
    let mut game = empty(8, 8, solid(), 3);
    while let Some(food) = game.food() {
        let mut blind = position(&game, food);
        let (mut pilot, mut other) = (Autopilot::new(&game), Autopilot::new(&blind));
        while blind.food().is_some() {
            assert_eq!(
                pilot.step(&mut game).unwrap().head(),
                other.step(&mut blind).unwrap().head()
            );
        }
    }
    assert_eq!(game.state(), State::Won);
}

#[test]
fn asking_twice_changes_nothing() {
    let (mut game, mut twin) = (empty(7, 6, solid(), 1), empty(7, 6, solid(), 1));
    let (mut pilot, mut other) = (Autopilot::new(&game), Autopilot::new(&twin));
    while game.state() == State::Alive {
        let way = pilot.direction(&game);
        assert_eq!(pilot.direction(&game), way);
        assert_eq!(Some(game.step(way)), other.step(&mut twin));
    }
}

#[test]
fn takes_over_from_a_careless_player() {
    let (mut rng, mut wins, mut games) = (Rng::new(5), 0, 0);
    for (seed, rules) in (0..8).flat_map(|seed| every_rule().map(move |rules| (seed, rules))) {
        let mut game = empty(8, 7 + seed as u32 % 2, rules, seed);
        let mut pilot = Autopilot::new(&game);
        while game.length() < 6 + 2 * seed as usize && game.state() == State::Alive {
            let (advice, whim) = (pilot.direction(&game), Direction::ALL[rng.below(4) as usize]);
            let stray = rng.below(4) == 0 && game.peek(whim).head().is_some();
            game.step(if stray { whim } else { advice });
        }
        if game.state() == State::Alive {
            finish(&mut pilot, &mut game);
            games += 1;
            wins += u32::from(game.state() == State::Won);
        }
    }
    assert!(games >= 40 && wins * 10 >= games * 9, "{wins} of {games}");
}

#[test]
fn one_autopilot_serves_reset_and_other_games() {
    let mut game = empty(6, 6, solid(), 1);
    let mut pilot = Autopilot::new(&game);
    for moves in [1, 2, 50, 10_000] {
        for _ in 0..moves {
            pilot.step(&mut game);
        }
        game.reset();
    }
    for mut game in [game, empty(9, 4, solid(), 1), empty(5, 5, Rules::default(), 1)] {
        finish(&mut pilot, &mut game);
        assert_eq!(game.state(), State::Won);
    }
}

#[test]
fn eats_listed_food_even_under_the_body() {
    let mut rng = Rng::new(2);
    for (width, height) in [(2, 2), (3, 3), (2, 6), (5, 5), (6, 6), (7, 4)] {
        for rules in every_rule() {
            let level = Level::empty(width, height).unwrap();
            let (size, meals) = (level.size(), (level.size().area() & !1) - 1);
            let food = Food::listed((0..meals).map(|_| size.cell(rng.below(size.area()))));
            let mut game = Game::new(level, rules, food).unwrap();
            play(&mut game);
            assert_eq!((game.score(), game.state()), (meals, State::Alive), "{game:?}");
        }
    }
}

#[test]
fn without_food_it_stops_but_can_stay_alive() {
    let body = [[1, 1], [1, 2], [2, 2], [2, 3], [3, 3]].map(Cell::from);
    for walls in [vec![], vec![Cell::new(4, 4)]] {
        let level = Level::new(6, 6, walls, body).unwrap();
        let mut game = Game::new(level, solid(), Food::none()).unwrap();
        let mut pilot = Autopilot::new(&game);
        assert_eq!(pilot.step(&mut game), None);
        for _ in 0..500 {
            game.step(pilot.direction(&game));
        }
        assert_eq!(game.state(), State::Alive);
    }
}

#[test]
fn stops_on_any_walls_and_fills_most_of_the_space() {
    let (mut rng, mut filled, mut space) = (Rng::new(9), 0, 0);
    for (seed, rules) in (0..12).flat_map(|seed| every_rule().map(move |rules| (seed, rules))) {
        let size = Level::empty(2 + rng.below(8) as u32, 2 + rng.below(8) as u32).unwrap().size();
        let walls = (0..=size.area() / 20).map(|_| size.cell(1 + rng.below(size.area() - 1)));
        let level = Level::new(size.cols(), size.rows(), walls, [Cell::new(0, 0)]).unwrap();
        let mut game = Game::new(level, rules, Food::random(seed)).unwrap();
        if game.state() == State::Alive {
            assert_eq!(Autopilot::new(&game).promise(), Promise::BestEffort(Obstacle::Walls));
        }
        space += game.free_count();
        play(&mut game);
        filled += game.score();
    }
    assert!(filled * 100 >= space * 80, "{filled} of {space}");
}

#[test]
fn gives_up_on_food_that_is_walled_in() {
    let walls = [[3, 4], [4, 3]].map(Cell::from);
    let level = Level::new(5, 5, walls, [Cell::new(0, 0)]).unwrap();
    let mut game = Game::new(level, solid(), Food::listed([Cell::new(4, 4)])).unwrap();
    assert_eq!((play(&mut game), game.state()), (8 * 25, State::Alive));
}

#[test]
fn a_single_row_or_column_is_won_if_it_wraps() {
    for (length, rules) in (1..8).flat_map(|length| every_rule().map(move |rules| (length, rules)))
    {
        for (width, height) in [(length, 1), (1, length)] {
            let mut game = empty(width, height, rules, length.into());
            let promise = Autopilot::new(&game).promise();
            assert!(length == 1 || promise == Promise::BestEffort(Obstacle::Narrow));
            play(&mut game);
            assert!(!rules.wrap || game.state() == State::Won, "{game:?}");
        }
    }
}

#[test]
fn a_huge_board_is_played_by_sight() {
    let food = Food::listed((1..40).map(|n| Cell::new(n * 7 % 23, n * 5 % 19)));
    let mut game = Game::new(Level::empty(Level::MAX_SIDE, 999).unwrap(), solid(), food).unwrap();
    assert_eq!(Autopilot::new(&game).promise(), Promise::BestEffort(Obstacle::TooLarge));
    play(&mut game);
    assert_eq!((game.score(), game.state()), (39, State::Alive));
}

#[test]
fn a_dead_snake_is_promised_nothing() {
    let mut game = empty(4, 4, solid(), 1);
    let mut pilot = Autopilot::new(&game);
    game.step(Direction::Up);
    assert_eq!(pilot.step(&mut game), None);
    assert_eq!(pilot.promise(), Promise::BestEffort(Obstacle::Dead));
}
