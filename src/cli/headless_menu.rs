//! `turbosnake --headless`: the menu as a new player finds it, for pictures.
//!
//! It reads none of the player's files and saves nothing, so a command always gives the same
//! picture.

use std::path::{Path, PathBuf};

use super::args::{Input, RunOptions};
use super::compare;
use super::export::Export;
use super::report::Exit;
use super::signals::shutdown_on_signals;
use crate::Stop;
use crate::apps::menu::{self, Choice};
use crate::apps::open_dialog::{self, OpenDialog, Pick};
use crate::apps::settings::Settings;
use crate::disk::Disk;
use crate::dos::console::Platform;
use crate::dos::render::Look;
use crate::games::scores::Scores;

pub(super) fn export(input: &Input, options: &RunOptions) -> Result<(), Exit> {
    let mut export = Export::open(input, options, Vec::new(), shutdown_on_signals())?;
    let look = options.view.look.unwrap_or_default();
    let ending = menu_loop(&mut export, &mut NewPlayer { scores: Scores::default(), look });
    export.finish(ending)
}

fn menu_loop(export: &mut Export, home: &mut NewPlayer) -> Result<(), Stop> {
    let mut state = menu::Menu::new(Settings::default());
    loop {
        let outcome = match export
            .run(Platform::Dos, |con| menu::show(con, &mut state, home, None))?
        {
            Choice::Play(game) => export.run(game.platform(), |con| {
                game.play(con)?;
                // As in a window, the last screen stays until a key.
                if game.is_contest() { Ok(()) } else { con.read_key().map(drop) }
            }),
            Choice::Compare(game) => export.run(Platform::Dos, |con| compare::from_menu(con, game)),
            Choice::RunProgram => {
                let mut dialog = OpenDialog::new(Disk::shared(), Path::new("."));
                match export.run(Platform::Dos, |con| open_dialog::show(con, &mut dialog))?.0 {
                    Pick::Back => Ok(()),
                    // `run` and `debug` export a program themselves.
                    _ => return Ok(()),
                }
            }
            Choice::Watch(_) | Choice::Quit => return Ok(()),
        };
        match outcome {
            Ok(()) | Err(Stop::Interrupted) => {}
            Err(stop) => return Err(stop),
        }
    }
}

struct NewPlayer {
    scores: Scores,
    look: Look,
}

impl menu::Home for NewPlayer {
    fn scores(&self) -> &Scores {
        &self.scores
    }

    fn recording(&self, _: &str, _: usize) -> Option<PathBuf> {
        None
    }

    fn look(&self) -> Look {
        self.look
    }

    fn adopt(&mut self, _: &Settings) {}
}
