//! The sequences that erase, insert, delete and scroll.

use crate::dos::console::Console;
use crate::dos::screen::Rect;

impl Console {
    /// False if the sequence is not one of these.
    pub(super) fn edit_screen(&mut self, letter: u8, number: usize) -> bool {
        let (column, row) = self.screen.cursor();
        let whole = self.screen.area();
        let region = self.scrolling_region().unwrap_or(whole);
        let line = Rect::new(0, row, whole.right, 1);
        let line_start = Rect { right: column + 1, ..line };
        let line_end = Rect { left: column, ..line };
        let count = number.max(1);
        let cells = count.min(line_end.width());
        let blank = self.style().attribute;
        match (letter, number) {
            (b'J', 0) => {
                self.blank(line_end, blank);
                self.blank(Rect { top: row + 1, ..whole }, blank);
            }
            (b'J', 1) => {
                self.blank(Rect { bottom: row, ..whole }, blank);
                self.blank(line_start, blank);
            }
            (b'J', 2) => {
                self.blank(whole, blank);
                self.screen.move_cursor(0, 0);
                self.observers.each(|observer| observer.cleared());
            }
            // There is no scrollback to erase.
            (b'J', 3) => {}
            (b'K', 0) => self.blank(line_end, blank),
            (b'K', 1) => self.blank(line_start, blank),
            (b'K', 2) => self.blank(line, blank),
            (b'X', _) => self.blank(Rect { right: column + cells, ..line_end }, blank),
            (b'P', _) => {
                let kept = self.screen.copy(Rect { left: column + cells, ..line });
                self.blank(line_end, blank);
                self.screen.paste(Rect { right: line.right - cells, ..line_end }, kept);
            }
            (b'@', _) => {
                let kept = self.screen.copy(Rect { right: line.right - cells, ..line_end });
                self.blank(line_end, blank);
                self.screen.paste(Rect { left: column + cells, ..line }, kept);
            }
            (b'L' | b'M', _) if !(region.top..region.bottom).contains(&row) => {}
            (b'L', _) => self.scroll_down(Rect { top: row, ..region }, count, blank),
            (b'M', _) => self.scroll_up(Rect { top: row, ..region }, count, blank),
            (b'S', _) => self.scroll_up(region, count, blank),
            (b'T', _) => self.scroll_down(region, count, blank),
            _ => return false,
        }
        true
    }
}
