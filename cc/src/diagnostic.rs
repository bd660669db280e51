//! Errors and warnings, and how they are printed.

use std::fmt;

use unicode_width::UnicodeWidthChar;

/// Whether a message stops the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The program cannot be built, or cannot go on.
    Error,
    /// The program runs all the same.
    Warning,
}

/// A stretch of a source line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file's name.
    pub file: String,
    /// Counts from 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// In characters.
    pub width: usize,
    /// The whole line.
    pub source_line: String,
}

/// A fix, or a second place that explains a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// One sentence.
    pub message: String,
    /// What it points to.
    pub place: Option<Place>,
}

/// A message for the program's author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// An error or a warning.
    pub severity: Severity,
    /// The cause.
    pub message: String,
    /// Where it is.
    pub place: Option<Place>,
    /// Fixes and related places.
    pub notes: Vec<Note>,
    /// The change that the message suggests, if an editor can make it.
    pub fix: Option<Box<Fix>>,
}

/// A change to one line of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does, in a few words.
    pub label: String,
    /// What is replaced. Its width is 0 if `text` is only inserted.
    pub place: Place,
    /// It may hold line ends.
    pub text: String,
}

/// The most characters of a source line that are shown.
const EXCERPT: usize = 120;

/// A character that cannot disturb a terminal.
fn printable(ch: char) -> char {
    match ch {
        '\t' => ' ',
        _ if ch.is_control() => '?',
        _ => ch,
    }
}

fn plain(text: &str) -> String {
    text.chars().map(printable).collect()
}

impl Place {
    /// The line without its indent, and a caret under the place.
    fn write_excerpt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indent = self.source_line.chars().take_while(|ch| ch.is_whitespace()).count();
        let before = self.column.saturating_sub(1);
        let skipped = indent.min(before).max(before.saturating_sub(EXCERPT - 20));
        let shown = || self.source_line.chars().skip(skipped).take(EXCERPT).map(printable);
        let cells = |ch: char| ch.width().unwrap_or(1);
        let lead: usize = shown().take(before - skipped).map(cells).sum();
        let marked: usize = shown().skip(before - skipped).take(self.width).map(cells).sum();
        write!(f, "\n{:>5} | {}", self.line, shown().collect::<String>().trim_end())?;
        write!(f, "\n{:5} | {:lead$}{}", "", "", "^".repeat(marked.max(1)))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}:{}: ", plain(&place.file), place.line)?;
        }
        let word = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(f, "{word}: {}", plain(&self.message))?;
        if let Some(place) = &self.place {
            place.write_excerpt(f)?;
        }
        for note in &self.notes {
            match &note.place {
                Some(place) => {
                    write!(
                        f,
                        "\n  {}:{}: {}",
                        plain(&place.file),
                        place.line,
                        plain(&note.message)
                    )?;
                    place.write_excerpt(f)?;
                }
                None => write!(f, "\n  {}", plain(&note.message))?,
            }
        }
        Ok(())
    }
}
