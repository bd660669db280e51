//! One way to the files of programs, sources and saved data, wherever they are kept.

mod names;
mod ram;
#[cfg(not(target_family = "wasm"))]
mod real;

use std::ffi::OsString;
use std::fmt::Debug;
use std::fs::TryLockError;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

pub(crate) use names::{Names, Purpose, short_name};
pub(crate) use ram::RamDisk;
#[cfg(not(target_family = "wasm"))]
pub(crate) use real::Disk;

use crate::Error;
use crate::disk::text;

/// A web page has no disk. What stands for it holds the player's scores and settings.
#[cfg(target_family = "wasm")]
pub(crate) struct Disk;

#[cfg(target_family = "wasm")]
impl Disk {
    pub(crate) fn shared() -> Arc<dyn FileSystem> {
        RamDisk::of_page()
    }
}

/// Files and folders: the computer's [`Disk`], or a [`RamDisk`].
pub(crate) trait FileSystem: Debug + Send + Sync {
    fn open(&self, path: &Path, opening: Opening) -> io::Result<Box<dyn OpenFile>>;

    /// That of what a link leads to.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// The names in a folder, in no order.
    fn entries(&self, folder: &Path) -> io::Result<Vec<OsString>>;

    /// The full path with no links in it. The file need not exist, but a link that leads nowhere is
    /// an error.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;

    /// Makes a folder and those above it, as far as they are missing.
    fn create_folders(&self, path: &Path) -> io::Result<()>;

    fn remove_file(&self, path: &Path) -> io::Result<()>;

    /// The folder must be empty.
    fn remove_folder(&self, path: &Path) -> io::Result<()>;

    /// Replaces a file that is at `to`.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn set_writable(&self, path: &Path, is_writable: bool) -> io::Result<()>;

    /// Gives a file this content, whole or not at all.
    fn replace(&self, path: &Path, content: &[u8]) -> Result<(), Error>;

    /// Whether two paths lead to one file, if only by a hard link.
    fn is_same_file(&self, a: &Path, b: &Path) -> bool;

    /// Whether a folder, given by its real path, holds a person's files of all kinds.
    fn is_personal(&self, folder: &Path) -> bool;

    /// The same files, of which only those in `folders` can be reached. It takes only real paths.
    fn confined_to(&self, folders: &[PathBuf]) -> Arc<dyn FileSystem>;

    /// An input file, within the limit on their size.
    fn read(&self, path: &Path) -> Result<Vec<u8>, Error> {
        let file = self.open(path, Opening::READ);
        text::read_limited(file.map_err(|cause| Error::cannot_read(path, cause))?, path)
    }

    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|found| found.kind == Kind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|found| found.kind == Kind::Folder)
    }
}

impl dyn FileSystem + '_ {
    /// Follows `relative`, which has `/` between its names, in any letter case.
    pub(crate) fn find_in_any_case(&self, folder: &Path, relative: &str) -> Option<PathBuf> {
        let mut path = folder.join(relative);
        if !self.exists(&path) {
            let mut names = Names::default();
            path = folder.to_owned();
            for name in relative.split('/') {
                path = names.find(self, &path, name, Purpose::Read);
            }
        }
        self.exists(&path).then_some(path)
    }
}

pub(crate) trait OpenFile: Read + Write + Seek {
    fn metadata(&self) -> io::Result<Metadata>;

    fn set_length(&mut self, length: u64) -> io::Result<()>;

    fn set_modified(&mut self, time: SystemTime) -> io::Result<()>;

    /// A second handle of the file. The two may share their position.
    fn duplicate(&self) -> io::Result<Box<dyn OpenFile>>;

    /// Keeps other processes from doing the same, until the file is closed.
    fn try_lock(&self) -> Result<(), TryLockError>;
}

/// How a file is to be opened.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Opening {
    pub(crate) read: bool,
    pub(crate) write: bool,
    /// It is made if it is missing.
    pub(crate) create: bool,
    pub(crate) truncate: bool,
}

impl Opening {
    pub(crate) const READ: Self = Self { read: true, write: false, create: false, truncate: false };
    pub(crate) const WRITE: Self = Self { read: false, write: true, create: true, truncate: true };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Metadata {
    pub(crate) kind: Kind,
    pub(crate) length: u64,
    pub(crate) modified: SystemTime,
    pub(crate) is_read_only: bool,
    /// It has Windows' attribute of that name.
    pub(crate) is_hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    File,
    Folder,
    /// A device or a pipe.
    Other,
}

impl Metadata {
    pub(crate) fn is_folder(&self) -> bool {
        self.kind == Kind::Folder
    }
}

#[cfg(test)]
mod tests;
