//! The ways in which a library user gets a Console.

use super::recording::Recording;
use super::{HEADLESS_SEED, HeadlessHost, KeyScript};
use crate::dos::console::{Console, Platform};

/// Makes a [`Console`] in a window, in the terminal or with no display. The program that is given
/// it cannot tell which.
///
/// ```no_run
/// # #[cfg(feature = "window")] {
/// let mut con = turbosnake::Console::builder().title("Snake").seed(7).windowed();
/// # }
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "it does nothing until `windowed`, `terminal` or `headless` is called"]
pub struct ConsoleBuilder {
    #[cfg(any(feature = "window", feature = "terminal"))]
    title: String,
    seed: Option<u32>,
    keys: KeyScript,
    /// When the recording ended, if the keys are from one.
    recorded_end: Option<u64>,
}

impl ConsoleBuilder {
    /// The title of the window or the terminal.
    pub fn title(self, title: impl Into<String>) -> Self {
        #[cfg(any(feature = "window", feature = "terminal"))]
        return Self { title: title.into(), ..self };
        #[cfg(not(any(feature = "window", feature = "terminal")))]
        {
            drop(title);
            self
        }
    }

    /// What [`Console::seed`] returns, and [`Console::time`] starts from. By default it is the real
    /// time, or 1 with no display.
    pub fn seed(self, seed: u32) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Plays a script. In a window or a terminal, the keyboard takes over when it has run out.
    pub fn keys(self, keys: KeyScript) -> Self {
        Self { keys, recorded_end: None, ..self }
    }

    /// Takes the seed and the keys from a recording. A wait beyond its end returns
    /// [`Stop::Until`](crate::Stop::Until). The keyboard does nothing, but that Esc interrupts.
    pub fn replay(self, recording: Recording) -> Self {
        Self { recorded_end: Some(recording.end), ..self.keys(recording.keys).seed(recording.seed) }
    }

    /// A console with no display, like [`Console::headless`].
    pub fn headless(self) -> Console {
        let patient = self.recorded_end.is_some();
        let host = HeadlessHost { script: self.keys, patient, ..HeadlessHost::default() };
        let mut con = host.into_console(Platform::Dos, self.seed.unwrap_or(HEADLESS_SEED));
        if let Some(end) = self.recorded_end {
            con.stop_at(end);
        }
        con
    }

    /// A console in a window, like [`Console::windowed`].
    #[cfg(feature = "window")]
    pub fn windowed(self) -> Console {
        self.in_real_time(Box::new(super::window::open))
    }

    /// A console that takes over the terminal at the first wait, and gives it back when it is
    /// dropped or the program panics. That wait returns [`Stop::Failed`](crate::Stop::Failed) if
    /// standard output is not a terminal, or is too small.
    ///
    /// Ctrl+C, F12 and Shift+F12 work as in a window. There is no mouse, and graphics are coarse.
    #[cfg(feature = "terminal")]
    pub fn terminal(self) -> Console {
        self.in_real_time(Box::new(super::terminal::open))
    }

    #[cfg(any(feature = "window", feature = "terminal"))]
    fn in_real_time(self, open: super::frontend::Opener) -> Console {
        use std::cell::RefCell;
        use std::rc::Rc;

        use super::Shutdown;
        use super::frontend::Frontend;
        use super::real_time::RealTimeHost;

        let mut frontend = Frontend::new(open, 1, Shutdown::default());
        frontend.announce(&self.title, "");
        let mut host = RealTimeHost::new(Rc::new(RefCell::new(frontend)));
        host.script = self.keys;
        host.replaying = self.recorded_end.is_some();
        let mut con = host.into_console(Platform::Dos, self.seed);
        if let Some(end) = self.recorded_end {
            con.stop_at(end);
        }
        con
    }
}

impl Console {
    /// The way to a console in the terminal, to a window with a seed, and to a replay.
    pub fn builder() -> ConsoleBuilder {
        ConsoleBuilder::default()
    }

    /// A console with no window, which runs as fast as it can. `keys` and `seed`, the first value
    /// of [`time`](Self::time), decide the run completely.
    ///
    /// So that a test does not wait for ever, waiting for a key that the script lacks returns
    /// [`Stop::WaitingForKey`](crate::Stop::WaitingForKey), and waiting more than 60 s past its last key returns
    /// [`Stop::IdleLimit`](crate::Stop::IdleLimit). [`stop_at`](Self::stop_at) replaces that limit.
    pub fn headless(keys: KeyScript, seed: u32) -> Self {
        Self::builder().keys(keys).seed(seed).headless()
    }

    /// A console in a window, seeded with the real time. The window opens at the first wait, which
    /// returns [`Stop::NoDisplay`](crate::Stop::NoDisplay) if it cannot, and closes when the console is dropped.
    ///
    /// Ctrl+C and the close button stop the program, and Pause freezes it. F12 saves a PNG in the
    /// working directory, Shift+F12 starts and stops a GIF, and F11 changes the look.
    #[cfg(feature = "window")]
    pub fn windowed(title: &str) -> Self {
        Self::builder().title(title).windowed()
    }
}
