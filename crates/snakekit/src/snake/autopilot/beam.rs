//! Beam search for paths to the food that leave the body sound, or nearly so, when it eats.
//!
//! All paths advance together, a move at a time, and only the cheapest few on each cell go on.
//!
//! The snake grows only at the food, so the body need be sound only there. On the way, a path may
//! take a post that the body still holds, if the tail frees that post before the meal. For example,
//! a path that takes a post which becomes free on move 9 may not eat before move 9: it is *due* then.
//! A path never breaks the rule against its own cells.

use fixedbitset::FixedBitSet;

use super::costs::Costs;
use super::lanes::{Lanes, NONE, Node};
use super::occupancy::Occupancy;

/// The distance of a cell from which the food cannot be reached in time.
const FAR: i32 = 1 << 24;

/// A path is given up once its rank is this far above the cost of one that has eaten.
const MARGIN: f32 = 10.0;

/// What to look for, and how hard.
#[derive(Clone, Copy)]
pub(super) struct Query<'a> {
    pub lanes: &'a Lanes,
    pub occupancy: &'a Occupancy,
    pub costs: &'a Costs,
    pub food: Node,
    /// The most moves that a path may have.
    pub deadline: i32,
    /// How many moves before it is due a path may eat. Above 0, the body's present violations are
    /// ignored too, so the path may leave the body unsound.
    pub eat_early: i32,
    /// How many paths go on from one cell, and from all of them.
    pub per_cell: usize,
    pub width: usize,
}

/// A post that a path has taken, in a stack of those that it can go back along.
#[derive(Debug, Clone, Copy)]
struct Branch {
    way_back: Node,
    below: u32,
    time: i32,
    /// How many posts lie between this one and the body's.
    depth: i32,
    /// The fewest moves to the food for a path that goes back along them all.
    back: i32,
}

/// A path in the beam, which ends on `node`.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    node: Node,
    post: u32,
    /// Its last link in `links`, and its set of posts in `held`.
    link: u32,
    set: u32,
    /// The top of each side's stack in `branches`.
    tops: [u32; 2],
    /// The first move on which it may eat.
    due: i32,
    cost: f32,
    /// The cost so far plus an estimate of the rest, as in A*.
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
    queue: Vec<Node>,
    /// Each cell of each path, with the link before it.
    links: Vec<(Node, u32)>,
    branches: Vec<Branch>,
    paths: Vec<Candidate>,
    next: Vec<Candidate>,
    /// For each cell, the move on which it was last reached, and where its paths start in `next`.
    reached: Vec<(i32, u32)>,
    /// The posts that each of `paths` has taken, and room for those of `next`.
    held: Vec<FixedBitSet>,
    next_held: Vec<FixedBitSet>,
}

