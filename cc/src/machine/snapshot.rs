//! A machine's whole state, kept so that a debugger can go back to it.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Machine;
use super::exceptions::InFlight;
use super::fast::Caller;
use super::memory::Memory;
use super::stepping::Progress;
use super::threads::{Context, ThreadId};
use crate::address::DOS_DATA;
use crate::long_double::LongDouble;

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
    /// Those of the running calls. What is left in the others is never read.
    registers: Vec<i64>,
    long_doubles: Vec<LongDouble>,
    window: usize,
    callers: Vec<Caller>,
    in_flight: Vec<InFlight>,
    pc: usize,
    jumped: bool,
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
        let calls = size_of_val(&self.registers[..])
            + size_of_val(&self.long_doubles[..])
            + size_of_val(&self.callers[..])
            + self.parked.values().map(Context::size).sum::<usize>();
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
            registers: self.registers[..self.window + 256].to_vec(),
            long_doubles: self.long_doubles.iter().take(self.window + 256).copied().collect(),
            window: self.window,
            callers: self.callers.clone(),
            in_flight: self.in_flight.clone(),
            pc: self.pc,
            jumped: self.jumped,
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
        FxBuildHasher.hash_one((data_and_stack, &self.registers[..self.window + 256]))
    }

    /// Takes on the state of a snapshot, which must be of the same program.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let mut bytes = std::mem::take(&mut self.memory.bytes);
        let mut guards = std::mem::take(&mut self.memory.guards);
        snapshot.bytes.restore(&mut bytes);
        snapshot.guards.restore(&mut guards);
        self.memory = snapshot.memory.holding(bytes, guards);
        self.grow_registers(snapshot.registers.len());
        self.registers[..snapshot.registers.len()].copy_from_slice(&snapshot.registers);
        self.long_doubles.clone_from(&snapshot.long_doubles);
        self.callers.clone_from(&snapshot.callers);
        self.in_flight.clone_from(&snapshot.in_flight);
        self.window = snapshot.window;
        self.pc = snapshot.pc;
        self.jumped = snapshot.jumped;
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
