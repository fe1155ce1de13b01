//! Escapes: runs of moves, without a meal, after which an unsound body is sound again.
//!
//! There is one food at a time, and a snake that passes it by does not grow. So an unsound body is
//! still safe if no free cell lies on all of its escapes, because the food cannot block them all.
//! Two escapes with no cell in common are enough. Such a body is *covered*.

use super::lanes::{Lanes, Link, Node};
use super::occupancy::Occupancy;
use crate::Rng;

/// How many walks are tried on the lanes, each way round.
const WALKS: usize = 12;

#[derive(Debug, Clone, Default)]
pub(super) struct Escapes {
    start: Occupancy,
    walker: Occupancy,
    path: Vec<Node>,
    /// For each cell, how many escapes in a row, from the first, have passed through it.
    passes: Vec<u32>,
}

impl Escapes {
    /// Whether `body`, tail first, has an escape wherever the food falls.
    pub fn cover(&mut self, lanes: &[Lanes; 2], body: &[Node]) -> bool {
        let mut passes = std::mem::take(&mut self.passes);
        passes.clear();
        passes.resize(lanes[0].area(), 0);
        // The food cannot fall on the body.
        for &node in body {
            passes[node as usize] = u32::MAX;
        }
        let mut count = 0;
        let covered = self.any(lanes, body, |path| {
            let mut shared = false;
            for &node in path {
                if passes[node as usize] == count {
                    (passes[node as usize], shared) = (count + 1, true);
                }
            }
            count += 1;
            !shared
        });
        self.passes = passes;
        covered
    }

    /// An escape for `body` that does not touch the `food`. A sound body's has no moves.
    pub fn past(&mut self, lanes: &[Lanes; 2], body: &[Node], food: Node) -> Option<&[Node]> {
        self.any(lanes, body, |path| !path.contains(&food)).then_some(&self.path)
    }

    /// Tries escapes until one is `enough`. They depend only on the body, so the escapes that
    /// covered it before the food appeared are found again afterwards.
    fn any(
        &mut self,
        lanes: &[Lanes; 2],
        body: &[Node],
        mut enough: impl FnMut(&[Node]) -> bool,
    ) -> bool {
        lanes.iter().any(|lanes| {
            self.start.lay(lanes, body);
            (0..WALKS).any(|walk| self.walk(lanes, walk) && enough(&self.path))
        })
    }

    /// Follows the rule until the tail has passed every violation. False if it gets stuck first.
    /// Walks 0 and 1 keep to one side. Each later pair starts with three more random moves.
    fn walk(&mut self, lanes: &Lanes, walk: usize) -> bool {
        let Self { start, walker, path, .. } = self;
        walker.copy(start);
        path.clear();
        let mut rng = Rng::new(walk as u64);
        while !walker.is_sound() {
            let side = if path.len() < walk / 2 * 3 { rng.below(2) as usize } else { walk % 2 };
            let (from, exits) = (walker.head, lanes.at(walker.head).exits);
            let is_open = |exit: &Link| {
                (exit.node as usize) < lanes.area()
                    && walker.is_free(exit.node)
                    && walker.allows(from, *exit)
            };
            let Some(exit) = [exits[side], exits[1 - side]].into_iter().find(is_open) else {
                return false;
            };
            walker.shift(lanes, exit.node);
            path.push(exit.node);
        }
        true
    }
}
