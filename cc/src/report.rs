//! The messages of one attempt to compile.

use crate::diagnostic::{Diagnostic, Fix, Note, Place, Severity};
use crate::limits;
use crate::quota::{Admission, WarningQuota};
use crate::source::{SourceMap, Span};

#[derive(Clone)]
pub(crate) struct Message {
    severity: Severity,
    span: Span,
    text: String,
    notes: Vec<(Span, String)>,
    /// Later warnings of its kind are dropped.
    is_last: bool,
    edit: Option<Edit>,
    /// What is missing, in words that can follow "`sort` needs".
    need: Option<String>,
    /// It says which template it is in, if any.
    is_traced: bool,
}

/// Whether errors are reported, or only show that a template does not suit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Trial {
    #[default]
    None,
    Running,
    /// Until it ends, [`Report::has_given_up`] is set too.
    Failed,
}

/// The last `old` in `span` becomes `new`. An empty one stands at the span's end.
#[derive(Clone)]
struct Edit {
    span: Span,
    old: String,
    new: String,
}

impl Edit {
    /// `None` if the source does not read so, as when the text came from a macro.
    fn into_fix(self, sources: &SourceMap) -> Option<Box<Fix>> {
        let start = match &*self.old {
            "" => self.span.end,
            old => self.span.start + sources.text(self.span).rfind(old)? as u32,
        };
        let span = Span { start, end: start + self.old.len() as u32 };
        let place = sources.place(span).filter(|_| sources.is_users(span))?;
        let label = match &*self.old {
            "" => format!("Add `{}`", self.new.trim_end()),
            old => format!("Change `{old}` to `{}`", self.new),
        };
        let place = Place { width: self.old.chars().count(), ..place };
        Some(Box::new(Fix { label, place, text: self.new }))
    }
}

impl Message {
    fn new(severity: Severity, span: Span, text: String) -> Self {
        Self {
            severity,
            span,
            text,
            notes: Vec::new(),
            is_last: false,
            edit: None,
            need: None,
            is_traced: false,
        }
    }

    pub(crate) fn span(&self) -> Span {
        self.span
    }

    /// Says what is missing, for when the error lies in the library.
    pub(crate) fn need(&mut self, what: String) -> &mut Self {
        self.need = Some(what);
        self
    }

    /// Moves an error from the library to the place where the user's code uses `subject`.
    pub(crate) fn blame(&mut self, span: Span, subject: &str) {
        let is_public = |text: &str| !text.contains("__");
        let subject = if is_public(subject) { format!("`{subject}`") } else { "this".to_owned() };
        self.span = span;
        self.edit = None;
        self.notes.retain(|(_, text)| is_public(text));
        match self.need.take().filter(|need| is_public(need)) {
            Some(need) => self.text = format!("{subject} needs {need}"),
            None if is_public(&self.text) => self.text = format!("in {subject}, {}", self.text),
            None => self.text = format!("{subject} does not work with these types"),
        }
    }

    pub(crate) fn help(&mut self, text: impl Into<String>) -> &mut Self {
        self.note(Span::default(), text)
    }

    pub(crate) fn note(&mut self, span: Span, text: impl Into<String>) -> &mut Self {
        self.notes.push((span, text.into()));
        self
    }
}

#[derive(Clone, Default)]
pub(crate) struct Report {
    messages: Vec<Message>,
    /// The last message, if it was over the limit. Its notes go here, and are dropped with it.
    dropped: Option<Message>,
    /// Whether the last message was kept.
    has_kept_last: bool,
    errors: usize,
    quota: WarningQuota,
    /// Compiling has been abandoned: no more messages are taken, and every loop should end.
    pub(crate) has_given_up: bool,
    pub(crate) trial: Trial,
    pub(crate) lacks_feature: bool,
    /// The first thing that Turbo C++ 3.0 did not have.
    pub(crate) modern: Option<(Span, String)>,
    /// The data does not fit the model.
    pub(crate) too_large: bool,
    /// A far pointer is passed where the library takes a near one.
    pub(crate) needs_far_pointers: bool,
}

impl Report {
    pub(crate) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub(crate) fn in_trial(&self) -> bool {
        self.trial != Trial::None
    }

