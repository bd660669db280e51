//! How a program's bytes become characters, and how many cells a character takes.

#[cfg(feature = "apps")]
mod strings;
mod upper_halves;

use encoding_rs::GBK;
use unicode_width::UnicodeWidthChar;

use super::{Console, Key, Platform};
use crate::dos::screen::{Cell, Glyph, cp437};

/// The encoding of the bytes that a program prints and reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodePage {
    Cp437,
    /// DOS in Western Europe and Latin America.
    Cp850,
    /// DOS in Russia.
    Cp866,
    /// Windows in Russia.
    Cp1251,
    /// Windows in the West.
    Cp1252,
    /// Code page 936 of Chinese Windows.
    Gbk,
    Utf8,
    /// UTF-8 on a Windows that is not Chinese, where symbols and Cyrillic take one cell.
    NarrowUtf8,
}

impl CodePage {
    /// The character that `byte` stands for by itself. Bytes below 128 are ASCII, controls
    /// included.
    pub(crate) fn char_of(self, byte: u8) -> char {
        match (byte.checked_sub(128), self.upper_half()) {
            (None, _) => char::from(byte),
            (Some(index), Some(chars)) => chars[usize::from(index)],
            (Some(_), None) => cp437::to_char(byte),
        }
    }

    /// The bytes that print as `ch`, if there are any.
    pub(crate) fn encode(self, ch: char) -> Option<Vec<u8>> {
        let text = ch.to_string();
        // Printed, the bytes of • ◘ ○ ◙ and ♪ would ring the bell or move the cursor.
        let picture = || cp437::from_char(ch).filter(|byte| !b"\x07\x08\t\n\r".contains(byte));
        let byte = match (self, self.upper_half()) {
            _ if ch.is_ascii() => Some(ch as u8),
            (_, Some(chars)) => (chars.iter().position(|&known| known == ch))
                .map(|index| 128 + index as u8)
                .or_else(|| picture().filter(u8::is_ascii)),
            (Self::Cp437, _) => picture(),
            (Self::Gbk, _) => {
                let (bytes, _, unmappable) = GBK.encode(&text);
                return (!unmappable).then(|| bytes.into_owned());
            }
            _ => return Some(text.into_bytes()),
        };
        byte.map(|byte| vec![byte])
    }

    /// The character that a key types in this code page, and its bytes.
    pub(super) fn typed_by(self, key: Key) -> (char, Vec<u8>) {
        match self.encode(key.ch) {
            Some(bytes) => (key.ch, bytes),
            None if self == Self::Cp437 => (cp437::to_char(key.byte()), vec![key.byte()]),
            None => ('?', vec![b'?']),
        }
    }

    fn glyph_of_byte(self, byte: u8) -> Glyph {
        match self.upper_half() {
            Some(_) if !byte.is_ascii() => match self.char_of(byte) {
                ch if ch.is_control() => Glyph::Foreign(char::REPLACEMENT_CHARACTER),
                ch => glyph_of_upper_half(ch),
            },
            _ => Glyph::Byte(byte),
        }
    }
}

#[derive(Clone)]
pub(super) struct Decoder {
    pub(super) code_page: CodePage,
    /// The first bytes of a multibyte character, until the rest is printed.
    partial: Vec<u8>,
}

impl Decoder {
    pub(super) fn new(code_page: CodePage) -> Self {
        Self { code_page, partial: Vec::new() }
    }

    pub(super) fn is_inside_character(&self) -> bool {
        !self.partial.is_empty()
    }

    /// Decodes `bytes`, and keeps an unfinished character for the next call. A byte that is part of
    /// no character shows as in CP437.
    fn decode(&mut self, bytes: &[u8], glyph_of: impl Fn(char) -> Glyph) -> Vec<Glyph> {
        let mut glyphs = Vec::with_capacity(bytes.len());
        self.partial.extend_from_slice(bytes);
        let mut rest = &self.partial[..];
        while let Some(&lead) = rest.first() {
            let length = match (self.code_page, lead) {
                (CodePage::Gbk, 0x81..=0xFE) => 2,
                (CodePage::Utf8 | CodePage::NarrowUtf8, 0xC2..=0xDF) => 2,
                (CodePage::Utf8 | CodePage::NarrowUtf8, 0xE0..=0xEF) => 3,
                (CodePage::Utf8 | CodePage::NarrowUtf8, 0xF0..=0xF4) => 4,
                _ => 1,
            };
            let Some(sequence) = rest.get(..length) else {
                break;
            };
            let first = |text: &str| text.chars().next();
            let glyph = match self.code_page {
                _ if length == 1 => None,
                CodePage::Gbk => (GBK
                    .decode_without_bom_handling_and_without_replacement(sequence))
                .and_then(|text| first(&text))
                .map(Glyph::Left),
                _ => str::from_utf8(sequence).ok().and_then(first).map(&glyph_of),
            };
            glyphs.push(glyph.unwrap_or_else(|| self.code_page.glyph_of_byte(lead)));
            rest = &rest[if glyph.is_some() { length } else { 1 }..];
        }
        self.partial.drain(..self.partial.len() - rest.len());
        glyphs
    }
}

