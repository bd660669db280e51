//! A C program as a command runs it: read, then built, then run.

use std::path::PathBuf;

use turbosnake_cc::{Diagnostic, Machine, Model};

use super::c_options::{DEFAULT_TIMEOUT, Launch};
use crate::apps::debugger::Timeline;
use crate::dos::console::{Key, Platform, Zone};
use crate::dos::screen::Screen;
use crate::host::Shutdown;
use crate::turbo_c::run::{self, Afterwards, Compiler, Executable, Failure, Sources, Typist};
use crate::{Console, Error};

pub(super) struct CProgram {
    /// Once it is built, this names the compiler, the model and the time zone.
    pub(super) launch: Launch,
    pub(super) sources: Sources,
    pub(super) hash: String,
    executable: Result<Executable, Failure>,
    warnings: Vec<Diagnostic>,
}

/// How a run went.
pub(super) struct Ended {
    pub(super) ending: Result<(), Failure>,
    /// `None` if the program never started.
    pub(super) screen: Option<Screen>,
    pub(super) warnings: Vec<Diagnostic>,
    /// The keys that answered its reads.
    pub(super) answers: Vec<Key>,
}

impl Ended {
    pub(super) fn of(ending: Result<(), Failure>, screen: Option<&Screen>) -> Self {
        Self { ending, screen: screen.cloned(), warnings: Vec::new(), answers: Vec::new() }
    }

    pub(super) fn messages(&self) -> Vec<&Diagnostic> {
        let failure = self.ending.as_ref().err().map(Failure::messages).unwrap_or_default();
        self.warnings.iter().chain(failure).collect()
    }

    pub(super) fn has_failed(&self) -> bool {
        !matches!(self.ending, Ok(()) | Err(Failure::Stopped(_)))
    }
}

impl CProgram {
    pub(super) fn read(files: &[PathBuf], launch: Launch) -> Result<Self, Error> {
        Ok(Self::new(Sources::read(files, launch.reading)?, launch))
    }

    pub(super) fn new(sources: Sources, launch: Launch) -> Self {
        let (hash, executable) = (sources.hash(), Err(Failure::build("it has not been built")));
        Self { launch, sources, hash, executable, warnings: Vec::new() }
    }

    pub(super) fn name(&self) -> &str {
        self.sources.files().first().map_or("", |file| &file.name)
    }

    pub(super) fn platform(&self) -> Platform {
        self.executable.as_ref().map_or(Platform::Dos, Executable::platform)
    }

    pub(super) fn build(&mut self, is_headless: bool, shutdown: &Shutdown) {
        let Launch { target, conditions, .. } = &mut self.launch;
        self.executable = run::build(&mut self.sources, *target, shutdown).map(|built| {
            let model = built.executable.model();
            target.compiler = Some(model.map_or(Compiler::System, |_| Compiler::Builtin));
            target.model = model.or(Some(Model::Unix));
            conditions.zone.get_or_insert_with(|| match Zone::from_environment() {
                Some(zone) => zone,
                None if is_headless => built.executable.fixed_zone(),
                None => Zone::local(),
            });
            self.warnings = built.warnings;
            built.executable
        });
    }

    /// A run of it that can be stepped through, and the compiler's warnings. It must have been built
    /// for stepping.
    pub(super) fn into_timeline(self, seed: u32) -> Result<(Timeline, Vec<Diagnostic>), Failure> {
        let Launch { conditions, text, .. } = self.launch;
        let timeline = Timeline::new(&self.executable?, &conditions, seed, text);
        Ok((
            timeline.ok_or_else(|| Failure::build("debug needs the built-in compiler"))?,
            self.warnings,
        ))
    }

    /// With `by_hand`, the host's keys take over where the text to type ends.
    pub(super) fn run(&self, con: &mut Console, is_headless: bool, by_hand: bool) -> Ended {
        let executable = match &self.executable {
            Ok(executable) => executable,
            Err(failure) => return Ended::of(Err(failure.clone()), None),
        };
        let mut conditions = self.launch.conditions.clone();
        conditions.timeout = conditions.timeout.or(is_headless.then_some(DEFAULT_TIMEOUT));
        let afterwards = if by_hand { Afterwards::Keyboard } else { Afterwards::EndOfFile };
        let typist = self.launch.text.clone().map(|text| Typist::seat(con, text, afterwards));
        let mut before_call = |_: &Machine, con: &mut Console| {
            typist.iter().for_each(|typist| typist.borrow_mut().before_call(con));
            Ok(())
        };
        let outcome = executable.run(con, &conditions, &mut before_call);
        let typist = typist.as_ref().map(|typist| typist.borrow());
        let screen = typist.as_ref().map_or(con.screen(), |it| it.last_screen(con.screen()));
        Ended {
            warnings: self.warnings.iter().cloned().chain(outcome.warnings).collect(),
            answers: typist.as_ref().map(|typist| typist.answers().to_vec()).unwrap_or_default(),
            ..Ended::of(outcome.ending, Some(screen))
        }
    }
}