    /// Ends a trial that is running, where there is nothing to say.
    pub(crate) fn fail_trial(&mut self) {
        if self.in_trial() && !self.has_given_up {
            self.trial = Trial::Failed;
            self.has_given_up = true;
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.messages.len()
    }

    /// The errors from the message numbered `first` on, each only once.
    pub(crate) fn untraced_errors(&mut self, first: usize) -> Vec<&mut Message> {
        let mut errors = Vec::new();
        for message in &mut self.messages[first..] {
            if message.severity == Severity::Error && !message.is_traced {
                message.is_traced = true;
                errors.push(message);
            }
        }
        errors
    }

    fn add(&mut self, severity: Severity, span: Span, text: String) -> &mut Message {
        let mut message = Message::new(severity, span, text);
        if self.in_trial() {
            if severity == Severity::Error {
                self.fail_trial();
            }
            self.has_kept_last = false;
            return self.dropped.insert(message);
        }
        let repeats = |old: &Message| old.span.start == span.start && old.severity == severity;
        let admission = match severity {
            _ if self.messages.iter().any(repeats) => Admission::Refused,
            Severity::Error if self.has_given_up => Admission::Refused,
            Severity::Error => Admission::Given,
            Severity::Warning => self.quota.admit(&message.text),
        };
        self.has_kept_last = admission != Admission::Refused;
        if !self.has_kept_last {
            return self.dropped.insert(message);
        }
        message.is_last = admission == Admission::Last;
        self.errors += usize::from(severity == Severity::Error);
        self.has_given_up |= self.errors >= limits::ERRORS;
        let index = self.messages.len();
        self.messages.push(message);
        &mut self.messages[index]
    }

    pub(crate) fn error(&mut self, span: Span, text: impl Into<String>) -> &mut Message {
        self.add(Severity::Error, span, text.into())
    }

    pub(crate) fn warning(&mut self, span: Span, text: impl Into<String>) -> &mut Message {
        self.add(Severity::Warning, span, text.into())
    }

    /// Offers a fix for the message that has just been given: `new` in place of the last `old` in
    /// `span`.
    pub(crate) fn suggest(&mut self, span: Span, old: &str, new: &str) {
        if let Some(message) = self.messages.last_mut().filter(|_| self.has_kept_last) {
            message.edit = Some(Edit { span, old: old.to_owned(), new: new.to_owned() });
        }
    }

    /// A warning that is given only once in a program.
    pub(crate) fn single_warning(&mut self, span: Span, text: String) -> &mut Message {
        if self.quota.has_given_like(&text) {
            return self.dropped.insert(Message::new(Severity::Warning, span, text));
        }
        let message = self.warning(span, text);
        message.is_last = true;
        message
    }

    /// Reports an error after which any others would only be its consequences, and abandons
    /// compiling.
    pub(crate) fn give_up(&mut self, span: Span, text: impl Into<String>) {
        if self.trial == Trial::Running {
            self.trial = Trial::None;
        }
        self.error(span, text);
        self.has_given_up = true;
    }

    pub(crate) fn lacks(&mut self, span: Span, feature: &str) {
        self.lacks_feature |= !self.has_given_up;
        self.give_up(span, format!("the built-in compiler does not have {feature}"));
    }

    pub(crate) fn note_modern(&mut self, span: Span, feature: &str) {
        self.modern.get_or_insert_with(|| (span, feature.to_owned()));
    }

    /// In the order of the source. A line has one error at most, and then no warning.
    pub(crate) fn into_diagnostics(mut self, sources: &SourceMap) -> Vec<Diagnostic> {
        self.messages.retain(|message| {
            message.severity == Severity::Error || sources.is_users(message.span)
        });
        let line =
            |span| (sources.file(span).map_or(u32::MAX, |file| file.start), sources.line(span));
        self.messages
            .sort_by_key(|message| (line(message.span), message.severity == Severity::Warning));
        self.messages.dedup_by(|next, kept| {
            kept.severity == Severity::Error && line(next.span) == line(kept.span)
        });
        for message in self.messages.iter_mut().filter(|message| message.is_last) {
            message.help(Admission::LAST_NOTE);
        }
        let note = |(span, message)| Note {
            message,
            place: sources.place(span).filter(|_| sources.is_users(span)),
        };
        let diagnostic = |Message { severity, span, text, notes, edit, .. }| Diagnostic {
            severity,
            message: text,
            place: sources.place(span),
            notes: notes.into_iter().map(note).collect(),
            fix: edit.and_then(|edit| edit.into_fix(sources)),
        };
        self.messages.into_iter().map(diagnostic).collect()
    }
}

/// The candidate that `name` is most likely a misspelling of.
pub(crate) fn closest<'a>(
    name: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    let allowed = (name.len() / 4).min(2);
    let lower = name.to_lowercase();
    let alike = candidates.filter(|&other| {
        other != name && other.len().abs_diff(name.len()) <= allowed && !other.starts_with("__")
    });
    let scored = alike.map(|other| (strsim::osa_distance(&lower, &other.to_lowercase()), other));
    let best = scored.take_while(|_| name.len() <= 64).filter(|&(slips, _)| slips <= allowed);
    best.min_by_key(|&(slips, other)| (slips, !other.starts_with(|ch| name.starts_with(ch)), other))
        .map(|(_, other)| other)
}
