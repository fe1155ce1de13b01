//! Pasted text to values.
