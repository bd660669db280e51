//! Ctrl+C and the other signals that ask the program to end.

use crate::host::Shutdown;

/// Makes a signal end a run as closing its window does, so that its files are still written.
/// A second Ctrl+C ends the process at once, as does a signal whose handler cannot be set.
pub(super) fn shutdown_on_signals() -> Shutdown {
    let shutdown = Shutdown::default();
    set_handlers(&shutdown);
    shutdown
}

#[cfg(unix)]
fn set_handlers(Shutdown(flag): &Shutdown) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let _ = signal_hook::flag::register_conditional_default(SIGINT, flag.clone());
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        let _ = signal_hook::flag::register(signal, flag.clone());
    }
}

/// For Ctrl+C and Ctrl+Break.
#[cfg(windows)]
fn set_handlers(Shutdown(flag): &Shutdown) {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

    let flag = flag.clone();
    let _ = ctrlc::set_handler(move || {
        if flag.swap(true, std::sync::atomic::Ordering::Relaxed) {
            std::process::exit(STATUS_CONTROL_C_EXIT as i32);
        }
    });
}
