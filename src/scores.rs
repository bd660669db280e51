//! The high-score file.
