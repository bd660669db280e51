//! Where a program's own headers are looked for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Include, Reading};
use crate::disk::{FileSystem, Names};
use crate::turbo_c::project::{Project, has_c_library};

/// Those of the library's headers that Borland C++ had, outside `sys`.
const TURBO_HEADERS: &str = "alloc assert bcd bios complex conio constrea constream ctype dir direct \
    dirent dos errno fcntl float fstream generic graphics io iomanip iostream limits locale malloc \
    math mem memory new process search setjmp share signal stdarg stddef stdio stdiostr stdlib \
    string strstrea strstream time utime values varargs windows";

#[derive(Clone, Debug, Default)]
pub(super) struct HeaderSearch {
    /// The folders of the units, and then those of `-I`.
    folders: Vec<PathBuf>,
    /// These come after the library: a project's, and any with a copy of another compiler's headers.
    late_folders: Vec<PathBuf>,
    /// The real folders to which the sandbox keeps.
    fence: Vec<PathBuf>,
    names: Names,
    /// By the folder of the file that asked.
    found: HashMap<(PathBuf, Include), Option<PathBuf>>,
}

impl HeaderSearch {
    pub(super) fn new(
        files: &dyn FileSystem,
        units: &[PathBuf],
        project: Option<&Project>,
        reading: &Reading,
    ) -> Self {
        let mut search = Self { names: Names::new(true), ..Self::default() };
        for folder in units.iter().filter_map(|unit| unit.parent()) {
            if !search.folders.iter().any(|known| known == folder) {
                search.folders.push(folder.to_owned());
            }
        }
        let mut fence = match project {
            Some(project) => vec![project.folder.clone()],
            None => search.folders.clone(),
        };
        fence.extend_from_slice(&reading.include_folders);
        search.fence = fence.iter().filter_map(|folder| files.real_path(folder).ok()).collect();
        for folder in reading.include_folders.iter().cloned() {
            if has_c_library(files, &folder) {
                search.late_folders.push(folder);
            } else {
                search.folders.push(folder);
            }
        }
        if let Some(project) = project {
            let own = [&project.home].into_iter().chain(&project.include_folders);
            search.late_folders.extend(own.map(|folder| project.shown(files, folder)));
        }
        search
    }

    pub(super) fn holds(&self, real: &Path) -> bool {
        self.fence.iter().any(|folder| real.starts_with(folder))
    }

    pub(super) fn find(
        &mut self,
        files: &dyn FileSystem,
        project: Option<&Project>,
        from: &Path,
        include: &Include,
    ) -> Option<PathBuf> {
        let key = (from.parent()?.to_owned(), include.clone());
        if let Some(known) = self.found.get(&key) {
            return known.clone();
        }
        let mut found = self.in_folders(files, &key.0, include);
        if found.is_none()
            && let Some(project) = project
        {
            found = below(files, project, from, include);
        }
        self.found.insert(key, found.clone());
        found
    }

    fn in_folders(
        &mut self,
        files: &dyn FileSystem,
        own: &Path,
        include: &Include,
    ) -> Option<PathBuf> {
        let late = self.late_folders.iter().filter(|_| !include.is_standard());
        let others = self.folders.iter().chain(late).map(PathBuf::as_path);
        let mut folders = [own].into_iter().chain(others.filter(|folder| *folder != own));
        folders.find_map(|folder| include.find_from(files, &mut self.names, folder))
    }
}

/// A header anywhere in the project's folder.
fn below(
    files: &dyn FileSystem,
    project: &Project,
    from: &Path,
    include: &Include,
) -> Option<PathBuf> {
    let name = &include.as_written;
    // Today's `String.h` or `Time.h` is the program's own, as its spelling shows.
    let is_spelt_as_own = !project.settings.is_turbo
        && name.contains(|ch: char| ch.is_uppercase())
        && name.contains(|ch: char| ch.is_lowercase());
    // The library has many more headers than the author's had, such as `select.h`.
    let stem = include.name.rsplit('/').next()?.strip_suffix(".h").unwrap_or_default();
    let was_unknown = (include.quoted || project.settings.is_turbo)
        && !include.name.starts_with("sys/")
        && !TURBO_HEADERS.split(' ').any(|known| known == stem);
    let is_librarys = include.is_standard() && !was_unknown;
    if !name.contains('.') || is_librarys && !is_spelt_as_own {
        return None;
    }
    let found = project.find_below(files, name, &files.real_path(from).ok()?)?;
    (!is_librarys || found.ends_with(name)).then(|| project.shown(files, &found))
}
