use snakekit::ladders::{Board, Jump};
use snakekit::snake::{Food, Game, Level, Rules};
use snakekit::{Cell, Direction};

use super::ladders::words;
use super::snake::result::Played;
use crate::output;

/// Solve the standard example of each problem
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  snakekit demo")]
pub struct Args {}

pub fn run() -> anyhow::Result<()> {
    use Direction::{Down, Left, Right, Up};
    let food = Food::listed([Cell::new(1, 2), Cell::new(0, 1)]);
    let game = Game::new(Level::empty(3, 2)?, Rules::default(), food)?;
    output::print_line(Played::new(game, &[Right, Down, Right, Up, Left, Up]))?;
    output::print_line(format_args!("{:?}", snakekit::textbook::generate_matrix(3)))?;
    let board = Board::from_jumps(36, [Jump::new(2, 15), Jump::new(14, 35), Jump::new(17, 13)])?;
    output::print_line(words::summary(&board))?;
    output::print_line(words::answer(&board, board.shortest_route().as_deref()))
}
