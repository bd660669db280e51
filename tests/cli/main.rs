//! Tests of the built program. They share one binary, so that they link once.

#[cfg(target_os = "linux")]
mod desktop;
#[cfg(unix)]
mod pty;
mod support;
#[cfg(target_os = "linux")]
mod wine_prefix;

mod arcade;
mod commands;
mod compare;
mod confinement;
mod debug;
mod edit;
mod exceptions;
mod export;
mod glyphs;
mod graphics;
mod input;
mod lesson;
mod library;
mod mark;
mod mistakes;
mod models;
mod mouse_loops;
mod outputs;
mod projects;
mod replay;
mod run;
mod run_failures;
#[cfg(unix)]
mod sound;
mod standard;
#[cfg(unix)]
mod terminal;
mod threads;
mod typing;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod wine;
#[cfg(target_os = "linux")]
mod x11;
