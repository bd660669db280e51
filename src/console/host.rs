//! What the Console needs from outside, and what it tells those who watch it.

use std::any::Any;
use std::fmt;
use std::panic::Location;

use super::Key;
use crate::Error;
use crate::screen::Screen;

/// Why a program must stop. Every call that can wait returns it, and `?` carries it out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The user pressed Ctrl+C.
    #[error("interrupted by Ctrl+C")]
    Interrupted,
    /// The user closed the window.
    #[error("the window was closed")]
    Closed,
    /// The program waits for a key that the script does not have.
    #[error("the program waits for a key that the script does not have")]
    WaitingForKey,
    /// The clock reached the time given to [`Console::stop_at`](super::Console::stop_at).
    #[error("the clock reached the time to stop")]
    Until,
    /// A headless program ran for 60 s of its clock after the script's last key.
    #[error("the program ran for 60 s after the last key")]
    IdleLimit,
    /// No window could be opened, for the reason given.
    #[error("cannot open a window: {0}")]
    NoDisplay(String),
    /// The display or an output file failed.
    #[error(transparent)]
    Failed(#[from] Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub(crate) key: Key,
    /// It comes from holding the key down.
    pub(crate) repeat: bool,
}

/// What a program waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    Delay(u64),
    Key,
    /// A program that polls in a loop is made to rest.
    Poll,
}

/// Supplies keys and lets time pass. Times are the Console's clock, in milliseconds.
pub(crate) trait Host {
    /// Shows `screen` until a key is due or `deadline`, which is after `now`, and returns the new
    /// time.
    fn wait(&mut self, screen: &Screen, now: u64, deadline: u64, why: Wait) -> Result<u64, Stop>;

    /// The next key that is due by `now`.
    fn take_key(&mut self, now: u64) -> Option<Press>;

    /// Keeps the display alive while the clock stands still.
    fn pump(&mut self, screen: &Screen) -> Result<(), Stop>;

    fn set_title(&mut self, _title: &str) {}
}

/// A call that a program made, for a trace.
pub(crate) struct Call<'a> {
    /// As C would write it, such as `gotoxy(3, 4)`.
    pub(crate) text: fmt::Arguments<'a>,
    pub(crate) caller: &'static Location<'static>,
}

/// Watches a run. Frames, GIFs, recordings and traces all come through here.
pub(crate) trait Observer {
    /// The program is about to wait.
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop>;

    /// The Console accepted a key.
    fn key(&mut self, _key: Key, _now: u64) -> Result<(), Stop> {
        Ok(())
    }

    /// The program made a call: it has drawn already, or it is about to wait.
    fn call(&mut self, _call: Call<'_>, _screen: &Screen, _now: u64) {}

    /// A Rust port offers its data for a picture.
    fn watch(&mut self, _data: &dyn Any, _caller: &'static Location<'static>, _now: u64) {}

    /// A C program is about to make a call on this line of its `file`th source.
    fn mark(&mut self, _file: usize, _line: usize) {}
}
