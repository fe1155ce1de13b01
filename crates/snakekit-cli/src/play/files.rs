//! The files of a Snake game: levels and replays.

use std::path::Path;

use anyhow::Context;
use snakekit::Direction;
use snakekit::snake::levels::{self, LevelFile};
use snakekit::snake::replay::Replay;
use snakekit::snake::{Game, Level};

use crate::{input, output};

/// The built-in level of this name, or else the level in this file. Warnings are printed.
pub fn load_level(name: &Path) -> anyhow::Result<Level> {
    let is_word = name.extension().is_none() && name.components().count() == 1 && name != "-";
    match levels::built_in(&name.to_string_lossy()) {
        Ok(level) => return Ok(level),
        Err(unknown) if is_word && !name.exists() => {
            anyhow::bail!("{unknown}, or the path of an .nsnake file")
        }
        Err(_) => {}
    }
    let file: LevelFile =
        input::text(Some(name))?.parse().with_context(|| input::name(Some(name)))?;
    for warning in file.warnings() {
        output::warn(format_args!("{}: {warning}", input::name(Some(name))));
    }
    Ok(file.into_level())
}

/// The replay in `file`, or on standard input.
pub fn load_replay(file: Option<&Path>) -> anyhow::Result<Replay> {
    Replay::from_json(&input::text(file)?).with_context(|| input::name(file))
}

/// Saves the replay of `moves` played on `game`, which has not started.
pub fn record(path: &Path, game: &Game, moves: &[Direction]) -> anyhow::Result<()> {
    output::write_file(path, Replay::record(game, moves.iter().copied())?.to_json() + "\n")
}
