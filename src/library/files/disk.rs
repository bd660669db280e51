//! Files by their DOS names, and what a program may do to them.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::path::{Path, PathBuf};

use crate::library::error::Errno;

/// How much a program may write in the sandbox.
const SANDBOX_BYTES: u64 = 64 << 20;
/// Each new file or folder counts as this many bytes written, which limits their number too.
const ENTRY_BYTES: u64 = 4096;
const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Read,
    Change,
    Create,
}

/// How a file is to be opened.
#[derive(Clone, Copy, Default)]
pub(in crate::library) struct Access {
    pub read: bool,
    pub write: bool,
    pub append: bool,
    pub create: bool,
    pub truncate: bool,
    /// It must not exist yet.
    pub exclusive: bool,
    /// Borland's `FILE` can switch between reading and writing only after a seek, or at the end of
    /// the file.
    pub takes_turns: bool,
}

/// The bytes that may still be written.
#[derive(Clone, Copy)]
pub(in crate::library) struct Allowance(u64);

impl Allowance {
    pub fn spend(&mut self, bytes: u64) -> Result<(), Errno> {
        self.0 = self.0.checked_sub(bytes).ok_or(Errno::NoSpace)?;
        Ok(())
    }
}

pub(in crate::library) struct Disk {
    /// The root of every drive.
    root: PathBuf,
    current: PathBuf,
    sandbox: bool,
    /// Names are compared as DOS cut them: to 8 characters and an extension of 3.
    short_names: bool,
    sources: Vec<PathBuf>,
    /// The files that this run made. Only these may be changed through another name with the same
    /// 8.3 form.
    made: HashSet<PathBuf>,
    pub allowance: Allowance,
    /// The program has tried to make, change or remove something.
    pub is_touched: bool,
}

impl Disk {
    pub fn new(folder: &Path, sandbox: bool, sources: &[PathBuf], short_names: bool) -> Self {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        Self {
            root: real(folder),
            current: real(folder),
            sandbox,
            short_names,
            sources: sources.iter().map(|source| real(source)).collect(),
            made: HashSet::new(),
            is_touched: false,
            allowance: Allowance(if sandbox { SANDBOX_BYTES } else { u64::MAX }),
        }
    }

