//! From a file, standard input or flags to validated values.

use std::path::{Path, PathBuf};

use snakekit::ladders::{Board, Overshoot, Rules};
use snakekit::snake::{Food, Game, Level};
use snakekit::{Cell, Direction, Size};

use crate::args::values::{self, named};
use crate::args::{LevelArgs, SnakeRuleArgs};

/// The text of `file`, or of standard input.
pub fn text(file: Option<&Path>) -> anyhow::Result<String> {
    match file.filter(|file| *file != Path::new("-")) {
        Some(file) => Ok(std::fs::read_to_string(file)?),
        None => Ok(std::io::read_to_string(std::io::stdin())?),
    }
}

/// The options of a game of Snakes and Ladders.
#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct LaddersRuleArgs {
    /// The square where play starts; 0 is off the board [default: 1]
    #[arg(long, value_name = "N", value_parser = values::number::<u32>)]
    start: Option<u32>,
    /// The faces of the die [default: 6]
    #[arg(long, value_name = "N", value_parser = values::number::<u32>)]
    die: Option<u32>,
    /// What a roll past the last square does [default: stay]
    #[arg(long, value_parser = named::<Overshoot>(&["stay", "win", "bounce"]))]
    overshoot: Option<Overshoot>,
    /// The highest face gives another roll in the same turn
    #[arg(long)]
    roll_again: bool,
}

impl LaddersRuleArgs {
    /// `rules`, with whatever the flags override.
    pub fn over(self, rules: Rules) -> Rules {
        rules
            .with_start(self.start.unwrap_or(rules.start))
            .with_die(self.die.unwrap_or(rules.die))
            .with_overshoot(self.overshoot.unwrap_or(rules.overshoot))
            .with_roll_again(self.roll_again || rules.roll_again)
    }
}

/// A board of Snakes and Ladders, with its rules.
#[derive(Debug, Clone, clap::Args)]
pub struct BoardArgs {
    /// A matrix, a list of jumps or a board file; - is standard input
    pub file: Option<PathBuf>,
    /// A board that comes with snakekit
    #[arg(long, value_parser = ["classic"], ignore_case = true, conflicts_with = "file")]
    preset: Option<String>,
    #[command(flatten)]
    rules: LaddersRuleArgs,
}

/// What an input held.
pub enum Boards {
    One(Board),
    /// A judge's file of cases, each with its own answer.
    Cases(Vec<Board>),
}

impl BoardArgs {
    /// Every board of the input. Warnings and notes are printed.
    pub fn boards(&self) -> anyhow::Result<Boards> {
        self.board().map(Boards::One)
    }

    /// The one board of the input. Warnings and notes are printed.
    pub fn board(&self) -> anyhow::Result<Board> {
        let board = match self.preset {
            Some(_) => Board::classic(),
            None => match text(self.file.as_deref())? {
                text if text.trim_start().starts_with('{') => Board::from_json(&text)?,
                text => Board::from_rows(&serde_json::from_str::<Vec<Vec<i64>>>(&text)?)?,
            },
        };
        let rules = self.rules.over(board.rules());
        let board = board.with_rules(rules)?;
        board.warnings().into_iter().for_each(crate::output::warn);
        Ok(board)
    }

    /// What to call the board in a picture: its file's name or its preset. It is the user's text.
    pub fn title(&self) -> Option<String> {
        let name = self.file.as_deref().and_then(Path::file_name).filter(|name| *name != "-");
        name.map(|name| name.to_string_lossy().into_owned()).or_else(|| self.preset.clone())
    }
}

/// A matrix of integers.
#[derive(Debug, Clone, clap::Args)]
pub struct MatrixArgs {
    /// A matrix; - is standard input
    file: Option<PathBuf>,
}

impl MatrixArgs {
    /// The matrix's size, and its values row after row.
    pub fn matrix(&self) -> anyhow::Result<(Size, Vec<i64>)> {
        let rows: Vec<Vec<i64>> = serde_json::from_str(&text(self.file.as_deref())?)?;
        Ok((Size::new(rows.len() as u32, rows.first().map_or(0, Vec::len) as u32)?, rows.concat()))
    }
}

/// A game of Snake with its moves.
#[derive(Debug, Clone, clap::Args)]
pub struct GameArgs {
    /// The judge's two lines, or a JSON object; - is standard input
    pub file: Option<PathBuf>,
    /// The food, in order: "1,2 0,1" or "[[1,2],[0,1]]"
    #[arg(long, value_name = "LIST")]
    food: Option<String>,
    /// The moves: RDRULU, or words or arrows
    #[arg(long)]
    moves: Option<String>,
    /// Random food from this seed, in place of a list
    #[arg(long, value_name = "S", conflicts_with = "food", value_parser = values::number::<u64>)]
    seed: Option<u64>,
    #[command(flatten)]
    level: LevelArgs,
    #[command(flatten)]
    rules: SnakeRuleArgs,
}

impl GameArgs {
    /// The game before its first move, and the moves. Warnings and notes are printed.
    pub fn game(&self) -> anyhow::Result<(Game, Vec<Direction>)> {
        let mut stated = StatedGame::default();
        if self.file.is_some() || self.moves.is_none() {
            stated = serde_json::from_str(&text(self.file.as_deref())?)?;
        }
        let level: Level = self.level.or_empty(stated.width, stated.height)?;
        let listed = self.food.as_deref().map_or(Ok(stated.food), serde_json::from_str)?;
        let food = self
            .seed
            .map_or_else(|| Food::listed(listed.into_iter().map(Cell::from)), Food::random);
        let moves = self.moves.as_ref().unwrap_or(&stated.moves);
        let moves = moves.chars().map(|way| way.to_string().parse());
        let rules = snakekit::snake::Rules::default()
            .with_wrap(stated.wrap)
            .with_tail(stated.tail.as_deref().unwrap_or("vacates").parse()?)
            .with_reversal(stated.reversal.as_deref().unwrap_or("allow").parse()?);
        let game = Game::new(level, self.rules.over(rules), food)?;
        Ok((game, moves.collect::<Result<_, _>>()?))
    }
}

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StatedGame {
    width: u32,
    height: u32,
    food: Vec<[u32; 2]>,
    moves: String,
    wrap: bool,
    tail: Option<String>,
    reversal: Option<String>,
}
