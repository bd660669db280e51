//! Keeps the display alive while a program computes or prints, and notices if it never stops.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use super::relay::{self, HostWrapper};
use crate::dos::console::{Host, Wait};
use crate::dos::screen::Screen;
use crate::{Console, Stop};

/// The longest time between two updates of the display.
pub(crate) const PUMP_EVERY: Duration = Duration::from_millis(10);

pub(crate) const TIMED_OUT: &str =
    "the program was stopped: it ran for too long without a delay or a key (see --timeout)";

pub(crate) struct Watchdog(Rc<RefCell<Timer>>);

/// It stands before the host, so that it can also stop a long call of the library, which pumps the
/// Console as it goes.
struct Timer {
    timeout: Option<Duration>,
    /// Set at each wait, where reading the real time would cost too much.
    clock_has_moved: bool,
    still_since: Instant,
    pumped: Instant,
    has_expired: bool,
}

impl Watchdog {
    /// Once the Console's clock has stood still for `timeout`, pumping it fails.
    pub(crate) fn new(con: &mut Console, timeout: Option<Duration>) -> Self {
        let now = Instant::now();
        let timer = Rc::new(RefCell::new(Timer {
            timeout,
            clock_has_moved: false,
            still_since: now,
            pumped: now,
            has_expired: false,
        }));
        relay::insert(&timer, con);
        Self(timer)
    }

    /// Attends to the display if that is due, and returns for how long the Console's clock has
    /// stood still.
    pub(crate) fn check(&self, con: &mut Console) -> Result<Duration, Stop> {
        let now = Instant::now();
        let stood_still = self.0.borrow_mut().stood_still(now);
        let pumped = self.0.borrow().pumped;
        if now - pumped >= PUMP_EVERY {
            con.pump()?;
        }
        Ok(stood_still)
    }

    /// Whether it was the timeout that stopped the program.
    pub(crate) fn has_expired(&self) -> bool {
        self.0.borrow().has_expired
    }
}

/// The Console outlives the run.
impl Drop for Watchdog {
    fn drop(&mut self) {
        self.0.borrow_mut().timeout = None;
    }
}

impl Timer {
    fn stood_still(&mut self, now: Instant) -> Duration {
        if std::mem::take(&mut self.clock_has_moved) {
            self.still_since = now;
            self.pumped = now;
        }
        now - self.still_since
    }
}

impl HostWrapper for Timer {
    fn wait(
        &mut self,
        host: &mut dyn Host,
        screen: &Screen,
        now: u64,
        deadline: u64,
        why: Wait,
    ) -> Result<u64, Stop> {
        self.clock_has_moved = true;
        host.wait(screen, now, deadline, why)
    }

    fn pump(&mut self, host: &mut dyn Host, screen: &Screen) -> Result<(), Stop> {
        let now = Instant::now();
        let stood_still = self.stood_still(now);
        if self.timeout.is_some_and(|timeout| stood_still >= timeout) {
            self.has_expired = true;
            return Err(Stop::Interrupted);
        }
        host.pump(screen)?;
        self.pumped = Instant::now();
        // The Pause key blocks inside `pump`, and that time must not count as the program's.
        self.still_since += self.pumped - now;
        Ok(())
    }
}
