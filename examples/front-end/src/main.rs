//! The smallest front end for the Snake engine: `cargo run -p front-end`.
//!
//! It draws the whole board once. After that, each move's `Outcome` names the tiles to repaint, so a
//! frame costs the same at any length. Put your sprites where this has characters.

use std::error::Error;
use std::fmt;

use snakekit::snake::{Food, Game, Level, Outcome, Reversal, Rules, State};
use snakekit::{Cell, Direction};

const EMPTY: char = '.';
const WALL: char = '#';
const SNAKE: char = 'o';
const FOOD: char = '*';

#[derive(Debug, PartialEq)]
struct Screen(Vec<Vec<char>>);

impl Screen {
    fn new(game: &Game) -> Self {
        let (rows, cols) = (game.size().rows() as usize, game.size().cols() as usize);
        let mut screen = Self(vec![vec![EMPTY; cols]; rows]);
        screen.paint(game.level().walls().iter().copied(), WALL);
        screen.paint(game.body(), SNAKE);
        screen.paint(game.food(), FOOD);
        screen
    }

    fn update(&mut self, outcome: Outcome) {
        // The tail first, for the head may have entered its cell.
        if let Outcome::Moved { vacated, .. } = outcome {
            self.paint([vacated], EMPTY);
        }
        self.paint(outcome.head(), SNAKE);
        if let Outcome::Ate { food, .. } = outcome {
            self.paint(food, FOOD);
        }
    }

    fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, tile: char) {
        for Cell { row, col } in cells {
            self.0[row as usize][col as usize] = tile;
        }
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}

fn new_game(seed: u64) -> Result<Game, Box<dyn Error>> {
    let walls = (4..8).map(|col| Cell::new(3, col));
    let level = Level::new(12, 6, walls, [Cell::new(1, 2), Cell::new(1, 1)])?;
    let rules = Rules::default().with_wrap(true).with_reversal(Reversal::Ignore);
    Ok(Game::new(level, rules, Food::random(seed))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = new_game(1)?;
    let mut screen = Screen::new(&game);
    println!("{screen}Type moves, such as RRDL, and press Enter.");
    for line in std::io::stdin().lines() {
        for letter in line?.chars().filter(|letter| !letter.is_whitespace()) {
            match letter.to_string().parse::<Direction>() {
                Ok(direction) => screen.update(game.step(direction)),
                Err(error) => eprintln!("{error}"),
            }
        }
        println!("{screen}Score {}, {}.", game.score(), game.state().name());
        if game.state() != State::Alive {
            break;
        }
    }
    Ok(())
}

#[test]
fn a_screen_that_is_only_patched_stays_true() {
    let (mut rng, mut eaten) = (snakekit::Rng::new(0), 0);
    for seed in 0..50 {
        let mut game = new_game(seed).unwrap();
        let mut screen = Screen::new(&game);
        for _ in 0..500 {
            screen.update(game.step(Direction::ALL[rng.below(4) as usize]));
            assert_eq!(screen, Screen::new(&game));
        }
        eaten += game.score();
    }
    assert!(eaten > 0);
}
