//! The back end for standard C and C++ that the built-in compiler lacks: the STL, exceptions and
//! threads, with `conio.h` or `windows.h`.
//!
//! [`build`] gives a copy of the sources to gcc or clang, with `include/` and `runtime/`.
//! [`NativeBinary::run`] starts the result as a child process and makes the Console calls that it asks
//! for.

// Building and running need Unix.
#![cfg_attr(not(unix), allow(dead_code))]

mod build;
mod cache;
mod calls;
mod compiler;
mod diagnostics;
mod draft;
mod embedded;
mod literals;
mod loops;
mod outline;
#[cfg(unix)]
mod process;
mod repair;
mod statements;
#[cfg(test)]
mod tests;
mod translation;

pub(crate) use build::{NativeBinary, Refusal, build};

use crate::program::Failure;
