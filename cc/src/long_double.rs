//! The 8087's 80-bit numbers, worked in software so that every computer gives the same results.

use std::cmp::Ordering;
use std::fmt;

use rustc_apfloat::ieee::{Double, Single, X87DoubleExtended as Extended};
use rustc_apfloat::{Float, FloatConvert, Status, StatusAnd};

use crate::fold::Binary;
use crate::model::{Scalar, bits, float};

/// The time to read a number grows with the square of its length.
const MAX_TEXT: usize = 20_000;
/// This many digits tell every `long double` from its neighbours.
const DISTINCT_DIGITS: usize = 21;

/// A `long double`, as its bytes lie in memory. Two are equal if their bytes are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LongDouble(pub [u8; 10]);

impl From<Extended> for LongDouble {
    fn from(number: Extended) -> Self {
        let bytes = number.to_bits().to_le_bytes();
        Self(std::array::from_fn(|index| bytes[index]))
    }
}

impl From<f64> for LongDouble {
    fn from(number: f64) -> Self {
        Self::widened(Double::from_bits(number.to_bits().into()))
    }
}

impl LongDouble {
    /// The number, in the form that can be computed with.
    pub fn unpacked(self) -> Extended {
        let mut bytes = [0; 16];
        bytes[..self.0.len()].copy_from_slice(&self.0);
        Extended::from_bits(u128::from_le_bytes(bytes))
    }

    fn widened(number: impl FloatConvert<Extended>) -> Self {
        number.convert(&mut false).value.into()
    }

    /// Reads a decimal or hexadecimal number, rounded to the precision of the float `kind`.
    pub fn parse(text: &str, kind: Scalar) -> Option<Self> {
        if text.len() > MAX_TEXT {
            return None;
        }
        match kind {
            Scalar::F32 => text.parse::<Single>().ok().map(Self::widened),
            Scalar::F64 => text.parse::<Double>().ok().map(Self::widened),
            _ => text.parse::<Extended>().ok().map(Self::from),
        }
    }

    /// The nearest `double`.
    pub fn to_f64(self) -> f64 {
        let rounded: StatusAnd<Double> = self.unpacked().convert(&mut false);
        f64::from_bits(rounded.value.to_bits() as u64)
    }

    /// A `double` that has the same sign, and is zero, infinite or NaN just if this is.
    pub fn stand_in(self) -> f64 {
        let number = self.unpacked();
        if number.is_finite_non_zero() {
            if number.is_negative() { -1.0 } else { 1.0 }
        } else {
            self.to_f64()
        }
    }

    pub(crate) fn is_finite(self) -> bool {
        self.unpacked().is_finite()
    }

    /// C's conversion from a register that holds a `source`.
    pub(crate) fn from_scalar(source: Scalar, value: i64) -> Self {
        match source {
            _ if source.is_float() => float(value).into(),
            Scalar::U64 => Extended::from_u128((value as u64).into()).value.into(),
            _ => Extended::from_i128(value.into()).value.into(),
        }
    }

    /// C's conversion to a register that holds a `target`.
    pub(crate) fn to_scalar(self, target: Scalar) -> i64 {
        if target == Scalar::F32 {
            let rounded: StatusAnd<Single> = self.unpacked().convert(&mut false);
            return bits(f32::from_bits(rounded.value.to_bits() as u32).into());
        }
        if target.is_float() {
            return bits(self.to_f64());
        }
        // What does not fit 64 bits gives the lowest number, as on an 8087.
        let whole = self.unpacked().to_i128(if target == Scalar::U64 { 65 } else { 64 });
        let fits = !whole.status.contains(Status::INVALID_OP);
        target.wrap(if fits { whole.value as i64 } else { i64::MIN })
    }

    /// One of the operators that [take floats](Binary::takes_floats).
    pub(crate) fn apply(self, op: Binary, other: Self) -> Self {
        let a = self.unpacked();
        let b = other.unpacked();
        let result = match op {
            Binary::Add => a + b,
            // This is how negation is compiled, which flips the sign of a NaN too.
            Binary::Sub if a.is_neg_zero() => Status::OK.and(-b),
            Binary::Sub => a - b,
            Binary::Mul => a * b,
            _ => a / b,
        };
        // The NaN that an 8087 makes is negative.
        let is_invalid = result.status.contains(Status::INVALID_OP);
        Self::from(if is_invalid { -Extended::NAN } else { result.value })
    }

    pub(crate) fn order(self, other: Self) -> Option<Ordering> {
        self.unpacked().partial_cmp(&other.unpacked())
    }
}

/// The fewest digits that give the number back.
impl fmt::Display for LongDouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.unpacked();
        if !number.is_finite_non_zero() {
            return write!(f, "{:?}", self.to_f64());
        }
        let with_digits = |count: usize| format!("{number:.count$}").replace("E+", "E");
        let mut texts = (1..DISTINCT_DIGITS).map(with_digits);
        let shortest = texts.find(|text| Self::parse(text, Scalar::F80) == Some(*self));
        let text = shortest.unwrap_or_else(|| with_digits(DISTINCT_DIGITS));
        // Where a `double` has the same digits, they are laid out as a `double`'s are.
        let as_double = text.parse::<f64>().map(|near| format!("{near:?}"));
        match as_double {
            Ok(short) if Self::parse(&short, Scalar::F80) == Some(*self) => f.write_str(&short),
            _ => f.write_str(&text.to_lowercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> LongDouble {
        LongDouble::parse(text, Scalar::F80).unwrap()
    }

    #[test]
    fn a_double_survives_being_a_long_double() {
        for value in [0.0, -0.0, 0.1, -1e300, f64::MAX, f64::MIN_POSITIVE, 5e-324, f64::INFINITY] {
            assert_eq!(LongDouble::from(value).to_f64().to_bits(), value.to_bits(), "{value}");
        }
        assert_eq!(LongDouble::from(1.0).0, [0, 0, 0, 0, 0, 0, 0, 0x80, 0xFF, 0x3F]);
    }

    #[test]
    fn every_64_bit_integer_survives() {
        for (kind, value) in [(Scalar::U64, -1), (Scalar::I64, i64::MAX), (Scalar::I64, i64::MIN)] {
            assert_eq!(LongDouble::from_scalar(kind, value).to_scalar(kind), value);
        }
        assert_eq!(number("1e30").to_scalar(Scalar::I64), i64::MIN);
    }

    #[test]
    fn it_is_shown_with_the_fewest_digits() {
        for text in ["0.1", "-2.5", "100.0", "0.0", "1.5e400", "0.33333333333333333334"] {
            assert_eq!(number(text).to_string(), text);
        }
    }
}
