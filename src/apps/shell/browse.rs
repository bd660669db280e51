//! A C program that was picked in the file dialog.

use super::c_program::{Launch, Origin};
use super::debug::Debugging;
use super::edit;
use super::run::{Run, Runnable};
use super::user_session::UserSession;
use super::watch::Watch;
use crate::Stop;
use crate::apps::open_dialog::Purpose;
use crate::disk::Disk;
use crate::dos::console::Platform;
use crate::turbo_c::run::Watcher;

pub(super) fn start(
    session: &mut UserSession,
    origin: Origin,
    purpose: Purpose,
) -> Result<(), Stop> {
    // The program works in the folder of its source, where its data files are.
    let mut launch = Launch::default();
    launch.conditions.folder = origin.files().first().and_then(|first| {
        let folder = if Disk::shared().is_folder(first) { first } else { first.parent()? };
        Some(folder.to_owned())
    });
    match purpose {
        Purpose::Debug => {
            let mut debugging = Debugging::new(origin, launch);
            let con = session.host(&debugging.title()).into_console(Platform::Dos, None);
            debugging.run_or_edit(con, session)
        }
        Purpose::Edit => edit::start(session, &origin, launch, &[]),
        Purpose::Run => {
            Watch { origin, launch }.in_session(session, |session, program, watcher| {
                let mut run = Run::new(Runnable::C(Box::new(program)));
                run.prepare(session);
                let mut con = run.console(session);
                Watcher::interrupt(watcher, &mut con);
                Ok(run.play(session, &mut con))
            })
        }
    }
}
