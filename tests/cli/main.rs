//! Tests of the built program. They share one binary, so that they link once.

#[cfg(unix)]
mod pty;
mod support;

mod arcade;
mod commands;
mod reference;
#[cfg(unix)]
mod terminal;
