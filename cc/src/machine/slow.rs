//! The instructions and the cases that the inner loop leaves: calls out, devices, warnings and
//! faults.

use super::fast::{Caller, SMALL_COPY, Stall, routine_index};
use super::guards::Guard;
use super::memory::Memory;
use super::warnings::Mistake;
use super::{Devices, Event, Fault, Machine, REGISTER_COUNT};
use crate::address::{self, SEGMENT_SIZE};
use crate::bounds::Bounds;
use crate::bytecode::{FRAME, Lap, Op, Operands, Reg, Transfer, UNCHECKED, ZERO};
use crate::fold::divide;
use crate::long_double::LongDouble;
use crate::model::{Model, Scalar, bits, float};
use crate::program::Routine;

impl From<Fault> for Event {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// The fault, if any, of an operation on an 8087 whose result is infinite or NaN.
pub(super) fn check_operands(a: f64, b: f64, divided: bool) -> Result<(), Fault> {
    match (a, b, divided) {
        // Negation is compiled as a subtraction from -0. An 8087 only flipped the sign.
        (_, _, false) if a.to_bits() == (-0f64).to_bits() => Ok(()),
        _ if a.is_nan() || b.is_nan() => Err(Fault::FloatDomain),
        _ if a.is_infinite() || b.is_infinite() => Ok(()),
        (0.0, 0.0, true) => Err(Fault::FloatDomain),
        (_, 0.0, true) => Err(Fault::FloatDivide),
        _ => Err(Fault::FloatOverflow),
    }
}

impl Machine {
    #[inline]
    pub(super) fn reg(&mut self, number: Reg) -> &mut i64 {
        &mut self.calls.registers[self.calls.window + usize::from(number)]
    }

    /// Deals with a stall. An error is what `run` returns.
    pub(super) fn resolve(&mut self, stall: Stall, devices: &mut dyn Devices) -> Result<(), Event> {
        match stall {
            Stall::OutOfFuel => return Err(Event::OutOfBudget),
            Stall::Statement => return self.consider_pausing(),
            Stall::Unusual => match self.program.code.get(self.calls.pc.wrapping_sub(1)) {
                Some(&op) => self.execute(op, devices)?,
                None => Err(Fault::WildJump)?,
            },
        }
        self.warn_of_trespass();
        match self.fuel {
            0 => Err(Event::OutOfBudget),
            _ if self.program.is_for_stepping && !self.warnings.is_empty() => Err(Event::Warned),
            _ => Ok(()),
        }
    }

    /// A watched object makes the inner loop stop at every position, to be compared here.
    fn consider_pausing(&mut self) -> Result<(), Event> {
        let Some(object) = self.stepper.trap.watched else { return Err(Event::Paused) };
        let mut sample = std::mem::take(&mut self.stepper.samples[1]);
        self.sample(object, &mut sample);
        let position = self.position();
        let stepper = &mut self.stepper;
        if sample != stepper.samples[0] {
            stepper.last_match = Some(position - 1);
        }
        stepper.samples[1] = std::mem::replace(&mut stepper.samples[0], sample);
        if position >= stepper.trap.position { Err(Event::Paused) } else { Ok(()) }
    }

