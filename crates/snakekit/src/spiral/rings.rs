//! The spiral as a ring round a smaller spiral.

use super::MatrixError;
use super::walk::check_teachable;
use crate::{Cell, Size};

/// The textbook spiral, made by filling the outer ring and then solving what is left inside.
/// It iterates over its rings.
///
/// ```
/// use snakekit::{Size, spiral::Rings};
///
/// let mut rings = Rings::new(Size::new(3, 3)?)?;
/// let outer = rings.next().unwrap();
/// assert_eq!((outer.first, outer.last, outer.inner), (1, 8, Some(Size::new(1, 1)?)));
/// assert_eq!(rings.finish(), [1, 2, 3, 8, 9, 4, 7, 6, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Rings {
    size: Size,
    matrix: Vec<u32>,
    /// The problem that is left, and how many rings lie round it.
    left: Option<Size>,
    depth: u32,
    filled: u32,
}

/// One step of [`Rings`]: the border of a rectangle, filled.
///
/// ```
/// use snakekit::{Size, spiral::Rings};
///
/// let outer = Rings::new(Size::new(4, 4)?)?.next().unwrap();
/// assert_eq!((outer.first, outer.last, outer.inner), (1, 12, Some(Size::new(2, 2)?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ring {
    /// The rectangle's top left cell.
    pub corner: Cell,
    /// The rectangle's size.
    pub size: Size,
    /// The number in the corner.
    pub first: u32,
    /// The number at the ring's end.
    pub last: u32,
    /// The smaller problem that is left inside, if there is one.
    pub inner: Option<Size>,
}

impl Ring {
    /// The ring's cells, clockwise from its corner.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Cell { row: top, col: left } = self.corner;
        let (bottom, right) = (top + self.size.rows() - 1, left + self.size.cols() - 1);
        let outwards = (left..=right)
            .map(move |col| Cell::new(top, col))
            .chain((top + 1..=bottom).map(move |row| Cell::new(row, right)));
        let back = (left..right)
            .rev()
            .map(move |col| Cell::new(bottom, col))
            .chain((top + 1..bottom).rev().map(move |row| Cell::new(row, left)));
        // A single row or column has no way back.
        outwards.chain((top < bottom && left < right).then_some(back).into_iter().flatten())
    }
}

impl Rings {
    /// An empty matrix, with every ring still to fill.
    ///
    /// # Errors
    /// If the grid has over 25,000,000 cells.
    pub fn new(size: Size) -> Result<Self, MatrixError> {
        check_teachable(size)?;
        Ok(Self {
            size,
            matrix: vec![0; size.area() as usize],
            left: Some(size),
            depth: 0,
            filled: 0,
        })
    }

    /// Fills the rings that remain, and returns the matrix, row after row.
    #[must_use]
    pub fn finish(mut self) -> Vec<u32> {
        self.by_ref().for_each(drop);
        self.matrix
    }
}

impl Iterator for Rings {
    type Item = Ring;

    fn next(&mut self) -> Option<Ring> {
        let size = self.left?;
        let inner = Size::new(size.rows().saturating_sub(2), size.cols().saturating_sub(2)).ok();
        let last = self.filled + (size.area() - inner.map_or(0, Size::area)) as u32;
        let ring = Ring {
            corner: Cell::new(self.depth, self.depth),
            size,
            first: self.filled + 1,
            last,
            inner,
        };
        for (cell, value) in ring.cells().zip(ring.first..) {
            self.matrix[self.size.index(cell) as usize] = value;
        }
        (self.left, self.depth, self.filled) = (inner, self.depth + 1, last);
        Some(ring)
    }
}
