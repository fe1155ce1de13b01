//! The batch behind both environments.
//!
//! Python's arrays are only ever written, and written whole. So nothing that a caller does to them
//! can reach a game, or the next observation.

use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyArrayDyn, PyReadonlyArray1};
use pyo3::prelude::*;
use snakekit::snake::batch::{self, Options, Report};
use snakekit::snake::replay;

use crate::convert::{Out, RuleNames, named, rules, value_error, writable};
use crate::game::{Game, Replay};
use crate::level::Level;

/// From this many bytes of observations, a step takes longer than handing over the GIL.
const LONG_STEP: usize = 4096;

#[pyclass(module = "snakekit._snakekit")]
pub struct Batch(batch::Batch);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Settings {
    rules: RuleNames,
    start: String,
    actions: String,
    observation: String,
    rewards: (f64, f64, f64),
    max_steps_without_food: Option<u64>,
    autoreset: bool,
}

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// The action masks and the scores.
type Info<'py> = (Bound<'py, PyArray2<i8>>, Column<'py, i64>);
/// The rewards, the terminations, the truncations and the info.
type Stepped<'py> = (Column<'py, f64>, Column<'py, bool>, Column<'py, bool>, Info<'py>);
/// Of one game: the observation, the reward, the two flags, the action mask and the score.
type Single<'py> = (Out<'py, u8>, f64, bool, bool, Column<'py, i8>, u32);

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        level: &Level,
        settings: Settings,
        games: usize,
        seed: u64,
        threads: usize,
    ) -> PyResult<Self> {
        let (food, death, step) = settings.rewards;
        let mut options = Options::default()
            .with_rules(rules(&settings.rules)?)
            .with_start(named(&settings.start)?)
            .with_actions(named(&settings.actions)?)
            .with_observation(named(&settings.observation)?)
            .with_rewards(food, death, step)
            .with_autoreset(settings.autoreset);
        options.max_steps_without_food = settings.max_steps_without_food;
        py.detach(|| {
            batch::Batch::new(level.0.clone(), options, games, seed)?.with_threads(threads)
        })
        .map(Self)
        .map_err(value_error)
    }

    #[staticmethod]
    fn from_json(py: Python<'_>, text: &str, threads: usize) -> PyResult<Self> {
        let batch = py.detach(|| batch::Batch::from_json(text)).map_err(value_error)?;
        batch.with_threads(threads).map(Self).map_err(value_error)
    }

    fn to_json(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_json())
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.0.options().observation.shape(self.0.size())
    }

    #[getter]
    fn observation(&self) -> &'static str {
        self.0.options().observation.name()
    }

    #[getter]
    fn action_count(&self) -> u8 {
        self.0.options().actions.count()
    }

    fn game(&self, game: usize) -> PyResult<Game> {
        self.check(game).map(|()| Game(self.0.game(game)))
    }

    /// Resets each of `games`, from its seed if it has one.
    fn reset(&mut self, games: Vec<usize>, seeds: Vec<Option<u64>>) -> PyResult<()> {
        games.iter().try_for_each(|&game| self.check(game))?;
        for (index, game) in games.into_iter().enumerate() {
            self.0.reset(game, seeds.get(index).copied().flatten());
        }
        Ok(())
    }

    fn observe<'py>(&self, out: Out<'py, u8>) -> PyResult<Info<'py>> {
        copy(self.0.observations(), &out)?;
        Ok(self.info(out.py()))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'_, i64>,
        out: Out<'_, u8>,
    ) -> PyResult<Stepped<'py>> {
        let (actions, mut out) = (actions.as_slice().map_err(value_error)?, writable(&out)?);
        let out = out.as_slice_mut().map_err(value_error)?;
        let long = out.len() >= LONG_STEP;
        let mut step = || self.0.step_into(actions, out);
        if long { py.detach(step) } else { step() }.map_err(value_error)?;
        Ok((
            self.column(py, |report| report.reward),
            self.column(py, |report| report.terminated),
            self.column(py, |report| report.truncated),
            self.info(py),
        ))
    }

    /// Steps a batch of one game, if there is an `action`, and tells of it.
    fn single<'py>(&mut self, py: Python<'py>, action: Option<i64>) -> PyResult<Single<'py>> {
        if let Some(action) = action {
            self.0.step(&[action]).map_err(value_error)?;
        }
        let Report { reward, score, action_mask, terminated, truncated, .. } = self.0.reports()[0];
        let observation = PyArrayDyn::zeros(py, self.shape(), false);
        copy(self.0.observation(0), &observation)?;
        let mask = &action_mask.map(i8::from)[..self.action_count().into()];
        Ok((observation, reward, terminated, truncated, PyArray1::from_slice(py, mask), score))
    }

    /// The episode that these `actions` made of the game `start`.
    fn replay(&self, start: &Game, actions: &[u8]) -> PyResult<Replay> {
        let (kind, mut game) = (self.0.options().actions, start.0.clone());
        let directions = actions.iter().filter_map(|&action| {
            let direction = kind.direction(action, game.heading())?;
            game.step(direction);
            Some(direction)
        });
        replay::Replay::record(&start.0, directions).map(Replay).map_err(value_error)
    }
}

impl Batch {
    fn check(&self, game: usize) -> PyResult<()> {
        if game < self.0.games() { Ok(()) } else { Err(value_error("there is no such game")) }
    }

    fn info<'py>(&self, py: Python<'py>) -> Info<'py> {
        let masks = if self.action_count() == 4 { self.masks::<4>() } else { self.masks::<3>() };
        (masks.into_pyarray(py), self.column(py, |report| report.score.into()))
    }

    fn masks<const N: usize>(&self) -> Array2<i8> {
        let row = |report: &Report| std::array::from_fn(|at| i8::from(report.action_mask[at]));
        let rows: Vec<[i8; N]> = self.0.reports().iter().map(row).collect();
        rows.into()
    }

    fn column<'py, T: Element>(
        &self,
        py: Python<'py>,
        item: impl Fn(&Report) -> T,
    ) -> Column<'py, T> {
        PyArray1::from_iter(py, self.0.reports().iter().map(item))
    }
}

fn copy(bytes: &[u8], array: &Out<'_, u8>) -> PyResult<()> {
    let mut array = writable(array)?;
    let out = array.as_slice_mut().ok().filter(|out| out.len() == bytes.len());
    out.ok_or_else(|| value_error("the reused array has been resized"))?.copy_from_slice(bytes);
    Ok(())
}
