//! Snakes and Ladders (909), and the tasks that give a board as lists of jumps.

mod cases;
mod depth_limit;
mod edits;
mod lists;
mod method;
pub(crate) mod mistakes;
mod numbering;
mod queue;
mod reading;
mod seen_set;
mod watch;
mod wrong_step;

use serde_json::{Value, json};
use snakekit::ladders::{Board, Rules};
use snakekit::parse::BoardOptions;
use snakekit::{Cell, Rng, Size, parse, textbook};
use snakekit_views::draw::Scene;
use snakekit_views::ladders::words::describe_move;
use snakekit_views::lesson::{Lesson, Moment};
use snakekit_views::t;

pub use self::lists::Lists;
use super::{Case, Input, OwnCase, Probe, Problem, Scale, Show, Task};
use crate::causes::Model;
use crate::report::{Block, Picture};
use crate::signature::{self, Function, Signature, Type};
use crate::trace::{Run, Watcher};

pub static LADDERS: Problem = Problem {
    name: "ladders",
    title: "problem-ladders",
    topic: "ladder",
    signature: Signature {
        class: None,
        function: Function {
            name: "snakesAndLadders",
            aliases: &[],
            parameters: &[("board", Type::Matrix)],
            returns: Type::Number,
        },
    },
    task: &Boards,
    edits: edits::propose,
    method: method::wrong_method,
    lesson: "snakekit ladders solve --preset classic --steps",
};

/// How many moves of the best route are told.
const MOVES_SHOWN: usize = 8;

struct Boards;

fn as_cases(boards: Vec<Board>) -> Vec<Case> {
    boards.into_iter().map(Case::from).collect()
}

impl Task for Boards {
    fn fixed(&self) -> Vec<Case> {
        as_cases(cases::fixed())
    }

    fn random(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        Some(cases::random(rng, scale).into())
    }

    fn traps(&self) -> Vec<Case> {
        as_cases(cases::traps())
    }

    fn stages(&self) -> Vec<Case> {
        as_cases(cases::stages())
    }

    fn samples(&self) -> Vec<Case> {
        as_cases(vec![
            cases::board(6, []),
            cases::board(8, []),
            cases::board(5, []),
            cases::board(7, [(4, 40)]),
        ])
    }

    fn model(&self) -> Option<&'static dyn Model> {
        Some(&mistakes::ON_MATRIX)
    }

    fn read(&self, text: &str) -> Result<OwnCase, parse::Error> {
        let parsed = parse::board(text, BoardOptions::default())?;
        let (size, board) = (parsed.value.size(), parsed.value);
        let case = OwnCase::check_size(size).and_then(|()| {
            if size.rows() != size.cols() || u64::from(board.squares()) != size.area() {
                Err(t!("run-input-not-square"))
            } else if *board.rules() != Rules::default() {
                Err(t!("run-input-has-rules"))
            } else {
                Ok(board.into())
            }
        });
        Ok(OwnCase { case, notes: parsed.notes })
    }
}

/// The board as the judge gives it: top row first, with -1 where there is no jump.
fn matrix(board: &Board) -> Vec<Vec<i32>> {
    let side = board.size().rows();
    let target = |cell| board.square(cell).and_then(|square| board.jump(square));
    let row =
        |row| (0..side).map(move |col| target(Cell::new(row, col)).map_or(-1, |to| to as i32));
    (0..side).map(|number| row(number).collect()).collect()
}

impl Input for Board {
    fn json(&self) -> Value {
        json!(matrix(self))
    }

    fn typed(&self) -> Vec<Vec<i32>> {
        [vec![vec![self.size().rows() as i32]], matrix(self)].concat()
    }

    fn numbers(&self) -> Vec<i32> {
        signature::matrix(&matrix(self))
    }

    fn solve(&self) -> Value {
        textbook::fewest_moves(self).into()
    }

    fn size(&self) -> Size {
        Self::size(self)
    }

    fn is_within_constraints(&self) -> bool {
        (2..=cases::MAX_SIDE).contains(&self.size().rows())
            && self.jump(1).or(self.jump(self.squares())).is_none()
    }

    fn smaller(&self) -> Vec<Case> {
        as_cases(cases::smaller(self))
    }

    fn parts(&self) -> Vec<Case> {
        as_cases((2..self.size().rows()).map(|side| cases::cut(self, side, side * side)).collect())
    }

    fn heading(&self, verdict: &str) -> String {
        t!("check-on-board", verdict, size = self.size())
    }

    fn picture(&self, _: Option<&Value>) -> Option<Picture> {
        Picture::fits(self.size()).then(|| Picture::plain(Scene::ladders(self)))
    }

    fn reason(&self, _: Option<&Value>) -> Vec<Block> {
        let Some(route) = self.shortest_route() else {
            return vec![Block::Text { text: t!("check-no-route", last = self.squares()) }];
        };
        let starts = [1].into_iter().chain(route.iter().map(|by| by.square));
        let moves = starts.zip(&route).map(|(from, &by)| describe_move(self, from, by));
        let moves: Vec<String> = moves.take(MOVES_SHOWN).collect();
        if let [words] = &moves[..] {
            return vec![Block::Text { text: t!("check-only-move", words) }];
        }
        let mut lines: Vec<String> =
            moves.iter().zip(1..).map(|(words, number)| format!("{number}. {words}")).collect();
        if route.len() > MOVES_SHOWN {
            lines.push(t!("list-more", count = route.len() - MOVES_SHOWN));
        }
        vec![Block::Text { text: t!("check-best-route") }, Block::Output { text: lines.join("\n") }]
    }

    fn watcher<'a>(&'a self, run: &'a Run) -> Option<Box<dyn Watcher + 'a>> {
        Some(Box::new(watch::Searching::new(self, run)))
    }

    /// A count of moves does not tell where a search went wrong. But the smallest board has only the
    /// jumps that the failure needs, and up to the first of them it is like a blank one.
    fn lesson(&self, _: Option<&Value>, is_smallest: bool, show: Show) {
        if let Ok(lesson) = Lesson::ladders(self) {
            show(
                lesson,
                (is_smallest && self.jumps().next().is_some()).then_some(Moment::FirstJump),
            );
        }
    }

    fn probe(&self, seed: u64) -> Option<Box<dyn Probe>> {
        Some(Box::new(numbering::Numberings::like(self, seed)))
    }
}
