//! The pixels in a window: the screen, and above it a caption where the desktop shows no title.

use super::caption::Caption;
use crate::dos::console::Point;
use crate::dos::render::{Blink, Look, Monitor};
use crate::dos::screen::Screen;

pub(super) struct Picture {
    monitor: Monitor,
    caption: Option<Caption>,
    /// The caption's pixels and then the monitor's. With no caption, it is not used.
    joined: Vec<u32>,
    size: (usize, usize),
}

impl Picture {
    pub(super) fn new(has_caption: bool) -> Self {
        let caption = has_caption.then(Caption::default);
        Self { monitor: Monitor::default(), caption, joined: Vec::new(), size: (0, 0) }
    }

    /// The rows above the screen, in a window of this width.
    pub(super) fn caption_height(&self, width: usize) -> usize {
        self.caption.as_ref().map_or(0, |_| Caption::height(width))
    }

    /// Draws for a window of `size`, and returns whether anything has changed.
    pub(super) fn update(
        &mut self,
        screen: &Screen,
        title: &str,
        (blink, look): (Blink, Look),
        (width, height): (usize, usize),
    ) -> bool {
        // A minimised window has no size.
        let above = self.caption_height(width);
        let width = width.max(1);
        let below = height.saturating_sub(above).max(1);
        self.size = (width, above + below);
        let mut has_changed = self.monitor.update(screen, blink, look, (width, below)).is_some();
        if let Some(caption) = &mut self.caption {
            has_changed |= caption.update(title, width);
            if has_changed {
                self.joined.clear();
                self.joined.extend(caption.pixels());
                self.joined.extend(self.monitor.pixels());
            }
        }
        has_changed
    }

    pub(super) fn pixels(&self) -> &[u32] {
        if self.caption.is_some() { &self.joined } else { self.monitor.pixels() }
    }

    pub(super) fn size(&self) -> (usize, usize) {
        self.size
    }

    /// The screen's pixel at a point of the window. There is none under the caption.
    pub(super) fn point_at(&self, (x, y): (usize, usize)) -> Option<Point> {
        let y = y.checked_sub(self.caption_height(self.size.0))?;
        let (x, y) = self.monitor.picture_position((x, y));
        Some((x as u16, y as u16))
    }
}
