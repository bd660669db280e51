//! Hands out blocks from a range of addresses. The records of them are kept here, outside the
//! program's memory, so that its bugs cannot corrupt them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The size of the smallest block, its header included.
const SMALLEST: usize = 8;

#[derive(Clone)]
pub(super) struct Heap {
    base: usize,
    /// The end of the highest block.
    top: usize,
    /// Every size is a multiple of this power of two.
    grain: usize,
    /// For each multiple of `grain`, the size of the block in use that starts there, or 0.
    sizes: Vec<u32>,
    /// The free gaps below `top`, indexed twice: by start, and by size.
    gaps: BTreeMap<usize, usize>,
    gaps_by_size: BTreeSet<(usize, usize)>,
}

impl Heap {
    pub(super) fn new(base: usize, grain: usize) -> Self {
        let base = base.next_multiple_of(grain);
        Self {
            base,
            top: base,
            grain,
            sizes: Vec::new(),
            gaps: BTreeMap::new(),
            gaps_by_size: BTreeSet::new(),
        }
    }

    pub(super) fn top(&self) -> usize {
        self.top
    }

    fn rounded(&self, size: usize) -> Option<usize> {
        Some(size.max(SMALLEST).checked_add(self.grain - 1)? & !(self.grain - 1))
    }

    /// How many whole grains some bytes are.
    fn grains(&self, bytes: usize) -> usize {
        bytes >> self.grain.trailing_zeros()
    }

    /// A block that ends at `limit` or below. As in Turbo C, it is cut from the end of a gap.
    pub(super) fn allocate(&mut self, size: usize, limit: usize) -> Option<Range<usize>> {
        let size = self.rounded(size)?;
        let block = match self.gaps_by_size.range((size, 0)..).next() {
            Some(&(gap, start)) => {
                self.remove_gap(start, gap);
                let rest = Some(gap - size).filter(|&rest| rest >= SMALLEST).unwrap_or(0);
                self.add_gap(start, rest);
                start + rest..start + gap
            }
            None => {
                let end = self.top.checked_add(size).filter(|&end| end <= limit)?;
                std::mem::replace(&mut self.top, end)..end
            }
        };
        self.set_size(block.start, block.len());
        Some(block)
    }

    /// The block in use that starts here.
    #[inline]
    pub(super) fn block(&self, start: usize) -> Option<Range<usize>> {
        let offset =
            start.checked_sub(self.base).filter(|offset| offset & (self.grain - 1) == 0)?;
        let size = *self.sizes.get(self.grains(offset)).filter(|&&size| size > 0)?;
        Some(start..start + size as usize)
    }

    pub(super) fn base(&self) -> usize {
        self.base
    }

    /// The free gap that starts here.
    pub(super) fn gap(&self, start: usize) -> Option<Range<usize>> {
        self.gaps.get(&start).map(|size| start..start + size)
    }

    pub(super) fn gaps(&self) -> impl Iterator<Item = Range<usize>> {
        self.gaps.iter().map(|(&start, size)| start..start + size)
    }

    /// The block in use that holds an address.
    pub(super) fn block_around(&self, address: usize) -> Option<Range<usize>> {
        let grains = self.sizes.len().min(self.grains(address.checked_sub(self.base)?) + 1);
        let first = self.sizes[..grains]
            .iter()
            .rposition(|&size| size > 0)
            .filter(|_| address < self.top)?;
        self.block(self.base + first * self.grain).filter(|block| block.contains(&address))
    }

    /// The starts of the blocks in use, in order.
    pub(super) fn starts(&self) -> impl Iterator<Item = usize> {
        let mut next = self.base;
        std::iter::from_fn(move || {
            next += self.gaps.get(&next).unwrap_or(&0);
            let block = self.block(next)?;
            Some(std::mem::replace(&mut next, block.end))
        })
    }

