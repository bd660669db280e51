//! Printing in a graphics mode, where the BIOS paints each character over the picture.

use super::card::Layout;
use crate::dos::bgi::FILLED_PER_STEP;
use crate::dos::console::Console;
use crate::dos::console::output::Channel;
use crate::dos::render::bios_glyph;
use crate::dos::screen::{Cell, Device, Format, Glyph, Rect, color};

const CELL_WIDTH: usize = 8;

impl Console {
    /// The attribute that DOS and the BIOS clear cells with. A graphics mode takes it as the colour
    /// to paint, so there it is black.
    pub(in crate::dos::console) fn blank_attribute(&self) -> u8 {
        if self.is_graphic() { color::BLACK } else { Cell::NORMAL }
    }

    pub(in crate::dos::console) fn print_on_pixels(&mut self, channel: Channel, glyph: Glyph) {
        let color = match channel {
            // conio writes straight to the memory of text mode, which a graphics mode does not
            // show.
            Channel::Conio if self.directvideo && !self.draws_in_window() => return,
            Channel::Conio => self.attribute & (color::BLINK | 15),
            Channel::Stdout if self.is_echo => color::LIGHTGRAY,
            Channel::Stdout => color::WHITE,
            Channel::Teletype => self.video.teletype_color,
        };
        self.paint_glyph(self.screen.cursor(), glyph, color);
    }

    /// Paints a character. The colour's top bit asks for XOR, except with 256 colours, which need
    /// that bit.
    pub(super) fn paint_glyph(&mut self, (column, row): (usize, usize), glyph: Glyph, color: u8) {
        self.put(column, row, Cell::new(glyph, Cell::NORMAL));
        if !self.draws_in_window() || self.video.covered.is_some() {
            self.paint_cell((column, row), glyph, color);
            if let Glyph::Left(ch) = glyph {
                self.paint_cell((column + 1, row), Glyph::Right(ch), color);
            }
        }
    }

    fn paint_cell(&mut self, (column, row): (usize, usize), glyph: Glyph, color: u8) {
        let (Some(layout), Some(pixels)) = (self.printable_layout(), &mut self.screen.pixels)
        else {
            return;
        };
        let xor = color > layout.last_color.max(0x7F);
        let color = color & layout.last_color;
        let cell = (CELL_WIDTH, layout.cell_height());
        let area = Rect::new(column, row, 1, 1).times(cell).grown(0, layout.size);
        for (y, bits) in (area.top..area.bottom).zip(bios_glyph(glyph, cell.1)) {
            for (x, pixel) in pixels.row_mut(y)[area.left..area.right].iter_mut().enumerate() {
                let lit = if bits << x & 0x80 != 0 { color } else { 0 };
                *pixel = if xor { *pixel ^ lit } else { lit };
            }
        }
    }

    /// Moves the pixels of some cells up by `lines`, or down if that is negative, and paints what
    /// is left in `color`.
    pub(in crate::dos::console) fn scroll_pixels(&mut self, cells: Rect, lines: isize, color: u8) {
        if self.draws_in_window() && self.video.covered.is_none() {
            return;
        }
        let (Some(layout), Some(pixels)) = (self.printable_layout(), &mut self.screen.pixels)
        else {
            return;
        };
        let area = cells.times((CELL_WIDTH, layout.cell_height())).grown(0, layout.size);
        let line = |y: usize| y * layout.size.0 + area.left..y * layout.size.0 + area.right;
        let color = if layout.device == Device::Desktop { 0 } else { color & layout.last_color };
        self.video.work += (area.width() * area.height()) as u64 / FILLED_PER_STEP;
        for step in 0..area.height() {
            let to = if lines < 0 { area.bottom - 1 - step } else { area.top + step };
            let from = to.wrapping_add_signed(lines * layout.cell_height() as isize);
            if (area.top..area.bottom).contains(&from) {
                pixels.bytes_mut().copy_within(line(from), line(to).start)
            } else {
                pixels.bytes_mut()[line(to)].fill(color)
            }
        }
    }

    /// WinBGIm has one window for pictures and another for text. We have only one, so the text
    /// replaces the picture while a line is being typed.
    pub(in crate::dos::console) fn cover_with_text(&mut self) {
        let is_due = self.draws_in_window() && self.video.covered.is_none();
        let Some(pixels) = self.screen.pixels.as_mut().filter(|_| is_due) else { return };
        self.video.covered = Some(pixels.bytes().to_vec());
        pixels.bytes_mut().fill(0);
        let columns = self.screen.size().0;
        for (index, cell) in self.screen.cells().to_vec().into_iter().enumerate() {
            self.paint_cell((index % columns, index / columns), cell.glyph(), color::LIGHTGRAY);
        }
    }

    pub(in crate::dos::console) fn uncover_picture(&mut self) {
        if let Some((picture, pixels)) = self.video.covered.take().zip(self.screen.pixels.as_mut())
        {
            pixels.bytes_mut().copy_from_slice(&picture);
        }
    }

    /// The BIOS cannot print with more than 256 colours. Programs rely on that, since their
    /// authors never saw the messages that they left in.
    fn printable_layout(&self) -> Option<Layout> {
        self.video.card.layout.filter(|layout| layout.format == Format::Indexed)
    }

    fn draws_in_window(&self) -> bool {
        self.video.card.layout.is_some_and(|layout| layout.device == Device::Desktop)
    }
}