    fn execute(&mut self, op: Op, devices: &mut dyn Devices) -> Result<(), Event> {
        match op {
            Op::AddSigned(operands) => self.overflow(operands, i64::wrapping_add),
            Op::SubSigned(operands) => self.overflow(operands, i64::wrapping_sub),
            Op::MulSigned(operands) => self.overflow(operands, i64::wrapping_mul),
            Op::AddSignedConst { to, a, unused_bits, value } => {
                let operands = Operands { to, a, b: ZERO, unused_bits };
                self.overflow(operands, |a, _| a.wrapping_add(value.into()))
            }
            Op::Div(kind, Operands { to, a, b, .. }) => {
                *self.reg(to) = divide(kind, *self.reg(a), *self.reg(b)).ok_or(Fault::Divide)?.0
            }
            Op::Rem(kind, Operands { to, a, b, .. }) => {
                *self.reg(to) = divide(kind, *self.reg(a), *self.reg(b)).ok_or(Fault::Divide)?.1
            }
            Op::AddFloat(operands) => self.leave_finite(operands, |a, b| a + b, false)?,
            Op::SubFloat(operands) => self.leave_finite(operands, |a, b| a - b, false)?,
            Op::MulFloat(operands) => self.leave_finite(operands, |a, b| a * b, false)?,
            Op::DivFloat(operands) => self.leave_finite(operands, |a, b| a / b, true)?,
            // The difference of the two overflows, so they are not equal.
            Op::JumpEq { .. } => {}
            Op::JumpNe { target, .. } => self.jump(target),
            Op::JumpLt { a, b, target } | Op::JumpLe { a, b, target } => {
                if *self.reg(a) < *self.reg(b) {
                    self.jump(target);
                }
            }
            // One of the two is not a number, so no comparison holds.
            Op::JumpEqFloat { when, target, .. }
            | Op::JumpLtFloat { when, target, .. }
            | Op::JumpLeFloat { when, target, .. } => {
                self.trap(Fault::FloatDomain)?;
                if !when {
                    self.jump(target);
                }
            }
            Op::Convert { to, from, source, target } => {
                let value = *self.reg(from);
                let is_special = source.is_float() && !float(value).is_finite();
                if self.memory.model.is_16_bit() && is_special && !target.is_float() {
                    self.trap(Fault::FloatOverflow)?;
                }
                self.check_fit(target, source.convert(value, Scalar::F64))?;
                *self.reg(to) = source.convert(value, target);
            }
            Op::Statement { .. } => {
                self.stepper.make_room(self.calls.callers.len());
                self.calls.pc -= 1;
            }
            Op::LongDouble(op) => self.execute_long_double(op)?,
            Op::Object(op) => self.execute_object_op(op)?,
            Op::LapByConst(step, lap) => self.overflowing_lap(lap, step.into()),
            Op::LapBy(step, lap) => {
                let step = *self.reg(step);
                self.overflowing_lap(lap, step);
            }
            Op::Load(transfer @ Transfer { kind, far, access, .. }) => {
                let linear = self.address(transfer);
                let mut bytes = [0; 10];
                self.check_read(linear, access.base, far);
                self.read(linear, &mut bytes[..kind.size()], devices)?;
                if kind == Scalar::F80 {
                    self.set_long_double(access.value, LongDouble(bytes));
                } else {
                    *self.reg(access.value) = kind.decode(&bytes).unwrap_or_default();
                }
            }
            Op::Store(transfer @ Transfer { kind, access, .. }) => {
                let linear = self.address(transfer);
                let bytes = self.encoded(kind, access.value, 0)?;
                self.write(linear, &bytes[..kind.size()], devices)?;
            }
            Op::CheckBounds { pointer, bounds } => {
                let linear = self.near_linear(pointer);
                self.check_bounds(bounds, linear);
            }
            Op::VariableBounds { to, start, size, .. } => {
                let start = self.near_linear(start);
                *self.reg(to) = Bounds::new(start, *self.reg(size) as u32).0;
            }
            Op::Element { to, base, index, scale, offset, length } => {
                let step = self.checked_index(index, length).wrapping_mul(scale.into());
                let start = self.reg(base).wrapping_add(offset.into());
                let pointer = address::sum(self.memory.model, start, step);
                let kind = Scalar::unsigned(self.memory.model.pointer_size());
                *self.reg(to) = kind.wrap(pointer);
            }
            Op::Copy { to, from, far, size } => self.copy([to, from], far, size, devices)?,
            Op::CheckText { text, room } => {
                let linear = self.near_linear(text);
                let room = *self.reg(room) as usize;
                if self.memory.bytes(linear, room).is_ok_and(|bytes| !bytes.contains(&0)) {
                    self.warn(Mistake::LongText { room });
                }
            }
            Op::Clear { to, size } => {
                let linear = self.near_linear(to);
                self.memory.bytes_mut(linear, size as usize)?.fill(0);
                self.charge_for(size);
            }
            Op::Push { from, addend, kind, size } => {
                let bytes = self.encoded(kind, from, addend)?;
                let linear = self.memory.reserve(size.into())?;
                self.memory.unguarded(linear, kind.size())?.copy_from_slice(&bytes[..kind.size()]);
            }
            Op::Reserve { to, size } => {
                let size = *self.reg(size);
                let linear = self.memory.reserve(size)?;
                self.memory.mark(linear..linear + size as usize, false);
                *self.reg(to) = self.memory.stack;
            }
            Op::MarkSlot { offset, size, is_set } => {
                let pointer = *self.reg(FRAME) + i64::from(offset);
                let linear = self.memory.linear(pointer as u64);
                self.memory.mark(linear..linear.saturating_add(size as usize), is_set);
            }
            Op::Release { from } => {
                let top = *self.reg(from);
                let frame = *self.reg(FRAME);
                // `main` starts from the top of the small model's segment.
                if (self.memory.stack..=frame.max(SEGMENT_SIZE as i64)).contains(&top) {
                    self.memory.stack = top;
                }
            }
            Op::Call { window, gap, entry, frame, pushed } => {
                self.enter(window.into(), gap.into(), (entry, frame), pushed)?;
            }
            Op::CallPointer { window, pointer, pushed } => {
                let pointer = *self.reg(pointer);
                self.call_pointer(window.into(), pointer, pushed)?;
            }
            Op::SetJump { to, buffer } => {
                let linear = self.near_linear(buffer);
                let state = [
                    self.calls.pc,
                    self.calls.callers.len(),
                    self.calls.window,
                    self.memory.stack as usize,
                ];
                let state = state.map(|field| (field as u32).to_le_bytes());
                self.write(linear, state.as_flattened(), devices)?;
                *self.reg(to) = 0;
            }
            Op::LongJump { buffer, value } => self.long_jump(buffer, value, devices)?,
            _ => Err(Fault::WildJump)?,
        }
        Ok(())
    }

