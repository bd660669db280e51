//! The machine: it runs a [`Program`] for a budget of steps, and returns when the program calls the
//! library.

mod calls;
mod exceptions;
mod fast;
mod fault;
mod guards;
mod inspect;
mod long_doubles;
mod memory;
mod overruns;
mod runtime_types;
mod slow;
mod snapshot;
mod stepping;
mod threads;
mod warnings;

use std::collections::BTreeMap;
use std::sync::Arc;

use calls::Calls;
pub use exceptions::Uncaught;
pub use fast::{PlainCall, Shortcut};
pub(crate) use fast::{Quick, translate};
pub use fault::Fault;
pub use guards::{Guard, Guards};
pub use inspect::{Frame, Object, Value};
pub use memory::Memory;
use rustc_hash::FxHashSet;
pub use snapshot::Snapshot;
pub use stepping::Trap;
pub use threads::{MAIN_THREAD, ThreadId};

use crate::address::{self, CODE_SEGMENT, DATA_SEGMENT, FIRST_FUNCTION, REGISTERS};
use crate::bytecode::Op;
use crate::diagnostic::Diagnostic;
use crate::model::Model;
use crate::program::Program;

/// The registers of all running calls of a thread. The main one starts with that many, which are
/// zeroed only as they are used.
const REGISTER_COUNT: usize = 1 << 22;

/// What the machine reaches without returning from a run.
pub trait Devices {
    /// Reads a byte of video memory or the BIOS data area. `None` halts the machine.
    fn read(&mut self, linear: u32) -> Option<u8>;
    /// The same for a write.
    fn write(&mut self, linear: u32, byte: u8) -> Option<()>;
    /// Answers a call of this one of [`Program::natives`], which has a [`Shortcut::Devices`].
    fn shortcut(&mut self, _native: usize, _call: &mut PlainCall<'_>) -> Option<u64> {
        None
    }
}

/// Why [`Machine::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The program calls this one of [`Program::natives`]. Answer with [`Machine::finish_native`].
    Native(usize),
    /// The steps are used up. The machine can be run again.
    OutOfBudget,
    /// The program cannot go on.
    Fault(Fault),
    /// A device returned `None`.
    Halted,
    /// The program has come to its [`Trap`].
    Paused,
    /// A program that was compiled for stepping has a new [warning](Machine::take_warnings).
    Warned,
}

/// The pseudo-registers: `_AX` and its kin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are the 8086's own names")]
pub struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub di: u16,
    pub bp: u16,
    pub ds: u16,
    pub es: u16,
    pub cs: u16,
    pub ss: u16,
    pub flags: u16,
}

impl Registers {
    /// Each with its index in `address::REGISTER_NAMES`.
    fn slots(&mut self) -> [(usize, &mut u16); 12] {
        let Self { ax, bx, cx, dx, si, di, bp, ds, es, cs, ss, flags } = self;
        [
            (0, bp),
            (1, di),
            (2, si),
            (3, ds),
            (4, es),
            (5, dx),
            (6, cx),
            (7, bx),
            (8, ax),
            (10, cs),
            (11, flags),
            (12, ss),
        ]
    }
}

/// A running program.
#[derive(Debug)]
pub struct Machine {
    program: Arc<Program>,
    memory: Memory,
    /// Those of the running thread.
    calls: Calls,
    thread: ThreadId,
    parked: BTreeMap<ThreadId, threads::Context>,
    fuel: u32,
    steps: u64,
    idle_laps: u64,
    traps_floats: bool,
    warnings: Vec<Diagnostic>,
    warned_instructions: FxHashSet<usize>,
    warned_lines: FxHashSet<(String, usize)>,
    stepper: stepping::Stepper,
}

impl Machine {
    /// A machine at the start of `program`.
    pub fn new(program: Arc<Program>) -> Self {
        let mut machine = Self {
            memory: Memory::new(&program),
            calls: Calls::new(REGISTER_COUNT),
            thread: MAIN_THREAD,
            parked: BTreeMap::new(),
            fuel: 0,
            steps: 0,
            idle_laps: 0,
            traps_floats: true,
            warnings: Vec::new(),
            warned_instructions: FxHashSet::default(),
            warned_lines: FxHashSet::default(),
            stepper: stepping::Stepper::default(),
            program,
        };
        let ds = DATA_SEGMENT;
        let is_large = machine.memory.model == Model::Large;
        let ss = if is_large { (machine.memory.stack >> 16) as u16 } else { ds };
        machine.set_registers(Registers {
            ds,
            es: ds,
            ss,
            cs: CODE_SEGMENT,
            ..Registers::default()
        });
        // If even this does not fit, the first run finds no code and faults.
        let _ = machine.call_pointer(0, FIRST_FUNCTION, 0);
        machine
    }

