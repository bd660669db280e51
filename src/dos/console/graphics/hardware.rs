//! A VGA card's ports, and its memory at A000.

use super::memory::VideoMemory;
use crate::dos::console::Console;

pub(crate) const GRAPHICS_MEMORY: std::ops::Range<u32> = 0xA_0000..0xB_0000;

const SEQUENCER_INDEX: u16 = 0x3C4;
const SEQUENCER_DATA: u16 = 0x3C5;
const DAC_READ_INDEX: u16 = 0x3C7;
const DAC_WRITE_INDEX: u16 = 0x3C8;
const DAC_DATA: u16 = 0x3C9;
const CONTROLLER_INDEX: u16 = 0x3CE;
const CONTROLLER_DATA: u16 = 0x3CF;
const CRT_INDEX: u16 = 0x3D4;
const CRT_DATA: u16 = 0x3D5;

/// What the ports remember. A change of mode resets it.
#[derive(Clone, Default)]
pub(crate) struct VideoPorts {
    /// Where the next read and the next write of the palette's port go: 3 × register + channel.
    dac_cursors: [usize; 2],
    planes: Planes,
    crt_index: u8,
    pub(in crate::dos::console) memory: VideoMemory,
}

/// With 16 colours, a byte of memory stands for eight pixels, and registers say what it does to them.
#[derive(Clone)]
struct Planes {
    sequencer_index: u8,
    /// The bits of a colour that can be written.
    map_mask: u8,
    controller_index: u8,
    controller: [u8; 9],
    /// The eight pixels that were last read.
    latches: [u8; 8],
}

impl Default for Planes {
    fn default() -> Self {
        let controller = [0, 0, 0, 0, 0, 0, 0, 15, 0xFF];
        Self { sequencer_index: 0, map_mask: 15, controller_index: 0, controller, latches: [0; 8] }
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
            let combined = [color, color & latch, color | latch, color ^ latch];
            let new = if is_written { combined[usize::from(function >> 3 & 3)] } else { latch };
            *pixel = (*pixel & !self.map_mask | new & self.map_mask) & 15;
        }
    }
}

impl Console {
    pub(super) fn video_mode_changed(&mut self) {
        self.emulation.video_ports = VideoPorts::default();
        self.emulation.size_was_chosen();
        self.forget_text_pages();
        self.reset_mouse_ranges();
    }

    /// `None` unless the port is one of the card's that can be read.
    pub(in crate::dos::console) fn read_video_port(&mut self, port: u16) -> Option<u8> {
        if port != DAC_DATA {
            return None;
        }
        let cursor = &mut self.emulation.video_ports.dac_cursors[0];
        Some(self.video.card.dac.registers.as_flattened()[advance(cursor)])
    }

    /// False unless the port and its register are among those that the card has here.
    pub(in crate::dos::console) fn write_video_port(&mut self, port: u16, value: u8) -> bool {
        let dac = &mut self.video.card.dac;
        let VideoPorts { dac_cursors, planes, crt_index, .. } = &mut self.emulation.video_ports;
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
            SEQUENCER_DATA if planes.sequencer_index == 2 => planes.map_mask = value,
            CONTROLLER_INDEX => planes.controller_index = value,
            CONTROLLER_DATA => {
                if let Some(register) =
                    planes.controller.get_mut(usize::from(planes.controller_index))
                {
                    *register = value;
                }
            }
            CRT_INDEX => *crt_index = value,
            // The cursor's shape and place only change looks.
            CRT_DATA if matches!(crt_index, 0x0A | 0x0B | 0x0E | 0x0F) => {}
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
        if !layout.has_planes() {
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
