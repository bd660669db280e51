//! The codes of `graphresult`, and their messages.

use super::modes::{NO_DRIVER_FILE, NOT_DETECTED};

pub(crate) const NOT_INITIALIZED: i32 = -1;
pub(crate) const INVALID_MODE: i32 = -10;
pub(super) const ERROR: i32 = -11;
pub(super) const INVALID_FONT_NUMBER: i32 = -14;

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
