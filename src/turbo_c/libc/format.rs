//! `printf`'s formats: Borland's in the 16-bit models, and C99's in the others.

use std::io::Write;
use std::ops::Range;

use turbosnake_cc::format::{Count, Distance, Flags, Length, MAX_WIDTH, Modifiers, Print, take};
use turbosnake_cc::{LongDouble, Model, Scalar};

use super::call::Call;
use super::decimal::{BORLAND, Decimal, EXACT};
use super::end::End;
use super::numbers::{Real, Sign};
use super::pointer::Pointer;
use super::{locale, wide};

/// One call stops formatting once it has this much.
const LONGEST: usize = 1 << 24;

/// Formatted text, in the program's code page except where it came from wide strings.
pub(super) struct Output {
    pub(super) bytes: Vec<u8>,
    /// The parts that are UTF-8.
    wide: Vec<Range<usize>>,
    /// What each conversion made, if an observer follows origins.
    pub(super) values: Vec<Range<usize>>,
}

pub(super) enum Piece<'a> {
    Narrow(&'a [u8]),
    Wide(&'a str),
}

impl Output {
    pub(super) fn is_narrow(&self) -> bool {
        self.wide.is_empty()
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let end = self.bytes.len();
        let mut done = 0;
        self.wide.iter().cloned().chain(std::iter::once(end..end)).flat_map(move |wide| {
            let narrow = &self.bytes[std::mem::replace(&mut done, wide.end)..wide.start];
            [Piece::Narrow(narrow), Piece::Wide(str::from_utf8(&self.bytes[wide]).unwrap_or(""))]
        })
    }

    fn push(&mut self, bytes: &[u8], is_wide: bool) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(bytes);
        if is_wide && !bytes.is_ascii() {
            self.wide.push(start..self.bytes.len());
        }
    }

    fn blanks(&mut self, count: usize) {
        self.bytes.resize(self.bytes.len() + count, b' ');
    }
}

/// The next argument, as a pointer with these modifiers.
pub(super) fn pointer_argument(c: &mut Call<'_>, modifiers: Modifiers) -> Pointer {
    match (modifiers.distance, c.model) {
        (Some(Distance::Far), _) => c.far_pointer(),
        (Some(Distance::Near), Model::Large) => {
            Pointer::at(c.machine.registers().ds.into(), c.unsigned(), c.memory())
        }
        _ => c.pointer(),
    }
}

/// A conversion whose `*`s have been given their arguments.
struct Conversion {
    flags: Flags,
    width: usize,
    precision: Option<usize>,
    modifiers: Modifiers,
}

/// Formats the call's remaining arguments. A wide format is given as UTF-8.
pub(super) fn format(c: &mut Call<'_>, mut format: &[u8], is_wide: bool) -> Result<Output, End> {
    let mut out = Output {
        bytes: std::mem::take(&mut c.state.scratch),
        wide: Vec::new(),
        values: Vec::new(),
    };
    out.bytes.clear();
    let keeps_values = c.con.follows_origins();
    while let Some(start) = format.iter().position(|&byte| byte == b'%') {
        out.push(&format[..start], is_wide);
        let whole = &format[start..];
        format = &whole[1..];
        if take(&mut format, b'%') {
            out.bytes.push(b'%');
            continue;
        }
        let print = Print::parse(&mut format, c.model);
        let conversion = Conversion::new(c, print);
        let value_start = out.bytes.len();
        if value_start > LONGEST {
            return Ok(out);
        } else if let Some(letter) = print.letter {
            conversion.convert(c, letter, is_wide, &mut out)?;
            if keeps_values {
                out.values.push(value_start..out.bytes.len());
            }
        } else if c.model.is_16_bit() {
            format = whole;
            break;
        } else if format.is_empty() {
            break;
        } else {
            out.push(&whole[..whole.len() - format.len()], is_wide);
        }
    }
    out.push(format, is_wide);
    Ok(out)
}

impl Conversion {
    fn new(c: &mut Call<'_>, print: Print) -> Self {
        let mut value = |count| match count {
            Count::Given(number) => number as i32,
            Count::Argument => c.int().clamp(-(MAX_WIDTH as i32), MAX_WIDTH as i32),
        };
        let width = value(print.width);
        Self {
            flags: Flags { left: print.flags.left || width < 0, ..print.flags },
            width: width.unsigned_abs() as usize,
            precision: print.precision.and_then(|count| value(count).try_into().ok()),
            modifiers: print.modifiers,
        }
    }

