//! Who stands where, and whose turn it is.

use snakekit::Rng;
use snakekit::ladders::{Board, Move};

/// A move, and the square that it was made from.
#[derive(Debug, Clone, Copy)]
pub struct Roll {
    pub from: u32,
    pub by: Move,
}

/// One game. All players share one die, so a seed gives the same rolls whoever makes them.
pub struct Race<'a> {
    pub board: &'a Board,
    pub seed: u64,
    rng: Rng,
    /// Where each player stands.
    pub squares: Vec<u32>,
    /// Each player's latest roll.
    pub rolls: Vec<Option<Roll>>,
    /// The seat that rolls next, or that has won.
    pub seat: usize,
    /// The number of that player's turn, counted from 1.
    pub turn: u64,
}

impl<'a> Race<'a> {
    pub fn new(board: &'a Board, players: usize, seed: u64) -> Self {
        let (squares, rolls) = (vec![board.rules().start; players], vec![None; players]);
        Self { board, seed, rng: Rng::new(seed), squares, rolls, seat: 0, turn: 1 }
    }

    pub fn is_won(&self) -> bool {
        self.squares[self.seat] == self.board.squares()
    }

    pub fn has_started(&self) -> bool {
        self.rolls[0].is_some()
    }

    /// Rolls the die for the player whose turn it is. The piece stays until [`Self::finish_move`].
    pub fn roll(&mut self) -> Roll {
        let (from, faces) = (self.squares[self.seat], self.board.rules().die);
        let face = 1 + self.rng.below(faces.into()) as u32;
        *self.rolls[self.seat].insert(Roll { from, by: self.board.after_roll(from, face) })
    }

    /// Moves the piece. Returns whether the same player rolls again.
    pub fn finish_move(&mut self, by: Move) -> bool {
        self.squares[self.seat] = by.square;
        let rules = self.board.rules();
        let again = rules.roll_again && by.roll == rules.die && !self.is_won();
        if !again && !self.is_won() {
            self.seat = (self.seat + 1) % self.squares.len();
            self.turn += u64::from(self.seat == 0);
        }
        again
    }
}
