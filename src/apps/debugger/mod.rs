//! The debugger: it steps a C program forwards and back, and shows its source, screen and data.

mod changes;
mod chooser;
mod commands;
mod input_tap;
mod layout;
mod motion;
mod notes;
#[cfg(feature = "unstable-internals")]
pub(crate) mod rehearsal;
mod session;
mod source;
#[cfg(test)]
mod testing;
mod timeline;
mod variables;
mod watches;

pub(crate) use commands::HINT;
pub(crate) use notes::{Notes, Start};
pub(crate) use session::{Leaving, Setup, show};
pub(crate) use timeline::{State, Timeline};
pub(crate) use variables::{Reader, Sheet, Subscripts, Variables};
