//! A user's C or C++ program: its sources, the compiler that builds it, and its run.
//!
//! [`Sources`] reads and decodes the files, and [`build`] makes an [`Executable`] of them, which
//! runs on a Console. [`Typist`], [`Transcript`] and [`Watcher`] attach to that Console.

mod arguments;
mod build;
mod conditions;
mod executable;
mod failure;
mod machine;
pub(crate) mod relay;
mod runtime;
mod transcript;
mod typist;
pub(crate) mod watchdog;
mod watcher;

pub(crate) use super::sources::{Encoding, Sources};
pub(crate) use arguments::{join_arguments, split_arguments};
pub(crate) use build::{Target, build, model_of};
pub(crate) use conditions::{Conditions, Permissions};
pub(crate) use executable::Executable;
pub(crate) use failure::{Failure, one_line, unplaced};
pub(crate) use runtime::{Runtime, Turn};
pub(crate) use transcript::{Printed, Transcript};
pub(crate) use typist::{Afterwards, Typist, keys_of};
pub(crate) use watcher::Watcher;
