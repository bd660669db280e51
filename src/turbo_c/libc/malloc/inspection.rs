//! `heapwalk` and its kin, which look into a heap.

use std::ops::Range;

use turbosnake_cc::{Guard, Model};

use super::{HeapKind, block_size, far_size, header};
use crate::turbo_c::libc::call::{Call, Native};
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::numbers::Sign;
use crate::turbo_c::libc::pointer::Pointer;

/// The results, as in `borland/heap.h`.
const BAD_NODE: u64 = -2_i64 as u64;
const CORRUPT: u64 = -1_i64 as u64;
const EMPTY: u64 = 1;
const OK: u64 = 2;
const FREE_ENTRY: u64 = 3;
const USED_ENTRY: u64 = 4;
const END: u64 = 5;

/// A free block starts with a header and two links.
const FREE_HEADER: usize = 8;

pub(super) fn find(name: &str) -> Option<Native> {
    use HeapKind::{Far, Plain};
    Some(match name {
        "heapcheck" => |c| Ok(Plain.status(c)),
        "farheapcheck" => |c| Ok(Far.status(c)),
        "heapwalk" => |c| Plain.walk(c),
        "farheapwalk" => |c| Far.walk(c),
        "heapchecknode" => |c| Ok(Plain.check_node(c.pointer(), c)),
        "farheapchecknode" => |c| Ok(Far.check_node(c.far_pointer(), c)),
        "heapfillfree" => |c| Plain.on_free_words(c, fill),
        "farheapfillfree" => |c| Far.on_free_words(c, fill),
        "heapcheckfree" => |c| Plain.on_free_words(c, |byte, wanted| *byte == wanted),
        "farheapcheckfree" => |c| Far.on_free_words(c, |byte, wanted| *byte == wanted),
        "__resize_in_place" => |c| Ok(Plain.resize_in_place(c.pointer(), c.size(), c).into()),
        "__resize_far_in_place" => {
            |c| Ok(Far.resize_in_place(c.far_pointer(), far_size(c), c).into())
        }
        _ => return None,
    })
}

fn fill(byte: &mut u8, value: u8) -> bool {
    *byte = value;
    true
}

impl HeapKind {
    fn status(self, c: &mut Call<'_>) -> u64 {
        let heap = self.heap(c);
        if heap.top() == heap.base() { EMPTY } else { OK }
    }

    /// The block or the gap that starts here, and whether it is in use.
    fn entry(self, start: usize, c: &mut Call<'_>) -> Option<(Range<usize>, bool)> {
        match self.heap(c).block(start) {
            Some(block) => Some((block, c.memory().guard_at(start) != Guard::Freed)),
            None => self.heap(c).gap(start).map(|gap| (gap, false)),
        }
    }

    fn entry_of(self, block: Pointer, c: &mut Call<'_>) -> Option<(Range<usize>, bool)> {
        self.entry(block.linear().wrapping_sub(header(c.model)), c)
    }

    fn check_node(self, block: Pointer, c: &mut Call<'_>) -> u64 {
        match self.entry_of(block, c) {
            Some((_, true)) => USED_ENTRY,
            Some((_, false)) => FREE_ENTRY,
            None if self.status(c) == EMPTY => EMPTY,
            None => BAD_NODE,
        }
    }

    /// Moves a `struct heapinfo` on to the next entry. Its size is as wide as its pointer.
    fn walk(self, c: &mut Call<'_>) -> Result<u64, End> {
        let info = c.pointer();
        let is_near = self == Self::Plain && c.model == Model::Small;
        let width = if is_near { 2 } else { c.model.long_size() };
        let bits = c.load(info, width, Sign::Unsigned)?;
        let last = if is_near { Pointer::plain } else { Pointer::far }(bits, c.memory());
        let start = match self.entry_of(last, c) {
            _ if self.status(c) == EMPTY => return Ok(EMPTY),
            _ if last.is_null() => self.heap(c).base(),
            Some((entry, _)) => entry.end,
            None => return Ok(BAD_NODE),
        };
        let Some((entry, is_used)) = self.entry(start, c) else { return Ok(END) };
        c.store(info, width, self.pointer_to(start + header(c.model), c.memory()).bits())?;
        c.store(info.plus(width), width, entry.len() as u64)?;
        c.write_int(info.plus(2 * width), is_used.into())?;
        Ok(OK)
    }

    /// Gives `act` each free byte, with its half of the word that is the next argument.
    fn on_free_words(self, c: &mut Call<'_>, act: fn(&mut u8, u8) -> bool) -> Result<u64, End> {
        let word = (c.unsigned() as u16).to_le_bytes();
        for gap in Vec::from_iter(self.heap(c).gaps()) {
            let bytes = c.machine.memory_mut().unguarded(gap.start, gap.len())?;
            let mut pairs = bytes.iter_mut().skip(FREE_HEADER).zip(word.into_iter().cycle());
            if !pairs.all(|(byte, value)| act(byte, value)) {
                return Ok(CORRUPT);
            }
        }
        Ok(self.status(c))
    }

    fn resize_in_place(self, pointer: Pointer, size: usize, c: &mut Call<'_>) -> bool {
        let Some((block, true)) = self.entry_of(pointer, c) else { return false };
        let (needed, limit) = (block_size(c.model, size), self.range(c).end);
        let heap = self.heap(c);
        let resized =
            heap.resize(block.clone(), needed, limit).and_then(|()| heap.block(block.start));
        resized.map(|block| self.hand_over(c, block, size)).is_some()
    }
}
