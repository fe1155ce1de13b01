//! Runs a solution as a child process, under limits. It is not a sandbox.
//!
//! Each run gives the process all its cases on standard input, a line of integers each, and reads an
//! answer for each from standard output. A file gets a harness that speaks this protocol; a command
//! speaks it itself.

mod build;
mod group;
pub mod interrupt;
mod language;
mod process;
mod program;
mod source;
mod usage;

pub use process::Limits;
pub use program::Program;
pub use source::Source;

/// The first `head` and the last `tail` lines of `text`, each cut to a width that can be read.
pub fn excerpt(text: &str, head: usize, tail: usize) -> String {
    const WIDTH: usize = 300;
    let cut = |line: &str| match line.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines: Vec<String> =
        text.lines().filter(|line| !line.trim().is_empty()).map(cut).collect();
    if lines.len() > head + tail + 1 {
        lines.splice(head..lines.len() - tail, ["…".to_owned()]);
    }
    lines.join("\n")
}
