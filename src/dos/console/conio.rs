//! conio's cursor, window, colours and clearing.

use super::Console;
use crate::dos::screen::{Cell, CursorShape, Rect};

const BRIGHT: u8 = 0x08;
const BACKGROUND: u8 = 0x70;

impl Console {
    /// Moves the cursor within the [`window`](Self::window). As in Turbo C, only the low byte of
    /// each number counts, and a position outside the window is ignored.
    #[track_caller]
    pub fn gotoxy(&mut self, x: i32, y: i32) {
        let offset = |n: i32| usize::from((n as u8).wrapping_sub(1));
        let (column, row) = (self.window.left + offset(x), self.window.top + offset(y));
        if column < self.window.right && row < self.window.bottom {
            self.screen.move_cursor(column, row);
        }
        self.trace("gotoxy", format_args!("{x}, {y}"));
    }

    /// The cursor's column in the window: 0 or less if `printf` has moved it left of the window.
    pub fn wherex(&self) -> i32 {
        self.screen.cursor().0 as i32 - self.window.left as i32 + 1
    }

    /// The cursor's row in the window.
    pub fn wherey(&self) -> i32 {
        self.screen.cursor().1 as i32 - self.window.top as i32 + 1
    }

    /// Confines conio output to a rectangle of the screen, edges included, and moves the cursor
    /// to its top left. A rectangle that is not on the screen is ignored.
    pub fn window(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        if let Some(window) = self.rectangle(left, top, right, bottom) {
            self.window = window;
            self.screen.move_cursor(window.left, window.top);
        }
    }

    /// Sets the text colour: one of [`color`](crate::color), plus `BLINK` to blink.
    pub fn textcolor(&mut self, color: u8) {
        self.attribute = self.attribute & BACKGROUND | color & !BACKGROUND;
    }

    /// Sets the background: one of the first eight of [`color`](crate::color).
    pub fn textbackground(&mut self, color: u8) {
        self.attribute = self.attribute & !BACKGROUND | color << 4 & BACKGROUND;
    }

    /// Sets both colours: the text in bits 0–3, the background in bits 4–6 and blink in bit 7.
    #[doc(alias = "SetConsoleTextAttribute")]
    pub fn textattr(&mut self, attribute: u8) {
        self.attribute = attribute;
    }

    /// Makes the text colour bright.
    pub fn highvideo(&mut self) {
        self.attribute |= BRIGHT;
    }

    /// Makes the text colour dim.
    pub fn lowvideo(&mut self) {
        self.attribute &= !BRIGHT;
    }

    /// Goes back to light gray on black.
    pub fn normvideo(&mut self) {
        self.attribute = Cell::NORMAL;
    }

    /// Hides the cursor or changes its shape.
    #[doc(alias = "_setcursortype")]
    pub fn setcursortype(&mut self, shape: CursorShape) {
        self.screen.cursor_shape = shape;
        self.emulation.cursor_changed(shape);
    }

    /// Blanks the window in the current colours and moves the cursor to its top left.
    #[track_caller]
    pub fn clrscr(&mut self) {
        self.blank(self.window, self.attribute);
        self.screen.move_cursor(self.window.left, self.window.top);
        self.observers.each(|observer| observer.cleared());
        self.trace("clrscr", format_args!(""));
    }

    /// Blanks from the cursor to the window's right edge.
    #[track_caller]
    pub fn clreol(&mut self) {
        let (column, row) = self.screen.cursor();
        let width = self.window.right.saturating_sub(column);
        self.blank(Rect::new(column, row, width, 1), self.attribute);
        self.trace("clreol", format_args!(""));
    }

    /// Pushes the cursor's row and those below it down, within the window.
    #[track_caller]
    pub fn insline(&mut self) {
        self.scroll_down(self.window_from_cursor_row(), 1, self.attribute);
        self.trace("insline", format_args!(""));
    }

    /// Removes the cursor's row and pulls those below it up, within the window.
    #[track_caller]
    pub fn delline(&mut self) {
        self.scroll_up(self.window_from_cursor_row(), 1, self.attribute);
        self.trace("delline", format_args!(""));
    }

    fn window_from_cursor_row(&self) -> Rect {
        let top = self.screen.cursor().1.clamp(self.window.top, self.window.bottom);
        Rect { top, ..self.window }
    }
}
