use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use snakekit::ladders::generate::Recipe;
use snakekit::ladders::{self, Jump, Move, Rules};

use crate::convert::{Pair, named, pair, value_error};

#[pyclass(module = "snakekit._snakekit", frozen, eq)]
#[derive(PartialEq)]
pub struct Board(pub ladders::Board);

/// The rules, as `(start, die, overshoot, roll_again)`.
pub type RuleValues = (u32, u32, String, bool);
/// A move, as `(roll, landed, square)`.
type Fields = (u32, u32, u32);

fn fields(Move { roll, landed, square, .. }: Move) -> Fields {
    (roll, landed, square)
}

pub fn rules((start, die, overshoot, roll_again): &RuleValues) -> PyResult<Rules> {
    let rules = Rules::default().with_start(*start).with_die(*die);
    Ok(rules.with_overshoot(named(overshoot)?).with_roll_again(*roll_again))
}

#[pymethods]
impl Board {
    #[new]
    fn new(squares: u32, jumps: Vec<Pair>, columns: Option<u32>) -> PyResult<Self> {
        let jumps = jumps.into_iter().map(|(from, to)| Jump::new(from, to));
        let board = ladders::Board::from_jumps(squares, jumps).map_err(value_error)?;
        let columns = columns.unwrap_or(board.size().cols());
        board.with_columns(columns).map(Self).map_err(value_error)
    }

    #[staticmethod]
    fn classic() -> Self {
        Self(ladders::Board::classic())
    }

    #[staticmethod]
    fn from_matrix(py: Python<'_>, matrix: PyReadonlyArray2<'_, i64>) -> PyResult<Self> {
        let (cols, cells) = (matrix.shape()[1].max(1), matrix.as_slice().map_err(value_error)?);
        let rows: Vec<&[i64]> = cells.chunks(cols).collect();
        py.detach(|| ladders::Board::from_rows(&rows)).map(Self).map_err(value_error)
    }

    #[staticmethod]
    fn generate(
        py: Python<'_>,
        squares: u32,
        counts: [Option<u32>; 3],
        mean_turns: Option<f64>,
        values: RuleValues,
        seed: u64,
    ) -> PyResult<Self> {
        let [columns, snakes, ladders] = counts;
        let recipe = Recipe::new(squares).with_rules(rules(&values)?);
        let recipe = columns.into_iter().fold(recipe, Recipe::with_columns);
        let recipe = snakes.into_iter().fold(recipe, Recipe::with_snakes);
        let recipe = ladders.into_iter().fold(recipe, Recipe::with_ladders);
        let recipe = mean_turns.into_iter().fold(recipe, Recipe::with_mean_turns);
        py.detach(|| recipe.generate(seed)).map(Self).map_err(value_error)
    }

    #[staticmethod]
    fn from_json(py: Python<'_>, text: &str) -> PyResult<Self> {
        py.detach(|| ladders::Board::from_json(text)).map(Self).map_err(value_error)
    }

    fn to_json(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_json())
    }

    fn with_rules(&self, values: RuleValues) -> PyResult<Self> {
        self.0.clone().with_rules(rules(&values)?).map(Self).map_err(value_error)
    }

    #[getter]
    fn rules(&self) -> (u32, u32, &'static str, bool) {
        let rules = self.0.rules();
        (rules.start, rules.die, rules.overshoot.name(), rules.roll_again)
    }

    #[getter]
    fn squares(&self) -> u32 {
        self.0.squares()
    }

    #[getter]
    fn shape(&self) -> Pair {
        (self.0.size().rows(), self.0.size().cols())
    }

    #[getter]
    fn jumps(&self) -> Vec<Pair> {
        self.0.jumps().map(|jump| (jump.from, jump.to)).collect()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.warnings().iter().map(ToString::to_string).collect()
    }

    fn cell(&self, square: u32) -> Option<Pair> {
        self.0.cell(square).map(pair)
    }

    fn after_roll(&self, square: u32, roll: u32) -> Fields {
        fields(self.0.after_roll(square, roll))
    }

    fn shortest_route(&self, py: Python<'_>) -> Option<Vec<Fields>> {
        py.detach(|| Some(self.0.shortest_route()?.into_iter().map(fields).collect()))
    }

    fn fewest_moves(&self, py: Python<'_>) -> Option<usize> {
        py.detach(|| Some(self.0.shortest_route()?.len()))
    }
}
