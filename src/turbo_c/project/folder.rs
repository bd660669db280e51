//! The programs that a folder holds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::listing::is_project_file;
use super::loose::Loose;
use super::tree::{Site, Tree};
use super::{Project, named_as};
use crate::Error;
use crate::disk::{FileSystem, Names};

const MAX_LISTED: usize = 30;

/// A folder that the user has named.
pub(super) struct Folder<'a> {
    files: &'a dyn FileSystem,
    named: &'a Path,
    tree: Arc<Tree>,
}

/// The programs of a folder, of which there is at least one.
enum Programs<'t> {
    Listed(Vec<Project>),
    /// With the reason why a project file was no use.
    Loose(Loose<'t>, Option<Error>),
}

impl<'a> Folder<'a> {
    pub(super) fn new(files: &'a dyn FileSystem, named: &'a Path) -> Result<Self, Error> {
        let real = files.real_path(named).map_err(|cause| Error::cannot_read(named, cause))?;
        let tree = Tree::walk(files, &real).map_err(|error| error.in_file(named))?;
        Ok(Self { files, named, tree: tree.into() })
    }

    /// The project file or the main source of each program.
    pub(super) fn choices(&self) -> Result<Vec<PathBuf>, Error> {
        Ok(self.names_of(&self.programs()?))
    }

    fn names_of(&self, programs: &Programs<'_>) -> Vec<PathBuf> {
        let paths = match programs {
            Programs::Listed(all) => all.iter().filter_map(|one| one.file.as_deref()).collect(),
            Programs::Loose(loose, _) => loose.mains(),
        };
        paths.into_iter().map(|path| named_as(self.named, &self.tree.top, path)).collect()
    }

    pub(super) fn only_program(&self) -> Result<Project, Error> {
        let programs = self.programs()?;
        let names = self.names_of(&programs);
        if names.len() > 1 {
            return Err(self.several(&names));
        }
        Ok(match programs {
            Programs::Listed(mut projects) => projects.remove(0),
            Programs::Loose(loose, passed_over) => {
                Project { passed_over, ..self.loose_project(&loose, loose.mains()[0]) }
            }
        })
    }

    /// A file that the user has named after the folder: by its path, or by its end in any letter case.
    pub(super) fn locate(&self, path: &Path) -> Result<PathBuf, Error> {
        let mut as_written = [path.to_owned(), self.named.join(path)].into_iter();
        if let Some(found) = as_written.find(|path| self.files.exists(path)) {
            return Ok(found);
        }
        match self.tree.find(&path.to_string_lossy(), &self.tree.top) {
            Some(found) => Ok(named_as(self.named, &self.tree.top, found)),
            None => Err(Error::new("the folder has no such file").in_file(path)),
        }
    }

    /// The program of this project file or main source. `None` if it is neither.
    pub(super) fn program(&self, chosen: &Path) -> Result<Option<Project>, Error> {
        if is_project_file(chosen) {
            return Project::listed_in(self.files, &mut Names::new(true), chosen, Some(&self.tree))
                .map(Some);
        }
        let is_chosen = |path: &Path| {
            path.file_name() == chosen.file_name() && self.files.is_same_file(path, chosen)
        };
        let Some((main, site)) = self.tree.files.iter().find(|(path, _)| is_chosen(path)) else {
            return Ok(None);
        };
        let loose = Loose::read(self.files, &self.tree, *site);
        if !loose.mains().contains(&&**main) {
            return Ok(None);
        }
        Ok(Some(self.loose_project(&loose, main)))
    }

    fn programs(&self) -> Result<Programs<'_>, Error> {
        let tree = &self.tree;
        let mut names = Names::new(true);
        let mut damage = None;
        for site in [Site::Own, Site::Installation, Site::Bin] {
            let mut projects: Vec<Project> = Vec::new();
            for (path, _) in
                tree.files.iter().filter(|file| file.1 == site && is_project_file(&file.0))
            {
                // One at the top is the folder's own, and those below it are its parts or tools.
                if path.parent() != Some(&self.tree.top)
                    && projects.first().is_some_and(|first| first.home == self.tree.top)
                {
                    break;
                }
                let path = named_as(self.named, &self.tree.top, path);
                match Project::listed_in(self.files, &mut names, &path, Some(tree)) {
                    Ok(project) if projects.iter().any(|known| known.has_units_of(&project)) => {}
                    Ok(project) => projects.push(project),
                    Err(error) => damage = damage.or(Some(error)),
                }
            }
            if let [only] = &mut projects[..] {
                only.passed_over = damage.take();
            }
            if !projects.is_empty() {
                return Ok(Programs::Listed(projects));
            }
            let loose = Loose::read(self.files, tree, site);
            if !loose.mains().is_empty() {
                return Ok(Programs::Loose(loose, damage));
            }
        }
        let cause =
            "there is no program in this folder: no project file, and no source with a `main`";
        Err(damage.unwrap_or_else(|| Error::new(cause).in_file(self.named)))
    }

    fn loose_project(&self, loose: &Loose<'_>, main: &Path) -> Project {
        // A program that shares the folder with others works in its own part of it.
        let is_alone = loose.mains().len() == 1;
        let home = main.parent().filter(|_| !is_alone).unwrap_or(&self.tree.top);
        let (needed, spare) = loose.units_of(main);
        Project {
            folder: self.tree.top.clone(),
            home: home.to_owned(),
            tree: Arc::clone(&self.tree).into(),
            units: needed.iter().chain(&spare).map(PathBuf::from).collect(),
            spare_units: needed.len()..needed.len() + spare.len(),
            ..Project::default()
        }
    }

    fn several(&self, names: &[PathBuf]) -> Error {
        let mut cause =
            format!("this folder holds {} programs; name one of these after it:", names.len());
        for name in names.iter().take(MAX_LISTED) {
            cause += &format!("\n  {}", name.display());
        }
        if names.len() > MAX_LISTED {
            cause += &format!("\n  and {} more", names.len() - MAX_LISTED);
        }
        Error::new(cause).in_file(self.named)
    }
}
