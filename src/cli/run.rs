//! `play`, `run` and `replay`: a run with the files, the status line and the exit code around it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::args::{Input, RunOptions};
use super::c_options::{LaunchOptions, ReplayOptions};
use super::game::GameOptions;
use super::outputs::Outputs;
use super::report::{Exit, print, refused, say, warn};
use super::signals::shutdown_on_signals;
use super::{display, export};
use crate::apps::shell::recorded::Recorded;
use crate::apps::shell::{CProgram, Ended, Run, Runnable, UserSession, messages};
use crate::disk::text;
use crate::games::GameName;
use crate::host::real_time::seed_from_real_time;
use crate::host::recording::Recording;
use crate::host::{HEADLESS_SEED, Shutdown};
use crate::turbo_c::run::Failure;
use crate::{Console, Stop};

pub(super) struct Runner<'a> {
    run: Run,
    options: &'a RunOptions,
    /// The files that were read besides the sources, which no output may replace.
    inputs: Vec<PathBuf>,
    /// The outputs that could not be completed.
    errors: Vec<String>,
}

impl<'a> Runner<'a> {
    pub(super) fn game(
        name: GameName,
        rules: &GameOptions,
        input: &Input,
        options: &'a RunOptions,
    ) -> Result<Self, Exit> {
        // The arcade game has an autopilot of its own, which leaves the keys free.
        let autopilot = rules.autopilot && name != GameName::Arcade;
        if autopilot && input.keys.is_some() {
            return Err(refused("--autopilot presses a port's keys itself; leave out --keys"));
        }
        let seed = match input.seed {
            Some(seed) => seed,
            None if options.headless => HEADLESS_SEED,
            None => seed_from_real_time(),
        };
        let game = Runnable::Game(rules.game(name, seed)?);
        let mut runner = Self::new(game, rules.maze.clone(), input, options)?;
        runner.run.seed = Some(seed);
        runner.run.autopilot = autopilot;
        Ok(runner)
    }

    pub(super) fn c(
        program: CProgram,
        c: &LaunchOptions,
        input: &Input,
        options: &'a RunOptions,
    ) -> Result<Self, Exit> {
        Self::new(Runnable::C(Box::new(program)), c.input.clone(), input, options)
    }

    fn new(
        program: Runnable,
        also_read: Option<PathBuf>,
        input: &Input,
        options: &'a RunOptions,
    ) -> Result<Self, Exit> {
        let run = Run {
            seed: input.seed,
            keys: input.script()?,
            until: options.until,
            ..Run::new(program)
        };
        let inputs = also_read.into_iter().chain(input.keys.clone()).collect();
        Ok(Self { run, options, inputs, errors: Vec::new() })
    }

    pub(super) fn replay(
        path: PathBuf,
        c: &ReplayOptions,
        options: &'a RunOptions,
    ) -> Result<Self, Exit> {
        let Recording { seed, end, keys, header } =
            text::load(&path, str::parse).map_err(refused)?;
        let recorded = Recorded::read(header).map_err(|error| refused(error.in_file(&path)))?;
        let run = Run {
            program: recorded.into_runnable(c)?,
            seed: Some(seed),
            keys: Some(keys),
            autopilot: false,
            recorded_end: Some(end),
            until: options.until,
        };
        Ok(Self { run, options, inputs: vec![path], errors: Vec::new() })
    }

    pub(super) fn start(mut self) -> Result<(), Exit> {
        // Temporary files are made from here on, and an unhandled signal would leave them behind.
        let shutdown = shutdown_on_signals();
        if self.options.headless {
            return self.headless(&shutdown, |_| {});
        }
        let mut session = display::session(self.options.view, shutdown);
        if self.run.keys.is_none() {
            session.follow_settings();
        }
        let ended = self.in_session(&mut session, |_| {})?;
        let last = self.run.linger(&session, &ended);
        display::leave(session, last)?;
        self.verdict(&ended)
    }

    /// `attach` may add to the Console before the program starts.
    pub(super) fn headless(
        &mut self,
        shutdown: &Shutdown,
        attach: impl FnOnce(&mut Console),
    ) -> Result<(), Exit> {
        let seed = self.run.prepare_headless();
        let outputs = self.open_outputs(seed)?;
        let prints_screen = outputs.is_empty();
        let mut con = self.run.headless_console(shutdown);
        attach(&mut con);
        let ended = self.with_outputs(&mut con, outputs, Run::play_headless);
        let reason = match &ended.ending {
            Ok(()) => "ended",
            Err(Failure::Build(_) | Failure::Unable(_)) => "build-error",
            Err(Failure::Crash(_)) => "crash",
            Err(Failure::Timeout(_)) => "timeout",
            Err(Failure::Stopped(stop)) => match export::reason(stop) {
                Ok(reason) => reason,
                Err(exit) => {
                    self.errors.iter().for_each(warn);
                    return Err(exit);
                }
            },
        };
        if prints_screen && let Some(screen) = &ended.screen {
            print(screen.text())?;
        }
        say(messages::text(&ended.messages()));
        self.errors.iter().for_each(warn);
        export::say_status(reason, con.elapsed_ms(), seed);
        self.verdict(&ended)
    }

    /// Runs it in the session's window or terminal. `attach` may add to the Console before that.
    pub(super) fn in_session(
        &mut self,
        session: &mut UserSession,
        attach: impl FnOnce(&mut Console),
    ) -> Result<Ended, Exit> {
        let seed = self.run.prepare(session);
        let outputs = self.open_outputs(seed)?;
        let mut con = self.run.console(session);
        attach(&mut con);
        let ended = self.with_outputs(&mut con, outputs, |run, con| run.play(session, con));
        session.troubles.extend(self.errors.iter().cloned());
        Ok(ended)
    }

    /// The run must have been prepared, since a recording names the model that a build chose.
    fn open_outputs(&self, seed: u32) -> Result<Outputs, Exit> {
        let outputs = Outputs::open(self.options, Some(&self.run.program), seed, &self.inputs)?;
        if let Some(end) = self.run.recorded_end {
            outputs.expect_end(end);
        }
        Ok(outputs)
    }

    /// Plays the run, and completes its files.
    fn with_outputs(
        &mut self,
        con: &mut Console,
        outputs: Outputs,
        play: impl FnOnce(&Run, &mut Console) -> Ended,
    ) -> Ended {
        let outputs = Rc::new(RefCell::new(outputs));
        if outputs.borrow().watches() {
            con.observe(outputs.clone());
        }
        let ended = play(&self.run, con);
        let outputs = outputs.take();
        let was_shown = !matches!(ended.ending, Err(Failure::Stopped(Stop::NoDisplay(_))));
        if was_shown && let Some(screen) = &ended.screen {
            let errors = outputs.finish(screen, con.elapsed_ms());
            self.errors = errors.iter().map(ToString::to_string).collect();
        }
        ended
    }

    fn verdict(&self, ended: &Ended) -> Result<(), Exit> {
        if self.errors.is_empty() && !ended.has_failed() { Ok(()) } else { Err(Exit::Reported) }
    }
}
