//! Where things lie in each model's memory.
//!
//! A *pointer* is what a program holds: an offset, a segment and an offset, or a flat number. A
//! *linear address* is an index into memory, whose first megabyte is a PC's in every model.

use std::ops::Range;

use crate::model::Model;

pub(crate) const CODE_SEGMENT: u16 = 0x0800;
pub(crate) const DATA_SEGMENT: u16 = 0x1000;
pub(crate) const SEGMENT_SIZE: usize = 0x1_0000;
/// The linear address of the data segment.
pub(crate) const DOS_DATA: usize = DATA_SEGMENT as usize * 16;
pub(crate) const BIOS_DATA: Range<usize> = 0x400..0x500;
pub(crate) const VIDEO: Range<usize> = 0xA_0000..0xC_0000;
/// The end of what a segment and an offset can reach.
pub(crate) const PC_END: usize = 0x11_0000;
/// In the 32-bit models the stack lies between the PC's memory and this, and the data above it.
pub(crate) const FLAT_DATA: usize = 0xA0_0000;

/// The first bytes of the data segment hold no variable, since on DOS a null pointer points there.
pub(crate) const RESERVED: usize = 0xAA;
/// The offset in those bytes of the pseudo-registers, which are Turbo C's variables `_AX` and so
/// on. They are in the order of [`REGISTER_NAMES`].
pub(crate) const REGISTERS: usize = 0x80;
/// The first twelve are in the order of an `interrupt` function's parameters.
pub(crate) const REGISTER_NAMES: [&str; 14] =
    ["BP", "DI", "SI", "DS", "ES", "DX", "CX", "BX", "AX", "IP", "CS", "FLAGS", "SS", "SP"];

/// The value of a pointer to the first function. Each later function's is one more.
pub(crate) const FIRST_FUNCTION: i64 = 0x291;

/// The linear address of a far pointer.
#[inline(always)]
pub fn far_linear(pointer: u32) -> usize {
    (pointer >> 16) as usize * 16 + (pointer & 0xFFFF) as usize
}

/// A far pointer moved by some bytes. Its offset wraps, and its segment stays.
#[inline(always)]
pub(crate) fn far_sum(pointer: i64, bytes: i64) -> i64 {
    pointer & !0xFFFF | pointer.wrapping_add(bytes) & 0xFFFF
}

/// The same for a pointer that is not declared `near` or `far`.
#[inline(always)]
pub(crate) fn sum(model: Model, pointer: i64, bytes: i64) -> i64 {
    if model == Model::Large { far_sum(pointer, bytes) } else { pointer.wrapping_add(bytes) }
}

/// The linear address of a pointer that is not declared `near` or `far`.
#[inline(always)]
pub(crate) fn linear(model: Model, pointer: i64) -> usize {
    // The library asks often, and these sums are quicker than a choice between four ways.
    let [offset_bits, segment_bits, base] = match model {
        Model::Small => [0xFFFF, 0, DOS_DATA as u64],
        Model::Large => [0xFFFF, 0xF_FFF0, 0],
        Model::Flat => [0xFFFF_FFFF, 0, 0],
        Model::Unix => [u64::MAX, 0, 0],
    };
    let pointer = pointer as u64;
    let linear = (pointer & offset_bits) + (pointer >> 12 & segment_bits) + base;
    usize::try_from(linear).unwrap_or(usize::MAX)
}

/// The linear address of the program's data.
pub(crate) fn data_start(model: Model) -> usize {
    if model.is_16_bit() { DOS_DATA } else { FLAT_DATA }
}

/// The pointer to byte `offset` of the program's data.
pub(crate) fn data_pointer(model: Model, offset: usize) -> i64 {
    let segment = offset / SEGMENT_SIZE * 0x1000;
    let within = offset % SEGMENT_SIZE;
    let pointer = match model {
        Model::Small => offset,
        Model::Large => (usize::from(DATA_SEGMENT) + segment) << 16 | within,
        Model::Flat | Model::Unix => FLAT_DATA + offset,
    };
    pointer as i64
}

/// The most bytes of variables and literals, leaving room for a stack and a heap.
pub(crate) fn max_data(model: Model) -> usize {
    match model {
        Model::Small => SEGMENT_SIZE - 0x1000,
        Model::Large => 6 * SEGMENT_SIZE,
        Model::Flat | Model::Unix => 1 << 29,
    }
}
