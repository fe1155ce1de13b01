//! Boards made from a seed.
//!
//! A generated board has no trap. No two jumps share a square, so none leads to another. None
//! touches the first, the last or the starting square, none stays within one row, and they keep
//! out of each other's way so that the board draws well.
//!
//! ```
//! use snakekit::ladders::{generate::Recipe, odds::Odds};
//!
//! let board = Recipe::new(100).with_snakes(10).with_mean_turns(25.0).generate(1)?;
//! assert_eq!(board.jumps().filter(|jump| jump.is_snake()).count(), 10);
//! let mean = Odds::new(&board).mean()?.unwrap().to_f64().unwrap();
//! assert!((mean - 25.0).abs() <= 0.25);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod layout;
mod search;

use super::{Board, BoardError, Rules};
use layout::{Kind, Layout, Style};

/// The most squares that are tidied, over all passes. A larger board is never drawn.
const TIDYING: u32 = 10_000;

/// Why no board was made.
///
/// ```
/// use snakekit::ladders::generate::{GenerateError, Recipe};
///
/// let crowded = Recipe::new(16).with_snakes(50).generate(1);
/// assert!(matches!(crowded, Err(GenerateError::Crowded { .. })));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The squares, the columns or the rules make no board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// There are more jumps than pairs of free squares in different rows.
    #[error(
        "the board has room for {room} snakes and ladders, not {jumps}: each needs two squares of its own, in different rows"
    )]
    Crowded {
        /// The snakes and ladders that were asked for.
        jumps: u64,
        /// The most that fit.
        room: u32,
    },
    /// The snakes could not be placed so that some roll always gets past them.
    #[error(
        "found no way to place the jumps without a wall of snakes that no roll gets past; use fewer snakes, or a die with more faces"
    )]
    Walled,
    /// The mean that was asked for is below 1, or is no number.
    #[error("a game takes at least 1 turn and must end, so its mean cannot be {0}")]
    BadMean(f64),
    /// The search found no mean within 1% of the one that was asked for.
    #[error(
        "found no board with a mean within 1% of {} turns; the nearest had {}. Try {}",
        short(*.wanted), short(*.nearest),
        if .nearest > .wanted { "more ladders, fewer snakes or fewer squares" } else { "more snakes, fewer ladders or more squares" }
    )]
    Missed {
        /// The mean that was asked for.
        wanted: f64,
        /// The nearest mean that was found.
        nearest: f64,
    },
    /// The board is so large that searching for a mean would take too long.
    #[error("the board is too large to search for a mean; use fewer squares or fewer jumps")]
    TooLargeToSearch,
}

fn short(turns: f64) -> String {
    if turns < 1e9 {
        format!("{}", (turns * 100.0).round() / 100.0)
    } else {
        format!("{turns:.2e}")
    }
}

/// What a board should be like.
///
/// ```
/// use snakekit::ladders::generate::Recipe;
///
/// let board = Recipe::new(48).with_columns(8).with_snakes(3).with_ladders(4).generate(1)?;
/// assert_eq!((board.size().rows(), board.jumps().count()), (6, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recipe {
    squares: u32,
    columns: Option<u32>,
    snakes: u32,
    ladders: u32,
    rules: Rules,
    mean_turns: Option<f64>,
}

impl Recipe {
    /// A board of so many `squares`, with a snake and a ladder for about every twelve.
    #[must_use]
    pub fn new(squares: u32) -> Self {
        let (each, rules) = (squares.saturating_add(4) / 12, Rules::default());
        Self { squares, columns: None, snakes: each, ladders: each, rules, mean_turns: None }
    }

    /// This recipe with so many `columns`. By default the board is as near to a square as can be.
    #[must_use]
    pub const fn with_columns(self, columns: u32) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// This recipe with so many `snakes`.
    #[must_use]
    pub const fn with_snakes(self, snakes: u32) -> Self {
        Self { snakes, ..self }
    }

    /// This recipe with so many `ladders`.
    #[must_use]
    pub const fn with_ladders(self, ladders: u32) -> Self {
        Self { ladders, ..self }
    }

    /// This recipe under other `rules`.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// This recipe with a mean length of game within 1% of `turns`.
    #[must_use]
    pub const fn with_mean_turns(self, turns: f64) -> Self {
        Self { mean_turns: Some(turns), ..self }
    }

    /// The board of this `seed`, which is the same on every platform.
    ///
    /// # Errors
    /// If the recipe is impossible, or the search does not come near enough to its mean.
    pub fn generate(self, seed: u64) -> Result<Board, GenerateError> {
        self.generate_with_progress(seed, |_| {})
    }

    /// The same as [`generate`](Self::generate). It calls `progress` often with the share, from 0
    /// to 1, that is done of placing the jumps, and then of the longest search for the mean.
    ///
    /// # Errors
    /// As [`generate`](Self::generate).
    pub fn generate_with_progress(
        self,
        seed: u64,
        progress: impl Fn(f64),
    ) -> Result<Board, GenerateError> {
        if let Some(turns) = self.mean_turns.filter(|turns| !(1.0..=f64::MAX).contains(turns)) {
            return Err(GenerateError::BadMean(turns));
        }
        let mut blank = Board::from_jumps(self.squares, [])?.with_rules(self.rules)?;
        if let Some(columns) = self.columns {
            blank = blank.with_columns(columns)?;
        }
        let mut layout = Layout::new(blank, seed);
        let (jumps, room) = (u64::from(self.snakes) + u64::from(self.ladders), layout.room());
        if jumps > room.into() {
            return Err(GenerateError::Crowded { jumps, room });
        }
        // On a crowded board the last jumps may find no place, and then we start again.
        let attempts = (200_000 / self.squares).clamp(1, 200);
        if !(0..attempts).any(|_| self.fill(&mut layout, &progress)) {
            return Err(GenerateError::Walled);
        }
        for _ in 0..(TIDYING / self.squares).min(6) {
            layout.tidy();
        }
        if let Some(turns) = self.mean_turns {
            search::tune(&mut layout, turns, &progress)?;
        }
        Ok(layout.board)
    }

    /// Places every jump afresh, and tells whether all found a place.
    fn fill(self, layout: &mut Layout, progress: impl Fn(f64)) -> bool {
        while !layout.jumps.is_empty() {
            layout.remove(layout.jumps.len() - 1);
        }
        let (snakes, all) = (u64::from(self.snakes), u64::from(self.snakes + self.ladders));
        (0..all).all(|placed| {
            if placed % 1024 == 0 {
                progress(placed as f64 / all as f64);
            }
            // The two kinds take turns, in proportion, so that neither gets all the best places.
            let is_snake = (placed + 1) * snakes / all > placed * snakes / all;
            let kind = if is_snake { Kind::Snake } else { Kind::Ladder };
            layout.place(kind, Style::TIDY) || layout.squeeze_in(kind)
        })
    }
}
