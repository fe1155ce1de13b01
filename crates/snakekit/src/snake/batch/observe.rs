//! How a game becomes bytes. The two pictures are painted a cell at a time.

use super::Observation;
use crate::snake::step::Snake;
use crate::{Direction, Size};

/// What a cell shows. The numbers are those of [`Observation::Board`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Empty = 0,
    Body = 1,
    Head = 2,
    Food = 3,
    Wall = 4,
    Tail = 5,
}

/// The marks that have a plane each, after the four of the directions.
const PLANES: [Mark; 4] = [Mark::Head, Mark::Tail, Mark::Food, Mark::Wall];

impl Observation {
    /// The dimensions of one game's observation on a board of this `size`, outermost first.
    ///
    /// ```
    /// use snakekit::{Size, snake::batch::Observation};
    ///
    /// assert_eq!(Observation::Planes.shape(Size::new(3, 5)?), [8, 3, 5]);
    /// # Ok::<(), snakekit::SizeError>(())
    /// ```
    #[must_use]
    pub fn shape(self, size: Size) -> Vec<usize> {
        let (rows, cols) = (size.rows() as usize, size.cols() as usize);
        match self {
            Self::Board => vec![rows, cols],
            Self::Planes => vec![8, rows, cols],
            Self::Features => vec![12],
        }
    }

    /// Shows `mark` on the cell at `index`. `link` counts only for a cell of the snake.
    #[inline]
    pub(super) fn paint(self, bytes: &mut [u8], index: usize, mark: Mark, link: Direction) {
        match self {
            Self::Board => bytes[index] = mark as u8,
            Self::Planes => {
                let area = bytes.len() / 8;
                let snake = matches!(mark, Mark::Body | Mark::Head | Mark::Tail);
                for (plane, (way, own)) in Direction::ALL.into_iter().zip(PLANES).enumerate() {
                    bytes[plane * area + index] = u8::from(snake && link == way);
                    bytes[(4 + plane) * area + index] = u8::from(mark == own);
                }
            }
            Self::Features => {}
        }
    }
}

/// [`Observation::Features`], given a bit for each of the four moves that is `safe`.
#[inline]
pub(super) fn features(bytes: &mut [u8], snake: &Snake, safe: usize) {
    let (head, food) = (snake.head, snake.food.unwrap_or(snake.head));
    let sides =
        [food.row < head.row, food.col > head.col, food.row > head.row, food.col < head.col];
    let bytes = &mut bytes[..12];
    for (way, side) in sides.into_iter().enumerate() {
        bytes[way] = u8::from(safe >> way & 1 == 0);
        bytes[4 + way] = u8::from(snake.heading as usize == way);
        bytes[8 + way] = u8::from(side);
    }
}
