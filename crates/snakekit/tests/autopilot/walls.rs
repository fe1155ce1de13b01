//! Levels with walls, with a promise and without.

use snakekit::snake::autopilot::{Autopilot, Obstacle, Promise};
use snakekit::snake::{Food, Game, Level, State, Tail, levels};
use snakekit::{Cell, Rng};

use super::{every_rule, play, solid};

#[test]
fn stops_on_any_walls_and_fills_most_of_the_space() {
    let (mut rng, mut filled, mut space) = (Rng::new(9), 0, 0);
    for (seed, rules) in (0..12).flat_map(|seed| every_rule().map(move |rules| (seed, rules))) {
        let size = Level::empty(2 + rng.below(8) as u32, 2 + rng.below(8) as u32).unwrap().size();
        let walls = (0..=size.area() / 20).map(|_| size.cell(1 + rng.below(size.area() - 1)));
        let level = Level::new(size.cols(), size.rows(), walls, [Cell::new(0, 0)]).unwrap();
        let mut game = Game::new(level, rules, Food::random(seed)).unwrap();
        space += game.free_count();
        play(&mut game);
        filled += game.score();
    }
    assert!(filled * 100 >= space * 80, "{filled} of {space}");
}

/// A board of blocks inside a border, with a quarter of the blocks walled up.
fn maze(rng: &mut Rng) -> Level {
    let [(height, top, down), (width, left, across)] = [(); 2].map(|()| {
        let (border, side) = (rng.below(3) as u32, 2 + rng.below(11) as u32);
        (side + 2 * border, border, side / 2)
    });
    let blocks: Vec<bool> = (0..down * across).map(|_| rng.below(4) == 0).collect();
    let is_wall = |cell: &Cell| {
        let inside =
            (top..height - top).contains(&cell.row) && (left..width - left).contains(&cell.col);
        !inside || {
            let (row, col) = ((cell.row - top) / 2, (cell.col - left) / 2);
            let block = row.min(down - 1) * across + col.min(across - 1);
            block > 0 && blocks[block as usize]
        }
    };
    let walls = Level::empty(width, height).unwrap().size().cells().filter(is_wall);
    Level::new(width, height, walls, [Cell::new(top, left)]).unwrap()
}

fn wins_mazes(count: u64) {
    let mut rng = Rng::new(4);
    for (seed, rules) in (0..count).zip(every_rule().collect::<Vec<_>>().into_iter().cycle()) {
        let mut game = Game::new(maze(&mut rng), rules, Food::random(seed)).unwrap();
        let odd = rules.tail == Tail::Solid && game.free_count().is_multiple_of(2);
        // Wrapping may open rooms that no lane leads to.
        if Autopilot::new(&game).promise() == Promise::BestEffort(Obstacle::Walls) {
            assert!(rules.wrap, "{game:?}");
            play(&mut game);
        } else {
            play(&mut game);
            assert!(game.free_count() <= u64::from(odd), "{game:?}");
        }
    }
}

#[test]
fn wins_among_walls_that_leave_blocks() {
    wins_mazes(200);
}

#[test]
#[ignore = "20,000 games; use --release"]
fn wins_among_walls_that_leave_blocks_in_20_000_mazes() {
    wins_mazes(20_000);
}

#[test]
fn every_built_in_level_is_promised() {
    for name in levels::NAMES {
        let game = Game::new(levels::built_in(name).unwrap(), solid(), Food::random(1)).unwrap();
        assert_eq!(Autopilot::new(&game).promise(), Promise::Win, "{name}");
    }
}

#[test]
fn gives_up_on_food_in_a_wall_between_blocks() {
    let walls = [[2, 2], [2, 3], [3, 2], [3, 3]].map(Cell::from);
    let level = Level::new(6, 6, walls, [Cell::new(0, 0)]).unwrap();
    let mut game = Game::new(level, solid(), Food::listed([Cell::new(5, 5), walls[0]])).unwrap();
    while Autopilot::new(&game).step(&mut game).is_some() && game.score() == 0 {}
    let mut pilot = Autopilot::new(&game);
    let moves = std::iter::from_fn(|| pilot.step(&mut game)).count();
    assert_eq!((moves, game.score(), game.state()), (8 * 36, 1, State::Alive));
}

#[test]
fn gives_up_on_food_that_is_walled_in() {
    let walls = [[3, 4], [4, 3]].map(Cell::from);
    let level = Level::new(5, 5, walls, [Cell::new(0, 0)]).unwrap();
    let mut game = Game::new(level, solid(), Food::listed([Cell::new(4, 4)])).unwrap();
    assert_eq!(Autopilot::new(&game).promise(), Promise::BestEffort(Obstacle::Walls));
    assert_eq!((play(&mut game), game.state()), (8 * 25, State::Alive));
}
