//! Calls. Arguments are worked out from right to left, and lie on the stack with the first lowest.

use super::emitter::{Emitter, EntryPoint};
use super::origins::Origin;
use super::place::{Address, Place};
use super::value::Purpose;
use crate::address::{CODE_SEGMENT, FIRST_FUNCTION, SEGMENT_SIZE};
use crate::bytecode::{FIRST_FREE, FRAME, ObjectOp, Op, Operands, Reg, ZERO};
use crate::limits::STACK_ALIGNMENT;
use crate::model::{Model, Scalar};
use crate::tree::{Expr, FunctionId, Intrinsic, Node};

/// With more registers than this in use, arguments go on the stack, so that deeply nested calls do
/// not run out.
pub(super) const CROWDED: usize = 180;

impl<'a> Emitter<'a, '_> {
    pub(super) fn routine(&self, function: FunctionId) -> usize {
        self.plan.routines.get(&self.plan.linked.function(function)).copied().unwrap_or(0)
    }

    pub(super) fn function_pointer(&self, function: FunctionId) -> i64 {
        let segment = if self.model == Model::Large { i64::from(CODE_SEGMENT) << 16 } else { 0 };
        segment + FIRST_FUNCTION + self.routine(function) as i64
    }

    /// The kind of a function's result, which for any that is not a scalar does not matter.
    pub(super) fn result_kind(&self, function: FunctionId) -> Scalar {
        let signature = self.types.signature(self.plan.module.functions[function].ty);
        signature.map_or(Scalar::I64, |signature| self.kind(signature.result))
    }

    /// Returns the register of the result. A struct is built at `destination`.
    pub(super) fn call(
        &mut self,
        callee: &'a Expr,
        arguments: &'a [Expr],
        call: &Expr,
        destination: Option<Address<'a>>,
        purpose: Purpose,
    ) -> Reg {
        let mark = self.top;
        let kind = self.kind(call.ty);
        let function = if let Node::Function(function) = callee.node {
            Some(self.plan.linked.function(function))
        } else {
            None
        };
        let window = match function {
            Some(function)
                if destination.is_none() && self.suits_registers(function, arguments) =>
            {
                self.call_with_registers(function, arguments, call)
            }
            _ => {
                let outer = self.pushed;
                if function
                    .is_none_or(|function| self.plan.module.functions[function].body.is_some())
                {
                    let hidden =
                        if destination.is_some() { self.model.pointer_size() as u32 } else { 0 };
                    self.pad_stack(arguments, hidden);
                }
                for (index, argument) in arguments.iter().enumerate().rev() {
                    let object =
                        self.origin(argument).filter(|_| self.needs_object(function, index));
                    self.push(argument, object);
                }
                if let Some(address) = destination {
                    let from = self.pointer(address, mark, None);
                    self.push_register(from, self.pointer_kind(), self.model.pointer_size() as u32);
                }
                self.top = mark;
                if let Some(function) = function {
                    self.name_targets(function, arguments);
                }
                let pointer = function.is_none().then(|| self.operand(callee));
                let window = self.result(mark, None);
                self.span = call.span;
                let pushed = self.take_pushed(outer);
                match (function, pointer) {
                    (Some(function), _) if self.native_index(function).is_none() => {
                        let entry = self.pass_pushed_bounds(function, arguments, window);
                        self.emit_call(function, window, pushed, entry);
                    }
                    (Some(function), _) => {
                        self.call_pushed(function, window, pushed, kind, purpose)
                    }
                    (_, pointer) => {
                        let pointer = pointer.unwrap_or(ZERO);
                        self.emit(Op::CallPointer { window, pointer, pushed });
                        self.note_call();
                    }
                }
                window
            }
        };
        // As on a real machine, the caller reads the result as the type that it expects, whatever
        // the callee returned.
        let is_native =
            function.is_some_and(|function| self.plan.module.functions[function].body.is_none());
        if !is_native
            && function.map(|function| self.result_kind(function)) != Some(kind)
            && kind.size() < 8
            && !kind.is_float()
        {
            self.emit(Op::Wrap { to: window, from: window, kind });
        }
        if !is_native {
            self.mark_return_from_call();
        }
        self.top = mark + 1;
        window
    }

    pub(super) fn call_pushed(
        &mut self,
        function: FunctionId,
        window: Reg,
        pushed: u32,
        kind: Scalar,
        purpose: Purpose,
    ) {
        match self.native_index(function) {
            Some(index) => self.emit(Op::Native {
                to: window,
                kind,
                gap: 0,
                index,
                pushed,
                unused: purpose == Purpose::Effect,
            }),
            None => self.emit_call(function, window, pushed, EntryPoint::Plain),
        }
    }

    pub(super) fn native_index(&self, function: FunctionId) -> Option<u32> {
        if self.plan.module.functions[function].body.is_some() {
            return None;
        }
        Some(self.plan.natives.iter().position(|&native| native == function).unwrap_or(0) as u32)
    }

    fn emit_call(&mut self, function: FunctionId, window: Reg, pushed: u32, entry: EntryPoint) {
        let in_registers = entry == EntryPoint::InRegisters;
        let routine = self.routine(function);
        let callee = &self.plan.frames[routine];
        // Arguments that are passed in registers still have their room on the stack.
        let room = if in_registers { callee.argument_size } else { 0 };
        let padding = if pushed == 0 { self.padding(room) } else { 0 };
        let gap = self.model.linkage_size() + room + padding;
        self.code.calls.push((self.code.ops.len(), routine, entry));
        self.emit(Op::Call { window, gap: gap as u16, entry: 0, frame: 0, pushed });
        self.note_call();
    }

    fn suits_registers(&self, function: FunctionId, arguments: &[Expr]) -> bool {
        let Some(body) = &self.plan.module.functions[function].body else { return false };
        let matches = |(argument, &(_, passed)): (&Expr, &(_, _))| {
            self.types.scalar(argument.ty) == self.types.scalar(passed)
        };
        self.plan.frames[self.routine(function)].takes_registers
            && self.top + arguments.len() < CROWDED
            && arguments.len() == body.parameters.len()
            && arguments.iter().zip(&body.parameters).all(matches)
    }

    fn call_with_registers(
        &mut self,
        function: FunctionId,
        arguments: &'a [Expr],
        call: &Expr,
    ) -> Reg {
        let window = self.next_register();
        let parameters = &self.plan.frames[self.routine(function)].homes[..arguments.len()];
        let with_bounds = parameters.iter().filter(|home| home.bounds.is_some()).count();
        self.top += usize::from(FIRST_FREE) + arguments.len() + with_bounds;
        for (index, argument) in arguments.iter().enumerate().rev() {
            let to = window + FIRST_FREE + index as Reg;
            self.stored_value(argument, self.kind(argument.ty), to);
            if let Some(bounds) = parameters[index].bounds {
                self.bounds(self.origin(argument), Some(window + bounds));
            } else if self.needs_object(Some(function), index) {
                self.span = argument.span;
                self.check_bounds(to, self.origin(argument));
            }
        }
        self.span = call.span;
        self.emit_call(function, window, 0, EntryPoint::InRegisters);
        window
    }

    /// The bytes to leave free before this many of arguments, so that the callee's frame is aligned.
    fn padding(&self, arguments: u32) -> u32 {
        let used = self.pushed.wrapping_add(arguments).wrapping_add(self.model.linkage_size());
        if self.plan.aligns_frames { used.wrapping_neg() % STACK_ALIGNMENT } else { 0 }
    }

    /// `hidden` is the size of any argument that the compiler adds.
    fn pad_stack(&mut self, arguments: &[Expr], hidden: u32) {
        let sizes = arguments.iter().map(|argument| self.types.stack_size(argument.ty));
        let padding = self.padding(sizes.fold(hidden, u32::wrapping_add));
        for size in [4, 8] {
            if padding & size != 0 {
                self.push_register(ZERO, Scalar::unsigned(size as usize), size);
            }
        }
    }

    /// The bytes that have been pushed since there were `outer`, which the next call frees.
    fn take_pushed(&mut self, outer: u32) -> u32 {
        std::mem::replace(&mut self.pushed, outer) - outer
    }

    /// It is checked to lead into the array `within`.
    fn push(&mut self, argument: &'a Expr, within: Option<Origin<'a>>) {
        let mark = self.top;
        let size = self.types.stack_size(argument.ty);
        if let Some(kind) = self.types.scalar(argument.ty) {
            let from = self.operand(argument);
            self.span = argument.span;
            self.check_bounds(from, within);
            let is_temporary = usize::from(from) >= mark && !kind.is_float();
            let sum = if is_temporary { self.take_sum(from, size) } else { None };
            self.push_sum(sum.unwrap_or((from, 0)), kind, size);
        } else {
            let to = self.temporary();
            self.constant(size.into(), Some(to));
            self.emit_at(Op::Reserve { to, size: to }, argument.span);
            self.pushed = self.pushed.saturating_add(size);
            self.build(argument, Address::at(to, 0));
        }
        self.top = mark;
    }

    /// Takes back the last instruction, if it only puts a register plus a constant in `result`, as
    /// a number of `size` bytes.
    fn take_sum(&mut self, result: Reg, size: u32) -> Option<(Reg, i32)> {
        let sum = match *self.last_op()? {
            Op::Const { to, value } if to == result => (ZERO, value.try_into().ok()?),
            Op::AddUnsignedConst { to, a, unused_bits, value }
                if to == result && u32::from(64 - unused_bits) == 8 * size =>
            {
                (a, value)
            }
            _ => return None,
        };
        self.code.ops.pop();
        self.code.spans.pop();
        Some(sum)
    }

    fn push_register(&mut self, from: Reg, kind: Scalar, size: u32) {
        self.push_sum((from, 0), kind, size);
    }

    fn push_sum(&mut self, (from, addend): (Reg, i32), kind: Scalar, size: u32) {
        self.emit(Op::Push { from, addend, kind, size: size as u8 });
        self.pushed = self.pushed.saturating_add(size);
    }

    pub(super) fn call_each(&mut self, functions: &[FunctionId]) {
        let window = self.next_register();
        for &function in functions {
            self.call_pushed(
                self.plan.linked.function(function),
                window,
                0,
                Scalar::I64,
                Purpose::Effect,
            );
        }
    }

    /// Restarts the stack at the top of the segment. The variables of `main` then get the addresses
    /// that they had on DOS, and a `printf` with too few arguments finds the same bytes above them.
    fn renew_stack(&mut self, scratch: Reg) {
        const USED_SO_FAR: u32 = 0x200;
        const RETURN_ADDRESS: (i32, i64) = (0xFFF8, 0x158);
        self.constant(SEGMENT_SIZE as i64 - i64::from(USED_SO_FAR), Some(scratch));
        self.emit(Op::Clear { to: scratch, size: USED_SO_FAR });
        self.constant(RETURN_ADDRESS.1, Some(scratch));
        self.store(
            Place::Memory(Address::at(ZERO, RETURN_ADDRESS.0)),
            Scalar::U16,
            scratch,
            self.span,
        );
        self.constant(SEGMENT_SIZE as i64, Some(scratch));
        self.emit(Op::Release { from: scratch });
    }

    pub(super) fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        arguments: &'a [Expr],
        expr: &Expr,
    ) -> Reg {
        let values: Vec<Reg> = arguments.iter().map(|argument| self.own_copy(argument)).collect();
        let to = self.temporary();
        let unused_bits = self.pointer_kind().unused_bits();
        let linked = self.plan.linked;
        self.span = expr.span;
        match (intrinsic, &values[..]) {
            (Intrinsic::MoreArguments, _) => {
                let value = (self.model.linkage_size() + self.frame.argument_size) as i32;
                self.emit(Op::AddUnsignedConst { to, a: FRAME, unused_bits, value });
            }
            (Intrinsic::FramePointer, _) => self.copy(to, FRAME),
            (Intrinsic::SetJump, &[buffer]) => self.emit(Op::SetJump { to, buffer }),
            (Intrinsic::LongJump, &[buffer, value]) => self.emit(Op::LongJump { buffer, value }),
            (Intrinsic::CheckText, &[text, room]) => self.emit(Op::CheckText { text, room }),
            (Intrinsic::Idle, &[laps]) => self.emit(Op::Idle { laps }),
            (Intrinsic::Allocate, &[size]) => {
                let value = if self.plan.aligns_frames { STACK_ALIGNMENT as i32 - 1 } else { 7 };
                self.emit(Op::AddUnsignedConst { to: size, a: size, unused_bits: 0, value });
                self.constant((!value).into(), Some(to));
                self.emit(Op::And(Operands { to: size, a: size, b: to, unused_bits: 0 }));
                self.emit(Op::Reserve { to, size });
            }
            (Intrinsic::Throw, &[object, tag]) => {
                self.emit(Op::Object(ObjectOp::Throw { to, object, tag }));
                self.note_call();
            }
            (Intrinsic::Caught, _) => self.emit(Op::Object(ObjectOp::Caught { to })),
            (Intrinsic::Catch, _) => self.emit(Op::Object(ObjectOp::Catch { to })),
            (Intrinsic::TypeOf, &[slot]) => self.emit(Op::Object(ObjectOp::TypeOf { to, slot })),
            (Intrinsic::Cast, &[object, slot, from, wanted]) => {
                self.emit(Op::Object(ObjectOp::Cast { to, operands: [object, slot, from, wanted] }))
            }
            (Intrinsic::Construct, _) => self.call_each(&linked.constructors),
            (Intrinsic::Destruct, _) => self.call_each(&linked.destructors),
            (Intrinsic::ConstructThread, _) => {
                let constructors =
                    self.plan.thread_locals().filter_map(|(_, global)| global.constructor);
                self.call_each(&Vec::from_iter(constructors))
            }
            (Intrinsic::DestructThread, _) => {
                let destructors =
                    self.plan.thread_locals().filter_map(|(_, global)| global.destructor);
                self.call_each(&Vec::from_iter(destructors.rev()))
            }
            (Intrinsic::Main, _) => {
                if self.model == Model::Small {
                    self.renew_stack(to);
                }
                let outer = self.pushed;
                self.pad_stack(arguments, 0);
                for (&from, argument) in values.iter().zip(arguments).rev() {
                    self.push_register(
                        from,
                        self.kind(argument.ty),
                        self.types.stack_size(argument.ty),
                    );
                }
                let pushed = self.take_pushed(outer);
                self.call_pushed(linked.main, to, pushed, Scalar::I16, Purpose::Value);
                self.emit(Op::Wrap { to, from: to, kind: self.kind(expr.ty) });
            }
            _ => {}
        }
        to
    }
}
