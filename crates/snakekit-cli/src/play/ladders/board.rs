//! The board in characters: a square's number above, and its jump and pieces below.
//!
//! Only the part that fits is looked at, so a board of millions of squares draws as fast as any.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use snakekit::Cell;
use snakekit::ladders::{Board, Jump};

use super::lines::{self, Stroke};
use super::seats::{arrow, digits, piece};
use crate::play::terminal::{Look, put};

// Of the 256 colours.
const FLOOR: [u8; 2] = [234, 236];
const NUMBER: u8 = 250;
/// The colours of a jump's line, and of its text.
const LADDER: [u8; 2] = [34, 120];
const SNAKE: [u8; 2] = [160, 210];

/// What moves on the board.
pub struct Pieces {
    /// Where each player is seen.
    pub squares: Vec<u32>,
    /// The square that must be in view.
    pub focus: u32,
    /// The jump that a piece is about to take.
    pub taking: Option<Jump>,
}

/// The part of a board that is in view.
pub struct Window<'a> {
    board: &'a Board,
    /// The top left cell.
    first: Cell,
    rows: u16,
    cols: u16,
    /// The characters of one square.
    tile: Size,
}

impl<'a> Window<'a> {
    /// As much of `board` as fits in `room`, round the square `focus`.
    pub fn new(board: &'a Board, room: Size, focus: u32) -> Self {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let share = |room: u16, cells: u32| (u32::from(room) / cells) as u16;
        let narrowest = (digits(board.squares()) + 2).max(6);
        let height = share(room.height, rows).min(share(room.width, cols) / 2).clamp(2, 5);
        let width = share(room.width, cols).min(2 * height + 1).max(narrowest);
        let focus = board.cell(focus.max(1)).unwrap_or(Cell::new(0, 0));
        let (row, rows) = span(rows, room.height / height, focus.row);
        let (col, cols) = span(cols, room.width / width, focus.col);
        Self { board, first: Cell::new(row, col), rows, cols, tile: Size::new(width, height) }
    }

    pub const fn size(&self) -> Size {
        Size::new(self.cols * self.tile.width, self.rows * self.tile.height)
    }

    pub fn paint(&self, pieces: &Pieces, screen: &mut Buffer, corner: Position, look: Look) {
        let tiles: Vec<_> = self.tiles(corner).collect();
        let jumps = tiles.iter().filter_map(|&(at, ..)| Some(Jump::new(at, self.board.jump(at)?)));
        // On a crowded board, or without colour, a line for each jump would only be a tangle.
        let all = look.colour && jumps.clone().count() * 4 <= tiles.len();
        let quiet = jumps.filter(|_| all).filter_map(|jump| self.stroke(jump, 0, look));
        let taken = pieces.taking.and_then(|jump| self.stroke(jump, 1, look));
        if look.unicode {
            lines::paint(quiet.chain(taken), screen, (corner, self.size()).into());
        }
        for (square, tile, floor) in tiles {
            let bare = look.paint(NUMBER, floor);
            screen.set_style(tile, Style { fg: None, ..bare });
            screen.set_string(tile.x, tile.y, square.to_string(), bare);
            if !look.colour {
                // There is no chequer to tell the squares apart.
                let last_row = Rect { y: tile.bottom() - 1, height: 1, ..tile };
                screen.set_style(last_row, Style::new().underlined());
                for y in tile.top()..tile.bottom() {
                    screen[(tile.right() - 1, y)].set_char(look.pick('│', '|'));
                }
            }
            let here = (0..pieces.squares.len()).filter(|&seat| pieces.squares[seat] == square);
            let here: Line = here.map(|seat| piece(seat, look)).collect();
            let spare = tile.width - here.width() as u16;
            let (mut x, y) = (spare / 2, tile.y + (tile.height / 2).max(1));
            if let Some(to) = self.board.jump(square) {
                let text = format!("{}{to}", arrow(square, to, look));
                let (ink, width) = (colours(Jump::new(square, to))[1], digits(to) + 1);
                if width <= spare {
                    screen.set_string(tile.x, tile.y + 1, text, look.paint(ink, floor));
                    x = x.max(width);
                }
            }
            put(screen, tile.x + x, y, here);
        }
    }

    /// Each square in view, with its place on the screen and its colour.
    fn tiles(&self, corner: Position) -> impl Iterator<Item = (u32, Rect, u8)> {
        let places = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        places.filter_map(move |(row, col)| {
            let cell = Cell::new(self.first.row + u32::from(row), self.first.col + u32::from(col));
            let Size { width, height } = self.tile;
            let tile = Rect::new(corner.x + col * width, corner.y + row * height, width, height);
            Some((self.board.square(cell)?, tile, FLOOR[(cell.row + cell.col) as usize % 2]))
        })
    }

    fn stroke(&self, jump: Jump, brightness: usize, look: Look) -> Option<Stroke> {
        let middle = |square| {
            let cell = self.board.cell(square)?;
            let along = |at: u32, first: u32, side: u16| {
                (f64::from(at) - f64::from(first) + 0.5) * f64::from(side)
            };
            let Size { width, height } = self.tile;
            Some([along(cell.col, self.first.col, width), along(cell.row, self.first.row, height)])
        };
        let style = look.ink(colours(jump)[brightness]);
        Some(Stroke {
            from: middle(jump.from)?,
            to: middle(jump.to)?,
            wavy: jump.is_snake(),
            style,
        })
    }
}

const fn colours(jump: Jump) -> [u8; 2] {
    if jump.is_snake() { SNAKE } else { LADDER }
}

/// The first of the `cells` that are in view where `room` of them fit, and how many those are.
///
/// The view turns a page at a time, for a board that slides under the piece is hard to follow.
fn span(cells: u32, room: u16, focus: u32) -> (u32, u16) {
    let shown = cells.min(room.into());
    ((focus - focus % shown).min(cells - shown), shown as u16)
}
