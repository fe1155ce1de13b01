/// Find the smallest input that breaks a solution, and say why
#[derive(Debug, clap::Args)]
pub struct Args {}

impl Args {
    #[expect(clippy::unused_self, reason = "the command has no flags yet")]
    pub fn run(&self) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!("this command is not available yet")
    }
}
