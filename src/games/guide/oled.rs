//! The guide's picture of the oled game: its display, as large as there is room for, above the
//! advice and the key bar.

use super::paint::{FOOT_ROWS, blank_page, draw_foot};
use super::progress::Progress;
use crate::Renderer;
use crate::dos::screen::dots::oled_cells;
use crate::dos::screen::{
    CELL_HEIGHT, Device, OLED_HEIGHT, OLED_WIDTH, PALETTE, Pixels, Rect, Screen,
};

/// The display's last rows are never lit, so the guide may cover them.
const ROWS_IN_USE: usize = OLED_HEIGHT - 2 * FOOT_ROWS;
const ZOOM: usize = 5;

/// `None` if the terminal has room for the display alone.
pub(super) fn picture(
    progress: &Progress,
    display: &Pixels,
    terminal: Option<(usize, usize)>,
) -> Option<Screen> {
    match terminal {
        Some(size) => in_characters(progress, display, size),
        None => Some(in_pixels(progress, display)),
    }
}

fn in_characters(
    progress: &Progress,
    display: &Pixels,
    terminal: (usize, usize),
) -> Option<Screen> {
    let (columns, rows) = Screen::DOS_SIZE;
    // A terminal leaves out a blank top row if it must.
    if terminal.0 < columns || terminal.1 < rows - 1 {
        return None;
    }
    let cells = oled_cells(display, terminal);
    let size = (cells[0].len(), cells.len());
    let page = (size.0.max(columns), size.1.max(rows));
    let left = (page.0 - size.0) / 2;
    let top = (page.1 - FOOT_ROWS).saturating_sub(size.1) / 2;
    let mut con = blank_page(page);
    for (row, cells) in (top..).zip(cells) {
        for (column, cell) in (left..).zip(cells) {
            con.put(column, row, cell);
        }
    }
    draw_foot(&mut con, progress);
    Some(con.screen().clone())
}

fn in_pixels(progress: &Progress, display: &Pixels) -> Screen {
    let mut con = blank_page(Screen::DOS_SIZE);
    draw_foot(&mut con, progress);
    let mut renderer = Renderer::new();
    renderer.draw(con.screen());
    let (width, height) = renderer.size();
    let mut pixels = Pixels::new((width, height), Device::Desktop);
    let foot = height - FOOT_ROWS * CELL_HEIGHT;
    for y in foot..height {
        for (index, color) in pixels.row_mut(y).iter_mut().zip(renderer.row(y)) {
            *index = PALETTE.iter().position(|known| known == color).unwrap_or(0) as u8;
        }
    }
    let area = Rect::centred((OLED_WIDTH * ZOOM, ROWS_IN_USE * ZOOM), (width, foot));
    for y in 0..area.height() {
        let row = &mut pixels.row_mut(area.top + y)[area.left..area.right];
        for (block, &index) in row.chunks_mut(ZOOM).zip(display.row(y / ZOOM)) {
            block.fill(index);
        }
    }
    let mut picture = con.screen().clone();
    picture.pixels = Some(Box::new(pixels));
    picture
}
