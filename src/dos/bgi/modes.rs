//! The drivers and their modes.

use super::settings::Surface;

pub(crate) const VGA: i32 = 9;
pub(crate) const VGAHI: i32 = 2;

pub(crate) const NOT_DETECTED: i32 = -2;
pub(crate) const NO_DRIVER_FILE: i32 = -3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    pub(crate) name: &'static str,
    pub(crate) bios_mode: u8,
    aspect: i32,
    /// In a four-colour mode, the three colours besides the background.
    pub(crate) cga_colors: Option<[u8; 3]>,
}

const fn mode(name: &'static str, bios_mode: u8, aspect: i32) -> Mode {
    Mode { name, bios_mode, aspect, cga_colors: None }
}

const fn cga(name: &'static str, colors: [u8; 3]) -> Mode {
    Mode { cga_colors: Some(colors), ..mode(name, 0x04, 8333) }
}

const CGA_MODES: [Mode; 6] = [
    cga("320 x 200 CGA C0", [10, 12, 14]),
    cga("320 x 200 CGA C1", [11, 13, 15]),
    cga("320 x 200 CGA C2", [2, 4, 6]),
    cga("320 x 200 CGA C3", [3, 5, 7]),
    mode("640 x 200 CGA", 0x06, 4167),
    mode("640 x 480 MCGA", 0x11, 10_000),
];

const VGA_MODES: [Mode; 3] = [
    mode("640 x 200 EGA", 0x0E, 4500),
    mode("640 x 350 EGA", 0x10, 7750),
    mode("640 x 480 VGA", 0x12, 10_000),
];

impl Mode {
    pub(crate) fn surface(self, size: (usize, usize), last_color: u8) -> Surface {
        Surface { size, last_color, aspect: self.aspect }
    }
}

/// A driver's name and modes, or the error code if a VGA card cannot imitate it.
pub(crate) fn driver(number: i32) -> Result<(&'static str, &'static [Mode]), i32> {
    match number {
        1 => Ok(("CGA", &CGA_MODES[..5])),
        2 => Ok(("CGA", &CGA_MODES)),
        3 | 4 => Ok(("EGAVGA", &VGA_MODES[..2])),
        VGA => Ok(("EGAVGA", &VGA_MODES)),
        ..=10 => Err(NOT_DETECTED),
        _ => Err(NO_DRIVER_FILE),
    }
}
