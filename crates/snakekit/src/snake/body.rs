//! The storage of a single game: the body as a queue, and a set that says which cells are free.
//!
//! The set is a byte a cell where the board is small, and a hash table of small tiles where it is huge.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::arena::Arena;
use super::queue::Queue;
use super::step::Storage;
use crate::Cell;

/// The largest board with a byte for every cell.
pub(crate) const DENSE_AREA: u64 = 1 << 22;

#[derive(Debug, Clone)]
pub(crate) struct Body<S> {
    pub cells: Queue,
    set: S,
}

/// Which cells are free.
pub(crate) trait CellSet {
    fn new(arena: &Arena) -> Self;
    fn is_free(&self, arena: &Arena, cell: Cell) -> bool;
    fn nth_free(&self, arena: &Arena, nth: u64) -> Cell;
    fn occupy(&mut self, arena: &Arena, cell: Cell);
    fn vacate(&mut self, arena: &Arena, cell: Cell);
    /// Vacates `tail`, then occupies `head`.
    #[inline]
    fn shift(&mut self, arena: &Arena, head: Cell, tail: Cell) {
        self.vacate(arena, tail);
        self.occupy(arena, head);
    }
    /// Makes sure that a snake of this `length` can move without allocating.
    fn make_room(&mut self, length: usize);
}

impl<S: CellSet> Body<S> {
    pub fn new(arena: &Arena) -> Self {
        let mut body = Self { cells: Queue::new(), set: S::new(arena) };
        body.lay(arena, arena.level.body());
        body
    }

    /// Replaces the body with `cells`, head first, at the cost of the two lengths.
    pub fn lay(&mut self, arena: &Arena, cells: &[Cell]) {
        for cell in self.cells.iter() {
            self.set.vacate(arena, cell);
        }
        self.cells.clear();
        for &cell in cells.iter().rev() {
            self.grow(arena, cell);
        }
    }
}

impl<S: CellSet> Storage for Body<S> {
    #[inline]
    fn is_free(&self, arena: &Arena, cell: Cell) -> bool {
        self.set.is_free(arena, cell)
    }

    fn nth_free(&self, arena: &Arena, nth: u64) -> Cell {
        self.set.nth_free(arena, nth)
    }

    #[inline]
    fn tail(&self) -> Cell {
        self.cells.get(0)
    }

    fn grow(&mut self, arena: &Arena, head: Cell) {
        self.cells.grow(head);
        self.set.make_room(self.cells.len());
        self.set.occupy(arena, head);
    }

    #[inline]
    fn shift(&mut self, arena: &Arena, head: Cell, tail: Cell) {
        self.set.shift(arena, head, tail);
        self.cells.shift(head);
    }
}

/// Whether each cell is free, in reading order. Unlike a bit, a byte is written without being read.
#[derive(Debug, Clone)]
pub(crate) struct Dense(Vec<bool>);

impl CellSet for Dense {
    fn new(arena: &Arena) -> Self {
        let mut free = vec![false; arena.size().area() as usize];
        for (first, length) in arena.region.stretches() {
            free[arena.size().index(first) as usize..][..length as usize].fill(true);
        }
        Self(free)
    }

    #[inline]
    fn is_free(&self, arena: &Arena, cell: Cell) -> bool {
        self.0[arena.size().index(cell) as usize]
    }

    fn nth_free(&self, arena: &Arena, mut nth: u64) -> Cell {
        // A block's count fits in a byte, so it is summed many cells at once.
        const BLOCK: usize = 128;
        let mut start = 0;
        for block in self.0.as_chunks::<BLOCK>().0 {
            let count = u64::from(block.iter().map(|&free| u8::from(free)).sum::<u8>());
            if nth < count {
                break;
            }
            (start, nth) = (start + BLOCK, nth - count);
        }
        let index = (start..self.0.len()).filter(|&index| self.0[index]).nth(nth as usize);
        arena.size().cell(index.expect("there are that many free cells") as u64)
    }

    #[inline]
    fn occupy(&mut self, arena: &Arena, cell: Cell) {
        self.0[arena.size().index(cell) as usize] = false;
    }

    #[inline]
    fn vacate(&mut self, arena: &Arena, cell: Cell) {
        self.0[arena.size().index(cell) as usize] = true;
    }

    #[inline]
    fn shift(&mut self, arena: &Arena, head: Cell, tail: Cell) {
        let (size, free) = (arena.size(), &mut self.0[..]);
        free[size.index(tail) as usize] = true;
        free[size.index(head) as usize] = false;
    }

    fn make_room(&mut self, _length: usize) {}
}

/// The 8×8 tiles that the body is on, with a bit for each of its cells. Few moves change the keys.
#[derive(Debug, Clone)]
pub(crate) struct Sparse(FxHashMap<Cell, u64>);

/// The top left cell of the tile that holds `cell`, and the cell's bit there.
#[inline]
fn tile(Cell { row, col }: Cell) -> (Cell, u64) {
    (Cell::new(row / 8 * 8, col / 8 * 8), 1 << (row % 8 * 8 + col % 8))
}

impl CellSet for Sparse {
    fn new(_arena: &Arena) -> Self {
        Self(FxHashMap::default())
    }

    #[inline]
    fn is_free(&self, arena: &Arena, cell: Cell) -> bool {
        let (corner, bit) = tile(cell);
        self.0.get(&corner).is_none_or(|bits| bits & bit == 0)
            && (arena.level.walls().is_empty() || arena.region.rank(cell).is_some())
    }

    fn nth_free(&self, arena: &Arena, nth: u64) -> Cell {
        let cells = self.0.iter().flat_map(|(corner, bits)| {
            let set = (0..64).filter(move |bit| bits >> bit & 1 == 1);
            set.map(|bit| Cell::new(corner.row + bit / 8, corner.col + bit % 8))
        });
        let mut taken: Vec<u64> = cells.filter_map(|cell| arena.region.rank(cell)).collect();
        taken.sort_unstable();
        arena.region.nth(taken.into_iter().fold(nth, |rank, taken| rank + u64::from(taken <= rank)))
    }

    #[inline]
    fn occupy(&mut self, _arena: &Arena, cell: Cell) {
        let (corner, bit) = tile(cell);
        *self.0.entry(corner).or_default() |= bit;
    }

    #[inline]
    fn vacate(&mut self, _arena: &Arena, cell: Cell) {
        let (corner, bit) = tile(cell);
        if let Entry::Occupied(mut bits) = self.0.entry(corner) {
            *bits.get_mut() &= !bit;
            if *bits.get() == 0 {
                bits.remove();
            }
        }
    }

    /// A table that is at most half full clears out its deleted entries in place.
    fn make_room(&mut self, length: usize) {
        self.0.reserve(2 * length + 4 - self.0.len());
    }
}
