//! Consoles with no display, for pictures of turbosnake's own screens.
//!
//! The menu starts other programs, each on a Console of its own. One clock, one key script and one
//! observer run through them all.

use std::cell::RefCell;
use std::rc::Rc;

use super::consoles::{AfterExit, Consoles, RunMode, Title};
use crate::dos::console::{Host, Input, Note, Observer, Platform, Wait};
use crate::dos::render::Look;
use crate::dos::screen::Screen;
use crate::games::scores::Scores;
use crate::host::{HeadlessHost, Shutdown};
use crate::{Console, KeyScript, Stop};

pub(crate) struct HeadlessSession {
    host: Rc<RefCell<HeadlessHost>>,
    observer: Rc<RefCell<dyn Observer>>,
    seed: u32,
    /// When it stops at the latest, and why.
    limit_ms: u64,
    limit_reason: Stop,
    /// How long the Consoles so far have run.
    elapsed_ms: u64,
    last_screen: Screen,
    pub(crate) look: Look,
    /// Always empty.
    pub(super) scores: Scores,
}

impl HeadlessSession {
    pub(crate) fn new(
        script: KeyScript,
        seed: u32,
        until: Option<u64>,
        observer: Rc<RefCell<dyn Observer>>,
        shutdown: Shutdown,
    ) -> Self {
        let host = HeadlessHost { script, patient: until.is_some(), shutdown };
        Self {
            limit_ms: until.unwrap_or(host.idle_limit()),
            limit_reason: if until.is_some() { Stop::Until } else { Stop::IdleLimit },
            host: Rc::new(RefCell::new(host)),
            observer,
            seed,
            elapsed_ms: 0,
            last_screen: Screen::new(Screen::DOS_SIZE),
            look: Look::default(),
            scores: Scores::default(),
        }
    }

    pub(crate) fn seed(&self) -> u32 {
        self.seed
    }

    pub(crate) fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    pub(crate) fn last_screen(&self) -> &Screen {
        &self.last_screen
    }
}

impl Consoles for HeadlessSession {
    /// Its run goes on from the time at which the last one ended.
    fn open(&self, _: &Title, platform: Platform) -> Console {
        let start = self.elapsed_ms;
        let host = Shifted { inner: self.host.clone(), start };
        let mut con = Console::new(Box::new(host), platform, self.seed);
        con.observe(Rc::new(RefCell::new(Shifted { inner: self.observer.clone(), start })));
        con.limit(self.limit_ms.saturating_sub(start), self.limit_reason.clone());
        con
    }

    fn retire(&mut self, con: Console) {
        self.elapsed_ms += con.elapsed_ms();
        self.last_screen = con.screen().clone();
    }

    fn mode(&self) -> RunMode {
        RunMode::Headless
    }

    fn after_exit(&self) -> AfterExit {
        AfterExit::Quit
    }

    fn is_in_terminal(&self) -> bool {
        false
    }
}

/// The session's host or observer, for a Console whose clock starts at the session's time `start`.
struct Shifted<T: ?Sized> {
    inner: Rc<RefCell<T>>,
    start: u64,
}

impl Host for Shifted<HeadlessHost> {
    fn wait(&mut self, screen: &Screen, now: u64, deadline: u64, why: Wait) -> Result<u64, Stop> {
        let deadline = deadline.saturating_add(self.start);
        Ok(self.inner.borrow_mut().wait(screen, now + self.start, deadline, why)? - self.start)
    }

    fn take_input(&mut self, now: u64) -> Option<Input> {
        self.inner.borrow_mut().take_input(now + self.start)
    }

    fn pump(&mut self, screen: &Screen) -> Result<(), Stop> {
        self.inner.borrow_mut().pump(screen)
    }
}

impl Observer for Shifted<dyn Observer> {
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        self.inner.borrow_mut().frame(screen, now + self.start, why)
    }

    fn sound(&mut self, notes: &[Note], now: u64) {
        self.inner.borrow_mut().sound(notes, now + self.start);
    }
}
