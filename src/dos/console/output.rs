//! Text at the cursor: DOS output (`printf`) and conio output (`cprintf`).

use std::fmt::{self, Display, Write};

use super::ansi::Wrapping;
use super::{Console, Platform};
use crate::dos::screen::{Cell, Glyph, Rect, cp437};

/// Prints like C's `printf`, with Rust's format strings. See [`Console::printf`].
#[macro_export]
macro_rules! printf {
    ($console:expr, $($format:tt)+) => {
        // The arguments come first, so that they may use the console too.
        match ::std::format_args!($($format)+) {
            text => $console.printf_arguments(text),
        }
    };
}

/// Prints like Turbo C's `cprintf`, with Rust's format strings. See [`Console::cprintf`].
#[macro_export]
macro_rules! cprintf {
    ($console:expr, $($format:tt)+) => {
        match ::std::format_args!($($format)+) {
            text => $console.cprintf(text),
        }
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Channel {
    Stdout,
    Conio,
    /// The BIOS teletype: like `Stdout`, but a line feed only moves down.
    Teletype,
}

pub(super) const TAB_WIDTH: usize = 8;

struct Printer<'a>(&'a mut Console, Channel);

impl Write for Printer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for ch in text.chars() {
            self.0.write_char(self.1, ch);
        }
        Ok(())
    }
}

/// Text as a C string literal.
struct Literal<T>(T);

impl<T: Display> Display for Literal<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0.to_string())
    }
}

/// Decoded output as Unicode, with control bytes as control characters.
struct Decoded<'a>(&'a [Glyph]);

impl Display for Decoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&glyph| match glyph {
            Glyph::Byte(byte @ 0..128) => f.write_char(char::from(byte)),
            Glyph::Byte(byte) => f.write_char(cp437::to_char(byte)),
            Glyph::Foreign(ch) | Glyph::Left(ch) | Glyph::Right(ch) => f.write_char(ch),
        })
    }
}

impl Console {
    /// Prints through DOS: cells keep their colours, the [`window`](Self::window) is ignored,
    /// `\n` starts a new line and `\t` moves to a tab stop. [`printf!`] adds formatting.
    ///
    /// Characters of CP437, such as `╔`, take one cell, and Chinese ones two. One with no glyph
    /// is drawn as a placeholder.
    #[track_caller]
    pub fn printf(&mut self, text: impl Display) {
        // Only a broken `Display` can fail, and C would print what it had so far.
        let _ = write!(Printer(self, Channel::Stdout), "{text}");
        self.trace("printf", format_args!("{}", Literal(text)));
    }

    /// What [`printf!`] calls. A program that draws by the character skips the formatting.
    #[doc(hidden)]
    #[track_caller]
    #[inline(always)]
    pub fn printf_arguments(&mut self, text: fmt::Arguments<'_>) {
        let (column, row) = self.screen.cursor();
        let stays_in_row = column + 2 < self.screen.size().0;
        match text.as_str().map(str::as_bytes) {
            Some(&[byte @ b' '..=b'~']) if stays_in_row && self.takes_short_cuts() => {
                let attribute = self.attribute_for(Channel::Stdout);
                self.put(column, row, Cell::new(Glyph::Byte(byte), attribute));
                self.screen.move_cursor(column + 1, row);
            }
            _ => self.printf(text),
        }
    }

    /// Prints through conio: in the current colours, wrapping and scrolling inside the
    /// [`window`](Self::window). `\n` only moves down, so a new line is `\r\n`. [`cprintf!`] adds
    /// formatting.
    #[doc(alias = "cputs")]
    #[track_caller]
    pub fn cprintf(&mut self, text: impl Display) {
        let _ = write!(Printer(self, Channel::Conio), "{text}");
        self.trace("cprintf", format_args!("{}", Literal(text)));
    }

    /// Prints one CP437 byte as [`cprintf`](Self::cprintf) does.
    #[track_caller]
    pub fn putch(&mut self, byte: u8) {
        self.cprintf_bytes(&[byte]);
    }

    /// `cprintf` for bytes in the program's code page.
    #[track_caller]
    pub(crate) fn cprintf_bytes(&mut self, bytes: &[u8]) {
        self.write_bytes(Channel::Conio, bytes, "cprintf");
    }

