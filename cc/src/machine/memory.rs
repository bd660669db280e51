//! A program's memory, as bytes.

use std::ops::Range;

use super::fault::Fault;
use super::guards::{FIRST_UNSET_BIT, GUARD_BITS, Guard, Guards, guard_shift};
use crate::address::{
    self, BIOS_DATA, DOS_DATA, FLAT_DATA, PC_END, RESERVED, SEGMENT_SIZE, VIDEO, far_linear,
};
use crate::bounds::{Bounds, Targets};
use crate::long_double::LongDouble;
use crate::model::{Model, Scalar};
use crate::program::Program;

/// The most that the heap of a 32-bit model can hold.
const FLAT_HEAP: usize = 256 << 20;
/// The room that the heap of the small model leaves under the stack.
const STACK_MARGIN: usize = 0x200;
/// How much of its data and of its stack a program is taken to use often.
const BUSY_DATA: usize = 1 << 20;
const BUSY_STACK: usize = 1 << 14;
/// What a null pointer points to on DOS, after four zeros.
const NULL_TEXT: &[u8] = b"turbosnake - a null pointer points to this";
/// How much of that DOS programs checked as they ended.
const NULL_CHECKED: usize = 45;

#[derive(Clone, Copy, Debug)]
pub(super) enum Trespass {
    Write(Guard),
    Read(Guard),
    Overrun(Bounds),
}

/// Zeroed memory that costs nothing until it is touched. Allocators give that only for large
/// blocks, and clear smaller ones at once, so this asks for a large one. WebAssembly's clears
/// them all.
fn zeroed(size: usize) -> Vec<u8> {
    const LARGE: usize = if cfg!(target_family = "wasm") { 0 } else { 33 << 20 };
    let mut bytes = vec![0; size.max(LARGE)];
    bytes.truncate(size);
    bytes
}

/// The bytes of a program, by linear address.
///
/// Video memory and the BIOS data area are not here: see [`Memory::is_device`].
#[derive(Clone, Debug)]
pub struct Memory {
    pub(super) model: Model,
    pub(super) bytes: Vec<u8>,
    pub(super) guards: Vec<u8>,
    /// The stack pointer, as the program would hold it.
    pub(super) stack: i64,
    /// The lowest that the inner loop may make it.
    pub(super) stack_floor: i64,
    /// In the small model, the end of the heap as a pointer. What has been freed above it keeps its
    /// guards, and keeps the stack's floor up, until the stack needs the room.
    heap_end: i64,
    /// The last use of memory that deserves a warning.
    pub(super) trespass: Option<Trespass>,
    pub(super) targets: Targets,
    data_end: usize,
    /// Only a debugger asks which bytes are unset.
    marks_unset: bool,
}

impl Memory {
    pub(super) fn new(program: &Program) -> Self {
        let model = program.model;
        let start = address::data_start(model);
        let data_end = start + program.data_size.next_multiple_of(16);
        let size = if model.is_16_bit() { PC_END } else { data_end };
        let (stack_floor, stack) = match model {
            Model::Small => ((data_end - start) as i64, 0xFFFE),
            Model::Large => {
                let segment = (data_end as i64 / 16) << 16;
                (segment + 0x100, segment + 0xFFFE)
            }
            Model::Flat | Model::Unix => (PC_END as i64, FLAT_DATA as i64 - 0x1000),
        };
        let bytes = zeroed(size);
        let guards = zeroed(size >> guard_shift(model));
        let mut memory = Self {
            model,
            bytes,
            guards,
            stack,
            stack_floor,
            heap_end: stack_floor,
            trespass: None,
            targets: Targets::default(),
            data_end,
            marks_unset: program.is_for_stepping,
        };
        let top = memory.linear(stack as u64);
        memory.own_guards(start..data_end.min(start + BUSY_DATA));
        memory.own_guards(top - BUSY_STACK..top);
        for (offset, bytes) in &program.data {
            memory.bytes[start + offset..][..bytes.len()].copy_from_slice(bytes);
        }
        match model {
            Model::Small => {
                memory.bytes[start + 4..][..NULL_TEXT.len()].copy_from_slice(NULL_TEXT);
                memory.guards().set(start..start + RESERVED.min(address::REGISTERS), Guard::Null);
            }
            Model::Large => memory.guards().set(0..BIOS_DATA.start, Guard::Null),
            Model::Flat | Model::Unix => {}
        }
        memory
    }

