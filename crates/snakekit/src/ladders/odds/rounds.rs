//! A series, for boards whose long snakes bring nearly every game back to one place.
//!
//! Their means are too large for iteration, which subtracts. But cut the game into **rounds**, each
//! ending when the game does or when a snake leads to the busiest tail. A round is short, so its cost
//! and its chance to be the last are sums of a few positive terms, a sweep for each. From that tail,
//! the value is the one divided by the other.

use super::Progress;
use super::chain::{Chain, FIRST_JUNCTION, OVER, PASSING};
use super::number::Number;
use super::wide::Wide;
use crate::Rng;

/// The share of a sum that may be left out.
pub const LEFT_OUT: f64 = 1e-15;

/// The junctions' values, or `None` if a round is not short enough for so many `sweeps`.
pub fn by_rounds(
    chain: &Chain,
    cost: impl Fn(u32) -> Wide,
    sweeps: u32,
    progress: Progress,
) -> Option<Vec<Wide>> {
    let tail = busiest_tail(chain)?;
    let sum = |part: u32, cost: &dyn Fn(u32) -> Wide, prize: Option<usize>| {
        let mut first = vec![Wide::ZERO; chain.places];
        if let Some(place) = prize {
            first[place] = 1.0.into();
        }
        sweep(chain, &mut first, cost);
        series(chain, tail, first, sweeps, &|share| progress((f64::from(part) + share) / 3.0))
    };
    let costs = sum(0, &cost, None)?;
    let ends = sum(1, &|_| Wide::ZERO, Some(OVER as usize))?;
    let returns = sum(2, &|_| Wide::ZERO, Some(tail))?;
    let from_tail = ends[tail].divider()?(costs[tail]);
    Some(costs.into_iter().zip(returns).map(|(cost, returns)| cost + returns * from_tail).collect())
}

/// The tail that a sample game meets most. Any other would give the same values, but later.
fn busiest_tail(chain: &Chain) -> Option<usize> {
    let junctions = chain.stops.iter().filter(|stop| stop.own != PASSING);
    let squares: Vec<u32> = junctions.map(|stop| stop.square).collect();
    let square_of = |place: usize| squares[place - FIRST_JUNCTION as usize];
    let (mut rng, mut met) = (Rng::new(0), vec![0_u32; chain.places]);
    let mut square = square_of(chain.start);
    for _ in 0..chain.last {
        let landing = square + 1 + rng.below(chain.ways(square).into()) as u32;
        let stop = chain.stops.binary_search_by(|stop| landing.cmp(&stop.square));
        square = match stop.map_or(PASSING, |at| chain.stops[at].landing) {
            OVER => square_of(chain.start),
            PASSING => landing,
            place => {
                let end = square_of(place as usize);
                met[place as usize] += u32::from(end < landing);
                end
            }
        };
    }
    (0..chain.places).filter(|&place| met[place] > 0).max_by_key(|&place| met[place])
}

/// Adds up `term` and those that follow it, each of which takes one more snake within the round.
fn series(
    chain: &Chain,
    tail: usize,
    mut term: Vec<Wide>,
    sweeps: u32,
    progress: Progress,
) -> Option<Vec<Wide>> {
    let mut sums = term.clone();
    for count in 1..=sweeps {
        term[tail] = Wide::ZERO;
        sweep(chain, &mut term, |_| Wide::ZERO);
        // If a term is nowhere above ε times the n before it, the rest is below nε of the whole.
        let (share, mut settled) = (Wide::from(LEFT_OUT / f64::from(count)), 0);
        for (sum, &term) in sums.iter_mut().zip(&term) {
            settled += usize::from(term <= share * *sum);
            *sum = *sum + term;
        }
        if settled == sums.len() {
            return Some(sums);
        }
        progress((settled as f64 / sums.len() as f64).max(f64::from(count) / f64::from(sweeps)));
    }
    None
}

fn sweep(chain: &Chain, values: &mut [Wide], cost: impl Fn(u32) -> Wide) {
    chain.sweep(values, |square, total: Wide, ways, _| (cost(square) + total) / total.whole(ways));
    values[OVER as usize] = Wide::ZERO;
    values[PASSING as usize] = Wide::ZERO;
}
