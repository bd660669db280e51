//! From the path that a program gives to the real file that it may use.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::mounts::{Area, Grant, Mounts, is_visible, own_folder};
use super::notice::Notice;
use super::relocation::{Relocation, Search};
use crate::disk::{FileSystem, Names, Purpose};
use crate::turbo_c::libc::error::Errno;

pub(super) const MAX_PATH_BYTES: usize = 4096;

pub(super) struct Paths {
    /// It is not confined, and serves only to find where a path leads.
    file_system: Arc<dyn FileSystem>,
    pub mounts: Mounts,
    pub names: Names,
    /// The root of every drive.
    pub root: PathBuf,
    pub current: PathBuf,
    relocation: Relocation,
    sources: Vec<PathBuf>,
    /// What the user has yet to be told.
    pub notices: Vec<Notice>,
}

/// Where a program's path leads.
pub(super) struct Place {
    /// As the program sees it, in the real spelling but with links in it.
    pub seen: PathBuf,
    /// The real path at which the file is changed or made.
    pub path: PathBuf,
    /// The user's own file, if it is in a personal folder and the program has none of that name.
    pub original: Option<PathBuf>,
    /// The personal folder that it is in.
    pub personal: Option<PathBuf>,
    /// It was given with a drive, or from the root of one.
    pub is_full_path: bool,
}

impl Place {
    /// Where the file is read.
    pub fn readable(&self) -> &Path {
        self.original.as_ref().unwrap_or(&self.path)
    }
}

impl Paths {
    pub fn new(grant: &Grant, has_short_names: bool) -> Self {
        let files = &grant.file_system;
        let real = |path: &PathBuf| files.real_path(path).unwrap_or_else(|_| path.clone());
        let current = real(&grant.folder);
        Self {
            file_system: Arc::clone(files),
            mounts: Mounts::new(grant),
            names: Names::new(has_short_names),
            root: grant.layout.root.clone().unwrap_or_else(|| current.clone()),
            relocation: Relocation::new(&current, &grant.layout),
            current,
            sources: grant.sources.iter().map(real).collect(),
            notices: Vec::new(),
        }
    }

    /// Notes that the run has made, removed or renamed what is at `path`.
    pub fn note_change(&mut self, path: &Path) {
        self.names.note_change(&*self.file_system, path);
    }

    /// If a file has to be searched for, it is then changed where it was found.
    pub fn look_for(&mut self, given: &str) {
        // What is wrong with the path is reported when it is resolved.
        let _ = self.follow(given, Purpose::Read);
    }

    pub fn resolve(&mut self, given: &str, purpose: Purpose) -> Result<Place, Errno> {
        let (seen, is_full_path) = self.follow(given, purpose)?;
        // A link that leads nowhere could still be written through.
        let Ok(real) = self.file_system.real_path(&seen) else { return self.refuse(given) };
        let place =
            Place { seen, path: real.clone(), original: None, personal: None, is_full_path };
        match self.mounts.area(&real) {
            Area::Outside => self.refuse(given),
            _ if purpose != Purpose::Read && self.holds_source(&real) => Err(Errno::Denied),
            Area::Whole => Ok(place),
            Area::Personal { folder, rest } => {
                let folder = folder.to_owned();
                let rest = rest.to_owned();
                self.redirect(given, purpose, place, folder, &rest)
            }
        }
    }

    /// The path of a link itself, for a program that removes or renames it.
    pub fn entry_of(&mut self, given: &str, place: &Place) -> Result<PathBuf, Errno> {
        if self.mounts.depend_on(&place.path) {
            return Err(Errno::Denied);
        }
        if let (None, Some(folder), Some(name)) =
            (&place.personal, place.seen.parent(), place.seen.file_name())
        {
            let entry = self.file_system.real_path(folder)?.join(name);
            return match self.mounts.area(&entry) {
                Area::Whole => Ok(entry),
                _ => self.refuse(given),
            };
        }
        Ok(place.path.clone())
    }

    /// The real path of an entry, if a listing of its folder may show it.
    pub fn listed(&self, path: &Path) -> Option<PathBuf> {
        let real = self.file_system.real_path(path).ok()?;
        let is_listed = match self.mounts.area(&real) {
            Area::Outside => false,
            Area::Whole => true,
            Area::Personal { folder, rest } => {
                real.parent().is_some_and(|parent| parent.starts_with(own_folder(folder)))
                    || is_visible(&*self.file_system, folder, rest)
            }
        };
        is_listed.then_some(real)
    }

    fn refuse<T>(&mut self, given: &str) -> Result<T, Errno> {
        self.notices.push(Notice::Outside { name: given.to_owned() });
        Err(Errno::NotFound)
    }

