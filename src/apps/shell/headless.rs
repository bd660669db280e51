//! `--headless` for the screens of turbosnake itself, such as the menu and the stepper.
//!
//! The menu starts other programs, each on a Console of its own. One clock, one key script and one
//! set of files run through them all.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::args::{Input, RunOptions};
use super::outputs::Outputs;
use super::report::{Exit, failed, print, refused, say, warn};
use crate::dos::console::{self, Host, Note, Observer, Platform, Wait};
use crate::dos::screen::Screen;
use crate::host::{HEADLESS_SEED, HeadlessHost, Shutdown};
use crate::{Console, Stop};

pub(super) struct Export {
    shared: Shared,
    seed: u32,
    /// When it stops at the latest, and why.
    limit: (u64, Stop),
    last_screen: Screen,
}

/// The host and the observer of each Console in turn.
#[derive(Clone)]
struct Shared(Rc<RefCell<Session>>);

struct Session {
    host: HeadlessHost,
    outputs: Outputs,
    /// When the present Console's clock started.
    start: u64,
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
        let outputs = Outputs::open(options, None, seed, &inputs)?;
        let host = HeadlessHost { script, patient: options.until.is_some(), shutdown };
        let limit =
            options.until.map_or((host.idle_limit(), Stop::IdleLimit), |at| (at, Stop::Until));
        let shared = Shared(Rc::new(RefCell::new(Session { host, outputs, start: 0 })));
        Ok(Self { shared, seed, limit, last_screen: Screen::new(Screen::DOS_SIZE) })
    }

    /// Runs a program from the time at which the last one ended.
    pub(super) fn run<T>(
        &mut self,
        platform: Platform,
        program: impl FnOnce(&mut Console) -> T,
    ) -> T {
        let mut con = Console::new(Box::new(self.shared.clone()), platform, self.seed);
        con.observe(self.shared.0.clone());
        con.limit(self.limit.0.saturating_sub(self.shared.0.borrow().start), self.limit.1.clone());
        let result = program(&mut con);
        self.shared.0.borrow_mut().start += con.elapsed_ms();
        self.last_screen = con.screen().clone();
        result
    }

    /// Completes the files, and prints the status line.
    pub(super) fn finish(self, ending: Result<(), Stop>) -> Result<(), Exit> {
        let Session { outputs, start: now, .. } = &mut *self.shared.0.borrow_mut();
        if outputs.is_empty() {
            print(self.last_screen.text())?;
        }
        let errors = std::mem::take(outputs).finish(&self.last_screen, *now);
        errors.iter().for_each(warn);
        let reason = ending.map_or_else(|stop| reason(&stop), |()| Ok("ended"))?;
        say(format_args!("{reason} at {now} ms, seed {}\n", self.seed));
        if errors.is_empty() { Ok(()) } else { Err(Exit::Reported) }
    }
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

impl Host for Shared {
    fn wait(&mut self, screen: &Screen, now: u64, deadline: u64, why: Wait) -> Result<u64, Stop> {
        let Session { host, start, .. } = &mut *self.0.borrow_mut();
        Ok(host.wait(screen, now + *start, deadline.saturating_add(*start), why)? - *start)
    }

    fn take_input(&mut self, now: u64) -> Option<console::Input> {
        let Session { host, start, .. } = &mut *self.0.borrow_mut();
        host.take_input(now + *start)
    }

    fn pump(&mut self, screen: &Screen) -> Result<(), Stop> {
        self.0.borrow_mut().host.pump(screen)
    }
}

impl Observer for Session {
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        self.outputs.frame(screen, now + self.start, why)
    }

    fn sound(&mut self, notes: &[Note], now: u64) {
        self.outputs.sound(notes, now + self.start);
    }
}
