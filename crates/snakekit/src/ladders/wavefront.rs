//! The fewest moves on a large board: breadth-first search, 64 squares at a time.
//!
//! A **wave** is one level of the search, as words of bits. Shifting a word by each face, and joining
//! the results, gives every landing at once. Those without a jump join the next wave in one operation, and
//! only jumps are followed one by one.
//!
//! ```text
//! wave      . x x . . . . . . .
//! shifted   . . x x x x x x x .     a die of 6
//! unlanded  . . . . . . . x x x     where no roll has landed yet
//! landed    . . . . . . . x x .
//! ```
//!
//! Over open ground a wave is one block as long as the die, which only slides. It is slid to the
//! next jump in one **stride**.
#![expect(clippy::inline_always, reason = "only inlined code gets the newer instructions")]

use std::hint::select_unpredictable;
use std::ops::Range;

use multiversion::multiversion;

use super::{Board, Jump, Move, Overshoot};

/// 64 squares of three bit sets. They are side by side so that one cache line has all three.
#[derive(Clone, Copy)]
struct Word {
    unlanded: u64,
    jumps: u64,
    /// Those in the wave being gathered.
    gathered: u64,
}

pub(super) struct Wavefront<'a> {
    board: &'a Board,
    words: Vec<Word>,
    /// The words that have gathered any square are the first `touched_count` of these.
    touched: Vec<u32>,
    touched_count: usize,
    /// Every wave so far, as the index and the bits of each of its words.
    waves: Vec<(u32, u64)>,
    /// Every jump that was taken, in order.
    jumped: Vec<Jump>,
    begins: Vec<Begin>,
}

/// Where a wave begins in `waves`, and its jumps in `jumped`.
#[derive(Clone, Copy)]
struct Begin {
    wave: u32,
    jumps: u32,
    /// How many rolls of the highest face its stride stands for.
    slid: u32,
}

impl<'a> Wavefront<'a> {
    /// Whether this search applies, and pays. A board small enough to draw is left to the search
    /// that tells its steps, so that the picture and the answer show the same route.
    pub fn suits(board: &Board) -> bool {
        board.squares() > 10_000
            && (3..=64).contains(&board.rules.die)
            && board.rules.overshoot != Overshoot::Bounce
    }

    pub fn new(board: &'a Board) -> Self {
        let word = |targets: &[u32]| Word {
            unlanded: u64::MAX >> (64 - targets.len()),
            jumps: nonzero_bits(targets),
            gathered: 0,
        };
        let past_the_end = Word { unlanded: 0, jumps: 0, gathered: 0 };
        let words: Vec<_> = board.targets.chunks(64).map(word).chain([past_the_end]).collect();
        Self {
            board,
            touched: vec![0; words.len() + 1],
            touched_count: 0,
            // Enough for most boards, since to grow is to copy. Room that is not used costs nothing.
            waves: Vec::with_capacity(16 * words.len()),
            jumped: Vec::with_capacity(16 * words.len()),
            begins: Vec::with_capacity(8 * words.len()),
            words,
        }
    }

    pub fn search(self) -> Option<Vec<Move>> {
        /// Compiled twice, to take the newer instructions for bits where the processor has them.
        #[multiversion(targets("x86_64+bmi1+bmi2+lzcnt"))]
        fn search(wavefront: Wavefront<'_>) -> Option<Vec<Move>> {
            match wavefront.board.rules.die {
                // As a constant, the usual die takes three shifts and no loop.
                6 => wavefront.search_with(6),
                die => wavefront.search_with(die),
            }
        }
        search(self)
    }

