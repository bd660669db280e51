//! Function 4Fh of interrupt 10h: the VESA BIOS of a SuperVGA card.

use super::card::Layout;
use super::memory::{BANK_BYTES, MEMORY_BYTES};
use crate::dos::console::emulation::FRAME_MS;
use crate::dos::console::{Console, ProgramMemory, Registers, Stop};
use crate::dos::screen::Format;

const DONE: u16 = 0x004F;
const FAILED: u16 = 0x014F;

const MODES: std::ops::RangeInclusive<u16> = 0x100..=0x118;
/// The rest of a mode's number is flags.
const MODE_BITS: u16 = 0x1FF;
const KEEP_MEMORY: u16 = 0x8000;

const BLOCK_BYTES: usize = 256;
/// The card's name and its list of modes lie in the spare end of the caller's own block.
const NAME_AT: u16 = 0xC0;
const MODES_AT: u16 = 0x40;

/// A table of information for the program.
struct Block([u8; BLOCK_BYTES]);

impl Block {
    fn bytes(&mut self, at: u16, bytes: &[u8]) {
        self.0[at.into()..][..bytes.len()].copy_from_slice(bytes);
    }

    fn words(&mut self, at: u16, words: &[u16]) {
        self.bytes(at, &Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes())));
    }

    fn of_card(Registers { es, di, .. }: Registers) -> Self {
        let mut block = Self([0; BLOCK_BYTES]);
        let modes = MODES.filter(|&mode| Layout::of(mode).is_some());
        block.bytes(0x00, b"VESA");
        // Version 2.0.
        block.words(0x04, &[0x0200]);
        // The name of the card, and those of its maker, the product and the revision.
        for at in [0x06, 0x16, 0x1A, 0x1E] {
            block.words(at, &[di.wrapping_add(NAME_AT), es]);
        }
        block.words(0x0E, &[di.wrapping_add(MODES_AT), es]);
        block.words(0x12, &[(MEMORY_BYTES / BANK_BYTES) as u16]);
        block.words(MODES_AT, &Vec::from_iter(modes.chain([0xFFFF])));
        block.bytes(NAME_AT, b"turbosnake");
        block
    }

    /// It has no address for a function that switches banks, so programs use the interrupt.
    fn of_mode(layout: Layout) -> Self {
        const COLOR_GRAPHICS: u16 = 0x1B;
        const READABLE_AND_WRITABLE: u8 = 0x07;
        // The size and the place of the bits for red, green, blue and nothing.
        let (bits, fields) = match layout.format {
            Format::Indexed => (layout.last_color.count_ones() as u8, [0; 8]),
            Format::Rgb555 => (15, [5, 10, 5, 5, 5, 0, 1, 15]),
            Format::Rgb565 => (16, [5, 11, 6, 5, 5, 0, 0, 0]),
            Format::Rgb888 => (32, [8, 16, 8, 8, 8, 0, 8, 24]),
        };
        let (planes, memory_model) = match layout.format {
            Format::Indexed if layout.has_planes() => (4, 3),
            Format::Indexed => (1, 4),
            _ => (1, 6),
        };
        let (width, height) = layout.size;
        let pitch = width * layout.format.bytes();
        let more_pages = (MEMORY_BYTES / (pitch * height).next_multiple_of(BANK_BYTES) - 1) as u8;
        let kibibytes = (BANK_BYTES >> 10) as u16;
        let mut block = Self([0; BLOCK_BYTES]);
        block.words(0x00, &[COLOR_GRAPHICS]);
        block.bytes(0x02, &[READABLE_AND_WRITABLE]);
        // The step and the size of a bank, and its segment.
        block.words(0x04, &[kibibytes, kibibytes, 0xA000]);
        block.words(0x10, &[pitch / layout.places_per_byte(), width, height].map(|n| n as u16));
        block.bytes(0x16, &[8, layout.cell_height() as u8, planes, bits, 1, memory_model]);
        block.bytes(0x1D, &[more_pages, 1]);
        block.bytes(0x1F, &fields);
        block
    }

    fn give(self, Registers { es, di, .. }: Registers, memory: &mut dyn ProgramMemory) {
        for (at, byte) in (0..).zip(self.0) {
            memory.write(es, di.wrapping_add(at), byte);
        }
    }
}

impl Layout {
    /// How many places of the video memory one of a program's bytes stands for.
    fn places_per_byte(self) -> usize {
        if self.has_planes() { 8 } else { 1 }
    }
}

