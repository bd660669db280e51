//! Text, in the default font and in the stroked ones.

use super::canvas::Graphics;
use super::fonts::{self, SCALES, StrokedGlyph};
use super::lines::SOLID;
use super::settings::{Align, Area, Bgi, Font, Point};
use crate::dos::render::bios_glyph;
use crate::dos::screen::{Glyph, cp437};

const VERTICAL: i32 = 1;

fn encoded(text: &str) -> Vec<u8> {
    text.chars().map(|ch| cp437::from_char(ch).unwrap_or(b'?')).collect()
}

impl Align {
    fn pick<T>(self, start: T, center: T, end: T) -> T {
        match self {
            Self::Start => start,
            Self::Center => center,
            Self::End => end,
        }
    }
}

impl Bgi {
    /// How many pixels wide and high each dot of the default font is.
    fn dot(&self) -> i64 {
        i64::from(self.text_size as u16).max(1)
    }

    /// A stroked font's offset across and up, at the present size.
    fn scaled(&self, (x, y): Point) -> Point {
        let [across, up] = match self.text_size as u16 {
            0 => self.user_size,
            size => [SCALES[usize::from(size).min(SCALES.len()) - 1]; 2],
        };
        let times = |length: i64, (over, under): (i32, i32)| {
            (length * i64::from(over as i16)).checked_div(under.into()).unwrap_or(0)
        };
        (times(x, across), times(y, up))
    }

    /// The width and height of a text, whatever its direction.
    pub(super) fn text_extent(&self, text: &[u8]) -> Point {
        if self.font == Font::Default {
            return (8 * self.dot() * text.len() as i64, 8 * self.dot());
        }
        let width = text.iter().map(|&byte| StrokedGlyph::of(self.font, byte).width).sum();
        self.scaled((width, fonts::height(self.font)))
    }
}

impl Graphics<'_> {
    /// Draws text in the drawing colour. A character outside CP437 becomes `?`.
    pub fn outtextxy(&mut self, x: i32, y: i32, text: &str) {
        self.draw_text(x, y, &encoded(text));
    }

    /// The length of a text in pixels.
    pub fn textwidth(&self, text: &str) -> i32 {
        self.bgi.text_extent(&encoded(text)).0 as i32
    }

    /// The height of a line of text in pixels.
    pub fn textheight(&self) -> i32 {
        self.bgi.text_extent(&[]).1 as i32
    }

    pub(super) fn draw_text(&mut self, x: i32, y: i32, text: &[u8]) {
        match self.bgi.font {
            Font::Default => self.dotted_text(self.on_screen(x, y), text),
            _ => self.stroked_text(self.on_screen(x, y), text),
        }
    }

    fn dotted_text(&mut self, (x, y): Point, text: &[u8]) {
        let (width, height) = self.bgi.text_extent(text);
        let (across, down) = self.bgi.align;
        let (left, top) = match self.bgi.direction {
            VERTICAL => (
                x - across.pick(height, height / 2 - 1, height),
                y - down.pick(0, width / 2, width),
            ),
            _ => (x - across.pick(0, width / 2 - 1, width), y - down.pick(0, height / 2, height)),
        };
        self.bgi.pen = (left, top);
        let is_turned = self.bgi.direction != 0;
        let is_window = self.bgi.surface.is_window;
        for (index, &byte) in (0..).zip(text) {
            let (x, y) = match self.bgi.direction {
                VERTICAL => (left, top + width - (index + 1) * height),
                _ => (left + index * height, top),
            };
            let corner = (x + height - 1, y + height - 1);
            if is_window {
                self.erase(Area::between((x, y), corner));
            } else if index == 0 && (x < 0 || y < 0) {
                return;
            } else if !self.bgi.clip.holds((x, y)) || !self.bgi.clip.holds(corner) {
                continue;
            }
            self.dotted_glyph((x, y), byte, is_turned);
        }
    }

    fn dotted_glyph(&mut self, (left, top): Point, byte: u8, is_turned: bool) {
        // Borland's zero has no slash.
        let rows = bios_glyph(Glyph::Byte(if byte == b'0' { b'O' } else { byte }), 8);
        let dot = self.bgi.dot();
        let clip = self.bgi.clip;
        let color = self.bgi.color & self.bgi.surface.last_color;
        for y in top.max(clip.top)..(top + 8 * dot).min(clip.bottom + 1) {
            let row = (y - top) / dot;
            for column in 0..8 {
                let (bit, line) = if is_turned { (7 - row, column) } else { (column, row) };
                if rows[line as usize] << bit & 0x80 != 0 {
                    self.paint_span(
                        y,
                        left + column * dot,
                        left + (column + 1) * dot - 1,
                        [color; 8],
                    );
                }
            }
        }
    }

    fn stroked_text(&mut self, (x, y): Point, text: &[u8]) {
        let (width, height) = self.bgi.text_extent(text);
        let (across, down) = self.bgi.align;
        let is_vertical = self.bgi.direction == VERTICAL;
        // The start of the baseline.
        let (x, y) = if is_vertical {
            (
                x + across.pick(height, height - height / 2 + 1, 0),
                y + down.pick(width, width / 2, 0),
            )
        } else {
            (x - across.pick(0, width / 2 - 1, width), y + down.pick(height, height / 2, 0))
        };
        let place = |along: i64, up: i64| {
            if is_vertical { (x - up, y - along) } else { (x + along, y - up) }
        };
        if self.bgi.surface.is_window && !text.is_empty() {
            // WinBGIm's text is opaque, and programs rely on that to replace a score.
            self.erase(Area::between(place(0, height), place(width - 1, -height / 4)));
        }
        let mut advance = 0;
        for &byte in text {
            let glyph = StrokedGlyph::of(self.bgi.font, byte);
            for ends in glyph.lines() {
                let [from, to] =
                    ends.map(|end| self.bgi.scaled(end)).map(|(dx, up)| place(advance + dx, up));
                self.thin_line(from, to, SOLID);
            }
            advance += self.bgi.scaled((glyph.width, 0)).0;
        }
        self.bgi.pen = place(advance, 0);
    }
}
