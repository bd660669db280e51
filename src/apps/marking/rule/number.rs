//! Numbers as they are written, and how nearly two agree.

/// A `float` has about seven digits, and `%f` prints more.
const FLOAT_ERROR: f64 = 3e-7;
/// Another value for a constant, such as 3.14 or 22/7 for π, changes a result by less than this.
const CONSTANT_ERROR: f64 = 2e-3;
/// Whoever prints this many decimals has left it to `%f`, and does not ask for them.
const DEFAULT_DECIMALS: usize = 6;
/// Fewer may be too few for the teacher.
const ENOUGH_DECIMALS: usize = 2;

/// Kept in decimal digits, so that any length is exact and 2.675 rounds as it reads.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Number {
    is_negative: bool,
    digits: Vec<u8>,
    /// How many of the digits follow the point.
    decimals: usize,
    value: f64,
}

/// From least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Different,
    /// It may be right, with less precision or another constant.
    Near,
    Same,
}

impl Number {
    /// The number that `text` starts with, and its length.
    pub(super) fn parse(text: &str) -> Option<(Self, usize)> {
        let (whole, rest) = split_digits(text.strip_prefix('-').unwrap_or(text));
        let fraction = rest.strip_prefix('.').map(split_digits);
        let (fraction, rest) = fraction.filter(|(it, _)| !it.is_empty()).unwrap_or(("", rest));
        let mut digits = Vec::from_iter(whole.bytes().chain(fraction.bytes()).map(|it| it - b'0'));
        let (exponent, rest) = exponent(rest).unwrap_or((0, rest));
        let length = text.len() - rest.len();
        let value = text[..length].parse().ok()?;
        let decimals = fraction.len() as isize - exponent;
        digits.extend((decimals..0).map(|_| 0));
        let decimals = decimals.max(0).unsigned_abs();
        digits.splice(..0, (digits.len()..decimals).map(|_| 0));
        Some((Self { is_negative: text.starts_with('-'), digits, decimals, value }, length))
    }

    pub(super) fn value(&self) -> f64 {
        self.value
    }

    pub(super) fn negated(&self) -> Self {
        Self { is_negative: !self.is_negative, value: -self.value, ..self.clone() }
    }

    /// How well `printed` does where `self` is expected.
    pub(super) fn likeness(&self, printed: &Self) -> Likeness {
        let gap = (self.value - printed.value).abs();
        let size = self.value.abs();
        if self == printed {
            return Likeness::Same;
        }
        if gap > size * CONSTANT_ERROR + 1.0 {
            return Likeness::Different;
        }
        let agree = |decimals| self.rounded(decimals) == printed.rounded(decimals);
        let last_place = 0.1_f64.powi(self.decimals.clamp(ENOUGH_DECIMALS, 99) as i32);
        // A tie may have been rounded either way.
        let is_tie =
            self.decimals > 0 && printed.decimals > self.decimals && gap <= 0.5001 * last_place;
        let is_coarser = printed.decimals < self.decimals && agree(printed.decimals);
        let is_precise_enough =
            self.decimals >= DEFAULT_DECIMALS && printed.decimals >= ENOUGH_DECIMALS;
        if agree(if self.decimals > 0 { self.decimals } else { printed.decimals })
            || (self.value.fract() != 0.0 && gap <= size * FLOAT_ERROR)
            || (is_coarser && is_precise_enough)
            || is_tie
        {
            return Likeness::Same;
        }

        let is_close = gap <= (size * CONSTANT_ERROR).max(1.5 * last_place);
        if is_coarser || (is_close && self.decimals + printed.decimals > 0) {
            Likeness::Near
        } else {
            Likeness::Different
        }
    }

    /// The sign and digits of the number times 10 to the power of `decimals`, rounded.
    fn rounded(&self, decimals: usize) -> (bool, Vec<u8>) {
        let length = self.digits.len() + decimals - self.decimals;
        let mut digits = [&[0], &self.digits[..]].concat();
        digits.resize(digits.len().max(length + 2), 0);
        let mut carries = digits[length + 1] >= 5;
        digits.truncate(length + 1);
        for digit in digits.iter_mut().rev() {
            *digit = (*digit + u8::from(carries)) % 10;
            carries &= *digit == 0;
        }
        digits.drain(..digits.iter().take_while(|&&digit| digit == 0).count());
        (self.is_negative && !digits.is_empty(), digits)
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Reads an exponent in `printf`'s form, such as `e+05`, and returns it with the rest of the text.
fn exponent(text: &str) -> Option<(isize, &str)> {
    let signed = text.strip_prefix(['e', 'E'])?;
    let (digits, rest) = split_digits(signed.strip_prefix(['+', '-'])?);
    Some((signed[..=digits.len()].parse().ok().filter(|_| digits.len() <= 3)?, rest))
}

#[cfg(test)]
mod tests {
    use super::Likeness::{Different, Near, Same};
    use super::*;

    #[test]
    fn numbers_agree_by_value_as_far_as_they_are_written() {
        for (expected, printed, likeness) in [
            ("4", "4.00", Same),
            ("4.00", "004", Same),
            ("3.14", "3.141593", Same),
            ("2.68", "2.675", Same),
            ("2.67", "2.675", Same),
            ("10.0", "9.96", Same),
            ("0.0", "-0.01", Same),
            ("-0.5", "-.5", Same),
            ("1500", "1.5e+03", Same),
            ("81.400002", "81.40", Same),
            ("81.400002", "81.4", Same),
            ("65.666664", "65.67", Same),
            ("3.1416", "3.14", Near),
            ("3.14", "3.1", Near),
            ("78.54", "78.50", Near),
            ("65.67", "65.00", Different),
            ("4", "4.4", Different),
            ("4", "-4", Different),
            ("4", "14", Different),
            ("12345678901234567890", "12345678901234567891", Different),
        ] {
            let [a, b] = [expected, printed].map(|text| Number::parse(text).unwrap().0);
            assert_eq!(a.likeness(&b), likeness, "{expected} and {printed}");
        }
    }
}
