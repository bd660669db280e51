//! Opening, saving and closing files, and what is asked so that no work is lost.

use std::path::{Path, PathBuf};

use super::checker::has_main;
use super::document::{Document, NotSaved, Role, file_name, real_path};
use super::file_dialog::Purpose;
use super::recovery::Unsaved;
use super::text::{Reach, Unencodable};
use super::{Editor, Request};
use crate::tui::form::Form;
use crate::turbo_c::project::{defines_main, is_project};
use crate::turbo_c::sources::{Sources, is_source};
use crate::{Console, Error, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Saving {
    Done,
    Cancelled,
}

#[derive(Clone, Copy)]
enum Answer {
    Yes,
    No,
}

#[derive(Clone, Copy)]
enum Conflict {
    SaveAs,
    Overwrite,
    Reload,
}

pub(super) fn unsaved(documents: &[Document]) -> Vec<Unsaved> {
    let copy = |document: &Document| Unsaved {
        path: document.real_path.clone(),
        is_named: document.role == Role::File,
        on_disk: document.on_disk.clone(),
        lines: document.area.buffer.lines().to_vec(),
    };
    documents.iter().filter(|document| document.is_modified()).map(copy).collect()
}

impl Editor {
    /// Opens the files of a program. Files that each have a `main` stay programs of their own.
    pub(crate) fn open_program(&mut self, paths: &[PathBuf]) -> Result<(), Error> {
        if paths.first().is_some_and(|first| is_project(&*self.setup.files, first)) {
            return self.open_project(paths);
        }
        for path in paths {
            self.open_file(path)?;
        }
        let sources = Vec::from_iter(paths.iter().filter(|path| is_source(path)).cloned());
        let is_program =
            |path: &&PathBuf| self.read_sources(path).is_ok_and(|sources| has_main(&sources));
        if sources.len() > 1 && sources.iter().filter(is_program).count() <= 1 {
            self.project = sources;
        }
        paths.first().map_or(Ok(()), |first| self.open_file(first))
    }

    /// Opens each source of a folder or a project file, and shows the one with `main`.
    fn open_project(&mut self, paths: &[PathBuf]) -> Result<(), Error> {
        let sources = Sources::read_from(&self.setup.files, paths, &self.setup.reading)?;
        let units = Vec::from_iter(sources.units().into_iter().map(|unit| &sources.files()[unit]));
        let main = units.iter().find(|file| defines_main(&file.text));
        for file in units.iter().chain(main) {
            self.open_file(&file.path)?;
        }
        self.project = paths.to_vec();
        Ok(())
    }

    /// Opens a text as a new file, under `name` if that is free.
    pub(crate) fn open_text(&mut self, name: &str, text: &str) {
        let path = self.free_path(&self.setup.folder.join(name));
        self.add(Document::new(&*self.setup.files, Role::Unnamed, path, text));
    }

    pub(super) fn new_file(&mut self) {
        let path = self.free_path(&self.setup.folder.join("NONAME00.CPP"));
        self.documents.push(Document::new(&*self.setup.files, Role::Unnamed, path, ""));
        self.activate(self.documents.len() - 1);
    }

    /// Makes a file the active one. It need not exist.
    pub(super) fn open_file(&mut self, path: &Path) -> Result<(), Error> {
        match self.index_of(path) {
            Some(index) => self.activate(index),
            None => {
                self.add(Document::open(&*self.setup.files, path, self.setup.reading.encoding)?)
            }
        }
        Ok(())
    }

    pub(super) fn index_of(&self, path: &Path) -> Option<usize> {
        let path = real_path(&*self.setup.files, path);
        let is_it =
            |document: &Document| document.role != Role::Output && document.real_path == path;
        self.documents.iter().position(is_it)
    }

    pub(super) fn place_in_project(&self) -> Option<usize> {
        self.project.iter().position(|path| self.index_of(path) == Some(self.active))
    }

    fn read_sources(&self, path: &Path) -> Result<Sources, Error> {
        Sources::read_from(&self.setup.files, &[path.to_owned()], &self.setup.reading)
    }

    fn add(&mut self, document: Document) {
        self.drop_unused_start();
        self.documents.push(document);
        self.activate(self.documents.len() - 1);
    }

    /// The new file that the editor starts with gives way to another, if it has not been used.
    fn drop_unused_start(&mut self) {
        if let [only] = &self.documents[..]
            && only.role == Role::Unnamed
            && only.is_blank()
        {
            self.documents.clear();
            self.source = None;
        }
    }

    /// `wanted`, or else the first NONAME beside it that is neither open nor on the disk.
    fn free_path(&self, wanted: &Path) -> PathBuf {
        let mut path = wanted.to_owned();
        let mut number = 0;
        while self.setup.files.exists(&path) || self.index_of(&path).is_some() {
            path.set_file_name(format!("NONAME{number:02}"));
            path.set_extension(wanted.extension().unwrap_or_default());
            number += 1;
        }
        path
    }

    pub(super) fn ask_to_open(&mut self, con: &mut Console) -> Result<(), Stop> {
        let Some(path) = self.ask_for_path(con, Purpose::Open, "")? else { return Ok(()) };
        if let Err(error) = self.open_program(&[path]) {
            return self.tell(con, "Cannot Open It", error);
        }
        if self.document().on_disk.is_none() {
            self.notify(format!("{} is a new file.", self.document().name()));
        }
        self.note_change(con.elapsed_ms());
        Ok(())
    }

    pub(super) fn follow_disk(&mut self) {
        for document in &mut self.documents {
            if document.follow_disk(&*self.setup.files, self.setup.reading.encoding) {
                self.notice =
                    Some(format!("{} has changed on disk, and was read again.", document.name()));
            }
        }
    }

    pub(super) fn save(&mut self, con: &mut Console) -> Result<Saving, Stop> {
        if self.document().role != Role::File {
            return self.save_as(con);
        }
        let result = self.documents[self.active].save(&*self.setup.files);
        self.after_saving(con, self.document().path.clone(), result)
    }

    pub(super) fn save_as(&mut self, con: &mut Console) -> Result<Saving, Stop> {
        let Some(path) = self.ask_for_path(con, Purpose::Save, &self.document().name())? else {
            return Ok(Saving::Cancelled);
        };
        if self.index_of(&path).is_some_and(|index| index != self.active) {
            let text = format!(
                "{} is open in the editor. Close it, or choose another name.",
                file_name(&path)
            );
            return self.tell(con, "Not Saved", text).map(|()| Saving::Cancelled);
        }
        if self.may_write(con, &path)? { self.save_to(con, path) } else { Ok(Saving::Cancelled) }
    }

    /// Asks first if there is such a file.
    pub(super) fn may_write(&mut self, con: &mut Console, path: &Path) -> Result<bool, Stop> {
        if !self.setup.files.exists(path) {
            return Ok(true);
        }
        let form = Form::new("The File Exists").text(format!("Overwrite {}?", file_name(path)));
        Ok(self.ask(con, &mut form.way_out("&No").button("&Yes", ()))?.is_some())
    }

    fn save_to(&mut self, con: &mut Console, path: PathBuf) -> Result<Saving, Stop> {
        let in_project = self.place_in_project();
        let result = self.documents[self.active].save_as(&*self.setup.files, path.clone());
        if let Some(index) = in_project {
            self.project[index] = self.document().path.clone();
        }
        self.after_saving(con, path, result)
    }

    fn after_saving(
        &mut self,
        con: &mut Console,
        path: PathBuf,
        result: Result<(), NotSaved>,
    ) -> Result<Saving, Stop> {
        self.note_change(con.elapsed_ms());
        let name = file_name(&path);
        match result {
            Ok(()) => {
                self.activate(self.active);
                self.notify(format!("Saved {name}."));
                Ok(Saving::Done)
            }
            Err(NotSaved::Failed(error)) => {
                self.tell(con, "Not Saved", error).map(|()| Saving::Cancelled)
            }
            Err(NotSaved::ChangedOnDisk) => self.settle_conflict(con, path),
            Err(NotSaved::Unencodable(Unencodable { ch, line })) => {
                let format = self.document().format;
                let (encoding, number) = (format.name(), line + 1);
                let text =
                    format!("{name} is in {encoding}, which lacks the \"{ch}\" in line {number}.");
                let form = Form::new("Another Encoding").text(text).button("Save as &UTF-8", ());
                if self.ask(con, &mut form.way_out("Cancel"))?.is_none() {
                    return Ok(Saving::Cancelled);
                }
                self.document_mut().format = format.widened();
                self.save_to(con, path)
            }
        }
    }

    fn settle_conflict(&mut self, con: &mut Console, path: PathBuf) -> Result<Saving, Stop> {
        let text = format!(
            "Another program has changed {} since it was opened. Save your text under another name, \
             overwrite the file, or load the file in place of your text?",
            file_name(&path)
        );
        let form =
            Form::new("The File Has Changed").text(text).button("Save &as", Conflict::SaveAs);
        let form = form.button("&Overwrite", Conflict::Overwrite).button("&Load", Conflict::Reload);
        match self.ask(con, &mut form.way_out("Cancel"))? {
            Some(Conflict::SaveAs) => return self.save_as(con),
            Some(Conflict::Overwrite) => return self.save_to(con, path),
            Some(Conflict::Reload) => {
                match self.documents[self.active]
                    .reload(&*self.setup.files, self.setup.reading.encoding)
                {
                    Ok(()) => self.notify("Ctrl+Z brings your own text back."),
                    Err(error) => self.tell(con, "Cannot Open It", error)?,
                }
            }
            None => {}
        }
        Ok(Saving::Cancelled)
    }

    pub(super) fn save_all(&mut self, con: &mut Console) -> Result<(), Stop> {
        let active = self.active;
        for index in 0..self.documents.len() {
            if self.documents[index].is_modified() {
                self.activate(index);
                if self.save(con)? == Saving::Cancelled {
                    return Ok(());
                }
            }
        }
        self.activate(active);
        Ok(())
    }

    /// Offers to save a file that has changed, and returns whether it may be closed.
    fn may_close(&mut self, con: &mut Console, index: usize) -> Result<bool, Stop> {
        if !self.documents[index].is_modified() {
            return Ok(true);
        }
        self.activate(index);
        let text = format!("{} has been changed. Save it?", self.document().name());
        let form = Form::new("Not Saved Yet").text(text).button("&Yes", Answer::Yes);
        Ok(match self.ask(con, &mut form.button("&No", Answer::No).way_out("&Cancel"))? {
            Some(Answer::Yes) => self.save(con)? == Saving::Done,
            Some(Answer::No) => true,
            None => false,
        })
    }

    pub(super) fn close(&mut self, con: &mut Console) -> Result<(), Stop> {
        if self.may_close(con, self.active)? {
            self.remove(self.active);
            self.note_change(con.elapsed_ms());
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, index: usize) {
        let closed = self.documents.remove(index);
        self.source.take_if(|source| *source == closed.path);
        if self.documents.is_empty() {
            return self.new_file();
        }
        let source = self.source.as_ref().and_then(|source| self.index_of(source));
        self.activate(source.unwrap_or(index.saturating_sub(1)));
    }

    pub(super) fn quit(&mut self, con: &mut Console) -> Result<Option<Request>, Stop> {
        for index in 0..self.documents.len() {
            if !self.may_close(con, index)? {
                return Ok(None);
            }
        }
        Ok(Some(Request::Quit))
    }

    pub(super) fn offer_recovery(&mut self, con: &mut Console) -> Result<(), Stop> {
        let Some(found) = self.recovery.as_ref().map(|recovery| recovery.leftovers()) else {
            return Ok(());
        };
        if let Some(trouble) = found.troubles.first() {
            self.notify(format!("Unsaved text is left alone in {trouble}"));
        }
        if found.texts.is_empty() {
            return Ok(());
        }
        let names = Vec::from_iter(found.texts.iter().map(|text| file_name(&text.path))).join(", ");
        let text =
            format!("The editor was closed before {names} had been saved. The text was kept.");
        let form = Form::new("Unsaved Text").text(text).button("&Recover", Answer::Yes);
        let Some(answer) =
            self.ask(con, &mut form.button("&Discard", Answer::No).way_out("&Later"))?
        else {
            return Ok(());
        };
        if matches!(answer, Answer::Yes) {
            for text in found.texts {
                self.recover(text);
            }
        }
        let Some(recovery) = &mut self.recovery else { return Ok(()) };
        // The old copies go only when the text is safe in a new one.
        let kept = recovery.flush(unsaved(&self.documents));
        match kept
            .and_then(|()| found.slots.into_iter().try_for_each(|slot| recovery.discard(slot)))
        {
            Ok(()) => Ok(()),
            Err(error) => self.tell(con, "Unsaved Text", error),
        }
    }

    /// The text becomes a change to its file, or a new file if that cannot be. The cursor goes
    /// to the last line that differs, where the user probably was.
    fn recover(&mut self, Unsaved { path, is_named, on_disk, lines }: Unsaved) {
        if is_named && self.open_file(&path).is_ok() && !self.document().is_modified() {
            self.document_mut().on_disk = on_disk;
        } else {
            self.drop_unused_start();
            let path = self.free_path(&path);
            self.add(Document::new(&*self.setup.files, Role::Unnamed, path, ""));
        }
        let area = self.area();
        let from_the_end = area.buffer.lines().iter().rev().zip(lines.iter().rev());
        let unchanged = from_the_end.take_while(|(old, new)| old == new).count();
        let last_changed = lines.len().saturating_sub(unchanged + 1);
        area.replace_all(lines);
        area.go_to(area.buffer.end_of(last_changed), Reach::Move);
    }
}
