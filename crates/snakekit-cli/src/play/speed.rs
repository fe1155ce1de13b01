//! How fast a game runs.

use std::fmt;
use std::time::Duration;

/// Moves a second.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Speed(f64);

/// The speeds that `+` and `-` go through.
const STEPS: [f64; 20] = [
    1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0, 30.0, 60.0, 120.0, 250.0, 500.0, 1e3,
    2e3, 5e3, 1e4, 1e5,
];

/// The most screens that are drawn in a second. A faster game makes several moves for each.
const FRAMES: f64 = 60.0;

impl Speed {
    pub const DEFAULT: Self = Self(10.0);
    const SLOWEST: f64 = 0.01;
    const FASTEST: f64 = STEPS[STEPS.len() - 1];

    /// Reads the value of `--speed`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (slowest, fastest) = (Self::SLOWEST, Self::FASTEST);
        let speed = text.trim().replace('_', "").parse().ok();
        let speed = speed.filter(|speed| (slowest..=fastest).contains(speed)).map(Self);
        speed.ok_or_else(|| format!("give the moves a second, from {slowest} to {fastest}"))
    }

    pub const fn moves_a_second(self) -> f64 {
        self.0
    }

    /// The speed after the key `+` or `-`. Any other key leaves it alone.
    pub fn after_key(self, key: char) -> Self {
        let step = match key {
            '+' | '=' => STEPS.into_iter().find(|&step| step > self.0),
            '-' | '_' => STEPS.into_iter().rfind(|&step| step < self.0),
            _ => None,
        };
        step.map_or(self, Self)
    }

    pub fn moves_a_tick(self) -> u32 {
        (self.0 / FRAMES).ceil() as u32
    }

    /// The time between ticks.
    pub fn period(self) -> Duration {
        Duration::from_secs_f64(f64::from(self.moves_a_tick()) / self.0)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
