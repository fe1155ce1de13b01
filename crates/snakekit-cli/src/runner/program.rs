//! A file that is compiled and ready to run.

use std::collections::VecDeque;
use std::time::Duration;

use snakekit_check::languages::Checks;
use snakekit_check::protocol::{self, Head, Reply};
use snakekit_check::source::{Denied, LastWords, Reason, Refusal, Source};
use snakekit_check::{Case, Fault, Limits, Outcome, Patience, Solver, Stop, Trace, printed};
use snakekit_views::t;

use super::build::{Build, Start};
use super::process::{self, Event};
use super::transcript::{End, Transcript, while_starting, with_patience};
use super::warm::WarmProcess;
use super::{Confinement, ResidentCompiler, Solution};

/// What a whole program gets on top of its time limit, since it starts anew for each case.
const START: Duration = Duration::from_millis(300);

/// So many cases of a whole program each get a new process in turn. The rest share a warm process, or
/// run side by side.
const COLD_CASES: usize = 6;

/// The same, where the run decides no verdict of the user's own code.
const FEWER_COLD_CASES: usize = 2;

pub struct Program {
    pub(super) build: Build,
    pub(super) limits: Limits,
    /// How many of its processes may run at once.
    pub(super) jobs: usize,
    /// It is an edited copy. What would be wrong with the user's file is then only a crash.
    is_copy: bool,
    /// The cases that it did not answer.
    faults: Vec<(Case, Fault)>,
}

