//! The machine's inner loop. It runs the common case of the common instructions, and calls almost
//! nothing, so that its state stays in the processor's registers. For anything else it returns a
//! [`Stall`].

use super::Machine;
use super::memory::{GUARD_BITS, guard_shift};
use crate::address::{self, DOS_DATA, PC_END, VIDEO};
use crate::bounds::Bounds;
use crate::bytecode::{FRAME, Lap, MemoryAccess, Op, Operands, ZERO};
use crate::fold::{divide, shift_left, shift_right};
use crate::model::{Model, Scalar, bits, float};

/// What a return goes back to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Caller {
    pub(super) pc: u32,
    pub(super) window: u32,
    pub(super) stack: u32,
}

/// Why the loop ended. Except when out of fuel, `pc` is past the instruction that ended it.
pub(super) enum Stall {
    OutOfFuel,
    /// The instruction has not been carried out.
    Unusual,
    /// The instruction has been carried out, and its signed result has wrapped.
    Overflow {
        unused_bits: u8,
    },
    /// The instruction has been carried out, and its result is infinite or NaN. A comparison of
    /// such numbers has not been.
    NotFinite {
        a: f64,
        b: f64,
        divided: bool,
    },
    Load(Scalar, MemoryAccess),
    Store(Scalar, MemoryAccess),
    Native(u32),
    /// A statement has begun, at which the machine may have to pause.
    Statement,
}

/// A model as a type, so that the loop is compiled once for each.
pub(super) trait Space {
    const MODEL: Model;

    /// The linear address, or `None` if it may belong to a device.
    #[inline(always)]
    fn plain(pointer: i64) -> Option<usize> {
        let linear = address::linear(Self::MODEL, pointer);
        let is_plain = match Self::MODEL {
            Model::Small => true,
            Model::Large => (DOS_DATA..VIDEO.start).contains(&linear),
            Model::Flat | Model::Unix => linear >= PC_END,
        };
        is_plain.then_some(linear)
    }
}

macro_rules! spaces {
    ($($name:ident)*) => {$(
        pub(super) struct $name;
        impl Space for $name {
            const MODEL: Model = Model::$name;
        }
    )*};
}
spaces!(Small Large Flat Unix);

#[inline(always)]
fn load<S: Space>(
    (bytes, guards): (&[u8], &[u8]),
    kind: Scalar,
    linear: Option<usize>,
) -> Option<i64> {
    let linear = linear?;
    if guards.get(linear >> guard_shift(S::MODEL))? & GUARD_BITS != 0 {
        return None;
    }
    kind.decode(bytes.get(linear..)?)
}

#[inline(always)]
fn store<S: Space>(
    (bytes, guards): (&mut [u8], &[u8]),
    kind: Scalar,
    linear: Option<usize>,
    value: i64,
) -> Option<()> {
    let linear = linear?;
    let fits = kind != Scalar::F32 || float(value).abs() <= f32::MAX.into();
    if !fits || *guards.get(linear >> guard_shift(S::MODEL))? != 0 {
        return None;
    }
    kind.encode(value, bytes.get_mut(linear..)?)
}

/// A larger copy costs steps, so it is left to the slow path.
pub(super) const SMALL_COPY: u32 = 64;

#[inline(never)]
fn copy<S: Space>(
    (bytes, guards): (&mut [u8], &[u8]),
    to: i64,
    from: i64,
    size: usize,
) -> Option<()> {
    let to = S::plain(to)?;
    let from = S::plain(from)?;
    let shift = guard_shift(S::MODEL);
    let last = to
        .max(from)
        .checked_add(size)
        .filter(|&end| end <= bytes.len() && size > 0)
        .map(|_| to + size - 1)?;
    // A guard covers a whole block, so it is enough to look at the two ends.
    (guards[to >> shift] | guards[last >> shift] | guards[from >> shift] == 0)
        .then(|| bytes.copy_within(from..from + size, to))
}

#[inline(always)]
fn unsigned(value: i64, unused_bits: u8) -> i64 {
    value & (u64::MAX.wrapping_shr(unused_bits.into())) as i64
}

#[inline(always)]
fn signed(value: i64, unused_bits: u8) -> i64 {
    value.wrapping_shl(unused_bits.into()).wrapping_shr(unused_bits.into())
}

