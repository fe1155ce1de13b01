//! Makes a failing input smaller until nothing more can be taken away.
//!
//! Each round runs all the smaller inputs in one process, and moves to the first that fails. That is
//! quick, but a short wait or a shared process can make a good input look bad. So the result is
//! confirmed alone. If that does not hold, slow code goes back to the last input that was too slow for
//! the full wait. For other code, the work is done again with every step confirmed.

use std::time::Duration;

use crate::finding::Failure;
use crate::problems::{Case, without_runs};
use crate::progress::{Monitor, Progress};
use crate::solver::{Fault, Outcome, Patience, Solver};

/// How many times a failure must repeat before state is blamed, and not chance.
const REPEATS: usize = 5;

/// Code that is slow, and not endless, takes so long on the smaller inputs too. After a few of those
/// the input is as small as is worth the wait.
const SLOW: Duration = Duration::from_millis(50);
const MOST_SLOW_PASSES: usize = 12;

/// Each failure that it returns was seen in a fresh process, with full patience.
pub struct Shrinker<'a, S> {
    solver: &'a mut S,
    monitor: Monitor<'a>,
}

impl<'a, S: Solver> Shrinker<'a, S> {
    pub fn new(solver: &'a mut S, monitor: Monitor<'a>) -> Self {
        Self { solver, monitor }
    }

    fn has_time(&mut self) -> bool {
        (self.monitor)(Progress::Shrinking)
    }

    /// Shrinks `case`, if it fails in a process of its own.
    pub async fn case(&mut self, case: &Case) -> Result<Option<Failure>, S::Error> {
        if self.solver.fails_alone(case, Patience::Short).await?.is_none() {
            return Ok(None);
        }
        let (mut small, mut larger) = (case.clone(), Vec::new());
        let (mut is_slow, mut slow_passes) = (false, 0);
        while self.has_time() && slow_passes < MOST_SLOW_PASSES {
            let mut smaller = smaller_than(&small);
            let mut stop = |index: usize, outcome: &Outcome| {
                slow_passes += usize::from(is_slow && outcome.time.is_some_and(|it| it > SLOW));
                outcome.fails(&smaller[index]) || slow_passes == MOST_SLOW_PASSES
            };
            let outcomes = self.solver.run(&smaller, Patience::Short, &mut stop).await?;
            let last = outcomes.into_iter().enumerate().next_back();
            let Some((index, outcome)) = last.filter(|(index, it)| it.fails(&smaller[*index]))
            else {
                break;
            };
            is_slow = outcome.answer == Err(Fault::Time);
            larger.push(std::mem::replace(&mut small, smaller.swap_remove(index)));
        }
        let smallest = self.has_time() && slow_passes < MOST_SLOW_PASSES;
        if let Some(outcome) = self.solver.fails_alone(&small, Patience::Full).await? {
            return Ok(Some(Failure { smallest, ..Failure::new(small, outcome) }));
        }
        // To find where slow code just meets the limit would take a wait for each input, and teach nothing.
        for case in larger.into_iter().rev().filter(|_| is_slow) {
            if let Some(outcome) = self.solver.fails_alone(&case, Patience::Full).await? {
                return Ok(Some(Failure { smallest: false, ..Failure::new(case, outcome) }));
            }
        }
        self.case_confirming_each_step(case.clone()).await
    }

    async fn case_confirming_each_step(
        &mut self,
        mut case: Case,
    ) -> Result<Option<Failure>, S::Error> {
        let Some(mut outcome) = self.solver.fails_alone(&case, Patience::Full).await? else {
            return Ok(None);
        };
        let mut untried = smaller_than(&case);
        while self.has_time()
            && let Some((index, _)) = self.solver.first_failure(&untried, Patience::Full).await?
        {
            if let Some(confirmed) =
                self.solver.fails_alone(&untried[index], Patience::Full).await?
            {
                (case, outcome) = (untried.swap_remove(index), confirmed);
                untried = smaller_than(&case);
            } else {
                untried.drain(..=index);
            }
        }
        Ok(Some(Failure { smallest: self.has_time(), ..Failure::new(case, outcome) }))
    }

    /// Shrinks a run of cases, if it fails again: first to fewer cases, then to smaller ones.
    pub async fn history(&mut self, ran: &[Case]) -> Result<Option<Failure>, S::Error> {
        let Some((last, mut outcome)) = self.solver.first_failure(ran, Patience::Full).await?
        else {
            return Ok(None);
        };
        let mut history = ran[..=last].to_vec();
        'smaller: loop {
            for mut candidate in smaller_histories(&history.clone()) {
                if !self.has_time() {
                    break 'smaller;
                }
                if let Some((last, failed)) =
                    self.solver.first_failure(&candidate, Patience::Full).await?
                {
                    candidate.truncate(last + 1);
                    (history, outcome) = (candidate, failed);
                    continue 'smaller;
                }
            }
            break;
        }
        let smallest = self.has_time();
        Ok(history.pop().map(|case| Failure {
            earlier: history,
            smallest,
            ..Failure::new(case, outcome)
        }))
    }

    /// Whether `case` fails after `earlier` every time, and never alone.
    pub async fn repeats(&mut self, earlier: &[Case], case: &Case) -> Result<bool, S::Error> {
        let history = [earlier, std::slice::from_ref(case)].concat();
        for _ in 0..REPEATS {
            let failed = self.solver.first_failure(&history, Patience::Full).await?;
            if failed.is_none_or(|(index, _)| index != earlier.len())
                || self.solver.fails_alone(case, Patience::Full).await?.is_some()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn smaller_than(case: &Case) -> Vec<Case> {
    let mut cases = case.smaller();
    cases.dedup();
    cases
}

fn smaller_histories(history: &[Case]) -> impl Iterator<Item = Vec<Case>> {
    let with_smaller_case = history.iter().enumerate().flat_map(move |(index, case)| {
        let replace = move |small| [&history[..index], &[small], &history[index + 1..]].concat();
        smaller_than(case).into_iter().map(replace)
    });
    without_runs(history).filter(|fewer| !fewer.is_empty()).chain(with_smaller_case)
}
