//! Chooses the path to one food on a board that has lanes.

use super::beam::{Beam, Query};
use super::costs::Costs;
use super::distances::Distances;
use super::endgame::Endgame;
use super::escape::Escapes;
use super::lanes::{Lanes, NONE, Node};
use super::occupancy::Occupancy;
use super::posts::Posts;
use super::shortest_path::ShortestPath;
use super::tail_chaser::TailChaser;
use super::tour::Tour;
use crate::snake::Rules;
use crate::{Cell, Size};

/// How many of the best paths are searched for escapes.
const TRIES: usize = 4;

/// How hard to search. Larger boards get less, so that their games still end soon.
#[derive(Debug, Clone, Copy)]
struct Effort {
    /// How many moves longer than the estimate a path may be.
    slack: i32,
    per_cell: usize,
    width: usize,
    /// How many of the cheapest paths are ranked again by the distance to the next food.
    finalists: usize,
    /// How far to follow the tour when no path is found, before trying again.
    stride: i32,
    /// Below this length the snake may go against the lanes.
    short: usize,
    /// How many moves before it is due a meal may be, if there are escapes from it.
    eat_early: i32,
}

impl Effort {
    fn of(cells: usize) -> Self {
        let (slack, per_cell, width, finalists, stride) = match cells {
            ..=200 => (12, 4, 128, 32, 4),
            201..=1_200 => (100, 1, 64, 8, 12),
            1_201..=12_000 => (28, 1, 24, 4, 40),
            _ => (28, 1, 8, 1, 200),
        };
        let (short, eat_early) = (2 * cells.isqrt(), 1 + cells as i32 / 15);
        Self { slack, per_cell, width, finalists, stride, short, eat_early }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Planner {
    /// The lanes in use, and the same lanes reversed.
    pub lanes: [Lanes; 2],
    effort: Effort,
    occupancy: Occupancy,
    /// The body as it would lie after a path and its meal.
    fed: Occupancy,
    path: Vec<Node>,
    tour: Tour,
    distances: Distances,
    pub costs: Costs,
    beam: Beam,
    shortest_path: ShortestPath,
    escapes: Escapes,
    pub endgame: Endgame,
}

impl Planner {
    /// A planner for the `open` cells of a board, if lanes can be laid through them all.
    pub fn new(size: Size, open: &[Cell], rules: Rules) -> Option<Self> {
        let posts = Posts::new(size, open)?;
        let lanes = [false, true].map(|reversed| Lanes::new(size, &posts, reversed));
        Some(Self {
            endgame: Endgame::new(&lanes[0], rules),
            lanes,
            effort: Effort::of(open.len()),
            occupancy: Occupancy::default(),
            fed: Occupancy::default(),
            path: Vec::new(),
            tour: Tour::default(),
            distances: Distances::default(),
            costs: Costs::default(),
            beam: Beam::default(),
            shortest_path: ShortestPath::default(),
            escapes: Escapes::default(),
        })
    }

    /// Adds to `route`, which holds the body from the tail, moves that end with the body safe:
    /// sound, or covered by escapes. They stop at the food if they meet it. There are none if the
    /// body is a whole tour.
    ///
    /// Returns false, and adds nothing, if the body has no escape past this food.
    pub fn plan(&mut self, route: &mut Vec<Node>, food: Option<Node>) -> bool {
        let food = food.filter(|&food| self.lanes[0].is_open(food));
        if self.endgame.plan(route, food) {
            return true;
        }
        let sound = self.lay(route) || self.reverse_lanes(route);
        let mut escape = Vec::new();
        if !sound {
            match self.escapes.past(&self.lanes, route, food.unwrap_or(NONE)) {
                Some(path) => escape.extend_from_slice(path),
                None => return false,
            }
        }
        if food.is_some_and(|food| self.try_shortcut(route, food)) {
            return true;
        }
        if sound {
            self.follow_tour(route, food);
        } else if !food.is_some_and(|food| self.repair(route, food)) {
            route.append(&mut escape);
        }
        true
    }

    /// Like [`plan`](Self::plan), for a body that has no escape.
    pub fn recover(&mut self, route: &mut Vec<Node>, food: Node, chaser: &mut TailChaser) -> bool {
        self.outrun_violations(route, food) || self.untangle(route, food, chaser)
    }

    /// Adds random moves, off the lanes too, after which the body has an escape.
    fn untangle(&mut self, route: &mut Vec<Node>, food: Node, chaser: &mut TailChaser) -> bool {
        let length = route.len();
        // A search for an escape costs the board's area.
        let mut searches = (1 << 16) / self.lanes[0].area() + 8;
        while searches > 0 && chaser.wander(route, food) {
            let ends = (length + 1..=route.len()).step_by(1 + length / 8).take(searches);
            for end in ends {
                searches -= 1;
                if self.escapes.past(&self.lanes, &route[end - length..end], food).is_some() {
                    route.truncate(end);
                    return true;
                }
            }
            route.truncate(length);
        }
        false
    }

    /// Adds a path on the lanes to the food that is long enough to leave the violations behind.
    fn outrun_violations(&mut self, route: &mut Vec<Node>, food: Node) -> bool {
        let size = self.lanes[0].size;
        let across = (size.rows() + size.cols()) as i32;
        for margin in [across, 4 * across] {
            for _ in 0..2 {
                self.lay(route);
                if self.search(route, food, self.occupancy.sound_at() + margin, 0) {
                    return true;
                }
                self.lanes.swap(0, 1);
            }
        }
        false
    }

    /// How much farther the `food` is from `body` than a free cell is on average.
    #[cfg(feature = "_fit")]
    pub fn bad_luck(&self, body: &[Node], food: Node) -> f32 {
        let (lanes, mut distances) = (&self.lanes[0], Distances::default());
        let mut occupancy = Occupancy::default();
        occupancy.lay(lanes, body);
        let moves = distances.arrival(lanes, &occupancy, food, 0).moves;
        moves as f32 - distances.mean_distance(lanes, &occupancy, 0)
    }

    fn lay(&mut self, body: &[Node]) -> bool {
        self.occupancy.lay(&self.lanes[0], body);
        self.occupancy.is_sound()
    }

    /// Reverses the lanes if `body` is sound on those.
    fn reverse_lanes(&mut self, body: &[Node]) -> bool {
        self.fed.lay(&self.lanes[1], body);
        let sound = self.fed.is_sound();
        if sound {
            self.lanes.swap(0, 1);
            std::mem::swap(&mut self.occupancy, &mut self.fed);
        }
        sound
    }

    /// Adds a short path that may leave the body unsound, if escapes cover that body.
    fn try_shortcut(&mut self, route: &mut Vec<Node>, food: Node) -> bool {
        let Self { lanes, effort, occupancy, distances, costs, shortest_path, escapes, .. } = self;
        let (length, eat_early) = (route.len(), effort.eat_early);
        let moves = distances.arrival(&lanes[0], occupancy, food, eat_early).moves;
        if length < effort.short {
            costs.prepare(&lanes[0], occupancy, moves);
            if shortest_path.search(&lanes[0], occupancy, costs, food, route)
                && escapes.cover(lanes, &route[route.len() - length - 1..])
            {
                return true;
            }
            route.truncate(length);
        }
        self.search(route, food, moves, eat_early)
    }

    /// Adds a path on which an unsound body becomes sound by the time that it eats.
    fn repair(&mut self, route: &mut Vec<Node>, food: Node) -> bool {
        let arrival = self.distances.arrival(&self.lanes[0], &self.occupancy, food, 0);
        self.search(route, food, arrival.moves.max(self.occupancy.sound_at()), 0)
    }

    /// Follows the tour, which is always safe, until a search finds something better.
    fn follow_tour(&mut self, route: &mut Vec<Node>, food: Option<Node>) {
        self.tour.start(&self.occupancy, food.unwrap_or(NONE));
        let mut toured = 0;
        while self.tour.after(&self.lanes[0], toured + 1).is_some() {
            let mut stride = self.effort.stride;
            if let Some(food) = food {
                let arrival = self.distances.arrival(&self.lanes[0], &self.occupancy, food, 0);
                if self.search(route, food, arrival.moves, 0) {
                    return;
                } else if arrival.toured > 0 {
                    stride = arrival.toured;
                }
            }
            for _ in 0..stride {
                toured += 1;
                let Some(node) = self.tour.after(&self.lanes[0], toured) else { return };
                route.push(node);
                if Some(node) == food {
                    return;
                }
                self.occupancy.shift(&self.lanes[0], node);
            }
        }
    }

    /// Adds the best safe path of about this many `moves` to the food, if it finds one.
    fn search(&mut self, route: &mut Vec<Node>, food: Node, moves: i32, eat_early: i32) -> bool {
        let Self { lanes: [lanes, _], effort, occupancy, costs, beam, .. } = self;
        costs.prepare(lanes, occupancy, moves);
        let (deadline, per_cell, width) = (moves + effort.slack, effort.per_cell, effort.width);
        beam.search(&Query { lanes, occupancy, costs, food, deadline, eat_early, per_cell, width });
        beam.found.truncate(effort.finalists);
        if beam.found.len() > 1 {
            self.rerank(food);
        }
        let length = route.len();
        self.beam.found.iter().take(TRIES).any(|&found| {
            self.beam.trace(found, &mut self.path);
            route.extend_from_slice(&self.path);
            let safe =
                eat_early == 0 || self.escapes.cover(&self.lanes, &route[self.path.len() - 1..]);
            if !safe {
                route.truncate(length);
            }
            safe
        })
    }

    /// Sorts the paths that were found again, counting the distance to the next food as well.
    fn rerank(&mut self, food: Node) {
        let Self { lanes: [lanes, _], occupancy, fed, path, distances, costs, beam, .. } = self;
        for index in 0..beam.found.len() {
            beam.trace(beam.found[index], path);
            fed.copy(occupancy);
            for &node in &path[..path.len() - 1] {
                fed.shift(lanes, node);
            }
            fed.grow(lanes, food);
            beam.found[index].cost += costs.next * distances.mean_distance(lanes, fed, costs.early);
        }
        beam.found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    }
}
