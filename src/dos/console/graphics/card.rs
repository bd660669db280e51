//! The video card in a graphics mode: its layout, its colours and its pages.

use super::dac::Dac;
use crate::dos::screen::{Device, Format, Pixels};

pub(super) const PAGES: usize = 4;

/// What a mode looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    /// VESA's modes are from 100h on.
    pub(super) bios_mode: u16,
    pub(super) size: (usize, usize),
    /// The highest index, if the pixels are indexed.
    pub(super) last_color: u8,
    pub(super) format: Format,
    pub(super) device: Device,
}

impl Layout {
    pub(super) fn of(bios_mode: u16) -> Option<Self> {
        let size = match bios_mode {
            0x04 | 0x05 | 0x0D | 0x13 | 0x10D..=0x10F => (320, 200),
            0x06 | 0x0E => (640, 200),
            0x10 => (640, 350),
            0x100 => (640, 400),
            0x11 | 0x12 | 0x101 | 0x110..=0x112 => (640, 480),
            0x102 | 0x103 | 0x113..=0x115 => (800, 600),
            0x104 | 0x105 | 0x116..=0x118 => (1024, 768),
            _ => return None,
        };
        let last_color = match bios_mode {
            0x06 | 0x11 => 1,
            0x04 | 0x05 => 3,
            0x0D..=0x12 | 0x102 | 0x104 => 15,
            _ => 255,
        };
        let format = match bios_mode {
            0x10D | 0x110 | 0x113 | 0x116 => Format::Rgb555,
            0x10E | 0x111 | 0x114 | 0x117 => Format::Rgb565,
            0x10F | 0x112 | 0x115 | 0x118 => Format::Rgb888,
            _ => Format::Indexed,
        };
        Some(Self { bios_mode, size, last_color, format, device: Device::Monitor })
    }

    pub(super) fn blank_page(self) -> Box<Pixels> {
        Box::new(Pixels::in_format(self.size, self.format, self.device))
    }

    /// Whether a byte of video memory stands for eight pixels.
    #[cfg(feature = "apps")]
    pub(super) fn has_planes(self) -> bool {
        self.last_color < 255
    }

    /// The height of a printed character. All are 8 wide.
    pub(super) fn cell_height(self) -> usize {
        match (self.device, self.size.1) {
            _ if self.bios_mode == 0x13 => 8,
            (Device::Monitor, 200) => 8,
            (Device::Monitor, 350) => 14,
            _ => 16,
        }
    }
}

#[derive(Clone)]
pub(super) struct Card {
    /// `None` in text mode.
    pub(super) layout: Option<Layout>,
    pub(super) dac: Dac,
    /// The pages that have been drawn on. The page on display is not here, but in the Screen.
    pub(super) hidden: [Option<Box<Pixels>>; PAGES],
    pub(super) active_page: usize,
    pub(super) visual_page: usize,
}

impl Card {
    pub(super) fn new(layout: Option<Layout>) -> Self {
        Self {
            layout,
            dac: Dac::new(layout.map_or(15, |layout| layout.last_color)),
            hidden: Default::default(),
            active_page: 0,
            visual_page: 0,
        }
    }
}
