//! Steps a large batch on several threads. No game depends on another, so any split gives the same.

use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::lanes::Lanes;
use super::{Batch, BatchError};

/// The fewest games that repay waking a thread.
const SHARE: usize = 2048;

#[derive(Debug, Clone)]
pub(super) struct Pool {
    threads: Arc<ThreadPool>,
    /// A fork has none of its parent's threads, and would wait for them for ever.
    process: u32,
}

impl Batch {
    /// The same batch, stepped on at most this many `threads`, with the same results.
    ///
    /// Each thread needs 2,048 games to be of use, so a smaller batch takes fewer, or just the
    /// caller's.
    ///
    /// ```
    /// # use snakekit::snake::{Level, batch::{Batch, Options}};
    /// let mut batch = Batch::new(Level::empty(8, 8)?, Options::default(), 5000, 1)?.with_threads(2)?;
    /// batch.step(&[1_u8; 5000])?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the system will not start them.
    pub fn with_threads(self, threads: usize) -> Result<Self, BatchError> {
        let threads = threads.min(self.games() / SHARE);
        if threads < 2 {
            return Ok(Self { pool: None, ..self });
        }
        let built = ThreadPoolBuilder::new().num_threads(threads).build();
        let threads = Arc::new(built.map_err(|error| BatchError::Threads(error.to_string()))?);
        Ok(Self { pool: Some(Pool { threads, process: std::process::id() }), ..self })
    }
}

impl Pool {
    pub fn step(&self, lanes: Lanes<'_>, actions: &[u8], copy: Option<&mut [u8]>) {
        if self.process == std::process::id() {
            self.threads.install(|| halve(lanes, actions, copy));
        } else {
            lanes.step(actions, copy);
        }
    }
}

fn halve(lanes: Lanes<'_>, actions: &[u8], copy: Option<&mut [u8]>) {
    if actions.len() <= SHARE / 2 {
        return lanes.step(actions, copy);
    }
    let half = actions.len() / 2;
    let copies = copy.map(|copy| copy.split_at_mut(half * lanes.setup.bytes)).unzip();
    let (lanes, actions) = (lanes.split_at(half), actions.split_at(half));
    rayon::join(|| halve(lanes.0, actions.0, copies.0), || halve(lanes.1, actions.1, copies.1));
}
