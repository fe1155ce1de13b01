//! The search, told in the terms that it is taught in: a queue, distances, and squares already seen.

use super::shortest::Listener;
use super::{Board, Move};

/// One step of the search for the fewest moves. See [`Board::shortest_route_with_steps`].
///
/// ```
/// use snakekit::ladders::{Board, Step};
///
/// let mut steps = Vec::new();
/// let _route = Board::from_jumps(9, [])?.shortest_route_with_steps(|step| steps.push(step));
/// assert_eq!(steps[0], Step::Visit { square: 1, distance: 0 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A square leaves the front of the queue. Its rolls follow.
    Visit {
        /// The square.
        square: u32,
        /// The fewest moves that reach it.
        distance: u32,
    },
    /// A roll ends on a new square, which joins the back of the queue, or is the last square.
    Reach {
        /// The square being visited.
        from: u32,
        /// The roll, and where it led.
        by: Move,
        /// The fewest moves that reach the new square.
        distance: u32,
    },
    /// A roll ends on a square that was reached before, so it is skipped.
    Seen {
        /// The square being visited.
        from: u32,
        /// The roll, and where it led.
        by: Move,
    },
    /// A roll goes past the last square, and is spent.
    Spent {
        /// The square being visited.
        from: u32,
        /// The face of the die.
        roll: u32,
    },
}

impl Board {
    /// The same as [`shortest_route`](Self::shortest_route), telling `tell` each step on the way.
    /// On a board of over 10,000 squares, the route may be another of the same length.
    ///
    /// ```
    /// use snakekit::ladders::{Board, Step};
    ///
    /// let mut steps = Vec::new();
    /// let route = Board::from_jumps(4, [])?.shortest_route_with_steps(|step| steps.push(step));
    /// assert_eq!(steps[0], Step::Visit { square: 1, distance: 0 });
    /// assert_eq!((steps.len(), route.unwrap().len()), (4, 1));
    /// # Ok::<(), snakekit::ladders::BoardError>(())
    /// ```
    pub fn shortest_route_with_steps(&self, tell: impl FnMut(Step)) -> Option<Vec<Move>> {
        let mut marks = vec![Mark::Unseen; self.targets.len()];
        marks[self.rules.start as usize] = Mark::Queued(0);
        let mut narrator =
            Narrator { board: self, tell, marks, from: 0, distance: 0, told: self.rules.die };
        let route = self.search(&mut narrator);
        if route.is_none() {
            narrator.skip_to(self.rules.die);
        }
        route
    }
}

#[derive(Clone, Copy)]
enum Mark {
    Unseen,
    Queued(u32),
    Visited,
}

/// Turns what the search does into steps. It also tells the rolls that the search passes over.
struct Narrator<'a, F> {
    board: &'a Board,
    tell: F,
    marks: Vec<Mark>,
    from: u32,
    distance: u32,
    /// The highest roll from `from` that has been told.
    told: u32,
}

impl<F: FnMut(Step)> Narrator<'_, F> {
    /// Tells the rolls up to `last` that landed nowhere new.
    fn skip_to(&mut self, last: u32) {
        let from = self.from;
        for roll in self.told + 1..=last {
            (self.tell)(match self.board.landing(from, roll) {
                Some(_) => Step::Seen { from, by: self.board.after_roll(from, roll) },
                None => Step::Spent { from, roll },
            });
        }
        self.told = last;
    }
}

impl<F: FnMut(Step)> Listener for Narrator<'_, F> {
    fn visit(&mut self, square: u32) {
        self.skip_to(self.board.rules.die);
        if let Mark::Queued(distance) =
            std::mem::replace(&mut self.marks[square as usize], Mark::Visited)
        {
            (self.from, self.distance, self.told) = (square, distance, 0);
            (self.tell)(Step::Visit { square, distance });
        }
    }

    fn land(&mut self, roll: u32) {
        self.skip_to(roll - 1);
        self.told = roll;
        let (from, distance) = (self.from, self.distance + 1);
        let by = self.board.after_roll(from, roll);
        let mark = &mut self.marks[by.square as usize];
        (self.tell)(if matches!(mark, Mark::Unseen) {
            *mark = Mark::Queued(distance);
            Step::Reach { from, by, distance }
        } else {
            Step::Seen { from, by }
        });
    }
}
