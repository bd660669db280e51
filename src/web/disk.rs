//! The disk in memory. The page fills it, and hears what changes on it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::page;
use crate::disk::{FileSystem, RamDisk, downloads};

thread_local! {
    /// What the page has.
    static KNOWN: RefCell<BTreeMap<PathBuf, Option<Arc<Vec<u8>>>>> = RefCell::default();
}

pub(super) fn shared() -> Arc<dyn FileSystem> {
    RamDisk::of_page()
}

pub(super) fn put(path: &Path, bytes: Option<Vec<u8>>) -> io::Result<()> {
    let disk = RamDisk::of_page();
    let bytes = bytes.map(Arc::new);
    match &bytes {
        Some(bytes) => disk.add_shared(path, Arc::clone(bytes))?,
        None => disk.create_folders(path)?,
    }
    KNOWN.with_borrow_mut(|known| {
        known.extend(path.ancestors().skip(1).map(|folder| (folder.to_owned(), None)));
        known.remove(Path::new("/"));
        known.insert(path.to_owned(), bytes);
    });
    Ok(())
}

/// Tells the page what has changed since the last call.
pub(super) fn report_changes() {
    let now = RamDisk::of_page().contents();
    let before = KNOWN.replace(now.clone());
    for path in before.keys().filter(|path| !now.contains_key(*path)) {
        page::removed(&path.to_string_lossy());
    }
    for (path, content) in &now {
        match (before.get(path), content) {
            (Some(Some(old)), Some(new)) if Arc::ptr_eq(old, new) => {}
            (Some(None), None) => {}
            (_, Some(bytes)) => page::file_changed(&path.to_string_lossy(), bytes),
            (_, None) => page::folder_made(&path.to_string_lossy()),
        }
    }
}

pub(super) fn hand_over_downloads() {
    for file in downloads::take() {
        page::download(&file.path().to_string_lossy(), &file.bytes);
    }
}
