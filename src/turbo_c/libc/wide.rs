//! Between a program's `char`s, its `wchar_t`s and Unicode.

use super::call::{Call, FAILED, Native};
use super::end::End;
use super::numbers::Sign;
use super::pointer::Pointer;
use crate::dos::console::CodePage;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "mblen" => |c| Ok(first_character(c)?.map_or(0, |(_, length)| length as u64)),
        "mbtowc" => |c| {
            let to = c.pointer();
            let found = first_character(c)?;
            let (ch, length) = found.unwrap_or(('\0', 0));
            if !to.is_null() {
                write_units(c, to, &units(c, ch.encode_utf8(&mut [0; 4])))?;
            }
            Ok(length as u64)
        },
        "wctomb" => |c| {
            let to = c.pointer();
            let unit = c.unsigned();
            let bytes = encode(c, &from_units(c, &[unit]));
            if to.is_null() { Ok(0) } else { c.write(to, &bytes).map(|()| bytes.len() as u64) }
        },
        "mbstowcs" => |c| {
            let to = c.pointer();
            let text = c.text()?;
            let most = c.size();
            let mut units = units(c, &decode(c, c.view(&text)));
            let length = units.len();
            if to.is_null() {
                return Ok(length as u64);
            }
            units.push(0);
            write_units(c, to, &units[..most.min(length + 1)])?;
            Ok(length.min(most) as u64)
        },
        "wcstombs" => |c| {
            let to = c.pointer();
            let from = c.pointer();
            let most = c.size();
            let mut bytes = encode(c, &read_string(c, from, usize::MAX)?);
            let length = bytes.len();
            if to.is_null() {
                return Ok(length as u64);
            }
            bytes.push(0);
            c.write(to, &bytes[..most.min(length + 1)])?;
            Ok(length.min(most) as u64)
        },
        "__to_wide" => |c| {
            let is_utf8 = c.int() != 0;
            let from = c.pointer();
            let length = c.unsigned() as usize;
            let bytes = c.bytes(from, length)?;
            // A text that is no UTF-8 is one of the program's own, which was converted.
            let text = match str::from_utf8(&bytes) {
                Ok(text) if is_utf8 => text.to_owned(),
                _ => decode(c, &bytes),
            };
            let units = units(c, &text);
            let to = c.pointer();
            if units.len() <= c.unsigned() as usize {
                write_units(c, to, &units)?;
            }
            Ok(units.len() as u64)
        },
        "__from_wide" => |c| {
            let is_utf8 = c.int() != 0;
            let from = c.pointer();
            let length = c.unsigned() as usize;
            let text = read(c, from, length)?;
            let bytes = if is_utf8 { text.into_bytes() } else { encode(c, &text) };
            let to = c.pointer();
            if bytes.len() <= c.unsigned() as usize {
                c.write(to, &bytes)?;
            }
            Ok(bytes.len() as u64)
        },
        _ => return None,
    })
}

/// The character at the start of a string argument and its length, unless the string is empty.
fn first_character(c: &mut Call<'_>) -> Result<Option<(char, usize)>, End> {
    let at = c.pointer();
    let most = c.size();
    let text = c.text_at(at, if at.is_null() { 0 } else { most.min(4) })?;
    let first = decode(c, c.view(&text)).chars().next();
    Ok(first.map(|ch| (ch, encode(c, ch.encode_utf8(&mut [0; 4])).len())))
}

pub(super) fn decode(c: &Call<'_>, bytes: &[u8]) -> String {
    match c.con.code_page() {
        _ if bytes.is_ascii() => String::from_utf8_lossy(bytes).into_owned(),
        CodePage::Gbk => encoding_rs::GBK.decode_without_bom_handling(bytes).0.into_owned(),
        CodePage::Utf8 | CodePage::NarrowUtf8 => String::from_utf8_lossy(bytes).into_owned(),
        page => {
            bytes.iter().map(|&b| if b.is_ascii() { b.into() } else { page.char_of(b) }).collect()
        }
    }
}

/// A character that the code page lacks becomes `?`.
pub(super) fn encode(c: &Call<'_>, text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return text.into();
    }
    text.chars().flat_map(|ch| c.con.code_page().encode(ch).unwrap_or(vec![b'?'])).collect()
}

/// Text as `wchar_t`s.
pub(super) fn units(c: &Call<'_>, text: &str) -> Vec<u32> {
    match c.model.wchar_size() {
        1 => encode(c, text).into_iter().map(u32::from).collect(),
        2 => text.encode_utf16().map(u32::from).collect(),
        _ => text.chars().map(u32::from).collect(),
    }
}

pub(super) fn from_units(c: &Call<'_>, units: &[u32]) -> String {
    let or_unknown = |ch: Option<char>| ch.unwrap_or(char::REPLACEMENT_CHARACTER);
    match c.model.wchar_size() {
        1 => decode(c, &units.iter().map(|&unit| unit as u8).collect::<Vec<_>>()),
        2 => String::from_utf16_lossy(&units.iter().map(|&unit| unit as u16).collect::<Vec<_>>()),
        _ => units.iter().map(|&unit| or_unknown(char::from_u32(unit))).collect(),
    }
}

fn each_unit(c: &Call<'_>, at: Pointer, count: usize) -> impl Iterator<Item = Result<u32, End>> {
    const LONGEST: usize = 1 << 22;
    let size = c.model.wchar_size();
    (0..count.min(LONGEST))
        .map(move |index| Ok(c.load(at.plus(index * size), size, Sign::Unsigned)? as u32))
}

pub(super) fn read(c: &Call<'_>, at: Pointer, count: usize) -> Result<String, End> {
    Ok(from_units(c, &each_unit(c, at, count).collect::<Result<Vec<_>, _>>()?))
}

/// The characters before the next NUL, up to `most`.
pub(super) fn read_string(c: &Call<'_>, at: Pointer, most: usize) -> Result<String, End> {
    let units = each_unit(c, at, most).take_while(|unit| *unit != Ok(0));
    Ok(from_units(c, &units.collect::<Result<Vec<_>, _>>()?))
}

pub(super) fn write_units(c: &mut Call<'_>, at: Pointer, units: &[u32]) -> Result<(), End> {
    let size = c.model.wchar_size();
    let bytes = units.iter().flat_map(|unit| unit.to_le_bytes().into_iter().take(size));
    c.write(at, &bytes.collect::<Vec<_>>())
}

/// Writes what fits of a string in `room` units, and a NUL. Returns its length, if it all fits.
pub(super) fn write_string(
    c: &mut Call<'_>,
    at: Pointer,
    room: usize,
    text: &str,
) -> Result<u64, End> {
    let mut units = units(c, text);
    let length = if units.len() < room { units.len() as u64 } else { FAILED };
    if room > 0 {
        units.truncate(room - 1);
        units.push(0);
        write_units(c, at, &units)?;
    }
    Ok(length)
}
