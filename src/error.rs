//! The error of a call that fails because of a file, an argument or the display.

use std::path::{Path, PathBuf};
use std::{fmt, io, iter};

/// A file could not be read, understood or written, or something else that [`kind`](Self::kind)
/// tells. The message names the file, the line and the cause, as far as they are known.
///
/// ```
/// use std::io;
/// use turbosnake::{ErrorKind, KeyScript};
///
/// let error = KeyScript::load("no-such.keys").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Io(io::ErrorKind::NotFound));
///
/// let error = "100 Up\n200 Sideways".parse::<KeyScript>().unwrap_err();
/// assert_eq!((error.kind(), error.line()), (ErrorKind::Invalid, Some(2)));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    path: Option<PathBuf>,
    line: Option<usize>,
    cause: Box<str>,
}

/// What sort of thing an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read or written.
    Io(io::ErrorKind),
    /// A file's content or an argument is wrong, or beyond a limit.
    Invalid,
    /// A screen is not like its [golden image](crate::golden), or that image is missing.
    Mismatch,
    /// The window or the terminal cannot be used.
    Display,
    /// It is a program's own, from [`Error::other`].
    Other,
}

type Cause = Box<dyn std::error::Error>;

impl Error {
    /// An error of a program's own, which `?` can carry out as a [`Stop`](crate::Stop).
    pub fn other(cause: impl fmt::Display) -> Self {
        Self::of_kind(ErrorKind::Other, cause)
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The file that it is about, if any.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line that it is about, counted from 1, if any.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// An error of the kind [`ErrorKind::Invalid`].
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self::of_kind(ErrorKind::Invalid, cause)
    }

    pub(crate) fn of_kind(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, path: None, line: None, cause: cause.to_string().into() }
    }

    /// `line` counts from 1.
    pub(crate) fn at_line(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    pub(crate) fn cannot_read(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::cannot("read", path, &*cause.into())
    }

    pub(crate) fn cannot_write(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::cannot("write", path, &*cause.into())
    }

    fn cannot(verb: &str, path: &Path, cause: &(dyn std::error::Error + 'static)) -> Self {
        // An encoder wraps the system's error in one of its own.
        let mut chain = iter::successors(Some(cause), |cause| cause.source());
        let system = chain.find_map(|cause| cause.downcast_ref::<io::Error>());
        let kind = ErrorKind::Io(system.map_or(io::ErrorKind::Other, io::Error::kind));
        Self::of_kind(kind, format_args!("cannot {verb} it: {cause}")).in_file(path)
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
