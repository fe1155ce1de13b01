//! Most judges let a whole program in C read outside an array. A fix that still does so passes only by
//! what happens to lie there, so it gets a further search, with the sanitizers on.

use super::patched::Patched;
use super::screen::Screen;
use super::search::Search;
use super::{MOST_COST, diff, edits};
use crate::builder::{BuildError, Builder};
use crate::languages::Checks;
use crate::progress::{Monitor, Progress};
use crate::solver::{Patience, Solver};
use crate::{Case, Failure, Outcome, Plan};

impl Patched {
    /// This fix with the edits that end its undefined behaviour, or else with the line that has some.
    pub async fn without_undefined<B: Builder>(
        self,
        builder: &mut B,
        (plan, mended): (&Plan, &Case),
        monitor: Monitor<'_>,
    ) -> Result<(Self, Option<usize>), BuildError<B>> {
        let is_unwatched =
            plan.checks() == Checks::None && self.source.language.errors.has_undefined_behaviour;
        let original =
            plan.source.as_ref().filter(|_| is_unwatched && monitor(Progress::Verifying));
        let Some(original) = original else { return Ok((self, None)) };
        let Some(mut solver) = builder.build(self.source.clone(), Checks::All).await? else {
            return Ok((self, None));
        };
        let cases = plan.judge.task.screening(plan.seed);
        let failed = solver.first_failure(&cases, Patience::Full).await?;
        let is_crash =
            |outcome: &Outcome| outcome.answer.as_ref().is_err_and(|it| !it.is_endless());
        let Some((index, outcome)) = failed.filter(|it| is_crash(&it.1)) else {
            return Ok((self, None));
        };
        // The case that it has `mended` must still pass.
        let (line, earlier) = (outcome.line, vec![mended.clone()]);
        let failure = Failure { earlier, ..Failure::new(cases[index].clone(), outcome) };
        let mut screen = Screen::new(builder, plan, &failure);
        screen.checks = Checks::All;
        let mut proposed = edits::all(&self.source, plan.judge, &failure);
        proposed.spare(&self.edited_lines(original));
        if let Some(mut search) =
            Search::new(&mut screen, &self.source, proposed, 0, false, monitor).await?
        {
            search.shorten();
            search.run(monitor).await?;
            let defined = search.found.as_ref().map(|it| self.with(original, &search.chosen(it)));
            if let Some(defined) = defined.filter(|it| it.cost() <= MOST_COST) {
                return Ok((defined, None));
            }
        }
        let line = if line.is_some() { line } else { solver.locate(&failure.case).await? };
        let line = line.map(|it| diff::original_line(original.code(), self.source.code(), it));
        Ok((self, line))
    }
}
