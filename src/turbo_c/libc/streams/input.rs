//! `>>`, `get`, `getline` and `read`.

use turbosnake_cc::Scalar;

use super::record::{BAD, CLOSED, EOF, FAIL, Record, flag};
use crate::turbo_c::libc::call::{Call, FAILED, Native};
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::io::read_block;
use crate::turbo_c::libc::malloc;
use crate::turbo_c::libc::numbers::{self, Input, Notation, Sign, is_blank};
use crate::turbo_c::libc::reader::Reader;

type Read = fn(&mut Record, &mut Reader<'_, '_>) -> Result<u64, End>;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__get_integer" => |c| formatted(c, integer),
        "__get_float" => |c| formatted(c, float),
        "__get_character" => |c| formatted(c, character),
        "__get_word" => |c| with_input(c, Blanks::MayBeSkipped, word),
        "__get_line" => |c| with_input(c, Blanks::Read, line),
        "__get_text" => |c| {
            with_input(c, Blanks::Read, |stream, input| {
                let last = input.c.byte();
                text(stream, input, Some(last))
            })
        },
        "__get_token" => {
            |c| with_input(c, Blanks::MayBeSkipped, |stream, input| text(stream, input, None))
        }
        "__get_byte" => |c| unformatted(c, byte),
        "__get_into" => |c| unformatted(c, byte_into),
        "__ignore_bytes" => |c| unformatted(c, ignore),
        "__peek" => |c| {
            unformatted(c, |stream, input| {
                let next = input.peek();
                stream.state |= if next.is_none() && !stream.is_borland() { EOF } else { 0 };
                Ok(next.map_or(FAILED, u64::from))
            })
        },
        "__skip_blanks" => |c| {
            unformatted(c, |stream, input| {
                input.skip_blanks();
                stream.state |= if !input.met_end {
                    0
                } else if stream.is_borland() {
                    EOF | FAIL
                } else {
                    EOF
                };
                Ok(0)
            })
        },
        "__get_bytes" => |c| Record::with(c, block),
        "__put_back" => |c| Record::with(c, put_back),
        _ => return None,
    })
}

/// What a read does with those that it meets first.
#[derive(PartialEq, Eq)]
enum Blanks {
    MayBeSkipped,
    Read,
}

fn with_input(
    c: &mut Call<'_>,
    blanks: Blanks,
    read: impl FnOnce(&mut Record, &mut Reader<'_, '_>) -> Result<u64, End>,
) -> Result<u64, End> {
    Record::with(c, |stream, c| {
        let handle = stream.file(c);
        note_read(stream, c);
        if c.state.files.get(handle).is_ok_and(|file| file.is_console()) {
            c.release_held_output()?;
        }
        if c.can_switch()
            && blanks == Blanks::MayBeSkipped
            && stream.state == 0
            && stream.has(flag::SKIPWS)
        {
            c.drop_blank_rest(handle);
        }
        if stream.state == 0 && c.is_interrupted(handle)? { Ok(0) } else { stream.read(c, read) }
    })
}

fn note_read(stream: &Record, c: &mut Call<'_>) {
    let advice = match stream.handle {
        CLOSED => "the file did not open, so it never reaches `eof()`; test `if (!file)` first",
        _ => "after input that does not fit, a stream reads nothing until `clear()` is called",
    };
    c.note_read(stream.state != 0, advice);
}

/// Whether the stream can be read. If not, this also sets its fail bit.
fn is_ready(stream: &mut Record) -> bool {
    // In Borland's streams, a file that did not open does not get the fail bit as well.
    if stream.state != 0 && !(stream.is_borland() && stream.state & BAD != 0) {
        stream.state |= FAIL;
    }
    stream.state == 0
}

/// Skips to the next item, and says whether there is one.
fn has_item(stream: &mut Record, input: &mut Reader<'_, '_>) -> bool {
    if !is_ready(stream) {
        return false;
    }
    if stream.has(flag::SKIPWS) {
        input.skip_blanks();
    }
    stream.state |= if input.peek().is_none() { EOF | FAIL } else { 0 };
    stream.state == 0
}

fn formatted(c: &mut Call<'_>, read: Read) -> Result<u64, End> {
    with_input(c, Blanks::MayBeSkipped, |stream, input| {
        if has_item(stream, input) { read(stream, input) } else { Ok(0) }
    })
}

