//! Iteration on the junctions, for boards whose long jumps keep too many tails open to eliminate.
//!
//! The right values are those that a sweep leaves unchanged, and BiCGSTAB finds them roughly. We do
//! not trust it. We round its answer to a grid on which sums of doubles are exact, and so learn the
//! true **residual**: the cost that the answer leaves unexplained at each square. The error is the
//! expected sum of that over a game, so the largest residual bounds it. Solving again with the
//! residual as the cost gives more digits.

use super::Progress;
use super::chain::{Chain, PASSING};
use super::leap::Leaps;
use super::number::ROUNDING;
use crate::Rng;

/// The relative error that is good enough to stop.
const GOAL: f64 = 2e-13;

/// Values of this many times the cost leave doubles no digits to improve them by.
const HOPELESS: f64 = 1e14;

/// The junctions' values, and a bound on the relative error of the start's.
///
/// `whole` turns the start's value into the residual that would make it wrong by as much again.
pub fn iterate(
    chain: &Chain,
    cost: impl Fn(u32) -> f64,
    whole: impl Fn(f64) -> f64,
    sweeps: u32,
    progress: Progress,
) -> (Vec<f64>, f64) {
    let mut residual: Vec<f64> = (0..chain.last).map(cost).collect();
    let mut worst = largest(&residual);
    let leaps = (chain.die == 6).then(Leaps::new);
    let mut search =
        Search { chain, leaps, slow: None, sweeps, allowed: sweeps, progress, start: worst };
    let mut total = vec![0.0; chain.places];
    // What rounding may have hidden, in the residual and in the start's value.
    let (mut in_residual, mut in_start) = (0.0, 0.0);
    let (mut error, mut setbacks) = (f64::INFINITY, 0);
    while error > GOAL && setbacks < 3 && search.sweeps > 0 && worst > 0.0 {
        let enough = GOAL / 2.0 * whole(total[chain.start]) / f64::from(chain.die);
        // Digits finer than the grid of `apply` would be lost.
        let coarse = 16.0 * ROUNDING * f64::from(chain.last) * worst;
        let mut step = search.roughly(&residual, enough.max(coarse));
        let left = apply(chain, &mut step, &mut residual, worst);
        add(&mut total, 1.0, &step);
        setbacks += u32::from(left > worst / 2.0);
        worst = left;
        in_residual += ROUNDING * worst;
        in_start += ROUNDING * total[chain.start].abs();
        let value = total[chain.start];
        error = (worst + in_residual) / whole(value) + in_start / value;
        if !(value > 0.0 && error.is_finite() && worst.is_finite()) {
            error = f64::INFINITY;
        }
        if largest(&total) > HOPELESS * search.start {
            break;
        }
        if error > GOAL && search.slow.is_none() {
            search.learn(&total);
        }
    }
    (total, error)
}

/// Rounds `step`, takes what it explains off `residual`, and returns the largest that is left.
fn apply(chain: &Chain, step: &mut [f64], residual: &mut [f64], worst: f64) -> f64 {
    // No value passes `bound`, so no sum passes `grid`, and adding that rounds off the same bits.
    let bound = largest(step) + f64::from(chain.last) * worst;
    let grid = 4.0 * f64::from(chain.die) * bound;
    let grid = 3.0 * f64::from_bits(grid.to_bits() & f64::INFINITY.to_bits());
    let round = |value: f64| (value + grid) - grid;
    for value in &mut *step {
        *value = round(*value);
    }
    let mut left = 0.0_f64;
    chain.sweep(step, |square, total, ways, junction: Option<f64>| {
        let (cost, ways) = (&mut residual[square as usize], f64::from(ways));
        let value = junction.unwrap_or_else(|| round((*cost + total) * ways.recip()));
        *cost += total - ways * value;
        left = left.max(cost.abs());
        value
    });
    if grid.is_finite() { left } else { f64::INFINITY }
}

struct Search<'a> {
    chain: &'a Chain,
    leaps: Option<Leaps>,
    slow: Option<Slow>,
    /// How many more may be made, and how many in all.
    sweeps: u32,
    allowed: u32,
    progress: Progress<'a>,
    /// The largest cost, from which progress is measured.
    start: f64,
}

/// The one direction in which a long game's equations are nearly singular: all values rise together.
///
/// A search spends many sweeps on finding it. The first answer points that way, so later searches
/// add the right share of that answer instead.
struct Slow {
    values: Vec<f64>,
    /// What a sweep takes off `values`. Both are scaled so that this sums to 1.
    change: Vec<f64>,
}

