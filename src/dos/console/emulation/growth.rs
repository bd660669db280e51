//! Enlarges the screen for a Windows program that draws beyond 80×25.
//!
//! A real Windows console is a buffer of 80×300 or 120×9001 cells, of which a window shows a part.
//! So a program that never sets a size may put its cursor far down or to the right, and what it
//! prints never scrolls out of the buffer. Our screen starts at 80×25, and grows when a program
//! needs more.

use crate::dos::console::Console;
use crate::dos::screen::{Cell, Rect, Screen};

/// The size of a console window on Windows 10, in columns and rows.
pub(super) const ROOMY: (usize, usize) = (120, 30);
const MOST_ROWS: usize = 50;
/// Rows are added this many at a time, because each change of size reopens the window.
const ROW_STEP: usize = 5;

/// The rows that have scrolled off the top. A real console still has them, and counts positions
/// from the first, so they are put back when the program next uses a position.
#[derive(Clone, Default)]
pub(super) struct Growth {
    scrolled_off: Vec<Vec<Cell>>,
}

impl Console {
    /// Saves the top row, which is about to scroll off.
    pub(in crate::dos::console) fn keep_top_row(&mut self) {
        let is_first_buffer = self.emulation.buffers.writes_to_first();
        if let Some(growth) = self.emulation.growth.as_mut().filter(|_| is_first_buffer)
            && growth.scrolled_off.len() <= MOST_ROWS
        {
            growth.scrolled_off.push(self.screen.row(0).to_vec());
        }
    }

    /// Grows the screen to hold as much of a rectangle as it can.
    pub(super) fn make_room_towards(&mut self, [.., right, bottom]: [i32; 4]) {
        self.make_room(right.min(ROOMY.0 as i32 - 1), bottom.min(MOST_ROWS as i32 - 1));
    }

    /// Grows the screen to hold (`x`, `y`), and puts back the rows that scrolled off, if all that
    /// fits in the largest screen.
    #[inline]
    pub(crate) fn make_room(&mut self, x: i32, y: i32) {
        let Some(growth) = &mut self.emulation.growth else { return };
        let (x, y, (columns, rows)) = (x as usize, y as usize, self.screen.size());
        let fits = x < columns && y < rows && growth.scrolled_off.is_empty();
        if fits || x >= ROOMY.0.max(columns) || y >= MOST_ROWS {
            return;
        }
        let mut above = std::mem::take(&mut growth.scrolled_off);
        if rows + above.len() > MOST_ROWS || !self.emulation.buffers.writes_to_first() {
            above.clear();
        }
        let needed = (rows + above.len()).max(y + 1).next_multiple_of(ROW_STEP);
        let size = if x < columns { (columns, needed) } else { (ROOMY.0, needed.max(ROOMY.1)) };
        self.screen = grown(&self.screen, size, &above);
        self.window = self.screen.area();
        for screen in self.emulation.buffers.others() {
            *screen = grown(screen, size, &[]);
        }
    }
}

/// A screen of `size` that holds the rows `above`, and below them all of `old`.
fn grown(old: &Screen, size: (usize, usize), above: &[Vec<Cell>]) -> Screen {
    let mut screen = old.blank_of_size(size);
    let blank = Cell::blank(old.cells()[old.cells().len() - 1].attribute());
    screen.paste(screen.area(), std::iter::repeat(blank));
    let rows = above.iter().map(Vec::as_slice).chain((0..old.size().1).map(|row| old.row(row)));
    for (top, cells) in rows.enumerate() {
        screen.paste(Rect::new(0, top, cells.len(), 1), cells.iter().copied());
    }
    screen.move_cursor(old.cursor().0, old.cursor().1 + above.len());
    screen
}

#[cfg(test)]
mod tests;
