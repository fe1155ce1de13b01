//! The search for a mean: move a few jumps, and keep the change if the mean comes nearer.
//!
//! It tries tidy jumps first. The longer it is stuck, the longer and the less tidy they may be.

use super::GenerateError;
use super::layout::{Kind, Layout, Style};
use crate::ladders::odds::{Estimate, Odds};
use crate::ladders::{Board, Jump};

/// How far off the mean may be, and how near we try to bring it, as shares of it.
const PROMISED: f64 = 0.01;
const AIM: f64 = 0.004;
/// The operations that a search may take, and the fewest and the most changes that it tries.
const MAX_WORK: f64 = 3e10;
const MIN_TRIES: f64 = 30.0;
const MAX_TRIES: u32 = 20_000;
/// What it costs to place a jump, in operations.
const PLACING: f64 = 20_000.0;

pub fn tune(layout: &mut Layout, wanted: f64, progress: impl Fn(f64)) -> Result<(), GenerateError> {
    if Odds::new(&layout.board).work() * MIN_TRIES > MAX_WORK {
        return Err(GenerateError::TooLargeToSearch);
    }
    let distance = |mean: f64| (mean / wanted).max(wanted / mean);
    let (mut nearest, mut work) = measure(&layout.board);
    let mut stuck = 0;
    for tries in 0..MAX_TRIES {
        if distance(nearest) <= 1.0 + AIM || layout.jumps.is_empty() || work > MAX_WORK {
            break;
        }
        progress((work / MAX_WORK).max(f64::from(tries) / f64::from(MAX_TRIES)));
        let helpful = if nearest > wanted { Kind::Ladder } else { Kind::Snake };
        // Far from the mean, many jumps move at once.
        let most = layout.jumps.len() as f64 * (distance(nearest) - 1.0).min(0.25);
        let moves = 1 << layout.below((most as u32).max(2).ilog2() + 1);
        let (removed, kept) = change(layout, moves, helpful, stuck);
        let whole = layout.jumps.len() == kept + removed.len();
        let (mean, cost) = if whole { measure(&layout.board) } else { (f64::INFINITY, 0.0) };
        work += cost + PLACING * f64::from(moves);
        if distance(mean) < distance(nearest) {
            (nearest, stuck) = (mean, stuck / 2);
            continue;
        }
        stuck += 1;
        while layout.jumps.len() > kept {
            layout.remove(layout.jumps.len() - 1);
        }
        for jump in removed {
            layout.add(jump);
        }
    }
    if (nearest - wanted).abs() <= PROMISED * wanted {
        return Ok(());
    }
    Err(GenerateError::Missed { wanted, nearest })
}

/// Takes out some jumps and places as many anew, if it can. The `helpful` kind tends to grow.
/// Returns those taken out, and how many were left alone, which come first in the list.
fn change(layout: &mut Layout, moves: u32, helpful: Kind, stuck: u32) -> (Vec<Jump>, usize) {
    let removed: Vec<_> = (0..moves.min(layout.jumps.len() as u32))
        .map(|_| {
            let index = layout.below(layout.jumps.len() as u32);
            layout.remove(index as usize)
        })
        .collect();
    let kept = layout.jumps.len();
    let freedom = layout.below(stuck / 16 + 1);
    for jump in &removed {
        let kind = Kind::of(*jump);
        let Style { rows, lean, candidates } = Style::TIDY;
        let rows =
            if kind == helpful || layout.below(2) == 0 { rows + freedom * freedom } else { 1 };
        let candidates = (candidates >> freedom.min(8)).max(1);
        layout.place(kind, Style { rows, lean: lean + freedom / 2, candidates });
    }
    (removed, kept)
}

/// The mean, or infinity if it is out of reach, and the work that it took.
fn measure(board: &Board) -> (f64, f64) {
    let odds = Odds::new(board);
    let mean = odds.mean().ok().flatten().and_then(Estimate::to_f64);
    (mean.unwrap_or(f64::INFINITY), odds.work())
}
