//! When the next tick is due.

use std::time::{Duration, Instant};

/// Ticks fall a period apart, counted from when the last was due, so neither keys nor slow drawing
/// shift them. A period of `None` stops the clock.
#[derive(Debug, Default)]
pub struct Clock {
    last: Option<Instant>,
}

impl Clock {
    pub fn due(&mut self, period: Option<Duration>, now: Instant) -> Option<Instant> {
        self.last = period.and(self.last.or(Some(now)));
        Some(self.last? + period?)
    }

    /// Whether a tick is due. Ticks that a stall has swallowed are not made up for in a burst.
    pub fn take_tick(&mut self, period: Option<Duration>, now: Instant) -> bool {
        let Some(due) = self.due(period, now).filter(|&due| due <= now) else { return false };
        let stalled = period.is_some_and(|period| now - due > period / 2);
        self.last = Some(if stalled { now } else { due });
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The times, in milliseconds, at which a clock of period 100 ticks when it is asked at `times`.
    fn ticks(times: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let (mut clock, start, ms) = (Clock::default(), Instant::now(), Duration::from_millis);
        times.into_iter().filter(|&at| clock.take_tick(Some(ms(100)), start + ms(at))).collect()
    }

    #[test]
    fn keys_between_ticks_shift_none() {
        assert_eq!(ticks(0..350), [100, 200, 300]);
        assert_eq!(ticks([0, 130, 199, 200]), [130, 200]);
    }

    #[test]
    fn a_stall_brings_no_burst() {
        assert_eq!(ticks([0, 1000, 1001, 1099, 1100]), [1000, 1100]);
    }
}
