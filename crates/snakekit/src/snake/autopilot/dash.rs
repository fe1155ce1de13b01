//! A shortest path to the food that pays no heed to which way the lanes run.

use super::costs::Costs;
use super::lanes::{Lanes, Link, NONE, Spot};
use super::trail::Trail;

#[derive(Debug, Clone, Copy)]
struct Reached {
    from: Spot,
    moves: i32,
    cost: f32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Dash {
    reached: Vec<Reached>,
    queue: Vec<Spot>,
}

impl Dash {
    /// Adds to `route` the cheapest of the shortest paths to the `food`, if there is one.
    pub fn search(
        &mut self,
        lanes: &Lanes,
        trail: &Trail,
        costs: &Costs,
        food: Spot,
        route: &mut Vec<Spot>,
    ) -> bool {
        let Self { reached, queue } = self;
        reached.clear();
        reached.resize(lanes.area() + 1, Reached { from: NONE, moves: i32::MAX, cost: f32::MAX });
        reached[trail.head as usize] = Reached { from: NONE, moves: 0, cost: 0.0 };
        reached[lanes.area()].moves = 0;
        queue.clear();
        queue.push(trail.head);
        let mut index = 0;
        while let Some(&from) = queue.get(index) {
            index += 1;
            let Reached { moves, cost, .. } = reached[from as usize];
            if from == food {
                let (start, back) = (route.len(), |&spot: &Spot| Some(reached[spot as usize].from));
                route.extend(std::iter::successors(Some(food), back).take(moves as usize));
                route[start..].reverse();
                return moves > 0;
            }
            let junction = lanes.at(from);
            for Link { spot, .. } in junction.exits.into_iter().chain(junction.entries) {
                let known = &mut reached[spot as usize];
                if known.moves <= moves || trail.vacant_at(spot) > moves + 1 {
                    continue;
                }
                if known.from == NONE {
                    queue.push(spot);
                }
                let cost = cost + costs.enter(spot);
                if cost < known.cost {
                    *known = Reached { from, moves: moves + 1, cost };
                }
            }
        }
        false
    }
}
