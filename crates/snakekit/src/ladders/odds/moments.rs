//! The mean, the standard deviation and the chance of finishing, each as the sum of a cost.

use super::eliminate::Extent;
use super::number::{Number, ROUNDING};
use super::solve::{Scale, Solution};
use super::wide::Wide;
use super::{Estimate, Odds, OddsError};

impl Odds<'_> {
    /// The expected number of turns, or `None` if a trap makes it infinite.
    ///
    /// # Errors
    /// [`OddsError::Tangled`], only on a very large board.
    pub fn mean(&self) -> Result<Option<Estimate>, OddsError> {
        if !self.traps.is_empty() {
            return Ok(None);
        }
        if self.starts_on_last() {
            return Ok(Some(Estimate::exactly(0.0)));
        }
        Ok(Some(self.duration()?.estimate))
    }

    /// The standard deviation of the number of turns, or `None` if there is a trap.
    ///
    /// ```
    /// use snakekit::ladders::{Board, odds::Odds};
    ///
    /// let deviation = Odds::new(&Board::classic()).std_dev()?.unwrap();
    /// assert_eq!(format!("{deviation:.6}"), "25.225");
    /// # Ok::<(), snakekit::ladders::odds::OddsError>(())
    /// ```
    ///
    /// # Errors
    /// [`OddsError::Tangled`], only on a very large board.
    pub fn std_dev(&self) -> Result<Option<Estimate>, OddsError> {
        if !self.traps.is_empty() {
            return Ok(None);
        }
        if self.starts_on_last() || self.board.rules().die == 1 {
            return Ok(Some(Estimate::exactly(0.0)));
        }
        let mean = &match self.duration()? {
            known if known.is_always_whole() => known.clone(),
            _ => self.solve_turns(Extent::All)?,
        };
        let mut means = vec![Wide::ZERO; self.board.squares() as usize + 1];
        self.solver().chain.sweep(&mut mean.values.clone(), |square, total, ways, _| {
            let cost = total.whole(self.turns_ended(square));
            means[square as usize] = (cost + total) / total.whole(ways);
            means[square as usize]
        });
        let by_surprises = self.deviation_by_surprises(mean, &means)?;
        if by_surprises.is_some_and(|found| found.error < 1e-11) {
            return Ok(by_surprises);
        }
        let by_squares = self.deviation_by_squares(mean, &means)?;
        Ok(by_surprises.filter(|found| found.error < by_squares.error).or(Some(by_squares)))
    }

    /// The chance that a game ever finishes. It is 1 exactly if there is no trap.
    ///
    /// # Errors
    /// [`OddsError::Tangled`], only on a very large board.
    pub fn finish_probability(&self) -> Result<Estimate, OddsError> {
        if self.traps.is_empty() {
            return Ok(Estimate::exactly(1.0));
        }
        if !self.reach.finishes(self.board.rules().start) {
            return Ok(Estimate::exactly(0.0));
        }
        let finishing = |square| {
            let rolls = self.rolls(square).filter(|&(end, _)| end == self.board.squares());
            Wide::from(rolls.count() as f64)
        };
        let mut chance = self.beside(self.duration()?, finishing)?;
        // It is below 1, and must not be rounded up to it.
        let last_digit = 10_f64.powi((2.0 * chance.error * 10.0).log10().ceil() as i32 - 1);
        let most = Wide::from(1.0 - last_digit.max(1e-13));
        if chance.value > most {
            chance.value = most;
        }
        Ok(chance)
    }

    /// The expected turns until a game finishes or is trapped. The start must be neither.
    pub(super) fn duration(&self) -> Result<&Solution, OddsError> {
        let found = self.duration.get_or_init(|| self.solve_turns(Extent::Start));
        found.as_ref().map_err(|&error| error)
    }

    fn solve_turns(&self, extent: Extent) -> Result<Solution, OddsError> {
        let cost = |square| Wide::from(f64::from(self.turns_ended(square)));
        self.solver().solve(cost, Scale::AtLeast(self.least_ended()), extent, self.report())
    }

    /// How many faces end a turn on `square`, or 0 if no game finishes from there.
    #[inline]
    pub(super) fn turns_ended(&self, square: u32) -> u32 {
        let rules = self.board.rules();
        let finishes = || self.board.after_roll(square, rules.die).square == self.board.squares();
        match self.reach.finishes(square) {
            true if rules.roll_again && !finishes() => rules.die - 1,
            true => rules.die,
            false => 0,
        }
    }

    fn least_ended(&self) -> u32 {
        self.board.rules().die - u32::from(self.board.rules().roll_again)
    }

    /// For each face, where the move from `square` ends, and whether the turn ends with it.
    fn rolls(&self, square: u32) -> impl Iterator<Item = (u32, bool)> {
        (1..=self.board.rules().die).map(move |roll| {
            let end = self.board.after_roll(square, roll).square;
            (end, roll <= self.least_ended() || end == self.board.squares())
        })
    }

    fn beside(&self, known: &Solution, cost: impl Fn(u32) -> Wide) -> Result<Estimate, OddsError> {
        let scale = Scale::Beside(known, self.least_ended());
        Ok(self.solver().solve(cost, scale, Extent::Start, self.report())?.estimate)
    }

    /// From the mean of the square. It cancels if the deviation is small beside the mean.
    fn deviation_by_squares(&self, mean: &Solution, means: &[Wide]) -> Result<Estimate, OddsError> {
        let one = Wide::from(1.0);
        let square = self.beside(mean, |from| {
            let ends = self.rolls(from).filter(|&(_, ends_turn)| ends_turn);
            let terms = ends.map(|(end, _)| one + means[end as usize] + means[end as usize]);
            terms.fold(Wide::ZERO, |total, term| total + term)
        })?;
        let mean = mean.estimate;
        let share = 1.0 - (mean.value * mean.value / square.value).to_f64();
        let error = (square.error + 3.0 * mean.error) / share.max(0.0) / 2.0;
        Ok(Estimate { value: (square.value * share.into()).sqrt(), error: error + ROUNDING })
    }

    /// From how far each roll changes the expected length. It cancels if the mean is huge.
    fn deviation_by_surprises(
        &self,
        mean: &Solution,
        means: &[Wide],
    ) -> Result<Option<Estimate>, OddsError> {
        let surprises = |from: u32| {
            let before = means[from as usize].to_f64();
            let rolls = self.rolls(from).filter(move |_| self.reach.is_reached(from));
            rolls.map(move |(end, ends)| means[end as usize].to_f64() - before + f64::from(ends))
        };
        let squares = self.solver().chain.squares();
        if squares.clone().any(|square| means[square as usize].to_f64() > 1e13) {
            return Ok(None);
        }
        // A square's surprises would add up to 0 if the means were exact.
        let drift = |from| {
            let sizes: f64 = surprises(from).map(f64::abs).sum();
            surprises(from).sum::<f64>().abs() + 4.0 * ROUNDING * sizes
        };
        let drift = squares.map(drift).fold(0.0, f64::max) / f64::from(self.least_ended());
        let cost = |from| surprises(from).map(|size| size * size).sum::<f64>().into();
        let variance = self.beside(mean, cost)?;
        let (value, mean) = (variance.value.sqrt(), mean.estimate.value.to_f64());
        let off = drift * (mean + value.to_f64());
        if value.to_f64() <= 2.0 * off {
            // Every game is equally long, or so nearly that this way cannot tell.
            return Ok(self.has_one_length(means).then(|| Estimate::exactly(0.0)));
        }
        Ok(Some(Estimate { value, error: variance.error + off / value.to_f64() }))
    }

    /// Whether every roll leaves the same whole number of turns to go.
    fn has_one_length(&self, means: &[Wide]) -> bool {
        let turns = |square: u32| means[square as usize].to_f64().round() as u64;
        let mut reached = (0..self.board.squares()).filter(|&from| self.reach.is_reached(from));
        reached.all(|from| {
            self.rolls(from)
                .all(|(end, ends_turn)| turns(from) == turns(end) + u64::from(ends_turn))
        })
    }
}
