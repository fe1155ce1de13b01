//! Edited copies of a solution, for the search for a fix.
//!
//! Starting a compiler or an interpreter costs far more than a copy does, so thousands share one. A
//! copy that ends the process only costs a new start, from the run after it.

use std::time::{Duration, Instant};
use std::{mem, panic, thread};

use serde_json::Value;
use snakekit_check::languages::Checks;
use snakekit_check::protocol::{Head, Ran, Reply};
use snakekit_check::source::Source;
use snakekit_check::{Builder, EditedCopy, Limits, Trial, printed};

use super::build::{Build, Start};
use super::transcript::{End, Transcript, while_starting};
use super::{Program, process};

/// The processor time of one run. Its fuel stops it far sooner, unless a library does the looping.
const RUN_TIME: Duration = Duration::from_millis(600);

/// Where nothing is loaded or compiled meanwhile, a run gets only so much, and so much for each pass.
const STEADY_TIME: (Duration, Duration) = (Duration::from_millis(60), Duration::from_micros(20));

/// Fewer runs than this are not worth another process.
const LEAST_SHARE: usize = 200;

/// How many runs a process is given after one has died. It doubles each time that one does not.
const AFTER_DEATH: usize = 100;

pub struct Copies<'a> {
    original: &'a Program,
    runner: Runner,
    /// The program of the copies, and whether each needs a fresh state.
    prepared: Option<(Build, bool)>,
    /// For each job, a process of that program which waits for more runs.
    waiting: Vec<Option<Transcript>>,
}

/// Runs copies, on any thread.
#[derive(Clone, Copy)]
struct Runner {
    limits: Limits,
    /// After this, no copy is run.
    deadline: Instant,
}

/// One copy on one trial.
struct Run<'a> {
    head: String,
    trial: &'a Trial,
    copy: usize,
    /// The copy as a line of JSON, if it is loaded by itself.
    text: Option<&'a str>,
}

impl<'a> Copies<'a> {
    /// For copies of the solution that `program` runs.
    pub fn like(program: &'a Program, deadline: Instant) -> Self {
        Self {
            original: program,
            runner: Runner { limits: program.limits, deadline },
            prepared: None,
            waiting: Vec::new(),
        }
    }
}

impl Runner {
    fn screen_share(
        &self,
        (build, needs_fresh): &(Build, bool),
        waiting: &mut Option<Transcript>,
        copies: &[EditedCopy],
        trials: &[Trial],
    ) -> anyhow::Result<Vec<Ran>> {
        let source = &build.solution.source;
        let parts = copies.iter().map(|copy| match copy {
            EditedCopy::Choices(choices) => (&choices[..], None),
            EditedCopy::Text(text) => (&[][..], Some(format!("{}\n", Value::from(&**text)))),
        });
        let (parts, mut runs): (Vec<_>, _) = (parts.collect(), Vec::new());
        for (index, (choices, text)) in parts.iter().enumerate() {
            for (place, trial) in trials.iter().enumerate() {
                let is_fresh = source.is_program || place == 0 && *needs_fresh;
                runs.push(Run {
                    head: Head { fuel: trial.1, is_fresh, choices }.text(),
                    trial,
                    copy: index,
                    text: text.as_deref(),
                });
            }
        }
        let (mut all, mut window) = (Vec::new(), runs.len());
        while all.len() < runs.len() && Instant::now() < self.deadline {
            let (done, left) = (all.len(), &runs[all.len()..]);
            if source.is_program && !source.repeats_programs() {
                all.push(self.run_alone(build, &left[0])?);
            } else {
                let part = &left[..left.len().min(window)];
                all.extend(self.run_together(build, waiting, part)?);
                window = if all.len() - done == part.len() { 2 * window } else { AFTER_DEATH };
            }
        }
        all.resize(runs.len(), Ran::default());
        Ok(all)
    }

    fn run_alone(&self, build: &Build, run: &Run) -> anyhow::Result<Ran> {
        let input = run.trial.0.typed_text();
        let start =
            Start { head: Some(&run.head), copy: run.text, ..Start::with(&input, self.limits) };
        let mut heard = Transcript::of(build.start(&start)?);
        let end = heard.until_end(Limits { time: RUN_TIME, ..self.limits })?;
        let has_ended = matches!(end, End::Exit(status) if !process::was_killed(status) && heard.errors.is_empty() && status.code() != Some(125));
        Ok(Ran {
            answer: has_ended.then(|| printed::answer(&run.trial.0, &heard.output)),
            fuel_used: 0,
        })
    }

