//! A program's pointer, together with the address that it stands for.

use turbosnake_cc::{Memory, PlainCall};

const SEGMENT: usize = 0x1_0000;

/// A bit beside the linear address. It says that the pointer's low 16 bits are an offset in a
/// segment, and wrap round at 64 KB.
const IN_SEGMENT: u64 = 1 << 63;

/// It is two words, so that it is passed in the processor's registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pointer {
    bits: u64,
    place: u64,
}

impl Pointer {
    #[inline]
    fn new(bits: u64, linear: usize, in_segment: bool) -> Self {
        let linear = (linear as u64).min(!IN_SEGMENT);
        Self { bits, place: if in_segment { linear | IN_SEGMENT } else { linear } }
    }

    /// A pointer of the model's own kind: not declared `near` or `far`.
    #[inline]
    pub(super) fn plain(bits: u64, memory: &Memory) -> Self {
        Self::new(bits, memory.linear(bits), memory.model().is_16_bit())
    }

    /// The same, for a shortcut.
    #[inline]
    pub(super) fn plain_in(bits: u64, call: &PlainCall<'_>) -> Self {
        Self::new(bits, call.linear(bits), call.model().is_16_bit())
    }

    #[inline]
    pub(super) fn far(bits: u64, memory: &Memory) -> Self {
        Self::new(bits, memory.far_linear(bits), memory.model().is_16_bit())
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

    #[inline]
    pub(super) fn linear(self) -> usize {
        (self.place & !IN_SEGMENT) as usize
    }

    #[inline]
    fn is_in_segment(self) -> bool {
        self.place & IN_SEGMENT != 0
    }

    pub(super) fn is_null(self) -> bool {
        self.bits == 0
    }

    #[inline]
    pub(super) fn plus(self, bytes: usize) -> Self {
        if !self.is_in_segment() {
            let bits = self.bits.wrapping_add(bytes as u64);
            return Self::new(bits, self.linear().saturating_add(bytes), false);
        }
        let old = self.bits as u16;
        let new = old.wrapping_add(bytes as u16);
        let linear = self.linear() - usize::from(old) + usize::from(new);
        Self::new(self.bits & !0xFFFF | u64::from(new), linear, true)
    }

    /// Whether the next `length` bytes are contiguous ordinary memory: no wrap, and no device.
    #[inline]
    pub(super) fn is_plain_for(self, length: usize) -> bool {
        let wraps = self.is_in_segment() && length > SEGMENT - usize::from(self.bits as u16);
        let last = self.linear().saturating_add(length.saturating_sub(1));
        !wraps && !Memory::is_device(self.linear()) && !Memory::is_device(last)
    }
}
