//! The files in a project's folder and below it, without those of the compiler that it may carry.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};

use crate::Error;
use crate::disk::{FileSystem, Kind, Names, Purpose, short_name};
use crate::order::set_of;

const MAX_ENTRIES: usize = 50_000;

/// The folders of an installed Turbo C that hold only Borland's own files.
const BORLANDS_FOLDERS: [&str; 10] =
    ["include", "lib", "bgi", "examples", "classlib", "owl", "tvision", "crtl", "doc", "docs"];
/// Tools fill these with sources of their own.
const GENERATED_FOLDERS: [&str; 3] = ["cmakefiles", "node_modules", "__macosx"];

/// Where a file lies. The first is the likeliest place of the program that is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Site {
    Own,
    /// Within a copy of Turbo C.
    Installation,
    /// In that copy's `BIN`, where the IDE leaves every experiment.
    Bin,
}

#[derive(Debug, Default)]
pub(super) struct Tree {
    pub(super) top: PathBuf,
    /// The shallowest are first.
    pub(super) files: Vec<(PathBuf, Site)>,
    /// Their indexes, by their names in 8.3.
    by_name: HashMap<String, Vec<usize>>,
}

impl Tree {
    /// `top` is a real path. No link to a folder is followed, and a personal folder gives only its
    /// own files.
    pub(super) fn walk(files: &dyn FileSystem, top: &Path) -> Result<Self, Error> {
        let is_deep = !files.is_personal(top);
        let mut tree = Self { top: top.to_owned(), ..Self::default() };
        let mut count = 0;
        let mut folders = VecDeque::from([(top.to_owned(), Site::Own)]);
        while let Some((folder, mut site)) = folders.pop_front() {
            let mut names = files.entries(&folder).unwrap_or_default();
            count += names.len();
            if count > MAX_ENTRIES {
                let cause = format!("this folder has over {MAX_ENTRIES} files; name one within it");
                return Err(Error::new(cause));
            }
            names.sort();
            let is_installation = names.iter().any(|name| {
                name.eq_ignore_ascii_case("include") && has_c_library(files, &folder.join(name))
            }) && names.iter().any(|name| {
                ["bin", "lib", "examples"].iter().any(|usual| name.eq_ignore_ascii_case(usual))
            });
            if is_installation {
                site = site.max(Site::Installation);
            }
            for name in names {
                let path = folder.join(&name);
                let name = name.to_string_lossy().to_lowercase();
                let is_skipped = name.starts_with('.')
                    || GENERATED_FOLDERS.contains(&&*name)
                    || is_installation && BORLANDS_FOLDERS.contains(&&*name);
                if is_skipped {
                    continue;
                }
                match files.metadata(&path).map(|found| found.kind) {
                    Ok(Kind::File) => {
                        tree.by_name.entry(short_name(&name)).or_default().push(tree.files.len());
                        // Borland's demonstration comes along with a copy of its drivers.
                        let least =
                            if name == "bgidemo.c" { Site::Installation } else { Site::Own };
                        tree.files.push((path, site.max(least)));
                    }
                    Ok(Kind::Folder) if is_deep && is_real(files, &path) => {
                        let is_bin = is_installation && name == "bin";
                        folders.push_back((path, if is_bin { Site::Bin } else { site }));
                    }
                    _ => {}
                }
            }
        }
        Ok(tree)
    }

    /// The file nearest to `near` that has the last name of `written`, or that name cut to 8.3.
    pub(super) fn find(&self, written: &str, near: &Path) -> Option<&Path> {
        let written = written.to_uppercase().replace('\\', "/");
        let name = written.rsplit(['/', ':']).next().unwrap_or_default();
        let short = short_name(name);
        let paths = self.by_name.get(&short)?.iter().map(|&index| &*self.files[index].0);
        let upper = |path: &Path| PathBuf::from(path.to_string_lossy().to_uppercase());
        let matching = paths.filter(|path| {
            name == short || {
                let path = upper(path);
                path.ends_with(name) || path.ends_with(&short)
            }
        });
        matching.min_by_key(|path| {
            let spelt = upper(path);
            (!spelt.ends_with(&written), !spelt.ends_with(name), distance(path, near))
        })
    }

    /// The same for a short name such as `LONGHE~1.H`, which each folder gives out by itself.
    pub(super) fn find_by_alias(
        &self,
        files: &dyn FileSystem,
        written: &str,
        near: &Path,
    ) -> Option<PathBuf> {
        let name = written.rsplit(['/', '\\', ':']).next()?;
        let start = name.rsplit_once('~')?.0.to_uppercase();
        let alike = self.by_name.iter().filter(|(short, _)| short.starts_with(&start));
        let paths = alike.flat_map(|(_, indexes)| indexes).map(|&index| &self.files[index].0);
        let folders = set_of(paths.filter_map(|path| path.parent()));
        let mut names = Names::new(true);
        let found = folders
            .into_iter()
            .filter_map(|folder| names.follow(files, folder, &[name], Purpose::Read));
        found.min_by_key(|path| distance(path, near))
    }
}

/// Less for a path that shares more folders with `near`, and then for a shallower one.
pub(super) fn distance(path: &Path, near: &Path) -> impl Ord + use<> {
    let shared = path.iter().zip(near).take_while(|(a, b)| a == b).count();
    (Reverse(shared), path.iter().count())
}

/// Whether a folder has a copy of a compiler's own headers.
pub(crate) fn has_c_library(files: &dyn FileSystem, folder: &Path) -> bool {
    ["stdio.h", "stdlib.h"].iter().all(|name| files.find_in_any_case(folder, name).is_some())
}

fn is_real(files: &dyn FileSystem, path: &Path) -> bool {
    files.real_path(path).is_ok_and(|real| real == path)
}
