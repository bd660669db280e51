//! `play`, `run` and `replay`: one program, from its start to its files and its status line.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::args::{Input, RunOptions};
use super::c_options::ReplayOptions;
use super::c_program::{CProgram, Ended};
use super::export;
use super::game::GameOptions;
use super::messages;
use super::outputs::Outputs;
use super::report::{Exit, print, refused, say, warn};
use super::runnable::{Recorded, Runnable};
use super::signals::shutdown_on_signals;
use super::user_session::UserSession;
use crate::Key;
use crate::disk::text;
use crate::dos::console::MAX_RUN_MS;
use crate::games::{Game, GameName};
use crate::host::real_time::seed_from_real_time;
use crate::host::recording::Recording;
use crate::host::{HEADLESS_SEED, HeadlessHost, Shutdown};
use crate::tui::key_bar::Hint;
use crate::turbo_c::run::Failure;
use crate::{Console, KeyScript, Stop};

pub(super) struct Runner {
    program: Runnable,
    seed: Option<u32>,
    keys: Option<KeyScript>,
    /// When the recording ended, if this is its replay.
    recorded_end: Option<u64>,
    /// The files that were read besides the sources, which no output may replace.
    inputs: Vec<PathBuf>,
    /// The outputs that could not be completed.
    errors: Vec<String>,
}

impl Runner {
    pub(super) fn game(name: GameName, options: &GameOptions, input: &Input) -> Result<Self, Exit> {
        let game = options.game(name)?;
        Self::new(Runnable::Game(game), input, options.maze.clone())
    }

    /// `typed` is the file that the program's text to type came from.
    pub(super) fn c(
        program: CProgram,
        input: &Input,
        typed: Option<PathBuf>,
    ) -> Result<Self, Exit> {
        Self::new(Runnable::C(Box::new(program)), input, typed)
    }

    fn new(program: Runnable, input: &Input, also_read: Option<PathBuf>) -> Result<Self, Exit> {
        let keys = input.script()?;
        let inputs = also_read.into_iter().chain(input.keys.clone()).collect();
        Ok(Self { program, seed: input.seed, keys, recorded_end: None, inputs, errors: Vec::new() })
    }

    pub(super) fn replay(path: PathBuf, c: &ReplayOptions) -> Result<Self, Exit> {
        let Recording { seed, end, keys, header } =
            text::load(&path, str::parse).map_err(refused)?;
        let recorded = Recorded::read(header).map_err(|error| refused(error.in_file(&path)))?;
        Ok(Self {
            program: recorded.into_runnable(c)?,
            seed: Some(seed),
            keys: Some(keys),
            recorded_end: Some(end),
            inputs: vec![path],
            errors: Vec::new(),
        })
    }

    pub(super) fn start(mut self, options: &RunOptions) -> Result<(), Exit> {
        // Temporary files are made from here on, and an unhandled signal would leave them behind.
        let shutdown = shutdown_on_signals();
        if options.headless {
            return self.headless(options, &shutdown, |_| {});
        }
        let mut session = UserSession::new(options.view, shutdown);
        if self.keys.is_none() {
            session.follow_settings();
        }
        let ended = self.in_session(&mut session, options, |_| {})?;
        let last = self.linger(&session, &ended, options);
        let is_clean = self.errors.is_empty() && !ended.has_failed();
        session.leave(last).and(if is_clean { Ok(()) } else { Err(Exit::Reported) })
    }

    /// `fit_out` may add to the Console before the program starts.
    pub(super) fn headless(
        &mut self,
        options: &RunOptions,
        shutdown: &Shutdown,
        fit_out: impl FnOnce(&mut Console),
    ) -> Result<(), Exit> {
        let seed = self.seed.unwrap_or(HEADLESS_SEED);
        let outputs = self.prepare(options, seed, shutdown)?;
        let prints_screen = outputs.is_empty();
        let script = self.keys.take().unwrap_or_default();
        let patient = self.recorded_end.is_some();
        let host = HeadlessHost { script, patient, shutdown: shutdown.clone() };
        let mut con = host.into_console(self.program.platform(), seed);
        if matches!(&self.program, Runnable::Game(Game::Arcade(setup)) if setup.autopilot) {
            con.stop_at(MAX_RUN_MS);
        }
        fit_out(&mut con);
        let ended = self.execute(&mut con, outputs, options, None);
        let reason = match &ended.ending {
            Ok(()) => "ended",
            Err(Failure::Build(_) | Failure::Unable(_)) => "build-error",
            Err(Failure::Crash(_)) => "crash",
            Err(Failure::Timeout(_)) => "timeout",
            Err(Failure::Stopped(stop)) => {
                export::reason(stop).inspect_err(|_| self.errors.iter().for_each(warn))?
            }
        };
        if let Some(screen) = ended.screen.as_ref().filter(|_| prints_screen) {
            print(screen.text())?;
        }
        say(messages::text(&ended.messages()));
        self.errors.iter().for_each(warn);
        say(format_args!("{reason} at {} ms, seed {seed}\n", con.elapsed_ms()));
        if self.errors.is_empty() && !ended.has_failed() { Ok(()) } else { Err(Exit::Reported) }
    }

