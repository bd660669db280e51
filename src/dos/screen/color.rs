//! Turbo C's colour numbers, for [`textcolor`](crate::Console::textcolor) and
//! [`textbackground`](crate::Console::textbackground). A background takes the first eight.

/// `#000000`
pub const BLACK: u8 = 0;
/// `#0000AA`
pub const BLUE: u8 = 1;
/// `#00AA00`
pub const GREEN: u8 = 2;
/// `#00AAAA`
pub const CYAN: u8 = 3;
/// `#AA0000`
pub const RED: u8 = 4;
/// `#AA00AA`
pub const MAGENTA: u8 = 5;
/// `#AA5500`
pub const BROWN: u8 = 6;
/// `#AAAAAA`
pub const LIGHTGRAY: u8 = 7;
/// `#555555`
pub const DARKGRAY: u8 = 8;
/// `#5555FF`
pub const LIGHTBLUE: u8 = 9;
/// `#55FF55`
pub const LIGHTGREEN: u8 = 10;
/// `#55FFFF`
pub const LIGHTCYAN: u8 = 11;
/// `#FF5555`
pub const LIGHTRED: u8 = 12;
/// `#FF55FF`
pub const LIGHTMAGENTA: u8 = 13;
/// `#FFFF55`
pub const YELLOW: u8 = 14;
/// `#FFFFFF`
pub const WHITE: u8 = 15;
/// Add this to a text colour to make it blink.
pub const BLINK: u8 = 128;

/// The attribute for `text` on `background`, as [`textattr`](crate::Console::textattr) and
/// [`write_at`](crate::Console::write_at) take it. A background beyond the first eight blinks.
pub const fn on(text: u8, background: u8) -> u8 {
    background << 4 | text
}
