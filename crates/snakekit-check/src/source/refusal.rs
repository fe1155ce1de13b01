//! Why a file cannot be checked.

use std::fmt;

use snakekit_views::t;

use super::Denied;
use crate::languages::{LANGUAGES, Language};
use crate::problems::{PROBLEMS, Problem};

/// A file that cannot be run as it is. That is no verdict on the solution in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    /// What the user calls the file.
    pub name: String,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    UnknownLanguage,
    TooLong,
    /// It is a note, and none of its code blocks is a solution.
    NoBlock,
    /// It defines no function of the problem that was chosen, or of any.
    NoEntry(Option<&'static Problem>),
    SeveralProblems(Vec<&'static Problem>),
    /// It reads no input, and the judge with this title takes whole programs.
    NotProgram(String),
    /// It has HackerRank's function, without the judge's code that reads the input.
    PartOfProgram,
    /// It is a whole program that behaves as no judge wants.
    NoJudge,
    /// It behaves equally as these judges want, and their verdicts differ.
    SeveralJudges(Vec<String>),
    /// Its function cannot be called as the judge calls it.
    Signature(&'static Language, &'static Problem),
    /// With the key of the message.
    OldDialect {
        key: &'static str,
        line: usize,
        code: String,
    },
    OldToolchain {
        language: &'static Language,
        version: String,
        needed: &'static str,
        line: Option<usize>,
        code: String,
    },
    /// With the key of the advice.
    MissingLibrary {
        library: String,
        advice: &'static str,
        line: Option<usize>,
    },
    /// It failed after the confinement had denied it something.
    Denied {
        what: Denied,
        line: Option<usize>,
    },
    /// With the compiler's first error.
    DoesNotCompile {
        line: Option<usize>,
        message: String,
        advice: Option<Advice>,
    },
    /// With the runtime's message.
    DoesNotLoad {
        line: Option<usize>,
        message: String,
    },
}

/// What to do about an error of the compiler's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Advice {
    FullWidth {
        line: usize,
        sign: char,
        plain: char,
    },
    /// A global has a name that the standard library has too.
    Clash {
        line: usize,
        name: String,
    },
    Unclosed {
        line: usize,
    },
}

impl Advice {
    pub(super) fn line(&self) -> usize {
        let (Self::FullWidth { line, .. } | Self::Clash { line, .. } | Self::Unclosed { line }) =
            self;
        *line
    }

    fn words(&self) -> String {
        match self {
            Self::FullWidth { line, sign, plain } => t!("run-full-width", line, sign, plain),
            Self::Clash { line, name } => t!("run-clash", line, name),
            Self::Unclosed { line } => t!("run-unclosed", line),
        }
    }
}

impl Refusal {
    /// The line of the file that is at fault.
    pub fn line(&self) -> Option<usize> {
        match self.reason {
            Reason::OldDialect { line, .. } => Some(line),
            Reason::OldToolchain { line, .. }
            | Reason::MissingLibrary { line, .. }
            | Reason::Denied { line, .. }
            | Reason::DoesNotCompile { line, .. }
            | Reason::DoesNotLoad { line, .. } => line,
            _ => None,
        }
    }
}

/// All but the last of `names`, and the last.
fn listed<'a>(names: impl Iterator<Item = &'a str>) -> (String, &'a str) {
    let mut names: Vec<_> = names.collect();
    let last = names.pop().unwrap_or_default();
    (names.join(", "), last)
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = &*self.name;
        f.write_str(&match &self.reason {
            Reason::UnknownLanguage => {
                let known = LANGUAGES.map(|language| format!(".{}", language.extension()));
                t!("run-unknown-language", name, known = known.join(", "))
            }
            Reason::TooLong => t!("run-too-long", name),
            Reason::NoBlock => t!("run-no-block", name),
            Reason::NoEntry(Some(problem)) => {
                t!("run-no-entry", name, entry = problem.signature.name())
            }
            Reason::NoEntry(None) => {
                let (others, last) = listed(PROBLEMS.iter().map(|it| it.signature.name()));
                t!("run-no-entries", name, others, last)
            }
            Reason::SeveralProblems(problems) => {
                let (others, last) = listed(problems.iter().map(|problem| problem.name));
                t!("run-several-problems", name, others, last)
            }
            Reason::NotProgram(judge) => t!("run-not-program", name, judge),
            Reason::PartOfProgram => t!("run-part-of-program", name),
            Reason::NoJudge => t!("run-no-judge", name),
            Reason::SeveralJudges(flags) => {
                let (others, last) = listed(flags.iter().map(String::as_str));
                t!("run-several-judges", name, others, last)
            }
            Reason::Signature(language, problem) => {
                let code = language.declaration.starting_code(&problem.signature);
                let lines = code.lines().filter(|line| !line.trim().is_empty());
                t!("run-signature", name, signature = lines.collect::<Vec<_>>().join("\n  "))
            }
            Reason::OldDialect { key, line, code } => t!(key, name, line, code),
            Reason::OldToolchain { language, version, needed, code, .. } => {
                t!("run-old-toolchain", name, language = language.name, version, needed, code)
            }
            Reason::MissingLibrary { library, advice, .. } => {
                t!("run-missing-library", name, library, advice = t!(advice, library))
            }
            Reason::Denied { what, line } => {
                t!("run-denied", name, line = line.unwrap_or(0), what = what.words())
            }
            Reason::DoesNotCompile { message, advice, .. } => {
                let parts = advice.iter().map(Advice::words).chain([message.clone()]);
                t!(
                    "run-does-not-compile",
                    name,
                    message = parts.collect::<Vec<_>>().join("\n").trim()
                )
            }
            Reason::DoesNotLoad { message, .. } => t!("run-does-not-load", name, message),
        })
    }
}

impl std::error::Error for Refusal {}
