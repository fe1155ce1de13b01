//! What a check is asked to do.

use crate::Case;
use crate::judges::Judge;
use crate::languages::Checks;
use crate::source::Source;

/// The cases to run, and what is known of the solution.
#[derive(Debug, Clone)]
pub struct Plan {
    pub judge: Judge,
    /// Whether the user named the judge. Only then is a wrong layout a failure.
    pub is_strict: bool,
    /// Decides the random cases.
    pub seed: u64,
    /// How many cases to make.
    pub count: usize,
    /// A case of the user's own, which runs first.
    pub own_case: Option<Case>,
    /// Without it there is no fix, and the report shows no code.
    pub source: Option<Source>,
}

impl Plan {
    pub fn new(judge: Judge, seed: u64, source: Option<Source>) -> Self {
        // A whole program is started anew for each case, so it gets fewer.
        let count = if source.as_ref().is_some_and(|it| it.is_program) { 300 } else { 2000 };
        Self { judge, is_strict: false, seed, count, own_case: None, source }
    }

    pub fn is_program(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.is_program)
    }

    /// How closely its judge watches for undefined behaviour.
    pub(crate) fn checks(&self) -> Checks {
        if self.judge.is_leetcode() || !self.is_program() { Checks::All } else { Checks::None }
    }

    /// Whether its solution can do something undefined, and its judge would not see that.
    pub(crate) fn overlooks_undefined(&self) -> bool {
        self.source.as_ref().is_some_and(|it| self.judge.overlooks_undefined(it))
    }

    /// Whether the judge is worth naming: anything but LeetCode's usual call of a function.
    pub(crate) fn names_judge(&self) -> bool {
        self.is_program() || self.is_strict || !self.judge.is_leetcode()
    }
}
