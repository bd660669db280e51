//! One run of a game or a C program, from its start to its last screen.

use super::c_program::{CProgram, Ended, Origin};
use super::consoles::{Consoles, RunMode, Title};
use super::guided::{GuidedPort, Start};
use super::user_session::UserSession;
use super::{edit, messages};
use crate::dos::console::{MAX_RUN_MS, Platform};
use crate::games::guide::Player;
use crate::games::{Game, pilot};
use crate::host::real_time::seed_from_real_time;
use crate::host::{HEADLESS_SEED, HeadlessHost, Shutdown};
use crate::tui::key_bar::Hint;
use crate::turbo_c::run::{Afterwards, Failure};
use crate::{Console, Key, KeyScript, Stop};

#[allow(clippy::large_enum_variant, reason = "only one exists at a time")]
pub(crate) enum Runnable {
    Game(Game),
    C(Box<CProgram>),
}

impl Runnable {
    fn platform(&self) -> Platform {
        match self {
            Self::Game(game) => game.platform(),
            Self::C(program) => program.platform(),
        }
    }

    fn title(&self) -> Title {
        match self {
            Self::Game(game) => Title::of_game(game),
            Self::C(program) => Title::new(&program.sources.name(), "").left_with("Ctrl+C"),
        }
    }
}

/// A run has three steps: prepare it, make its Console, and play it. In between, the caller may open
/// files and attach them to the Console.
pub(crate) struct Run {
    pub(crate) program: Runnable,
    pub(crate) seed: Option<u32>,
    /// `None` if a person presses the keys.
    pub(crate) keys: Option<KeyScript>,
    /// A port's keys are the autopilot's, once the run has been prepared.
    pub(crate) autopilot: bool,
    /// When the recording ended, if this is its replay.
    pub(crate) recorded_end: Option<u64>,
    /// When the user wants it stopped.
    pub(crate) until: Option<u64>,
}

impl Run {
    pub(crate) fn new(program: Runnable) -> Self {
        Self { program, seed: None, keys: None, autopilot: false, recorded_end: None, until: None }
    }

    fn is_replay(&self) -> bool {
        self.recorded_end.is_some()
    }

    fn end(&self) -> Option<u64> {
        self.until.into_iter().chain(self.recorded_end).min()
    }

    fn player(&self) -> Player {
        if self.is_replay() {
            Player::Recording
        } else if self.autopilot {
            Player::Autopilot
        } else {
            Player::Person
        }
    }

    fn plan_flight(&mut self, seed: u32) {
        if let Runnable::Game(game) = &self.program
            && self.autopilot
        {
            self.keys = Some(pilot::whole_game(game, seed));
        }
    }

    /// Builds a C program, or gives a game the player's scores and keys. Returns the seed.
    pub(crate) fn prepare(&mut self, session: &mut UserSession) -> u32 {
        let seed = *self.seed.get_or_insert_with(seed_from_real_time);
        self.plan_flight(seed);
        match &mut self.program {
            Runnable::Game(game) if self.keys.is_none() => session.prepare(game),
            Runnable::Game(_) => {}
            Runnable::C(program) => program.build(RunMode::Live),
        }
        seed
    }

    pub(crate) fn console(&self, session: &UserSession) -> Console {
        let own = self.program.title();
        let title = match self.player() {
            Player::Person => own,
            Player::Autopilot => Title::new(&own.name, "Autopilot").left_with("Esc"),
            Player::Recording => Title::of_replay(&own.name),
        };
        let mut host = session.host(&title);
        host.replaying = self.player() != Player::Person;
        host.freezes_on_blur = self.keys.is_none()
            && matches!(&self.program, Runnable::Game(game) if game.is_contest());
        host.script = self.keys.clone().unwrap_or_default();
        let mut con = host.into_console(self.program.platform(), self.seed);
        con.stop_at(self.end().unwrap_or(MAX_RUN_MS));
        con
    }

