//! `snakekit check`: its flags, and what it prints for one solution.

mod class;
mod handed_in;
mod report_folder;
mod settings;
mod table;
mod task;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use snakekit_check::report::class::Submission;
use snakekit_check::source::Options;
use snakekit_check::{Finding, Limits, report};
use snakekit_views::draw::Medium;
use snakekit_views::t;

use self::settings::Settings;
use self::task::TaskArgs;
use crate::args::{Format, SeedArgs, values};
use crate::runner::{Confinement, ResidentCompiler, Solution, interrupt};
use crate::{input, output};

/// The exit code when a solution has a fault.
const FOUND_FAULT: u8 = 1;

/// The default seed with `--report`, so that the same files get the same marks.
const SEED_OF_MARKS: u64 = 1;

const MAX_CASES: u64 = 100_000;

/// In MiB. With less, the runtimes do not start.
const MEMORY_LIMITS: (u64, u64) = (64, 65_536);

const EXAMPLES: &str = "Examples:
  snakekit check solution.py
  snakekit check solution.cpp --input failed.txt
  snakekit check main.c --judge luogu-p5731
  snakekit check homework.zip --report marks
  snakekit check --command 'ruby solution.rb' --problem ladders";

/// Find the smallest input that breaks a solution, the line at fault, and a fix
///
/// The solution is confined: it has no network, and cannot read or change your files.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    /// A solution, several, or a folder or a zip of them: .py .cpp .java .js
    /// .ts .go .rs .c .cs .kt .swift, code in .txt, or a note in .md
    #[arg(value_name = "FILE", required_unless_present_any = ["command", "judges"])]
    files: Vec<PathBuf>,
    /// A shell command that reads a case a line and prints an answer a line, in plain integers
    #[arg(long, value_name = "CMD", conflicts_with_all = ["files", "stdio", "fix_time", "unconfined", "judge"], requires = "problem")]
    command: Option<OsString>,
    /// List the judges
    #[arg(long, conflicts_with_all = ["files", "command"])]
    judges: bool,
    /// A case of your own, such as the one that the judge failed, to run first; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The longest that the search for a fix may take; 0 turns it off
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = |text: &str| seconds(text, 0.0))]
    fix_time: Duration,
    /// How many cases to try [default: 2000, and 300 for a whole program]
    #[arg(long, value_name = "N", value_parser = |text: &str| within(text, (1, MAX_CASES)))]
    cases: Option<u64>,
    #[command(flatten)]
    seed: SeedArgs,
    /// The processor time that one case may take
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = |text: &str| seconds(text, 0.1))]
    time_limit: Duration,
    /// The memory that the solution may hold
    #[arg(long, value_name = "MIB", default_value = "512", value_parser = |text: &str| within(text, MEMORY_LIMITS))]
    memory_limit: u64,
    /// Run with all your rights: only for code that you would run yourself
    #[arg(long)]
    unconfined: bool,
    /// For the Python package: a line of JSON on standard input has the texts of FILE and of --input,
    /// the last line printed has the page, and the check stops when standard input ends
    #[arg(long, hide = true)]
    piped: bool,
    /// Print each step of the solution's own run on the failing input, or on --input
    #[arg(long, conflicts_with = "command")]
    steps: bool,
    /// Save a page that shows the failure and plays it (.html), or its picture (.svg)
    #[arg(long, value_name = "OUT")]
    draw: Option<PathBuf>,
    /// Write index.html, grades.csv and a page for each file into this folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "judges"])]
    report: Option<PathBuf>,
    /// The form of the result
    #[arg(long, default_value = "text", ignore_case = true, value_parser = Format::parser(&[Format::Text, Format::Json, Format::Csv]))]
    format: Format,
    #[command(flatten)]
    task: TaskArgs,
}

/// What `--piped` reads.
#[derive(serde::Deserialize)]
struct Piped {
    source: String,
    input: Option<String>,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<u8> {
        if self.judges {
            return output::print_line(task::list_of_judges()).map(|()| 0);
        }
        let holds_many = |path: &PathBuf| path.is_dir() || handed_in::is_archive(path);
        let passed = if self.files.len() > 1 || self.files.iter().any(holds_many) {
            anyhow::ensure!(self.draw.is_none(), t!("run-draw-needs-one-file"));
            anyhow::ensure!(!self.steps, t!("watch-needs-one-file"));
            class::run(self)?
        } else {
            self.run_one(self.files.first().map(PathBuf::as_path))?
        };
        Ok(if passed { 0 } else { FOUND_FAULT })
    }

    fn open_input(&self) -> anyhow::Result<Option<input::Source>> {
        self.input.as_deref().map(|path| input::Source::open(Some(path))).transpose()
    }

