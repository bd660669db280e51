//! The files that turbosnake writes in a web page, which hands them to the user.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page writes them"))]

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Error;

thread_local! {
    static COMMITTED: RefCell<Vec<WholeFile>> = RefCell::default();
    static LAST_NUMBER: Cell<u32> = Cell::default();
}

/// The files that have been committed since the last call.
pub(crate) fn take() -> Vec<WholeFile> {
    COMMITTED.take()
}

/// It stands in for the type of this name that writes to a disk.
pub(crate) struct WholeFile {
    path: PathBuf,
    pub(crate) bytes: Vec<u8>,
}

impl WholeFile {
    pub(crate) fn create(path: &Path) -> Result<Self, Error> {
        Ok(Self { path: path.to_owned(), bytes: Vec::new() })
    }

    pub(crate) fn create_numbered(extension: &str) -> Result<Self, Error> {
        let number = LAST_NUMBER.get() + 1;
        LAST_NUMBER.set(number);
        Self::create(Path::new(&format!("turbosnake-{number:03}.{extension}")))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn commit(self) -> Result<(), Error> {
        COMMITTED.with_borrow_mut(|files| files.push(self));
        Ok(())
    }

    pub(crate) fn finish_with(mut self, bytes: &[u8]) -> Result<(), Error> {
        self.bytes.extend(bytes);
        self.commit()
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
