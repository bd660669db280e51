//! How a VGA card colours a pixel: 16 palette entries, which pick among 256 registers of levels.

const DEFAULT_ENTRIES: [u8; 16] = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

/// Red, green and blue, each from 0 to 63.
pub(super) type Levels = [u8; 3];

#[derive(Clone)]
pub(super) struct Dac {
    pub(super) entries: [u8; 16],
    pub(super) registers: [Levels; 256],
    /// In the mode of 256 colours a pixel picks its register directly.
    is_direct: bool,
}

impl Dac {
    /// The colours that the BIOS sets for a mode.
    pub(super) fn new(last_color: u8) -> Self {
        let registers = std::array::from_fn(|register| match last_color {
            255 => mode_13h_levels(register),
            _ => ega_levels(register as u8 % 64),
        });
        let mut dac = Self { entries: DEFAULT_ENTRIES, registers, is_direct: last_color == 255 };
        match last_color {
            1 => dac.set_colors(&[15]),
            3 => dac.set_colors(&[11, 13, 15]),
            _ => {}
        }
        dac
    }

    /// The value of a palette entry that shows one of the 16 text colours.
    pub(super) fn entry_for(color: u8) -> u8 {
        DEFAULT_ENTRIES[usize::from(color & 15)]
    }

    /// Sets palette entries 1, 2 and so on to these text colours.
    pub(super) fn set_colors(&mut self, colors: &[u8]) {
        for (entry, &color) in self.entries[1..].iter_mut().zip(colors) {
            *entry = Self::entry_for(color);
        }
    }

    /// As `0x00RRGGBB`.
    pub(super) fn color(&self, pixel: usize) -> u32 {
        let register =
            if self.is_direct { pixel } else { usize::from(self.entries[pixel & 15] & 63) };
        let levels = self.registers[register].map(|level| level & 63);
        levels.iter().fold(0, |color, level| color << 8 | u32::from(level << 2 | level >> 4))
    }
}

fn ega_levels(register: u8) -> Levels {
    [2, 1, 0].map(|bit| 42 * (register >> bit & 1) + 21 * (register >> (bit + 3) & 1))
}

/// Mode 13h's default palette: the 16 text colours, 16 greys, nine colour wheels of 24 hues, and
/// black.
fn mode_13h_levels(register: usize) -> Levels {
    const GRAYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
    const WHEELS: [[u8; 5]; 9] = [
        [0, 16, 31, 47, 63],
        [31, 39, 47, 55, 63],
        [45, 49, 54, 58, 63],
        [0, 7, 14, 21, 28],
        [14, 17, 21, 24, 28],
        [20, 22, 24, 26, 28],
        [0, 4, 8, 12, 16],
        [8, 10, 12, 14, 16],
        [11, 12, 13, 15, 16],
    ];
    match register {
        ..16 => ega_levels(DEFAULT_ENTRIES[register]),
        16..32 => [GRAYS[register - 16]; 3],
        32..248 => {
            let wheel = WHEELS[(register - 32) / 24];
            let hue = (register - 32) % 24;
            // Each channel rises, stays, falls and rests, a third of a turn after the one before.
            [0, 16, 8]
                .map(|lead| wheel[8_usize.saturating_sub(((hue + lead) % 24).abs_diff(8)).min(4)])
        }
        _ => [0; 3],
    }
}