    #[track_caller]
    pub(super) fn write_bytes(&mut self, channel: Channel, mut bytes: &[u8], call: &'static str) {
        if channel == Channel::Stdout && self.takes_short_cuts() {
            bytes = self.write_plain_lines(bytes);
            if bytes.is_empty() {
                return;
            }
        }
        let glyphs = self.decode_output(bytes);
        let mut rest = &glyphs[..];
        while let Some(&glyph) = rest.first() {
            let taken = if channel != Channel::Conio { self.take_escape(rest) } else { 0 };
            match (taken, glyph) {
                (0, Glyph::Foreign(ch)) => self.write_char(channel, ch),
                (0, _) => self.write_glyph(channel, glyph),
                _ => {}
            }
            rest = &rest[taken.max(1)..];
        }
        self.trace(call, format_args!("{}", Literal(Decoded(&glyphs))));
    }

    /// Whether printing may take a fast path: nobody observes it, and the screen is text.
    #[inline]
    fn takes_short_cuts(&self) -> bool {
        !self.observers.follow_printing() && !self.is_graphic()
    }

    /// The fast path for the plain ASCII and new lines that `bytes` start with. Returns the rest.
    fn write_plain_lines<'a>(&mut self, mut bytes: &'a [u8]) -> &'a [u8] {
        if self.decoder.is_inside_character() || self.ansi.needs_every_byte() {
            return bytes;
        }
        loop {
            let (column, row) = self.screen.cursor();
            let room = self.screen.size().0 - 1 - column;
            let plain =
                bytes.iter().take(room).take_while(|byte| matches!(byte, b' '..=b'~')).count();
            if plain > 0 && !self.screen.wrap_is_due {
                let chosen = self.chosen_attribute(Channel::Stdout);
                self.tally.add(plain);
                self.screen.put_bytes(column, row, &bytes[..plain], chosen);
                self.screen.move_cursor(column + plain, row);
                bytes = &bytes[plain..];
            }
            let [byte @ (b'\n' | b' '..=b'~'), rest @ ..] = bytes else { return bytes };
            self.write_glyph(Channel::Stdout, Glyph::Byte(*byte));
            bytes = rest;
        }
    }

    /// Marks what `print` writes as typed by the user.
    pub(super) fn echoing(&mut self, print: impl FnOnce(&mut Self)) {
        self.is_echo = true;
        print(self);
        self.is_echo = false;
    }

    pub(super) fn report_written(&self, ch: char, from: (usize, usize)) {
        self.observers
            .each(|observer| observer.wrote(ch, from, self.screen.cursor(), self.is_echo));
    }

    pub(super) fn write_char(&mut self, channel: Channel, ch: char) {
        if ch.is_ascii() {
            self.write_glyph(channel, Glyph::Byte(ch as u8));
        } else {
            // `◘` and `♪` must be drawn, not obeyed, although their CP437 bytes are control
            // characters.
            self.draw_at_cursor(channel, self.glyph_of(ch));
        }
    }

    /// Obeys a control byte, and draws anything else.
    pub(super) fn write_glyph(&mut self, channel: Channel, glyph: Glyph) {
        let (column, row) = self.screen.cursor();
        let left = self.bounds(channel).left;
        match glyph {
            Glyph::Byte(0x07) => self.ring_bell(),
            Glyph::Byte(0x08) if column > left => self.screen.move_cursor(column - 1, row),
            Glyph::Byte(0x08) => {}
            Glyph::Byte(b'\r') => self.screen.move_cursor(left, row),
            Glyph::Byte(b'\n')
                if channel == Channel::Stdout || self.platform == Platform::Windows =>
            {
                self.advance_to(channel, left, row + 1);
            }
            Glyph::Byte(b'\n') => self.advance_to(channel, column, row + 1),
            Glyph::Byte(b'\t') if channel != Channel::Conio => loop {
                self.draw_at_cursor(channel, Glyph::Byte(b' '));
                if self.screen.cursor().0.is_multiple_of(TAB_WIDTH) || self.has_reached_edge() {
                    break;
                }
            },
            _ => self.draw_at_cursor(channel, glyph),
        }
        if let Glyph::Byte(control @ (0x08 | b'\r' | b'\n')) = glyph {
            self.report_written(control.into(), (column, row));
        }
    }

    /// Whether the cursor is in the last column, and a character would not move it on.
    fn has_reached_edge(&self) -> bool {
        let is_last = self.screen.cursor().0 + 1 == self.screen.size().0;
        self.screen.wrap_is_due || (is_last && self.ansi.wrapping == Wrapping::Never)
    }

    /// The colours of a character that is printed at the cursor.
    #[inline]
    fn attribute_for(&self, channel: Channel) -> u8 {
        let (column, row) = self.screen.cursor();
        self.chosen_attribute(channel).unwrap_or_else(|| self.attribute_at(column, row))
    }

    /// The colours that `channel` prints in. `None` if each cell keeps those that it has.
    #[inline]
    fn chosen_attribute(&self, channel: Channel) -> Option<u8> {
        match (channel, self.platform) {
            (Channel::Conio, _) | (_, Platform::Windows) => Some(self.attribute),
            _ => self.ansi.attribute,
        }
    }

    fn draw_at_cursor(&mut self, channel: Channel, glyph: Glyph) {
        let bounds = self.bounds(channel);
        let wide = matches!(glyph, Glyph::Left(_));
        if wide && self.screen.cursor().0 + 1 >= bounds.right && !self.screen.wrap_is_due {
            // A wide character is never split across rows.
            self.write_glyph(channel, Glyph::Byte(b' '));
            if bounds.width() < 2 {
                return;
            }
        }
        if self.screen.wrap_is_due {
            self.advance_to(channel, bounds.left, self.screen.cursor().1 + 1);
        }
        let (column, row) = self.screen.cursor();
        let cell = Cell::new(glyph, self.attribute_for(channel));
        if self.is_graphic() {
            self.print_on_pixels(channel, glyph)
        } else {
            self.put(column, row, cell)
        }
        let next = column + 1 + usize::from(wide);
        if next < bounds.right {
            self.advance_to(channel, next, row);
        } else {
            self.wrap(channel);
        }
        if self.observers.follow_printing() {
            self.report_written(cell.char().unwrap_or(' '), (column, row));
        }
    }

    /// Moves on from the last column.
    fn wrap(&mut self, channel: Channel) {
        let bounds = self.bounds(channel);
        let row = self.screen.cursor().1;
        // As on Windows 10, writing the last cell does not scroll until another character follows.
        let is_last_cell = row + 1 == bounds.bottom && self.platform == Platform::Windows;
        let wrapping =
            if channel == Channel::Conio { Wrapping::AtOnce } else { self.ansi.wrapping };
        match wrapping {
            _ if channel == Channel::Conio && !self.wscroll => {
                self.screen.move_cursor(bounds.left, row);
            }
            Wrapping::Never => {}
            Wrapping::AtOnce if !is_last_cell => self.advance_to(channel, bounds.right, row),
            Wrapping::AtOnce | Wrapping::Late => self.screen.wrap_is_due = true,
        }
    }

    /// Moves the cursor, wrapping at the right edge and scrolling at the bottom.
    #[inline]
    fn advance_to(&mut self, channel: Channel, mut column: usize, mut row: usize) {
        let bounds = self.bounds(channel);
        if column >= bounds.right {
            (column, row) = (bounds.left, row + 1);
        }
        if let Some(region) = self.scrolling_region().filter(|_| channel != Channel::Conio) {
            if row == region.bottom && row > self.screen.cursor().1 {
                self.scroll_up(region, 1, self.chosen_attribute(channel).unwrap_or(Cell::NORMAL));
                row -= 1;
            }
        } else if row >= bounds.bottom {
            let attribute = match (channel, self.platform) {
                (Channel::Conio, _) | (_, Platform::Windows) => self.attribute,
                _ => self.blank_attribute(),
            };
            self.keep_top_row();
            self.scroll_up(bounds, 1, attribute);
            row -= 1;
        }
        self.screen.move_cursor(column, row);
    }

    fn bounds(&self, channel: Channel) -> Rect {
        if channel == Channel::Conio { self.window } else { self.screen.area() }
    }
}