    /// Gives some guards pages of their own. Untouched pages are all one in the computer's memory,
    /// and on AMD's processors reading that at several addresses misses the cache each time.
    fn own_guards(&mut self, linear: Range<usize>) {
        const PAGE: usize = 4096;
        let shift = guard_shift(self.model);
        let guards = &mut self.guards[linear.start >> shift..linear.end >> shift];
        for page in guards.chunks_mut(PAGE) {
            page[page.len() - 1] = std::hint::black_box(0);
        }
    }

    /// The model whose pointers it understands.
    #[inline]
    pub fn model(&self) -> Model {
        self.model
    }

    /// The linear address of a pointer that is not declared `near` or `far`.
    #[inline]
    pub fn linear(&self, pointer: u64) -> usize {
        address::linear(self.model, pointer as i64)
    }

    /// The linear address of a `far` pointer, which in a 32-bit model is a pointer like any other.
    #[inline]
    pub fn far_linear(&self, pointer: u64) -> usize {
        if self.model.is_16_bit() { far_linear(pointer as u32) } else { self.linear(pointer) }
    }

    /// A pointer to a linear address. In the large model its offset is below 16.
    #[inline]
    pub fn pointer_to(&self, linear: usize) -> u64 {
        let pointer = match self.model {
            Model::Small => linear.wrapping_sub(DOS_DATA) & 0xFFFF,
            Model::Large => linear >> 4 << 16 | linear & 15,
            Model::Flat | Model::Unix => linear,
        };
        pointer as u64
    }

    /// Whether an address belongs to the [`Devices`](crate::Devices).
    #[inline]
    pub fn is_device(linear: usize) -> bool {
        BIOS_DATA.contains(&linear) || VIDEO.contains(&linear)
    }

    /// The fault, if any, of using memory from `linear` on.
    #[inline]
    fn reach(&self, linear: usize) -> Result<(), Fault> {
        match linear {
            _ if self.model.is_16_bit() || linear >= VIDEO.end => Ok(()),
            ..0x400 => Err(Fault::NullPointer),
            _ => Err(Fault::WildPointer),
        }
    }

    /// All from `linear` to the end of memory.
    #[inline]
    pub fn rest(&self, linear: usize) -> Result<&[u8], Fault> {
        self.reach(linear)?;
        self.bytes.get(linear..).ok_or(Fault::WildPointer)
    }

    /// `length` bytes to read.
    #[inline]
    pub fn bytes(&self, linear: usize, length: usize) -> Result<&[u8], Fault> {
        if length == 0 {
            Ok(&[])
        } else {
            self.rest(linear)?.get(..length).ok_or(Fault::WildPointer)
        }
    }

    /// `length` bytes to write. If any has a [`Guard`], the machine warns of it.
    #[inline]
    pub fn bytes_mut(&mut self, linear: usize, length: usize) -> Result<&mut [u8], Fault> {
        if self.bytes(linear, length)?.is_empty() {
            return Ok(&mut []);
        }
        // On a PC this memory held DOS itself, and writing it would have crashed the computer.
        if (BIOS_DATA.end..DOS_DATA).contains(&linear) {
            return Err(Fault::WildPointer);
        }
        if let Some(bounds) = self.targets.overrun_by(linear..linear + length) {
            self.trespass = Some(Trespass::Overrun(bounds));
        }
        let shift = guard_shift(self.model);
        let guards = &self.guards[linear >> shift..=(linear + length - 1) >> shift];
        if guards.iter().fold(0, |any, &guard| any | guard) != 0 {
            if let Some(guard @ 1..) = guards.iter().map(|guard| guard & GUARD_BITS).max() {
                self.trespass = Some(Trespass::Write(Guard::of(guard)));
            }
            self.mark(linear..linear + length, true);
        }
        Ok(&mut self.bytes[linear..linear + length])
    }