impl Search<'_> {
    fn learn(&mut self, answer: &[f64]) {
        let (mut values, mut change) = (answer.to_vec(), vec![0.0; answer.len()]);
        self.change(answer, &mut change);
        let scale = sum(&change).recip();
        if scale.is_normal() && scale * sum(answer) > 0.0 {
            values.iter_mut().chain(&mut change).for_each(|value| *value *= scale);
            self.slow = Some(Slow { values, change });
        }
    }

    /// Van der Vorst's BiCGSTAB. It stops at a residual of `enough`, or when it can do no better.
    fn roughly(&mut self, cost: &[f64], enough: f64) -> Vec<f64> {
        let zeros = || vec![0.0; self.chain.places];
        let [mut answer, mut residual, mut image, mut second] = [(); 4].map(|()| zeros());
        self.sweep(&mut residual, |square, total| cost[square as usize] + total);
        // The usual choice, the first residual, breaks down if only a few squares have a cost.
        let mut rng = Rng::new(self.sweeps.into());
        let shadow: Vec<f64> = residual.iter().map(|_| rng.below(1 << 16) as f64).collect();
        let mut direction = residual.clone();
        let (mut rho, floor) = (dot(&shadow, &residual), 1e-13 * largest(&residual));
        while self.sweeps > 0 {
            self.change(&direction, &mut image);
            let alpha = rho / dot(&shadow, &image);
            if !alpha.is_finite() {
                break;
            }
            add(&mut answer, alpha, &direction);
            add(&mut residual, -alpha, &image);
            self.change(&residual, &mut second);
            let omega = dot(&second, &residual) / dot(&second, &second);
            if !omega.is_normal() {
                break;
            }
            add(&mut answer, omega, &residual);
            add(&mut residual, -omega, &second);
            let (left, next_rho) = (largest(&residual), dot(&shadow, &residual));
            let spent = 1.0 - f64::from(self.sweeps) / f64::from(self.allowed);
            (self.progress)(((left / self.start).ln() / GOAL.ln()).max(spent).min(1.0));
            let beta = next_rho / rho * (alpha / omega);
            let size = largest(&answer);
            let done = left <= enough.max(floor).max(16.0 * ROUNDING * size);
            if done || size > HOPELESS * self.start || !beta.is_normal() {
                break;
            }
            for ((direction, residual), image) in direction.iter_mut().zip(&residual).zip(&image) {
                *direction = residual + beta * (*direction - omega * image);
            }
            rho = next_rho;
        }
        if let Some(slow) = &self.slow {
            let share = sum(&answer);
            add(&mut answer, share, &slow.values);
        }
        answer
    }

    /// How much a sweep without costs lowers `values`, with their share of the slow direction.
    fn change(&mut self, values: &[f64], change: &mut [f64]) {
        change.copy_from_slice(values);
        if let Some(leaps) = &self.leaps {
            leaps.sweep(self.chain, change);
            self.sweeps = self.sweeps.saturating_sub(1);
        } else {
            self.sweep(change, |_, total| total);
        }
        change.iter_mut().zip(values).for_each(|(swept, value)| *swept = value - *swept);
        if let Some(slow) = &self.slow {
            add(change, sum(values), &slow.change);
        }
    }

    fn sweep(&mut self, values: &mut [f64], with_cost: impl Fn(u32, f64) -> f64) {
        self.chain.sweep(values, |square, total, ways, _| {
            with_cost(square, total) * f64::from(ways).recip()
        });
        values[PASSING as usize] = 0.0;
        self.sweeps = self.sweeps.saturating_sub(1);
    }
}

fn add(values: &mut [f64], factor: f64, others: &[f64]) {
    values.iter_mut().zip(others).for_each(|(value, other)| *value += factor * other);
}

fn sum(values: &[f64]) -> f64 {
    reduce(values, values, |value, _| value, |total, term| total + term)
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    reduce(left, right, |left, right| left * right, |total, term| total + term)
}

fn largest(values: &[f64]) -> f64 {
    reduce(
        values,
        values,
        |value, _| value.abs(),
        |most, size| if size > most { size } else { most },
    )
}

/// Joins the `term` of each pair, in eight lanes so that the compiler can use vector instructions.
#[inline]
fn reduce(
    left: &[f64],
    right: &[f64],
    term: impl Fn(f64, f64) -> f64,
    join: impl Fn(f64, f64) -> f64,
) -> f64 {
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<8>(), right.as_chunks::<8>());
    let lanes = left.iter().zip(right).fold([0.0; 8], |lanes: [f64; 8], (left, right)| {
        std::array::from_fn(|at| join(lanes[at], term(left[at], right[at])))
    });
    let rest = left_rest.iter().zip(right_rest).map(|(&left, &right)| term(left, right));
    rest.chain(lanes).fold(0.0, &join)
}
