//! The [shortcuts](crate::turbo_c::libc::shortcuts) of the heap: small blocks in the 32-bit models.

use turbosnake_cc::{Guard, PlainCall};

use super::{block_size, has_room, live_block, open, reopen};
use crate::turbo_c::libc::heap::Heap;
use crate::turbo_c::libc::quarantine::Quarantine;
use crate::turbo_c::libc::state::Heaps;

/// A shortcut costs one step, so it changes no more bytes than this.
const LARGEST: usize = 2048;

/// `malloc`'s heap, its quarantine, and how far it may grow.
#[inline]
fn at_hand(heaps: &mut Heaps) -> Option<(&mut Heap, &mut Quarantine, usize)> {
    Some((heaps.heaps[0].as_mut()?, &mut heaps.quarantine, heaps.end_at_hand?))
}

/// The block is zeroed.
pub(in crate::turbo_c::libc) fn allocate(
    size: usize,
    c: &mut PlainCall<'_>,
    heaps: &mut Heaps,
) -> Option<u64> {
    let (heap, quarantine, limit) = at_hand(heaps)?;
    let needed = Some(block_size(c.model(), size)).filter(|&needed| needed <= LARGEST)?;
    let block = quarantine.reuse(needed).or_else(|| heap.allocate(needed, limit))?;
    c.unguarded(block.clone())?.fill(0);
    Some(open(c.guards(), block, size) as u64)
}

pub(in crate::turbo_c::libc) fn free(c: &mut PlainCall<'_>, heaps: &mut Heaps) -> Option<u64> {
    let pointer = c.pointer()?;
    if pointer == 0 {
        return Some(0);
    }
    let (heap, quarantine, _) = at_hand(heaps)?;
    let start = c.linear(pointer);
    let block = live_block(heap, &c.guards(), start).filter(|block| block.len() <= LARGEST)?;
    c.guards().set(block.clone(), Guard::Freed);
    if let Some(rested) = quarantine.admit(block) {
        heap.free(rested);
    }
    Some(0)
}

/// For a block that stays where it is, and changes by little.
pub(in crate::turbo_c::libc) fn reallocate(
    c: &mut PlainCall<'_>,
    heaps: &mut Heaps,
) -> Option<u64> {
    let (pointer, size) = (c.pointer()?, c.size()?);
    let (heap, ..) = at_hand(heaps)?;
    let start = c.linear(pointer);
    let guards = c.guards();
    let block = live_block(heap, &guards, start).filter(|block| has_room(block, size))?;
    let is_open = |at| guards.at(at) == Guard::Open;
    let (below, above) = (start + size.saturating_sub(LARGEST), start + size + LARGEST);
    if !is_open(below) || (above < block.end && is_open(above)) {
        return None;
    }
    reopen(guards, start, size, [block.end; 2]);
    Some(pointer)
}
