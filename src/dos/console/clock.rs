//! The Console's clock, and the waits that move it.

use super::{Console, Platform, Stop, Wait};

/// The latest time that a script, a recording or a headless run can reach: a week.
pub(crate) const MAX_RUN_MS: u64 = 7 * 24 * 60 * 60 * 1000;

/// A poll is a look for a key or at the time. After a delay or a key read, this many that find
/// nothing cost no time. Each later one costs 1 ms, so that a busy loop gets somewhere.
const FREE_POLLS: u8 = 8;

#[derive(Clone)]
pub(super) struct Clock {
    now: u64,
    seed: u32,
    free_polls: u8,
    limit: u64,
    at_limit: Stop,
}

impl Clock {
    pub(super) fn new(seed: u32) -> Self {
        Self { now: 0, seed, free_polls: FREE_POLLS, limit: u64::MAX, at_limit: Stop::Until }
    }

    pub(super) fn renew_free_polls(&mut self) {
        self.free_polls = FREE_POLLS;
    }

    #[cfg(feature = "apps")]
    pub(super) fn allow_most_free_polls(&mut self) {
        self.free_polls = u8::MAX;
    }
}

impl Console {
    /// Waits for exactly `ms` milliseconds of the Console's clock.
    #[doc(alias = "Sleep")]
    #[track_caller]
    pub fn delay(&mut self, ms: u32) -> Result<(), Stop> {
        match self.platform {
            Platform::Dos => self.trace("delay", format_args!("{ms}")),
            Platform::Windows => self.trace("Sleep", format_args!("{ms}")),
        }
        if ms == 0 {
            return self.pump();
        }
        self.begin_rest();
        self.wait(Wait::Delay(ms.into()), |_| false)
    }

    /// The seed plus the whole seconds that have passed. Asking in a loop lets time pass.
    pub fn time(&mut self) -> Result<u32, Stop> {
        let seconds = self.poll_clock()? / 1000;
        Ok(self.clock.seed.wrapping_add(seconds as u32))
    }

    /// The Console's clock: milliseconds since the program started. Only waiting moves it.
    pub fn elapsed_ms(&self) -> u64 {
        self.clock.now
    }

    /// Makes the first wait that would pass `ms` on the clock return [`Stop::Until`].
    pub fn stop_at(&mut self, ms: u64) {
        self.limit(ms, Stop::Until);
    }

    /// Lets a headless run go on `ms` longer before it stops as idle, because more is being typed.
    /// A limit that the user set stays.
    pub(crate) fn put_off_idle_limit(&mut self, ms: u64) {
        if self.clock.at_limit == Stop::IdleLimit {
            self.clock.limit = MAX_RUN_MS.min(self.clock.limit + ms);
        }
    }

    pub(crate) fn limit(&mut self, ms: u64, reason: Stop) {
        self.clock.limit = ms;
        self.clock.at_limit = reason;
    }

    /// The seed that the console was made with. A program that seeds its random numbers with this
    /// plays alike in every replay.
    pub fn seed(&self) -> u32 {
        self.clock.seed
    }

    /// The milliseconds as a program reads them. Asking in a loop lets time pass.
    pub(crate) fn poll_clock(&mut self) -> Result<u64, Stop> {
        self.empty_poll()?;
        Ok(self.clock.now)
    }

    /// Keeps the display alive, and notices Ctrl+C, without moving the clock.
    pub(crate) fn pump(&mut self) -> Result<(), Stop> {
        let (host, screen) = self.host_and_screen();
        host.pump(screen)
    }

    pub(super) fn empty_poll(&mut self) -> Result<(), Stop> {
        if self.clock.free_polls == 0 {
            return self.wait(Wait::Poll, |_| false);
        }
        self.clock.free_polls -= 1;
        Ok(())
    }

    /// The program is about to wait for real, in a delay or a read. That renews its free polls, and
    /// its one free erase of the screen.
    pub(super) fn begin_rest(&mut self) {
        self.clock.renew_free_polls();
        self.emulation.rest_began();
    }

    /// Lets time pass and input arrive, until the wait is over or `done` returns true.
    pub(super) fn wait(&mut self, why: Wait, done: impl Fn(&Self) -> bool) -> Result<(), Stop> {
        let deadline = match why {
            Wait::Delay(ms) => self.clock.now.saturating_add(ms),
            Wait::Poll => self.clock.now + 1,
            Wait::Key => u64::MAX,
        };
        self.wait_until(why, deadline, done)
    }

    pub(super) fn wait_until(
        &mut self,
        why: Wait,
        deadline: u64,
        done: impl Fn(&Self) -> bool,
    ) -> Result<(), Stop> {
        self.accept_input()?;
        if done(self) {
            return Ok(());
        }
        self.observers.try_each(|observer| observer.frame(self.screen(), self.clock.now, why))?;
        while self.clock.now < deadline && !done(self) {
            self.wait_at_host(why, deadline)?;
            self.accept_input()?;
        }
        Ok(())
    }

    /// Moves the clock on to the next input, or to `deadline`.
    pub(super) fn wait_at_host(&mut self, why: Wait, deadline: u64) -> Result<(), Stop> {
        let Clock { now, limit, .. } = self.clock;
        if now >= limit {
            return Err(self.clock.at_limit.clone());
        }
        let (host, screen) = self.host_and_screen();
        self.clock.now = host.wait(screen, now, deadline.min(limit), why)?;
        Ok(())
    }
}
