//! Which sections a report has, and in what order.

use snakekit_views::t;
use snakekit_views::words::{printable, printable_lines};

use super::parts::{Block, Field, Report, Section, Topic};
use super::{answers, code, growth, pictures};
use crate::causes::Cause;
use crate::finding::{Failure, Finding};
use crate::fix::Ending;
use crate::judges::Judge;
use crate::limits::Limits;
use crate::plan::Plan;
use crate::solver::Fault;

impl Report {
    pub fn new(finding: &Finding, limits: Limits) -> Self {
        let plan = &finding.plan;
        let Some(failure) = &finding.failure else {
            return Self {
                passed: true,
                heading: passed(finding),
                sections: Vec::from_iter(notes(finding)),
            };
        };
        let source = plan.source.as_ref();
        let sections = [
            pictures::input(failure),
            Some(answers::section(plan, failure)),
            pictures::comparison(failure),
            growth::section(failure, limits),
            printed(failure),
            wrong_step(finding),
            code::fault(source, failure),
            causes(&failure.causes, "check-cause"),
            code::fix(source, failure),
            causes(&failure.repair.causes_left, "check-cause-left"),
            code::suspects(source, failure),
            next_step(plan, failure),
            notes(finding),
            Some(summary(finding, failure)),
        ];
        let sections = sections.into_iter().flatten().collect();
        Self { passed: false, heading: judged(plan, failure, heading(failure, limits)), sections }
    }
}

impl Finding {
    /// What the judge would not take as it is, beside the verdict.
    pub fn notes(&self) -> Vec<String> {
        let of_source =
            self.plan.source.iter().flat_map(|source| &source.notes).map(ToString::to_string);
        let layout = self.misprint.iter().map(|it| {
            t!("check-also-misprint", judge = self.plan.judge.title(), wants = it.words())
        });
        of_source.chain(layout).collect()
    }
}

fn texts(topic: Topic, sentences: impl IntoIterator<Item = String>) -> Option<Section> {
    let blocks: Vec<_> = sentences.into_iter().map(|text| Block::Text { text }).collect();
    (!blocks.is_empty()).then(|| Section::new(topic, blocks))
}

fn notes(finding: &Finding) -> Option<Section> {
    texts(Topic::Notes, finding.notes().into_iter().map(|note| t!("check-note", note)))
}

fn passed(Finding { plan, cases, .. }: &Finding) -> String {
    let (problem, made) = (plan.judge.title(), cases - usize::from(plan.own_case.is_some()));
    if plan.judge.task.inputs().is_some_and(|inputs| made >= inputs) {
        t!("check-passed-all", cases, problem)
    } else {
        t!("check-passed", cases, problem, seed = plan.seed)
    }
}

/// The `heading` with its judge, where that could be another.
fn judged(plan: &Plan, failure: &Failure, heading: String) -> String {
    let (judge, others) =
        (plan.judge.title(), failure.right_for.iter().map(Judge::title).collect::<Vec<_>>());
    match &others[..] {
        [] if plan.names_judge() => t!("check-for-judge", judge, heading),
        [] => heading,
        _ => t!("check-right-for", others = others.join(", "), judge, heading),
    }
}

/// How the search for a fix ended, if it found none, and what to try.
fn next_step(plan: &Plan, failure: &Failure) -> Option<Section> {
    let (source, problem) = (plan.source.as_ref()?, plan.judge.problem);
    let lesson = t!("check-see-lesson", command = problem.lesson);
    let sentences = match &failure.repair.ending {
        Ending::Found => return None,
        _ if failure.misprint.is_some() => return None,
        _ if !failure.right_for.is_empty() => {
            vec![t!("check-use-judge", flags = failure.right_for[0].flags())]
        }
        Ending::Skipped if failure.is_too_large => vec![t!("check-search-needless"), lesson],
        Ending::NotHarmless(name) => vec![t!("check-search-unconfined", name)],
        Ending::Skipped => vec![t!("check-search-skipped")],
        Ending::Unbuilt => vec![t!("check-search-unbuilt"), lesson],
        Ending::Withheld => vec![t!("check-search-withheld"), lesson],
        Ending::Stopped => vec![t!("check-search-stopped")],
        Ending::Exhausted => {
            let method = (problem.method)(source.tree()).map(|it| t!(it.key));
            [t!("check-search-exhausted")].into_iter().chain(method).chain([lesson]).collect()
        }
    };
    texts(Topic::Search, sentences)
}

fn heading(Failure { case, outcome, misprint, .. }: &Failure, limits: Limits) -> String {
    let verdict = match outcome.answer {
        Ok(_) if misprint.is_some() => t!("check-misprint"),
        Ok(_) => t!("check-wrong"),
        Err(Fault::Crash) => t!("check-crash"),
        Err(Fault::Segfault) => t!("check-segfault"),
        Err(Fault::Recursion) => t!("check-recursion"),
        Err(Fault::Time) => t!("check-time", seconds = limits.time.as_secs_f64().to_string()),
        Err(Fault::Stall) => t!("check-stall", seconds = limits.wait().as_secs()),
        Err(Fault::Output) => t!("check-output", mebibytes = Limits::OUTPUT),
        Err(Fault::Memory) => t!("check-memory", mebibytes = limits.memory),
    };
    case.heading(&verdict)
}

fn printed(failure: &Failure) -> Option<Section> {
    let text = printable_lines(&failure.outcome.printed);
    (!text.is_empty() && failure.misprint.is_none())
        .then(|| Section::titled(Topic::Printed, t!("check-printed"), Block::Output { text }))
}

fn wrong_step(finding: &Finding) -> Option<Section> {
    let wrong = finding.run.as_ref()?.wrong_step()?;
    let field = Field { label: t!("watch-first-wrong"), value: printable(&wrong.sentence) };
    Some(Section::new(Topic::Step, vec![Block::Fields { fields: vec![field] }]))
}

fn causes(causes: &[Cause], label: &str) -> Option<Section> {
    let field = |value| Field { label: t!(label), value };
    let fields: Vec<Field> = causes.iter().map(|cause| field(cause.words())).collect();
    (!fields.is_empty()).then(|| Section::new(Topic::Cause, vec![Block::Fields { fields }]))
}

fn summary(Finding { plan, cases, .. }: &Finding, failure: &Failure) -> Section {
    let problem = plan.judge.title();
    let own_failed = plan.own_case.as_ref().filter(|_| *cases == 1);
    let mut sentences = vec![match own_failed {
        Some(own) if *own == failure.case => t!("check-own-failed", problem),
        Some(_) => t!("check-own-shrunk", problem),
        None => t!("check-first-failed", problem, case = cases, seed = plan.seed),
    }];
    if plan.own_case.is_some() && own_failed.is_none() {
        sentences.push(t!("check-own-passed"));
    }
    if !failure.smallest {
        sentences.push(t!("check-not-smallest"));
    }
    Section::new(Topic::Summary, sentences.into_iter().map(|text| Block::Text { text }).collect())
}
