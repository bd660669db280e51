//! The small display of the `oled` game, which a terminal draws in a way of its own.

use super::color;

pub(crate) const OLED_WIDTH: usize = 128;
pub(crate) const OLED_HEIGHT: usize = 64;
pub(crate) const OLED_COLOR: u8 = color::LIGHTCYAN;
