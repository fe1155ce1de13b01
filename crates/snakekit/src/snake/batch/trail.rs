//! The storage of a batch's game: a bit and a byte for each cell, and no queue.
//!
//! Each cell of the snake holds the way to the next one, so the tail follows the trail that the
//! head has left.
//!
//! ```text
//! → → ↓ .
//! . . → H
//! ```

use super::bits;
use super::setup::Spot;
use crate::snake::arena::Arena;
use crate::snake::step::Storage;
use crate::{Cell, Direction};

pub(super) struct Trail<'a> {
    pub spots: &'a [Spot],
    pub free: &'a mut [u64],
    /// The head's link must be set before it moves. Those of free cells mean nothing.
    pub links: &'a mut [Direction],
    pub tail: &'a mut Cell,
}

/// The cells of a snake of `length` cells from its `tail` on, each with its link.
#[inline]
pub(super) fn follow<'a>(
    arena: &'a Arena,
    links: &'a [Direction],
    tail: Cell,
    length: u64,
) -> impl Iterator<Item = (Cell, Direction)> + 'a {
    let size = arena.size();
    (0..length).scan(tail, move |next, _| {
        let (cell, link) = (*next, links[size.index(*next) as usize]);
        *next = size.wrapping_neighbor(cell, link);
        Some((cell, link))
    })
}

impl Trail<'_> {
    /// [`shift`](Storage::shift) by the cells' indexes. Returns the index of the new tail.
    #[expect(clippy::inline_always, reason = "a trail must stay in registers")]
    #[inline(always)]
    pub fn slide(&mut self, head: usize, tail: usize) -> usize {
        let next = self.spots[tail].around[self.links[tail] as usize] as usize;
        *self.tail = self.spots[next].cell;
        bits::flip(self.free, tail as u64);
        bits::flip(self.free, head as u64);
        next
    }
}

impl Storage for Trail<'_> {
    #[inline]
    fn is_free(&self, arena: &Arena, cell: Cell) -> bool {
        bits::get(self.free, arena.size().index(cell))
    }

    fn nth_free(&self, arena: &Arena, nth: u64) -> Cell {
        arena.size().cell(bits::nth_set(self.free, nth))
    }

    #[inline]
    fn tail(&self) -> Cell {
        *self.tail
    }

    #[inline]
    fn grow(&mut self, arena: &Arena, head: Cell) {
        bits::flip(self.free, arena.size().index(head));
    }

    #[inline]
    fn shift(&mut self, arena: &Arena, head: Cell, tail: Cell) {
        self.slide(arena.size().index(head) as usize, arena.size().index(tail) as usize);
    }
}
