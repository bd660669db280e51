//! `play`, `run` and `replay`: one program, from its start to its files and its status line.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::args::{COptions, DEFAULT_TIMEOUT, Input, RunOptions};
use super::game::GameOptions;
use super::outputs::Outputs;
use super::program::{Program, Recorded};
use super::seat::Seat;
use super::{Exit, failed, print, refused, say, shutdown_on_signals, warn};
use crate::console::MAX_RUN_MS;
use crate::games::{Game, GameName};
use crate::host::live::seed_from_real_time;
use crate::host::recording::Recording;
use crate::host::{HEADLESS_SEED, Headless, Shutdown};
use crate::turbo_c::{self, Failure};
use crate::{Console, KeyScript, Stop, files};

pub(super) struct Run {
    program: Program,
    seed: Option<u32>,
    keys: Option<KeyScript>,
    /// When the recording ended, if this is its replay.
    recorded_end: Option<u64>,
    /// The files that were read besides the sources, which no output may replace.
    inputs: Vec<PathBuf>,
    shutdown: Shutdown,
}

impl Run {
    pub(super) fn game(name: GameName, options: &GameOptions, input: &Input) -> Result<Self, Exit> {
        let game = options.game(name, input.keys.is_some())?;
        Self::new(Program::Game(game), input, options.maze.iter().cloned().collect())
    }

    pub(super) fn c(files: &[PathBuf], options: COptions, input: &Input) -> Result<Self, Exit> {
        Self::new(Program::c(files, options)?, input, Vec::new())
    }

    fn new(program: Program, input: &Input, mut inputs: Vec<PathBuf>) -> Result<Self, Exit> {
        let keys = input.keys.as_ref().map(KeyScript::load).transpose().map_err(refused)?;
        inputs.extend(input.keys.clone());
        Ok(Self {
            program,
            seed: input.seed,
            keys,
            recorded_end: None,
            inputs,
            shutdown: Shutdown::default(),
        })
    }

    pub(super) fn replay(path: PathBuf, files: &[PathBuf]) -> Result<Self, Exit> {
        let Recording { seed, end, keys, header } =
            files::load(&path, str::parse).map_err(refused)?;
        let recorded = Recorded::read(header).map_err(|error| refused(error.in_file(&path)))?;
        let program = recorded.into_program(files)?;
        let inputs = vec![path];
        Ok(Self {
            program,
            seed: Some(seed),
            keys: Some(keys),
            recorded_end: Some(end),
            inputs,
            shutdown: Shutdown::default(),
        })
    }

    pub(super) fn start(mut self, options: &RunOptions) -> Result<(), Exit> {
        // From here on, a signal would leave drafts behind.
        self.shutdown = shutdown_on_signals();
        if options.headless { self.headless(options) } else { self.on_display(options) }
    }

    fn headless(mut self, options: &RunOptions) -> Result<(), Exit> {
        let seed = self.seed.unwrap_or(HEADLESS_SEED);
        let outputs = Outputs::open(options, &self.program, seed, &self.inputs)?;
        let prints_screen = outputs.is_empty();
        let script = self.keys.take().unwrap_or_default();
        let (patient, shutdown) = (self.recorded_end.is_some(), self.shutdown.clone());
        let host = Headless { script, patient, shutdown };
        let mut con = host.into_console(self.program.platform(), seed);
        if matches!(&self.program, Program::Game(Game::Arcade(setup)) if setup.autopilot) {
            con.stop_at(MAX_RUN_MS);
        }
        let (ending, mut errors) = self.execute(&mut con, outputs, options, None);
        let reason = match &ending {
            Ok(()) => "ended",
            Err(Failure::NoCompiler(_) | Failure::Build(_)) => "build-error",
            Err(Failure::Crash(_)) => "crash",
            Err(Failure::Timeout) => "timeout",
            Err(Failure::Stopped(Stop::WaitingForKey)) => "waiting-for-key",
            Err(Failure::Stopped(Stop::Until)) => "until",
            Err(Failure::Stopped(Stop::IdleLimit)) => "idle-limit",
            Err(Failure::Stopped(Stop::Interrupted | Stop::Closed)) => "interrupted",
            Err(Failure::Stopped(stop)) => {
                errors.iter().for_each(warn);
                return Err(failed(stop));
            }
        };
        if prints_screen && has_started(&ending) {
            print(con.screen().text())?;
        }
        errors.extend(complaint(&ending));
        errors.iter().for_each(warn);
        say(format_args!("{reason} at {} ms, seed {seed}\n", con.elapsed_ms()));
        if errors.is_empty() { Ok(()) } else { Err(Exit::Reported) }
    }

