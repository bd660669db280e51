//! The machine's instructions.
//!
//! A function sees a window of 256 registers, each an `i64` as [`Scalar`] describes. A call moves
//! the window up, so that the caller's last temporaries become the callee's first registers.
//!
//! Each register has a twin that holds a `long double`. Only a [`LongDoubleOp`], and a load, store
//! or push of an `F80`, use the twins.

use crate::fold::{Binary, Comparison};
use crate::long_double::LongDouble;
use crate::model::Scalar;

pub(crate) type Reg = u8;

/// Holds the frame pointer, and then the function's result.
pub(crate) const FRAME: Reg = 0;
/// Always holds 0.
pub(crate) const ZERO: Reg = 1;
pub(crate) const FIRST_FREE: Reg = 2;

/// The length of an array whose length is not known.
pub(crate) const UNCHECKED: u32 = u32::MAX;

/// The most arrays that one [`Op::Native`] can be checked against.
pub(crate) const MAX_TARGETS: usize = 6;

/// The memory at `base + index * scale + offset`, where `index` should be below `length`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MemoryAccess {
    pub(crate) value: Reg,
    pub(crate) base: Reg,
    pub(crate) index: Reg,
    pub(crate) scale: u8,
    pub(crate) offset: i32,
    pub(crate) length: u32,
}

/// `to = a op b`. The result is cut to an integer that is `unused_bits` bits narrower than a register.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Operands {
    pub(crate) to: Reg,
    pub(crate) a: Reg,
    pub(crate) b: Reg,
    pub(crate) unused_bits: u8,
}

