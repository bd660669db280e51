//! Reads numbers from text, for `scanf`, `strtol` and `cin` alike.

use super::decimal::EXACT;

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
    pub(super) fn within(self, size: usize, signed: bool) -> Result<u64, u64> {
        let most = u64::MAX >> (64 - 8 * size + usize::from(signed));
        let below = signed && self.negative;
        match self.overflowed || self.magnitude > most + u64::from(below) {
            true => Err(if below { !most } else { most }),
            false => Ok(self.wrapped()),
        }
    }
}

fn is_negative(input: &mut impl Input) -> bool {
    input.take_if(|byte| matches!(byte, b'+' | b'-')) == Some(b'-')
}

/// With a `radix` of 0, a leading `0` or `0x` decides it.
pub(super) fn integer(input: &mut impl Input, mut radix: u32) -> Option<Integer> {
    let mut number = Integer { negative: is_negative(input), magnitude: 0, overflowed: false };
    let mut found = matches!(radix, 0 | 16) && input.take_if(|byte| byte == b'0').is_some();
    if found {
        input.accept();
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

pub(super) fn float(input: &mut impl Input, point: u8) -> Option<f64> {
    let sign = if is_negative(input) { -1.0 } else { 1.0 };
    let (mut digits, mut exponent) = (String::from("0"), 0_i64);
    let (mut found, mut in_fraction) = (false, false);
    while let Some(byte) = input.take_if(|b| b.is_ascii_digit() || (b == point && !in_fraction)) {
        if byte == point {
            in_fraction = true;
        } else {
            found = true;
            exponent -= i64::from(in_fraction);
            if digits.len() > EXACT {
                exponent += 1;
            } else if byte != b'0' || digits.len() > 1 {
                digits.push(byte.into());
            }
        }
        if found {
            input.accept();
        }
    }
    if found && input.take_if(|byte| byte | 0x20 == b'e').is_some() {
        let power = integer(input, 10).map_or(Ok(0), |power| power.within(4, true));
        exponent += power.unwrap_or_else(|limit| limit) as i64;
    }
    format!("{digits}e{exponent}").parse().ok().filter(|_| found).map(|size: f64| sign * size)
}

#[cfg(test)]
mod tests;
