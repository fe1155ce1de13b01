//! A game in progress, saved with its generator.
