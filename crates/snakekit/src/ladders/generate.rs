//! Boards made from a seed.
