//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// A run of `cases` cases that is the same every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Config::default() }
}
