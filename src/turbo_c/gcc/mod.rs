//! The back end for standard C and C++ that the built-in compiler lacks: the STL, exceptions and
//! threads, with `conio.h` or `windows.h`.
//!
//! [`build`] gives a copy of the sources to gcc or clang, with `include/` and `runtime/`.
//! [`NativeBinary::run`] starts the result as a child process and makes the Console calls that it asks
//! for.

#[cfg(not(unix))]
mod absent;
#[cfg(unix)]
mod build;
#[cfg(unix)]
mod cache;
#[cfg(unix)]
mod calls;
#[cfg(unix)]
mod compiler;
#[cfg(unix)]
mod diagnostics;
#[cfg(unix)]
mod draft;
#[cfg(unix)]
mod embedded;
#[cfg(unix)]
mod includes;
#[cfg(unix)]
mod literals;
#[cfg(unix)]
mod loops;
#[cfg(unix)]
mod outline;
#[cfg(unix)]
mod process;
mod refusal;
#[cfg(unix)]
mod repair;
#[cfg(unix)]
mod statements;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod translation;

#[cfg(not(unix))]
pub(crate) use absent::{NativeBinary, build};
#[cfg(unix)]
pub(crate) use build::{NativeBinary, build};
pub(crate) use refusal::Refusal;

#[cfg(unix)]
use crate::turbo_c::run::Failure;
