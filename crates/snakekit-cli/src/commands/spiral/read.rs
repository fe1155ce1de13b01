use std::io::Write;

use crate::args::{Format, OrderArgs};
use crate::input::MatrixArgs;
use crate::output;

/// List a matrix's values in spiral order
#[derive(Debug, clap::Args)]
#[command(mut_arg("first", |arg| arg.hide(true)), after_help = "Example:\n  echo '[[1,2,3],[4,5,6]]' | snakekit spiral read")]
pub struct Args {
    /// The form of the result
    #[arg(long, default_value = "text", ignore_case = true, value_parser = Format::parser(Format::WITH_JUDGE))]
    format: Format,
    #[command(flatten)]
    matrix: MatrixArgs,
    #[command(flatten)]
    order: OrderArgs,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.order.first.is_none(),
            "`spiral read` takes no --first: the values are the matrix's own"
        );
        let (size, matrix) = self.matrix.matrix()?;
        let values = self.order.on(size)?.read(&matrix)?;
        let (open, between, close) =
            if self.format == Format::Text { ("", " ", "") } else { ("[", ",", "]") };
        let mut out = output::plain_stdout();
        for (index, value) in values.enumerate() {
            write!(out, "{}{value}", if index == 0 { open } else { between })?;
        }
        writeln!(out, "{close}")?;
        Ok(out.flush()?)
    }
}
