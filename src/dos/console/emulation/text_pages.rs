//! The pages of text mode. Those after the first are kept as Windows' other screen buffers are.
//! conio always writes to the first, and DOS to the one on display.

use super::windows::{BufferId, Buffers};
use crate::dos::console::{Console, Platform};
use crate::dos::screen::Screen;

const MAX_PAGES: usize = 8;
const MEMORY_BYTES: usize = 0x8000;

impl Console {
    /// How far apart the pages lie in video memory.
    pub(super) fn page_bytes(&self) -> usize {
        (2 * self.screen.cells().len()).next_multiple_of(256)
    }

    /// The page with this number, which starts blank. `None` if this mode has no such page.
    pub(super) fn text_page(&mut self, number: usize) -> Option<BufferId> {
        let count = if self.is_graphic() { 1 } else { MEMORY_BYTES / self.page_bytes() };
        if self.platform == Platform::Windows || number >= count.min(MAX_PAGES) {
            return None;
        }
        while self.emulation.buffers.count() <= number {
            let blank = self.screen.blank_of_size(self.screen.size());
            self.emulation.buffers.add(blank)?;
        }
        Some(BufferId(number))
    }

    /// The page on display. On Windows, the buffer behind standard output.
    #[inline]
    pub(super) fn current_page(&self) -> BufferId {
        match self.platform {
            Platform::Dos => self.emulation.buffers.shown,
            Platform::Windows => BufferId::default(),
        }
    }

    /// Directs the output in `act` to the page on display.
    #[inline]
    pub(super) fn on_current_page<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        self.on_buffer(self.current_page(), act)
    }

    pub(in crate::dos::console) fn forget_text_pages(&mut self) {
        if self.platform == Platform::Dos {
            self.emulation.buffers = Buffers::default();
        }
    }

    /// The card has one font, one shape of cursor and one mouse pointer for all its pages.
    pub(super) fn share_looks_with_pages(&mut self) {
        if self.platform == Platform::Windows {
            return;
        }
        let Screen { cursor_shape, bright_backgrounds, font, pointer, .. } = &self.screen;
        for page in self.emulation.buffers.others() {
            page.cursor_shape = *cursor_shape;
            page.bright_backgrounds = *bright_backgrounds;
            page.font = font.clone();
            page.pointer = *pointer;
        }
    }
}
