//! Building and running C programs.
