//! A game's C beside its Rust.
//!
//! No program is ever suspended. Each side runs headless and leaves a trace, and the check, the
//! stepper and the page read traces. For the C's statements and variables there is also a timeline.

mod align;
mod c_data;
mod check;
mod comments;
mod comparison;
mod data;
mod listing;
mod notes;
mod open;
pub(crate) mod page;
mod pairs;
mod phrases;
mod plans;
mod port;
mod run;
mod side;
mod stack;
pub(crate) mod stepper;
mod steps;
#[cfg(test)]
mod tests;
mod trace;
mod walk;

pub(crate) use comparison::{Comparison, Conditions};
pub(crate) use open::{open, open_at};
pub(crate) use plans::demonstration;
pub(crate) use port::Port;
