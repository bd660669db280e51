//! What the compiler and the linker say, in terms of the user's own files and names.

use turbosnake_cc::lex;
use turbosnake_cc::{Diagnostic as Message, Place, Severity};

use super::translation::{OWN_SUFFIX, copy_name};
use crate::turbo_c::run::unplaced;
use crate::turbo_c::sources::Sources;

/// An error or a note about a line of the program.
pub(super) struct Diagnostic {
    pub(super) file: usize,
    pub(super) line: usize,
    pub(super) is_error: bool,
    pub(super) message: String,
}

impl Diagnostic {
    /// Reads `source-0.c:12:5: error: message`, where the column may be missing.
    fn parse(text: &str, files: usize) -> Option<Self> {
        let (file, rest) =
            text.trim_start_matches("./").strip_prefix("source-")?.split_once(".c:")?;
        let (line, rest) = rest.split_once(':')?;
        let rest =
            rest.trim_start_matches(|ch: char| ch.is_ascii_digit() || matches!(ch, ':' | ' '));
        let (severity, message) = rest.split_once(": ").unwrap_or(("note", rest));
        Some(Self {
            file: file.parse().ok().filter(|&file| file < files)?,
            line: line.parse().ok()?,
            is_error: severity.ends_with("error"),
            message: message.trim().to_owned(),
        })
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.message.split(|ch: char| !ch.is_alphanumeric() && ch != '_')
    }

    /// What stands within the first quotes.
    pub(super) fn subject(&self) -> &str {
        self.message.split('\'').nth(1).unwrap_or_default()
    }
}

/// The output of a build that failed.
pub(super) struct Report {
    output: String,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub(super) fn new(output: String, sources: &Sources) -> Self {
        let mut diagnostics: Vec<Diagnostic> = Vec::new();
        // An error within one of our macros or templates belongs to the line that used it.
        let mut homeless = None;
        for text in output.lines() {
            if let Some(mut found) = Diagnostic::parse(text, sources.files().len()) {
                if let Some(message) = homeless.take().filter(|_| !found.is_error) {
                    (found.is_error, found.message) = (true, message);
                }
                diagnostics.push(found);
            } else if let Some(found) = link_error(text, sources) {
                if !diagnostics.iter().any(|known| known.message == found.message) {
                    diagnostics.push(found);
                }
            } else if let Some((_, message)) = text.split_once(": error: ") {
                homeless = Some(message.to_owned());
            }
        }
        Self { output, diagnostics }
    }

    pub(super) fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error)
    }

    /// The first errors, each with its line of source.
    pub(super) fn messages(&self, sources: &Sources) -> Vec<Message> {
        const MOST_ERRORS: usize = 10;
        const MOST_LINES: usize = 20;
        let mut shown = Vec::new();
        for error in self.errors() {
            let file = &sources.files()[error.file];
            let code = file.text.lines().nth(error.line.saturating_sub(1)).unwrap_or_default();
            // The columns of the copy are not those of the user's file, so the whole line is marked.
            let place = Place {
                file: file.name.clone(),
                line: error.line,
                column: 1 + code.chars().take_while(|ch| ch.is_whitespace()).count(),
                width: code.trim().chars().count(),
                source_line: code.to_owned(),
            };
            let text = error.message.trim_start_matches("#error ").replace(OWN_SUFFIX, "");
            let message = unplaced(Severity::Error, text.replace("'ts_", "'"));
            let message = Message { place: Some(place), ..message };
            if !shown.contains(&message) {
                shown.push(message);
            }
            if shown.len() == MOST_ERRORS {
                break;
            }
        }
        if shown.is_empty() {
            let names = sources.files().iter().map(|file| &*file.name).collect::<Vec<_>>();
            let lines = self.output.lines().take(MOST_LINES).map(|line| restore(line, &names));
            let text = match self.output.lines().filter_map(undefined_name).any(|it| it == "main") {
                true => format!("there is no function main in {}", names.join(", ")),
                false => format!(
                    "cannot build {}:\n{}",
                    names.join(", "),
                    Vec::from_iter(lines).join("\n")
                ),
            };
            shown.push(unplaced(Severity::Error, text));
        }
        shown
    }
}

/// Puts the user's own names back into a tool's or a program's message.
pub(super) fn restore(text: &str, file_names: &[impl AsRef<str>]) -> String {
    let mut text = text.replace(OWN_SUFFIX, "");
    for (index, name) in file_names.iter().enumerate() {
        text = text.replace(&copy_name(index), name.as_ref());
    }
    text
}

/// The name in a message from GNU ld, lld or Apple's ld.
fn undefined_name(text: &str) -> Option<&str> {
    let quoted = || text.trim().strip_suffix("\", referenced from:")?.strip_prefix('"');
    let name =
        (text.split_once("undefined reference to ").or(text.split_once("undefined symbol: ")))
            .map(|(_, name)| name)
            .or_else(|| quoted().map(|name| name.strip_prefix('_').unwrap_or(name)))?;
    symbol(name)
}

/// `draw` from `` `Game::draw(int)' ``.
fn symbol(quoted: &str) -> Option<&str> {
    quoted.trim_start_matches(['`', '\'']).split(['\'', '(', '[']).next()?.rsplit("::").next()
}

/// A linker knows no lines, so its error goes where the name is used.
fn link_error(text: &str, sources: &Sources) -> Option<Diagnostic> {
    let (name, problem) = match text.split_once("multiple definition of ") {
        Some((_, name)) => (symbol(name)?, "is defined in more than one file"),
        None => (undefined_name(text)?, "is defined neither in these files nor by turbosnake"),
    };
    let written = name.trim_end_matches(OWN_SUFFIX);
    let (file, line) = sources.files().iter().enumerate().find_map(|(index, file)| {
        Some((index, lex::all_code(&file.text).find(|token| token.text == written)?.line))
    })?;
    Some(Diagnostic { file, line, is_error: true, message: format!("'{name}' {problem}") })
}
