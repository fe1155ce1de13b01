//! The `snakekit` command.

mod args;
mod check;
mod commands;
mod draw;
mod explain;
mod input;
mod output;
mod play;

use std::process::ExitCode;

use clap::Parser;

/// The exit code for bad input or usage.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let cli = match commands::Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return refuse_usage(&error),
    };
    let code = match cli.run() {
        Ok(code) => code,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(&error);
            ExitCode::from(BAD_INPUT)
        }
    };
    play::pass_on_signal();
    code
}

/// Prints help, the version, or what is wrong with the arguments.
fn refuse_usage(error: &clap::Error) -> ExitCode {
    // The message quotes the arguments, and its own colours cannot be told from their escapes.
    if std::env::args_os().any(|arg| arg.to_string_lossy().chars().any(output::is_unprintable)) {
        output::to_stderr(output::printable_lines(error.render().to_string().trim_end()));
    } else {
        _ = error.print();
    }
    if error.use_stderr() { ExitCode::from(BAD_INPUT) } else { ExitCode::SUCCESS }
}
