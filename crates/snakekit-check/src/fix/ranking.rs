//! What a search has learnt if it found no fix: the edits and the lines that help most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::edits::Edit;
use super::score::{RIGHT, is_crash};
use super::search::{Search, Set};
use crate::builder::{BuildError, Builder};

/// No edit of a partial fix costs more than this.
const NATURAL: u32 = 44;

impl<B: Builder> Search<'_, '_, B> {
    /// How much better than no edit `set` is, less something for each edit that is far-fetched.
    fn merit(&self, set: &Set) -> i32 {
        set.overall.cast_signed()
            - self.sets[0].overall.cast_signed()
            - self.cost(&set.edits).cast_signed() / 2
    }

    /// The best edits that mend only what is wrong on its face, if they help. The code that they leave
    /// may have edits which this code has not. Any other edit may help by luck, and is not built on.
    pub async fn plain_gain(&mut self) -> Result<Option<Vec<&Edit>>, BuildError<B>> {
        let is_plain = |set: &&Set| self.chosen(&set.edits).iter().all(|it| it.is_plain());
        let worthy = self.sets.iter().filter(is_plain).filter(|set| self.merit(set) > 50);
        let Some(best) = worthy.max_by_key(|set| self.merit(set)) else { return Ok(None) };
        let best = self.scored(vec![best.edits.clone()]).await?.remove(0);
        let edits = self.plainest(best, false).await?.edits;
        Ok(Some(self.chosen(&edits)))
    }

    /// Whether the unedited code, or its best copy, crashes on a trial.
    pub fn has_crashes(&self) -> bool {
        let best = self.sets.iter().max_by_key(|set| self.merit(set));
        self.sets.iter().take(1).chain(best).any(|set| set.scores.iter().copied().any(is_crash))
    }

    /// The lines whose edits help, the most helpful first.
    pub fn helpful_lines(&self) -> Vec<usize> {
        let mut merits = BTreeMap::new();
        for set in &self.sets {
            for edit in self.chosen(&set.edits) {
                let merit = merits.entry(edit.line).or_insert(i32::MIN);
                *merit = (self.merit(set) / set.edits.len().isqrt() as i32
                    - edit.cost.cast_signed())
                .max(*merit);
            }
        }
        ranked(&merits)
    }

    /// The lines whose edits help on a few failing cases, whatever they do to the others.
    pub fn hinted_lines(&self) -> Vec<usize> {
        ranked(&self.hints)
    }

    /// Natural edits that mend the failing case and a third of the others that fail, and break none.
    pub async fn partial(&mut self) -> Result<Option<Vec<&Edit>>, BuildError<B>> {
        let mends = |before: &[u32], after: &[u32]| {
            let count = |was: bool, is: bool| {
                before
                    .iter()
                    .zip(after)
                    .filter(|it| (*it.0 == RIGHT, *it.1 == RIGHT) == (was, is))
                    .count()
            };
            count(true, false) == 0 && 2 * count(false, true) >= count(false, false).max(6)
        };
        let is_partial = |set: &&Set| {
            (1..=2).contains(&set.edits.len())
                && self.chosen(&set.edits).iter().all(|edit| edit.cost <= NATURAL)
                && set.scores[self.screen.failing_trial()] == RIGHT
                && mends(&self.sets[0].scores, &set.scores)
        };
        let best = self
            .sets
            .iter()
            .filter(|_| self.found.is_none())
            .filter(is_partial)
            .max_by_key(|set| self.merit(set));
        let Some(best) = best.map(|set| set.edits.clone()) else { return Ok(None) };
        let best = self.scored(vec![best]).await?.remove(0);
        let best = self.plainest(best, true).await?.edits;
        // To remove a whole test or loop may help, and mends nothing.
        if self.chosen(&best).iter().any(|edit| edit.cost > NATURAL || edit.removes_test()) {
            return Ok(None);
        }
        let scores = self
            .screen
            .scores(&self.copies_of(&[Vec::new(), best.clone()]), &self.screen.wide())
            .await?;
        let breaks_none = scores[0]
            .iter()
            .zip(&scores[1])
            .all(|(&before, &after)| before < RIGHT || after == RIGHT);
        // Any edit may hit a single number by luck, so there one edit must mend most that fail.
        let failing = |scores: &[u32]| scores.iter().filter(|&&it| it < RIGHT).count();
        let is_no_luck = !self.screen.trials[0].0.expected().is_number()
            || best.len() == 1 && 2 * failing(&scores[1]) <= failing(&scores[0]);
        Ok((breaks_none && is_no_luck).then(|| self.chosen(&best)))
    }
}

fn ranked(gains: &BTreeMap<usize, i32>) -> Vec<usize> {
    let mut lines: Vec<_> = gains.keys().copied().collect();
    lines.sort_by_key(|line| Reverse(gains[line]));
    lines
}
