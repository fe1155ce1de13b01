//! The storage of a single game: the body as a queue, and a set that says which cells are free.
//!
//! The set is a bit a cell where the board is small, and a hash set where it is huge.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::arena::Arena;
use super::bits;
use super::step::Storage;
use crate::Cell;

/// The largest board with a bit for every cell. It takes 2 MiB.
pub(crate) const DENSE_AREA: u64 = 1 << 24;

#[derive(Debug, Clone)]
pub(crate) struct Body<S> {
    /// Tail first.
    pub cells: VecDeque<Cell>,
    set: S,
}

/// Which cells are free.
pub(crate) trait CellSet {
    fn new(arena: &Arena) -> Self;
    fn is_free(&self, arena: &Arena, cell: Cell) -> bool;
    fn nth_free(&self, arena: &Arena, nth: u64) -> Cell;
    fn occupy(&mut self, arena: &Arena, cell: Cell);
    fn vacate(&mut self, arena: &Arena, cell: Cell);
    /// Makes sure that a snake of this `length` can move without allocating.
    fn make_room(&mut self, length: usize);
}

impl<S: CellSet> Body<S> {
    pub fn new(arena: &Arena) -> Self {
        let mut body = Self { cells: VecDeque::new(), set: S::new(arena) };
        body.lay(arena, arena.level.body());
        body
    }

    /// Replaces the body with `cells`, head first, at the cost of the two lengths.
    pub fn lay(&mut self, arena: &Arena, cells: &[Cell]) {
        for cell in self.cells.drain(..) {
            self.set.vacate(arena, cell);
        }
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
        self.cells[0]
    }

    fn grow(&mut self, arena: &Arena, head: Cell) {
        self.cells.push_back(head);
        self.set.make_room(self.cells.len());
        self.set.occupy(arena, head);
    }

    #[inline]
    fn shift(&mut self, arena: &Arena, head: Cell, tail: Cell) {
        self.cells.pop_front();
        self.set.vacate(arena, tail);
        self.cells.push_back(head);
        self.set.occupy(arena, head);
    }
}

/// A bit for each cell.
#[derive(Debug, Clone)]
pub(crate) struct Dense(Vec<u64>);

impl CellSet for Dense {
    fn new(arena: &Arena) -> Self {
        Self(bits::free_cells(arena))
    }

    #[inline]
    fn is_free(&self, arena: &Arena, cell: Cell) -> bool {
        bits::get(&self.0, arena.size().index(cell))
    }

    fn nth_free(&self, arena: &Arena, nth: u64) -> Cell {
        arena.size().cell(bits::nth_set(&self.0, nth))
    }

    #[inline]
    fn occupy(&mut self, arena: &Arena, cell: Cell) {
        bits::flip(&mut self.0, arena.size().index(cell));
    }

    #[inline]
    fn vacate(&mut self, arena: &Arena, cell: Cell) {
        bits::flip(&mut self.0, arena.size().index(cell));
    }

    fn make_room(&mut self, _length: usize) {}
}

/// The cells of the body alone.
#[derive(Debug, Clone)]
pub(crate) struct Sparse(FxHashSet<Cell>);

impl CellSet for Sparse {
    fn new(_arena: &Arena) -> Self {
        Self(FxHashSet::default())
    }

    fn is_free(&self, arena: &Arena, cell: Cell) -> bool {
        !self.0.contains(&cell) && arena.region.rank(cell).is_some()
    }

    fn nth_free(&self, arena: &Arena, nth: u64) -> Cell {
        let mut taken: Vec<u64> =
            self.0.iter().filter_map(|&cell| arena.region.rank(cell)).collect();
        taken.sort_unstable();
        arena.region.nth(taken.into_iter().fold(nth, |rank, taken| rank + u64::from(taken <= rank)))
    }

    fn occupy(&mut self, _arena: &Arena, cell: Cell) {
        self.0.insert(cell);
    }

    fn vacate(&mut self, _arena: &Arena, cell: Cell) {
        self.0.remove(&cell);
    }

    /// A table that is at most half full clears out its deleted entries in place.
    fn make_room(&mut self, length: usize) {
        self.0.reserve(length + 4);
    }
}
