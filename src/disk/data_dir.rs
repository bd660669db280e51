//! Files that the program keeps for a player. Each is only ever replaced whole, so reading needs no
//! lock; a writer holds one from reading to replacing, so that two running copies lose nothing.

use std::fs::TryLockError;
use std::io::ErrorKind;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use web_time::Instant;

use crate::Error;
use crate::disk::text;
use crate::disk::{Disk, FileSystem, OpenFile, Opening};

/// How long to wait for the lock. Another running turbosnake holds it for a few milliseconds,
/// unless it is stuck.
const PATIENCE: Duration = Duration::from_secs(2);

/// The content of a text file whose first line is `turbosnake NAME VERSION`.
pub(crate) trait Format: Default {
    /// Also the file's name, before `.txt`.
    const NAME: &str;
    const VERSION: u64;

    /// Takes in a line that is not blank. `bytes` is the same line as the file has it. A line that
    /// is refused changes nothing.
    fn read_line(&mut self, line: &str, bytes: &[u8]) -> Result<(), String>;

    /// The lines after the first.
    fn lines(&self) -> Vec<Vec<u8>>;
}

/// What a file's good lines say.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Parsed<T> {
    pub(crate) content: T,
    /// What is wrong with the first of the others.
    pub(crate) damage: Option<Error>,
}

/// The file is of this version of its format, which is yet to come.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Newer(pub(crate) u64);

pub(crate) fn parse<T: Format>(bytes: &[u8]) -> Result<Parsed<T>, Newer> {
    let text = text::decode_damaged(bytes);
    // Decoding loses bytes that are not UTF-8, so each line's raw bytes are kept too. A file with a
    // zero byte is UTF-16, and is used as decoded.
    let source = if bytes.contains(&0) { text.as_bytes() } else { bytes };
    let mut originals = (source.split(|&byte| byte == b'\n'))
        .map(|line| line.strip_suffix(b"\r\r").or(line.strip_suffix(b"\r")).unwrap_or(line))
        .flat_map(|line| line.split(|&byte| byte == b'\r'));
    let mut lines = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.trim(), originals.next().unwrap_or_default()))
        .filter(|(_, line, _)| !line.is_empty())
        .peekable();
    let (number, first, _) = lines.peek().copied().unwrap_or((1, "", &[]));
    let mut damage = None;
    match version_in(first, T::NAME) {
        Some(version) if version > T::VERSION => return Err(Newer(version)),
        Some(1..) => _ = lines.next(),
        _ => {
            let cause = match text::check_is_text(&text) {
                Ok(()) => format!("expected \"{}\"", header::<T>()),
                Err(cause) => cause.to_string(),
            };
            damage = Some(Error::at_line(number, cause));
        }
    }
    let mut content = T::default();
    for (number, line, bytes) in lines {
        if let Err(cause) = content.read_line(line, bytes) {
            damage.get_or_insert(Error::at_line(number, cause));
        }
    }
    Ok(Parsed { content, damage })
}

pub(crate) fn to_bytes<T: Format>(content: &T) -> Vec<u8> {
    let lines = [header::<T>().into_bytes()].into_iter().chain(content.lines());
    lines.flat_map(|line| line.into_iter().chain([b'\n'])).collect()
}

fn header<T: Format>() -> String {
    format!("turbosnake {} {}", T::NAME, T::VERSION)
}

/// The version number in a file's first line. Anything after it is ignored, since a later version
/// may add to the line.
fn version_in(header: &str, name: &str) -> Option<u64> {
    let mut words = header.split_whitespace();
    let is_next = |expected| words.next().is_some_and(|word| word.eq_ignore_ascii_case(expected));
    if !["turbosnake", name].into_iter().all(is_next) {
        return None;
    }
    words.next()?.parse().ok()
}

pub(crate) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// `None` for a user with no home directory.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "turbosnake").map(|dirs| dirs.data_dir().into())
}

#[cfg(target_family = "wasm")]
pub(crate) fn folder() -> Option<PathBuf> {
    Some("/".into())
}

pub(crate) struct Saved<T> {
    pub(crate) file_system: Arc<dyn FileSystem>,
    /// `None` for a user with no home directory.
    folder: Option<PathBuf>,
    format: PhantomData<T>,
}