    /// The solution in `file`, and the text of the user's own case.
    fn read(
        &self,
        file: Option<&Path>,
        options: Options,
    ) -> anyhow::Result<(Option<Solution>, Option<input::Source>)> {
        let Some(name) = file.filter(|_| self.piped).map(Path::to_string_lossy) else {
            let solution =
                file.map(|path| Solution::read(path, &path.display().to_string(), None, options));
            return Ok((solution.transpose()?, self.open_input()?));
        };
        let line = std::io::stdin().lines().next().transpose()?.unwrap_or_default();
        let Piped { source, input } = serde_json::from_str(&line)?;
        interrupt::at_end_of_input();
        let own_case = input.map(|text| input::Source::flag("input", &text));
        Ok((Some(Solution::of_text(&name, &source, options)?), own_case))
    }

    fn settings(&self) -> anyhow::Result<Settings> {
        let is_waived = self.unconfined || self.command.is_some();
        Ok(Settings {
            assignment: self.task.assignment()?,
            own_cases: Vec::new(),
            compiler: ResidentCompiler::default(),
            confinement: if is_waived { Confinement::Waived } else { Confinement::prove()? },
            seed: match (self.seed.seed, &self.report) {
                (None, Some(_)) => SEED_OF_MARKS,
                _ => self.seed.or_draw()?,
            },
            cases: self.cases.map(|cases| cases as usize),
            limits: Limits { time: self.time_limit, memory: self.memory_limit },
            fix_time: self.fix_time,
            records: self.format != Format::Csv
                || self.report.is_some()
                || self.draw.is_some()
                || self.steps,
            scores: self.report.is_some(),
            jobs: cores(),
        })
    }

    /// Beside JSON or a table, the steps go where the messages do.
    fn print_steps(&self, finding: &Finding) -> anyhow::Result<()> {
        match report::steps(finding) {
            Some(steps) if self.format == Format::Text || self.piped => {
                return output::print_line(steps);
            }
            Some(steps) => anstream::eprintln!("{steps}"),
            None if finding.cases_to_record().is_empty() => output::note(t!("watch-needs-input")),
            None => output::note(t!("watch-no-run")),
        }
        Ok(())
    }

    /// Checks `file`, or else the command, and tells whether it passed.
    fn run_one(&self, file: Option<&Path>) -> anyhow::Result<bool> {
        output::check_drawing(self.draw.as_deref(), &[file, self.input.as_deref()])?;
        let (solution, own_case) = self.read(file, self.task.assignment()?.options())?;
        let source = solution.as_ref().map(|solution| &solution.source);
        let settings = self.settings()?;
        let limits = settings.limits;
        self.report.iter().try_for_each(|folder| report_folder::prepare(folder, &self.files))?;
        let finding = interrupt::deferred(|| {
            // Its compiler must end before an interrupt takes effect.
            let mut settings = settings;
            let bar = output::progress(1, t!("run-checking"));
            let entrant = solution.as_ref().map(|solution| settings.enter(solution)).transpose()?;
            let judges = entrant
                .as_ref()
                .map_or(vec![settings.assignment.first_judge()], |it| it.judges.clone());
            settings.read_own_case(own_case.as_ref(), &judges)?;
            match solution.as_ref().zip(entrant) {
                Some((solution, entrant)) => settings.check_file(solution, entrant, &bar),
                None => settings.check_command(self.command.as_deref().unwrap_or_default(), &bar),
            }
        })?;
        if self.format != Format::Text {
            finding.notes().into_iter().for_each(output::note);
        }
        if self.steps {
            output::despite_closed_pipe(self.print_steps(&finding))?;
        }
        output::despite_closed_pipe(match self.format {
            Format::Json => output::print_json(&report::json(&finding)),
            Format::Csv => {
                let name = source.map_or("", |source| &source.name);
                output::print_line(table::csv(&[table::checked(name, &finding)]))
            }
            _ => output::print_line(report::text(&finding, limits)),
        })?;
        if self.piped {
            output::print_json(&report::page(&finding, limits))?;
        }
        if let Some(path) = &self.draw {
            save_drawing(path, &finding, limits)?;
        }
        if let Some((folder, name)) = self.report.as_ref().zip(file.and_then(Path::file_name)) {
            let only =
                Submission { name: name.to_string_lossy().into_owned(), result: Ok(&finding) };
            report_folder::save(folder, &[only], limits)?;
        }
        Ok(finding.failure.is_none())
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

fn save_drawing(path: &Path, finding: &Finding, limits: Limits) -> anyhow::Result<()> {
    let draw = if output::medium(path)? == Medium::Page { report::page } else { report::picture };
    let Some(drawing) = draw(finding, limits) else {
        output::note(t!("run-nothing-to-draw"));
        return Ok(());
    };
    output::write_file(path, drawing)
}

fn within(text: &str, (least, most): (u64, u64)) -> Result<u64, String> {
    Some(values::number(text)?)
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| t!("run-not-within", least, most))
}

fn seconds(text: &str, least: f64) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|seconds| (least..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| t!("run-not-seconds", least = least.to_string()))
}
