//! Building the programs of the debugger's tests.

use super::Timeline;
use crate::turbo_c::run::{Conditions, Executable, Sources, Target, build};

pub(super) fn built(mut sources: Sources, for_stepping: bool) -> Executable {
    let target = Target { for_stepping, ..Target::default() };
    let built = build(&mut sources, target);
    built.unwrap_or_else(|failure| panic!("{failure}")).executable
}

/// A run of a C or C++ program that has not started.
pub(super) fn timeline(source: &str) -> Timeline {
    named_timeline(if source.contains("class ") { "T.CPP" } else { "T.C" }, source)
}

pub(super) fn named_timeline(name: &str, source: &str) -> Timeline {
    let executable = built(Sources::embedded(name, source), true);
    Timeline::new(&executable, &Conditions::default(), 1, None)
}
