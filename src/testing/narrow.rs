//! A Console on the smallest display.

use crate::dos::console::{Host, Input, Platform, Wait};
use crate::dos::screen::Screen;
use crate::host::HeadlessHost;
use crate::{Console, Stop};

/// It presses `keys`, a second apart.
pub(crate) fn console(keys: &str) -> Console {
    let lines = keys.split_whitespace().zip(1..).map(|(key, at)| format!("{at}000 {key}\n"));
    let script = String::from_iter(lines).parse().unwrap();
    Console::new(Box::new(Narrow(HeadlessHost { script, ..Default::default() })), Platform::Dos, 1)
}

struct Narrow(HeadlessHost);

impl Host for Narrow {
    fn wait(&mut self, screen: &Screen, now: u64, deadline: u64, why: Wait) -> Result<u64, Stop> {
        self.0.wait(screen, now, deadline, why)
    }

    fn take_input(&mut self, now: u64) -> Option<Input> {
        self.0.take_input(now)
    }

    fn pump(&mut self, _: &Screen) -> Result<(), Stop> {
        Ok(())
    }

    fn narrow_size(&self) -> Option<(usize, usize)> {
        Some((1, 1))
    }
}
