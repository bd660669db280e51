//! The [shortcuts](crate::turbo_c::libc::shortcuts) of the streams: a character or a text, to or
//! from the buffer of a file.

use turbosnake_cc::PlainCall;

use super::record::{field, flag};
use crate::turbo_c::libc::files::STDERR;
use crate::turbo_c::libc::shortcuts::text;
use crate::turbo_c::libc::state::State;

/// The bits of one of a stream's `long`s.
#[inline(always)]
fn read(c: &PlainCall<'_>, stream: u64, field: usize) -> Option<u64> {
    let size = c.model().long_size();
    let word = c.ahead(stream)?.get(field * size..)?.first_chunk()?;
    Some(u64::from_le_bytes(*word) & u64::MAX >> (64 - 8 * size))
}

/// The handle of a stream that is in a good state, and has a file of its own.
#[inline(always)]
fn handle(c: &PlainCall<'_>, stream: u64) -> Option<usize> {
    let is_redirected = !c.model().is_16_bit() && read(c, stream, field::DEVICE)? != 0;
    let handle = usize::try_from(read(c, stream, field::HANDLE)?).ok()?;
    (!is_redirected && read(c, stream, field::STATE)? == 0 && handle > STDERR).then_some(handle)
}

/// `get()`, or with `stores` `get(char &)`.
#[inline(always)]
pub(in crate::turbo_c::libc) fn get(
    stores: bool,
    c: &mut PlainCall<'_>,
    state: &mut State,
) -> Option<u64> {
    let stream = c.pointer()?;
    // After the first of many such calls, the count is right already.
    read(c, stream, field::COUNT).filter(|&count| count == 1)?;
    let file = state.files.get(handle(c, stream)?).ok()?;
    let &byte = file.at_hand(1, None).first()?;
    if stores {
        let to = c.pointer()?;
        c.bytes_mut(to, 1)?.fill(byte);
    }
    file.take(1);
    state.stuck_reads = 0;
    Some(byte.into())
}

pub(in crate::turbo_c::libc) fn put_character(
    c: &mut PlainCall<'_>,
    state: &mut State,
) -> Option<u64> {
    let (stream, character) = (c.pointer()?, c.int()?);
    put(stream, &[character as u8], c, state)
}

pub(in crate::turbo_c::libc) fn put_text(c: &mut PlainCall<'_>, state: &mut State) -> Option<u64> {
    let (stream, at) = (c.pointer()?, c.pointer()?);
    put(stream, text(c, at)?, c, state)
}

pub(in crate::turbo_c::libc) fn put_bytes(c: &mut PlainCall<'_>, state: &mut State) -> Option<u64> {
    let (stream, at, size) = (c.pointer()?, c.pointer()?, c.long()?);
    put(stream, c.ahead(at)?.get(..size.try_into().ok()?)?, c, state)
}

#[inline(always)]
fn put(stream: u64, bytes: &[u8], c: &PlainCall<'_>, state: &mut State) -> Option<u64> {
    let is_plain = read(c, stream, field::WIDTH)? == 0
        && read(c, stream, field::FLAGS)? as i64 & flag::UNITBUF == 0;
    (is_plain && state.files.hold(handle(c, stream)?, bytes)).then_some(0)
}
