//! Saved states of a run, within a limit on their memory.

use turbosnake_cc::Snapshot;

use super::tape::Cursor;
use crate::Console;
use crate::turbo_c::run::{Runtime, Typist};

/// More would only make choosing among them slower.
const MAX_CHECKPOINTS: usize = 1000;

/// The state at some moment after `position` was reached, and before the next one was.
pub(super) struct Checkpoint {
    pub(super) position: u64,
    /// A measure of how long the run took to come here.
    pub(super) work: u64,
    pub(super) machine: Snapshot,
    pub(super) runtime: Runtime,
    pub(super) console: Console,
    pub(super) typist: Option<Typist>,
    pub(super) tape: Cursor,
    pub(super) journal: usize,
}

impl Checkpoint {
    /// The bytes that dropping it would free.
    fn own_size(&self) -> usize {
        let typist = self.typist.as_ref().map_or(0, Typist::size);
        self.machine.own_size() + self.runtime.library.size() + self.console.size() + typist
    }
}

/// In the order of the run. There is always one.
pub(super) struct Checkpoints {
    all: Vec<Checkpoint>,
    size: usize,
}

impl Checkpoints {
    pub(super) fn new(first: Checkpoint) -> Self {
        Self { size: first.own_size(), all: vec![first] }
    }

    #[cfg(any(test, feature = "unstable-internals"))]
    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn first(&self) -> &Checkpoint {
        &self.all[0]
    }

    pub(super) fn last(&self) -> &Checkpoint {
        &self.all[self.all.len() - 1]
    }

    /// The last one from which the run can come to `position`, or else the first.
    pub(super) fn before(&self, position: u64) -> &Checkpoint {
        &self.all[self.all.partition_point(|it| it.position < position).saturating_sub(1)]
    }

    /// The last one that took no more than `work` to reach, or else the first.
    pub(super) fn within(&self, work: u64) -> &Checkpoint {
        &self.all[self.all.partition_point(|it| it.work <= work).saturating_sub(1)]
    }

    pub(super) fn insert(&mut self, checkpoint: Checkpoint) {
        self.size += checkpoint.own_size();
        let index = self.all.partition_point(|it| it.work <= checkpoint.work);
        self.all.insert(index, checkpoint);
    }

    /// Drops checkpoints until the rest fit in `room`, so that they lie closest together around the
    /// moment `work`. The first and the last stay.
    pub(super) fn thin(&mut self, room: usize, work: u64) {
        while self.size > room || self.all.len() > MAX_CHECKPOINTS {
            let loss = |index: usize| {
                let gap = self.all[index + 1].work - self.all[index - 1].work;
                gap as f64 / (self.all[index].work.abs_diff(work) + 1) as f64
            };
            let least = (1..self.all.len() - 1).min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
            let Some(index) = least else { return };
            self.remove(index);
        }
    }

    /// Makes the history begin later, unless the moment `work` would then lie before it.
    pub(super) fn forget_first(&mut self, work: u64) -> bool {
        let can = self.all.get(1).is_some_and(|second| second.work < work);
        if can {
            self.remove(0);
        }
        can
    }

    fn remove(&mut self, index: usize) {
        self.size = self.size.saturating_sub(self.all[index].own_size());
        self.all.remove(index);
    }
}