    #[inline(always)]
    fn search_with(mut self, die: u32) -> Option<Vec<Move>> {
        let (start, last) = (self.board.rules.start, self.board.squares());
        let finished = |words: &[Word]| words[last as usize / 64].gathered >> (last % 64) & 1 == 1;
        self.gather(start / 64, 1 << (start % 64));
        while !finished(&self.words) {
            if self.touched_count == 0 {
                return None;
            }
            let (begin, first_jump) = (self.waves.len(), self.jumped.len());
            let has_jumped = self.begins.last().is_some_and(|it| it.jumps as usize != first_jump);
            let slid = if has_jumped { 0 } else { self.stride(die).unwrap_or(0) };
            self.begins.push(Begin { wave: begin as u32, jumps: first_jump as u32, slid });
            if self.touched_count > self.words.len() / 8 {
                self.sort_touched();
            }
            let touched = &self.touched[..std::mem::take(&mut self.touched_count)];
            let take = |&index| (index, std::mem::take(&mut self.words[index as usize].gathered));
            self.waves.extend(touched.iter().map(take));
            for at in begin..self.waves.len() {
                let (index, squares) = self.waves[at];
                let reach = landings(squares, die);
                self.land(index, reach as u64);
                self.land(index + 1, (reach >> 64) as u64);
                // The last wave may be the widest by far. A narrow one is not worth the test.
                if at > begin + 8 && finished(&self.words) {
                    break;
                }
            }
            self.follow_jumps(first_jump);
        }
        Some(self.route())
    }

    /// Slides the gathered wave over the open ground ahead, and returns how many moves that took.
    #[inline(always)]
    fn stride(&mut self, die: u32) -> Option<u32> {
        let index = match self.touched[..self.touched_count] {
            [only] => only,
            [one, other] if one.abs_diff(other) == 1 => one.min(other),
            _ => return None,
        };
        let pair = &self.words[index as usize..][..2];
        let both =
            |bits: fn(&Word) -> u64| u128::from(bits(&pair[0])) | u128::from(bits(&pair[1])) << 64;
        let (wave, block) = (both(|word| word.gathered), (1 << die) - 1);
        // A square that a jump led to is still unlanded, and the rest of the block would land on it.
        if wave >> wave.trailing_zeros() != block || wave & both(|word| word.unlanded) != 0 {
            return None;
        }
        let low = index * 64 + wave.trailing_zeros();
        let open = self.open_end(low + die).min(self.board.squares()) - (low + die);
        let moves = Some(open / die).filter(|&moves| moves > 0)?;
        let new_low = low + moves * die;
        self.land_on_all(low + die..new_low + die);
        self.words[index as usize..][..2].iter_mut().for_each(|word| word.gathered = 0);
        self.touched_count = 0;
        let wave = block << (new_low % 64);
        self.gather(new_low / 64, wave as u64);
        self.gather(new_low / 64 + 1, (wave >> 64) as u64);
        Some(moves)
    }

    /// The first square from `square` on that has a jump, or has been landed on.
    fn open_end(&self, mut square: u32) -> u32 {
        loop {
            let word = self.words[square as usize / 64];
            let closed = (word.jumps | !word.unlanded) >> (square % 64);
            if closed != 0 {
                return square + closed.trailing_zeros();
            }
            square = (square | 63) + 1;
        }
    }

    fn land_on_all(&mut self, squares: Range<u32>) {
        let mut mask = u64::MAX << (squares.start % 64);
        for word in &mut self.words[squares.start as usize / 64..squares.end as usize / 64] {
            word.unlanded &= !mask;
            mask = u64::MAX;
        }
        self.words[squares.end as usize / 64].unlanded &= !(mask & ((1 << (squares.end % 64)) - 1));
    }

    /// Lists a wide wave's words in order, so that memory is read in order.
    #[cold]
    fn sort_touched(&mut self) {
        let mut count = 0;
        for (index, word) in (0..).zip(&self.words) {
            self.touched[count] = index;
            count += usize::from(word.gathered != 0);
        }
    }

    /// A jump's target is looked up now and used later, so that the cache misses overlap.
    #[inline(always)]
    fn land(&mut self, index: u32, reach: u64) {
        let word = &mut self.words[index as usize];
        let landed = reach & word.unlanded;
        word.unlanded ^= landed;
        let mut jumps = landed & word.jumps;
        self.gather(index, landed ^ jumps);
        while jumps != 0 {
            let from = index * 64 + jumps.trailing_zeros();
            self.jumped.push(Jump::new(from, self.board.targets[from as usize]));
            jumps &= jumps - 1;
        }
    }

