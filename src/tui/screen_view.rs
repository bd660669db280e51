//! A program's screen within a pane: a part of its text, or its whole picture made smaller.

use super::draw;
use crate::Console;
use crate::dos::console::Point;
use crate::dos::render::{Renderer, distance, nearest_text_color};
use crate::dos::screen::{
    CELL_HEIGHT, CELL_WIDTH, Cell, Device, Format, Glyph, Pixels, Rect, Screen,
};

/// Draws the cells of a text screen from `corner` on, as far as they fit in `view`. `restyle` may
/// change each, given its place on the program's screen.
pub(crate) fn draw_screen(
    con: &mut Console,
    view: Rect,
    screen: &Screen,
    corner: (usize, usize),
    restyle: impl Fn(Cell, (usize, usize)) -> Cell,
) -> Placement {
    // The program's own glyphs become tiles, so that the text around the pane stays as it is.
    let own_glyphs = screen.font.characters.as_ref();
    if let Some(glyphs) = own_glyphs {
        con.load_tiles(glyphs);
    }
    for (row, y) in (view.top..view.bottom).zip(corner.1..) {
        for (column, x) in (view.left..view.right).zip(corner.0..) {
            let Some(cell) = screen.cell(x, y) else { break };
            let cell = restyle(cell, (x, y));
            match cell.glyph() {
                Glyph::Right(_) => {}
                Glyph::Left(_) if column + 1 == view.right => {}
                Glyph::Byte(byte) if own_glyphs.is_some() => {
                    con.put(column, row, Cell::tile(byte.into(), byte, cell.attribute()));
                }
                _ => con.put(column, row, cell),
            }
        }
    }
    let in_pixels = |cells: Rect| cells.times((CELL_WIDTH, CELL_HEIGHT));
    let part = Rect::new(corner.0, corner.1, view.width(), view.height());
    Placement { area: in_pixels(view), part: in_pixels(part) }
}

/// Where a part of a program's screen is shown. Both are in pixels.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placement {
    pub(crate) area: Rect,
    pub(crate) part: Rect,
}

impl Placement {
    /// Where a point of the program's screen is shown, if it is.
    pub(crate) fn place_of(self, (x, y): (usize, usize)) -> Option<(usize, usize)> {
        let (x, y) = Self { area: self.part, part: self.area }.point_under((x as u16, y as u16))?;
        Some((x.into(), y.into()))
    }

    /// The program's own point under one of the window, if there is one.
    pub(crate) fn point_under(self, (x, y): Point) -> Option<Point> {
        let Self { area, part } = self;
        let (x, y) = (usize::from(x), usize::from(y));
        if !draw::holds(area, x, y) {
            return None;
        }
        let x = part.left + (x - area.left) * part.width() / area.width();
        let y = part.top + (y - area.top) * part.height() / area.height();
        Some((x as u16, y as u16))
    }
}

/// A graphics screen that is fitted into some cells.
pub(crate) struct Inset<'a> {
    pixels: &'a Pixels,
    pub(crate) placement: Placement,
}

impl<'a> Inset<'a> {
    pub(crate) fn new(pixels: &'a Pixels, view: Rect) -> Self {
        let room = view.times((CELL_WIDTH, CELL_HEIGHT));
        let (across, down) = if pixels.device == Device::Monitor { (4, 3) } else { pixels.size() };
        let height = room.height().min(room.width() * down / across).max(1);
        let size = ((height * across / down).max(1), height);
        let area = Rect::centred(size, (room.width(), room.height())).moved(room.left, room.top);
        Self { pixels, placement: Placement { area, part: pixels.area() } }
    }

    /// The colour for a part of the area. The brightest pixel wins, so that thin lines on a dark
    /// ground are not lost.
    fn color_for(&self, part: Rect) -> u32 {
        let area = self.placement.area;
        let (width, height) = self.pixels.size();
        let span = |from: usize, to: usize, start: usize, room: usize, size: usize| {
            let scaled = |at: usize| at.saturating_sub(start) * size / room;
            let first = scaled(from).min(size - 1);
            first..scaled(to).clamp(first + 1, size)
        };
        let columns = span(part.left, part.right, area.left, area.width(), width);
        let rows = span(part.top, part.bottom, area.top, area.height(), height);
        let own = Rect::new(columns.start, rows.start, columns.len(), rows.len());
        self.pixels.colors_in(own).max_by_key(|&color| distance(color, 0)).unwrap_or(0)
    }

    /// Draws it with two coloured blocks to a cell, for a terminal.
    pub(crate) fn draw_in_blocks(&self, con: &mut Console) {
        let area = self.placement.area;
        let half = CELL_HEIGHT / 2;
        let (left, top) = (area.left.div_ceil(CELL_WIDTH), area.top.div_ceil(CELL_HEIGHT));
        let (right, bottom) = (area.right / CELL_WIDTH, area.bottom / CELL_HEIGHT);
        let view = Rect { left, top, right: right.max(left), bottom: bottom.max(top) };
        draw::halves(con, view, |x, y| {
            let block = Rect::new(left + x, 2 * top + y, 1, 1).times((CELL_WIDTH, half));
            nearest_text_color(self.color_for(block))
        });
    }

    /// A picture of the text screen `ground`, with this over it. `renderer` is kept between calls,
    /// to redraw only what has changed.
    pub(crate) fn over(&self, ground: &Screen, renderer: &mut Renderer) -> Screen {
        renderer.draw(ground);
        let mut picture = Pixels::in_format(renderer.size(), Format::Rgb888, Device::Desktop);
        for (to, from) in picture.bytes_mut().as_chunks_mut().0.iter_mut().zip(renderer.pixels()) {
            *to = from.to_le_bytes();
        }
        let area = self.placement.area;
        for y in area.top..area.bottom {
            let row = picture.row_mut(y).as_chunks_mut().0;
            for (x, pixel) in (area.left..area.right).zip(&mut row[area.left..]) {
                *pixel = self.color_for(Rect::new(x, y, 1, 1)).to_le_bytes();
            }
        }
        let mut screen = ground.clone();
        screen.pixels = Some(Box::new(picture));
        screen
    }
}