impl Program {
    pub fn new(
        solution: Solution,
        confinement: Confinement,
        checks: Checks,
        limits: Limits,
        jobs: usize,
        resident: &ResidentCompiler,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            build: Build::new(solution, confinement, checks, resident)?,
            limits,
            jobs,
            is_copy: false,
            faults: Vec::new(),
        })
    }

    /// The program of an edited copy of its solution. It is `None` if that does not compile.
    pub(super) fn copy(&self, source: Source, checks: Checks) -> anyhow::Result<Option<Self>> {
        let (build, said) = self.build.copy(source, checks)?;
        Ok(said.is_none().then(|| Self {
            build,
            limits: self.limits,
            jobs: self.jobs,
            is_copy: true,
            faults: Vec::new(),
        }))
    }

    pub(super) fn source(&self) -> &Source {
        &self.build.solution.source
    }

    /// Starts it on `cases`. The `heads` are repeated if they are fewer.
    pub(super) fn start(
        &self,
        cases: &[Case],
        heads: &[Head],
        limits: Limits,
        tells_lines: bool,
    ) -> anyhow::Result<Transcript> {
        let heads: Vec<_> = heads.iter().map(|head| head.text()).collect();
        let (input, head) = if self.source().is_program {
            (cases[0].typed_text(), Some(&*heads[0]))
        } else {
            let runs = heads.iter().cycle().zip(cases);
            (runs.flat_map(|(head, case)| [head, case.arguments(), "\n"]).collect(), None)
        };
        Ok(Transcript::of(self.build.start(&Start {
            head,
            tells_lines,
            ..Start::with(&input, limits)
        })?))
    }

    /// Starts the harness, and waits until it has loaded the solution.
    fn load(&self, cases: &[Case], tells_lines: bool) -> anyhow::Result<Transcript> {
        let mut heard = self.start(cases, &[Head::default()], self.limits, tells_lines)?;
        let Err(end) = heard.until(while_starting(self.limits), self.source().replies())? else {
            heard.process.next_lap();
            return Ok(heard);
        };
        self.refuse_if_denied(&heard, end)?;
        let errors = match end {
            End::Over(Fault::Memory) => t!("run-loads-too-large"),
            End::Over(_) | End::Full => t!("run-loads-for-ever"),
            End::Exit(status) if heard.errors.trim().is_empty() => status.to_string(),
            End::Exit(_) => self.build.without_folder(&heard.errors),
        };
        Err(self.source().load_error(&errors, self.build.version()).into())
    }

    /// A run that failed after it was denied something says nothing of the algorithm.
    fn refuse_if_denied(&self, heard: &Transcript, end: End) -> Result<(), Refusal> {
        let denial = match end {
            _ if self.is_copy => None,
            End::Full => {
                Some(self.source().refusal(Reason::Denied { what: Denied::Room, line: None }))
            }
            _ => self.build.denial(&heard.errors),
        };
        denial.map_or(Ok(()), Err)
    }

    fn failed(&self, heard: &Transcript, end: End) -> anyhow::Result<Outcome> {
        self.refuse_if_denied(heard, end)?;
        let words = match self
            .source()
            .last_words(&self.build.without_folder(&heard.errors), self.build.version())
        {
            Err(_) if self.is_copy => LastWords { fault: None, line: None, printed: String::new() },
            words => words?,
        };
        Ok(heard.failed(end, words))
    }

    /// The next outcome of a harness, whose lines `reply` reads.
    fn next_outcome(
        &self,
        heard: &mut Transcript,
        limits: Limits,
        reply: &impl Fn(&str) -> Option<Reply>,
    ) -> anyhow::Result<Outcome> {
        let answer = |line: &str| {
            if let Reply::Ran(ran) = reply(line)? {
                Some(ran.answer.unwrap_or_default())
            } else {
                None
            }
        };
        match heard.until(limits, answer)? {
            Ok(answer) => Ok(heard.answered(answer)),
            Err(end) => self.failed(heard, end),
        }
    }

    /// Runs a whole program on one case.
    pub(super) fn run_whole(
        &self,
        case: &Case,
        limits: Limits,
        tells_lines: bool,
    ) -> anyhow::Result<Outcome> {
        let mut heard =
            self.start(std::slice::from_ref(case), &[Head::default()], limits, tells_lines)?;
        let end = heard.until_end(Limits { time: limits.time + START, ..limits })?;
        let answer = printed::answer(case, &heard.output);
        let has_answered = match end {
            End::Over(_) | End::Full => false,
            // A `void main` exits with any code.
            End::Exit(status) if status.success() || heard.errors.is_empty() => {
                !process::was_killed(status)
            }
            // After its answer it may ask for a key to be pressed, or for another case.
            End::Exit(_) => protocol::ran_out_of_input(&heard.errors) && answer == *case.expected(),
        };
        if !has_answered {
            return self.failed(&heard, end);
        }
        if answer != *case.expected() {
            self.refuse_if_denied(&heard, end)?;
        }
        Ok(Outcome { output: heard.output.clone(), ..heard.answered(answer) })
    }

    /// The same, but an answer from the `warm` process may do. That ends if it cannot be trusted.
    fn run_warm(
        &self,
        warm: &mut Option<WarmProcess>,
        case: &Case,
        patience: Patience,
    ) -> anyhow::Result<Outcome> {
        let limits = with_patience(self.limits, patience);
        let Some(process) = warm else { return self.run_whole(case, limits, false) };
        // A short run decides no verdict.
        let takes_wrong = process.has_agreed && patience == Patience::Short;
        match process.run(case, limits)? {
            Some(quick) if takes_wrong || !quick.fails(case) => Ok(quick),
            quick => {
                let outcome = self.run_whole(case, limits, false)?;
                process.has_agreed = quick.is_some_and(|it| it.answer == outcome.answer);
                warm.take_if(|it| !it.has_agreed);
                Ok(outcome)
            }
        }
    }

    /// The line of a crash, from a run that takes the time to look it up.
    fn line_of_crash(&self, case: &Case) -> anyhow::Result<Option<usize>> {
        let limits = while_starting(self.limits);
        if self.build.checks != Checks::All {
            let checked = self.copy(self.source().clone(), Checks::All)?;
            return checked.map_or(Ok(None), |checked| checked.line_of_crash(case));
        }
        if self.source().is_program {
            return Ok(self.run_whole(case, limits, true)?.line);
        }
        Ok(self
            .next_outcome(
                &mut self.load(std::slice::from_ref(case), true)?,
                limits,
                &self.source().replies(),
            )?
            .line)
    }

    /// The line of a fault, from a copy that prints where it is.
    fn traced_line(&self, case: &Case, fault: Fault) -> anyhow::Result<Option<usize>> {
        let Some(traced) = self.source().traced(fault) else { return Ok(None) };
        let limits = Limits { time: self.limits.time + START, ..self.limits };
        let Some(traced) = self.copy(traced, self.build.checks)? else { return Ok(None) };
        let mut heard = traced.start(std::slice::from_ref(case), &[Head::TRACE], limits, false)?;
        let mut trace = Trace::of(self.source());
        let is_same_end = loop {
            match heard.process.next(limits)? {
                Event::Stderr(line) => trace.read(&line),
                Event::Stdout(_) => {}
                Event::Exit(status) => break !status.success(),
                Event::Over(over) => break over == fault,
                Event::Full => break false,
            }
            if fault.is_endless() && trace.is_long() {
                break true;
            }
        };
        Ok(self.source().line_in(&trace, fault).filter(|_| is_same_end || fault.is_endless()))
    }
}

