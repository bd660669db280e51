//! Getting to each instruction's code.
//!
//! That costs about as much as doing it. So a *handler* does either one opcode or a fused run of
//! them, which in all else is as if each had been reached by itself.

use std::hint::black_box;

use super::fusions::{Scope, with_fusions};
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

/// Does opcodes, each with the next instruction.
macro_rules! perform {
    ($core:ident, $next:lifetime, $outside:lifetime, [$($first:ident),*] $last:ident) => {{
        $(perform!(@one $first, $core, $next, $outside);)*
        perform!(@one $last, $core, $next, $outside);
        perform!(@go $next)
    }};
    (@one $opcode:ident, $core:ident, $next:lifetime, $outside:lifetime) => {
        let [op, rest @ ..] = $core.rest else { unreachable!() };
        $core.rest = rest;
        match opcodes::$opcode($core, op) {
            Ok(()) => {}
            Err(Detour::Jump) => perform!(@go $next),
            Err(Detour::Outside) => break $outside op,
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
    ([$($single:ident)*] { $($scope:ident { $($start:tt then $($last:ident)|+;)* })* }) => {
        const RUNS: &[&[Opcode]] = &[$($($(&run!($start $last),)+)*)*];

        /// The handler for the first of some opcodes, and for as many after it as one does.
        pub(super) fn handler(opcodes: &[Opcode], model: Model) -> u16 {
            match opcodes {
                $($($(run!($start $last ..) if Scope::$scope.has(model) => {
                    const { number(&run!($start $last)) }
                })+)*)*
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
                let Some([first, ..]) = core.rest.first_chunk::<LONGEST_RUN>() else {
                    return Stall::Unusual;
                };
                let op = 'outside: {
                    match first.handler {
                        $(Handler::<{ Opcode::$single as u16 }>::IS => {
                            perform!(core, 'next, 'outside, [] $single)
                        })*
                        $($($(Handler::<{ number(&run!($start $last)) }>::IS
                            if const { Scope::$scope.has(S::MODEL) } =>
                        {
                            perform!(core, 'next, 'outside, $start $last)
                        })+)*)*
                        _ => unreachable!("there is no such handler"),
                    }
                };
                let flow = if S::IS_16_BIT && op.opcode != Opcode::Native {
                    core.store_in_video(op, devices)
                } else {
                    core.take_shortcut(op, model, devices)
                };
                if let Err(Detour::Stall(stall)) = flow {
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
