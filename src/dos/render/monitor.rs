//! Draws a screen in a look, and scales it into a frame of any size: a window, or a picture file.

use super::glow::Glow;
use super::stretch::Stretch;
use super::{Blink, Look, Renderer};
use crate::dos::screen::{Rect, Screen};

#[derive(Clone, Copy, Default, PartialEq)]
struct Placement {
    look: Look,
    picture: (usize, usize),
    frame: (usize, usize),
    place: Rect,
}

impl Placement {
    /// Whether the renderer's pixels can be used as they are, with no tint or scaling.
    fn is_plain(self) -> bool {
        self.look == Look::Sharp && self.picture == self.frame
    }
}

/// Keeps the frame between updates, and redraws only what has changed.
#[derive(Default)]
pub(crate) struct Monitor {
    renderer: Renderer,
    layout: Placement,
    glow: Glow,
    stretch: Stretch,
    pixels: Vec<u32>,
}

impl Monitor {
    /// Shows `screen` in a frame of `size`, and returns a rectangle around what was redrawn.
    pub(crate) fn update(
        &mut self,
        screen: &Screen,
        blink: Blink,
        look: Look,
        size: (usize, usize),
    ) -> Option<Rect> {
        let changed = self.renderer.update(screen, blink);
        let picture = self.renderer.size();
        let layout = Placement { look, picture, frame: size, place: look.place(screen, size) };
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.stretch = Stretch::new(picture, layout.place, look.is_tube());
            if !layout.is_plain() {
                self.pixels.clear();
                self.pixels.resize(size.0 * size.1, look.margin_color());
                self.draw(Rect::new(0, 0, picture.0, picture.1));
            }
            return Some(Rect::new(0, 0, size.0, size.1));
        }
        if layout.is_plain() {
            return changed;
        }
        (0..self.renderer.changes().len())
            .fold(None, |around, at| Some(self.draw(self.renderer.changes()[at]).union(around)))
    }

    fn draw(&mut self, part: Rect) -> Rect {
        let (part, picture) = match self.layout.look {
            Look::Sharp => (part, self.renderer.pixels()),
            look => (self.glow.update(&self.renderer, part, look), &self.glow.pixels[..]),
        };
        self.stretch.draw(picture, part, &mut self.pixels, self.layout.frame.0)
    }

    /// The frame row by row, each pixel `0x00RRGGBB`.
    pub(crate) fn pixels(&self) -> &[u32] {
        if self.layout.is_plain() { self.renderer.pixels() } else { &self.pixels }
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        self.layout.frame
    }

    /// The picture's pixel at a point of the frame, or the nearest one.
    #[cfg(any(feature = "window", feature = "web", all(test, feature = "apps")))]
    pub(crate) fn picture_position(&self, (x, y): (usize, usize)) -> (usize, usize) {
        let Placement { picture, place, .. } = self.layout;
        let along = |at: usize, start: usize, shown: usize, pixels: usize| {
            let centre = (2 * at.saturating_sub(start) + 1) * pixels / (2 * shown.max(1));
            centre.min(pixels.saturating_sub(1))
        };
        (
            along(x, place.left, place.width(), picture.0),
            along(y, place.top, place.height(), picture.1),
        )
    }

    /// The part of the frame that shows more than background: black, or the prevailing colour.
    pub(crate) fn drawn_area(&self) -> Option<Rect> {
        let vote = |(leader, lead): (u32, usize), &color: &u32| match lead {
            0 => (color, 1),
            _ if color == leader => (leader, lead + 1),
            _ => (leader, lead - 1),
        };
        let (prevailing, _) = self.renderer.pixels().iter().fold((0, 0), vote);
        let around = |background: u32| {
            let rows = (0..self.layout.picture.1).filter_map(|y| {
                let row = self.renderer.row(y);
                let is_drawn = |&color: &u32| color != background;
                let first = row.iter().position(is_drawn)?;
                let last = row.iter().rposition(is_drawn)?;
                Some(Rect::new(first, y, last + 1 - first, 1))
            });
            rows.reduce(|all, row| row.union(Some(all)))
        };
        let areas = [around(0)?, around(prevailing)?].into_iter();
        areas
            .min_by_key(|area| area.width() * area.height())
            .map(|area| self.stretch.shown_at(area))
    }
}

/// A window's picture under `--look crt`, for the benchmarks.
#[cfg(feature = "unstable-internals")]
#[derive(Default)]
pub struct Tube(Monitor);

#[cfg(feature = "unstable-internals")]
impl Tube {
    /// Returns false if nothing had to be drawn.
    pub fn draw(&mut self, screen: &Screen, size: (usize, usize)) -> bool {
        self.0.update(screen, Blink::LIT, Look::Crt, size).is_some()
    }
}

#[cfg(all(test, feature = "apps"))]
mod tests {
    use super::*;
    use crate::dos::screen::{Device, PALETTE, Pixels, Pointer};
    use crate::{Console, KeyScript, color};

    fn console() -> Console {
        Console::headless(KeyScript::default(), 1)
    }

