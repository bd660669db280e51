//! Asking which of a folder's programs is meant.

use std::ops::ControlFlow;
use std::path::PathBuf;

use super::args::{Input, RunOptions};
use super::display;
use super::report::Exit;
use crate::Stop;
use crate::apps::shell::choose_program;
use crate::disk::Disk;
use crate::host::Shutdown;

/// Adds the person's choice to `files`, and breaks if they made none. Where nobody can be asked,
/// reading the folder fails with a list of its programs.
pub(super) fn offer(
    files: &mut Vec<PathBuf>,
    input: &Input,
    options: &RunOptions,
) -> Result<ControlFlow<()>, Exit> {
    if options.headless || input.keys.is_some() {
        return Ok(ControlFlow::Continue(()));
    }
    let choices = crate::turbo_c::project::choices(&Disk::default(), files);
    if choices.is_empty() {
        return Ok(ControlFlow::Continue(()));
    }
    let mut session = display::session(options.view, Shutdown::default());
    session.follow_settings();
    match choose_program(&mut session, &files[0], &choices) {
        Ok(Some(chosen)) => files.push(chosen),
        Err(Stop::NoDisplay(_)) => {}
        last => return display::leave(session, last.map(drop)).map(ControlFlow::Break),
    }
    display::leave(session, Ok(())).map(ControlFlow::Continue)
}
