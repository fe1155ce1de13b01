//! A game written down, to be played again.
