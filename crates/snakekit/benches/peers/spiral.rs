//! Filling a warm buffer, beside the walk and beside the least that any fill must do.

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

fn count_up(matrix: &mut [u32]) {
    for (item, value) in matrix.iter_mut().zip(1..) {
        *item = value;
    }
}

pub fn run() {
    // The first has a tenth of the cells of the second.
    for side in [1295, 4096] {
        let order = Order::spiral(Size::new(side, side).unwrap());
        let matrix = RefCell::new(vec![1_u32; order.size().area() as usize]);
        let with_matrix = |fill: &dyn Fn(&mut [u32])| {
            let mut matrix = matrix.borrow_mut();
            fill(black_box(&mut matrix));
            // Counting up agrees with a spiral along the first row.
            u64::from(black_box(&matrix)[side as usize - 1])
        };
        race(
            &format!("fill a {side}×{side} spiral of u32"),
            1,
            &mut [
                ("snakekit", &mut || with_matrix(&|matrix| order.fill(matrix).unwrap())),
                ("counting up", &mut || with_matrix(&count_up)),
                ("the walk", &mut || with_matrix(&|matrix| walk(matrix, side as usize))),
            ],
        );
    }
}
