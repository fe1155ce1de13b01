//! A move, at two lengths, beside the usual solution.

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;

use snakekit::snake::{Food, Game, Level, Rules};
use snakekit::spiral::{Options, Order, Pattern};
use snakekit::{Cell, Direction, Size};

use crate::race::race;

/// The usual solution to the judge's problem.
struct Usual {
    size: Size,
    food: VecDeque<Cell>,
    body: VecDeque<Cell>,
    occupied: HashSet<Cell>,
}

impl Usual {
    fn step(&mut self, direction: Direction) -> Option<Cell> {
        let head = self.size.neighbor(self.body[0], direction)?;
        if self.food.front() == Some(&head) {
            self.food.pop_front();
        } else {
            self.occupied.remove(&self.body.pop_back()?);
        }
        self.body.push_front(head);
        self.occupied.insert(head).then_some(head)
    }
}

/// A round of every cell from the top left: to and fro, then back up the first column.
fn lap(side: u32) -> Vec<(Direction, Cell)> {
    let rest = Order::new(
        Size::new(side, side - 1).unwrap(),
        Options::default().with_pattern(Pattern::Serpentine),
    );
    let to_and_fro = rest.unwrap().path().map(|cell| Cell::new(cell.row, cell.col + 1));
    let (grid, mut at) = (Size::new(side, side).unwrap(), Cell::new(0, 0));
    let link = |next| {
        let from = std::mem::replace(&mut at, next);
        (
            Direction::ALL.into_iter().find(|&way| grid.neighbor(from, way) == Some(next)).unwrap(),
            next,
        )
    };
    to_and_fro.chain((0..side).rev().map(|row| Cell::new(row, 0))).map(link).collect()
}

fn play(moves: &[Direction], mut step: impl FnMut(Direction) -> Option<Cell>) -> u64 {
    black_box(moves).iter().map(|&way| u64::from(step(way).expect("the lap is safe").col)).sum()
}

pub fn run() {
    for (length, side, board) in [(10, 32, 32), (1_000_000, 1024, 1024), (10, 32, Level::MAX_SIDE)]
    {
        let lap = lap(side);
        let food = lap[..length - 1].iter().map(|&(_, cell)| cell);
        let moves: Vec<Direction> = lap.iter().map(|&(way, _)| way).cycle().take(1 << 20).collect();
        let level = Level::empty(board, board).unwrap();
        let start = level.body()[0];
        let mut usual = Usual {
            size: level.size(),
            food: food.clone().collect(),
            body: [start].into(),
            occupied: [start].into(),
        };
        let mut game = Game::new(level, Rules::default(), Food::listed(food)).unwrap();
        // The first lap eats all the food.
        assert_eq!(play(&moves, |way| game.step(way).head()), play(&moves, |way| usual.step(way)));
        assert_eq!(game.length(), length);
        race(
            &format!("a Snake move at length {length}, on a board of side {board}"),
            moves.len() as u32,
            &mut [
                ("snakekit", &mut || play(&moves, |way| game.step(way).head())),
                ("VecDeque + HashSet", &mut || play(&moves, |way| usual.step(way))),
            ],
        );
    }
}
