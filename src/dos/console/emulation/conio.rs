//! What `conio.h` does for a C program beyond the Console's public calls.

use super::warning::Warning;
use crate::dos::console::{Console, Platform, Stop};
use crate::dos::screen::{Cell, Rect, Screen};

impl Console {
    /// Takes the program's variables `_wscroll` and `directvideo`. They apply to all later calls.
    pub(crate) fn set_conio_flags(&mut self, wscroll: bool, directvideo: bool) {
        self.wscroll = wscroll;
        self.directvideo = directvideo;
    }

    /// Resets the window and the colours. Only a change of size blanks the screen.
    pub(crate) fn textmode(&mut self, mode: i32) {
        const LASTMODE: i32 = -1;
        const C4350: i32 = 64;
        self.leave_graphics();
        let size = match mode {
            LASTMODE => self.screen.size(),
            0 | 1 => (40, 25),
            C4350 => (80, 50),
            _ => Screen::DOS_SIZE,
        };
        self.normvideo();
        if size != self.screen.size() {
            self.forget_text_pages();
            self.resize(size);
        }
        if mode != LASTMODE {
            self.emulation.bios_mode.is_gray = matches!(mode, 0 | 2);
        }
        self.window = self.screen.area();
    }

    pub(crate) fn paced_clrscr(&mut self) -> Result<(), Stop> {
        if self.window == self.screen.area() {
            self.charge_erase()?;
        }
        self.clrscr();
        Ok(())
    }

    /// What `kbhit` returns to C. Turbo C passes on DOS's own answer, in which "yes" is FF.
    pub(crate) fn kbhit_number(&mut self) -> Result<i32, Stop> {
        let from_dos = self.platform == Platform::Dos && !self.sees_ungot_character();
        let hit = i32::from(self.kbhit()?);
        Ok(if from_dos { -hit } else { hit })
    }

    pub(crate) fn gotoxy_or_warn(&mut self, x: i32, y: i32) {
        let plain = self.window == self.screen.area() && self.screen.size() == Screen::DOS_SIZE;
        if plain && (1..=80).contains(&x) && (26..=50).contains(&y) {
            self.warn_once(Warning::BelowTheScreen { x, y });
        }
        self.gotoxy(x, y);
    }

    /// The 11 bytes of `struct text_info`.
    pub(crate) fn text_info(&self) -> Vec<u8> {
        let window = self.window;
        let Rect { right: columns, bottom: rows, .. } = self.conio_area();
        let mode = match (columns, rows) {
            (41.., 50) => 64,
            _ => self.text_mode(columns),
        };
        let corners = [window.left + 1, window.top + 1, window.right, window.bottom];
        let rest = [self.attribute, Cell::NORMAL, mode, rows as u8, columns as u8];
        let cursor = [self.wherex() as u8, self.wherey() as u8];
        corners.map(|edge| edge as u8).into_iter().chain(rest).chain(cursor).collect()
    }
}
