//! What a process prints beside its answers: how much is kept, and what it says of a fault.

use std::process::ExitStatus;

use super::process;
use crate::check::Fault;

/// How many bytes of what a case printed are kept.
const KEPT: usize = 1 << 18;

/// What runtimes say as they die.
const LAST_WORDS: [(&str, Fault); 11] = [
    ("RecursionError", Fault::Recursion),
    ("StackOverflowError", Fault::Recursion),
    ("Maximum call stack size", Fault::Recursion),
    ("stack overflow", Fault::Recursion),
    ("stack level too deep", Fault::Recursion),
    ("MemoryError", Fault::Memory),
    ("bad_alloc", Fault::Memory),
    ("out of memory", Fault::Memory),
    ("Out of memory", Fault::Memory),
    ("memory allocation of", Fault::Memory),
    ("cannot allocate memory", Fault::Memory),
];

/// Why a process ended without an answer, from how it ended and its `errors`.
pub fn fault_of(status: ExitStatus, errors: &str) -> Fault {
    match LAST_WORDS.iter().find(|(words, _)| errors.contains(words)) {
        Some(&(_, fault)) => fault,
        None if process::is_segfault(status) => Fault::Segfault,
        None => Fault::Crash,
    }
}

/// Adds `line` to `text`, which forgets its start when it grows long.
pub fn keep(text: &mut String, line: &str) {
    text.push_str(line);
    if text.len() > 2 * KEPT {
        text.drain(..text.floor_char_boundary(text.len() - KEPT));
    }
}

/// The first `head` and the last `tail` lines of `text`, each cut to a width that can be read.
pub fn excerpt(text: &str, head: usize, tail: usize) -> String {
    const KEPT_AT_EACH_END: usize = 120;
    let cut = |line: &str| {
        let start = line.ceil_char_boundary(KEPT_AT_EACH_END);
        let end = line.floor_char_boundary(line.len().saturating_sub(KEPT_AT_EACH_END));
        if start < end { format!("{}…{}", &line[..start], &line[end..]) } else { line.to_owned() }
    };
    let mut lines: Vec<String> =
        text.lines().filter(|line| !line.trim().is_empty()).map(cut).collect();
    if lines.len() > head + tail + 1 {
        lines.splice(head..lines.len() - tail, ["…".to_owned()]);
    }
    lines.join("\n")
}
