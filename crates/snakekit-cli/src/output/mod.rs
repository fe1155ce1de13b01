//! Everything that leaves the program: results, messages and files.

mod file;
mod messages;
mod meter;
mod stream;
mod words;

use std::io::{self, BufWriter, StdoutLock, Write};

pub use file::write_file;
pub use messages::{
    Rendered, error, is_unprintable, note, printable, printable_lines, progress, to_stderr, warn,
};
pub use meter::Meter;
pub use stream::stream;
pub use words::{count, grouped};

/// Buffered standard output, which drops colour unless it is a terminal that wants it. Flush it.
pub fn stdout() -> BufWriter<anstream::AutoStream<StdoutLock<'static>>> {
    BufWriter::new(anstream::stdout().lock())
}

/// Buffered standard output for results that have no colour. Flush it.
pub fn plain_stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Prints `text` and a line end.
pub fn print_line(text: impl std::fmt::Display) -> anyhow::Result<()> {
    let mut out = stdout();
    writeln!(out, "{text}")?;
    Ok(out.flush()?)
}

/// Prints one JSON value on one line.
pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    let mut out = plain_stdout();
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
