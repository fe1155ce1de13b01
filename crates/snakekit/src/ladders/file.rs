//! The board file: a board with its rules, as JSON. A stored file stays readable for good.

use std::fmt::Write;

use serde::Deserialize;

use super::{Board, BoardError, Jump, Rules};
use crate::NameError;
use crate::header::Header;

pub(crate) const FORMAT: &str = "snakekit-board";
pub(crate) const VERSION: u64 = 1;
/// The squares of a list of jumps that does not say how many it has.
pub(crate) const DEFAULT_SQUARES: u32 = 100;

/// Why a text is not a board file.
///
/// ```
/// use snakekit::ladders::{Board, FileError};
///
/// let newer = r#"{"format": "snakekit-board", "version": 99}"#;
/// assert_eq!(Board::from_json(newer), Err(FileError::OtherVersion(99)));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is not JSON, or a key is missing, unknown, or of the wrong type.
    #[error("{0}")]
    Damaged(String),
    /// Its `format` is this other one.
    #[error("the file's format is {0:?}, but a board file's is {FORMAT:?}")]
    OtherFormat(String),
    /// Its `version` is one that this release does not know.
    #[error(
        "the board file has version {0}, but this snakekit reads only version {VERSION}; a newer snakekit may read it"
    )]
    OtherVersion(u64),
    /// A rule has no such value.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The board that it describes is not valid.
    #[error(transparent)]
    Board(#[from] BoardError),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "format")]
    _format: Option<String>,
    #[serde(rename = "version")]
    _version: Option<u64>,
    squares: Option<u32>,
    columns: Option<u32>,
    #[serde(default)]
    rules: StoredRules,
    jumps: Vec<[u32; 2]>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRules {
    start: Option<u32>,
    die: Option<u32>,
    overshoot: Option<String>,
    roll_again: Option<bool>,
}

impl StoredRules {
    fn rules(self) -> Result<Rules, NameError> {
        let usual = Rules::default();
        Ok(Rules {
            start: self.start.unwrap_or(usual.start),
            die: self.die.unwrap_or(usual.die),
            overshoot: self.overshoot.map_or(Ok(usual.overshoot), |name| name.parse())?,
            roll_again: self.roll_again.unwrap_or(usual.roll_again),
        })
    }
}

impl Board {
    /// The board file of this board and its rules, on one line with no line end.
    ///
    /// ```
    /// use snakekit::ladders::Board;
    ///
    /// let board = Board::classic();
    /// assert_eq!(Board::from_json(&board.to_json()), Ok(board));
    /// ```
    #[must_use]
    pub fn to_json(&self) -> String {
        let Rules { start, die, overshoot, roll_again } = self.rules;
        let (squares, columns) = (self.squares(), self.size.cols());
        let mut json = format!(
            concat!(
                r#"{{"format":"{}","version":{},"squares":{},"columns":{},"#,
                r#""rules":{{"start":{},"die":{},"overshoot":"{}","roll_again":{}}},"jumps":["#
            ),
            FORMAT, VERSION, squares, columns, start, die, overshoot, roll_again
        );
        for (index, Jump { from, to }) in self.jumps().enumerate() {
            _ = write!(json, "{}[{from},{to}]", if index == 0 { "" } else { "," });
        }
        json + "]}"
    }

    /// The board in a board file. Only `jumps` is needed: there are 100 squares unless it says otherwise.
    ///
    /// ```
    /// let board = snakekit::ladders::Board::from_json(r#"{"jumps": [[4, 14]]}"#)?;
    /// assert_eq!((board.squares(), board.jump(4)), (100, Some(14)));
    /// # Ok::<(), snakekit::ladders::FileError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not strict JSON, has an unknown key or version, or describes no valid board.
    pub fn from_json(json: &str) -> Result<Self, FileError> {
        let damaged = |error: serde_json::Error| FileError::Damaged(error.to_string());
        if !json.trim_start().starts_with('{') {
            return Err(FileError::Damaged("a board file is a JSON object".to_owned()));
        }
        let header: Header = serde_json::from_str(json).map_err(damaged)?;
        if let Some(format) = header.format.filter(|format| format != FORMAT) {
            return Err(FileError::OtherFormat(format.chars().take(40).collect()));
        }
        if let Some(version) = header.version.filter(|&version| version != VERSION) {
            return Err(FileError::OtherVersion(version));
        }
        let stored: Stored = serde_json::from_str(json).map_err(damaged)?;
        let jumps = stored.jumps.into_iter().map(|[from, to]| Jump { from, to });
        let mut board = Self::from_jumps(stored.squares.unwrap_or(DEFAULT_SQUARES), jumps)?;
        if let Some(columns) = stored.columns {
            board = board.with_columns(columns)?;
        }
        Ok(board.with_rules(stored.rules.rules()?)?)
    }
}
