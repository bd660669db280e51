//! A C program's code page, and whole strings in it.

use super::{CodePage, Console, Decoder};
use crate::dos::screen::{Cell, Glyph};

impl Console {
    pub(crate) fn set_code_page(&mut self, code_page: CodePage) {
        self.decoder = Decoder::new(code_page);
        self.screen.upper_half = code_page.upper_half();
    }

    pub(crate) fn code_page(&self) -> CodePage {
        self.decoder.code_page
    }

    /// The glyphs of a whole string in the program's code page.
    pub(crate) fn glyphs_of_bytes(&self, bytes: &[u8]) -> Vec<Glyph> {
        let mut decoder = Decoder::new(self.decoder.code_page);
        let mut glyphs = decoder.decode(bytes, |ch| self.glyph_of(ch));
        glyphs.extend(decoder.partial.into_iter().map(Glyph::Byte));
        glyphs
    }

    /// The characters that these bytes of the program would print as.
    pub(crate) fn decoded(&self, bytes: &[u8]) -> String {
        let parts = bytes.chunk_by(|a, b| a.is_ascii_control() == b.is_ascii_control());
        let decode = |part: &[u8]| {
            if part[0].is_ascii_control() {
                String::from_utf8_lossy(part).into_owned()
            } else {
                let glyphs =
                    Decoder::new(self.decoder.code_page).decode(part, |ch| self.glyph_of(ch));
                glyphs.into_iter().filter_map(|glyph| Cell::new(glyph, 0).char()).collect()
            }
        };
        parts.map(decode).collect()
    }
}
