//! Addresses that belong to hardware: the text screen at B800, pixels at A000, and the BIOS's data
//! at 0040.

use std::ops::Range;

use super::windows::BufferId;
use crate::dos::console::{Console, GRAPHICS_MEMORY, InputKind, Stop};
use crate::dos::screen::Cell;

pub(crate) const BIOS_DATA: Range<u32> = 0x400..0x500;
pub(crate) const TEXT_MEMORY: Range<u32> = 0xB_8000..0xC_0000;

/// A colour screen of 80 columns, a mouse and a floppy drive.
pub(super) const EQUIPMENT: u16 = 0x0025;
pub(super) const KILOBYTES: u16 = 640;

const SHIFT_STATE: u32 = 0x417;
const KEYS_HEAD: u32 = 0x41A;
const KEYS_TAIL: u32 = 0x41C;
/// Where the BIOS's key buffer starts. Here its head pointer always points there.
const KEYS_START: u8 = 0x1E;
const TICKS: u32 = 0x46C;

/// What programs have stored in the part of video memory that no page has.
#[derive(Clone, Default)]
pub(super) struct SpareText(Vec<u8>);

impl Console {
    /// Reads a byte by its linear address. Watching the keyboard or the clock here is a poll.
    pub(crate) fn peek(&mut self, address: u32) -> Result<u8, Stop> {
        if GRAPHICS_MEMORY.contains(&address) {
            return Ok(self.read_graphics_memory((address - GRAPHICS_MEMORY.start) as usize));
        }
        if TEXT_MEMORY.contains(&address) {
            return Ok(self.peek_text((address - TEXT_MEMORY.start) as usize));
        }
        match address {
            SHIFT_STATE => {
                self.poll_hardware()?;
                self.note_interest_in(InputKind::Holds);
                return Ok(self.held_keys.shift_state());
            }
            // Only a value's first byte counts as a poll, so that reading all of it is one poll.
            TICKS | KEYS_TAIL => self.poll_hardware()?,
            _ if !BIOS_DATA.contains(&address) => return Ok(0xFF),
            _ => {}
        }
        Ok(self.bios_data()[(address - BIOS_DATA.start) as usize])
    }

    /// Writes a byte by its linear address. In the BIOS's data only one change has an effect:
    /// setting the key buffer's head and tail equal empties it.
    pub(crate) fn poke(&mut self, address: u32, byte: u8) {
        if GRAPHICS_MEMORY.contains(&address) {
            self.write_graphics_memory((address - GRAPHICS_MEMORY.start) as usize, byte);
        } else if TEXT_MEMORY.contains(&address) {
            self.poke_text((address - TEXT_MEMORY.start) as usize, byte);
        } else if [(KEYS_HEAD, self.keys_tail()), (KEYS_TAIL, KEYS_START)]
            .contains(&(address, byte))
        {
            self.keyboard.waiting.clear();
        }
    }

    /// The page of text that has a byte of video memory, and the byte's offset in it.
    #[inline]
    fn page_with(&mut self, offset: usize) -> Option<(BufferId, usize)> {
        let shown_bytes = 2 * self.screen.cells().len();
        if offset < shown_bytes {
            return Some((BufferId::default(), offset));
        }
        let within = Some(offset % self.page_bytes()).filter(|&within| within < shown_bytes)?;
        Some((self.text_page(offset / self.page_bytes())?, within))
    }

    fn peek_text(&mut self, offset: usize) -> u8 {
        let Some((page, offset)) = self.page_with(offset) else {
            return self.emulation.spare_text.0.get(offset).copied().unwrap_or(0);
        };
        let cell = self.on_buffer(page, |con| con.screen.cells().get(offset / 2).copied());
        cell.map_or(0, |cell| [self.byte_of(cell), cell.attribute()][offset % 2])
    }

    fn poke_text(&mut self, offset: usize, byte: u8) {
        let Some((page, offset)) = self.page_with(offset) else {
            self.emulation.spare_text.0.resize(TEXT_MEMORY.len(), 0);
            self.emulation.spare_text.0[offset] = byte;
            return;
        };
        self.on_buffer(page, |con| {
            let columns = con.screen.size().0;
            let (column, row) = (offset / 2 % columns, offset / 2 / columns);
            if offset % 2 == 1 {
                con.screen.set_attribute(column, row, byte);
            } else {
                let attribute = con.attribute_at(column, row);
                con.put(column, row, Cell::new(con.glyph_of_byte(byte), attribute));
            }
        });
    }

    fn keys_tail(&self) -> u8 {
        KEYS_START + 2 * self.keyboard.waiting.len().min(15) as u8
    }

    /// The BIOS's data, but for the shift state.
    pub(crate) fn bios_data(&self) -> [u8; 256] {
        let (columns, rows) = self.screen.size();
        let mut data = [0; 256];
        let mut set = |address: u32, bytes: &[u8]| {
            data[(address - BIOS_DATA.start) as usize..][..bytes.len()].copy_from_slice(bytes);
        };
        set(0x410, &EQUIPMENT.to_le_bytes());
        set(0x413, &KILOBYTES.to_le_bytes());
        set(KEYS_HEAD, &[KEYS_START, 0, self.keys_tail(), 0]);
        for (key, address) in self.keyboard.waiting.iter().zip((0x41E..0x43C).step_by(2)) {
            set(address, &key.bios_code().to_le_bytes());
        }
        set(0x449, &[self.video_mode(), columns as u8]);
        // The size of a page, and the start and the number of the one on display.
        set(0x44C, &(self.page_bytes() as u16).to_le_bytes());
        set(0x44E, &((self.current_page().0 * self.page_bytes()) as u16).to_le_bytes());
        set(0x462, &[self.page_on_display()]);
        set(0x450, &self.bios_position());
        set(0x460, &self.emulation.bios_cursor.to_le_bytes());
        // The video controller's port, and its mode register, in which bit 20h turns blinking on.
        set(0x463, &[0xD4, 0x03, if self.screen.bright_backgrounds { 0x09 } else { 0x29 }]);
        set(TICKS, &(self.bios_ticks() as u32).to_le_bytes());
        set(0x480, &[KEYS_START, 0, KEYS_START + 32, 0]);
        set(0x484, &[rows as u8 - 1, self.font_height()]);
        data
    }
}
