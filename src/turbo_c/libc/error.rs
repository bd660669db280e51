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

    /// What `_doserrno` becomes, if the error is one of DOS.
    pub(super) fn dos_number(self) -> Option<i32> {
        match self {
            Self::Domain | Self::Range => None,
            Self::Exists => Some(80),
            Self::Invalid => Some(87),
            _ => Some(self.number(Model::Small)),
        }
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
        (1, true) => "Invalid function number",
        (6, true) => "Bad file number",
        (7, true) => "Memory arena trashed",
        (9, true) => "Invalid memory block address",
        (10, true) => "Invalid environment",
        (11, true) => "Invalid format",
        (12, true) => "Invalid access code",
        (13, true) => "Invalid data",
        (15, true) => "No such device",
        (16, true) => "Attempted to remove current directory",
        (17, true) => "Not same device",
        (18, true) => "No more files",
        (20, true) => "Arg list too big",
        (21, true) => "Exec format error",
        (22, true) => "Cross-device link",
        (36, true) => "Possible deadlock",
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
