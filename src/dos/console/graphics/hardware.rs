//! A VGA card's ports, and its memory at A000.

use super::crt::Crt;
use super::memory::VideoMemory;
use crate::dos::console::Console;

pub(crate) const GRAPHICS_MEMORY: std::ops::Range<u32> = 0xA_0000..0xB_0000;

const CLOCK_WRITE: u16 = 0x3C2;
const SEQUENCER_INDEX: u16 = 0x3C4;
const SEQUENCER_DATA: u16 = 0x3C5;
const DAC_READ_INDEX: u16 = 0x3C7;
const DAC_WRITE_INDEX: u16 = 0x3C8;
const DAC_DATA: u16 = 0x3C9;
const CLOCK_READ: u16 = 0x3CC;
const CONTROLLER_INDEX: u16 = 0x3CE;
const CONTROLLER_DATA: u16 = 0x3CF;
const CRT_INDEX: u16 = 0x3D4;
const CRT_DATA: u16 = 0x3D5;

/// The sequencer's registers.
const RESET: u8 = 0;
const MAP_MASK: u8 = 2;
const MEMORY_MODE: u8 = 4;
/// In the memory mode: each byte is one pixel, as in mode 13h.
const CHAINED: u8 = 0x08;

/// What the ports remember. A change of mode resets it.
#[derive(Clone, Default)]
pub(crate) struct VideoPorts {
    /// Where the next read and the next write of the palette's port go: 3 × register + channel.
    dac_cursors: [usize; 2],
    planes: Planes,
    pub(super) crt: Crt,
    pub(in crate::dos::console) memory: VideoMemory,
}

/// A byte of memory stands for eight pixels of 16 colours, or for four of 256 in the unchained Mode
/// X. Registers say what it does to them.
#[derive(Clone)]
struct Planes {
    sequencer_index: u8,
    /// The bits of a colour, or those of four pixels, that can be written.
    map_mask: u8,
    is_unchained: bool,
    controller_index: u8,
    controller: [u8; 9],
    /// The pixels that were last read.
    latches: [u8; 8],
}

impl Default for Planes {
    fn default() -> Self {
        let controller = [0, 0, 0, 0, 0, 0, 0, 15, 0xFF];
        Self {
            sequencer_index: 0,
            map_mask: 15,
            is_unchained: false,
            controller_index: 0,
            controller,
            latches: [0; 8],
        }
    }
}

impl Planes {
    fn read(&mut self, pixels: [u8; 8]) -> u8 {
        let [_, _, compared, _, plane, mode, _, cared_for, _] = self.controller;
        self.latches = pixels;
        let bit = |pixel: u8| match mode & 8 {
            0 => pixel >> (plane & 3) & 1,
            _ => u8::from((pixel ^ compared) & cared_for & 15 == 0),
        };
        pixels.into_iter().fold(0, |byte, pixel| byte << 1 | bit(pixel))
    }

    fn write(&self, pixels: &mut [u8; 8], byte: u8) {
        let [fixed, is_fixed, _, function, _, mode, _, _, mask] = self.controller;
        let rotated = byte.rotate_right(u32::from(function & 7));
        for (x, (pixel, latch)) in pixels.iter_mut().zip(self.latches).enumerate() {
            let has = |bits: u8| bits << x & 0x80 != 0;
            let (color, is_written) = match mode & 3 {
                0 => (fixed & is_fixed | (if has(rotated) { !is_fixed } else { 0 }), has(mask)),
                1 => (0, false),
                2 => (byte, has(mask)),
                _ => (fixed, has(mask & rotated)),
            };
            let new = if is_written { self.combined(color, latch) } else { latch };
            *pixel = (*pixel & !self.map_mask | new & self.map_mask) & 15;
        }
    }

    fn read_unchained(&mut self, pixels: [u8; 4]) -> u8 {
        let [_, _, _, _, plane, ..] = self.controller;
        self.latches[..4].copy_from_slice(&pixels);
        pixels[usize::from(plane & 3)]
    }

    fn write_unchained(&self, pixels: &mut [u8; 4], byte: u8) {
        let [_, _, _, _, _, mode, _, _, mask] = self.controller;
        // Mode 1 copies what was last read.
        let mask = if mode & 3 == 1 { 0 } else { mask };
        for (plane, (pixel, latch)) in pixels.iter_mut().zip(self.latches).enumerate() {
            if self.map_mask >> plane & 1 != 0 {
                *pixel = self.combined(byte, latch) & mask | latch & !mask;
            }
        }
    }

    fn combined(&self, color: u8, latch: u8) -> u8 {
        let [_, _, _, function, ..] = self.controller;
        [color, color & latch, color | latch, color ^ latch][usize::from(function >> 3 & 3)]
    }
}

