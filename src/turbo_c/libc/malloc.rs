//! `malloc` and its kin: Turbo C's near and far heaps, and a forgiving one in the 32-bit models.

mod inspection;

use std::ops::Range;

use turbosnake_cc::{Guard, Memory, Model};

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
    c.machine.memory_mut().guard(block.clone(), Guard::BetweenBlocks);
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

/// Changes how much of a block is open from `start` on, touching only the guards that change. It
/// used to end at `old_end`, and now ends at `new_end`.
fn reopen(memory: &mut Memory, start: usize, size: usize, [old_end, new_end]: [usize; 2]) {
    let end = start + opened_size(memory.model(), size);
    let is_open = |at: &usize| memory.guard_at(*at) == Guard::Open;
    let kept_end = (start..end.min(old_end)).rfind(is_open).map_or(start, |last| last + 1);
    let closed_end = (end..old_end).find(|at| !is_open(at)).unwrap_or(old_end);
    memory.guard(old_end..new_end.max(old_end), Guard::BetweenBlocks);
    memory.guard(end..closed_end.max(end), Guard::BetweenBlocks);
    memory.guard(kept_end..end, Guard::Open);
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
        }
    }

    /// Opens `size` bytes of `block` to the program, guards the rest, and returns the pointer.
    fn hand_over(self, c: &mut Call<'_>, block: Range<usize>, size: usize) -> Pointer {
        self.publish(c);
        let start = block.start + header(c.model);
        let memory = c.machine.memory_mut();
        memory.guard(block, Guard::BetweenBlocks);
        memory.guard(start..start + opened_size(c.model, size), Guard::Open);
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
        // To the heap, a block in quarantine is still in use.
        let block =
            self.heap(c).block(start).filter(|_| c.memory().guard_at(start) != Guard::Freed);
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
        c.machine.memory_mut().guard(block.clone(), Guard::Freed);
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
        // In a 32-bit model a block stays while the new size fits it, so one that grows in small
        // steps seldom moves.
        let has_room = !c.model.is_16_bit() && (block.len() / 4..block.len()).contains(&size);
        if has_room || self.heap(c).resize(block.clone(), needed, limit).is_some() {
            let new_end = self.heap(c).block(block.start).map_or(block.end, |resized| resized.end);
            self.publish(c);
            reopen(c.machine.memory_mut(), old.linear(), size, [block.end, new_end]);
            return Ok(old);
        }
        let spare = if c.model.is_16_bit() { 0 } else { block.len() / 4 };
        let mut new = self.allocate(size.saturating_add(spare), c)?;
        if new.is_null() && spare > 0 {
            new = self.allocate(size, c)?;
        } else if spare > 0 {
            let end = new.linear() + opened_size(c.model, size + spare);
            reopen(c.machine.memory_mut(), new.linear(), size, [end; 2]);
        }
        if !new.is_null() {
            let kept = size.min(block.len() - header(c.model));
            c.machine.memory_mut().copy(new.linear(), old.linear(), kept)?;
            self.free(old, c)?;
        }
        Ok(new)
    }
}