    fn showing(screen: &Screen, look: Look, size: (usize, usize)) -> Monitor {
        let mut monitor = Monitor::default();
        monitor.update(screen, Blink::LIT, look, size);
        monitor
    }

    fn blue_screen() -> Screen {
        let mut con = console();
        con.textbackground(color::BLUE);
        con.clrscr();
        con.screen().clone()
    }

    #[test]
    fn every_window_size_shows_whole_pixels_between_black_margins() {
        let mut con = console();
        con.printf("first\n\n      then this");
        let mut picture = Renderer::new();
        picture.draw(con.screen());
        for (window, zoom, left, top) in
            [((720, 400), 1, 0, 0), ((1500, 1300), 2, 30, 250), ((1000, 500), 1, 140, 50)]
        {
            let monitor = showing(con.screen(), Look::Sharp, window);
            for (index, &pixel) in monitor.pixels().iter().enumerate() {
                let x = (index % window.0).wrapping_sub(left) / zoom;
                let y = (index / window.0).wrapping_sub(top) / zoom;
                assert_eq!(pixel, if x < 720 && y < 400 { picture.row(y)[x] } else { 0 });
            }
            assert_eq!(monitor.picture_position((left + 10 * zoom, top + 21 * zoom - 1)), (10, 20));
            assert_eq!(monitor.picture_position(window), (719, 399));
        }
    }

    #[test]
    fn a_window_that_is_too_small_shows_all_of_the_picture() {
        for (window, area) in [((360, 500), 360 * 200), ((900, 100), 180 * 100), ((1, 1), 0)] {
            let monitor = showing(&blue_screen(), Look::Sharp, window);
            assert_eq!(monitor.pixels().iter().filter(|&&pixel| pixel != 0).count(), area);
        }
    }

    #[test]
    fn modes_of_200_and_350_lines_fill_a_monitor_but_keep_their_pixels_in_a_file() {
        for size in [(320, 200), (640, 200), (640, 350)] {
            let mut screen = Screen::new(Screen::DOS_SIZE);
            screen.pixels.insert(Box::new(Pixels::new(size, Device::Monitor))).bytes_mut().fill(1);
            assert_eq!(Look::Sharp.file_size(&screen), size);
            assert_eq!(Look::Sharp.window_size(&screen), (640, 480));
            let monitor = showing(&screen, Look::Sharp, (1280, 960));
            assert!(monitor.pixels().iter().all(|&pixel| pixel == PALETTE[1]));
        }
    }

    #[test]
    fn a_tube_is_4_by_3_and_has_scan_lines() {
        let screen = blue_screen();
        assert_eq!(Look::Crt.file_size(&screen), (720, 540));
        assert_eq!(Look::Crt.place(&screen, (1920, 1080)), Rect::new(240, 0, 1440, 1080));
        let monitor = showing(&screen, Look::Crt, (1440, 1080));
        let [a, b, c, d] = [300, 301, 302, 303].map(|y| monitor.pixels()[y * 1440 + 700]);
        assert!(a == b && c < b && d == a);
    }

    #[test]
    fn every_colour_stands_out_from_the_background_in_every_look() {
        let brightest = |color: u32| color.to_be_bytes().map(i32::from);
        for look in Look::ALL {
            for color in &PALETTE[1..] {
                let pairs = brightest(look.tint(*color)).into_iter().zip(brightest(look.tint(0)));
                assert!(pairs.map(|(a, b)| (a - b).abs()).max() > Some(50), "{look:?} {color:06X}");
            }
        }
        assert_eq!((Look::Paper.tint(0), Look::Paper.tint(0xFF_FFFF)), (0xFF_FFFF, 0));
    }

    #[test]
    fn redrawing_what_changed_gives_the_same_as_drawing_afresh() {
        let mut screens = Vec::new();
        let mut con = console();
        con.resize((12, 4));
        for text in ["first", "\n\n  then █this", "\n\n\nand on"] {
            con.printf(text);
            screens.push(con.screen().clone());
        }
        let mut screen = con.screen().clone();
        for step in 0..12 {
            match step {
                3 => screen.pixels = Some(Box::new(Pixels::new((108, 64), Device::Desktop))),
                10 => screen.pixels = None,
                _ => screen.pointer = Some(Pointer::at(step / 2 * 25, step / 2 * 11)),
            }
            if let Some(pixels) = &mut screen.pixels {
                pixels.row_mut(5 * step)[11 * step..].fill(4 * step as u8);
                pixels.palette[0] = step as u32 / 7 * 0x55;
            }
            screens.push(screen.clone());
        }
        for (look, size) in
            Look::ALL.into_iter().zip([(330, 200), (251, 190), (90, 50), (500, 400), (108, 64)])
        {
            let mut monitor = Monitor::default();
            for screen in &screens {
                monitor.update(screen, Blink::LIT, look, size);
                assert!(monitor.pixels() == showing(screen, look, size).pixels(), "{look:?}");
                assert_eq!(monitor.update(screen, Blink::LIT, look, size), None);
            }
        }
    }
}
