//! Searching, comparing and hashing the characters of a `string` or a `wstring`.

use memchr::memmem;

use crate::turbo_c::libc::call::{Call, FAILED, Native, Span};
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::string::order;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__search_text" => search,
        "__compare_text" => compare,
        "__hash_bytes" => |c| {
            let bytes = text_argument(c, 1)?;
            Ok(murmur_hash(c.view(&bytes)))
        },
        _ => return None,
    })
}

/// The members of `enum __search`.
#[derive(Clone, Copy)]
enum Search {
    Find,
    Rfind,
    FirstOf,
    LastOf,
    FirstNotOf,
    LastNotOf,
}

impl Search {
    const ALL: [Self; 6] =
        [Self::Find, Self::Rfind, Self::FirstOf, Self::LastOf, Self::FirstNotOf, Self::LastNotOf];
}

/// Takes the size of a character.
fn unit_argument(c: &mut Call<'_>) -> usize {
    c.int().clamp(1, 4) as usize
}

/// Takes a pointer and a count of characters.
fn text_argument(c: &mut Call<'_>, unit: usize) -> Result<Span, End> {
    let at = c.pointer();
    let size = c.size().saturating_mul(unit);
    if size == 0 { Ok(Span::Copied(Vec::new())) } else { c.span(at, size) }
}

/// The arguments are the size of a character, the text, the part, where to start, and how to search.
fn search(c: &mut Call<'_>) -> Result<u64, End> {
    let unit = unit_argument(c);
    let text = text_argument(c, unit)?;
    let part = text_argument(c, unit)?;
    let from = c.size();
    let Some(&how) = Search::ALL.get(c.int() as usize) else { return Ok(FAILED) };
    let found = position(c.view(&text), c.view(&part), from.saturating_mul(unit), how, unit);
    Ok(found.map_or(FAILED, |at| (at / unit) as u64))
}

/// `from` and the result count bytes.
fn position(text: &[u8], part: &[u8], from: usize, how: Search, unit: usize) -> Option<usize> {
    let starts_here = |&at: &usize| text[at..].starts_with(part);
    let is_member = |&at: &usize| part.chunks(unit).any(|member| text[at..].starts_with(member));
    let mut onwards = (from..text.len()).step_by(unit);
    let mut backwards = (0..text.len().min(from.saturating_add(1))).step_by(unit).rev();
    match how {
        Search::Find if part.is_empty() => (from <= text.len()).then_some(from),
        Search::Rfind if part.is_empty() => Some(from.min(text.len())),
        Search::Find if unit == 1 => Some(from + memmem::find(text.get(from..)?, part)?),
        Search::Rfind if unit == 1 => {
            memmem::rfind(&text[..text.len().min(from.saturating_add(part.len()))], part)
        }
        Search::Find => onwards.find(starts_here),
        Search::Rfind => backwards.find(starts_here),
        Search::FirstOf => onwards.find(is_member),
        Search::LastOf => backwards.find(is_member),
        Search::FirstNotOf => onwards.find(|at| !is_member(at)),
        Search::LastNotOf => backwards.find(|at| !is_member(at)),
    }
}

/// The arguments are the size of a character, and the two texts.
fn compare(c: &mut Call<'_>) -> Result<u64, End> {
    let unit = unit_argument(c);
    let a = text_argument(c, unit)?;
    let b = text_argument(c, unit)?;
    let (a, b) = (c.view(&a), c.view(&b));
    let Some(first) = a.iter().zip(b).position(|(a, b)| a != b) else {
        return Ok(((a.len() as i64 - b.len() as i64) / unit as i64) as u64);
    };
    if unit == 1 {
        return Ok(order(a[first], b[first], c.model));
    }
    // The highest byte of a wide character comes last.
    let character = first / unit * unit..(first / unit + 1) * unit;
    Ok(a[character.clone()].iter().rev().cmp(b[character].iter().rev()) as i64 as u64)
}

/// Appleby's MurmurHash64A. With this seed, an `unordered_map` lists its strings as g++'s does.
fn murmur_hash(bytes: &[u8]) -> u64 {
    const SEED: u64 = 0xC70F_6907;
    const FACTOR: u64 = 0xC6A4_A793_5BD1_E995;
    let fold = |word: u64| word ^ word >> 47;
    let mut hash = SEED ^ (bytes.len() as u64).wrapping_mul(FACTOR);
    for chunk in bytes.chunks(8) {
        let word = chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let is_whole = chunk.len() == 8;
        hash ^= if is_whole { fold(word.wrapping_mul(FACTOR)).wrapping_mul(FACTOR) } else { word };
        hash = hash.wrapping_mul(FACTOR);
    }
    fold(fold(hash).wrapping_mul(FACTOR))
}
