//! Every order beside a reference that walks it cell by cell.

mod common;

use proptest::prelude::*;
use snakekit::spiral::{
    Along, Corner, MatrixError, Obstacle, Options, Order, OrderError, Pattern, Rings, Turn, Walk,
    WalkStep,
};
use snakekit::{Cell, Direction, Size};

/// A pattern from the top left, along the row.
fn standard_path(pattern: Pattern, rows: u32, cols: u32) -> Vec<Cell> {
    let size = Size::new(rows, cols).unwrap();
    let mut cells: Vec<Cell> = size.cells().collect();
    let signed =
        |along: u32, forwards: bool| if forwards { i64::from(along) } else { -i64::from(along) };
    match pattern {
        Pattern::Serpentine => {
            cells.sort_by_key(|cell| (cell.row, signed(cell.col, cell.row % 2 == 0)));
        }
        Pattern::Zigzag => {
            cells.sort_by_key(|&Cell { row, col }| (row + col, signed(row, (row + col) % 2 == 1)));
        }
        _ => {
            let mut seen = vec![false; cells.len()];
            let (mut at, mut heading) = (Cell::new(0, 0), Direction::Right);
            for cell in &mut cells {
                (*cell, seen[size.index(at) as usize]) = (at, true);
                if size.neighbor(at, heading).is_none_or(|next| seen[size.index(next) as usize]) {
                    heading = heading.turn_right();
                }
                at = size.neighbor(at, heading).unwrap_or(at);
            }
        }
    }
    cells
}

fn outward_path(size: Size, options: Options) -> Vec<Cell> {
    let turn = |way: Direction| {
        if options.turn == Some(Turn::Counterclockwise) {
            way.turn_left()
        } else {
            way.turn_right()
        }
    };
    let mut heading = options.heading.unwrap_or(Direction::Right);
    let middle = |side: u32, back| {
        if [heading, turn(heading)].contains(&back) { side / 2 } else { (side - 1) / 2 }
    };
    let default =
        Cell::new(middle(size.rows(), Direction::Up), middle(size.cols(), Direction::Left));
    let mut path = vec![options.origin.unwrap_or(default)];
    let (mut row, mut col) = (path[0].row as i32, path[0].col as i32);
    for leg in 0.. {
        if path.len() as u64 == size.area() {
            break;
        }
        for _ in 0..=leg / 2 {
            (row, col) = (row + heading.offset().0, col + heading.offset().1);
            path.extend(
                Some(Cell::new(row as u32, col as u32)).filter(|&cell| size.contains(cell)),
            );
        }
        heading = turn(heading);
    }
    path
}

fn reference_path(size: Size, options: Options) -> Vec<Cell> {
    let (rows, cols) = (size.rows(), size.cols());
    let mut path = match (options.pattern, options.along) {
        (Pattern::Outward, _) => outward_path(size, options),
        (pattern, Some(Along::Column)) => standard_path(pattern, cols, rows)
            .iter()
            .map(|cell| Cell::new(cell.col, cell.row))
            .collect(),
        (pattern, _) => standard_path(pattern, rows, cols),
    };
    for cell in &mut path {
        if matches!(options.corner, Some(Corner::BottomLeft | Corner::BottomRight)) {
            cell.row = rows - 1 - cell.row;
        }
        if matches!(options.corner, Some(Corner::TopRight | Corner::BottomRight)) {
            cell.col = cols - 1 - cell.col;
        }
    }
    if options.reverse {
        path.reverse();
    }
    path
}

/// Every pattern in every position, forwards and backwards.
fn all_options(origin: Cell) -> Vec<Options> {
    let mut all = Vec::new();
    for base in [false, true].map(|reverse| Options::default().with_reverse(reverse)) {
        for corner in [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight] {
            for along in [Along::Row, Along::Column] {
                let placed = base.with_corner(corner).with_along(along);
                all.extend(
                    [Pattern::Spiral, Pattern::Serpentine, Pattern::Zigzag]
                        .map(|pattern| placed.with_pattern(pattern)),
                );
            }
        }
        for heading in Direction::ALL {
            for turn in [Turn::Clockwise, Turn::Counterclockwise] {
                let outward =
                    base.with_pattern(Pattern::Outward).with_heading(heading).with_turn(turn);
                all.extend([outward, outward.with_origin(origin)]);
            }
        }
    }
    all
}

fn check(size: Size, options: Options) {
    let (order, path) = (Order::new(size, options).unwrap(), reference_path(size, options));
    let mut expected = vec![0; path.len()];
    for (&cell, rank) in path.iter().zip(0..) {
        let value = options.first + rank;
        expected[size.index(cell) as usize] = value;
        assert_eq!((order.at(cell), order.find(value)), (Some(value), Some(cell)), "{order:?}");
    }
    assert!(order.path().eq(path.iter().copied()), "{order:?}");
    assert!(order.path().step_by(7).eq(path.iter().copied().step_by(7)), "{order:?}");
    assert!(order.read(&expected).unwrap().copied().eq(order.first()..=order.last()), "{order:?}");
    let mut matrix = vec![0_i64; path.len()];
    order.fill(&mut matrix).unwrap();
    assert!(matrix == expected, "{order:?}");
    matrix.fill(0);
    for (chunk, start) in matrix.chunks_mut(101).zip((0..).step_by(101)) {
        order.fill_from(size.cell(start), chunk).unwrap();
    }
    assert!(matrix == expected, "{order:?}");
}

