//! Filling a warm buffer, beside the two usual solutions and beside counting up, which only stores.

use std::cell::RefCell;
use std::hint::black_box;

use snakekit::Size;
use snakekit::spiral::Order;

use crate::race::race;

/// The usual walk: clear the matrix, go straight on, and turn at an edge or a number.
fn walk(matrix: &mut [u32], side: usize) {
    matrix.fill(0);
    let ((mut row, mut col), (mut down, mut right)) = ((0_usize, 0_usize), (0, 1));
    for value in 1..=matrix.len() as u32 {
        matrix[row * side + col] = value;
        let ahead = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if ahead.0 >= side || ahead.1 >= side || matrix[ahead.0 * side + ahead.1] != 0 {
            (down, right) = (right, -down);
        }
        (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    }
}

/// The usual loop with four boundaries: along each side in turn, which then moves in.
fn boundaries(matrix: &mut [u32], side: usize) {
    let mut value = 0;
    let mut next = || {
        value += 1;
        value
    };
    let (mut top, mut bottom, mut left, mut right) = (0, side, 0, side);
    while top < bottom {
        matrix[top * side..][left..right].fill_with(&mut next);
        top += 1;
        (top..bottom).for_each(|row| matrix[row * side + right - 1] = next());
        right -= 1;
        if top < bottom {
            bottom -= 1;
            matrix[bottom * side..][left..right].iter_mut().rev().for_each(|it| *it = next());
            (top..bottom).rev().for_each(|row| matrix[row * side + left] = next());
            left += 1;
        }
    }
}

fn count_up(matrix: &mut [u32]) {
    for (item, value) in matrix.iter_mut().zip(1..) {
        *item = value;
    }
}

pub fn run() {
    // At a power of two, the cells of a column compete for the cache, which slows the usual loops.
    for side in [1000, 4000, 4096] {
        let order = Order::spiral(Size::new(side as u32, side as u32).unwrap());
        let ours = |matrix: &mut [u32]| order.fill(matrix).unwrap();
        let by_sides = |matrix: &mut [u32]| boundaries(matrix, side);
        let by_walk = |matrix: &mut [u32]| walk(matrix, side);
        let filled = |fill: &dyn Fn(&mut [u32])| {
            let mut matrix = vec![0; side * side];
            fill(&mut matrix);
            matrix
        };
        let matrix = filled(&ours);
        assert!(matrix == filled(&by_sides) && matrix == filled(&by_walk), "the matrices differ");
        let matrix = RefCell::new(matrix);
        let timed = |fill: &dyn Fn(&mut [u32])| {
            fill(black_box(&mut matrix.borrow_mut()));
            0
        };
        race(
            &format!("fill a {side}×{side} spiral of u32"),
            1,
            &mut [
                ("snakekit", &mut || timed(&ours)),
                ("counting up", &mut || timed(&count_up)),
                ("four boundaries", &mut || timed(&by_sides)),
                ("the walk", &mut || timed(&by_walk)),
            ],
        );
    }
}
