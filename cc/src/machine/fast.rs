//! The machine's inner loop. It runs the common case of the common instructions, and calls nothing,
//! so that its state stays in the processor's registers. For anything else it returns a [`Stall`].
//!
//! Its parts are forced inline only in optimised builds. In others that would make one huge frame.

use std::cell::Cell;
use std::marker::PhantomData;

use super::Machine;
use super::memory::{GUARD_BITS, guard_shift};
use super::opcodes::execute;
use super::quick::Quick;
use super::stepping::Stepper;
use crate::address::{self, DOS_DATA, FIRST_FUNCTION, PC_END, SEGMENT_SIZE, VIDEO};
use crate::bounds::{Bounds, Targets};
use crate::bytecode::{FRAME, Reg, ZERO};
use crate::model::{Model, Scalar, bits, float};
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
pub(super) enum Detour {
    Jump,
    Stall(Stall),
}

pub(super) type Flow<T = ()> = Result<T, Detour>;

pub(super) const UNUSUAL: Detour = Detour::Stall(Stall::Unusual);

/// The shape of memory as a type, so that the loop is compiled once for each.
pub(super) trait Space {
    const MODEL: Model;
    /// The linear addresses that the loop uses start here. No device lies among them.
    const START: usize;
    /// How many they are, if that is constant. The compiler can then drop most checks of it.
    const SIZE: Option<usize>;
    const IS_16_BIT: bool = Self::SIZE.is_some();
    const INT_BITS: u32 = if Self::IS_16_BIT { 16 } else { 32 };
    const LONG_BITS: u32 = 2 * Self::INT_BITS;
    const INT: Scalar = if Self::IS_16_BIT { Scalar::I16 } else { Scalar::I32 };
    /// Whichever of `short` and a 32-bit `long` is not the same as an `int`.
    const OTHER: Scalar = if Self::IS_16_BIT { Scalar::I32 } else { Scalar::I16 };
}

pub(super) struct Small;
pub(super) struct Large;
/// Both 32-bit models. A pointer of over 32 bits is outside their memory, and the slow path knows
/// whether it wraps.
pub(super) struct Wide;

impl Space for Small {
    const MODEL: Model = Model::Small;
    const START: usize = DOS_DATA;
    const SIZE: Option<usize> = Some(SEGMENT_SIZE + size_of::<i64>());
}

impl Space for Large {
    const MODEL: Model = Model::Large;
    const START: usize = DOS_DATA;
    const SIZE: Option<usize> = Some(VIDEO.start - DOS_DATA);
}

impl Space for Wide {
    const MODEL: Model = Model::Unix;
    const START: usize = PC_END;
    const SIZE: Option<usize> = None;
}

/// The machine, as the loop holds it.
pub(super) struct Core<'a, S> {
    code: &'a [Quick],
    next: std::slice::Iter<'a, Quick>,
    fuel: u32,
    all_registers: &'a [Cell<i64>],
    window: usize,
    registers: &'a [Cell<i64>; 256],
    /// These two begin at the space's start.
    bytes: &'a mut [u8],
    guards: &'a [u8],
    stack: i64,
    stack_floor: i64,
    callers: &'a mut Vec<Caller>,
    routines: &'a [Routine],
    pub(super) targets: &'a mut Targets,
    pub(super) idle_laps: &'a mut u64,
    stepper: &'a mut Stepper,
    space: PhantomData<S>,
}

impl Machine {
    #[inline(never)]
    pub(super) fn run_fast<S: Space>(&mut self) -> Stall {
        let code = &self.program.quick[..];
        let all_registers = Cell::from_mut(&mut self.registers[..]).as_slice_of_cells();
        let Some(registers) = all_registers[self.window..].first_chunk() else {
            return Stall::OutOfFuel;
        };
        let bytes = &mut self.memory.bytes[S::START..];
        let guards = &self.memory.guards[S::START >> guard_shift(S::MODEL)..];
        let (bytes, guards) = match S::SIZE {
            Some(size) => (&mut bytes[..size], &guards[..size]),
            None => (bytes, guards),
        };
        let mut core = Core::<S> {
            code,
            next: code[self.pc.min(code.len())..].iter(),
            fuel: self.fuel,
            all_registers,
            window: self.window,
            registers,
            bytes,
            guards,
            stack: self.memory.stack,
            stack_floor: self.memory.stack_floor,
            callers: &mut self.callers,
            routines: &self.program.routines,
            targets: &mut self.memory.targets,
            idle_laps: &mut self.idle_laps,
            stepper: &mut self.stepper,
            space: PhantomData,
        };
        let stall = loop {
            if let Err(Detour::Stall(stall)) = execute(&mut core) {
                break stall;
            }
        };
        self.pc = code.len() - core.next.len();
        self.fuel = core.fuel;
        self.window = core.window;
        self.memory.stack = core.stack;
        stall
    }
}

