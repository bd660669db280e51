//! `<<`, `put` and `write`.

use std::io::Write;

use crate::turbo_c::libc::numbers::{Real, Sign};
use turbosnake_cc::{Model, Scalar};

use super::record::{BAD, FAIL, Record, flag};
use crate::dos::console::Text;
use crate::turbo_c::libc::call::{Call, Native};
use crate::turbo_c::libc::decimal::{BORLAND, Decimal, EXACT};
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::files::STDOUT;
use crate::turbo_c::libc::format::borland_non_number;
use crate::turbo_c::libc::io::write_block;
use crate::turbo_c::libc::process::{ABNORMAL, crash};
use crate::turbo_c::libc::wide;

/// A larger width or precision is taken as this.
const WIDEST: i64 = 1 << 16;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__put_integer" => |c| insert(c, integer),
        "__put_float" => |c| insert(c, |stream, c, out| float(stream, Scalar::F64, c, out)),
        "__put_long_double" => |c| insert(c, |stream, c, out| float(stream, Scalar::F80, c, out)),
        "__put_pointer" => |c| insert(c, pointer),
        "__put_text" => |c| {
            insert(c, |stream, c, out| {
                match c.pointer() {
                    at if at.is_null() && !stream.is_borland() => stream.state |= BAD,
                    at if at.is_null() => {}
                    at => c
                        .text_at(at, usize::MAX)
                        .map(|text| out.extend_from_slice(c.view(&text)))?,
                }
                Ok(Some(0))
            })
        },
        // Borland's `<<` of a `char` ignores the width, and leaves it for the next item.
        "__put_character" => |c| {
            insert(c, |stream, c, out| {
                out.push(c.byte());
                Ok((!stream.is_borland()).then_some(0))
            })
        },
        "__put_sized_text" => |c| {
            insert(c, |_, c, out| {
                let at = c.pointer();
                let size = c.size();
                if size > 0 {
                    let text = c.span(at, size)?;
                    out.extend_from_slice(c.view(&text));
                }
                Ok(Some(0))
            })
        },
        "__put_wide_text" => |c| insert(c, wide_text),
        "__put_bytes" => |c| Record::with(c, write),
        "__flush" => |c| Record::with(c, flush),
        _ => return None,
    })
}

/// Borland's streams still write after the end of the file has been met.
fn may_write(stream: &Record) -> bool {
    stream.state & if stream.is_borland() { FAIL | BAD } else { !0 } == 0
}

