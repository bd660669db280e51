//! `string.h`. Each function also serves its `_f` form, for far pointers.

use turbosnake_cc::Model;

use super::call::{Call, Native, Span};
use super::end::End;
use super::locale::{self, Case};
use super::pointer::Pointer;
use super::{error, malloc};

const WHOLE: usize = usize::MAX;
/// How much of a string a search reads at first, so that walking a long text is not quadratic.
const FIRST_REACH: usize = 128;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "strlen" => |c| Ok(c.text()?.len() as u64),
        "strnlen" => |c| Ok(text(c.pointer(), c.size(), c)?.len() as u64),
        "strcpy" => |c| {
            let to = c.pointer();
            copy_text(to, c.text()?, c).map(|_| to.bits())
        },
        "stpcpy" => |c| copy_text(c.pointer(), c.text()?, c).map(Pointer::bits),
        "strncpy" => |c| {
            let to = c.pointer();
            let from = c.pointer();
            let size = c.size();
            let text = c.text_at(from, size)?;
            c.copy(to, &text)?;
            c.fill(to.plus(text.len()), size - text.len(), 0)?;
            Ok(to.bits())
        },
        "strcat" => |c| append(c.pointer(), c.text()?, c),
        "strncat" => |c| append(c.pointer(), text(c.pointer(), c.size(), c)?, c),
        "strdup" => |c| duplicate(c.text()?, c),
        "strndup" => |c| duplicate(text(c.pointer(), c.size(), c)?, c),
        "strxfrm" => |c| {
            let to = c.pointer();
            let from = c.pointer();
            let size = c.size();
            let key = locale::sorting_key(c, from)?;
            if key.len() < size {
                c.write_string(to, &key)?;
            }
            Ok(key.len() as u64)
        },
        "strcoll" => |c| {
            let (a, b) = (c.pointer(), c.pointer());
            let a = Span::Copied(locale::sorting_key(c, a)?);
            let b = Span::Copied(locale::sorting_key(c, b)?);
            Ok(compare(c, &a, &b, |&byte| byte))
        },

        "strcmp" => |c| compare_texts(c.pointer(), c.pointer(), WHOLE, c, |&byte| byte),
        "strncmp" => |c| compare_texts(c.pointer(), c.pointer(), c.size(), c, |&byte| byte),
        "stricmp" | "strcmpi" => {
            |c| compare_texts(c.pointer(), c.pointer(), WHOLE, c, u8::to_ascii_uppercase)
        }
        "strnicmp" | "strncmpi" => {
            |c| compare_texts(c.pointer(), c.pointer(), c.size(), c, u8::to_ascii_uppercase)
        }
        "strcasecmp" => {
            |c| compare_texts(c.pointer(), c.pointer(), WHOLE, c, u8::to_ascii_lowercase)
        }
        "strncasecmp" => {
            |c| compare_texts(c.pointer(), c.pointer(), c.size(), c, u8::to_ascii_lowercase)
        }
        "memcmp" => |c| blocks(c).map(|(a, b)| compare_exactly(c.view(&a), c.view(&b), c.model)),
        "memicmp" => |c| blocks(c).map(|(a, b)| compare(c, &a, &b, u8::to_ascii_uppercase)),

        "strchr" => |c| find_character(c, |text, wanted, _| memchr::memchr(wanted, text)),
        "strrchr" => |c| {
            find_character(c, |text, wanted, is_whole| {
                memchr::memrchr(wanted, text).filter(|_| is_whole)
            })
        },
        "strstr" => |c| find_text(c, memchr::memmem::find),
        "strpbrk" => |c| find_text(c, |text, set| span_end(text, set, EndsAt::Member)),
        "strspn" => |c| span_length(c, EndsAt::Other),
        "strcspn" => |c| span_length(c, EndsAt::Member),
        "strtok" => |c| {
            let (token, rest) = next_token(c.pointer(), c.text()?, c.state.next_token, c)?;
            c.state.next_token = rest;
            Ok(token.bits())
        },
        "strtok_r" | "strtok_s" => |c| {
            let text = c.pointer();
            let separators = c.text()?;
            let saved = c.pointer();
            let (token, rest) = next_token(text, separators, c.read_pointer(saved)?, c)?;
            c.write_pointer(saved, rest)?;
            Ok(token.bits())
        },

        "strlwr" => |c| change_case(c.pointer(), Case::Lower, c),
        "strupr" => |c| change_case(c.pointer(), Case::Upper, c),
        "strrev" => |c| edit(c.pointer(), WHOLE, c, <[u8]>::reverse),
        "strset" => |c| set_text(c.pointer(), c.byte(), WHOLE, c),
        "strnset" => |c| set_text(c.pointer(), c.byte(), c.size(), c),
        "__error_text" => |c| {
            let text = error::describe(c.int(), c.model);
            let to = c.pointer();
            let ending = if c.model.is_16_bit() { "\n" } else { "" };
            c.write_string(to, format!("{text}{ending}").as_bytes())?;
            Ok(to.bits())
        },

        "memcpy" | "memmove" => |c| copy_bytes(c.pointer(), c.pointer(), c.size(), c),
        "movedata" => |c| {
            let [from, to] = [(); 2].map(|()| Pointer::at(c.unsigned(), c.unsigned(), c.memory()));
            copy_bytes(to, from, c.size(), c)
        },
        "memccpy" => |c| {
            let to = c.pointer();
            let from = c.pointer();
            let last = c.byte();
            let most = c.size();
            let end = position(c, from, last, most)?.map(|at| at + 1);
            copy_bytes(to, from, end.unwrap_or(most), c)?;
            Ok(end.map_or(0, |end| to.plus(end).bits()))
        },
        "memset" => |c| {
            let to = c.pointer();
            let byte = c.byte();
            let size = c.size();
            c.fill(to, size, byte)?;
            Ok(to.bits())
        },
        "memchr" => |c| {
            let bytes = c.pointer();
            let wanted = c.byte();
            let size = c.size();
            Ok(position(c, bytes, wanted, size)?.map_or(0, |at| bytes.plus(at).bits()))
        },
        "swab" => |c| {
            let from = c.pointer();
            let to = c.pointer();
            let size = c.int().max(0) as usize & !1;
            let mut bytes = c.bytes(from, size)?;
            bytes.chunks_mut(2).for_each(<[u8]>::reverse);
            c.write(to, &bytes)?;
            Ok(0)
        },
        _ => return None,
    })
}

