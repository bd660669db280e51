//! How a file's bytes become lines, and those lines the same bytes again.
//!
//! A byte that is part of no character is held as a private character, so it too is written back.

use encoding_rs::{GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::buffer::{Line, split_lines};
use crate::turbo_c::sources::Encoding;

/// The private character that holds byte 0. The other bytes follow it.
const FIRST_RAW_BYTE: u32 = 0x10_FF00;
const CTRL_Z: char = '\x1A';
const BOM: char = '\u{FEFF}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Charset {
    Bytes(Encoding),
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileFormat {
    charset: Charset,
    has_bom: bool,
    /// DOS editors end a file with one, and some pad it with more.
    final_ctrl_zs: usize,
}

/// A character that the file's encoding lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unencodable {
    pub(crate) ch: char,
    pub(crate) line: usize,
}

/// The byte that `ch` holds, if it is such a character.
pub(crate) fn raw_byte(ch: char) -> Option<u8> {
    u8::try_from(u32::from(ch).checked_sub(FIRST_RAW_BYTE)?).ok()
}

fn holding(byte: u8) -> char {
    char::from_u32(FIRST_RAW_BYTE + u32::from(byte)).unwrap_or_default()
}

impl FileFormat {
    pub(crate) const UTF_8: Self = Self::plain(Encoding::Utf8);

    pub(crate) const fn plain(encoding: Encoding) -> Self {
        Self { charset: Charset::Bytes(encoding), has_bom: false, final_ctrl_zs: 0 }
    }

    /// A byte order mark overrides `encoding`.
    pub(crate) fn read(bytes: &[u8], encoding: Encoding) -> (Self, Vec<Line>) {
        let marked = encoding_rs::Encoding::for_bom(bytes);
        let charset = match marked {
            Some((found, _)) if found == UTF_8 => Charset::Bytes(Encoding::Utf8),
            Some((found, _)) if found == UTF_16LE => Charset::Utf16Le,
            Some((found, _)) if found == UTF_16BE => Charset::Utf16Be,
            _ => Charset::Bytes(encoding),
        };
        let whole = charset.decode(&bytes[marked.map_or(0, |(_, length)| length)..]);
        let text = whole.trim_end_matches(CTRL_Z);
        let final_ctrl_zs = whole.len() - text.len();
        (Self { charset, has_bom: marked.is_some(), final_ctrl_zs }, split_lines(text))
    }

    pub(crate) fn write(self, lines: &[Line]) -> Result<Vec<u8>, Unencodable> {
        let mut bytes = Vec::new();
        let mut add = |ch: char, line: usize| {
            if self.charset.encode(ch, &mut bytes) { Ok(()) } else { Err(Unencodable { ch, line }) }
        };
        if self.has_bom {
            add(BOM, 0)?;
        }
        for (index, line) in lines.iter().enumerate() {
            for ch in line.text.chars().chain(line.end.chars()) {
                add(ch, index)?;
            }
        }
        for _ in 0..self.final_ctrl_zs {
            add(CTRL_Z, lines.len())?;
        }
        Ok(bytes)
    }

    /// What the file becomes when its own encoding will not do. The mark keeps `--encoding`, or a
    /// guess, from reading it in the old one.
    pub(crate) fn widened(self) -> Self {
        Self { charset: Charset::Bytes(Encoding::Utf8), has_bom: true, ..self }
    }

    pub(crate) fn name(self) -> String {
        match self.charset {
            Charset::Bytes(Encoding::Utf8) => "UTF-8".into(),
            Charset::Bytes(encoding) => format!("{encoding:?}").to_uppercase(),
            Charset::Utf16Le | Charset::Utf16Be => "UTF-16".into(),
        }
    }
}

impl Charset {
    fn decode(self, mut bytes: &[u8]) -> String {
        let mut text = String::with_capacity(bytes.len());
        let unit = if matches!(self, Self::Bytes(_)) { 1 } else { 2 };
        let mut again = Vec::new();
        while !bytes.is_empty() {
            let exact = self.first_character(bytes).filter(|&ch| {
                again.clear();
                raw_byte(ch).is_none() && self.encode(ch, &mut again) && bytes.starts_with(&again)
            });
            let length = if exact.is_some() { again.len() } else { bytes.len().min(unit) };
            match exact {
                Some(ch) => text.push(ch),
                None => text.extend(bytes[..length].iter().copied().map(holding)),
            }
            bytes = &bytes[length..];
        }
        text
    }

    fn first_character(self, bytes: &[u8]) -> Option<char> {
        let start = &bytes[..bytes.len().min(4)];
        let multibyte = match self {
            Self::Bytes(_) if bytes[0].is_ascii() => return Some(char::from(bytes[0])),
            Self::Bytes(Encoding::Utf8) => UTF_8,
            Self::Bytes(Encoding::Gbk) => GBK,
            Self::Bytes(encoding) => return Some(encoding.code_page().char_of(bytes[0])),
            Self::Utf16Le => UTF_16LE,
            Self::Utf16Be => UTF_16BE,
        };
        multibyte.decode_without_bom_handling(start).0.chars().next()
    }

    /// Adds the bytes of `ch`, and returns whether there are any.
    fn encode(self, ch: char, bytes: &mut Vec<u8>) -> bool {
        let mut units = [0; 2];
        let units = ch.encode_utf16(&mut units).iter();
        match (raw_byte(ch), self) {
            (Some(byte), _) => bytes.push(byte),
            (_, Self::Bytes(_)) if ch.is_ascii() => bytes.push(ch as u8),
            (_, Self::Bytes(encoding)) => match encoding.code_page().encode(ch) {
                // CP437 also prints ♥ and its like as control bytes, which a source reads as such.
                Some(found) if !found.is_ascii() => bytes.extend(found),
                _ => return false,
            },
            (_, Self::Utf16Le) => bytes.extend(units.flat_map(|unit| unit.to_le_bytes())),
            (_, Self::Utf16Be) => bytes.extend(units.flat_map(|unit| unit.to_be_bytes())),
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::testing::for_all;

    #[test]
    fn any_bytes_are_written_back_as_they_were() {
        use Encoding::*;
        let encoding = select(vec![Utf8, Gbk, Cp437, Cp850, Cp866, Cp1251, Cp1252]);
        let mark = select(vec![&b""[..], b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"]);
        let byte = prop_oneof![any::<u8>(), select(b"\r\n\t\x1A\0\xF4\x8F\xBC\x80\xD8".to_vec())];
        for_all(
            2000,
            (encoding, mark, prop::collection::vec(byte, 0..24)),
            |(encoding, mark, rest)| {
                let bytes = [mark, &rest].concat();
                let (format, lines) = FileFormat::read(&bytes, encoding);
                assert_eq!(format.write(&lines), Ok(bytes));
            },
        );
    }

    #[test]
    fn characters_are_decoded_and_a_missing_one_is_named() {
        for (bytes, encoding, text) in [
            (&b"\x8F\xE0\xA8"[..], Encoding::Cp866, "При"),
            (b"\xD6\xD0a", Encoding::Gbk, "中a"),
            (b"\xFF\xFE\x2D\x4E\x1A\0", Encoding::Cp437, "中"),
        ] {
            assert_eq!(&*FileFormat::read(bytes, encoding).1[0].text, text);
        }
        let lines = split_lines("é\nя");
        let dos = FileFormat::plain(Encoding::Cp437);
        assert_eq!(dos.write(&lines), Err(Unencodable { ch: 'я', line: 1 }));
        assert_eq!(dos.widened().write(&lines), Ok("\u{FEFF}é\nя".into()));
    }
}
