//! The values of `errno`.

use std::io;

use turbosnake_cc::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errno {
    NotFound,
    TooManyFiles,
    Denied,
    /// A write straight after a read, which Borland's `FILE` refuses.
    OutOfTurn,
    BadHandle,
    NoMemory,
    Invalid,
    NoSpace,
    Domain,
    Range,
    Exists,
    WouldBlock,
}

impl Errno {
    /// As in `errno.h`.
    pub(super) fn number(self, model: Model) -> i32 {
        let (borland, usual) = match self {
            Self::NotFound => (2, 2),
            Self::TooManyFiles => (4, 24),
            Self::Denied | Self::OutOfTurn => (5, 13),
            Self::BadHandle => (6, 9),
            Self::NoMemory => (8, 12),
            Self::Invalid => (19, 22),
            Self::NoSpace => (28, 28),
            Self::Domain => (33, 33),
            Self::Range => (34, 34),
            Self::Exists => (35, 17),
            Self::WouldBlock => (11, 11),
        };
        if model.is_16_bit() { borland } else { usual }
    }
}

impl From<io::Error> for Errno {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::NotFound,
            io::ErrorKind::AlreadyExists => Self::Exists,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidFilename => Self::Invalid,
            io::ErrorKind::StorageFull | io::ErrorKind::FileTooLarge => Self::NoSpace,
            _ => Self::Denied,
        }
    }
}

/// What `strerror` says, without Borland's final new line.
pub(super) fn describe(number: i32, model: Model) -> &'static str {
    match (number, model.is_16_bit()) {
        (2, _) => "No such file or directory",
        (28, _) => "No space left on device",
        (5, true) | (13, false) => "Permission denied",
        (4, true) | (24, false) => "Too many open files",
        (19, true) | (22, false) => "Invalid argument",
        (0, true) => "Error 0",
        (3, true) => "Path not found",
        (6, true) => "Bad file number",
        (8, true) => "Not enough memory",
        (33, true) => "Math argument",
        (34, true) => "Result too large",
        (35, true) => "File already exists",
        (0, false) => "Success",
        (1, false) => "Operation not permitted",
        (5, false) => "Input/output error",
        (9, false) => "Bad file descriptor",
        (11, false) => "Resource temporarily unavailable",
        (25, false) => "Inappropriate ioctl for device",
        (35, false) => "Resource deadlock avoided",
        (12, false) => "Cannot allocate memory",
        (17, false) => "File exists",
        (20, false) => "Not a directory",
        (21, false) => "Is a directory",
        (33, false) => "Numerical argument out of domain",
        (34, false) => "Numerical result out of range",
        _ => "Unknown error",
    }
}
