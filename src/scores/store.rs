//! The high-score file. It is only ever replaced whole, so reading needs no lock; a writer holds
//! one from reading to replacing, so that two running copies lose nothing.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{Entry, Scores, Unreadable};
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
    pub(crate) fn add(&self, board: &str, entry: impl Into<Entry>) -> Result<(), Error> {
        let unsaved = |cause| Error::new(format!("The score was not saved. {cause}"));
        self.rewrite(board, entry.into()).map_err(unsaved)?.map_or(Ok(()), Err)
    }

    fn rewrite(&self, board: &str, entry: Entry) -> Result<Option<Error>, Error> {
        let path = self.path()?;
        let _lock = lock(path)?;
        let (mut scores, notice) = read_or_set_aside(path)?;
        scores.add(board, entry);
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

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::scores::Score;

    const SAMPLE: &str = include_str!("../../tests/samples/scores-v1.txt");

    fn store_holding(content: Option<&[u8]>) -> (TempDir, PathBuf, Store) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("turbosnake").join(FILE_NAME);
        if let Some(content) = content {
            fs::create_dir(path.parent().unwrap()).unwrap();
            fs::write(&path, content).unwrap();
        }
        (folder, path.clone(), Store { path: Some(path) })
    }

    #[test]
    fn version_1_is_read_however_it_was_saved_and_written_back_the_same() {
        let (_folder, _, store) = store_holding(Some(SAMPLE.as_bytes()));
        let (scores, notice) = store.load();
        assert_eq!((scores.to_string().as_str(), notice), (SAMPLE, None));
        assert_eq!(scores.table("mazes-4")[1], Score::new("Sea Krait", 880));

        let edited = SAMPLE.replace('\n', " \r\n\r\n").replace(' ', "\t").replace("wa", "WA");
        let (_folder, _, store) = store_holding(Some(format!("\u{FEFF}{edited}").as_bytes()));
        assert_eq!(store.load(), (scores, None));
    }

    #[test]
    fn looking_creates_nothing() {
        let (_folder, path, store) = store_holding(None);
        assert_eq!(store.load(), (Scores::default(), None));
        assert!(!path.parent().unwrap().exists());
    }

    #[test]
    fn a_table_keeps_the_ten_best() {
        let (_folder, _, store) = store_holding(None);
        for points in [5, 1, 12, 3, 9, 7, 2, 11, 4, 8, 10, 6] {
            store.add("walls-4", Score::new("Ann", points)).unwrap();
        }
        let table = store.load().0.table("walls-4");
        assert!(table.iter().map(Score::points).eq((3..=12).rev()));
    }

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let (_folder, _, store) = store_holding(None);
        let boards = ["a", "b", "c", "d"];
        std::thread::scope(|scope| {
            for board in boards {
                let add = |points| store.add(board, Score::new("Ann", points)).unwrap();
                scope.spawn(move || (1..=10).for_each(add));
            }
        });
        let (scores, _) = store.load();
        assert_eq!(boards.map(|board| scores.table(board).len()), [10; 4]);
    }

    #[test]
    fn each_damaged_file_is_set_aside_under_a_new_name() {
        let (_folder, path, store) = store_holding(Some(b""));
        let damage = [&b"\xFF\0\x01"[..], b"", b"turbosnake scores 1\nwalls-4 many Ann\n"];
        for (number, (content, line)) in (1..).zip(damage.into_iter().zip([1, 1, 2])) {
            fs::write(&path, content).unwrap();
            let (aside, notice) = (format!("scores.damaged-{number}.txt"), store.load().1.unwrap());
            assert!(notice.contains(&format!("(line {line}:")) && notice.ends_with(&aside));
            assert_eq!(fs::read(path.with_file_name(aside)).unwrap(), content);
            assert_eq!(store.load().1, None);
        }
    }

    #[test]
    fn damage_during_a_game_is_reported_and_the_score_is_kept() {
        let (_folder, _, store) = store_holding(Some(b"junk"));
        let message = store.add("walls-4", Score::new("Ann", 40)).unwrap_err().to_string();
        assert!(message.contains("set aside") && !message.contains("not saved"), "{message}");
        assert_eq!(store.load().0.table("walls-4"), [Score::new("Ann", 40)]);
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let newer = b"turbosnake scores 2 packed\n\x00\x01";
        let (_folder, path, store) = store_holding(Some(newer));
        assert!(store.load().1.unwrap().contains("a newer turbosnake"));
        assert!(store.add("walls-4", Score::new("Ann", 40)).is_err());
        assert_eq!(fs::read(path).unwrap(), newer);
    }

    #[test]
    fn a_directory_that_cannot_be_made_is_an_error_that_names_the_file() {
        let (_folder, path, store) = store_holding(None);
        fs::write(path.parent().unwrap(), "a file in the way").unwrap();
        let message = store.add("walls-4", Score::new("Ann", 40)).unwrap_err().to_string();
        assert!(message.contains("not saved") && message.contains(FILE_NAME), "{message}");
    }

    #[test]
    fn a_name_stays_on_one_line_and_within_its_columns() {
        assert_eq!(Score::new(" a\nb\x1B[0m\u{202E}", 1).name(), "a b[0m");
        assert_eq!(Score::new("贪吃蛇贪吃蛇贪吃蛇", 1).name(), "贪吃蛇贪吃蛇");
    }
}