#[test]
fn every_order_agrees_with_the_reference_on_every_small_grid() {
    for size in
        Size::new(7, 7).unwrap().cells().map(|last| Size::new(last.row + 1, last.col + 1).unwrap())
    {
        for options in all_options(Cell::new(size.rows() / 3, size.cols() - 1)) {
            check(size, options);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn every_order_agrees_with_the_reference_where_rows_are_filled_in_blocks(
        (rows, cols) in (1..110_u32, 16..180_u32),
        (row, col, which) in any::<(u32, u32, prop::sample::Index)>(),
        first in prop_oneof![-9..9_i64, Just(i64::MIN), Just(i64::MAX - 20_000)],
    ) {
        let options = *which.get(&all_options(Cell::new(row % rows, col % cols)));
        check(Size::new(rows, cols).unwrap(), options.with_first(first));
    }

    #[test]
    fn at_find_and_fill_agree_on_vast_grids(
        (rows, cols) in prop_oneof![(1..=Size::MAX_SIDE, 1..=Size::MAX_SIDE), Just((Size::MAX_SIDE, Size::MAX_SIDE))],
        (row, col, index, which) in any::<(u32, u32, u64, prop::sample::Index)>(),
    ) {
        let size = Size::new(rows, cols).unwrap();
        let order = Order::new(size, *which.get(&all_options(Cell::new(row % rows, col % cols)))).unwrap();
        let (start, mut values) = (index % (size.area() - 99), [0_i64; 100]);
        order.fill_from(size.cell(start), &mut values).unwrap();
        for (value, cell) in values.into_iter().zip((start..).map(|index| size.cell(index))) {
            prop_assert_eq!((order.at(cell), order.find(value)), (Some(value), Some(cell)));
        }
        for end in [order.first(), order.last()] {
            prop_assert_eq!(order.find(end).and_then(|cell| order.at(cell)), Some(end));
        }
    }

    #[test]
    fn the_walk_and_the_rings_give_the_spiral(rows in 1..20_u32, cols in 1..20_u32) {
        let size = Size::new(rows, cols).unwrap();
        let path = standard_path(Pattern::Spiral, rows, cols);
        let eaten = |step| if let WalkStep::Eat { cell, .. } = step { Some(cell) } else { None };
        prop_assert!(Walk::new(size).unwrap().filter_map(eaten).eq(path.iter().copied()));
        prop_assert!(Rings::new(size).unwrap().flat_map(|ring| ring.cells()).eq(path));
        let mut matrix = vec![0_u32; size.area() as usize];
        Order::spiral(size).fill(&mut matrix).unwrap();
        prop_assert_eq!(&Walk::new(size).unwrap().finish(), &matrix);
        prop_assert_eq!(&Rings::new(size).unwrap().finish(), &matrix);
    }
}

#[test]
fn each_turn_of_the_walk_has_its_cause() {
    let cause =
        |step| if let WalkStep::Turn { obstacle, .. } = step { Some(obstacle) } else { None };
    let causes: Vec<_> = Walk::new(Size::new(3, 3).unwrap()).unwrap().filter_map(cause).collect();
    assert_eq!(causes, [Obstacle::Wall, Obstacle::Wall, Obstacle::Wall, Obstacle::Number(1)]);
}

#[test]
fn a_narrow_type_is_filled_to_its_limit_and_no_further() {
    let size = Size::new(8, 32).unwrap();
    let order = Order::new(size, Options::default().with_first(-128)).unwrap();
    let mut matrix = [0_i8; 256];
    order.fill(&mut matrix).unwrap();
    assert!(order.read(&matrix).unwrap().copied().eq(i8::MIN..=i8::MAX));
    assert_eq!(Order::spiral(size).fill(&mut [0_u8; 256]), Err(MatrixError::Overflow(256)));
}

#[test]
fn what_does_not_fit_is_refused() {
    let size = Size::new(2, 2).unwrap();
    let (order, new) = (Order::spiral(size), |options| Order::new(size, options));
    assert_eq!((order.at(Cell::new(0, 2)), order.find(0), order.find(5)), (None, None, None));
    assert_eq!(order.fill(&mut [0; 3]), Err(MatrixError::Length { size, found: 3 }));
    assert!(matches!(
        order.fill_from(Cell::new(1, 1), &mut [0; 2]),
        Err(MatrixError::OffGrid { .. })
    ));
    let ragged = [vec![1, 2], vec![3]];
    assert_eq!(
        order.read_rows(&ragged).err(),
        Some(MatrixError::RowLength { row: 1, found: 1, expected: 2 })
    );
    assert_eq!(new(Options::default().with_first(i64::MAX - 3)).unwrap().last(), i64::MAX);
    assert!(matches!(
        new(Options::default().with_first(i64::MAX - 2)),
        Err(OrderError::FirstTooLarge { .. })
    ));
    assert!(matches!(
        new(Options::default().with_turn(Turn::Clockwise)),
        Err(OrderError::UnusedOption { .. })
    ));
}
