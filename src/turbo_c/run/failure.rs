//! Why a C program did not run to its end.

use std::fmt;

use turbosnake_cc::{Diagnostic, Note, Severity};

use crate::Stop;

#[derive(Clone, Debug)]
pub(crate) enum Failure {
    /// The compiler's messages, of which at least one is an error.
    Build(Vec<Diagnostic>),
    /// The same, where the fault may be turbosnake's or the computer's, and not the program's.
    Unable(Vec<Diagnostic>),
    Crash(Box<Diagnostic>),
    Timeout(Box<Diagnostic>),
    Stopped(Stop),
}

impl Failure {
    pub(crate) fn build(message: impl Into<String>) -> Self {
        Self::Build(vec![unplaced(Severity::Error, message)])
    }

    /// What to tell the user. A program that was only stopped has no messages.
    pub(crate) fn messages(&self) -> &[Diagnostic] {
        match self {
            Self::Build(all) | Self::Unable(all) => all,
            Self::Crash(one) | Self::Timeout(one) => std::slice::from_ref(one),
            Self::Stopped(_) => &[],
        }
    }

    /// The first error in one line, with its file and line.
    pub(crate) fn summary(&self) -> String {
        match (self, self.messages().iter().find(|message| message.severity == Severity::Error)) {
            (Self::Stopped(stop), _) => stop.to_string(),
            (_, error) => error.map(one_line).unwrap_or_default(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(stop) => stop.fmt(f),
            _ => self.messages().iter().try_for_each(|message| writeln!(f, "{message}")),
        }
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// A message that belongs to no line of the source. Each further line of `text` is a note.
pub(crate) fn unplaced(severity: Severity, text: impl Into<String>) -> Diagnostic {
    let text = text.into();
    let mut lines = text.lines().map(str::to_owned);
    let message = lines.next().unwrap_or_default();
    let notes = lines.map(|message| Note { message, place: None }).collect();
    Diagnostic { severity, message, place: None, notes, fix: None }
}

pub(crate) fn one_line(diagnostic: &Diagnostic) -> String {
    let message = &diagnostic.message;
    let line = match &diagnostic.place {
        Some(place) => format!("{}:{}: {message}", place.file, place.line),
        None => message.clone(),
    };
    line.replace(char::is_control, "?")
}
