//! Pixels as characters: braille, eight dots to a cell, or half blocks where an OLED has room.

use crate::dos::render::nearest_text_color;
use crate::dos::screen::dots::{braille, grid, oled_cells};
use crate::dos::screen::{Cell, Device, Glyph, Pixels, Rect, Screen, color};

/// Columns and rows.
pub(super) type Size = (usize, usize);

pub(super) fn rows(screen: &Screen, pixels: &Pixels, terminal: Size) -> Vec<Vec<Cell>> {
    if pixels.device == Device::Oled {
        return oled_cells(pixels, terminal);
    }
    let (width, height) = if pixels.device == Device::Monitor { (640, 480) } else { pixels.size() };
    // A cell is about twice as high as it is wide.
    let columns = terminal.0.min(2 * terminal.1 * width / height).max(1);
    let size = (columns, (columns * height / width / 2).clamp(1, terminal.1));
    let mut rows = grid(size, |column, row| scaled_cell(pixels, size, (column, row)));
    show_printed_text(screen, &mut rows, size);
    if let Some((x, y)) = screen.pointer.map(|pointer| pointer.position) {
        let row = rows.get_mut(y * size.1 / pixels.size().1);
        if let Some(cell) = row.and_then(|row| row.get_mut(x * size.0 / pixels.size().0)) {
            *cell = cell.with_attribute(cell.attribute() ^ 0x77);
        }
    }
    rows
}

/// The commonest colour is the background. Any other pixel lights its dot, so thin lines survive.
fn scaled_cell(pixels: &Pixels, size: Size, (column, row): Size) -> Cell {
    let (width, height) = pixels.size();
    let dot = |x: usize, y: usize| {
        let [left, right] = [x, x + 1].map(|x| (2 * column + x) * width / (2 * size.0));
        let [top, bottom] = [y, y + 1].map(|y| (4 * row + y) * height / (4 * size.1));
        Rect { left, top, right: right.max(left + 1), bottom: bottom.max(top + 1) }
    };
    let colors_in = |part: Rect| pixels.colors_in(part).map(nearest_text_color);
    let mut counts = [0; 16];
    for color in colors_in(dot(0, 0).union(Some(dot(1, 3)))) {
        counts[usize::from(color)] += 1;
    }
    let commonest = |but: Option<u8>| {
        let others = (0..16).filter(|&color| Some(color) != but);
        others.max_by_key(|&color| counts[usize::from(color)]).unwrap_or(0)
    };
    let background = commonest(None);
    let glyph = braille(|x, y| colors_in(dot(x, y)).any(|color| color != background));
    Cell::new(glyph, color::on(commonest(Some(background)), background))
}

/// Scaled down, prompts could not be read, so each printed line is laid over its place as text.
fn show_printed_text(screen: &Screen, rows: &mut [Vec<Cell>], size: Size) {
    let is_printed = |cell: &Cell| cell.byte() != b' ';
    let mut free = 0;
    for row in 0..screen.size().1 {
        let cells = screen.row(row);
        let ends = cells.iter().position(is_printed).zip(cells.iter().rposition(is_printed));
        let Some((first, last)) = ends else { continue };
        let place = (row * size.1 / screen.size().1).max(free).min(size.1 - 1);
        free = place + 1;
        let places = rows[place].iter_mut().skip(first * size.0 / screen.size().0);
        for (to, from) in places.zip(&cells[first..=last]) {
            *to = Cell::new(Glyph::Byte(from.byte()), color::WHITE);
        }
    }
}
