//! The board file.
