//! Keeps the display alive while a program computes or prints, and notices if it never stops.

use std::time::{Duration, Instant};

use crate::{Console, Stop};

/// The longest time between two updates of the display.
pub(crate) const PUMP_EVERY: Duration = Duration::from_millis(10);

pub(crate) const TIMED_OUT: &str =
    "the program was stopped: it ran for too long without a delay or a key (see --timeout)";

pub(crate) struct Watchdog {
    clock: u64,
    clock_moved: Instant,
    pumped: Instant,
}

impl Watchdog {
    pub(crate) fn new(con: &Console) -> Self {
        let now = Instant::now();
        Self { clock: con.elapsed_ms(), clock_moved: now, pumped: now }
    }

    /// Attends to the display if that is due, and returns for how long the Console's clock has
    /// stood still.
    pub(crate) fn check(&mut self, con: &mut Console) -> Result<Duration, Stop> {
        if con.elapsed_ms() != self.clock {
            *self = Self::new(con);
            return Ok(Duration::ZERO);
        }
        let now = Instant::now();
        let stood_still = now - self.clock_moved;
        if now - self.pumped >= PUMP_EVERY {
            con.pump()?;
            self.pumped = Instant::now();
            // The Pause key blocks inside `pump`, and that time must not count as the program's.
            self.clock_moved += self.pumped - now;
        }
        Ok(stood_still)
    }
}
