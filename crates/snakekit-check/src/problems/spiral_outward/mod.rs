//! Spiral Matrix III (885).

use serde_json::{Value, json};
use snakekit::spiral::{Options, Order, Pattern};
use snakekit::{Cell, Rng, Size, parse};
use snakekit_views::draw::{Mark, Scene};
use snakekit_views::t;

use super::chance::{between, pick};
use super::halves::halves;
use super::{Case, Input, OwnCase, Problem, Scale, Task, spiral};
use crate::regex;
use crate::report::Picture;
use crate::signature::{Function, Signature, Type};

const MAX_SIDE: u32 = 100;

pub static SPIRAL_OUTWARD: Problem = Problem {
    name: "spiral-outward",
    title: "problem-spiral-outward",
    topic: "spiral",
    signature: Signature {
        class: None,
        function: Function {
            name: "spiralMatrixIII",
            aliases: &[],
            parameters: &[
                ("rows", Type::Number),
                ("cols", Type::Number),
                ("rStart", Type::Number),
                ("cStart", Type::Number),
            ],
            returns: Type::Matrix,
        },
    },
    task: &Walks,
    edits: |_| {},
    method: |_| None,
    lesson: "snakekit spiral fill 5x6 --order outward --origin 1,4 --steps",
};

struct Walks;

/// The rows, the columns, and the row and the column of the start.
#[derive(Debug, Clone, Copy)]
struct Walk([u32; 4]);

/// Each start on each grid with no side over `most`.
fn every_walk(most: u32) -> Vec<Case> {
    let starts = |(rows, cols)| {
        spiral::size(rows, cols).cells().map(move |it| Walk([rows, cols, it.row, it.col]).into())
    };
    spiral::shapes(most).into_iter().flat_map(starts).collect()
}

impl Task for Walks {
    fn fixed(&self) -> Vec<Case> {
        every_walk(4)
    }

    fn random(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let most = match scale {
            Scale::Small => 6,
            Scale::Medium => 10,
            Scale::Large => 20,
        };
        let (rows, cols) = (between(rng, 1, most), between(rng, 1, most));
        // From an edge, most of the walk is off the grid.
        let mut start = |side: u32| {
            let inside = between(rng, 0, side - 1);
            pick(rng, &[0, side - 1, inside, inside])
        };
        Some(Walk([rows, cols, start(rows), start(cols)]).into())
    }

    fn extremes(&self) -> Vec<Case> {
        let (most, last) = (MAX_SIDE, MAX_SIDE - 1);
        [[1, most, 0, last], [most, 1, 0, 0], [most, most, last, 0], [most, most, 0, last]]
            .map(|it| Walk(it).into())
            .into()
    }

    fn traps(&self) -> Vec<Case> {
        let larger = [[1, 4, 0, 0], [4, 1, 3, 0], [3, 3, 1, 1], [3, 4, 2, 3], [5, 6, 1, 4]];
        [every_walk(2), larger.map(|it| Walk(it).into()).into()].concat()
    }

    fn read(&self, text: &str) -> Result<OwnCase, parse::Error> {
        let numbers = regex(r"[A-Za-z]+\s*[:=]|[\[\]]").replace_all(text, " ");
        Ok(OwnCase::of_numbers(&numbers, &Walk([5, 6, 1, 4]).into(), |numbers| {
            let walk = Walk(numbers.try_into().ok()?);
            walk.fits(OwnCase::LONGEST_SIDE).then(|| walk.into())
        }))
    }
}

impl Walk {
    /// Whether it starts on its grid, which has no side over `most`.
    fn fits(self, most: u32) -> bool {
        let [rows, cols, row, col] = self.0;
        row < rows && col < cols && rows.max(cols) <= most
    }

    fn start(self) -> Cell {
        Cell::new(self.0[2], self.0[3])
    }

    fn order(self) -> Order {
        let mut options = Options::default();
        (options.pattern, options.origin) = (Pattern::Outward, Some(self.start()));
        Order::new(self.size(), options).expect("the start is on the grid")
    }
}

impl Input for Walk {
    fn json(&self) -> Value {
        json!(self.0)
    }

    fn typed(&self) -> Vec<Vec<i32>> {
        vec![self.0.map(u32::cast_signed).into()]
    }

    fn solve(&self) -> Value {
        self.order().path().map(|cell| json!([cell.row, cell.col])).collect()
    }

    fn size(&self) -> Size {
        spiral::size(self.0[0], self.0[1])
    }

    /// The usual solution also walks the cells that are off the grid.
    fn work_steps(&self) -> u64 {
        u64::from(2 * self.0[0].max(self.0[1])).pow(2)
    }

    fn is_within_constraints(&self) -> bool {
        self.fits(MAX_SIDE)
    }

    fn smaller(&self) -> Vec<Case> {
        let less = |at: usize| {
            halves(self.0[at] as usize).map(move |by| {
                let mut walk = *self;
                walk.0[at] -= by as u32;
                walk
            })
        };
        (0..4)
            .filter(|&at| self.0[at] > 0)
            .flat_map(less)
            .filter(|it| it.fits(u32::MAX))
            .map(Case::from)
            .collect()
    }

    fn heading(&self, verdict: &str) -> String {
        let [rows, cols, row, col] = self.0;
        t!("check-on-start", verdict, rows, cols, row, col)
    }

    fn pasted(&self) -> String {
        self.0.map(|it| it.to_string()).join("\n")
    }

    fn picture(&self, _: Option<&Value>) -> Option<Picture> {
        let (size, order) = (Some(self.size()).filter(|&it| Picture::fits(it))?, self.order());
        let mut scene = Scene::matrix(size, size.cells().filter_map(|cell| order.at(cell)));
        scene[self.start()].mark = Some(Mark::Current);
        Some(Picture::plain(scene))
    }
}