    /// Turns a program's path into a real one. For a file that is being created, it also makes the
    /// folders of a full DOS path, since the author's disk had them.
    fn resolve(&mut self, given: &str, purpose: Purpose) -> Result<PathBuf, Errno> {
        if given.is_empty() || given.len() > LONGEST_PATH {
            return Err(Errno::NotFound);
        }
        let has_drive =
            matches!(given.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
        let on_host = cfg!(unix) && given.starts_with('/');
        let from_root = !on_host && (has_drive || given.starts_with(['\\', '/']));
        let mut path = match (on_host, from_root) {
            (true, _) => PathBuf::from("/"),
            (_, true) => self.root.clone(),
            _ => self.current.clone(),
        };
        for name in given[if has_drive { 2 } else { 0 }..].split(['\\', '/']) {
            match name {
                "" | "." => {}
                ".." if from_root && path == self.root => {}
                ".." => _ = path.pop(),
                _ => path.push(self.spelling(&path, name, purpose)?),
            }
        }
        if self.sandbox && !self.is_inside(&path) {
            return Err(Errno::Denied);
        }
        if purpose != Purpose::Read && self.holds_source(&path) {
            return Err(Errno::Denied);
        }
        self.is_touched |= purpose != Purpose::Read;
        if purpose == Purpose::Create && !path.exists() {
            let missing = path.ancestors().take_while(|path| !path.exists()).count();
            self.allowance.spend(ENTRY_BYTES * if from_root { missing as u64 } else { 1 })?;
            if let Some(folder) = path.parent().filter(|_| from_root) {
                fs::create_dir_all(folder)?;
            }
            if self.short_names {
                self.made.insert(path.clone());
            }
        }
        Ok(path)
    }

    /// Looks for `name` in `folder` as DOS would, and returns its real spelling.
    fn spelling(&self, folder: &Path, name: &str, purpose: Purpose) -> Result<OsString, Errno> {
        if (self.short_names || cfg!(windows)) && name.contains([':', '*', '?', '"', '<', '>', '|'])
        {
            return Err(Errno::NotFound);
        }
        if folder.join(name).symlink_metadata().is_ok() {
            return Ok(name.into());
        }
        let (upper, short) = (name.to_uppercase(), short_name(name));
        let closeness = |entry: OsString| {
            let text = entry.to_str()?;
            // `students.txt` and a user's `students-old.txt` have the same 8.3 form, and writing
            // the first must not overwrite the second.
            let may_use = || purpose == Purpose::Read || self.made.contains(&folder.join(text));
            let rank = match text.to_uppercase() {
                same if same == upper => 0,
                cut if self.short_names && cut == short => 1,
                _ if self.short_names && short_name(text) == short && may_use() => 2,
                _ => return None,
            };
            Some((rank, entry))
        };
        Ok(entries(folder).filter_map(closeness).min().map_or(name.into(), |(_, entry)| entry))
    }

    /// Whether a path stays in the root, wherever its links lead.
    fn is_inside(&self, path: &Path) -> bool {
        let is_within =
            |path: &Path| path.canonicalize().is_ok_and(|to| to.starts_with(&self.root));
        let present = path.ancestors().filter(|path| path.symlink_metadata().is_ok());
        path.starts_with(&self.root)
            && present.take_while(|path| path.starts_with(&self.root)).all(is_within)
    }

    /// Whether a path leads to a source, or to a folder with one in it.
    fn holds_source(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else {
            return false;
        };
        self.sources.iter().any(|source| source.starts_with(&path) || is_same_file(source, &path))
    }

    pub fn open(&mut self, name: &str, access: Access) -> Result<File, Errno> {
        let purpose = match access {
            Access { create: true, .. } => Purpose::Create,
            Access { write: true, .. } => Purpose::Change,
            _ => Purpose::Read,
        };
        let path = self.resolve(name, purpose)?;
        // A pipe or a device could keep the program waiting for ever.
        match path.metadata() {
            Ok(found) if !found.is_file() => return Err(Errno::Denied),
            Ok(_) if access.create && access.exclusive => return Err(Errno::Exists),
            _ => {}
        }
        let mut options = File::options();
        options.read(access.read).write(access.write || access.create).create(access.create);
        Ok(options.truncate(access.truncate && access.write).open(path)?)
    }

    pub fn metadata(&mut self, name: &str) -> Result<Metadata, Errno> {
        Ok(self.resolve(name, Purpose::Read)?.metadata()?)
    }

    pub fn remove(&mut self, name: &str) -> Result<(), Errno> {
        let path = self.resolve(name, Purpose::Change)?;
        self.made.remove(&path);
        Ok(fs::remove_file(path)?)
    }

    pub fn rename(&mut self, from: &str, to: &str, replace: bool) -> Result<(), Errno> {
        let from = self.resolve(from, Purpose::Change)?;
        from.symlink_metadata()?;
        let to = self.resolve(to, Purpose::Create)?;
        if from == self.root || (!replace && to.exists()) {
            return Err(Errno::Denied);
        }
        self.made.remove(&from);
        Ok(fs::rename(from, to)?)
    }

    pub fn make_folder(&mut self, name: &str) -> Result<(), Errno> {
        if self.metadata(name).is_ok() {
            return Err(if self.short_names { Errno::Denied } else { Errno::Exists });
        }
        Ok(fs::create_dir(self.resolve(name, Purpose::Create)?)?)
    }

    pub fn remove_folder(&mut self, name: &str) -> Result<(), Errno> {
        let path = self.resolve(name, Purpose::Change)?;
        if self.current.starts_with(&path) || path == self.root {
            return Err(Errno::Denied);
        }
        Ok(fs::remove_dir(path)?)
    }

    pub fn change_folder(&mut self, name: &str) -> Result<(), Errno> {
        let path = self.resolve(name, Purpose::Read)?;
        self.current = Some(path).filter(|path| path.is_dir()).ok_or(Errno::NotFound)?;
        Ok(())
    }

    /// As a path on drive C, or as the host spells it.
    pub fn current_folder(&self, as_dos: bool) -> String {
        match self.current.strip_prefix(&self.root) {
            Ok(path) if as_dos => format!("C:\\{}", path.to_string_lossy().replace('/', "\\")),
            _ => self.current.to_string_lossy().into_owned(),
        }
    }

    /// DOS knows only whether a file is read-only.
    pub fn set_writable(&mut self, name: &str, writable: bool) -> Result<(), Errno> {
        let path = self.resolve(name, Purpose::Change)?;
        let found = path.metadata()?;
        let mut permissions = found.permissions();
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let mode = permissions.mode();
            permissions.set_mode(if writable { mode | 0o200 } else { mode & !0o222 });
        }
        #[cfg(not(unix))]
        permissions.set_readonly(!writable);
        if found.is_file() {
            fs::set_permissions(path, permissions)?;
        }
        Ok(())
    }

    /// The files and folders that match a path with wildcards in its last name, in order.
    pub fn find(&mut self, pattern: &str) -> Result<Vec<(String, Metadata)>, Errno> {
        let (folder, pattern) =
            pattern.split_at(pattern.rfind(['\\', '/', ':']).map_or(0, |at| at + 1));
        let folder = self.resolve(if folder.is_empty() { "." } else { folder }, Purpose::Read)?;
        let mut found = Vec::new();
        for entry in entries(&folder) {
            let (path, name) = (folder.join(&entry), entry.to_string_lossy());
            let shown = if self.short_names { short_name(&name) } else { name.to_string() };
            let is_wanted = matches(pattern, &shown) || matches(pattern, &name);
            if is_wanted && !name.starts_with('.') && (!self.sandbox || self.is_inside(&path)) {
                found.extend(path.metadata().map(|metadata| (shown, metadata)));
            }
        }
        found.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(found)
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = OsString> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name())
}

/// Whether two paths are hard links to one file.
#[cfg(unix)]
fn is_same_file(a: &Path, b: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| path.metadata().ok().map(|found| (found.dev(), found.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}

#[cfg(not(unix))]
fn is_same_file(_: &Path, _: &Path) -> bool {
    false
}

/// A name as DOS kept it: in capitals, with no blanks, and cut to 8.3.
fn short_name(name: &str) -> String {
    let name = name.to_uppercase().replace(' ', "");
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let dot = Some('.').filter(|_| !extension.is_empty());
    stem.chars().take(8).chain(dot).chain(extension.chars().take(3)).collect()
}

/// Whether a name fits a pattern with `*` and `?`, in any letter case. `*.*` needs no dot.
fn matches(pattern: &str, name: &str) -> bool {
    let dot = if pattern.contains('.') && !name.contains('.') { "." } else { "" };
    let name: Vec<char> = name.to_uppercase().chars().chain(dot.chars()).collect();
    // `fits[n]` says whether the pattern so far matches the name's first n characters.
    let mut fits: Vec<bool> = (0..=name.len()).map(|length| length == 0).collect();
    for wanted in pattern.to_uppercase().chars().take(LONGEST_PATH) {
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
mod tests;
