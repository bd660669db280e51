//! `run --watch`: the program again and again, in one window.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::args::{Input, RunOptions};
use super::c_options::Launch;
use super::c_program::{CProgram, Ended};
use super::messages;
use super::report::{Exit, refused, warn};
use super::run::Runner;
use super::signals::shutdown_on_signals;
use super::user_session::UserSession;
use crate::dos::console::{Host, Key, Wait};
use crate::dos::screen::Screen;
use crate::tui::key_bar::Hint;
use crate::turbo_c::run::{Failure, Sources, Watcher};
use crate::{Error, Stop};

const HINT: &str = "R reruns with the same answers, N starts fresh, Esc quits";
const LOOK_EVERY_MS: u64 = 50;
/// Keys are ignored for this long after a run, since they were meant for the program.
const GRACE_MS: u64 = 250;

pub(super) struct Watch<'a> {
    pub(super) files: &'a [PathBuf],
    /// A built-in program, in place of the files.
    pub(super) embedded: Option<Sources>,
    pub(super) launch: Launch,
    pub(super) input: &'a Input,
    /// The file that the text to type came from.
    pub(super) typed: Option<PathBuf>,
    pub(super) options: &'a RunOptions,
}

/// What the user wants after a run.
enum Next {
    Saved,
    SameAnswers,
    Fresh,
    Quit,
}

impl Watch<'_> {
    pub(super) fn start(&self) -> Result<(), Exit> {
        // A file that is missing at the start is an error. One that goes missing later is only
        // being saved.
        Sources::read(self.files, self.launch.reading).map_err(refused)?;
        let shutdown = shutdown_on_signals();
        if !self.options.headless {
            let mut session = UserSession::new(self.options.view, shutdown);
            session.follow_settings();
            let last = self.in_session(&mut session)?;
            return session.leave(last);
        }
        while shutdown.check().is_ok() {
            let watcher = Watcher::new(self.files, self.launch.reading);
            match self.read(self.launch.clone()) {
                Ok(program) => {
                    let fit_out = |con: &mut _| Watcher::interrupt(&watcher, con);
                    match self.run(program)?.headless(self.options, &shutdown, fit_out) {
                        Ok(()) | Err(Exit::Reported) => {}
                        Err(exit) => return Err(exit),
                    }
                }
                Err(error) => warn(error),
            }
            while shutdown.check().is_ok() && !watcher.borrow_mut().has_seen_a_save() {
                std::thread::sleep(Duration::from_millis(LOOK_EVERY_MS));
            }
        }
        Ok(())
    }

    /// Goes on until the user leaves, and returns how they did.
    pub(super) fn in_session(&self, session: &mut UserSession) -> Result<Result<(), Stop>, Exit> {
        let fresh = self.launch.text.clone().unwrap_or_default();
        let (mut answers, mut repeats) = (fresh.clone(), false);
        loop {
            let watcher = Watcher::new(self.files, self.launch.reading);
            let text = Some(if repeats { answers.clone() } else { fresh.clone() });
            let (ended, sources) = match self.read(Launch { text, ..self.launch.clone() }) {
                Ok(program) => {
                    let sources = program.sources.clone();
                    let fit_out = |con: &mut _| Watcher::interrupt(&watcher, con);
                    (self.run(program)?.in_session(session, self.options, fit_out)?, sources)
                }
                Err(error) => (unreadable(&error), Sources::default()),
            };
            // The earlier answers are kept if this run used only the first of them, as when a
            // mistake cut it short.
            if !(answers.starts_with(&ended.answers) && (repeats || ended.answers.is_empty())) {
                answers.clone_from(&ended.answers);
            }
            let name = sources.files().first().map_or("", |file| &file.name);
            let review = Review { session, name, watcher: &watcher };
            match review.of(&ended, &sources) {
                Ok(Next::Saved) => {}
                Ok(Next::SameAnswers) => repeats = true,
                Ok(Next::Fresh) => repeats = false,
                Ok(Next::Quit) => return Ok(Ok(())),
                Err(Stop::Interrupted) if watcher.borrow_mut().has_seen_a_save() => {}
                Err(stop) => return Ok(Err(stop)),
            }
        }
    }

    fn read(&self, launch: Launch) -> Result<CProgram, Error> {
        match &self.embedded {
            Some(sources) => Ok(CProgram::new(sources.clone(), launch)),
            None => CProgram::read(self.files, launch),
        }
    }

    fn run(&self, program: CProgram) -> Result<Runner, Exit> {
        Runner::c(program, self.input, self.typed.clone())
    }
}

fn unreadable(error: &Error) -> Ended {
    Ended::of(Err(Failure::build(error.to_string())), None)
}

/// Shows a run's last screen and its messages.
struct Review<'a> {
    session: &'a UserSession,
    name: &'a str,
    watcher: &'a Rc<RefCell<Watcher>>,
}

impl Review<'_> {
    fn of(&self, ended: &Ended, sources: &Sources) -> Result<Next, Stop> {
        let messages = ended.messages();
        let news = match &ended.ending {
            Ok(()) | Err(Failure::Stopped(Stop::Until)) => "Ended".to_owned(),
            Err(Failure::Stopped(stop)) => return Err(stop.clone()),
            Err(failure) => failure.summary(),
        };
        let more = if messages.is_empty() { "" } else { "Space shows the messages, " };
        let mut screen = ended.screen.as_ref();
        loop {
            let key = match screen {
                Some(screen) => self.key_at(screen, &format!("{news}. {more}{HINT}"))?,
                None => {
                    let mut con = self.session.console(self.name, HINT);
                    Watcher::interrupt(self.watcher, &mut con);
                    let leave = if self.session.is_under_menu { "Back" } else { "Quit" };
                    let keys = [
                        Hint::named("R", Key::typing('r'), "Rerun with my answers"),
                        Hint::named("N", Key::typing('n'), "New run"),
                        Hint::new(Key::ESC, leave),
                    ];
                    Some(messages::show(&mut con, &messages, sources, &keys)?)
                }
            };
            // Keys are matched by their position too, so that they work with a Russian layout, say.
            let is = |ch: char| key.is_some_and(|key| key.scan == Key::typing(ch).scan);
            screen = match key {
                None => return Ok(Next::Saved),
                Some(Key::ESC) => return Ok(Next::Quit),
                _ if is('r') => return Ok(Next::SameAnswers),
                _ if is('n') => return Ok(Next::Fresh),
                _ => ended.screen.as_ref().filter(|_| screen.is_none() || messages.is_empty()),
            };
        }
    }

    /// Shows `screen` until a key. `None` is a save.
    fn key_at(&self, screen: &Screen, hint: &str) -> Result<Option<Key>, Stop> {
        let (mut host, mut now) = (self.session.host(self.name, hint), 0);
        host.leisurely = true;
        self.session.frontend.borrow().film(screen);
        while !self.watcher.borrow_mut().has_seen_a_save() {
            now = host.wait(screen, now, now + LOOK_EVERY_MS, Wait::Key)?;
            while let Some(input) = host.take_input(now) {
                if let Some(key) = input.typed().filter(|_| now >= GRACE_MS) {
                    return Ok(Some(key));
                }
            }
        }
        Ok(None)
    }
}