    /// Makes the machine warn if the library is about to read memory that has been freed.
    #[inline]
    pub fn check_read(&mut self, linear: usize) {
        if self.guard_at(linear) == Guard::Freed {
            self.trespass = Some(Trespass::Read(Guard::Freed));
        }
    }

    /// The place of a byte's guard, and the bit in that which marks it as unset.
    fn unset_bit(&self, linear: usize) -> (usize, u8) {
        let shift = guard_shift(self.model);
        (linear >> shift, 1 << (FIRST_UNSET_BIT + linear % (1 << shift)))
    }

    /// Says whether some bytes hold a value, if the program was compiled for stepping. A write sets
    /// its bytes by itself.
    pub fn mark(&mut self, linear: Range<usize>, is_set: bool) {
        let shift = guard_shift(self.model);
        let end = linear.end.min(self.bytes.len());
        if !self.marks_unset || linear.start >= end {
            return;
        }
        let change =
            |guard: &mut u8, bits: u8| *guard = if is_set { *guard & !bits } else { *guard | bits };
        // The guards in the middle are changed whole, and those at the ends byte by byte.
        let first_whole = linear.start.next_multiple_of(1 << shift).min(end);
        let after_whole = (end >> shift << shift).max(first_whole);
        let all_bits = ((1 << (1 << shift)) - 1) << FIRST_UNSET_BIT;
        for guard in self.guards[first_whole >> shift..after_whole >> shift].iter_mut() {
            change(guard, all_bits);
        }
        for linear in (linear.start..first_whole).chain(after_whole..end) {
            let (index, bit) = self.unset_bit(linear);
            change(&mut self.guards[index], bit);
        }
    }

    pub(super) fn is_set(&self, linear: usize) -> bool {
        let (index, bit) = self.unset_bit(linear);
        self.guards.get(index).is_none_or(|guard| guard & bit == 0)
    }

    /// For each of some bytes, whether it [`is_set`](Self::is_set).
    pub(super) fn marks(&self, linear: Range<usize>) -> impl Iterator<Item = u8> {
        (linear.start..linear.end.min(self.bytes.len())).map(|linear| self.is_set(linear).into())
    }

    /// The guard of a byte.
    #[inline]
    pub fn guard_at(&self, linear: usize) -> Guard {
        self.guards.get(linear >> guard_shift(self.model)).copied().map_or(Guard::Open, Guard::of)
    }

    /// The same in all else, with other bytes and guards.
    pub(super) fn holding(&self, bytes: Vec<u8>, guards: Vec<u8>) -> Self {
        Self { bytes, guards, ..*self }
    }

    /// `length` bytes for the heap's own writes, of which the machine never warns.
    #[inline]
    pub fn unguarded(&mut self, linear: usize, length: usize) -> Result<&mut [u8], Fault> {
        self.bytes(linear, length)?;
        if self.marks_unset {
            self.mark(linear..linear + length, true);
        }
        Ok(self.bytes.get_mut(linear..linear + length).unwrap_or_default())
    }

    /// Copies bytes, which may overlap.
    #[inline]
    pub fn copy(&mut self, to: usize, from: usize, length: usize) -> Result<(), Fault> {
        if !self.bytes(from, length)?.is_empty() {
            self.bytes_mut(to, length)?;
            self.bytes.copy_within(from..from + length, to);
        }
        Ok(())
    }

    /// An integer extended to 64 bits, or the bits of an `f64`.
    #[inline]
    pub fn load(&self, kind: Scalar, linear: usize) -> Result<u64, Fault> {
        kind.decode(self.rest(linear)?).map(|value| value as u64).ok_or(Fault::WildPointer)
    }

