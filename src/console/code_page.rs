//! How a program's bytes become characters, and how many cells a character takes.

use encoding_rs::GBK;
use unicode_width::UnicodeWidthChar;

use super::{Console, Key, Platform};
use crate::screen::{Glyph, cp437};

/// The encoding of the bytes that a program prints and reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodePage {
    Cp437,
    /// Code page 936 of Chinese Windows.
    Gbk,
    Utf8,
    /// UTF-8 on a Windows that is not Chinese, where symbols and Cyrillic take one cell.
    NarrowUtf8,
}

pub(super) struct Decoder {
    pub(super) code_page: CodePage,
    /// The start of a character whose other bytes are yet to be printed.
    partial: Vec<u8>,
}

impl Decoder {
    pub(super) fn new(code_page: CodePage) -> Self {
        Self { code_page, partial: Vec::new() }
    }

    /// The glyphs that `bytes` complete. A byte that fits no character shows as CP437.
    fn decode(&mut self, bytes: &[u8], glyph_of: impl Fn(char) -> Glyph) -> Vec<Glyph> {
        let mut glyphs = Vec::with_capacity(bytes.len());
        self.partial.extend_from_slice(bytes);
        let mut rest = &self.partial[..];
        while let Some(&lead) = rest.first() {
            let length = match (self.code_page, lead) {
                (CodePage::Gbk, 0x81..=0xFE) => 2,
                (CodePage::Gbk | CodePage::Cp437, _) => 1,
                (_, 0xC2..=0xDF) => 2,
                (_, 0xE0..=0xEF) => 3,
                (_, 0xF0..=0xF4) => 4,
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
            glyphs.push(glyph.unwrap_or(Glyph::Byte(lead)));
            rest = &rest[if glyph.is_some() { length } else { 1 }..];
        }
        self.partial.drain(..self.partial.len() - rest.len());
        glyphs
    }

    /// The character that a key types in this code page, and its bytes.
    pub(super) fn encode(&self, key: Key) -> (char, Vec<u8>) {
        let text = key.ch.to_string();
        match self.code_page {
            _ if key.ch.is_ascii() => (key.ch, text.into_bytes()),
            CodePage::Utf8 | CodePage::NarrowUtf8 => (key.ch, text.into_bytes()),
            CodePage::Cp437 => (cp437::to_char(key.byte()), vec![key.byte()]),
            CodePage::Gbk => match GBK.encode(&text) {
                (bytes, _, false) => (key.ch, bytes.into_owned()),
                _ => ('?', vec![b'?']),
            },
        }
    }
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
        _ if wide() => Glyph::Left(ch),
        Some(byte) => Glyph::Byte(byte),
        None if ch.is_control() => Glyph::Foreign(char::REPLACEMENT_CHARACTER),
        None => Glyph::Foreign(ch),
    }
}

impl Console {
    pub(crate) fn set_code_page(&mut self, code_page: CodePage) {
        self.decoder = Decoder::new(code_page);
    }

    /// Whether this is the console of a Chinese Windows.
    pub(super) fn is_chinese(&self) -> bool {
        self.platform == Platform::Windows
            && matches!(self.decoder.code_page, CodePage::Gbk | CodePage::Utf8)
    }

    pub(crate) fn glyph_of(&self, ch: char) -> Glyph {
        glyph_of(ch, !self.is_chinese())
    }

    /// The glyphs of a whole string in the program's code page.
    pub(crate) fn glyphs_of_bytes(&self, bytes: &[u8]) -> Vec<Glyph> {
        let mut decoder = Decoder::new(self.decoder.code_page);
        let mut glyphs = decoder.decode(bytes, |ch| self.glyph_of(ch));
        glyphs.extend(decoder.partial.into_iter().map(Glyph::Byte));
        glyphs
    }

    /// The glyphs of the next piece of output, which may end inside a character.
    pub(super) fn decode_output(&mut self, bytes: &[u8]) -> Vec<Glyph> {
        let narrow_symbols = !self.is_chinese();
        self.decoder.decode(bytes, |ch| match glyph_of(ch, narrow_symbols) {
            // `○` and `♪` stay characters until they are drawn, since their bytes are controls.
            Glyph::Byte(..0x20) => Glyph::Foreign(ch),
            glyph => glyph,
        })
    }
}
