//! Draws screens in a look and at a scale, for picture files.

use crate::dos::render::{Blink, Look, Monitor};
use crate::dos::screen::{Rect, Screen};

/// The most pixels that a CRT look is drawn in. A larger picture is made by repeating them.
const MAX_PIXELS: usize = 32 << 20;
/// What cropping leaves around the drawing, at scale 1.
const MARGIN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) look: Look,
    pub(crate) scale: usize,
    /// Pictures are cut to what was drawn.
    pub(crate) crop: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { look: Look::Sharp, scale: 1, crop: false }
    }
}

pub(super) struct Camera {
    pub(super) style: Style,
    monitor: Monitor,
    /// The factor of the scale at which the look is really drawn. The rest of the scale repeats
    /// pixels. The first screen decides it.
    detail: Option<usize>,
}

impl Camera {
    pub(super) fn new(style: Style) -> Self {
        Self { style, monitor: Monitor::default(), detail: None }
    }

    /// Takes a picture, and returns a rectangle around what has changed since the last.
    pub(super) fn update(&mut self, screen: &Screen) -> Option<Rect> {
        let Style { look, scale, .. } = self.style;
        let (width, height) = look.file_size(screen);
        let suits = |detail: &usize| {
            look.is_tube()
                && scale.is_multiple_of(*detail)
                && width * height * detail * detail <= MAX_PIXELS
        };
        let detail = *self.detail.get_or_insert_with(|| (1..=scale).rfind(suits).unwrap_or(1));
        self.monitor.update(screen, Blink::LIT, look, (width * detail, height * detail))
    }

    pub(super) fn pixels(&self) -> &[u32] {
        self.monitor.pixels()
    }

    pub(super) fn size(&self) -> (usize, usize) {
        self.monitor.size()
    }

    /// How many times the file must repeat each pixel, across and down.
    pub(super) fn repeat(&self) -> usize {
        self.style.scale / self.detail.unwrap_or(1)
    }

    /// What cropping must keep of this picture.
    pub(super) fn drawn_area(&self) -> Option<Rect> {
        if self.style.crop { self.monitor.drawn_area() } else { None }
    }

    /// The part of a picture of `size` that goes into the file.
    pub(super) fn cut(&self, drawn: Option<Rect>, size: (usize, usize)) -> Rect {
        let margin = MARGIN * self.detail.unwrap_or(1);
        let cropped = drawn.filter(|_| self.style.crop).map(|area| area.grown(margin, size));
        cropped.unwrap_or(Rect::new(0, 0, size.0, size.1))
    }
}
