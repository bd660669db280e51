//! A program's pointer, together with the address that it stands for.

use turbosnake_cc::{Memory, PlainCall};

const SEGMENT: usize = 0x1_0000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pointer {
    bits: u64,
    linear: usize,
    /// Its low 16 bits are an offset in a segment, and wrap round at 64 KB.
    in_segment: bool,
}

impl Pointer {
    /// A pointer of the model's own kind: not declared `near` or `far`.
    #[inline]
    pub(super) fn plain(bits: u64, memory: &Memory) -> Self {
        Self { bits, linear: memory.linear(bits), in_segment: memory.model().is_16_bit() }
    }

    /// The same, for a shortcut.
    #[inline]
    pub(super) fn plain_in(bits: u64, call: &PlainCall<'_>) -> Self {
        Self { bits, linear: call.linear(bits), in_segment: call.model().is_16_bit() }
    }

    #[inline]
    pub(super) fn far(bits: u64, memory: &Memory) -> Self {
        Self { bits, linear: memory.far_linear(bits), in_segment: memory.model().is_16_bit() }
    }

    /// What `MK_FP` gives.
    pub(super) fn at(segment: u32, offset: u32, memory: &Memory) -> Self {
        let shift = if memory.model().is_16_bit() { 16 } else { 4 };
        Self::far((u64::from(segment) << shift) + u64::from(offset), memory)
    }

    /// The pointer's value as the program sees it.
    pub(super) fn bits(self) -> u64 {
        self.bits
    }

    pub(super) fn linear(self) -> usize {
        self.linear
    }

    pub(super) fn is_null(self) -> bool {
        self.bits == 0
    }

    #[inline]
    pub(super) fn plus(self, bytes: usize) -> Self {
        if !self.in_segment {
            let bits = self.bits.wrapping_add(bytes as u64);
            return Self { bits, linear: self.linear.saturating_add(bytes), ..self };
        }
        let old = self.bits as u16;
        let new = old.wrapping_add(bytes as u16);
        let linear = self.linear - usize::from(old) + usize::from(new);
        Self { bits: self.bits & !0xFFFF | u64::from(new), linear, ..self }
    }

    /// Whether the next `length` bytes are contiguous ordinary memory: no wrap, and no device.
    #[inline]
    pub(super) fn is_plain_for(self, length: usize) -> bool {
        let wraps = self.in_segment && length > SEGMENT - usize::from(self.bits as u16);
        let last = self.linear.saturating_add(length.saturating_sub(1));
        !wraps && !Memory::is_device(self.linear) && !Memory::is_device(last)
    }
}
