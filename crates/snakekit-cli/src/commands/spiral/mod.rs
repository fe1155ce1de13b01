mod digits;
mod fill;
mod lookup;
mod read;
mod table;

/// Spiral matrices, and other ways to number a grid (LeetCode 59, 54, 885)
#[derive(Debug, clap::Subcommand)]
#[command(after_help = "Example:\n  snakekit spiral fill 4")]
pub enum Command {
    Fill(fill::Args),
    At(lookup::AtArgs),
    Find(lookup::FindArgs),
    Read(read::Args),
}

impl Command {
    pub fn run(&self) -> anyhow::Result<()> {
        match self {
            Self::Fill(args) => args.run(),
            Self::At(args) => args.run(),
            Self::Find(args) => args.run(),
            Self::Read(args) => args.run(),
        }
    }
}
