//! The high-score file. It is only ever replaced whole, so reading needs no lock; a writer holds
//! one from reading to replacing, so that two running copies lose nothing.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{Score, Scores, Unreadable};
use crate::Error;
use crate::files::{self, WholeFile};

const FILE_NAME: &str = "scores.txt";

pub(crate) struct Store {
    /// A user with no home directory has none.
    path: Option<PathBuf>,
}

impl Store {
    pub(crate) fn in_data_dir() -> Self {
        let folders = ProjectDirs::from("", "", "turbosnake");
        Self { path: folders.map(|folders| folders.data_dir().join(FILE_NAME)) }
    }

    /// The saved scores. Trouble gives empty tables and a notice for the user.
    pub(crate) fn load(&self) -> (Scores, Option<String>) {
        let loaded = self.path().and_then(|path| match read(path)? {
            Ok(scores) => Ok((scores, None)),
            Err(damage) => {
                let stuck = |cause| Error::new(format!("{damage}, and it stays there: {cause}"));
                let _lock = lock(path).map_err(stuck)?;
                read_or_set_aside(path)
            }
        });
        let (scores, notice) = loaded.unwrap_or_else(|error| (Scores::default(), Some(error)));
        (scores, notice.map(|notice| notice.to_string()))
    }

    /// Adds a score to what the file holds by now. The error says whether it was saved: damage
    /// found on the way is reported too, and the score then starts a new file.
    pub(crate) fn add(&self, board: &str, score: Score) -> Result<(), Error> {
        let unsaved = |cause| Error::new(format!("The score was not saved. {cause}"));
        self.rewrite(board, score).map_err(unsaved)?.map_or(Ok(()), Err)
    }

    fn rewrite(&self, board: &str, score: Score) -> Result<Option<Error>, Error> {
        let path = self.path()?;
        let _lock = lock(path)?;
        let (mut scores, notice) = read_or_set_aside(path)?;
        scores.add(board, score);
        let mut file = WholeFile::create(path)?;
        write!(file, "{scores}").map_err(|cause| Error::cannot_write(path, cause))?;
        file.commit_durably()?;
        Ok(notice)
    }

    fn path(&self) -> Result<&Path, Error> {
        (self.path.as_deref())
            .ok_or_else(|| Error::new("high scores are not kept: there is no home directory"))
    }
}

/// The scores, or the damage. The outer error is for a file that must be left alone.
fn read(path: &Path) -> Result<Result<Scores, Error>, Error> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(Ok(Scores::default()));
    }
    match Scores::parse(&files::decode(&files::read_bytes(path)?)) {
        Ok(scores) => Ok(Ok(scores)),
        Err(Unreadable::Damaged(cause)) => {
            Ok(Err(Error::new(format!("the high-score file is damaged ({cause})")).in_file(path)))
        }
        Err(Unreadable::Newer(version)) => Err(Error::new(format!(
            "a newer turbosnake wrote these high scores (format {version}), so the file is left \
             alone and no new score is saved"
        ))
        .in_file(path)),
    }
}

/// Needs the lock.
fn read_or_set_aside(path: &Path) -> Result<(Scores, Option<Error>), Error> {
    let damage = match read(path)? {
        Ok(scores) => return Ok((scores, None)),
        Err(damage) => damage,
    };
    let name = |number: u64| format!("scores.damaged-{number}.txt");
    let mut number = 1;
    while path.with_file_name(name(number)).exists() {
        number += 1;
    }
    match fs::rename(path, path.with_file_name(name(number))) {
        Ok(()) => {
            let notice = Error::new(format!("{damage}, so it is set aside as {}", name(number)));
            Ok((Scores::default(), Some(notice)))
        }
        Err(cause) => Err(Error::new(format!("{damage}, and it cannot be set aside: {cause}"))),
    }
}

/// The lock lasts until the result is dropped or the process dies. It is on a file of its own,
/// because the scores' file is replaced.
fn lock(path: &Path) -> Result<File, Error> {
    let locked = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::create(path.with_extension("lock"))?;
        match file.lock() {
            Err(cause) if cause.kind() != ErrorKind::Unsupported => Err(cause),
            _ => Ok(file),
        }
    };
    locked().map_err(|cause| Error::cannot_write(path, cause))
}
