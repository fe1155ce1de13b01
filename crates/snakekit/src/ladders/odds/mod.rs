//! How long a game lasts with a fair die, and who wins it: calculated, never simulated.
//!
//! A game's length is its number of **turns**. A **trap** is a square that a game can reach, and
//! from which it cannot finish.
//!
//! ```
//! use snakekit::ladders::{Board, odds::Odds};
//!
//! let board = Board::classic();
//! let odds = Odds::new(&board);
//! assert!(odds.traps().is_empty());
//! assert_eq!(format!("{:.6}", odds.mean()?.unwrap()), "39.2251");
//! assert_eq!(odds.distribution()?.median(), Some(32));
//! # Ok::<(), snakekit::ladders::odds::OddsError>(())
//! ```

mod chain;
mod distribution;
mod effects;
mod eliminate;
mod estimate;
#[cfg(feature = "exact")]
mod exact;
mod iterate;
mod leap;
mod moments;
mod number;
mod race;
mod reach;
mod rounds;
mod solve;
mod turn;
mod wide;

use std::fmt;
use std::sync::OnceLock;

pub use distribution::Distribution;
pub use effects::Effect;
pub use estimate::Estimate;
#[cfg(feature = "exact")]
pub use exact::Fraction;

use super::Board;
use chain::Chain;
use reach::Reach;
use solve::{Solution, Solver};

/// Hears what share of some work is done.
type Progress<'a> = &'a dyn Fn(f64);

/// Why a figure was not calculated.
///
/// ```
/// use snakekit::ladders::Board;
/// use snakekit::ladders::odds::{Odds, OddsError};
///
/// let board = Board::classic();
/// assert_eq!(Odds::new(&board).win_probabilities(&[5, 101], 0), Err(OddsError::NoSuchSquare(101)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// No method suits the board: it has many thousands of long jumps, and very long games.
    #[error(
        "the board has too many long jumps to solve directly, and its games are too long to solve by iteration"
    )]
    Tangled,
    /// Following the games turn by turn would take too long.
    #[error("games on this board last too long to follow turn by turn")]
    LongGames,
    /// The exact mean would take too long.
    #[error(
        "the board is too large for an exact fraction; one of up to 1,000 squares always has it"
    )]
    LongFraction,
    /// Solving the board once for each jump would take too long.
    #[error("the board is too large to solve once for each of its jumps")]
    ManyJumps,
    /// A player is on this square, which is past the last.
    #[error("square {0} is not on the board")]
    NoSuchSquare(u32),
    /// It is the turn of this seat, but there are not so many players.
    #[error("there is no player in seat {0}, counting from 0")]
    NoSuchSeat(usize),
}

/// The odds of a board under its rules. Each figure is calculated when it is asked for.
pub struct Odds<'a> {
    board: &'a Board,
    reach: Reach,
    traps: Vec<u32>,
    solver: OnceLock<Solver>,
    duration: OnceLock<Result<Solution, OddsError>>,
    progress: Box<dyn Fn(f64) + Send + Sync + 'a>,
}

impl<'a> Odds<'a> {
    /// Finds the traps of `board`, in time proportional to its size.
    #[must_use]
    pub fn new(board: &'a Board) -> Self {
        let reach = Reach::new(board);
        let (solver, duration) = (OnceLock::new(), OnceLock::new());
        Self { board, traps: reach.traps(), reach, solver, duration, progress: Box::new(|_| {}) }
    }

    /// Has `progress` called often during long work, with the share of it that is done, from 0 to
    /// 1. The share starts again with each figure, and if another method has to take over.
    #[must_use]
    pub fn with_progress(self, progress: impl Fn(f64) + Send + Sync + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    /// The squares that a game can reach, and from which it cannot finish, in order.
    ///
    /// ```
    /// use snakekit::ladders::{Board, Jump, odds::Odds};
    ///
    /// let wall = (11..=16).map(|head| Jump::new(head, 10));
    /// let board = Board::from_jumps(30, wall.chain([Jump::new(9, 20)]))?;
    /// assert_eq!(Odds::new(&board).traps(), [10]);
    /// # Ok::<(), snakekit::ladders::BoardError>(())
    /// ```
    #[must_use]
    pub fn traps(&self) -> &[u32] {
        &self.traps
    }

    fn starts_on_last(&self) -> bool {
        self.board.rules().start == self.board.squares()
    }

    fn solver(&self) -> &Solver {
        self.solver.get_or_init(|| Solver::new(Chain::new(self.board, &self.reach)))
    }

    fn report(&self) -> Progress<'_> {
        &*self.progress
    }
}

impl fmt::Debug for Odds<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Odds").field("traps", &self.traps).finish_non_exhaustive()
    }
}