/// A character that is one byte from 128 up takes one cell. `§` and `¶` must not become CP437's
/// pictures of them, which are other bytes.
fn glyph_of_upper_half(ch: char) -> Glyph {
    cp437::from_char(ch).filter(|byte| !byte.is_ascii()).map_or(Glyph::Foreign(ch), Glyph::Byte)
}

/// What `ch` is on a DOS console with CP437.
pub(crate) fn dos_glyph(ch: char) -> Glyph {
    glyph_of(ch, true)
}

/// Symbols such as ■ and ↑ take one cell in CP437, and two on a Chinese console.
fn glyph_of(ch: char, narrow_symbols: bool) -> Glyph {
    if ch.is_ascii() {
        return Glyph::Byte(ch as u8);
    }
    let wide = || ch.width_cjk() == Some(2) || (!narrow_symbols && !GBK.encode(&ch.to_string()).2);
    match cp437::from_char(ch) {
        Some(byte) if narrow_symbols => Glyph::Byte(byte),
        None if narrow_symbols && matches!(ch, '–'..='…' | '€' | '№') => Glyph::Foreign(ch),
        None if ch == char::REPLACEMENT_CHARACTER && narrow_symbols => Glyph::Foreign(ch),
        _ if wide() => Glyph::Left(ch),
        Some(byte) => Glyph::Byte(byte),
        None if ch.is_control() => Glyph::Foreign(char::REPLACEMENT_CHARACTER),
        None => Glyph::Foreign(ch),
    }
}

impl Console {
    /// Whether this is the console of a Chinese Windows.
    pub(super) fn is_chinese(&self) -> bool {
        self.platform == Platform::Windows
            && [CodePage::Gbk, CodePage::Utf8].contains(&self.decoder.code_page)
    }

    pub(crate) fn glyph_of(&self, ch: char) -> Glyph {
        match self.screen.upper_half {
            Some(chars) if chars.contains(&ch) && !ch.is_control() => glyph_of_upper_half(ch),
            _ => glyph_of(ch, !self.is_chinese()),
        }
    }

    /// What a byte in video memory shows.
    pub(crate) fn glyph_of_byte(&self, byte: u8) -> Glyph {
        self.decoder.code_page.glyph_of_byte(byte)
    }

    /// The byte that a cell holds: in GBK, one of the two of its wide character.
    pub(crate) fn byte_of(&self, cell: Cell) -> u8 {
        let page = self.decoder.code_page;
        let part = |ch, index: usize| page.encode(ch)?.get(index).copied();
        match (cell.glyph(), page) {
            (Glyph::Left(ch), CodePage::Gbk) => part(ch, 0),
            (Glyph::Right(ch), CodePage::Gbk) => part(ch, 1),
            _ => self.screen.byte_of(cell),
        }
        .unwrap_or(cell.byte())
    }

    /// What `getch` gives for a key.
    pub(super) fn byte_of_key(&self, key: Key) -> u8 {
        let page = self.decoder.code_page;
        page.upper_half().and_then(|_| page.encode(key.ch)).map_or(key.byte(), |bytes| bytes[0])
    }

    /// The glyphs of the next piece of output, which may end inside a character.
    pub(super) fn decode_output(&mut self, bytes: &[u8]) -> Vec<Glyph> {
        let narrow_symbols = !self.is_chinese();
        self.decoder.decode(bytes, |ch| match glyph_of(ch, narrow_symbols) {
            // CP437 has `○` and `♪` at the bytes of Tab and Enter. They stay Unicode until they are
            // drawn, so that they are not obeyed.
            Glyph::Byte(..0x20) => Glyph::Foreign(ch),
            glyph => glyph,
        })
    }
}
