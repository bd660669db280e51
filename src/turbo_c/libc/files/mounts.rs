//! The folders that a program may use. For it, nothing else exists.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::relocation::Layout;
use crate::disk::{FileSystem, Kind};

/// What a program writes in a personal folder goes to this folder inside it.
const OWN_FOLDER: &str = "turbosnake-files";

/// What a run is given of the user's files.
#[derive(Clone)]
pub(crate) struct Grant {
    pub(crate) file_system: Arc<dyn FileSystem>,
    /// The working directory.
    pub(crate) folder: PathBuf,
    pub(crate) layout: Layout,
    /// More folders that come with the program: those of its sources.
    pub(crate) source_folders: Vec<PathBuf>,
    /// Folders that the user has named. These are given whole, even if they are personal.
    pub(crate) allowed: Vec<PathBuf>,
    /// The files that can never be changed.
    pub(crate) sources: Vec<PathBuf>,
    /// In bytes.
    pub(crate) write_limit: u64,
}

/// All paths here are real ones.
pub(super) struct Mounts {
    /// The folders that are given with all that is in them.
    whole: Vec<PathBuf>,
    /// The folders of which only the visible files at the top can be read. The deepest is first.
    personal: Vec<PathBuf>,
}

/// Where a path lies.
pub(super) enum Area<'a> {
    Outside,
    Whole,
    /// At `rest` within a personal `folder`.
    Personal {
        folder: &'a Path,
        rest: &'a Path,
    },
}

impl Mounts {
    pub fn new(grant: &Grant) -> Self {
        let files = &grant.file_system;
        let real = |path: &PathBuf| files.real_path(path).ok();
        let given = grant.source_folders.iter().chain([&grant.folder]).filter_map(real);
        let (mut personal, mut whole): (Vec<_>, Vec<_>) =
            given.partition(|folder| files.is_personal(folder));
        whole.extend(grant.allowed.iter().filter_map(real));
        whole.sort();
        whole.dedup();
        personal.sort_by(|a, b| b.cmp(a));
        personal.dedup();
        Self { whole, personal }
    }

    #[cfg(test)]
    pub fn only_personal(folder: PathBuf) -> Self {
        Self { whole: Vec::new(), personal: vec![folder] }
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        self.whole.iter().chain(&self.personal).cloned().collect()
    }

    pub fn area<'a>(&'a self, path: &'a Path) -> Area<'a> {
        if self.whole.iter().any(|folder| path.starts_with(folder)) {
            return Area::Whole;
        }
        for folder in &self.personal {
            if let Ok(rest) = path.strip_prefix(folder) {
                return Area::Personal { folder, rest };
            }
        }
        Area::Outside
    }

    /// Whether one of the folders would go if `path` were removed or renamed.
    pub fn depend_on(&self, path: &Path) -> bool {
        self.whole.iter().chain(&self.personal).any(|folder| folder.starts_with(path))
    }
}

pub(super) fn own_folder(personal: &Path) -> PathBuf {
    personal.join(OWN_FOLDER)
}

/// Whether a program may read what is at `rest` in a personal folder.
pub(super) fn is_visible(files: &dyn FileSystem, personal: &Path, rest: &Path) -> bool {
    let found = files.metadata(&personal.join(rest));
    rest.components().count() == 1
        && !rest.to_string_lossy().starts_with('.')
        && found.is_ok_and(|found| found.kind == Kind::File && !found.is_hidden)
}
