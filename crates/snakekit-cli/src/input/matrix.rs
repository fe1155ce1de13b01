//! A matrix of integers, from a file.

use std::path::PathBuf;

use snakekit::Size;
use snakekit::parse::{self, Form};

use super::source::Source;
use crate::args::values::named;

/// A matrix of integers.
#[derive(Debug, Clone, clap::Args)]
pub struct MatrixArgs {
    /// A matrix; - is standard input
    file: Option<PathBuf>,
    /// Whether the first line is a row, or counts the rows [default: detected]
    #[arg(long, value_name = "FORM", value_parser = named::<Form>(&["matrix", "counted"]))]
    input_format: Option<Form>,
}

impl MatrixArgs {
    /// The matrix's size, and its values row after row. Warnings and notes are printed.
    pub fn matrix(&self) -> anyhow::Result<(Size, Vec<i64>)> {
        anyhow::ensure!(
            self.input_format != Some(Form::Pairs),
            "--input-format pairs is for jumps; a matrix's forms are matrix and counted"
        );
        let source = Source::open(self.file.as_deref(), "name a FILE, or pipe a matrix in")?;
        let matrix = source.read_noted(|text| parse::matrix(text, self.input_format))?;
        Ok((matrix.size(), matrix.into_values()))
    }
}
