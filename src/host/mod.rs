//! Where keys and time come from: a script with a virtual clock, or a person at a display.

mod headless;
mod script;

#[cfg(feature = "window")]
pub(crate) mod desk;
#[cfg(feature = "window")]
pub(crate) mod display;
#[cfg(feature = "window")]
pub(crate) mod live;
#[cfg(feature = "cli")]
pub(crate) mod recording;
#[cfg(feature = "cli")]
pub(crate) mod terminal;
#[cfg(feature = "window")]
mod title;
#[cfg(feature = "window")]
pub(crate) mod window;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use headless::{HEADLESS_SEED, Headless};
pub use script::KeyScript;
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
