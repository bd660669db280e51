//! Running an unmodified Turbo C or Win32 console program on the Console.
//!
//! [`build`] rewrites a copy of the sources, which the system's
//! compiler builds against `include/` and links with `runtime/`. [`Program::run`] starts the result
//! as a child process and makes the Console calls that it asks for.

// Building and running need Unix. Elsewhere only the sources can be read.
#![cfg_attr(not(unix), allow(dead_code))]

mod arrays;
mod build;
mod cache;
mod calls;
mod compiler;
mod diagnostics;
mod dialect;
mod draft;
mod embedded;
mod literals;
mod loops;
mod marks;
mod outline;
mod pointers;
#[cfg(unix)]
mod process;
#[cfg(test)]
mod properties;
mod repair;
mod translation;
#[cfg(unix)]
mod video;

pub(crate) use build::{Program, Refusal, build};

use crate::program::Failure;
