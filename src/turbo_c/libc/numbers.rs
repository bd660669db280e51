//! Reads numbers from text, for `scanf`, `strtol` and `cin` alike.

mod real;

use std::fmt::Write;

pub(super) use real::Real;
use turbosnake_cc::{LongDouble, Scalar};

/// Later digits cannot change how a number is rounded.
const MAX_DIGITS: usize = 12_000;
/// With so many digits, a larger exponent gives zero or infinity all the same.
const MAX_EXPONENT: i64 = 30_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Signed,
    Unsigned,
}

impl Sign {
    pub(super) fn signed_if(is_signed: bool) -> Self {
        if is_signed { Self::Signed } else { Self::Unsigned }
    }
}

/// Text that is read with one byte of lookahead.
pub(super) trait Input {
    fn peek(&mut self) -> Option<u8>;

    fn advance(&mut self);

    /// Marks that what has been read so far is a complete number.
    fn accept(&mut self) {}

    fn take_if(&mut self, wanted: impl FnOnce(u8) -> bool) -> Option<u8> {
        let byte = self.peek().filter(|&byte| wanted(byte))?;
        self.advance();
        Some(byte)
    }

    fn skip_blanks(&mut self) {
        while self.take_if(is_blank).is_some() {}
    }
}

impl Input for &[u8] {
    fn peek(&mut self) -> Option<u8> {
        self.first().copied()
    }

    fn advance(&mut self) {
        *self = &self[1..];
    }
}

pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[derive(Clone, Copy)]
pub(super) struct Integer {
    negative: bool,
    /// The low 64 bits of its absolute value.
    magnitude: u64,
    overflowed: bool,
}

impl Integer {
    pub(super) fn wrapped(self) -> u64 {
        if self.negative { self.magnitude.wrapping_neg() } else { self.magnitude }
    }

    /// The value in a type of `size` bytes. If it is out of range, the error is the limit that it
    /// passes.
    pub(super) fn within(self, size: usize, sign: Sign) -> Result<u64, u64> {
        let signed = sign == Sign::Signed;
        let most = u64::MAX >> (64 - 8 * size + usize::from(signed));
        let below = signed && self.negative;
        if self.overflowed || self.magnitude > most + u64::from(below) {
            Err(if below { !most } else { most })
        } else {
            Ok(self.wrapped())
        }
    }
}

fn is_negative(input: &mut impl Input) -> bool {
    input.take_if(|byte| matches!(byte, b'+' | b'-')) == Some(b'-')
}

/// With a `radix` of 0, a leading `0` or `0x` decides it.
pub(super) fn integer(input: &mut impl Input, mut radix: u32) -> Option<Integer> {
    let mut number = Integer { negative: is_negative(input), magnitude: 0, overflowed: false };
    let mut found = matches!(radix, 0 | 16) && take_zero(input);
    if found {
        let is_hex = input.take_if(|byte| byte | 0x20 == b'x').is_some() || radix == 16;
        radix = if is_hex { 16 } else { 8 };
    }
    let radix = Some(if radix == 0 { 10 } else { radix }).filter(|r| (2..=36).contains(r))?;
    while let Some(digit) = input.peek().and_then(|byte| char::from(byte).to_digit(radix)) {
        input.advance();
        input.accept();
        let next = u128::from(number.magnitude) * u128::from(radix) + u128::from(digit);
        number.overflowed |= next >> 64 != 0;
        number.magnitude = next as u64;
        found = true;
    }
    found.then_some(number)
}

/// How floats are written.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    pub(super) point: u8,
    /// C99 added `inf`, `nan` and hexadecimal.
    pub(super) is_c99: bool,
}

/// Takes as much of `word` as comes next, in either case. True if that is all of it.
fn take_word(input: &mut impl Input, word: &str) -> bool {
    let is_whole = word.bytes().all(|wanted| input.take_if(|byte| byte | 0x20 == wanted).is_some());
    if is_whole {
        input.accept();
    }
    is_whole
}

