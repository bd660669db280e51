//! Instructions in the form that the inner loop reads: each of one shape, with an opcode for its
//! common case, and with all worked out that does not depend on the run.

use super::dispatch::handler;
use super::opcodes::Opcode;
use super::sweep::find_sweeps;
use crate::bytecode::{Lap, MemoryAccess, Op, Operands, Reg, Transfer, ZERO};
use crate::fold::Comparison;
use crate::model::{Model, Scalar};

/// A larger copy costs steps, so it is left to the slow path.
pub(in crate::machine) const SMALL_COPY: u32 = 64;

/// The registers are those of the [`Op`]. An opcode says in [`opcodes`](super::opcodes) what it
/// takes the other fields for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quick {
    pub(super) handler: u8,
    pub(super) opcode: Opcode,
    pub(super) to: Reg,
    pub(super) a: Reg,
    pub(super) b: Reg,
    pub(super) bounds: Reg,
    pub(super) gap: u8,
    /// A constant, an offset or a step.
    pub(super) value: i64,
    /// The bits of the result that count, or an array's length.
    pub(super) limit: u64,
    pub(super) target: u32,
    /// A number of bytes, or of bits.
    pub(super) size: u32,
}

/// Gives each instruction its quick form, at the same index.
pub(crate) fn translate(ops: &[Op], model: Model, for_stepping: bool) -> Vec<Quick> {
    let translator = Translator { model, for_stepping };
    let mut code: Vec<Quick> =
        (1..).zip(ops).map(|(next, &op)| translator.translate(op, next)).collect();
    find_sweeps(ops, &mut code);
    let opcodes: Vec<Opcode> = code.iter().map(|quick| quick.opcode).collect();
    // The later instructions of a fused run stay, for their operands and for any jump to them.
    for (pc, quick) in code.iter_mut().enumerate() {
        quick.handler = handler(&opcodes[pc..], model);
    }
    code
}

impl From<Opcode> for Quick {
    fn from(opcode: Opcode) -> Self {
        Self { opcode, a: ZERO, b: ZERO, ..Self::default() }
    }
}

fn mask(unused_bits: u8) -> u64 {
    u64::MAX >> unused_bits
}

fn sum(to: Reg, a: Reg, value: i64, unused_bits: u8) -> Quick {
    Quick { to, a, value, limit: mask(unused_bits), ..Opcode::Sum.into() }
}

fn binary(opcode: Opcode, Operands { to, a, b, unused_bits }: Operands) -> Quick {
    Quick { to, a, b, limit: mask(unused_bits), size: 64 - u32::from(unused_bits), ..opcode.into() }
}

/// One whose result is cut to `kind`. `value` is the bit of its sign.
fn wrapping(opcode: Opcode, kind: Scalar) -> Quick {
    let unused_bits = if kind.is_float() { 0 } else { kind.unused_bits() };
    let value = i64::from(kind.is_signed()) << (63 - unused_bits);
    Quick { value, limit: mask(unused_bits), ..opcode.into() }
}

fn wrap(kind: Scalar) -> Quick {
    wrapping(if kind.is_signed() { Opcode::Wrap } else { Opcode::Sum }, kind)
}

fn shift(opcode: Opcode, kind: Scalar, Operands { to, a, b, .. }: Operands) -> Quick {
    Quick { to, a, b, size: if kind.size() == 8 { 63 } else { 31 }, ..wrapping(opcode, kind) }
}

fn convert(source: Scalar, target: Scalar) -> Quick {
    // The largest of these look negative, and are left to the slow path.
    let value = if source == Scalar::U64 { i64::MIN } else { 0 };
    match (source.is_float(), target) {
        (true, Scalar::F32) => Opcode::RoundFloat.into(),
        (true, Scalar::F64 | Scalar::F80) => sum(ZERO, ZERO, 0, 0),
        (true, _) => wrapping(Opcode::FloatToInt, target),
        (false, Scalar::F32) => Quick { value, ..Opcode::IntToSingle.into() },
        (false, Scalar::F64 | Scalar::F80) => Quick { value, ..Opcode::IntToFloat.into() },
        (false, _) => wrap(target),
    }
}

