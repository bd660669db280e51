//! The small display of the `oled` game.

use crate::dos::console::Console;
use crate::dos::screen::{Device, OLED_COLOR, OLED_HEIGHT, OLED_WIDTH, Pixels, color};

impl Console {
    /// Shows an OLED display in place of the text, and writes `bytes` to one of its 8 pages from
    /// column `x`. A byte is a column of 8 pixels with bit 0 on top. What does not fit is dropped.
    pub(crate) fn draw_page(&mut self, page: usize, x: usize, bytes: &[u8]) {
        self.leave_graphics();
        let size = (OLED_WIDTH, OLED_HEIGHT);
        let pixels =
            self.screen.pixels.get_or_insert_with(|| Box::new(Pixels::new(size, Device::Oled)));
        if page >= OLED_HEIGHT / 8 {
            return;
        }
        for bit in 0..8 {
            let row = &mut pixels.row_mut(8 * page + bit)[x.min(OLED_WIDTH)..];
            for (pixel, byte) in row.iter_mut().zip(bytes) {
                *pixel = if byte & 1 << bit == 0 { color::BLACK } else { OLED_COLOR };
            }
        }
        self.tally.add(bytes.len().min(OLED_WIDTH.saturating_sub(x)));
    }
}
