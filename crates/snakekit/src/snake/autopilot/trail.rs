//! The body as it lies on the lanes, and the one rule that keeps it safe.
//!
//! The posts that the body holds form two trees, one on each side of it. While neither tree has
//! a loop, both can be grown to span their posts, and the way round between them is a tour of
//! the whole board that begins with the body. So a move may take hold of a post only if
//!
//! - no part of the body holds it, or
//! - it goes back along the branch by which the body left it. The cell where that move starts is
//!   the post's *door*.

use super::lanes::{Lanes, Link, NONE, Spot};

/// The time of a cell that never becomes free.
const NEVER: i32 = 1 << 30;

/// When the body last held a post.
#[derive(Debug, Clone, Copy)]
struct Hold {
    time: i32,
    door: Spot,
}

/// A body, as the time at which the head was on each cell. The first tail has time 1.
#[derive(Debug, Clone, Default)]
pub(super) struct Trail {
    visits: Vec<i32>,
    holds: Vec<Hold>,
    pub head: Spot,
    now: i32,
    /// Times up to this one are behind the tail.
    gone: i32,
    /// The body obeys the rule once the times up to this one are behind the tail.
    flaw: i32,
}

impl Trail {
    /// Starts again from `body`, tail first.
    pub fn lay(&mut self, lanes: &Lanes, body: &[Spot]) {
        self.visits.clear();
        self.visits.resize(lanes.area() + 1, 0);
        for &spot in &lanes.closed {
            self.visits[spot as usize] = NEVER;
        }
        self.holds.clear();
        self.holds.resize(lanes.post_count, Hold { time: 0, door: NONE });
        (self.head, self.now, self.gone, self.flaw) = (body[0], 0, 0, 0);
        self.grow(lanes, body[0]);
        for &spot in &body[1..] {
            let from = self.head;
            let exit = lanes.at(from).exits.into_iter().find(|exit| exit.spot == spot);
            let flaw = exit.map_or(self.now, |exit| self.held_since(from, exit.post));
            self.flaw = self.flaw.max(flaw);
            self.grow(lanes, spot);
        }
    }

    /// Becomes a copy of `other`, in the same memory.
    pub fn copy(&mut self, other: &Self) {
        self.visits.clone_from(&other.visits);
        self.holds.clone_from(&other.holds);
        (self.head, self.now, self.gone, self.flaw) =
            (other.head, other.now, other.gone, other.flaw);
    }

    /// Moves the head to `spot`, and leaves the tail where it is.
    #[inline]
    pub fn grow(&mut self, lanes: &Lanes, spot: Spot) {
        self.now += 1;
        self.visits[spot as usize] = self.now;
        let from = lanes.at(self.head);
        for post in from.posts {
            self.holds[post as usize].door = from.mate;
        }
        for post in lanes.at(spot).posts {
            self.holds[post as usize] = Hold { time: self.now, door: NONE };
        }
        self.head = spot;
    }

    /// Moves the head to `spot`, and the tail after it.
    #[inline]
    pub fn shift(&mut self, lanes: &Lanes, spot: Spot) {
        self.grow(lanes, spot);
        self.gone += 1;
    }

    pub const fn length(&self) -> i32 {
        self.now - self.gone
    }

    /// The first move, counted from 1, that may enter `spot`, even with a solid tail.
    #[inline]
    pub fn vacant_at(&self, spot: Spot) -> i32 {
        self.visits[spot as usize] + 1 - self.gone
    }

    #[inline]
    pub fn is_free(&self, spot: Spot) -> bool {
        self.visits[spot as usize] <= self.gone
    }

    /// The first move by which the tail has let go of what keeps `from` from taking `post`.
    #[inline]
    pub fn open_at(&self, from: Spot, post: u32) -> i32 {
        self.held_since(from, post) + 1 - self.gone
    }

    /// Whether the rule allows `exit` out of `from`, even if the tail never moves.
    #[inline]
    pub fn allows(&self, from: Spot, exit: Link) -> bool {
        self.held_since(from, exit.post) <= self.gone
    }

    /// The first move on which the snake may eat, for the flaws in its body to be gone by then.
    pub const fn sound_at(&self) -> i32 {
        self.flaw + 1 - self.gone
    }

    /// Whether the whole body keeps to the lanes and to the rule.
    pub const fn is_sound(&self) -> bool {
        self.flaw <= self.gone
    }

    #[inline]
    fn held_since(&self, from: Spot, post: u32) -> i32 {
        let hold = self.holds[post as usize];
        if hold.door == from { 0 } else { hold.time }
    }
}
