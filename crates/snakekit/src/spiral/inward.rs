//! The spiral from the top left inwards.
//!
//! A cell's ring is its distance from the nearest edge. Its rank is the number of cells in the rings
//! outside, plus its place on its own ring:
//!
//! ```text
//! 0 1 2 3      top     the whole width
//! 9 . . 4      right   below the top
//! 8 7 6 5      bottom  left of the right side, then left: what remains
//! ```

use super::segment::{Point, Segment};

/// How many cells lie outside `ring`.
#[inline]
fn outside((rows, cols): Point, ring: i64) -> i64 {
    2 * ring * (rows + cols - 2 * ring)
}

#[inline]
pub(super) fn rank((rows, cols): Point, (row, col): Point) -> i64 {
    let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
    let (down, across) = (row - ring, col - ring);
    if down == 0 || col == cols - 1 - ring {
        outside((rows, cols), ring) + across + down
    } else {
        // The bottom and the left side lead back to the corner, so count back from the ring's end.
        outside((rows, cols), ring + 1) - across - down
    }
}

pub(super) fn locate((rows, cols): Point, rank: i64) -> Segment {
    // The last ring with `outside(ring) <= rank`: the lower root of a quadratic, rounded down.
    let sum = (rows + cols) as u64;
    let discriminant = sum * sum - 4 * rank as u64;
    let ring = ((sum - ((discriminant - 1).isqrt() + 1)) / 4) as i64;
    let (height, width) = (rows - 2 * ring, cols - 2 * ring);
    let (bottom, right) = (ring + height - 1, ring + width - 1);
    let mut offset = rank - outside((rows, cols), ring);
    for (start, step, length) in [
        ((ring, ring), (0, 1), width),
        ((ring + 1, right), (1, 0), height - 1),
        ((bottom, right - 1), (0, -1), width - 1),
    ] {
        if offset < length {
            return Segment::within(start, step, length, offset);
        }
        offset -= length;
    }
    Segment::within((bottom - 1, ring), (-1, 0), height - 2, offset)
}

/// A line crosses the near sides of the outer rings, runs along its own, and crosses the far sides.
/// A ring starts on its top side, so a column's first cell on its own ring goes with the near sides.
#[inline]
pub(super) fn cuts((lines, length): Point, line: i64, is_column: bool, mut cut: impl FnMut(i64)) {
    let crossed = line.min(lines - 1 - line).min(length / 2);
    cut(crossed + i64::from(is_column));
    cut(length - crossed);
}
