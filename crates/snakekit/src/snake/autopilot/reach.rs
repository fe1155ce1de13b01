//! How soon the head can be at each cell: a breadth-first search in which the tail moves on.
//!
//! The times are estimates. They suppose that the snake can always idle until a post is let go.

use super::lanes::{Lanes, NONE, Spot};
use super::tour::Tour;
use super::trail::Trail;

/// When the head can be at the food.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arrival {
    pub moves: i32,
    /// How many moves of the tour it takes to get out of the last dead end on the way.
    pub toured: i32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Reach {
    seen: Vec<bool>,
    queue: Vec<Spot>,
    /// For each move, a list in `waiting` of the cells that open on it.
    opening: Vec<u32>,
    waiting: Vec<(Spot, u32)>,
    tour: Tour,
}

impl Reach {
    /// The way to the `food`, if each post opens `early` moves before its time.
    pub fn arrival(&mut self, lanes: &Lanes, trail: &Trail, food: Spot, early: i32) -> Arrival {
        self.spread(lanes, trail, food, early).0
    }

    /// The mean number of moves to a free cell, if each post opens `early` moves before its time.
    pub fn mean_distance(&mut self, lanes: &Lanes, trail: &Trail, early: i32) -> f32 {
        let free = lanes.space() as i32 - trail.length();
        self.spread(lanes, trail, NONE, early).1 as f32 / free.max(1) as f32
    }

    /// Spreads until it has the `food` or every free cell. Also gives the sum of their times.
    fn spread(&mut self, lanes: &Lanes, trail: &Trail, food: Spot, early: i32) -> (Arrival, i64) {
        let area = lanes.area();
        // The tour passes every free cell in this many moves.
        let limit = lanes.space() as i32 - trail.length();
        let Self { seen, queue, opening, waiting, tour } = self;
        seen.clear();
        seen.resize(area + 1, false);
        queue.resize(area + 1, 0);
        opening.clear();
        opening.resize(limit as usize + 1, NONE);
        waiting.clear();
        (seen[area], seen[trail.head as usize], queue[0]) = (true, true, trail.head);

        let (mut begin, mut end, mut touring) = (0, 1, false);
        let (mut arrival, mut left, mut sum) = (Arrival { moves: 0, toured: 0 }, limit, 0);
        while left > 0 && arrival.moves < limit && seen.get(food as usize) != Some(&true) {
            arrival.moves += 1;
            sum += i64::from(left);
            let layer = begin..end;
            begin = end;
            for index in layer {
                let from = queue[index];
                for exit in lanes.at(from).exits {
                    let opens = trail.open_at(from, exit.post) - early;
                    let open = opens <= arrival.moves;
                    // Without a branch, since whether a cell is new cannot be predicted.
                    let seen = &mut seen[exit.spot as usize];
                    queue[end] = exit.spot;
                    end += usize::from(open && !*seen);
                    *seen |= open;
                    if !open && let Some(list) = opening.get_mut(opens as usize) {
                        waiting.push((exit.spot, *list));
                        *list = waiting.len() as u32 - 1;
                    }
                }
            }
            let mut enter = |spot: Spot, end: &mut usize| {
                queue[*end] = spot;
                *end += usize::from(!std::mem::replace(&mut seen[spot as usize], true));
            };
            let mut list = opening[arrival.moves as usize];
            while let Some(&(spot, rest)) = waiting.get(list as usize) {
                enter(spot, &mut end);
                list = rest;
            }
            // A passage one cell wide is open only to a snake that has filled the room before it.
            if begin == end {
                if !std::mem::replace(&mut touring, true) {
                    tour.start(trail, food);
                }
                if let Some(spot) = tour.after(lanes, arrival.moves as usize) {
                    enter(spot, &mut end);
                }
                if begin < end {
                    arrival.toured = arrival.moves;
                }
            }
            left -= queue[begin..end].iter().filter(|&&spot| trail.is_free(spot)).count() as i32;
        }
        (arrival, sum)
    }
}