fn text(at: Pointer, most: usize, c: &mut Call<'_>) -> Result<Span, End> {
    c.text_at(at, most)
}

/// Returns the place of the copy's NUL.
fn copy_text(to: Pointer, text: Span, c: &mut Call<'_>) -> Result<Pointer, End> {
    let end = to.plus(text.len());
    c.copy(to, &text)?;
    c.write(end, &[0])?;
    Ok(end)
}

fn append(to: Pointer, text: Span, c: &mut Call<'_>) -> Result<u64, End> {
    copy_text(to.plus(c.text_at(to, WHOLE)?.len()), text, c).map(|_| to.bits())
}

fn duplicate(text: Span, c: &mut Call<'_>) -> Result<u64, End> {
    let bytes = c.view(&text).to_vec();
    malloc::duplicate(c, &bytes).map(Pointer::bits)
}

fn copy_bytes(to: Pointer, from: Pointer, size: usize, c: &mut Call<'_>) -> Result<u64, End> {
    let bytes = c.span(from, size)?;
    c.copy(to, &bytes)?;
    Ok(to.bits())
}

fn compare(c: &Call<'_>, a: &Span, b: &Span, fold: impl Fn(&u8) -> u8) -> u64 {
    let (a, b) = (c.view(a), c.view(b));
    let same = a.iter().zip(b).take_while(|(a, b)| fold(a) == fold(b)).count();
    let [a, b] = [a, b].map(|bytes| bytes.get(same).map_or(0, &fold));
    order(a, b, c.model)
}

/// `memcmp`, of blocks of one length.
#[inline]
pub(super) fn compare_exactly(a: &[u8], b: &[u8], model: Model) -> u64 {
    const PIECE: usize = 16;
    let pieces = a.as_chunks::<PIECE>().0.iter().zip(b.as_chunks::<PIECE>().0);
    let same = PIECE * pieces.take_while(|(a, b)| a == b).count();
    let unequal = a[same..].iter().zip(&b[same..]).find(|(a, b)| a != b);
    unequal.map_or(0, |(&a, &b)| order(a, b, model))
}

/// The result of a comparison that two bytes settle. Microsoft's library gives only its sign.
#[inline]
pub(super) fn order(a: u8, b: u8, model: Model) -> u64 {
    let difference = i64::from(a) - i64::from(b);
    (if model == Model::Flat { difference.signum() } else { difference }) as u64
}

fn compare_texts(
    a: Pointer,
    b: Pointer,
    most: usize,
    c: &mut Call<'_>,
    fold: impl Fn(&u8) -> u8,
) -> Result<u64, End> {
    let mut reach = FIRST_REACH;
    loop {
        let (a, b) = (c.text_at(a, most.min(reach))?, c.text_at(b, most.min(reach))?);
        let difference = compare(c, &a, &b, &fold);
        if difference != 0 || a.len() < reach {
            return Ok(difference);
        }
        reach *= 4;
    }
}