    pub(crate) fn play(&self, session: &mut UserSession, con: &mut Console) -> Ended {
        let ended = match &self.program {
            Runnable::Game(game) if game.is_port() => self.play_port(game, session, con),
            Runnable::Game(game) if self.keys.is_none() => game_ended(session.play(game, con), con),
            Runnable::Game(game) => game_ended(game.play(con), con),
            Runnable::C(program) => program.run(con, RunMode::Live, Afterwards::Keyboard),
        };
        session.log(messages::text(&ended.messages()));
        ended
    }

    fn play_port(&self, game: &Game, session: &UserSession, con: &mut Console) -> Ended {
        // A run with a script or a time limit must end with nobody at the keyboard.
        let is_unattended = self.keys.is_some() || self.until.is_some();
        let start = if is_unattended { Start::AtOnce } else { Start::by_hand(game) };
        let mut port = GuidedPort::attach(session, con, game, self.player(), start);
        let ended = game_ended(port.play(con), con);
        Ended { port: Some(port), ..ended }
    }

    /// Keeps the last screen until a key, and then shows the messages.
    pub(crate) fn linger(&self, session: &UserSession, ended: &Ended) -> Result<(), Stop> {
        let news = match &ended.ending {
            Ok(()) => "Ended".to_owned(),
            Err(Failure::Stopped(Stop::Until)) if self.is_replay() && self.until.is_none() => {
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
            let hint = format!("{news}, press any key {next}");
            match &ended.port {
                Some(port) => port.hold(screen, &hint)?,
                None => session.hold(screen, &hint)?,
            }
        }
        match &self.program {
            Runnable::C(program) if !messages.is_empty() => {
                let mut con =
                    session.open(&Title::new(&program.sources.name(), "Esc closes"), Platform::Dos);
                let hints = [edit::hint(), Hint::new(Key::ESC, "Close")];
                match messages::show(&mut con, &messages, &program.sources, &hints) {
                    Ok(key) if edit::is_asked_for(key) => {
                        drop(con);
                        let origin = Origin::Given(Box::new(program.sources.clone()));
                        edit::start(session, &origin, program.launch.clone(), &messages)
                    }
                    // With no display to show them on, the messages are still on standard error.
                    Ok(_) | Err(Stop::NoDisplay(_)) => Ok(()),
                    Err(stop) => Err(stop),
                }
            }
            _ => Ok(()),
        }
    }

    /// As [`prepare`](Self::prepare), for a run with no display.
    pub(crate) fn prepare_headless(&mut self) -> u32 {
        if let Runnable::C(program) = &mut self.program {
            program.build(RunMode::Headless);
        }
        let seed = *self.seed.get_or_insert(HEADLESS_SEED);
        self.plan_flight(seed);
        seed
    }

    pub(crate) fn headless_console(&self, shutdown: &Shutdown) -> Console {
        let script = self.keys.clone().unwrap_or_default();
        let host = HeadlessHost { script, patient: self.is_replay(), shutdown: shutdown.clone() };
        let mut con =
            host.into_console(self.program.platform(), self.seed.unwrap_or(HEADLESS_SEED));
        if let Some(end) = self.end() {
            con.stop_at(end);
        } else if matches!(&self.program, Runnable::Game(Game::Arcade(setup)) if setup.autopilot) {
            con.stop_at(MAX_RUN_MS);
        }
        con
    }

    pub(crate) fn play_headless(&self, con: &mut Console) -> Ended {
        let afterwards =
            if self.is_replay() { Afterwards::Keyboard } else { Afterwards::EndOfFile };
        match &self.program {
            Runnable::Game(game) => game_ended(game.play(con), con),
            Runnable::C(program) => program.run(con, RunMode::Headless, afterwards),
        }
    }
}

fn game_ended(ending: Result<(), Stop>, con: &Console) -> Ended {
    Ended::of(ending.map_err(Failure::Stopped), Some(con.screen()))
}
