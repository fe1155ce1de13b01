//! The next cases of a whole program, on all cores at once. Each has a process of its own.

use std::collections::VecDeque;
use std::time::Duration;
use std::{panic, thread};

use snakekit_check::{Case, Limits, Outcome};
use snakekit_views::words::Language;

use super::Program;

/// How many cases a core gets at a time. Those after a failure are run in vain.
const EACH: usize = 8;

/// A program that takes longer than this on a case would waste too much in that way.
const QUICK: Duration = Duration::from_millis(60);

impl Program {
    /// The outcomes of the first few of `cases`, or of none if the `earlier` ones were slow.
    pub(super) fn run_ahead(
        &self,
        cases: &[Case],
        earlier: &[Outcome],
        limits: Limits,
    ) -> VecDeque<anyhow::Result<Outcome>> {
        let is_quick = |it: &Outcome| it.time.is_some_and(|it| it < QUICK);
        if self.jobs == 1 || !earlier.iter().rev().take(EACH).all(is_quick) {
            return VecDeque::new();
        }
        let language = Language::current();
        let share = |first: usize| {
            let mut outcomes = Vec::new();
            for case in cases.iter().skip(first).step_by(self.jobs).take(EACH) {
                outcomes.push(language.scope(|| self.run_whole(case, limits, false)));
                if !outcomes.last().is_some_and(|it| it.as_ref().is_ok_and(is_quick)) {
                    break;
                }
            }
            outcomes.into_iter()
        };
        let mut shares: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs).map(|it| scope.spawn(move || share(it))).collect();
            workers
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|it| panic::resume_unwind(it)))
                .collect()
        });
        (0..self.jobs).cycle().map_while(|job| shares[job].next()).collect()
    }
}