/// A number, rounded to the precision of the float `kind`.
pub(super) fn float(input: &mut impl Input, notation: Notation, kind: Scalar) -> Option<Real> {
    let mut text = String::with_capacity(32);
    text.extend(is_negative(input).then_some('-'));
    match input.peek()? | 0x20 {
        b'i' if notation.is_c99 => {
            if !take_word(input, "inf") {
                return None;
            }
            take_word(input, "inity");
            text += "inf";
        }
        b'n' if notation.is_c99 => {
            if !take_word(input, "nan") {
                return None;
            }
            text += "nan";
        }
        _ => magnitude(input, notation, &mut text)?,
    }
    match kind {
        Scalar::F80 => LongDouble::parse(&text, kind).map(Real::Long),
        _ if text.contains('x') => Some(LongDouble::parse(&text, kind)?.to_f64().into()),
        Scalar::F32 => Some(f64::from(text.parse::<f32>().ok()?).into()),
        _ => text.parse().ok().map(Real::Double),
    }
}

/// Appends the digits and exponent of a float, rewritten as a whole number and an exponent.
fn magnitude(input: &mut impl Input, notation: Notation, text: &mut String) -> Option<()> {
    let mut found = take_zero(input);
    let is_hex = found && notation.is_c99 && input.take_if(|byte| byte | 0x20 == b'x').is_some();
    let (prefix, radix, mark, digit_weight) =
        if is_hex { ("0x", 16, b'p', 4) } else { ("", 10, b'e', 1) };
    *text += prefix;
    let start = text.len();
    text.push('0');
    let mut exponent = 0_i64;
    let mut in_fraction = false;
    let is_digit = |byte: u8| char::from(byte).is_digit(radix);
    while let Some(byte) = input.take_if(|b| is_digit(b) || (b == notation.point && !in_fraction)) {
        if byte == notation.point {
            in_fraction = true;
        } else {
            found = true;
            exponent -= i64::from(in_fraction) * digit_weight;
            if text.len() - start > MAX_DIGITS {
                exponent += digit_weight;
            } else if byte != b'0' || text.len() - start > 1 {
                text.push(byte.into());
            }
        }
        if found {
            input.accept();
        }
    }
    if found && input.take_if(|byte| byte | 0x20 == mark).is_some() {
        let power = integer(input, 10).map_or(Ok(0), |power| power.within(4, Sign::Signed));
        exponent += power.unwrap_or_else(|limit| limit) as i64;
    }
    let exponent = exponent.clamp(-MAX_EXPONENT, MAX_EXPONENT);
    text.push(mark.into());
    write!(text, "{exponent}").ok().filter(|()| found)
}

fn take_zero(input: &mut impl Input) -> bool {
    let found = input.take_if(|byte| byte == b'0').is_some();
    if found {
        input.accept();
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prefix_decides_the_radix() {
        let read = |text: &str| integer(&mut text.as_bytes(), 0).map(Integer::wrapped);
        assert_eq!(["010", "0x1F", "08", "12"].map(read), [8, 31, 0, 12].map(Some));
        assert_eq!(read("- 5"), None);
    }

    #[test]
    fn limits_depend_on_size_and_sign() {
        let read = |text: &str, signed| {
            integer(&mut text.as_bytes(), 10).unwrap().within(4, Sign::signed_if(signed))
        };
        assert_eq!(read("-2147483648", true), Ok(i32::MIN as u64));
        assert_eq!(read("2147483648", true), Err(i32::MAX as u64));
        assert_eq!(read("99999999999999999999999", false), Err(u32::MAX.into()));
    }

    #[test]
    fn floats_of_any_length_are_read() {
        let notation = Notation { point: b'.', is_c99: false };
        let read =
            |text: &str| float(&mut text.as_bytes(), notation, Scalar::F64).map(Real::to_f64);
        assert_eq!(["-.25", "2e", "1.5E2x"].map(read), [-0.25, 2.0, 150.0].map(Some));
        assert_eq!(read(&format!("0.{}1e5001", "0".repeat(5000))), Some(1.0));
        assert_eq!(read(&format!("1{}e-5000", "0".repeat(5000))), Some(1.0));
        assert_eq!(read("."), None);
    }
}
