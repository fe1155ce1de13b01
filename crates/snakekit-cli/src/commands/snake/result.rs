//! The result of a list of moves, in each format.

use std::fmt;

use serde::Serialize;
use snakekit::Direction;
use snakekit::snake::{Cause, Game, State};

use crate::args::Format;
use crate::output::{self, count};

/// A game after its moves, with the score that each returned.
pub struct Played {
    pub game: Game,
    /// -1 once the game is over.
    pub scores: Vec<i64>,
    /// The number of the move that ended the game, and its direction.
    ending: Option<(usize, Direction)>,
}

#[derive(Serialize)]
struct Json<'a> {
    scores: &'a [i64],
    state: &'a str,
    cause: Option<&'a str>,
    body: Vec<[u32; 2]>,
}

impl Played {
    pub fn new(mut game: Game, moves: &[Direction]) -> Self {
        let (mut scores, mut ending) = (Vec::with_capacity(moves.len()), None);
        for &direction in moves {
            let was_alive = game.state() == State::Alive;
            scores.push(game.step(direction).head().map_or(-1, |_| game.score() as i64));
            if was_alive && game.state() != State::Alive {
                ending = Some((scores.len(), direction));
            }
        }
        Self { game, scores, ending }
    }

    pub fn print(&self, format: Format) -> anyhow::Result<()> {
        let state = self.game.state();
        match format {
            Format::Json => output::print_json(&Json {
                scores: &self.scores,
                state: state.name(),
                cause: state.cause().map(Cause::name),
                body: self.game.body().map(Into::into).collect(),
            }),
            Format::Judge => {
                let answers = self.scores.iter().map(Some);
                output::print_json(&[None].into_iter().chain(answers).collect::<Vec<_>>())
            }
            _ => output::print_line(self),
        }
    }
}

/// The most scores that the text lists. The other formats have them all.
const SCORES_SHOWN: usize = 100;

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, size) = (&self.game, self.game.size());
        writeln!(
            f,
            "Snake on a board {} wide and {} high, {}",
            size.cols(),
            size.rows(),
            count(self.scores.len(), "move")
        )?;
        if !self.scores.is_empty() {
            let hidden = self.scores.len().saturating_sub(SCORES_SHOWN);
            let scores: Vec<String> = self.scores[hidden..].iter().map(i64::to_string).collect();
            let cut = if hidden > 0 {
                format!(" ({} earlier, then)", output::grouped(hidden as u64))
            } else {
                String::new()
            };
            writeln!(f, "Scores:{cut} {}", scores.join(" "))?;
        }
        match (game.state(), self.ending) {
            (State::Dead(cause), Some((number, direction))) => {
                let obstacle = match cause {
                    Cause::Edge => "the edge",
                    Cause::Wall => "a wall",
                    _ => "its own body",
                };
                write!(f, "Game over on move {number} ({direction}): the snake hit {obstacle}.")?;
            }
            (State::Won, Some((number, _))) => {
                write!(f, "Won on move {number}: the board is full.")?;
            }
            (State::Won, None) => write!(f, "Won from the start: the board is full.")?,
            _ => write!(f, "The snake is alive.")?,
        }
        write!(f, " Score {}, length {}, head on {}.", game.score(), game.length(), game.head())
    }
}
