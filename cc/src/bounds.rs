//! The array that a pointer came from, as a register holds it beside the pointer.

use std::ops::Range;

use crate::bytecode::MAX_TARGETS;

/// The linear address of the array is in the low half, and its size, negated, in the high half. So
/// a register that holds 0 allows every address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds(pub(crate) i64);

impl Bounds {
    #[inline(always)]
    pub(crate) fn new(start: usize, size: u32) -> Self {
        Self(i64::from(size.wrapping_neg()) << 32 | i64::from(start as u32))
    }

    /// Whether the array has the byte at this address. It is all that the inner loop asks.
    #[inline(always)]
    pub(crate) fn contains(self, linear: usize) -> bool {
        (linear as u32).wrapping_sub(self.0 as u32) <= !((self.0 >> 32) as u32)
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        let start = self.0 as u32 as usize;
        let last = !((self.0 >> 32) as u32) as usize;
        start..start.saturating_add(last).saturating_add(1)
    }
}

/// The arrays that the running call of the library writes to, if they are all known.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Targets {
    all: [Bounds; MAX_TARGETS],
    count: usize,
}

impl Targets {
    /// Sets one, and forgets those after it.
    #[inline(always)]
    pub(crate) fn set(&mut self, position: u8, bounds: Bounds) {
        if let Some(target) = self.all.get_mut(usize::from(position)) {
            *target = bounds;
            self.count = usize::from(position) + 1;
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.count = 0;
    }

    /// The one whose end a write to these addresses runs over.
    #[inline]
    pub(crate) fn overrun_by(&self, written: Range<usize>) -> Option<Bounds> {
        let mut overrun = None;
        for &bounds in self.all.iter().take(self.count) {
            let array = bounds.range();
            if array.start <= written.start && written.end <= array.end {
                return None;
            }
            if (array.start..=array.end).contains(&written.start) {
                overrun = Some(bounds);
            }
        }
        overrun
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_hold_their_array_and_no_more() {
        let bounds = Bounds::new(100, 10);
        assert_eq!([99, 100, 109, 110].map(|at| bounds.contains(at)), [false, true, true, false]);
        assert_eq!(bounds.range(), 100..110);
        assert!(Bounds::default().contains(0xFFFF_FFFF));
    }
}
