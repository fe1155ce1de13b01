//! What a seed gives must never change. These values come from a separate implementation in Python.

use snakekit::Rng;
use snakekit::snake::{Food, Game, Level, Outcome, Rules, State};

#[test]
fn the_numbers_of_a_seed_are_frozen() {
    #[rustfmt::skip]
    let frozen: [(u64, u64, [u64; 3]); 4] = [
        (0, 6, [3, 2, 4]),
        (1, 100, [5, 67, 61]),
        (u64::MAX, 10_u64.pow(18), [95_731_202_397_985_668, 300_603_924_195_636_732, 619_560_007_134_433_371]),
        // Half of all draws are rejected at this bound.
        (42, (1 << 63) + 1, [4_744_315_743_547_501_261, 128_416_974_314_794_102, 6_497_407_029_095_130_136]),
    ];
    for (seed, bound, expected) in frozen {
        let mut rng = Rng::new(seed);
        assert_eq!([(); 3].map(|()| rng.below(bound)), expected);
    }
}

#[test]
fn the_food_of_a_seed_is_frozen() {
    let mut game =
        Game::new(Level::empty(4, 4).unwrap(), Rules::default(), Food::random(1)).unwrap();
    let mut food = Vec::from_iter(game.food());
    for way in "RRRDLLDRRDLLLUUU".chars().cycle().take(73) {
        if let Outcome::Ate { food: next, .. } = game.step(way.to_string().parse().unwrap()) {
            food.extend(next);
        }
    }
    let food: Vec<u64> = food.into_iter().map(|cell| game.size().index(cell)).collect();
    assert_eq!(food, [10, 13, 2, 12, 7, 9, 12, 6, 13, 4, 2, 7, 5, 10, 11]);
    assert_eq!(game.state(), State::Won);
}
