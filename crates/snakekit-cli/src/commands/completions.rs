use std::io::Write;

use clap::CommandFactory;

/// Print a script that completes snakekit's commands in a shell
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  snakekit completions bash > ~/.local/share/bash-completion/completions/snakekit"
)]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "snakekit", &mut script);
        Ok(std::io::stdout().write_all(&script)?)
    }
}
