//! The choice of a method for a board's equations.

use super::chain::Chain;
use super::eliminate::{Extent, Plan, eliminate};
use super::iterate::iterate;
use super::number::{ROUNDING, SAFE};
use super::rounds::{LEFT_OUT, by_rounds};
use super::wide::Wide;
use super::{Estimate, OddsError, Progress};

/// About how many sweeps an iteration takes when it goes well.
const USUAL_SWEEPS: f64 = 60.0;
/// The most sweeps before an iteration is given up.
const MAX_SWEEPS: f64 = 5_000.0;
/// How many operations of an elimination cost as much as one of an iteration, and of the rounds.
const SWEEP: f64 = 2.0;
const WIDE_SWEEPS: f64 = 24.0;
/// An elimination of this many operations is too quick to be worth avoiding.
const SLIGHT_WORK: f64 = 2e6;
/// The most operations of one method, and the most numbers that an elimination holds.
const MAX_WORK: f64 = 2e11;
const MAX_NUMBERS: f64 = 6e7;
/// The relative error past which an iteration gives way to elimination, and past which it is useless.
const WANTED: f64 = 1e-11;
const TOLERATED: f64 = 1e-6;

/// The methods, in the order that they are tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Method {
    Iteration,
    Rounds,
    Doubles,
    WideNumbers,
}

/// The expected sum of a cost.
#[derive(Debug, Clone)]
pub struct Solution {
    /// From each junction that was asked for.
    pub values: Vec<Wide>,
    /// From the start.
    pub estimate: Estimate,
    method: Method,
}

impl Solution {
    /// Whether it has the value of every junction, whatever was asked for.
    pub fn is_always_whole(&self) -> bool {
        self.method < Method::Doubles
    }
}

/// What is known of a cost, by which a residual is judged.
#[derive(Clone, Copy)]
pub enum Scale<'a> {
    /// It is at least this much at every square where a game goes on.
    AtLeast(u32),
    /// Nothing, but this is the solution for a cost of at least so much.
    Beside(&'a Solution, u32),
}

/// Equations that are ready to solve for any cost.
#[derive(Debug)]
pub struct Solver {
    pub chain: Chain,
    pub plan: Plan,
}

impl Solver {
    pub fn new(chain: Chain) -> Self {
        Self { plan: Plan::new(&chain), chain }
    }

    /// About how many operations a solution takes when it goes well.
    pub fn work(&self) -> f64 {
        self.plan.work.min(SLIGHT_WORK.max(USUAL_SWEEPS * SWEEP * self.sweep_work()))
    }

    fn sweep_work(&self) -> f64 {
        f64::from(self.chain.last) * f64::from(self.chain.die)
    }

    /// How many sweeps are worth trying before an elimination, or instead of one.
    fn sweeps(&self, extent: Extent, weight: f64) -> u32 {
        let work = if self.can_eliminate(extent) { self.plan.work } else { MAX_WORK };
        (work / weight / self.sweep_work()).min(MAX_SWEEPS) as u32
    }

    pub fn can_eliminate(&self, extent: Extent) -> bool {
        self.plan.work <= MAX_WORK && self.plan.numbers(extent) <= MAX_NUMBERS
    }

    /// The start must not be the last square, and `cost` must be 0 where a game cannot finish.
    pub fn solve(
        &self,
        cost: impl Fn(u32) -> Wide,
        scale: Scale,
        extent: Extent,
        progress: Progress,
    ) -> Result<Solution, OddsError> {
        let first = match scale {
            Scale::Beside(known, _) => known.method,
            Scale::AtLeast(_) if self.work() < self.plan.work || !self.can_eliminate(extent) => {
                Method::Iteration
            }
            Scale::AtLeast(_) => Method::Doubles,
        };
        let double = |square| cost(square).to_f64();
        let iterated = (first == Method::Iteration)
            .then(|| self.iterated(double, scale, self.sweeps(extent, SWEEP), progress));
        let limit = if self.can_eliminate(extent) { WANTED } else { TOLERATED };
        if let Some(solution) = iterated.flatten().filter(|found| found.estimate.error <= limit) {
            return Ok(solution);
        }

        // No error is magnified, so they add up to about one rounding for each square and face.
        let error = ROUNDING * f64::from(self.chain.last + 2 * self.chain.die + 16);
        if first <= Method::Rounds
            && let Some(values) =
                by_rounds(&self.chain, &cost, self.sweeps(extent, WIDE_SWEEPS), progress)
        {
            return Ok(self.solution(values, 2.0 * error + 3.0 * LEFT_OUT, Method::Rounds));
        }
        if !self.can_eliminate(extent) {
            return Err(OddsError::Tangled);
        }
        if first <= Method::Doubles
            && let Some((values, _)) =
                eliminate(&self.chain, &self.plan, extent, 1.0, double, progress)
            && values.iter().all(|&value| value < SAFE.end)
            && SAFE.contains(&values[self.chain.start])
        {
            return Ok(self.solution(widen(values), error, Method::Doubles));
        }
        let (values, _) = eliminate(&self.chain, &self.plan, extent, 1.0.into(), cost, progress)
            .expect("every junction can finish, so no pivot is 0");
        Ok(self.solution(values, error, Method::WideNumbers))
    }

