//! `turbosnake run --watch`.

use std::path::PathBuf;

use super::args::{Input, RunOptions};
use super::c_options::LaunchOptions;
use super::display;
use super::report::{Exit, refused, warn};
use super::run::Runner;
use super::signals::shutdown_on_signals;
use crate::Stop;
use crate::apps::shell::{Origin, Watch};
use crate::turbo_c::run::{Sources, Watcher};

/// Why the runs came to an end.
enum Halt {
    Stopped(Stop),
    CannotStart(Exit),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

pub(super) fn run(
    files: Vec<PathBuf>,
    c: &LaunchOptions,
    input: &Input,
    options: &RunOptions,
) -> Result<(), Exit> {
    let launch = c.launch().map_err(refused)?;
    // A file that is missing at the start is an error. One that goes missing later is only being
    // saved.
    Sources::read(&files, &launch.reading).map_err(refused)?;
    let watch = Watch { origin: Origin::Files(files), launch };
    let runner = |program| Runner::c(program, c, input, options);
    let shutdown = shutdown_on_signals();
    if options.headless {
        return watch.headless(&shutdown, |program, watcher| {
            let result = match program {
                Ok(program) => {
                    runner(program)?.headless(&shutdown, |con| Watcher::interrupt(watcher, con))
                }
                Err(error) => {
                    warn(error);
                    Ok(())
                }
            };
            match result {
                Err(Exit::Reported) => Ok(()),
                result => result,
            }
        });
    }
    let mut session = display::session(options.view, shutdown);
    session.follow_settings();
    let last = watch.in_session(&mut session, |session, program, watcher| {
        let mut runner = runner(program).map_err(Halt::CannotStart)?;
        runner
            .in_session(session, |con| Watcher::interrupt(watcher, con))
            .map_err(Halt::CannotStart)
    });
    match last {
        Ok(()) => display::leave(session, Ok(())),
        Err(Halt::Stopped(stop)) => display::leave(session, Err(stop)),
        Err(Halt::CannotStart(exit)) => Err(exit),
    }
}
