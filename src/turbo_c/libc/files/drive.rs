//! What a program can do to files, by their DOS names.

mod fonts;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fonts::Font;

use super::allowance::Allowance;
use super::mounts::{Grant, own_folder};
use super::notice::Notice;
use super::paths::{Paths, Place};
use super::wildcards::{matches, matches_on_dos};
use crate::disk::{FileSystem, Kind, Metadata, OpenFile, Opening, Purpose, RamDisk, short_name};
use crate::turbo_c::libc::error::Errno;

/// Each new file or folder counts as this many bytes written, which limits their number too.
const ENTRY_BYTES: u64 = 4096;

/// How a file is to be opened.
#[derive(Clone, Copy, Default)]
pub(in crate::turbo_c::libc) struct Access {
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
    /// `tmpfile` made it.
    pub is_temporary: bool,
}

pub(in crate::turbo_c::libc) struct Drive {
    /// It reaches only the program's folders, whatever `paths` says.
    files: Arc<dyn FileSystem>,
    paths: Paths,
    /// The personal folders about which the user has been told.
    announced: Vec<PathBuf>,
    /// The fonts that have stood in for missing ones.
    fonts: RamDisk,
    pub(super) allowance: Allowance,
    /// The program has tried to make, change or remove something.
    pub(super) is_touched: bool,
}

impl Drive {
    pub fn new(grant: &Grant, has_short_names: bool) -> Self {
        let paths = Paths::new(grant, has_short_names);
        Self {
            files: grant.file_system.confined_to(&paths.mounts.folders()),
            paths,
            announced: Vec::new(),
            fonts: RamDisk::default(),
            allowance: Allowance::new(grant.write_limit),
            is_touched: false,
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.paths.notices)
    }

    pub fn open(&mut self, name: &str, access: Access) -> Result<Box<dyn OpenFile>, Errno> {
        let told = self.paths.notices.len();
        let opened = self.open_file(name, access);
        let may_stand_in = self.paths.names.are_short && !access.write && !access.create;
        if matches!(opened, Err(Errno::NotFound))
            && may_stand_in
            && let Some(font) = Font::named(name)
        {
            // It may have been outside the program's folders, which no longer matters.
            self.paths.notices.truncate(told);
            self.paths.notices.push(Notice::StandIn { name: name.to_owned() });
            return Ok(font.open(&self.fonts)?);
        }
        opened
    }

    fn open_file(&mut self, name: &str, access: Access) -> Result<Box<dyn OpenFile>, Errno> {
        let purpose = match access {
            Access { create: true, .. } => Purpose::Create,
            Access { write: true, .. } => Purpose::Change,
            _ => Purpose::Read,
        };
        let opening = Opening {
            read: access.read,
            write: access.write || access.create,
            create: access.create,
            truncate: access.truncate && access.write,
        };
        if purpose != Purpose::Read && !opening.truncate {
            self.paths.look_for(name);
        }
        let place = self.paths.resolve(name, purpose)?;
        let found = self.files.metadata(place.readable()).map_err(Errno::from);
        match found {
            // A pipe or a device could keep the program waiting for ever.
            Ok(found) if found.kind != Kind::File => return Err(Errno::Denied),
            Ok(_) if access.create && access.exclusive => return Err(Errno::Exists),
            // What is in the file would be lost, with no room for anything new.
            Ok(_) if opening.truncate && self.allowance.has_run_out() => {
                return Err(Errno::NoSpace);
            }
            Err(error) if purpose != Purpose::Create => return Err(error),
            _ => {}
        }
        if purpose == Purpose::Read {
            if place.original.is_none() {
                self.announce(&place);
            }
            return Ok(self.files.open(place.readable(), opening)?);
        }
        let is_new = self.make_room(&place)?;
        if let (Some(original), Ok(found), false) = (&place.original, found, opening.truncate) {
            self.allowance.spend(found.length)?;
            self.copy(original, &place.path)?;
        }
        let file = self.files.open(&place.path, opening)?;
        if is_new {
            self.paths.note_change(&place.path);
        }
        Ok(file)
    }

