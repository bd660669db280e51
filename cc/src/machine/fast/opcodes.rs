//! What each opcode of the inner loop does.
//!
//! An opcode covers all that it can at the cost of an addition or two, so that few fused runs are
//! needed to cover most code.

use super::access::Mode::{Indexed, Plain, Within};
use super::quick::Quick;
use super::{Core, Detour, Flow, Space, UNUSUAL, require};
use crate::bounds::Bounds;
use crate::model::Scalar::{F32, I8, I64, U8, U16, U32};

macro_rules! opcodes {
    (|$core:ident, $op:ident| $($name:ident => $body:expr,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(super) enum Opcode {
            #[default]
            $($name,)*
        }

        pub(super) const OPCODES: usize = [$(Opcode::$name),*].len();

        $(
            #[allow(non_snake_case, unused_variables, reason = "it is named after its opcode")]
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub(super) fn $name<S: Space>($core: &mut Core<'_, S>, $op: &Quick) -> Flow {
                $body
            }
        )*

        /// Calls a macro with all their names, and then with the rest of its own arguments.
        macro_rules! with_opcodes {
            ($then:ident $rest:tt) => { $then! { [$($name)*] $rest } };
        }
        pub(super) use with_opcodes;
    };
}

opcodes! {
    |c, op|
    // It also serves for a constant, a move, and a cut to an unsigned type.
    Sum => c.set_unsigned(op, c.get(op.a).wrapping_add(c.addend(op))),
    MoveTwo => {
        c.set(op.to, c.get(op.a))?;
        c.set(op.bounds, c.get(op.b))
    },
    Wrap => c.set_wrapped(op, c.get(op.a)),
    IntToFloat => c.set_float(op, c.convertible(op)? as f64),
    IntToSingle => c.set_float(op, (c.convertible(op)? as f32).into()),
    RoundFloat => c.set_float(op, (c.float(op.a) as f32).into()),
    FloatToInt => {
        require(c.float(op.a).abs() < i64::MAX as f64)?;
        c.set_wrapped(op, c.float(op.a) as i64)
    },

    AddInt => c.add(op, S::INT_BITS),
    AddLong => c.add(op, S::LONG_BITS),
    AddSigned => c.add(op, op.size),
    SubInt => c.signed(op, S::INT_BITS, i64::overflowing_sub),
    SubLong => c.signed(op, S::LONG_BITS, i64::overflowing_sub),
    SubSigned => c.signed(op, op.size, i64::overflowing_sub),
    MulInt => c.signed(op, S::INT_BITS, i64::overflowing_mul),
    MulLong => c.signed(op, S::LONG_BITS, i64::overflowing_mul),
    MulSigned => c.signed(op, op.size, i64::overflowing_mul),
    SubUnsigned => c.set_unsigned(op, c.get(op.a).wrapping_sub(c.get(op.b))),
    MulUnsigned => c.set_unsigned(op, c.get(op.a).wrapping_mul(c.get(op.b))),
    Div => c.set(op.to, c.divide(op)?.0),
    Rem => c.set(op.to, c.divide(op)?.1),
    DivUnsigned => c.set(op.to, c.divide_unsigned(op)?.0),
    RemUnsigned => c.set(op.to, c.divide_unsigned(op)?.1),
    // `size` has the bits of the count that the processor looks at.
    Shl => c.set_wrapped(op, c.get(op.a).wrapping_shl(c.get(op.b) as u32 & op.size)),
    Shr => c.set(op.to, c.get(op.a).wrapping_shr(c.get(op.b) as u32 & op.size)),
    ShrUnsigned => c.set(op.to, (c.get(op.a) as u64).wrapping_shr(c.get(op.b) as u32) as i64),
    And => c.set(op.to, c.get(op.a) & c.get(op.b)),
    Or => c.set(op.to, c.get(op.a) | c.get(op.b)),
    Xor => c.set(op.to, c.get(op.a) ^ c.get(op.b)),
    AddFloat => c.set_float(op, c.float(op.a) + c.float(op.b)),
    SubFloat => c.set_float(op, c.float(op.a) - c.float(op.b)),
    MulFloat => c.set_float(op, c.float(op.a) * c.float(op.b)),
    DivFloat => c.set_float(op, c.float(op.a) / c.float(op.b)),
    Compare => c.set(op.to, op.value >> (c.get(op.a).cmp(&c.get(op.b)) as i8 + 1) & 1),

    Jump => c.jump(op.target),
    Branch => c.branch(op),
    BranchUnsigned => c.branch_unsigned(op),
    JumpEqFloat => c.jump_on_floats(op, f64::eq),
    JumpLtFloat => c.jump_on_floats(op, f64::lt),
    JumpLeFloat => c.jump_on_floats(op, f64::le),
    JumpTable => c.jump_by_table(op),
    LapInt => c.lap(op, S::INT_BITS),
    LapLong => c.lap(op, S::LONG_BITS),
    LapSigned => c.lap(op, op.size),
    Fill => c.fill(op),
    Search => c.search(op),
    Idle => {
        *c.idle_laps = c.idle_laps.saturating_add(c.get(op.a) as u64);
        Ok(())
    },

    LoadI8 => c.load(op, Plain, I8),
    LoadU8 => c.load(op, Plain, U8),
    LoadInt => c.load(op, Plain, S::INT),
    LoadOther => c.load(op, Plain, S::OTHER),
    LoadU16 => c.load(op, Plain, U16),
    LoadU32 => c.load(op, Plain, U32),
    Load64 => c.load(op, Plain, I64),
    LoadF32 => c.load(op, Plain, F32),
    LoadIndexedI8 => c.load(op, Indexed, I8),
    LoadIndexedU8 => c.load(op, Indexed, U8),
    LoadIndexedInt => c.load(op, Indexed, S::INT),
    LoadIndexedOther => c.load(op, Indexed, S::OTHER),
    LoadIndexedU16 => c.load(op, Indexed, U16),
    LoadIndexedU32 => c.load(op, Indexed, U32),
    LoadIndexed64 => c.load(op, Indexed, I64),
    LoadIndexedF32 => c.load(op, Indexed, F32),
    LoadWithinI8 => c.load(op, Within, I8),
    LoadWithinU8 => c.load(op, Within, U8),
    LoadWithinInt => c.load(op, Within, S::INT),
    LoadWithinOther => c.load(op, Within, S::OTHER),
    LoadWithinU16 => c.load(op, Within, U16),
    LoadWithinU32 => c.load(op, Within, U32),
    LoadWithin64 => c.load(op, Within, I64),
    LoadWithinF32 => c.load(op, Within, F32),
    Store8 => c.store(op, Plain, U8),
    StoreInt => c.store(op, Plain, S::INT),
    StoreOther => c.store(op, Plain, S::OTHER),
    Store64 => c.store(op, Plain, I64),
    StoreF32 => c.store(op, Plain, F32),
    StoreIndexed8 => c.store(op, Indexed, U8),
    StoreIndexedInt => c.store(op, Indexed, S::INT),
    StoreIndexedOther => c.store(op, Indexed, S::OTHER),
    StoreIndexed64 => c.store(op, Indexed, I64),
    StoreIndexedF32 => c.store(op, Indexed, F32),
    StoreWithin8 => c.store(op, Within, U8),
    StoreWithinInt => c.store(op, Within, S::INT),
    StoreWithinOther => c.store(op, Within, S::OTHER),
    StoreWithin64 => c.store(op, Within, I64),
    StoreWithinF32 => c.store(op, Within, F32),
    StoreFar => Err(if S::IS_16_BIT { Detour::Outside } else { UNUSUAL }),
    FindBounds => c.find_bounds(op),
    CheckBounds => c.check_bounds(op, c.get(op.a)),
    CheckText => c.check_text(op),
    Target => {
        c.targets.set(op.to, Bounds(c.get(op.bounds)));
        Ok(())
    },
    Element => c.element(op),
    Copy2 => c.copy::<2>(op),
    Copy4 => c.copy::<4>(op),
    Copy8 => c.copy::<8>(op),
    Copy16 => c.copy::<16>(op),
    Copy32 => c.copy::<32>(op),
    Clear2 => c.write_ends(op, [0; 2], [0; 2]),
    Clear4 => c.write_ends(op, [0; 4], [0; 4]),
    Clear8 => c.write_ends(op, [0; 8], [0; 8]),
    Clear16 => c.write_ends(op, [0; 16], [0; 16]),
    Clear32 => c.write_ends(op, [0; 32], [0; 32]),

    Push16 => c.push(op, U16, 2),
    Push32 => c.push(op, U32, 4),
    Push64 => c.push(op, I64, 8),
    PushF32 => c.push(op, F32, op.size),
    Reserve => c.reserve(op),
    Call => c.call(op, op.target, op.size),
    CallPointer => c.call_pointer(op),
    Return => c.leave(op),
    Native => Err(Detour::Outside),

    Statement => c.begin_statement(op.target),
    BackFromCall => c.back_from_call(),
    MarkRegister => c.set(op.to, c.get(op.to) & op.limit as i64 | op.value),

    Slow => Err(UNUSUAL),
}