    fn convert(
        &self,
        c: &mut Call<'_>,
        kind: u8,
        is_wide: bool,
        out: &mut Output,
    ) -> Result<(), End> {
        let start = out.bytes.len();
        match kind {
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' => self.integer(c, kind, &mut out.bytes),
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => {
                self.float(c, kind, &mut out.bytes)
            }
            b'c' | b's' => self.text(c, kind, is_wide, out)?,
            b'p' => {
                write_pointer(c, self.modifiers.pointer_size(c.model), &mut out.bytes);
                self.pad(&mut out.bytes, start, None);
            }
            b'n' => {
                let target = pointer_argument(c, self.modifiers);
                c.store(target, self.modifiers.integer_size(c.model), start as u64)?;
            }
            // As on Windows, `%C` and `%S` take wide text in a narrow format, and narrow text in a
            // wide one.
            b'C' | b'S' => self.text(c, kind | 0x20, !is_wide, out)?,
            _ => out.bytes.push(b'%'),
        }
        Ok(())
    }

    /// Pads the item that starts at `start` to its width. Padding zeros go in at `digits`, after
    /// any sign.
    fn pad(&self, out: &mut Vec<u8>, start: usize, digits: Option<usize>) {
        let missing = self.width.saturating_sub(out.len() - start);
        let (at, fill) = match digits {
            _ if missing == 0 => return,
            _ if self.flags.left => (out.len(), b' '),
            Some(digits) if self.flags.zeros => (digits, b'0'),
            _ => (start, b' '),
        };
        out.resize(out.len() + missing, fill);
        out[at..].rotate_right(missing);
    }

    fn integer(&self, c: &mut Call<'_>, kind: u8, out: &mut Vec<u8>) {
        let start = out.len();
        let signed = matches!(kind, b'd' | b'i');
        let mut value = c.integer(self.modifiers.integer_size(c.model), Sign::signed_if(signed));
        if signed && (value as i64) < 0 {
            out.push(b'-');
            value = value.wrapping_neg();
        } else if signed || (kind == b'u' && c.model.is_16_bit()) {
            out.extend(self.flags.sign);
        } else if self.flags.alternate && value != 0 && matches!(kind, b'x' | b'X') {
            out.extend([b'0', kind]);
        }
        let digits = out.len();
        match kind {
            b'o' => write_reversed::<8>(value, out),
            b'x' | b'X' => write_reversed::<16>(value, out),
            _ => write_reversed::<10>(value, out),
        }
        let with_zero = out.len() + usize::from(self.flags.alternate && kind == b'o');
        out.resize(with_zero.max(digits + self.precision.unwrap_or(1)), b'0');
        out[digits..].reverse();
        if kind == b'X' {
            out[digits..].make_ascii_uppercase();
        }
        if self.flags.grouped && matches!(kind, b'd' | b'i' | b'u') {
            locale::group_digits(c, out, digits);
        }
        self.pad(out, start, self.precision.is_none().then_some(digits));
    }

    fn float(&self, c: &mut Call<'_>, kind: u8, out: &mut Vec<u8>) {
        let is_long = self.modifiers.length == Length::LongDouble;
        let number = c.float(if is_long { Scalar::F80 } else { Scalar::F64 });
        let value = number.stand_in();
        let start = out.len();
        if !value.is_finite() && c.model.is_16_bit() {
            out.extend(borland_non_number(value));
            return self.pad(out, start, None);
        }
        out.extend(if value.is_sign_negative() { Some(b'-') } else { self.flags.sign });
        let digits = out.len();
        let precision = self.precision.unwrap_or(6);
        let most = if c.model.is_16_bit() { BORLAND } else { EXACT };
        match kind | 0x20 {
            _ if value.is_nan() => out.extend(b"nan"),
            _ if value.is_infinite() => out.extend(b"inf"),
            b'f' => Decimal::fixed(number, precision, most).write_fixed(
                precision as i32,
                self.flags.alternate,
                out,
            ),
            b'e' => {
                let rounded = Decimal::significant(number, most.min(precision + 1));
                rounded.write_exponent(precision as i32, self.flags.alternate, out);
            }
            b'g' => {
                let rounded = Decimal::significant(number, most.min(precision));
                rounded.write_general(precision.max(1) as i32, self.flags.alternate, out);
            }
            _ => write_hexadecimal(number, out),
        }
        if kind.is_ascii_uppercase() {
            out[digits..].make_ascii_uppercase();
        }
        locale::set_decimal_point(c, out, digits);
        if self.flags.grouped {
            locale::group_digits(c, out, digits);
        }
        // When Borland pads with zeros, the sign does not count towards the width.
        let counted_from = if c.model.is_16_bit() && self.flags.zeros && !self.flags.left {
            digits
        } else {
            start
        };
        self.pad(out, counted_from, value.is_finite().then_some(digits));
    }

