//! A software-rendered DOS text console with Turbo C's calls.
//!
//! A program is a plain function that takes a [`Console`] and calls `gotoxy`, [`printf!`],
//! `bioskey` and `delay`, as it would have in 1989. The same function runs in a window
//! (`Console::windowed`) or, for tests and pictures, on a [`KeyScript`] with a virtual clock
//! ([`Console::headless`]).
//!
//! ```
//! use turbosnake::{Console, Stop, printf};
//!
//! fn countdown(con: &mut Console) -> Result<(), Stop> {
//!     for seconds in (0..=3).rev() {
//!         con.gotoxy(1, 1);
//!         printf!(con, "► {seconds}");
//!         con.delay(1000)?;
//!     }
//!     Ok(())
//! }
//!
//! let mut con = Console::headless(Default::default(), 1);
//! con.stop_at(2500);
//! assert_eq!(countdown(&mut con), Err(Stop::Until));
//! assert!(con.screen().text().starts_with("► 1\n"));
//! ```
//!
//! [`bgi`] draws as `graphics.h` did. [`Screen::save`] writes a PNG, and [`golden`] compares one in a test.
//!
//! # Cargo features
//!
//! Both are on by default. `window` adds `Console::windowed`, and `cli` builds the `turbosnake`
//! program.

pub mod bgi;
mod capture;
mod console;
mod error;
mod files;
pub mod golden;
mod host;
mod render;
mod screen;
#[cfg(any(feature = "window", feature = "terminal"))]
mod sound;
#[cfg(all(test, feature = "cli"))]
mod testing;

#[cfg(feature = "cli")]
mod browser;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod compare;
#[cfg(feature = "cli")]
mod games;
#[cfg(feature = "cli")]
mod library;
#[cfg(feature = "cli")]
mod marking;
#[cfg(feature = "cli")]
mod menu;
#[cfg(feature = "cli")]
mod probe;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod saved;
#[cfg(feature = "cli")]
mod scores;
#[cfg(feature = "cli")]
mod settings;
#[cfg(feature = "cli")]
mod system_compiler;
#[cfg(feature = "cli")]
mod widgets;
#[cfg(feature = "cli")]
mod wrap;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use console::{BorlandRand, Button, Console, Event, Key, Mouse, Stop};
pub use error::{Error, ErrorKind};
pub use host::{ConsoleBuilder, KeyScript, Recording};
pub use render::Renderer;
pub use screen::{Cell, CursorShape, Screen, color};

/// For the benchmarks only. Any release may change or remove it.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::games::arcade::treadmill::Treadmill;
    pub use crate::render::Tube;
}
