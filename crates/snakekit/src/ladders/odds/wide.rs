//! Numbers with the precision of a double and a far wider range.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul};

/// 2 to the power of `exponent`, which must be in a double's range.
const fn two_to(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

const STEP: f64 = two_to(256);
const LOW: f64 = two_to(-128);
const HIGH: f64 = two_to(128);

/// A number that is not negative: `part` × 2^(256 × `steps`).
///
/// The steps are so coarse that most sums need no shift, and so cost little more than a double's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Wide {
    /// From `LOW` up to `HIGH`, or 0.
    part: f64,
    steps: i32,
}

impl Wide {
    pub const ZERO: Self = Self { part: 0.0, steps: i32::MIN / 4 };

    #[inline]
    fn new(mut part: f64, mut steps: i32) -> Self {
        while !(LOW..HIGH).contains(&part) {
            if part <= 0.0 {
                return Self::ZERO;
            }
            assert!(part.is_finite(), "a wide number is finite");
            (part, steps) =
                if part < LOW { (part * STEP, steps - 1) } else { (part / STEP, steps + 1) };
        }
        Self { part, steps }
    }

    /// The nearest double, which may be 0 or infinite.
    #[inline]
    pub fn to_f64(self) -> f64 {
        let factor = if self.steps < 0 { 1.0 / STEP } else { STEP };
        (0..self.steps.abs().min(6)).fold(self.part, |value, _| value * factor)
    }

    pub fn log10(self) -> f64 {
        self.part.log10() + f64::from(self.steps) * 256.0 * std::f64::consts::LOG10_2
    }

    pub fn sqrt(self) -> Self {
        let part = if self.steps % 2 == 0 { self.part } else { self.part * STEP };
        Self::new(part.sqrt(), self.steps.div_euclid(2))
    }

    /// This number times 10 to the power of `exponent`.
    pub fn shifted(self, exponent: i64) -> Self {
        // The largest power of ten that a double holds exactly.
        const EXACT: u64 = 22;
        let ten_to = |small: u64| Self::from(10_u128.pow(small as u32) as f64);
        let count = exponent.unsigned_abs();
        let (mut power, mut base, mut left) = (ten_to(count % EXACT), ten_to(EXACT), count / EXACT);
        while left > 0 {
            power = if left % 2 == 1 { power * base } else { power };
            (base, left) = (base * base, left / 2);
        }
        if exponent < 0 { self / power } else { self * power }
    }
}

/// What is below 0 becomes 0.
impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl PartialOrd for Wide {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.steps, self.part).partial_cmp(&(other.steps, other.part))
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.steps < other.steps { (other, self) } else { (self, other) };
        match large.steps - small.steps {
            0 => Self::new(large.part + small.part, large.steps),
            1 => Self::new(large.part + small.part / STEP, large.steps),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.part * other.part, self.steps + other.steps)
    }
}

impl Div for Wide {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::new(self.part / other.part, self.steps - other.steps)
    }
}
