use std::path::PathBuf;

use super::result::Played;
use crate::args::Format;
use crate::explain::ExplainArgs;
use crate::play;

/// Play a recorded game again, and print its result
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  snakekit snake play --record game.json\n  snakekit snake replay game.json"
)]
pub struct Args {
    /// A replay, as --record saves it; - is standard input
    file: Option<PathBuf>,
    /// The form of the result
    #[arg(long, default_value = "text", ignore_case = true, value_parser = Format::parser(Format::WITH_JUDGE))]
    format: Format,
    #[command(flatten)]
    explain: ExplainArgs,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        self.explain.check(self.format)?;
        let replay = play::load_replay(self.file.as_deref())?;
        let (game, moves) = (replay.game(), replay.moves());
        let name = self.file.as_deref().and_then(|file| file.file_name());
        let title = name.filter(|name| *name != "-").map(|name| name.to_string_lossy());
        self.explain.snake(&game, moves, title.as_deref())?;
        Played::new(game, moves).print(self.format)
    }
}
