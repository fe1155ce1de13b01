//! Many files at once, on all cores. A file that cannot be run is a row like any other.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use indicatif::ProgressBar;
use snakekit_check::problems::Problem;
use snakekit_check::report::class::{INDEX, Submission, Unchecked};
use snakekit_check::{Entrant, Finding};
use snakekit_views::t;
use snakekit_views::words::Language;

use super::handed_in::{HandedIn, Paper};
use super::settings::Settings;
use super::{Args, cores, report_folder, table};
use crate::args::Format;
use crate::runner::{Confinement, Solution, interrupt};
use crate::{input, output};

/// How many of the files that were passed over are named.
const NAMED: usize = 5;

/// Why a file was not checked, and its problem if that is known.
type Refused = (anyhow::Error, Option<&'static Problem>);

/// What became of one file.
struct Checked {
    name: PathBuf,
    is_passed_over: bool,
    result: Result<Finding, Refused>,
}

/// Checks every file that `args` name, prints a row for each, and tells whether all passed.
pub fn run(args: &Args) -> anyhow::Result<bool> {
    // JSON and CSV are the same in every language, and they hold messages.
    let language =
        if args.format == Format::Text { Language::current() } else { Language::English };
    let (settings, own_case) = (args.settings()?, args.open_input()?);
    let (options, seed, limits) = (settings.assignment.options(), settings.seed, settings.limits);
    let all = interrupt::deferred(|| {
        let read = || HandedIn::read(&args.files, args.report.as_deref(), options);
        let mut handed_in = language.scope(read)?;
        note_passed_over(&handed_in.papers, &args.files[0])?;
        anyhow::ensure!(settings.confinement != Confinement::Missing, t!("run-class-unconfined"));
        args.report.iter().try_for_each(|folder| report_folder::prepare(folder, &args.files))?;
        let papers = std::mem::take(&mut handed_in.papers);
        check_all(papers, settings, own_case.as_ref(), language)
    })?;
    let row = |Checked { name, result, .. }: &Checked| match result {
        Ok(finding) => table::checked(&name.to_string_lossy(), finding),
        Err((error, of)) => table::refused(&name.to_string_lossy(), *of, seed, error),
    };
    let rows: Vec<_> =
        language.scope(|| all.iter().filter(|it| !it.is_passed_over).map(row).collect());
    let hint = match &args.report {
        Some(folder) => {
            Some(t!("class-report-saved", path = folder.join(INDEX).display().to_string()))
        }
        None => rows.iter().any(|row| !row.passed()).then(|| t!("run-class-hint")),
    };
    if let Some(folder) = &args.report {
        let class: Vec<_> = all.iter().map(|it| it.submission(&args.files)).collect();
        report_folder::save(folder, &class, limits)?;
    }
    output::despite_closed_pipe(match args.format {
        Format::Json => output::print_json(&rows.iter().map(|row| &row.json).collect::<Vec<_>>()),
        Format::Csv => output::print_line(table::csv(&rows)),
        _ => output::print_line(table::text(&rows, seed, hint.as_deref())),
    })?;
    Ok(rows.iter().all(table::Row::passed))
}

/// Names what lies beside the solutions, and refuses a class that has nothing else.
fn note_passed_over(papers: &[Paper], given: &Path) -> anyhow::Result<()> {
    let others = papers.iter().filter(|it| it.is_passed_over);
    let others: Vec<_> = others.map(|it| it.name.to_string_lossy()).collect();
    if !others.is_empty() {
        let more = if others.len() > NAMED { ", …" } else { "" };
        let names = others[..others.len().min(NAMED)].join(", ") + more;
        output::note(t!("run-passed-over", count = others.len(), names));
    }
    let name = given.display().to_string();
    anyhow::ensure!(papers.len() > others.len(), t!("run-no-files", name));
    Ok(())
}

fn check_all(
    papers: Vec<Paper>,
    mut settings: Settings,
    own_case: Option<&input::Source>,
    language: Language,
) -> anyhow::Result<Vec<Checked>> {
    let solutions: Vec<_> = papers.iter().filter_map(|it| it.solution.as_ref().ok()).collect();
    settings.jobs = (cores() / solutions.len().max(1)).max(1);
    let bar = output::progress(2 * solutions.len() as u64, t!("run-checking"));
    let mut entrants = on_all_cores(solutions.clone(), |solution: &Solution| {
        bar.inc(1);
        language
            .scope(|| settings.enter(solution))
            .map_err(|error| (error, solution.source.problem))
    });
    Entrant::hold_to_one_judge(entrants.iter_mut().flatten());
    let judges: Vec<_> = entrants.iter().flatten().flat_map(|it| it.judges.clone()).collect();
    settings.read_own_case(own_case, &judges)?;
    let results =
        on_all_cores(solutions.into_iter().zip(entrants).collect(), |(solution, entrant)| {
            let result = entrant.and_then(|entrant| {
                let problem = entrant.judges.first().map(|it| it.problem);
                let check = || settings.check_file(solution, entrant, &ProgressBar::hidden());
                language.scope(check).map_err(|error| (error, problem))
            });
            bar.inc(1);
            result
        });
    let mut results = results.into_iter();
    let checked = |Paper { name, solution, is_passed_over }| {
        let result = solution.map_or_else(|error| Some(Err((error, None))), |_| results.next())?;
        Some(Checked { name, is_passed_over, result })
    };
    Ok(papers.into_iter().map_while(checked).collect())
}

impl Checked {
    /// If only one folder or archive is `given`, its name is left out.
    fn submission(&self, given: &[PathBuf]) -> Submission<'_> {
        let inside = self.name.strip_prefix(&given[0]).ok().filter(|_| given.len() == 1);
        let name = inside.unwrap_or(&self.name).to_string_lossy().into_owned();
        let result = self.result.as_ref().map_err(|(error, _)| {
            let words = table::plain(error).replace(&*self.name.to_string_lossy(), &name);
            Unchecked::new(words, error.downcast_ref(), !self.is_passed_over)
        });
        Submission { name, result }
    }
}

/// What `work` makes of each of `items`, in their order. After an interrupt, some are missing.
fn on_all_cores<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Sync) -> Vec<U> {
    let (waiting, done) = (Mutex::new(items.into_iter().enumerate()), Mutex::new(Vec::new()));
    let next = || waiting.lock().ok()?.next().filter(|_| interrupt::poll().is_ok());
    let worker = || {
        while let Some((index, item)) = next() {
            let result = work(item);
            done.lock().map(|mut done| done.push((index, result))).ok();
        }
    };
    thread::scope(|scope| (0..cores()).for_each(|_| _ = scope.spawn(worker)));
    let mut done = done.into_inner().unwrap_or_default();
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}
