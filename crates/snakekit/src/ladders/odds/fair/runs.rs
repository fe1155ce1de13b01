//! A sweep without costs for the usual die, which skips each run of plain squares.
//!
//! Over plain squares, the six values within a roll's reach change linearly. So a table gives them
//! at the end of a run in one product, with no loop whose length the processor must guess.

use wide::f64x2;

use super::equations::{Equations, PASSING, Special};
use crate::cache::prefetch;

/// The longest run in the table. A longer one takes several products.
const LONGEST: usize = 31;

/// How many special squares ahead a value is prefetched. Long jumps read all over the values.
const AHEAD: usize = 48;

/// Six values, the lowest square's first.
type Six = [f64x2; 3];

/// For each length of run, and each value in reach before it: its share in the mean after the run,
/// and in the five lowest values in reach then.
pub struct RunTable(Vec<[Six; 6]>);

impl RunTable {
    pub fn new() -> Self {
        let mut reach: [[f64; 6]; 6] =
            std::array::from_fn(|one| std::array::from_fn(|at| u8::from(at == one).into()));
        let step =
            |six: [f64; 6]| [six.iter().sum::<f64>() / 6.0, six[0], six[1], six[2], six[3], six[4]];
        let next = |_| {
            reach = reach.map(step);
            reach.map(|six| [0, 2, 4].map(|at| f64x2::from_array([six[at], six[at + 1]])))
        };
        Self((0..=LONGEST).map(next).collect())
    }

    /// What [`Equations::sweep`] makes of `values` when each square is the mean of its rolls.
    pub fn sweep(&self, equations: &Equations, values: &mut [f64]) {
        let (mut reach, mut newest, mut above) =
            ([f64x2::ZERO; 3], 0.0, equations.last_landing + 1);
        for (at, &Special { square, own, landing }) in equations.specials.iter().enumerate() {
            if let Some(later) = equations.specials.get(at + AHEAD) {
                prefetch(&values[later.landing as usize]);
            }
            let mut run = (above - square - 1) as usize;
            while run > LONGEST {
                reach = self.skip(reach, newest, LONGEST);
                (newest, run) = (reach[0].to_array()[0], run - LONGEST - 1);
            }
            reach = self.skip(reach, newest, run);
            let mean = reach[0].to_array()[0];
            if square + 6 <= equations.last_landing {
                values[own as usize] = mean;
            } else if square < equations.last {
                values[own as usize] = mean * 6.0 / f64::from(equations.ways(square));
            }
            (newest, above) = (values[landing as usize], square);
        }
        values[PASSING as usize] = 0.0;
    }

    /// `reach`, with `newest` in place of its first, after `run` plain squares and one more.
    #[expect(clippy::inline_always, reason = "the six values must stay in registers")]
    #[inline(always)]
    fn skip(&self, reach: Six, newest: f64, run: usize) -> Six {
        let shares = &self.0[run];
        let value = |one: usize| f64x2::splat(reach[one / 2].to_array()[one % 2]);
        let pair = |at: usize| {
            let part = |one: usize| value(one) * shares[one][at];
            // The newest value is added last, so the rest need not wait for it.
            (part(1) + part(2)) + (part(3) + part(4)) + (part(5) + shares[0][at] * newest)
        };
        [pair(0), pair(1), pair(2)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::ladders::odds::fair::reach::Reach;
    use crate::ladders::odds::monitor::Monitor;
    use crate::ladders::{Board, Jump, Overshoot, Rules};

    #[test]
    fn skipping_agrees_with_a_sweep_of_every_square() {
        let mut rng = Rng::new(6);
        let mut below = |bound: u32| rng.below(bound.into()) as u32;
        for _ in 0..300 {
            let (squares, sparseness) = (3 + below(600), 2 + below(80));
            let overshoot = [Overshoot::Stay, Overshoot::Win, Overshoot::Bounce][below(3) as usize];
            let jumps = (1..=squares).filter_map(|from| {
                let jump = Jump::new(from, 1 + below(squares));
                (below(sparseness) == 0).then_some(jump)
            });
            let rules = Rules::default().with_overshoot(overshoot);
            let board = Board::from_jumps(squares, jumps).unwrap().with_rules(rules).unwrap();
            let equations = Equations::new(&board, &Reach::new(&board));
            let random = |place| if place > PASSING as usize { below(100).into() } else { 0.0 };
            let mut swept: Vec<f64> = (0..equations.places).map(random).collect();
            let mut skipped = swept.clone();
            equations
                .sweep(&mut swept, Monitor::NONE, |_, total: f64, ways, _| total / f64::from(ways))
                .unwrap();
            swept[PASSING as usize] = 0.0;
            RunTable::new().sweep(&equations, &mut skipped);
            assert!(swept.iter().zip(&skipped).all(|(a, b)| (a - b).abs() < 1e-11), "{board:?}");
        }
    }
}
