//! High scores: one file, with a table for each board and its rules.
//!
//! A game reads, changes and replaces the file under a lock, so two that end at once both count.
//! A file that cannot be read in full is never written.

use std::cmp::Reverse;
use std::fs::{self, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Context;
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use snakekit::snake::{Game, Level, Reversal, Rules, State, Tail};

use super::Speed;
use crate::output;

const FORMAT: &str = "snakekit-scores";
const VERSION: u64 = 1;

/// How many games a table keeps.
const KEPT: usize = 100;

/// How long a game waits for another to finish writing.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u64,
    tables: Vec<Table>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    board: Board,
    /// The best first.
    games: Vec<Score>,
}

/// All that makes two games comparable. A level is known by its content, not by its name.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Board {
    width: u32,
    height: u32,
    layout: String,
    wrap: bool,
    #[serde(with = "by_name")]
    tail: Tail,
    #[serde(with = "by_name")]
    reversal: Reversal,
}

/// A rule as its name, so that a misspelt one is damage, and not a table that no game finds.
mod by_name {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(rule: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(rule)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}

/// One game's result.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(clippy::struct_field_names, reason = "the names are those of the file")]
pub struct Score {
    pub score: u64,
    pub moves: u64,
    pub won: bool,
    /// The slowest of the game, in moves a second.
    pub speed: f64,
    pub seed: u64,
    /// When it ended, in seconds since 1970.
    pub time: u64,
}

impl Score {
    /// The result of a game that has just ended.
    pub fn new(game: &Game, moves: usize, slowest: Speed, seed: u64) -> Self {
        Self {
            score: game.score(),
            moves: moves as u64,
            won: game.state() == State::Won,
            speed: slowest.moves_a_second(),
            seed,
            time: now(),
        }
    }

    pub fn days_ago(&self) -> u64 {
        now().saturating_sub(self.time) / (24 * 60 * 60)
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// The high scores of one board under one set of rules.
pub struct Scores(Board);

impl Scores {
    pub fn new(level: &Level, rules: Rules) -> Self {
        Self(Board {
            width: level.size().cols(),
            height: level.size().rows(),
            layout: fingerprint(level),
            wrap: rules.wrap,
            tail: rules.tail,
            reversal: rules.reversal,
        })
    }

    /// The games, the best first.
    pub fn read(&self) -> anyhow::Result<Vec<Score>> {
        let table = read(&path()?)?.into_iter().find(|table| table.board == self.0);
        Ok(table.map(|table| table.games).unwrap_or_default())
    }

    /// Adds a game, and returns the best score. Of equal scores, the one in fewer moves is better.
    pub fn add(&self, score: Score) -> anyhow::Result<u64> {
        let path = path()?;
        // The lock has a file of its own, because the scores' file is replaced, lock and all.
        let lock_path = path.with_extension("lock");
        let _lock =
            lock(&lock_path).with_context(|| format!("cannot lock {}", lock_path.display()))?;
        let mut tables = read(&path)?;
        let index = tables.iter().position(|table| table.board == self.0).unwrap_or_else(|| {
            tables.push(Table { board: self.0.clone(), games: Vec::new() });
            tables.len() - 1
        });
        let games = &mut tables[index].games;
        games.push(score);
        games.sort_by_key(|game| (Reverse(game.score), game.moves));
        games.truncate(KEPT);
        let best = games[0].score;
        let file = File { format: FORMAT.to_owned(), version: VERSION, tables };
        output::write_file(&path, serde_json::to_string(&file)? + "\n")?;
        Ok(best)
    }
}

/// FNV-1a over the walls and then the body: each cell's row and column, as 4 bytes, low first.
fn fingerprint(level: &Level) -> String {
    let cells = level.walls().iter().chain(level.body());
    let bytes = cells.flat_map(|cell| [cell.row, cell.col]).flat_map(u32::to_le_bytes);
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}

fn path() -> anyhow::Result<PathBuf> {
    let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let folder = match chosen.filter(|folder| folder.is_absolute()) {
        Some(folder) => folder,
        None => etcetera::base_strategy::choose_native_strategy()
            .context("there is no data folder; name one in XDG_DATA_HOME")?
            .data_dir(),
    };
    Ok(folder.join("snakekit").join("scores.json"))
}

/// Waits for the lock, which lasts as long as the file is open.
fn lock(path: &Path) -> anyhow::Result<fs::File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = fs::File::options().create(true).write(true).truncate(false).open(path)?;
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) => {
                anyhow::ensure!(
                    started.elapsed() < PATIENCE,
                    "another game holds it; end that one"
                );
                std::thread::sleep(Duration::from_millis(5));
            }
        }
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<Table>> {
    let name = path.display();
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {name}"))?,
    };
    let damaged = || format!("{name} is damaged, and is left as it is; mend it or move it away");
    let header: Header = serde_json::from_slice(&bytes).with_context(damaged)?;
    anyhow::ensure!(header.format == FORMAT && header.version > 0, damaged());
    anyhow::ensure!(
        header.version <= VERSION,
        "{name} has version {}, which is newer than this snakekit reads, and is left as it is",
        header.version
    );
    Ok(serde_json::from_slice::<File>(&bytes).with_context(damaged)?.tables)
}
