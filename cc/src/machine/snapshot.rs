//! A machine's whole state, kept so that a debugger can go back to it.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Machine;
use super::calls::Calls;
use super::memory::Memory;
use super::stepping::Progress;
use super::threads::{Context, ThreadId};
use crate::address::DOS_DATA;

const PAGE: usize = 4096;
static ZEROS: [u8; PAGE] = [0; PAGE];

/// Bytes in pages. One that is all zeros is `None`, and one that has not changed is shared.
#[derive(Debug, Default)]
struct Pages {
    length: usize,
    pages: Vec<Option<Rc<[u8]>>>,
}

impl Pages {
    fn of(bytes: &[u8], like: Option<&Self>) -> Self {
        let page =
            |(index, bytes): (usize, &[u8])| match like.and_then(|like| like.pages.get(index)) {
                Some(Some(old)) if **old == *bytes => Some(Rc::clone(old)),
                _ if *bytes == ZEROS[..bytes.len()] => None,
                _ => Some(bytes.into()),
            };
        Self { length: bytes.len(), pages: bytes.chunks(PAGE).enumerate().map(page).collect() }
    }

    fn restore(&self, bytes: &mut Vec<u8>) {
        bytes.resize(self.length, 0);
        for (bytes, page) in bytes.chunks_mut(PAGE).zip(&self.pages) {
            let wanted = page.as_deref().unwrap_or(&ZEROS[..bytes.len()]);
            // Memory that has never been written costs nothing, as long as it is only read.
            if bytes != wanted {
                bytes.copy_from_slice(wanted);
            }
        }
    }

    fn own_size(&self) -> usize {
        let unshared = self.pages.iter().flatten().filter(|page| Rc::strong_count(page) == 1);
        size_of_val(&self.pages[..]) + unshared.count() * PAGE
    }
}

/// What [`Machine::snapshot`] makes and [`Machine::restore`] takes.
#[derive(Debug)]
pub struct Snapshot {
    bytes: Pages,
    guards: Pages,
    /// The rest of the memory's state.
    memory: Memory,
    calls: Calls,
    thread: ThreadId,
    parked: BTreeMap<ThreadId, Context>,
    steps: u64,
    idle_laps: u64,
    progress: Progress,
    warned: (FxHashSet<usize>, FxHashSet<(String, usize)>),
}

impl Snapshot {
    /// About how many bytes of the program's memory are in use.
    pub fn data_size(&self) -> usize {
        self.bytes.pages.iter().flatten().count() * PAGE
    }

    /// The bytes that dropping it would free. What it shares with others is left out.
    pub fn own_size(&self) -> usize {
        let calls = self.calls.size() + self.parked.values().map(Context::size).sum::<usize>();
        self.bytes.own_size() + self.guards.own_size() + calls + self.progress.size()
    }
}

impl Machine {
    /// Its state, which shares with `like` all memory that is the same in both.
    pub fn snapshot(&self, like: Option<&Snapshot>) -> Snapshot {
        Snapshot {
            bytes: Pages::of(&self.memory.bytes, like.map(|like| &like.bytes)),
            guards: Pages::of(&self.memory.guards, like.map(|like| &like.guards)),
            memory: self.memory.holding(Vec::new(), Vec::new()),
            calls: self.calls.trimmed(),
            thread: self.thread,
            parked: self.parked.clone(),
            steps: self.steps,
            idle_laps: self.idle_laps,
            progress: self.stepper.progress.clone(),
            warned: (self.warned_instructions.clone(), self.warned_lines.clone()),
        }
    }

    /// A hash of a 16-bit program's variables. It comes again if a loop gets nowhere.
    pub fn fingerprint(&self) -> u64 {
        let data_and_stack = self.memory.bytes.get(DOS_DATA..self.memory.far_heap().start);
        FxBuildHasher.hash_one((data_and_stack, self.calls.used_registers()))
    }

    /// Takes on the state of a snapshot, which must be of the same program.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let mut bytes = std::mem::take(&mut self.memory.bytes);
        let mut guards = std::mem::take(&mut self.memory.guards);
        snapshot.bytes.restore(&mut bytes);
        snapshot.guards.restore(&mut guards);
        self.memory = snapshot.memory.holding(bytes, guards);
        self.calls.restore(&snapshot.calls);
        self.thread = snapshot.thread;
        self.parked.clone_from(&snapshot.parked);
        self.aim_trap();
        self.steps = snapshot.steps;
        self.idle_laps = snapshot.idle_laps;
        self.stepper.progress.clone_from(&snapshot.progress);
        (self.warned_instructions, self.warned_lines) = snapshot.warned.clone();
        self.warnings.clear();
    }
}
