use pyo3::prelude::*;
use snakekit::ladders::odds::{Distribution, Estimate, Odds, OddsError};

use crate::convert::value_error;
use crate::ladders::Board;

/// The fields of `snakekit.ladders.Analysis`, before Python gives them their types.
#[derive(Default, IntoPyObject)]
pub struct Figures {
    expected_turns: Option<f64>,
    expected_turns_log10: Option<f64>,
    std_dev: Option<f64>,
    median: Option<u32>,
    mode: Option<u32>,
    finish_probability: Option<f64>,
    fewest_moves: Option<usize>,
    traps: Vec<u32>,
    distribution: Option<Vec<f64>>,
    visits: Option<Vec<f64>>,
    expected_exact: Option<(String, String)>,
    win_probability: Option<Vec<f64>>,
    effects: Option<Vec<(u32, u32, Option<f64>)>>,
    /// Why each figure that was asked for is missing.
    omissions: Vec<String>,
}

impl Figures {
    fn keep<T>(&mut self, what: &str, figure: Result<T, OddsError>) -> Option<T> {
        figure.map_err(|cause| self.omissions.push(format!("no {what}: {cause}"))).ok()
    }

    fn add_lengths(&mut self, lengths: &Distribution, players: Option<usize>) {
        (self.median, self.mode) = (lengths.median(), lengths.mode());
        self.distribution = Some(lengths.probabilities().to_vec());
        self.visits = Some(lengths.visits().to_vec());
        self.win_probability = players.map(|players| lengths.win_probabilities(players));
    }
}

#[pyfunction]
pub fn analyze(
    py: Python<'_>,
    board: &Board,
    players: Option<usize>,
    exact: bool,
    mean_only: bool,
    effects: bool,
) -> PyResult<Figures> {
    let double = |figure: Option<Estimate>| figure?.to_f64();
    let calculate = || {
        let odds = Odds::new(&board.0);
        let mean = odds.mean()?;
        let mut found = Figures {
            expected_turns: double(mean),
            expected_turns_log10: mean.and_then(Estimate::log10),
            finish_probability: odds.finish_probability()?.to_f64(),
            fewest_moves: board.0.shortest_route().map(|route| route.len()),
            traps: odds.traps().to_vec(),
            ..Figures::default()
        };
        if !mean_only {
            found.std_dev = found.keep("standard deviation", odds.std_dev()).and_then(double);
            if let Some(lengths) = found.keep("distribution", odds.distribution()) {
                found.add_lengths(&lengths, players);
            }
        }
        if exact && let Some(Some(mean)) = found.keep("exact mean", odds.exact_mean()) {
            found.expected_exact = Some((mean.numerator().into(), mean.denominator().into()));
        }
        if effects && let Some(each) = found.keep("effects", odds.effects()) {
            let rows =
                each.iter().map(|row| (row.jump.from, row.jump.to, double(row.mean_without)));
            found.effects = Some(rows.collect());
        }
        Ok::<_, OddsError>(found)
    };
    py.detach(calculate).map_err(value_error)
}