    fn on_display(mut self, options: &RunOptions) -> Result<(), Exit> {
        let mut seat = Seat::new(options.view, self.shutdown.clone());
        let by_hand = self.keys.is_none();
        if by_hand {
            seat.follow_settings();
            if let Program::Game(game) = &mut self.program {
                seat.prepare(game);
            }
        }
        let counts = by_hand && matches!(&self.program, Program::Game(game) if game.is_contest());
        let seed = self.seed.unwrap_or_else(seed_from_real_time);
        let outputs = Outputs::open(options, &self.program, seed, &self.inputs)?;
        let (name, keys) = match &self.program {
            Program::Game(game) => (game.name().about().name, game.keys()),
            Program::C(sources, _) => (&*sources.files()[0].name, "Ctrl+C quits"),
        };
        let replaying = self.recorded_end.is_some();
        let mut host = seat.host(name, if replaying { "Replay, Ctrl+C quits" } else { keys });
        (host.replaying, host.freezes_on_blur) = (replaying, counts);
        host.script = self.keys.take().unwrap_or_default();
        let mut con = host.into_console(self.program.platform(), Some(seed));
        con.stop_at(MAX_RUN_MS);

        let scored = by_hand.then_some(&mut seat);
        let (ending, mut errors) = self.execute(&mut con, outputs, options, scored);
        errors.extend(complaint(&ending));
        let hold = |what: &str| seat.hold(con.screen(), &format!("{what}, press any key to close"));
        let last = match ending {
            Ok(()) => hold("Ended"),
            Err(Failure::Stopped(Stop::Until)) if replaying && options.until.is_none() => {
                hold("The recording has ended")
            }
            Err(Failure::Stopped(stop)) => Err(stop),
            Err(failure @ (Failure::Crash(_) | Failure::Timeout)) => {
                hold(failure.to_string().lines().next().unwrap_or_default())
            }
            Err(Failure::NoCompiler(_) | Failure::Build(_)) => Ok(()),
        };
        let clean = errors.is_empty();
        seat.troubles.extend(errors);
        seat.leave(last).and(if clean { Ok(()) } else { Err(Exit::Reported) })
    }

    /// Runs the program and completes its files. Returns how it ended, and which files failed.
    fn execute(
        &self,
        con: &mut Console,
        outputs: Outputs,
        options: &RunOptions,
        scored: Option<&mut Seat>,
    ) -> (Result<(), Failure>, Vec<String>) {
        if let Some(until) = options.until.into_iter().chain(self.recorded_end).min() {
            con.stop_at(until);
        }
        let outputs = Rc::new(RefCell::new(outputs));
        if outputs.borrow().watches() {
            con.observe(outputs.clone());
        }
        let ending = match (&self.program, scored) {
            (Program::Game(game), Some(seat)) => seat.play(game, con).map_err(Failure::Stopped),
            (Program::Game(game), None) => game.play(con).map_err(Failure::Stopped),
            (Program::C(sources, c), _) => {
                if let Some(rows) = c.rows {
                    con.resize((con.screen().size().0, rows));
                }
                let timeout = c.timeout.or(options.headless.then_some(DEFAULT_TIMEOUT));
                match turbo_c::build(sources, false) {
                    Ok(program) => program.run(con, timeout),
                    // Ctrl+C kills the compiler too, which is no fault of the program's.
                    Err(failure) => {
                        Err(self.shutdown.check().map_or_else(Failure::Stopped, |()| failure))
                    }
                }
            }
        };
        let outputs = outputs.take();
        let errors = match has_started(&ending) {
            true => outputs.finish(con.screen(), con.elapsed_ms()),
            false => Vec::new(),
        };
        (ending, errors.iter().map(ToString::to_string).collect())
    }
}

/// Whether the program had a screen worth saving.
fn has_started(ending: &Result<(), Failure>) -> bool {
    !matches!(
        ending,
        Err(Failure::NoCompiler(_) | Failure::Build(_) | Failure::Stopped(Stop::NoDisplay(_)))
    )
}

/// The message for a C program that failed.
fn complaint(ending: &Result<(), Failure>) -> Option<String> {
    match ending {
        Ok(()) | Err(Failure::Stopped(_)) => None,
        Err(failure) => Some(failure.to_string()),
    }
}
