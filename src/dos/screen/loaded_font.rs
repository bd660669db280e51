//! The glyphs that a program has loaded into the VGA's font.

use std::sync::Arc;

use super::CELL_HEIGHT;

/// A glyph's scan lines, with the leftmost of nine pixels in bit 8.
pub(crate) type Lines = [u16; CELL_HEIGHT];

/// Two blocks of the card's font memory. Copies of a screen share them.
#[derive(Clone, Default)]
pub(crate) struct LoadedFont {
    /// A glyph for each of the 256 bytes, in place of the built-in ones.
    pub(crate) characters: Option<Arc<[Lines]>>,
    /// Glyphs that only a [`Cell::tile`](super::Cell::tile) shows, so that text stays as it is.
    pub(crate) tiles: Option<Arc<[Lines]>>,
}

impl PartialEq for LoadedFont {
    fn eq(&self, other: &Self) -> bool {
        // The renderer asks at every frame, and nearly always about the same block.
        let same = |one: &Option<Arc<[Lines]>>, other: &Option<Arc<[Lines]>>| match (one, other) {
            (Some(one), Some(other)) => Arc::ptr_eq(one, other) || one == other,
            _ => one.is_none() && other.is_none(),
        };
        same(&self.characters, &other.characters) && same(&self.tiles, &other.tiles)
    }
}

impl Eq for LoadedFont {}
