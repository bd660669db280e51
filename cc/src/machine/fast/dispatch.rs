//! Getting to each instruction's code.
//!
//! That costs about as much as doing it. So a *handler* does either one opcode or a fused run of
//! them, which in all else is as if each had been reached by itself.

use std::hint::black_box;

use super::fusions::with_fusions;
use super::opcodes::{self, OPCODES, Opcode, with_opcodes};
use super::{Core, Detour, Space, Stall};
use crate::machine::Devices;
use crate::model::Model;

/// This many instructions are fetched at once, so the code ends in as many spare ones.
pub(super) const LONGEST_RUN: usize = 5;

/// Lets a number that is worked out be a pattern.
struct Handler<const NUMBER: u16>;

impl<const NUMBER: u16> Handler<NUMBER> {
    const IS: u16 = NUMBER;
}

/// The opcodes of a fused run, as an array or as the start of a pattern.
macro_rules! run {
    ([$($first:ident),+] $last:ident $($rest:tt)?) => {
        [$(Opcode::$first,)+ Opcode::$last, $($rest)?]
    };
}

/// Does opcodes, each with the next of the instructions `ops`.
macro_rules! perform {
    ($core:ident, $ops:ident, $next:lifetime, $native:lifetime, [$($first:ident),*] $last:ident) => {{
        let ops = &$ops[..];
        $(
            let [op, ops @ ..] = ops else { unreachable!() };
            $core.pc = $core.pc.wrapping_add(1);
            perform!(@after opcodes::$first($core, op), $next, $native);
        )*
        $core.pc = $core.pc.wrapping_add(1);
        perform!(@after opcodes::$last($core, &ops[0]), $next, $native);
        perform!(@go $next)
    }};
    (@after $flow:expr, $next:lifetime, $native:lifetime) => {
        match $flow {
            Ok(()) => {}
            Err(Detour::Jump) => perform!(@go $next),
            Err(Detour::Native) => break $native,
            Err(Detour::Stall(stall)) => return stall,
        }
    };
    (@go $next:lifetime) => {{
        // Without this, the compiler shares the ends of handlers, which costs each a jump.
        black_box(());
        continue $next;
    }};
}

macro_rules! handlers {
    ([$($single:ident)*] { $($start:tt then $($last:ident)|+;)* }) => {
        const RUNS: &[&[Opcode]] = &[$($(&run!($start $last),)+)*];

        /// The handler for the first of some opcodes, and for as many after it as one does.
        pub(super) fn handler(opcodes: &[Opcode]) -> u16 {
            match opcodes {
                $($(run!($start $last ..) => const { number(&run!($start $last)) },)+)*
                _ => opcodes.first().copied().unwrap_or_default() as u16,
            }
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        pub(super) fn run<S: Space>(
            core: &mut Core<'_, S>,
            model: Model,
            devices: &mut dyn Devices,
        ) -> Stall {
            'next: loop {
                let pc = core.pc as usize;
                let ops = core.code.get(pc..pc.wrapping_add(LONGEST_RUN));
                let Some(ops) = ops.and_then(<[_]>::first_chunk::<LONGEST_RUN>) else {
                    return Stall::Unusual;
                };
                'native: {
                    match ops[0].handler {
                        $(Handler::<{ Opcode::$single as u16 }>::IS => {
                            perform!(core, ops, 'next, 'native, [] $single)
                        })*
                        $($(Handler::<{ number(&run!($start $last)) }>::IS if S::FUSES => {
                            perform!(core, ops, 'next, 'native, $start $last)
                        })+)*
                        _ => unreachable!("there is no such handler"),
                    }
                }
                if let Err(Detour::Stall(stall)) = core.take_shortcut(model, devices) {
                    return stall;
                }
            }
        }
    };
}

macro_rules! handlers_for {
    ($fusions:tt) => {
        with_opcodes!(handlers $fusions);
    };
}

with_fusions!(handlers_for);

/// The handlers of fused runs follow those of the opcodes.
const fn number(run: &[Opcode]) -> u16 {
    assert!(run.len() <= LONGEST_RUN);
    let mut index = 0;
    while !is_same(RUNS[index], run) {
        index += 1;
    }
    (OPCODES + index) as u16
}

const fn is_same(a: &[Opcode], b: &[Opcode]) -> bool {
    match (a, b) {
        ([a, after_a @ ..], [b, after_b @ ..]) => *a as u8 == *b as u8 && is_same(after_a, after_b),
        _ => a.is_empty() && b.is_empty(),
    }
}
