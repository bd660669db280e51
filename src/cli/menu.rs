//! `turbosnake` with no command.

use super::args::{Input, RunOptions};
use super::display;
use super::export::{self, Export};
use super::report::{Exit, refused};
use super::signals::shutdown_on_signals;
use crate::apps::shell::home;

pub(super) fn run(input: &Input, options: &RunOptions) -> Result<(), Exit> {
    export::check_options(options, "the menu")?;
    if options.headless {
        let mut export = Export::open(input, options, Vec::new(), shutdown_on_signals())?;
        let ending = home::run(&mut export.session);
        return export.finish(ending);
    }
    if input.seed.is_some() || input.keys.is_some() {
        return Err(refused("--keys and --seed need --headless for the menu"));
    }
    let mut session = display::session(options.view, shutdown_on_signals());
    session.follow_settings();
    let last = home::run(&mut session);
    display::leave(session, last)
}
