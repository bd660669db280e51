//! Rectangles of pixels as bytes, in the layout that programs store and even write by hand.
//!
//! Two 16-bit words hold the last column and row. Each row is then four planes of bits, highest
//! first. With fewer or more than 16 colours it is one plane, of 1, 2, 8 or 16 bits a pixel.

use super::canvas::{Graphics, STEPS_PER_PIXEL};
use super::settings::{Area, PutMode, Surface};

const HEADER: usize = 4;

impl Surface {
    /// The number of planes, and the bits that a pixel has in each.
    fn planes_and_bits(self) -> (usize, usize) {
        match self.last_color {
            15 => (4, 1),
            256.. => (1, 16),
            last => (1, last.count_ones() as usize),
        }
    }

    fn plane_bytes(self, columns: usize) -> usize {
        (columns * self.planes_and_bits().1).div_ceil(8)
    }

    /// How many bytes `getimage` stores, or `None` if the image is too large.
    pub(super) fn image_bytes(self, (columns, rows): (usize, usize)) -> Option<usize> {
        let most = if self.is_window { 1 << 24 } else { usize::from(u16::MAX) - 2 };
        let row = self.planes_and_bits().0 * self.plane_bytes(columns.min(most));
        let bytes = row.checked_mul(rows)?.checked_add(HEADER)?;
        (bytes <= most && columns.max(rows) <= 1 << 16).then_some(bytes)
    }
}

/// The columns and rows of the rectangle with these edges.
pub(super) fn extent([left, top, right, bottom]: [i32; 4]) -> (usize, usize) {
    let length = |from: i32, to: i32| (from.abs_diff(to) as usize).saturating_add(1);
    (length(left, right), length(top, bottom))
}

impl Graphics<'_> {
    /// Copies a rectangle for [`putimage`](Self::putimage). `None` if it would take 64 KiB or more.
    pub fn getimage(&self, left: i32, top: i32, right: i32, bottom: i32) -> Option<Vec<u8>> {
        let surface = self.bgi.surface;
        let (columns, rows) = extent([left, top, right, bottom]);
        let mut image = vec![0; surface.image_bytes((columns, rows))?];
        let (header, body) = image.split_at_mut(HEADER);
        header.copy_from_slice(
            [columns, rows].map(|count| ((count - 1) as u16).to_le_bytes()).as_flattened(),
        );
        let area = Area::between(self.on_screen(left, top), self.on_screen(right, bottom));
        let (planes, bits) = surface.planes_and_bits();
        for (index, bytes) in body.chunks_mut(surface.plane_bytes(columns)).enumerate() {
            let y = area.top + (index / planes) as i64;
            let shift = planes - 1 - index % planes;
            for column in 0..columns {
                let value = self.pixel((area.left + column as i64, y)) >> shift;
                if bits == 16 {
                    bytes.as_chunks_mut().0[column] = value.to_le_bytes();
                } else {
                    bytes[column * bits / 8] |= (value as u8) << (8 - bits) >> (column * bits % 8);
                }
            }
        }
        Some(image)
    }

    /// Draws an image. It is cut at the bottom of the screen, and not drawn at all if it crosses
    /// another edge.
    pub fn putimage(&mut self, left: i32, top: i32, image: &[u8], mode: PutMode) {
        let Some((&[a, b, c, d], body)) = image.split_first_chunk() else { return };
        let [columns, rows] =
            [[a, b], [c, d]].map(|last| usize::from(u16::from_le_bytes(last)) + 1);
        let surface = self.bgi.surface;
        let (left, top) = self.on_screen(left, top);
        let screen = surface.area();
        let is_inside = screen.holds((left, top)) && screen.holds((left + columns as i64 - 1, top));
        if !is_inside && !surface.is_window {
            return;
        }
        let (planes, bits) = surface.planes_and_bits();
        let plane_bytes = surface.plane_bytes(columns);
        for (y, row) in (top..).zip(body.chunks_exact(planes * plane_bytes).take(rows)) {
            *self.work += columns as u64 * STEPS_PER_PIXEL;
            for (x, column) in (left..).zip(0..columns).filter(|&(x, _)| screen.holds((x, y))) {
                let color = if bits == 16 {
                    u16::from_le_bytes(row.as_chunks().0[column])
                } else {
                    let own = |plane: &[u8]| {
                        plane[column * bits / 8] << (column * bits % 8) >> (8 - bits)
                    };
                    row.chunks(plane_bytes)
                        .fold(0, |higher, plane| higher << 1 | u16::from(own(plane)))
                };
                let under = self.pixel((x, y));
                let combined = match mode {
                    PutMode::Copy => color,
                    PutMode::Xor => under ^ color,
                    PutMode::Or => under | color,
                    PutMode::And => under & color,
                    PutMode::Not => color ^ surface.white(),
                };
                self.set_pixel((x, y), combined);
            }
        }
    }
}
