//! The menu's "Run a C program": the file dialog, and what it starts in the same window.

use std::path::Path;

use super::args::{Input, RunOptions};
use super::c_options::Launch;
use super::debug::Debugging;
use super::user_session::UserSession;
use super::watch::Watch;
use crate::apps::open_dialog::{self, OpenDialog, Pick, Purpose};
use crate::disk::Disk;
use crate::dos::console::Platform;
use crate::turbo_c::run::Sources;
use crate::{Error, Stop};

pub(super) fn from_menu(session: &mut UserSession) -> Result<(), Stop> {
    let mut state = OpenDialog::new(Disk::shared(), Path::new("."));
    loop {
        let (pick, purpose) =
            open_dialog::show(&mut session.console("", open_dialog::KEYS), &mut state)?;
        let (files, embedded) = match pick {
            Pick::Files(files) => (files, None),
            Pick::Example(example) => (vec![], Some(Sources::embedded(example.name, example.text))),
            Pick::Back => return Ok(()),
        };
        // The program works in the folder of its source, where its data files are.
        let mut launch = Launch::default();
        launch.conditions.folder = files.first().and_then(|file| file.parent()).map(Path::to_owned);
        let ending = if purpose == Purpose::Debug {
            let mut debugging = Debugging::new(&files, embedded, launch);
            let mut con = session
                .host(&debugging.title(), crate::apps::debugger::HINT)
                .into_console(Platform::Dos, None);
            debugging.on(&mut con, &session.shutdown, &|| session.is_in_terminal())
        } else {
            let (input, options) = (&Input::default(), &RunOptions::default());
            let watch = Watch { files: &files, embedded, launch, input, typed: None, options };
            watch.in_session(session).map_err(|exit| Error::new(exit.message()))?
        };
        match ending {
            Ok(()) | Err(Stop::Interrupted) => {}
            Err(stop) => return Err(stop),
        }
    }
}