    /// Warns of a read that meets a guard. The register `pointer` led to it.
    fn check_read(&mut self, linear: usize, pointer: Reg, far: bool) {
        // Programs read the table of interrupt vectors, and the start of a segment, on purpose.
        let is_meant = far || (self.memory.model == Model::Large && *self.reg(pointer) != 0);
        match self.memory.guard_at(linear) {
            Guard::Open => {}
            Guard::Null if is_meant => {}
            guard => self.warn(Mistake::Read(guard)),
        }
    }

    fn copy(
        &mut self,
        [to, source]: [Reg; 2],
        far: [bool; 2],
        size: u32,
        devices: &mut dyn Devices,
    ) -> Result<(), Event> {
        let to = self.linear(to, far[0]);
        let from = self.linear(source, far[1]);
        self.check_read(from, source, far[1]);
        if Memory::is_device(to) || Memory::is_device(from) {
            let mut bytes = vec![0; size as usize];
            self.read(from, &mut bytes, devices)?;
            self.write(to, &bytes, devices)?;
        } else {
            self.memory.copy(to, from, size as usize)?;
        }
        // It costs what it would in the inner loop, so that a debugged run keeps the same time.
        if size > SMALL_COPY {
            self.charge_for(size);
        }
        Ok(())
    }

    /// Makes a large copy cost steps, so that a budget bounds the time that it takes.
    fn charge_for(&mut self, bytes: u32) {
        self.fuel = self.fuel.saturating_sub(bytes / 64);
    }

