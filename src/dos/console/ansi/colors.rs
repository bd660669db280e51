//! The sequences that end in `m`, as changes to an attribute.

use crate::dos::screen::{Cell, PALETTE};

/// The PC's number for each of ANSI's eight colours.
const COLORS: [u8; 8] = [0, 4, 2, 6, 1, 5, 3, 7];
const BRIGHT: u8 = 0x08;
const BLINK: u8 = 0x80;

/// What an attribute does not show of how it came about.
#[derive(Clone, Copy, Default)]
pub(super) struct Emphasis {
    /// Any colour of text is bright.
    is_bold: bool,
    /// The attribute has its two colours swapped.
    is_reversed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) attribute: u8,
    pub(super) emphasis: Emphasis,
    /// Its top bit means a bright background, and not blinking.
    pub(super) has_bright_backgrounds: bool,
}

impl Style {
    /// What a PC cannot show, such as italics, changes nothing.
    pub(super) fn apply(&mut self, mut codes: &[u8]) {
        self.swap_if_reversed();
        while let Some(&code) = codes.split_off_first() {
            let color = COLORS[usize::from(code % 10 % 8)];
            let bold = if self.emphasis.is_bold { BRIGHT } else { 0 };
            match code {
                0 => {
                    self.attribute = Cell::NORMAL;
                    self.emphasis = Emphasis::default();
                }
                1 => {
                    self.emphasis.is_bold = true;
                    self.attribute |= BRIGHT;
                }
                2 | 21 | 22 => {
                    self.emphasis.is_bold = false;
                    self.attribute &= !BRIGHT;
                }
                5 | 6 => self.attribute |= BLINK,
                25 => self.attribute &= !BLINK,
                7 => self.emphasis.is_reversed = true,
                27 => self.emphasis.is_reversed = false,
                // Concealed text, as for a password.
                8 => self.set_text(self.attribute >> 4 & 7),
                28 | 39 => self.set_text(bold | Cell::NORMAL),
                30..=37 => self.set_text(bold | color),
                90..=97 => self.set_text(BRIGHT | color),
                40..=47 => self.set_background(color),
                100..=107 => self.set_background(BRIGHT | color),
                49 => self.set_background(0),
                38 | 48 | 58 => match (code, take_color(&mut codes)) {
                    (38, Some(color)) => self.set_text(color),
                    (48, Some(color)) => self.set_background(color),
                    _ => {}
                },
                _ => {}
            }
        }
        self.swap_if_reversed();
    }

    fn swap_if_reversed(&mut self) {
        if self.emphasis.is_reversed {
            self.attribute = self.attribute & 0x88 | (self.attribute & 0x77).rotate_left(4);
        }
    }

    fn set_text(&mut self, color: u8) {
        self.attribute = self.attribute & 0xF0 | color;
    }

    fn set_background(&mut self, color: u8) {
        let changed = if self.has_bright_backgrounds { 0xF0 } else { 0x70 };
        self.attribute = self.attribute & !changed | color << 4 & changed;
    }
}

/// Takes one of xterm's 256 colours, or levels of red, green and blue.
fn take_color(codes: &mut &[u8]) -> Option<u8> {
    let (color, rest) = match **codes {
        [5, index, ref rest @ ..] => (Some(indexed(index)), rest),
        [2, red, green, blue, ref rest @ ..] => (Some(nearest([red, green, blue])), rest),
        _ => (None, &[][..]),
    };
    *codes = rest;
    color
}

fn indexed(index: u8) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match index {
        0..16 => index & BRIGHT | COLORS[usize::from(index % 8)],
        16..232 => nearest([36, 6, 1].map(|step| LEVELS[usize::from((index - 16) / step % 6)])),
        _ => nearest([8 + 10 * (index - 232); 3]),
    }
}

fn nearest(levels: [u8; 3]) -> u8 {
    let distance = |&color: &u8| {
        let [_, known @ ..] = PALETTE[usize::from(color)].to_be_bytes();
        known.iter().zip(levels).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    (0..16).min_by_key(distance).unwrap_or(0)
}
