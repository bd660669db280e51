//! Compiling the texts as they stand, for their messages.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};

use turbosnake_cc::{Diagnostic, Model};

use super::document::real_path;
use super::overlay::Overlay;
use super::text::{FileFormat, Line};
use super::worker::Worker;
use crate::disk::FileSystem;
use crate::turbo_c::project::defines_main;
use crate::turbo_c::run::{self, Failure, Target};
use crate::turbo_c::sources::{Reading, Sources};

/// A check starts when no key has changed the text for this long.
const PAUSE_MS: u64 = 300;
const POLL_MS: u64 = 20;

/// All that a build needs. Taking it copies no text.
pub(super) struct Snapshot {
    pub(super) files: Arc<dyn FileSystem>,
    /// Each open file, by its real path.
    pub(super) texts: Vec<(PathBuf, FileFormat, Vec<Line>)>,
    /// What `run` would be given for the project, if there is one.
    pub(super) project: Vec<PathBuf>,
    /// The source that the user was last in.
    pub(super) source: Option<PathBuf>,
    pub(super) reading: Reading,
    pub(super) target: Target,
}

pub(super) struct Report {
    pub(super) messages: Vec<Diagnostic>,
    pub(super) model: Option<Model>,
    /// The program, if it has no errors.
    pub(super) sources: Option<Sources>,
}

pub(super) fn has_main(sources: &Sources) -> bool {
    sources.files().iter().any(|file| defines_main(&file.text))
}

impl Snapshot {
    pub(super) fn check(self) -> Report {
        let failed = |failure: Failure, model| Report {
            messages: failure.messages().to_vec(),
            model,
            sources: None,
        };
        let mut sources = match self.sources() {
            Ok(sources) => sources,
            Err(failure) => return failed(failure, None),
        };
        match run::build(&mut sources, self.target) {
            Ok(built) => Report {
                model: Some(built.executable.model()),
                messages: built.warnings,
                sources: Some(sources),
            },
            Err(failure) => failed(failure, run::model_of(&mut sources, self.target)),
        }
    }

    /// The project, unless the source at hand is a program of its own outside it.
    fn sources(&self) -> Result<Sources, Failure> {
        let as_saved = |(path, format, lines): &(PathBuf, FileFormat, Vec<Line>)| {
            let bytes = format.write(lines).or_else(|_| format.widened().write(lines));
            (path.clone(), bytes.unwrap_or_default())
        };
        let texts = Arc::new(self.texts.iter().map(as_saved).collect());
        let files: Arc<dyn FileSystem> =
            Arc::new(Overlay { below: Arc::clone(&self.files), texts });
        let read = |paths: &[PathBuf]| {
            Sources::read_from(&files, paths, &self.reading)
                .map_err(|error| Failure::build(error.to_string()))
        };
        let Some(source) = &self.source else {
            if self.project.is_empty() {
                return Err(Failure::build(
                    "there is no program here: its name must end in .C or .CPP",
                ));
            }
            return read(&self.project);
        };
        let alone = read(std::slice::from_ref(source));
        if self.project.is_empty() {
            return alone;
        }
        let project = read(&self.project)?;
        let source = real_path(&*files, source);
        let is_outside = project.paths().all(|path| real_path(&*files, path) != source);
        Ok(alone.ok().filter(|alone| is_outside && has_main(alone)).unwrap_or(project))
    }
}

/// Checks the program in the pauses of typing.
pub(super) struct Checker {
    worker: Worker,
    /// When the next check is to start, if the text has changed since the last one did.
    due: Option<u64>,
    running: Option<Receiver<Report>>,
}

impl Checker {
    pub(super) fn new(worker: Worker) -> Self {
        Self { worker, due: Some(0), running: None }
    }

    pub(super) fn note_change(&mut self, now: u64) {
        self.due = Some(now + PAUSE_MS);
    }

    /// For when the text as it stands has been checked by other means.
    pub(super) fn cancel(&mut self) {
        self.due = None;
        self.running = None;
    }

    pub(super) fn is_due(&self, now: u64) -> bool {
        self.running.is_none() && self.due.is_some_and(|due| due <= now)
    }

    pub(super) fn start(&mut self, snapshot: Snapshot) {
        self.due = None;
        self.running = Some(self.worker.start(|| snapshot.check()));
    }

    /// The report of a check that has ended, unless the text has changed since it began.
    pub(super) fn take_report(&mut self) -> Option<Report> {
        let report = match self.running.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => return None,
            ended => ended.ok(),
        };
        self.running = None;
        report.filter(|_| self.due.is_none())
    }

    /// When it next has something to do.
    pub(super) fn next_time(&self, now: u64) -> Option<u64> {
        if self.running.is_some() { Some(now + POLL_MS) } else { self.due }
    }
}