    fn text(
        &self,
        c: &mut Call<'_>,
        kind: u8,
        by_default_wide: bool,
        out: &mut Output,
    ) -> Result<(), End> {
        let is_wide = match self.modifiers.length {
            Length::Plain => by_default_wide,
            length => length == Length::Long && !c.model.is_16_bit(),
        };
        let most = self.precision.unwrap_or(usize::MAX);
        let mut put = |bytes: &[u8], length: usize| {
            let missing = self.width.saturating_sub(length);
            out.blanks(if self.flags.left { 0 } else { missing });
            out.push(bytes, is_wide);
            out.blanks(if self.flags.left { missing } else { 0 });
        };
        if kind == b'c' {
            match c.unsigned() {
                unit if is_wide => put(wide::from_units(c, &[unit]).as_bytes(), 1),
                byte => put(&[byte as u8], 1),
            }
            return Ok(());
        }
        match pointer_argument(c, self.modifiers) {
            at if at.is_null() => put(&b"(null)"[..most.min(6)], most.min(6)),
            at if is_wide => {
                let text = wide::read_string(c, at, most)?;
                put(text.as_bytes(), text.chars().count());
            }
            at => {
                let text = c.text_at(at, most)?;
                put(c.view(&text), text.len());
            }
        }
        Ok(())
    }
}

/// The digits of a number, the lowest first. Zero has none.
fn write_reversed<const RADIX: u64>(mut value: u64, out: &mut Vec<u8>) {
    while value != 0 {
        out.push(b"0123456789abcdef"[(value % RADIX) as usize]);
        value /= RADIX;
    }
}

pub(super) fn borland_non_number(value: f64) -> &'static [u8] {
    match (value.is_nan(), value.is_sign_negative()) {
        (true, false) => b"+NAN",
        (true, true) => b"-NAN",
        (false, false) => b"+INF",
        (false, true) => b"-INF",
    }
}

fn write_pointer(c: &mut Call<'_>, size: usize, out: &mut Vec<u8>) {
    let bits = c.integer(size, Sign::Unsigned);
    let _ = match c.model {
        Model::Unix if bits == 0 => write!(out, "(nil)"),
        Model::Unix => write!(out, "{bits:#x}"),
        Model::Flat => write!(out, "{bits:08X}"),
        _ if size == 2 => write!(out, "{bits:04X}"),
        _ => write!(out, "{:04X}:{:04X}", bits >> 16, bits & 0xFFFF),
    };
}

/// As `%a` does, with every digit that is needed.
fn write_hexadecimal(number: Real, out: &mut Vec<u8>) {
    let (digits, exponent) = match number {
        Real::Double(value) => {
            let biased = value.to_bits() >> 52 & 0x7FF;
            let fraction = value.to_bits() << 12 >> 12;
            (format!("{}.{fraction:013x}", biased.min(1)), biased.max(1) as i32 - 1023)
        }
        // As in glibc, four bits come before the point.
        Real::Long(LongDouble([mantissa @ .., low, high])) => {
            let biased = u16::from_le_bytes([low, high]) & 0x7FFF;
            let mut digits = format!("{:016x}", u64::from_le_bytes(mantissa));
            digits.insert(1, '.');
            (digits, i32::from(biased.max(1)) - 16383 - 3)
        }
    };
    let exponent = if number.stand_in() == 0.0 { 0 } else { exponent };
    let _ = write!(out, "0x{}p{exponent:+}", digits.trim_end_matches('0').trim_end_matches('.'));
}
