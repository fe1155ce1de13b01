//! The programs that compile and run a language, as commands for a front end to start.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A program and its arguments. A word in braces is filled in for each build: `{exe}`, `{sources}`,
/// `{build}` (its folder), `{folder}` (the user's), `{memory}`, `{entry}` and `{checks}`.
pub type Line = Vec<OsString>;

pub fn line(program: impl Into<OsString>, arguments: &str) -> Line {
    [program.into()].into_iter().chain(arguments.split_whitespace().map(OsString::from)).collect()
}

/// A file to write, under a name of ours. So the user's path never reaches a command line.
#[derive(Debug, Clone)]
pub struct File {
    pub name: String,
    pub text: String,
}

/// Where a toolchain is looked for. Each tool is tried before it is trusted: on Windows `python3` is
/// often a stub that opens the Store, and on macOS `javac` may be one.
pub trait Machine {
    /// Runs `lines` in turn in a folder with these `files`, and gives all that they print if all
    /// succeed. `{exe}` is a program in that folder.
    fn run(&self, files: &[File], lines: &[Line]) -> Option<String>;

    /// The names in `folder`.
    fn list(&self, folder: &Path) -> Vec<String>;

    fn ask(&self, line: Line) -> Option<String> {
        self.run(&[], &[line])
    }
}

/// How closely a build watches for undefined behaviour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Checks {
    /// With the sanitizers, as LeetCode does.
    All,
    /// As the other judges do.
    None,
    /// For edited copies: the checks that are quick to compile and to run, or none.
    Screening,
    UncheckedScreening,
}

/// A compiler that stays. For each line that it reads, it compiles the sources in its folder. It then
/// prints its messages, and that line with `done` or `failed`.
#[derive(Debug)]
pub struct Resident {
    /// Its own source, in a folder below.
    pub file: File,
    pub line: Line,
}

#[derive(Debug, Default)]
pub struct Toolchain {
    /// It goes before the other lines that compile.
    pub resident: Option<Resident>,
    pub compile: Vec<Line>,
    pub run: Line,
    /// What `{checks}` stands for, in the order of [`Checks`].
    pub checks: [&'static str; 4],
    pub has_sanitizer: bool,
    /// Whether its runtime compiles as it runs.
    pub has_jit: bool,
    /// Files that it needs beside the solution.
    pub files: Vec<File>,
    /// Such as `3.9.2`. It may be empty.
    pub version: String,
    /// The folders and other programs that it uses, which a confined process may read.
    pub installed: Vec<PathBuf>,
    pub linker: Option<&'static str>,
    /// The name of a folder of packages, which may be beside the solution or above it.
    pub packages: Option<&'static str>,
    /// A folder that its compiler keeps from one check to the next. No solution can reach it.
    pub cache: Option<PathBuf>,
    /// What it needs in its environment, and what it needs of the user's.
    pub variables: Vec<(&'static str, OsString)>,
    pub inherited: &'static str,
}

impl Toolchain {
    /// One that makes a program of the machine's own.
    pub(super) fn native(compile: Line) -> Self {
        Self { compile: vec![compile], run: line("{exe}", ""), ..Self::default() }
    }

    pub(super) fn with_variables(mut self, variables: &[(&'static str, &str)]) -> Self {
        self.variables.extend(variables.iter().map(|&(name, value)| (name, value.into())));
        self
    }
}

/// The rest of the last line of `printed` that starts with `label`.
pub(super) fn after<'a>(label: &str, printed: &'a str) -> Option<&'a str> {
    printed.lines().rev().find_map(|line| line.trim().strip_prefix(label))
}
