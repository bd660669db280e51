//! A Windows screen that grows until it holds what the program's author saw.
//!
//! It starts at 80×25. A real one was 80×300 or 120×9001, seen through a window, so a program that
//! sets no size may draw further out, and nothing that it had drawn ever scrolled away.

use super::Console;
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
    pub(super) fn keep_top_row(&mut self) {
        let is_first_buffer = self.buffers.writes_to_first();
        if let Some(growth) = self.growth.as_mut().filter(|_| is_first_buffer)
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
        let Some(growth) = &mut self.growth else { return };
        let (x, y, (columns, rows)) = (x as usize, y as usize, self.screen.size());
        let fits = x < columns && y < rows && growth.scrolled_off.is_empty();
        if fits || x >= ROOMY.0.max(columns) || y >= MOST_ROWS {
            return;
        }
        let mut above = std::mem::take(&mut growth.scrolled_off);
        if rows + above.len() > MOST_ROWS || !self.buffers.writes_to_first() {
            above.clear();
        }
        let needed = (rows + above.len()).max(y + 1).next_multiple_of(ROW_STEP);
        let size = if x < columns { (columns, needed) } else { (ROOMY.0, needed.max(ROOMY.1)) };
        self.screen = grown(&self.screen, size, &above);
        self.window = self.screen.area();
        for screen in self.buffers.others() {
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
mod tests {
    use crate::Console;
    use crate::console::Platform;
    use crate::host::HeadlessHost;
    use crate::screen::Glyph;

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
    fn rows_that_scrolled_off_come_back_when_positions_matter() {
        let mut con = windows();
        (0..28).for_each(|line| con.printf(format_args!("{line}\n")));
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
