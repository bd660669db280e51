//! `turbosnake debug`, and the same from the menu's file dialog.

use std::path::{Path, PathBuf};

use super::args::{Input, RunOptions};
use super::c_options::{DEFAULT_TIMEOUT, Launch};
use super::c_program::CProgram;
use super::export::{self, Export};
use super::messages;
use super::report::{Exit, refused, say};
use super::signals::shutdown_on_signals;
use super::user_session::UserSession;
use crate::apps::debugger::{self, Breakpoints, Leaving, Setup};
use crate::dos::console::{Key, MAX_RUN_MS, Platform};
use crate::host::real_time::seed_from_real_time;
use crate::host::{HEADLESS_SEED, Shutdown};
use crate::tui::key_bar::Hint;
use crate::turbo_c::run::{Compiler, Failure, Sources};
use crate::{Console, Stop};

pub(super) struct Debugging<'a> {
    files: &'a [PathBuf],
    /// A built-in program, in place of the files.
    embedded: Option<Sources>,
    launch: Launch,
    seed: Option<u32>,
    is_headless: bool,
    breakpoints: Breakpoints,
    /// Why the last build failed, if it did.
    failure: Option<Failure>,
}

pub(super) fn run(
    files: &[PathBuf],
    launch: Launch,
    typed: Option<PathBuf>,
    input: &Input,
    options: &RunOptions,
) -> Result<(), Exit> {
    export::check_options(options, "debug")?;
    if launch.target.compiler == Some(Compiler::System) {
        return Err(refused("debug needs the built-in compiler"));
    }
    let sources = Sources::read(files, launch.reading).map_err(refused)?;
    let shutdown = shutdown_on_signals();
    let mut debugging = Debugging {
        seed: input.seed,
        is_headless: options.headless,
        ..Debugging::new(files, None, launch)
    };
    let result = if options.headless {
        let inputs = sources.paths().map(Path::to_owned).chain(typed).collect();
        let mut export = Export::open(input, options, inputs, shutdown.clone())?;
        let ending = export.run(Platform::Dos, |con| debugging.on(con, &shutdown, &|| false));
        match debugging.failure {
            None => export.finish(ending),
            Some(_) => Ok(()),
        }
    } else {
        let mut session = UserSession::new(options.view, shutdown);
        let script = input.script()?;
        if script.is_none() {
            session.follow_settings();
        }
        let mut host = session.host(&debugging.title(), debugger::HINT);
        host.script = script.unwrap_or_default();
        let mut con = host.into_console(Platform::Dos, None);
        con.stop_at(options.until.unwrap_or(MAX_RUN_MS));
        let last = debugging.on(&mut con, &session.shutdown, &|| session.is_in_terminal());
        drop(con);
        session.leave(last)
    };
    debugging.failure.map_or(result, |failure| {
        say(failure);
        Err(Exit::Reported)
    })
}

impl<'a> Debugging<'a> {
    pub(super) fn new(files: &'a [PathBuf], embedded: Option<Sources>, mut launch: Launch) -> Self {
        launch.target.for_stepping = true;
        let (seed, is_headless, breakpoints, failure) = Default::default();
        Self { files, embedded, launch, seed, is_headless, breakpoints, failure }
    }

    pub(super) fn title(&self) -> String {
        let name = self.files.first().and_then(|file| file.file_name()).unwrap_or_default();
        format!("debug {}", name.to_string_lossy())
    }

    /// Builds the program and debugs it, again after each restart, until the user leaves.
    pub(super) fn on(
        &mut self,
        con: &mut Console,
        shutdown: &Shutdown,
        is_in_terminal: &dyn Fn() -> bool,
    ) -> Result<(), Stop> {
        loop {
            let sources = match &self.embedded {
                Some(sources) => Ok(sources.clone()),
                None => Sources::read(self.files, self.launch.reading),
            };
            let shown = sources.clone().unwrap_or_default();
            let seed = self.seed.or(self.is_headless.then_some(HEADLESS_SEED));
            let built =
                sources.map_err(|error| Failure::build(error.to_string())).and_then(|sources| {
                    let mut program = CProgram::new(sources, self.launch.clone());
                    program.build(self.is_headless, shutdown);
                    program.into_timeline(seed.unwrap_or_else(seed_from_real_time))
                });
            self.failure = built.as_ref().err().cloned();
            let leaving = match built {
                Ok((timeline, warnings)) => {
                    let timeout = self
                        .launch
                        .conditions
                        .timeout
                        .or(self.is_headless.then_some(DEFAULT_TIMEOUT));
                    let breakpoints = &mut self.breakpoints;
                    debugger::show(
                        con,
                        Setup {
                            timeline,
                            warnings,
                            breakpoints,
                            timeout,
                            is_real_time: !self.is_headless,
                            is_in_terminal,
                        },
                    )?
                }
                Err(_) if self.is_headless => Leaving::Quit,
                Err(failure) => show_errors(con, &failure, &shown)?,
            };
            if leaving == Leaving::Quit {
                return Ok(());
            }
        }
    }
}

fn show_errors(con: &mut Console, failure: &Failure, sources: &Sources) -> Result<Leaving, Stop> {
    con.show(crate::Screen::new(crate::Screen::DOS_SIZE));
    let (errors, keys) = (
        Vec::from_iter(failure.messages()),
        [Hint::new(Key::ENTER, "Build again"), Hint::new(Key::ESC, "Quit")],
    );
    let key = messages::show(con, &errors, sources, &keys)?;
    Ok(if key == Key::ESC { Leaving::Quit } else { Leaving::Restart })
}
