//! The BIOS services behind `int86`. Rows and columns count from 0 and ignore the conio window.

use super::registers::{ProgramMemory, Registers, ZERO_FLAG};
use super::windows::BufferId;
use crate::dos::console::output::Channel;
use crate::dos::console::{Console, Key, Platform, Stop};
use crate::dos::screen::{Cell, CursorShape, Rect};

pub(super) const NORMAL_CURSOR: u16 = 0x0607;
const CURSOR_OFF: u16 = 0x2000;
/// In the number of a mode: the screen is not erased.
const KEEP_MEMORY: u8 = 0x80;

pub(super) fn cursor_lines(shape: CursorShape) -> u16 {
    match shape {
        CursorShape::Hidden => CURSOR_OFF,
        CursorShape::Solid => 0x0007,
        CursorShape::Normal => NORMAL_CURSOR,
    }
}

fn cursor_shape(lines: u16) -> CursorShape {
    let [first, last] = lines.to_be_bytes();
    match last.checked_sub(first) {
        _ if lines & CURSOR_OFF != 0 => CursorShape::Hidden,
        None => CursorShape::Hidden,
        Some(0..=3) => CursorShape::Normal,
        Some(_) => CursorShape::Solid,
    }
}

/// What the screen does not show of the number of its mode.
#[derive(Clone, Copy, Default)]
pub(super) struct ModeDetails {
    /// It is 0 or 2, which have their colours on a VGA all the same.
    pub(super) is_gray: bool,
    /// It had [`KEEP_MEMORY`].
    was_kept: bool,
}

impl Console {
    pub(in crate::dos::console) fn video_mode(&self) -> u8 {
        self.graphics_mode().map_or(self.text_mode(self.screen.size().0), |(mode, _)| mode)
    }

    pub(super) fn text_mode(&self, columns: usize) -> u8 {
        (if columns == 40 { 1 } else { 3 }) - u8::from(self.emulation.bios_mode.is_gray)
    }

    /// The cursor's column and row, as the BIOS has them.
    pub(super) fn bios_position(&self) -> [u8; 2] {
        let (column, row) = self.screen.cursor();
        self.screen.parked_cursor.unwrap_or([column as u8, row as u8])
    }

    pub(super) fn page_on_display(&self) -> u8 {
        self.current_page().0.max(self.visual_page()) as u8
    }

    /// The height of a row of text, in pixels.
    pub(super) fn font_height(&self) -> u8 {
        match (self.graphics_mode(), self.screen.size().1) {
            (Some((_, height)), _) => height,
            (_, 43..) => 8,
            (_, 28..) => 14,
            _ => 16,
        }
    }

    /// Interrupt 10h. This and the next return false for a service that is missing.
    pub(in crate::dos::console) fn video_service(
        &mut self,
        registers: &mut Registers,
        memory: &mut dyn ProgramMemory,
    ) -> Result<bool, Stop> {
        let [function, al] = registers.ax.to_be_bytes();
        if function == 0x4F {
            return self.vesa_service(registers, memory);
        }
        let page = match function {
            // Programs often leave BH unset, so a page that does not exist is the one on display.
            0x02 | 0x03 | 0x08..=0x0A | 0x13 => {
                self.text_page(usize::from(registers.bx >> 8)).unwrap_or(self.current_page())
            }
            0x06 | 0x07 | 0x0E => self.current_page(),
            _ => BufferId::default(),
        };
        let is_known = self.graphics_service(registers, memory)
            || self.on_buffer(page, |con| con.text_service(registers, memory))?;
        if is_known && function == 0x00 {
            self.emulation.bios_mode.was_kept = al & KEEP_MEMORY != 0;
        }
        self.share_looks_with_pages();
        Ok(is_known)
    }

    fn set_text_mode(&mut self, number: u8) {
        self.textmode((number & !KEEP_MEMORY).into());
        if number & KEEP_MEMORY == 0 {
            self.forget_text_pages();
            self.clrscr();
        }
        self.show_text_page(0);
        self.screen.move_cursor(0, 0);
        self.setcursortype(CursorShape::Normal);
        self.screen.font.characters = None;
        self.screen.bright_backgrounds &= self.platform == Platform::Windows;
        self.reset_mouse_ranges();
    }

    fn show_text_page(&mut self, number: u8) {
        if let Some(page) = self.text_page(number.into()) {
            self.emulation.buffers.shown = page;
        }
    }

