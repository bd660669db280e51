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
use crate::unwinding::RegionId;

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

/// A load or a store.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transfer {
    pub(crate) kind: Scalar,
    /// The base is a far pointer in the small model.
    pub(crate) far: bool,
    /// It warns unless the access is within the `Bounds` in this register.
    pub(crate) bounds: Option<Reg>,
    pub(crate) access: MemoryAccess,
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

/// Exceptions, and the classes of objects. A type is given as the pointer to its tag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ObjectOp {
    /// It only goes on to the next instruction if there is no handler, and then says why in `to`.
    Throw { to: Reg, object: Reg, tag: Reg },
    /// Ends a cleanup, and goes on unwinding from this region of the same call.
    Resume { region: Option<RegionId> },
    /// In a handler, what its parameter gets of the thrown object.
    Caught { to: Reg },
    /// Ends the exception's flight, and gives the whole object.
    Catch { to: Reg },
    /// `slot` is the address of an object's pointer to its table of virtual functions.
    TypeOf { to: Reg, slot: Reg },
    /// The operands are the object, its slot, and the types to cast from and to.
    Cast { to: Reg, operands: [Reg; 4] },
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
    /// 1 or 0, for signed integers.
    Compare {
        comparison: Comparison,
        to: Reg,
        a: Reg,
        b: Reg,
    },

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
    JumpLtUnsigned {
        a: Reg,
        b: Reg,
        target: u32,
    },
    JumpLeUnsigned {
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
    /// A `Jump` follows for each of `count` values from `first` on, and then one for all others.
    /// It takes the one for `a`.
    JumpTable {
        a: Reg,
        first: i64,
        count: u32,
    },
    LapByConst(i16, Lap),
    LapBy(Reg, Lap),
    /// Counts laps of an empty delay loop, which the caller turns into time.
    Idle {
        laps: Reg,
    },

    Load(Transfer),
    Store(Transfer),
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

    /// Takes `size` bytes of stack for a value. Only an integer has an `addend`.
    Push {
        from: Reg,
        addend: i32,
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
    Object(ObjectOp),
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

    /// Ends the code. Running it is a fault.
    Nowhere,
}

impl Op {
    /// Where a jump goes.
    pub(crate) fn target_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Jump { target }
            | Self::JumpEq { target, .. }
            | Self::JumpNe { target, .. }
            | Self::JumpLt { target, .. }
            | Self::JumpLe { target, .. }
            | Self::JumpLtUnsigned { target, .. }
            | Self::JumpLeUnsigned { target, .. }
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
