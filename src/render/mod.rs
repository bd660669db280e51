//! The one renderer: a Screen to the pixels that a VGA card would show.

mod font;
#[cfg(test)]
mod tests;

use std::fmt;
use std::time::Duration;

pub(crate) use font::narrow_glyph;

use crate::screen::{Bitmap, Cell, CursorShape, Glyph, Rect, Screen, color};

pub(crate) const CELL_WIDTH: usize = 9;
pub(crate) const CELL_HEIGHT: usize = font::GLYPH_HEIGHT;

pub(crate) const PALETTE: [u32; 16] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, //
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
];

/// The colour of a bitmap's lit pixels.
pub(crate) const BITMAP_COLOR: u8 = color::LIGHTCYAN;

/// The place in [`PALETTE`] of a rendered pixel.
pub(crate) fn palette_index(pixel: u32) -> u8 {
    if pixel == PALETTE[usize::from(color::BROWN)] {
        return color::BROWN;
    }
    // A channel's top bit is its colour bit, and only bright colours are odd.
    ((pixel & 1) << 3 | pixel >> 21 & 4 | pixel >> 14 & 2 | pixel >> 7 & 1) as u8
}

/// For each row of eight pixels, all ones where it is lit.
static MASKS: [[u32; 8]; 256] = {
    let mut masks = [[0; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        if (at / 8) & (0x80 >> (at % 8)) != 0 {
            masks[at / 8][at % 8] = u32::MAX;
        }
        at += 1;
    }
    masks
};

/// Which of the things that blink are lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blink {
    pub(crate) cursor: bool,
    pub(crate) text: bool,
}

impl Blink {
    pub(crate) const LIT: Self = Self { cursor: true, text: true };

    /// At 70 frames a second, the cursor changes every 8 frames and text every 16.
    pub(crate) fn after(elapsed: Duration) -> Self {
        let frames = elapsed.as_millis() * 70 / 1000;
        Self { cursor: frames & 8 == 0, text: frames & 16 == 0 }
    }
}

/// The size in pixels of a screen's picture.
pub(crate) fn picture_size(screen: &Screen) -> (usize, usize) {
    let (columns, rows) = screen.size();
    match screen.bitmap {
        Some(_) => (Bitmap::WIDTH, Bitmap::HEIGHT),
        None => (columns * CELL_WIDTH, rows * CELL_HEIGHT),
    }
}

/// Draws screens into a framebuffer, 9×16 pixels a cell. It remembers what it drew, and redraws
/// only the cells that have changed.
///
/// ```
/// use turbosnake::{Console, KeyScript, Renderer};
///
/// let con = Console::headless(KeyScript::default(), 1);
/// let mut renderer = Renderer::new();
/// assert!(renderer.draw(con.screen()));
/// assert!(!renderer.draw(con.screen()));
/// assert_eq!(renderer.size(), (720, 400));
/// assert_eq!(renderer.pixels()[13 * 720], 0xAAAAAA); // the cursor
/// ```
#[derive(Clone, Default)]
pub struct Renderer {
    pixels: Vec<u32>,
    size: (usize, usize),
    /// What the pixels show.
    cells: Vec<Cell>,
    bitmap: Option<Box<Bitmap>>,
    cursor: Option<((usize, usize), CursorShape)>,
    text_lit: bool,
    bright_backgrounds: bool,
}

impl Renderer {
    /// A renderer that has drawn nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws `screen` with the cursor and blinking text lit. Returns false if it is the same as
    /// the last one.
    pub fn draw(&mut self, screen: &Screen) -> bool {
        self.update(screen, Blink::LIT).is_some()
    }

