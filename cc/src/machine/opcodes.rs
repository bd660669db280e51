//! What each opcode of the inner loop does, and which runs of them are fused.
//!
//! Getting to an instruction costs about as much as doing it. A fused opcode does a run of them in
//! one go, and in all else is as if each had been reached by itself.

use super::fast::Mode::{Indexed, Plain, Within};
use super::fast::{Core, Flow, Space, UNUSUAL, require};
use super::quick::Quick;
use crate::bounds::Bounds;
use crate::model::Scalar::{F32, I8, I64, U8, U16, U32};

macro_rules! opcodes {
    (
        |$core:ident, $op:ident|
        single { $($name:ident => $body:expr,)* }
        fused { $($fused:ident = $first:ident $(+ $rest:ident)+,)* }
    ) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[repr(u16)]
        pub(super) enum Opcode {
            /// It is left to the slow path.
            #[default]
            Slow,
            $($name,)*
            $($fused,)*
        }

        /// The first fused opcode that does the start of `run`.
        pub(super) fn fused(run: &[Opcode]) -> Option<Opcode> {
            match run {
                $([Opcode::$first, $(Opcode::$rest,)+ ..] => Some(Opcode::$fused),)*
                _ => None,
            }
        }

        #[allow(non_snake_case, unused_variables, reason = "each is named after its opcode")]
        mod steps {
            use super::*;
            $(
                #[cfg_attr(not(debug_assertions), inline(always))]
                pub(super) fn $name<S: Space>($core: &mut Core<'_, S>, $op: &Quick) -> Flow {
                    $body
                }
            )*
            $(
                #[cfg_attr(not(debug_assertions), inline(always))]
                pub(super) fn $fused<S: Space>(core: &mut Core<'_, S>, op: &Quick) -> Flow {
                    $first(core, op)?;
                    $(
                        let op = core.fetch()?;
                        $rest(core, op)?;
                    )+
                    Ok(())
                }
            )*
        }

        /// Does the next opcode.
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub(super) fn execute<S: Space>(core: &mut Core<'_, S>) -> Flow {
            let op = core.fetch()?;
            match op.opcode {
                Opcode::Slow => Err(UNUSUAL),
                $(Opcode::$name => steps::$name(core, op),)*
                $(Opcode::$fused => steps::$fused(core, op),)*
            }
        }
    };
}

opcodes! {
    |c, op|
    single {
        Const => c.set(op.to, op.value),
        Move => c.set(op.to, c.get(op.a)),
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

        AddInt => c.signed(op, S::INT_BITS, i64::overflowing_add),
        AddLong => c.signed(op, S::LONG_BITS, i64::overflowing_add),
        AddSigned => c.signed(op, op.size, i64::overflowing_add),
        SubInt => c.signed(op, S::INT_BITS, i64::overflowing_sub),
        SubLong => c.signed(op, S::LONG_BITS, i64::overflowing_sub),
        SubSigned => c.signed(op, op.size, i64::overflowing_sub),
        MulInt => c.signed(op, S::INT_BITS, i64::overflowing_mul),
        MulLong => c.signed(op, S::LONG_BITS, i64::overflowing_mul),
        MulSigned => c.signed(op, op.size, i64::overflowing_mul),
        StepInt => c.step(op, S::INT_BITS),
        StepLong => c.step(op, S::LONG_BITS),
        StepSigned => c.step(op, op.size),
        AddUnsigned => c.set_unsigned(op, c.get(op.a).wrapping_add(c.get(op.b))),
        SubUnsigned => c.set_unsigned(op, c.get(op.a).wrapping_sub(c.get(op.b))),
        MulUnsigned => c.set_unsigned(op, c.get(op.a).wrapping_mul(c.get(op.b))),
        StepUnsigned => c.set_unsigned(op, c.get(op.a).wrapping_add(op.value)),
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
        JumpEq => c.jump_if(op, c.get(op.a) == c.get(op.b)),
        JumpNe => c.jump_if(op, c.get(op.a) != c.get(op.b)),
        JumpLt => c.jump_if(op, c.get(op.a) < c.get(op.b)),
        JumpLe => c.jump_if(op, c.get(op.a) <= c.get(op.b)),
        JumpLtUnsigned => c.jump_if(op, (c.get(op.a) as u64) < c.get(op.b) as u64),
        JumpLeUnsigned => c.jump_if(op, (c.get(op.a) as u64) <= c.get(op.b) as u64),
        JumpIs => c.jump_if(op, c.get(op.a) == op.value),
        JumpIsNot => c.jump_if(op, c.get(op.a) != op.value),
        JumpUnder => c.jump_if(op, c.get(op.a) < op.value),
        JumpFrom => c.jump_if(op, c.get(op.a) >= op.value),
        JumpEqFloat => c.jump_on_floats(op, f64::eq),
        JumpLtFloat => c.jump_on_floats(op, f64::lt),
        JumpLeFloat => c.jump_on_floats(op, f64::le),
        JumpTable => c.jump_by_table(op),
        LapInt => c.lap(op, S::INT_BITS, op.value),
        LapLong => c.lap(op, S::LONG_BITS, op.value),
        LapSigned => c.lap(op, op.size, op.value),
        StrideInt => c.lap(op, S::INT_BITS, c.get(op.b)),
        StrideLong => c.lap(op, S::LONG_BITS, c.get(op.b)),
        StrideSigned => c.lap(op, op.size, c.get(op.b)),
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
        FindBounds => c.find_bounds(op),
        CheckBounds => c.check_bounds(op, c.get(op.a)),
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
        Clear2 => c.write_ends(op, [[0; 2]; 2]),
        Clear4 => c.write_ends(op, [[0; 4]; 2]),
        Clear8 => c.write_ends(op, [[0; 8]; 2]),
        Clear16 => c.write_ends(op, [[0; 16]; 2]),
        Clear32 => c.write_ends(op, [[0; 32]; 2]),

        Push16 => c.push(op, U16, 2),
        Push32 => c.push(op, U32, 4),
        Push64 => c.push(op, I64, 8),
        PushF32 => c.push(op, F32, op.size),
        Reserve => c.reserve(op),
        Call => c.call(op, op.target, op.size),
        CallPointer => c.call_pointer(op),
        Return => c.leave(op),

        Statement => c.begin_statement(op.target),
        BackFromCall => c.back_from_call(),
        MarkRegister => c.set(op.to, c.get(op.to) & op.limit as i64 | op.value),
    }
    fused {
        StoreIndexed8LapInt = StoreIndexed8 + LapInt,
    }
}
