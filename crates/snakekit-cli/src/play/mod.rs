//! The games in the terminal.

use std::path::Path;

use snakekit::Direction;
use snakekit::snake::{Game, Level};

/// The built-in level of this name, or else the level in this file.
pub fn load_level(name: &Path) -> anyhow::Result<Level> {
    anyhow::bail!("cannot load {}: levels are not available yet", name.display())
}

/// Saves the replay of `moves` played on `game`, which has not started.
pub fn record(path: &Path, _game: &Game, _moves: &[Direction]) -> anyhow::Result<()> {
    anyhow::bail!("cannot write {}: replays are not available yet", path.display())
}
