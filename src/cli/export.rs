//! `--headless` for the screens of turbosnake itself, such as the menu and the stepper.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::args::{Input, RunOptions};
use super::outputs::Outputs;
use super::report::{Exit, failed, print, refused, say, warn};
use crate::Stop;
use crate::apps::shell::HeadlessSession;
use crate::host::{HEADLESS_SEED, Shutdown};

/// A session, and the files that are made of it.
pub(super) struct Export {
    pub(super) session: HeadlessSession,
    outputs: Rc<RefCell<Outputs>>,
}

impl Export {
    /// Opens the files. No output may replace one of `inputs`.
    pub(super) fn open(
        input: &Input,
        options: &RunOptions,
        mut inputs: Vec<PathBuf>,
        shutdown: Shutdown,
    ) -> Result<Self, Exit> {
        let script = input.script()?.unwrap_or_default();
        let seed = input.seed.unwrap_or(HEADLESS_SEED);
        inputs.extend(input.keys.clone());
        let outputs = Rc::new(RefCell::new(Outputs::open(options, None, seed, &inputs)?));
        let mut session =
            HeadlessSession::new(script, seed, options.until, outputs.clone(), shutdown);
        session.look = options.view.look.unwrap_or_default();
        Ok(Self { session, outputs })
    }

    /// Completes the files, and prints the status line.
    pub(super) fn finish(self, ending: Result<(), Stop>) -> Result<(), Exit> {
        let outputs = self.outputs.take();
        let screen = self.session.last_screen();
        let now = self.session.elapsed_ms();
        if outputs.is_empty() {
            print(screen.text())?;
        }
        let errors = outputs.finish(screen, now);
        errors.iter().for_each(warn);
        let reason = match ending {
            Ok(()) => "ended",
            Err(stop) => reason(&stop)?,
        };
        say_status(reason, now, self.session.seed());
        if errors.is_empty() { Ok(()) } else { Err(Exit::Reported) }
    }
}

pub(super) fn say_status(reason: &str, now: u64, seed: u32) {
    say(format_args!("{reason} at {now} ms, seed {seed}\n"));
}

/// The first word of the status line.
pub(super) fn reason(stop: &Stop) -> Result<&'static str, Exit> {
    match stop {
        Stop::WaitingForKey => Ok("waiting-for-key"),
        Stop::Until => Ok("until"),
        Stop::IdleLimit => Ok("idle-limit"),
        Stop::Interrupted | Stop::Closed => Ok("interrupted"),
        stop => Err(failed(stop)),
    }
}

/// Refuses what these screens cannot do, or can do only with `--headless`.
pub(super) fn check_options(options: &RunOptions, of: &str) -> Result<(), Exit> {
    if options.record.is_some() {
        return Err(refused(format_args!("--record does not apply to {of}")));
    }
    match options.first_output().filter(|_| !options.headless) {
        Some(option) => Err(refused(format_args!(
            "{option} needs --headless for {of}. In its window, F12 saves a PNG and Shift+F12 a GIF."
        ))),
        None => Ok(()),
    }
}
