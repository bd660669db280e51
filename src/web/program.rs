//! The program that the file in the editor belongs to.

use std::path::{Path, PathBuf};

use super::disk;
use crate::Error;
use crate::apps::shell::{CProgram, Launch};
use crate::turbo_c::project;
use crate::turbo_c::run::Sources;
use crate::turbo_c::sources::{Reading, is_source};

/// How many MiB a run may write. A browser's storage is small, and a phone's memory too.
const WRITE_LIMIT: u64 = 16;

/// `open` is the file's path in the program's folder.
pub(super) fn read(open: &str, mut launch: Launch) -> Result<CProgram, Error> {
    launch.conditions.permissions.write_limit = Some(WRITE_LIMIT);
    Ok(CProgram::new(sources(Path::new(open), &launch.reading)?, launch))
}

/// The source that has `main`, in the folder's first program.
pub(super) fn main_file() -> Option<String> {
    let sources = sources(Path::new(""), &Reading::default()).ok()?;
    let main = sources.files().iter().find(|file| project::defines_main(&file.text))?;
    Some(main.name.clone())
}

fn sources(open: &Path, reading: &Reading) -> Result<Sources, Error> {
    let files = disk::shared();
    let folder = PathBuf::from(".");
    let read = |paths: &[PathBuf]| Sources::read_from(&files, paths, reading);
    let choices = project::choices(&*files, std::slice::from_ref(&folder));
    if choices.is_empty() {
        // A source that has no `main` yet still gets the compiler's messages.
        return read(&[folder]).or_else(|error| match is_source(open) {
            true => read(&[open.to_owned()]),
            false => Err(error),
        });
    }
    let program_of = |choice: &PathBuf| read(&[folder.clone(), choice.clone()]);
    if let Some(own) = choices.iter().find(|choice| *choice == open) {
        return program_of(own);
    }
    let mut programs = choices.iter().filter_map(|choice| program_of(choice).ok());
    let holder = programs.find(|sources| sources.paths().any(|path| path == open));
    holder.map_or_else(|| program_of(&choices[0]), Ok)
}
