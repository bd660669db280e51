//! The part of `stdlib.h` that turns text into numbers and back.

use turbosnake_cc::{Model, Scalar};

use super::call::{Call, Native};
use super::decimal::{BORLAND, Decimal};
use super::end::End;
use super::error::Errno;
use super::locale;
use super::numbers::{self, Input, Integer, Sign};
use super::pointer::Pointer;
use super::reader::{Reader, Source};

/// The most digits of `ecvt` and `fcvt`, whose array is in `stdlib.h`.
const MAX_DIGITS: i32 = 40;

pub(super) fn find(name: &str) -> Option<Native> {
    const NOWHERE: Option<Pointer> = None;
    Some(match name {
        "atoi" | "atol" | "atoll" => |c| {
            let number = read(c.pointer(), NOWHERE, c, |input| numbers::integer(input, 10))?;
            Ok(unchecked_result(number, c.model))
        },
        "atof" => |c| float(Scalar::F64, c.pointer(), NOWHERE, c),
        "_atold" => |c| float(Scalar::F80, c.pointer(), NOWHERE, c),
        "strtof" => |c| float(Scalar::F32, c.pointer(), Some(c.pointer()), c),
        "strtod" => |c| float(Scalar::F64, c.pointer(), Some(c.pointer()), c),
        "strtold" => |c| float(Scalar::F80, c.pointer(), Some(c.pointer()), c),
        "strtol" => |c| integer(c.model.long_size(), Sign::Signed, c),
        "strtoul" => |c| integer(c.model.long_size(), Sign::Unsigned, c),
        "strtoll" => |c| integer(8, Sign::Signed, c),
        "strtoull" => |c| integer(8, Sign::Unsigned, c),
        "itoa" => |c| to_text(c.int().into(), c.model.int_size(), c),
        "ltoa" => |c| to_text(c.long(), 4, c),
        "ultoa" => |c| to_text(c.unsigned_long() as u32 as i64, 4, c),
        "gcvt" => |c| {
            let value = c.double();
            let count = c.int().clamp(1, BORLAND as i32);
            let to = c.pointer();
            let mut text = Vec::from_iter((value < 0.0).then_some(b'-'));
            Decimal::significant(finite(value), count as usize)
                .write_general(count, false, &mut text);
            locale::set_decimal_point(c, &mut text, 0);
            c.write_string(to, &text)?;
            Ok(to.bits())
        },
        "__digits" => digits,
        "_rotl" => |c| Ok(rotate(c.unsigned().into(), c.int(), c.model.int_size())),
        "_rotr" => |c| Ok(rotate(c.unsigned().into(), c.int().wrapping_neg(), c.model.int_size())),
        "_lrotl" => |c| Ok(rotate(c.unsigned_long(), c.int(), 4)),
        "_lrotr" => |c| Ok(rotate(c.unsigned_long(), c.int().wrapping_neg(), 4)),
        _ => return None,
    })
}

/// What `atoi` and its kin give, which have no way to report an error.
pub(super) fn unchecked_result(number: Option<Integer>, model: Model) -> u64 {
    number.map_or(0, |number| match model {
        Model::Unix => number.within(8, Sign::Signed).unwrap_or_else(|limit| limit),
        _ => number.wrapped(),
    })
}

/// Reads a number from a string, and stores where it ended.
fn read<T>(
    text: Pointer,
    end: Option<Pointer>,
    c: &mut Call<'_>,
    parse: impl FnOnce(&mut Reader<'_, '_>) -> Option<T>,
) -> Result<Option<T>, End> {
    let mut input = Reader::new(c, Source::String(text));
    input.skip_blanks();
    let number = parse(&mut input);
    let length = input.accepted;
    input.finish()?;
    if let Some(end) = end.filter(|end| !end.is_null()) {
        c.write_pointer(end, text.plus(length))?;
    }
    Ok(number)
}

fn integer(size: usize, sign: Sign, c: &mut Call<'_>) -> Result<u64, End> {
    let text = c.pointer();
    let end = c.pointer();
    let radix = c.unsigned();
    let number = read(text, Some(end), c, |input| numbers::integer(input, radix))?;
    let value = number.map_or(Ok(0), |number| number.within(size, sign));
    value.or_else(|limit| c.set_errno(Errno::Range).map(|()| limit))
}

fn float(kind: Scalar, text: Pointer, end: Option<Pointer>, c: &mut Call<'_>) -> Result<u64, End> {
    let is_borland = c.model.is_16_bit();
    let notation = c.state.notation(c.model);
    let value = read(text, end, c, |input| numbers::float(input, notation, kind))?;
    let value = value.unwrap_or_default();
    if value.stand_in().is_infinite() {
        // The word `inf` is not an overflow.
        let first = c.string(text)?.into_iter().find(u8::is_ascii_alphanumeric);
        if first.is_some_and(|byte| byte.is_ascii_digit()) {
            c.set_errno(Errno::Range)?;
        }
    }
    Ok(c.float_result(kind, if is_borland { value.limited(kind) } else { value }))
}

fn finite(value: f64) -> f64 {
    if value.is_nan() { 0.0 } else { value.clamp(f64::MIN, f64::MAX) }
}

/// `itoa` and its kin. Only base 10 has a minus sign. In other bases a negative number is shown as
/// unsigned, in `size` bytes.
fn to_text(value: i64, size: usize, c: &mut Call<'_>) -> Result<u64, End> {
    let to = c.pointer();
    let radix = c.unsigned();
    let has_sign = value < 0 && radix == 10;
    let mut rest =
        if has_sign { value.unsigned_abs() } else { value as u64 & (u64::MAX >> (64 - 8 * size)) };
    let mut text = Vec::new();
    while (2..=36).contains(&radix) && (rest > 0 || text.is_empty()) {
        text.extend(char::from_digit((rest % u64::from(radix)) as u32, radix).map(|ch| ch as u8));
        rest /= u64::from(radix);
    }
    text.extend(has_sign.then_some(b'-'));
    text.reverse();
    c.write_string(to, &text)?;
    Ok(to.bits())
}

/// `ecvt`, or `fcvt` if the count is of the digits after the point.
fn digits(c: &mut Call<'_>) -> Result<u64, End> {
    let value = finite(c.double());
    let count = c.int().clamp(0, MAX_DIGITS);
    let after_point = c.int() != 0;
    let point = c.pointer();
    let is_negative = c.pointer();
    let to = c.pointer();
    let decimal = if after_point {
        Decimal::fixed(value, count as usize, BORLAND)
    } else {
        Decimal::significant(value, BORLAND.min(count as usize))
    };
    let length = if after_point { decimal.point + count } else { count };
    let text: Vec<u8> = (0..length.min(MAX_DIGITS)).map(|index| decimal.digit(index)).collect();
    c.write_int(point, decimal.point)?;
    c.write_int(is_negative, (value < 0.0).into())?;
    c.write_string(to, &text)?;
    Ok(to.bits())
}

fn rotate(value: u64, left: i32, size: usize) -> u64 {
    match size {
        2 => (value as u16).rotate_left(left as u32).into(),
        _ => (value as u32).rotate_left(left as u32).into(),
    }
}
