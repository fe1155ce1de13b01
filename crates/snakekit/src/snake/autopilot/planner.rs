//! Chooses the path to one food on a board that has lanes.

use super::beam::{Beam, Query};
use super::costs::Costs;
use super::lanes::{Lanes, NONE, Spot};
use super::posts::Posts;
use super::reach::Reach;
use super::tour::Tour;
use super::trail::Trail;
use crate::{Cell, Size};

/// How hard to search. Larger boards get less, so that their games still end soon.
#[derive(Debug, Clone, Copy)]
pub(super) struct Effort {
    /// How many moves longer than the estimate a path may be.
    pub slack: i32,
    pub per_cell: usize,
    pub width: usize,
    /// How many of the cheapest paths are judged by the distance to the next food.
    pub finalists: usize,
    /// How far to follow the tour when no path is found, before trying again.
    pub stride: i32,
}

impl Effort {
    fn of(cells: usize) -> Self {
        let (slack, per_cell, width, finalists, stride) = match cells {
            ..=200 => (12, 4, 128, 32, 4),
            201..=1_200 => (28, 1, 64, 16, 12),
            1_201..=12_000 => (28, 1, 24, 4, 40),
            _ => (28, 1, 8, 1, 200),
        };
        Self { slack, per_cell, width, finalists, stride }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Planner {
    /// The lanes in use, and the same lanes reversed.
    lanes: [Lanes; 2],
    pub effort: Effort,
    trail: Trail,
    /// The trail after a path that is being judged.
    fed: Trail,
    path: Vec<Spot>,
    tour: Tour,
    reach: Reach,
    pub costs: Costs,
    beam: Beam,
}

impl Planner {
    /// A planner for the `open` cells of a board, if lanes can be laid through them all.
    pub fn new(size: Size, open: &[Cell]) -> Option<Self> {
        let posts = Posts::new(size, open)?;
        Some(Self {
            lanes: [false, true].map(|reversed| Lanes::new(size, &posts, reversed)),
            effort: Effort::of(open.len()),
            trail: Trail::default(),
            fed: Trail::default(),
            path: Vec::new(),
            tour: Tour::default(),
            reach: Reach::default(),
            costs: Costs::default(),
            beam: Beam::default(),
        })
    }

    /// Adds to `route`, which holds the body from the tail, moves that end with the body sound.
    /// They stop at the food if they meet it. There are none if the body is a whole tour.
    ///
    /// Returns false, and adds nothing, if the body is not sound on the lanes either way round.
    pub fn plan(&mut self, route: &mut Vec<Spot>, food: Option<Spot>) -> bool {
        let sound = self.lay(route) || {
            self.lanes.swap(0, 1);
            self.lay(route)
        };
        if sound {
            self.approach(route, food.filter(|&food| self.lanes[0].is_open(food)));
        }
        sound
    }

    /// Like [`plan`](Self::plan) for a body that is not sound: looks for a path to the food that
    /// is long enough to leave the flaws behind.
    pub fn recover(&mut self, route: &mut Vec<Spot>, food: Spot) -> bool {
        let size = self.lanes[0].size;
        let across = (size.rows() + size.cols()) as i32;
        for margin in [across, 4 * across] {
            for _ in 0..2 {
                self.lay(route);
                if self.search(route, food, self.trail.sound_at() + margin) {
                    return true;
                }
                self.lanes.swap(0, 1);
            }
        }
        false
    }

    fn lay(&mut self, body: &[Spot]) -> bool {
        self.trail.lay(&self.lanes[0], body);
        self.trail.is_sound()
    }

    /// Follows the tour, which is always safe, until a search finds something better.
    fn approach(&mut self, route: &mut Vec<Spot>, food: Option<Spot>) {
        self.tour.start(&self.trail, food.unwrap_or(NONE));
        let mut toured = 0;
        while self.tour.after(&self.lanes[0], toured + 1).is_some() {
            let mut stride = self.effort.stride;
            if let Some(food) = food {
                let arrival = self.reach.arrival(&self.lanes[0], &self.trail, food);
                if self.search(route, food, arrival.moves) {
                    return;
                } else if arrival.toured > 0 {
                    stride = arrival.toured;
                }
            }
            for _ in 0..stride {
                toured += 1;
                let Some(spot) = self.tour.after(&self.lanes[0], toured) else { return };
                route.push(spot);
                if Some(spot) == food {
                    return;
                }
                self.trail.shift(&self.lanes[0], spot);
            }
        }
    }

    /// Adds the best path of about this many `moves` to the food, if it finds one.
    fn search(&mut self, route: &mut Vec<Spot>, food: Spot, moves: i32) -> bool {
        let Self { lanes: [lanes, _], effort, trail, fed, path, reach, costs, beam, .. } = self;
        costs.prepare(lanes, trail, moves);
        let (deadline, per_cell, width) = (moves + effort.slack, effort.per_cell, effort.width);
        beam.search(&Query { lanes, trail, costs, food, deadline, per_cell, width });
        let finalists = &beam.found[..beam.found.len().min(effort.finalists)];
        let Some(&cheapest) = finalists.first() else { return false };
        let mut best = (f32::INFINITY, cheapest);
        for &found in finalists.iter().filter(|_| finalists.len() > 1) {
            beam.trace(found, path);
            fed.copy(trail);
            for &spot in &path[..path.len() - 1] {
                fed.shift(lanes, spot);
            }
            fed.grow(lanes, food);
            let cost = found.cost + costs.next * reach.mean_distance(lanes, fed, costs.early);
            if cost < best.0 {
                best = (cost, found);
            }
        }
        beam.trace(best.1, path);
        route.extend_from_slice(path);
        true
    }
}
