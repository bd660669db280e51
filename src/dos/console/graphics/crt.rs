//! The CRT controller in the VGA's own modes: the size of the picture, and where in memory it lies.
//! Programs set it to flip pages, to scroll, and for the taller and wider pictures of Mode X.

use std::ops::RangeInclusive;

use super::card::Layout;
use crate::dos::console::Console;

const LAST_COLUMN: usize = 0x01;
/// The high bits of other registers.
const OVERFLOW: usize = 0x07;
const SCAN_LINES: usize = 0x09;
const START_HIGH: usize = 0x0C;
const START_LOW: usize = 0x0D;
const LAST_LINE: usize = 0x12;
const PITCH: usize = 0x13;
const SPLIT_LINE: usize = 0x18;

const WIDTHS: RangeInclusive<usize> = 320..=400;
const HEIGHTS: RangeInclusive<usize> = 200..=600;

/// As the BIOS sets them for mode 13h.
const REGISTERS: [u8; 25] = [
    0x5F, 0x4F, 0x50, 0x82, 0x54, 0x80, 0xBF, 0x1F, 0x00, 0x41, 0x00, 0x00, 0x00, //
    0x00, 0x00, 0x00, 0x9C, 0x8E, 0x8F, 0x28, 0x40, 0x96, 0xB9, 0xA3, 0xFF,
];

#[derive(Clone)]
pub(super) struct Crt {
    pub(super) index: u8,
    registers: [u8; REGISTERS.len()],
}

impl Crt {
    pub(super) fn of(layout: Option<Layout>) -> Self {
        let mut registers = REGISTERS;
        if let Some(layout) = layout.filter(|layout| layout.has_planes()) {
            registers[PITCH] = (layout.size.0 / 16) as u8;
        }
        Self { index: 0, registers }
    }

    /// `None` unless the register that is chosen has a known value in this mode.
    pub(super) fn read(&self, layout: Option<Layout>) -> Option<u8> {
        let index = usize::from(self.index);
        layout.filter(|&layout| has_register(layout, index)).map(|_| self.registers[index])
    }

    /// With 256 colours.
    fn size(&self) -> (usize, usize) {
        let [last_column, overflow, scan_lines, last_line] =
            [LAST_COLUMN, OVERFLOW, SCAN_LINES, LAST_LINE]
                .map(|at| usize::from(self.registers[at]));
        let lines = (last_line | (overflow & 0x02) << 7 | (overflow & 0x40) << 3) + 1;
        let lines_per_row = ((scan_lines & 0x1F) + 1) << (scan_lines >> 7);
        (4 * (last_column + 1), lines / lines_per_row)
    }
}

impl Default for Crt {
    fn default() -> Self {
        Self::of(None)
    }
}

fn has_register(layout: Layout, index: usize) -> bool {
    match layout.bios_mode {
        0x13 => index < SPLIT_LINE,
        0x0D..=0x12 => matches!(index, START_HIGH | START_LOW | PITCH),
        _ => false,
    }
}

impl Console {
    /// False if the effect is missing here.
    pub(super) fn write_crt_register(&mut self, value: u8) -> bool {
        let crt = &mut self.emulation.video_ports.crt;
        let index = usize::from(crt.index);
        let Some(layout) = self.video.card.layout.filter(|&layout| has_register(layout, index))
        else {
            // The cursor's shape and place only change looks.
            return matches!(index, 0x0A | 0x0B | 0x0E | 0x0F);
        };
        crt.registers[index] = value;
        match index {
            START_HIGH | START_LOW | PITCH => self.show_crt_picture(layout),
            LAST_COLUMN | OVERFLOW | SCAN_LINES | LAST_LINE => {
                let size @ (width, height) = crt.size();
                let is_known = WIDTHS.contains(&width) && HEIGHTS.contains(&height);
                is_known && self.show_crt_picture(Layout { size, ..layout })
            }
            // The rest time the monitor's beam.
            _ => true,
        }
    }

    fn show_crt_picture(&mut self, layout: Layout) -> bool {
        let ports = &mut self.emulation.video_ports;
        let Some(shown) = &mut self.screen.pixels else { return false };
        if shown.size() != layout.size {
            let mut resized = layout.blank_page();
            resized.palette = shown.palette;
            ports.memory.replace(shown, *resized);
            self.video.card.layout = Some(layout);
        }
        let registers = &ports.crt.registers;
        let pixels_per_address = if layout.has_planes() { 8 } else { 4 };
        let start = u16::from_be_bytes([registers[START_HIGH], registers[START_LOW]]);
        let pitch = 2 * usize::from(registers[PITCH]) * pixels_per_address;
        ports.memory.show(usize::from(start) * pixels_per_address, pitch.max(layout.size.0), shown)
    }
}
