//! Calls of the library that are answered without leaving the inner loop.
//!
//! Leaving it and coming back takes longer than `strlen` or `rand` do. So the library is first
//! offered each call with a view of plain memory, in which nothing can fault or deserve a warning.

use std::ops::Range;

use super::{Core, Detour, Flow, Quick, Space, Stall, UNUSUAL, rarely, require};
use crate::address::{self, SEGMENT_SIZE};
use crate::bounds::Targets;
use crate::machine::Devices;
use crate::machine::guards::{GUARD_BITS, Guards, are_clear, guard_shift};
use crate::model::{Model, Scalar, float};

/// A shortcut costs one step, so it gets no more bytes than this at once.
const LONGEST: usize = 1024;

/// How the inner loop tries to answer a call. An attempt that gives `None` must have had no effect,
/// and the call then becomes an [`Event::Native`](crate::Event).
#[derive(Clone, Debug)]
pub enum Shortcut {
    /// It does not try.
    None,
    /// With the result for each character of ASCII.
    Character(Box<[u16; 128]>),
    /// With a function of one `double`, if its result is finite.
    Real(fn(f64) -> f64),
    /// With a function that needs only the program's memory.
    Memory(fn(&mut PlainCall<'_>) -> Option<u64>),
    /// Through [`Devices::shortcut`].
    Devices,
}

impl<S: Space> Core<'_, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn take_shortcut(
        &mut self,
        op: &Quick,
        model: Model,
        devices: &mut dyn Devices,
    ) -> Flow {
        // It is not rare, but the calls here must not push the loop's state out of the registers.
        rarely();
        let native = op.target as usize;
        let first = Self::index_of(self.stack + i64::from(op.gap));
        let result = match self.shortcuts.get(native).ok_or(UNUSUAL)? {
            Shortcut::None => None,
            Shortcut::Character(results) => {
                results.get(self.argument(first, S::INT)? as usize).map(|&result| result.into())
            }
            Shortcut::Real(function) => {
                let result = function(float(self.argument(first, Scalar::F64)?));
                result.is_finite().then_some(result.to_bits())
            }
            Shortcut::Memory(work) => work(&mut self.plain_call(model, first)),
            Shortcut::Devices => {
                // The time of an empty loop must pass before the call.
                require(*self.idle_laps == 0)?;
                devices.shortcut(native, &mut self.plain_call(model, first))
            }
        };
        self.set_wrapped(op, result.ok_or(UNUSUAL)? as i64)?;
        self.stack += i64::from(op.size);
        self.targets.clear();
        self.fuel -= 1;
        if self.fuel == 0 { Err(Detour::Stall(Stall::OutOfFuel)) } else { Ok(()) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn argument(&self, index: usize, kind: Scalar) -> Flow<i64> {
        self.bytes.get(index..).and_then(|bytes| kind.decode(bytes)).ok_or(UNUSUAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plain_call(&mut self, model: Model, next: usize) -> PlainCall<'_> {
        let (bytes, guards, targets) = (&mut *self.bytes, &mut *self.guards, &*self.targets);
        PlainCall { model, start: S::START, bytes, guards, targets, next }
    }
}

/// A call of the library, as a [`Shortcut`] sees it. Each method gives `None`
/// where the call needs more care than it can take.
pub struct PlainCall<'a> {
    model: Model,
    /// The linear address at which `bytes` and `guards` begin.
    start: usize,
    bytes: &'a mut [u8],
    guards: &'a mut [u8],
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

    /// The next argument, which takes `size` bytes.
    #[inline(always)]
    fn argument(&mut self, size: usize) -> Option<u64> {
        let bytes = self.bytes.get(self.next..)?.first_chunk::<8>()?;
        self.next += size;
        // A read that is wider than the push before it would have to wait for that.
        let value = match size {
            8 => Scalar::U64.decode(bytes),
            4 => Scalar::U32.decode(bytes),
            _ => Scalar::U16.decode(bytes),
        };
        Some(value? as u64)
    }

    /// Takes an `int` argument.
    #[inline(always)]
    pub fn int(&mut self) -> Option<i32> {
        let word = self.argument(self.model.stack_word())?;
        Some(if self.model.is_16_bit() { (word as i16).into() } else { word as i32 })
    }

    /// Takes the bits of a `long` argument.
    #[inline(always)]
    pub fn long(&mut self) -> Option<u64> {
        self.argument(self.model.long_size())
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
        let count = ((end + (1 << shift) - 1) >> shift) - (first >> shift);
        let is_open = are_clear(self.guards.get(first >> shift..)?, count)
            && self.targets.overrun_by(self.start + first..self.start + end).is_none();
        is_open.then_some(first..end)
    }

    /// `length` bytes to write.
    #[inline(always)]
    pub fn bytes_mut(&mut self, pointer: u64, length: usize) -> Option<&mut [u8]> {
        let range = self.writable(pointer, length)?;
        self.bytes.get_mut(range)
    }

    /// The guards, for the heap to change.
    #[inline(always)]
    pub fn guards(&mut self) -> Guards<'_> {
        Guards { model: self.model, start: self.start, numbers: self.guards }
    }

    /// The bytes at some linear addresses, for the heap's own writes.
    #[inline(always)]
    pub fn unguarded(&mut self, linear: Range<usize>) -> Option<&mut [u8]> {
        self.bytes.get_mut(linear.start.checked_sub(self.start)?..)?.get_mut(..linear.len())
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
