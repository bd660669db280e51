//! GDI's pixels on the console's window.

use crate::dos::console::{Console, Text};
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH, Glyph};

/// A rectangle in a program's own pixels, whose size follows from that of its font.
#[derive(Clone, Copy)]
pub(crate) struct Plot {
    pub(crate) corner: (i64, i64),
    pub(crate) size: (i64, i64),
    /// How many of its pixels a cell has. Each is 1 or more.
    pub(crate) cell: (i64, i64),
}

const CELL: (i64, i64) = (CELL_WIDTH as i64, CELL_HEIGHT as i64);

/// The screen's pixels that some of the program's cover, along one axis: at least one.
fn scaled(start: i64, length: i64, from: i64, to: i64, end: usize) -> std::ops::Range<usize> {
    let first = (start * to).div_euclid(from);
    let last = ((start + length) * to).div_euclid(from).max(first + 1);
    first.clamp(0, end as i64) as usize..last.clamp(0, end as i64) as usize
}

impl Console {
    /// `color_at` gets the distance from the left, in the program's pixels.
    pub(crate) fn draw_over_text(&mut self, plot: Plot, color_at: impl Fn(usize) -> u32) {
        let Plot { corner: (left, top), size: (width, height), cell } = plot;
        if width <= 0 || height <= 0 || left + width <= 0 || top + height <= 0 {
            return;
        }
        let last_cell = [(left + width - 1) / cell.0, (top + height - 1) / cell.1];
        let [right, bottom] = last_cell.map(|at| at.min(i32::MAX.into()) as i32);
        self.make_room_towards([0, 0, right, bottom]);
        let (columns, rows) = self.screen.size();
        let xs = scaled(left, width, cell.0, CELL.0, columns * CELL_WIDTH);
        let distance =
            |x: usize| (((x as i64 + 1) * cell.0 - 1) / CELL.0 - left).clamp(0, width - 1);
        for y in scaled(top, height, cell.1, CELL.1, rows * CELL_HEIGHT) {
            if !xs.is_empty() {
                self.screen.drawing.paint(xs.clone(), y, |x| color_at(distance(x) as usize));
            }
        }
    }

    /// The glyph of each cell that a text would take.
    pub(crate) fn glyphs_of_cells(&self, text: &str) -> Vec<Glyph> {
        let halves = |glyph| match glyph {
            Glyph::Left(ch) => vec![glyph, Glyph::Right(ch)],
            _ => vec![glyph],
        };
        self.glyphs_of(Text::Wide(text)).into_iter().flat_map(halves).collect()
    }

    /// What has been drawn at a corner, or else the background of its cell.
    pub(crate) fn color_over_text(&self, Plot { corner, cell, .. }: Plot) -> Option<u32> {
        let (columns, rows) = self.screen.size();
        let x = scaled(corner.0, 1, cell.0, CELL.0, columns * CELL_WIDTH).next()?;
        let y = scaled(corner.1, 1, cell.1, CELL.1, rows * CELL_HEIGHT).next()?;
        let (column, row) = (x / CELL_WIDTH, y / CELL_HEIGHT);
        let patch = self.screen.drawing.patch(column, row);
        let (_, background, _) = self.screen.colors(self.attribute_at(column, row));
        let drawn = patch.and_then(|patch| patch[y % CELL_HEIGHT][x % CELL_WIDTH]);
        Some(drawn.unwrap_or(self.screen.palette[usize::from(background)]))
    }
}
