//! A user's C or C++ program: its sources, its library, and its run.

pub(crate) mod libc;
pub(crate) mod project;
pub(crate) mod run;
pub(crate) mod sources;
