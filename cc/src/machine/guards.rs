//! The table beside a program's memory, which marks the bytes that it should not use.

use std::ops::Range;

use crate::model::Model;

/// A mark on a byte of memory, which says why using it deserves a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// No mark: the byte may be used.
    Open,
    /// A null pointer leads there.
    Null,
    /// It is in a block that has been freed.
    Freed,
    /// It is between two blocks of the heap.
    BetweenBlocks,
}

impl Guard {
    /// Guards are stored as numbers, so that a zeroed table means all open, and its untouched pages
    /// cost nothing.
    #[inline]
    pub(super) fn of(number: u8) -> Self {
        [Self::Open, Self::Null, Self::Freed, Self::BetweenBlocks][usize::from(number & GUARD_BITS)]
    }
}

/// The bits of a guard's number that hold one of those.
pub(super) const GUARD_BITS: u8 = 3;
/// This bit and those above it mark which of the guard's bytes are unset. Since the number is then
/// not 0, a write to them leaves the inner loop, and the mark can be cleared.
pub(super) const FIRST_UNSET_BIT: usize = 4;

/// One guard serves 2 to the power of this many bytes.
#[inline(always)]
pub(super) const fn guard_shift(model: Model) -> u32 {
    if matches!(model, Model::Small | Model::Large) { 0 } else { 2 }
}

/// The guards of a memory, by linear address.
pub struct Guards<'a> {
    pub(super) model: Model,
    /// The address that the first of the numbers is for.
    pub(super) start: usize,
    pub(super) numbers: &'a mut [u8],
}

impl Guards<'_> {
    /// The program's model.
    #[inline]
    pub fn model(&self) -> Model {
        self.model
    }

    #[inline]
    fn index(&self, linear: usize) -> usize {
        linear.wrapping_sub(self.start) >> guard_shift(self.model)
    }

    /// The guard of a byte.
    #[inline]
    pub fn at(&self, linear: usize) -> Guard {
        self.numbers.get(self.index(linear)).copied().map_or(Guard::Open, Guard::of)
    }

    /// Sets the guard of some bytes. In the 32-bit models, four bytes share one.
    #[inline]
    pub fn set(&mut self, linear: Range<usize>, guard: Guard) {
        let indexes = self.index(linear.start)..self.index(linear.end);
        match self.numbers.get_mut(indexes) {
            None | Some([]) => {}
            Some([only]) => *only = guard as u8,
            Some(numbers) => numbers.fill(guard as u8),
        }
    }
}

/// Whether none of the first `count` guards is set. It looks at eight at once.
#[inline(always)]
pub(super) fn are_clear(numbers: &[u8], count: usize) -> bool {
    let Some((words, [last, ..])) = numbers.as_chunks().0.split_at_checked(count / 8) else {
        return false;
    };
    let rest = u64::from_le_bytes(*last) & !(u64::MAX << (8 * (count % 8)));
    words.iter().fold(rest, |any, &word| any | u64::from_le_bytes(word)) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_guards_that_are_asked_about_count() {
        for set in 0..24 {
            let mut numbers = [0; 32];
            numbers[set] = Guard::Freed as u8;
            for count in 0..24 {
                assert_eq!(are_clear(&numbers, count), count <= set, "{set} among {count}");
            }
        }
    }
}