    /// The sum of a register and a constant as memory holds it, followed by zeros.
    fn encoded(&mut self, kind: Scalar, register: Reg, addend: i32) -> Result<[u8; 10], Fault> {
        if kind == Scalar::F80 {
            return Ok(self.long_double(register).0);
        }
        let value = self.reg(register).wrapping_add(addend.into());
        self.check_fit(kind, value)?;
        let mut bytes = [0; 10];
        kind.encode(value, &mut bytes);
        Ok(bytes)
    }

    /// An 8087 refused to store what is too large for a `float`.
    fn check_fit(&mut self, kind: Scalar, value: i64) -> Result<(), Fault> {
        let overflows = float(value).is_finite() && (float(value) as f32).is_infinite();
        let refused = kind == Scalar::F32 && self.memory.model.is_16_bit() && overflows;
        if refused { self.trap(Fault::FloatOverflow) } else { Ok(()) }
    }

    /// An error of the 8087.
    pub(super) fn trap(&mut self, fault: Fault) -> Result<(), Fault> {
        if self.traps_floats {
            return Err(fault);
        }
        self.warn(Mistake::Float(fault));
        Ok(())
    }

    /// Signed arithmetic whose result does not fit.
    fn overflow(&mut self, operands: Operands, wrapping: impl Fn(i64, i64) -> i64) {
        let Operands { to, a, b, unused_bits } = operands;
        *self.reg(to) = wrapping(*self.reg(a), *self.reg(b)) << unused_bits >> unused_bits;
        self.warn(Mistake::Overflow { bits: 64 - unused_bits });
    }

    /// An operation on an 8087 whose result is infinite or NaN.
    fn leave_finite(
        &mut self,
        Operands { to, a, b, .. }: Operands,
        operation: fn(f64, f64) -> f64,
        divided: bool,
    ) -> Result<(), Fault> {
        let (a, b) = (float(*self.reg(a)), float(*self.reg(b)));
        *self.reg(to) = bits(operation(a, b));
        check_operands(a, b, divided).or_else(|fault| self.trap(fault))
    }

    fn overflowing_lap(&mut self, lap: Lap, step: i64) {
        self.warn(Mistake::Overflow { bits: 64 - lap.unused_bits });
        let count = self.reg(lap.counter).wrapping_add(step) << lap.unused_bits >> lap.unused_bits;
        *self.reg(lap.counter) = count;
        let limit = *self.reg(lap.limit);
        if count < limit || (lap.inclusive && count == limit) {
            self.jump(lap.target);
        }
    }

    fn jump(&mut self, target: u32) {
        self.calls.pc = target as usize;
        self.fuel -= 1;
    }

    fn checked_index(&mut self, index: Reg, length: u32) -> i64 {
        let index = *self.reg(index);
        if length != UNCHECKED && index as u64 >= length.into() {
            self.warn(Mistake::Index { index, length });
        }
        index
    }

    fn near_linear(&mut self, pointer: Reg) -> usize {
        let pointer = *self.reg(pointer) as u64;
        self.memory.linear(pointer)
    }

    fn linear(&mut self, pointer: Reg, far: bool) -> usize {
        if !far {
            return self.near_linear(pointer);
        }
        let pointer = *self.reg(pointer) as u64;
        self.memory.far_linear(pointer)
    }

    fn address(&mut self, Transfer { far, bounds, access, .. }: Transfer) -> usize {
        let step =
            self.checked_index(access.index, access.length).wrapping_mul(access.scale.into());
        let base = *self.reg(access.base);
        let offset = i64::from(access.offset);
        if far {
            return self
                .memory
                .far_linear(address::far_sum(base, offset.wrapping_add(step)) as u64);
        }
        let pointer = address::sum(self.memory.model, base.wrapping_add(offset), step);
        let linear = self.memory.linear(pointer as u64);
        if let Some(bounds) = bounds {
            self.check_bounds(bounds, linear);
        }
        linear
    }

