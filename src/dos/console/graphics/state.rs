//! The state of the video card, as the BIOS, `graphics.h` and the debugger share it.

use super::card::{Layout, PAGES};
use super::{NO_SURFACE, Video};
use crate::dos::bgi::Bgi;
use crate::dos::console::Console;
use crate::dos::screen::Cell;

impl Video {
    /// About how many bytes a clone takes.
    pub(in crate::dos::console) fn bytes(&self) -> usize {
        let pages = self.card.hidden.iter().flatten().map(|page| page.bytes().len());
        pages.sum::<usize>() + self.covered.as_ref().map_or(0, Vec::len)
    }
}

impl Console {
    /// The BIOS's number for a graphics mode, and the height of its characters.
    pub(in crate::dos::console) fn graphics_mode(&self) -> Option<(u8, u8)> {
        // This gives VESA's modes the numbers that DOSBox's card has for them.
        let number = |mode: u16| u8::try_from(mode).unwrap_or((mode as u8).wrapping_add(0x68));
        self.video.card.layout.map(|layout| (number(layout.bios_mode), layout.cell_height() as u8))
    }

    pub(in crate::dos::console) fn is_super_vga(&self) -> bool {
        self.video.card.layout.is_some_and(|layout| layout.bios_mode > 0xFF)
    }

    pub(super) fn forget_printed_text(&mut self) {
        let blank = Cell::blank(Cell::NORMAL);
        self.screen.paste(self.screen.area(), std::iter::repeat(blank));
    }

    pub(super) fn show_page(&mut self, page: usize) {
        let card = &mut self.video.card;
        let page = page % PAGES;
        let Some(layout) = card.layout.filter(|_| page != card.visual_page) else { return };
        let drawn = card.hidden[page]
            .take()
            .filter(|pixels| (pixels.size(), pixels.format()) == (layout.size, layout.format));
        let shown = drawn.unwrap_or_else(|| layout.blank_page());
        card.hidden[card.visual_page] = self.screen.pixels.replace(shown);
        card.visual_page = page;
        self.show_palette();
    }

    pub(in crate::dos::console) fn visual_page(&self) -> usize {
        self.video.card.visual_page
    }

    /// Directs the drawing in `act` to a page. Programs often leave its number unset, so one that
    /// the mode lacks is the page on display.
    pub(super) fn on_page(&mut self, page: u8, act: impl FnOnce(&mut Self)) {
        let count = match self.graphics_mode() {
            Some((0x0D | 0x0E, _)) => PAGES,
            Some((0x10, _)) => 2,
            _ => 0,
        };
        let shown = self.visual_page();
        self.show_page(if usize::from(page) < count { page.into() } else { shown });
        act(self);
        self.show_page(shown);
    }

    /// Sets a graphics mode and leaves the pixels, if it is the mode that they were drawn in.
    pub(super) fn enter_graphics_keeping_pixels(&mut self, layout: Layout) {
        self.show_page(0);
        let pages = std::mem::take(&mut self.video.card.hidden);
        let first = self.screen.pixels.take().filter(|_| self.video.card.layout == Some(layout));
        self.enter_graphics(layout);
        if first.is_some() {
            self.screen.pixels = first;
            self.video.card.hidden = pages;
            self.show_palette();
        }
    }

    pub(super) fn bgi(&mut self) -> &mut Bgi {
        self.video.bgi.get_or_insert_with(|| Bgi::new(NO_SURFACE))
    }

    /// About how many microseconds all drawing would have taken in DOSBox at its highest speed.
    pub(in crate::dos::console) fn drawing_micros(&self) -> u64 {
        self.video.work + self.video.bytes_written / 8
    }

    /// About how long all drawing has taken, in steps of the machine. It is the same on every computer.
    pub(crate) fn drawing_work(&self) -> u64 {
        self.video.work
    }
}