    fn text_service(
        &mut self,
        registers: &mut Registers,
        memory: &mut dyn ProgramMemory,
    ) -> Result<bool, Stop> {
        let [function, al] = registers.ax.to_be_bytes();
        let [bh, bl] = registers.bx.to_be_bytes();
        let [ch, cl] = registers.cx.to_be_bytes().map(usize::from);
        let [dh, dl] = registers.dx.to_be_bytes().map(usize::from);
        let (column, row) = self.screen.cursor();
        let (columns, rows) = self.screen.size();
        match function {
            0x00 if al & !KEEP_MEMORY <= 3 => self.set_text_mode(al),
            0x01 => {
                self.screen.cursor_shape = cursor_shape(registers.cx);
                self.emulation.bios_cursor = registers.cx;
            }
            0x02 => {
                self.screen.move_cursor(dl, dh);
                if dl >= columns || dh >= rows {
                    self.screen.parked_cursor = Some(registers.dx.to_le_bytes());
                }
            }
            0x03 => {
                registers.cx = self.emulation.bios_cursor;
                registers.dx = u16::from_le_bytes(self.bios_position());
            }
            0x05 => self.show_text_page(al),
            0x06 | 0x07 if cl <= dl && ch <= dh && cl < columns && ch < rows => {
                let right = columns.min(dl + 1);
                let bottom = rows.min(dh + 1);
                let area = Rect { left: cl, top: ch, right, bottom };
                if al == 0 && area == self.screen.area() {
                    self.charge_erase()?;
                    self.observers.each(|observer| observer.cleared());
                }
                match (function, al) {
                    (_, 0) => self.blank(area, bh),
                    (0x06, lines) => self.scroll_up(area, lines.into(), bh),
                    (_, lines) => self.scroll_down(area, lines.into(), bh),
                }
            }
            0x08 => {
                let cell = self.screen.row(row)[column];
                registers.ax = u16::from_be_bytes([cell.attribute(), self.byte_of(cell)]);
            }
            0x09 | 0x0A if self.screen.parked_cursor.is_some_and(|[_, y]| y > row as u8) => {}
            0x09 | 0x0A => {
                for (column, row) in self.run_of_cells(column, row).take(registers.cx.into()) {
                    let attribute =
                        if function == 0x09 { bl } else { self.attribute_at(column, row) };
                    self.put(column, row, Cell::new(self.glyph_of_byte(al), attribute));
                }
            }
            0x0E => self.write_glyph(Channel::Teletype, self.glyph_of_byte(al)),
            0x0F => {
                let kept = if self.emulation.bios_mode.was_kept { KEEP_MEMORY } else { 0 };
                registers.ax = u16::from_be_bytes([columns as u8, self.video_mode() | kept]);
                registers.bx = u16::from_be_bytes([self.page_on_display(), bl]);
            }
            0x10 if al == 0x03 => self.screen.bright_backgrounds = bl == 0,
            0x11 => return Ok(self.font_service(registers, memory)),
            // Programs ask these two to detect the card. The answer is a colour VGA with 256 KB.
            0x12 if bl == 0x10 => (registers.bx, registers.cx) = (0x0003, 0x0009),
            0x1A if al == 0 => (registers.ax, registers.bx) = (0x001A, 0x0008),
            0x13 => self.write_string(registers, memory),
            // These have nothing to do: the rectangle is empty, or a screen of text has no pixels.
            0x06 | 0x07 | 0x0C | 0x0D => {}
            // The border and the card's switches only change looks.
            0x0B | 0x12 => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Writes CX characters from ES:BP at row DH, column DL.
    fn write_string(&mut self, registers: &Registers, memory: &mut dyn ProgramMemory) {
        let Registers { ax, bx, cx, dx, bp, es, .. } = *registers;
        let moves_cursor = ax & 1 != 0;
        let has_attributes = ax & 2 != 0;
        let (old_column, old_row) = self.screen.cursor();
        let old_window = self.window;
        let old_attribute = self.attribute;
        self.window = self.screen.area();
        self.screen.move_cursor(usize::from(dx & 0xFF), usize::from(dx >> 8));
        let mut bytes = (0..=u16::MAX).map_while(|at| memory.read(es, bp.wrapping_add(at)));
        for _ in 0..cx {
            let Some(byte) = bytes.next() else { break };
            let own_attribute = if has_attributes { bytes.next() } else { None };
            self.attribute = own_attribute.unwrap_or(bx as u8);
            self.write_glyph(Channel::Conio, self.glyph_of_byte(byte));
        }
        self.window = old_window;
        self.attribute = old_attribute;
        if !moves_cursor {
            self.screen.move_cursor(old_column, old_row);
        }
    }

    /// Interrupt 16h.
    pub(super) fn keyboard_service(&mut self, registers: &mut Registers) -> Result<bool, Stop> {
        // 10h to 12h are the same services for the enhanced keyboard.
        match registers.ax >> 8 & !0x10 {
            0 => registers.ax = self.bioskey(0)?,
            1 => match self.bioskey(1)? {
                0 => registers.flags |= ZERO_FLAG,
                code => (registers.ax, registers.flags) = (code, registers.flags & !ZERO_FLAG),
            },
            2 if registers.ax >> 8 == 2 => registers.set_al(self.bioskey(2)? as u8),
            2 => {
                // AH has the left Ctrl and Alt.
                let held = self.bioskey(2)?;
                registers.ax = (held >> 2 & 3) << 8 | held;
            }
            // The rate at which a held key repeats is the user's own.
            3 => {}
            5 => {
                let [scan, byte] = registers.cx.to_be_bytes();
                let waiting = self.keyboard.waiting.len();
                let ch = self.code_page().char_of(byte);
                self.buffer_key(Key { scan, ch });
                registers.set_al((self.keyboard.waiting.len() == waiting).into());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
