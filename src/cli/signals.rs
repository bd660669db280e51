//! Ctrl+C and the other signals that ask the program to end.

use std::sync::Arc;

use signal_hook::consts::signal;

use crate::host::Shutdown;

/// Makes a signal end a run as closing its window does, so that its files are still written.
pub(super) fn shutdown_on_signals() -> Shutdown {
    let shutdown = Shutdown::default();
    let flag = || Arc::clone(&shutdown.0);
    // If a handler cannot be set, that signal ends the process at once, as does a second Ctrl+C.
    let _ = signal_hook::flag::register_conditional_default(signal::SIGINT, flag());
    for signal in [
        signal::SIGINT,
        signal::SIGTERM,
        #[cfg(unix)]
        signal::SIGHUP,
        #[cfg(unix)]
        signal::SIGQUIT,
    ] {
        let _ = signal_hook::flag::register(signal, flag());
    }
    shutdown
}
