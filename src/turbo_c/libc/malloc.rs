//! `malloc` and its kin: Turbo C's near and far heaps, and a forgiving one in the 32-bit models.

mod inspection;
pub(super) mod shortcuts;

use std::ops::Range;

use turbosnake_cc::{Guard, Guards, Memory, Model};

use super::call::{Call, Native};
use super::end::End;
use super::error::Errno;
use super::heap::Heap;
use super::pointer::Pointer;
use super::quarantine::GRAIN;
use super::state::Heaps;

/// Before a block of this size is made, the spare ones are merged, in case they make room for it.
const LARGE: usize = 1 << 16;
/// Borland's library took this many more bytes of the small model's 64K than this one does. The
/// heap starts above them, so that it holds what it held on DOS.
const BORLAND_DATA: usize = 800;
const BORLAND_DATA_WITH_STREAMS: usize = 3200;

pub(super) fn find(name: &str) -> Option<Native> {
    use HeapKind::{Far, Plain};
    Some(match name {
        "malloc" | "__allocate" => |c| Plain.allocate_unset(c.size(), c),
        "calloc" => |c| Plain.allocate_zeroed(c.size().saturating_mul(c.size()), c),
        "aligned_alloc" => |c| allocate_aligned(c.size(), c.size(), c).map(Pointer::bits),
        "realloc" => |c| Plain.reallocate(c.pointer(), c.size(), c).map(Pointer::bits),
        "free" | "__delete" => |c| Plain.free(c.pointer(), c).map(|()| 0),
        "coreleft" => |c| Ok(Plain.room(c)),
        "farmalloc" => |c| Far.allocate_unset(far_size(c), c),
        "farcalloc" => |c| Far.allocate_zeroed(far_size(c).saturating_mul(far_size(c)), c),
        "farrealloc" => |c| Far.reallocate(c.far_pointer(), far_size(c), c).map(Pointer::bits),
        "farfree" => |c| Far.free(c.far_pointer(), c).map(|()| 0),
        "farcoreleft" => |c| Ok(Far.room(c)),
        _ => return inspection::find(name),
    })
}

fn far_size(c: &mut Call<'_>) -> usize {
    usize::try_from(c.unsigned_long()).unwrap_or(usize::MAX)
}

/// `malloc`. The pointer is null if there is no room.
pub(super) fn allocate(c: &mut Call<'_>, size: usize) -> Result<Pointer, End> {
    HeapKind::Plain.allocate(size, c)
}

pub(super) fn reallocate(c: &mut Call<'_>, old: Pointer, size: usize) -> Result<Pointer, End> {
    HeapKind::Plain.reallocate(old, size, c)
}

/// Only the 32-bit models have it, where a block has no header.
fn allocate_aligned(alignment: usize, size: usize, c: &mut Call<'_>) -> Result<Pointer, End> {
    if !alignment.is_power_of_two() {
        return Ok(Pointer::default());
    }
    let alignment = alignment.max(16);
    let roomy = allocate(c, size.saturating_add(alignment.saturating_mul(2)))?;
    let Some(block) = HeapKind::Plain.heap(c).block(roomy.linear()) else { return Ok(roomy) };
    c.machine.memory_mut().guards().set(block.clone(), Guard::BetweenBlocks);
    let block = HeapKind::Plain.heap(c).align(block, alignment);
    Ok(HeapKind::Plain.hand_over(c, block, size))
}

/// A copy of a string, on the heap.
pub(super) fn duplicate(c: &mut Call<'_>, text: &[u8]) -> Result<Pointer, End> {
    let copy = allocate(c, text.len() + 1)?;
    if copy.is_null() { Ok(copy) } else { c.write_string(copy, text).map(|()| copy) }
}

/// The addresses that the program was given of the block that holds `linear`.
pub(super) fn block_around(linear: usize, heaps: &Heaps, memory: &Memory) -> Option<Range<usize>> {
    let block = heaps.heaps.iter().flatten().find_map(|heap| heap.block_around(linear))?;
    given_part(block, memory).filter(|given| given.contains(&linear))
}

/// The same for every block in use, from the lowest up.
pub(super) fn blocks<'a>(
    heaps: &'a Heaps,
    memory: &'a Memory,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let blocks = heaps
        .heaps
        .iter()
        .flatten()
        .flat_map(|heap| heap.starts().filter_map(|start| heap.block(start)));
    blocks.filter_map(|block| given_part(block, memory))
}

/// What a block has beyond the size that was asked for is guarded, and so is all of a freed one.
fn given_part(block: Range<usize>, memory: &Memory) -> Option<Range<usize>> {
    let start = block.start + header(memory.model());
    let end = (start..block.end).rfind(|&at| memory.guard_at(at) == Guard::Open)? + 1;
    Some(start..end)
}

/// The size of a block's header, which lies before the bytes that the program gets.
fn header(model: Model) -> usize {
    if model.is_16_bit() { 4 } else { 0 }
}

/// How many bytes are opened to a program that asks for `size`, since some share a guard.
fn opened_size(model: Model, size: usize) -> usize {
    if model.is_16_bit() { size } else { size.next_multiple_of(4) }
}

