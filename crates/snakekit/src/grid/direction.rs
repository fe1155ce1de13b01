use crate::names::named;

/// One of the four ways to leave a cell.
///
/// It parses from a letter, a word or an arrow, in either case.
///
/// ```
/// use snakekit::Direction;
///
/// assert_eq!("R".parse(), Ok(Direction::Right));
/// assert_eq!(Direction::Right.turn_right(), Direction::Down);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up = 0,
    /// Away from column 0.
    Right = 1,
    /// Away from row 0.
    Down = 2,
    /// Towards column 0.
    Left = 3,
}

named!(Direction, "a direction", {
    Up => "up" | "u" | "↑",
    Right => "right" | "r" | "→",
    Down => "down" | "d" | "↓",
    Left => "left" | "l" | "←",
});

impl Direction {
    /// All four, clockwise from [`Up`](Self::Up). `direction as usize` indexes this array.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn clockwise.
    #[must_use]
    #[inline]
    pub const fn turn_right(self) -> Self {
        self.turned(1)
    }

    /// A half turn.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// A quarter turn anticlockwise.
    #[must_use]
    #[inline]
    pub const fn turn_left(self) -> Self {
        self.turned(3)
    }

    /// What a move this way adds to the row and to the column.
    #[must_use]
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        OFFSETS[self as usize]
    }

    /// `U`, `R`, `D` or `L`.
    #[must_use]
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    #[inline]
    const fn turned(self, quarters: usize) -> Self {
        match (self as usize + quarters) % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }
}
