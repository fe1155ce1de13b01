//! Each player's present chance to win. A thread works it out, for a large board takes a while.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use snakekit::ladders::Board;
use snakekit::ladders::odds::{Odds, OddsError};

use super::race::Race;
use crate::play::terminal;

/// How long a screen waits for the answer, so that a quick one does not flicker.
const PATIENCE: Duration = Duration::from_millis(20);

/// The players' squares, and the seat that rolls next.
type Position = (Vec<u32>, usize);

/// What lies ahead of the players.
pub enum Outlook {
    /// The chance of each seat.
    Chances(Vec<f64>),
    /// Every player is in a trap.
    Trapped,
    Unknown(OddsError),
}

pub struct Chances {
    questions: Sender<Position>,
    answers: Receiver<(Position, Outlook)>,
    asked: Position,
    answer: Option<(Position, Outlook)>,
}

impl Chances {
    pub fn new(board: Arc<Board>) -> std::io::Result<Self> {
        let (questions, inbox) = mpsc::channel::<Position>();
        let (outbox, answers) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let odds = Odds::new(&board);
            for first in &inbox {
                let position = inbox.try_iter().last().unwrap_or(first);
                let outlook = outlook(&odds, &position);
                _ = outbox.send((position, outlook));
                terminal::wake();
            }
        })?;
        Ok(Self { questions, answers, asked: Position::default(), answer: None })
    }

    /// Asks about a new position, and takes in what has been answered.
    pub fn follow(&mut self, race: &Race) {
        if !is_at(race, &self.asked) {
            self.asked = (race.squares.clone(), race.seat);
            _ = self.questions.send(self.asked.clone());
            self.answer = self.answers.recv_timeout(PATIENCE).ok();
        }
        self.answer = self.answers.try_iter().last().or(self.answer.take());
    }

    /// The outlook from where the players now stand, once it is known.
    pub fn outlook(&self, race: &Race) -> Option<&Outlook> {
        let (position, outlook) = self.answer.as_ref()?;
        is_at(race, position).then_some(outlook)
    }
}

fn is_at(race: &Race, (squares, next): &Position) -> bool {
    race.squares == *squares && race.seat == *next
}

fn outlook(odds: &Odds, (squares, next): &Position) -> Outlook {
    if squares.iter().all(|square| odds.traps().contains(square)) {
        return Outlook::Trapped;
    }
    odds.win_probabilities(squares, *next).map_or_else(Outlook::Unknown, Outlook::Chances)
}