    /// How `runs` go in one process: at least the first, and up to one that ends it. That is the one
    /// which is `waiting`, if any is.
    fn run_together(
        &self,
        build: &Build,
        waiting: &mut Option<Transcript>,
        runs: &[Run],
    ) -> anyhow::Result<Vec<Ran>> {
        let (source, is_new) = (&build.solution.source, waiting.is_none());
        let start = || build.start(&Start { input: None, ..Start::with("", self.limits) });
        let mut heard = waiting.take().map_or_else(|| start().map(Transcript::of), Ok)?;
        let mut input = String::new();
        for own in runs.chunk_by(|one, other| one.copy == other.copy) {
            input.extend(own[0].text);
            for run in own {
                input.extend([&run.head, &source.case_of_run(&run.trial.0), "\n"]);
            }
        }
        heard.send(input);
        heard.process.input.take_if(|_| !source.answers_at_once());
        let reply = source.replies();
        if is_new && heard.until(while_starting(self.limits), &reply)?.is_err() {
            return Ok(vec![Ran::default(); runs.len()]);
        }
        let mut all = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            heard.process.next_lap();
            let is_steady = !(build.has_jit() || is_new && index == 0);
            let steady = STEADY_TIME.0 + STEADY_TIME.1 * run.trial.1.unsigned_abs();
            let time = if is_steady { steady.min(RUN_TIME) } else { RUN_TIME };
            let said = heard.until(Limits { time, ..self.limits }, &reply)?;
            let printed = || printed::answer(&run.trial.0, &heard.output);
            let goes_on = said.is_ok();
            match said {
                Ok(Reply::Ran(ran)) if source.is_program => {
                    all.push(Ran { answer: ran.answer.map(|_| printed()), ..ran });
                }
                Ok(Reply::Ran(ran)) => all.push(ran),
                Err(End::Exit(status)) if status.success() && source.is_program => {
                    all.push(Ran { answer: Some(printed()), fuel_used: 0 });
                }
                // It asks for a fresh process.
                Err(End::Exit(status)) if status.success() && index > 0 => {}
                Err(End::Exit(_)) | Ok(Reply::Ready) => all.push(Ran::default()),
                // Its other trials would take as long.
                Err(End::Over(_) | End::Full) => all.extend(
                    runs[index..]
                        .iter()
                        .take_while(|it| it.copy == run.copy)
                        .map(|it| Ran { answer: None, fuel_used: it.trial.1.unsigned_abs() }),
                ),
            }
            if !goes_on || Instant::now() >= self.deadline {
                return Ok(all);
            }
        }
        *waiting = source.answers_at_once().then_some(heard);
        Ok(all)
    }
}

impl Builder for Copies<'_> {
    type Solver = Program;

    async fn build(&mut self, source: Source, checks: Checks) -> anyhow::Result<Option<Program>> {
        self.original.copy(source, checks)
    }

    async fn prepare(&mut self, source: Source, checks: Checks) -> anyhow::Result<Option<String>> {
        self.waiting.clear();
        let needs_fresh = self.original.source().needs_fresh_state();
        let (build, said) = self.original.build.copy(source, checks)?;
        self.prepared = said.is_none().then_some((build, needs_fresh));
        Ok(said)
    }

    async fn screen(
        &mut self,
        copies: &[EditedCopy],
        trials: &[Trial],
    ) -> anyhow::Result<Vec<Vec<Ran>>> {
        let (mut waiting, runner) = (mem::take(&mut self.waiting), self.runner);
        waiting.resize_with(self.original.jobs, || None);
        let prepared =
            self.prepared.as_ref().expect("copies are prepared before they are screened");
        let least = if self.original.source().is_program {
            1
        } else {
            LEAST_SHARE.div_ceil(trials.len().max(1))
        };
        let shares = copies.chunks(copies.len().div_ceil(self.original.jobs).max(least));
        let all = thread::scope(|scope| {
            let workers: Vec<_> = shares
                .zip(&mut waiting)
                .map(|(share, own)| {
                    scope.spawn(|| runner.screen_share(prepared, own, share, trials))
                })
                .collect();
            let results = workers
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|it| panic::resume_unwind(it)));
            results.collect::<anyhow::Result<Vec<_>>>()
        })?;
        self.waiting = waiting;
        let mut all = all.into_iter().flatten();
        Ok(copies.iter().map(|_| all.by_ref().take(trials.len()).collect()).collect())
    }
}
