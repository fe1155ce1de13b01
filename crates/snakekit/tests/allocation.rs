//! A move allocates nothing unless the snake grows.

use snakekit::snake::{Food, Game, Level, Rules};
use snakekit::{Cell, Direction};

#[test]
fn moves_and_resets_do_not_allocate_on_a_small_board_or_a_huge_one() {
    for (side, length) in [100, Level::MAX_SIDE]
        .into_iter()
        .flat_map(|side| (1..70).map(move |length| (side, length)))
    {
        let food = Food::listed((1..length).map(|col| Cell::new(0, col)));
        let mut game =
            Game::new(Level::empty(side, side).unwrap(), Rules::default().with_wrap(true), food)
                .unwrap();
        for _ in 1..length {
            game.step(Direction::Right);
        }
        let counted = allocation_counter::measure(|| {
            for way in [Direction::Down, Direction::Right].into_iter().cycle().take(3000) {
                assert!(game.peek(way).head().is_some() && game.step(way).head().is_some());
            }
            assert_eq!(game.length(), length as usize);
            game.reset();
        });
        assert_eq!(counted.count_total, 0, "side {side}, length {length}");
    }
}
