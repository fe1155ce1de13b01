/// Let the autopilot fill the board
#[derive(Debug, clap::Args)]
pub struct Args {}

impl Args {
    #[expect(clippy::unused_self, reason = "the command has no flags yet")]
    pub fn run(&self) -> anyhow::Result<()> {
        anyhow::bail!("this command is not available yet")
    }
}
