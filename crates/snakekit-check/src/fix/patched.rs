//! The edits that the rounds of a search have made so far.

use std::collections::BTreeMap;

use super::diff;
use super::edits::{self, Edit, Why};
use crate::source::Source;

/// The user's code with some edits applied.
#[derive(Clone)]
pub struct Patched {
    pub source: Source,
    /// Each with its line in the user's file.
    pub applied: Vec<(usize, Edit)>,
}

impl Patched {
    pub fn with(&self, original: &Source, edits: &[&Edit]) -> Self {
        let in_original = |edit: &&Edit| {
            (diff::original_line(original.code(), self.source.code(), edit.line), (*edit).clone())
        };
        let applied = self.applied.iter().cloned().chain(edits.iter().map(in_original)).collect();
        Self { source: self.source.with_code(edits::applied(self.source.code(), edits)), applied }
    }

    /// A line is changed once, so its further edits count a quarter.
    pub fn cost(&self) -> u32 {
        let mut lines = BTreeMap::new();
        for (line, edit) in &self.applied {
            let (most, all) = lines.entry(line).or_insert((0, 0));
            (*most, *all) = (edit.cost.max(*most), *all + edit.cost);
        }
        lines.values().map(|(most, all)| most + (all - most) / 4).sum()
    }

    pub fn reasons(&self) -> Vec<(usize, Why)> {
        let mut reasons: Vec<_> =
            self.applied.iter().map(|(line, edit)| (*line, edit.why.clone())).collect();
        reasons.sort_by_key(|reason| reason.0);
        reasons.dedup();
        reasons
    }
}
