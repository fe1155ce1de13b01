//! A beam search for paths to the food that leave the body sound, or nearly so, when it eats.
//!
//! The snake grows only at the food, so the rule need hold only there. On the way a path may take
//! a post that the body still holds, if the tail lets go of it before the meal. The earliest such
//! meal is the path's *due* time. Towards its own posts a path keeps to the rule throughout.
//!
//! All paths advance together, a move at a time, and the cheapest few on each cell go on.

use super::costs::Costs;
use super::lanes::{Lanes, NONE, Spot};
use super::trail::Trail;

/// The distance of a cell from which the food cannot be reached in time.
const FAR: i32 = 1 << 24;

/// What to look for, and how hard.
#[derive(Clone, Copy)]
pub(super) struct Query<'a> {
    pub lanes: &'a Lanes,
    pub trail: &'a Trail,
    pub costs: &'a Costs,
    pub food: Spot,
    /// The most moves that a path may have.
    pub deadline: i32,
    /// With a grace, a path may eat that many moves before it is due, and whatever flaws the body
    /// has now. It may then leave the body unsound.
    pub grace: i32,
    /// How many paths go on from one cell, and from all of them.
    pub per_cell: usize,
    pub width: usize,
}

/// A post that a path has taken, in a stack of those that it can go back along.
#[derive(Debug, Clone, Copy)]
struct Branch {
    door: Spot,
    below: u32,
    time: i32,
    /// How many posts lie between this one and the body's.
    depth: i32,
    /// The fewest moves to the food for a path that goes back along them all.
    back: i32,
}

/// The tip of a path.
#[derive(Debug, Clone, Copy)]
struct Tip {
    spot: Spot,
    post: u32,
    /// Its last link in `links`, and its set of posts in `held`.
    link: u32,
    set: u32,
    /// The top of each side's stack in `branches`.
    tops: [u32; 2],
    due: i32,
    cost: f32,
    rank: f32,
}

/// A path that reaches the food.
#[derive(Debug, Clone, Copy)]
pub(super) struct Found {
    pub cost: f32,
    link: u32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Beam {
    pub found: Vec<Found>,
    /// For each cell, the moves to the food, and the earliest meal by that way.
    to_food: Vec<(i32, i32)>,
    queue: Vec<Spot>,
    /// Each cell of each path, with the link before it.
    links: Vec<(Spot, u32)>,
    branches: Vec<Branch>,
    tips: Vec<Tip>,
    next: Vec<Tip>,
    /// For each cell, the move on which it was last reached, and where its tips start in `next`.
    reached: Vec<(i32, u32)>,
    held: Vec<u64>,
    next_held: Vec<u64>,
}

impl Beam {
    /// Fills `found`, cheapest first.
    pub fn search(&mut self, query: &Query<'_>) {
        let Query { lanes, trail, .. } = *query;
        self.measure(query);
        self.found.clear();
        self.links.clear();
        self.branches.clear();
        self.branches.push(Branch { door: NONE, below: 0, time: 0, depth: 0, back: FAR });
        self.reached.clear();
        self.reached.resize(lanes.area(), (0, 0));
        let words = lanes.post_count.div_ceil(64);
        self.held.clear();
        self.held.resize(words, 0);
        for post in lanes.at(trail.head).posts {
            insert(&mut self.held, post);
        }
        let (spot, due) = (trail.head, if query.grace > 0 { 0 } else { trail.sound_at() });
        self.tips.clear();
        self.tips.push(Tip {
            spot,
            post: 0,
            link: NONE,
            set: 0,
            tops: [0; 2],
            due,
            cost: 0.0,
            rank: 0.0,
        });
        for time in 1..=query.deadline {
            self.next.clear();
            for index in 0..self.tips.len() {
                let tip = self.tips[index];
                for side in 0..2 {
                    if let Some(longer) = self.extend(query, &tip, side, time, words) {
                        self.offer(query, longer, time);
                    }
                }
            }
            self.advance(query.width, words);
            if self.tips.is_empty() {
                break;
            }
        }
        self.found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    }

    /// Replaces `path` with the cells of a path that was found, in order.
    pub fn trace(&self, found: Found, path: &mut Vec<Spot>) {
        path.clear();
        let mut link = found.link;
        while let Some(&(spot, before)) = self.links.get(link as usize) {
            path.push(spot);
            link = before;
        }
        path.reverse();
    }