fn unformatted(c: &mut Call<'_>, read: Read) -> Result<u64, End> {
    with_input(c, Blanks::Read, |stream, input| {
        stream.count = 0;
        if is_ready(stream) { read(stream, input) } else { Ok(FAILED) }
    })
}

/// Sets the stream's state after reading a number, and returns the value to store. On failure
/// Borland's streams store nothing.
fn after_number<T: Default>(
    stream: &mut Record,
    input: &mut Reader<'_, '_>,
    number: Option<T>,
) -> Result<Option<T>, End> {
    input.check()?;
    stream.state |= if number.is_none() { FAIL } else { 0 };
    if stream.is_borland() {
        stream.state |= if input.met_end && number.is_none() { EOF } else { 0 };
        return Ok(number);
    }
    stream.state |= if input.met_end { EOF } else { 0 };
    Ok(Some(number.unwrap_or_default()))
}

/// The arguments are the variable, its size, and whether it is signed.
fn integer(stream: &mut Record, input: &mut Reader<'_, '_>) -> Result<u64, End> {
    let to = input.c.pointer();
    let size = input.c.int().clamp(1, 8) as usize;
    let signed = input.c.int() != 0;
    let radix = [(flag::HEX, 16), (flag::OCT, 8), (flag::DEC, 10)]
        .into_iter()
        .find(|&(flag, _)| stream.has(flag));
    let value = numbers::integer(input, radix.map_or(0, |(_, radix)| radix)).map(|number| {
        if stream.is_borland() {
            number.wrapped()
        } else {
            number
                .within(size, Sign::signed_if(signed))
                .inspect_err(|_| stream.state |= FAIL)
                .unwrap_or_else(|limit| limit)
        }
    });
    // In Borland's streams a failed read sets a `long` to 0, and leaves other types alone.
    after_number(stream, input, value)?
        .or((size == 4 && input.c.model.is_16_bit()).then_some(0))
        .map_or(Ok(()), |value| input.c.store(to, size, value))
        .map(|()| 0)
}

/// The arguments are the variable and its size.
fn float(stream: &mut Record, input: &mut Reader<'_, '_>) -> Result<u64, End> {
    let to = input.c.pointer();
    let size = input.c.int();
    let kind = match size {
        4 => Scalar::F32,
        8 => Scalar::F64,
        _ => Scalar::F80,
    };
    // Unlike `scanf`, a stream refuses `2e`.
    let value = numbers::float(input, Notation { point: b'.', is_c99: false }, kind)
        .filter(|_| input.accepted == input.taken);
    let value = value.map(|value| value.limited(kind));
    after_number(stream, input, value)?
        .map_or(Ok(()), |value| input.c.store_float(to, kind, value))
        .map(|()| 0)
}

fn character(_: &mut Record, input: &mut Reader<'_, '_>) -> Result<u64, End> {
    let to = input.c.pointer();
    let byte = input.take_if(|_| true);
    input.c.write(to, byte.as_slice())?;
    Ok(0)
}

fn word(stream: &mut Record, input: &mut Reader<'_, '_>) -> Result<u64, End> {
    let to = input.c.pointer();
    let is_there = has_item(stream, input);
    let mut length = 0;
    input.check()?;
    if is_there {
        let width = std::mem::take(&mut stream.width);
        input.room = if width > 0 { width as usize - 1 } else { usize::MAX };
        length = input.copy_while(to, |byte| !is_blank(byte))?;
        stream.state |= if input.met_end { EOF } else { 0 };
    }
    if is_there || stream.is_borland() {
        input.c.write(to.plus(length), &[0])?;
        Ok(0)
    } else {
        Ok(0)
    }
}

/// `get` or `getline`. The arguments are the array, its size, the delimiter and whether to take it.
fn line(stream: &mut Record, input: &mut Reader<'_, '_>) -> Result<u64, End> {
    let to = input.c.pointer();
    let size = input.c.long();
    let last = input.c.byte();
    let takes_last = input.c.int() != 0;
    let mut length = 0;
    if is_ready(stream) {
        input.room = size.max(1) as usize - 1;
        length = input.copy_while(to, |byte| byte != last)?;
        input.check()?;
        // Borland's `getline` looks no further once the array is full.
        input.room += usize::from(!stream.is_borland());
        let is_whole = takes_last && input.take_if(|byte| byte == last).is_some();
        let is_cut = takes_last && !is_whole && !input.met_end;
        let fails = if stream.is_borland() {
            input.met_end && length == 0
        } else {
            input.taken == 0 || is_cut
        };
        stream.state |= if input.met_end { EOF } else { 0 } | if fails { FAIL } else { 0 };
    }
    stream.count = input.taken as i64;
    if size > 0 { input.c.write(to.plus(length), &[0]).map(|()| 0) } else { Ok(0) }
}

