//! Finds the smallest input that breaks a solution, and why.
//!
//! ```text
//! cases ──▶ first failure ──▶ confirm alone ──▶ shrink ──▶ name the cause ──▶ report
//! ```
//!
//! The search sees a solution only as a [`Solver`]. Processes and languages are in [`run`].

mod case;
mod cases;
mod causes;
pub mod report;
pub mod run;
mod search;
mod shrink;
mod solver;

pub use case::{Case, Problem};
pub use search::{Failure, Finding, check};
pub use solver::{Fault, Outcome, Patience, Solver};
