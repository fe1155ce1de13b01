//! The user's file: its language, the code in it, and what a harness adds to it.
//!
//! ```text
//! file ──▶ code ──▶ tree ──▶ entry point ──▶ files to compile ──▶ (a front end runs them) ──▶ last words
//! ```
//!
//! Nothing here starts a process or opens a file, so the command and the web app share it. Every line
//! of code keeps the number that it has in the user's file.

mod by_signature;
mod compile_error;
mod denial;
mod entry;
mod extract;
mod files;
mod harmless;
mod last_words;
mod neighbours;
mod note;
mod own_tests;
mod refusal;
mod stray;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

pub use self::denial::Denied;
use self::entry::Entry;
pub use self::last_words::{LastWords, fault_in};
pub use self::note::Note;
pub use self::refusal::{Advice, Reason, Refusal};
use crate::languages::Language;
use crate::problems::{PROBLEMS, Problem};
use crate::syntax::{Function, Tree};

/// The most bytes that a file may have.
pub const LONGEST: usize = 1 << 20;

/// What the user says of a file.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    /// By default the file's name tells it.
    pub language: Option<&'static Language>,
    /// By default the code tells it.
    pub problem: Option<&'static Problem>,
    /// It is a whole program, which reads one case and prints its answer.
    pub is_program: bool,
}

/// A solution, and how it is to be called.
#[derive(Debug, Clone)]
pub struct Source {
    /// What the user calls the file.
    pub name: String,
    pub language: &'static Language,
    /// It is `None` only for a whole program, whose behaviour must tell it.
    pub problem: Option<&'static Problem>,
    pub is_program: bool,
    /// What was done so that the file could run.
    pub notes: Vec<Note>,
    /// Whether it is a copy that tells of its values.
    pub(crate) is_watched: bool,
    entry: Entry,
    tree: Arc<Tree>,
    digest: u64,
}

impl Source {
    /// Finds the solution in `text`, the content of the file `name`.
    pub fn new(name: &str, text: &str, options: Options) -> Result<Self, Refusal> {
        let refusal = |reason| Refusal { name: name.to_owned(), reason };
        if text.len() > LONGEST {
            return Err(refusal(Reason::TooLong));
        }
        // Code that was copied from a web page is often indented with no-break spaces.
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\u{a0}', " ");
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let found = match options.language.or_else(|| Language::of_file(name, &text)) {
            Some(language) => Self::of_code(name, &text, language, options),
            None if is_note(extension) => Self::of_note(name, &text, options),
            None => Err(Reason::UnknownLanguage),
        };
        found.map_err(refusal)
    }

    /// The first solution in a Markdown note.
    fn of_note(name: &str, note: &str, options: Options) -> Result<Self, Reason> {
        let read = |block: extract::Block| {
            Some((Self::of_code(name, &block.code, block.language, options).ok()?, block.line))
        };
        let mut found: Vec<_> = extract::blocks(note).into_iter().filter_map(read).collect();
        found.sort_by_key(|(source, _)| (source.is_program, source.has_other_name()));
        let has_several = found.len() > 1;
        let (mut source, line) = found.into_iter().next().ok_or(Reason::NoBlock)?;
        source.notes.extend(has_several.then_some(Note::ChoseBlock { line }));
        Ok(source)
    }

    fn of_code(
        name: &str,
        text: &str,
        language: &'static Language,
        options: Options,
    ) -> Result<Self, Reason> {
        let submitted = extract::between_markers(text).filter(|_| !options.is_program);
        let mut notes = Vec::new();
        let tree = Tree::parse(submitted.unwrap_or_else(|| text.to_owned()), &language.grammar);
        let tree = stray::without_prose(tree, language, &mut notes);
        let (problem, entry, is_program) = choose(&tree, language, options, &mut notes)?;
        let tree = own_tests::without_own_tests(tree, language, &entry, &mut notes);
        let tree = stray::without_other_tries(tree, language, &entry, &mut notes);
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(tree.text());
        let name = name.to_owned();
        let mut source = Self {
            name,
            language,
            problem,
            is_program,
            notes,
            is_watched: false,
            entry,
            tree: Arc::new(tree),
            digest,
        };
        source.notes.extend(source.adapted().notes);
        Ok(source)
    }