    /// Runs it in the session's window or terminal. `fit_out` may add to the Console before that.
    pub(super) fn in_session(
        &mut self,
        session: &mut UserSession,
        options: &RunOptions,
        fit_out: impl FnOnce(&mut Console),
    ) -> Result<Ended, Exit> {
        let by_hand = self.keys.is_none();
        if let (true, Runnable::Game(game)) = (by_hand, &mut self.program) {
            session.prepare(game);
        }
        let counts = by_hand && matches!(&self.program, Runnable::Game(game) if game.is_contest());
        let seed = self.seed.unwrap_or_else(seed_from_real_time);
        let outputs = self.prepare(options, seed, &session.shutdown)?;
        let (name, keys) = match &self.program {
            Runnable::Game(game) => (game.name().about().name, game.keys()),
            Runnable::C(program) => (program.name(), "Ctrl+C quits"),
        };
        let replaying = self.recorded_end.is_some();
        let mut host = session.host(name, if replaying { "Replay, Ctrl+C quits" } else { keys });
        (host.replaying, host.freezes_on_blur) = (replaying, counts);
        host.script = self.keys.take().unwrap_or_default();
        let mut con = host.into_console(self.program.platform(), Some(seed));
        con.stop_at(MAX_RUN_MS);
        fit_out(&mut con);
        let ended = self.execute(&mut con, outputs, options, by_hand.then_some(session));
        session.tell(messages::text(&ended.messages()));
        session.troubles.extend(self.errors.iter().cloned());
        Ok(ended)
    }

    /// Builds a C program, since a recording names its compiler, and opens the files.
    fn prepare(
        &mut self,
        options: &RunOptions,
        seed: u32,
        shutdown: &Shutdown,
    ) -> Result<Outputs, Exit> {
        if let Runnable::C(program) = &mut self.program {
            program.build(options.headless, shutdown);
        }
        Outputs::open(options, Some(&self.program), seed, &self.inputs)
    }

    /// Runs the program and completes its files.
    fn execute(
        &mut self,
        con: &mut Console,
        outputs: Outputs,
        options: &RunOptions,
        scored: Option<&mut UserSession>,
    ) -> Ended {
        if let Some(until) = options.until.into_iter().chain(self.recorded_end).min() {
            con.stop_at(until);
        }
        let outputs = Rc::new(RefCell::new(outputs));
        if outputs.borrow().watches() {
            con.observe(outputs.clone());
        }
        let ended = match &self.program {
            Runnable::Game(game) => {
                let ending = match scored {
                    Some(session) => session.play(game, con),
                    None => game.play(con),
                };
                Ended::of(ending.map_err(Failure::Stopped), Some(con.screen()))
            }
            Runnable::C(program) => {
                let has_keys = !options.headless || self.recorded_end.is_some();
                program.run(con, options.headless, has_keys)
            }
        };
        let outputs = outputs.take();
        let was_shown = !matches!(ended.ending, Err(Failure::Stopped(Stop::NoDisplay(_))));
        if let Some(screen) = ended.screen.as_ref().filter(|_| was_shown) {
            let errors = outputs.finish(screen, con.elapsed_ms());
            self.errors = errors.iter().map(ToString::to_string).collect();
        }
        ended
    }

    /// Keeps the last screen until a key, and then shows the messages.
    fn linger(
        &self,
        session: &UserSession,
        ended: &Ended,
        options: &RunOptions,
    ) -> Result<(), Stop> {
        let is_replay = self.recorded_end.is_some();
        let news = match &ended.ending {
            Ok(()) => "Ended".to_owned(),
            Err(Failure::Stopped(Stop::Until)) if is_replay && options.until.is_none() => {
                "The recording has ended".to_owned()
            }
            Err(Failure::Stopped(stop)) => return Err(stop.clone()),
            Err(failure) => failure.summary(),
        };
        // In a terminal the messages need no screen of their own: they are printed when turbosnake
        // ends.
        let messages = if session.is_in_terminal() { Vec::new() } else { ended.messages() };
        if let Some(screen) = &ended.screen {
            let next = if messages.is_empty() { "to close" } else { "for the messages" };
            session.hold(screen, &format!("{news}, press any key {next}"))?;
        }
        match &self.program {
            Runnable::C(program) if !messages.is_empty() => {
                let mut con = session.console(program.name(), "Esc closes");
                match messages::show(
                    &mut con,
                    &messages,
                    &program.sources,
                    &[Hint::new(Key::ESC, "Close")],
                ) {
                    // With no display to show them on, the messages are still on standard error.
                    Ok(_) | Err(Stop::NoDisplay(_)) => Ok(()),
                    Err(stop) => Err(stop),
                }
            }
            _ => Ok(()),
        }
    }
}
