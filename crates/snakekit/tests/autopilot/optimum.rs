//! The best possible play on a small board, by dynamic programming over every body, from the full
//! board down. It is the measure for the autopilot.

use std::collections::HashMap;

use snakekit::snake::{Level, Rules};
use snakekit::{Direction, Size};

use super::{empty, play};

/// The cells by their indexes, head first.
type Body = Vec<u8>;

fn beside(size: Size, cell: u8) -> impl Iterator<Item = u8> {
    let next = Direction::ALL.map(|way| size.neighbor(size.cell(cell.into()), way));
    next.into_iter().flatten().map(move |cell| size.index(cell) as u8)
}

/// Each body that `kept` gives with a new head.
fn with_new_head(size: Size, head: u8, kept: &[u8]) -> impl Iterator<Item = Body> {
    beside(size, head).filter(|next| !kept.contains(next)).map(move |next| [&[next], kept].concat())
}

/// The mean moves to a certain win from each of `bodies`, which are all that have one length.
/// `longer` has the same for the next length. It is infinite where some food makes the snake lose.
fn values(size: Size, bodies: &[Body], longer: &HashMap<Body, f64>) -> Vec<f64> {
    let index: HashMap<&Body, usize> = bodies.iter().zip(0..).collect();
    let after_a_move = |body: &Body| -> Vec<usize> {
        with_new_head(size, body[0], &body[..body.len() - 1]).map(|next| index[&next]).collect()
    };
    let moves: Vec<_> = bodies.iter().map(after_a_move).collect();
    let mut sums = vec![0.0; bodies.len()];
    for food in 0..size.area() as u8 {
        let eat = |body: &Body| longer.get(&[&[food], &body[..]].concat()).map(|value| 1.0 + value);
        let mut costs: Vec<f64> =
            bodies.iter().map(|it| eat(it).unwrap_or(f64::INFINITY)).collect();
        let clear: Vec<usize> =
            (0..bodies.len()).filter(|&at| !bodies[at].contains(&food)).collect();
        // Bellman–Ford. A body on the food keeps its infinite cost, so no way leads through it.
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (at, next) in clear.iter().flat_map(|&at| moves[at].iter().map(move |&to| (at, to)))
            {
                if costs[next] + 1.0 < costs[at] {
                    (costs[at], changed) = (costs[next] + 1.0, true);
                }
            }
        }
        for at in clear {
            sums[at] += costs[at];
        }
    }
    let free = size.area() as usize - bodies[0].len();
    sums.into_iter().map(|sum| sum / free.max(1) as f64).collect()
}

/// The mean moves of the best play that always wins, from the corner under the default rules.
fn optimum(width: u32, height: u32) -> f64 {
    let size = Level::empty(width, height).unwrap().size();
    let mut by_length: Vec<Vec<Body>> = vec![(0..size.area() as u8).map(|it| vec![it]).collect()];
    for _ in 1..size.area() {
        let shorter = by_length.last().unwrap();
        by_length.push(shorter.iter().flat_map(|it| with_new_head(size, it[0], it)).collect());
    }
    let mut known = HashMap::new();
    for bodies in by_length.into_iter().rev() {
        let values = values(size, &bodies, &known);
        known = bodies.into_iter().zip(values).collect();
    }
    known[&vec![0]]
}

/// The autopilot cannot beat the optimum, which is `known`, and takes at most `most` moves.
fn is_near_the_optimum(width: u32, height: u32, known: f64, most: f64) {
    let best = optimum(width, height);
    assert!((best - known).abs() < 0.005, "{best}");
    let moves = (0..1000).map(|seed| play(&mut empty(width, height, Rules::default(), seed)));
    let mean = moves.sum::<u64>() as f64 / 1000.0;
    assert!(best < mean && mean < most, "{mean} beside {best}");
}

#[test]
fn is_near_the_optimum_on_4_by_4() {
    is_near_the_optimum(4, 4, 41.86, 46.0);
}

#[test]
#[ignore = "millions of bodies; use --release"]
fn is_near_the_optimum_on_5_by_4_and_5_by_5() {
    is_near_the_optimum(5, 4, 60.08, 68.0);
    is_near_the_optimum(5, 5, 92.80, 115.0);
}
