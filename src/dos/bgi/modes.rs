//! The drivers and their modes.

use super::settings::Surface;
use crate::dos::screen::Format;

pub(crate) const VGA: i32 = 9;
pub(crate) const VGAHI: i32 = 2;

pub(crate) const NOT_DETECTED: i32 = -2;
pub(crate) const NO_DRIVER_FILE: i32 = -3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    pub(crate) name: &'static str,
    pub(crate) bios_mode: u16,
    aspect: i32,
    /// In a four-colour mode, the three colours besides the background.
    pub(crate) cga_colors: Option<[u8; 3]>,
}

const fn mode(name: &'static str, bios_mode: u16, aspect: i32) -> Mode {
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

/// Stands for the BIOS's mode where VESA has none.
const MISSING: Mode = mode("", 0, 0);

/// The SuperVGA drivers that programs install, each with what its file's name contains. They are
/// Jordan Hargrave's, Borland's and Ullrich von Bassewitz's. Others of 256 colours numbered their modes as his did.
const USER_DRIVERS: [(&str, &str, &[Mode]); 6] = [
    (
        "256",
        "SVGA256",
        &[
            mode("VGA/MCGA 320x200x256", 0x13, 8600),
            mode("VESA 640x400x256", 0x100, 9500),
            mode("VESA 640x480x256", 0x101, 11_100),
            mode("VESA 800x600x256", 0x103, 10_000),
            mode("VESA 1024x768x256", 0x105, 10_000),
        ],
    ),
    (
        "SVGA16",
        "SVGA16",
        &[
            mode("EGA/VGA 320x200x16", 0x0D, 8600),
            mode("EGA/VGA 640x200x16", 0x0E, 4500),
            mode("EGA/VGA 640x350x16", 0x10, 7750),
            mode("VGA 640x480x16", 0x12, 10_000),
            mode("VESA 800x600x16", 0x102, 10_000),
            mode("VESA 1024x768x16", 0x104, 10_000),
        ],
    ),
    (
        "VESA16",
        "VESA16",
        &[mode("VESA 800x600x16", 0x102, 10_000), mode("VESA 1024x768x16", 0x104, 10_000)],
    ),
    (
        "32K",
        "SVGA32K",
        &[
            mode("SuperVGA 320x200x32k", 0x10D, 8600),
            MISSING,
            MISSING,
            mode("SuperVGA 640x480x32k", 0x110, 11_100),
            mode("SuperVGA 800x600x32k", 0x113, 10_000),
            mode("SuperVGA 1024x768x32k", 0x116, 10_000),
        ],
    ),
    (
        "64K",
        "SVGA64K",
        &[
            mode("SuperVGA 320x200x64k", 0x10E, 8600),
            MISSING,
            MISSING,
            mode("SuperVGA 640x480x64k", 0x111, 11_100),
            mode("SuperVGA 800x600x64k", 0x114, 10_000),
            mode("SuperVGA 1024x768x64k", 0x117, 10_000),
        ],
    ),
    (
        "SVGA.",
        "SVGA",
        &[
            mode("320x200 VGA", 0x13, 8600),
            // It stands for the best that the card has.
            mode("1024x768 SVGA", 0x105, 10_000),
            mode("640x400 SVGA", 0x100, 9500),
            mode("640x480 SVGA", 0x101, 11_100),
            mode("800x600 SVGA", 0x103, 10_000),
            mode("1024x768 SVGA", 0x105, 10_000),
        ],
    ),
];
const FIRST_USER_DRIVER: usize = 16;

impl Mode {
    pub(crate) fn surface(self, size: (usize, usize), last_index: u8, format: Format) -> Surface {
        let last_color = match format {
            Format::Indexed => last_index.into(),
            Format::Rgb555 => 0x7FFF,
            Format::Rgb565 | Format::Rgb888 => 0xFFFF,
        };
        Surface { size, last_color, format, aspect: self.aspect, is_window: false }
    }
}

/// The number of the driver that stands in for a file.
#[cfg(feature = "apps")]
pub(crate) fn user_driver(file: &[u8]) -> Option<i32> {
    let name = String::from_utf8_lossy(file).to_uppercase() + ".";
    let index = USER_DRIVERS.iter().position(|(part, ..)| name.contains(part))?;
    Some((FIRST_USER_DRIVER + index) as i32)
}

/// A driver's name and modes, or the error code if a VGA card cannot imitate it.
pub(crate) fn driver(number: i32) -> Result<(&'static str, &'static [Mode]), i32> {
    match number {
        1 => Ok(("CGA", &CGA_MODES[..5])),
        2 => Ok(("CGA", &CGA_MODES)),
        3 | 4 => Ok(("EGAVGA", &VGA_MODES[..2])),
        VGA => Ok(("EGAVGA", &VGA_MODES)),
        ..=10 => Err(NOT_DETECTED),
        _ => {
            let known = USER_DRIVERS.get((number as usize).wrapping_sub(FIRST_USER_DRIVER));
            known.map(|&(_, name, modes)| (name, modes)).ok_or(NO_DRIVER_FILE)
        }
    }
}
