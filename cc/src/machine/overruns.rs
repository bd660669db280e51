//! Naming the array that a pointer has left.

use super::Machine;
use super::warnings::Mistake;
use crate::bounds::Bounds;
use crate::bytecode::{Op, Reg};
use crate::source::Span;

impl Machine {
    pub(super) fn check_bounds(&mut self, bounds: Reg, linear: usize) {
        let bounds = Bounds(*self.reg(bounds));
        if !bounds.contains(linear) {
            self.warn(Mistake::Overrun { bounds, linear });
        }
    }

    /// Where a running function names the array that has these bounds, and the size of its
    /// elements if that is a constant.
    pub(super) fn array_with(&self, bounds: Bounds) -> Option<(Span, Option<u32>)> {
        (0..=self.calls.callers.len()).rev().find_map(|depth| {
            let (pc, window) = self.running_at(depth)?;
            let register = |number: Reg| self.calls.registers[window + usize::from(number)];
            self.program.code_around(pc).find_map(|pc| {
                let (found, element) = match self.program.code[pc] {
                    Op::Bounds { base, offset, size, element, .. } => {
                        let start = register(base).wrapping_add(offset.into());
                        (Bounds::new(self.memory.linear(start as u64), size), element)
                    }
                    Op::VariableBounds { to, element, .. } => (Bounds(register(to)), element),
                    _ => return None,
                };
                (found == bounds)
                    .then(|| (self.program.spans[pc], (element > 0).then_some(element)))
            })
        })
    }
}