impl Console {
    /// False for a service that is missing.
    pub(in crate::dos::console) fn vesa_service(
        &mut self,
        registers: &mut Registers,
        memory: &mut dyn ProgramMemory,
    ) -> Result<bool, Stop> {
        let Registers { ax, bx, cx, .. } = *registers;
        let done = match ax as u8 {
            0x00 => {
                Block::of_card(*registers).give(*registers, memory);
                Some(())
            }
            0x01 => Layout::of(cx & MODE_BITS)
                .map(|layout| Block::of_mode(layout).give(*registers, memory)),
            0x02 => self.set_vesa_mode(bx, memory)?.then_some(()),
            0x03 => {
                let layout = self.video.card.layout;
                registers.bx = layout.map_or(self.video_mode().into(), |layout| layout.bios_mode);
                Some(())
            }
            0x05 => self.bank_service(registers),
            0x06 => self.pitch_service(registers),
            0x07 => {
                // BL asks to wait for the retrace, which paces programs that flip pages.
                if bx & 0x80 != 0 {
                    self.delay((FRAME_MS - self.elapsed_ms() % FRAME_MS) as u32)?;
                }
                self.start_service(registers)
            }
            // Whatever is asked for, the palette has six bits for each colour.
            0x08 => {
                registers.bx = 0x0600 | bx & 0xFF;
                Some(())
            }
            0x09 => self.vesa_palette_service(registers, memory),
            _ => return Ok(false),
        };
        registers.ax = if done.is_some() { DONE } else { FAILED };
        // A program seldom checks whether it got its mode, so the user is told.
        Ok(done.is_some() || ax as u8 != 0x02)
    }

    fn set_vesa_mode(&mut self, number: u16, memory: &mut dyn ProgramMemory) -> Result<bool, Stop> {
        match Layout::of(number & MODE_BITS) {
            Some(layout) if number & KEEP_MEMORY != 0 => self.enter_graphics_keeping_pixels(layout),
            Some(layout) => self.enter_graphics(layout),
            None if number & MODE_BITS > 0xFF => return Ok(false),
            None => {
                let mut registers = Registers { ax: number & 0xFF, ..Registers::default() };
                return self.video_service(&mut registers, memory);
            }
        }
        Ok(true)
    }

    /// Sets or gives the bank in DX. There is only one window.
    fn bank_service(&mut self, registers: &mut Registers) -> Option<()> {
        let bank = &mut self.emulation.video_ports.memory.bank;
        // As in DOSBox, DH may be left unset.
        let wanted = usize::from(registers.dx & 0xFF);
        match registers.bx {
            0x0000 if wanted < MEMORY_BYTES / BANK_BYTES => *bank = wanted,
            0x0100 => registers.dx = *bank as u16,
            _ => return None,
        }
        Some(())
    }

    /// Sets the length of a row in memory from CX, and gives it in bytes and pixels.
    fn pitch_service(&mut self, registers: &mut Registers) -> Option<()> {
        let layout = self.video.card.layout?;
        let shown = self.screen.pixels.as_mut()?;
        let memory = &mut self.emulation.video_ports.memory;
        let wanted = usize::from(registers.cx);
        let pitch = match registers.bx as u8 {
            0 => (wanted * layout.format.bytes()).next_multiple_of(8),
            1 => memory.pitch(shown),
            2 => (wanted * layout.places_per_byte()).next_multiple_of(8),
            3 => MEMORY_BYTES / layout.size.1 / 8 * 8,
            _ => return None,
        };
        if matches!(registers.bx as u8, 0 | 2) && !memory.show(memory.start(), pitch, shown) {
            return None;
        }
        registers.bx = (pitch / layout.places_per_byte()) as u16;
        registers.cx = (pitch / layout.format.bytes()) as u16;
        registers.dx = (MEMORY_BYTES / pitch) as u16;
        Some(())
    }

    /// Sets or gives the first pixel on display, as a column in CX and a row in DX.
    fn start_service(&mut self, registers: &mut Registers) -> Option<()> {
        let layout = self.video.card.layout?;
        let shown = self.screen.pixels.as_mut()?;
        let memory = &mut self.emulation.video_ports.memory;
        let pitch = memory.pitch(shown);
        match registers.bx & 0x7F {
            0 => {
                let across = usize::from(registers.cx) * layout.format.bytes();
                let across = across - across % layout.places_per_byte();
                memory.show(usize::from(registers.dx) * pitch + across, pitch, shown).then_some(())
            }
            1 => {
                registers.cx = (memory.start() % pitch / layout.format.bytes()) as u16;
                registers.dx = (memory.start() / pitch) as u16;
                Some(())
            }
            _ => None,
        }
    }

    /// Sets or gives CX colours from number DX on. Each has four bytes at ES:DI, with blue first.
    fn vesa_palette_service(
        &mut self,
        registers: &Registers,
        memory: &mut dyn ProgramMemory,
    ) -> Option<()> {
        let Registers { bx, cx, dx, es, di, .. } = *registers;
        let colors = self.video.card.dac.registers.get_mut(dx.into()..)?.get_mut(..cx.into())?;
        for (levels, start) in colors.iter_mut().zip((0..).step_by(4)) {
            for (level, at) in levels.iter_mut().rev().zip(start..) {
                match bx & 0x7F {
                    0 => *level = memory.read(es, di.wrapping_add(at))? & 63,
                    1 => memory.write(es, di.wrapping_add(at), *level),
                    _ => return None,
                }
            }
        }
        self.show_palette();
        Some(())
    }
}

/// Sets a VESA mode, and fills the screen with bytes from `next`. For the benchmarks.
#[cfg(feature = "unstable-internals")]
pub fn fill_vesa_screen(con: &mut Console, mode: u16, next: impl FnMut() -> u8) -> Option<()> {
    con.enter_graphics(Layout::of(mode)?);
    con.screen.pixels.as_mut()?.bytes_mut().fill_with(next);
    Some(())
}
