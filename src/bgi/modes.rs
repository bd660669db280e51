//! The drivers, their modes, and the error codes.

use super::settings::Surface;

pub(crate) const DETECT: i32 = 0;
pub(crate) const VGA: i32 = 9;
pub(crate) const VGAHI: i32 = 2;

pub(crate) const NOT_INITIALIZED: i32 = -1;
pub(crate) const NOT_DETECTED: i32 = -2;
pub(crate) const NO_DRIVER_FILE: i32 = -3;
pub(crate) const INVALID_MODE: i32 = -10;
pub(super) const ERROR: i32 = -11;
pub(super) const INVALID_FONT_NUMBER: i32 = -14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    pub(crate) name: &'static str,
    pub(crate) bios_mode: u8,
    aspect: i32,
    /// Which three colours a mode of four has besides its background.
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

/// A driver's name and modes, or the error for one that a VGA card cannot stand in for.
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

/// `grapherrormsg`, given the name of the driver that was loaded.
pub(crate) fn error_message(code: i32, driver: Option<&str>) -> String {
    let file = driver.map(|name| format!("{name}.BGI")).unwrap_or_default();
    let message = match code {
        0 => "No error",
        NOT_INITIALIZED => "(BGI) graphics not installed",
        NOT_DETECTED => "Graphics hardware not detected",
        NO_DRIVER_FILE => return format!("Device driver file not found ({file})"),
        -4 => return format!("Invalid device driver file ({file})"),
        -5 => "Not enough memory to load driver",
        -6 => "Out of memory in scan fill",
        -7 => "Out of memory in flood fill",
        -8 => "Font file not found ()",
        -9 => "Not enough memory to load font",
        INVALID_MODE => "Invalid graphics mode for selected driver",
        ERROR => "Graphics error",
        -12 => "Graphics I/O error",
        -13 => "Invalid font file ()",
        INVALID_FONT_NUMBER => "Invalid font number",
        -16 => "Invalid Printer Initialize",
        -17 => "Printer Module Not Linked",
        -18 => "Invalid File Version Number",
        _ => return format!("Graphics error ({})", code as u16),
    };
    message.into()
}
