//! The display driver, which the article leaves out. Pages 2 to 6 are the field.

use std::ops::RangeInclusive;

use crate::Console;
use crate::dos::render::narrow_glyph;
use crate::dos::screen::OLED_WIDTH;

#[doc(alias = "OLED_Clear_Row")]
pub(super) fn clear_pages(con: &mut Console, pages: RangeInclusive<usize>) {
    for page in pages {
        con.draw_page(page, 0, &[0; OLED_WIDTH]);
    }
}

/// Draws all that surrounds the field: a line of text above it, and its upper and lower edge,
/// dotted because the snake passes through them.
pub(super) fn show_status(con: &mut Console, label: &str, score: u8) {
    let text = format!("{label:<14}{score:>2}");
    let dotted = |x: usize| u8::from(x.is_multiple_of(2));
    for (x, column) in text.bytes().flat_map(columns_of).enumerate() {
        let [upper, lower] = column.to_le_bytes();
        con.draw_page(0, x, &[upper]);
        con.draw_page(1, x, &[lower | dotted(x) << 6]);
        con.draw_page(7, x, &[dotted(x)]);
    }
}

/// A character turned from rows into columns, with bit 0 on top.
fn columns_of(byte: u8) -> [u16; 8] {
    let rows = narrow_glyph(byte);
    std::array::from_fn(|x| {
        rows.iter().rfold(0, |column, row| column << 1 | u16::from(row >> (7 - x) & 1))
    })
}
