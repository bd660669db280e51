//! The one renderer: a Screen to the pixels that a VGA card would show.

mod font;
mod glow;
mod graphics;
mod look;
mod monitor;
mod span;
mod stretch;
#[cfg(all(test, feature = "apps"))]
mod tests;

use std::fmt;

pub(crate) use font::{BUILT_IN_FONT, bios_glyph, widened};
#[cfg(feature = "apps")]
pub(crate) use font::{narrow_glyph, wide_glyph};
pub(crate) use look::Look;
pub(crate) use monitor::Monitor;
#[cfg(feature = "unstable-internals")]
pub use monitor::Tube;
use span::{Inks, Span};

use crate::dos::screen::{
    CELL_HEIGHT, CELL_WIDTH, Cell, CursorShape, Drawing, LoadedFont, PALETTE, Pointer, Rect,
    Screen, color,
};

/// The place in [`PALETTE`] of a colour that is in it.
pub(crate) fn palette_index(pixel: u32) -> u8 {
    if pixel == PALETTE[usize::from(color::BROWN)] {
        return color::BROWN;
    }
    // In the 16 text colours, each channel's top bit is one bit of the index, and only the bright
    // eight have an odd blue.
    ((pixel & 1) << 3 | pixel >> 21 & 4 | pixel >> 14 & 2 | pixel >> 7 & 1) as u8
}

/// The text colour that looks most like any colour.
#[cfg(any(feature = "terminal", feature = "apps"))]
pub(crate) fn nearest_text_color(color: u32) -> u8 {
    /// By the top four bits of red, green and blue.
    static NEAREST: std::sync::LazyLock<[u8; 4096]> = std::sync::LazyLock::new(|| {
        std::array::from_fn(|at| {
            let color = (at & 0xF00) << 8 | (at & 0xF0) << 4 | at & 0xF;
            let gap = |index: &u8| distance(PALETTE[usize::from(*index)], color as u32 * 0x11);
            (0..16).min_by_key(gap).unwrap_or(0)
        })
    });
    NEAREST[(color >> 12 & 0xF00 | color >> 8 & 0xF0 | color >> 4 & 0xF) as usize]
}

/// The square of the distance between two colours.
#[cfg(any(feature = "terminal", feature = "apps"))]
pub(crate) fn distance(a: u32, b: u32) -> u32 {
    let channels = a.to_le_bytes().into_iter().zip(b.to_le_bytes());
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// Whether the cursor and blinking text are visible at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blink {
    pub(crate) cursor: bool,
    pub(crate) text: bool,
}

impl Blink {
    pub(crate) const LIT: Self = Self { cursor: true, text: true };

    /// At 70 frames a second, the cursor changes every 8 frames and text every 16.
    #[cfg(any(feature = "window", feature = "web", all(test, feature = "apps")))]
    pub(crate) fn after(elapsed: std::time::Duration) -> Self {
        let frames = elapsed.as_millis() * 70 / 1000;
        Self { cursor: frames & 8 == 0, text: frames & 16 == 0 }
    }
}

