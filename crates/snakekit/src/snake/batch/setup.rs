//! What the games of a batch share, validated once.

use std::array::from_fn;

use super::{Batch, Options, Start};
use crate::snake::arena::Arena;
use crate::snake::{Level, SetupError};
use crate::{Cell, Direction};

/// Why there is no such [`Batch`].
///
/// ```
/// use snakekit::snake::Level;
/// use snakekit::snake::batch::{Batch, BatchError, Options};
///
/// let no_games = Batch::new(Level::empty(4, 4)?, Options::default(), 0, 1);
/// assert!(matches!(no_games, Err(BatchError::Empty)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The level does not suit the rules or the start.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There are no games.
    #[error("a batch needs at least 1 game")]
    Empty,
    /// The games would take more than [`Batch::MAX_BYTES`].
    #[error("the games would take more than the limit of 2 GiB; use fewer, or a smaller board")]
    TooLarge,
    /// Every game would be won before its first move.
    #[error("the snake starts with no free cell to reach; use a larger board")]
    NoRoom,
    /// A reward is infinite or not a number.
    #[error("each reward must be a finite number")]
    BadReward,
    /// The limit of steps without food is 0.
    #[error("max_steps_without_food must be at least 1")]
    NoSteps,
    /// The system would not start the threads, for this reason.
    #[error("the threads could not be started: {0}")]
    Threads(String),
}

/// A cell, and where each move from it leads.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub cell: Cell,
    /// The index of the next cell each way, or the board's area at a fatal edge.
    pub around: [u32; 4],
}

#[derive(Debug, Clone)]
pub(super) struct Setup {
    pub arena: Arena,
    pub options: Options,
    pub max_hunger: u64,
    /// The starting body from its tail, each cell with the way to the next.
    pub start: Vec<(Cell, Direction)>,
    /// By the index of each cell.
    pub spots: Vec<Spot>,
    /// The action mask, by the heading and by the bits of the safe directions.
    pub masks: [[[bool; 4]; 16]; 4],
    /// How many words of bits, how many links and how many bytes of observation a game has.
    pub words: usize,
    pub area: usize,
    pub bytes: usize,
}

impl Setup {
    pub fn new(level: Level, options: Options, games: usize) -> Result<Self, BatchError> {
        let size = level.size();
        let rewards = [options.reward_food, options.reward_death, options.reward_step];
        if games == 0 {
            return Err(BatchError::Empty);
        } else if !rewards.into_iter().all(f64::is_finite) {
            return Err(BatchError::BadReward);
        } else if options.max_steps_without_food == Some(0) {
            return Err(BatchError::NoSteps);
        }
        let bytes: u64 = options.observation.shape(size).iter().map(|&side| side as u64).product();
        // The 128 covers what a game has of a fixed size.
        let each = bytes + size.area() + size.area() / 8 + 128;
        let shared = size.area().saturating_mul(size_of::<Spot>() as u64);
        if each.saturating_mul(games as u64).saturating_add(shared) > Batch::MAX_BYTES {
            return Err(BatchError::TooLarge);
        }
        let arena = Arena::new(starting_level(level, options.start)?, options.rules)?;
        let body = arena.level.body();
        if arena.region.area() == body.len() as u64 {
            return Err(BatchError::NoRoom);
        }
        let links = body.windows(2).rev().filter_map(|pair| arena.direction(pair[1], pair[0]));
        let next =
            |cell, way| arena.neighbor(cell, way).map_or(size.area(), |to| size.index(to)) as u32;
        let spot = |cell| Spot { cell, around: Direction::ALL.map(|way| next(cell, way)) };
        Ok(Self {
            start: body.iter().rev().copied().zip(links.chain([arena.heading])).collect(),
            max_hunger: options.max_steps_without_food.unwrap_or(2 * size.area()),
            words: size.area() as usize / 64 + 1,
            spots: size.cells().map(spot).collect(),
            masks: Direction::ALL.map(|way| from_fn(|safe| options.actions.mask(way, safe))),
            area: size.area() as usize,
            bytes: bytes as usize,
            arena,
            options,
        })
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        self.arena.size().index(cell) as usize
    }
}

fn starting_level(level: Level, start: Start) -> Result<Level, SetupError> {
    let size = level.size();
    match start {
        Start::Level => Ok(level),
        Start::Center => with_head(&level, Cell::new(size.rows() / 2, size.cols() / 2)),
        Start::Corner => with_head(&level, Cell::new(0, 0)),
        Start::Random => with_head(&level, level.body()[0]),
    }
}

/// The same walls, with a snake of one cell.
pub(super) fn with_head(level: &Level, head: Cell) -> Result<Level, SetupError> {
    Level::new(level.size().cols(), level.size().rows(), level.walls().iter().copied(), [head])
}