impl Machine {
    #[inline(never)]
    pub(super) fn run_fast<S: Space>(&mut self) -> Stall {
        // The code's length is a power of two, so masking the index replaces a bounds check.
        let Some(mask) = self.program.code.len().checked_sub(1) else { return Stall::Unusual };
        let code = &self.program.code[..=mask];
        // With a constant length, the compiler can drop the small model's bounds checks.
        let size = if S::MODEL.is_16_bit() { PC_END } else { self.memory.bytes.len() };
        let bytes = &mut self.memory.bytes[..size];
        let guards = &self.memory.guards[..size >> guard_shift(S::MODEL)];
        let mut pc = self.pc;
        let mut fuel = self.fuel;
        let Some(mut r) = self.registers[self.window..].first_chunk_mut::<256>() else {
            return Stall::OutOfFuel;
        };

        let stall = 'run: loop {
            macro_rules! reg {
                ($number:expr) => {
                    r[usize::from($number)]
                };
            }
            macro_rules! jump {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        pc = $target as usize;
                        fuel -= 1;
                        if fuel == 0 {
                            break 'run Stall::OutOfFuel;
                        }
                    }
                };
            }
            macro_rules! checked {
                ($to:expr, $result:expr, $unused_bits:expr) => {{
                    let (result, overflowed) = $result;
                    if overflowed || signed(result, $unused_bits) != result {
                        reg!($to) = signed(result, $unused_bits);
                        break 'run Stall::Overflow { unused_bits: $unused_bits };
                    }
                    reg!($to) = result;
                }};
            }
            macro_rules! floating {
                ($operands:expr, $operator:tt, $divided:expr) => {{
                    let (a, b) = (float(reg!($operands.a)), float(reg!($operands.b)));
                    let result = a $operator b;
                    reg!($operands.to) = bits(result);
                    if S::MODEL.is_16_bit() && !result.is_finite() {
                        break 'run Stall::NotFinite { a, b, divided: $divided };
                    }
                }};
            }
            macro_rules! ordered {
                ($a:expr, $operator:tt, $b:expr) => {{
                    let (a, b) = (float(reg!($a)), float(reg!($b)));
                    if S::MODEL.is_16_bit() && (a.is_nan() || b.is_nan()) {
                        break 'run Stall::NotFinite { a, b, divided: false };
                    }
                    a $operator b
                }};
            }
            macro_rules! lap {
                ($lap:expr, $step:expr) => {{
                    let Lap { counter, limit, unused_bits, inclusive, target } = $lap;
                    let (count, overflowed) = reg!(counter).overflowing_add($step);
                    if overflowed || signed(count, unused_bits) != count {
                        break 'run Stall::Unusual;
                    }
                    reg!(counter) = count;
                    jump!(count < reg!(limit) || (inclusive && count == reg!(limit)), target)
                }};
            }
            // The linear address of an access, if nothing about it is unusual.
            macro_rules! linear {
                (plain, $access:expr) => {
                    S::plain(reg!($access.base).wrapping_add($access.offset.into()))
                };
                (indexed, $access:expr) => {{
                    let index = reg!($access.index);
                    let start = reg!($access.base).wrapping_add($access.offset.into());
                    if (index as u64) < $access.length.into() {
                        S::plain(start.wrapping_add(index.wrapping_mul($access.scale.into())))
                    } else {
                        None
                    }
                }};
                (within $bounds:expr, $access:expr) => {
                    match linear!(indexed, $access) {
                        Some(linear) if Bounds(reg!($bounds)).contains(linear) => Some(linear),
                        _ => None,
                    }
                };
            }
            macro_rules! load {
                ($kind:ident, $form:ident $(($bounds:expr))?, $access:expr) => {
                    match load::<S>((bytes, guards), Scalar::$kind, linear!($form $($bounds)?, $access)) {
                        Some(value) => reg!($access.value) = value,
                        None => break 'run Stall::Load(Scalar::$kind, *$access),
                    }
                };
            }
            macro_rules! store {
                ($kind:ident, $form:ident $(($bounds:expr))?, $access:expr) => {{
                    let kind = Scalar::$kind;
                    let value = reg!($access.value);
                    let linear = linear!($form $($bounds)?, $access);
                    if store::<S>((bytes, guards), kind, linear, value).is_none() {
                        break 'run Stall::Store(kind, *$access);
                    }
                }};
            }

            let op = &code[pc & mask];
            pc += 1;
            match op {
                &Op::Const { to, value } => reg!(to) = value,
                &Op::Move { to, from } => reg!(to) = reg!(from),
                &Op::MoveTwo { to, from } => {
                    reg!(to[0]) = reg!(from[0]);
                    reg!(to[1]) = reg!(from[1]);
                }
                &Op::Wrap { to, from, kind } => reg!(to) = kind.wrap(reg!(from)),
                &Op::Convert { to, from, source, target } => {
                    let value = source.convert(reg!(from), target);
                    let is_special = source.is_float() && !float(reg!(from)).is_finite();
                    let overflows = target == Scalar::F32 && float(value).is_infinite();
                    if S::MODEL.is_16_bit() && (is_special || overflows) {
                        break Stall::Unusual;
                    }
                    reg!(to) = value;
                }

                &Op::AddSigned(Operands { to, a, b, unused_bits }) => {
                    checked!(to, reg!(a).overflowing_add(reg!(b)), unused_bits)
                }
                &Op::SubSigned(Operands { to, a, b, unused_bits }) => {
                    checked!(to, reg!(a).overflowing_sub(reg!(b)), unused_bits)
                }
                &Op::MulSigned(Operands { to, a, b, unused_bits }) => {
                    checked!(to, reg!(a).overflowing_mul(reg!(b)), unused_bits)
                }
                &Op::AddSignedConst { to, a, unused_bits, value } => {
                    checked!(to, reg!(a).overflowing_add(value.into()), unused_bits)
                }
                Op::AddUnsigned(o) => {
                    reg!(o.to) = unsigned(reg!(o.a).wrapping_add(reg!(o.b)), o.unused_bits)
                }
                Op::SubUnsigned(o) => {
                    reg!(o.to) = unsigned(reg!(o.a).wrapping_sub(reg!(o.b)), o.unused_bits)
                }
                Op::MulUnsigned(o) => {
                    reg!(o.to) = unsigned(reg!(o.a).wrapping_mul(reg!(o.b)), o.unused_bits)
                }
                &Op::AddUnsignedConst { to, a, unused_bits, value } => {
                    reg!(to) = unsigned(reg!(a).wrapping_add(value.into()), unused_bits);
                }
                Op::Div(kind, o) => match divide(*kind, reg!(o.a), reg!(o.b)) {
                    Some((quotient, _)) => reg!(o.to) = quotient,
                    None => break Stall::Unusual,
                },
                Op::Rem(kind, o) => match divide(*kind, reg!(o.a), reg!(o.b)) {
                    Some((_, remainder)) => reg!(o.to) = remainder,
                    None => break Stall::Unusual,
                },
                Op::Shl(kind, o) => reg!(o.to) = shift_left(*kind, reg!(o.a), reg!(o.b)),
                Op::Shr(kind, o) => reg!(o.to) = shift_right(*kind, reg!(o.a), reg!(o.b)),
                Op::And(o) => reg!(o.to) = reg!(o.a) & reg!(o.b),
                Op::Or(o) => reg!(o.to) = reg!(o.a) | reg!(o.b),
                Op::Xor(o) => reg!(o.to) = reg!(o.a) ^ reg!(o.b),
                Op::AddFloat(o) => floating!(o, +, false),
                Op::SubFloat(o) => floating!(o, -, false),
                Op::MulFloat(o) => floating!(o, *, false),
                Op::DivFloat(o) => floating!(o, /, true),

                &Op::Jump { target } => jump!(true, target),
                &Op::JumpEq { a, b, target } => jump!(reg!(a) == reg!(b), target),
                &Op::JumpNe { a, b, target } => jump!(reg!(a) != reg!(b), target),
                &Op::JumpLt { a, b, target } => jump!(reg!(a) < reg!(b), target),
                &Op::JumpLe { a, b, target } => jump!(reg!(a) <= reg!(b), target),
                &Op::JumpEqConst { a, value, target } => jump!(reg!(a) == value.into(), target),
                &Op::JumpNeConst { a, value, target } => jump!(reg!(a) != value.into(), target),
                &Op::JumpLtConst { a, value, target } => jump!(reg!(a) < value.into(), target),
                &Op::JumpGeConst { a, value, target } => jump!(reg!(a) >= value.into(), target),
                &Op::JumpEqFloat { a, b, when, target } => {
                    jump!(ordered!(a, ==, b) == when, target)
                }
                &Op::JumpLtFloat { a, b, when, target } => {
                    jump!(ordered!(a, <, b) == when, target)
                }
                &Op::JumpLeFloat { a, b, when, target } => {
                    jump!(ordered!(a, <=, b) == when, target)
                }
                &Op::LapByConst(step, lap) => lap!(lap, step.into()),
                &Op::LapBy(step, lap) => lap!(lap, reg!(step)),
                &Op::Idle { laps } => {
                    self.idle_laps = self.idle_laps.saturating_add(reg!(laps) as u64)
                }

                Op::LoadI8(access) => load!(I8, plain, access),
                Op::LoadU8(access) => load!(U8, plain, access),
                Op::LoadI16(access) => load!(I16, plain, access),
                Op::LoadU16(access) => load!(U16, plain, access),
                Op::LoadI32(access) => load!(I32, plain, access),
                Op::LoadU32(access) => load!(U32, plain, access),
                Op::Load64(access) => load!(I64, plain, access),
                Op::LoadF32(access) => load!(F32, plain, access),
                Op::Store8(access) => store!(U8, plain, access),
                Op::Store16(access) => store!(U16, plain, access),
                Op::Store32(access) => store!(U32, plain, access),
                Op::Store64(access) => store!(U64, plain, access),
                Op::StoreF32(access) => store!(F32, plain, access),
                Op::LoadIndexedI8(access) => load!(I8, indexed, access),
                Op::LoadIndexedU8(access) => load!(U8, indexed, access),
                Op::LoadIndexedI16(access) => load!(I16, indexed, access),
                Op::LoadIndexedU16(access) => load!(U16, indexed, access),
                Op::LoadIndexedI32(access) => load!(I32, indexed, access),
                Op::LoadIndexedU32(access) => load!(U32, indexed, access),
                Op::LoadIndexed64(access) => load!(I64, indexed, access),
                Op::LoadIndexedF32(access) => load!(F32, indexed, access),
                Op::StoreIndexed8(access) => store!(U8, indexed, access),
                Op::StoreIndexed16(access) => store!(U16, indexed, access),
                Op::StoreIndexed32(access) => store!(U32, indexed, access),
                Op::StoreIndexed64(access) => store!(U64, indexed, access),
                Op::StoreIndexedF32(access) => store!(F32, indexed, access),
                Op::LoadWithinI8(bounds, access) => load!(I8, within(*bounds), access),
                Op::LoadWithinU8(bounds, access) => load!(U8, within(*bounds), access),
                Op::LoadWithinI16(bounds, access) => load!(I16, within(*bounds), access),
                Op::LoadWithinU16(bounds, access) => load!(U16, within(*bounds), access),
                Op::LoadWithinI32(bounds, access) => load!(I32, within(*bounds), access),
                Op::LoadWithinU32(bounds, access) => load!(U32, within(*bounds), access),
                Op::LoadWithin64(bounds, access) => load!(I64, within(*bounds), access),
                Op::LoadWithinF32(bounds, access) => load!(F32, within(*bounds), access),
                Op::StoreWithin8(bounds, access) => store!(U8, within(*bounds), access),
                Op::StoreWithin16(bounds, access) => store!(U16, within(*bounds), access),
                Op::StoreWithin32(bounds, access) => store!(U32, within(*bounds), access),
                Op::StoreWithin64(bounds, access) => store!(U64, within(*bounds), access),
                Op::StoreWithinF32(bounds, access) => store!(F32, within(*bounds), access),
                &Op::LoadWithinF80(_, access) => break Stall::Load(Scalar::F80, access),
                &Op::StoreWithinF80(_, access) => break Stall::Store(Scalar::F80, access),
                &Op::Bounds { to, base, offset, size, .. } => {
                    let start = address::linear(S::MODEL, reg!(base).wrapping_add(offset.into()));
                    reg!(to) = Bounds::new(start, size).0;
                }
                &Op::CheckBounds { pointer, bounds } => {
                    if !Bounds(reg!(bounds)).contains(address::linear(S::MODEL, reg!(pointer))) {
                        break Stall::Unusual;
                    }
                }
                &Op::Target { position, bounds } => {
                    self.memory.targets.set(position, Bounds(reg!(bounds)))
                }
                &Op::Element { to, base, index, scale, offset, length } => {
                    let index = reg!(index);
                    if index as u64 >= length.into() {
                        break Stall::Unusual;
                    }
                    let start = reg!(base).wrapping_add(offset.into());
                    let pointer = start.wrapping_add(index.wrapping_mul(scale.into()));
                    reg!(to) = unsigned(pointer, 64 - 8 * S::MODEL.pointer_size() as u8);
                }

                &Op::Copy { to, from, far, size } => {
                    // A debugger's marks on unset bytes may lie anywhere, so there it is never quick.
                    let is_small =
                        far == [false; 2] && size <= SMALL_COPY && !self.program.is_for_stepping;
                    if !is_small
                        || copy::<S>((bytes, guards), reg!(to), reg!(from), size as usize).is_none()
                    {
                        break Stall::Unusual;
                    }
                }

                &Op::Native { index, .. } => break Stall::Native(index),
                &Op::Push { from, kind, size } => {
                    let top = self.memory.stack - i64::from(size);
                    let slot = bytes.get_mut(address::linear(S::MODEL, top)..);
                    let value = reg!(from);
                    let pushed = match (slot, size) {
                        _ if top < self.memory.stack_floor => None,
                        _ if matches!(kind, Scalar::F32 | Scalar::F80) => None,
                        (Some(slot), 2) => Scalar::U16.encode(value, slot),
                        (Some(slot), 4) => Scalar::U32.encode(value, slot),
                        (Some(slot), 8) => Scalar::U64.encode(value, slot),
                        _ => None,
                    };
                    if pushed.is_none() {
                        break Stall::Unusual;
                    }
                    self.memory.stack = top;
                }
                &Op::Call { window, gap, entry, frame, pushed } => {
                    let frame_pointer = self.memory.stack - i64::from(gap);
                    let top = frame_pointer - i64::from(frame);
                    let callers = &mut self.callers;
                    if top < self.memory.stack_floor || callers.len() == callers.capacity() {
                        break Stall::Unusual;
                    }
                    let moved = self.window + usize::from(window);
                    let registers = self.registers.get_mut(moved..);
                    let Some(registers) = registers.and_then(<[i64]>::first_chunk_mut) else {
                        break Stall::Unusual;
                    };
                    let stack = (self.memory.stack + i64::from(pushed)) as u32;
                    callers.push(Caller { pc: pc as u32, window: self.window as u32, stack });
                    r = registers;
                    self.window = moved;
                    self.memory.stack = top;
                    reg!(FRAME) = frame_pointer;
                    reg!(ZERO) = 0;
                    jump!(true, entry)
                }
                &Op::Return { from } => {
                    reg!(FRAME) = reg!(from);
                    let Some(caller) = self.callers.pop() else { break Stall::Unusual };
                    pc = caller.pc as usize;
                    self.window = caller.window as usize;
                    self.memory.stack = caller.stack.into();
                    match self.registers.get_mut(self.window..).and_then(<[i64]>::first_chunk_mut) {
                        Some(registers) => r = registers,
                        None => break Stall::Unusual,
                    }
                }

                &Op::Statement { index } => {
                    if self.stepper.begin_statement(index, self.callers.len()) {
                        break Stall::Statement;
                    }
                }
                Op::BackFromCall => {
                    if self.stepper.back_from_call(self.callers.len()) {
                        break Stall::Statement;
                    }
                }
                &Op::MarkRegister { flags, bit, is_set } => {
                    reg!(flags) = reg!(flags) & !(1 << (bit % 64)) | i64::from(is_set) << (bit % 64)
                }

                Op::Load(..)
                | Op::Store(..)
                | Op::LongDouble(_)
                | Op::VariableBounds { .. }
                | Op::MarkSlot { .. }
                | Op::Clear { .. }
                | Op::CheckText { .. }
                | Op::Reserve { .. }
                | Op::Release { .. }
                | Op::CallPointer { .. }
                | Op::SetJump { .. }
                | Op::LongJump { .. }
                | Op::Nowhere => break Stall::Unusual,
            }
        };
        self.pc = pc;
        self.fuel = fuel;
        stall
    }
}
