//! A C program as the shell runs it: read, then built, then run.

use std::path::PathBuf;
use std::time::Duration;

use turbosnake_cc::{Diagnostic, Machine};

use super::consoles::RunMode;
use super::guided::GuidedPort;
use crate::apps::debugger::Timeline;
use crate::dos::console::{Key, Platform, Zone};
use crate::dos::screen::Screen;
use crate::turbo_c::run::{
    self, Afterwards, Conditions, Executable, Failure, Sources, Target, Typist,
};
use crate::turbo_c::sources::Reading;
use crate::{Console, Error};

/// For a C program with no display, where nobody can press Ctrl+C.
pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// Where a program's text comes from.
pub(crate) enum Origin {
    /// They are read again for each run.
    Files(Vec<PathBuf>),
    /// A built-in program, say.
    Given(Box<Sources>),
}

impl Origin {
    pub(crate) fn files(&self) -> &[PathBuf] {
        match self {
            Self::Files(files) => files,
            Self::Given(_) => &[],
        }
    }

    pub(crate) fn read(&self, reading: &Reading) -> Result<Sources, Error> {
        match self {
            Self::Files(files) => Sources::read(files, reading),
            Self::Given(sources) => Ok(Sources::clone(sources)),
        }
    }
}

/// How a C program is read, built and run.
#[derive(Clone, Default)]
pub(crate) struct Launch {
    pub(crate) reading: Reading,
    pub(crate) target: Target,
    pub(crate) conditions: Conditions,
    /// The text of `--input`. In a replay it is empty, since the recording has those keys.
    pub(crate) text: Option<Vec<Key>>,
}

impl Launch {
    pub(crate) fn timeout(&self, mode: RunMode) -> Option<Duration> {
        match mode {
            RunMode::Live => self.conditions.timeout,
            RunMode::Headless => Some(self.conditions.timeout.unwrap_or(DEFAULT_TIMEOUT)),
        }
    }
}

pub(crate) struct CProgram {
    /// Once it is built, this names the compiler, the model and the time zone.
    pub(crate) launch: Launch,
    pub(crate) sources: Sources,
    pub(crate) hash: String,
    executable: Result<Executable, Failure>,
    warnings: Vec<Diagnostic>,
}

/// How a run went.
pub(crate) struct Ended {
    pub(crate) ending: Result<(), Failure>,
    /// `None` if the program never started.
    pub(crate) screen: Option<Screen>,
    pub(crate) warnings: Vec<Diagnostic>,
    /// The keys that answered its reads.
    pub(crate) answers: Vec<Key>,
    /// A port's guide stays with its last screen.
    pub(super) port: Option<GuidedPort>,
}

impl Ended {
    pub(crate) fn of(ending: Result<(), Failure>, screen: Option<&Screen>) -> Self {
        Self {
            ending,
            screen: screen.cloned(),
            warnings: Vec::new(),
            answers: Vec::new(),
            port: None,
        }
    }

    pub(crate) fn messages(&self) -> Vec<&Diagnostic> {
        let failure = self.ending.as_ref().err().map(Failure::messages).unwrap_or_default();
        self.warnings.iter().chain(failure).collect()
    }

    pub(crate) fn has_failed(&self) -> bool {
        !matches!(self.ending, Ok(()) | Err(Failure::Stopped(_)))
    }
}

impl CProgram {
    pub(crate) fn read(files: &[PathBuf], launch: Launch) -> Result<Self, Error> {
        Ok(Self::new(Sources::read(files, &launch.reading)?, launch))
    }

    pub(crate) fn new(sources: Sources, launch: Launch) -> Self {
        let hash = sources.hash();
        let executable = Err(Failure::build("it has not been built"));
        Self { launch, sources, hash, executable, warnings: Vec::new() }
    }

    pub(crate) fn platform(&self) -> Platform {
        self.executable.as_ref().map_or(Platform::Dos, Executable::platform)
    }

    pub(crate) fn build(&mut self, mode: RunMode) {
        let Launch { target, conditions, .. } = &mut self.launch;
        self.executable = run::build(&mut self.sources, *target).map(|built| {
            target.model = Some(built.executable.model());
            conditions.zone.get_or_insert_with(|| match Zone::from_environment() {
                Some(zone) => zone,
                None if mode == RunMode::Headless => built.executable.fixed_zone(),
                None => Zone::local(),
            });
            self.warnings = built.warnings;
            built.executable
        });
    }

    /// A run of it that can be stepped through, and the compiler's warnings. It must have been built
    /// for stepping.
    pub(crate) fn into_timeline(self, seed: u32) -> Result<(Timeline, Vec<Diagnostic>), Failure> {
        let Launch { conditions, text, .. } = self.launch;
        let timeline = Timeline::new(&self.executable?, &conditions, seed, text);
        Ok((timeline, self.warnings))
    }

    /// `afterwards` is what follows the text to type.
    pub(crate) fn run(&self, con: &mut Console, mode: RunMode, afterwards: Afterwards) -> Ended {
        let executable = match &self.executable {
            Ok(executable) => executable,
            Err(failure) => return Ended::of(Err(failure.clone()), None),
        };
        let mut conditions = self.launch.conditions.clone();
        conditions.timeout = self.launch.timeout(mode);
        let typist = self.launch.text.clone().map(|text| Typist::seat(con, text, afterwards));
        let mut before_call = |_: &Machine, con: &mut Console| {
            if let Some(typist) = &typist {
                typist.borrow_mut().before_call(con);
            }
            Ok(())
        };
        let outcome = executable.run(con, &conditions, &mut before_call);
        let typist = typist.as_ref().map(|typist| typist.borrow());
        let screen =
            typist.as_ref().map_or(con.screen(), |typist| typist.last_screen(con.screen()));
        Ended {
            warnings: self.warnings.iter().cloned().chain(outcome.warnings).collect(),
            answers: typist.as_ref().map(|typist| typist.answers().to_vec()).unwrap_or_default(),
            ..Ended::of(outcome.ending, Some(screen))
        }
    }
}