#[inline(always)]
pub(super) fn require(is_usual: bool) -> Flow {
    if is_usual { Ok(()) } else { Err(UNUSUAL) }
}

/// The result of signed arithmetic, if it fits this many bits.
#[cfg_attr(not(debug_assertions), inline(always))]
fn fitting(bits: u32, (result, overflowed): (i64, bool)) -> Flow<i64> {
    let unused_bits = 64u32.wrapping_sub(bits);
    let is_whole = result.wrapping_shl(unused_bits).wrapping_shr(unused_bits) == result;
    // Operands of up to 32 bits cannot overflow a register.
    require(is_whole && (bits <= 32 || !overflowed))?;
    Ok(result)
}

/// Registers and arithmetic.
impl<'a, S: Space> Core<'a, S> {
    #[inline(always)]
    pub(super) fn get(&self, register: Reg) -> i64 {
        self.registers[usize::from(register)].get()
    }

    #[inline(always)]
    pub(super) fn set(&self, register: Reg, value: i64) -> Flow {
        self.registers[usize::from(register)].set(value);
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_signed(&self, op: &Quick, bits: u32, result: (i64, bool)) -> Flow {
        self.set(op.to, fitting(bits, result)?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_unsigned(&self, op: &Quick, result: i64) -> Flow {
        self.set(op.to, result & op.limit as i64)
    }

    /// Keeps the bits in `limit`, and extends the one in `value`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_wrapped(&self, op: &Quick, result: i64) -> Flow {
        self.set(op.to, (result & op.limit as i64 ^ op.value).wrapping_sub(op.value))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_float(&self, op: &Quick, result: f64) -> Flow {
        require(!S::IS_16_BIT || result.is_finite())?;
        self.set(op.to, bits(result))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn signed(&self, op: &Quick, bits: u32, work: fn(i64, i64) -> (i64, bool)) -> Flow {
        self.set_signed(op, bits, work(self.get(op.a), self.get(op.b)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn step(&self, op: &Quick, bits: u32) -> Flow {
        self.set_signed(op, bits, self.get(op.a).overflowing_add(op.value))
    }

    #[inline(always)]
    pub(super) fn float(&self, register: Reg) -> f64 {
        float(self.get(register))
    }

    /// The integer to convert, unless `value` says that its top bit is not a sign.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn convertible(&self, op: &Quick) -> Flow<i64> {
        require(self.get(op.a) & op.value == 0)?;
        Ok(self.get(op.a))
    }

    /// The quotient and the remainder.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn divide(&self, op: &Quick) -> Flow<(i64, i64)> {
        let (a, b) = (self.get(op.a), self.get(op.b));
        require(b != 0 && b != -1)?;
        Ok((a / b, a % b))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn divide_unsigned(&self, op: &Quick) -> Flow<(i64, i64)> {
        let (a, b) = (self.get(op.a) as u64, self.get(op.b) as u64);
        require(b != 0)?;
        Ok(((a / b) as i64, (a % b) as i64))
    }
}

/// Jumps and calls.
impl<'a, S: Space> Core<'a, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn fetch(&mut self) -> Flow<&'a Quick> {
        self.next.next().ok_or(UNUSUAL)
    }

    /// Past the end of the code, it stalls at the last instruction.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn go_to(&mut self, target: u32) -> Flow {
        let Some(rest) = self.code.get(target as usize..) else {
            self.next = self.code[self.code.len()..].iter();
            return Err(UNUSUAL);
        };
        self.next = rest.iter();
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jump(&mut self, target: u32) -> Flow {
        self.go_to(target)?;
        self.fuel -= 1;
        Err(if self.fuel == 0 { Detour::Stall(Stall::OutOfFuel) } else { Detour::Jump })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jump_if(&mut self, op: &Quick, condition: bool) -> Flow {
        if condition { self.jump(op.target) } else { Ok(()) }
    }

    /// Jumps if the comparison's result is `value`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jump_on_floats(&mut self, op: &Quick, holds: fn(&f64, &f64) -> bool) -> Flow {
        let (a, b) = (self.float(op.a), self.float(op.b));
        require(!S::IS_16_BIT || !(a.is_nan() || b.is_nan()))?;
        self.jump_if(op, i64::from(holds(&a, &b)) == op.value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn jump_by_table(&mut self, op: &Quick) -> Flow {
        let index = (self.get(op.a).wrapping_sub(op.value) as u64).min(op.limit);
        self.jump(self.next.as_slice().get(index as usize).ok_or(UNUSUAL)?.target)
    }

    /// Steps the counter `to`, and jumps if it is below `a`, or equal to it where `limit` is 1.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lap(&mut self, op: &Quick, bits: u32, step: i64) -> Flow {
        let count = fitting(bits, self.get(op.to).overflowing_add(step))?;
        self.set(op.to, count)?;
        let end = self.get(op.a);
        self.jump_if(op, count < end || (op.limit != 0 && count == end))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn registers_at(&self, window: usize) -> Flow<&'a [Cell<i64>; 256]> {
        let registers = self.all_registers.get(window..window + 256);
        registers.and_then(|registers| registers.try_into().ok()).ok_or(UNUSUAL)
    }

    /// `to` is the callee's first register, `value` the bytes that were pushed for it, and `limit`
    /// where it returns to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn call(&mut self, op: &Quick, entry: u32, frame: u32) -> Flow {
        let frame_pointer = self.stack - i64::from(op.gap);
        let top = frame_pointer - i64::from(frame);
        require(top >= self.stack_floor && self.callers.len() != self.callers.capacity())?;
        let caller = Caller {
            pc: op.limit as u32,
            window: self.window as u32,
            stack: (self.stack + op.value) as u32,
        };
        let window = caller.window as usize + usize::from(op.to);
        self.registers = self.registers_at(window)?;
        self.callers.push(caller);
        self.window = window;
        self.stack = top;
        self.set(FRAME, frame_pointer)?;
        self.set(ZERO, 0)?;
        self.jump(entry)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn call_pointer(&mut self, op: &Quick) -> Flow {
        let index = routine_index(S::MODEL, self.get(op.a));
        let routine = self.routines.get(index).ok_or(UNUSUAL)?;
        self.call(op, routine.entry, routine.frame)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn leave(&mut self, op: &Quick) -> Flow {
        self.set(FRAME, self.get(op.a))?;
        let caller = self.callers.pop().ok_or(UNUSUAL)?;
        self.window = caller.window as usize;
        self.stack = caller.stack.into();
        self.registers = self.registers_at(self.window)?;
        self.go_to(caller.pc)?;
        Err(Detour::Jump)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn begin_statement(&mut self, index: u32) -> Flow {
        pause_if(self.stepper.begin_statement(index, self.callers.len()).ok_or(UNUSUAL)?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn back_from_call(&mut self) -> Flow {
        pause_if(self.stepper.back_from_call(self.callers.len()))
    }
}

#[inline(always)]
fn pause_if(must_stop: bool) -> Flow {
    if must_stop { Err(Detour::Stall(Stall::Statement)) } else { Ok(()) }
}

/// Which routine a pointer leads to. In a far pointer, only the offset identifies it.
#[inline(always)]
pub(super) fn routine_index(model: Model, pointer: i64) -> usize {
    let offset = if model.is_16_bit() { pointer & 0xFFFF } else { pointer };
    usize::try_from(offset.wrapping_sub(FIRST_FUNCTION) as u64).unwrap_or(usize::MAX)
}

/// How a load or a store finds its address.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    /// `a + value`
    Plain,
    /// `a + value + b * size`, where `b` is below `limit`.
    Indexed,
    /// The same, and within `bounds`.
    Within,
}

/// Memory.
impl<S: Space> Core<'_, S> {
    /// The index in `bytes` that a pointer leads to. It may be past their end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn index_of(pointer: i64) -> usize {
        address::linear(S::MODEL, pointer).wrapping_sub(S::START)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pointer(&self, op: &Quick, mode: Mode) -> Flow<i64> {
        let start = self.get(op.a).wrapping_add(op.value);
        if let Mode::Plain = mode {
            return Ok(start);
        }
        let index = self.get(op.b);
        require((index as u64) < op.limit)?;
        let pointer = start.wrapping_add(index.wrapping_mul(op.size.into()));
        if let Mode::Within = mode {
            self.check_bounds(op, pointer)?;
        }
        Ok(pointer)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check_bounds(&self, op: &Quick, pointer: i64) -> Flow {
        require(Bounds(self.get(op.bounds)).contains(address::linear(S::MODEL, pointer)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn find_bounds(&self, op: &Quick) -> Flow {
        let start = address::linear(S::MODEL, self.pointer(op, Mode::Plain)?);
        self.set(op.to, Bounds::new(start, op.size).0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn element(&self, op: &Quick) -> Flow {
        let pointer = self.pointer(op, Mode::Indexed)?;
        let cut = Scalar::unsigned(S::MODEL.pointer_size().min(4)).wrap(pointer);
        require(S::IS_16_BIT || cut == pointer)?;
        self.set(op.to, cut)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn guard(&self, index: usize) -> Flow<u8> {
        self.guards.get(index >> guard_shift(S::MODEL)).copied().ok_or(UNUSUAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slot(&mut self, index: usize, size: usize) -> Flow<&mut [u8]> {
        self.bytes.get_mut(index..index.wrapping_add(size)).ok_or(UNUSUAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn load(&mut self, op: &Quick, mode: Mode, kind: Scalar) -> Flow {
        let index = Self::index_of(self.pointer(op, mode)?);
        require(self.guard(index)? & GUARD_BITS == 0)?;
        let value = kind.decode(self.slot(index, kind.size())?).ok_or(UNUSUAL)?;
        self.set(op.to, value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(&mut self, index: usize, kind: Scalar, value: i64) -> Flow {
        require(kind != Scalar::F32 || float(value).abs() <= f32::MAX.into())?;
        kind.encode(value, self.slot(index, kind.size())?).ok_or(UNUSUAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn store(&mut self, op: &Quick, mode: Mode, kind: Scalar) -> Flow {
        let index = Self::index_of(self.pointer(op, mode)?);
        require(self.guard(index)? == 0)?;
        self.write(index, kind, self.get(op.to))
    }

    /// Writes the first and the last `N` of the `size` bytes at `to`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_ends<const N: usize>(&mut self, op: &Quick, ends: [[u8; N]; 2]) -> Flow {
        let index = Self::index_of(self.get(op.to));
        let size = op.size as usize;
        // A guard covers a whole block, so it is enough to look at the two ends.
        require(self.guard(index)? | self.guard(index + size - 1)? == 0)?;
        let bytes = self.slot(index, size)?;
        *bytes.first_chunk_mut().ok_or(UNUSUAL)? = ends[0];
        *bytes.last_chunk_mut().ok_or(UNUSUAL)? = ends[1];
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn copy<const N: usize>(&mut self, op: &Quick) -> Flow {
        let index = Self::index_of(self.get(op.a));
        require(self.guard(index)? == 0)?;
        let bytes = self.slot(index, op.size as usize)?;
        let ends = [*bytes.first_chunk().ok_or(UNUSUAL)?, *bytes.last_chunk().ok_or(UNUSUAL)?];
        self.write_ends::<N>(op, ends)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, op: &Quick, kind: Scalar, size: u32) -> Flow {
        let top = self.stack - i64::from(size);
        require(top >= self.stack_floor)?;
        self.write(Self::index_of(top), kind, self.get(op.a))?;
        self.stack = top;
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn reserve(&mut self, op: &Quick) -> Flow {
        let size = self.get(op.a);
        require((0..=self.stack - self.stack_floor).contains(&size))?;
        self.stack -= size;
        self.set(op.to, self.stack)
    }
}