    /// Searches back from the food, through whatever is open by the deadline.
    fn measure(&mut self, &Query { lanes, trail, food, deadline, grace, .. }: &Query<'_>) {
        self.to_food.clear();
        self.to_food.resize(lanes.area() + 1, (FAR, 0));
        self.to_food[food as usize] = (0, 0);
        self.queue.clear();
        self.queue.push(food);
        let mut index = 0;
        while let Some(&spot) = self.queue.get(index) {
            index += 1;
            let (moves, meal) = self.to_food[spot as usize];
            let meal = meal.max(trail.vacant_at(spot).max(1) + moves);
            for entry in lanes.at(spot).entries {
                let meal = meal.max(trail.open_at(entry.spot, entry.post) - grace);
                if meal > deadline || entry.spot as usize == lanes.area() {
                    continue;
                }
                let known = &mut self.to_food[entry.spot as usize];
                if known.0 == FAR {
                    self.queue.push(entry.spot);
                }
                *known = (moves + 1, meal).min(*known);
            }
        }
    }

    /// `tip` after taking the exit on this `side` as move number `time`, if it may.
    #[inline]
    fn extend(
        &mut self,
        &Query { lanes, trail, costs, deadline, grace, .. }: &Query<'_>,
        tip: &Tip,
        side: usize,
        time: i32,
        words: usize,
    ) -> Option<Tip> {
        let junction = lanes.at(tip.spot);
        let exit = junction.exits[side];
        if exit.spot as usize == lanes.area() || trail.vacant_at(exit.spot) > time {
            return None;
        }
        let mut next = Tip { spot: exit.spot, post: exit.post, ..*tip };
        let top = self.branches[tip.tops[side] as usize];
        let shape = if junction.mate == NONE {
            costs.edge()
        } else if top.door == tip.spot {
            next.tops[side] = top.below;
            costs.beside_path(time - top.time)
        } else {
            next.due = tip.due.max(trail.open_at(tip.spot, exit.post) - grace);
            if next.due > deadline || contains(&self.held[tip.set as usize * words..], exit.post) {
                return None;
            }
            let stays = trail.vacant_at(junction.mate) - time;
            let other = self.to_food[junction.exits[1 - side].spot as usize].0;
            let (depth, back, shape) = if stays > 0 {
                (0, FAR, costs.beside_body(stays))
            } else {
                let back = if top.depth == 0 { other + 1 } else { top.back + 2 };
                (top.depth + 1, back, costs.branch(top.depth))
            };
            next.tops[side] = self.branches.len() as u32;
            let (door, below) = (junction.mate, tip.tops[side]);
            self.branches.push(Branch { door, below, time, depth, back });
            shape
        };
        let back = next.tops.map(|top| self.branches[top as usize].back);
        let (direct, meal) = self.to_food[exit.spot as usize];
        let ahead = direct.min(back[0]).min(back[1]);
        next.cost += costs.enter(exit.spot) + shape;
        let idle = (next.due.max(meal) - time - ahead).max(0);
        next.rank =
            next.cost + costs.weights.ahead * ahead as f32 + costs.weights.idle * idle as f32;
        (time + ahead <= deadline).then_some(next)
    }

    /// Keeps `tip` if it has eaten when it was due, or is among the best on its cell.
    #[inline]
    fn offer(&mut self, query: &Query<'_>, tip: Tip, time: i32) {
        if tip.spot == query.food {
            if tip.due <= time {
                self.found.push(Found { cost: tip.cost, link: self.links.len() as u32 });
                self.links.push((tip.spot, tip.link));
            }
            return;
        }
        let (last, start) = &mut self.reached[tip.spot as usize];
        if *last != time {
            (*last, *start) = (time, self.next.len() as u32);
            self.next.push(tip);
            let vacancy = Tip { rank: f32::INFINITY, ..tip };
            self.next.extend(std::iter::repeat_n(vacancy, query.per_cell - 1));
            return;
        }
        let mut loser = tip;
        for rival in &mut self.next[*start as usize..][..query.per_cell] {
            if loser.rank < rival.rank {
                std::mem::swap(&mut loser, rival);
            }
        }
    }

    /// Makes the best of `next` the tips.
    fn advance(&mut self, width: usize, words: usize) {
        self.next.retain(|tip| tip.rank.is_finite());
        if self.next.len() > width {
            self.next.select_nth_unstable_by(width, |a, b| a.rank.total_cmp(&b.rank));
            self.next.truncate(width);
        }
        self.next_held.clear();
        for (index, tip) in self.next.iter_mut().enumerate() {
            self.next_held.extend_from_slice(&self.held[tip.set as usize * words..][..words]);
            insert(&mut self.next_held[index * words..], tip.post);
            self.links.push((tip.spot, tip.link));
            (tip.set, tip.link) = (index as u32, self.links.len() as u32 - 1);
        }
        std::mem::swap(&mut self.tips, &mut self.next);
        std::mem::swap(&mut self.held, &mut self.next_held);
    }
}

fn insert(set: &mut [u64], post: u32) {
    set[post as usize / 64] |= 1 << (post % 64);
}

fn contains(set: &[u64], post: u32) -> bool {
    set[post as usize / 64] >> (post % 64) & 1 == 1
}