impl Console {
    pub(super) fn video_mode_changed(&mut self) {
        let crt = Crt::of(self.video.card.layout);
        self.emulation.video_ports = VideoPorts { crt, ..VideoPorts::default() };
        self.emulation.size_was_chosen();
        self.forget_text_pages();
        self.reset_mouse_ranges();
    }

    fn is_in_mode_13h(&self) -> bool {
        self.video.card.layout.is_some_and(|layout| layout.bios_mode == 0x13)
    }

    /// `None` unless the port is one of the card's that can be read.
    pub(in crate::dos::console) fn read_video_port(&mut self, port: u16) -> Option<u8> {
        let is_in_mode_13h = self.is_in_mode_13h();
        let VideoPorts { dac_cursors, planes, crt, .. } = &mut self.emulation.video_ports;
        Some(match (port, planes.sequencer_index) {
            (DAC_DATA, _) => {
                self.video.card.dac.registers.as_flattened()[advance(&mut dac_cursors[0])]
            }
            (SEQUENCER_DATA, MAP_MASK) => planes.map_mask,
            (SEQUENCER_DATA, MEMORY_MODE) if is_in_mode_13h => {
                0x06 | if planes.is_unchained { 0 } else { CHAINED }
            }
            (CLOCK_READ, _) if is_in_mode_13h => 0x63,
            (CONTROLLER_DATA, _) => *planes.controller.get(usize::from(planes.controller_index))?,
            (CRT_DATA, _) => crt.read(self.video.card.layout)?,
            _ => return None,
        })
    }

    /// False unless the port and its register are among those that the card has here.
    pub(in crate::dos::console) fn write_video_port(&mut self, port: u16, value: u8) -> bool {
        let is_in_mode_13h = self.is_in_mode_13h();
        let dac = &mut self.video.card.dac;
        let VideoPorts { dac_cursors, planes, crt, .. } = &mut self.emulation.video_ports;
        match port {
            DAC_READ_INDEX => dac_cursors[0] = 3 * usize::from(value),
            DAC_WRITE_INDEX => dac_cursors[1] = 3 * usize::from(value),
            DAC_DATA => {
                dac.registers.as_flattened_mut()[advance(&mut dac_cursors[1])] = value & 63;
                if dac_cursors[1].is_multiple_of(3) {
                    self.show_palette();
                }
            }
            SEQUENCER_INDEX => planes.sequencer_index = value,
            SEQUENCER_DATA => match planes.sequencer_index {
                RESET => {}
                MAP_MASK => planes.map_mask = value,
                MEMORY_MODE if is_in_mode_13h => planes.is_unchained = value & CHAINED == 0,
                _ => return false,
            },
            // It times the monitor for the size that the CRT controller gives.
            CLOCK_WRITE if is_in_mode_13h => {}
            CONTROLLER_INDEX => planes.controller_index = value,
            CONTROLLER_DATA => {
                if let Some(register) =
                    planes.controller.get_mut(usize::from(planes.controller_index))
                {
                    *register = value;
                }
            }
            CRT_INDEX => crt.index = value,
            CRT_DATA => return self.write_crt_register(value),
            _ => return false,
        }
        true
    }

    pub(in crate::dos::console) fn read_graphics_memory(&mut self, offset: usize) -> u8 {
        let VideoPorts { planes, memory, .. } = &mut self.emulation.video_ports;
        let (Some(layout), Some(pixels)) = (self.video.card.layout, &mut self.screen.pixels) else {
            return 0xFF;
        };
        if layout.has_planes() {
            memory.at(offset, pixels).map_or(0, |&mut eight| planes.read(eight))
        } else if planes.is_unchained {
            memory.at(offset, pixels).map_or(0, |&mut four| planes.read_unchained(four))
        } else {
            memory.at(offset, pixels).map_or(0, |&mut [byte]| byte)
        }
    }

    #[inline]
    pub(in crate::dos::console) fn write_graphics_memory(&mut self, offset: usize, byte: u8) {
        let VideoPorts { planes, memory, .. } = &mut self.emulation.video_ports;
        self.video.bytes_written += 1;
        let card = &self.video.card;
        let (Some(layout), Some(pixels)) = (card.layout, &mut self.screen.pixels) else { return };
        if planes.is_unchained {
            if let Some(four) = memory.at(offset, pixels) {
                planes.write_unchained(four, byte);
            }
        } else if !layout.has_planes() {
            if let Some([own]) = memory.at(offset, pixels) {
                *own = byte;
            }
        } else if let Some(eight) = memory.at(offset, pixels) {
            planes.write(eight, byte);
            *eight = eight.map(|pixel| pixel & layout.last_color);
        }
    }
}

/// Returns a position in the palette, and steps it to the next channel.
fn advance(cursor: &mut usize) -> usize {
    std::mem::replace(cursor, (*cursor + 1) % (3 * 256))
}