impl Beam {
    /// Fills `found`, cheapest first.
    pub fn search(&mut self, query: &Query<'_>) {
        let Query { lanes, occupancy, .. } = *query;
        self.measure(query);
        self.found.clear();
        self.links.clear();
        self.branches.clear();
        self.branches.push(Branch { way_back: NONE, below: 0, time: 0, depth: 0, back: FAR });
        self.reached.clear();
        self.reached.resize(lanes.area(), (0, 0));
        for sets in [&mut self.held, &mut self.next_held] {
            sets.resize_with(query.width, || FixedBitSet::with_capacity(lanes.post_count));
        }
        self.held[0].clear();
        self.held[0].extend(lanes.at(occupancy.head).posts.map(|post| post as usize));
        let (node, due) =
            (occupancy.head, if query.eat_early > 0 { 0 } else { occupancy.sound_at() });
        self.paths.clear();
        self.paths.push(Candidate {
            node,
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
            for index in 0..self.paths.len() {
                let path = self.paths[index];
                for side in 0..2 {
                    if let Some(longer) = self.extend(query, &path, side, time) {
                        self.offer(query, longer, time);
                    }
                }
            }
            self.advance(query.width);
            if self.paths.is_empty() {
                break;
            }
        }
        self.found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    }

    /// Replaces `path` with the cells of a path that was found, in order.
    pub fn trace(&self, found: Found, path: &mut Vec<Node>) {
        path.clear();
        let mut link = found.link;
        while let Some(&(node, before)) = self.links.get(link as usize) {
            path.push(node);
            link = before;
        }
        path.reverse();
    }

    /// The heuristic: a breadth-first search back from the food, through all that opens in time.
    fn measure(&mut self, &Query { lanes, occupancy, food, deadline, eat_early, .. }: &Query<'_>) {
        self.to_food.clear();
        self.to_food.resize(lanes.area() + 1, (FAR, 0));
        self.to_food[food as usize] = (0, 0);
        self.queue.clear();
        self.queue.push(food);
        let mut index = 0;
        while let Some(&node) = self.queue.get(index) {
            index += 1;
            let (moves, meal) = self.to_food[node as usize];
            let meal = meal.max(occupancy.vacant_at(node).max(1) + moves);
            for entry in lanes.at(node).entries {
                let meal = meal.max(occupancy.open_at(entry.node, entry.post) - eat_early);
                if meal > deadline || entry.node as usize == lanes.area() {
                    continue;
                }
                let known = &mut self.to_food[entry.node as usize];
                if known.0 == FAR {
                    self.queue.push(entry.node);
                }
                *known = (moves + 1, meal).min(*known);
            }
        }
    }

    /// `path` after taking the exit on this `side` as move number `time`, if it may.
    #[inline]
    fn extend(
        &mut self,
        &Query { lanes, occupancy, costs, deadline, eat_early, .. }: &Query<'_>,
        path: &Candidate,
        side: usize,
        time: i32,
    ) -> Option<Candidate> {
        let junction = lanes.at(path.node);
        let exit = junction.exits[side];
        if exit.node as usize == lanes.area() || occupancy.vacant_at(exit.node) > time {
            return None;
        }
        let mut next = Candidate { node: exit.node, post: exit.post, ..*path };
        let top = self.branches[path.tops[side] as usize];
        let shape = if junction.sibling == NONE {
            costs.edge()
        } else if top.way_back == path.node {
            next.tops[side] = top.below;
            costs.beside_path(time - top.time)
        } else {
            next.due = path.due.max(occupancy.open_at(path.node, exit.post) - eat_early);
            if next.due > deadline || self.held[path.set as usize].contains(exit.post as usize) {
                return None;
            }
            let stays = occupancy.vacant_at(junction.sibling) - time;
            let other = self.to_food[junction.exits[1 - side].node as usize].0;
            let (depth, back, shape) = if stays > 0 {
                (0, FAR, costs.beside_body(stays))
            } else {
                let back = if top.depth == 0 { other + 1 } else { top.back + 2 };
                (top.depth + 1, back, costs.branch(top.depth))
            };
            next.tops[side] = self.branches.len() as u32;
            let (way_back, below) = (junction.sibling, path.tops[side]);
            self.branches.push(Branch { way_back, below, time, depth, back });
            shape
        };
        let back = next.tops.map(|top| self.branches[top as usize].back);
        let (direct, meal) = self.to_food[exit.node as usize];
        let ahead = direct.min(back[0]).min(back[1]);
        next.cost += costs.enter(exit.node) + shape;
        let idle = [next.due.max(meal), next.due].map(|meal| (meal - time - ahead).max(0));
        next.rank = next.cost + costs.rest(ahead, idle);
        (time + ahead <= deadline).then_some(next)
    }

    /// Keeps `path` if it has eaten when it was due, or is among the best on its cell.
    #[inline]
    fn offer(&mut self, query: &Query<'_>, path: Candidate, time: i32) {
        if path.node == query.food {
            if path.due <= time {
                self.found.push(Found { cost: path.cost, link: self.links.len() as u32 });
                self.links.push((path.node, path.link));
            }
            return;
        }
        let (last, start) = &mut self.reached[path.node as usize];
        if *last != time {
            (*last, *start) = (time, self.next.len() as u32);
            self.next.push(path);
            let vacancy = Candidate { rank: f32::INFINITY, ..path };
            self.next.extend(std::iter::repeat_n(vacancy, query.per_cell - 1));
            return;
        }
        let mut loser = path;
        for rival in &mut self.next[*start as usize..][..query.per_cell] {
            if loser.rank < rival.rank {
                std::mem::swap(&mut loser, rival);
            }
        }
    }

    /// Makes the best of `next` the paths.
    fn advance(&mut self, width: usize) {
        let best = self.found.iter().fold(f32::MAX, |best, found| best.min(found.cost));
        self.next.retain(|path| path.rank - MARGIN <= best);
        if self.next.len() > width {
            self.next.select_nth_unstable_by(width, |a, b| a.rank.total_cmp(&b.rank));
            self.next.truncate(width);
        }
        for (index, path) in self.next.iter_mut().enumerate() {
            let posts = &mut self.next_held[index];
            posts.as_mut_slice().copy_from_slice(self.held[path.set as usize].as_slice());
            posts.insert(path.post as usize);
            self.links.push((path.node, path.link));
            (path.set, path.link) = (index as u32, self.links.len() as u32 - 1);
        }
        std::mem::swap(&mut self.paths, &mut self.next);
        std::mem::swap(&mut self.held, &mut self.next_held);
    }
}
