//! A board as one bit a cell, in reading order, set where the cell is free.

use crate::snake::arena::Arena;

/// The board before any snake is on it: every reachable cell is free.
///
/// The bit after the last cell stands for what lies past a fatal edge, and is never set.
pub(super) fn free_cells(arena: &Arena) -> Vec<u64> {
    let mut words = vec![0; arena.size().area() as usize / 64 + 1];
    for (first, length) in arena.region.stretches() {
        let mut index = arena.size().index(first);
        let end = index + length;
        while index < end {
            let count = (end - index).min(64 - index % 64);
            words[(index / 64) as usize] |= (u64::MAX >> (64 - count)) << (index % 64);
            index += count;
        }
    }
    words
}

#[inline]
pub(super) fn get(words: &[u64], index: u64) -> bool {
    words[(index / 64) as usize] >> (index % 64) & 1 == 1
}

#[inline]
pub(super) fn flip(words: &mut [u64], index: u64) {
    words[(index / 64) as usize] ^= 1 << (index % 64);
}

/// The index of the set bit that has `nth` set bits before it. There must be one.
pub(super) fn nth_set(words: &[u64], mut nth: u64) -> u64 {
    let mut at = 0;
    while nth >= u64::from(words[at].count_ones()) {
        nth -= u64::from(words[at].count_ones());
        at += 1;
    }
    let word = (0..nth).fold(words[at], |word, _| word & (word - 1));
    at as u64 * 64 + u64::from(word.trailing_zeros())
}