    fn read(
        &self,
        linear: usize,
        bytes: &mut [u8],
        devices: &mut dyn Devices,
    ) -> Result<(), Event> {
        if !Memory::is_device(linear) {
            bytes.copy_from_slice(self.memory.bytes(linear, bytes.len())?);
            return Ok(());
        }
        for (linear, byte) in (linear..).zip(bytes).take_while(|(at, _)| Memory::is_device(*at)) {
            *byte = devices.read(linear as u32).ok_or(Event::Halted)?;
        }
        Ok(())
    }

    fn write(
        &mut self,
        linear: usize,
        bytes: &[u8],
        devices: &mut dyn Devices,
    ) -> Result<(), Event> {
        if !Memory::is_device(linear) {
            self.memory.bytes_mut(linear, bytes.len())?.copy_from_slice(bytes);
            return Ok(());
        }
        for (linear, &byte) in (linear..).zip(bytes).take_while(|(at, _)| Memory::is_device(*at)) {
            devices.write(linear as u32, byte).ok_or(Event::Halted)?;
        }
        Ok(())
    }

    pub(super) fn call_pointer(
        &mut self,
        window: usize,
        pointer: i64,
        pushed: u32,
    ) -> Result<(), Fault> {
        let routine = self.routine_of(pointer).ok_or(Fault::WildJump)?;
        self.enter(window, self.memory.model.linkage_size(), (routine.entry, routine.frame), pushed)
    }

    pub(super) fn routine_of(&self, pointer: i64) -> Option<&Routine> {
        self.program.routines.get(routine_index(self.memory.model, pointer))
    }

    fn enter(
        &mut self,
        window: usize,
        gap: u32,
        callee: (u32, u32),
        pushed: u32,
    ) -> Result<(), Fault> {
        let (entry, frame) = callee;
        let stack = self.memory.stack;
        let registers = self.calls.window + window + 256;
        if registers > REGISTER_COUNT {
            return Err(Fault::StackOverflow);
        }
        self.calls.grow_registers(registers);
        self.memory.reserve(i64::from(gap) + i64::from(frame))?;
        let pc = self.calls.pc as u32;
        let after_return = (stack + i64::from(pushed)) as u32;
        self.calls.callers.push(Caller {
            pc,
            window: self.calls.window as u32,
            stack: after_return,
        });
        self.calls.pc = entry as usize;
        self.calls.window += window;
        *self.reg(FRAME) = stack - i64::from(gap);
        *self.reg(ZERO) = 0;
        self.fuel = self.fuel.saturating_sub(1);
        Ok(())
    }

    fn long_jump(
        &mut self,
        buffer: Reg,
        value: Reg,
        devices: &mut dyn Devices,
    ) -> Result<(), Event> {
        let linear = self.near_linear(buffer);
        let value = *self.reg(value);
        let mut state = [[0; 4]; 4];
        self.read(linear, state.as_flattened_mut(), devices)?;
        let [pc, depth, window, stack] = state.map(|field| u32::from_le_bytes(field) as usize);
        // The program may have damaged the `jmp_buf`, so check that it describes a call that is
        // still running.
        let running = self
            .calls
            .callers
            .get(depth)
            .map_or(self.calls.window, |caller| caller.window as usize);
        let highest = self.calls.callers.first().map_or(0, |first| first.stack.into());
        let is_live = depth <= self.calls.callers.len()
            && window == running
            && (self.memory.stack..=highest).contains(&(stack as i64));
        match self.program.code.get(pc.wrapping_sub(1)) {
            Some(&Op::SetJump { to, .. }) if is_live => {
                self.calls.callers.truncate(depth);
                self.calls.pc = pc;
                self.calls.window = window;
                self.memory.stack = stack as i64;
                *self.reg(to) = if value == 0 { 1 } else { value };
                self.fuel -= 1;
                Ok(())
            }
            _ => Err(Fault::WildJump.into()),
        }
    }
}
