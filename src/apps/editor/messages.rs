//! The errors and warnings on show, which keep to their lines while the text changes.

use std::path::{Path, PathBuf};

use turbosnake_cc::{Diagnostic, Severity};

use super::document::real_path;
use super::text::Splice;
use crate::disk::FileSystem;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Compiler,
    Run,
}

pub(super) struct Message {
    pub(super) diagnostic: Diagnostic,
    /// The real path of the file that it points into.
    pub(super) file: Option<PathBuf>,
    origin: Origin,
}

impl Message {
    fn new(files: &dyn FileSystem, diagnostic: Diagnostic, origin: Origin) -> Self {
        let file = diagnostic.place.as_ref().map(|place| real_path(files, Path::new(&place.file)));
        Self { diagnostic, file, origin }
    }

    /// Counts from 0.
    pub(super) fn line(&self) -> Option<usize> {
        self.diagnostic.place.as_ref().map(|place| place.line.saturating_sub(1))
    }

    pub(super) fn is_at(&self, file: &Path, line: usize) -> bool {
        self.line() == Some(line) && self.file.as_deref() == Some(file)
    }

    pub(super) fn is_error(&self) -> bool {
        self.diagnostic.severity == Severity::Error
    }

    fn says_the_same(&self, other: &Self) -> bool {
        self.diagnostic.message == other.diagnostic.message
            && self.file == other.file
            && self.line() == other.line()
    }

    /// Whether it may only mean that the text from `line` on is not finished. Most warnings can:
    /// a variable is unused until its use has been typed.
    fn may_be_premature(&self, file: &Path, line: usize) -> bool {
        let Diagnostic { place: Some(place), notes, .. } = &self.diagnostic else { return true };
        let of_notes = notes.iter().filter_map(|note| note.place.as_ref());
        let mut places = of_notes.chain([place]).filter(|other| other.file == place.file);
        self.file.as_deref() == Some(file)
            && (!self.is_error() || places.any(|place| place.line > line))
    }
}

/// How much of what the compiler found is to be shown.
#[derive(Clone, Copy)]
pub(super) enum Telling<'a> {
    /// The user asked for it.
    All,
    /// Nothing new about the program as a whole, such as that it has no `main` yet.
    Unasked,
    /// Nor anything new that the unfinished text from this line on may have caused.
    WhileTyping { file: &'a Path, line: usize },
}

#[derive(Default)]
pub(super) struct Messages {
    shown: Vec<Message>,
    chosen: usize,
}

impl Messages {
    pub(super) fn shown(&self) -> &[Message] {
        &self.shown
    }

    pub(super) fn chosen(&self) -> usize {
        self.chosen.min(self.shown.len().saturating_sub(1))
    }

    pub(super) fn choose(&mut self, index: usize) {
        self.chosen = index;
    }

    pub(super) fn first_error(&self) -> usize {
        self.shown.iter().position(Message::is_error).unwrap_or(0)
    }

    /// Takes what the compiler found, in place of what it found before.
    pub(super) fn update(
        &mut self,
        files: &dyn FileSystem,
        found: Vec<Diagnostic>,
        telling: Telling<'_>,
    ) {
        let is_told = |message: &Message| match telling {
            _ if self.shown.iter().any(|shown| shown.says_the_same(message)) => true,
            Telling::All => true,
            Telling::Unasked => message.file.is_some(),
            Telling::WhileTyping { file, line } => !message.may_be_premature(file, line),
        };
        let found = found.into_iter().map(|found| Message::new(files, found, Origin::Compiler));
        let told = Vec::from_iter(found.filter(is_told));
        self.shown.retain(|message| message.origin == Origin::Run);
        self.shown.extend(told);
    }

    pub(super) fn forget_run(&mut self) {
        self.shown.retain(|message| message.origin != Origin::Run);
    }

    /// Adds those of a run's messages that are new, and chooses the worst. Returns whether there
    /// are any.
    pub(super) fn add_run(&mut self, files: &dyn FileSystem, found: Vec<Diagnostic>) -> bool {
        let found = found.into_iter().map(|found| Message::new(files, found, Origin::Run));
        let is_new =
            |message: &Message| !self.shown.iter().any(|shown| shown.says_the_same(message));
        let new = Vec::from_iter(found.filter(is_new));
        let has_any = !new.is_empty();
        self.shown.splice(..0, new);
        self.chosen = self.first_error();
        has_any
    }

    /// A message goes with its line. What a run said also goes when the line is changed.
    pub(super) fn follow(&mut self, file: &Path, splice: Splice) {
        self.shown.retain_mut(|message| {
            let is_here = message.file.as_deref() == Some(file);
            let Some(place) = message.diagnostic.place.as_mut().filter(|_| is_here) else {
                return true;
            };
            let line = place.line.saturating_sub(1);
            let Some(moved) = splice.follow(line) else { return false };
            place.line = moved + 1;
            message.origin == Origin::Compiler || !splice.has_changed(line)
        });
    }
}
