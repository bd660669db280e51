//! The usual case of the functions that programs call in their inner loops.
//!
//! The machine takes these without stopping. One that meets anything else gives `None`, having
//! changed nothing, and the call goes to its native.

use turbosnake_cc::{Model, PlainCall, Program, Scalar, Shortcut};

use super::files::Stream;
use super::malloc::shortcuts as heap;
use super::numbers::{self, Input};
use super::pointer::Pointer;
use super::state::State;
use super::streams::shortcuts as streams;
use super::{conversions, ctype, handles, sorting, stdio, string};
use crate::Console;

/// A shortcut that needs more than the program's memory.
type Stateful = fn(&mut PlainCall<'_>, &mut State, &mut Console) -> Option<u64>;

/// Those of one program. Each list is in the order of its natives.
pub(super) struct Shortcuts {
    usual: Vec<Shortcut>,
    /// Fewer calls can take a shortcut under the debugger, and its run must be the same. So there
    /// are hardly any while an interrupt handler or another thread may take over at a call.
    while_switching: Vec<Shortcut>,
    stateful: Vec<Option<Stateful>>,
}

impl Shortcuts {
    pub(super) fn new(program: &Program) -> Self {
        let names = || program.natives().iter().map(|name| name.trim_start_matches('_'));
        let usual = |name| match stateful(name) {
            Some(_) => Shortcut::Devices,
            None => stateless(name, program.model()),
        };
        let while_switching =
            |name| if name == "putpixel" { Shortcut::Devices } else { Shortcut::None };
        Self {
            usual: names().map(usual).collect(),
            while_switching: names().map(while_switching).collect(),
            stateful: names().map(stateful).collect(),
        }
    }

    #[inline]
    pub(super) fn offered(&self, may_switch: bool) -> &[Shortcut] {
        if may_switch { &self.while_switching } else { &self.usual }
    }

    #[inline]
    pub(super) fn take(
        &self,
        native: usize,
        c: &mut PlainCall<'_>,
        state: &mut State,
        con: &mut Console,
    ) -> Option<u64> {
        (*self.stateful.get(native)?)?(c, state, con)
    }
}

fn stateless(name: &str, model: Model) -> Shortcut {
    use Shortcut::{Memory, Real};
    match name {
        "strlen" => Memory(|c| c.pointer().and_then(|at| length(c, at))),
        "strcpy" => Memory(|c| copy_text(c.pointer()?, 0, c)),
        "strcat" => Memory(|c| {
            let to = c.pointer()?;
            copy_text(to, length(c, to)?, c)
        }),
        "strncpy" => Memory(copy_padded),
        "strcmp" => Memory(|c| compare_texts([c.pointer()?, c.pointer()?], usize::MAX, c)),
        "strncmp" => Memory(|c| compare_texts([c.pointer()?, c.pointer()?], c.size()?, c)),
        "strchr" => Memory(find_character),
        "strstr" => Memory(find_text),
        "memcpy" | "memmove" => Memory(|c| {
            let (to, from, size) = (c.pointer()?, c.pointer()?, c.size()?);
            c.copy(to, from, size).map(|()| to)
        }),
        "memset" => Memory(|c| {
            let (to, byte, size) = (c.pointer()?, c.int()?, c.size()?);
            c.bytes_mut(to, size)?.fill(byte as u8);
            Some(to)
        }),
        "memcmp" => Memory(|c| {
            let (a, b, size) = (c.pointer()?, c.pointer()?, c.size()?);
            let (a, b) = (c.ahead(a)?.get(..size)?, c.ahead(b)?.get(..size)?);
            Some(string::compare_exactly(a, b, c.model()))
        }),
        "memchr" => Memory(find_byte),
        "compare_text" => Memory(compare_strings),
        "atoi" | "atol" => Memory(|c| {
            let at = c.pointer()?;
            let mut input = text(c, at)?;
            input.skip_blanks();
            Some(conversions::unchecked_result(numbers::integer(&mut input, 10), c.model()))
        }),

        "sqrt" => Real(f64::sqrt),
        "fabs" => Real(f64::abs),
        "floor" => Real(libm::floor),
        "ceil" => Real(libm::ceil),
        "round" => Real(libm::round),
        "sin" => Real(libm::sin),
        "cos" => Real(libm::cos),
        "tan" => Real(libm::tan),
        "asin" => Real(libm::asin),
        "acos" => Real(libm::acos),
        "atan" => Real(libm::atan),
        "exp" => Real(libm::exp),
        "log" => Real(libm::log),
        "log2" => Real(libm::log2),
        "log10" => Real(libm::log10),
        "pow" => Memory(|c| of_two_reals(c, libm::pow)),
        "atan2" => Memory(|c| of_two_reals(c, libm::atan2)),
        "hypot" => Memory(|c| of_two_reals(c, libm::hypot)),
        "fmod" => Memory(|c| of_two_reals(c, libm::fmod)),
        _ => ctype::of_ascii(name).map_or(Shortcut::None, |answer| {
            let results = std::array::from_fn(|byte| answer(byte as u8, model) as u16);
            Shortcut::Character(Box::new(results))
        }),
    }
}

fn stateful(name: &str) -> Option<Stateful> {
    Some(match name {
        "strtok" => |c, state, _| next_token(c, &mut state.next_token),
        "atof" => |c, state, _| {
            let at = c.pointer()?;
            let mut input = text(c, at)?;
            input.skip_blanks();
            finite(numbers::float(&mut input, state.notation(c.model()), Scalar::F64)?.to_f64())
        },
        "interleave" => |c, state, _| sorting::interleave_plainly(c, &mut state.scratch),
        "malloc" | "allocate" => |c, state, _| heap::allocate(c.size()?, c, &mut state.heaps),
        "calloc" => {
            |c, state, _| heap::allocate(c.size()?.checked_mul(c.size()?)?, c, &mut state.heaps)
        }
        "realloc" => |c, state, _| heap::reallocate(c, &mut state.heaps),
        "free" | "delete" => |c, state, _| heap::free(c, &mut state.heaps),
        "getc" | "fgetc" => |c, state, _| get(c, state),
        "fgets" => |c, state, _| get_line(c, state),
        "fread" => |c, state, _| read(c, state),
        "feof" => |c, state, _| Some(stdio::end_flag(stream(c, state)?.at_end, c.model())),
        "putc" | "fputc" => |c, state, _| put(c, state),
        "fwrite" => |c, state, _| write(c, state),
        "get_byte" => |c, state, _| streams::get(false, c, state),
        "get_into" => |c, state, _| streams::get(true, c, state),
        "put_character" => |c, state, _| streams::put_character(c, state),
        "put_text" => |c, state, _| streams::put_text(c, state),
        "put_bytes" => |c, state, _| streams::put_bytes(c, state),
        "rand" => |_, _, con| Some(con.rand() as u64),
        "putpixel" => |c, _, con| con.put_pixel_quickly(c.int()?, c.int()?, c.int()?).then_some(0),
        _ => return None,
    })
}

fn finite(result: f64) -> Option<u64> {
    result.is_finite().then_some(result.to_bits())
}

/// Borland's library complains if both are 0.
fn of_two_reals(c: &mut PlainCall<'_>, function: fn(f64, f64) -> f64) -> Option<u64> {
    let (x, y) = (c.double()?, c.double()?);
    if x == 0.0 && y == 0.0 { None } else { finite(function(x, y)) }
}

/// Sets the top bit of a word's first byte that is 0, and of none before it.
#[inline(always)]
fn zeros_in(word: u64) -> u64 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    word.wrapping_sub(ONES) & !word & ONES << 7
}