    /// The program that it runs.
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// Runs for at most `budget` steps. A step is a jump or a call.
    /// The shortcuts are in the order of [`Program::natives`].
    pub fn run(&mut self, devices: &mut dyn Devices, shortcuts: &[Shortcut], budget: u32) -> Event {
        if budget == 0 {
            return Event::OutOfBudget;
        }
        self.fuel = budget;
        self.calls.jumped = false;
        let event = loop {
            let stall = self.run_inner_loop(devices, shortcuts);
            // A call of the library is by far the commonest reason to stop.
            if stall == fast::Stall::Unusual
                && let Some(&Op::Native { index, .. }) = self.last_op()
            {
                break Event::Native(index as usize);
            }
            if let Err(event) = self.resolve(stall, devices) {
                break event;
            }
        };
        self.steps += u64::from(budget - self.fuel);
        self.calls.jumped = event == Event::OutOfBudget;
        event
    }

    /// The steps taken so far.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether an error of the 8087 is a [`Fault`] in the 16-bit models, as it is at the start.
    /// Otherwise it is a warning, and the result is an infinity or not a number.
    #[inline]
    pub fn set_float_traps(&mut self, are_on: bool) {
        self.traps_floats = are_on;
    }

    /// The laps of counted loops that do nothing, since this was last called.
    #[inline]
    pub fn take_idle_laps(&mut self) -> u64 {
        std::mem::take(&mut self.idle_laps)
    }

    #[inline]
    fn last_op(&self) -> Option<&Op> {
        self.program.code.get(self.calls.pc.wrapping_sub(1))
    }

    /// During a native call, the linear address of its first argument.
    #[inline]
    pub fn arguments(&self) -> usize {
        let gap = if let Some(&Op::Native { gap, .. }) = self.last_op() { gap } else { 0 };
        self.memory.linear(self.memory.stack as u64 + u64::from(gap))
    }

    /// During a native call, whether the program throws its result away.
    pub fn result_is_unused(&self) -> bool {
        matches!(self.last_op(), Some(Op::Native { unused: true, .. }))
    }

    /// Ends a native call with an integer, a pointer or the bits of an `f64`.
    #[inline]
    pub fn finish_native(&mut self, result: u64) {
        if let Some(&Op::Native { to, kind, pushed, .. }) = self.last_op() {
            *self.reg(to) = kind.wrap(result as i64);
            self.memory.stack += i64::from(pushed);
            self.memory.targets.clear();
            self.steps += 1;
            self.warn_of_trespass();
        }
    }

    /// Leaves a native call unfinished, so that the program makes it again.
    pub fn repeat_native(&mut self) {
        if let Some(Op::Native { .. }) = self.last_op() {
            self.memory.targets.clear();
            self.calls.pc -= 1;
            self.calls.jumped = true;
        }
    }

    /// Makes the next run start with a call of the function that `handler` points to. A native
    /// call must be finished or repeated first.
    pub fn interrupt(&mut self, handler: u64) -> Result<(), Fault> {
        self.calls.jumped = true;
        self.call_pointer(256, handler as i64, 0)
    }

    /// How many calls are running. A handler has returned when this is as it was before.
    #[inline]
    pub fn depth(&self) -> usize {
        self.calls.callers.len()
    }

    /// The position of the run: how often a statement has begun, or gone on after a call of one of
    /// the user's functions. It stays 0 unless the program was compiled for stepping.
    pub fn position(&self) -> u64 {
        self.stepper.progress.position
    }

    /// The [`depth`](Self::depth) at that position.
    pub fn statement_depth(&self) -> usize {
        self.stepper.progress.depth
    }

    /// The position of the statement before this one, or 0. Unless it `enters_calls`, that is the
    /// last one that was no deeper. If this one `has_started`, its own start counts.
    pub fn previous_statement(&self, has_started: bool, enters_calls: bool) -> u64 {
        self.stepper.progress.previous(has_started, enters_calls)
    }

    /// Says where to pause from now on.
    pub fn set_trap(&mut self, trap: Trap) {
        let mut sample = Vec::new();
        if let Some(object) = trap.watched {
            self.sample(object, &mut sample);
        }
        self.stepper.trap = trap;
        self.stepper.last_match = None;
        self.stepper.samples[0] = sample;
        self.aim_trap();
    }

    /// The last position that has matched the trap of a search.
    pub fn last_match(&self) -> Option<u64> {
        self.stepper.last_match
    }

    /// The program's memory.
    #[inline]
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The same, to write to.
    #[inline]
    pub fn memory_mut(&mut self) -> &mut Memory {
        &mut self.memory
    }

    fn register_address(&self, index: usize) -> usize {
        address::data_start(self.memory.model) + REGISTERS + 2 * index
    }

    /// The pseudo-registers.
    pub fn registers(&self) -> Registers {
        let mut registers = Registers::default();
        for (index, value) in registers.slots() {
            let bytes = &self.memory.bytes[self.register_address(index)..];
            *value = u16::from_le_bytes([bytes[0], bytes[1]]);
        }
        registers
    }

    /// Sets the pseudo-registers.
    pub fn set_registers(&mut self, mut registers: Registers) {
        for (index, value) in registers.slots() {
            let address = self.register_address(index);
            self.memory.bytes[address..][..2].copy_from_slice(&value.to_le_bytes());
        }
    }
}
