//! The one-bit picture of a small OLED display.

/// 128×64 pixels in the display's own layout: 8 pages of 128 bytes, each byte a column of 8
/// pixels with bit 0 on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    pub(crate) pages: [[u8; Self::WIDTH]; Self::HEIGHT / 8],
}

impl Bitmap {
    pub(crate) const WIDTH: usize = 128;
    pub(crate) const HEIGHT: usize = 64;

    pub(crate) fn dark() -> Self {
        Self { pages: [[0; Self::WIDTH]; Self::HEIGHT / 8] }
    }

    pub(crate) fn is_lit(&self, x: usize, y: usize) -> bool {
        self.pages[y / 8][x] >> (y % 8) & 1 == 1
    }
}