    /// The picture row by row, each pixel `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The picture's width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    pub(crate) fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.size.0..][..self.size.0]
    }

    /// Draws `screen`, and returns a rectangle around the pixels that were redrawn.
    pub(crate) fn update(&mut self, screen: &Screen, blink: Blink) -> Option<Rect> {
        let size = picture_size(screen);
        let everything = size != self.size || screen.bright_backgrounds != self.bright_backgrounds;
        if everything {
            (self.size, self.bright_backgrounds) = (size, screen.bright_backgrounds);
            self.pixels.resize(size.0 * size.1, 0);
            self.cells = screen.cells().to_vec();
            (self.bitmap, self.cursor) = (None, None);
        }
        match &screen.bitmap {
            Some(bitmap) => self.update_bitmap(bitmap),
            None => self.update_cells(screen, blink, everything).map(|cells| Rect {
                left: cells.left * CELL_WIDTH,
                top: cells.top * CELL_HEIGHT,
                right: cells.right * CELL_WIDTH,
                bottom: cells.bottom * CELL_HEIGHT,
            }),
        }
    }

    fn update_bitmap(&mut self, bitmap: &Bitmap) -> Option<Rect> {
        if self.bitmap.as_deref() == Some(bitmap) {
            return None;
        }
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            let lit = bitmap.is_lit(index % Bitmap::WIDTH, index / Bitmap::WIDTH);
            *pixel = PALETTE[usize::from(if lit { BITMAP_COLOR } else { color::BLACK })];
        }
        self.bitmap = Some(Box::new(bitmap.clone()));
        Some(Rect::new(0, 0, Bitmap::WIDTH, Bitmap::HEIGHT))
    }

    fn update_cells(&mut self, screen: &Screen, blink: Blink, everything: bool) -> Option<Rect> {
        let (columns, rows) = screen.size();
        let blinked = std::mem::replace(&mut self.text_lit, blink.text) != blink.text;
        let mut changed = None;
        for row in 0..rows {
            let cells = screen.row(row);
            if !everything && !blinked && Cell::same_row(cells, &self.cells[row * columns..]) {
                continue;
            }
            for (column, &cell) in cells.iter().enumerate() {
                let old = std::mem::replace(&mut self.cells[row * columns + column], cell);
                if everything || old != cell || (blinked && screen.colors(cell.attribute()).2) {
                    self.draw_cell(screen, column, row);
                    changed = Some(Rect::new(column, row, 1, 1).union(changed));
                }
            }
        }

        let shown = blink.cursor && screen.cursor_shape != CursorShape::Hidden;
        let cursor = shown.then(|| (screen.cursor(), screen.cursor_shape));
        let old = std::mem::replace(&mut self.cursor, cursor);
        if old != cursor {
            for ((column, row), _) in old.into_iter().chain(cursor) {
                self.draw_cell(screen, column, row);
                changed = Some(Rect::new(column, row, 1, 1).union(changed));
            }
        }
        if changed.is_some() && shown {
            self.draw_cursor(screen);
        }
        changed
    }

    #[inline]
    fn draw_cell(&mut self, screen: &Screen, column: usize, row: usize) {
        let cell = screen.row(row)[column];
        let (text, background, blinks) = screen.colors(cell.attribute());
        let background = PALETTE[usize::from(background)];
        let flip =
            if blinks && !self.text_lit { 0 } else { background ^ PALETTE[usize::from(text)] };
        let lines = match cell.glyph() {
            Glyph::Byte(byte) => &font::CP437_LINES[usize::from(byte)],
            Glyph::Foreign(_) => &font::narrow_placeholder(),
            Glyph::Left(ch) => &font::wide(ch)[0],
            Glyph::Right(ch) => &font::wide(ch)[1],
        };
        for (pixels, &line) in self.scan_lines(column, row).zip(lines) {
            let masks = &MASKS[usize::from((line >> 1) as u8)];
            for (pixel, mask) in pixels.iter_mut().zip(masks) {
                *pixel = background ^ flip & mask;
            }
            pixels[8] = background ^ flip & u32::from(line & 1).wrapping_neg();
        }
    }

    fn draw_cursor(&mut self, screen: &Screen) {
        let (column, row) = screen.cursor();
        let (text, ..) = screen.colors(screen.row(row)[column].attribute());
        let lines = if screen.cursor_shape == CursorShape::Solid { 0..CELL_HEIGHT } else { 13..15 };
        for pixels in self.scan_lines(column, row).take(lines.end).skip(lines.start) {
            pixels.fill(PALETTE[usize::from(text)]);
        }
    }

    #[inline]
    fn scan_lines(&mut self, column: usize, row: usize) -> impl Iterator<Item = &mut [u32]> {
        let width = self.size.0;
        let band = &mut self.pixels[row * CELL_HEIGHT * width..][..CELL_HEIGHT * width];
        band.chunks_exact_mut(width).map(move |line| &mut line[column * CELL_WIDTH..][..CELL_WIDTH])
    }
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Renderer").field("size", &self.size).finish_non_exhaustive()
    }
}
