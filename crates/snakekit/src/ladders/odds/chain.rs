//! The equations of a board, laid out to be read from the top square down.
//!
//! Each figure is the expected sum of some **cost** over the rolls of a game. Its value `x` obeys
//!
//! ```text
//! ways(s) · x(s) = cost(s) + the sum of x where each roll from s ends
//! ```
//!
//! where `ways` counts the rolls that are not spent, `cost` is summed over all faces, and `x` is 0
//! once the game has finished or is trapped. Only a snake refers to a lower square. So given `x` at
//! the **junctions**, the squares where links end, one **sweep** down the board gives all the rest.

use super::number::{Number, sum};
use super::reach::Reach;
use crate::ladders::Board;

/// The place of the value 0, for a landing that ends the game.
pub const OVER: u32 = 0;
/// The place of the latest value at a square that is no junction.
pub const PASSING: u32 = 1;
/// The place of the highest junction. The others follow in order.
pub const FIRST_JUNCTION: u32 = 2;

/// A square that needs more than the mean of those above it.
#[derive(Debug, Clone, Copy)]
pub struct Stop {
    pub square: u32,
    /// The place of its own value.
    pub own: u32,
    /// The place of the value that a roll gets by landing here.
    pub landing: u32,
}

/// The equations. Those of squares that no game reaches have harmless values that nothing uses.
#[derive(Debug)]
pub struct Chain {
    pub die: u32,
    pub last: u32,
    pub last_landing: u32,
    /// From the last landing down to the lowest junction.
    pub stops: Vec<Stop>,
    /// How many places a list of values has.
    pub places: usize,
    /// The place of the starting square.
    pub start: usize,
}

impl Chain {
    pub fn new(board: &Board, reach: &Reach) -> Self {
        let (last, rules) = (board.squares(), board.rules());
        let goes_on = |square| square != last && reach.finishes(square);
        let followed = |link| reach.is_landed_on(link) && goes_on(link.to);
        let mut junctions = Set::new(reach.last_landing);
        junctions.insert(rules.start);
        for &link in reach.links.iter().filter(|&&link| followed(link)) {
            junctions.insert(link.to);
        }
        let lowest = junctions.descending().last().unwrap_or(0);
        let mut stopping = junctions.clone();
        let top = last.saturating_sub(rules.die)..=reach.last_landing;
        reach.links.iter().map(|link| link.from).chain(top).for_each(|at| stopping.insert(at));

        let above = junctions.counter();
        let place = |junction| FIRST_JUNCTION + above(junction);
        let mut links = reach.links.iter().rev().peekable();
        let mut places = FIRST_JUNCTION;
        let mut stops = Vec::with_capacity(2 * (reach.links.len() + rules.die as usize) + 1);
        for square in stopping.descending().take_while(|&square| square >= lowest) {
            let is_junction = junctions.contains(square);
            let own = if is_junction { places } else { PASSING };
            places += u32::from(is_junction);
            let landing = match links.next_if(|link| link.from == square) {
                Some(&link) if followed(link) => place(link.to),
                None if goes_on(square) => own,
                _ => OVER,
            };
            stops.push(Stop { square, own, landing });
        }
        let (places, start) = (places as usize, place(rules.start) as usize);
        Self { die: rules.die, last, last_landing: reach.last_landing, stops, places, start }
    }

    /// How many rolls from a square below the last are not spent.
    #[inline]
    pub fn ways(&self, square: u32) -> u32 {
        self.die.min(self.last_landing - square)
    }

    /// The squares that have an equation.
    pub fn squares(&self) -> std::ops::Range<u32> {
        self.stops.last().map_or(0, |stop| stop.square)..self.last
    }

    /// Goes down the board and replaces the junctions' `values`, so a snake reads an old value and
    /// a ladder a new one. `settle` gives a square's value from the sum over its rolls, their
    /// number, and its old value if it is a junction.
    #[inline]
    pub fn sweep<T: Number>(&self, values: &mut [T], settle: impl Settle<T>) {
        let zero = values[OVER as usize].whole(0);
        match self.die {
            6 => self.sweep_with([zero; 6], values, settle),
            die => self.sweep_with(Ring(vec![zero; die as usize], 0), values, settle),
        }
    }

    fn sweep_with<T: Number>(
        &self,
        mut window: impl Window<T>,
        values: &mut [T],
        mut settle: impl Settle<T>,
    ) {
        let mut above = self.last_landing + 1;
        for stops in self.stops.chunks(256) {
            // Long jumps read all over the values. Read together, their cache misses overlap.
            for stop in stops {
                std::hint::black_box(values[stop.landing as usize]);
            }
            for &Stop { square, own, landing } in stops {
                for plain in (square + 1..above).rev() {
                    window.push(settle(plain, window.total(), self.die, None));
                }
                if square < self.last {
                    let old = (own != PASSING).then_some(values[own as usize]);
                    values[own as usize] = settle(square, window.total(), self.ways(square), old);
                }
                window.push(values[landing as usize]);
                above = square;
            }
        }
    }
}

/// See [`Chain::sweep`].
pub trait Settle<T>: FnMut(u32, T, u32, Option<T>) -> T {}

impl<T, F: FnMut(u32, T, u32, Option<T>) -> T> Settle<T> for F {}

/// The values of the landings within a die's reach.
trait Window<T> {
    fn total(&self) -> T;
    /// Takes in a lower landing, and drops the highest.
    fn push(&mut self, value: T);
}

/// The usual die's window fits in registers.
impl<T: Number> Window<T> for [T; 6] {
    #[inline]
    fn total(&self) -> T {
        // The newest value is added last, so the rest need not wait for it.
        self[0] + (self[1] + ((self[2] + self[3]) + (self[4] + self[5])))
    }

    #[inline]
    fn push(&mut self, value: T) {
        *self = [value, self[0], self[1], self[2], self[3], self[4]];
    }
}

/// Values, and the place of the oldest.
struct Ring<T>(Vec<T>, usize);

impl<T: Number> Window<T> for Ring<T> {
    #[inline]
    fn total(&self) -> T {
        sum(&self.0)
    }

    #[inline]
    fn push(&mut self, value: T) {
        self.0[self.1] = value;
        self.1 = if self.1 + 1 == self.0.len() { 0 } else { self.1 + 1 };
    }
}

/// A set of squares.
#[derive(Clone)]
struct Set(Vec<u64>);

impl Set {
    fn new(highest: u32) -> Self {
        Self(vec![0; highest as usize / 64 + 1])
    }

    fn insert(&mut self, square: u32) {
        self.0[square as usize / 64] |= 1 << (square % 64);
    }

    fn contains(&self, square: u32) -> bool {
        self.0[square as usize / 64] >> (square % 64) & 1 == 1
    }

    fn descending(&self) -> impl Iterator<Item = u32> {
        self.0.iter().enumerate().rev().flat_map(|(at, &word)| {
            let mut left = word;
            std::iter::from_fn(move || {
                let bit = left.checked_ilog2()?;
                left ^= 1 << bit;
                Some(at as u32 * 64 + bit)
            })
        })
    }

    /// A function that counts the members above a square.
    fn counter(&self) -> impl Fn(u32) -> u32 {
        let mut in_higher_words = vec![0; self.0.len()];
        for at in (1..self.0.len()).rev() {
            in_higher_words[at - 1] = in_higher_words[at] + self.0[at].count_ones();
        }
        move |square| {
            let at = square as usize / 64;
            in_higher_words[at] + (self.0[at] >> (square % 64) >> 1).count_ones()
        }
    }
}
