//! Copies of unsaved texts, which outlast a closed window or a killed process.
//!
//! Each running editor has a numbered file, and holds the lock beside it. So a file whose lock is
//! free was left behind.

use std::fs::TryLockError;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};

use super::text::Line;
use super::worker::Worker;
use crate::Error;
use crate::disk::data_dir::{self, Format, first_word};
use crate::disk::{FileSystem, OpenFile, Opening};

/// How long after a change it is written.
const DELAY_MS: u64 = 100;
const LINE_ENDS: [(&str, &str); 5] =
    [("lf", "\n"), ("crlf", "\r\n"), ("cr", "\r"), ("crcrlf", "\r\r\n"), ("end", "")];

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Unsaved {
    pub(super) path: PathBuf,
    /// The user chose the name.
    pub(super) is_named: bool,
    /// The digest of the file that the text was made from, if there was one.
    pub(super) on_disk: Option<String>,
    pub(super) lines: Vec<Line>,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct UnsavedTexts(Vec<Unsaved>);

impl Format for UnsavedTexts {
    const NAME: &str = "unsaved";
    const VERSION: u64 = 1;

    fn read_line(&mut self, line: &str, bytes: &[u8]) -> Result<(), String> {
        let (word, rest) = first_word(line);
        if matches!(word, "file" | "new") {
            self.0.push(Unsaved {
                path: rest.into(),
                is_named: word == "file",
                ..Unsaved::default()
            });
            return Ok(());
        }
        let unsaved = self.0.last_mut().ok_or("expected \"file\" or \"new\"")?;
        if word == "from" {
            unsaved.on_disk = Some(rest.into());
            return Ok(());
        }
        let end = LINE_ENDS.iter().find(|&&(name, _)| name == word);
        match (end, String::from_utf8_lossy(bytes).split_once('|')) {
            (Some(&(_, end)), Some((_, text))) => {
                unsaved.lines.push(Line { text: text.into(), end })
            }
            _ => return Err("expected a line end, a bar and a line of text".into()),
        }
        Ok(())
    }

    fn lines(&self) -> Vec<Vec<u8>> {
        let mut lines = Vec::new();
        for unsaved in &self.0 {
            let word = if unsaved.is_named { "file" } else { "new" };
            let path = unsaved.path.to_string_lossy().replace(char::is_control, "_");
            lines.push(format!("{word} {path}"));
            lines.extend(unsaved.on_disk.iter().map(|digest| format!("from {digest}")));
            for line in &unsaved.lines {
                let end = LINE_ENDS.iter().find(|&&(_, end)| end == line.end);
                lines.push(format!("{} |{}", end.map_or("lf", |(name, _)| name), line.text));
            }
        }
        lines.into_iter().map(String::into_bytes).collect()
    }
}

/// A numbered file, locked for as long as this lives.
pub(super) struct Slot {
    path: PathBuf,
    _lock: Box<dyn OpenFile>,
}

/// What an editor that no longer runs has left.
#[derive(Default)]
pub(super) struct Leftovers {
    pub(super) texts: Vec<Unsaved>,
    pub(super) slots: Vec<Slot>,
    /// Why some files could not be used. They are left alone.
    pub(super) troubles: Vec<Error>,
}

pub(super) struct Recovery {
    files: Arc<dyn FileSystem>,
    folder: PathBuf,
    worker: Worker,
    slot: Option<Slot>,
    due: Option<u64>,
    writing: Option<Receiver<Result<(), Error>>>,
}

impl Recovery {
    pub(super) fn new(files: Arc<dyn FileSystem>, folder: PathBuf, worker: Worker) -> Self {
        Self { files, folder, worker, slot: None, due: None, writing: None }
    }

    pub(super) fn leftovers(&self) -> Leftovers {
        let mut names = self.files.entries(&self.folder).unwrap_or_default();
        names.sort();
        let paths = names.into_iter().map(|name| self.folder.join(name));
        let mut found = Leftovers::default();
        for path in
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        {
            let Ok(Some(slot)) = self.lock(path) else { continue };
            match self.read(&slot.path) {
                Ok(texts) => {
                    found.texts.extend(texts);
                    found.slots.push(slot);
                }
                Err(error) => found.troubles.push(error),
            }
        }
        found
    }

    pub(super) fn discard(&self, slot: Slot) -> Result<(), Error> {
        remove(&*self.files, &slot.path)
    }

    pub(super) fn note_change(&mut self, now: u64) {
        self.due.get_or_insert(now + DELAY_MS);
    }

    /// When it next has something to do.
    pub(super) fn next_time(&self, now: u64) -> Option<u64> {
        if self.writing.is_some() { Some(now + DELAY_MS) } else { self.due }
    }

    /// Starts to write `texts` if that is due, and reports a write that has failed.
    pub(super) fn attend(
        &mut self,
        now: u64,
        texts: impl FnOnce() -> Vec<Unsaved>,
    ) -> Result<(), Error> {
        if let Some(writing) = &self.writing {
            let written = writing.try_recv();
            if written == Err(TryRecvError::Empty) {
                return Ok(());
            }
            self.writing = None;
            written.unwrap_or(Ok(()))?;
        }
        if self.due.is_some_and(|due| due <= now) { self.start(texts()) } else { Ok(()) }
    }

    /// Writes `texts`, and waits for that.
    pub(super) fn flush(&mut self, texts: Vec<Unsaved>) -> Result<(), Error> {
        self.start(texts)?;
        self.writing.take().and_then(|writing| writing.recv().ok()).unwrap_or(Ok(()))
    }

    fn start(&mut self, texts: Vec<Unsaved>) -> Result<(), Error> {
        self.due = None;
        if self.slot.is_none() && !texts.is_empty() {
            let slot =
                self.free_slot().map_err(|cause| Error::cannot_write(&self.folder, cause))?;
            self.slot = Some(slot);
        }
        let Some(path) = self.slot.as_ref().map(|slot| slot.path.clone()) else { return Ok(()) };
        let files = Arc::clone(&self.files);
        self.writing = Some(self.worker.start(move || {
            if texts.is_empty() {
                return remove(&*files, &path);
            }
            files.replace(&path, &data_dir::to_bytes(&UnsavedTexts(texts)))
        }));
        Ok(())
    }

    fn free_slot(&self) -> io::Result<Slot> {
        self.files.create_folders(&self.folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let slot = self.lock(self.folder.join(format!("{number}.txt")))?;
            if let Some(slot) = slot.filter(|slot| !self.files.exists(&slot.path)) {
                return Ok(slot);
            }
        }
    }

    /// `None` if another editor has it.
    fn lock(&self, path: PathBuf) -> io::Result<Option<Slot>> {
        let lock = self.files.open(&path.with_extension("lock"), Opening::WRITE)?;
        // Where files cannot be locked, keeping the text still matters more.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then_some(Slot { path, _lock: lock }))
    }

    fn read(&self, path: &Path) -> Result<Vec<Unsaved>, Error> {
        let mut bytes = Vec::new();
        // Several texts may be more than the limit on one input.
        let read =
            self.files.open(path, Opening::READ).and_then(|mut file| file.read_to_end(&mut bytes));
        read.map_err(|cause| Error::cannot_read(path, cause))?;
        let newer = |_| Error::new("a newer turbosnake wrote it").in_file(path);
        let parsed = data_dir::parse::<UnsavedTexts>(&bytes).map_err(newer)?;
        if let Some(damage) = parsed.damage {
            return Err(damage.in_file(path));
        }
        let mut texts = parsed.content.0;
        for unsaved in &mut texts {
            // A file that was cut short still gives what it has.
            if unsaved.lines.last().is_none_or(|line| !line.end.is_empty()) {
                unsaved.lines.push(Line::default());
            }
        }
        Ok(texts)
    }
}

fn remove(files: &dyn FileSystem, path: &Path) -> Result<(), Error> {
    match files.remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
            Err(Error::cannot_write(path, cause))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::super::text::split_lines;
    use super::*;
    use crate::disk::Disk;
    use crate::testing::for_all;

    #[test]
    fn any_text_is_read_back_exactly() {
        for_all(300, "( |\t|\\||a|я|\0|\x1A|\u{FEFF}|\u{10FF80}|\n|\r){0,12}", |text| {
            let unsaved =
                Unsaved { path: "/a b.c".into(), lines: split_lines(&text), ..Unsaved::default() };
            let texts = UnsavedTexts(vec![unsaved]);
            let parsed = data_dir::parse(&data_dir::to_bytes(&texts));
            assert_eq!(parsed, Ok(data_dir::Parsed { content: texts, damage: None }));
        });
    }

    #[test]
    fn the_sample_of_version_1_opens() {
        let sample = include_bytes!("../../../tests/samples/unsaved-1.txt");
        let texts = data_dir::parse::<UnsavedTexts>(sample).unwrap().content.0;
        assert_eq!(texts[0].lines, split_lines("main()\r\n{\r\n\treturn 0; /* итог */\r\n}"));
        assert_eq!(texts[0].on_disk.as_deref(), Some("0f3b1c5e8a7d49261b0c4d7e9f2a6385"));
        assert_eq!((&*texts[1].path, texts[1].is_named), (Path::new("/labs/NONAME00.CPP"), false));
    }

    #[test]
    fn only_what_no_running_editor_holds_is_left_over() {
        let folder = tempfile::tempdir().unwrap();
        let editor =
            || Recovery::new(Disk::shared(), folder.path().join("unsaved"), Worker::on_thread());
        let text = |text| {
            vec![Unsaved { path: "a.c".into(), lines: split_lines(text), ..Unsaved::default() }]
        };
        let [mut first, mut second] = [editor(), editor()];
        first.flush(text("one")).unwrap();
        second.flush(text("two")).unwrap();
        drop(first);
        assert_eq!(editor().leftovers().texts, text("one"));
        second.flush(Vec::new()).unwrap();
        assert!(!folder.path().join("unsaved/2.txt").exists());
    }
}
