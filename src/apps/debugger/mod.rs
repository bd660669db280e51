//! The debugger: it steps a C program forwards and back, and shows its source, screen and data.

mod changes;
mod chooser;
mod commands;
mod ears;
mod layout;
mod motion;
#[cfg(feature = "unstable-internals")]
pub(crate) mod rehearsal;
mod session;
mod source;
#[cfg(test)]
mod testing;
mod timeline;
mod variables;

pub(crate) use commands::HINT;
pub(crate) use session::{Leaving, Setup, show};
pub(crate) use source::Breakpoints;
pub(crate) use timeline::{State, Timeline};
pub(crate) use variables::{Reader, Sheet, Subscripts, Variables};
