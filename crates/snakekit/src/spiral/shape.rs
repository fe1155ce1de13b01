//! The four patterns behind one interface, each in its standard position.
//!
//! A **rank** is a cell's place along the path, from 0. Mirroring, transposing, reversing and the
//! first value are applied once, in `Order`.

use super::segment::{Point, Segment};
use super::{inward, outward, serpentine, zigzag};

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
    /// The ranks of `N` cells of a grid of `size`, from `start` on, each a `step` after the last.
    #[inline]
    pub fn ranks<const N: usize>(self, size: Point, start: Point, step: Point) -> [i64; N] {
        #[inline]
        fn along<const N: usize>(
            mut at: Point,
            step: Point,
            rank: impl Fn(Point) -> i64,
        ) -> [i64; N] {
            let mut ranks = [0; N];
            for place in &mut ranks {
                *place = rank(at);
                at = (at.0 + step.0, at.1 + step.1);
            }
            ranks
        }
        match self {
            Self::Inward => along(start, step, |at| inward::rank(size, at)),
            Self::Serpentine => along(start, step, |at| serpentine::rank(size, at)),
            Self::Zigzag => along(start, step, |at| zigzag::rank(size, at)),
            Self::Outward { origin } => along(start, step, |at| outward::rank(size, origin, at)),
        }
    }

    /// Where the path is at a `rank` below the area.
    pub fn locate(self, size: Point, rank: i64) -> Segment {
        match self {
            Self::Inward => inward::locate(size, rank),
            Self::Serpentine => serpentine::locate(size, rank),
            Self::Zigzag => zigzag::locate(size, rank),
            Self::Outward { origin } => outward::locate(size, origin, rank),
        }
    }

    /// Splits row `line`, or that column if `transposed`, into the pieces that `fill.rs` needs.
    ///
    /// It calls `cut` with each place where the formula for the rank may change. Some of the places
    /// may be off the grid.
    #[inline]
    pub fn cuts(self, size: Point, line: i64, transposed: bool, cut: impl FnMut(i64)) {
        let turn = |(a, b): Point| if transposed { (b, a) } else { (a, b) };
        match self {
            Self::Inward => inward::cuts(turn(size), line, transposed, cut),
            Self::Serpentine => {}
            Self::Zigzag => zigzag::cuts(size, line, cut),
            Self::Outward { origin } => outward::cuts(turn(size), turn(origin), line, cut),
        }
    }
}
