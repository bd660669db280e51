//! A float's decimal digits, and the ways to lay them out.

use std::io::Write;

use turbosnake_cc::LongDouble;
use turbosnake_cc::rustc_apfloat::Float;

use super::numbers::Real;

/// No number has more significant digits, or more decimals, than this.
pub(super) const EXACT: usize = 16_500;
/// Borland's library works out this many digits, and the rest are zeros.
pub(super) const BORLAND: usize = 18;

/// The magnitude of a finite number: 0.`digits` × 10 to the power of `point`. Zero has no digits.
pub(super) struct Decimal {
    digits: Vec<u8>,
    pub(super) point: i32,
}

impl Decimal {
    /// Rounded to `count` significant digits, with ties to even.
    pub(super) fn significant(value: impl Into<Real>, count: usize) -> Self {
        let count = count.clamp(1, EXACT);
        match value.into() {
            Real::Double(value) => {
                let mut text = Vec::with_capacity(32);
                let _ = write!(text, "{:.*e}", count - 1, value.abs());
                Self::from_exponent_form(text)
            }
            Real::Long(value) => Self::exact(value).rounded_to_even(count as i32),
        }
    }

    fn exact(value: LongDouble) -> Self {
        // A width of 0 asks for the form with an exponent.
        let text = format!("{:1$.EXACT$}", value.unpacked().abs(), 0);
        Self::from_exponent_form(text.into_bytes())
    }

    fn from_exponent_form(mut digits: Vec<u8>) -> Self {
        let mark = digits.iter().rposition(|&byte| matches!(byte, b'e' | b'E')).unwrap_or(0);
        let exponent = str::from_utf8(&digits[mark + 1..]).ok().and_then(|text| text.parse().ok());
        digits.truncate(mark);
        Self::new(digits, exponent.unwrap_or(0) + 1)
    }

    /// Rounded to `decimals` places, and to at most `most` significant digits.
    pub(super) fn fixed(value: impl Into<Real>, decimals: usize, most: usize) -> Self {
        let value = value.into();
        let decimals = decimals.min(EXACT);
        let rounded = match value {
            Real::Double(value) => {
                let mut digits = Vec::with_capacity(32);
                let _ = write!(digits, "{:.decimals$}", value.abs());
                let point = digits.iter().position(|&byte| byte == b'.').unwrap_or(digits.len());
                Self::new(digits, point as i32)
            }
            Real::Long(value) => {
                let exact = Self::exact(value);
                let count = exact.point + decimals as i32;
                exact.rounded_to_even(count)
            }
        };
        if rounded.digits.len() > most { Self::significant(value, most) } else { rounded }
    }

    fn new(mut digits: Vec<u8>, point: i32) -> Self {
        digits.retain(|&byte| byte != b'.');
        let zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
        digits.drain(..zeros);
        let mut decimal = Self { digits, point: point - zeros as i32 };
        decimal.trim();
        decimal
    }

    fn trim(&mut self) {
        while self.digits.pop_if(|digit| *digit == b'0').is_some() {}
        if self.digits.is_empty() {
            self.point = 1;
        }
    }

    /// Keeps `count` digits, with halves rounded up. With none to keep, the result is zero.
    pub(super) fn round_half_up(&mut self, count: i32) {
        let count = count.max(0) as usize;
        let up = count > 0 && self.digits.get(count).is_some_and(|&digit| digit >= b'5');
        self.cut(count, up);
    }

    /// Keeps `count` digits, with ties to even.
    fn rounded_to_even(mut self, count: i32) -> Self {
        let is_tie = self.digit(count) == b'5' && self.length() == count + 1;
        let up = if is_tie { self.digit(count - 1) % 2 == 1 } else { self.digit(count) >= b'5' };
        self.cut(count.max(0) as usize, up);
        self
    }

    fn cut(&mut self, count: usize, up: bool) {
        self.digits.truncate(count);
        if up {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            match self.digits.last_mut() {
                Some(digit) => *digit += 1,
                None => (self.digits, self.point) = (vec![b'1'], self.point + 1),
            }
        }
        self.trim();
    }

    /// How many digits there are, up to the last that is not 0.
    pub(super) fn length(&self) -> i32 {
        self.digits.len() as i32
    }

    pub(super) fn digit(&self, index: i32) -> u8 {
        usize::try_from(index).ok().and_then(|index| self.digits.get(index)).map_or(b'0', |&d| d)
    }

    /// As `%f` does. `with_point` keeps the point when no decimal follows it.
    pub(super) fn write_fixed(&self, decimals: i32, with_point: bool, out: &mut Vec<u8>) {
        out.extend((self.point.min(1) - 1..self.point).map(|index| self.digit(index)));
        if decimals > 0 || with_point {
            out.push(b'.');
        }
        out.extend((0..decimals).map(|index| self.digit(self.point + index)));
    }

    /// As `%e` does.
    pub(super) fn write_exponent(&self, decimals: i32, with_point: bool, out: &mut Vec<u8>) {
        out.push(self.digit(0));
        if decimals > 0 || with_point {
            out.push(b'.');
        }
        out.extend((1..=decimals).map(|index| self.digit(index)));
        let _ = write!(out, "e{:+03}", self.point - 1);
    }

    /// As `%g` does, for a number that has been rounded to `count` digits.
    pub(super) fn write_general(&self, count: i32, with_zeros: bool, out: &mut Vec<u8>) {
        let shown = if with_zeros { count } else { self.length() };
        if (-3..=count).contains(&self.point) {
            self.write_fixed(shown - self.point, with_zeros, out);
        } else {
            self.write_exponent(shown - 1, with_zeros, out);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fixed(decimal: &Decimal, decimals: i32) -> String {
        let mut out = Vec::new();
        decimal.write_fixed(decimals, false, &mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn ties_go_to_even() {
        assert_eq!(fixed(&Decimal::fixed(2.5, 0, EXACT), 0), "2");
        assert_eq!(fixed(&Decimal::fixed(0.375, 2, EXACT), 2), "0.38");
        assert_eq!(fixed(&Decimal::significant(25.0, 1), 0), "20");
    }

    #[test]
    fn digits_past_the_limit_are_zeros() {
        assert_eq!(fixed(&Decimal::fixed(0.1, 20, BORLAND), 20), "0.10000000000000000600");
        assert_eq!(fixed(&Decimal::fixed(0.1, 20, EXACT), 20), "0.10000000000000000555");
    }

    #[test]
    fn rounding_up_carries_into_a_new_digit() {
        let mut decimal = Decimal::significant(9.995_1, BORLAND);
        decimal.round_half_up(3);
        assert_eq!(fixed(&decimal, 2), "10.00");
    }

    #[test]
    fn small_numbers_and_zero_start_with_one_zero() {
        assert_eq!(fixed(&Decimal::fixed(0.004, 3, EXACT), 3), "0.004");
        assert_eq!(fixed(&Decimal::fixed(0.004, 2, EXACT), 2), "0.00");
    }
}
