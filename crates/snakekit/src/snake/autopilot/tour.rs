//! The tour that the rule guarantees: from the head, through every free cell, to the tail.

use super::lanes::{Lanes, NONE, Spot};
use super::trail::Trail;

/// A tour that is worked out only as far as it is asked for.
///
/// It is the path of a snake that grows on every move, and keeps hold of the same side's post
/// wherever the rule lets it.
#[derive(Debug, Clone, Default)]
pub(super) struct Tour {
    ghost: Trail,
    path: Vec<Spot>,
    food: Spot,
}

impl Tour {
    /// Starts from a sound `trail`. Of two twins it takes the one with the `food`.
    pub fn start(&mut self, trail: &Trail, food: Spot) {
        self.ghost.copy(trail);
        self.path.clear();
        self.food = food;
    }

    /// The cell after this many `moves`, at least 1, or `None` if the tour has reached the tail.
    pub fn after(&mut self, lanes: &Lanes, moves: usize) -> Option<Spot> {
        while self.path.len() < moves {
            if self.ghost.length() as usize >= lanes.tour_length() {
                return None;
            }
            let from = self.ghost.head;
            let junction = lanes.at(from);
            let [first, second] = junction.exits;
            let take_second = if junction.mate == NONE {
                second.spot == self.food
            } else {
                !self.ghost.allows(from, first)
            };
            let spot = if take_second { second.spot } else { first.spot };
            self.ghost.grow(lanes, spot);
            self.path.push(spot);
        }
        Some(self.path[moves - 1])
    }
}
