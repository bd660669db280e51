//! A program's numbered sources, with each message under its line.

use std::collections::HashSet;

use turbosnake_cc::{Diagnostic, Severity};

use crate::turbo_c::run::Sources;

const MAX_LINES: usize = 3000;
const MAX_LINE_CHARS: usize = 1000;
const MAX_MESSAGES: usize = 30;

#[derive(Default)]
pub(super) struct Listings {
    pub(super) files: Vec<Listing>,
    /// The messages that belong to no line that is shown.
    pub(super) loose: Vec<Message>,
    pub(super) messages_left_out: usize,
}

pub(super) struct Listing {
    pub(super) name: String,
    pub(super) lines: Vec<Line>,
    pub(super) lines_left_out: usize,
}

pub(super) struct Line {
    /// The text before the place of its first message, at it, and after it.
    pub(super) parts: [String; 3],
    pub(super) messages: Vec<Message>,
}

pub(super) struct Message {
    pub(super) severity: &'static str,
    pub(super) text: String,
    pub(super) notes: Vec<String>,
}

impl Listings {
    pub(super) fn new<'a>(
        sources: &Sources,
        messages: impl Iterator<Item = &'a Diagnostic>,
    ) -> Self {
        let mut listings = Self::default();
        for file in sources.files() {
            let lines = Vec::from_iter(file.text.lines().take(MAX_LINES).map(Line::new));
            let lines_left_out = file.text.lines().count() - lines.len();
            listings.files.push(Listing { name: file.name.clone(), lines, lines_left_out });
        }
        // A warning that comes in every case, with other numbers in it, is shown once.
        let mut seen = HashSet::new();
        let mut messages = Vec::from_iter(messages.filter(|message| {
            let place = message.place.as_ref().map(|place| (&place.file, place.line));
            seen.insert((place, message.message.replace(|ch: char| ch.is_ascii_digit(), "")))
        }));
        messages.sort_by_key(|message| message.severity != Severity::Error);
        listings.messages_left_out = messages.len().saturating_sub(MAX_MESSAGES);
        for message in messages.into_iter().take(MAX_MESSAGES) {
            listings.place(message);
        }
        listings
    }

    fn place(&mut self, diagnostic: &Diagnostic) {
        let with_line = |text: &str, place: Option<&turbosnake_cc::Place>| match place {
            Some(place) => printable(&format!("{}:{}: {text}", place.file, place.line)),
            None => printable(text),
        };
        let mut message = Message {
            severity: if diagnostic.severity == Severity::Error { "error" } else { "warning" },
            text: printable(&diagnostic.message),
            notes: diagnostic
                .notes
                .iter()
                .map(|it| with_line(&it.message, it.place.as_ref()))
                .collect(),
        };
        if let Some(place) = &diagnostic.place
            && let Some(file) = self.files.iter_mut().find(|file| file.name == place.file)
            && let Some(line) = file.lines.get_mut(place.line.wrapping_sub(1))
        {
            if line.messages.is_empty() {
                let text = std::mem::take(&mut line.parts[0]);
                let mut chars = text.chars();
                let lengths = [place.column.saturating_sub(1), place.width.max(1), usize::MAX];
                line.parts = lengths.map(|length| chars.by_ref().take(length).collect());
            }
            line.messages.push(message);
        } else {
            message.text = with_line(&diagnostic.message, diagnostic.place.as_ref());
            self.loose.push(message);
        }
    }
}

impl Line {
    fn new(text: &str) -> Self {
        let text = shortened(text.trim_end(), MAX_LINE_CHARS);
        Self { parts: [text, String::new(), String::new()], messages: Vec::new() }
    }
}

pub(super) fn printable(text: &str) -> String {
    text.replace(|ch: char| ch.is_control() && !matches!(ch, '\t' | '\n'), "?")
}

pub(super) fn shortened(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => printable(&text[..end]) + " (the rest is left out)",
        None => printable(text),
    }
}
