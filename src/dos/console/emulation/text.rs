//! A C program's strings, and how they are printed.

use crate::dos::console::{Console, Stop};
use crate::dos::screen::{Cell, Glyph};

/// The host is attended to after each piece of this length, so that a long text can be stopped.
const PIECE: usize = 4096;
const ESC: u8 = 0x1B;

/// A string of `char`s in the program's code page, or of `wchar_t`s.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Text<'a> {
    Bytes(&'a [u8]),
    Wide(&'a str),
}

impl Console {
    /// Standard output.
    pub(crate) fn print_output(&mut self, text: Text<'_>) -> Result<(), Stop> {
        self.on_current_page(|con| con.paced_print(text))
    }

    /// `cprintf`, `cputs` and `putch`.
    pub(crate) fn print_in_window(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        self.print_in_pieces(bytes, Self::cprintf_bytes)
    }

    fn paced_print(&mut self, text: Text<'_>) -> Result<(), Stop> {
        const ERASE_ALL: &[u8] = b"\x1B[2J";
        if let Text::Bytes(bytes) = text
            && memchr::memchr(ESC, bytes).is_some()
            && memchr::memmem::find(bytes, ERASE_ALL).is_some()
        {
            self.charge_erase()?;
        }
        match text {
            Text::Bytes(bytes) => self.print_in_pieces(bytes, Self::printf_bytes),
            Text::Wide(mut text) => {
                while let Some((end, _)) = text.char_indices().nth(PIECE) {
                    self.printf(&text[..end]);
                    self.pump()?;
                    text = &text[end..];
                }
                self.printf(text);
                Ok(())
            }
        }
    }

    #[inline]
    fn print_in_pieces(
        &mut self,
        mut bytes: &[u8],
        print: impl Fn(&mut Self, &[u8]),
    ) -> Result<(), Stop> {
        while bytes.len() > PIECE {
            // An Esc starts a sequence only if more follows in its piece.
            let (piece, rest) = bytes.split_at(PIECE - usize::from(bytes[PIECE - 1] == ESC));
            print(self, piece);
            self.pump()?;
            bytes = rest;
        }
        print(self, bytes);
        Ok(())
    }

    /// `WriteConsole`, which is not paced.
    pub(crate) fn write_console(&mut self, text: Text<'_>) {
        match text {
            Text::Bytes(bytes) => self.printf_bytes(bytes),
            Text::Wide(text) => self.printf(text),
        }
    }

    pub(super) fn glyphs_of(&self, text: Text<'_>) -> Vec<Glyph> {
        match text {
            Text::Bytes(bytes) => self.glyphs_of_bytes(bytes),
            Text::Wide(text) => text.chars().map(|ch| self.glyph_of(ch)).collect(),
        }
    }

    pub(crate) fn string_of(&self, text: Text<'_>) -> String {
        self.glyphs_of(text).into_iter().filter_map(|glyph| Cell::new(glyph, 0).char()).collect()
    }
}
