use pyo3::prelude::*;
use snakekit::snake::autopilot;

use crate::game::Game;

/// How many moves are played between two looks for Ctrl-C.
const STRETCH: u64 = 512;

#[pyclass(module = "snakekit._snakekit")]
pub struct Autopilot(autopilot::Autopilot);

#[pymethods]
impl Autopilot {
    #[new]
    fn new(py: Python<'_>, game: &Game) -> Self {
        Self(py.detach(|| autopilot::Autopilot::new(&game.0)))
    }

    /// Whether a win is certain, and the same in words.
    #[getter]
    fn promise(&self) -> (bool, String) {
        (self.0.promise().is_win(), self.0.promise().to_string())
    }

    fn direction(&mut self, py: Python<'_>, game: &Game) -> char {
        py.detach(|| self.0.direction(&game.0).letter())
    }

    /// Makes at most `limit` moves, and returns their letters.
    fn play(&mut self, py: Python<'_>, game: &mut Game, limit: u64) -> PyResult<String> {
        let mut moves = String::new();
        loop {
            let goal = limit.min(moves.len() as u64 + STRETCH);
            py.detach(|| {
                while (moves.len() as u64) < goal {
                    let direction = self.0.direction(&game.0);
                    let Some(_) = self.0.step(&mut game.0) else { break };
                    moves.push(direction.letter());
                }
            });
            py.check_signals()?;
            if goal == limit || (moves.len() as u64) < goal {
                return Ok(moves);
            }
        }
    }
}
