//! A port with its guide, on a person's display. F2 lends the display to the comparison while the
//! port stands still.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::consoles::{AfterExit, Consoles, Title};
use super::headless::HeadlessSession;
use super::user_session::UserSession;
use crate::apps::compare;
use crate::dos::console::{Host, Platform, Wait};
use crate::dos::screen::Screen;
use crate::games::Game;
use crate::games::guide::{Guide, Player, Request};
use crate::games::pilot::SHORTEST_STEP_MS;
use crate::host::HeadlessHost;
use crate::host::frontend::Frontend;
use crate::host::real_time::RealTimeHost;
use crate::tui::draw;
use crate::turbo_c::run::relay::{self, HostWrapper};
use crate::{Console, CursorShape, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    AtOnce,
    /// A snake that needs steering waits for a key.
    WhenReady,
}

impl Start {
    /// stamp is the one port that has no prompt, and can be lost in seconds.
    pub(super) fn by_hand(game: &Game) -> Self {
        if *game == Game::Stamp { Self::WhenReady } else { Self::AtOnce }
    }
}

#[derive(Clone)]
pub(super) struct GuidedPort {
    game: Game,
    seed: u32,
    guide: Rc<RefCell<Guide>>,
    frontend: Rc<RefCell<Frontend>>,
    /// The port's clock, as last seen.
    now: u64,
}

impl GuidedPort {
    /// Puts a guide around the port that `con` is about to run.
    pub(super) fn attach(
        session: &UserSession,
        con: &mut Console,
        game: &Game,
        player: Player,
        start: Start,
    ) -> Self {
        let guide = Rc::new(RefCell::new(Guide::new(game, player)));
        con.observe(guide.clone());
        let frontend = Rc::clone(&session.frontend);
        frontend.borrow_mut().set_overlay(guide.clone());
        let port = Self { game: game.clone(), seed: con.seed(), guide, frontend, now: 0 };
        let attendant = Attendant { port: port.clone(), next_step: start };
        relay::insert(&Rc::new(RefCell::new(attendant)), con);
        port
    }

    pub(super) fn play(&mut self, con: &mut Console) -> Result<(), Stop> {
        let ending = self.game.play(con);
        self.now = con.elapsed_ms();
        match ending {
            Ok(()) => self.guide.borrow_mut().finish(),
            Err(_) => self.guide.borrow_mut().set_held(true),
        }
        ending
    }

    /// Keeps the last screen until a key, unless the player chose to leave it. The comparison can
    /// still be opened.
    pub(super) fn hold(&self, screen: &Screen, hint: &str) -> Result<(), Stop> {
        if self.guide.borrow().has_player_left() {
            return Ok(());
        }
        loop {
            self.frontend.borrow_mut().hold(screen, hint)?;
            let request = self.guide.borrow_mut().take_request();
            match request {
                Some(Request::Compare) => self.compare()?,
                Some(Request::Leave) | None => return Ok(()),
            }
        }
    }

    fn wait_until_ready(&self, screen: &Screen) -> Result<(), Stop> {
        self.guide.borrow_mut().set_held(true);
        let hint = "Press any key when you are ready";
        let frozen = self.frontend.borrow_mut().freeze(screen, hint, Duration::ZERO);
        self.guide.borrow_mut().set_held(false);
        frozen
    }

    fn compare(&self) -> Result<(), Stop> {
        let port = self.frontend.borrow_mut().set_aside();
        let title = Title::of_comparison(self.game.name());
        self.frontend.borrow_mut().announce(&title.heading(), &title.hint(AfterExit::GoBack));
        let mut host = RealTimeHost::new(Rc::clone(&self.frontend));
        host.leisurely = true;
        let mut con = host.into_console(Platform::Dos, None);
        let keys = self.guide.borrow().keys().clone();
        let ending = compare::open_at(&mut con, &self.game, self.seed, keys, self.now);
        let mut frontend = self.frontend.borrow_mut();
        frontend.take_up(port);
        match ending {
            // In a terminal that is too small for the comparison, Ctrl+C is the only way back.
            Ok(()) | Err(Stop::Interrupted) => Ok(()),
            Err(Stop::Failed(error)) => {
                frontend.notify(&error.to_string());
                Ok(())
            }
            Err(stop) => Err(stop),
        }
    }
}

/// Plays a port for a script that chose it in the menu. It takes the keys that a person would have
/// to press before and after the game.
pub(super) fn play_unseen(session: &mut HeadlessSession, game: &Game) -> Result<(), Stop> {
    let title = Title::of_game(game);
    if Start::by_hand(game) == Start::WhenReady {
        session.with_console(&title, game.platform(), |con, _| {
            let mut trial = HeadlessHost::default().into_console(game.platform(), con.seed());
            trial.stop_at(SHORTEST_STEP_MS);
            // It stops in its first step, with its first picture drawn.
            let _ = game.play(&mut trial);
            con.setcursortype(CursorShape::Hidden);
            draw::restore(con, trial.screen());
            con.read_key()
        })?;
    }
    session.with_console(&title, game.platform(), |con, _| {
        let guide = Rc::new(RefCell::new(Guide::new(game, Player::Person)));
        con.observe(guide.clone());
        game.play(con)?;
        guide.borrow_mut().finish();
        if !guide.borrow().has_player_left() {
            con.read_key()?;
        }
        Ok(())
    })
}

/// Carries out the guide's requests inside the port's waits, so that its clock does not move.
struct Attendant {
    port: GuidedPort,
    next_step: Start,
}

impl HostWrapper for Attendant {
    fn wait(
        &mut self,
        host: &mut dyn Host,
        screen: &Screen,
        now: u64,
        deadline: u64,
        why: Wait,
    ) -> Result<u64, Stop> {
        self.port.now = now;
        let is_moment = matches!(why, Wait::Delay(ms) if ms < SHORTEST_STEP_MS);
        loop {
            let request = self.port.guide.borrow_mut().take_request();
            match request {
                Some(Request::Leave) => return Err(Stop::Interrupted),
                Some(Request::Compare) => {
                    self.port.compare()?;
                    self.next_step = Start::WhenReady;
                }
                None if self.next_step == Start::WhenReady && !is_moment => {
                    self.next_step = Start::AtOnce;
                    if self.port.guide.borrow().needs_steering() {
                        self.port.wait_until_ready(screen)?;
                    }
                }
                None => return host.wait(screen, now, deadline, why),
            }
        }
    }
}
