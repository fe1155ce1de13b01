//! What stays the same throughout a game, and is shared by its clones and by a batch.

use super::region::Region;
use super::{Level, Rules, SetupError};
use crate::{Cell, Direction, Size};

#[derive(Debug, Clone)]
pub(crate) struct Arena {
    pub level: Level,
    pub rules: Rules,
    pub region: Region,
    /// The way that the starting body faces.
    pub heading: Direction,
}

impl Arena {
    pub fn new(level: Level, rules: Rules) -> Result<Self, SetupError> {
        let region = Region::reachable(&level, rules.wrap);
        let mut arena = Self { level, rules, region, heading: Direction::Right };
        // From the tail forwards, so that the last link seen is the neck's.
        for link in arena.level.body().windows(2).rev() {
            let (ahead, behind) = (link[0], link[1]);
            arena.heading =
                arena.direction(behind, ahead).ok_or(SetupError::BodyBroken(ahead, behind))?;
        }
        Ok(arena)
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.level.size()
    }

    /// Where a move from `cell` ends, or `None` at a fatal edge.
    #[inline]
    pub fn neighbor(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let inside = self.size().neighbor(cell, direction);
        inside.or_else(|| self.rules.wrap.then(|| self.size().wrapping_neighbor(cell, direction)))
    }

    /// The move from one cell to the other. On a side of 2, the one that does not wrap.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        let all = || Direction::ALL.into_iter();
        let inside = all().find(|&way| self.size().neighbor(from, way) == Some(to));
        inside.or_else(|| all().find(|&way| self.neighbor(from, way) == Some(to)))
    }
}
