//! The inner loop's registers and arithmetic.

use super::quick::Quick;
use super::{Core, Flow, Space, require};
use crate::bytecode::Reg;
use crate::model::{bits, float};

/// The result of signed arithmetic, if it fits this many bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn fitting(bits: u32, (result, overflowed): (i64, bool)) -> Flow<i64> {
    let unused_bits = 64u32.wrapping_sub(bits);
    let is_whole = result.wrapping_shl(unused_bits).wrapping_shr(unused_bits) == result;
    // Operands of up to 32 bits cannot overflow a register.
    require(is_whole && (bits <= 32 || !overflowed))?;
    Ok(result)
}

impl<S: Space> Core<'_, S> {
    #[inline(always)]
    pub(super) fn get(&self, register: Reg) -> i64 {
        self.registers[usize::from(register)].get()
    }

    #[inline(always)]
    pub(super) fn set(&self, register: Reg, value: i64) -> Flow {
        self.registers[usize::from(register)].set(value);
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_signed(&self, op: &Quick, bits: u32, result: (i64, bool)) -> Flow {
        self.set(op.to, fitting(bits, result)?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_unsigned(&self, op: &Quick, result: i64) -> Flow {
        self.set(op.to, result & op.limit as i64)
    }

    /// Keeps the bits in `limit`, and extends the one in `value`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_wrapped(&self, op: &Quick, result: i64) -> Flow {
        self.set(op.to, (result & op.limit as i64 ^ op.value).wrapping_sub(op.value))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_float(&self, op: &Quick, result: f64) -> Flow {
        require(!S::IS_16_BIT || result.is_finite())?;
        self.set(op.to, bits(result))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn signed(&self, op: &Quick, bits: u32, work: fn(i64, i64) -> (i64, bool)) -> Flow {
        self.set_signed(op, bits, work(self.get(op.a), self.get(op.b)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add(&self, op: &Quick, bits: u32) -> Flow {
        self.set_signed(op, bits, self.get(op.a).overflowing_add(self.addend(op)))
    }

    /// The register `b` or the constant, of which one is 0.
    #[inline(always)]
    pub(super) fn addend(&self, op: &Quick) -> i64 {
        self.get(op.b).wrapping_add(op.value)
    }

    #[inline(always)]
    pub(super) fn float(&self, register: Reg) -> f64 {
        float(self.get(register))
    }

    /// The integer to convert, unless `value` says that its top bit is not a sign.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn convertible(&self, op: &Quick) -> Flow<i64> {
        require(self.get(op.a) & op.value == 0)?;
        Ok(self.get(op.a))
    }

    /// The quotient and the remainder.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn divide(&self, op: &Quick) -> Flow<(i64, i64)> {
        let (a, b) = (self.get(op.a), self.get(op.b));
        require(b != 0 && b != -1)?;
        Ok((a / b, a % b))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn divide_unsigned(&self, op: &Quick) -> Flow<(i64, i64)> {
        let (a, b) = (self.get(op.a) as u64, self.get(op.b) as u64);
        require(b != 0)?;
        Ok(((a / b) as i64, (a % b) as i64))
    }
}
