//! The four patterns behind one interface, each in its standard position.
//!
//! A **rank** is a cell's place along the path, from 0. Mirroring, transposing, reversing and the
//! first value are applied once, in `Order`.

use super::{inward, outward, serpentine, zigzag};

/// A row and a column, signed so that the formulas need no care at the edges.
pub(super) type Point = (i64, i64);

/// A cell on a path, and the straight stretch of the path that it is part of.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Leg {
    pub at: Point,
    /// What leads from one cell of the stretch to the next.
    pub step: Point,
    /// How many cells of the stretch come before this one.
    pub behind: i64,
    /// How many come after it.
    pub ahead: i64,
}

impl Leg {
    /// The cell `offset` steps into a stretch of `length` cells from `start`.
    pub fn within(start: Point, step: Point, length: i64, offset: i64) -> Self {
        let at = (start.0 + step.0 * offset, start.1 + step.1 * offset);
        Self { at, step, behind: offset, ahead: length - 1 - offset }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Inward,
    Serpentine,
    Zigzag,
    /// Leaves `origin` to the right, and turns clockwise.
    Outward {
        origin: Point,
    },
}

impl Shape {
    /// The rank of a cell of a grid of `size`.
    #[inline]
    pub fn rank(self, size: Point, at: Point) -> i64 {
        match self {
            Self::Inward => inward::rank(size, at),
            Self::Serpentine => serpentine::rank(size, at),
            Self::Zigzag => zigzag::rank(size, at),
            Self::Outward { origin } => outward::rank(size, origin, at),
        }
    }

    /// Where the path is at a `rank` below the area.
    pub fn locate(self, size: Point, rank: i64) -> Leg {
        match self {
            Self::Inward => inward::locate(size, rank),
            Self::Serpentine => serpentine::locate(size, rank),
            Self::Zigzag => zigzag::locate(size, rank),
            Self::Outward { origin } => outward::locate(size, origin, rank),
        }
    }

    /// Tells `cut` each place along a line where the formula for the rank may change: a new piece
    /// starts there. On each piece, the ranks at even places and at odd places are two quadratics.
    ///
    /// The line is row `line`, or that column if `transposed`. Places off the grid may be told too.
    pub fn cuts(self, size: Point, line: i64, transposed: bool, cut: impl FnMut(i64)) {
        let turn = |(a, b): Point| if transposed { (b, a) } else { (a, b) };
        match self {
            Self::Inward => inward::cuts(turn(size), line, cut),
            Self::Serpentine => {}
            Self::Zigzag => zigzag::cuts(size, line, cut),
            Self::Outward { origin } => outward::cuts(turn(size), turn(origin), line, cut),
        }
    }
}

/// How many of the numbers from 0 to `end - 1` pass a `test` that fails for good once it fails.
pub(super) fn count_while(end: i64, test: impl Fn(i64) -> bool) -> i64 {
    let (mut low, mut high) = (0, end);
    while low < high {
        let middle = low + (high - low) / 2;
        if test(middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