/// Bits 0, 1 and 2 are the results for less, equal and greater.
fn outcomes(comparison: Comparison) -> i64 {
    let holds = |a| i64::from(comparison.apply(Scalar::I64, a, 1)) << a;
    holds(0) | holds(1) | holds(2)
}

fn jump(opcode: Opcode, a: Reg, b: Reg, target: u32) -> Quick {
    Quick { a, b, target, ..opcode.into() }
}

/// It jumps if `a - b` is from `first` up to `last`, counting on from the highest to the lowest.
fn branch(a: Reg, b: Reg, [first, last]: [i64; 2], target: u32) -> Quick {
    let limit = last.wrapping_sub(first) as u64;
    Quick { value: first, limit, ..jump(Opcode::Branch, a, b, target) }
}

fn jump_on_outcome(opcode: Opcode, [a, b]: [Reg; 2], when: bool, target: u32) -> Quick {
    Quick { value: when.into(), ..jump(opcode, a, b, target) }
}

/// `forms` are for a plain access, an indexed one, and one within bounds.
fn transfer(Transfer { kind, far, bounds, access }: Transfer, forms: [Opcode; 3]) -> Quick {
    let MemoryAccess { value, base, index, scale, offset, length } = access;
    let opcode = match bounds {
        _ if far => Opcode::Slow,
        Some(_) => forms[2],
        None if index != ZERO || length == 0 => forms[1],
        None => forms[0],
    };
    Quick {
        to: value,
        a: base,
        b: index,
        bounds: bounds.unwrap_or(ZERO),
        value: offset.into(),
        limit: length.into(),
        size: scale.into(),
        // These two are for a sweep, and for video memory.
        gap: kind.size() as u8,
        target: kind.is_signed().into(),
        ..opcode.into()
    }
}

struct Translator {
    model: Model,
    for_stepping: bool,
}

impl Translator {
    /// Chooses between the forms for an `int`, for twice that, and for any width.
    fn by_width(&self, unused_bits: u8, [int, long, any]: [Opcode; 3]) -> Opcode {
        match usize::from(64 - unused_bits) / 8 {
            size if size == self.model.int_size() => int,
            size if size == 2 * self.model.int_size() => long,
            _ => any,
        }
    }

    fn signed(&self, operands: Operands, forms: [Opcode; 3]) -> Quick {
        binary(self.by_width(operands.unused_bits, forms), operands)
    }

    fn lap(&self, lap: Lap, forms: [Opcode; 3]) -> Quick {
        Quick {
            to: lap.counter,
            a: lap.limit,
            limit: lap.inclusive.into(),
            target: lap.target,
            size: 64 - u32::from(lap.unused_bits),
            ..self.by_width(lap.unused_bits, forms).into()
        }
    }

    fn loads(&self, kind: Scalar) -> [Opcode; 3] {
        use Opcode::*;
        match kind {
            _ if kind == Scalar::integer(self.model.int_size(), true) => {
                [LoadInt, LoadIndexedInt, LoadWithinInt]
            }
            Scalar::I8 => [LoadI8, LoadIndexedI8, LoadWithinI8],
            Scalar::U8 => [LoadU8, LoadIndexedU8, LoadWithinU8],
            Scalar::I16 | Scalar::I32 => [LoadOther, LoadIndexedOther, LoadWithinOther],
            Scalar::U16 => [LoadU16, LoadIndexedU16, LoadWithinU16],
            Scalar::U32 => [LoadU32, LoadIndexedU32, LoadWithinU32],
            Scalar::I64 | Scalar::U64 | Scalar::F64 => [Load64, LoadIndexed64, LoadWithin64],
            Scalar::F32 => [LoadF32, LoadIndexedF32, LoadWithinF32],
            Scalar::F80 => [Slow; 3],
        }
    }

    fn stores(&self, kind: Scalar) -> [Opcode; 3] {
        use Opcode::*;
        match kind.size() {
            _ if kind == Scalar::F32 => [StoreF32, StoreIndexedF32, StoreWithinF32],
            size if size == self.model.int_size() => [StoreInt, StoreIndexedInt, StoreWithinInt],
            1 => [Store8, StoreIndexed8, StoreWithin8],
            2 | 4 => [StoreOther, StoreIndexedOther, StoreWithinOther],
            8 => [Store64, StoreIndexed64, StoreWithin64],
            _ => [Slow; 3],
        }
    }

