//! A thread's running calls: all that the machine knows of it outside the program's memory.

use std::mem;

use super::exceptions::InFlight;
use super::fast::Caller;
use crate::long_double::LongDouble;

#[derive(Clone, Debug)]
pub(super) struct Calls {
    pub(super) registers: Vec<i64>,
    /// Their twins, as far as any has been written.
    pub(super) long_doubles: Vec<LongDouble>,
    /// Where the running function's registers start.
    pub(super) window: usize,
    pub(super) callers: Vec<Caller>,
    /// The exceptions that are on their way to a handler, the newest last.
    pub(super) in_flight: Vec<InFlight>,
    pub(super) pc: usize,
    /// The run ended with a jump to `pc`, and not in the instruction before it.
    pub(super) jumped: bool,
}

impl Calls {
    /// Before the first call.
    pub(super) fn new(registers: usize) -> Self {
        Self {
            registers: vec![0; registers],
            long_doubles: Vec::new(),
            window: 0,
            callers: Vec::new(),
            in_flight: Vec::new(),
            // A return from the first function leads to no code.
            pc: u32::MAX as usize,
            jumped: true,
        }
    }

    /// What is left in the other registers is never read.
    pub(super) fn used_registers(&self) -> &[i64] {
        &self.registers[..self.window + 256]
    }

    /// Makes sure that there are this many registers.
    pub(super) fn grow_registers(&mut self, count: usize) {
        if self.registers.len() < count {
            self.registers.resize(count, 0);
        }
    }

    /// A copy with only the registers that are in use.
    pub(super) fn trimmed(&self) -> Self {
        let registers = self.used_registers().to_vec();
        Self {
            long_doubles: self.long_doubles.iter().take(registers.len()).copied().collect(),
            registers,
            callers: self.callers.clone(),
            in_flight: self.in_flight.clone(),
            ..*self
        }
    }

    /// Becomes like such a copy, and keeps its own spare registers.
    pub(super) fn restore(&mut self, copy: &Self) {
        self.grow_registers(copy.registers.len());
        self.registers[..copy.registers.len()].copy_from_slice(&copy.registers);
        *self = Self { registers: mem::take(&mut self.registers), ..copy.clone() };
    }

    /// About how many bytes it takes.
    pub(super) fn size(&self) -> usize {
        size_of_val(&self.registers[..])
            + size_of_val(&self.long_doubles[..])
            + size_of_val(&self.callers[..])
    }
}
