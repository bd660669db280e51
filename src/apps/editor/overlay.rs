//! The files as they would be if all that is in the editor were saved.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::Error;
use crate::disk::{FileSystem, Metadata, OpenFile, Opening, RamDisk};

/// It is only for reading sources, so it refuses every change.
#[derive(Debug)]
pub(super) struct Overlay {
    pub(super) below: Arc<dyn FileSystem>,
    /// By real path.
    pub(super) texts: Arc<BTreeMap<PathBuf, Vec<u8>>>,
}

fn refused<T>() -> io::Result<T> {
    Err(io::ErrorKind::ReadOnlyFilesystem.into())
}

impl Overlay {
    fn text(&self, path: &Path) -> Option<&[u8]> {
        self.texts.get(&self.real_path(path).ok()?).map(Vec::as_slice)
    }
}

impl FileSystem for Overlay {
    fn open(&self, path: &Path, opening: Opening) -> io::Result<Box<dyn OpenFile>> {
        if opening.write {
            return refused();
        }
        let Some(text) = self.text(path) else { return self.below.open(path, opening) };
        let mut file = RamDisk::unnamed_file();
        file.write_all(text)?;
        file.rewind()?;
        Ok(file)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        match self.text(path) {
            Some(_) => self.open(path, Opening::READ)?.metadata(),
            None => self.below.metadata(path),
        }
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let mut names = self.below.entries(folder)?;
        let folder = self.real_path(folder)?;
        let inside = self.texts.keys().filter(|path| path.parent() == Some(&folder));
        names.extend(inside.filter_map(|path| path.file_name()).map(Into::into));
        names.sort();
        names.dedup();
        Ok(names)
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.below.real_path(path)
    }

    fn create_folders(&self, _: &Path) -> io::Result<()> {
        refused()
    }

    fn remove_file(&self, _: &Path) -> io::Result<()> {
        refused()
    }

    fn remove_folder(&self, _: &Path) -> io::Result<()> {
        refused()
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        refused()
    }

    fn set_writable(&self, _: &Path, _: bool) -> io::Result<()> {
        refused()
    }

    fn replace(&self, path: &Path, _: &[u8]) -> Result<(), Error> {
        refused().map_err(|cause| Error::cannot_write(path, cause))
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        self.below.is_same_file(a, b)
    }

    fn is_personal(&self, folder: &Path) -> bool {
        self.below.is_personal(folder)
    }

    /// A running program gets the files that are really there.
    fn confined_to(&self, folders: &[PathBuf]) -> Arc<dyn FileSystem> {
        self.below.confined_to(folders)
    }
}
