//! Where keys and time come from: a script with a virtual clock, or a person.
//!
//! A person's key travels from a `Backend` (the window or the terminal) to the `Frontend` (which
//! keeps F11, F12 and Ctrl+C for itself), to the `RealTimeHost` (which gives it a time), and so to
//! the Console.

mod builder;
#[cfg(feature = "apps")]
pub(crate) mod clipboard;
pub(crate) mod export;
mod headless;
pub(crate) mod recording;
mod script;

#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
pub(crate) mod backend;
#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
pub(crate) mod frontend;
#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
mod hotkey_gif;
#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
pub(crate) mod overlay;
#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
pub(crate) mod real_time;
#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
pub(crate) mod sound;
#[cfg(feature = "terminal")]
pub(crate) mod terminal;
#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
mod title;
#[cfg(feature = "window")]
pub(crate) mod window;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use builder::ConsoleBuilder;
pub(crate) use headless::{HEADLESS_SEED, HeadlessHost};
pub use recording::Recording;
pub use script::KeyScript;
#[cfg(feature = "web")]
pub(crate) use script::is_typable;
pub(crate) use script::parse_time;

use crate::Stop;

/// Raised by a signal, so that a run ends as if its window had been closed.
#[derive(Clone, Default)]
pub(crate) struct Shutdown(pub(crate) Arc<AtomicBool>);

impl Shutdown {
    pub(crate) fn check(&self) -> Result<(), Stop> {
        if self.0.load(Ordering::Relaxed) { Err(Stop::Closed) } else { Ok(()) }
    }
}
