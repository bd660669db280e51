//! The instructions for `long double`.

use super::slow::check_operands;
use super::{Fault, Machine};
use crate::bytecode::{LongDoubleOp, Op, Reg, ZERO};
use crate::fold::Binary;
use crate::long_double::LongDouble;
use crate::model::float;

impl Machine {
    pub(super) fn long_double(&self, register: Reg) -> LongDouble {
        match self.calls.long_doubles.get(self.calls.window + usize::from(register)) {
            Some(&value) if register != ZERO => value,
            _ => LongDouble::default(),
        }
    }

    pub(super) fn set_long_double(&mut self, register: Reg, value: LongDouble) {
        let index = self.calls.window + usize::from(register);
        if index >= self.calls.long_doubles.len() {
            self.calls.long_doubles.resize(index + 1, LongDouble::default());
        }
        self.calls.long_doubles[index] = value;
    }

    /// Gives the result of a native call that returns a `long double`. The call must still be
    /// [finished](Self::finish_native).
    pub fn return_long_double(&mut self, result: LongDouble) {
        if let Some(&Op::Native { to, .. }) = self.last_op() {
            self.set_long_double(to, result);
        }
    }

    pub(super) fn execute_long_double(&mut self, op: LongDoubleOp) -> Result<(), Fault> {
        // Only Turbo C's programs have the 8087's exceptions turned on.
        let traps = self.memory.model.is_16_bit();
        match op {
            LongDoubleOp::Const { to, value } => self.set_long_double(to, value),
            LongDoubleOp::Move { to, from } => self.set_long_double(to, self.long_double(from)),
            LongDoubleOp::Widen { to, from, source } => {
                let value = LongDouble::from_scalar(source, *self.reg(from));
                self.set_long_double(to, value);
            }
            LongDoubleOp::Narrow { to, from, target } => {
                let value = self.long_double(from);
                let result = value.to_scalar(target);
                let overflows = if target.is_float() {
                    value.is_finite() && float(result).is_infinite()
                } else {
                    !value.is_finite()
                };
                if traps && overflows {
                    self.trap(Fault::FloatOverflow)?;
                }
                *self.reg(to) = result;
            }
            LongDoubleOp::Binary { op, to, a, b } => {
                let a = self.long_double(a);
                let b = self.long_double(b);
                let result = a.apply(op, b);
                if traps && !result.is_finite() {
                    check_operands(a.stand_in(), b.stand_in(), op == Binary::Div)
                        .or_else(|fault| self.trap(fault))?;
                }
                self.set_long_double(to, result);
            }
            LongDoubleOp::Compare { comparison, to, a, b } => {
                let order = self.long_double(a).order(self.long_double(b));
                if traps && order.is_none() {
                    self.trap(Fault::FloatDomain)?;
                }
                *self.reg(to) = comparison.holds(order).into();
            }
        }
        Ok(())
    }
}
