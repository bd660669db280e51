//! Counting statements, and pausing at one.
//!
//! A *position* is the number of times that a statement has begun, or has gone on after a call of
//! one of the user's functions. The same input leads to the same state at the same position.

use super::inspect::Object;
use super::threads::ThreadId;

/// Where a program that was compiled for stepping is to pause.
#[derive(Clone, Debug)]
pub struct Trap {
    /// At this position, or the first after it.
    pub position: u64,
    /// At any statement with at most this [depth](super::Machine::statement_depth).
    pub depth: usize,
    /// The thread in which that depth counts. With `None` it counts in all.
    pub thread: Option<ThreadId>,
    /// At these, by their place in [`Symbols::statements`](crate::Symbols::statements).
    pub statements: Vec<bool>,
    /// Pause only at `position`, and leave the last other match in
    /// [`last_match`](super::Machine::last_match).
    pub is_search: bool,
    /// In a search, a statement also matches if it changes this.
    pub watched: Option<Object>,
}

impl Trap {
    /// Pauses only at `position`.
    pub fn at(position: u64) -> Self {
        Self {
            position,
            depth: 0,
            thread: None,
            statements: Vec::new(),
            is_search: false,
            watched: None,
        }
    }
}

impl Default for Trap {
    /// Never pauses.
    fn default() -> Self {
        Self::at(u64::MAX)
    }
}

/// How far a run has come. Going back to a position restores this.
#[derive(Clone, Debug, Default)]
pub(super) struct Progress {
    pub(super) position: u64,
    /// How many calls were running at that position.
    pub(super) depth: usize,
    /// For each depth, the position at which a statement last began there.
    pub(super) began: Vec<u64>,
    /// The last two positions at which a statement began, the later one first.
    last_began: [u64; 2],
    /// The position at which the statement before the last one, at the same depth, began.
    began_before: u64,
}

impl Progress {
    pub(super) fn size(&self) -> usize {
        size_of_val(&self.began[..])
    }
    /// Where a step back leads. From within a statement that `has_started`, that is its own start.
    pub(super) fn previous(&self, has_started: bool, enters_calls: bool) -> u64 {
        let is_at_start = !has_started && self.last_began[0] == self.position;
        if enters_calls {
            return self.last_began[usize::from(is_at_start)];
        }
        let outer = self.began.iter().take(self.depth).copied().max().unwrap_or(0);
        let here = self.began.get(self.depth).copied().unwrap_or(0);
        outer.max(if is_at_start { self.began_before } else { here })
    }
}

#[derive(Debug, Default)]
pub(super) struct Stepper {
    pub(super) progress: Progress,
    pub(super) trap: Trap,
    /// The trap's depth, for the thread that is running.
    pub(super) depth_limit: usize,
    pub(super) last_match: Option<u64>,
    /// The watched object's state at the last position, and room for its next.
    pub(super) samples: [Vec<u8>; 2],
}

impl Stepper {
    pub(super) fn make_room(&mut self, depth: usize) {
        self.progress.began.resize(depth + 1, 0);
    }

    /// Whether the inner loop must stop. `None` if [`make_room`](Self::make_room) must come first.
    #[inline(always)]
    pub(super) fn begin_statement(&mut self, index: u32, depth: usize) -> Option<bool> {
        let Self { progress, trap, .. } = self;
        let began = progress.began.get_mut(depth)?;
        progress.position += 1;
        progress.depth = depth;
        progress.began_before = std::mem::replace(began, progress.position);
        progress.last_began = [progress.position, progress.last_began[0]];
        if depth <= self.depth_limit || trap.statements.get(index as usize) == Some(&true) {
            if !trap.is_search {
                return Some(true);
            }
            self.last_match = Some(progress.position);
        }
        Some(self.must_stop())
    }

    /// Whether the inner loop must stop.
    #[inline(always)]
    pub(super) fn back_from_call(&mut self, depth: usize) -> bool {
        // The callee was the library's, and called none of the user's functions.
        if self.progress.depth <= depth {
            return false;
        }
        self.progress.position += 1;
        self.progress.depth = depth;
        self.must_stop()
    }

    #[inline(always)]
    fn must_stop(&self) -> bool {
        self.progress.position >= self.trap.position || self.trap.watched.is_some()
    }
}
