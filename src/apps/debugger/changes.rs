//! What the last step has changed, found by comparing the machine with an earlier copy.

use std::sync::Arc;

use turbosnake_cc::Machine;

use super::timeline::{State, Timeline};

/// With more data than this, changes are not shown. It would take two more copies of it, and time
/// at every step.
const MAX_DATA_BYTES: usize = 32 << 20;

pub(crate) struct Changes {
    before: Machine,
    are_known: bool,
}

impl Changes {
    pub(crate) fn new(timeline: &Timeline) -> Self {
        Self { before: Machine::new(Arc::clone(timeline.machine().program())), are_known: false }
    }

    /// The machine to compare with, if there is one.
    pub(crate) fn before(&self) -> Option<&Machine> {
        self.are_known.then_some(&self.before)
    }

    pub(crate) fn forget(&mut self) {
        self.are_known = false;
    }

    /// Changes count from the state that the run is in now.
    pub(crate) fn count_from_here(&mut self, timeline: &Timeline) {
        self.are_known = timeline.data_size() <= MAX_DATA_BYTES;
        if self.are_known {
            self.before.restore(&timeline.machine().snapshot(None));
        }
    }

    /// Changes count from the statement before this one, as after a step forwards to here.
    pub(crate) fn count_from_previous(&mut self, timeline: &mut Timeline, enters_calls: bool) {
        let position = timeline.position();
        let is_paused = matches!(timeline.state(), State::Paused);
        self.forget();
        if timeline.data_size() > MAX_DATA_BYTES {
            return;
        }
        if let Some(previous) = timeline.previous(enters_calls).filter(|_| is_paused) {
            timeline.go_to(previous);
            self.count_from_here(timeline);
            timeline.go_to(position);
        }
    }
}
