//! Play without a promise, for boards and bodies that do not fit the lanes.
//!
//! It takes a shortest path to the food if the tail can still be reached from there. Otherwise
//! it follows its tail by a roundabout way, which lays the body differently for the next try.

use super::lanes::{NONE, Spot};
use crate::snake::{Game, Reversal, Tail};
use crate::{Direction, Rng};

#[derive(Debug, Clone)]
pub(super) struct Forager {
    /// The cells that each cell leads to, with `NONE` for a wall or an edge.
    neighbors: Vec<[Spot; 4]>,
    solid: bool,
    may_reverse: bool,
    /// The first move that may enter each cell.
    vacant: Vec<u32>,
    /// For each cell that the search has reached, the cell before it and the number of the move.
    reached: Vec<(Spot, u32)>,
    queue: Vec<Spot>,
    /// Breaks ties, so that the snake does not go round the same loop for ever.
    rng: Rng,
}

impl Forager {
    pub fn new(game: &Game) -> Self {
        let (size, rules) = (game.size(), game.rules());
        let neighbor = |cell, way| {
            let next = size.wrapping_neighbor(cell, way);
            let open = rules.wrap || size.neighbor(cell, way).is_some();
            let open = open && next != cell && !game.level().is_wall(next);
            if open { size.index(next) as Spot } else { NONE }
        };
        let neighbors = size.cells().map(|cell| Direction::ALL.map(|way| neighbor(cell, way)));
        Self {
            neighbors: neighbors.collect(),
            solid: rules.tail == Tail::Solid,
            may_reverse: rules.reversal == Reversal::Allow,
            vacant: Vec::new(),
            reached: Vec::new(),
            queue: Vec::new(),
            rng: Rng::new(0),
        }
    }

    /// Adds moves to `route`, which holds the body from the tail, or none if it sees no way out.
    /// A `bold` snake goes for the food even if that may trap it.
    pub fn plan(&mut self, route: &mut Vec<Spot>, food: Option<Spot>, bold: bool) {
        let length = route.len();
        if let Some(food) = food
            && self.walk(route, 0, food, |spot| spot == food)
        {
            let fed = route.len();
            if bold || self.escape(route, fed - length - 1, NONE) {
                return route.truncate(fed);
            }
            route.truncate(length);
        }
        if self.escape(route, 0, food.unwrap_or(NONE)) {
            self.meander(route, length, food.unwrap_or(NONE));
            // A search costs the board's area, so a larger board makes more moves on each.
            route.truncate(length + 1 + self.neighbors.len() / 128);
        } else if let Some(food) = food {
            self.walk(route, 0, food, |spot| spot == food);
        }
    }

    /// Adds a path from the body `route[tail..]` to a cell that its tail has left by then, from
    /// where it can follow itself for ever.
    fn escape(&mut self, route: &mut Vec<Spot>, tail: usize, food: Spot) -> bool {
        let mut body = vec![false; self.neighbors.len()];
        for &spot in &route[tail..] {
            body[spot as usize] = true;
        }
        route.len() - tail == 1 && self.walk(route, tail, food, |spot| spot != food)
            || self.walk(route, tail, food, |spot| body[spot as usize] && spot != food)
    }

    /// Adds a shortest path from the body `route[tail..]` to a `goal`, not by way of the `food`.
    fn walk(
        &mut self,
        route: &mut Vec<Spot>,
        tail: usize,
        food: Spot,
        goal: impl Fn(Spot) -> bool,
    ) -> bool {
        let body = &route[tail..];
        let head = body[body.len() - 1];
        let neck = if body.len() == 2 && !self.may_reverse { body[0] } else { NONE };
        self.vacant.clear();
        self.vacant.resize(self.neighbors.len(), 0);
        for (&spot, leaves) in body.iter().zip(1..) {
            self.vacant[spot as usize] =
                leaves + u32::from(self.solid || spot == food || spot == neck);
        }
        self.reached.clear();
        self.reached.resize(self.neighbors.len(), (NONE, 0));
        self.reached[head as usize] = (head, 0);
        self.queue.clear();
        self.queue.push(head);
        let turn = self.rng.below(4) as usize;
        let mut index = 0;
        while let Some(&from) = self.queue.get(index) {
            index += 1;
            let time = self.reached[from as usize].1 + 1;
            for way in 0..4 {
                let spot = self.neighbors[from as usize][(way + turn) % 4];
                let is_new = self.reached.get(spot as usize).is_some_and(|found| found.0 == NONE);
                if !is_new || self.vacant[spot as usize] > time {
                    continue;
                }
                self.reached[spot as usize] = (from, time);
                if goal(spot) {
                    let back = |&spot: &Spot| Some(self.reached[spot as usize].0);
                    let start = route.len();
                    route.extend(std::iter::successors(Some(spot), back).take(time as usize));
                    route[start..].reverse();
                    return true;
                } else if spot != food {
                    self.queue.push(spot);
                }
            }
        }
        false
    }

    /// Lengthens the path `route[start..]` by bending its moves out through pairs of free cells.
    fn meander(&mut self, route: &mut Vec<Spot>, start: usize, food: Spot) {
        let mut taken = vec![false; self.neighbors.len()];
        for &spot in route.iter() {
            taken[spot as usize] = true;
        }
        let mut ahead: Vec<Spot> = route.drain(start..).rev().collect();
        while let (Some(&from), Some(&to)) = (route.last(), ahead.last()) {
            let turn = self.rng.below(4) as usize;
            let free = |spot: Spot| spot != food && taken.get(spot as usize) == Some(&false);
            let bend = (0..4)
                .map(|way| [to, from].map(|end| self.neighbors[end as usize][(way + turn) % 4]))
                .find(|bend| bend.iter().all(|&spot| free(spot)));
            if let Some(bend) = bend {
                for spot in bend {
                    taken[spot as usize] = true;
                    ahead.push(spot);
                }
            } else {
                route.extend(ahead.pop());
            }
        }
    }
}
