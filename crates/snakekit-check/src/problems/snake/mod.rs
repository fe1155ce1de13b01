//! Design Snake Game (353).

mod cases;
mod edits;
mod mistakes;
mod picture;
mod random;
mod script;
mod smaller;
mod watch;

use serde_json::{Value, json};
use snakekit::snake::{Level, Rules};
use snakekit::{Cell, Direction, Rng, Size, parse};
use snakekit_views::lesson::{Lesson, Moment};
use snakekit_views::t;

pub use self::script::Script;
use self::script::{judged_scores, size};
use super::{AreaTest, Case, Input, OwnCase, Problem, Scale, Show, Task};
use crate::causes::Model;
use crate::report::{Block, Field, Picture};
use crate::signature::{self, Class, Function, Signature, Type};
use crate::trace::{Run, Watcher};

pub static SNAKE: Problem = Problem {
    name: "snake",
    title: "problem-snake",
    topic: "food",
    signature: Signature {
        class: Some(Class {
            name: "SnakeGame",
            parameters: &[
                ("width", Type::Number),
                ("height", Type::Number),
                ("food", Type::Matrix),
            ],
        }),
        function: Function {
            name: "move",
            aliases: &["makeAMove"],
            parameters: &[("direction", Type::Text)],
            returns: Type::Number,
        },
    },
    task: &Games,
    edits: edits::propose,
    method: |_| None,
    lesson: "snakekit snake run --width 3 --height 2 --food \"1,2 0,1\" --moves RDRULU --steps",
};

/// A board with more cells than this is too large to hold each of them.
const HUGE_AREA: u64 = 50_000_000;

struct Games;

impl Task for Games {
    fn fixed(&self) -> Vec<Case> {
        cases::fixed()
    }

    fn random(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        Some(random::random(rng, scale).into())
    }

    fn extremes(&self) -> Vec<Case> {
        cases::extremes()
    }

    fn traps(&self) -> Vec<Case> {
        cases::small_traps()
    }

    fn model(&self) -> Option<&'static dyn Model> {
        Some(&mistakes::Mistakes)
    }

    fn read(&self, text: &str) -> Result<OwnCase, parse::Error> {
        let game = parse::game(text)?;
        let moves = game.moves.filter(|moves| !moves.is_empty());
        let level = game
            .width
            .zip(game.height)
            .and_then(|(width, height)| Level::empty(width, height).ok());
        Ok(OwnCase::of(match level.zip(moves) {
            _ if game.rules != Rules::default() => Err(t!("run-input-has-rules")),
            Some((level, moves)) => {
                Ok(Script { size: level.size(), food: game.food.unwrap_or_default(), moves }.into())
            }
            None => Err(t!("run-input-no-game")),
        }))
    }
}

impl Script {
    fn food_rows(&self) -> Vec<[i32; 2]> {
        self.food.iter().map(|cell| [cell.row as i32, cell.col as i32]).collect()
    }
}

impl Input for Script {
    fn json(&self) -> Value {
        let moves: String = self.moves.iter().copied().map(Direction::letter).collect();
        json!({ "width": self.size.cols(), "height": self.size.rows(), "food": self.food_rows(), "moves": moves })
    }

    fn typed(&self) -> Vec<Vec<i32>> {
        let head = vec![self.size.cols() as i32, self.size.rows() as i32, self.food.len() as i32];
        let moves =
            [vec![self.moves.len() as i32], self.moves.iter().map(|&way| way as i32).collect()];
        [head].into_iter().chain(self.food_rows().into_iter().map(Vec::from)).chain(moves).collect()
    }

    fn numbers(&self) -> Vec<i32> {
        let sides = vec![self.size.cols() as i32, self.size.rows() as i32];
        let letters = self.moves.iter().map(|way| way.letter() as i32).collect();
        [sides, signature::matrix(&self.food_rows()), vec![self.moves.len() as i32], letters]
            .concat()
    }

    fn solve(&self) -> Value {
        judged_scores(self.scores())
    }

    fn size(&self) -> Size {
        self.size
    }

    fn work_steps(&self) -> u64 {
        self.moves.len() as u64
    }

    fn work_words(&self) -> String {
        t!("check-size-moves", moves = self.moves.len())
    }

    fn is_within_constraints(&self) -> bool {
        self.is_legal()
    }

    fn smaller(&self) -> Vec<Case> {
        smaller::smaller(self).into_iter().map(Case::from).collect()
    }

    fn parts(&self) -> Vec<Case> {
        let lengths = (1..8).rev().map(|halvings| self.moves.len() >> halvings);
        let part = |length| Self { moves: self.moves[..length].to_vec(), ..self.clone() }.into();
        lengths.filter(|&length| length > 0).map(part).collect()
    }

    fn heading(&self, verdict: &str) -> String {
        t!("check-on-game", verdict, width = self.size.cols(), height = self.size.rows())
    }

    fn pasted(&self) -> String {
        let mut calls = vec!["SnakeGame"];
        calls.resize(self.moves.len() + 1, "move");
        let mut arguments = vec![json!([self.size.cols(), self.size.rows(), self.food_rows()])];
        arguments.extend(self.moves.iter().map(|way| json!([way.letter()])));
        format!("{}\n{}", json!(calls), json!(arguments))
    }

    fn summary(&self) -> Option<Field> {
        picture::runs(&self.moves)
    }

    fn picture(&self, got: Option<&Value>) -> Option<Picture> {
        picture::game(self, picture::parting_move(self, got))
    }

    fn reason(&self, got: Option<&Value>) -> Vec<Block> {
        picture::reason(self, got)
    }

    fn watcher<'a>(&'a self, run: &'a Run) -> Option<Box<dyn Watcher + 'a>> {
        Some(Box::new(watch::Moves::new(self, run)))
    }

    fn lesson(&self, got: Option<&Value>, _: bool, show: Show) {
        if let Ok(lesson) = Lesson::snake(&self.game(), &self.moves) {
            show(lesson, Some(Moment::Move(picture::parting_move(self, got))));
        }
    }

    fn area_test(&self) -> Option<AreaTest> {
        let one_move =
            |size| Self { size, food: vec![Cell::new(0, 1)], moves: vec![Direction::Right] }.into();
        (self.size.area() >= HUGE_AREA).then(|| AreaTest {
            thin: [size(self.size.cols(), 2), size(2, self.size.rows())].map(one_move).into(),
            whole: one_move(self.size),
            cause: mistakes::WHOLE_BOARD,
        })
    }
}
