//! A program's numbered sources, with each message under its line.

use std::collections::HashSet;
use std::ops::Range;

use turbosnake_cc::{Diagnostic, Severity};

use crate::order::Order;
use crate::turbo_c::run::Sources;

const MAX_LINES: usize = 3000;
const MAX_LINE_CHARS: usize = 1000;
const MAX_MESSAGES: usize = 30;

#[derive(Default)]
pub(in crate::apps::marking) struct Listings {
    pub(in crate::apps::marking) files: Vec<Listing>,
    /// The messages that belong to no line that is shown.
    pub(in crate::apps::marking) loose: Vec<Message>,
    pub(in crate::apps::marking) messages_left_out: usize,
}

pub(in crate::apps::marking) struct Listing {
    pub(in crate::apps::marking) name: String,
    pub(in crate::apps::marking) lines: Vec<Line>,
    pub(in crate::apps::marking) lines_left_out: usize,
}

pub(in crate::apps::marking) struct Line {
    text: String,
    /// The places of its messages, in characters.
    marks: Vec<Range<usize>>,
    pub(in crate::apps::marking) messages: Vec<Message>,
}

pub(in crate::apps::marking) struct Message {
    pub(in crate::apps::marking) severity: &'static str,
    pub(in crate::apps::marking) text: String,
    pub(in crate::apps::marking) notes: Vec<String>,
}

impl Listings {
    pub(in crate::apps::marking) fn new<'a>(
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
        messages.order_by(|message| message.severity != Severity::Error);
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
            let start = place.column.saturating_sub(1);
            line.marks.push(start..start + place.width.max(1));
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
        Self { text, marks: Vec::new(), messages: Vec::new() }
    }

    /// Its text in stretches, each with whether a message points at it.
    pub(in crate::apps::marking) fn parts(&self) -> Vec<(String, bool)> {
        let mut parts: Vec<(String, bool)> = Vec::new();
        for (at, ch) in self.text.chars().enumerate() {
            let is_marked = self.marks.iter().any(|mark| mark.contains(&at));
            match parts.last_mut() {
                Some((text, was_marked)) if *was_marked == is_marked => text.push(ch),
                _ => parts.push((ch.into(), is_marked)),
            }
        }
        parts
    }
}

fn printable(text: &str) -> String {
    text.replace(|ch: char| ch.is_control() && !matches!(ch, '\t' | '\n'), "?")
}

pub(in crate::apps::marking) fn shortened(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => printable(&text[..end]) + " (the rest is left out)",
        None => printable(text),
    }
}
