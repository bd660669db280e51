//! Running an unmodified Turbo C or Win32 console program on the Console.
//!
//! [`Sources`] reads and decodes the files. [`build`] rewrites a copy of them, which the system's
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
mod encoding;
pub(crate) mod lex;
mod loops;
mod marks;
mod outline;
mod pointers;
#[cfg(unix)]
mod process;
#[cfg(test)]
mod properties;
mod repair;
mod sources;
mod translation;
#[cfg(unix)]
mod video;

pub(crate) use build::{Program, build};
pub(crate) use encoding::Encoding;
pub(crate) use sources::Sources;

use crate::Stop;

/// Why a C program did not run to its end.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{0}")]
    NoCompiler(String),
    #[error("{0}")]
    Build(String),
    #[error("{0}")]
    Crash(String),
    #[error(
        "the program was stopped: it ran for too long without a delay or a key (see --timeout)"
    )]
    Timeout,
    #[error(transparent)]
    Stopped(#[from] Stop),
}
