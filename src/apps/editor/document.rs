//! An open file: its text, what is known of it on disk, and the part that is on show.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use turbosnake_cc::lex;

use super::text::{FileFormat, Line, Splice, TextArea, Unencodable, split_lines};
use crate::Error;
use crate::disk::{FileSystem, text};
use crate::turbo_c::sources::{self, Encoding, is_header, is_source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    File,
    /// A new file, whose name the user has yet to choose.
    Unnamed,
    /// What a run printed. It cannot be changed.
    Output,
}

pub(super) enum NotSaved {
    /// The file is not as the editor last read or wrote it.
    ChangedOnDisk,
    Unencodable(Unencodable),
    Failed(Error),
}

pub(super) struct Document {
    pub(super) role: Role,
    /// As the user named it.
    pub(super) path: PathBuf,
    pub(super) real_path: PathBuf,
    pub(super) area: TextArea,
    pub(super) format: FileFormat,
    /// The digest of the file as it was last read or written. `None` if there was no file.
    pub(super) on_disk: Option<String>,
    /// The file's length and time when it was last looked at.
    stamp: Option<(u64, SystemTime)>,
    saved_version: u64,
    /// Lines, counted from 0.
    pub(super) breakpoints: BTreeSet<usize>,
    /// The first line and the first column on show.
    pub(super) top: usize,
    pub(super) left: usize,
    /// The lexer's state at the start of each line, as far as it has been needed.
    lexer_states: Vec<lex::State>,
}

pub(super) fn real_path(files: &dyn FileSystem, path: &Path) -> PathBuf {
    files.real_path(path).unwrap_or_else(|_| path.to_owned())
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().replace(char::is_control, "?")
}

/// `None` if there is no such file.
fn read(files: &dyn FileSystem, path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match files.metadata(path) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(None),
        Ok(_) if !files.is_file(path) => Err(Error::new("this is not a file").in_file(path)),
        _ => files.read(path).map(Some),
    }
}

/// With no `encoding`, it is guessed.
fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<(FileFormat, Vec<Line>), Error> {
    let encoding = encoding.unwrap_or_else(|| Encoding::of_written(bytes));
    let (format, lines) = FileFormat::read(bytes, encoding);
    text::check_is_text(&lines[0].text)?;
    Ok((format, lines))
}

impl Document {
    pub(super) fn new(files: &dyn FileSystem, role: Role, path: PathBuf, text: &str) -> Self {
        Self {
            role,
            real_path: real_path(files, &path),
            path,
            area: TextArea::new(split_lines(text)),
            format: FileFormat::UTF_8,
            on_disk: None,
            stamp: None,
            saved_version: 0,
            breakpoints: BTreeSet::new(),
            top: 0,
            left: 0,
            lexer_states: vec![lex::State::default()],
        }
    }

    /// A file that does not exist yet is empty.
    pub(super) fn open(
        files: &dyn FileSystem,
        path: &Path,
        encoding: Option<Encoding>,
    ) -> Result<Self, Error> {
        let bytes = read(files, path)?;
        let (format, lines) = decode(bytes.as_deref().unwrap_or_default(), encoding)
            .map_err(|error| error.in_file(path))?;
        Ok(Self {
            area: TextArea::new(lines),
            format,
            on_disk: bytes.map(|bytes| sources::digest([bytes])),
            ..Self::new(files, Role::File, path.to_owned(), "")
        })
    }

    pub(super) fn name(&self) -> String {
        file_name(&self.path)
    }

    pub(super) fn is_modified(&self) -> bool {
        self.area.buffer.version() != self.saved_version
    }

    pub(super) fn is_blank(&self) -> bool {
        self.area.buffer.lines().iter().all(|line| line.text.trim().is_empty())
    }

    pub(super) fn is_source(&self) -> bool {
        is_source(&self.path)
    }

    pub(super) fn is_code(&self) -> bool {
        self.is_source() || is_header(&self.path)
    }

    /// Writes it to its own file, unless that would overwrite another's changes.
    pub(super) fn save(&mut self, files: &dyn FileSystem) -> Result<(), NotSaved> {
        let found = read(files, &self.path).map_err(NotSaved::Failed)?;
        if found.is_some_and(|bytes| Some(sources::digest([bytes])) != self.on_disk) {
            return Err(NotSaved::ChangedOnDisk);
        }
        self.save_as(files, self.path.clone())
    }

    /// Writes it to `path`, whatever is there, and makes that its file.
    pub(super) fn save_as(
        &mut self,
        files: &dyn FileSystem,
        path: PathBuf,
    ) -> Result<(), NotSaved> {
        let bytes = self.format.write(self.area.buffer.lines()).map_err(NotSaved::Unencodable)?;
        files.replace(&path, &bytes).map_err(NotSaved::Failed)?;
        self.role = Role::File;
        self.real_path = real_path(files, &path);
        self.path = path;
        self.agree_with(&bytes);
        Ok(())
    }

    /// Takes the text of its file, as a change that can be undone.
    pub(super) fn reload(
        &mut self,
        files: &dyn FileSystem,
        encoding: Option<Encoding>,
    ) -> Result<(), Error> {
        let bytes = files.read(&self.path)?;
        if self.is_modified() || self.on_disk != Some(sources::digest([&bytes])) {
            let (format, lines) =
                decode(&bytes, encoding).map_err(|error| error.in_file(&self.path))?;
            self.format = format;
            self.area.replace_all(lines);
            self.agree_with(&bytes);
        }
        Ok(())
    }

    /// Reloads it if another program has changed its file, and nothing here would be lost. Returns
    /// whether it did.
    pub(super) fn follow_disk(
        &mut self,
        files: &dyn FileSystem,
        encoding: Option<Encoding>,
    ) -> bool {
        if self.role != Role::File || self.is_modified() || !files.is_file(&self.path) {
            return false;
        }
        let stamp = files.metadata(&self.path).ok().map(|found| (found.length, found.modified));
        let version = self.area.buffer.version();
        std::mem::replace(&mut self.stamp, stamp) != stamp
            && self.reload(files, encoding).is_ok()
            && self.area.buffer.version() != version
    }

    fn agree_with(&mut self, bytes: &[u8]) {
        self.on_disk = Some(sources::digest([bytes]));
        self.area.buffer.close_step();
        self.saved_version = self.area.buffer.version();
    }

    /// Brings what hangs on lines up to date with the edits since the last call, and returns them.
    pub(super) fn settle(&mut self) -> Vec<Splice> {
        let splices = self.area.buffer.take_splices();
        for splice in &splices {
            self.lexer_states.truncate(splice.first + 1);
            self.breakpoints =
                self.breakpoints.iter().filter_map(|&line| splice.follow(line)).collect();
        }
        splices
    }

    pub(super) fn toggle_breakpoint(&mut self, line: usize) {
        if !self.breakpoints.remove(&line) {
            self.breakpoints.insert(line);
        }
    }

    pub(super) fn lexer_state(&mut self, line: usize) -> lex::State {
        for known in self.lexer_states.len() - 1..line {
            let (_, state) = lex::line(self.area.buffer.line(known), self.lexer_states[known]);
            self.lexer_states.push(state);
        }
        self.lexer_states[line]
    }
}
