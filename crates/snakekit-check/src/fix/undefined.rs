//! Most judges let a whole program in C read outside an array. A fix that still does so passes only by
//! what happens to lie there, and its report must say that.

use super::diff;
use crate::builder::{BuildError, Builder};
use crate::languages::Checks;
use crate::progress::{Monitor, Progress};
use crate::solver::{Patience, Solver};
use crate::source::Source;
use crate::{Outcome, Plan};

/// The line of the user's file where the `fixed` code does something undefined, if it does.
pub async fn line<B: Builder>(
    builder: &mut B,
    plan: &Plan,
    fixed: &Source,
    monitor: Monitor<'_>,
) -> Result<Option<usize>, BuildError<B>> {
    let original =
        plan.source.as_ref().filter(|_| plan.overlooks_undefined() && monitor(Progress::Verifying));
    let Some(original) = original else { return Ok(None) };
    let Some(mut solver) = builder.build(fixed.clone(), Checks::All).await? else {
        return Ok(None);
    };
    let cases = plan.judge.task.screening(plan.seed);
    let failed = solver.first_failure(&cases, Patience::Full).await?;
    let is_crash = |outcome: &Outcome| outcome.answer.as_ref().is_err_and(|it| !it.is_endless());
    let line = match failed.filter(|it| is_crash(&it.1)) {
        Some((index, Outcome { line: None, .. })) => solver.locate(&cases[index]).await?,
        failed => failed.and_then(|it| it.1.line),
    };
    Ok(line.map(|it| diff::original_line(original.code(), fixed.code(), it)))
}
