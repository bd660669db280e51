//! A picture of pixels, as a graphics mode or a small OLED display shows it.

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

/// How a pixel is stored. The lowest bits are blue, and the lowest byte comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Format {
    /// A byte, which picks a colour of the palette.
    Indexed,
    Rgb555,
    Rgb565,
    /// With a fourth byte that is not used.
    Rgb888,
}

impl Format {
    #[inline]
    pub(crate) fn bytes(self) -> usize {
        match self {
            Self::Indexed => 1,
            Self::Rgb555 | Self::Rgb565 => 2,
            Self::Rgb888 => 4,
        }
    }
}

/// A pixel of five bits of red and of blue, as `0x00RRGGBB`. Each level's top bits are repeated
/// below it, so that white is white.
#[inline]
pub(crate) fn high_color<const GREEN_BITS: u32>(pixel: u16) -> u32 {
    // All this is done in 16 bits, so that the processor takes eight pixels at once.
    let repeated = |shift: u32, bits: u32| (pixel >> shift & ((1 << bits) - 1)) * ((1 << bits) + 1);
    let green = repeated(5, GREEN_BITS) << (16 - 2 * GREEN_BITS) & 0xFF00;
    u32::from(repeated(5 + GREEN_BITS, 5) >> 2) << 16 | u32::from(green | repeated(0, 5) >> 2)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    size: (usize, usize),
    format: Format,
    bytes: Vec<u8>,
    /// The colour of each index, as `0x00RRGGBB`.
    pub(crate) palette: [u32; 256],
    pub(crate) device: Device,
}

impl Pixels {
    /// Indexed, and all in colour 0, with the palette of text mode.
    #[cfg(any(feature = "apps", test))]
    pub(crate) fn new(size: (usize, usize), device: Device) -> Self {
        Self::in_format(size, Format::Indexed, device)
    }

    pub(crate) fn in_format(size: (usize, usize), format: Format, device: Device) -> Self {
        let palette = std::array::from_fn(|index| PALETTE.get(index).copied().unwrap_or(0));
        Self { size, format, bytes: vec![0; size.0 * size.1 * format.bytes()], palette, device }
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        self.size
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.0, self.size.1)
    }

    /// Every pixel, row by row.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    #[inline]
    pub(crate) fn row_bytes(&self) -> usize {
        self.size.0 * self.format.bytes()
    }

    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.bytes[y * self.row_bytes()..][..self.row_bytes()]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [u8] {
        let length = self.row_bytes();
        &mut self.bytes[y * length..][..length]
    }

    /// As `0x00RRGGBB`.
    #[inline]
    pub(crate) fn color(&self, x: usize, y: usize) -> u32 {
        let row = self.row(y);
        let word = || u16::from_le_bytes(row.as_chunks().0[x]);
        match self.format {
            Format::Indexed => self.palette[usize::from(row[x])],
            Format::Rgb555 => high_color::<5>(word()),
            Format::Rgb565 => high_color::<6>(word()),
            Format::Rgb888 => u32::from_le_bytes(row.as_chunks().0[x]) & 0xFF_FFFF,
        }
    }

    #[cfg(any(feature = "terminal", feature = "apps"))]
    pub(crate) fn colors_in(&self, part: Rect) -> impl Iterator<Item = u32> {
        let row = move |y| (part.left..part.right).map(move |x| self.color(x, y));
        (part.top..part.bottom).flat_map(row)
    }

    /// Whether any two pixels differ.
    #[cfg(feature = "apps")]
    pub(crate) fn is_drawn_on(&self) -> bool {
        let step = self.format.bytes();
        self.bytes[step..] != self.bytes[..self.bytes.len() - step]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn high_colours_span_the_whole_range() {
        assert_eq!([0xFFFF, 0xF800, 0x0400].map(high_color::<6>), [0xFF_FFFF, 0xFF_0000, 0x8200]);
        assert_eq!([0x7FFF, 0x83E0, 0x0010].map(high_color::<5>), [0xFF_FFFF, 0xFF00, 0x84]);
    }
}
