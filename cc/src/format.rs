//! The `%` conversions of `printf` and `scanf`: Borland's in the 16-bit models, and C99's in the
//! others. The compiler checks arguments against them, and the C library carries them out.

use crate::model::Model;

/// A larger width or precision is taken as this.
pub const MAX_WIDTH: usize = 1 << 20;

/// The letters that give an argument's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Length {
    /// None, or `I32`.
    #[default]
    Plain,
    /// `hh`.
    Char,
    /// `h`.
    Short,
    /// `l`.
    Long,
    /// `ll`, `j`, `q` or `I64`.
    LongLong,
    /// `L`.
    LongDouble,
    /// `z` or `t`.
    Size,
}

/// Borland's letters for the size of a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    /// `N`.
    Near,
    /// `F`.
    Far,
}

/// The letters before a conversion's own, such as the `l` of `%ld`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// The size of the value.
    pub length: Length,
    /// The size of the pointer, if it is not the model's.
    pub distance: Option<Distance>,
}

impl Modifiers {
    fn parse(format: &mut &[u8], model: Model) -> Self {
        let is_borland = model.is_16_bit();
        let mut found = Self::default();
        loop {
            let (length, taken) = match (*format, found.length) {
                ([letter @ (b'F' | b'N'), ..], length) if is_borland => {
                    let distance = if *letter == b'F' { Distance::Far } else { Distance::Near };
                    found.distance = Some(distance);
                    (length, 1)
                }
                ([b'h', ..], Length::Short) if !is_borland => (Length::Char, 1),
                ([b'h', ..], _) => (Length::Short, 1),
                ([b'l', ..], Length::Long) if !is_borland => (Length::LongLong, 1),
                ([b'l', ..], _) => (Length::Long, 1),
                ([b'L', ..], _) => (Length::LongDouble, 1),
                _ if is_borland => return found,
                ([b'z' | b't', ..], _) => (Length::Size, 1),
                ([b'j' | b'q', ..], _) => (Length::LongLong, 1),
                ([b'I', b'6', b'4', ..], _) => (Length::LongLong, 3),
                ([b'I', b'3', b'2', ..], _) => (Length::Plain, 3),
                _ => return found,
            };
            found.length = length;
            *format = &format[taken..];
        }
    }

    /// The size of an integer with these letters, in bytes.
    pub fn integer_size(self, model: Model) -> usize {
        match self.length {
            Length::Char => 1,
            Length::Short => 2,
            Length::Long => model.long_size(),
            Length::Size => model.pointer_size(),
            Length::LongLong | Length::LongDouble if !model.is_16_bit() => 8,
            _ => model.int_size(),
        }
    }

    /// The size of a pointer with these letters, in bytes.
    pub fn pointer_size(self, model: Model) -> usize {
        match self.distance {
            Some(Distance::Near) => 2,
            Some(Distance::Far) => 4,
            None => model.pointer_size(),
        }
    }
}

/// The flags of a conversion of `printf`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// `-`.
    pub left: bool,
    /// `+` or a blank, for a number that is not negative.
    pub sign: Option<u8>,
    /// `#`.
    pub alternate: bool,
    /// `0`.
    pub zeros: bool,
    /// `'`.
    pub grouped: bool,
}

/// A width or a precision of `printf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// It is in the format.
    Given(usize),
    /// `*`: it is the next argument.
    Argument,
}

impl Count {
    fn parse(format: &mut &[u8]) -> Self {
        if take(format, b'*') { Self::Argument } else { Self::Given(number(format)) }
    }
}

/// A conversion of `printf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Print {
    /// The flags.
    pub flags: Flags,
    /// The least width.
    pub width: Count,
    /// What follows a `.`.
    pub precision: Option<Count>,
    /// The letters of size.
    pub modifiers: Modifiers,
    /// `None` if the model's library has no such conversion. The format is then left at the letter.
    pub letter: Option<u8>,
}

