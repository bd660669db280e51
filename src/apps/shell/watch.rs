//! A C program that runs again each time that it is saved.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::c_program::{CProgram, Ended, Launch, Origin};
use super::consoles::{Consoles, Title};
use super::user_session::UserSession;
use super::{edit, messages};
use crate::dos::console::{Host, Key, Platform, Wait};
use crate::dos::screen::Screen;
use crate::host::Shutdown;
use crate::tui::key_bar::Hint;
use crate::turbo_c::run::{Failure, Sources, Watcher};
use crate::{Error, Stop};

const KEYS: &str = "R reruns with the same answers, N starts fresh, E edits";
const LOOK_EVERY_MS: u64 = 50;
/// Keys are ignored for this long after a run, since they were meant for the program.
const GRACE_MS: u64 = 250;

type SharedWatcher = Rc<RefCell<Watcher>>;

pub(crate) struct Watch {
    pub(crate) origin: Origin,
    pub(crate) launch: Launch,
}

/// What the user wants after a run.
enum Next {
    Saved,
    SameAnswers,
    Fresh,
    Edit,
    Quit,
}

impl Watch {
    fn watcher(&self) -> SharedWatcher {
        Watcher::new(self.origin.files(), &self.launch.reading)
    }

    fn read(&self, launch: Launch) -> Result<CProgram, Error> {
        Ok(CProgram::new(self.origin.read(&launch.reading)?, launch))
    }

    /// Calls `run` at the start and after each save, until the shutdown or its first error.
    pub(crate) fn headless<E>(
        &self,
        shutdown: &Shutdown,
        mut run: impl FnMut(Result<CProgram, Error>, &SharedWatcher) -> Result<(), E>,
    ) -> Result<(), E> {
        while shutdown.check().is_ok() {
            let watcher = self.watcher();
            run(self.read(self.launch.clone()), &watcher)?;
            while shutdown.check().is_ok() && !watcher.borrow_mut().has_seen_a_save() {
                std::thread::sleep(Duration::from_millis(LOOK_EVERY_MS));
            }
        }
        Ok(())
    }

    /// Goes on until the user leaves. `run` runs the program once, and lets the watcher interrupt it.
    pub(crate) fn in_session<E: From<Stop>>(
        &self,
        session: &mut UserSession,
        mut run: impl FnMut(&mut UserSession, CProgram, &SharedWatcher) -> Result<Ended, E>,
    ) -> Result<(), E> {
        let fresh = self.launch.text.clone().unwrap_or_default();
        let mut answers = fresh.clone();
        let mut repeats = false;
        loop {
            let watcher = self.watcher();
            let text = Some(if repeats { answers.clone() } else { fresh.clone() });
            let mut sources = Sources::default();
            let ended = match self.read(Launch { text, ..self.launch.clone() }) {
                Ok(program) => {
                    sources.clone_from(&program.sources);
                    run(session, program, &watcher)?
                }
                Err(error) => Ended::of(Err(Failure::build(error.to_string())), None),
            };
            // The earlier answers are kept if this run used only the first of them, as when a
            // mistake cut it short.
            if !(answers.starts_with(&ended.answers) && (repeats || ended.answers.is_empty())) {
                answers.clone_from(&ended.answers);
            }
            let review = Review { session, ended: &ended, sources: &sources, watcher: &watcher };
            match review.show() {
                Ok(Next::Saved) => {}
                Ok(Next::SameAnswers) => repeats = true,
                Ok(Next::Fresh) => repeats = false,
                Ok(Next::Edit) => {
                    return Ok(edit::start(
                        session,
                        &self.origin,
                        self.launch.clone(),
                        &ended.messages(),
                    )?);
                }
                Ok(Next::Quit) => return Ok(()),
                Err(Stop::Interrupted) if watcher.borrow_mut().has_seen_a_save() => {}
                Err(stop) => return Err(stop.into()),
            }
        }
    }
}

/// Shows a run's last screen and its messages in turn.
struct Review<'a> {
    session: &'a UserSession,
    ended: &'a Ended,
    sources: &'a Sources,
    watcher: &'a SharedWatcher,
}

impl Review<'_> {
    fn show(&self) -> Result<Next, Stop> {
        let news = match &self.ended.ending {
            Ok(()) | Err(Failure::Stopped(Stop::Until)) => "Ended".to_owned(),
            Err(Failure::Stopped(stop)) => return Err(stop.clone()),
            Err(failure) => failure.summary(),
        };
        let has_messages = !self.ended.messages().is_empty();
        let more = if has_messages { "Space shows the messages, " } else { "" };
        loop {
            if let Some(screen) = &self.ended.screen {
                let Some(key) = self.show_screen(screen, &format!("{news}. {more}{KEYS}"))? else {
                    return Ok(Next::Saved);
                };
                if let Some(next) = next_for(key) {
                    return Ok(next);
                }
            }
            if has_messages || self.ended.screen.is_none() {
                let key = self.show_messages()?;
                if let Some(next) = next_for(key) {
                    return Ok(next);
                }
            }
        }
    }

    fn title(&self, keys: &str) -> Title {
        Title::new(&self.sources.name(), keys).left_with("Esc")
    }

    /// Shows `screen` until a key. `None` is a save.
    fn show_screen(&self, screen: &Screen, keys: &str) -> Result<Option<Key>, Stop> {
        let mut host = self.session.host(&self.title(keys));
        host.leisurely = true;
        self.session.frontend.borrow().film(screen);
        let mut now = 0;
        while !self.watcher.borrow_mut().has_seen_a_save() {
            now = host.wait(screen, now, now + LOOK_EVERY_MS, Wait::Key)?;
            while let Some(input) = host.take_input(now) {
                if let Some(key) = input.typed()
                    && now >= GRACE_MS
                {
                    return Ok(Some(key));
                }
            }
        }
        Ok(None)
    }

    fn show_messages(&self) -> Result<Key, Stop> {
        let mut con = self.session.open(&self.title(KEYS), Platform::Dos);
        Watcher::interrupt(self.watcher, &mut con);
        let hints = [
            Hint::named("R", Key::typing('r'), "Rerun with my answers"),
            Hint::named("N", Key::typing('n'), "New run"),
            edit::hint(),
            Hint::new(Key::ESC, self.session.after_exit().action()),
        ];
        messages::show(&mut con, &self.ended.messages(), self.sources, &hints)
    }
}

/// Letters are matched by their position, so that they work with a Russian layout, say.
fn next_for(key: Key) -> Option<Next> {
    match key.physical() {
        Some('r') => Some(Next::SameAnswers),
        Some('n') => Some(Next::Fresh),
        _ if edit::is_asked_for(key) => Some(Next::Edit),
        _ if key == Key::ESC => Some(Next::Quit),
        _ => None,
    }
}
