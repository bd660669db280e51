//! Finding a program's own files, which it names by where they were on its author's disk.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::mounts::{Area, Mounts};
use crate::disk::{FileSystem, Names, Purpose, short_name};

/// A longer path is not one that DOS had, and looking for all its ends would be slow.
const MAX_DEPTH: usize = 16;

/// Where a program's own files may be. It gives no access to them.
#[derive(Clone, Default)]
pub(crate) struct Layout {
    /// The root of every drive. `None` is the working directory.
    pub(crate) root: Option<PathBuf>,
    /// Real paths, to try after the working directory.
    pub(crate) folders: Vec<PathBuf>,
    /// A project may have been started in any of `folders`, so its relative paths are looked for too.
    pub(crate) is_project: bool,
}

pub(super) struct Relocation {
    /// The first is the directory in which the run started.
    bases: Vec<PathBuf>,
    is_project: bool,
    /// Where each file was found, by where it was not. It is then written there too.
    found: HashMap<PathBuf, PathBuf>,
}

/// A path that leads to nothing as it is written.
pub(super) struct Search<'a> {
    pub(super) files: &'a dyn FileSystem,
    pub(super) names: &'a mut Names,
    pub(super) mounts: &'a Mounts,
    pub(super) missing: &'a Path,
    /// Without a drive, and without the steps up at its start.
    pub(super) parts: &'a [&'a str],
    pub(super) purpose: Purpose,
}

impl Relocation {
    pub(super) fn new(start: &Path, layout: &Layout) -> Self {
        let mut bases = vec![start.to_owned()];
        for folder in &layout.folders {
            if !bases.contains(folder) {
                bases.push(folder.clone());
            }
        }
        Self { bases, is_project: layout.is_project, found: HashMap::new() }
    }

    pub(super) fn covers_paths_from(&self, current: &Path) -> bool {
        self.is_project && current == self.bases[0]
    }

    /// A folder is known by the end of its path. Failing that, a file that is read is known by its
    /// name alone.
    pub(super) fn find(&mut self, mut search: Search<'_>) -> Option<PathBuf> {
        if let Some(known) = self.found.get(search.missing) {
            return Some(known.clone());
        }
        let (&name, folders) = search.parts.split_last()?;
        let has_folder = search.missing.parent().is_some_and(|up| search.files.is_folder(up));
        if folders.len() > MAX_DEPTH || has_folder && search.purpose == Purpose::Create {
            return None;
        }
        let meant = self.folders_ending(&mut search, folders);
        if let Some(path) = meant.iter().find_map(|folder| search.follow(folder, &[name])) {
            return Some(self.remember(&search, path));
        }
        let is_given = |folder: &&PathBuf| !matches!(search.mounts.area(folder), Area::Outside);
        if !has_folder && let Some(folder) = meant.iter().find(is_given) {
            return Some(folder.join(name));
        }
        // If the folder is there, a file elsewhere may be the original of a copy that is to be made.
        let is_doubtful = has_folder && !folders.is_empty();
        if search.purpose != Purpose::Read || is_doubtful && self.is_project {
            return None;
        }
        let within = self.bases.iter().find_map(|base| search.follow(base, &[name]));
        let path = within.or_else(|| self.bases_named(name).next())?;
        Some(if is_doubtful { path } else { self.remember(&search, path) })
    }

    fn remember(&mut self, search: &Search<'_>, path: PathBuf) -> PathBuf {
        self.found.insert(search.missing.to_owned(), path.clone());
        path
    }

    /// The folders that have an end of this path, with the longest first.
    fn folders_ending(&self, search: &mut Search<'_>, parts: &[&str]) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        for start in 0..parts.len() {
            let found = self.bases.iter().filter_map(|base| search.follow(base, &parts[start..]));
            folders.extend(found);
        }
        folders.retain(|folder| search.files.is_folder(folder));
        if let Some(last) = parts.last() {
            folders.extend(self.bases_named(last));
        }
        folders
    }

    fn bases_named(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        let wanted = short_name(name);
        let is_named = move |base: &&PathBuf| {
            base.file_name().is_some_and(|own| short_name(&own.to_string_lossy()) == wanted)
        };
        self.bases.iter().filter(is_named).cloned()
    }
}

impl Search<'_> {
    fn follow(&mut self, folder: &Path, parts: &[&str]) -> Option<PathBuf> {
        self.names.follow(self.files, folder, parts, self.purpose)
    }
}
