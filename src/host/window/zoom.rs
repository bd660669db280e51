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
        let zoom = (window.0 / width).min(window.1 / height);
        if zoom == 0 {
            self.shrink(picture, window);
            return true;
        }
        let (left, top) = ((window.0 - width * zoom) / 2, (window.1 - height * zoom) / 2);
        let columns = changed.left..changed.right;
        for y in changed.top..changed.bottom {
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

    /// In a window that is too small, such as a projector's, soft text is better than missing text.
    /// Each pixel is the mean of four samples.
    fn shrink(&mut self, picture: &Renderer, window: (usize, usize)) {
        let (width, height) = picture.size();
        let fitted =
            (window.0.min(width * window.1 / height), window.1.min(height * window.0 / width));
        let (left, top) = ((window.0 - fitted.0) / 2, (window.1 - fitted.1) / 2);
        let samples = |at: usize, from: usize, to: usize| {
            [1, 3].map(|quarter| (4 * at + quarter) * from / (4 * to))
        };
        let columns = Vec::from_iter((0..fitted.0).map(|x| samples(x, width, fitted.0)));
        for y in 0..fitted.1 {
            let rows = samples(y, height, fitted.1).map(|y| picture.row(y));
            for (pixel, xs) in self.pixels[(top + y) * window.0 + left..].iter_mut().zip(&columns) {
                let quarters = rows.map(|row| xs.map(|x| row[x] >> 2 & 0x3F3F3F));
                *pixel = quarters.as_flattened().iter().sum();
            }
        }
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
            [((720, 400), 1, 0, 0), ((1500, 1300), 2, 30, 250), ((1000, 500), 1, 140, 50)]
        {
            let mut con = Console::headless(KeyScript::default(), 1);
            let (mut picture, mut zoomed) = (Renderer::new(), Zoomed::default());
            for text in ["first", "\n\n      then this"] {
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

    #[test]
    fn a_window_that_is_too_small_shows_all_of_the_picture() {
        let mut con = Console::headless(KeyScript::default(), 1);
        con.textbackground(crate::color::BLUE);
        con.clrscr();
        let (mut picture, mut zoomed) = (Renderer::new(), Zoomed::default());
        picture.draw(con.screen());
        for (window, area) in [((360, 500), 360 * 200), ((900, 100), 180 * 100), ((1, 1), 0)] {
            assert!(zoomed.update(&picture, None, window));
            assert_eq!(zoomed.pixels().iter().filter(|&&pixel| pixel != 0).count(), area);
        }
    }
}
