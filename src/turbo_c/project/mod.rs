//! A program that is given as a project file or as a folder.

mod folder;
mod listing;
mod locate;
mod loose;
mod outline;
#[cfg(test)]
mod tests;
mod tree;
mod turbo;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use turbosnake_cc::Settings;

use crate::Error;
use crate::disk::{FileSystem, Names};
use folder::Folder;
pub(crate) use listing::is_project_file;
pub(crate) use outline::defines_main;
use tree::Tree;
pub(crate) use tree::has_c_library;

/// Its paths are real ones, except those that it was given.
#[derive(Debug, Default)]
pub(crate) struct Project {
    /// What the user named: the project first.
    pub(crate) given: Vec<PathBuf>,
    pub(crate) file: Option<PathBuf>,
    /// All in it belongs to the program.
    pub(crate) folder: PathBuf,
    /// The program's working directory.
    pub(crate) home: PathBuf,
    /// What was `C:\` to its author, if that shows. It may be above `folder`.
    pub(crate) drive: Option<PathBuf>,
    pub(crate) output_folder: Option<PathBuf>,
    pub(crate) units: Vec<PathBuf>,
    /// The places in `units` of those that the program may do without.
    pub(crate) spare_units: Range<usize>,
    pub(crate) include_folders: Vec<PathBuf>,
    pub(crate) settings: Settings,
    /// The `.ASM`, `.OBJ` and `.LIB` files that it lists, which are left out.
    pub(crate) modules: Vec<String>,
    /// Why a project file in the folder could not be used.
    pub(crate) passed_over: Option<Error>,
    /// Of `folder`. It is walked only if a file is not where the project file says.
    tree: OnceLock<Arc<Tree>>,
}

/// Whether `path` is a folder or a project file.
pub(crate) fn is_project(files: &dyn FileSystem, path: &Path) -> bool {
    is_project_file(path) || files.is_folder(path)
}

/// If `paths` is one folder with several programs, the project file or the main source of each.
/// The folder and one of these then name a program.
pub(crate) fn choices(files: &dyn FileSystem, paths: &[PathBuf]) -> Vec<PathBuf> {
    let [folder] = paths else { return Vec::new() };
    if !files.is_folder(folder) {
        return Vec::new();
    }
    // What is wrong with the folder is reported when it is read.
    let choices = Folder::new(files, folder).and_then(|folder| folder.choices());
    choices.ok().filter(|choices| choices.len() > 1).unwrap_or_default()
}

impl Project {
    /// `None` unless the first path is a project. After a folder may come one of its programs.
    /// Other paths are more sources.
    pub(crate) fn open(files: &dyn FileSystem, paths: &[PathBuf]) -> Result<Option<Self>, Error> {
        let Some((first, mut more)) = paths.split_first() else { return Ok(None) };
        let mut project = if files.is_folder(first) {
            let folder = Folder::new(files, first)?;
            let chosen = more.first().map(|path| folder.locate(path)).transpose()?;
            match chosen.map(|path| folder.program(&path)).transpose()?.flatten() {
                Some(project) => {
                    more = &more[1..];
                    project
                }
                None => folder.only_program()?,
            }
        } else if is_project_file(first) {
            Self::listed_in(files, &mut Names::new(true), first, None)?
        } else {
            return refuse_projects(files, more).map(|()| None);
        };
        refuse_projects(files, more)?;
        for path in more {
            let real = files.real_path(path).map_err(|cause| Error::cannot_read(path, cause))?;
            project.units.push(real);
        }
        project.given = paths.to_vec();
        Ok(Some(project))
    }

    /// On Windows and macOS, each unit keeps the letter case that its project file gave it.
    fn has_units_of(&self, other: &Self) -> bool {
        let has = |unit: &PathBuf| {
            self.units.iter().any(|own| own.as_os_str().eq_ignore_ascii_case(unit))
        };
        self.units.len() == other.units.len() && other.units.iter().all(has)
    }

    /// The file of this name in the project's folder that is nearest to the real path `near`.
    pub(crate) fn find_below(
        &self,
        files: &dyn FileSystem,
        name: &str,
        near: &Path,
    ) -> Option<PathBuf> {
        let tree =
            self.tree.get_or_init(|| Tree::walk(files, &self.folder).unwrap_or_default().into());
        tree.find(name, near).map(Path::to_owned).or_else(|| tree.find_by_alias(files, name, near))
    }

    pub(crate) fn name(&self) -> String {
        let own = self.file.as_ref().unwrap_or(&self.home).file_name();
        own.unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn shown_units(&self, files: &dyn FileSystem) -> Vec<PathBuf> {
        self.units.iter().map(|unit| self.shown(files, unit)).collect()
    }

    /// How messages name one of its files: as the user named the project, as far as that goes.
    pub(crate) fn shown(&self, files: &dyn FileSystem, path: &Path) -> PathBuf {
        let first = &self.given[0];
        if files.is_folder(first) {
            return named_as(first, &self.folder, path);
        }
        let mut named = first.parent().unwrap_or(first).to_owned();
        for real in self.home.ancestors().take_while(|real| real.starts_with(&self.folder)) {
            if path.starts_with(real)
                && files.real_path(&named.join(".")).is_ok_and(|found| found == real)
            {
                return named_as(&named, real, path);
            }
            if named.file_name().is_some() {
                named.pop();
            } else {
                named.push("..");
            }
        }
        dunce::simplified(path).to_owned()
    }
}

fn refuse_projects(files: &dyn FileSystem, sources: &[PathBuf]) -> Result<(), Error> {
    match sources.iter().find(|path| is_project(files, path)) {
        Some(path) => {
            Err(Error::new("name only one folder or project file, and name it first").in_file(path))
        }
        None => Ok(()),
    }
}

/// `path` by way of `named`, if it lies in the folder whose real path is `real`.
fn named_as(named: &Path, real: &Path, path: &Path) -> PathBuf {
    match path.strip_prefix(real) {
        Ok(rest) => named.strip_prefix(".").unwrap_or(named).join(rest),
        Err(_) => dunce::simplified(path).to_owned(),
    }
}
