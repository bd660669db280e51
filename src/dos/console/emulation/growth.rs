//! Enlarges the screen for a Windows program that draws beyond 80×25.
//!
//! A real Windows console is a buffer of 80×300 or 120×9001 cells, of which a window shows a part.
//! So a program that never sets a size may put its cursor far down or to the right, and what it
//! prints never scrolls out of the buffer. Our screen starts at 80×25, and grows when a program
//! needs more.

use crate::dos::console::Console;
use crate::dos::screen::{Cell, MAX_SIZE, Rect, Screen};

/// The size of a console window on Windows 10, in columns and rows.
pub(super) const ROOMY: (usize, usize) = (120, 30);
const MAX_ROWS: usize = 50;
/// Rows are added this many at a time, because each change of size reopens the window.
const ROW_STEP: usize = 5;
const COLUMN_STEP: usize = 20;

#[derive(Clone)]
pub(super) struct Growth {
    /// The rows that have scrolled off the top. A real console still has them, and counts positions
    /// from the first, so they are put back when the program next uses a position.
    scrolled_off: Vec<Vec<Cell>>,
    /// The most columns and rows to grow to.
    limit: (usize, usize),
}

impl Default for Growth {
    fn default() -> Self {
        Self { scrolled_off: Vec::new(), limit: (ROOMY.0, MAX_ROWS) }
    }
}

impl Console {
    /// Saves the top row, which is about to scroll off.
    pub(in crate::dos::console) fn keep_top_row(&mut self) {
        let is_first_buffer = self.emulation.buffers.writes_to_first();
        if let Some(growth) = self.emulation.growth.as_mut().filter(|_| is_first_buffer)
            && growth.scrolled_off.len() <= MAX_ROWS
        {
            growth.scrolled_off.push(self.screen.row(0).to_vec());
        }
    }

    /// The program has enlarged its window, so the screen may grow as far as that.
    pub(crate) fn allow_growth_to(&mut self, (columns, rows): (usize, usize)) {
        if let Some(Growth { limit, .. }) = &mut self.emulation.growth {
            *limit = (columns.clamp(limit.0, MAX_SIZE.0), rows.clamp(limit.1, MAX_SIZE.1));
        }
    }

    /// Grows the screen to hold as much of a rectangle as it can.
    pub(crate) fn make_room_towards(&mut self, [.., right, bottom]: [i32; 4]) {
        if let Some(Growth { limit: (columns, rows), .. }) = self.emulation.growth {
            self.make_room(right.min(columns as i32 - 1), bottom.min(rows as i32 - 1));
        }
    }

    /// Grows the screen to hold (`x`, `y`), and puts back the rows that scrolled off, if all that
    /// fits in the largest screen.
    #[inline]
    pub(crate) fn make_room(&mut self, x: i32, y: i32) {
        let Some(growth) = &mut self.emulation.growth else { return };
        let x = x as usize;
        let y = y as usize;
        let (columns, rows) = self.screen.size();
        let fits = x < columns && y < rows && growth.scrolled_off.is_empty();
        let (most_columns, most_rows) = growth.limit;
        if fits || x >= most_columns.max(columns) || y >= most_rows {
            return;
        }
        let mut above = std::mem::take(&mut growth.scrolled_off);
        if rows + above.len() > most_rows || !self.emulation.buffers.writes_to_first() {
            above.clear();
        }
        let needed = (rows + above.len()).max(y + 1).next_multiple_of(ROW_STEP);
        let wider = (x + 1).next_multiple_of(COLUMN_STEP).clamp(ROOMY.0, most_columns);
        let size = if x < columns { (columns, needed) } else { (wider, needed.max(ROOMY.1)) };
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
    screen.drawing = old.drawing.clone();
    screen
}

#[cfg(test)]
mod tests {
    use crate::Console;
    use crate::dos::console::Platform;
    use crate::dos::screen::Glyph;
    use crate::host::HeadlessHost;

    fn windows() -> Console {
        HeadlessHost::default().into_console(Platform::Windows, 1)
    }

    fn print_at(con: &mut Console, x: i32, y: i32, text: &str) {
        assert!(con.set_console_cursor_position(x, y));
        con.printf(text);
    }

    fn row(con: &Console, row: usize) -> String {
        con.screen().text().lines().nth(row).unwrap().trim().to_owned()
    }

    #[test]
    fn it_grows_to_a_position_further_out_unless_it_was_given_a_size() {
        let mut con = windows();
        con.printf("top");
        print_at(&mut con, 0, 31, "low");
        assert_eq!(con.screen().size(), (80, 35));
        print_at(&mut con, 90, 2, "side");
        assert!(
            !con.set_console_cursor_position(120, 0) && !con.set_console_cursor_position(0, -1)
        );
        assert_eq!(con.screen().size(), (120, 35));
        assert_eq!([0, 2, 31].map(|at| row(&con, at)), ["top", "side", "low"]);

        con.system("mode con cols=80 lines=25").unwrap();
        assert!(!con.set_console_cursor_position(90, 2));
    }

    #[test]
    fn it_grows_further_once_the_window_has_been_enlarged() {
        let mut con = windows();
        con.allow_growth_to((170, 60));
        print_at(&mut con, 130, 52, "far");
        assert_eq!(con.screen().size(), (140, 55));
        print_at(&mut con, 169, 0, "");
        assert_eq!(con.screen().size(), (170, 55));
        assert!(!con.set_console_cursor_position(170, 0));
    }

    #[test]
    fn rows_that_scrolled_off_come_back_when_positions_matter() {
        let mut con = windows();
        for line in 0..28 {
            con.printf(format_args!("{line}\n"));
        }
        assert_eq!((con.screen().size(), row(&con, 0)), ((80, 25), "4".into()));
        print_at(&mut con, 3, 1, "x");
        assert_eq!([0, 1, 27].map(|at| row(&con, at)), ["0", "1  x", "27"]);

        con.printf("\n".repeat(100));
        print_at(&mut con, 0, 0, "too many to bring back");
        assert_eq!(con.screen().size(), (80, 30));
    }

    #[test]
    fn a_page_that_was_too_tall_fits_after_the_next_cls() {
        let mut con = windows();
        for _ in 0..2 {
            con.system("cls").unwrap();
            con.printf(format_args!("top{}", "\n".repeat(27)));
        }
        assert_eq!((con.screen().size(), row(&con, 0)), ((80, 30), "top".into()));
    }

    #[test]
    fn a_whole_roomy_frame_gets_its_size_in_every_buffer() {
        let mut con = windows();
        let back = con.create_console_screen_buffer().unwrap();
        let frame = [Glyph::Byte(b'#'); 120 * 30];
        con.with_buffer(back, |con| con.write_console_output_character(frame, 0, 0));
        assert_eq!(con.screen().size(), (120, 30));
        con.set_console_active_screen_buffer(back);
        assert_eq!(row(&con, 29), "#".repeat(120));
    }

    #[test]
    fn the_last_cell_scrolls_only_when_more_follows() {
        let mut con = windows();
        con.system("mode con cols=4 lines=2").unwrap();
        con.printf("abcdefgh");
        assert_eq!(con.screen().text(), "abcd\nefgh\n");
        print_at(&mut con, 3, 1, "XY");
        assert_eq!(con.screen().text(), "efgX\nY\n");
    }
}
