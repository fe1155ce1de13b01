//! `--steps`, `--draw` and `ladders show`, through the binary.

mod answers;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod reading;
mod steps;
