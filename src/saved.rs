//! Files that the program keeps for a player. Each is only ever replaced whole, so reading needs no
//! lock; a writer holds one from reading to replacing, so that two running copies lose nothing.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use directories::ProjectDirs;

use crate::Error;
use crate::files::{self, WholeFile};

/// How long to wait for the lock. Another running turbosnake holds it for a few milliseconds,
/// unless it is stuck.
const PATIENCE: Duration = Duration::from_secs(2);

/// The content of a text file whose first line is `turbosnake NAME VERSION`.
pub(crate) trait Format: Default {
    /// Also the file's name, before `.txt`.
    const NAME: &str;
    const VERSION: u64;

    /// Takes in a line that is not blank. `bytes` is the same line as the file has it.
    fn read_line(&mut self, line: &str, bytes: &[u8]) -> Result<(), String>;

    /// The lines after the first.
    fn lines(&self) -> Vec<Vec<u8>>;
}

/// Why a file cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Newer(u64),
    Damaged(Error),
}

pub(crate) fn parse<T: Format>(bytes: &[u8]) -> Result<T, Unreadable> {
    let damaged = |line, cause: String| Unreadable::Damaged(Error::at_line(line, cause));
    let text = files::decode(bytes);
    // Decoding loses bytes that are not UTF-8, so each line's raw bytes are kept too. A file with a
    // zero byte is UTF-16, and is used as decoded.
    let source = if bytes.contains(&0) { text.as_bytes() } else { bytes };
    let mut originals = (source.split(|&byte| byte == b'\n'))
        .flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'));
    let mut lines = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.trim(), originals.next().unwrap_or_default()))
        .filter(|(_, line, _)| !line.is_empty());
    let (number, first, _) = lines.next().unwrap_or((1, "", &[]));
    match version_in(first, T::NAME) {
        Some(version) if version > T::VERSION => return Err(Unreadable::Newer(version)),
        Some(1..) => {}
        _ => return Err(damaged(number, format!("expected \"{}\"", header::<T>()))),
    }
    let mut content = T::default();
    for (number, line, bytes) in lines {
        content.read_line(line, bytes).map_err(|cause| damaged(number, cause))?;
    }
    Ok(content)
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
    ["turbosnake", name].into_iter().all(is_next).then(|| words.next()?.parse().ok())?
}

pub(crate) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

pub(crate) struct Saved<T> {
    /// `None` for a user with no home directory.
    folder: Option<PathBuf>,
    format: PhantomData<T>,
}

impl<T: Format> Saved<T> {
    pub(crate) fn in_data_dir() -> Self {
        Self::in_folder(ProjectDirs::from("", "", "turbosnake").map(|dirs| dirs.data_dir().into()))
    }

    pub(crate) fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder, format: PhantomData }
    }

    pub(crate) fn path(&self) -> Result<PathBuf, Error> {
        let homeless =
            || Error::new(format!("{} are not kept: there is no home directory", T::NAME));
        Ok(self.folder.as_ref().ok_or_else(homeless)?.join(T::NAME).with_extension("txt"))
    }

    /// The file's content. If it cannot be read, the default and a notice for the user.
    pub(crate) fn load(&self) -> (T, Option<String>) {
        let loaded = self.path().and_then(|path| match read(&path)? {
            Ok(content) => Ok((content, None)),
            Err(damage) => {
                let stuck = |cause| Error::new(format!("{damage}, and it stays there: {cause}"));
                let _lock = lock(&path).map_err(stuck)?;
                read_or_set_aside(&path)
            }
        });
        let (content, notice) = loaded.unwrap_or_else(|error| (T::default(), Some(error)));
        (content, notice.map(|notice| notice.to_string()))
    }

    /// Under the lock: reads the file afresh, changes it, writes it and runs `then`. A damaged file
    /// is replaced by a new one, and the result has a notice of that.
    pub(crate) fn update<R>(
        &self,
        change: impl FnOnce(&mut T) -> R,
        then: impl FnOnce(R),
    ) -> Result<Option<Error>, Error> {
        let path = self.path()?;
        let _lock = lock(&path)?;
        let (mut content, notice) = read_or_set_aside(&path)?;
        let changed = change(&mut content);
        let mut file = WholeFile::create(&path)?;
        file.write_all(&to_bytes(&content)).map_err(|cause| Error::cannot_write(&path, cause))?;
        file.commit_durably()?;
        then(changed);
        Ok(notice)
    }
}

/// The content, or the damage. The outer error is for a file that must be left alone.
fn read<T: Format>(path: &Path) -> Result<Result<T, Error>, Error> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(Ok(T::default()));
    }
    match parse(&files::read_bytes(path)?) {
        Ok(content) => Ok(Ok(content)),
        Err(Unreadable::Damaged(cause)) => {
            Ok(Err(Error::new(format!("the file is damaged ({cause})")).in_file(path)))
        }
        Err(Unreadable::Newer(version)) => Err(Error::new(format!(
            "a newer turbosnake wrote these {} (format {version}), so the file is left alone and \
             nothing is saved in it",
            T::NAME
        ))
        .in_file(path)),
    }
}

/// The caller must hold the lock.
fn read_or_set_aside<T: Format>(path: &Path) -> Result<(T, Option<Error>), Error> {
    let damage = match read(path)? {
        Ok(content) => return Ok((content, None)),
        Err(damage) => damage,
    };
    let name = |number: u64| format!("{}.damaged-{number}.txt", T::NAME);
    let mut number = 1;
    while path.with_file_name(name(number)).exists() {
        number += 1;
    }
    match fs::rename(path, path.with_file_name(name(number))) {
        Ok(()) => {
            let notice = Error::new(format!("{damage}, so it is set aside as {}", name(number)));
            Ok((T::default(), Some(notice)))
        }
        Err(cause) => Err(Error::new(format!("{damage}, and it cannot be set aside: {cause}"))),
    }
}

/// The lock lasts until the result is dropped or the process dies. It is on a file of its own,
/// because the one that it guards is replaced.
fn lock(guarded: &Path) -> Result<File, Error> {
    let folder = guarded.parent().map_or(Ok(()), fs::create_dir_all);
    folder.map_err(|cause| Error::cannot_write(guarded, cause))?;
    let path = guarded.with_extension("lock");
    let file = File::create(&path).map_err(|cause| Error::cannot_write(&path, cause))?;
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
