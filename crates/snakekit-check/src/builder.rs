//! What the search for a fix needs: to run edited copies of the user's source.

use crate::languages::Checks;
use crate::protocol::Ran;
use crate::source::Source;
use crate::{Case, Solver};

/// Why a [`Builder`] could not work at all. A copy that does not compile is no such error.
pub type BuildError<B> = <<B as Builder>::Solver as Solver>::Error;

/// One of the edited copies of a source that was [prepared](Builder::prepare).
#[derive(Debug, Clone)]
pub enum EditedCopy {
    /// Its whole text, for a harness that loads each.
    Text(String),
    /// Which edit is switched on at each of some sites, in a program that holds them all.
    Choices(Vec<(usize, usize)>),
}

/// A case, and for how many passes of loops a copy may run on it.
pub type Trial = (Case, i32);

/// A search screens thousands of copies, and builds only the few that pass.
pub trait Builder {
    type Solver: Solver;

    /// The solver of `source`, or `None` if it does not compile or load.
    async fn build(
        &mut self,
        source: Source,
        checks: Checks,
    ) -> Result<Option<Self::Solver>, BuildError<Self>>;

    /// Gets ready to screen copies of `source`. If it does not compile, gives what the compiler said.
    async fn prepare(
        &mut self,
        source: Source,
        checks: Checks,
    ) -> Result<Option<String>, BuildError<Self>>;

    /// How each of `copies` does on each of `trials`, which it runs in order from a fresh state.
    async fn screen(
        &mut self,
        copies: &[EditedCopy],
        trials: &[Trial],
    ) -> Result<Vec<Vec<Ran>>, BuildError<Self>>;
}
