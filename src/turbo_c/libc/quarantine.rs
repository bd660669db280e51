//! What becomes of freed blocks in the 32-bit models, before the heap gets them back.
//!
//! A block first rests, since sloppy programs still read it. A small one then waits for a request
//! of its size, which is far quicker than merging it with its neighbours and splitting them again.

use std::collections::VecDeque;
use std::ops::Range;

const RESTING: usize = 64;
/// Every block's size is a multiple of this.
pub(super) const GRAIN: usize = 16;
const LARGEST_SPARE: usize = 1024;

#[derive(Clone, Default)]
pub(super) struct Quarantine {
    resting: VecDeque<Range<usize>>,
    /// The starts of the spare blocks of each size, in grains.
    spare: Vec<Vec<u32>>,
}

impl Quarantine {
    /// Takes a freed block, and may give an older one back for the heap.
    #[inline]
    pub(super) fn admit(&mut self, block: Range<usize>) -> Option<Range<usize>> {
        self.resting.push_back(block);
        if self.resting.len() <= RESTING {
            return None;
        }
        let rested = self.resting.pop_front()?;
        if rested.len() > LARGEST_SPARE {
            return Some(rested);
        }
        let grains = rested.len() / GRAIN;
        if grains >= self.spare.len() {
            self.spare.resize(grains + 1, Vec::new());
        }
        self.spare[grains].push(rested.start as u32);
        None
    }

    /// A spare block that is just large enough.
    #[inline]
    pub(super) fn reuse(&mut self, size: usize) -> Option<Range<usize>> {
        let grains = size.div_ceil(GRAIN);
        let start = self.spare.get_mut(grains)?.pop()? as usize;
        Some(start..start + grains * GRAIN)
    }

    /// Gives up all the spare blocks.
    pub(super) fn take_spares(&mut self) -> impl Iterator<Item = Range<usize>> + use<> {
        std::mem::take(&mut self.spare).into_iter().enumerate().flat_map(|(grains, starts)| {
            starts.into_iter().map(move |start| start as usize..start as usize + grains * GRAIN)
        })
    }

    /// Gives up the block that has rested longest.
    pub(super) fn take_oldest(&mut self) -> Option<Range<usize>> {
        self.resting.pop_front()
    }

    /// About how many bytes it takes.
    pub(super) fn size(&self) -> usize {
        self.spare.iter().map(|starts| size_of_val(&starts[..])).sum()
    }
}
