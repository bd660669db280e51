//! A picture at the largest whole-number zoom that fits a window, between black margins.

use crate::Renderer;
use crate::screen::Rect;

#[derive(Default)]
pub(super) struct Zoomed {
    pixels: Vec<u32>,
    /// The sizes of the window and of the picture.
    layout: [(usize, usize); 2],
}

impl Zoomed {
    pub(super) fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Copies the `changed` part of the picture, and returns whether there was anything to copy.
    /// A window that is too small shows the picture's top left.
    pub(super) fn update(
        &mut self,
        picture: &Renderer,
        mut changed: Option<Rect>,
        window: (usize, usize),
    ) -> bool {
        let (width, height) = picture.size();
        if self.layout != [window, picture.size()] {
            self.layout = [window, picture.size()];
            self.pixels.clear();
            self.pixels.resize(window.0 * window.1, 0);
            changed = Some(Rect::new(0, 0, width, height));
        }
        let Some(changed) = changed else { return false };
        let zoom = (window.0 / width).min(window.1 / height).max(1);
        let left = window.0.saturating_sub(width * zoom) / 2;
        let top = window.1.saturating_sub(height * zoom) / 2;
        let columns = changed.left.min(window.0)..changed.right.min(window.0);
        for y in changed.top..changed.bottom.min(window.1) {
            let start = (top + y * zoom) * window.0 + left + columns.start * zoom;
            let line = start..start + columns.len() * zoom;
            let blocks = self.pixels[line.clone()].chunks_exact_mut(zoom);
            blocks.zip(&picture.row(y)[columns.clone()]).for_each(|(to, &from)| to.fill(from));
            for copy in 1..zoom {
                self.pixels.copy_within(line.clone(), start + copy * window.0);
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Blink;
    use crate::{Console, KeyScript};

    #[test]
    fn every_window_size_shows_whole_pixels_between_black_margins() {
        for (window, zoom, left, top) in
            [((720, 400), 1, 0, 0), ((1500, 1300), 2, 30, 250), ((100, 500), 1, 0, 50)]
        {
            let mut con = Console::headless(KeyScript::default(), 1);
            let (mut picture, mut zoomed) = (Renderer::new(), Zoomed::default());
            for text in ["first", "\n\n      then this, far enough to be cut off"] {
                con.printf(text);
                let changed = picture.update(con.screen(), Blink::LIT);
                assert!(zoomed.update(&picture, changed, window));
            }
            assert!(!zoomed.update(&picture, None, window));
            for (index, &pixel) in zoomed.pixels().iter().enumerate() {
                let x = (index % window.0).wrapping_sub(left) / zoom;
                let y = (index / window.0).wrapping_sub(top) / zoom;
                assert_eq!(pixel, if x < 720 && y < 400 { picture.row(y)[x] } else { 0 });
            }
        }
    }
}
