//! One character position: what it shows, and in which colours.

use std::fmt;

use super::{color, cp437};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Byte(u8),
    /// A one-cell character that CP437 lacks.
    Foreign(char),
    /// The first cell of a wide character. The next cell always holds its `Right`.
    Left(char),
    Right(char),
}

/// One place of a text [`Screen`](super::Screen): a character and its colours.
// They are packed into one word, so that whole rows compare quickly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell(u32);

const KIND_SHIFT: u32 = 8;
const CODE_SHIFT: u32 = 10;
/// Above a byte's code: the number of its tile from 1, or 0.
const TILE_SHIFT: u32 = CODE_SHIFT + 8;

impl Cell {
    /// Light gray on black.
    pub(crate) const NORMAL: u8 = 0x07;

    pub(crate) fn new(glyph: Glyph, attribute: u8) -> Self {
        let (kind, code) = match glyph {
            Glyph::Byte(byte) => (0, u32::from(byte)),
            Glyph::Foreign(ch) => (1, u32::from(ch)),
            Glyph::Left(ch) => (2, u32::from(ch)),
            Glyph::Right(ch) => (3, u32::from(ch)),
        };
        Self(code << CODE_SHIFT | kind << KIND_SHIFT | u32::from(attribute))
    }

    pub(crate) fn blank(attribute: u8) -> Self {
        Self::new(Glyph::Byte(b' '), attribute)
    }

    /// A cell that is drawn with this one of the screen's [tiles](super::LoadedFont::tiles). For
    /// everything but the renderer it holds `byte`.
    pub(crate) fn tile(index: usize, byte: u8, attribute: u8) -> Self {
        Self(Self::new(Glyph::Byte(byte), attribute).0 | (index as u32 + 1) << TILE_SHIFT)
    }

    pub(crate) fn tile_index(self) -> Option<usize> {
        match self.glyph() {
            Glyph::Byte(_) => ((self.0 >> TILE_SHIFT) as usize).checked_sub(1),
            _ => None,
        }
    }

    /// Whether all of `cells` show just a byte: no tile, and no character from beyond CP437.
    pub(crate) fn are_plain(cells: &[Self]) -> bool {
        cells.iter().fold(0, |all, cell| all | cell.0) & (!0 << TILE_SHIFT | 3 << KIND_SHIFT) == 0
    }

    /// The byte of a cell that is [plain](Self::are_plain).
    pub(crate) fn plain_byte(self) -> u8 {
        (self.0 >> CODE_SHIFT) as u8
    }

    pub(crate) fn glyph(self) -> Glyph {
        let code = self.0 >> CODE_SHIFT;
        let ch = || char::from_u32(code).unwrap_or_default();
        match self.0 >> KIND_SHIFT & 3 {
            0 => Glyph::Byte(code as u8),
            1 => Glyph::Foreign(ch()),
            2 => Glyph::Left(ch()),
            _ => Glyph::Right(ch()),
        }
    }

    /// Both colours and [`BLINK`](color::BLINK), as [`textattr`](crate::Console::textattr) takes
    /// them.
    pub fn attribute(self) -> u8 {
        self.0 as u8
    }

    /// The character's colour: one of [`color`].
    pub fn foreground(self) -> u8 {
        Self::colors(self.attribute(), false).0
    }

    /// The colour behind the character: one of the first eight of [`color`].
    pub fn background(self) -> u8 {
        Self::colors(self.attribute(), false).1
    }

    /// An attribute's text colour and background, and whether it blinks.
    pub(crate) fn colors(attribute: u8, bright_backgrounds: bool) -> (u8, u8, bool) {
        if bright_backgrounds {
            (attribute & 15, attribute >> 4, false)
        } else {
            (attribute & 15, attribute >> 4 & 7, attribute >= color::BLINK)
        }
    }

    pub(crate) fn with_attribute(self, attribute: u8) -> Self {
        Self(self.0 & !0xFF | u32::from(attribute))
    }

    /// The character as video memory holds it: `?` for one that CP437 lacks.
    pub(crate) fn byte(self) -> u8 {
        match self.glyph() {
            Glyph::Byte(byte) => byte,
            _ => b'?',
        }
    }

    /// The character as Unicode. The second cell of a wide character has none.
    pub fn char(self) -> Option<char> {
        match self.glyph() {
            Glyph::Byte(byte) => Some(cp437::to_char(byte)),
            Glyph::Foreign(ch) | Glyph::Left(ch) => Some(ch),
            Glyph::Right(_) => None,
        }
    }

    /// Whether two rows of one length are equal. With no early exit, the loop is vectorised.
    pub(crate) fn same_row(a: &[Self], b: &[Self]) -> bool {
        a.iter().zip(b).fold(0, |difference, (a, b)| difference | (a.0 ^ b.0)) == 0
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({:?}, {:#04X})", self.glyph(), self.attribute())
    }
}
