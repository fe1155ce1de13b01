//! Fits the [`Weights`] to whole games, by an evolution strategy.
//!
//! Each round plays pairs of games, with the weights pushed a random way and the opposite way. Then
//! it moves the weights towards the better side of each pair. That estimates the gradient of the
//! mean number of moves.
//!
//! Most of the difference within a pair is luck: one game's food fell nearer. So each game is
//! charged its moves less its bad luck, which is 0 on average (a control variate).

use rayon::prelude::*;

use super::Autopilot;
use super::costs::{WEIGHTS, Weights};
use super::lanes::Node;
use crate::Rng;
use crate::snake::{Food, Game, Level, Rules};

/// The games of the manual's figures start at this seed. None of them is played here.
const FIRST_UNSEEN_SEED: u64 = 1_000_000;

const PAIRS: usize = 64;

/// How far each weight is pushed, in its own unit, and how far a round moves it.
const PUSH: f32 = 1.0;
const RATE: f32 = 25.0;

/// Each weight, with its unit: a change that costs a few moves in a thousand.
fn parts(weights: &mut Weights) -> Vec<(&mut f32, f32)> {
    let Weights {
        step,
        branch,
        depth,
        own,
        body,
        edge,
        remote,
        open,
        horizon,
        shape,
        next,
        early,
        ahead,
        idle,
    } = weights;
    let mut parts = vec![(branch, 0.2), (depth, 0.3), (early, 0.15), (ahead, 0.15)];
    for (pair, unit) in [(own, 0.25), (horizon, 0.05), (shape, 0.6), (idle, 0.15)] {
        parts.extend(pair.iter_mut().map(|weight| (weight, unit)));
    }
    let ramps = [(step, 0.15), (edge, 0.2), (remote, 0.3), (next, 0.3)].into_iter();
    for (ramp, unit) in ramps.chain(body.iter_mut().chain(open).map(|ramp| (ramp, 0.3))) {
        parts.extend(ramp.iter_mut().zip([unit, 2.5 * unit]));
    }
    parts
}

fn moved(mut weights: Weights, way: &[f32], by: f32) -> Weights {
    for ((weight, unit), way) in parts(&mut weights).into_iter().zip(way) {
        *weight += by * way * unit;
    }
    weights
}

/// The moves of a game with these `weights`, less its bad luck.
fn play((width, height): (u32, u32), weights: Weights, seed: u64) -> f32 {
    let level = Level::empty(width, height).expect("the board is valid");
    let mut game = Game::new(level, Rules::default(), Food::random(seed)).expect("so is its body");
    let mut pilot = Autopilot::without_advice(&game);
    pilot.planner.as_mut().expect("both sides are at least 2").costs.weights = weights;
    pilot.advise(&game);
    let (mut moves, size) = (0.0, game.size());
    while let (Some(food), Ok(planner)) = (game.food(), &pilot.planner) {
        let node = |cell| size.index(cell) as Node;
        moves -= planner.bad_luck(&game.body().rev().map(node).collect::<Vec<_>>(), node(food));
        let length = game.length();
        while game.length() == length {
            pilot.step(&mut game).expect("a win is promised");
            moves += 1.0;
        }
    }
    moves
}

/// Fits for so many `rounds` on these `boards`, each a width and a height, and gives the weights as
/// Rust. It tells `report` the mean moves on each board in each round.
pub fn fit(boards: &[(u32, u32)], rounds: usize, mut report: impl FnMut(usize, &[f32])) -> String {
    let (count, mut rng) = (parts(&mut { WEIGHTS }).len(), Rng::new(0));
    // How far the weights have moved, and the mean of that over the later rounds (Polyak averaging).
    let (mut shift, mut mean_shift) = (vec![0.0; count], vec![0.0; count]);
    for round in 0..rounds {
        let weights = moved(WEIGHTS, &shift, 1.0);
        let mut gradient = vec![0.0; count];
        let mut means = Vec::new();
        for &board in boards {
            let mut draw = |_| {
                let way: Vec<f32> = (0..count).map(|_| rng.below(2) as f32 * 2.0 - 1.0).collect();
                (way, rng.below(FIRST_UNSEEN_SEED))
            };
            let pairs: Vec<_> = (0..PAIRS).map(&mut draw).collect();
            let play_both = |(way, seed): &(Vec<f32>, u64)| {
                [PUSH, -PUSH].map(|by| play(board, moved(weights, way, by), *seed))
            };
            let results: Vec<[f32; 2]> = pairs.par_iter().map(play_both).collect();
            let mean = results.iter().flatten().sum::<f32>() / (2 * PAIRS) as f32;
            for ((way, _), [ahead, behind]) in pairs.iter().zip(results) {
                let slope = (ahead - behind) / (2.0 * PUSH * mean * (PAIRS * boards.len()) as f32);
                gradient.iter_mut().zip(way).for_each(|(sum, way)| *sum += slope * way);
            }
            means.push(mean);
        }
        let share = 1.0 / (1 + round.saturating_sub(rounds / 3)) as f32;
        for ((shift, mean), slope) in shift.iter_mut().zip(&mut mean_shift).zip(gradient) {
            *shift -= RATE * slope;
            *mean += share * (*shift - *mean);
        }
        report(round + 1, &means);
    }
    format!("{:.3?}", moved(WEIGHTS, &mean_shift, 1.0))
}
