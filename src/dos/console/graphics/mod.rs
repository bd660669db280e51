//! Pixels in place of text: changes of mode, and the pages that `graphics.h` draws on.

#[cfg(feature = "apps")]
mod bios;
#[cfg(feature = "apps")]
mod calls;
mod card;
#[cfg(feature = "apps")]
mod crt;
mod dac;
#[cfg(feature = "apps")]
mod hardware;
#[cfg(feature = "apps")]
mod memory;
#[cfg(feature = "apps")]
mod oled;
mod printing;
#[cfg(feature = "apps")]
mod state;
#[cfg(all(test, feature = "apps"))]
mod tests;
#[cfg(feature = "apps")]
mod vesa;

use card::{Card, Layout};
use dac::Dac;
#[cfg(feature = "apps")]
pub(crate) use hardware::{GRAPHICS_MEMORY, VideoPorts};
#[cfg(feature = "unstable-internals")]
pub use vesa::fill_vesa_screen;

use super::Console;
use crate::dos::bgi::modes::{self, VGA, VGAHI};
use crate::dos::bgi::{Bgi, FILLED_PER_STEP, Graphics, Surface};
use crate::dos::screen::{CursorShape, Device, Format, Pixels, Rect, Screen};

/// A stand-in for the mode, for calls that come before `initgraph`.
const NO_SURFACE: Surface = Surface {
    size: (1, 1),
    last_color: 15,
    format: Format::Indexed,
    aspect: 10_000,
    is_window: false,
};

#[derive(Clone)]
pub(super) struct Video {
    card: Card,
    /// The size of the text screen to go back to.
    text_size: (usize, usize),
    /// The colour that the BIOS was last asked to print in.
    teletype_color: u8,
    /// The saved picture, while `cover_with_text` shows text in its place.
    covered: Option<Vec<u8>>,
    /// The settings of `graphics.h`. They outlive `closegraph`.
    bgi: Option<Bgi>,
    /// The driver and the mode, from `initgraph` until `closegraph`.
    opened: Option<(i32, i32)>,
    /// What `graphresult` and `getbkcolor` give.
    error: i32,
    background: i32,
    /// What drawing has cost so far.
    work: u64,
    /// By the program itself, to the memory at A000.
    #[cfg(feature = "apps")]
    bytes_written: u64,
}

impl Default for Video {
    fn default() -> Self {
        Self {
            card: Card::new(None),
            text_size: Screen::DOS_SIZE,
            teletype_color: crate::color::LIGHTGRAY,
            covered: None,
            bgi: None,
            opened: None,
            error: 0,
            background: 0,
            work: 0,
            #[cfg(feature = "apps")]
            bytes_written: 0,
        }
    }
}

