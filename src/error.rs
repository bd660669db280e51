//! The error for a file that cannot be read, understood or written.

use std::fmt;
use std::path::{Path, PathBuf};

/// A file could not be read, understood or written. The message names the file, the line and the
/// cause, as far as they are known.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    path: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { path: None, line: None, cause: cause.to_string() }
    }

    /// `line` counts from 1.
    pub(crate) fn at_line(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    pub(crate) fn cannot_read(path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(format_args!("cannot read it: {cause}")).in_file(path)
    }

    pub(crate) fn cannot_write(path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(format_args!("cannot write it: {cause}")).in_file(path)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(f, "{}:{line}: ", path.display())?,
            (Some(path), None) => write!(f, "{}: ", path.display())?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

// `main` and `unwrap` print this form, so it is the message too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// Users' text as it goes into a message: short, quoted, and with no live control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).collect();
    if shown.len() < text.len() {
        shown.push_str("...");
    }
    format!("{shown:?}")
}
