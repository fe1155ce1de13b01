//! Streams a matrix of any size to standard output, a chunk of cells at a time.

use std::io::{self, IsTerminal};
use std::ops::{Range, RangeInclusive};

use super::digits;
use crate::args::Format;
use crate::output;

/// How many cells are formatted and written at once.
const CHUNK: u64 = 1 << 14;

/// The shape and the punctuation of a matrix in print.
pub struct Table {
    cols: u64,
    cells: u64,
    open: &'static [u8],
    between_cells: u8,
    between_rows: &'static [u8],
    close: &'static [u8],
    /// What values are padded to, or 0.
    width: usize,
}

impl Table {
    pub fn new(format: Format, cols: u64, cells: u64, values: RangeInclusive<i64>) -> Self {
        let lines = Self {
            cols,
            cells,
            open: b"",
            between_cells: b'\t',
            between_rows: b"\n",
            close: b"\n",
            width: 0,
        };
        match format {
            Format::Text if io::stdout().is_terminal() => {
                let width = values.start().to_string().len().max(values.end().to_string().len());
                Self { between_cells: b' ', width, ..lines }
            }
            Format::Text | Format::Tsv => lines,
            Format::Csv => Self { between_cells: b',', ..lines },
            Format::Json | Format::Judge => Self {
                open: b"[[",
                between_cells: b',',
                between_rows: b"],[",
                close: b"]]\n",
                ..lines
            },
        }
    }

    /// Prints the matrix. `fill` writes the values from an index on, in reading order.
    pub fn print(&self, fill: impl Fn(u64, &mut [i64]) + Sync) -> io::Result<()> {
        let most = CHUNK.min(self.cells) as usize;
        let mut values = vec![0; most];
        output::stream(self.cells.div_ceil(CHUNK), (most + 1) * digits::ROOM, |nth, text| {
            let chunk = nth * CHUNK..self.cells.min((nth + 1) * CHUNK);
            let values = &mut values[..(chunk.end - chunk.start) as usize];
            fill(chunk.start, values);
            self.format(chunk, values, text)
        })
    }

    /// Writes the `values` of the cells in `chunk`, each with what follows it, and returns the length.
    fn format(&self, chunk: Range<u64>, mut values: &[i64], text: &mut [u8]) -> usize {
        let open = if chunk.start == 0 { self.open } else { b"" };
        text[..open.len()].copy_from_slice(open);
        let (mut index, mut length) = (chunk.start, open.len());
        while index < chunk.end {
            let (row, rest) =
                values.split_at(values.len().min((self.cols - index % self.cols) as usize));
            if self.width == 0 {
                length += digits::write_all(row, self.between_cells, &mut text[length..]);
            } else {
                for &value in row {
                    length += self.pad(value, &mut text[length..]);
                }
            }
            (index, values) = (index + row.len() as u64, rest);
            if index % self.cols == 0 {
                let end = if index == self.cells { self.close } else { self.between_rows };
                text[length - 1..][..end.len()].copy_from_slice(end);
                length += end.len() - 1;
            }
        }
        length
    }

    fn pad(&self, value: i64, text: &mut [u8]) -> usize {
        let mut length = digits::write(value, text);
        if length < self.width {
            text.copy_within(..length, self.width - length);
            text[..self.width - length].fill(b' ');
            length = self.width;
        }
        text[length] = self.between_cells;
        length + 1
    }
}
