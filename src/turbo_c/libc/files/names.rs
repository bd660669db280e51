//! Names as DOS compared them: in any letter case, cut to 8.3, and with wildcards.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::disk::FileSystem;

pub(super) const MAX_PATH_BYTES: usize = 4096;

/// What a program wants with a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Read,
    /// It must exist.
    Change,
    Create,
}

/// Finds how a name is really spelt.
pub(super) struct Names {
    file_system: Arc<dyn FileSystem>,
    /// Names are compared as DOS cut them: to 8 characters and an extension of 3.
    pub are_short: bool,
    /// The files that this run made. Only these may be changed through another name with the same
    /// 8.3 form.
    made: HashSet<PathBuf>,
    /// Without these, each new file would cost a reading of its whole folder.
    listings: HashMap<PathBuf, Listing>,
}

struct Listing {
    /// The folder's time, which shows when another process has changed it.
    modified: SystemTime,
    /// The spellings of each name, by its [`key`].
    spellings: HashMap<String, BTreeSet<String>>,
}

impl Names {
    pub fn new(file_system: Arc<dyn FileSystem>, are_short: bool) -> Self {
        Self { file_system, are_short, made: HashSet::new(), listings: HashMap::new() }
    }

    /// Looks for `name` in `folder` as DOS would. One that is not there stays as it is.
    pub fn find(&mut self, folder: &Path, name: &str, purpose: Purpose) -> PathBuf {
        let exact = folder.join(name);
        if self.file_system.exists(&exact) || !self.list(folder) {
            return exact;
        }
        let upper = name.to_uppercase();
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

    /// Brings a folder's listing up to date. False if it is no folder.
    fn list(&mut self, folder: &Path) -> bool {
        let found = self.file_system.metadata(folder);
        let Some(found) = found.ok().filter(|found| found.is_folder()) else { return false };
        if self.listings.get(folder).is_none_or(|listing| listing.modified != found.modified) {
            let mut spellings: HashMap<_, BTreeSet<_>> = HashMap::new();
            let entries = self.file_system.entries(folder).unwrap_or_default();
            for name in entries.into_iter().filter_map(|entry| entry.into_string().ok()) {
                spellings.entry(key(&name, self.are_short)).or_default().insert(name);
            }
            self.listings
                .insert(folder.to_owned(), Listing { modified: found.modified, spellings });
        }
        true
    }

    /// Notes that the run has made, removed or renamed what is at `path`.
    pub fn note_change(&mut self, path: &Path) {
        let exists = self.file_system.exists(path);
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
            && let Ok(found) = self.file_system.metadata(folder)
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
pub(super) fn short_name(name: &str) -> String {
    let name = name.to_uppercase().replace(' ', "");
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let dot = Some('.').filter(|_| !extension.is_empty());
    stem.chars().take(8).chain(dot).chain(extension.chars().take(3)).collect()
}

/// Whether a name fits a pattern with `*` and `?`, in any letter case. `*.*` needs no dot.
pub(super) fn matches(pattern: &str, name: &str) -> bool {
    let dot = if pattern.contains('.') && !name.contains('.') { "." } else { "" };
    let name: Vec<char> = name.to_uppercase().chars().chain(dot.chars()).collect();
    // `fits[n]` says whether the pattern so far matches the name's first n characters.
    let mut fits: Vec<bool> = (0..=name.len()).map(|length| length == 0).collect();
    for wanted in pattern.to_uppercase().chars().take(MAX_PATH_BYTES) {
        if wanted == '*' {
            let shortest = fits.iter().position(|&fits| fits).unwrap_or(fits.len());
            fits[shortest..].fill(true);
            continue;
        }
        for (index, &ch) in name.iter().enumerate().rev() {
            fits[index + 1] = fits[index] && (wanted == '?' || wanted == ch);
        }
        fits[0] = false;
    }
    fits[name.len()]
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn wildcards_match_as_on_dos() {
        for (pattern, name) in [("*.*", "README"), ("*.c", "A.B.C"), ("s?a*", "Snake.c")] {
            assert!(matches(pattern, name), "{pattern} {name}");
        }
        assert!(!matches("*.c", "a.cpp") && !matches("?", ""));
    }
}