    /// `forms` are for blocks of 2, 4, 8, 16 and 32 bytes. Two of one size cover all up to the next.
    fn by_size(&self, size: u32, forms: [Opcode; 5]) -> Quick {
        // A debugger's marks on unset bytes may lie anywhere in a block.
        let is_quick = (2..SMALL_COPY).contains(&size) && !self.for_stepping;
        let opcode = if is_quick { forms[size.ilog2() as usize - 1] } else { Opcode::Slow };
        Quick { size, ..opcode.into() }
    }

    /// `next` is the address of the instruction after it.
    fn translate(&self, op: Op, next: u64) -> Quick {
        use Opcode::*;
        match op {
            Op::Const { to, value } => sum(to, ZERO, value, 0),
            Op::Move { to, from } => sum(to, from, 0, 0),
            Op::MoveTwo { to, from } => {
                Quick { to: to[0], a: from[0], bounds: to[1], b: from[1], ..MoveTwo.into() }
            }
            Op::Wrap { to, from, kind } => Quick { to, a: from, ..wrap(kind) },
            Op::Convert { to, from, source, target } => {
                Quick { to, a: from, ..convert(source, target) }
            }
            Op::AddSigned(operands) => self.signed(operands, [AddInt, AddLong, AddSigned]),
            Op::SubSigned(operands) => self.signed(operands, [SubInt, SubLong, SubSigned]),
            Op::MulSigned(operands) => self.signed(operands, [MulInt, MulLong, MulSigned]),
            Op::AddSignedConst { to, a, unused_bits, value } => {
                let operands = Operands { to, a, b: ZERO, unused_bits };
                let forms = [AddInt, AddLong, AddSigned];
                Quick { value: value.into(), ..self.signed(operands, forms) }
            }
            Op::AddUnsigned(operands) => binary(Sum, operands),
            Op::SubUnsigned(operands) => binary(SubUnsigned, operands),
            Op::MulUnsigned(operands) => binary(MulUnsigned, operands),
            Op::AddUnsignedConst { to, a, unused_bits, value } => {
                sum(to, a, value.into(), unused_bits)
            }
            Op::Div(Scalar::U64, operands) => binary(DivUnsigned, operands),
            Op::Rem(Scalar::U64, operands) => binary(RemUnsigned, operands),
            Op::Div(_, operands) => binary(Div, operands),
            Op::Rem(_, operands) => binary(Rem, operands),
            Op::Shl(kind, operands) => shift(Shl, kind, operands),
            Op::Shr(kind @ Scalar::U64, operands) => shift(ShrUnsigned, kind, operands),
            Op::Shr(kind, operands) => shift(Shr, kind, operands),
            Op::And(operands) => binary(And, operands),
            Op::Or(operands) => binary(Or, operands),
            Op::Xor(operands) => binary(Xor, operands),
            Op::AddFloat(operands) => binary(AddFloat, operands),
            Op::SubFloat(operands) => binary(SubFloat, operands),
            Op::MulFloat(operands) => binary(MulFloat, operands),
            Op::DivFloat(operands) => binary(DivFloat, operands),
            Op::Compare { comparison, to, a, b } => {
                Quick { to, a, b, value: outcomes(comparison), ..Compare.into() }
            }

            Op::Jump { target } => Quick { target, ..Jump.into() },
            Op::JumpEq { a, b, target } => branch(a, b, [0, 0], target),
            Op::JumpNe { a, b, target } => branch(a, b, [1, -1], target),
            Op::JumpLt { a, b, target } => branch(a, b, [i64::MIN, -1], target),
            Op::JumpLe { a, b, target } => branch(a, b, [i64::MIN, 0], target),
            Op::JumpLtUnsigned { a, b, target } => {
                jump_on_outcome(BranchUnsigned, [a, b], true, target)
            }
            Op::JumpLeUnsigned { a, b, target } => {
                jump_on_outcome(BranchUnsigned, [b, a], false, target)
            }
            Op::JumpEqConst { a, value, target } => branch(a, ZERO, [value.into(); 2], target),
            Op::JumpNeConst { a, value, target } => {
                branch(a, ZERO, [i64::from(value) + 1, i64::from(value) - 1], target)
            }
            Op::JumpLtConst { a, value, target } => {
                branch(a, ZERO, [i64::MIN, i64::from(value) - 1], target)
            }
            Op::JumpGeConst { a, value, target } => {
                branch(a, ZERO, [value.into(), i64::MAX], target)
            }
            Op::JumpEqFloat { a, b, when, target } => {
                jump_on_outcome(JumpEqFloat, [a, b], when, target)
            }
            Op::JumpLtFloat { a, b, when, target } => {
                jump_on_outcome(JumpLtFloat, [a, b], when, target)
            }
            Op::JumpLeFloat { a, b, when, target } => {
                jump_on_outcome(JumpLeFloat, [a, b], when, target)
            }
            Op::JumpTable { a, first, count } => {
                Quick { a, value: first, limit: count.into(), ..JumpTable.into() }
            }
            Op::LapByConst(step, lap) => {
                Quick { value: step.into(), ..self.lap(lap, [LapInt, LapLong, LapSigned]) }
            }
            Op::LapBy(step, lap) => {
                Quick { b: step, ..self.lap(lap, [LapInt, LapLong, LapSigned]) }
            }
            Op::Idle { laps } => Quick { a: laps, ..Idle.into() },

            Op::Load(load) => transfer(load, self.loads(load.kind)),
            Op::Store(store @ Transfer { far: true, .. }) if !store.kind.is_float() => {
                transfer(Transfer { far: false, ..store }, [StoreFar; 3])
            }
            Op::Store(store) => transfer(store, self.stores(store.kind)),
            Op::Bounds { to, base, offset, size, .. } => {
                Quick { to, a: base, value: offset.into(), size, ..FindBounds.into() }
            }
            Op::CheckBounds { pointer, bounds } => {
                Quick { a: pointer, bounds, ..CheckBounds.into() }
            }
            Op::CheckText { text, room } => Quick { a: text, b: room, ..CheckText.into() },
            Op::Target { position, bounds } => Quick { to: position, bounds, ..Target.into() },
            Op::Element { to, base, index, scale, offset, length } => Quick {
                to,
                a: base,
                b: index,
                value: offset.into(),
                limit: length.into(),
                size: scale,
                ..Element.into()
            },
            Op::Copy { to, from, far: [false, false], size } => {
                Quick { to, a: from, ..self.by_size(size, [Copy2, Copy4, Copy8, Copy16, Copy32]) }
            }
            Op::Clear { to, size } => {
                Quick { to, ..self.by_size(size, [Clear2, Clear4, Clear8, Clear16, Clear32]) }
            }

            Op::Push { from, addend, kind, size } => {
                let opcode = match (kind, size) {
                    (Scalar::F80, _) => Slow,
                    (Scalar::F32, _) => PushF32,
                    (_, 2) => Push16,
                    (_, 4) => Push32,
                    (_, 8) => Push64,
                    _ => Slow,
                };
                Quick { a: from, value: addend.into(), size: size.into(), ..opcode.into() }
            }
            Op::Reserve { to, size } if !self.for_stepping => {
                Quick { to, a: size, ..Reserve.into() }
            }
            Op::Call { window, gap: gap @ ..=0xFF, entry, frame, pushed } => Quick {
                to: window,
                gap: gap as u8,
                value: pushed.into(),
                limit: next,
                target: entry,
                size: frame,
                ..Call.into()
            },
            Op::CallPointer { window, pointer, pushed } => Quick {
                to: window,
                a: pointer,
                gap: self.model.linkage_size() as u8,
                value: pushed.into(),
                limit: next,
                ..CallPointer.into()
            },
            Op::Native { to, kind, gap, index, pushed, .. } => {
                Quick { to, gap, target: index, size: pushed, ..wrapping(Native, kind) }
            }
            Op::Return { from } => Quick { a: from, ..Return.into() },

            Op::Statement { index } => Quick { target: index, ..Statement.into() },
            Op::BackFromCall => BackFromCall.into(),
            Op::MarkRegister { flags, bit, is_set } => {
                let value = i64::from(is_set) << (bit % 64);
                Quick { to: flags, value, limit: !(1 << (bit % 64)), ..MarkRegister.into() }
            }
            _ => Slow.into(),
        }
    }
}
