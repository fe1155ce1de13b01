//! A policy that fills the board.