/// Opens `size` bytes of a block to the program, guards the rest, and returns where they start.
#[inline]
fn open(mut guards: Guards<'_>, block: Range<usize>, size: usize) -> usize {
    let start = block.start + header(guards.model());
    let end = start + opened_size(guards.model(), size);
    guards.set(block.start..start, Guard::BetweenBlocks);
    guards.set(start..end, Guard::Open);
    guards.set(end..block.end, Guard::BetweenBlocks);
    start
}

/// Changes how much of a block is open from `start` on, touching only the guards that change. It
/// used to end at `old_end`, and now ends at `new_end`.
#[inline(always)]
fn reopen(mut guards: Guards<'_>, start: usize, size: usize, [old_end, new_end]: [usize; 2]) {
    let end = start + opened_size(guards.model(), size);
    let grain = opened_size(guards.model(), 1);
    let (mut kept_end, mut closed_end) = (end.min(old_end), end);
    while kept_end > start && guards.at(kept_end - 1) != Guard::Open {
        kept_end -= grain;
    }
    while closed_end < old_end && guards.at(closed_end) == Guard::Open {
        closed_end += grain;
    }
    guards.set(old_end..new_end.max(old_end), Guard::BetweenBlocks);
    guards.set(end..closed_end, Guard::BetweenBlocks);
    guards.set(kept_end..end, Guard::Open);
}

/// In a 32-bit model a block stays while the new size fits it, so one that grows in small steps
/// seldom moves.
fn has_room(block: &Range<usize>, size: usize) -> bool {
    (block.len() / 4..block.len()).contains(&size)
}

/// The block in use that starts here. To the heap, one in quarantine is still in use.
#[inline]
fn live_block(heap: &Heap, guards: &Guards<'_>, start: usize) -> Option<Range<usize>> {
    heap.block(start).filter(|_| guards.at(start) != Guard::Freed)
}

fn block_size(model: Model, size: usize) -> usize {
    match size {
        _ if model.is_16_bit() => size.saturating_add(header(model)),
        // Blocks get spare room, so that a size that is a little short, or was worked out for
        // 16-bit types, does no harm.
        ..0x1_0000 => 2 * size + 32,
        _ => size.saturating_add(32),
    }
}

/// Whether a call belongs with `malloc` or with `farmalloc`. Only in the small model are those two
/// heaps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HeapKind {
    Plain,
    Far,
}

impl HeapKind {
    fn is_apart(self, model: Model) -> bool {
        self == Self::Far && model == Model::Small
    }

    fn range(self, c: &Call<'_>) -> Range<usize> {
        if self.is_apart(c.model) {
            return c.memory().far_heap();
        }
        let heap = c.memory().heap();
        let taken = match c.model {
            Model::Small if c.state.has_old_streams => BORLAND_DATA_WITH_STREAMS,
            Model::Small => BORLAND_DATA,
            _ => 0,
        };
        heap.start + taken..heap.end
    }

    #[inline]
    fn heap<'a>(self, c: &'a mut Call<'_>) -> &'a mut Heap {
        let index = usize::from(self.is_apart(c.model));
        let start = if c.state.heaps.heaps[index].is_none() { self.range(c).start } else { 0 };
        let grain = if self == Self::Plain && c.model == Model::Small { 2 } else { GRAIN };
        c.state.heaps.heaps[index].get_or_insert_with(|| Heap::new(start, grain))
    }

    fn room(self, c: &mut Call<'_>) -> u64 {
        // The 32-bit models report this much, since programs written for DOS size their work by the
        // answer.
        const AS_ON_DOS: u64 = 60_000;
        let room = self.range(c).end.saturating_sub(self.heap(c).top()) & !15;
        if c.model.is_16_bit() { room as u64 } else { AS_ON_DOS }
    }

    /// Tells the machine how far the heap reaches.
    fn publish(self, c: &mut Call<'_>) {
        if !self.is_apart(c.model) {
            let top = self.heap(c).top();
            c.machine.memory_mut().set_heap_end(top);
            c.state.heaps.end_at_hand = c.memory().heap_end_at_hand();
        }
    }

    /// Gives `size` bytes of `block` to the program.
    fn hand_over(self, c: &mut Call<'_>, block: Range<usize>, size: usize) -> Pointer {
        self.publish(c);
        let memory = c.machine.memory_mut();
        let start = open(memory.guards(), block, size);
        self.pointer_to(start, memory)
    }

    fn pointer_to(self, start: usize, memory: &Memory) -> Pointer {
        if self.is_apart(memory.model()) {
            Pointer::at(start as u32 >> 4, start as u32 & 15, memory)
        } else {
            Pointer::plain(memory.pointer_to(start), memory)
        }
    }