impl Solver for Program {
    type Error = anyhow::Error;

    async fn run(
        &mut self,
        cases: &[Case],
        patience: Patience,
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<Outcome>> {
        let (limits, reply) = (with_patience(self.limits, patience), self.source().replies());
        let mut harness = match (!self.source().is_program && !cases.is_empty())
            .then(|| self.load(cases, false))
        {
            Some(Err(error)) if self.is_copy && error.is::<Refusal>() => {
                return Ok(vec![Outcome::of(Err(Fault::Crash))]);
            }
            harness => harness.transpose()?,
        };
        let decides = patience == Patience::Full && !self.is_copy;
        let cold = if decides { COLD_CASES } else { FEWER_COLD_CASES };
        let (mut outcomes, mut warm, mut ahead) = (Vec::new(), None, VecDeque::new());
        for (index, case) in cases.iter().enumerate() {
            if harness.is_none() && index == cold {
                warm = WarmProcess::start(&self.build, self.limits)?;
            }
            if harness.is_none() && warm.is_none() && ahead.is_empty() && index >= cold {
                ahead = self.run_ahead(&cases[index..], &outcomes, limits);
            }
            let outcome = match (&mut harness, ahead.pop_front()) {
                (Some(heard), _) => self.next_outcome(heard, limits, &reply)?,
                (None, Some(outcome)) => outcome?,
                (None, None) => self.run_warm(&mut warm, case, patience)?,
            };
            self.faults.extend(outcome.answer.as_ref().err().map(|&fault| (case.clone(), fault)));
            let enough = stop(index, &outcome) || outcome.answer.is_err();
            outcomes.push(outcome);
            if enough {
                break;
            }
        }
        // It may have caught an error and gone on. What it said of that is whole only at its end.
        if let (Some(heard), [case], [outcome]) = (&mut harness, cases, &outcomes[..])
            && outcome.answer.is_ok()
            && outcome.fails(case)
        {
            let end = heard.until_end(limits)?;
            self.refuse_if_denied(heard, end)?;
        }
        Ok(outcomes)
    }

    async fn locate(&mut self, case: &Case) -> anyhow::Result<Option<usize>> {
        let Some(&(_, fault)) = self.faults.iter().rfind(|(failed, _)| failed == case) else {
            return Ok(None);
        };
        let source = self.source();
        let is_crash = matches!(fault, Fault::Crash | Fault::Segfault | Fault::Recursion);
        if is_crash
            && source.needs_backtrace()
            && let Some(line) = self.line_of_crash(case)?
        {
            return Ok(Some(line));
        }
        Ok(self
            .traced_line(case, fault)?
            .or_else(|| source.recursive_call().filter(|_| fault.may_be_endless())))
    }
}