/// `>>` or `getline` for a `string`. The arguments are the delimiter, or -1 for a word, and where to
/// put the length. The text is returned in a block of the heap.
fn text(stream: &mut Record, input: &mut Reader<'_, '_>, last: Option<u8>) -> Result<u64, End> {
    let length_at = input.c.pointer();
    if !if last.is_some() { is_ready(stream) } else { has_item(stream, input) } {
        return Ok(0);
    }
    input.room = match last {
        None if stream.width > 0 => std::mem::take(&mut stream.width) as usize,
        _ => input.c.memory().heap().len(),
    };
    let goes_on = |byte| last.map_or(!is_blank(byte), |last| byte != last);
    let text: Vec<u8> = std::iter::from_fn(|| input.take_if(goes_on)).collect();
    let is_ended = last.is_some() && input.take_if(|_| true).is_some();
    input.check()?;
    let block = malloc::duplicate(input.c, &text)?;
    stream.state |= if input.met_end { EOF } else { 0 };
    stream.state |= if text.is_empty() && !is_ended { FAIL } else { 0 };
    stream.state |= if block.is_null() { BAD } else { 0 };
    input.c.store(length_at, input.c.model.stack_word(), text.len() as u64)?;
    Ok(block.bits())
}

fn byte(stream: &mut Record, input: &mut Reader<'_, '_>) -> Result<u64, End> {
    let next = input.take_if(|_| true);
    stream.count = input.taken as i64;
    stream.state |= if next.is_some() {
        0
    } else if stream.is_borland() {
        EOF
    } else {
        EOF | FAIL
    };
    Ok(next.map_or(FAILED, u64::from))
}

fn byte_into(stream: &mut Record, input: &mut Reader<'_, '_>) -> Result<u64, End> {
    let to = input.c.pointer();
    let next = byte(stream, input)?;
    stream.state |= if next == FAILED { FAIL } else { 0 };
    if next != FAILED || stream.is_borland() {
        input.c.store(to, 1, next)?;
        Ok(0)
    } else {
        Ok(0)
    }
}

/// The arguments are the most bytes to skip, and the last one.
fn ignore(stream: &mut Record, input: &mut Reader<'_, '_>) -> Result<u64, End> {
    input.room = input.c.long().max(0) as usize;
    let last = input.c.int();
    while input.take_if(|_| true).is_some_and(|byte| i32::from(byte) != last) {}
    stream.count = input.taken as i64;
    stream.state |= if input.met_end { EOF } else { 0 };
    Ok(0)
}

fn block(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let to = c.pointer();
    let size = c.long().max(0);
    let handle = stream.file(c);
    stream.count = 0;
    note_read(stream, c);
    if !is_ready(stream) {
        return Ok(0);
    }
    if stream.is_array() {
        stream.count = stream.read(c, |_, input| {
            input.room = size as usize;
            Ok(input.copy_while(to, |_| true)? as i64)
        })?;
    } else {
        stream.count = read_block(c, handle, to, size as usize)? as i64;
    }
    stream.state |= if stream.count < size { EOF | FAIL } else { 0 };
    Ok(0)
}

/// The argument is the byte, or -1 for the one that was read last.
fn put_back(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let byte = u8::try_from(c.int()).ok();
    let handle = stream.file(c);
    stream.state &= !EOF;
    let is_back = match c.state.files.get(handle) {
        _ if stream.state != 0 => return Ok(0),
        Ok(file) => byte.or(file.last_read).is_some_and(|byte| file.unread(byte)),
        Err(_) if stream.is_array() && stream.read_at > 0 => {
            stream.read_at -= 1;
            true
        }
        Err(_) => false,
    };
    stream.state |= if is_back { 0 } else { BAD };
    Ok(0)
}