/// The two blocks that a call compares.
fn blocks(c: &mut Call<'_>) -> Result<(Span, Span), End> {
    let a = c.pointer();
    let b = c.pointer();
    let size = c.size();
    Ok((c.span(a, size)?, c.span(b, size)?))
}

fn position(
    c: &mut Call<'_>,
    bytes: Pointer,
    wanted: u8,
    size: usize,
) -> Result<Option<usize>, End> {
    let span = c.span(bytes, size)?;
    Ok(memchr::memchr(wanted, c.view(&span)))
}

/// Calls `find` on longer and longer starts of a string, telling it when it has the whole. If it
/// finds nothing, the error is the string's length.
fn search(
    c: &mut Call<'_>,
    at: Pointer,
    find: impl Fn(&Call<'_>, &[u8], bool) -> Option<usize>,
) -> Result<Result<usize, usize>, End> {
    let mut reach = FIRST_REACH;
    loop {
        let text = c.text_at(at, reach)?;
        let found = find(c, c.view(&text), text.len() < reach);
        let is_whole = text.len() < reach;
        if found.is_some() || is_whole {
            return Ok(found.ok_or(text.len()));
        }
        reach *= 4;
    }
}

fn find_character(
    c: &mut Call<'_>,
    find: impl Fn(&[u8], u8, bool) -> Option<usize>,
) -> Result<u64, End> {
    let at = c.pointer();
    let wanted = c.byte();
    Ok(match search(c, at, |_, text, is_whole| find(text, wanted, is_whole))? {
        Ok(offset) => at.plus(offset).bits(),
        Err(length) if wanted == 0 => at.plus(length).bits(),
        Err(_) => 0,
    })
}

fn find_text(c: &mut Call<'_>, find: impl Fn(&[u8], &[u8]) -> Option<usize>) -> Result<u64, End> {
    let at = c.pointer();
    let other = c.text()?;
    let found = search(c, at, |c, text, _| find(text, c.view(&other)))?;
    Ok(found.map_or(0, |offset| at.plus(offset).bits()))
}

#[inline]
pub(super) fn members(set: &[u8]) -> [bool; 256] {
    let mut members = [false; 256];
    for &byte in set.iter() {
        members[usize::from(byte)] = true;
    }
    members
}

/// Which bytes end a span: those that are in a set, or those that are not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EndsAt {
    Member,
    Other,
}

fn span_end(text: &[u8], set: &[u8], ends_at: EndsAt) -> Option<usize> {
    let members = members(set);
    text.iter().position(|&byte| members[usize::from(byte)] == (ends_at == EndsAt::Member))
}

fn span_length(c: &mut Call<'_>, ends_at: EndsAt) -> Result<u64, End> {
    let at = c.pointer();
    let set = c.text()?;
    let found = search(c, at, |c, text, _| span_end(text, c.view(&set), ends_at))?;
    Ok(found.unwrap_or_else(|length| length) as u64)
}

/// The token, and where to go on. It reads no further, so that a long text is read only once.
fn next_token(
    text: Pointer,
    separators: Span,
    saved: Pointer,
    c: &mut Call<'_>,
) -> Result<(Pointer, Pointer), End> {
    let none = Pointer::default();
    let separators = members(c.view(&separators));
    let first = if text.is_null() { saved } else { text };
    if first.is_null() {
        return Ok((none, none));
    }
    let next = |c: &mut Call<'_>, at: Pointer, is_separator: bool| {
        search(c, at, |_, text, _| {
            text.iter().position(|&byte| separators[usize::from(byte)] == is_separator)
        })
    };
    let Ok(skipped) = next(c, first, false)? else { return Ok((none, none)) };
    let token = first.plus(skipped);
    let Ok(length) = next(c, token, true)? else { return Ok((token, none)) };
    c.write(token.plus(length), &[0])?;
    Ok((token, token.plus(length + 1)))
}

fn edit(
    at: Pointer,
    most: usize,
    c: &mut Call<'_>,
    change: impl Fn(&mut [u8]),
) -> Result<u64, End> {
    let text = c.text_at(at, most)?;
    let mut bytes = c.view(&text).to_vec();
    change(&mut bytes);
    c.write(at, &bytes)?;
    Ok(at.bits())
}

fn change_case(at: Pointer, case: Case, c: &mut Call<'_>) -> Result<u64, End> {
    let mut bytes = c.string(at)?;
    for (index, byte) in bytes.iter_mut().enumerate() {
        c.attend_at(index)?;
        *byte = locale::in_case(c, *byte, case);
    }
    c.write(at, &bytes)?;
    Ok(at.bits())
}

fn set_text(at: Pointer, byte: u8, most: usize, c: &mut Call<'_>) -> Result<u64, End> {
    edit(at, most, c, |text| text.fill(byte))
}