    /// Gathers the targets of the jumps from `first` on. It forgets each that leads to a square that
    /// is already in a wave, as most short snakes do.
    #[inline(always)]
    fn follow_jumps(&mut self, first: usize) {
        let mut kept = first;
        for at in first..self.jumped.len() {
            let jump = self.jumped[at];
            let Word { unlanded, jumps, .. } = self.words[jump.to as usize / 64];
            let target = 1 << (jump.to % 64) & (unlanded | jumps);
            self.gather(jump.to / 64, target);
            self.jumped[kept] = jump;
            kept += usize::from(target != 0);
        }
        self.jumped.truncate(kept);
    }

    /// It has no branch, since whether a word is new cannot be predicted.
    #[inline(always)]
    fn gather(&mut self, index: u32, squares: u64) {
        let word = &mut self.words[index as usize];
        self.touched[self.touched_count] = index;
        self.touched_count += usize::from(word.gathered == 0) & usize::from(squares != 0);
        word.gathered |= squares;
    }

    /// Traces the last square back through the waves.
    #[inline(always)]
    fn route(&self) -> Vec<Move> {
        let board = self.board;
        let mut route =
            Vec::with_capacity(self.begins.iter().map(|begin| 1 + begin.slid as usize).sum());
        let (mut square, mut ends) = (board.squares(), (self.waves.len(), self.jumped.len()));
        for &Begin { wave, jumps, slid } in self.begins.iter().rev() {
            // A loop of a steady length is quicker, so these may reach into earlier waves. Nothing
            // there leads to `square`, or it would have been reached sooner.
            let padded =
                |start: u32, end: usize, least| end.saturating_sub(least).min(start as usize)..end;
            let (words, jumped) = (padded(wave, ends.0, 2), padded(jumps, ends.1, 3));
            ends = (wave as usize, jumps as usize);
            let via =
                |landed, jump: &Jump| select_unpredictable(jump.to == square, jump.from, landed);
            let landed = self.jumped[jumped].iter().fold(square, via);
            let from = self.below(words, landed);
            route.push(Move { roll: landed - from, landed, square });
            let roll = board.rules.die;
            let behind = (0..slid).map(|nth| from - nth * roll);
            route.extend(behind.map(|square| Move { roll, landed: square, square }));
            square = from - slid * roll;
        }
        route.reverse();
        route
    }

    /// The highest square of `wave` below `landed`, and so one from which a roll lands there.
    #[inline(always)]
    fn below(&self, wave: Range<usize>, landed: u32) -> u32 {
        let (word, lower) = (landed / 64, (1 << (landed % 64)) - 1);
        // The word of `landed`, and the one before.
        let (mut same, mut before) = (0_u64, 0_u64);
        for &(index, squares) in &self.waves[wave] {
            same |= select_unpredictable(index == word, squares & lower, 0);
            before |= select_unpredictable(index + 1 == word, squares, 0);
        }
        word * 64 + 63 - (u128::from(same) << 64 | u128::from(before)).leading_zeros()
    }
}

/// A bit for each of up to 64 `targets` that is not 0.
fn nonzero_bits(targets: &[u32]) -> u64 {
    let mut flags = [0_u8; 64];
    for (flag, &target) in flags.iter_mut().zip(targets) {
        *flag = u8::from(target != 0);
    }
    // The product moves the low bit of each byte to its place in the top byte.
    let pack =
        |&bytes: &[u8; 8]| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().map(pack).rfold(0, |bits, byte| bits << 8 | byte)
}

/// Where rolls from 1 to `die` lead from `squares`, in their word and the next.
#[inline(always)]
fn landings(squares: u64, die: u32) -> u128 {
    let (mut reach, mut rolls) = (u128::from(squares) << 1, 1);
    while rolls < die {
        let more = rolls.min(die - rolls);
        reach |= reach << (more % 64);
        rolls += more;
    }
    reach
}
