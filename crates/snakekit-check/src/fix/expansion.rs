//! Tries each edit of a tier with one set. Successive halving keeps that cheap: all run on three cases
//! that the set fails, the better ones on eight more, and the best on all.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::each_without_one;
use super::score::{RIGHT, mends_one};
use super::search::{Search, Set, TIERS};
use crate::builder::{BuildError, Builder, Trial};

/// How many copies go on to the second cut, and to the third.
const KEPT: [usize; 2] = [160, 16];

/// The most of one line in the third cut. Many edits of one line often do the same.
const MOST_OF_LINE: usize = 2;

/// An edit, and what it has gained so far.
type Standing = (i32, usize);

impl<B: Builder> Search<'_, '_, B> {
    /// The best of the sets that have one edit of `tier` more than `parent`.
    pub async fn expand(&mut self, parent: usize, tier: usize) -> Result<Vec<Set>, BuildError<B>> {
        if self.sets[parent].scores.len() < self.screen.trials.len() {
            self.sets[parent] = self.scored(vec![self.sets[parent].edits.clone()]).await?.remove(0);
        }
        let parent = self.sets[parent].clone();
        let mut standing = self.untried(&parent, tier);
        let cuts = cuts(&parent.scores, &self.screen.trials, self.screen.stages.end);
        for (cut, trials) in cuts.into_iter().enumerate() {
            if standing.is_empty() {
                return Ok(Vec::new());
            }
            // To mend one fault may uncover another, and so lose more than it gains.
            let spares_losers = parent.edits.is_empty() && tier == 0;
            self.play(&parent, &mut standing, &trials, spares_losers).await?;
            let mut counts = BTreeMap::new();
            standing.retain(|&(_, edit)| {
                let count = counts.entry(self.edits[edit].line).or_insert(0);
                *count += 1;
                cut == 0 || *count <= MOST_OF_LINE
            });
            standing.truncate(KEPT[cut]);
            for &(gain, edit) in standing.iter().filter(|_| parent.edits.is_empty()) {
                let edit = &self.edits[edit];
                *self.hints.entry(edit.line).or_default() += gain / (10 + edit.cost).cast_signed();
            }
        }
        let children = standing.into_iter().map(|(_, edit)| parent.with(edit)).collect();
        let mut children = self.scored(children).await?;
        children.extend(self.step_back(&children).await?);
        Ok(children)
    }

    /// The best of `children` without one of its edits, where that does better. An early edit may have
    /// helped only by hiding a fault that a later one mends.
    async fn step_back(&mut self, children: &[Set]) -> Result<Option<Set>, BuildError<B>> {
        let long = children.iter().filter(|it| it.edits.len() > 2);
        let Some(best) = long.max_by_key(|it| it.overall) else { return Ok(None) };
        let shorter = self.scored(each_without_one(&best.edits).collect()).await?;
        Ok(shorter.into_iter().filter(|it| it.overall > best.overall).max_by_key(|it| it.overall))
    }

    /// The edits of `tier` that have not been tried with `parent`, as far as the budget goes.
    fn untried(&mut self, parent: &Set, tier: usize) -> Vec<Standing> {
        let costs = tier.checked_sub(1).map_or(0, |below| TIERS[below].0)..TIERS[tier].0;
        let mut standing = Vec::new();
        for edit in (0..self.edits.len()).filter(|&it| costs.contains(&self.edits[it].cost)) {
            let set = parent.with(edit);
            if self.work < self.budget
                && self.tried.insert(set.clone())
                && self.copies.with(&self.edits, &set).is_some()
            {
                self.work += 1;
                standing.push((0, edit));
            }
        }
        standing
    }

    /// Runs `standing` on `trials`, and leaves those that gain, the best first. If it `spares_losers`,
    /// one that mends a trial stays in any case.
    async fn play(
        &mut self,
        parent: &Set,
        standing: &mut Vec<Standing>,
        trials: &[usize],
        spares_losers: bool,
    ) -> Result<(), BuildError<B>> {
        // The parent runs too, since a case may go another way after other cases.
        let children = standing.iter().map(|it| parent.with(it.1));
        let sets: Vec<_> = [parent.edits.clone()].into_iter().chain(children).collect();
        let trials: Vec<_> = trials.iter().map(|&it| self.screen.trials[it].clone()).collect();
        let scores = self.screen.grades(&self.copies_of(&sets), &trials).await?;
        let total = |scores: &[u32]| scores.iter().sum::<u32>().cast_signed();
        for ((gain, _), own) in standing.iter_mut().zip(&scores[1..]) {
            *gain += total(own) - total(&scores[0]);
            if spares_losers && mends_one(&scores[0], own) {
                *gain = (*gain).max(1);
            }
        }
        standing.retain(|(gain, _)| *gain > 0);
        standing.sort_by_key(|&(gain, edit)| (Reverse(gain), self.edits[edit].cost));
        Ok(())
    }
}

/// The trials of the first two cuts for a set with these `scores`: three that it fails, small ones if
/// there are enough, and then some more of each kind. The first `staged` trials are taken in their order.
fn cuts(scores: &[u32], trials: &[Trial], staged: usize) -> [Vec<usize>; 2] {
    let (mut failed, passed): (Vec<usize>, Vec<usize>) =
        (0..scores.len()).partition(|&it| scores[it] < RIGHT);
    let spread = |from: &[usize], count: usize| -> Vec<usize> {
        let count = count.min(from.len());
        (0..count).map(|place| from[place * from.len() / count]).collect()
    };
    // The failing case may need the one before it, which passes.
    let earlier =
        passed.iter().copied().take_while(|&it| Some(&it) < failed.first()).filter(|&it| it == 0);
    let small: Vec<_> =
        failed.iter().copied().filter(|&it| trials[it].0.work_steps() <= 36).collect();
    let soonest = match failed.get(..3).filter(|it| it[2] < staged) {
        Some(soonest) => soonest.to_vec(),
        None => spread(if small.len() < 3 { &failed } else { &small }, 3),
    };
    let first: Vec<usize> = earlier.chain(soonest).collect();
    failed.retain(|index| !first.contains(index));
    let second = [spread(&failed, 5), spread(&passed, 4)].concat();
    [first.clone(), if second.is_empty() { first } else { second }]
}
