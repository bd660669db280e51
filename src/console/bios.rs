//! The BIOS services behind `int86`. Rows and columns count from 0 and ignore the conio window.

use super::output::Channel;
use super::{Console, Stop};
use crate::screen::{Cell, CursorShape, Glyph, Rect};

pub(super) const NORMAL_CURSOR: u16 = 0x0607;
const CURSOR_OFF: u16 = 0x2000;
const ZERO_FLAG: u16 = 0x40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Registers {
    pub(crate) ax: u16,
    pub(crate) bx: u16,
    pub(crate) cx: u16,
    pub(crate) dx: u16,
    pub(crate) flags: u16,
}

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

impl Console {
    /// Video (10h) and keyboard (16h) services. The mouse (33h) reports that there is none, and
    /// anything else leaves the registers as they are.
    pub(crate) fn int86(&mut self, number: u8, registers: &mut Registers) -> Result<(), Stop> {
        match number {
            0x10 => self.video_service(registers),
            0x16 => self.keyboard_service(registers)?,
            0x33 => {
                *registers = Registers::default();
                self.empty_poll()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn video_service(&mut self, registers: &mut Registers) {
        let [function, al] = registers.ax.to_be_bytes();
        let [bh, bl] = registers.bx.to_be_bytes();
        let [ch, cl] = registers.cx.to_be_bytes().map(usize::from);
        let [dh, dl] = registers.dx.to_be_bytes().map(usize::from);
        let (column, row) = self.screen.cursor();
        let (columns, rows) = self.screen.size();
        match function {
            0x00 if al <= 3 => {
                self.textmode(al.into());
                self.clrscr();
            }
            0x01 => {
                self.screen.cursor_shape = cursor_shape(registers.cx);
                self.bios_cursor = registers.cx;
            }
            0x02 => self.screen.move_cursor(dl, dh),
            0x03 => {
                registers.cx = self.bios_cursor;
                registers.dx = u16::from_be_bytes([row as u8, column as u8]);
            }
            0x06 | 0x07 if cl <= dl && ch <= dh && cl < columns && ch < rows => {
                let (right, bottom) = (columns.min(dl + 1), rows.min(dh + 1));
                let area = Rect { left: cl, top: ch, right, bottom };
                match (function, al) {
                    (_, 0) => self.blank(area, bh),
                    (0x06, lines) => self.scroll_up(area, lines.into(), bh),
                    (_, lines) => self.scroll_down(area, lines.into(), bh),
                }
            }
            0x08 => {
                let cell = self.screen.row(row)[column];
                registers.ax = u16::from_be_bytes([cell.attribute(), cell.byte()]);
            }
            0x09 | 0x0A => {
                for (column, row) in self.run_of_cells(column, row).take(registers.cx.into()) {
                    let attribute =
                        if function == 0x09 { bl } else { self.attribute_at(column, row) };
                    self.put(column, row, Cell::new(Glyph::Byte(al), attribute));
                }
            }
            0x0E => self.write_glyph(Channel::Teletype, Glyph::Byte(al)),
            0x0F => {
                registers.ax =
                    u16::from_be_bytes([columns as u8, if columns == 40 { 1 } else { 3 }]);
                registers.bx = bl.into();
            }
            // The font of 8 by 8 dots.
            0x11 if al == 0x12 && rows != 50 => self.resize((columns, 50)),
            _ => {}
        }
    }

    fn keyboard_service(&mut self, registers: &mut Registers) -> Result<(), Stop> {
        // 10h to 12h are the same services for the enhanced keyboard.
        match registers.ax >> 8 & !0x10 {
            0 => registers.ax = self.bioskey(0)?,
            1 => match self.bioskey(1)? {
                0 => registers.flags |= ZERO_FLAG,
                code => (registers.ax, registers.flags) = (code, registers.flags & !ZERO_FLAG),
            },
            2 => registers.ax = registers.ax & 0xFF00 | self.bioskey(2)?,
            _ => {}
        }
        Ok(())
    }
}
