//! Text as its words and numbers, with no punctuation or letter case.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub(super) value: Value,
    /// Where it is in the text, in bytes.
    pub(super) span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Word(String),
    Number(Number),
}

/// Kept in decimal digits, so that any length is exact and 2.675 rounds as it reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Number {
    is_negative: bool,
    digits: Vec<u8>,
    /// How many of the digits follow the point.
    decimals: usize,
}

impl Value {
    /// Whether `printed` will do where `self` is expected.
    pub(super) fn accepts(&self, printed: &Self) -> bool {
        match (self, printed) {
            (Self::Number(expected), Self::Number(printed)) => {
                let decimals = if expected.decimals > 0 { expected } else { printed }.decimals;
                expected.rounded(decimals) == printed.rounded(decimals)
            }
            _ => self == printed,
        }
    }
}

impl Number {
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

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        // A `-` or `.` starts no number if it is a hyphen, part of a row of dashes or dots, or the
        // end of a sentence.
        let is_joined =
            before.ends_with(|ch: char| (ch.is_alphanumeric() && !is_wide(ch)) || ch == first);
        let token = match first {
            '0'..='9' => number(rest),
            '-' | '.' if !is_joined => number(rest),
            _ if first.is_alphabetic() => {
                // Chinese has no blanks between words, so each character is one.
                let ends = |(at, ch): &(usize, char)| {
                    *at > 0 && (!ch.is_alphabetic() || is_wide(first) || is_wide(*ch))
                };
                let length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
                Some((Value::Word(rest[..length].to_lowercase()), length))
            }
            _ => None,
        };
        let length = token.as_ref().map_or(first.len_utf8(), |(_, length)| *length);
        found.extend(token.map(|(value, _)| Token { value, span: at..at + length }));
        at += length;
    }
    found
}

fn is_wide(ch: char) -> bool {
    ch.width() == Some(2)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The number that `text` starts with, and its length.
fn number(text: &str) -> Option<(Value, usize)> {
    let (whole, rest) = split_digits(text.strip_prefix('-').unwrap_or(text));
    let fraction =
        rest.strip_prefix('.').map(split_digits).filter(|(digits, _)| !digits.is_empty());
    let (fraction, rest) = fraction.unwrap_or(("", rest));
    let mut digits: Vec<u8> = whole.bytes().chain(fraction.bytes()).map(|it| it - b'0').collect();
    if digits.is_empty() {
        return None;
    }
    let (exponent, rest) = exponent(rest).unwrap_or((0, rest));
    let decimals = fraction.len() as isize - exponent;
    digits.extend((decimals..0).map(|_| 0));
    let decimals = decimals.max(0).unsigned_abs();
    digits.splice(..0, (digits.len()..decimals).map(|_| 0));
    let number = Number { is_negative: text.starts_with('-'), digits, decimals };
    Some((Value::Number(number), text.len() - rest.len()))
}

/// Reads an exponent in `printf`'s form, such as `e+05`, and returns it with the rest of the text.
fn exponent(text: &str) -> Option<(isize, &str)> {
    let signed = text.strip_prefix(['e', 'E'])?;
    let (digits, rest) = split_digits(signed.strip_prefix(['+', '-'])?);
    Some((signed[..=digits.len()].parse().ok().filter(|_| digits.len() <= 3)?, rest))
}

#[cfg(test)]
mod tests;
