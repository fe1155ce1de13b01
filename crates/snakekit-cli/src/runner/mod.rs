//! Runs a solution as a child process, confined and under limits.
//!
//! [`snakekit_check::source`] knows the text of a solution. Here are its files, its toolchain and its
//! processes. A file is a [`Program`], with a harness that speaks the protocol; a [`Shell`] command
//! speaks it itself.

mod ahead;
mod build;
mod confine;
mod copies;
mod folder;
mod group;
pub mod interrupt;
mod process;
mod program;
mod record;
mod resident;
mod shell;
mod solution;
mod tool;
mod toolchain;
mod transcript;
mod usage;
mod warm;

pub use confine::Confinement;
pub use copies::Copies;
pub use folder::Folder;
pub use program::Program;
pub use resident::ResidentCompiler;
pub use shell::Shell;
pub use solution::Solution;
