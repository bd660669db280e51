//! The moves of `qsort`. Its comparisons are calls of the program's, so `search.h` makes those.

use turbosnake_cc::PlainCall;

use super::call::{Call, Native};
use super::end::End;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__rotate" => |c| {
            let at = c.pointer();
            let count = c.size();
            let size = c.size();
            c.machine.memory_mut().bytes_mut(at.linear(), size)?.rotate_left(count.min(size));
            Ok(0)
        },
        "__interleave" => interleave,
        _ => return None,
    })
}

fn interleave(c: &mut Call<'_>) -> Result<u64, End> {
    let (items, left, size) = (c.pointer().linear(), c.size(), c.size());
    let (choices, count) = (c.pointer().linear(), c.size());
    let scratch = &mut c.state.scratch;
    let memory = c.machine.memory_mut();
    scratch.clear();
    scratch.extend_from_slice(memory.bytes(choices, count)?);
    let bytes = memory.bytes_mut(items, moved_size(left, size, scratch))?;
    rearrange(bytes, left, size, scratch);
    Ok(0)
}

/// The same as a shortcut.
pub(super) fn interleave_plainly(c: &mut PlainCall<'_>, scratch: &mut Vec<u8>) -> Option<u64> {
    let (items, left, size) = (c.pointer()?, c.size()?, c.size()?);
    let (choices, count) = (c.pointer()?, c.size()?);
    scratch.clear();
    scratch.extend_from_slice(c.ahead(choices)?.get(..count)?);
    rearrange(c.bytes_mut(items, moved_size(left, size, scratch))?, left, size, scratch);
    Some(0)
}

/// The bytes of the first run, and of the items that are chosen from the second.
fn moved_size(left: usize, size: usize, choices: &[u8]) -> usize {
    let from_right = choices.iter().filter(|&&choice| choice != 0).count();
    left.saturating_add(from_right).saturating_mul(size)
}

/// `scratch` holds the choices.
fn rearrange(bytes: &mut [u8], left: usize, size: usize, scratch: &mut Vec<u8>) {
    let count = scratch.len();
    scratch.extend_from_slice(bytes);
    let (choices, old) = scratch.split_at(count);
    // Constant sizes make the commonest copies single moves.
    match size {
        0 => {}
        2 => merge(bytes, old, left, 2, choices),
        4 => merge(bytes, old, left, 4, choices),
        8 => merge(bytes, old, left, 8, choices),
        _ => merge(bytes, old, left, size, choices),
    }
}

/// `old` has `left` items of one run, and then those of the other. After the choices have run out,
/// the rest of the first run follows.
#[inline(always)]
fn merge(new: &mut [u8], old: &[u8], left: usize, size: usize, choices: &[u8]) {
    let mut next = [0, left * size];
    for (index, place) in new.chunks_exact_mut(size).enumerate() {
        let start = &mut next[usize::from(choices.get(index).is_some_and(|&choice| choice != 0))];
        if let Some(item) = old.get(*start..*start + size) {
            place.copy_from_slice(item);
        }
        *start += size;
    }
}