/// Draws screens into a framebuffer, 9×16 pixels a cell or a graphics mode's own pixels. It
/// remembers what it drew, and redraws a row only from its first change to its last.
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
    /// The cells as they were last drawn.
    cells: Vec<Cell>,
    graphics: Option<Box<graphics::Drawn>>,
    /// The cell under the mouse pointer.
    pointer: Option<(usize, usize)>,
    cursor: Option<((usize, usize), CursorShape)>,
    text_lit: bool,
    bright_backgrounds: bool,
    font: LoadedFont,
    palette: [u32; 16],
    drawing: Drawing,
    inks: Inks,
    /// The cells being drawn. It is kept to save allocating it for each row.
    span: Span,
    changes: Vec<Rect>,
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

    pub(crate) fn shows_text(&self) -> bool {
        self.graphics.is_none()
    }

    /// The parts that the last update redrew.
    fn changes(&self) -> &[Rect] {
        &self.changes
    }

    /// Draws `screen`, and returns a rectangle around the pixels that were redrawn.
    pub(crate) fn update(&mut self, screen: &Screen, blink: Blink) -> Option<Rect> {
        let size = screen.picture_size();
        let everything = size != self.size
            || screen.bright_backgrounds != self.bright_backgrounds
            || screen.font != self.font
            || screen.palette != self.palette
            || screen.pixels.is_some() != self.graphics.is_some();
        if everything {
            self.size = size;
            self.bright_backgrounds = screen.bright_backgrounds;
            self.pixels.resize(size.0 * size.1, 0);
            self.cells = screen.cells().to_vec();
            self.font = screen.font.clone();
            self.palette = screen.palette;
            self.graphics = None;
            self.cursor = None;
            self.pointer = None;
        }
        self.changes.clear();
        match &screen.pixels {
            Some(pixels) => {
                let graphics = self.graphics.get_or_insert_default();
                graphics.update(pixels, screen.pointer, &mut self.pixels, &mut self.changes);
            }
            None => self.update_cells(screen, blink, everything),
        }
        self.changes.iter().fold(None, |around, part| Some(part.union(around)))
    }

    fn update_cells(&mut self, screen: &Screen, blink: Blink, everything: bool) {
        let (columns, rows) = screen.size();
        let blinked = std::mem::replace(&mut self.text_lit, blink.text) != blink.text;
        if everything || blinked {
            self.inks = Inks::new(screen.bright_backgrounds, blink.text);
        }
        let old_drawing = std::mem::replace(&mut self.drawing, screen.drawing.clone());
        for row in 0..rows {
            let cells = screen.row(row);
            let drawn = &mut self.cells[row * columns..][..columns];
            if !everything && !blinked && Cell::same_row(cells, drawn) {
                continue;
            }
            let is_stale = |(cell, old): (&Cell, &Cell)| {
                everything || cell != old || (blinked && screen.colors(cell.attribute()).2)
            };
            let pairs = || cells.iter().zip(&*drawn);
            if let (Some(first), Some(last)) =
                (pairs().position(is_stale), pairs().rposition(is_stale))
            {
                drawn.copy_from_slice(cells);
                self.draw_cells(&cells[first..=last], first, row);
            }
        }

        if !everything && old_drawing != screen.drawing {
            self.update_drawing(screen, &old_drawing);
        }

        let shown = blink.cursor && screen.shows_cursor();
        let cursor = shown.then(|| (screen.cursor(), screen.cursor_shape));
        let old = std::mem::replace(&mut self.cursor, cursor);
        if old != cursor {
            for ((column, row), _) in old.into_iter().chain(cursor) {
                self.draw_cells(&screen.row(row)[column..=column], column, row);
            }
        }
        self.update_pointer(screen);
        if !self.changes.is_empty() && shown {
            self.draw_cursor(screen);
        }
    }

    fn update_drawing(&mut self, screen: &Screen, old: &Drawing) {
        let (columns, rows) = screen.size();
        for row in 0..rows {
            let is_stale =
                |&column: &usize| screen.drawing.patch(column, row) != old.patch(column, row);
            if let Some((first, last)) =
                (0..columns).find(is_stale).zip((0..columns).rfind(is_stale))
            {
                self.draw_cells(&screen.row(row)[first..=last], first, row);
            }
        }
    }

    /// A mouse driver shows its pointer in text by inverting the colours of a cell.
    fn update_pointer(&mut self, screen: &Screen) {
        let place = screen.pointer.map(|Pointer { position: (x, y), .. }| {
            (x.min(self.size.0 - 1) / CELL_WIDTH, y.min(self.size.1 - 1) / CELL_HEIGHT)
        });
        let old = std::mem::replace(&mut self.pointer, place);
        if let Some((column, row)) = old.filter(|_| old != place) {
            self.draw_cells(&screen.row(row)[column..=column], column, row);
        }
        if let Some((column, row)) = place.filter(|_| old != place || !self.changes.is_empty()) {
            let cell = screen.row(row)[column];
            self.draw_cells(&[cell.with_attribute(cell.attribute() ^ 0x77)], column, row);
        }
    }

    /// Draws part of a row.
    fn draw_cells(&mut self, cells: &[Cell], column: usize, row: usize) {
        self.span.set(cells, &self.inks, &self.font);
        let area = Rect::new(column, row, cells.len(), 1).times((CELL_WIDTH, CELL_HEIGHT));
        let width = self.size.0;
        let band = &mut self.pixels[area.top * width..area.bottom * width];
        self.span.draw(band, area.left);
        if self.palette != PALETTE {
            for line in band.chunks_exact_mut(width) {
                for pixel in &mut line[area.left..area.right] {
                    *pixel = self.palette[usize::from(palette_index(*pixel))];
                }
            }
        }
        if !self.drawing.is_empty() {
            (column..column + cells.len()).for_each(|column| self.draw_patch(column, row));
        }
        self.changes.push(area);
    }

    fn draw_patch(&mut self, column: usize, row: usize) {
        let Some(patch) = self.drawing.patch(column, row) else { return };
        for (y, drawn) in patch.iter().enumerate() {
            let line = scan_line(&mut self.pixels, self.size.0, (column, row), y);
            for (pixel, drawn) in line[0].iter_mut().zip(drawn) {
                *pixel = drawn.unwrap_or(*pixel);
            }
        }
    }

    fn draw_cursor(&mut self, screen: &Screen) {
        let (column, row) = screen.cursor();
        let (text, ..) = screen.colors(screen.row(row)[column].attribute());
        for y in if screen.cursor_shape == CursorShape::Solid { 0..CELL_HEIGHT } else { 13..15 } {
            let line = scan_line(&mut self.pixels, self.size.0, (column, row), y);
            line[0].fill(self.palette[usize::from(text)]);
        }
    }
}

/// Line `y` of each cell from (`column`, `row`) on, in a picture `width` pixels wide.
fn scan_line(
    pixels: &mut [u32],
    width: usize,
    (column, row): (usize, usize),
    y: usize,
) -> &mut [[u32; CELL_WIDTH]] {
    pixels[(row * CELL_HEIGHT + y) * width + column * CELL_WIDTH..].as_chunks_mut().0
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Renderer").field("size", &self.size).finish_non_exhaustive()
    }
}
