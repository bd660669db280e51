//! Places: finding, reading and writing them, and building structs in them.

use super::emitter::{Action, Emitter};
use super::inlinable::changes_locals;
use super::inline::Use;
use super::origins::Origin;
use super::value::Purpose;
use crate::address::{REGISTERS, data_pointer};
use crate::bytecode::{FRAME, MemoryAccess, Op, Operands, Reg, Transfer, UNCHECKED, ZERO};
use crate::fold::Binary;
use crate::model::{Model, Scalar};
use crate::source::Span;
use crate::tree::{Bits, Expr, LocalId, Node};
use crate::types::Reach;

#[derive(Clone, Copy)]
pub(super) struct Subscript {
    index: Reg,
    scale: u32,
    length: u32,
    /// Of the array, for the warning.
    span: Span,
}

#[derive(Clone, Copy)]
pub(super) struct Address<'a> {
    base: Reg,
    offset: i32,
    subscript: Option<Subscript>,
    /// The base is a far pointer in the small model.
    far: bool,
    /// The array that it must stay within, if a pointer leads to it.
    origin: Option<Origin<'a>>,
}

impl Address<'_> {
    pub(super) fn at(base: Reg, offset: i32) -> Self {
        Self { base, offset, subscript: None, far: false, origin: None }
    }

    /// The base and the offset of a variable, or of a member of one.
    pub(super) fn fixed(self) -> (Reg, i32) {
        (self.base, self.offset)
    }

    /// The same address, for use in another function than the one that found it.
    pub(super) fn passed_on(self, span: Span) -> Self {
        let subscript = self.subscript.map(|subscript| Subscript { span, ..subscript });
        Self { origin: None, subscript, ..self }
    }

    pub(super) fn is_far(self) -> bool {
        self.far
    }

    fn plus(self, bytes: i64) -> Self {
        Self { offset: self.offset.wrapping_add(bytes as i32), ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Register(Reg),
    Memory(Address<'a>),
    Bits(Address<'a>, Bits),
    /// A parameter of an inlined call, which points to this and is never changed.
    Pointer(Address<'a>),
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn home(&self, local: LocalId) -> Place<'a> {
        if let Some(inlining) = &self.inlining {
            return inlining.variables[local.0 as usize].place;
        }
        let home = self.frame.homes.get(local.0 as usize).copied().unwrap_or_default();
        home.register.map_or(Place::Memory(Address::at(FRAME, home.offset)), Place::Register)
    }

    pub(super) fn in_data(&self, offset: usize) -> Address<'a> {
        Address::at(ZERO, data_pointer(self.model, offset) as i32)
    }

    pub(super) fn place(&mut self, expr: &'a Expr) -> Place<'a> {
        Place::Memory(match &expr.node {
            &Node::Local(local) => return self.home(local),
            &Node::Global(global) => {
                self.in_data(self.plan.data.offset(self.plan.linked.global(global)))
            }
            &Node::Register(offset) => self.in_data(REGISTERS + usize::from(offset)),
            Node::Deref(pointer) => {
                Address { origin: self.origin(pointer), ..self.pointed_to(pointer) }
            }
            Node::Member(whole, offset) => self.address(whole).plus((*offset).into()),
            Node::BitField(whole, offset, bits) => {
                return Place::Bits(self.address(whole).plus((*offset).into()), *bits);
            }
            Node::Index(array, index, length) => {
                self.element(array, index, *length, self.size(expr.ty))
            }
            Node::Temporary(local, value, cleanup) => {
                let place = self.home(*local);
                self.write(place, expr, value);
                if let Some(cleanup) = cleanup {
                    self.defer(Action::Evaluate(cleanup));
                }
                return place;
            }
            // An assignment of a struct stands for its left side.
            Node::Assign(place, value) if self.types.scalar(expr.ty).is_none() => {
                return self.assign_bytes(place, value);
            }
            _ => Address::at(ZERO, 0),
        })
    }

    pub(super) fn address(&mut self, expr: &'a Expr) -> Address<'a> {
        match self.place(expr) {
            Place::Memory(address) | Place::Bits(address, _) => address,
            // This cannot happen: a variable whose address is taken is never put in a register.
            Place::Register(_) | Place::Pointer(_) => Address::at(ZERO, 0),
        }
    }

    pub(super) fn pointed_to(&mut self, pointer: &'a Expr) -> Address<'a> {
        let far = self.model == Model::Small && self.types.reach(pointer.ty) > Some(Reach::Near);
        if !far && let Some(address) = self.inline_pointer(pointer) {
            return address;
        }
        match &pointer.node {
            &Node::Local(local) if !far => match self.home(local) {
                Place::Pointer(address) => address,
                _ => Address::at(self.operand(pointer), 0),
            },
            // The index of an array is checked where its address is taken.
            Node::AddressOf(place) if !matches!(place.node, Node::Index(_, _, Some(_))) => {
                self.address(place)
            }
            Node::Convert(inner)
                if !far && self.types.reach(inner.ty) == self.types.reach(pointer.ty) =>
            {
                self.pointed_to(inner)
            }
            Node::Binary(Binary::Add, start, bytes)
                if !far && self.types.reach(start.ty) == self.types.reach(pointer.ty) =>
            {
                match bytes.as_constant().and_then(|bytes| i32::try_from(bytes).ok()) {
                    Some(bytes) => self.pointed_to(start).plus(bytes.into()),
                    None => Address::at(self.operand(pointer), 0),
                }
            }
            _ => Address { far, ..Address::at(self.operand(pointer), 0) },
        }
    }

    fn element(
        &mut self,
        array: &'a Expr,
        index: &'a Expr,
        length: Option<u32>,
        scale: u32,
    ) -> Address<'a> {
        let mark = self.top;
        let start = if self.types.element(array.ty).is_some() {
            self.address(array)
        } else {
            Address { origin: self.origin(array), ..self.pointed_to(array) }
        };
        let is_inside = |index: &i64| {
            length
                .map_or(index.unsigned_abs() < 1 << 12, |length| (0..length.into()).contains(index))
        };
        if let Some(index) = index.as_constant().filter(is_inside) {
            return start.plus(index * i64::from(scale));
        }
        let start = self.without_subscript(start, mark);
        let subscript = Subscript {
            index: self.operand(index),
            scale,
            length: length.unwrap_or(UNCHECKED),
            span: array.span,
        };
        Address { subscript: Some(subscript), ..start }
    }

    /// The same address, with any index worked into a new base. Temporaries from `mark` on are freed.
    pub(super) fn without_subscript(&mut self, address: Address<'a>, mark: usize) -> Address<'a> {
        match address.subscript {
            None => address,
            Some(_) => {
                let base = self.pointer(address, mark, None);
                Address { base, offset: 0, subscript: None, ..address }
            }
        }
    }

    /// An address as a pointer in a register.
    pub(super) fn pointer(
        &mut self,
        address: Address<'a>,
        mark: usize,
        wanted: Option<Reg>,
    ) -> Reg {
        let Address { mut base, offset, subscript, far, .. } = address;
        let unused_bits = if far { 32 } else { self.pointer_kind().unused_bits() };
        match subscript {
            Some(Subscript { index, scale, length, span }) if !far => {
                let to = self.result(mark, wanted);
                self.emit_at(Op::Element { to, base, index, scale, offset, length }, span);
                return to;
            }
            Some(Subscript { index, scale, .. }) => {
                let to = self.temporary();
                let scale = self.constant(scale.into(), None);
                self.emit(Op::MulUnsigned(Operands { to, a: index, b: scale, unused_bits }));
                self.emit(Op::AddUnsigned(Operands { to, a: base, b: to, unused_bits }));
                // base ^ ((base ^ sum) & 0xFFFF), since only the offset of a far pointer moves.
                let low_word = self.constant(0xFFFF, None);
                self.emit(Op::Xor(Operands { to, a: to, b: base, unused_bits: 0 }));
                self.emit(Op::And(Operands { to, a: to, b: low_word, unused_bits: 0 }));
                self.emit(Op::Xor(Operands { to, a: to, b: base, unused_bits: 0 }));
                base = to;
            }
            None if offset == 0 && base != FRAME => return self.deliver(base, mark, wanted),
            None => {}
        }
        let to = self.result(mark, wanted);
        self.emit(Op::AddUnsignedConst { to, a: base, unused_bits, value: offset });
        to
    }

    /// Computes as much of a place's address as it takes for one instruction to read or write it,
    /// any number of times.
    pub(super) fn settled(&mut self, place: Place<'a>) -> Place<'a> {
        match place {
            Place::Memory(address)
                if address.subscript.is_some_and(|subscript| subscript.scale > u8::MAX.into()) =>
            {
                Place::Memory(self.without_subscript(address, self.top))
            }
            Place::Bits(address, bits) => {
                Place::Bits(self.without_subscript(address, self.top), bits)
            }
            _ => place,
        }
    }

    /// A place that stays where it is if the variables that lead to it change.
    pub(super) fn pinned_place(&mut self, expr: &'a Expr) -> Place<'a> {
        match self.place(expr) {
            Place::Memory(address) => {
                Place::Memory(Address { origin: None, ..self.pinned(address) })
            }
            place => place,
        }
    }

    /// The same for an address.
    pub(super) fn pinned(&mut self, address: Address<'a>) -> Address<'a> {
        let base = self.temporary();
        self.pointer(address, self.top, Some(base));
        Address { base, offset: 0, subscript: None, ..address }
    }

    fn access(&mut self, address: Address<'a>, value: Reg, span: Span) -> MemoryAccess {
        let plain = Subscript { index: ZERO, scale: 0, length: UNCHECKED, span };
        let Subscript { index, scale, length, span } = address.subscript.unwrap_or(plain);
        self.span = span;
        MemoryAccess {
            value,
            base: address.base,
            index,
            scale: scale as u8,
            offset: address.offset,
            length,
        }
    }

    /// Temporaries from `mark` on are freed.
    pub(super) fn load(
        &mut self,
        place: Place<'a>,
        kind: Scalar,
        span: Span,
        mark: usize,
        wanted: Option<Reg>,
    ) -> Reg {
        match self.settled(place) {
            Place::Register(register) => self.deliver(register, mark, wanted),
            Place::Pointer(address) => self.pointer(address, mark, wanted),
            Place::Memory(address) => {
                let bounds = address.origin.map(|origin| self.bounds(Some(origin), None));
                let to = self.result(mark, wanted);
                let access = self.access(address, to, span);
                self.emit(Op::Load(Transfer { kind, far: address.far, bounds, access }));
                to
            }
            Place::Bits(address, bits) => {
                let unit = self.load(Place::Memory(address), unit_of(bits), span, self.top, None);
                let up = self.constant((64 - bits.shift - bits.width).into(), None);
                self.emit(Op::Shl(
                    Scalar::U64,
                    Operands { to: unit, a: unit, b: up, unused_bits: 0 },
                ));
                let down = self.constant((64 - bits.width).into(), None);
                let to = self.result(mark, wanted);
                self.emit(Op::Shr(
                    Scalar::integer(8, kind.is_signed()),
                    Operands { to, a: unit, b: down, unused_bits: 0 },
                ));
                to
            }
        }
    }

    pub(super) fn store(&mut self, place: Place<'a>, kind: Scalar, from: Reg, span: Span) {
        let mark = self.top;
        match self.settled(place) {
            Place::Register(register) => self.copy(register, from),
            Place::Pointer(_) => {}
            Place::Memory(address) => {
                let bounds = address.origin.map(|origin| self.bounds(Some(origin), None));
                let access = self.access(address, from, span);
                self.emit(Op::Store(Transfer { kind, far: address.far, bounds, access }));
            }
            Place::Bits(address, bits) => {
                let unit = self.load(Place::Memory(address), unit_of(bits), span, self.top, None);
                let to = self.temporary();
                let shift = self.constant(bits.shift.into(), None);
                let mask = self.constant((((1u128 << bits.width) - 1) << bits.shift) as i64, None);
                // unit ^ ((unit ^ from << shift) & mask)
                self.emit(Op::Shl(Scalar::U64, Operands { to, a: from, b: shift, unused_bits: 0 }));
                self.emit(Op::Xor(Operands { to, a: to, b: unit, unused_bits: 0 }));
                self.emit(Op::And(Operands { to, a: to, b: mask, unused_bits: 0 }));
                self.emit(Op::Xor(Operands { to, a: to, b: unit, unused_bits: 0 }));
                self.store(Place::Memory(address), unit_of(bits), to, span);
            }
        }
        self.top = mark;
    }

    /// Puts a value of any type in a place that has been found.
    pub(super) fn write(&mut self, place: Place<'a>, target: &Expr, value: &'a Expr) {
        let mark = self.top;
        match (place, self.types.scalar(target.ty)) {
            (Place::Register(register), Some(kind)) => self.stored_value(value, kind, register),
            (_, Some(kind)) => {
                let from = self.operand(value);
                self.store(place, kind, from, target.span);
            }
            (Place::Memory(address), None) => self.build(value, address),
            _ => {}
        }
        self.top = mark;
    }

    pub(super) fn assign_bytes(&mut self, target: &'a Expr, source: &'a Expr) -> Place<'a> {
        let mut from = self.address(source);
        if changes_locals(target) {
            from = self.pinned(from);
        }
        let to = self.address(target);
        self.copy_bytes(to, from, self.types.written_size(target.ty), target.span);
        Place::Memory(to)
    }

    pub(super) fn copy_bytes(&mut self, to: Address<'a>, from: Address<'a>, size: u32, span: Span) {
        if size == 0 {
            return;
        }
        let mark = self.top;
        let far = [to.far, from.far];
        if matches!(size, 1 | 2 | 4 | 8) && far == [false; 2] {
            let kind = Scalar::unsigned(size as usize);
            let value = self.load(Place::Memory(from), kind, span, mark, None);
            self.store(Place::Memory(to), kind, value, span);
            self.top = mark;
            return;
        }
        let [to, from] = [to, from].map(|address| {
            let pointer = self.pointer(address, self.top, None);
            self.span = span;
            self.check_bounds(pointer, address.origin);
            pointer
        });
        self.emit_at(Op::Copy { to, from, far, size }, span);
        self.top = mark;
    }

    /// Builds a struct or an array at an address.
    pub(super) fn build(&mut self, value: &'a Expr, to: Address<'a>) {
        let mark = self.top;
        match &value.node {
            Node::Call(..) if self.inline(value, Use::Object(to)) => {}
            Node::Call(callee, arguments) => {
                _ = self.call(callee, arguments, value, Some(to), Purpose::Value)
            }
            Node::Build(binding, steps) => {
                let pointer = self.pointer(to, mark, None);
                self.with_binding(*binding, pointer, |this| this.effect(steps));
            }
            Node::Conditional(test, then, otherwise) => {
                self.choose(test, [then, otherwise], |this, branch| this.build(branch, to))
            }
            Node::Sequence(all) => {
                if let Some((last, others)) = all.split_last() {
                    for other in others.iter() {
                        self.effect(other);
                    }
                    self.build(last, to);
                }
            }
            Node::Let(binding, bound, body) => {
                self.with_let(*binding, bound, |this| this.build(body, to))
            }
            _ => {
                let from = self.address(value);
                self.copy_bytes(to, from, self.types.written_size(value.ty), value.span);
            }
        }
        self.top = mark;
    }
}

/// The smallest integer that holds a bit-field.
fn unit_of(bits: Bits) -> Scalar {
    Scalar::unsigned(usize::from(bits.shift + bits.width).div_ceil(8).next_power_of_two())
}