    fn iterated(
        &self,
        cost: impl Fn(u32) -> f64,
        scale: Scale,
        sweeps: u32,
        progress: Progress,
    ) -> Option<Solution> {
        // A residual of `r` at every square adds `r / least` times the solution for a cost of `least`.
        let whole = |value: f64| match scale {
            Scale::AtLeast(least) => f64::from(least),
            Scale::Beside(known, least) => f64::from(least) * value / known.estimate.value.to_f64(),
        };
        let (values, error) = iterate(&self.chain, cost, whole, sweeps, progress);
        let error = error + 4.0 * ROUNDING;
        error.is_finite().then(|| self.solution(widen(values), error, Method::Iteration))
    }

    fn solution(&self, values: Vec<Wide>, error: f64, method: Method) -> Solution {
        Solution { estimate: Estimate { value: values[self.chain.start], error }, values, method }
    }
}

fn widen(values: Vec<f64>) -> Vec<Wide> {
    values.into_iter().map(Wide::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::ladders::odds::Odds;
    use crate::ladders::{Board, Jump, Overshoot, Rules};

    /// Only large boards need the other methods, so here they are forced on small ones of every kind.
    #[test]
    fn the_other_methods_keep_within_their_bounds_of_elimination() {
        let mut rng = Rng::new(1993);
        let mut below = |bound: u32| rng.below(bound.into()) as u32;
        let (mut tried, mut certified, mut summed) = (0, 0, 0);
        for _ in 0..400 {
            let (squares, sparseness) = (3 + below(400), 2 + below(12));
            let overshoot = [Overshoot::Stay, Overshoot::Win, Overshoot::Bounce][below(3) as usize];
            let rules = Rules::default().with_die(2 + below(8)).with_start(below(3));
            let rules = rules.with_overshoot(overshoot).with_roll_again(below(2) == 0);
            let jumps = (1..=squares).filter_map(|from| {
                let jump = Jump::new(from, 1 + below(squares));
                (below(sparseness) == 0).then_some(jump)
            });
            let board = Board::from_jumps(squares, jumps).unwrap().with_rules(rules).unwrap();
            let odds = Odds::new(&board);
            if !odds.reach.finishes(rules.start) {
                continue;
            }
            let (truth, chain) = (odds.duration().unwrap().estimate, &odds.solver().chain);
            let (cost, least) = (|at| odds.turns_ended(at).into(), |_| f64::from(rules.die - 1));
            let (values, error) = iterate(chain, cost, least, 1000, &|_| {});
            let off = (values[chain.start] / truth.value.to_f64() - 1.0).abs();
            assert!(error > 0.1 || off <= error + truth.error, "{off:e} > {error:e}: {board:?}");
            (tried, certified) = (tried + 1, certified + u32::from(error < WANTED));
            if let Some(values) = by_rounds(chain, |at| cost(at).into(), 300, &|_| {}) {
                let off = ((values[chain.start] / truth.value).to_f64() - 1.0).abs();
                assert!(off <= 3.0 * truth.error, "{off:e}: {board:?}");
                summed += 1;
            }
        }
        assert!(certified > 300 && certified * 100 >= tried * 97, "{certified} of {tried}");
        assert!(summed > 100, "{summed} of {tried}");
    }
}
