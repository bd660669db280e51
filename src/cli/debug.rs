//! `turbosnake debug`.

use std::path::{Path, PathBuf};

use super::args::{Input, RunOptions};
use super::c_options::LaunchOptions;
use super::display;
use super::export::{self, Export};
use super::report::{Exit, refused, say};
use super::signals::shutdown_on_signals;
use crate::apps::shell::{Consoles, Debugging, Origin};
use crate::dos::console::{MAX_RUN_MS, Platform};
use crate::turbo_c::run::Sources;

pub(super) fn run(
    files: Vec<PathBuf>,
    c: &LaunchOptions,
    input: &Input,
    options: &RunOptions,
) -> Result<(), Exit> {
    let launch = c.launch().map_err(refused)?;
    export::check_options(options, "debug")?;
    let sources = Sources::read(&files, &launch.reading).map_err(refused)?;
    let mut debugging = Debugging::new(Origin::Files(files), launch);
    debugging.seed = input.seed;
    let result = if options.headless {
        let inputs = sources.inputs().map(Path::to_owned).chain(c.input.clone()).collect();
        headless(&mut debugging, Export::open(input, options, inputs, shutdown_on_signals())?)
    } else {
        on_display(&mut debugging, input, options)
    };
    if let Some(failure) = debugging.failure {
        say(failure);
        return Err(Exit::Reported);
    }
    result
}

fn headless(debugging: &mut Debugging, mut export: Export) -> Result<(), Exit> {
    let title = debugging.title();
    let ending = export
        .session
        .with_console(&title, Platform::Dos, |con, session| debugging.run(con, session));
    // A program that does not build leaves no files.
    if debugging.failure.is_some() { Ok(()) } else { export.finish(ending) }
}

fn on_display(debugging: &mut Debugging, input: &Input, options: &RunOptions) -> Result<(), Exit> {
    let mut session = display::session(options.view, shutdown_on_signals());
    let script = input.script()?;
    if script.is_none() {
        session.follow_settings();
    }
    let mut host = session.host(&debugging.title());
    host.script = script.unwrap_or_default();
    let mut con = host.into_console(Platform::Dos, None);
    con.stop_at(options.until.unwrap_or(MAX_RUN_MS));
    let last = debugging.run_or_edit(con, &session);
    display::leave(session, last)
}
