//! Edited copies of a solution, for the search for a fix.

use std::time::Duration;

use snakekit_check::languages::Checks;
use snakekit_check::protocol::{Head, Ran};
use snakekit_check::source::Source;
use snakekit_check::{Builder, EditedCopy, Trial};

use crate::obstacle::Obstacle;
use crate::page::{self, Code};
use crate::solution::{Solution, answer_in};

/// The time of a copy on up to 20 trials. Its fuel stops it far sooner, unless a library does the looping.
const SCREENING: Duration = Duration::from_secs(1);

pub struct Copies {
    original: Source,
    /// Whether one copy could spoil the next.
    needs_fresh_state: bool,
    prepared: Option<Code>,
}

impl Copies {
    pub fn like(solution: &Solution) -> Self {
        let original = solution.source.clone();
        Self { needs_fresh_state: original.needs_fresh_state(), original, prepared: None }
    }

    /// All the trials of a copy go as one case, so the sandbox does not stop at a wrong answer.
    fn case(
        &self,
        choices: &[(usize, usize)],
        trials: &[(i32, String)],
    ) -> (String, Option<String>) {
        let run = |(place, (fuel, case)): (usize, &(i32, String))| {
            let is_fresh = place == 0 && self.needs_fresh_state;
            Head { fuel: *fuel, is_fresh, choices }.text() + case
        };
        (trials.iter().enumerate().map(run).collect::<Vec<_>>().join(";"), None)
    }
}

impl Builder for Copies {
    type Solver = Solution;

    async fn build(
        &mut self,
        source: Source,
        checks: Checks,
    ) -> Result<Option<Solution>, Obstacle> {
        Ok(Solution::built(&source, checks).await?.ok())
    }

    async fn prepare(
        &mut self,
        source: Source,
        checks: Checks,
    ) -> Result<Option<String>, Obstacle> {
        let code = Code::of(&source, checks).await?;
        self.prepared = code.as_ref().ok().cloned();
        Ok(code.err())
    }

    async fn screen(
        &mut self,
        copies: &[EditedCopy],
        trials: &[Trial],
    ) -> Result<Vec<Vec<Ran>>, Obstacle> {
        let code = self.prepared.as_ref().expect("copies are prepared before they are screened");
        let time = SCREENING * (1 + trials.len() as u32 / 20);
        let lines: Vec<_> =
            trials.iter().map(|(case, fuel)| (*fuel, self.original.case_of_run(case))).collect();
        let mut all = Vec::new();
        while let Some(first) = copies.get(all.len()) {
            let run = if let EditedCopy::Text(text) = first {
                Code { text: text.clone(), ..code.clone() }.run(vec![self.case(&[], &lines)], time)
            } else {
                let case = |copy: &EditedCopy| match copy {
                    EditedCopy::Choices(choices) => Some(self.case(choices, &lines)),
                    EditedCopy::Text(_) => None,
                };
                code.run(copies[all.len()..].iter().map_while(case).collect(), time)
            };
            all.extend(page::run(run).await?.into_iter().map(|ran| {
                let replies = ran.answer.unwrap_or_default();
                let of_trial =
                    |(reply, (case, _)): (_, &Trial)| answer_in(&self.original, case, reply).0;
                let mut ran: Vec<_> = replies.lines().zip(trials).map(of_trial).collect();
                ran.resize(trials.len(), Ran::default());
                ran
            }));
        }
        Ok(all)
    }
}
