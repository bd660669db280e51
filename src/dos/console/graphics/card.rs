//! A VGA card in a graphics mode: its layout, its colours and its pages.

use super::dac::Dac;
use crate::dos::screen::{Device, Pixels};

pub(super) const PAGES: usize = 4;

/// What a mode looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) bios_mode: u8,
    pub(super) size: (usize, usize),
    pub(super) last_color: u8,
    pub(super) device: Device,
}

impl Layout {
    pub(super) fn of(bios_mode: u8) -> Option<Self> {
        let (size, last_color) = match bios_mode {
            0x04 | 0x05 => ((320, 200), 3),
            0x06 => ((640, 200), 1),
            0x0D => ((320, 200), 15),
            0x0E => ((640, 200), 15),
            0x10 => ((640, 350), 15),
            0x11 => ((640, 480), 1),
            0x12 => ((640, 480), 15),
            0x13 => ((320, 200), 255),
            _ => return None,
        };
        Some(Self { bios_mode, size, last_color, device: Device::Monitor })
    }

    /// The height of a printed character. All are 8 wide.
    pub(super) fn cell_height(self) -> usize {
        match (self.device, self.size.1) {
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
