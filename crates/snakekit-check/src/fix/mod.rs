//! Looks for edits of the user's source that make it pass: generate-and-validate repair.
//!
//! ```text
//! tree ──▶ edits ──▶ one program with them all ──▶ best-first search over sets of edits ──▶ full check
//!   ▲                                                   │             ▲                        │
//!   └────────── the best set so far is applied ─────────┘             └── the case that failed ┘
//! ```

pub(crate) mod edits;

mod confirm;
mod copies;
mod diff;
mod expansion;
mod patched;
mod plainest;
mod ranking;
mod recipes;
mod schema;
mod score;
mod screen;
mod search;
mod suspects;
mod undefined;

pub use self::diff::LineEdit;
use self::patched::Patched;
use self::screen::Screen;
use self::search::{End, Search};
use self::suspects::Votes;
pub(crate) use self::suspects::without_search;
use crate::builder::{BuildError, Builder};
use crate::causes::{self, Cause};
use crate::finding::{Failure, Finding};
use crate::plan::Plan;
use crate::progress::{Monitor, Progress};
use crate::solver::{Outcome, Patience, Solver};
use crate::source::Source;

/// After a round, the best edits so far are applied, and the search starts again from there. A third
/// round mostly finds fixes that work by luck.
const ROUNDS: usize = 2;

/// Edits that cost more than this in all are a rewrite, and none that a teacher would make.
const MOST_COST: u32 = 170;

/// How the search ended.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Ending {
    Found,
    /// It did all the work that it may.
    Exhausted,
    /// The time ran out first.
    Stopped,
    /// It could not start, since no edited copy compiled.
    Unbuilt,
    #[default]
    Skipped,
    /// It was skipped, since the assignment shows no fixes.
    Withheld,
    /// It was skipped, since nothing confines the copies, and the code has this name.
    NotHarmless(String),
}

/// What is known of where the fault is, and how to mend it.
#[derive(Debug, Default)]
pub struct Repair {
    pub ending: Ending,
    /// How many edited copies it tried.
    pub tried: usize,
    /// A whole fix, which has passed a full check.
    pub edits: Vec<LineEdit>,
    /// Where there is none, edits that mend one fault and break nothing.
    pub partial: Vec<LineEdit>,
    /// Why each change of either is needed, with its line.
    pub reasons: Vec<(usize, edits::Why)>,
    /// The causes that show once `partial` is applied.
    pub causes_left: Vec<Cause>,
    /// One to three lines, the likeliest first.
    pub suspects: Vec<usize>,
    /// The one line that has the known form of a cause.
    pub line_of_cause: Option<usize>,
    votes: Votes,
}

impl Repair {
    /// The whole fix, or else the partial one.
    pub fn best_edits(&self) -> &[LineEdit] {
        if self.edits.is_empty() { &self.partial } else { &self.edits }
    }
}

