//! The values of numbers, characters and strings.

use crate::lex::scanner::raw_opening;
use crate::long_double::LongDouble;
use crate::model::{Model, Scalar};
use crate::types::Int;

#[derive(Clone, Copy)]
pub(crate) enum Number {
    Integer(i64, Int),
    Float(LongDouble, Scalar),
}

pub(crate) fn number(text: &str, model: Model) -> Result<Number, String> {
    let text = &text.replace('\'', "");
    let lower = text.to_ascii_lowercase();
    let exponent = if lower.starts_with("0x") { 'p' } else { 'e' };
    if lower.contains(['.', exponent]) {
        return floating(&lower).ok_or_else(|| malformed(text));
    }
    let (radix, rest) = match lower.as_bytes() {
        [b'0', b'x', ..] => (16, &lower[2..]),
        [b'0', b'b', b'0' | b'1', ..] => (2, &lower[2..]),
        [b'0', ..] => (8, &lower[..]),
        _ => (10, &lower[..]),
    };
    let digits = rest.trim_end_matches(['u', 'l']);
    let suffix = &rest[digits.len()..];
    if radix == 8 && digits.contains(['8', '9']) {
        return Err(format!(
            "`{text}` starts with 0, which makes it octal, so it cannot have an 8 or a 9"
        ));
    }
    let add = |value: u64, digit: char| {
        Some(value.wrapping_mul(radix.into()).wrapping_add(digit.to_digit(radix)?.into()))
    };
    let value = digits
        .chars()
        .try_fold(0, add)
        .filter(|_| !digits.is_empty() && is_suffix(&text[text.len() - suffix.len()..]));
    let value = value.ok_or_else(|| malformed(text))?;
    let value = if model.is_16_bit() { value & 0xFFFF_FFFF } else { value };

    let is_unsigned = suffix.contains('u');
    let longs = suffix.matches('l').count().min(2);
    let all = [Int::Int, Int::UInt, Int::Long, Int::ULong, Int::LongLong, Int::ULongLong];
    let (min, max) = if model.is_16_bit() { (longs.min(1), 4) } else { (longs, 6) };
    let suits = |int: &Int| {
        let kind = int.scalar(model);
        let fits = value <= u64::MAX >> (kind.unused_bits() + u8::from(kind.is_signed()));
        fits && if kind.is_signed() { !is_unsigned } else { is_unsigned || radix != 10 }
    };
    let int = all[2 * min..max].iter().copied().find(suits).unwrap_or(all[max - 1]);
    Ok(Number::Integer(value as i64, int))
}

/// A number such as `100ms` or `1.5_km`, as its digits and its suffix.
pub(crate) fn split_suffix(text: &str) -> Option<(&str, &str)> {
    let has_base = matches!(text.as_bytes(), [b'0', b'x' | b'X' | b'b' | b'B', ..]);
    let starts_suffix =
        |ch: char| ch == '_' || (!has_base && ch.is_alphabetic() && !"eE".contains(ch));
    Some(text.split_at(text.find(starts_suffix)?))
}

/// Whether it is at most one `u`, before or after `l` or `ll`.
fn is_suffix(suffix: &str) -> bool {
    let size =
        suffix.strip_prefix(['u', 'U']).or(suffix.strip_suffix(['u', 'U'])).unwrap_or(suffix);
    matches!(size, "" | "l" | "L" | "ll" | "LL")
}

fn malformed(text: &str) -> String {
    format!("`{text}` is not a number, and a name cannot start with a digit")
}

fn floating(text: &str) -> Option<Number> {
    let (digits, kind) = match text.as_bytes().last()? {
        b'f' => (&text[..text.len() - 1], Scalar::F32),
        b'l' => (&text[..text.len() - 1], Scalar::F80),
        _ => (text, Scalar::F64),
    };
    if digits.ends_with(['e', '+', '-']) {
        return None;
    }
    Some(Number::Float(LongDouble::parse(digits, kind)?, kind))
}

/// A part of a literal.
pub(crate) enum Piece {
    /// A character, which has yet to be encoded in the program's code page.
    Char(char),
    /// An octal or hexadecimal escape.
    Code(u32),
}

/// What stands between the quotes of a character or a string.
pub(crate) fn pieces(literal: &str, model: Model) -> Vec<Piece> {
    if let Some((start, delimiter)) = raw_opening(literal) {
        let inside = literal.get(start..literal.len().saturating_sub(delimiter.len() + 2));
        return inside.unwrap_or_default().replace("\r\n", "\n").chars().map(Piece::Char).collect();
    }
    let start = literal.find(['"', '\'']).map_or(0, |quote| quote + 1);
    let mut rest = literal.get(start..literal.len().saturating_sub(1)).unwrap_or_default();
    let mut pieces = Vec::new();
    let take = |rest: &mut &str| {
        let ch = rest.chars().next()?;
        *rest = &rest[ch.len_utf8()..];
        Some(ch)
    };
    while let Some(ch) = take(&mut rest) {
        if ch != '\\' {
            pieces.push(Piece::Char(ch));
            continue;
        }
        if let Some(code) = digits(&mut rest, 8, 1, 3) {
            pieces.push(Piece::Code(code));
            continue;
        }
        let escape = take(&mut rest).unwrap_or('\\');
        let named =
            |rest: &mut &str, count| digits(rest, 16, count, count).and_then(char::from_u32);
        let special = match escape {
            '\n' => continue,
            'x' | 'X' => digits(&mut rest, 16, 1, 8).map(Piece::Code),
            'u' => named(&mut rest, 4).map(Piece::Char),
            'U' => named(&mut rest, 8).map(Piece::Char),
            'e' if !model.is_16_bit() => Some(Piece::Code(27)),
            _ => "abtnvfr".find(escape).map(|index| Piece::Code(7 + index as u32)),
        };
        pieces.push(special.unwrap_or(Piece::Char(escape)));
    }
    pieces
}

/// Takes from `min` to `max` digits off `rest`.
fn digits(rest: &mut &str, radix: u32, min: usize, max: usize) -> Option<u32> {
    let count = rest.chars().take(max).take_while(|ch| ch.is_digit(radix)).count();
    let value = u32::from_str_radix(&rest[..count], radix).ok().filter(|_| count >= min)?;
    *rest = &rest[count..];
    Some(value)
}