    fn allocate(self, size: usize, c: &mut Call<'_>) -> Result<Pointer, End> {
        if size == 0 && c.model.is_16_bit() {
            return Ok(Pointer::default());
        }
        let needed = block_size(c.model, size);
        let Some(block) = c.state.heaps.quarantine.reuse(needed).or_else(|| self.cut(needed, c))
        else {
            return c.set_errno(Errno::NoMemory).map(|()| Pointer::default());
        };
        let pointer = self.hand_over(c, block.clone(), size);
        let bytes = c.machine.memory_mut().unguarded(block.start, block.len())?;
        if c.model.is_16_bit() {
            // Turbo C kept the size here, and a mark that the block is in use.
            bytes[..4].copy_from_slice(&(block.len() as u32 | 1).to_le_bytes());
        } else {
            bytes.fill(0);
        }
        Ok(pointer)
    }

    /// A new block from the heap.
    fn cut(self, size: usize, c: &mut Call<'_>) -> Option<Range<usize>> {
        let limit = self.range(c).end;
        if size < LARGE
            && let Some(block) = self.heap(c).allocate(size, limit)
        {
            return Some(block);
        }
        for spare in c.state.heaps.quarantine.take_spares() {
            self.heap(c).free(spare);
        }
        loop {
            if let Some(block) = self.heap(c).allocate(size, limit) {
                return Some(block);
            }
            let rested = c.state.heaps.quarantine.take_oldest()?;
            self.heap(c).free(rested);
        }
    }

    /// A debugger shows the block's bytes as unset until they are written.
    fn allocate_unset(self, size: usize, c: &mut Call<'_>) -> Result<u64, End> {
        let block = self.allocate(size, c)?;
        if !block.is_null() {
            c.machine.memory_mut().mark(block.linear()..block.linear() + size, false);
        }
        Ok(block.bits())
    }

    fn allocate_zeroed(self, size: usize, c: &mut Call<'_>) -> Result<u64, End> {
        let fits = self == Self::Far || !c.model.is_16_bit() || size <= 0xFFFF;
        let block = if fits { self.allocate(size, c)? } else { Pointer::default() };
        if !block.is_null() && c.model.is_16_bit() {
            c.machine.memory_mut().bytes_mut(block.linear(), size)?.fill(0);
        }
        Ok(block.bits())
    }

    /// The block that `pointer` was allocated as. It warns if there is none.
    fn block_of(self, pointer: Pointer, c: &mut Call<'_>) -> Option<Range<usize>> {
        let start = pointer.linear().wrapping_sub(header(c.model));
        let heap = c.state.heaps.heaps[usize::from(self.is_apart(c.model))].as_ref();
        let block = heap.and_then(|heap| live_block(heap, &c.machine.memory_mut().guards(), start));
        if block.is_none() {
            c.warn(
                "this frees memory that is not allocated, so nothing is freed",
                "it has been freed before, or it did not come from `malloc` or `new`",
            );
        }
        block
    }

    fn free(self, pointer: Pointer, c: &mut Call<'_>) -> Result<(), End> {
        let Some(block) = Some(pointer).filter(|p| !p.is_null()).and_then(|p| self.block_of(p, c))
        else {
            return Ok(());
        };
        c.machine.memory_mut().guards().set(block.clone(), Guard::Freed);
        if !c.model.is_16_bit() {
            if let Some(rested) = c.state.heaps.quarantine.admit(block) {
                self.heap(c).free(rested);
            }
            return Ok(());
        }
        if self.heap(c).free(block.clone()) {
            // Turbo C kept the links of its free list in the freed block, so a program that reads
            // one sees them.
            let link = if self == Self::Plain && c.model == Model::Small {
                block.start
            } else {
                block.start >> 4
            };
            let links = [(link as u16).to_le_bytes(); 2];
            c.machine
                .memory_mut()
                .unguarded(pointer.linear(), 4)?
                .copy_from_slice(links.as_flattened());
        }
        self.publish(c);
        Ok(())
    }

    fn reallocate(self, old: Pointer, size: usize, c: &mut Call<'_>) -> Result<Pointer, End> {
        if old.is_null() {
            return self.allocate(size, c);
        } else if size == 0 {
            return self.free(old, c).map(|()| Pointer::default());
        }
        let Some(block) = self.block_of(old, c) else { return Ok(Pointer::default()) };
        let needed = block_size(c.model, size);
        let limit = self.range(c).end;
        let stays = !c.model.is_16_bit() && has_room(&block, size);
        if stays || self.heap(c).resize(block.clone(), needed, limit).is_some() {
            let new_end = self.heap(c).block(block.start).map_or(block.end, |resized| resized.end);
            self.publish(c);
            reopen(c.machine.memory_mut().guards(), old.linear(), size, [block.end, new_end]);
            return Ok(old);
        }
        let spare = if c.model.is_16_bit() { 0 } else { block.len() / 4 };
        let mut new = self.allocate(size.saturating_add(spare), c)?;
        if new.is_null() && spare > 0 {
            new = self.allocate(size, c)?;
        } else if spare > 0 {
            let end = new.linear() + opened_size(c.model, size + spare);
            reopen(c.machine.memory_mut().guards(), new.linear(), size, [end; 2]);
        }
        if !new.is_null() {
            let kept = size.min(block.len() - header(c.model));
            c.machine.memory_mut().copy(new.linear(), old.linear(), kept)?;
            self.free(old, c)?;
        }
        Ok(new)
    }
}