impl Print {
    /// Takes what follows a `%` from the start of `format`.
    pub fn parse(format: &mut &[u8], model: Model) -> Self {
        let mut flags = Flags::default();
        while let [flag, rest @ ..] = *format {
            match flag {
                b'-' => flags.left = true,
                b'+' => flags.sign = Some(b'+'),
                b' ' => flags.sign = flags.sign.or(Some(b' ')),
                b'#' => flags.alternate = true,
                b'0' => flags.zeros = true,
                b'\'' if !model.is_16_bit() => flags.grouped = true,
                _ => break,
            }
            *format = rest;
        }
        let width = Count::parse(format);
        let precision = if take(format, b'.') { Some(Count::parse(format)) } else { None };
        let modifiers = Modifiers::parse(format, model);
        let letters: &[u8] =
            if model.is_16_bit() { b"dscfiuoxXeEgGpn" } else { b"dscfiuoxXeEgGpnFaACS%" };
        let letter = format.first().copied().filter(|letter| letters.contains(letter));
        if letter.is_some() {
            *format = &format[1..];
        }
        Self { flags, width, precision, modifiers, letter }
    }
}

/// A conversion of `scanf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scan<'a> {
    /// It has no `*`.
    pub stores: bool,
    /// The most characters to read.
    pub width: Option<usize>,
    /// The letters of size.
    pub modifiers: Modifiers,
    /// Borland's `%D`, `%I`, `%O` and `%U` are given as `%ld` and so on.
    pub letter: u8,
    /// What is between the brackets of a `%[...]`.
    pub set: &'a [u8],
}

impl<'a> Scan<'a> {
    /// Takes what follows a `%` from the start of `format`. `None` if there is no such conversion.
    pub fn parse(format: &mut &'a [u8], model: Model) -> Option<Self> {
        let stores = !take(format, b'*');
        let width = Some(number(format)).filter(|&width| width > 0);
        let mut modifiers = Modifiers::parse(format, model);
        let mut letter = *format.split_off_first()?;
        if model.is_16_bit() && b"DIOU".contains(&letter) {
            letter.make_ascii_lowercase();
            modifiers.length = Length::Long;
        }
        if !b"diuoxXpnfFeEgGacs[".contains(&letter) {
            return None;
        }
        let set = if letter == b'[' { set(format) } else { &[] };
        Some(Self { stores, width, modifiers, letter, set })
    }
}

/// Takes a set such as `^a-z]`. A `]` that comes first is a member.
fn set<'a>(format: &mut &'a [u8]) -> &'a [u8] {
    let first = usize::from(format.starts_with(b"^"));
    let end = (first + 1..format.len()).find(|&at| format[at] == b']').unwrap_or(format.len());
    let set = &format[..end];
    *format = format.get(end + 1..).unwrap_or_default();
    set
}

fn number(format: &mut &[u8]) -> usize {
    let mut number = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = *format {
        number = (number * 10 + usize::from(digit - b'0')).min(MAX_WIDTH);
        *format = rest;
    }
    number
}

/// Moves past `wanted` if `format` starts with it.
pub fn take(format: &mut &[u8], wanted: u8) -> bool {
    let Some(rest) = format.strip_prefix(&[wanted]) else { return false };
    *format = rest;
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conversion_depends_on_the_model() {
        let print = |format: &str, model| Print::parse(&mut format.as_bytes(), model);
        assert_eq!(print("-*.3I64d", Model::Flat).modifiers.length, Length::LongLong);
        assert_eq!(print("I64d", Model::Small).letter, None);
        assert_eq!(print("Fs", Model::Small).letter, Some(b's'));
        assert_eq!(print("Fs", Model::Unix).letter, Some(b'F'));

        let scan = |format: &'static str, model| Scan::parse(&mut format.as_bytes(), model);
        assert_eq!(scan("D", Model::Small), scan("ld", Model::Small));
        assert_eq!(scan("D", Model::Unix), None);
        assert_eq!(scan("[^]a]b]", Model::Unix).unwrap().set, b"^]a");
    }
}
