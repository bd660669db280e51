//! Names as DOS compared them: in any letter case, and perhaps cut to 8.3.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::FileSystem;
use crate::order::Order;

/// What a program wants with a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Read,
    /// It must exist.
    Change,
    Create,
}

/// Finds how a name is really spelt.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    /// Names are compared as DOS cut them: to 8 characters and an extension of 3.
    pub(crate) are_short: bool,
    /// The files that this run made. Only these may be changed through another name with the same
    /// 8.3 form.
    made: HashSet<PathBuf>,
    /// Without these, each new file would cost a reading of its whole folder.
    listings: HashMap<PathBuf, Listing>,
}

#[derive(Clone, Debug)]
struct Listing {
    /// The folder's time, which shows when another process has changed it.
    modified: SystemTime,
    /// The spellings of each name, by its [`key`].
    spellings: HashMap<String, BTreeSet<String>>,
}

impl Names {
    pub(crate) fn new(are_short: bool) -> Self {
        Self { are_short, ..Self::default() }
    }

    /// Looks for `name` in `folder` as DOS would. One that is not there stays as it is.
    pub(crate) fn find(
        &mut self,
        files: &dyn FileSystem,
        folder: &Path,
        name: &str,
        purpose: Purpose,
    ) -> PathBuf {
        let exact = folder.join(name);
        if files.exists(&exact) || !self.list(files, folder) {
            return exact;
        }
        let upper = name.to_uppercase();
        if let Some(long) = self.long_name(folder, &upper, purpose) {
            return folder.join(long);
        }
        let key = key(name, self.are_short);
        let closeness = |spelling: &String| {
            let path = folder.join(spelling);
            let rank = match spelling.to_uppercase() {
                same if same == upper => 0,
                cut if cut == key => 1,
                // `students.txt` and a user's `students-old.txt` have the same 8.3 form, and
                // writing the first must not overwrite the second.
                _ if purpose == Purpose::Read || self.made.contains(&path) => 2,
                _ => return None,
            };
            Some((rank, path))
        };
        let spellings = self.listings.get(folder).and_then(|listing| listing.spellings.get(&key));
        let closest = spellings.into_iter().flatten().filter_map(closeness).min();
        closest.map_or(exact, |(_, path)| path)
    }

    /// What is at the end of `names`, if they lead anywhere from `folder`.
    pub(crate) fn follow(
        &mut self,
        files: &dyn FileSystem,
        folder: &Path,
        names: &[&str],
        purpose: Purpose,
    ) -> Option<PathBuf> {
        let mut path = folder.to_owned();
        for &name in names {
            match name {
                "" | "." => {}
                ".." if path.file_name().is_some() => _ = path.pop(),
                _ => path = self.find(files, &path, name, purpose),
            }
        }
        files.exists(&path).then_some(path)
    }

    /// The long name for which Windows or DOSBox made one such as `LONGHE~1.H`.
    fn long_name(&self, folder: &Path, short: &str, purpose: Purpose) -> Option<&str> {
        let (stem, extension) = short.split_once('.').unwrap_or((short, ""));
        let (start, number) = stem.rsplit_once('~').filter(|_| stem.chars().count() <= 8)?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        let spellings = &self.listings.get(folder)?.spellings;
        if spellings.get(short).is_some_and(|same| !same.is_empty()) {
            return None;
        }
        let fits = |name: &&String| {
            let cut = short_name(name);
            cut != name.to_uppercase() && cut.starts_with(start)
        };
        let mut alike = Vec::from_iter(spellings.values().flatten().filter(fits));
        alike.order_by(|name| name.to_uppercase());
        let has_extension = |name: &&String| {
            short_name(name).rsplit_once('.').map_or("", |(_, own)| own) == extension
        };
        // DOSBox counts the names that start alike, and Windows only those with one extension. Since
        // then, some may have gone.
        let by_dosbox = alike.get(index).copied().filter(has_extension);
        alike.retain(has_extension);
        let only = alike.first().filter(|_| alike.len() == 1 && purpose == Purpose::Read);
        by_dosbox.or(alike.get(index).or(only).copied()).map(String::as_str)
    }

    /// Brings a folder's listing up to date. False if it is no folder.
    fn list(&mut self, files: &dyn FileSystem, folder: &Path) -> bool {
        let found = files.metadata(folder);
        let Some(found) = found.ok().filter(|found| found.is_folder()) else { return false };
        if self.listings.get(folder).is_none_or(|listing| listing.modified != found.modified) {
            let mut spellings: HashMap<_, BTreeSet<_>> = HashMap::new();
            let entries = files.entries(folder).unwrap_or_default();
            for name in entries.into_iter().filter_map(|entry| entry.into_string().ok()) {
                spellings.entry(key(&name, self.are_short)).or_default().insert(name);
            }
            self.listings
                .insert(folder.to_owned(), Listing { modified: found.modified, spellings });
        }
        true
    }

    /// Notes that the run has made, removed or renamed what is at `path`.
    pub(crate) fn note_change(&mut self, files: &dyn FileSystem, path: &Path) {
        let exists = files.exists(path);
        if exists {
            self.made.insert(path.to_owned());
        } else {
            self.made.remove(path);
            if self.listings.contains_key(path) {
                self.listings.retain(|folder, _| !folder.starts_with(path));
            }
        }
        if let Some(folder) = path.parent()
            && let Some(name) = path.file_name().and_then(|name| name.to_str())
            && let Some(listing) = self.listings.get_mut(folder)
            && let Ok(found) = files.metadata(folder)
        {
            listing.modified = found.modified;
            let spellings = listing.spellings.entry(key(name, self.are_short)).or_default();
            if exists {
                spellings.insert(name.to_owned());
            } else {
                spellings.remove(name);
            }
        }
    }
}

/// What is the same for all names that stand for one file.
fn key(name: &str, is_short: bool) -> String {
    if is_short { short_name(name) } else { name.to_uppercase() }
}

/// A name as DOS kept it: in capitals, with no blanks, and cut to 8.3.
pub(crate) fn short_name(name: &str) -> String {
    let name = name.to_uppercase().replace(' ', "");
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let dot = if extension.is_empty() { None } else { Some('.') };
    stem.chars().take(8).chain(dot).chain(extension.chars().take(3)).collect()
}