    /// Half a copy would hide the whole original from later runs, so none is left.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut original = self.files.open(from, Opening::READ)?;
        let copied = io::copy(&mut original, &mut self.files.open(to, Opening::WRITE)?);
        if copied.is_err() {
            self.files.remove_file(to)?;
        }
        copied.map(drop)
    }

    /// Prepares to write at a place, and returns whether what is written will be new. The folders
    /// of a full DOS path are made, since the author's disk had them.
    fn make_room(&mut self, place: &Place) -> Result<bool, Errno> {
        self.is_touched = true;
        let is_new = !self.files.exists(&place.path);
        if is_new {
            let own = place.personal.as_deref().map(own_folder);
            let folder = place.path.parent().ok_or(Errno::Denied)?;
            let is_missing = |folder: &&Path| !self.files.exists(folder);
            let missing = Vec::from_iter(folder.ancestors().take_while(is_missing));
            if !missing.is_empty() && !place.is_full_path && own.as_deref() != Some(folder) {
                return Err(Errno::NotFound);
            }
            self.allowance.spend(ENTRY_BYTES * (1 + missing.len() as u64))?;
            for folder in missing.into_iter().rev() {
                self.files.create_folders(folder)?;
                self.paths.note_change(folder);
            }
        }
        self.announce(place);
        Ok(is_new)
    }

    /// Says once where the files of a personal folder are kept.
    fn announce(&mut self, place: &Place) {
        if let Some(personal) = &place.personal
            && !self.announced.contains(personal)
        {
            self.announced.push(personal.clone());
            self.paths.notices.push(Notice::Redirected { personal: personal.clone() });
        }
    }

    /// The place of something that is to be changed where it is.
    fn changeable(&mut self, name: &str) -> Result<Place, Errno> {
        let place = self.paths.resolve(name, Purpose::Change)?;
        if let (Some(_), Some(personal)) = (&place.original, place.personal.clone()) {
            self.paths.notices.push(Notice::Protected { name: name.to_owned(), personal });
            return Err(Errno::Denied);
        }
        self.is_touched = true;
        Ok(place)
    }

    /// The place of a new name, which a device must not have.
    fn new_place(&mut self, name: &str) -> Result<Place, Errno> {
        if super::device_named(name, self.paths.names.are_short).is_some() {
            return Err(Errno::Denied);
        }
        self.paths.resolve(name, Purpose::Create)
    }

    pub fn metadata(&mut self, name: &str) -> Result<Metadata, Errno> {
        let place = self.paths.resolve(name, Purpose::Read)?;
        Ok(self.files.metadata(place.readable())?)
    }

    pub fn remove(&mut self, name: &str) -> Result<(), Errno> {
        let place = self.changeable(name)?;
        let entry = self.paths.entry_of(name, &place)?;
        self.files.remove_file(&entry)?;
        self.paths.note_change(&entry);
        if let Some(personal) = place.personal
            && self.paths.resolve(name, Purpose::Read).is_ok_and(|now| now.original.is_some())
        {
            self.paths.notices.push(Notice::Uncovered { name: name.to_owned(), personal });
        }
        Ok(())
    }

    pub fn rename(&mut self, from: &str, to: &str, may_replace: bool) -> Result<(), Errno> {
        let old = self.changeable(from)?;
        let old_entry = self.paths.entry_of(from, &old)?;
        self.files.metadata(&old.path)?;
        let new = self.new_place(to)?;
        let new_entry = self.paths.entry_of(to, &new)?;
        // A personal folder's own file is not in the way. It could not be removed, and the usual
        // way to edit a file is to remove it and rename a new one.
        if !may_replace && self.files.exists(&new.path) {
            return Err(Errno::Denied);
        }
        self.make_room(&new)?;
        self.files.rename(&old_entry, &new_entry)?;
        self.paths.note_change(&old_entry);
        self.paths.note_change(&new_entry);
        Ok(())
    }

    pub fn make_folder(&mut self, name: &str) -> Result<(), Errno> {
        self.paths.look_for(name);
        let place = self.new_place(name)?;
        if self.files.exists(place.readable()) {
            return Err(if self.paths.names.are_short { Errno::Denied } else { Errno::Exists });
        }
        self.make_room(&place)?;
        self.files.create_folders(&place.path)?;
        self.paths.note_change(&place.path);
        Ok(())
    }

    pub fn remove_folder(&mut self, name: &str) -> Result<(), Errno> {
        let place = self.changeable(name)?;
        let entry = self.paths.entry_of(name, &place)?;
        if self.paths.current.starts_with(&place.seen) {
            return Err(Errno::Denied);
        }
        self.files.remove_folder(&entry)?;
        self.paths.note_change(&entry);
        Ok(())
    }

    pub fn change_folder(&mut self, name: &str) -> Result<(), Errno> {
        let place = self.paths.resolve(name, Purpose::Read)?;
        if !self.files.is_folder(place.readable()) {
            return Err(Errno::NotFound);
        }
        self.paths.current = place.seen;
        Ok(())
    }

    /// As a path on drive C, or as the host spells it.
    pub fn current_folder(&self, as_dos: bool) -> String {
        match self.paths.current.strip_prefix(&self.paths.root) {
            Ok(path) if as_dos => format!("C:\\{}", path.to_string_lossy().replace('/', "\\")),
            _ => dunce::simplified(&self.paths.current).to_string_lossy().into_owned(),
        }
    }

    /// DOS knows only whether a file is read-only.
    pub fn set_writable(&mut self, name: &str, is_writable: bool) -> Result<(), Errno> {
        let place = self.changeable(name)?;
        if self.files.metadata(&place.path)?.kind == Kind::File {
            self.files.set_writable(&place.path, is_writable)?;
        }
        Ok(())
    }

    /// The files and folders that match a path with wildcards in its last name, in order.
    pub fn find(&mut self, pattern: &str) -> Result<Vec<(String, Metadata)>, Errno> {
        let (folder, pattern) = folder_and_pattern(pattern);
        let place = self.paths.resolve(folder, Purpose::Read)?;
        // The program's own files come second, to take the place of the user's.
        let mut paths = BTreeMap::new();
        for folder in place.original.iter().chain([&place.path]) {
            let names = self.files.entries(folder).unwrap_or_default();
            paths.extend(names.into_iter().map(|name| (name.clone(), folder.join(name))));
        }
        let mut found = Vec::new();
        for (name, path) in paths {
            let name = name.to_string_lossy();
            let shown =
                if self.paths.names.are_short { short_name(&name) } else { name.to_string() };
            if self.fits(pattern, &shown)
                && !name.starts_with('.')
                && let Some(real) = self.paths.listed(&path)
                && let Ok(metadata) = self.files.metadata(&real)
            {
                found.push((shown, metadata));
            }
        }
        found.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(found)
    }

    /// The entries `.` and `..`, if the pattern takes them. DOS's root has neither.
    pub fn find_dots(&mut self, pattern: &str) -> Result<Vec<(String, Metadata)>, Errno> {
        let (folder, pattern) = folder_and_pattern(pattern);
        let place = self.paths.resolve(folder, Purpose::Read)?;
        let is_root = self.paths.names.are_short && place.readable() == self.paths.root;
        let own = self.files.metadata(place.readable())?;
        if is_root || !own.is_folder() || !self.fits(pattern, "") {
            return Ok(Vec::new());
        }
        Ok(vec![(".".to_owned(), own), ("..".to_owned(), own)])
    }

    fn fits(&self, pattern: &str, name: &str) -> bool {
        if self.paths.names.are_short {
            matches_on_dos(pattern, name)
        } else {
            matches(pattern, name)
        }
    }
}

fn folder_and_pattern(path: &str) -> (&str, &str) {
    match path.rfind(['\\', '/', ':']) {
        Some(at) => path.split_at(at + 1),
        None => (".", path),
    }
}

#[cfg(test)]
mod tests;