/// Gives the failure of `finding` a fix or its suspect lines, unless `monitor` stops the search.
pub async fn find_fix<B: Builder>(
    builder: &mut B,
    finding: &mut Finding,
    monitor: Monitor<'_>,
) -> Result<(), BuildError<B>> {
    let plan = &finding.plan;
    let (Some(original), Some(failure)) = (&plan.source, &mut finding.failure) else {
        return Ok(());
    };
    // An unstable one may pass by luck. The others have no fault that an edit should mend.
    if failure.causes.contains(&Cause::UNSTABLE)
        || failure.is_too_large && failure.repair.line_of_cause.is_none()
        || failure.misprint.is_some()
        || !failure.right_for.is_empty()
    {
        return Ok(());
    }
    let mut screen = Screen::new(builder, plan, failure);
    let mut patched = Patched { source: original.clone(), applied: Vec::new() };
    // Few edits seldom mend a wrong method, so it gets only a short search.
    let wrong_method = (plan.judge.problem.method)(original.tree());
    let has_wrong_method = wrong_method.is_some();
    let mut votes = Votes::default();
    votes.add(suspects::WRONG_METHOD, wrong_method.map(|it| it.line));
    let (mut partial, mut ending) = (None, Ending::Exhausted);
    let rounds = if has_wrong_method { 1 } else { ROUNDS };
    for round in 0..rounds {
        let mut proposed = edits::all(&patched.source, plan.judge, failure);
        let certain: Vec<_> =
            proposed.edits.iter().filter(|it| it.cost == edits::CERTAIN).collect();
        if !certain.is_empty() {
            patched = patched.with(original, &certain);
            proposed = edits::all(&patched.source, plan.judge, failure);
        }
        proposed.spare(&patched.edited_lines(original));
        let is_patched = !patched.applied.is_empty();
        let Some(mut search) =
            Search::new(&mut screen, &patched.source, proposed, round, is_patched, monitor).await?
        else {
            if !monitor(Progress::Fixing { tried: 0, total: 1 }) {
                ending = Ending::Stopped;
            } else if round == 0 {
                ending = Ending::Unbuilt;
            }
            break;
        };
        if round > 0 || has_wrong_method {
            search.shorten();
        }
        let end = search.run(monitor).await?;
        failure.repair.tried += search.work;
        if round == 0 {
            votes.add(suspects::TRAP, patched.applied.iter().map(|it| it.0));
            for ranking in [search.helpful_lines(), search.hinted_lines()] {
                votes.add_edited(ranking, [original, &patched.source]);
            }
            partial = search.partial().await?.map(|edits| patched.with(original, &edits));
        }
        let best = match end {
            End::Exhausted if round + 1 < rounds => search.best().await?,
            _ => search.found.as_ref().map(|found| search.chosen(found)),
        };
        let best = best.map(|edits| patched.with(original, &edits));
        match (end, best.filter(|it| it.cost() <= MOST_COST)) {
            (End::Found, Some(fixed)) => {
                let first = patched.applied.len();
                let fixed = fixed.without_luck(original, first, &mut screen, monitor).await?;
                let (fixed, undefined) =
                    fixed.without_undefined(builder, (plan, &failure.case), monitor).await?;
                report_fix(original, failure, &fixed);
                failure.repair.reasons.extend(undefined.map(|line| (line, edits::Why::UNDEFINED)));
                return Ok(());
            }
            (End::Exhausted, Some(better)) => patched = better,
            (End::Stopped, _) => {
                ending = Ending::Stopped;
                break;
            }
            _ => break,
        }
    }
    failure.repair.ending = ending;
    if let Some(partial) = partial {
        try_partial(builder, plan, failure, &partial, monitor).await?;
    }
    suspects::after_search(original, failure, votes);
    Ok(())
}

/// `items` without the first, without the second, and so on.
fn each_without_one<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..items.len()).map(|gone| [&items[..gone], &items[gone + 1..]].concat())
}

fn report_fix(original: &Source, failure: &mut Failure, fixed: &Patched) {
    for cause in fixed.applied.iter().filter_map(|(_, edit)| edit.cause) {
        failure.causes.extend((!failure.causes.contains(&cause)).then_some(cause));
    }
    let repair = &mut failure.repair;
    (repair.ending, repair.reasons) = (Ending::Found, fixed.reasons());
    repair.edits = diff::line_edits(original.code(), fixed.source.code());
    repair.suspect_edits(original);
}

/// Keeps `partial` if a real build of it passes the failing case, and names the causes that are left.
async fn try_partial<B: Builder>(
    builder: &mut B,
    plan: &Plan,
    failure: &mut Failure,
    partial: &Patched,
    monitor: Monitor<'_>,
) -> Result<(), BuildError<B>> {
    let Some(original) = plan.source.as_ref().filter(|_| monitor(Progress::Verifying)) else {
        return Ok(());
    };
    let Some(mut solver) = builder.build(partial.source.clone(), plan.checks()).await? else {
        return Ok(());
    };
    if solver.fails_alone(&failure.case, Patience::Full).await?.is_some() {
        return Ok(());
    }
    let cases = plan.judge.task.screening(plan.seed);
    let mut stop = |index: usize, outcome: &Outcome| outcome.fails(&cases[index]);
    let left =
        solver.run(&cases, Patience::Short, &mut stop).await?.into_iter().zip(&cases).next_back();
    if let Some((outcome, case)) = left.filter(|(outcome, case)| outcome.fails(case)) {
        let mut probing = |_| monitor(Progress::Verifying);
        failure.repair.causes_left =
            causes::name(&mut solver, plan, (case, &outcome), &mut probing).await?;
        failure.repair.causes_left.retain(|cause| !failure.causes.contains(cause));
    }
    failure.repair.partial = diff::line_edits(original.code(), partial.source.code());
    failure.repair.reasons = partial.reasons();
    Ok(())
}
