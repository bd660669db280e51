//! Draws a screen in a look, and scales it into a frame of any size: a window, or a picture file.

use super::glow::Glow;
use super::stretch::Stretch;
use super::{Blink, Look, Renderer};
use crate::dos::screen::{Rect, Screen};

#[derive(Clone, Copy, Default, PartialEq)]
struct Layout {
    look: Look,
    picture: (usize, usize),
    frame: (usize, usize),
    place: Rect,
}

impl Layout {
    /// Whether the renderer's pixels can be used as they are, with no tint or scaling.
    fn is_plain(self) -> bool {
        self.look == Look::Sharp && self.picture == self.frame
    }
}

/// Keeps the frame between updates, and redraws only what has changed.
#[derive(Default)]
pub(crate) struct Monitor {
    renderer: Renderer,
    layout: Layout,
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
        let layout = Layout { look, picture, frame: size, place: look.place(screen, size) };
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
    #[cfg(feature = "window")]
    pub(crate) fn picture_position(&self, (x, y): (usize, usize)) -> (usize, usize) {
        let Layout { picture, place, .. } = self.layout;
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
                let (row, is_drawn) = (self.renderer.row(y), |&color: &u32| color != background);
                let (first, last) =
                    (row.iter().position(is_drawn)?, row.iter().rposition(is_drawn)?);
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
mod tests;
