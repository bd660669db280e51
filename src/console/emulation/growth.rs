//! A Windows screen that grows until it holds what the program's author saw.
//!
//! It starts at 80×25. A real one was 80×300 or 120×9001, seen through a window, so a program that
//! sets no size may draw further out, and nothing that it had drawn ever scrolled away.

use crate::console::Console;
use crate::screen::{Cell, Rect, Screen};

/// The window of Windows 10.
pub(super) const ROOMY: (usize, usize) = (120, 30);
const MOST_ROWS: usize = 50;
/// It grows in steps, since each one opens the window again.
const ROW_STEP: usize = 5;

/// The rows that have scrolled off the top, while there is room to bring them back.
#[derive(Default)]
pub(super) struct Growth {
    scrolled_off: Vec<Vec<Cell>>,
}

impl Console {
    /// The top row is about to scroll off.
    pub(in crate::console) fn keep_top_row(&mut self) {
        let is_first_buffer = self.emulation.buffers.writes_to_first();
        if let Some(growth) = self.emulation.growth.as_mut().filter(|_| is_first_buffer)
            && growth.scrolled_off.len() <= MOST_ROWS
        {
            growth.scrolled_off.push(self.screen.row(0).to_vec());
        }
    }

    /// The program is about to use a rectangle, of which a part may be out of reach.
    pub(super) fn make_room_towards(&mut self, [.., right, bottom]: [i32; 4]) {
        self.make_room(right.min(ROOMY.0 as i32 - 1), bottom.min(MOST_ROWS as i32 - 1));
    }

    /// The program is about to use a position, which counts from the first row that it ever had.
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

/// `old` below the rows `above`, in a screen of at least its size.
fn grown(old: &Screen, size: (usize, usize), above: &[Vec<Cell>]) -> Screen {
    let mut screen = Screen::new(size);
    (screen.cursor_shape, screen.bright_backgrounds) = (old.cursor_shape, old.bright_backgrounds);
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
