//! The state of the video card, as the BIOS, `graphics.h` and the debugger share it.

use super::card::PAGES;
use super::{NO_SURFACE, Video};
use crate::dos::bgi::Bgi;
use crate::dos::console::Console;
use crate::dos::screen::{Cell, Pixels};

impl Video {
    /// About how many bytes a clone takes.
    pub(in crate::dos::console) fn bytes(&self) -> usize {
        let pages = self.card.hidden.iter().flatten().map(|page| page.indexes().len());
        pages.sum::<usize>() + self.covered.as_ref().map_or(0, Vec::len)
    }
}

impl Console {
    /// The BIOS's number for a graphics mode, and the height of its characters.
    pub(in crate::dos::console) fn graphics_mode(&self) -> Option<(u8, u8)> {
        self.video.card.layout.map(|layout| (layout.bios_mode, layout.cell_height() as u8))
    }

    pub(super) fn forget_printed_text(&mut self) {
        let blank = Cell::blank(Cell::NORMAL);
        self.screen.paste(self.screen.area(), std::iter::repeat(blank));
    }

    pub(super) fn show_page(&mut self, page: usize) {
        let card = &mut self.video.card;
        let page = page % PAGES;
        let Some(layout) = card.layout.filter(|_| page != card.visual_page) else { return };
        let drawn = card.hidden[page].take().filter(|pixels| pixels.size() == layout.size);
        let shown = drawn.unwrap_or_else(|| Box::new(Pixels::new(layout.size, layout.device)));
        card.hidden[card.visual_page] = self.screen.pixels.replace(shown);
        card.visual_page = page;
        self.show_palette();
    }

    pub(super) fn bgi(&mut self) -> &mut Bgi {
        self.video.bgi.get_or_insert_with(|| Bgi::new(NO_SURFACE))
    }

    /// About how long all drawing has taken, in steps of the machine. It is the same on every computer.
    pub(crate) fn drawing_work(&self) -> u64 {
        self.video.work
    }
}
