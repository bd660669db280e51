//! Getting to each instruction's code.
//!
//! That costs about as much as doing it. So a *handler* does either one opcode or a fused run of
//! them, which in all else is as if each had been reached by itself.
//!
//! Each handler ends by fetching the next one's number, so all that they can share is the jump to
//! it. That must stay a few bytes, for LLVM to give each handler a copy. Where it does not, and the
//! jump spans two of the processor's cache lines, programs take up to half as long again.

use std::hint::black_box;

use super::fusions::{Scope, with_fusions};
use super::opcodes::{self, OPCODES, Opcode, with_opcodes};
use super::{Core, Detour, Quick, Space, Stall, rarely};
use crate::machine::Devices;
use crate::model::Model;

/// Lets a number that is worked out be a pattern.
struct Handler<const NUMBER: u8>;

impl<const NUMBER: u8> Handler<NUMBER> {
    const IS: u8 = NUMBER;
}

/// The opcodes of a fused run, as an array or as the start of a pattern.
macro_rules! run {
    ([$($first:ident),+] $last:ident $($rest:tt)?) => {
        [$(Opcode::$first,)+ Opcode::$last, $($rest)?]
    };
}

/// Does opcodes, each with the next instruction.
macro_rules! perform {
    ($core:ident, $handler:ident, $next:lifetime, $outside:lifetime, [$($first:ident),*] $last:ident) => {{
        // Without this, the compiler moves the shortest handlers' work into the shared jump.
        black_box(());
        if $core.rest.len() < [$(Opcode::$first,)* Opcode::$last].len() {
            cut_short();
        }
        $(perform!(@one $first, $core, $handler, $next, $outside);)*
        perform!(@one $last, $core, $handler, $next, $outside);
        perform!(@go $core, $handler, $next)
    }};
    (@one $opcode:ident, $core:ident, $handler:ident, $next:lifetime, $outside:lifetime) => {
        let [op, rest @ ..] = $core.rest else { cut_short() };
        $core.rest = rest;
        match opcodes::$opcode($core, op) {
            Ok(()) => {}
            Err(Detour::Jump) => perform!(@go $core, $handler, $next),
            Err(Detour::Outside) => break $outside op,
            Err(Detour::Stall(stall)) => return stall,
        }
    };
    (@go $core:ident, $handler:ident, $next:lifetime) => {{
        let [next, ..] = $core.rest else { break $next };
        $handler = next.handler;
        // Without this, the compiler shares the ends of handlers, which costs each a jump.
        black_box(());
        continue $next;
    }};
}

#[cold]
fn cut_short() -> ! {
    unreachable!("a handler is chosen for instructions that are there")
}

macro_rules! handlers {
    ([$($single:ident)*] { $($scope:ident { $($start:tt then $($last:ident)|+;)* })* }) => {
        const RUNS: &[&[Opcode]] = &[$($($(&run!($start $last),)+)*)*];

        /// The handler for the first of some opcodes, and for as many after it as one does.
        pub(super) fn handler(opcodes: &[Opcode], model: Model) -> u8 {
            match opcodes {
                $($($(run!($start $last ..) if Scope::$scope.has(model) => {
                    const { number(&run!($start $last)) }
                })+)*)*
                _ => opcodes.first().copied().unwrap_or_default() as u8,
            }
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        pub(super) fn run<S: Space>(
            core: &mut Core<'_, S>,
            model: Model,
            devices: &mut dyn Devices,
        ) -> Stall {
            let Some(&Quick { mut handler, .. }) = core.rest.first() else { return Stall::Unusual };
            'next: loop {
                let op = 'outside: {
                    match handler {
                        $(Handler::<{ Opcode::$single as u8 }>::IS => {
                            perform!(core, handler, 'next, 'outside, [] $single)
                        })*
                        $($($(Handler::<{ number(&run!($start $last)) }>::IS => {
                            if const { !Scope::$scope.has(S::MODEL) } {
                                break 'next;
                            }
                            perform!(core, handler, 'next, 'outside, $start $last)
                        })+)*)*
                        // With a case for each spare number, the jump needs no check of its range.
                        #[allow(unreachable_patterns, clippy::manual_range_patterns, reason = "see above")]
                        230 | 231 | 232 | 233 | 234 | 235 | 236 | 237 | 238 | 239 | 240 | 241 | 242
                        | 243 | 244 | 245 | 246 | 247 | 248 | 249 | 250 | 251 | 252 | 253 | 254
                        | 255 => break 'next,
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
                perform!(@go core, handler, 'next)
            }
            // No instruction is left, so the slow path reports a wild jump.
            rarely();
            Stall::Unusual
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
const fn number(run: &[Opcode]) -> u8 {
    assert!(OPCODES + RUNS.len() <= 256, "there are too many handlers");
    let mut index = 0;
    while !is_same(RUNS[index], run) {
        index += 1;
    }
    (OPCODES + index) as u8
}

const fn is_same(a: &[Opcode], b: &[Opcode]) -> bool {
    match (a, b) {
        ([a, after_a @ ..], [b, after_b @ ..]) => *a as u8 == *b as u8 && is_same(after_a, after_b),
        _ => a.is_empty() && b.is_empty(),
    }
}
