use std::path::PathBuf;

use super::result::Played;
use crate::args::Format;
use crate::explain::ExplainArgs;
use crate::input::{self, GameArgs};
use crate::{output, play};

/// Play a list of moves, and print the score after each
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  snakekit snake run --width 3 --height 2 --food \"1,2 0,1\" --moves RDRULU"
)]
pub struct Args {
    /// The form of the result
    #[arg(long, default_value = "text", ignore_case = true, value_parser = Format::parser(Format::WITH_JUDGE))]
    format: Format,
    /// Save the game as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    explain: ExplainArgs,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        let ([file, level], record) = (self.game.files(), self.record.as_deref());
        self.explain.check(self.format, &[file, level, record])?;
        record.map_or(Ok(()), |path| output::check_target(path, &[file, level]))?;
        let (game, moves) = self.game.game()?;
        self.explain.snake(&game, &moves, input::title(file).as_deref())?;
        if let Some(path) = &self.record {
            play::record(path, &game, &moves)?;
        }
        Played::new(game, &moves).print(self.format)
    }
}