    /// The eight bytes at an address, with zeros for any that memory lacks.
    #[inline]
    pub fn word(&self, linear: usize) -> u64 {
        let rest = self.rest(linear).unwrap_or_default();
        match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        }
    }

    /// The whole of a `long double`.
    pub fn long_double(&self, linear: usize) -> Result<LongDouble, Fault> {
        self.rest(linear)?.first_chunk().copied().map(LongDouble).ok_or(Fault::WildPointer)
    }

    /// The reverse of [`load`](Self::load).
    #[inline]
    pub fn store(&mut self, kind: Scalar, linear: usize, value: u64) -> Result<(), Fault> {
        kind.encode(value as i64, self.bytes_mut(linear, kind.size())?).ok_or(Fault::WildPointer)
    }

    /// The guards, to change.
    #[inline]
    pub fn guards(&mut self) -> Guards<'_> {
        Guards { model: self.model, start: 0, numbers: &mut self.guards }
    }

    /// The addresses that `malloc` may use now. In the small model the stack takes from their end.
    #[inline]
    pub fn heap(&self) -> Range<usize> {
        match self.model {
            Model::Small => {
                self.data_end..(DOS_DATA + self.stack as usize - STACK_MARGIN).max(self.data_end)
            }
            Model::Large => self.far_heap(),
            Model::Flat | Model::Unix => self.data_end..self.data_end + FLAT_HEAP,
        }
    }

    /// The addresses that `farmalloc` may use. Only in the small model are they not the heap's.
    pub fn far_heap(&self) -> Range<usize> {
        match self.model {
            Model::Small => DOS_DATA + SEGMENT_SIZE..VIDEO.start,
            Model::Large => self.data_end + SEGMENT_SIZE..VIDEO.start,
            Model::Flat | Model::Unix => self.heap(),
        }
    }

    /// How far a [shortcut](super::Shortcut) may let the heap grow. `None` if every change of it
    /// must be told to the machine.
    pub fn heap_end_at_hand(&self) -> Option<usize> {
        (!self.model.is_16_bit() && !self.marks_unset)
            .then(|| self.heap().end.min(self.bytes.len()))
    }

    /// Says that the [`heap`](Self::heap) is in use up to `end`. False if it is not that large.
    pub fn set_heap_end(&mut self, end: usize) -> bool {
        let heap = self.heap();
        if !(heap.start..=heap.end).contains(&end) {
            return false;
        }
        if self.model == Model::Small {
            self.heap_end = (end - DOS_DATA) as i64;
            self.stack_floor = self.stack_floor.max(self.heap_end);
        } else if end > self.bytes.len() {
            // A little more, so that an overrun of the last block is as harmless as of any other.
            let size = (end + 0x1000).next_multiple_of(0x1_0000);
            self.bytes.resize(size, 0);
            self.guards.resize(size >> guard_shift(self.model), 0);
        }
        true
    }

    /// Exchanges the stack for another thread's.
    pub(super) fn swap_stack(&mut self, stack: &mut i64, floor: &mut i64) {
        std::mem::swap(&mut self.stack, stack);
        std::mem::swap(&mut self.stack_floor, floor);
        self.heap_end = self.stack_floor;
    }

    /// Moves the stack pointer down, and returns its linear address.
    pub(super) fn reserve(&mut self, size: i64) -> Result<usize, Fault> {
        if !(0..=self.stack - self.heap_end).contains(&size) {
            return Err(Fault::StackOverflow);
        }
        self.stack -= size;
        let top = self.linear(self.stack as u64);
        if self.stack < self.stack_floor {
            let floor = self.linear(self.stack_floor as u64);
            self.guards().set(top..floor, Guard::Open);
            self.stack_floor = self.stack;
        }
        Ok(top)
    }

    /// Whether DOS would say "Null pointer assignment" if the program ended now.
    pub fn null_was_assigned(&self) -> bool {
        let (zeros, text) = self.bytes[DOS_DATA..][..NULL_CHECKED].split_at(4);
        self.model == Model::Small && (zeros != [0; 4] || !NULL_TEXT.starts_with(text))
    }
}
