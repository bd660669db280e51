//! Braille characters, each of which is a picture of 2×4 dots.

use super::Glyph;

/// The character with no dots. The other 255 follow it, with a bit for each dot.
pub(crate) const FIRST: u32 = 0x2800;
/// The dots across and down.
pub(crate) const SIZE: (usize, usize) = (2, 4);
/// The place of the dot behind each bit.
pub(crate) const DOTS: [(usize, usize); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];

/// A bit for each dot, if it is braille.
pub(crate) fn bits_of(glyph: Glyph) -> Option<u8> {
    let Glyph::Foreign(ch) = glyph else { return None };
    u32::from(ch).checked_sub(FIRST)?.try_into().ok()
}

pub(crate) fn has_dot(glyph: Glyph, x: usize, y: usize) -> bool {
    let Some(bits) = bits_of(glyph) else { return false };
    DOTS.iter().position(|&dot| dot == (x, y)).is_some_and(|bit| bits >> bit & 1 == 1)
}
