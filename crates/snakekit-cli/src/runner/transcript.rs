//! What goes to a process, and what it prints.

use std::process::ExitStatus;
use std::time::Duration;

use serde_json::Value;
use snakekit_check::source::LastWords;
use snakekit_check::{Fault, Limits, Outcome, Patience, excerpt};

use super::process::{self, Event, Process};

/// The time limit of [`Patience::Short`].
pub const SHORT: Duration = Duration::from_millis(150);

/// How many bytes of what a case printed are kept.
const KEPT: usize = 1 << 18;

/// The limits of one case.
pub fn with_patience(limits: Limits, patience: Patience) -> Limits {
    match patience {
        Patience::Full => limits,
        Patience::Long => Limits { time: limits.time * 5, ..limits },
        Patience::Short => Limits { time: limits.time.min(SHORT), ..limits },
    }
}

/// The limits of a program that is still starting.
pub fn while_starting(limits: Limits) -> Limits {
    Limits { time: limits.time.max(Duration::from_secs(10)), ..limits }
}

/// Why no reply came.
#[derive(Debug, Clone, Copy)]
pub enum End {
    Exit(ExitStatus),
    Over(Fault),
    /// It filled its folder.
    Full,
}

/// A process, and what it printed beside its replies. Each part forgets its start when it grows long.
pub struct Transcript {
    pub process: Process,
    /// Since the last reply.
    pub output: String,
    /// Since the start. The two pipes race, so last words may come before the reply that they follow.
    pub errors: String,
}

impl Transcript {
    pub fn of(process: Process) -> Self {
        Self { process, output: String::new(), errors: String::new() }
    }

    /// Writes to its input, if that is a pipe. If it has died, its output tells.
    pub fn send(&self, text: String) {
        if let Some(pipe) = &self.process.input {
            _ = pipe.send(text);
        }
    }

    /// Listens until a line of its output is a `reply`.
    pub fn until<T>(
        &mut self,
        limits: Limits,
        reply: impl Fn(&str) -> Option<T>,
    ) -> anyhow::Result<Result<T, End>> {
        self.output.clear();
        loop {
            match self.process.next(limits)? {
                Event::Stdout(line) => match reply(&line) {
                    Some(reply) => return Ok(Ok(reply)),
                    None => keep(&mut self.output, &line),
                },
                Event::Stderr(line) => keep(&mut self.errors, &line),
                Event::Exit(status) => return Ok(Err(End::Exit(status))),
                Event::Over(fault) => return Ok(Err(End::Over(fault))),
                Event::Full => return Ok(Err(End::Full)),
            }
        }
    }

    /// Listens until the process ends.
    pub fn until_end(&mut self, limits: Limits) -> anyhow::Result<End> {
        let Err(end) = self.until(limits, |_| None::<std::convert::Infallible>)?;
        Ok(end)
    }

    pub fn answered(&mut self, answer: Value) -> Outcome {
        Outcome {
            printed: excerpt(&self.output, 0, 10),
            time: Some(self.process.next_lap()),
            ..Outcome::of(Ok(answer))
        }
    }

    /// The outcome of a case that came to this `end`, with these last `words`.
    pub fn failed(&self, end: End, mut words: LastWords) -> Outcome {
        let fault = match end {
            End::Over(fault) => fault,
            End::Full => Fault::Output,
            End::Exit(status) => {
                // It stands for the runtime's words, which are in JSON too and are never translated.
                if words.printed.is_empty() {
                    words.printed = status.to_string();
                }
                let by_signal = process::is_segfault(status).then_some(Fault::Segfault);
                words.fault.or(by_signal).unwrap_or(Fault::Crash)
            }
        };
        let printed = [excerpt(&self.output, 0, 5), words.printed].join("\n");
        Outcome {
            printed: printed.trim_matches('\n').to_owned(),
            line: words.line,
            ..Outcome::of(Err(fault))
        }
    }
}

fn keep(text: &mut String, line: &str) {
    text.push_str(line);
    if text.len() > 2 * KEPT {
        text.drain(..text.floor_char_boundary(text.len() - KEPT));
    }
}
