//! Function 11h of interrupt 10h: the fonts of text modes, and the rows that their height gives.

use std::sync::Arc;

use super::registers::{ProgramMemory, Registers};
use crate::dos::console::Console;
use crate::dos::render::widened;
use crate::dos::screen::{CELL_HEIGHT, Lines, MAX_SIZE};

const SCAN_LINES: usize = 400;
/// In the number of a service: the rows of the screen follow the font's height.
const FITS_ROWS: u8 = 0x10;

impl Console {
    /// Returns false for a service that is missing.
    pub(super) fn font_service(
        &mut self,
        registers: &mut Registers,
        memory: &mut dyn ProgramMemory,
    ) -> bool {
        let service = registers.ax as u8;
        let [own_height, block] = registers.bx.to_be_bytes();
        let height = match service & !FITS_ROWS {
            _ if service == 0x30 => {
                registers.cx = self.font_height().into();
                registers.dx = self.screen.size().1 as u16 - 1;
                return true;
            }
            0x00 if block == 0 && own_height > 0 => own_height,
            0x01 => 14,
            0x02 => 8,
            0x04 => 16,
            // The first block is the one in use already.
            0x03 => return block == 0,
            _ => return false,
        };
        if self.is_graphic() {
            return true;
        }
        if service & FITS_ROWS != 0 {
            self.set_rows(SCAN_LINES / usize::from(height));
        }
        if service & !FITS_ROWS == 0x00 {
            return self.load_table(registers, memory).is_some();
        }
        self.screen.font.characters = None;
        true
    }

    /// Loads CX glyphs of BH rows each from ES:BP, for the bytes from DX on.
    fn load_table(&mut self, registers: &Registers, memory: &mut dyn ProgramMemory) -> Option<()> {
        let Registers { bx, cx, dx, bp, es, .. } = *registers;
        let height = bx >> 8;
        let shown_height = usize::from(self.font_height());
        let bytes = (dx..dx.saturating_add(cx)).map_while(|code| u8::try_from(code).ok());
        for (index, byte) in (0..).zip(bytes) {
            let start = bp.wrapping_add(index * height);
            for line in 0..CELL_HEIGHT {
                // A cell is always 16 lines high, so a lower font is stretched.
                let row = (line * shown_height / CELL_HEIGHT) as u16;
                if row < height {
                    let bits = memory.read(es, start.wrapping_add(row))?;
                    self.lines_mut(byte)[line] = widened(byte, bits);
                }
            }
        }
        Some(())
    }

    /// Changes the number of rows, and keeps the text and the cursor as far as they fit.
    fn set_rows(&mut self, rows: usize) {
        let size = (self.screen.size().0, rows.min(MAX_SIZE.1));
        if size != self.screen.size() {
            self.forget_text_pages();
            self.resize_keeping_text(size);
        }
    }

    /// Loads the glyphs that tiles show.
    pub(crate) fn load_tiles(&mut self, tiles: &Arc<[Lines]>) {
        self.screen.font.tiles = Some(Arc::clone(tiles));
    }
}
