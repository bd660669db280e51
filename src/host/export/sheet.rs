//! A picture in memory. It can be centred in a larger one, for a run whose screens differ in size.

use crate::dos::screen::Rect;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(crate) size: (usize, usize),
    /// Row by row, each `0x00RRGGBB`.
    pub(crate) pixels: Vec<u32>,
}

impl Sheet {
    pub(super) fn row(&self, y: usize, part: Rect) -> &[u32] {
        &self.pixels[y * self.size.0..][part.left..part.right]
    }

    pub(super) fn row_mut(&mut self, y: usize, part: Rect) -> &mut [u32] {
        &mut self.pixels[y * self.size.0..][part.left..part.right]
    }

    /// Adds margins of `color` until it is at least of `size`.
    pub(super) fn pad(&mut self, size: (usize, usize), color: u32) {
        let size = larger(size, self.size);
        if size != self.size {
            let place = Rect::centred(self.size, size);
            let old = std::mem::replace(self, Self { size, pixels: vec![color; size.0 * size.1] });
            for (y, row) in (place.top..).zip(old.pixels.chunks(old.size.0.max(1))) {
                self.row_mut(y, place).copy_from_slice(row);
            }
        }
    }
}

/// The smallest size that holds both.
pub(super) fn larger(a: (usize, usize), b: (usize, usize)) -> (usize, usize) {
    (a.0.max(b.0), a.1.max(b.1))
}

/// Where `part` of a picture of `size` lies once that is centred in `outer`.
pub(super) fn recentred(part: Rect, size: (usize, usize), outer: (usize, usize)) -> Rect {
    let place = Rect::centred(size, outer);
    part.moved(place.left, place.top)
}