/// Bytes, eight at a time. That is quicker for short texts than a call of `memchr`.
#[inline(always)]
fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word))
}

/// The index of the first byte of some words in which a bit is set.
#[inline(always)]
fn first_marked(marks: impl Iterator<Item = u64>) -> Option<usize> {
    let (index, marks) = marks.enumerate().find(|&(_, marks)| marks != 0)?;
    Some(8 * index + marks.trailing_zeros() as usize / 8)
}

#[inline(always)]
pub(super) fn text<'a>(c: &'a PlainCall<'_>, at: u64) -> Option<&'a [u8]> {
    let bytes = c.ahead(at)?;
    bytes.get(..first_marked(words(bytes).map(zeros_in))?)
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

fn copy_padded(c: &mut PlainCall<'_>) -> Option<u64> {
    let (to, from, size) = (c.pointer()?, c.pointer()?, c.size()?);
    let length = text(c, from)?.len().min(size);
    // All of it must be writable before any is written.
    c.bytes_mut(to, size)?;
    c.copy(to, from, length)?;
    c.bytes_mut(to, size)?[length..].fill(0);
    Some(to)
}

#[inline(always)]
fn compare_texts([a, b]: [u64; 2], most: usize, c: &PlainCall<'_>) -> Option<u64> {
    let (a, b) = (c.ahead(a)?, c.ahead(b)?);
    let at = first_marked(words(a).zip(words(b)).map(|(a, b)| a ^ b | zeros_in(a)))?;
    Some(if at < most { string::order(*a.get(at)?, *b.get(at)?, c.model()) } else { 0 })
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
    let all_wanted = u64::from_le_bytes([wanted; 8]);
    let end = first_marked(words(bytes).map(|word| zeros_in(word) | zeros_in(word ^ all_wanted)))?;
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

fn next_token(c: &mut PlainCall<'_>, saved: &mut Pointer) -> Option<u64> {
    let (given, separators) = (c.pointer()?, c.pointer()?);
    let separators = text(c, separators)?;
    let first = match given {
        0 if saved.is_null() => return Some(0),
        // A far pointer may have been saved.
        0 => Some(saved.bits()).filter(|&bits| *saved == Pointer::plain_in(bits, c))?,
        given => given,
    };
    let bytes = c.ahead(first)?;
    let is_separator = string::members(separators);
    let start = bytes.iter().position(|&byte| !is_separator[usize::from(byte)])?;
    let is_end = |&byte: &u8| byte == 0 || is_separator[usize::from(byte)];
    let end = start + bytes[start..].iter().position(is_end)?;
    if bytes[end] == 0 {
        *saved = Pointer::default();
    } else {
        c.bytes_mut(first + end as u64, 1)?.fill(0);
        *saved = Pointer::plain_in(first, c).plus(end + 1);
    }
    Some(if start == end { 0 } else { first + start as u64 })
}

/// Takes a `FILE *` argument.
#[inline(always)]
fn handle(c: &mut PlainCall<'_>, state: &State) -> Option<usize> {
    let pointer = c.pointer()?;
    Some(handles::handle_at(c.linear(pointer), state))
}

/// The same, for a file on the disk.
#[inline(always)]
fn stream<'a>(c: &mut PlainCall<'_>, state: &'a mut State) -> Option<&'a mut Stream> {
    let handle = handle(c, state)?;
    state.files.get(handle).ok().filter(|stream| !stream.is_console())
}

fn get(c: &mut PlainCall<'_>, state: &mut State) -> Option<u64> {
    let stream = stream(c, state)?;
    let &byte = stream.at_hand(1, None).first()?;
    stream.take(1);
    Some(byte.into())
}

/// For a whole line.
fn get_line(c: &mut PlainCall<'_>, state: &mut State) -> Option<u64> {
    let (to, size) = (c.pointer()?, usize::try_from(c.int()?).ok()?);
    let stream = stream(c, state)?;
    let line = stream.at_hand(size.checked_sub(1)?, Some(b'\n'));
    line.last().filter(|&&last| last == b'\n')?;
    let (end, text) = c.bytes_mut(to, line.len() + 1)?.split_last_mut()?;
    text.copy_from_slice(line);
    *end = 0;
    stream.take(line.len());
    Some(to)
}

/// The arguments of `fread` or `fwrite`: the block, its count of items, and its size.
#[inline(always)]
fn block(c: &mut PlainCall<'_>) -> Option<(u64, usize, usize)> {
    let (at, size, count) = (c.pointer()?, c.size()?, c.size()?);
    Some((at, count, size.checked_mul(count).filter(|&size| size > 0)?))
}

fn read(c: &mut PlainCall<'_>, state: &mut State) -> Option<u64> {
    let (to, count, size) = block(c)?;
    let stream = stream(c, state)?;
    // The first read of a file is checked for records of other sizes.
    stream.position().ok().filter(|&position| position > 0)?;
    c.bytes_mut(to, size)?.copy_from_slice(stream.at_hand(size, None).get(..size)?);
    stream.take(size);
    Some(count as u64)
}

fn put(c: &mut PlainCall<'_>, state: &mut State) -> Option<u64> {
    let (byte, handle) = (c.int()? as u8, handle(c, state)?);
    state.files.hold(handle, &[byte]).then_some(byte.into())
}

fn write(c: &mut PlainCall<'_>, state: &mut State) -> Option<u64> {
    let ((from, count, size), handle) = (block(c)?, handle(c, state)?);
    state.files.hold(handle, c.ahead(from)?.get(..size)?).then_some(count as u64)
}
