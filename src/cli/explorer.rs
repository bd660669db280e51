//! A start from Windows' Explorer: a double click, or files dropped on the program. There is no
//! shell to show a message, and the working directory is anyone's guess.

use std::env;
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use clap::Parser;

use super::args::{Cli, View};
use super::display;
use super::report::{Exit, HAS_NO_CONSOLE, refused};
use crate::Error;
use crate::Key;
use crate::apps::shell::{Consoles, Title, messages};
use crate::disk::Disk;
use crate::dos::console::Platform;
use crate::host::Shutdown;
use crate::tui::key_bar::Hint;
use crate::turbo_c::project::is_project;
use crate::turbo_c::run::{Failure, Sources};
use crate::turbo_c::sources::is_source;

/// If Explorer started the program, closes the console that came with it, and returns the command.
pub(super) fn take_over() -> Option<Result<Cli, Exit>> {
    let files: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    // Explorer gives full paths and a new, empty console. A shell's console has at least a prompt
    // in it.
    let is_from_explorer = files.iter().all(|file| file.is_absolute())
        && io::stderr().is_terminal()
        && crossterm::cursor::position().is_ok_and(|at| at == (0, 0));
    if !is_from_explorer || winsafe::FreeConsole().is_err() {
        return None;
    }
    HAS_NO_CONSOLE.store(true, Ordering::Relaxed);
    Some(command_for(&files))
}

/// The menu, or a run of the dropped files in their own folder.
fn command_for(files: &[PathBuf]) -> Result<Cli, Exit> {
    let mut words = vec![OsStr::new("turbosnake")];
    if let Some(first) = files.first() {
        let cause = "this is not a C or C++ program; drop a .C, .CPP or .PRJ file, or a folder, on turbosnake";
        let source =
            files.iter().find(|file| is_source(file) || is_project(&Disk::default(), file));
        let source = source.ok_or_else(|| refused(Error::new(cause).in_file(first)))?;
        if let Some(folder) = source.ancestors().find(|path| path.is_dir()) {
            env::set_current_dir(folder)
                .map_err(|cause| refused(Error::cannot_read(folder, cause)))?;
        }
        words.push("run".as_ref());
        words.extend(files.iter().map(|file| file.as_os_str()));
    }
    Cli::try_parse_from(words).map_err(refused)
}

/// Shows in a window what would have gone to standard error.
pub(super) fn show(exit: &Exit) {
    if !exit.message().is_empty() {
        let failure = Failure::build(exit.message());
        let session = display::session(View::default(), Shutdown::default());
        let mut con = session.open(&Title::new("", "Esc closes"), Platform::Dos);
        let list = Vec::from_iter(failure.messages());
        // If this fails too, nobody is left to tell.
        let _ =
            messages::show(&mut con, &list, &Sources::default(), &[Hint::new(Key::ESC, "Close")]);
    }
}