    /// The path on the host, and whether it starts at the root of a drive.
    fn follow(&mut self, given: &str, purpose: Purpose) -> Result<(PathBuf, bool), Errno> {
        if given.is_empty() || given.len() > MAX_PATH_BYTES {
            return Err(Errno::NotFound);
        }
        let has_drive =
            matches!(given.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
        // It would be a path on another computer.
        if given.starts_with("\\\\") {
            return Err(Errno::NotFound);
        }
        let rest = &given[if has_drive { 2 } else { 0 }..];
        let is_on_host = cfg!(unix) && given.starts_with('/');
        let from_root = !is_on_host && rest.starts_with(['\\', '/']);
        let mut path = match (is_on_host, from_root) {
            (true, _) => PathBuf::from("/"),
            (_, true) => self.root.clone(),
            _ => self.current.clone(),
        };
        let mut parts = Vec::new();
        for name in rest.split(['\\', '/']) {
            match name {
                "" | "." => {}
                ".." if from_root && path == self.root => {}
                ".." => {
                    path.pop();
                    parts.pop();
                }
                _ => {
                    let name = self.checked(name)?;
                    path = self.names.find(&*self.file_system, &path, name, purpose);
                    parts.push(name);
                }
            }
        }
        if has_drive && self.means_real_drive(Path::new(given), &path, purpose) {
            return Ok((given.into(), false));
        }
        let may_have_moved =
            from_root || !is_on_host && self.relocation.covers_paths_from(&self.current);
        if may_have_moved && !self.has(&path) {
            let search = Search {
                files: &*self.file_system,
                names: &mut self.names,
                mounts: &self.mounts,
                missing: &path,
                parts: &parts,
                purpose,
            };
            path = self.relocation.find(search).unwrap_or(path);
        }
        Ok((path, from_root || has_drive))
    }

    /// Whether something is there, if only among what the program keeps of a personal folder.
    fn has(&mut self, path: &Path) -> bool {
        let files = &*self.file_system;
        files.exists(path)
            || match self.mounts.area(path) {
                Area::Personal { folder, rest } => {
                    let parts = Vec::from_iter(rest.iter().filter_map(|name| name.to_str()));
                    self.names.follow(files, &own_folder(folder), &parts, Purpose::Read).is_some()
                }
                _ => false,
            }
    }

    /// A name as the system takes it.
    fn checked<'a>(&self, name: &'a str) -> Result<&'a str, Errno> {
        if !self.names.are_short && !cfg!(windows) {
            return Ok(name);
        }
        // Windows drops these too, so `SELF.C.` would otherwise be a way to a source.
        let name = name.trim_end_matches(['.', ' ']);
        if name.is_empty() || name.contains([':', '*', '?', '"', '<', '>', '|']) {
            return Err(Errno::NotFound);
        }
        Ok(name)
    }

    /// On Windows, a full path may be meant for the computer's own drive. It is, if the program has
    /// no such file `below_root`, and the path leads into its folders or to a file that exists.
    fn means_real_drive(&mut self, given: &Path, below_root: &Path, purpose: Purpose) -> bool {
        if !given.is_absolute() || self.has(below_root) {
            return false;
        }
        let files = &self.file_system;
        let mut names = given.iter().skip(2).filter_map(|name| name.to_str());
        let Ok(real) = files.real_path(given) else { return false };
        names.all(|name| self.checked(name) == Ok(name))
            && match self.mounts.area(&real) {
                Area::Whole => true,
                _ => purpose != Purpose::Create && files.is_file(&real),
            }
    }

    /// Leads a place in a personal folder to the program's own folder within it.
    fn redirect(
        &mut self,
        given: &str,
        purpose: Purpose,
        mut place: Place,
        personal: PathBuf,
        rest: &Path,
    ) -> Result<Place, Errno> {
        let own_folder = own_folder(&personal);
        let mut own = own_folder.clone();
        for name in rest {
            own = self.names.find(&*self.file_system, &own, &name.to_string_lossy(), purpose);
        }
        let own = match self.file_system.real_path(&own) {
            Ok(own) if own.starts_with(&own_folder) => own,
            _ => return self.refuse(given),
        };
        if purpose != Purpose::Read && self.holds_source(&own) {
            return Err(Errno::Denied);
        }
        let files = &*self.file_system;
        let users = std::mem::replace(&mut place.path, own);
        if users == personal {
            place.original = Some(users);
        } else if !files.exists(&place.path) {
            let has_folder = place.is_full_path
                || place
                    .path
                    .parent()
                    .is_some_and(|parent| parent == own_folder || files.is_folder(parent));
            let is_unseen = match purpose {
                Purpose::Create => {
                    !has_folder && users.parent().is_some_and(|parent| files.exists(parent))
                }
                _ => files.exists(&users),
            };
            if is_visible(files, &personal, rest) {
                place.original = Some(users);
            } else if is_unseen {
                self.notices.push(Notice::Unseen { name: given.to_owned(), personal });
                return Err(Errno::NotFound);
            }
        }
        place.personal = Some(personal);
        Ok(place)
    }

    /// Whether a real path is that of a source, or of a folder with one in it.
    fn holds_source(&self, path: &Path) -> bool {
        let files = &self.file_system;
        let is_file = files.is_file(path);
        let holds = |source: &PathBuf| {
            source.starts_with(path) || is_file && files.is_same_file(source, path)
        };
        self.sources.iter().any(holds)
    }
}
