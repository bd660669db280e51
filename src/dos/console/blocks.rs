//! Reading and writing cells directly. Control characters are not obeyed, and the cursor does not
//! move.

use std::fmt::{self, Display, Write};
use std::iter;

use super::Console;
use crate::dos::screen::{Cell, Glyph, Rect};

/// Writes along a row. Positions count from 1.
struct RowWriter<'a> {
    con: &'a mut Console,
    x: i32,
    y: i32,
    attribute: u8,
}

impl Write for RowWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for ch in text.chars() {
            let glyph = self.con.glyph_of(ch);
            if self.x >= 1 && self.y >= 1 {
                let cell = Cell::new(glyph, self.attribute);
                self.con.put(self.x as usize - 1, self.y as usize - 1, cell);
            }
            self.x = self.x.saturating_add(1 + i32::from(matches!(glyph, Glyph::Left(_))));
        }
        Ok(())
    }
}

impl Console {
    /// Writes `text` straight into the cells of a text screen, in the colours of `attribute`, and
    /// returns the column after it. This is the way to draw a game: nothing wraps or scrolls, the
    /// cursor stays, the [`window`](Self::window) is ignored, and what is off the screen is dropped.
    /// A Chinese character, or a symbol such as ● that CP437 lacks, takes two cells. In a graphics
    /// mode it does nothing.
    ///
    /// ```
    /// use turbosnake::color::{BLUE, WHITE, YELLOW, on};
    ///
    /// let mut con = turbosnake::Console::builder().headless();
    /// let x = con.write_at(2, 1, on(WHITE, BLUE), "Score ");
    /// con.write_at(x, 1, on(YELLOW, BLUE), 120);
    /// assert!(con.screen().text().starts_with(" Score 120\n"));
    /// ```
    pub fn write_at(&mut self, x: i32, y: i32, attribute: u8, text: impl Display) -> i32 {
        if self.is_graphic() {
            return x;
        }
        let mut writer = RowWriter { con: self, x, y, attribute };
        // Only a broken `Display` can fail.
        let _ = write!(writer, "{text}");
        writer.x
    }

    /// Writes one cell from [`Screen::cell_at`](crate::Screen::cell_at), as [`write_at`](Self::write_at)
    /// would. With a clone of the screen, it puts back what a dialog has covered.
    pub fn put_cell(&mut self, x: i32, y: i32, cell: Cell) {
        // The right half of a wide character comes with its left half.
        if let Some(ch) = cell.char() {
            self.write_at(x, y, cell.attribute(), ch);
        }
    }

    /// Copies a rectangle of the screen, edges included, as (character, attribute) pairs row by
    /// row. `None` if it is not on the screen. A character that CP437 lacks becomes `?`;
    /// [`put_cell`](Self::put_cell) keeps all.
    pub fn gettext(&self, left: i32, top: i32, right: i32, bottom: i32) -> Option<Vec<u8>> {
        let cells = self.screen.copy(self.rectangle(left, top, right, bottom)?);
        Some(cells.iter().flat_map(|cell| [self.byte_of(*cell), cell.attribute()]).collect())
    }

    /// Fills a rectangle of the screen from (character, attribute) pairs. It does nothing and
    /// returns false if the rectangle is not on the screen or `pairs` is too short.
    pub fn puttext(&mut self, left: i32, top: i32, right: i32, bottom: i32, pairs: &[u8]) -> bool {
        let area = self.rectangle(left, top, right, bottom);
        let Some(area) = area.filter(|area| pairs.len() >= 2 * area.width() * area.height()) else {
            return false;
        };
        let cell = |pair: &[u8]| Cell::new(self.glyph_of_byte(pair[0]), pair[1]);
        self.paste(area, Vec::from_iter(pairs.chunks_exact(2).map(cell)));
        true
    }

    /// Copies a rectangle so that its top left lands on (`to_left`, `to_top`); the two may overlap.
    /// It does nothing and returns false unless both are on the screen.
    pub fn movetext(
        &mut self,
        left: i32,
        top: i32,
        right: i32,
        bottom: i32,
        to_left: i32,
        to_top: i32,
    ) -> bool {
        let Some(from) = self.rectangle(left, top, right, bottom) else {
            return false;
        };
        let to_right = to_left.saturating_add(right - left);
        let to_bottom = to_top.saturating_add(bottom - top);
        let Some(to) = self.rectangle(to_left, to_top, to_right, to_bottom) else {
            return false;
        };
        self.paste(to, self.screen.copy(from));
        true
    }

    /// Turbo C's corners, counted from 1 with edges included, if they are on the screen.
    pub(super) fn rectangle(&self, left: i32, top: i32, right: i32, bottom: i32) -> Option<Rect> {
        let Rect { right: columns, bottom: rows, .. } = self.conio_area();
        let fits =
            |first: i32, last: i32, size: usize| 1 <= first && first <= last && last <= size as i32;
        (fits(left, right, columns) && fits(top, bottom, rows)).then(|| Rect {
            left: left as usize - 1,
            top: top as usize - 1,
            right: right as usize,
            bottom: bottom as usize,
        })
    }

    /// Writes a cell as video memory does, counting from 0. Off the screen it does nothing.
    #[inline(always)]
    pub(crate) fn put(&mut self, column: usize, row: usize, cell: Cell) {
        self.tally.add(1 + usize::from(matches!(cell.glyph(), Glyph::Left(_))));
        self.screen.put(column, row, cell);
    }

    pub(super) fn attribute_at(&self, column: usize, row: usize) -> u8 {
        self.screen.cell(column, row).map_or(Cell::NORMAL, Cell::attribute)
    }

    fn paste(&mut self, area: Rect, cells: impl IntoIterator<Item = Cell>) {
        self.tally.add(area.width() * area.height());
        self.screen.paste(area, cells);
    }

    pub(super) fn blank(&mut self, area: Rect, attribute: u8) {
        self.scroll_pixels(area, area.height() as isize, attribute);
        self.paste(area, iter::repeat(Cell::blank(attribute)));
    }

    pub(super) fn scroll_up(&mut self, area: Rect, lines: usize, attribute: u8) {
        self.scroll_pixels(area, lines as isize, attribute);
        if area.width() == self.screen.size().0 {
            self.tally.add(area.width() * area.height());
            return self.screen.scroll_rows(area.top..area.bottom, lines, Cell::blank(attribute));
        }
        let kept = self.screen.copy(Rect { top: area.top + lines.min(area.height()), ..area });
        self.paste(area, kept.into_iter().chain(iter::repeat(Cell::blank(attribute))));
    }

    pub(super) fn scroll_down(&mut self, area: Rect, lines: usize, attribute: u8) {
        self.scroll_pixels(area, -(lines as isize), attribute);
        let blanks = iter::repeat_n(Cell::blank(attribute), lines * area.width());
        self.paste(area, blanks.chain(self.screen.copy(area)));
    }
}
