//! The steps of each engine, as scenes with a sentence each.

use std::path::PathBuf;

use snakekit::Direction;
use snakekit::ladders::Board;
use snakekit::snake::Game;
use snakekit::spiral::Order;

use crate::args::Format;

/// The views of a run, beside its answer.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Views")]
pub struct ExplainArgs {
    /// Explain each step, with the board
    #[arg(long)]
    pub steps: bool,
    /// Save the final picture (.svg), or a page that plays the steps (.html)
    #[arg(long, value_name = "OUT")]
    pub draw: Option<PathBuf>,
}

/// A way to teach the plain spiral.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// A snake eats its way round inside a wall
    Walk,
    /// Fill the outer ring, then solve the smaller problem
    Rings,
}

impl ExplainArgs {
    /// Refuses views that do not go with `format`. Call it before reading any input.
    pub fn check(&self, format: Format) -> anyhow::Result<()> {
        anyhow::ensure!(
            !self.steps || format == Format::Text,
            "--steps goes only with --format text"
        );
        Ok(())
    }

    /// Whether any view was asked for.
    pub fn wanted(&self) -> bool {
        self.steps || self.draw.is_some()
    }

    /// Shows `moves` played on `game`, which has not started.
    pub fn snake(
        &self,
        _game: &Game,
        _moves: &[Direction],
        _title: Option<&str>,
    ) -> anyhow::Result<()> {
        self.refuse()
    }

    /// Shows `order` being filled. A `method` comes only with the plain spiral from 1.
    pub fn spiral(&self, _order: &Order, _method: Option<Method>) -> anyhow::Result<()> {
        self.refuse()
    }

    /// Shows the search for the fewest moves on `board`.
    pub fn ladders(&self, _board: &Board, _title: Option<&str>) -> anyhow::Result<()> {
        self.refuse()
    }

    fn refuse(&self) -> anyhow::Result<()> {
        anyhow::ensure!(!self.wanted(), "--steps and --draw are not available yet");
        Ok(())
    }
}