impl Console {
    /// Lends the drawing calls of `graphics.h`. A screen of text first changes to a blank picture
    /// of 640×480 pixels in 16 colours. [`printf`](Self::printf) goes on working, over the picture.
    #[doc(alias = "initgraph")]
    pub fn graphics(&mut self) -> Graphics<'_> {
        if self.video.opened.is_none() || !self.is_graphic() {
            self.open(VGA, VGAHI);
        }
        self.active_graphics()
    }

    /// Goes back from graphics to a blank screen of text.
    pub fn closegraph(&mut self) {
        self.leave_graphics();
        self.video.opened = None;
    }

    /// In a graphics mode, gives one of the 16 colours new levels of red, green and blue, each from
    /// 0 to 63. Pixels that are in that colour change at once.
    #[doc(alias = "setrgbpalette", alias = "setpalette", alias = "setbkcolor")]
    pub fn recolor(&mut self, color: u8, red: u8, green: u8, blue: u8) {
        let dac = &mut self.video.card.dac;
        dac.registers[usize::from(dac.entries[usize::from(color & 15)] & 63)] = [red, green, blue];
        self.show_palette();
    }

    #[inline]
    pub(crate) fn is_graphic(&self) -> bool {
        self.video.card.layout.is_some()
    }

    /// The screen as conio sees it. conio does not notice a graphics mode, and keeps the size of
    /// the text screen.
    pub(super) fn conio_area(&self) -> Rect {
        let (columns, rows) = self.screen.size();
        let (most_columns, most_rows) =
            if self.is_graphic() { self.video.text_size } else { (columns, rows) };
        Rect::new(0, 0, columns.min(most_columns), rows.min(most_rows))
    }

    /// False if the driver has no such mode.
    fn open(&mut self, driver: i32, number: i32) -> bool {
        let mode = modes::driver(driver).ok().and_then(|(_, all)| all.get(number as usize));
        let Some((mode, layout)) = mode.and_then(|mode| Some((mode, Layout::of(mode.bios_mode)?)))
        else {
            return false;
        };
        self.enter_graphics(layout);
        self.start_library(
            (driver, number),
            mode.surface(layout.size, layout.last_color, layout.format),
        );
        true
    }

    fn start_library(&mut self, driver_and_mode: (i32, i32), surface: Surface) {
        self.video.opened = Some(driver_and_mode);
        self.video.bgi = Some(Bgi::new(surface));
        self.reset_palette();
    }

    fn reset_palette(&mut self) {
        let mut dac = Dac::new(self.video.card.layout.map_or(15, |layout| layout.last_color));
        let mode = self
            .video
            .opened
            .and_then(|(driver, mode)| modes::driver(driver).ok()?.1.get(mode as usize));
        if let Some(colors) = mode.and_then(|mode| mode.cga_colors) {
            dac.set_colors(&colors);
        }
        self.video.card.dac.entries = dac.entries;
        self.video.background = 0;
        self.show_palette();
    }

    fn enter_graphics(&mut self, layout: Layout) {
        if !self.is_graphic() {
            self.video.text_size = self.screen.size();
        }
        let cells = (layout.size.0 / 8, layout.size.1 / layout.cell_height());
        self.change_mode(Some(layout), cells);
    }

    pub(super) fn leave_graphics(&mut self) {
        if self.is_graphic() {
            self.change_mode(None, self.video.text_size);
        }
    }

    fn change_mode(&mut self, layout: Option<Layout>, cells: (usize, usize)) {
        self.screen = self.screen.blank_of_size(cells);
        self.screen.font.characters = None;
        self.screen.pixels = layout.map(Layout::blank_page);
        self.video.work +=
            layout.map_or(0, |layout| (layout.size.0 * layout.size.1) as u64 / FILLED_PER_STEP);
        self.setcursortype(CursorShape::Normal);
        self.video.card = Card::new(layout);
        self.video.covered = None;
        self.window = self.conio_area();
        self.observers.each(|observer| observer.cleared());
        self.show_palette();
        self.video_mode_changed();
    }

    fn show_palette(&mut self) {
        let (Some(layout), Some(pixels)) = (self.video.card.layout, &mut self.screen.pixels) else {
            return;
        };
        let colors = (0..=layout.last_color).map(|index| self.video.card.dac.color(index.into()));
        let mixtures = self.video.bgi.iter().flat_map(|bgi| bgi.mixtures.iter().copied());
        for (entry, color) in pixels.palette.iter_mut().zip(colors.chain(mixtures)) {
            *entry = color;
        }
    }

    /// The page to draw on. If the program has since changed the mode through the BIOS, that is a
    /// hidden page of the old size.
    #[inline]
    fn active_graphics(&mut self) -> Graphics<'_> {
        let Video { card, work, bgi, .. } = &mut self.video;
        let bgi = bgi.get_or_insert_with(|| Bgi::new(NO_SURFACE));
        let Surface { size, format, .. } = bgi.surface();
        let fits = |pixels: &Pixels| pixels.size() == size && pixels.format() == format;
        let page = match &mut self.screen.pixels {
            Some(shown) if card.active_page == card.visual_page && fits(shown) => shown,
            _ => {
                let device = card.layout.map_or(Device::Monitor, |layout| layout.device);
                card.hidden[card.active_page].take_if(|pixels| !fits(pixels));
                card.hidden[card.active_page]
                    .get_or_insert_with(|| Box::new(Pixels::in_format(size, format, device)))
            }
        };
        Graphics::new(bgi, page, work)
    }
}