impl<T: Format> Saved<T> {
    pub(crate) fn in_data_dir() -> Self {
        Self::in_folder(Disk::shared(), folder())
    }

    pub(crate) fn in_folder(file_system: Arc<dyn FileSystem>, folder: Option<PathBuf>) -> Self {
        Self { file_system, folder, format: PhantomData }
    }

    pub(crate) fn path(&self) -> Result<PathBuf, Error> {
        let homeless =
            || Error::new(format!("{} are not kept: there is no home directory", T::NAME));
        Ok(self.folder.as_ref().ok_or_else(homeless)?.join(T::NAME).with_extension("txt"))
    }

    /// As much of the file's content as can be read, and a notice for the user if that is not all.
    pub(crate) fn load(&self) -> (T, Option<String>) {
        let Parsed { content, damage } = match self.path().and_then(|path| self.read(&path)) {
            Ok(parsed) => parsed,
            Err(error) => return (T::default(), Some(error.to_string())),
        };
        let Some(damage) = damage else { return (content, None) };
        let notice = match self.update(|_| (), |()| ()) {
            Ok(notice) => notice.map(|notice| notice.to_string()),
            Err(cause) => Some(format!("{damage}; the other lines are used. {cause}")),
        };
        (content, notice)
    }

    /// Under the lock: reads the file afresh, changes it, writes it and runs `then`. Damaged lines
    /// are left out, and the result has a notice of that.
    pub(crate) fn update<R>(
        &self,
        change: impl FnOnce(&mut T) -> R,
        then: impl FnOnce(R),
    ) -> Result<Option<Error>, Error> {
        let path = self.path()?;
        let _lock = self.lock(&path)?;
        let Parsed { mut content, damage } = self.read(&path)?;
        let notice = damage.map(|damage| self.set_aside(&path, &damage)).transpose()?;
        let changed = change(&mut content);
        self.file_system.replace(&path, &to_bytes(&content))?;
        then(changed);
        Ok(notice)
    }

    /// The error is for a file that must be left alone.
    fn read(&self, path: &Path) -> Result<Parsed<T>, Error> {
        if self.file_system.metadata(path).is_err_and(|cause| cause.kind() == ErrorKind::NotFound) {
            return Ok(Parsed { content: T::default(), damage: None });
        }
        match parse(&self.file_system.read(path)?) {
            Ok(Parsed { content, damage }) => {
                Ok(Parsed { content, damage: damage.map(|damage| damage.in_file(path)) })
            }
            Err(Newer(version)) => Err(Error::new(format!(
                "a newer turbosnake wrote these {} (format {version}), so the file is left alone \
                 and nothing is saved in it",
                T::NAME
            ))
            .in_file(path)),
        }
    }

    /// Keeps a copy of a damaged file, and returns a notice. The caller must hold the lock.
    fn set_aside(&self, path: &Path, damage: &Error) -> Result<Error, Error> {
        let files = &self.file_system;
        let name = |number: u64| format!("{}.damaged-{number}.txt", T::NAME);
        let mut number = 1;
        while files.exists(&path.with_file_name(name(number))) {
            number += 1;
        }
        let name = name(number);
        files.replace(&path.with_file_name(&name), &files.read(path)?)?;
        Ok(Error::new(format!(
            "{damage}; the other lines are used, and a copy of the file is set aside as {name}"
        )))
    }

    /// The lock lasts until the result is dropped or the process dies. It is on a file of its own,
    /// because the one that it guards is replaced.
    fn lock(&self, guarded: &Path) -> Result<Box<dyn OpenFile>, Error> {
        let files = &self.file_system;
        let folder = guarded.parent().map_or(Ok(()), |folder| files.create_folders(folder));
        folder.map_err(|cause| Error::cannot_write(guarded, cause))?;
        let path = guarded.with_extension("lock");
        let file = files.open(&path, Opening::WRITE);
        let file = file.map_err(|cause| Error::cannot_write(&path, cause))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < PATIENCE => {
                    thread::sleep(Duration::from_millis(2));
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(Error::new("another program is holding this lock").in_file(&path));
                }
                Err(TryLockError::Error(cause)) if cause.kind() != ErrorKind::Unsupported => {
                    return Err(Error::new(format!("cannot lock it: {cause}")).in_file(&path));
                }
                _ => return Ok(file),
            }
        }
    }
}
