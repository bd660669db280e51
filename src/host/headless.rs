//! The host with no display: keys from a script, and a clock that jumps.

use super::{KeyScript, Shutdown};
use crate::dos::console::{Console, Host, Input, MAX_RUN_MS, Platform, Stop, Wait};
use crate::dos::screen::Screen;

/// The default, so that a headless command gives the same picture every time.
pub(crate) const HEADLESS_SEED: u32 = 1;
const IDLE_LIMIT_MS: u64 = 60_000;

#[derive(Default)]
pub(crate) struct HeadlessHost {
    pub(crate) script: KeyScript,
    /// A wait for a key that the script lacks goes on until the run's end, as it did for the player
    /// of a recording. Otherwise it stops the run.
    pub(crate) patient: bool,
    pub(crate) shutdown: Shutdown,
}

impl HeadlessHost {
    /// A Console that stops once a minute has passed after the last key, unless it is given
    /// another time to stop.
    pub(crate) fn into_console(self, platform: Platform, seed: u32) -> Console {
        let idle_at = self.idle_limit();
        let mut console = Console::new(Box::new(self), platform, seed);
        console.limit(idle_at, Stop::IdleLimit);
        console
    }

    pub(crate) fn idle_limit(&self) -> u64 {
        (self.script.last_time().unwrap_or(0) + IDLE_LIMIT_MS).min(MAX_RUN_MS)
    }
}

impl Host for HeadlessHost {
    fn wait(&mut self, _: &Screen, _: u64, deadline: u64, why: Wait) -> Result<u64, Stop> {
        self.shutdown.check()?;
        match self.script.next_time() {
            Some(at) => Ok(at.min(deadline)),
            None if why == Wait::Key && !self.patient => Err(Stop::WaitingForKey),
            None => Ok(deadline),
        }
    }

    fn take_input(&mut self, now: u64) -> Option<Input> {
        self.script.take_due(now)
    }

    fn pump(&mut self, _: &Screen) -> Result<(), Stop> {
        self.shutdown.check()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_in_which_no_time_passes_can_still_be_ended() {
        let host = HeadlessHost { script: "0 x".parse().unwrap(), ..HeadlessHost::default() };
        host.shutdown.0.store(true, std::sync::atomic::Ordering::Relaxed);
        let mut con = host.into_console(Platform::Dos, 1);
        let stops = [con.delay(0), con.bioskey(1).map(drop), con.kbhit().map(drop)];
        assert_eq!(stops, [const { Err(Stop::Closed) }; 3]);
    }

    #[test]
    fn the_idle_limit_never_passes_the_longest_run() {
        let mut con = Console::headless(format!("{MAX_RUN_MS} x").parse().unwrap(), 1);
        assert_eq!((con.delay(u32::MAX), con.elapsed_ms()), (Err(Stop::IdleLimit), MAX_RUN_MS));
    }
}
