//! The mouse pointer, which is laid over the picture and is no part of it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    /// In pixels of the picture.
    pub(crate) position: (usize, usize),
    /// Unused in text mode, where the pointer inverts a cell's colours.
    pub(crate) shape: PointerShape,
}

/// 16×16 pixels as a DOS mouse driver takes them: a word a row, with the high bit on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointerShape {
    /// The pixel of the shape that marks the position, such as an arrow's tip.
    pub(crate) hot_spot: (i16, i16),
    /// A clear bit makes its pixel black.
    pub(crate) keep: [u16; 16],
    /// A set bit then inverts it.
    pub(crate) invert: [u16; 16],
}

impl PointerShape {
    pub(crate) const ARROW: Self = Self {
        hot_spot: (0, 0),
        keep: [
            0x3FFF, 0x1FFF, 0x0FFF, 0x07FF, 0x03FF, 0x01FF, 0x00FF, 0x007F, //
            0x003F, 0x001F, 0x01FF, 0x00FF, 0x30FF, 0xF87F, 0xF87F, 0xFCFF,
        ],
        invert: [
            0x0000, 0x4000, 0x6000, 0x7000, 0x7800, 0x7C00, 0x7E00, 0x7F00, //
            0x7F80, 0x7C00, 0x6C00, 0x4600, 0x0600, 0x0300, 0x0300, 0x0000,
        ],
    };
}

impl Pointer {
    pub(crate) fn at(x: usize, y: usize) -> Self {
        Self { position: (x, y), shape: PointerShape::ARROW }
    }
}
