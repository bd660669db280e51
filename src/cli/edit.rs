//! `turbosnake edit`.

use std::path::PathBuf;

use super::args::{Input, RunOptions};
use super::c_options::LaunchOptions;
use super::display;
use super::export::{self, Export};
use super::report::{Exit, refused};
use super::signals::shutdown_on_signals;
use crate::apps::shell::{Editing, LiveConsoles, RunMode};

pub(super) fn run(
    files: Vec<PathBuf>,
    c: &LaunchOptions,
    input: &Input,
    options: &RunOptions,
) -> Result<(), Exit> {
    let launch = c.launch().map_err(refused)?;
    export::check_options(options, "edit")?;
    let mode = if options.headless { RunMode::Headless } else { RunMode::Live };
    let mut editing = Editing::new(launch, mode);
    editing.seed = input.seed;
    editing.open_files(&files).map_err(refused)?;
    if options.headless {
        let inputs = files.into_iter().chain(c.input.clone()).collect();
        let mut export = Export::open(input, options, inputs, shutdown_on_signals())?;
        let ending = editing.run(&mut export.session);
        return export.finish(ending);
    }
    let mut session = display::session(options.view, shutdown_on_signals());
    let script = input.script()?;
    if script.is_none() {
        session.follow_settings();
    }
    let mut consoles = LiveConsoles::new(&session);
    consoles.script = script.unwrap_or_default();
    consoles.until = options.until;
    consoles.seed = input.seed;
    let last = editing.run(&mut consoles);
    display::leave(session, last)
}
