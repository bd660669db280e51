//! Calls of the library that are answered without leaving the inner loop.
//!
//! Leaving it and coming back takes longer than `strlen` or `rand` do. So the library is first
//! offered each call with a view of plain memory, in which nothing can fault or deserve a warning.

use std::ops::Range;

use super::{Core, Detour, Flow, Space, Stall, UNUSUAL, require};
use crate::address::{self, SEGMENT_SIZE};
use crate::bounds::Targets;
use crate::machine::Devices;
use crate::machine::memory::{GUARD_BITS, guard_shift};
use crate::model::Model;

/// A shortcut costs one step, so it gets no more bytes than this at once.
const LONGEST: usize = 1024;

impl<S: Space> Core<'_, S> {
    /// For the instruction that has just been fetched.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn take_shortcut(&mut self, model: Model, devices: &mut dyn Devices) -> Flow {
        let op = self.code.get(self.pc.wrapping_sub(1) as usize).ok_or(UNUSUAL)?;
        // The time of an empty loop must pass before the call.
        require(*self.idle_laps == 0)?;
        let mut call = PlainCall {
            model,
            start: S::START,
            bytes: self.bytes,
            guards: self.guards,
            targets: self.targets,
            next: Self::index_of(self.stack + i64::from(op.gap)),
        };
        let result = devices.shortcut(op.target as usize, &mut call).ok_or(UNUSUAL)?;
        self.set_wrapped(op, result as i64)?;
        self.stack += i64::from(op.size);
        self.targets.clear();
        self.fuel -= 1;
        if self.fuel == 0 { Err(Detour::Stall(Stall::OutOfFuel)) } else { Ok(()) }
    }
}

/// A call of the library, as a [shortcut](Devices::shortcut) sees it. Each method gives `None`
/// where the call needs more care than it can take.
pub struct PlainCall<'a> {
    model: Model,
    /// The linear address at which `bytes` and `guards` begin.
    start: usize,
    bytes: &'a mut [u8],
    guards: &'a [u8],
    targets: &'a Targets,
    /// The index of the next argument.
    next: usize,
}

impl PlainCall<'_> {
    /// The program's model.
    #[inline]
    pub fn model(&self) -> Model {
        self.model
    }

    /// The next argument, which takes `size` bytes, in the low bits of a word.
    #[inline(always)]
    fn argument(&mut self, size: usize) -> Option<u64> {
        let word = u64::from_le_bytes(*self.bytes.get(self.next..)?.first_chunk()?);
        self.next += size;
        Some(word & u64::MAX >> (64 - 8 * size))
    }

    /// Takes an `int` argument.
    #[inline(always)]
    pub fn int(&mut self) -> Option<i32> {
        let word = self.argument(self.model.stack_word())?;
        Some(if self.model.is_16_bit() { (word as i16).into() } else { word as i32 })
    }

    /// Takes a `size_t` argument.
    #[inline(always)]
    pub fn size(&mut self) -> Option<usize> {
        self.argument(self.model.stack_word())?.try_into().ok()
    }

    /// Takes a `double` argument.
    #[inline(always)]
    pub fn double(&mut self) -> Option<f64> {
        self.argument(8).map(f64::from_bits)
    }

    /// Takes a pointer argument.
    #[inline(always)]
    pub fn pointer(&mut self) -> Option<u64> {
        self.argument(self.model.pointer_size())
    }

    /// The address that a pointer stands for.
    #[inline(always)]
    pub fn linear(&self, pointer: u64) -> usize {
        address::linear(self.model, pointer as i64)
    }

    /// The indexes of the bytes from `pointer` on that may be read.
    #[inline(always)]
    fn reach(&self, pointer: u64) -> Option<Range<usize>> {
        let first = self.linear(pointer).wrapping_sub(self.start);
        let guard = self.guards.get(first >> guard_shift(self.model))?;
        let in_segment = SEGMENT_SIZE - usize::from(pointer as u16);
        let length = if self.model.is_16_bit() { in_segment.min(LONGEST) } else { LONGEST };
        (guard & GUARD_BITS == 0).then(|| first..self.bytes.len().min(first + length))
    }

    /// Some of the bytes from `pointer` on. Adding an index among them to it never wraps.
    #[inline(always)]
    pub fn ahead(&self, pointer: u64) -> Option<&[u8]> {
        self.bytes.get(self.reach(pointer)?)
    }

    #[inline(always)]
    fn writable(&self, pointer: u64, length: usize) -> Option<Range<usize>> {
        let reach = self.reach(pointer).filter(|reach| length <= reach.len())?;
        let (first, end) = (reach.start, reach.start + length);
        let shift = guard_shift(self.model);
        let guards = self.guards.get(first >> shift..(end + (1 << shift) - 1) >> shift)?;
        let is_open = guards.iter().fold(0, |any, guard| any | guard) == 0
            && self.targets.overrun_by(self.start + first..self.start + end).is_none();
        is_open.then_some(first..end)
    }

    /// `length` bytes to write.
    #[inline(always)]
    pub fn bytes_mut(&mut self, pointer: u64, length: usize) -> Option<&mut [u8]> {
        let range = self.writable(pointer, length)?;
        self.bytes.get_mut(range)
    }

    /// Copies bytes, which may overlap.
    #[inline(always)]
    pub fn copy(&mut self, to: u64, from: u64, length: usize) -> Option<()> {
        let from = self.reach(from).filter(|reach| length <= reach.len())?.start;
        let to = self.writable(to, length)?.start;
        self.bytes.copy_within(from..from + length, to);
        Some(())
    }
}
