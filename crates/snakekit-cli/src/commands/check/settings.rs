//! One check from start to end, with the clock that the search itself does not have.

use std::ffi::OsStr;
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::Context;
use indicatif::ProgressBar;
use pollster::block_on;
use snakekit_check::judges::{Assignment, Judge};
use snakekit_check::languages::Checks;
use snakekit_check::source::Source;
use snakekit_check::{
    Case, Ending, Entrant, Finding, Limits, Plan, Progress, Score, StageLimits, check, find_fix,
};
use snakekit_views::t;
use snakekit_views::words::Language;

use crate::runner::{Confinement, Copies, Program, ResidentCompiler, Shell, Solution};
use crate::{input, output};

/// How far the full check of an edit may run past `--fix-time`.
const VERIFY_TIME: Duration = Duration::from_secs(15);

/// What the flags ask of each check.
pub struct Settings {
    pub assignment: Assignment,
    /// What `--input` holds, read for each judge that a solution is held to.
    pub own_cases: Vec<(Judge, Case)>,
    pub seed: u64,
    pub cases: Option<usize>,
    pub confinement: Confinement,
    pub compiler: ResidentCompiler,
    pub limits: Limits,
    pub fix_time: Duration,
    /// How many processes of one solution may run at once.
    pub jobs: usize,
    /// Whether anything shows the run of a solution.
    pub records: bool,
    /// Whether anything shows its share of passed cases.
    pub scores: bool,
}

impl Settings {
    pub fn enter(&self, solution: &Solution) -> anyhow::Result<Entrant<Program>> {
        block_on(Entrant::new(&solution.source, &self.assignment, &self.building(solution)))
    }

    /// Reads the user's `own` case for each of `judges`.
    pub fn read_own_case(
        &mut self,
        own: Option<&input::Source>,
        judges: &[Judge],
    ) -> anyhow::Result<()> {
        let Some(own) = own else { return Ok(()) };
        for &judge in judges {
            if self.own_cases.iter().any(|(known, _)| *known == judge) {
                continue;
            }
            let (read, name) = (own.read(|text| judge.task.read(text))?, &*own.name);
            input::notes(&read.notes);
            let case = read
                .case
                .map_err(anyhow::Error::msg)
                .with_context(|| t!("run-input-unfit", name))?;
            if !case.is_within_constraints() {
                output::warn(t!("run-input-past-constraints", name));
            }
            self.own_cases.push((judge, case));
        }
        Ok(())
    }

    /// Checks the `entrant` of `solution`, and looks for a fix.
    pub fn check_file(
        &self,
        solution: &Solution,
        entrant: Entrant<Program>,
        bar: &ProgressBar,
    ) -> anyhow::Result<Finding> {
        let plan = |judge| self.plan(judge, Some(&solution.source));
        let (mut finding, mut program) =
            block_on(entrant.check(plan, &self.building(solution), &mut checking(bar)))?;
        if self.scores {
            finding.score = Some(block_on(Score::of(&mut program, &finding))?);
        }
        let (program, cases, language) = (&program, finding.cases_to_record(), Language::current());
        // A compiler keeps only one core busy, so the run is recorded beside the search.
        let run = thread::scope(|scope| {
            let record = || language.scope(|| program.record(&cases));
            let recording = (self.records && !cases.is_empty()).then(|| scope.spawn(record));
            self.repair(program, &mut finding, bar)?;
            recording.map_or(Ok(None), |it| it.join().unwrap_or_else(|it| panic::resume_unwind(it)))
        })?;
        finding.keep(run);
        finding.suspect_wrong_step();
        Ok(finding)
    }

    fn repair(
        &self,
        program: &Program,
        finding: &mut Finding,
        bar: &ProgressBar,
    ) -> anyhow::Result<()> {
        let (Some(source), Some(failure)) =
            (&finding.plan.source, finding.failure.as_mut().filter(|_| !self.fix_time.is_zero()))
        else {
            return Ok(());
        };
        if let Some(name) =
            (self.confinement == Confinement::Missing).then(|| source.unknown_name()).flatten()
        {
            failure.repair.ending = Ending::NotHarmless(name.to_owned());
            return Ok(());
        }
        let deadline = Instant::now() + self.fix_time;
        bar.set_message(t!("run-fixing"));
        let mut monitor = |progress| {
            if let Progress::Fixing { tried, total } = progress {
                bar.set_length(total as u64);
                bar.set_position(tried as u64);
            }
            Instant::now()
                < deadline
                    + if progress == Progress::Verifying { VERIFY_TIME } else { Duration::ZERO }
        };
        block_on(find_fix(
            &mut Copies::like(program, deadline + VERIFY_TIME),
            finding,
            &mut monitor,
        ))
    }

    pub fn check_command(&self, line: &OsStr, bar: &ProgressBar) -> anyhow::Result<Finding> {
        let mut shell = Shell::new(line, self.limits)?;
        block_on(check(
            &mut shell,
            self.plan(self.assignment.first_judge(), None),
            &mut checking(bar),
        ))
    }

    fn building(&self, solution: &Solution) -> impl AsyncFn(Checks) -> anyhow::Result<Program> {
        async |checks| {
            let Self { confinement, limits, jobs, .. } = *self;
            Program::new(solution.clone(), confinement, checks, limits, jobs, &self.compiler)
        }
    }

    fn plan(&self, judge: Judge, source: Option<&Source>) -> Plan {
        let usual = Plan::new(judge, self.seed, source.cloned());
        let own_case =
            self.own_cases.iter().find(|(of, _)| *of == judge).map(|(_, case)| case.clone());
        Plan {
            count: self.cases.unwrap_or(usual.count),
            own_case,
            is_strict: self.assignment.is_strict,
            ..usual
        }
    }
}

/// A monitor that moves `bar`, and stops each stage that takes too long.
fn checking(bar: &ProgressBar) -> impl FnMut(Progress) -> bool {
    let (mut limits, start) = (StageLimits::default(), Instant::now());
    move |progress| {
        if let Progress::Cases { done, total } = progress {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
        limits.allow(progress, start.elapsed())
    }
}
