//! The machine's inner loop. It runs the common case of the common instructions, and calls nothing
//! but shortcuts, sweeps and video memory, so that its state stays in the processor's registers. For anything
//! else it returns a [`Stall`].
//!
//! Its parts are forced inline only in optimised builds. In others that would make one huge frame.

mod access;
mod arithmetic;
mod control;
mod dispatch;
mod fusions;
mod opcodes;
mod quick;
mod shortcut;
mod space;
mod sweep;

use std::cell::Cell;
use std::marker::PhantomData;

pub(super) use control::routine_index;
pub(super) use quick::SMALL_COPY;
pub(crate) use quick::{Quick, translate};
pub use shortcut::{PlainCall, Shortcut};
use space::{Large, Small, Space, Wide};

use super::guards::guard_shift;
use super::stepping::Stepper;
use super::{Devices, Machine};
use crate::bounds::Targets;
use crate::model::Model;
use crate::program::Routine;

/// What a return goes back to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Caller {
    pub(super) pc: u32,
    pub(super) window: u32,
    pub(super) stack: u32,
}

/// Why the loop ended. Except when out of fuel, `pc` is past the instruction that ended it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stall {
    OutOfFuel,
    /// The instruction has not been carried out.
    Unusual,
    /// A statement has begun, at which the machine may have to pause.
    Statement,
}

/// Why the next instruction is not the one that follows.
#[derive(Clone, Copy)]
enum Detour {
    Jump,
    /// A call of the library, which may have a shortcut, or a store that may be to video memory.
    Outside,
    Stall(Stall),
}

type Flow<T = ()> = Result<T, Detour>;

const UNUSUAL: Detour = Detour::Stall(Stall::Unusual);

/// The machine, as the loop holds it.
struct Core<'a, S> {
    code: &'a [Quick],
    /// The end of `code`, from the next instruction on.
    rest: &'a [Quick],
    fuel: u32,
    all_registers: &'a [Cell<i64>],
    window: usize,
    registers: &'a [Cell<i64>; 256],
    /// These two begin at the space's start.
    bytes: &'a mut [u8],
    guards: &'a mut [u8],
    stack: i64,
    stack_floor: i64,
    callers: &'a mut Vec<Caller>,
    routines: &'a [Routine],
    shortcuts: &'a [Shortcut],
    targets: &'a mut Targets,
    idle_laps: &'a mut u64,
    stepper: &'a mut Stepper,
    space: PhantomData<S>,
}

impl Machine {
    #[inline]
    pub(super) fn run_inner_loop(
        &mut self,
        devices: &mut dyn Devices,
        shortcuts: &[Shortcut],
    ) -> Stall {
        match self.memory.model {
            Model::Small => self.run_fast::<Small>(devices, shortcuts),
            Model::Large => self.run_fast::<Large>(devices, shortcuts),
            Model::Flat | Model::Unix => self.run_fast::<Wide>(devices, shortcuts),
        }
    }

    /// `web/build` knows it by its name, as a function that never waits.
    #[inline(never)]
    fn run_fast<S: Space>(&mut self, devices: &mut dyn Devices, shortcuts: &[Shortcut]) -> Stall {
        let all_registers = Cell::from_mut(&mut self.calls.registers[..]).as_slice_of_cells();
        let Some(registers) = all_registers[self.calls.window..].first_chunk() else {
            return Stall::OutOfFuel;
        };
        let bytes = &mut self.memory.bytes[S::START..];
        let guards = &mut self.memory.guards[S::START >> guard_shift(S::MODEL)..];
        let (bytes, guards) = match S::SIZE {
            Some(size) => (&mut bytes[..size], &mut guards[..size]),
            None => (bytes, guards),
        };
        let mut core = Core::<S> {
            code: &self.program.quick,
            rest: self.program.quick.get(self.calls.pc..).unwrap_or_default(),
            fuel: self.fuel,
            all_registers,
            window: self.calls.window,
            registers,
            bytes,
            guards,
            stack: self.memory.stack,
            stack_floor: self.memory.stack_floor,
            callers: &mut self.calls.callers,
            routines: &self.program.routines,
            shortcuts,
            targets: &mut self.memory.targets,
            idle_laps: &mut self.idle_laps,
            stepper: &mut self.stepper,
            space: PhantomData,
        };
        let stall = dispatch::run(&mut core, self.memory.model, devices);
        self.calls.pc = core.code.len() - core.rest.len();
        self.fuel = core.fuel;
        self.calls.window = core.window;
        self.memory.stack = core.stack;
        stall
    }
}

/// Tells the compiler to keep a branch out of the way.
#[cold]
#[inline]
fn rarely() {}

#[inline(always)]
fn require(is_usual: bool) -> Flow {
    if !is_usual {
        rarely();
        return Err(UNUSUAL);
    }
    Ok(())
}
