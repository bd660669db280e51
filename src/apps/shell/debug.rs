//! The debugger's loop: it builds a program and debugs it, again after each restart.

use std::path::Path;

use turbosnake_cc::Diagnostic;

use super::c_program::{CProgram, Launch, Origin};
use super::consoles::{Consoles, RunMode, Title};
use super::user_session::UserSession;
use super::{edit, messages};
use crate::apps::debugger::{self, Leaving, Notes, Setup, Start, Timeline};
use crate::host::HEADLESS_SEED;
use crate::host::real_time::seed_from_real_time;
use crate::tui::key_bar::Hint;
use crate::turbo_c::run::{Failure, Sources};
use crate::{Console, Key, Screen, Stop};

pub(crate) struct Debugging {
    origin: Origin,
    launch: Launch,
    pub(crate) seed: Option<u32>,
    pub(crate) notes: Notes,
    /// Where the next run first pauses.
    pub(crate) start: Start,
    /// Why the last build failed, if it did.
    pub(crate) failure: Option<Failure>,
    /// Whether the errors of a build offer a key that opens the editor.
    offers_editor: bool,
}

/// What the user wants after a run, or after a build that failed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Restart,
    Edit,
    Quit,
}

impl Debugging {
    pub(crate) fn new(origin: Origin, mut launch: Launch) -> Self {
        launch.target.for_stepping = true;
        Self {
            origin,
            launch,
            seed: None,
            notes: Notes::default(),
            start: Start::default(),
            failure: None,
            offers_editor: false,
        }
    }

    pub(crate) fn title(&self) -> Title {
        let first = match &self.origin {
            Origin::Files(files) => files.first().cloned(),
            Origin::Given(sources) => Some(sources.name().into()),
        };
        let name = first.as_deref().and_then(Path::file_name).unwrap_or_default();
        Title::new(&format!("debug {}", name.to_string_lossy()), debugger::HINT)
    }

    /// Goes on until the user leaves. `con` is one of `consoles`.
    pub(crate) fn run(&mut self, con: &mut Console, consoles: &dyn Consoles) -> Result<(), Stop> {
        self.run_until_left(con, consoles).map(drop)
    }

    /// As [`Self::run`], but the user can go from the errors of a build to the editor.
    pub(crate) fn run_or_edit(
        &mut self,
        mut con: Console,
        session: &UserSession,
    ) -> Result<(), Stop> {
        self.offers_editor = true;
        let next = self.run_until_left(&mut con, session)?;
        drop(con);
        let Some(failure) = self.failure.take_if(|_| next == Next::Edit) else { return Ok(()) };
        let mut launch = self.launch.clone();
        launch.target.for_stepping = false;
        edit::start(session, &self.origin, launch, &Vec::from_iter(failure.messages()))
    }

    fn run_until_left(&mut self, con: &mut Console, consoles: &dyn Consoles) -> Result<Next, Stop> {
        loop {
            let next = self.run_once(con, consoles)?;
            if next != Next::Restart {
                return Ok(next);
            }
        }
    }

    fn run_once(&mut self, con: &mut Console, consoles: &dyn Consoles) -> Result<Next, Stop> {
        let sources = match self.origin.read(&self.launch.reading) {
            Ok(sources) => sources,
            Err(error) => {
                return self.fail(
                    con,
                    consoles,
                    Failure::build(error.to_string()),
                    &Sources::default(),
                );
            }
        };
        let (timeline, warnings) = match self.build(sources.clone(), consoles) {
            Ok(built) => built,
            Err(failure) => return self.fail(con, consoles, failure, &sources),
        };
        self.failure = None;
        let setup = Setup {
            timeline,
            warnings,
            memory: &mut self.notes,
            start: std::mem::take(&mut self.start),
            timeout: self.launch.timeout(consoles.mode()),
            is_real_time: consoles.mode() == RunMode::Live,
            is_in_terminal: &|| consoles.is_in_terminal(),
        };
        Ok(match debugger::show(con, setup)? {
            Leaving::Restart => Next::Restart,
            Leaving::Quit => Next::Quit,
        })
    }

    fn build(
        &self,
        sources: Sources,
        consoles: &dyn Consoles,
    ) -> Result<(Timeline, Vec<Diagnostic>), Failure> {
        let mut program = CProgram::new(sources, self.launch.clone());
        program.build(consoles.mode());
        let seed = self.seed.unwrap_or_else(|| match consoles.mode() {
            RunMode::Live => seed_from_real_time(),
            RunMode::Headless => HEADLESS_SEED,
        });
        program.into_timeline(seed)
    }

    /// Shows a person the errors of a build.
    fn fail(
        &mut self,
        con: &mut Console,
        consoles: &dyn Consoles,
        failure: Failure,
        sources: &Sources,
    ) -> Result<Next, Stop> {
        let failure = self.failure.insert(failure);
        if consoles.mode() == RunMode::Headless {
            return Ok(Next::Quit);
        }
        con.show(Screen::new(Screen::DOS_SIZE));
        let mut hints = vec![Hint::new(Key::ENTER, "Build again")];
        hints.extend(self.offers_editor.then(edit::hint));
        hints.push(Hint::new(Key::ESC, consoles.after_exit().action()));
        let key = messages::show(con, &Vec::from_iter(failure.messages()), sources, &hints)?;
        Ok(match key {
            Key::ESC => Next::Quit,
            _ if self.offers_editor && edit::is_asked_for(key) => Next::Edit,
            _ => Next::Restart,
        })
    }
}
