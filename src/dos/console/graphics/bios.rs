//! The services of interrupt 10h for graphics modes, pixels and the palette.

use super::card::Layout;
use super::dac::Dac;
use crate::dos::console::Console;
use crate::dos::console::{ProgramMemory, Registers};
use crate::dos::screen::Format;

impl Console {
    /// Returns false if the caller must still carry out the service as in text mode.
    pub(in crate::dos::console) fn graphics_service(
        &mut self,
        registers: &mut Registers,
        memory: &mut dyn ProgramMemory,
    ) -> bool {
        let [function, al] = registers.ax.to_be_bytes();
        let [bh, bl] = registers.bx.to_be_bytes();
        match (function, self.video.card.layout) {
            (0x00, _) => match Layout::of((al & 0x7F).into()) {
                Some(layout) if al & 0x80 != 0 => self.enter_graphics_keeping_pixels(layout),
                Some(layout) => self.enter_graphics(layout),
                None if al & 0x7F <= 3 => {
                    self.leave_graphics();
                    return false;
                }
                None => return false,
            },
            (0x05, Some(_)) => self.show_page(al.into()),
            (0x09 | 0x0A, Some(_)) => {
                let (column, row) = self.screen.cursor();
                let glyph = self.glyph_of_byte(al);
                let places = self.run_of_cells(column, row).take(registers.cx.into());
                self.on_page(bh, |con| {
                    for place in places {
                        con.paint_glyph(place, glyph, bl);
                    }
                });
            }
            (0x0B, Some(layout)) => {
                let dac = &mut self.video.card.dac;
                match bh {
                    0 => dac.entries[0] = Dac::entry_for(bl),
                    _ if layout.last_color == 3 => {
                        dac.set_colors(&[10, 12, 14].map(|color| color + (bl & 1)))
                    }
                    _ => {}
                }
                self.show_palette();
            }
            (0x0C | 0x0D, Some(layout)) => {
                self.on_page(bh, |con| con.pixel_service(layout, registers))
            }
            (0x0E, Some(_)) => {
                self.video.teletype_color = bl;
                return false;
            }
            (0x10, _) if al != 0x03 => self.palette_service(registers, memory),
            // Another size of font is ignored here, since the text-mode service would resize the screen.
            (0x11, Some(_)) if matches!(al, 0x11 | 0x12 | 0x14 | 0x22..=0x24) => {}
            _ => return false,
        }
        true
    }

    /// Writes or reads the pixel in column CX of row DX.
    fn pixel_service(&mut self, layout: Layout, registers: &mut Registers) {
        let [function, color] = registers.ax.to_be_bytes();
        let offset = usize::from(registers.dx) * layout.size.0 + usize::from(registers.cx);
        let pixels = self.screen.pixels.as_mut().filter(|_| layout.format == Format::Indexed);
        match pixels.and_then(|pixels| pixels.bytes_mut().get_mut(offset)) {
            pixel if function == 0x0D => registers.set_al(pixel.map_or(0, |pixel| *pixel)),
            // The colour's top bit asks for XOR, except with 256 colours, which need that bit.
            Some(pixel) if color > layout.last_color.max(0x7F) => {
                *pixel ^= color & layout.last_color
            }
            Some(pixel) => *pixel = color & layout.last_color,
            None => {}
        }
    }

    /// Reads or sets palette entries. A service that takes a whole table finds it at ES:DX.
    fn palette_service(&mut self, registers: &mut Registers, memory: &mut dyn ProgramMemory) {
        let Registers { ax, bx, cx, dx, es, .. } = *registers;
        let [bh, bl] = bx.to_be_bytes();
        let dac = &mut self.video.card.dac;
        let entry = usize::from(bl);
        let register = usize::from(bl);
        let table = match ax as u8 {
            0x02 | 0x09 => &mut dac.entries[..],
            0x12 | 0x17 => {
                dac.registers[register..256.min(register + usize::from(cx))].as_flattened_mut()
            }
            _ => &mut [],
        };
        for (byte, at) in table.iter_mut().zip((0..).map(|at| dx.wrapping_add(at))) {
            match ax as u8 {
                0x02 | 0x12 => *byte = memory.read(es, at).map_or(*byte, |new| new & 63),
                _ => memory.write(es, at, *byte),
            }
        }
        match ax as u8 {
            0x00 if entry < 16 => dac.entries[entry] = bh,
            0x07 if entry < 16 => registers.bx = u16::from_be_bytes([dac.entries[entry], bl]),
            0x10 => dac.registers[register] = [dx >> 8, cx >> 8, cx].map(|level| level as u8 & 63),
            0x15 => {
                let [red, green, blue] = dac.registers[register];
                registers.dx = u16::from_be_bytes([red, dx as u8]);
                registers.cx = u16::from_be_bytes([green, blue]);
            }
            _ => {}
        }
        self.show_palette();
    }
}
