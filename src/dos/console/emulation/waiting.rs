//! Waiting on behalf of a program's threads, each for its own time or input.

use super::Until;
use crate::dos::console::{Console, ReadKind, Stop, Wait};

impl Console {
    /// Whether a wait for this would be over at once. Keys that are waiting go into the line that
    /// is being typed.
    pub(crate) fn has_come(&mut self, until: Until) -> Result<bool, Stop> {
        self.accept_input()?;
        Ok(match until {
            Until::Time(end) => end <= self.elapsed_ms(),
            Until::Key => self.has_character(),
            Until::Line => self.edit_with_waiting_keys(),
            Until::Event => {
                self.note_interest_in_events();
                self.emulation.events.count() > 0
            }
        })
    }

    /// The same, but asking in a loop lets time pass.
    pub(crate) fn poll(&mut self, until: Until) -> Result<bool, Stop> {
        self.begin_reading(ReadKind::Peek);
        if !self.has_come(until)? {
            self.empty_poll()?;
        }
        self.has_come(until)
    }

    /// Waits until the `deadline`, a handler is due, or, if some thread is `reading`, any input.
    pub(crate) fn wait_for_threads(
        &mut self,
        deadline: Option<u64>,
        reading: Option<ReadKind>,
    ) -> Result<(), Stop> {
        let why = match deadline.map(|deadline| deadline.saturating_sub(self.elapsed_ms())) {
            Some(0) => return Ok(()),
            Some(ms) => Wait::Delay(ms),
            None => Wait::Key,
        };
        if let Some(reading) = reading {
            self.begin_reading(reading);
            if reading != ReadKind::Peek {
                self.observers.each(|observer| observer.reading_meanwhile());
            }
        }
        let input = |con: &Self| (con.keyboard.buffered, con.emulation.events.count());
        let before = input(self);
        self.begin_rest();
        self.wait(why, |con| {
            con.is_input_handler_due() || (reading.is_some() && input(con) != before)
        })
    }
}
