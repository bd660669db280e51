//! Expressions, for their value or for their effect alone.

use super::emitter::{Action, Emitter};
use super::inline::Use;
use super::place::Place;
use crate::address::{CODE_SEGMENT, DATA_SEGMENT};
use crate::bytecode::{LongDoubleOp, Op, Operands, Reg, ZERO};
use crate::fold::Binary;
use crate::model::{Scalar, bits};
use crate::tree::{Binding, CALL_WEIGHT, Direction, Expr, Fix, Node};
use crate::types::Reach;

/// What an expression is evaluated for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Value,
    Effect,
}

/// Whether converting from the integer kind `inner` to `outer` never changes the register.
pub(super) fn is_within(inner: Scalar, outer: Scalar) -> bool {
    inner == outer
        || outer.size() == 8
        || (inner.size() < outer.size() && (outer.is_signed() || !inner.is_signed()))
}

impl<'a> Emitter<'a, '_> {
    /// A scalar in any register. That may be a variable's own, so it must not be written to.
    pub(super) fn operand(&mut self, expr: &'a Expr) -> Reg {
        self.value(expr, None)
    }

    pub(super) fn value(&mut self, expr: &'a Expr, wanted: Option<Reg>) -> Reg {
        let mark = self.top;
        if expr.is_place() {
            let place = self.place(expr);
            return self.load(place, self.kind(expr.ty), expr.span, mark, wanted);
        }
        let kind = self.kind(expr.ty);
        if kind == Scalar::F80
            && let Some(value) = expr.as_float()
        {
            let to = self.result(mark, wanted);
            self.emit(Op::LongDouble(LongDoubleOp::Const { to, value }));
            return to;
        }
        let from = match &expr.node {
            &Node::Constant(value) => return self.constant(value, wanted),
            &Node::Extended(value) => return self.constant(bits(value.to_f64()), wanted),
            &Node::Function(function) => {
                return self.constant(self.function_pointer(function), wanted);
            }
            Node::AddressOf(place) => {
                if let Node::Deref(pointer) = &place.node
                    && self.types.reach(pointer.ty) == self.types.reach(expr.ty)
                    && !self.model.is_16_bit()
                {
                    return self.value(pointer, wanted);
                }
                let address = self.address(place);
                return self.pointer(address, mark, wanted);
            }
            Node::Convert(inner) => return self.convert(inner, expr, wanted),
            Node::Binary(op, a, b) => return self.binary(*op, [a, b], expr, wanted),
            Node::Compare(..) | Node::Not(_) | Node::And(..) | Node::Or(..) => {
                return self.truth(expr, wanted);
            }
            Node::Conditional(test, then, otherwise) => {
                let to = self.result(mark, wanted);
                self.choose(test, [then, otherwise], |this, branch| {
                    _ = this.value(branch, Some(to))
                });
                return to;
            }
            Node::Sequence(all) => {
                let Some((last, others)) = all.split_last() else { return ZERO };
                for other in others.iter() {
                    self.effect(other);
                }
                return self.value(last, wanted);
            }
            Node::Bound(binding) => self
                .bindings
                .iter()
                .rfind(|(known, _)| known == binding)
                .map_or(ZERO, |&(_, register)| register),
            Node::Let(binding, bound, body) => {
                self.with_let(*binding, bound, |this| this.value(body, wanted))
            }
            Node::Assign(place, value) => self.assign(place, value, Purpose::Value),
            Node::Update { .. } => self.update(expr, Purpose::Value),
            Node::Call(callee, arguments) => {
                let to = self.result(mark, wanted);
                if self.inline(expr, Use::Value(to)) {
                    return to;
                }
                self.top = mark;
                self.call(callee, arguments, expr, None, Purpose::Value)
            }
            Node::Intrinsic(intrinsic, arguments) => self.intrinsic(*intrinsic, arguments, expr),
            _ => {
                self.effect(expr);
                ZERO
            }
        };
        if kind == Scalar::F80 {
            let to = self.result(mark, wanted);
            self.copy_value(kind, to, from);
            return to;
        }
        self.deliver(from, mark, wanted)
    }

    /// Works out a value as it would be after a store. Turbo C rounded to `float` only there.
    pub(super) fn stored_value(&mut self, expr: &'a Expr, kind: Scalar, to: Reg) {
        let mark = self.top;
        self.value(expr, Some(to));
        if kind == Scalar::F32 && self.model.is_16_bit() && !expr.is_place() {
            self.emit_at(
                Op::Convert { to, from: to, source: Scalar::F64, target: kind },
                expr.span,
            );
        }
        self.top = mark;
    }

    pub(super) fn effect(&mut self, expr: &'a Expr) {
        let mark = self.top;
        match &expr.node {
            Node::Nothing
            | Node::Constant(_)
            | Node::Extended(_)
            | Node::Bound(_)
            | Node::Function(_)
            | Node::Overloads(_)
            | Node::Build(..) => {}
            // Such as the `*this` that an operator returns.
            Node::Local(_) | Node::AddressOf(_)
                if self.inlining.is_some() && !expr.has_effects && !self.is_users => {}
            Node::Assign(place, value) if self.types.scalar(expr.ty).is_none() => {
                _ = self.assign_bytes(place, value)
            }
            Node::Assign(place, value) => _ = self.assign(place, value, Purpose::Effect),
            Node::Update { .. } => _ = self.update(expr, Purpose::Effect),
            Node::Initialize(target, value) => {
                let place = self.place(target);
                self.write(place, target, value);
                self.pass_bounds(target, value);
                self.mark_written(target);
            }
            Node::Clear(target) => match self.place(target) {
                Place::Memory(address) => {
                    let to = self.pointer(address, mark, None);
                    self.emit_at(
                        Op::Clear { to, size: self.types.written_size(target.ty) },
                        expr.span,
                    );
                }
                place => {
                    self.store(place, self.kind(target.ty), ZERO, expr.span);
                    self.mark_written(target);
                }
            },
            Node::Call(..) if self.inline(expr, Use::Effect) => {}
            Node::Call(callee, arguments) => {
                _ = self.call(callee, arguments, expr, None, Purpose::Effect)
            }
            Node::Convert(inner) => self.effect(inner),
            Node::Undo(_) | Node::Commit(_) if !self.plan.unwinds => {}
            Node::Undo(undo) => _ = self.defer(Action::Undo(undo)),
            &Node::Commit(count) => self.commit(count),
            Node::Sequence(all) => {
                for step in all.iter() {
                    self.effect(step);
                }
            }
            Node::Conditional(test, then, otherwise) => {
                self.choose(test, [then, otherwise], Self::effect)
            }
            Node::Let(binding, bound, body) => {
                self.with_let(*binding, bound, |this| this.effect(body))
            }
            Node::Repeat { element, first, count, direction, body } => {
                self.repeat(*element, [first, count, body], *direction)
            }
            // As after `cout << x`, which gives a reference that nothing follows.
            Node::Deref(pointer) if self.types.scalar(expr.ty).is_none() => self.effect(pointer),
            _ if expr.is_place() && self.types.scalar(expr.ty).is_none() => _ = self.place(expr),
            _ => _ = self.operand(expr),
        }
        self.top = mark;
    }

    pub(super) fn with_binding<T>(
        &mut self,
        binding: Binding,
        register: Reg,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.bindings.push((binding, register));
        let result = body(self);
        self.bindings.pop();
        result
    }

    /// A value in a new temporary.
    pub(super) fn own_copy(&mut self, expr: &'a Expr) -> Reg {
        let mark = self.top;
        let from = self.operand(expr);
        let to = self.result(mark, None);
        self.copy_value(self.kind(expr.ty), to, from);
        to
    }

    pub(super) fn with_let<T>(
        &mut self,
        binding: Binding,
        value: &'a Expr,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let register = self.own_copy(value);
        self.with_binding(binding, register, body)
    }

    fn convert(&mut self, inner: &'a Expr, expr: &'a Expr, wanted: Option<Reg>) -> Reg {
        let mark = self.top;
        let source = self.kind(inner.ty);
        let Some(mut target) = self.types.scalar(expr.ty) else {
            self.effect(inner);
            return self.deliver(ZERO, mark, wanted);
        };
        if target == Scalar::F32 && (self.model.is_16_bit() || source == target) {
            target = Scalar::F64;
        }
        if source == Scalar::F80 || target == Scalar::F80 {
            let from = self.operand(inner);
            let to = self.result(mark, wanted);
            let op = match (source, target) {
                (Scalar::F80, Scalar::F80) => LongDoubleOp::Move { to, from },
                (Scalar::F80, _) => LongDoubleOp::Narrow { to, from, target },
                _ => LongDoubleOp::Widen { to, from, source },
            };
            self.emit_at(Op::LongDouble(op), expr.span);
            return to;
        }
        let widens = self.types.reach(inner.ty) == Some(Reach::Near)
            && self.types.reach(expr.ty) > Some(Reach::Near);
        let is_same = if source.is_float() {
            target == Scalar::F64
        } else {
            !target.is_float() && is_within(source, target)
        };
        if is_same && !widens {
            return self.value(inner, wanted);
        }
        let from = self.operand(inner);
        let is_code =
            self.types.pointee(inner.ty).is_some_and(|pointee| self.types.is_function(pointee));
        let segment = widens.then(|| {
            self.constant(i64::from(if is_code { CODE_SEGMENT } else { DATA_SEGMENT }) << 16, None)
        });
        let to = self.result(mark, wanted);
        let op = match segment {
            Some(segment) => Op::Or(Operands { to, a: from, b: segment, unused_bits: 0 }),
            None if source.is_float() || target.is_float() => {
                Op::Convert { to, from, source, target }
            }
            None => Op::Wrap { to, from, kind: target },
        };
        self.emit_at(op, expr.span);
        to
    }

    /// Evaluates two operands in Turbo C's order: the one with the greater `weight` first, and the
    /// left on a tie.
    pub(super) fn operands(&mut self, [a, b]: [&'a Expr; 2], right_first: bool) -> (Reg, Reg) {
        if b.weight > a.weight || right_first {
            let b = self.operand(b);
            (self.operand(a), b)
        } else {
            (self.operand(a), self.operand(b))
        }
    }

    fn binary(
        &mut self,
        op: Binary,
        [a, b]: [&'a Expr; 2],
        expr: &Expr,
        wanted: Option<Reg>,
    ) -> Reg {
        let mark = self.top;
        let kind = self.kind(expr.ty);
        let unused_bits = kind.unused_bits();
        let is_signed = kind.is_signed();
        let step = match (op, b.as_constant().filter(|_| !kind.is_float())) {
            (Binary::Add, Some(value)) => i32::try_from(value).ok(),
            (Binary::Sub, Some(value)) => i32::try_from(value.wrapping_neg()).ok(),
            _ => None,
        };
        if let Some(value) = step {
            let a = self.operand(a);
            let to = self.result(mark, wanted);
            let op = if is_signed {
                Op::AddSignedConst { to, a, unused_bits, value }
            } else {
                Op::AddUnsignedConst { to, a, unused_bits, value }
            };
            self.emit_at(op, expr.span);
            return to;
        }
        // Turbo C divided a `long` by calling a function.
        let is_call = matches!(op, Binary::Div | Binary::Rem)
            && self.model.is_16_bit()
            && matches!(kind, Scalar::I32 | Scalar::U32);
        let (a, b) = self.operands([a, b], is_call);
        let to = self.result(mark, wanted);
        let operands = Operands { to, a, b, unused_bits };
        let pick = |[float, signed, unsigned]: [fn(Operands) -> Op; 3]| if kind.is_float() { float } else if is_signed { signed } else { unsigned }(operands);
        let op = match op {
            _ if kind == Scalar::F80 => Op::LongDouble(LongDoubleOp::Binary { op, to, a, b }),
            Binary::Add => pick([Op::AddFloat, Op::AddSigned, Op::AddUnsigned]),
            Binary::Sub => pick([Op::SubFloat, Op::SubSigned, Op::SubUnsigned]),
            Binary::Mul => pick([Op::MulFloat, Op::MulSigned, Op::MulUnsigned]),
            Binary::Div if kind.is_float() => Op::DivFloat(operands),
            Binary::Div => Op::Div(kind, operands),
            Binary::Rem => Op::Rem(kind, operands),
            Binary::Shl => Op::Shl(kind, operands),
            Binary::Shr => Op::Shr(kind, operands),
            Binary::And => Op::And(operands),
            Binary::Or => Op::Or(operands),
            Binary::Xor => Op::Xor(operands),
        };
        self.emit_at(op, expr.span);
        if kind == Scalar::F32 && !self.model.is_16_bit() {
            self.emit(Op::Convert { to, from: to, source: Scalar::F64, target: kind });
        }
        to
    }

    /// The right side goes first. A value that is wanted is given in a temporary.
    fn assign(&mut self, target: &'a Expr, value: &'a Expr, purpose: Purpose) -> Reg {
        let kind = self.kind(target.ty);
        if let Node::Local(local) = target.node
            && let Place::Register(register) = self.home(local)
        {
            self.stored_value(value, kind, register);
            self.pass_bounds(target, value);
            self.mark_written(target);
            return if purpose == Purpose::Value { self.own_copy(target) } else { register };
        }
        // Turbo C found the place first if no call could disturb it, as in `a[i] = i = 3`.
        let is_first = self.model.is_16_bit()
            && matches!(value.node, Node::Assign(..))
            && value.weight < CALL_WEIGHT;
        let found = is_first.then(|| self.pinned_place(target));
        let from =
            if purpose == Purpose::Value { self.own_copy(value) } else { self.operand(value) };
        let place = found.unwrap_or_else(|| self.place(target));
        self.store(place, kind, from, target.span);
        self.pass_bounds(target, value);
        if purpose == Purpose::Value && matches!(place, Place::Bits(..)) {
            self.load(place, kind, target.span, self.top, None)
        } else {
            from
        }
    }

    fn update(&mut self, expr: &'a Expr, purpose: Purpose) -> Reg {
        let Node::Update { fix, old, place: target, operand, result } = &expr.node else {
            return ZERO;
        };
        let kind = self.kind(target.ty);
        let operand = self.operand(operand);
        let place = self.place(target);
        let place = self.settled(place);
        let before = self.load(place, kind, target.span, self.top, None);
        let mut kept = None;
        if purpose == Purpose::Value && *fix == Fix::Postfix {
            let to = self.temporary();
            self.copy_value(kind, to, before);
            kept = Some(to);
        }
        // `before` is the variable's register, or a temporary.
        self.with_binding(*old, before, |this| {
            this.with_binding(Binding(old.0 + 1), operand, |this| match place {
                Place::Register(_) => this.stored_value(result, kind, before),
                _ => _ = this.value(result, Some(before)),
            });
        });
        self.store(place, kind, before, target.span);
        self.mark_written(target);
        match (kept, place) {
            (Some(kept), _) => kept,
            (None, Place::Memory(_)) => before,
            (None, _) if purpose == Purpose::Effect => before,
            (None, _) => {
                let to = self.temporary();
                self.load(place, kind, target.span, self.top, Some(to))
            }
        }
    }

    fn repeat(
        &mut self,
        element: Binding,
        [first, count, body]: [&'a Expr; 3],
        direction: Direction,
    ) {
        let size = self.types.pointee(first.ty).map_or(0, |element| self.size(element)) as i32;
        let pointer = self.own_copy(first);
        let left = self.own_copy(count);
        let unused_bits = self.pointer_kind().unused_bits();
        if direction == Direction::Backwards {
            let to = self.temporary();
            let each = self.constant(size.into(), None);
            self.emit(Op::MulUnsigned(Operands { to, a: left, b: each, unused_bits }));
            self.emit(Op::AddUnsigned(Operands { to: pointer, a: pointer, b: to, unused_bits }));
        }
        let top = self.new_label();
        let end = self.new_label();
        let advance = |value| Op::AddUnsignedConst { to: pointer, a: pointer, unused_bits, value };
        self.put_label(top);
        self.emit(Op::JumpEqConst { a: left, value: 0, target: end });
        self.emit(advance(if direction == Direction::Backwards { -size } else { 0 }));
        self.with_binding(element, pointer, |this| this.with_temporaries(|this| this.effect(body)));
        self.emit(advance(if direction == Direction::Backwards { 0 } else { size }));
        self.emit(Op::AddUnsignedConst { to: left, a: left, unused_bits: 0, value: -1 });
        self.emit(Op::Jump { target: top });
        self.put_label(end);
    }
}
