//! A whole program on many cases in one process, since a runtime takes far longer to start than a
//! case takes to run.
//!
//! No solution fails by what it does here. Such a case runs again in a process of its own, as on the judge.

use serde_json::Value;
use snakekit_check::protocol::{Head, Reply};
use snakekit_check::source::Source;
use snakekit_check::{Case, Limits, Outcome, printed};

use super::build::{Build, Start};
use super::transcript::{Transcript, while_starting};

pub struct WarmProcess<'a> {
    source: &'a Source,
    heard: Transcript,
    /// Whether a process of its own has given the same wrong answer as this one.
    pub has_agreed: bool,
}

impl<'a> WarmProcess<'a> {
    /// It is `None` if the harness of `build` cannot take one case after another.
    pub fn start(build: &'a Build, limits: Limits) -> anyhow::Result<Option<Self>> {
        let source = &build.solution.source;
        if !source.repeats_programs() || !source.answers_at_once() {
            return Ok(None);
        }
        let mut heard =
            Transcript::of(build.start(&Start { input: None, ..Start::with("", limits) })?);
        if source.loads_copies() {
            heard.send(format!("{}\n", Value::from(source.adapted_code())));
        }
        let is_ready = heard.until(while_starting(limits), source.replies())?.is_ok();
        Ok(is_ready.then_some(Self { source, heard, has_agreed: false }))
    }

    /// Its answer to `case`, which may be wrong. After `None` the process is of no more use.
    pub fn run(&mut self, case: &Case, limits: Limits) -> anyhow::Result<Option<Outcome>> {
        let Self { source, heard, .. } = self;
        let head = Head { is_fresh: true, ..Head::default() }.text();
        heard.process.next_lap();
        heard.send(format!("{head}{}\n", source.case_of_run(case)));
        Ok(match heard.until(limits, source.replies())? {
            Ok(Reply::Ran(ran)) if ran.answer.is_some() => {
                let answer = printed::answer(case, &heard.output);
                Some(Outcome { output: heard.output.clone(), ..heard.answered(answer) })
            }
            _ => None,
        })
    }
}