/// Writes one item, padded to the stream's width. `make` produces its text, and returns the length
/// of the sign or base before the digits, or `None` if the width does not apply.
fn insert(
    c: &mut Call<'_>,
    make: impl FnOnce(&mut Record, &mut Call<'_>, &mut Vec<u8>) -> Result<Option<usize>, End>,
) -> Result<u64, End> {
    Record::with(c, |stream, c| {
        if !may_write(stream) {
            return Ok(0);
        }
        let mut text = std::mem::take(&mut c.state.scratch);
        text.clear();
        if let Some(prefix) = make(stream, c, &mut text)? {
            let missing = (std::mem::take(&mut stream.width).clamp(0, WIDEST) as usize)
                .saturating_sub(text.len());
            let at = match stream.flags & flag::ADJUSTFIELD {
                flag::LEFT => text.len(),
                flag::INTERNAL => prefix,
                _ => 0,
            };
            text.resize(text.len() + missing, stream.fill as u8);
            text[at..].rotate_right(missing);
        }
        stream.write(c, &text)?;
        c.state.scratch = text;
        if stream.has(flag::UNITBUF) { flush(stream, c) } else { Ok(0) }
    })
}

/// The screen takes the characters themselves, since it has many that the code page lacks.
fn wide_text(
    stream: &mut Record,
    c: &mut Call<'_>,
    out: &mut Vec<u8>,
) -> Result<Option<usize>, End> {
    let at = c.pointer();
    let count = c.size();
    let text = wide::read(c, at, count)?;
    let handle = stream.file(c);
    if text.is_ascii() || !c.state.files.get(handle).is_ok_and(|file| file.is_console()) {
        out.extend(wide::encode(c, &text));
        return Ok(Some(0));
    }
    let missing =
        (std::mem::take(&mut stream.width).clamp(0, WIDEST) as usize).saturating_sub(count);
    let padding = vec![stream.fill as u8; missing];
    if stream.has(flag::LEFT) {
        out.extend(padding);
    } else {
        stream.write(c, &padding)?;
    }
    c.con.print_output(Text::Wide(&text))?;
    Ok(None)
}

fn write(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let from = c.pointer();
    let size = c.long().max(0) as usize;
    if !may_write(stream) {
        return Ok(0);
    }
    if stream.handle > STDOUT as i64 {
        let handle = stream.file(c);
        stream.state |= if write_block(c, handle, from, size)? < size { BAD } else { 0 };
        return Ok(0);
    }
    let bytes = c.bytes(from, size)?;
    stream.write(c, &bytes)?;
    Ok(0)
}

fn flush(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let handle = stream.file(c);
    let file = c.state.files.get(handle).and_then(|file| file.file());
    if file.is_ok_and(|file| file.flush().is_err())
        || (handle == STDOUT && !c.release_held_output()?)
    {
        stream.state |= BAD;
    }
    Ok(0)
}

/// The arguments are the size of the number's type, whether that is signed, and the number.
fn integer(stream: &mut Record, c: &mut Call<'_>, out: &mut Vec<u8>) -> Result<Option<usize>, End> {
    let size = c.int().clamp(1, 8);
    let signed = c.int() != 0;
    let is_borland = stream.is_borland();
    let value = c.integer(if c.model.is_16_bit() { 4 } else { 8 }, Sign::signed_if(signed));
    let bits = value & (u64::MAX >> (64 - 8 * if is_borland { size.max(4) } else { size }));
    let has_base = stream.has(flag::SHOWBASE) && (is_borland || bits != 0);
    let bases = stream.flags & flag::BASEFIELD;
    let _ = if bases == flag::HEX || (is_borland && stream.has(flag::HEX)) {
        write!(out, "{}{bits:x}", if has_base { "0x" } else { "" })
    } else if bases == flag::OCT || (is_borland && stream.has(flag::OCT)) {
        write!(out, "{}{bits:o}", if has_base { "0" } else { "" })
    } else if signed && (value as i64) < 0 {
        write!(out, "{}", value as i64)
    } else {
        let has_plus = stream.has(flag::SHOWPOS) && if is_borland { value != 0 } else { signed };
        write!(out, "{}{value}", if has_plus { "+" } else { "" })
    };
    let prefix = if out.starts_with(b"0x") {
        2
    } else {
        usize::from(out.starts_with(b"+") || out.starts_with(b"-"))
    };
    if stream.has(flag::UPPERCASE) {
        out.make_ascii_uppercase();
    }
    Ok(Some(prefix))
}

fn pointer(_: &mut Record, c: &mut Call<'_>, out: &mut Vec<u8>) -> Result<Option<usize>, End> {
    let _ = match c.far_pointer().bits() {
        0 if !c.model.is_16_bit() => write!(out, "0"),
        bits if c.model == Model::Small && bits >> 16 == 0 => {
            write!(out, "{:#x}{bits:04x}", c.machine.registers().ds)
        }
        bits => write!(out, "{bits:#x}"),
    };
    Ok(Some(0))
}

fn float(
    stream: &mut Record,
    kind: Scalar,
    c: &mut Call<'_>,
    out: &mut Vec<u8>,
) -> Result<Option<usize>, End> {
    let number = c.float(kind);
    let value = number.stand_in();
    if c.model.is_16_bit() && value.is_nan() {
        let text = format!("Floating point error: Domain.\n{ABNORMAL}");
        let cause = "this prints a result that is not a number, such as that of `sqrt(-1)`";
        return crash(c, text.as_bytes(), cause.into());
    }
    if stream.is_borland() && !value.is_finite() {
        out.extend(borland_non_number(value));
        return Ok(Some(1));
    }
    let has_plus = stream.has(flag::SHOWPOS) && (value != 0.0 || !stream.is_borland());
    let is_negative = if stream.is_borland() { value < 0.0 } else { value.is_sign_negative() };
    out.extend(if is_negative { Some(b'-') } else { has_plus.then_some(b'+') });
    let prefix = out.len();
    match value {
        _ if value.is_nan() => out.extend(b"nan"),
        _ if value.is_infinite() => out.extend(b"inf"),
        _ if stream.is_borland() => borland_float(stream, number, out),
        _ => standard_float(stream, number, out),
    }
    if stream.has(flag::UPPERCASE) {
        out.make_ascii_uppercase();
    }
    Ok(Some(prefix))
}

/// A float as Borland's streams print it: the precision counts decimals, and trailing zeros are
/// dropped.
fn borland_float(stream: &Record, value: Real, out: &mut Vec<u8>) {
    let decimals = if stream.precision > 0 { stream.precision.min(WIDEST) as i32 } else { 6 };
    let mut number = Decimal::significant(value, BORLAND);
    let keeps_zeros = stream.has(flag::SHOWPOINT);
    let is_moderate = (-4..=decimals).contains(&(number.point - 1));
    if stream.has(flag::FIXED) || (is_moderate && !stream.has(flag::SCIENTIFIC)) {
        number.round_half_up(number.point + decimals);
        number.write_fixed(
            if keeps_zeros { decimals } else { number.length() - number.point },
            false,
            out,
        );
    } else {
        number.round_half_up(1 + decimals);
        number.write_exponent(if keeps_zeros { decimals } else { number.length() - 1 }, false, out);
    }
}

fn standard_float(stream: &Record, value: Real, out: &mut Vec<u8>) {
    let precision = if stream.precision < 0 { 6 } else { stream.precision.min(WIDEST) as usize };
    let has_point = stream.has(flag::SHOWPOINT);
    match stream.flags & flag::FLOATFIELD {
        flag::FIXED => {
            Decimal::fixed(value, precision, EXACT).write_fixed(precision as i32, has_point, out)
        }
        flag::SCIENTIFIC => {
            Decimal::significant(value, precision + 1).write_exponent(
                precision as i32,
                has_point,
                out,
            );
        }
        _ => Decimal::significant(value, precision).write_general(
            precision.max(1) as i32,
            has_point,
            out,
        ),
    }
}
