//! Pixels as characters, for a display that has only those.

use super::braille::{DOTS, FIRST};
use super::{Cell, Glyph, OLED_COLOR, OLED_HEIGHT, OLED_WIDTH, Pixels};

/// Columns and rows.
type Size = (usize, usize);

pub(crate) const OLED_IN_BRAILLE: Size = (OLED_WIDTH / 2, OLED_HEIGHT / 4);

pub(crate) fn grid((columns, rows): Size, cell: impl Fn(usize, usize) -> Cell) -> Vec<Vec<Cell>> {
    (0..rows).map(|row| (0..columns).map(|column| cell(column, row)).collect()).collect()
}

pub(crate) fn braille(is_lit: impl Fn(usize, usize) -> bool) -> Glyph {
    let dots = DOTS.iter().rfold(0, |dots, &(x, y)| dots << 1 | u32::from(is_lit(x, y)));
    // Some fonts draw the empty pattern as eight hollow dots.
    match char::from_u32(FIRST + dots) {
        Some(ch) if dots != 0 => Glyph::Foreign(ch),
        _ => Glyph::Byte(b' '),
    }
}

/// The rows that show an OLED display: half blocks if `terminal` has room, or else braille.
pub(crate) fn oled_cells(pixels: &Pixels, terminal: Size) -> Vec<Vec<Cell>> {
    let is_lit = |x: usize, y: usize| pixels.row(y)[x] != 0;
    let blocks = (OLED_WIDTH, OLED_HEIGHT / 2);
    if terminal.0 < blocks.0 || terminal.1 < blocks.1 {
        return grid(OLED_IN_BRAILLE, |column, row| {
            Cell::new(braille(|x, y| is_lit(2 * column + x, 4 * row + y)), OLED_COLOR)
        });
    }
    grid(blocks, |x, row| {
        let halves = usize::from(is_lit(x, 2 * row)) | usize::from(is_lit(x, 2 * row + 1)) << 1;
        Cell::new(Glyph::Foreign([' ', '▀', '▄', '█'][halves]), OLED_COLOR)
    })
}
