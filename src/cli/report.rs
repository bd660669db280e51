//! What a command prints, and why it fails.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

/// Set when the program has closed its console. Standard error's handle may then be reused for a file.
pub(super) static HAS_NO_CONSOLE: AtomicBool = AtomicBool::new(false);

/// Why the program exits with a code other than 0.
pub(super) enum Exit {
    /// Bad arguments or a bad input file: 2.
    Refused(String),
    /// Anything else: 1.
    Failed(String),
    /// 1, and the reason has been printed.
    Reported,
}

#[cfg(windows)]
impl Exit {
    pub(super) fn message(&self) -> &str {
        match self {
            Self::Refused(message) | Self::Failed(message) => message,
            Self::Reported => "",
        }
    }
}

pub(super) fn refused(cause: impl Display) -> Exit {
    Exit::Refused(cause.to_string())
}

pub(super) fn failed(cause: impl Display) -> Exit {
    Exit::Failed(cause.to_string())
}

/// Writes to standard output. Unlike `print!`, it does not panic on a closed pipe.
pub(super) fn print(text: impl AsRef<str>) -> Result<(), Exit> {
    let mut out = io::stdout().lock();
    (out.write_all(text.as_ref().as_bytes()).and_then(|()| out.flush()))
        .map_err(|cause| failed(format_args!("cannot write to standard output: {cause}")))
}

/// Writes to standard error. If that is closed, nobody is left to tell.
pub(super) fn say(text: impl Display) {
    if !HAS_NO_CONSOLE.load(Ordering::Relaxed) {
        let _ = io::stderr().write_all(text.to_string().as_bytes());
    }
}

pub(super) fn warn(message: impl Display) {
    say(format_args!("turbosnake: {}\n", message.to_string().trim_end()));
}