    /// What runs. The other lines of the file are empty.
    pub fn code(&self) -> &str {
        self.tree.text()
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The same solution with an edited [`code`](Self::code).
    pub fn with_code(&self, code: String) -> Self {
        Self { tree: Arc::new(Tree::parse(code, &self.language.grammar)), ..self.clone() }
    }

    /// The same solution with a marker that is the same for all code, for a harness that is started
    /// before the code is known.
    pub fn with_fixed_marker(self) -> Self {
        Self { digest: u64::MAX, ..self }
    }

    /// The function that the harness calls.
    pub(crate) fn entry_function(&self) -> Option<Function<'_>> {
        self.tree.functions().into_iter().rfind(|it| it.name == self.entry.name)
    }

    /// Whether the code may read standard input.
    pub(crate) fn reads_input(&self) -> bool {
        entry::reads_input(&self.tree)
    }

    /// Whether one process of its harness can run a whole program many times.
    pub fn repeats_programs(&self) -> bool {
        self.language.calls.repeats_programs
    }

    /// Whether its harness answers each run without waiting for the end of its input.
    pub fn answers_at_once(&self) -> bool {
        self.language.calls.answers_at_once
    }

    /// Whether its harness is given the text of each copy, and not one program with all the edits.
    pub fn loads_copies(&self) -> bool {
        self.language.dialect.switches.is_none()
    }

    pub fn refusal(&self, reason: Reason) -> Refusal {
        Refusal { name: self.name.clone(), reason }
    }

    fn has_other_name(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::OtherName { .. }))
    }

    /// What starts each line of the harness's. It comes from the code, so the code cannot hold it.
    pub fn marker(&self) -> String {
        format!("@snakekit{}", self.digest)
    }
}

/// The problem, the entry point, and whether it is a whole program.
fn choose(
    tree: &Tree,
    language: &'static Language,
    options: Options,
    notes: &mut Vec<Note>,
) -> Result<(Option<&'static Problem>, Entry, bool), Reason> {
    let is_wanted =
        |problem: &'static Problem| options.problem.is_none_or(|chosen| chosen == problem);
    let is_chosen = |problem: &'static Problem| options.problem == Some(problem);
    let named = |problem: &'static Problem| {
        Some((problem, entry::named(tree, language, &problem.signature)?))
    };
    let mut found: Vec<_> = PROBLEMS.iter().copied().filter_map(named).collect();
    let reads_input = entry::reads_input(tree);
    let entries: Vec<_> = found.iter().map(|it| it.1.clone()).collect();
    found.retain(|(problem, entry)| {
        let is_helper = !is_chosen(problem) && entry.is_called_by(tree, &entries);
        let is_of_program = reads_input && by_signature::takes_other(tree, problem, entry);
        !is_helper && !is_of_program
    });
    let has_none = found.is_empty();
    found.retain(|&(problem, _)| is_wanted(problem));
    let is_hackerranks = |it: &Function| entry::plain(it.name) == "quickestwayup";
    if has_none && !reads_input && tree.functions().iter().any(is_hackerranks) {
        return Err(Reason::PartOfProgram);
    }
    if options.is_program || has_none && reads_input {
        let only = found.first().filter(|_| found.len() == 1).map(|&(problem, _)| problem);
        return Ok((options.problem.or(only), entry::main(tree), true));
    }
    if has_none {
        found = by_signature::find(
            tree,
            language,
            PROBLEMS.iter().copied().filter(|&it| is_wanted(it)),
        );
        notes.extend(found.first().map(|(problem, entry)| Note::OtherName {
            own: entry.name.clone(),
            judges: language.declaration.function_name(&problem.signature),
        }));
    }
    match &found[..] {
        [(problem, entry)] => Ok((Some(problem), entry.clone(), false)),
        [] => Err(Reason::NoEntry(options.problem)),
        _ => Err(Reason::SeveralProblems(found.iter().map(|found| found.0).collect())),
    }
}

/// Whether the file `name` is a solution by its own names, and so is nobody's helper.
pub fn is_solution(name: &str, text: &str) -> bool {
    match Source::new(name, text, Options::default()) {
        Ok(source) => !source.has_other_name(),
        Err(refusal) => matches!(refusal.reason, Reason::SeveralProblems(_)),
    }
}

/// Whether a file with this extension is a Markdown note.
pub fn is_note(extension: &str) -> bool {
    ["md", "markdown", "mdx"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether a file with this extension is plain text, which may be code in any language.
pub fn is_text(extension: &str) -> bool {
    extension.eq_ignore_ascii_case("txt")
}

#[cfg(test)]
mod tests;
