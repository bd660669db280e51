//! Built programs, kept under a digest of all that went into them.
//!
//! An entry is built in a folder of its own and then renamed into place, so that copies of
//! turbosnake that build at once never see half of one.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use directories::BaseDirs;
use tempfile::TempDir;

use crate::turbo_c::sources::digest;

const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub(super) struct Cache {
    folder: Option<PathBuf>,
}

impl Cache {
    pub(super) fn of_user() -> Self {
        Self { folder: BaseDirs::new().map(|dirs| dirs.cache_dir().join("turbosnake/builds")) }
    }

    pub(super) fn get(&self, key: &str) -> Option<PathBuf> {
        let path = self.folder.as_ref()?.join(key);
        let expected = fs::read_to_string(checksum_path(&path)).ok()?;
        (checksum(&path)? == expected).then_some(path)
    }

    /// A folder to build in: within the cache, or a temporary one if that cannot be written.
    pub(super) fn workshop(&self) -> io::Result<TempDir> {
        let within = |folder: &PathBuf| {
            fs::create_dir_all(folder).ok()?;
            remove_old_entries(folder);
            TempDir::with_prefix_in("building-", folder).ok()
        };
        self.folder
            .as_ref()
            .and_then(within)
            .map_or_else(|| TempDir::with_prefix("turbosnake-"), Ok)
    }

    /// Moves a file into the cache, and returns its new path. `None` leaves it where it was.
    pub(super) fn keep(&self, built: &Path, key: &str) -> Option<PathBuf> {
        let path = self.folder.as_ref()?.join(key);
        fs::write(checksum_path(&path), checksum(built)?).ok()?;
        fs::rename(built, &path).is_ok().then_some(path)
    }
}

/// Used to tell whether an entry is whole, since a power cut or a full disk can damage one.
fn checksum(path: &Path) -> Option<String> {
    Some(digest([fs::read(path).ok()?]))
}

fn checksum_path(entry: &Path) -> PathBuf {
    entry.with_extension("sum")
}

/// This is housekeeping, so what cannot be removed just stays.
fn remove_old_entries(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|about| about.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > KEPT_FOR)) {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}
