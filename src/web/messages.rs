//! The compiler's messages, as the page gets them.

use serde::Serialize;
use turbosnake_cc::{Diagnostic, Place, Severity};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Message {
    is_error: bool,
    text: String,
    place: Option<Span>,
    notes: Vec<String>,
    fix: Option<Fix>,
}

#[derive(Serialize)]
struct Span {
    file: String,
    line: usize,
    column: usize,
    width: usize,
}

#[derive(Serialize)]
struct Fix {
    label: String,
    place: Span,
    text: String,
}

impl From<&Place> for Span {
    fn from(place: &Place) -> Self {
        let Place { line, column, width, .. } = *place;
        Self { file: place.file.clone(), line, column, width }
    }
}

impl From<&Diagnostic> for Message {
    fn from(message: &Diagnostic) -> Self {
        let notes = message.notes.iter().map(|note| match &note.place {
            Some(place) => format!("{}:{}: {}", place.file, place.line, note.message),
            None => note.message.clone(),
        });
        Self {
            is_error: message.severity == Severity::Error,
            text: message.message.clone(),
            place: message.place.as_ref().map(Span::from),
            notes: notes.collect(),
            fix: message.fix.as_ref().map(|fix| Fix {
                label: fix.label.clone(),
                place: Span::from(&fix.place),
                text: fix.text.clone(),
            }),
        }
    }
}