/// The end of a loop: adds to the signed `counter`, and goes to `target` if it is below `limit`,
/// or equal to it where `inclusive`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lap {
    pub(crate) counter: Reg,
    pub(crate) limit: Reg,
    pub(crate) unused_bits: u8,
    pub(crate) inclusive: bool,
    pub(crate) target: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LongDoubleOp {
    Const { to: Reg, value: LongDouble },
    Move { to: Reg, from: Reg },
    Widen { to: Reg, from: Reg, source: Scalar },
    Narrow { to: Reg, from: Reg, target: Scalar },
    Binary { op: Binary, to: Reg, a: Reg, b: Reg },
    Compare { comparison: Comparison, to: Reg, a: Reg, b: Reg },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Op {
    Const {
        to: Reg,
        value: i64,
    },
    Move {
        to: Reg,
        from: Reg,
    },
    /// Two moves, one after the other, as before a call.
    MoveTwo {
        to: [Reg; 2],
        from: [Reg; 2],
    },
    Wrap {
        to: Reg,
        from: Reg,
        kind: Scalar,
    },
    Convert {
        to: Reg,
        from: Reg,
        source: Scalar,
        target: Scalar,
    },

    // The signed ones warn of an overflow.
    AddSigned(Operands),
    SubSigned(Operands),
    MulSigned(Operands),
    AddUnsigned(Operands),
    SubUnsigned(Operands),
    MulUnsigned(Operands),
    AddSignedConst {
        to: Reg,
        a: Reg,
        unused_bits: u8,
        value: i32,
    },
    AddUnsignedConst {
        to: Reg,
        a: Reg,
        unused_bits: u8,
        value: i32,
    },
    Div(Scalar, Operands),
    Rem(Scalar, Operands),
    Shl(Scalar, Operands),
    Shr(Scalar, Operands),
    And(Operands),
    Or(Operands),
    Xor(Operands),
    AddFloat(Operands),
    SubFloat(Operands),
    MulFloat(Operands),
    DivFloat(Operands),
    LongDouble(LongDoubleOp),

    Jump {
        target: u32,
    },
    JumpEq {
        a: Reg,
        b: Reg,
        target: u32,
    },
    JumpNe {
        a: Reg,
        b: Reg,
        target: u32,
    },
    JumpLt {
        a: Reg,
        b: Reg,
        target: u32,
    },
    JumpLe {
        a: Reg,
        b: Reg,
        target: u32,
    },
    JumpEqConst {
        a: Reg,
        value: i32,
        target: u32,
    },
    JumpNeConst {
        a: Reg,
        value: i32,
        target: u32,
    },
    JumpLtConst {
        a: Reg,
        value: i32,
        target: u32,
    },
    JumpGeConst {
        a: Reg,
        value: i32,
        target: u32,
    },
    // These jump if the comparison's result equals `when`. With a NaN, "not less" is not the same
    // as "greater or equal", so the test cannot simply be reversed.
    JumpEqFloat {
        a: Reg,
        b: Reg,
        when: bool,
        target: u32,
    },
    JumpLtFloat {
        a: Reg,
        b: Reg,
        when: bool,
        target: u32,
    },
    JumpLeFloat {
        a: Reg,
        b: Reg,
        when: bool,
        target: u32,
    },
    LapByConst(i16, Lap),
    LapBy(Reg, Lap),
    /// Counts laps of an empty delay loop, which the caller turns into time.
    Idle {
        laps: Reg,
    },

    // Any access, through a far pointer if the flag is set. `Op::load` and `Op::store` pick one
    // of the quicker forms below where they can.
    Load(Scalar, bool, MemoryAccess),
    Store(Scalar, bool, MemoryAccess),
    LoadI8(MemoryAccess),
    LoadU8(MemoryAccess),
    LoadI16(MemoryAccess),
    LoadU16(MemoryAccess),
    LoadI32(MemoryAccess),
    LoadU32(MemoryAccess),
    Load64(MemoryAccess),
    LoadF32(MemoryAccess),
    Store8(MemoryAccess),
    Store16(MemoryAccess),
    Store32(MemoryAccess),
    Store64(MemoryAccess),
    StoreF32(MemoryAccess),
    LoadIndexedI8(MemoryAccess),
    LoadIndexedU8(MemoryAccess),
    LoadIndexedI16(MemoryAccess),
    LoadIndexedU16(MemoryAccess),
    LoadIndexedI32(MemoryAccess),
    LoadIndexedU32(MemoryAccess),
    LoadIndexed64(MemoryAccess),
    LoadIndexedF32(MemoryAccess),
    StoreIndexed8(MemoryAccess),
    StoreIndexed16(MemoryAccess),
    StoreIndexed32(MemoryAccess),
    StoreIndexed64(MemoryAccess),
    StoreIndexedF32(MemoryAccess),
    // These warn unless the access is within the `Bounds` in the register.
    LoadWithinI8(Reg, MemoryAccess),
    LoadWithinU8(Reg, MemoryAccess),
    LoadWithinI16(Reg, MemoryAccess),
    LoadWithinU16(Reg, MemoryAccess),
    LoadWithinI32(Reg, MemoryAccess),
    LoadWithinU32(Reg, MemoryAccess),
    LoadWithin64(Reg, MemoryAccess),
    LoadWithinF32(Reg, MemoryAccess),
    LoadWithinF80(Reg, MemoryAccess),
    StoreWithin8(Reg, MemoryAccess),
    StoreWithin16(Reg, MemoryAccess),
    StoreWithin32(Reg, MemoryAccess),
    StoreWithin64(Reg, MemoryAccess),
    StoreWithinF32(Reg, MemoryAccess),
    StoreWithinF80(Reg, MemoryAccess),
    /// The `Bounds` of the array at `base + offset`. `element` is the size of each, for a warning.
    Bounds {
        to: Reg,
        base: Reg,
        offset: i32,
        size: u32,
        element: u32,
    },
    /// The same for a variable-length array. `element` is 0 if that varies too.
    VariableBounds {
        to: Reg,
        start: Reg,
        size: Reg,
        element: u32,
    },
    CheckBounds {
        pointer: Reg,
        bounds: Reg,
    },
    /// The next native call writes to this array, and to those at lower positions.
    Target {
        position: u8,
        bounds: Reg,
    },
    /// `to = base + index * scale + offset`, where `index` should be below `length`.
    Element {
        to: Reg,
        base: Reg,
        index: Reg,
        scale: u32,
        offset: i32,
        length: u32,
    },
    Copy {
        to: Reg,
        from: Reg,
        far: [bool; 2],
        size: u32,
    },
    Clear {
        to: Reg,
        size: u32,
    },

    /// Warns unless the string at `text` ends within `room` bytes.
    CheckText {
        text: Reg,
        room: Reg,
    },

    /// Takes `size` bytes of stack for a value.
    Push {
        from: Reg,
        kind: Scalar,
        size: u8,
    },

    /// Takes as many bytes of stack as `size` holds, and gives their address.
    Reserve {
        to: Reg,
        size: Reg,
    },
    /// Gives back all stack below the address in `from`.
    Release {
        from: Reg,
    },
    /// The callee's frame pointer lies `gap` below the stack pointer, with `frame` bytes of locals
    /// under it. Its return also drops the `pushed` bytes of arguments.
    Call {
        window: Reg,
        gap: u16,
        entry: u32,
        frame: u32,
        pushed: u32,
    },
    CallPointer {
        window: Reg,
        pointer: Reg,
        pushed: u32,
    },
    /// A call for the library. Its arguments start `gap` above the stack pointer.
    Native {
        to: Reg,
        kind: Scalar,
        gap: u8,
        index: u32,
        pushed: u32,
        unused: bool,
    },
    Return {
        from: Reg,
    },
    SetJump {
        to: Reg,
        buffer: Reg,
    },
    LongJump {
        buffer: Reg,
        value: Reg,
    },
    // These four are only in a program that is compiled for stepping.
    /// One of `Symbols::statements` begins.
    Statement {
        index: u32,
    },
    /// The statement that made a call goes on.
    BackFromCall,
    /// Says whether a variable in a register has been set, by a bit of the register `flags`.
    MarkRegister {
        flags: Reg,
        bit: u8,
        is_set: bool,
    },
    /// As `MarkRegister`, for a variable in the frame.
    MarkSlot {
        offset: i32,
        size: u32,
        is_set: bool,
    },

    /// Fills the code up to its full length. Running it is a fault.
    Nowhere,
}

type Form = fn(MemoryAccess) -> Op;

impl Op {
    pub(crate) fn load(kind: Scalar, far: bool, access: MemoryAccess) -> Self {
        let (plain, indexed): (Form, Form) = match kind {
            _ if far => return Self::Load(kind, far, access),
            Scalar::F80 => return Self::Load(kind, far, access),
            Scalar::I8 => (Self::LoadI8, Self::LoadIndexedI8),
            Scalar::U8 => (Self::LoadU8, Self::LoadIndexedU8),
            Scalar::I16 => (Self::LoadI16, Self::LoadIndexedI16),
            Scalar::U16 => (Self::LoadU16, Self::LoadIndexedU16),
            Scalar::I32 => (Self::LoadI32, Self::LoadIndexedI32),
            Scalar::U32 => (Self::LoadU32, Self::LoadIndexedU32),
            Scalar::I64 | Scalar::U64 | Scalar::F64 => (Self::Load64, Self::LoadIndexed64),
            Scalar::F32 => (Self::LoadF32, Self::LoadIndexedF32),
        };
        if access.index == ZERO { plain(access) } else { indexed(access) }
    }

    pub(crate) fn store(kind: Scalar, far: bool, access: MemoryAccess) -> Self {
        let (plain, indexed): (Form, Form) = match kind {
            _ if far => return Self::Store(kind, far, access),
            Scalar::F80 => return Self::Store(kind, far, access),
            Scalar::I8 | Scalar::U8 => (Self::Store8, Self::StoreIndexed8),
            Scalar::I16 | Scalar::U16 => (Self::Store16, Self::StoreIndexed16),
            Scalar::I32 | Scalar::U32 => (Self::Store32, Self::StoreIndexed32),
            Scalar::I64 | Scalar::U64 | Scalar::F64 => (Self::Store64, Self::StoreIndexed64),
            Scalar::F32 => (Self::StoreF32, Self::StoreIndexedF32),
        };
        if access.index == ZERO { plain(access) } else { indexed(access) }
    }

    pub(crate) fn load_within(kind: Scalar, bounds: Reg, access: MemoryAccess) -> Self {
        let form = match kind {
            Scalar::I8 => Self::LoadWithinI8,
            Scalar::U8 => Self::LoadWithinU8,
            Scalar::I16 => Self::LoadWithinI16,
            Scalar::U16 => Self::LoadWithinU16,
            Scalar::I32 => Self::LoadWithinI32,
            Scalar::U32 => Self::LoadWithinU32,
            Scalar::I64 | Scalar::U64 | Scalar::F64 => Self::LoadWithin64,
            Scalar::F32 => Self::LoadWithinF32,
            Scalar::F80 => Self::LoadWithinF80,
        };
        form(bounds, access)
    }

    pub(crate) fn store_within(kind: Scalar, bounds: Reg, access: MemoryAccess) -> Self {
        let form = match kind {
            Scalar::I8 | Scalar::U8 => Self::StoreWithin8,
            Scalar::I16 | Scalar::U16 => Self::StoreWithin16,
            Scalar::I32 | Scalar::U32 => Self::StoreWithin32,
            Scalar::I64 | Scalar::U64 | Scalar::F64 => Self::StoreWithin64,
            Scalar::F32 => Self::StoreWithinF32,
            Scalar::F80 => Self::StoreWithinF80,
        };
        form(bounds, access)
    }

    /// The register of the bounds that an access must be within.
    pub(crate) fn bounds(self) -> Option<Reg> {
        match self {
            Self::LoadWithinI8(bounds, _)
            | Self::LoadWithinU8(bounds, _)
            | Self::LoadWithinI16(bounds, _)
            | Self::LoadWithinU16(bounds, _)
            | Self::LoadWithinI32(bounds, _)
            | Self::LoadWithinU32(bounds, _)
            | Self::LoadWithin64(bounds, _)
            | Self::LoadWithinF32(bounds, _)
            | Self::LoadWithinF80(bounds, _)
            | Self::StoreWithin8(bounds, _)
            | Self::StoreWithin16(bounds, _)
            | Self::StoreWithin32(bounds, _)
            | Self::StoreWithin64(bounds, _)
            | Self::StoreWithinF32(bounds, _)
            | Self::StoreWithinF80(bounds, _) => Some(bounds),
            _ => None,
        }
    }

    /// Where a jump goes.
    pub(crate) fn target_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Jump { target }
            | Self::JumpEq { target, .. }
            | Self::JumpNe { target, .. }
            | Self::JumpLt { target, .. }
            | Self::JumpLe { target, .. }
            | Self::JumpEqConst { target, .. }
            | Self::JumpNeConst { target, .. }
            | Self::JumpLtConst { target, .. }
            | Self::JumpGeConst { target, .. }
            | Self::JumpEqFloat { target, .. }
            | Self::JumpLtFloat { target, .. }
            | Self::JumpLeFloat { target, .. }
            | Self::LapByConst(_, Lap { target, .. })
            | Self::LapBy(_, Lap { target, .. }) => Some(target),
            _ => None,
        }
    }
}

const _: () = assert!(size_of::<Op>() == 16);
