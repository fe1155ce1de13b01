//! The replay file. Its header is read first, so that a newer file is called newer, not damaged.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Replay, ReplayError};
use crate::header::Header;
use crate::snake::{Level, Rules};
use crate::{Cell, Direction};

const FORMAT: &str = "snakekit-replay";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u64,
    width: u32,
    height: u32,
    rules: FileRules,
    body: Vec<[u32; 2]>,
    walls: Vec<[u32; 2]>,
    food: Vec<[u32; 2]>,
    moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object of rules")]
struct FileRules {
    wrap: bool,
    tail: String,
    reversal: String,
    win_when_full: bool,
}

impl Replay {
    /// The replay as a file: one line of JSON, without a line end.
    ///
    /// ```
    /// use snakekit::Direction::Right;
    /// use snakekit::snake::{Food, Game, Level, Rules, replay::Replay};
    ///
    /// let game = Game::new(Level::empty(4, 4)?, Rules::default(), Food::random(7))?;
    /// let replay = Replay::record(&game, [Right, Right])?;
    /// assert!(replay.to_json().ends_with(r#""moves":"RR"}"#));
    /// assert_eq!(Replay::from_json(&replay.to_json())?, replay);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "numbers and strings always serialize")]
    pub fn to_json(&self) -> String {
        let (level, rules) = (self.start.level(), self.start.rules());
        let pairs = |cells: &[Cell]| cells.iter().copied().map(Into::into).collect();
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            width: level.size().cols(),
            height: level.size().rows(),
            rules: FileRules {
                wrap: rules.wrap,
                tail: rules.tail.to_string(),
                reversal: rules.reversal.to_string(),
                win_when_full: self.wins_when_full(),
            },
            body: pairs(level.body()),
            walls: pairs(level.walls()),
            food: pairs(&self.food),
            moves: self.moves.iter().map(|direction| direction.letter()).collect(),
        };
        serde_json::to_string(&file).expect("numbers and strings always serialize")
    }

    /// Reads a replay file.
    ///
    /// # Errors
    /// If the text is no replay, or is cut off, damaged, inconsistent or of a newer version.
    pub fn from_json(text: &str) -> Result<Self, ReplayError> {
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') {
            return Err(ReplayError::OtherFormat);
        }
        let header: Header = read(text)?;
        match header.version {
            _ if header.format.as_deref() != Some(FORMAT) => return Err(ReplayError::OtherFormat),
            Some(0) => return Err(damaged("there is no version 0")),
            Some(version) if version > VERSION => return Err(ReplayError::OtherVersion(version)),
            _ => {}
        }
        let file: File = read(text)?;
        let cells = |pairs: Vec<[u32; 2]>| pairs.into_iter().map(Cell::from);
        let level = Level::new(file.width, file.height, cells(file.walls), cells(file.body))?;
        let rules = Rules::default()
            .with_wrap(file.rules.wrap)
            .with_tail(file.rules.tail.parse().map_err(damaged)?)
            .with_reversal(file.rules.reversal.parse().map_err(damaged)?);
        let moves: Vec<Direction> =
            file.moves.chars().zip(1..).map(direction).collect::<Result<_, _>>()?;
        Self::new(level, rules, cells(file.food), file.rules.win_when_full, moves)
    }
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, ReplayError> {
    // A line end after a cut inside a string would be blamed in place of the cut.
    serde_json::from_str(text.trim_end()).map_err(|error| {
        if error.is_eof() {
            ReplayError::CutOff { line: error.line(), column: error.column() }
        } else {
            damaged(error)
        }
    })
}

fn direction((letter, number): (char, usize)) -> Result<Direction, ReplayError> {
    let found = Direction::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_uppercase());
    found.ok_or_else(|| damaged(format_args!("move {number} is {letter:?}; use U, D, L or R")))
}

/// The most characters kept at each end of a message, which may quote a field of any length.
const QUOTED: usize = 120;

fn damaged(cause: impl Display) -> ReplayError {
    let cause = cause.to_string();
    let (start, end) = (cause.char_indices().nth(QUOTED), cause.char_indices().nth_back(QUOTED));
    ReplayError::Damaged(match start.zip(end) {
        Some(((start, _), (end, _))) if start < end => {
            format!("{}…{}", &cause[..start], &cause[end..])
        }
        _ => cause,
    })
}
