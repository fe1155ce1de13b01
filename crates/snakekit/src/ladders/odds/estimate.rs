//! A figure that knows how many of its digits are right.

use std::fmt;

use super::number::ROUNDING;
use super::wide::Wide;

/// The most significant digits that are ever shown.
const MAX_DIGITS: usize = 13;

/// A calculated figure with its accuracy. It may be far too large or too small for a double.
///
/// It shows only the digits that its [error](Self::relative_error) leaves standing: the last may be
/// off by one. A precision in the format asks for fewer significant digits.
///
/// ```
/// use snakekit::ladders::{Board, odds::Odds};
///
/// let mean = Odds::new(&Board::classic()).mean()?.unwrap();
/// assert_eq!(mean.to_string(), "39.22512230823");
/// assert_eq!(format!("{mean:.4}"), "39.23");
/// assert_eq!(mean.to_f64(), Some(39.22512230823));
/// # Ok::<(), snakekit::ladders::odds::OddsError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub(super) value: Wide,
    pub(super) error: f64,
}

impl Estimate {
    pub(super) fn exactly(value: f64) -> Self {
        Self { value: value.into(), error: 0.0 }
    }

    /// The digits that are shown, as a double. `None` if the figure is too large for one.
    #[must_use]
    pub fn to_f64(self) -> Option<f64> {
        let (digits, exponent) = self.decimal(MAX_DIGITS);
        format!("0.{digits}e{}", exponent + 1).parse().ok().filter(|value: &f64| value.is_finite())
    }

    /// The logarithm to base 10, rounded to the digits that are right. `None` if the figure is 0.
    #[must_use]
    pub fn log10(self) -> Option<f64> {
        let log = Some(self.value.log10()).filter(|log| log.is_finite())?;
        let error = self.error / 2.0 + 4.0 * ROUNDING * log.abs();
        let decimals = (-error.log10() as usize).min(MAX_DIGITS);
        format!("{log:.decimals$}").parse().ok()
    }

    /// How far the calculation may be off, as a share of the figure, before it is rounded.
    #[must_use]
    pub const fn relative_error(self) -> f64 {
        self.error
    }

    /// At `most` so many significant digits without zeros at the end, and the first one's power of ten.
    fn decimal(self, most: usize) -> (String, i64) {
        if self.value == Wide::ZERO {
            return ("0".to_owned(), 0);
        }
        let power = self.value.log10().floor() as i64;
        let leading = self.value.shifted(-power).to_f64();
        let error = self.error + ROUNDING * (2 + power.abs() / 20) as f64;
        // The error is at most half a unit of the last digit, and so is the rounding.
        let decimals =
            (-(2.0 * error * leading).log10() as usize).min(most.clamp(1, MAX_DIGITS) - 1);
        let text = format!("{leading:.decimals$e}");
        let (digits, carry) = text.split_once('e').unwrap_or((&text, "0"));
        let digits = digits.replace('.', "").trim_end_matches('0').to_owned();
        (digits, power + carry.parse().unwrap_or(0))
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = f.precision().unwrap_or(MAX_DIGITS);
        let (digits, exponent) = self.decimal(most);
        let (count, whole) = (digits.len(), (exponent + 1).max(0) as usize);
        // Zeros before the point are written only if they are known to be zeros.
        let known = || whole <= most.min(MAX_DIGITS) && self.error * self.value.to_f64() <= 0.5;
        let text = match exponent {
            -5..0 => format!("0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
            0.. if whole < count => format!("{}.{}", &digits[..whole], &digits[whole..]),
            0.. if known() => format!("{digits:0<whole$}"),
            _ if count == 1 => format!("{digits}e{exponent}"),
            _ => format!("{}.{}e{exponent}", &digits[..1], &digits[1..]),
        };
        f.pad_integral(true, "", &text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_digits_that_are_right_are_shown() {
        for (value, error, shown) in [
            (0.0, 0.0, "0"),
            (1.0, 0.0, "1"),
            (1200.0, 1e-15, "1200"),
            (1234.5678, 1e-6, "1234.57"),
            (1234.5678, 1e-2, "1.2e3"),
            (9.999_999_99, 1e-6, "10"),
            (0.001_25, 1e-15, "0.00125"),
            (1.25e-9, 1e-15, "1.25e-9"),
            (2e40, 1e-15, "2e40"),
        ] {
            let estimate = Estimate { value: value.into(), error };
            assert_eq!(estimate.to_string(), shown);
            assert_eq!(estimate.to_f64(), shown.parse().ok());
        }
    }

    #[test]
    fn the_range_is_wider_than_a_double() {
        let huge = Estimate { value: Wide::from(2.25).shifted(4000).sqrt(), error: 1e-13 };
        assert_eq!((huge.to_string().as_str(), huge.to_f64()), ("1.5e2000", None));
        assert_eq!(huge.log10(), Some(2_000.176_091_259_056));
    }
}
