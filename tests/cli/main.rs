//! Tests of the built program. They share one binary, so that they link once.

#[cfg(target_os = "linux")]
mod desktop;
#[cfg(unix)]
mod pty;
mod support;

mod arcade;
mod commands;
#[cfg(unix)]
mod compare;
mod graphics;
#[cfg(unix)]
mod input;
mod outputs;
mod reference;
mod replay;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod run_failures;
#[cfg(unix)]
mod sound;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
