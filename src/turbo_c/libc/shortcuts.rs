//! The usual case of the functions that programs call in their inner loops.
//!
//! The machine takes these without stopping. One that meets anything else gives `None`, having
//! changed nothing, and the call goes to its native.

use turbosnake_cc::{Model, PlainCall};

use super::call::FAILED;
use super::files::{Device, Stream};
use super::numbers::{self, Input};
use super::pointer::Pointer;
use super::state::State;
use super::{conversions, ctype, handles, string};
use crate::Console;

#[derive(Clone, Copy)]
pub(super) enum Shortcut {
    None,
    /// For a character of ASCII.
    Character(fn(u8, Model) -> u64),
    /// For a finite result.
    Real(fn(f64) -> f64),
    Memory(fn(&mut PlainCall<'_>) -> Option<u64>),
    Stateful(fn(&mut PlainCall<'_>, &mut State, &mut Console) -> Option<u64>),
    Rand,
    PutPixel,
}

impl Shortcut {
    pub(super) fn of(name: &str) -> Self {
        let name = name.trim_start_matches('_');
        match name {
            "strlen" => Self::Memory(|c| c.pointer().and_then(|at| length(c, at))),
            "strcpy" => Self::Memory(|c| copy_text(c.pointer()?, 0, c)),
            "strcat" => Self::Memory(|c| {
                let to = c.pointer()?;
                copy_text(to, length(c, to)?, c)
            }),
            "strcmp" => {
                Self::Memory(|c| compare_texts([c.pointer()?, c.pointer()?], usize::MAX, c))
            }
            "strncmp" => {
                Self::Memory(|c| compare_texts([c.pointer()?, c.pointer()?], c.size()?, c))
            }
            "strchr" => Self::Memory(find_character),
            "strstr" => Self::Memory(find_text),
            "memcpy" | "memmove" => Self::Memory(|c| {
                let (to, from, size) = (c.pointer()?, c.pointer()?, c.size()?);
                c.copy(to, from, size).map(|()| to)
            }),
            "memset" => Self::Memory(|c| {
                let (to, byte, size) = (c.pointer()?, c.int()?, c.size()?);
                c.bytes_mut(to, size)?.fill(byte as u8);
                Some(to)
            }),
            "memcmp" => Self::Memory(|c| {
                let (a, b, size) = (c.pointer()?, c.pointer()?, c.size()?);
                let (a, b) = (c.ahead(a)?.get(..size)?, c.ahead(b)?.get(..size)?);
                Some(string::compare_exactly(a, b, c.model()))
            }),
            "memchr" => Self::Memory(find_byte),
            "compare_text" => Self::Memory(compare_strings),
            "strtok" => Self::Stateful(|c, state, _| next_token(c, &mut state.next_token)),
            "atoi" | "atol" => Self::Memory(|c| {
                let at = c.pointer()?;
                let mut input = text(c, at)?;
                input.skip_blanks();
                Some(conversions::unchecked_result(numbers::integer(&mut input, 10), c.model()))
            }),

            "sqrt" => Self::Real(f64::sqrt),
            "fabs" => Self::Real(f64::abs),
            "floor" => Self::Real(libm::floor),
            "ceil" => Self::Real(libm::ceil),
            "round" => Self::Real(libm::round),
            "sin" => Self::Real(libm::sin),
            "cos" => Self::Real(libm::cos),
            "tan" => Self::Real(libm::tan),
            "atan" => Self::Real(libm::atan),
            "exp" => Self::Real(libm::exp),
            "log" => Self::Real(libm::log),
            "log10" => Self::Real(libm::log10),

            "getc" | "fgetc" => Self::Stateful(get),
            "putc" | "fputc" => Self::Stateful(put),
            "rand" => Self::Rand,
            "putpixel" => Self::PutPixel,
            _ => ctype::of_ascii(name).map_or(Self::None, Self::Character),
        }
    }

    #[inline]
    pub(super) fn take(
        self,
        c: &mut PlainCall<'_>,
        state: &mut State,
        con: &mut Console,
    ) -> Option<u64> {
        match self {
            Self::PutPixel => con.put_pixel_quickly(c.int()?, c.int()?, c.int()?).then_some(0),
            Self::None => None,
            // Fewer calls can take a shortcut under the debugger, and its run must be the same.
            _ if state.may_switch_at_calls(con) => None,
            Self::Character(answer) => {
                let byte = u8::try_from(c.int()?).ok().filter(u8::is_ascii)?;
                Some(answer(byte, c.model()))
            }
            Self::Real(function) => {
                Some(function(c.double()?)).filter(|result| result.is_finite()).map(f64::to_bits)
            }
            Self::Memory(work) => work(c),
            Self::Stateful(work) => work(c, state, con),
            Self::Rand => Some(con.rand() as u64),
        }
    }
}

#[inline(always)]
fn text<'a>(c: &'a PlainCall<'_>, at: u64) -> Option<&'a [u8]> {
    let bytes = c.ahead(at)?;
    bytes.get(..memchr::memchr(0, bytes)?)
}

#[inline(always)]
fn length(c: &PlainCall<'_>, at: u64) -> Option<u64> {
    Some(text(c, at)?.len() as u64)
}

/// Copies the next argument to `offset` bytes after `to`.
#[inline(always)]
fn copy_text(to: u64, offset: u64, c: &mut PlainCall<'_>) -> Option<u64> {
    let from = c.pointer()?;
    c.copy(to + offset, from, text(c, from)?.len() + 1).map(|()| to)
}

#[inline(always)]
fn compare_texts([a, b]: [u64; 2], most: usize, c: &PlainCall<'_>) -> Option<u64> {
    let pairs = c.ahead(a)?.iter().zip(c.ahead(b)?);
    let (_, (&a, &b)) =
        pairs.enumerate().find(|&(at, (a, b))| a != b || *a == 0 || at + 1 >= most)?;
    Some(if most == 0 { 0 } else { string::order(a, b, c.model()) })
}

/// For a `std::string`, whose characters have one byte.
fn compare_strings(c: &mut PlainCall<'_>) -> Option<u64> {
    c.int().filter(|&unit| unit == 1)?;
    let (a, a_size, b, b_size) = (c.pointer()?, c.size()?, c.pointer()?, c.size()?);
    let common = a_size.min(b_size);
    let (a, b) = (c.ahead(a)?.get(..common)?, c.ahead(b)?.get(..common)?);
    Some(match string::compare_exactly(a, b, c.model()) {
        0 => (a_size as u64).wrapping_sub(b_size as u64),
        order => order,
    })
}

fn find_character(c: &mut PlainCall<'_>) -> Option<u64> {
    let (at, wanted) = (c.pointer()?, c.int()? as u8);
    let bytes = c.ahead(at)?;
    let end = memchr::memchr2(wanted, 0, bytes)?;
    Some(if bytes[end] == wanted { at + end as u64 } else { 0 })
}

fn find_text(c: &mut PlainCall<'_>) -> Option<u64> {
    let (at, wanted) = (c.pointer()?, c.pointer()?);
    let found = memchr::memmem::find(text(c, at)?, text(c, wanted)?);
    Some(found.map_or(0, |offset| at + offset as u64))
}

fn find_byte(c: &mut PlainCall<'_>) -> Option<u64> {
    let (at, wanted, size) = (c.pointer()?, c.int()? as u8, c.size()?);
    let bytes = c.ahead(at)?;
    match memchr::memchr(wanted, &bytes[..size.min(bytes.len())]) {
        Some(offset) => Some(at + offset as u64),
        None => (size <= bytes.len()).then_some(0),
    }
}

/// For a token that a separator ends.
fn next_token(c: &mut PlainCall<'_>, saved: &mut Pointer) -> Option<u64> {
    let (given, separators) = (c.pointer()?, c.pointer()?);
    // A far pointer may have been saved.
    let is_plain = *saved == Pointer::plain_in(saved.bits(), c) && !saved.is_null();
    let first = if given == 0 { is_plain.then_some(saved.bits())? } else { given };
    let (bytes, separators) = (c.ahead(first)?, text(c, separators)?);
    let is_separator = |byte: &u8| separators.contains(byte);
    let start = bytes.iter().position(|byte| !is_separator(byte))?;
    let end = start + bytes[start..].iter().position(|byte| *byte == 0 || is_separator(byte))?;
    if bytes[end] == 0 {
        return None;
    }
    c.bytes_mut(first + end as u64, 1)?.fill(0);
    *saved = Pointer::plain_in(first, c).plus(end + 1);
    Some(first + start as u64)
}

/// Takes a `FILE *` argument, if it is that of a file on the disk.
#[inline(always)]
fn file<'a>(c: &mut PlainCall<'_>, state: &'a mut State) -> Option<(usize, &'a mut Stream)> {
    let pointer = c.pointer()?;
    let handle = handles::handle_at(c.linear(pointer), state);
    let stream = state.files.get(handle).ok()?;
    matches!(stream.device, Device::File(_)).then_some((handle, stream))
}

fn get(c: &mut PlainCall<'_>, state: &mut State, con: &mut Console) -> Option<u64> {
    let (_, stream) = file(c, state)?;
    stream.file().ok().filter(|file| file.has_read_ahead())?;
    Some(stream.read(con).ok()?.map_or(FAILED, u64::from))
}

fn put(c: &mut PlainCall<'_>, state: &mut State, con: &mut Console) -> Option<u64> {
    let byte = c.int()? as u8;
    let (handle, stream) = file(c, state)?;
    // With these, a write that fails has written nothing.
    if !stream.can_hold(b"\r\n".len()) {
        return None;
    }
    state.files.write(handle, &[byte], con).ok()?.ok().map(|()| byte.into())
}
