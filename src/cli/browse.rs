//! The menu's "Run a C program": the file dialog, and what it starts in the same window.

use std::path::Path;

use super::args::{Input, RunOptions};
use super::c_options::Launch;
use super::user_session::UserSession;
use super::watch::Watch;
use crate::browser::{self, Browser, Pick};
use crate::program::Sources;
use crate::{Error, Stop};

pub(super) fn from_menu(session: &mut UserSession) -> Result<(), Stop> {
    let mut state = Browser::new(Path::new("."));
    loop {
        let (files, embedded) =
            match browser::show(&mut session.console("", browser::KEYS), &mut state)? {
                Pick::Files(files) => (files, None),
                Pick::Example(example) => {
                    (vec![], Some(Sources::embedded(example.name, example.text)))
                }
                Pick::Back => return Ok(()),
            };
        // The program works in the folder of its source, where its data files are.
        let mut launch = Launch::default();
        launch.conditions.folder = files.first().and_then(|file| file.parent()).map(Path::to_owned);
        let (input, options) = (&Input::default(), &RunOptions::default());
        let watch = Watch { files: &files, embedded, launch, input, typed: None, options };
        match watch.in_session(session).map_err(|exit| Error::new(exit.message()))? {
            Ok(()) | Err(Stop::Interrupted) => {}
            Err(stop) => return Err(stop),
        }
    }
}
