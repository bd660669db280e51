//! The inner loop's jumps and calls.

use std::cell::Cell;

use super::arithmetic::fitting;
use super::quick::Quick;
use super::{Caller, Core, Detour, Flow, Space, Stall, UNUSUAL, rarely, require};
use crate::address::FIRST_FUNCTION;
use crate::bytecode::{FRAME, ZERO};
use crate::model::Model;

impl Quick {
    /// A branch jumps if `a - b` is one of the numbers from `value` to `limit` above that, which may
    /// wrap round. Every comparison of signed numbers is such a range.
    #[inline(always)]
    pub(super) fn jumps_for(&self, a: i64, b: i64) -> Option<bool> {
        Some(a.checked_sub(b)?.wrapping_sub(self.value) as u64 <= self.limit)
    }
}

impl<'a, S: Space> Core<'a, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn go_to(&mut self, target: u32) {
        self.rest = self.code.get(target as usize..).unwrap_or_else(|| {
            rarely();
            &[]
        });
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jump(&mut self, target: u32) -> Flow {
        self.go_to(target);
        self.fuel -= 1;
        if self.fuel == 0 {
            rarely();
            return Err(Detour::Stall(Stall::OutOfFuel));
        }
        Err(Detour::Jump)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jump_if(&mut self, op: &Quick, condition: bool) -> Flow {
        if condition { self.jump(op.target) } else { Ok(()) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn branch(&mut self, op: &Quick) -> Flow {
        self.jump_if(op, op.jumps_for(self.get(op.a), self.get(op.b)).ok_or(UNUSUAL)?)
    }

    /// Jumps if `a` is below `b`, or else if it is not, where `value` is 0.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn branch_unsigned(&mut self, op: &Quick) -> Flow {
        self.jump_if(op, i64::from((self.get(op.a) as u64) < self.get(op.b) as u64) == op.value)
    }

    /// Jumps if the comparison's result is `value`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jump_on_floats(&mut self, op: &Quick, holds: fn(&f64, &f64) -> bool) -> Flow {
        let (a, b) = (self.float(op.a), self.float(op.b));
        require(!S::IS_16_BIT || !(a.is_nan() || b.is_nan()))?;
        self.jump_if(op, i64::from(holds(&a, &b)) == op.value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jump_by_table(&mut self, op: &Quick) -> Flow {
        let index = (self.get(op.a).wrapping_sub(op.value) as u64).min(op.limit);
        self.jump(self.rest.get(index as usize).ok_or(UNUSUAL)?.target)
    }

    /// Steps the counter `to`, and jumps if it is below `a`, or equal to it where `limit` is 1.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lap(&mut self, op: &Quick, bits: u32) -> Flow {
        let count = fitting(bits, self.get(op.to).overflowing_add(self.addend(op)))?;
        self.set(op.to, count)?;
        let end = self.get(op.a);
        let is_within = match bits {
            ..64 => count - (op.limit as i64) < end,
            _ => count < end || (op.limit != 0 && count == end),
        };
        self.jump_if(op, is_within)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn registers_at(&self, window: usize) -> Flow<&'a [Cell<i64>; 256]> {
        let registers = self.all_registers.get(window..window + 256);
        registers.and_then(|registers| registers.try_into().ok()).ok_or(UNUSUAL)
    }

    /// `to` is the callee's first register, `value` the bytes that were pushed for it, and `limit`
    /// where it returns to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn call(&mut self, op: &Quick, entry: u32, frame: u32) -> Flow {
        let frame_pointer = self.stack - i64::from(op.gap);
        let top = frame_pointer - i64::from(frame);
        require(top >= self.stack_floor && self.callers.len() != self.callers.capacity())?;
        let caller = Caller {
            pc: op.limit as u32,
            window: self.window as u32,
            stack: (self.stack + op.value) as u32,
        };
        let window = caller.window as usize + usize::from(op.to);
        self.registers = self.registers_at(window)?;
        self.callers.push(caller);
        self.window = window;
        self.stack = top;
        self.set(FRAME, frame_pointer)?;
        self.set(ZERO, 0)?;
        self.jump(entry)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn call_pointer(&mut self, op: &Quick) -> Flow {
        let index = routine_index(S::MODEL, self.get(op.a));
        let routine = self.routines.get(index).ok_or(UNUSUAL)?;
        self.call(op, routine.entry, routine.frame)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn leave(&mut self, op: &Quick) -> Flow {
        self.set(FRAME, self.get(op.a))?;
        let caller = self.callers.pop().ok_or(UNUSUAL)?;
        self.window = caller.window as usize;
        self.stack = caller.stack.into();
        self.registers = self.registers_at(self.window)?;
        self.go_to(caller.pc);
        Err(Detour::Jump)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn begin_statement(&mut self, index: u32) -> Flow {
        pause_if(self.stepper.begin_statement(index, self.callers.len()).ok_or(UNUSUAL)?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn back_from_call(&mut self) -> Flow {
        pause_if(self.stepper.back_from_call(self.callers.len()))
    }
}

#[inline(always)]
fn pause_if(must_stop: bool) -> Flow {
    if must_stop { Err(Detour::Stall(Stall::Statement)) } else { Ok(()) }
}

/// Which routine a pointer leads to. In a far pointer, only the offset identifies it.
#[inline(always)]
pub(in crate::machine) fn routine_index(model: Model, pointer: i64) -> usize {
    let offset = if model.is_16_bit() { pointer & 0xFFFF } else { pointer };
    usize::try_from(offset.wrapping_sub(FIRST_FUNCTION) as u64).unwrap_or(usize::MAX)
}
