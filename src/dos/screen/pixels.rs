//! A picture of indexed pixels, as a graphics mode or a small OLED display shows it.

use super::Rect;

/// The colours of text mode, each `0x00RRGGBB`.
pub(crate) const PALETTE: [u32; 16] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, //
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
];

/// What the pixels were shown on, which decides their shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    /// Every mode fills the same 4:3 tube, so fewer lines are taller ones.
    Monitor,
    /// A window on a desktop, with square pixels.
    Desktop,
    /// Square pixels that are lit or dark.
    Oled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    size: (usize, usize),
    indexes: Vec<u8>,
    /// The colour of each index, as `0x00RRGGBB`.
    pub(crate) palette: [u32; 256],
    pub(crate) device: Device,
}

impl Pixels {
    /// All in colour 0, with the palette of text mode.
    pub(crate) fn new(size: (usize, usize), device: Device) -> Self {
        let palette = std::array::from_fn(|index| PALETTE.get(index).copied().unwrap_or(0));
        Self { size, indexes: vec![0; size.0 * size.1], palette, device }
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        self.size
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.0, self.size.1)
    }

    /// Every pixel, row by row.
    pub(crate) fn indexes(&self) -> &[u8] {
        &self.indexes
    }

    pub(crate) fn indexes_mut(&mut self) -> &mut [u8] {
        &mut self.indexes
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.indexes[y * self.size.0..][..self.size.0]
    }

    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [u8] {
        &mut self.indexes[y * self.size.0..][..self.size.0]
    }
}
