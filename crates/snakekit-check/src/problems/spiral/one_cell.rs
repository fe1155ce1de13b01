//! The task "which number is in this cell of the spiral?".

use serde_json::{Value, json};
use snakekit::spiral::Order;
use snakekit::{Cell, Rng, Size, parse};
use snakekit_views::draw::{Mark, Scene};
use snakekit_views::t;

use super::reading::{self, Then};
use super::size;
use crate::problems::chance::{between, pick};
use crate::problems::halves::halves;
use crate::problems::{Case, Input, OwnCase, Scale, Task};
use crate::report::Picture;
use crate::syntax::Tree;

/// The longest side that is drawn.
const DRAWN: u32 = 12;

pub struct OneCell {
    pub max_side: u32,
}

/// The row and the column count from 1.
#[derive(Debug, Clone, Copy)]
struct Question {
    max_side: u32,
    side: u32,
    row: u32,
    col: u32,
}

impl OneCell {
    fn case(&self, [side, row, col]: [u32; 3]) -> Case {
        Question { max_side: self.max_side, side, row, col }.into()
    }

    fn every_cell(&self, side: u32) -> impl Iterator<Item = Case> {
        size(side, side).cells().map(move |cell| self.case([side, cell.row + 1, cell.col + 1]))
    }
}

impl Task for OneCell {
    fn fixed(&self) -> Vec<Case> {
        (1..=5).flat_map(|side| self.every_cell(side)).collect()
    }

    fn random(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let most = match scale {
            Scale::Small => 12,
            Scale::Medium => 100,
            Scale::Large => self.max_side,
        };
        let side = between(rng, most / 2, most);
        let (row, col) = (between(rng, 1, side), between(rng, 1, side));
        // The corners of a ring are where a formula goes wrong.
        Some(self.case([side, row, pick(rng, &[col, col, col, row, side + 1 - row])]))
    }

    fn extremes(&self) -> Vec<Case> {
        let (most, half) = (self.max_side, self.max_side / 2);
        [[most, most, 1], [most, half + 1, half], [most - 1, half, half]]
            .map(|it| self.case(it))
            .into()
    }

    fn traps(&self) -> Vec<Case> {
        [1, 2, 4].into_iter().flat_map(|side| self.every_cell(side)).collect()
    }

    fn samples(&self) -> Vec<Case> {
        [[9, 1, 7], [8, 3, 8], [7, 7, 3], [6, 4, 1], [4, 2, 3], [9, 4, 5]]
            .map(|it| self.case(it))
            .into()
    }

    fn is_read_by(&self, program: &Tree) -> bool {
        reading::reads(program, 3, Then::Nothing)
    }

    fn read(&self, text: &str) -> Result<OwnCase, parse::Error> {
        Ok(OwnCase::of_numbers(text, &self.case([4, 2, 3]), |numbers| {
            let given @ [side, ..] = <[u32; 3]>::try_from(numbers).ok()?;
            given.iter().all(|it| (1..=side.min(1_000_000)).contains(it)).then(|| self.case(given))
        }))
    }
}

impl Question {
    fn cell(self) -> Cell {
        Cell::new(self.row - 1, self.col - 1)
    }
}

impl Input for Question {
    fn json(&self) -> Value {
        json!([self.side, self.row, self.col])
    }

    fn typed(&self) -> Vec<Vec<i32>> {
        vec![vec![self.side as i32, self.row as i32, self.col as i32]]
    }

    fn solve(&self) -> Value {
        Order::spiral(self.size()).at(self.cell()).into()
    }

    fn size(&self) -> Size {
        size(self.side, self.side)
    }

    fn is_within_constraints(&self) -> bool {
        self.side <= self.max_side
    }

    fn smaller(&self) -> Vec<Case> {
        let less = |value: u32| {
            halves(value as usize).map(move |by| value - by as u32).filter(|&it| it > 0)
        };
        let sides = less(self.side).map(|side| Self {
            side,
            row: self.row.min(side),
            col: self.col.min(side),
            ..*self
        });
        let rows = less(self.row).map(|row| Self { row, ..*self });
        sides
            .chain(rows)
            .chain(less(self.col).map(|col| Self { col, ..*self }))
            .map(Case::from)
            .collect()
    }

    fn heading(&self, verdict: &str) -> String {
        t!("check-on-cell", verdict, side = self.side, row = self.row, col = self.col)
    }

    fn picture(&self, _: Option<&Value>) -> Option<Picture> {
        let order = Some(Order::spiral(self.size())).filter(|_| self.side <= DRAWN)?;
        let mut scene =
            Scene::matrix(self.size(), self.size().cells().filter_map(|cell| order.at(cell)));
        scene[self.cell()].mark = Some(Mark::Current);
        Some(Picture::plain(scene))
    }
}
