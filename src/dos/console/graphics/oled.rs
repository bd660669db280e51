//! The small display of the `oled` game, with the driver that its article leaves out.

use std::ops::RangeInclusive;

use crate::dos::console::Console;
use crate::dos::render::narrow_glyph;
use crate::dos::screen::{Device, OLED_COLOR, OLED_HEIGHT, OLED_WIDTH, Pixels, color};

const PAGES: usize = OLED_HEIGHT / 8;

impl Console {
    /// Shows an OLED display in place of the text, and writes `bytes` to one of its 8 pages from
    /// column `x`. A byte is a column of 8 pixels with bit 0 on top. What does not fit is dropped.
    #[doc(alias = "OLED_DrawPage")]
    #[track_caller]
    pub(crate) fn draw_page(&mut self, page: usize, x: usize, bytes: &[u8]) {
        self.write_page(page, x, bytes);
        self.trace("OLED_DrawPage", format_args!("{page}, {x}, {} bytes", bytes.len()));
    }

    #[doc(alias = "OLED_ClearPages")]
    #[track_caller]
    pub(crate) fn clear_pages(&mut self, pages: RangeInclusive<usize>) {
        for page in (0..PAGES).filter(|page| pages.contains(page)) {
            self.write_page(page, 0, &[0; OLED_WIDTH]);
        }
        self.trace("OLED_ClearPages", format_args!("{}, {}", pages.start(), pages.end()));
    }

    /// Draws all that surrounds the field on pages 2 to 6: a line of text above it, and its upper
    /// and lower edge, dotted because the snake passes through them.
    #[doc(alias = "OLED_ShowStatus")]
    #[track_caller]
    pub(crate) fn show_status(&mut self, label: &str, score: impl Into<i32>) {
        let score = score.into();
        let text = format!("{label:<14.14}{score:>2}");
        for (x, column) in text.bytes().flat_map(columns_of).enumerate() {
            let [upper, lower] = column.to_le_bytes();
            let dot = u8::from(x.is_multiple_of(2));
            self.write_page(0, x, &[upper]);
            self.write_page(1, x, &[lower | dot << 6]);
            self.write_page(7, x, &[dot]);
        }
        self.trace("OLED_ShowStatus", format_args!("{label:?}, {score}"));
    }

    fn write_page(&mut self, page: usize, x: usize, bytes: &[u8]) {
        self.leave_graphics();
        let size = (OLED_WIDTH, OLED_HEIGHT);
        let pixels =
            self.screen.pixels.get_or_insert_with(|| Box::new(Pixels::new(size, Device::Oled)));
        if page >= PAGES {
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

/// A character turned from rows into columns, with bit 0 on top.
fn columns_of(byte: u8) -> [u16; 8] {
    let rows = narrow_glyph(byte);
    std::array::from_fn(|x| {
        rows.iter().rfold(0, |column, row| column << 1 | u16::from(row >> (7 - x) & 1))
    })
}
