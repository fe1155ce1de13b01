//! The top of a table: what splits its fields, and the lines that come before its data.

use super::Lines;
use crate::parse::text::{Span, fold, words};

/// How many bytes are looked at to choose the separator.
const SAMPLE: usize = 1 << 15;

/// What the fields of a line are.
#[derive(Default)]
struct Census {
    fields: usize,
    numbers: usize,
    /// Fields that are neither numbers nor empty.
    others: usize,
}

impl<'a> Lines<'a> {
    /// The lines of `text`, with the separator that finds the most numbers in them.
    pub fn of(text: &'a str) -> Self {
        let sample = &text[..text.floor_char_boundary(SAMPLE)];
        // Of equals the last wins, so spaces do when nothing else splits anything.
        let separators = [Some('|'), Some(','), Some(';'), Some('\t'), None].into_iter();
        let best =
            separators.max_by_key(|&separator| Lines { text: sample, at: 0, separator }.score());
        let spaced = Lines { text: sample, at: 0, separator: None };
        let is_spaced_row = |line: Span| {
            let census = spaced.census(line);
            census.numbers > 2 && census.others == 0 && !line.of(sample).contains('\t')
        };
        // Beside rows that spaces split, a tab is only a wide space.
        let separator =
            best.flatten().filter(|&best| best != '\t' || !{ spaced }.any(is_spaced_row));
        Self { text, at: 0, separator }
    }

    /// The start of the text, for a search that need not go far.
    pub fn sample(self) -> Self {
        Self { text: &self.text[..self.text.floor_char_boundary(SAMPLE)], ..self }
    }

    /// The numbers that this separator finds, then the splits that it makes in lines of data.
    fn score(self) -> (usize, usize) {
        self.fold((0, 0), |(numbers, splits), line| {
            let census = self.census(line);
            if self.separator.is_some() {
                let is_data = census.others == 0;
                (numbers + census.numbers, splits + if is_data { census.fields - 1 } else { 0 })
            } else if census.numbers > census.others && !line.of(self.text).contains('\t') {
                (numbers + census.numbers, splits)
            } else {
                (numbers, splits)
            }
        })
    }

    fn census(&self, line: Span) -> Census {
        let mut census = Census::default();
        for field in self.fields(line) {
            census.fields += 1;
            if self.value(field).is_some() {
                census.numbers += 1;
            } else if !field.is_empty() {
                census.others += 1;
            }
        }
        census
    }

    /// Whether a line is words about the table, and not a row with a slip in it.
    pub fn is_title(&self, line: Span) -> bool {
        let Census { fields, numbers, others } = self.census(line);
        let mut pieces = self.fields(line).map(|field| field.of(self.text));
        let is_name =
            |piece: &str| piece.starts_with(char::is_alphabetic) && !words::is_missing_value(piece);
        let names_columns = fields > 1 && pieces.clone().all(is_name);
        let is_wordy = match self.separator {
            Some(_) => pieces.next().is_some_and(is_wordy),
            None => pieces.any(is_wordy),
        };
        names_columns || is_wordy && numbers <= others
    }

    /// Moves past the titles, and gives the last one that has as many numbers as words.
    pub(super) fn pass_titles(&mut self) -> Option<Span> {
        let (mut ahead, mut doubtful) = (*self, None);
        while let Some(line) = ahead.next() {
            let census = self.census(line);
            if self.is_title(line) {
                doubtful = (census.numbers == census.others).then_some(line).or(doubtful);
                *self = ahead;
            } else if census.numbers + census.others > 0 {
                break;
            }
        }
        doubtful
    }

    /// Moves past the column of line numbers that a blog puts before a listing.
    pub(super) fn pass_line_numbers(&mut self) {
        let (mut ahead, mut after, mut count) = (*self, *self, 0);
        while ahead.next().is_some_and(|line| self.value(line) == Some(count + 1)) {
            (after, count) = (ahead, count + 1);
        }
        // Before pairs, 1 and 2 are a judge's counts of cases and of ladders.
        let widest = after.take(2).map(|line| self.fields(line).count()).max().unwrap_or(0);
        if count >= 2 && widest > 2 || count > 2 && widest == 2 {
            *self = after;
            self.pass_titles();
        }
    }
}

fn is_wordy(piece: &str) -> bool {
    let start = || piece.chars().take(200).map(fold);
    let letters: usize = start().filter(|letter| letter.is_alphabetic()).map(char::len_utf8).sum();
    (letters >= 2 || start().any(|mark| matches!(mark, '=' | ':')))
        && !words::is_missing_value(piece)
}
