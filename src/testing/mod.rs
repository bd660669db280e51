//! What the property tests of several modules share: the runner, and generators of awkward input.

pub(crate) mod console;
pub(crate) mod narrow;
pub(crate) mod parsers;
mod property;
pub(crate) mod values;

pub(crate) use property::for_all;