    /// About how many bytes its books take.
    pub(super) fn size(&self) -> usize {
        const PER_GAP: usize = 64;
        size_of_val(&self.sizes[..]) + self.gaps.len() * PER_GAP
    }

    /// Frees a block. Returns false if it merged into an earlier gap, or lay at the top.
    pub(super) fn free(&mut self, block: Range<usize>) -> bool {
        self.set_size(block.start, 0);
        let Range { mut start, mut end } = block;
        if let Some((&before, &size)) = self.gaps.range(..start).next_back()
            && before + size == start
        {
            self.remove_gap(before, size);
            start = before;
        }
        if let Some(&size) = self.gaps.get(&end) {
            self.remove_gap(end, size);
            end += size;
        }
        if end == self.top {
            self.top = start;
        } else {
            self.add_gap(start, end - start);
        }
        start == block.start && start != self.top
    }

    /// Changes a block's size where it lies, if it shrinks or is the highest.
    pub(super) fn resize(&mut self, block: Range<usize>, size: usize, limit: usize) -> Option<()> {
        let end = block.start.checked_add(self.rounded(size)?)?;
        if end > block.end {
            self.top = Some(end).filter(|&end| block.end == self.top && end <= limit)?;
        } else if block.end - end >= SMALLEST {
            self.free(end..block.end);
        } else {
            return Some(());
        }
        self.set_size(block.start, end - block.start);
        Some(())
    }

    /// Frees the front of a block, so that it starts at a multiple of `alignment`. It must be longer
    /// than twice that.
    pub(super) fn align(&mut self, block: Range<usize>, alignment: usize) -> Range<usize> {
        let start = (block.start + SMALLEST).next_multiple_of(alignment);
        self.set_size(start, block.end - start);
        self.free(block.start..start);
        start..block.end
    }

    fn set_size(&mut self, start: usize, size: usize) {
        let index = self.grains(start - self.base);
        if index >= self.sizes.len() {
            self.sizes.resize((index + 1).next_multiple_of(256), 0);
        }
        self.sizes[index] = size as u32;
    }

    fn add_gap(&mut self, start: usize, size: usize) {
        if size > 0 {
            self.gaps.insert(start, size);
            self.gaps_by_size.insert((size, start));
        }
    }

    fn remove_gap(&mut self, start: usize, size: usize) {
        self.gaps.remove(&start);
        self.gaps_by_size.remove(&(size, start));
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;
    use crate::testing::for_all;

    #[test]
    fn a_gap_is_used_from_its_end() {
        let mut heap = Heap::new(100, 2);
        let [first, _] = [104, 14].map(|size| heap.allocate(size, 1000).unwrap());
        heap.free(first);
        let blocks = [24, 24, 54].map(|size| heap.allocate(size, 1000).unwrap());
        assert_eq!(blocks, [180..204, 156..180, 100..156]);
    }

    #[test]
    fn blocks_never_overlap_and_all_room_comes_back() {
        for_all(20, vec((0..200_usize, 0..40_usize), 0..1000), |requests| {
            let mut heap = Heap::new(0, 2);
            let mut starts = Vec::<usize>::new();
            for (size, index) in requests {
                match starts.get(index).map(|&start| heap.block(start).unwrap()) {
                    None => starts.extend(heap.allocate(size, 3000).map(|block| block.start)),
                    Some(block) if size % 3 == 0 => _ = heap.resize(block, size, 3000),
                    Some(block) => {
                        heap.free(block);
                        starts.remove(index);
                    }
                }
                starts.sort_unstable();
                let ends = starts.iter().map(|&start| heap.block(start).unwrap().end);
                assert!(
                    ends.zip(starts.iter().skip(1).chain([&3000])).all(|(end, &next)| end <= next)
                );
            }
            for start in starts {
                heap.free(heap.block(start).unwrap());
            }
            assert_eq!((heap.top(), heap.gaps.len()), (0, 0));
        });
    }
}
