//! Finding what a project file lists, in the folder as it lies now.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use turbosnake_cc::extension;

use super::Project;
use super::listing::Listing;
use super::tree::{Tree, has_c_library};
use crate::Error;
use crate::disk::{FileSystem, Names, Purpose};
use crate::error::quoted;
use crate::turbo_c::sources::is_source;

/// How far above a project file the project's folder may be.
const MAX_LEVELS_UP: usize = 2;

/// Borland's own modules, whose work the library does.
const BUILT_IN_MODULES: [&str; 31] = [
    "graphics", "egavga", "cga", "herc", "att", "ibm8514", "pc3270", "trip", "litt", "sans",
    "goth", "scri", "simp", "tscr", "lcom", "euro", "bold", "emu", "fp87", "maths", "mathl",
    "mathh", "cs", "cl", "ch", "overlay", "wildargs", "svga16", "svga256", "svga32k", "svga64k",
];

struct Locator<'a> {
    files: &'a dyn FileSystem,
    names: &'a mut Names,
    /// The real folder of the project file.
    home: &'a Path,
    /// What was the root of the author's drive, once a whole path has been found below it.
    drive: Option<PathBuf>,
}

impl Locator<'_> {
    /// A relative path is followed from the project file. Failing that, the longest end of the
    /// path is looked for there and in the folders above.
    fn find(&mut self, written: &str) -> Option<PathBuf> {
        let path = written.split_once(':').map_or(written, |(_, rest)| rest);
        let is_full = path.starts_with(['\\', '/']);
        let parts = Vec::from_iter(path.split(['\\', '/']).filter(|part| !part.is_empty()));
        if !is_full && let Some(found) = self.follow(self.home, &parts) {
            return Some(found);
        }
        for start in 0..parts.len() {
            let levels = if is_full && start == 0 { usize::MAX } else { MAX_LEVELS_UP + 1 };
            for base in self.home.ancestors().take(levels) {
                if let Some(found) = self.follow(base, &parts[start..]) {
                    if is_full && start == 0 {
                        self.drive.get_or_insert_with(|| base.to_owned());
                    }
                    return Some(found);
                }
            }
        }
        None
    }

    fn follow(&mut self, base: &Path, parts: &[&str]) -> Option<PathBuf> {
        self.names.follow(self.files, base, parts, Purpose::Read)
    }

    fn folder(&mut self, written: &str) -> Option<PathBuf> {
        self.find(written).filter(|path| self.files.is_folder(path))
    }
}

impl Project {
    /// The program of a project file. `named_folder` is the one that the user named.
    pub(super) fn listed_in(
        files: &dyn FileSystem,
        names: &mut Names,
        path: &Path,
        named_folder: Option<&Arc<Tree>>,
    ) -> Result<Self, Error> {
        let listing = Listing::read(files, path)?;
        let file = files.real_path(path).map_err(|cause| Error::cannot_read(path, cause))?;
        let home = file.parent().unwrap_or(&file);
        let mut locator = Locator { files, names, home, drive: None };
        let mut project = Self {
            folder: named_folder.map_or(home, |tree| &tree.top).to_owned(),
            tree: named_folder.cloned().map(Into::into).unwrap_or_default(),
            home: home.to_owned(),
            settings: listing.settings,
            ..Self::default()
        };
        for name in &listing.files {
            let is_module = matches!(&*extension(name), "asm" | "obj" | "lib");
            if is_module && !is_built_in(name) {
                project.modules.push(name.clone());
            } else if is_source(Path::new(name)) {
                let found = locator.find(name).filter(|found| files.is_file(found));
                let found = found.or_else(|| project.find_below(files, name, home));
                let cause = || format!("it lists {}, which is not in the folder", quoted(name));
                project.units.push(found.ok_or_else(|| Error::new(cause()).in_file(path))?);
            }
        }
        if project.units.is_empty() {
            return Err(Error::new("this project file lists no C or C++ source").in_file(path));
        }
        let folders = listing.include_folders.iter().filter_map(|name| locator.folder(name));
        let (borlands, own): (Vec<_>, Vec<_>) =
            folders.partition(|folder| has_c_library(files, folder));
        if named_folder.is_none() {
            project.folder = lowest_holding(home, &[&project.units[..], &own].concat()).to_owned();
        }
        // Some put headers of their own among Borland's.
        project.include_folders = [own, borlands].concat();
        project.output_folder = listing.output_folder.and_then(|name| locator.folder(&name));
        project.drive = locator.drive;
        project.file = Some(file);
        Ok(project)
    }
}

fn is_built_in(module: &str) -> bool {
    let module = module.to_lowercase();
    let stem = module.rsplit(['\\', '/', ':', '.']).nth(1).unwrap_or_default();
    // BGIOBJ adds an F to the name of a driver or a font for far memory.
    let is_known = |stem| BUILT_IN_MODULES.contains(&stem);
    !module.ends_with(".asm") && (is_known(stem) || stem.strip_suffix('f').is_some_and(is_known))
}

/// The lowest folder from `home` up that holds all those of `paths` that are within reach.
fn lowest_holding<'a>(home: &'a Path, paths: &[PathBuf]) -> &'a Path {
    let within_reach = || home.ancestors().take(MAX_LEVELS_UP + 1);
    let holders = paths.iter().filter_map(|path| within_reach().find(|up| path.starts_with(up)));
    holders.min_by_key(|folder| folder.iter().count()).unwrap_or(home)
}
