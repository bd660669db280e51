//! The escape sequences of ANSI.SYS and of newer Windows consoles, in a C program's output.

use super::{Console, Platform};
use crate::screen::{Cell, CursorShape, Glyph, Rect};

const ESCAPE: Glyph = Glyph::Byte(0x1B);
const LONGEST_PARAMETERS: usize = 40;

/// The PC's number for each of ANSI's eight colours.
const COLORS: [u8; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

#[derive(Clone, Default)]
pub(super) struct Ansi {
    /// The parameters read so far, while in the middle of a sequence.
    parameters: Option<String>,
    /// The colours that a sequence has chosen for later output, if any.
    pub(super) attribute: Option<u8>,
    saved_cursor: (usize, usize),
}

impl Ansi {
    pub(super) fn is_inside_sequence(&self) -> bool {
        self.parameters.is_some()
    }
}

impl Console {
    /// If `glyphs` begin or continue an escape sequence, takes in its next part and returns how
    /// many glyphs that was. Otherwise returns 0. An Esc with no `[` after it in the same call is
    /// no sequence, and prints as `←`.
    pub(super) fn take_escape(&mut self, glyphs: &[Glyph]) -> usize {
        match (self.ansi.parameters.take(), glyphs) {
            (None, [ESCAPE, Glyph::Byte(b'['), ..]) => {
                self.ansi.parameters = Some(String::new());
                2
            }
            (Some(so_far), &[Glyph::Byte(byte @ b'0'..=b'?'), ..]) => {
                let longer = format!("{so_far}{}", char::from(byte));
                self.ansi.parameters = (longer.len() <= LONGEST_PARAMETERS).then_some(longer);
                1
            }
            (Some(parameters), &[Glyph::Byte(command @ b'@'..=b'~'), ..]) => {
                self.obey(command, &parameters);
                1
            }
            _ => 0,
        }
    }

    fn obey(&mut self, command: u8, parameters: &str) {
        let numbers: Vec<u8> = parameters
            .split(';')
            .map(|text| text.parse::<u64>().map_or(0, |n| n.min(255) as u8))
            .collect();
        let count = |index: usize| numbers.get(index).map_or(1, |&n| usize::from(n.max(1)));
        let ((column, row), whole) = (self.screen.cursor(), self.screen.area());
        let (line, blank) = (Rect::new(0, row, whole.right, 1), self.ansi_attribute());
        match (command, numbers[0]) {
            (b'H' | b'f', _) => self.screen.move_cursor(count(1) - 1, count(0) - 1),
            (b'G', _) => self.screen.move_cursor(count(0) - 1, row),
            (b'A', _) => self.screen.move_cursor(column, row.saturating_sub(count(0))),
            (b'B', _) => self.screen.move_cursor(column, row + count(0)),
            (b'C', _) => self.screen.move_cursor(column + count(0), row),
            (b'D', _) => self.screen.move_cursor(column.saturating_sub(count(0)), row),
            (b's', _) => self.ansi.saved_cursor = (column, row),
            (b'u', _) => {
                self.screen.move_cursor(self.ansi.saved_cursor.0, self.ansi.saved_cursor.1)
            }
            (b'J', 0) => {
                self.blank(Rect { left: column, ..line }, blank);
                self.blank(Rect { top: row + 1, ..whole }, blank);
            }
            (b'J', 2) => {
                self.blank(whole, blank);
                self.screen.move_cursor(0, 0);
                self.observers.each(|observer| observer.cleared());
            }
            (b'K', 0) => self.blank(Rect { left: column, ..line }, blank),
            (b'K', 2) => self.blank(line, blank),
            (b'l', _) if parameters == "?25" => self.setcursortype(CursorShape::Hidden),
            (b'h', _) if parameters == "?25" => self.setcursortype(CursorShape::Normal),
            (b'm', _) => {
                // Codes 38 and 48 start a 256-colour or RGB value, which a PC lacks, so the rest is
                // ignored.
                let codes = numbers.iter().take_while(|code| !matches!(code, 38 | 48));
                let attribute = codes.fold(blank, |attribute, &code| restyled(attribute, code));
                match self.platform {
                    Platform::Dos => self.ansi.attribute = Some(attribute),
                    Platform::Windows => self.attribute = attribute,
                }
            }
            _ => {}
        }
    }

    fn ansi_attribute(&self) -> u8 {
        match self.platform {
            Platform::Dos => self.ansi.attribute.unwrap_or(Cell::NORMAL),
            Platform::Windows => self.attribute,
        }
    }
}

fn restyled(attribute: u8, code: u8) -> u8 {
    let color = |first: u8| COLORS[usize::from(code - first)];
    match code {
        0 => Cell::NORMAL,
        1 => attribute | 0x08,
        5 => attribute | 0x80,
        7 => attribute & 0x88 | (attribute & 0x77).rotate_left(4),
        22 => attribute & !0x08,
        30..=37 => attribute & 0xF8 | color(30),
        39 => attribute & 0xF0 | Cell::NORMAL,
        40..=47 => attribute & 0x8F | color(40) << 4,
        49 => attribute & 0x0F,
        90..=97 => attribute & 0xF0 | 0x08 | color(90),
        100..=107 => attribute & 0x0F | 0x80 | color(100) << 4,
        _ => attribute,
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests;
