//! Ways back to a sound body, for a snake that has eaten with flaws in it.
//!
//! There is one food at a time, and a snake that passes it by does not grow. So a body that is
//! not sound is still safe if no cell lies on all of its escapes: the food cannot block them all.

use super::lanes::{Lanes, Link, Spot};
use super::trail::Trail;
use crate::Rng;

/// How many walks are tried on the lanes, each way round.
const WALKS: usize = 12;

#[derive(Debug, Clone, Default)]
pub(super) struct Escapes {
    start: Trail,
    walker: Trail,
    path: Vec<Spot>,
    /// For each cell, how many escapes have passed through it before one did not.
    passes: Vec<u32>,
}

impl Escapes {
    /// Whether `body`, tail first, has an escape wherever the food falls.
    pub fn cover(&mut self, lanes: &[Lanes; 2], body: &[Spot]) -> bool {
        let mut passes = std::mem::take(&mut self.passes);
        passes.clear();
        passes.resize(lanes[0].area(), 0);
        let mut count = 0;
        let covered = self.any(lanes, body, |path| {
            let mut shared = false;
            for &spot in path {
                if passes[spot as usize] == count {
                    (passes[spot as usize], shared) = (count + 1, true);
                }
            }
            count += 1;
            !shared
        });
        self.passes = passes;
        covered
    }

    /// An escape for `body` that does not touch the `food`. A sound body's has no moves.
    pub fn past(&mut self, lanes: &[Lanes; 2], body: &[Spot], food: Spot) -> Option<&[Spot]> {
        self.any(lanes, body, |path| !path.contains(&food)).then_some(&self.path)
    }

    /// Offers escapes until one is `enough`. They depend on nothing but the body, so those that
    /// covered it are found again when the food has fallen.
    fn any(
        &mut self,
        lanes: &[Lanes; 2],
        body: &[Spot],
        mut enough: impl FnMut(&[Spot]) -> bool,
    ) -> bool {
        lanes.iter().any(|lanes| {
            self.start.lay(lanes, body);
            (0..WALKS).any(|walk| self.walk(lanes, walk) && enough(&self.path))
        })
    }

    /// Keeps to the rule until the tail has left all flaws behind, unless it gets stuck first.
    /// The later the `walk`, the further it strays before it keeps to one side.
    fn walk(&mut self, lanes: &Lanes, walk: usize) -> bool {
        let Self { start, walker, path, .. } = self;
        walker.copy(start);
        path.clear();
        let mut rng = Rng::new(walk as u64);
        while !walker.is_sound() {
            let side = if path.len() < walk / 2 * 3 { rng.below(2) as usize } else { walk % 2 };
            let (from, exits) = (walker.head, lanes.at(walker.head).exits);
            let is_open = |exit: &Link| {
                (exit.spot as usize) < lanes.area()
                    && walker.is_free(exit.spot)
                    && walker.allows(from, *exit)
            };
            let Some(exit) = [exits[side], exits[1 - side]].into_iter().find(is_open) else {
                return false;
            };
            walker.shift(lanes, exit.spot);
            path.push(exit.spot);
        }
        true
    }
}
