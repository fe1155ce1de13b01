//! Edits that are tried all together, since each may change no answer until the others are made.

use std::cmp::Reverse;

use super::each_without_one;
use super::edits::SURE;
use super::search::{Search, Set};
use crate::builder::{BuildError, Builder};

/// The most recipes that are tried with an edit left out.
const MOST_VARIED: usize = 60;

impl<B: Builder> Search<'_, '_, B> {
    /// Each recipe that helps `parent`, without the edits that it does as well without.
    pub async fn follow_recipes(&mut self, parent: usize) -> Result<Vec<Set>, BuildError<B>> {
        let (own, floor) = (&self.sets[parent].edits, self.sets[parent].overall);
        let sets = self.recipes.iter().map(|it| self.together(it.iter().chain(own).copied()));
        let mut sets: Vec<_> = sets.collect();
        sets.retain(|set| set.len() > 1 && self.tried.insert(set.clone()));
        self.work += sets.len();
        let (mut sets, mut best) = (self.scored(sets).await?, floor);
        if parent == 0 && !sets.iter().any(Set::is_right) {
            let varied = self.best_with_one_edit_less(&sets).await?;
            sets.extend(varied);
        }
        sets.sort_by_key(|set| Reverse(set.overall));
        let mut kept = Vec::new();
        for set in sets {
            if set.overall > floor && set.overall >= best {
                best = set.overall;
                kept.push(self.plainest(set, false).await?);
            }
        }
        Ok(kept)
    }

    /// The best of `recipes` with an edit left out. One that misreads the code spoils all the others.
    async fn best_with_one_edit_less(
        &mut self,
        recipes: &[Set],
    ) -> Result<Option<Set>, BuildError<B>> {
        let less = recipes.iter().flat_map(|it| each_without_one(&it.edits));
        let mut sets: Vec<_> = less.take(MOST_VARIED).collect();
        sets.retain(|set| set.len() > 1 && self.tried.insert(set.clone()));
        self.work += sets.len();
        Ok(self.scored(sets).await?.into_iter().max_by_key(|set| set.overall))
    }

    /// Each of `edits` that can be made with those before it.
    pub fn together(&self, edits: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut set = Vec::new();
        for index in edits {
            set.push(index);
            if self.copies.with(&self.edits, &set).is_none() {
                set.pop();
            }
        }
        set.sort_unstable();
        set
    }

    /// The edits that look needed.
    pub fn sure_edits(&self) -> Vec<usize> {
        self.together((0..self.edits.len()).filter(|&it| self.edits[it].cost <= SURE))
    }

    /// Has those wait for their turn even if they change no answer, since another fault may hide what
    /// they mend. If together they do harm, each that does so alone is left out, of the recipes too.
    /// It gives their set if that is right on all trials: a read past an array may do harm only in a
    /// real build, and then no edit gains anything.
    pub async fn trust_sure_edits(&mut self) -> Result<Option<Set>, BuildError<B>> {
        let (mut sure, floor) = (self.sure_edits(), self.sets[0].overall);
        if sure.is_empty() {
            return Ok(None);
        }
        let mut set = self.scored(vec![sure.clone()]).await?.remove(0);
        if set.overall < floor {
            let alone = self.scored(sure.iter().map(|&it| vec![it]).collect()).await?;
            let is_harmless =
                |edit: &usize| !alone.iter().any(|it| it.edits == [*edit] && it.overall < floor);
            self.recipes.iter_mut().chain([&mut sure]).for_each(|it| it.retain(is_harmless));
            set = self.scored(vec![sure]).await?.remove(0);
        }
        if set.edits.is_empty() || set.overall < floor {
            return Ok(None);
        }
        self.schedule(set.clone(), -20);
        Ok(Some(set).filter(Set::is_right))
    }
}
