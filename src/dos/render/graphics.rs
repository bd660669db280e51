//! Pixels as colours, with the mouse pointer over them.

use std::ops::Range;

use wide::u32x4;

use crate::dos::screen::{Format, Pixels, Pointer, Rect, high_color};

/// Rows are compared, and redrawn, in pieces of this many bytes.
const PIECE: usize = 16;
/// Pixels of more than one byte are converted this many at a time.
const BLOCK: usize = 32;

const WHITE: u32 = 0xFF_FFFF;

/// The pixels that were last drawn, to compare the next ones with.
#[derive(Clone, Default)]
pub(super) struct Drawn {
    bytes: Vec<u8>,
    format: Option<Format>,
    palette: Vec<u32>,
    tables: Tables,
    pointer: Option<Pointer>,
}

impl Drawn {
    /// Brings `frame` up to date, and adds the parts that it redrew to `changes`.
    pub(super) fn update(
        &mut self,
        pixels: &Pixels,
        pointer: Option<Pointer>,
        frame: &mut [u32],
        changes: &mut Vec<Rect>,
    ) {
        if self.palette != pixels.palette || self.format != Some(pixels.format()) {
            self.format = Some(pixels.format());
            self.palette = pixels.palette.to_vec();
            self.tables = Tables::new(&pixels.palette);
            self.bytes.resize(pixels.bytes().len(), 0);
            self.forget(pixels, pixels.area());
        }
        let old = std::mem::replace(&mut self.pointer, pointer);
        if let Some(old) = old.filter(|_| old != pointer) {
            self.forget(pixels, covered(old, pixels));
        }
        let (width, height) = pixels.size();
        let (row_bytes, each) = (pixels.row_bytes(), pixels.format().bytes());
        for y in 0..height {
            let kept = &mut self.bytes[y * row_bytes..][..row_bytes];
            let Some(bytes) = difference(pixels.row(y), kept) else { continue };
            let part = Rect::new(bytes.start / each, y, bytes.len() / each, 1);
            let (from, kept) = (&pixels.row(y)[bytes.clone()], &mut kept[bytes]);
            let to = &mut frame[y * width..][part.left..part.right];
            match pixels.format() {
                Format::Indexed => {
                    self.tables.look_up(from, to);
                    kept.copy_from_slice(from);
                }
                Format::Rgb555 => {
                    convert(from, kept, to, |own| high_color::<5>(u16::from_le_bytes(own)))
                }
                Format::Rgb565 => {
                    convert(from, kept, to, |own| high_color::<6>(u16::from_le_bytes(own)))
                }
                Format::Rgb888 => convert(from, kept, to, |own| u32::from_le_bytes(own) & WHITE),
            }
            match changes.last_mut() {
                Some(above) if above.bottom == y => *above = part.union(Some(*above)),
                _ => changes.push(part),
            }
        }
        if let Some(new) = pointer.filter(|_| old != pointer || !changes.is_empty()) {
            draw_pointer(new, pixels, frame);
            changes.push(covered(new, pixels));
        }
    }

    /// Makes `part` differ from `pixels`, so that it is drawn again.
    fn forget(&mut self, pixels: &Pixels, part: Rect) {
        let each = pixels.format().bytes();
        let bytes = part.left * each..part.right * each;
        for y in part.top..part.bottom {
            let kept = &mut self.bytes[y * pixels.row_bytes()..][bytes.clone()];
            for (kept, byte) in kept.iter_mut().zip(&pixels.row(y)[bytes.clone()]) {
                *kept = !byte;
            }
        }
    }
}

/// The bytes from the first piece that differs to the last.
fn difference(new: &[u8], old: &[u8]) -> Option<Range<usize>> {
    if new == old {
        return None;
    }
    let ((new_pieces, new_rest), (old_pieces, old_rest)) =
        (new.as_chunks::<PIECE>(), old.as_chunks::<PIECE>());
    let pieces = || new_pieces.iter().zip(old_pieces);
    let first = pieces().position(|(a, b)| a != b).unwrap_or(new_pieces.len());
    if !new_rest.is_empty() && new_rest != old_rest {
        return Some(first * PIECE..new.len());
    }
    Some(first * PIECE..(pieces().rposition(|(a, b)| a != b)? + 1) * PIECE)
}

/// A palette in the forms that are quickest to look up.
#[derive(Clone)]
struct Tables {
    /// The colours of two neighbouring pixels. Both are among the first 16, and the left one is the
    /// index's low four bits.
    pairs: [[u32; 2]; 256],
    colors: [u32; 256],
}

impl Default for Tables {
    fn default() -> Self {
        Self::new(&[0; 256])
    }
}

impl Tables {
    fn new(palette: &[u32; 256]) -> Self {
        Self {
            pairs: std::array::from_fn(|pair| [palette[pair & 15], palette[pair >> 4]]),
            colors: *palette,
        }
    }

    #[inline(never)]
    fn look_up(&self, from: &[u8], to: &mut [u32]) {
        let done = self.look_up_pairs(from, to);
        let color = |index: u8| self.colors[usize::from(index)];
        let (fours, rest) = from[done..].as_chunks::<4>();
        let (to_fours, to_rest) = to[done..].as_chunks_mut::<4>();
        for (to, from) in to_fours.iter_mut().zip(fours) {
            // In a vector, the four pixels are stored at once.
            *to = (u32x4::from_array(from.map(color)) & u32x4::splat(WHITE)).to_array();
        }
        for (to, &index) in to_rest.iter_mut().zip(rest) {
            *to = color(index);
        }
    }

    /// Goes on for as long as the pixels are in the first 16 colours. Returns how many it has done.
    fn look_up_pairs(&self, from: &[u8], to: &mut [u32]) -> usize {
        let mut done = 0;
        for (to, from) in to.as_chunks_mut::<8>().0.iter_mut().zip(from.as_chunks().0) {
            let word = u64::from_le_bytes(*from);
            if word & 0xF0F0_F0F0_F0F0_F0F0 != 0 {
                break;
            }
            let joined = (word | word >> 4).to_le_bytes();
            for (at, pair) in to.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                *pair = self.pairs[usize::from(joined[2 * at])];
            }
            done += 8;
        }
        done
    }
}

/// Keeps and converts a block at a time, so that waiting for memory overlaps with the arithmetic.
#[inline(never)]
fn convert<const N: usize>(
    from: &[u8],
    kept: &mut [u8],
    to: &mut [u32],
    color: impl Fn([u8; N]) -> u32,
) {
    let draw = |from: &[[u8; N]], kept: &mut [[u8; N]], to: &mut [u32]| {
        kept.copy_from_slice(from);
        for (to, &from) in to.iter_mut().zip(from) {
            *to = color(from);
        }
    };
    let (from, from_rest) = from.as_chunks().0.as_chunks::<BLOCK>();
    let (kept, kept_rest) = kept.as_chunks_mut().0.as_chunks_mut::<BLOCK>();
    let (to, to_rest) = to.as_chunks_mut::<BLOCK>();
    for ((from, kept), to) in from.iter().zip(kept).zip(to) {
        // The short test settles most blocks that differ, and spares them a call.
        if from[..4] != kept[..4] || from != kept {
            draw(from, kept, to);
        }
    }
    draw(from_rest, kept_rest, to_rest);
}

/// Where the top left of the pointer's shape lies, which may be off the picture.
fn corner(Pointer { position: (x, y), shape }: Pointer) -> (isize, isize) {
    (x as isize - isize::from(shape.hot_spot.0), y as isize - isize::from(shape.hot_spot.1))
}

fn covered(pointer: Pointer, pixels: &Pixels) -> Rect {
    let (x, y) = corner(pointer);
    let (width, height) = pixels.size();
    let [left, right] = [x, x + 16].map(|x| x.clamp(0, width as isize) as usize);
    let [top, bottom] = [y, y + 16].map(|y| y.clamp(0, height as isize) as usize);
    Rect { left, top, right, bottom }
}

fn draw_pointer(pointer: Pointer, pixels: &Pixels, frame: &mut [u32]) {
    let (left, top) = corner(pointer);
    let area = covered(pointer, pixels);
    for y in area.top..area.bottom {
        let line = (y as isize - top) as usize;
        for x in area.left..area.right {
            let is_set = |mask: [u16; 16]| mask[line] << (x as isize - left) & 0x8000 != 0;
            let under = pixels.color(x, y);
            let kept = if is_set(pointer.shape.keep) { under } else { 0 };
            let inverted = if is_set(pointer.shape.invert) { WHITE } else { 0 };
            frame[y * pixels.size().0 + x] = kept ^ inverted;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BorlandRand;
    use crate::dos::screen::Device;

    #[test]
    fn every_format_is_redrawn_exactly_at_any_width() {
        let mut generator = BorlandRand::new(1);
        let mut below = |limit: usize| generator.rand() as usize % limit;
        for format in [Format::Indexed, Format::Rgb555, Format::Rgb565, Format::Rgb888] {
            for width in [1, 7, 16, 37, 64, 131] {
                let mut pixels = Pixels::in_format((width, 3), format, Device::Desktop);
                pixels.palette = std::array::from_fn(|index| index as u32 * 0x01_00FF);
                let (mut drawn, mut frame) = (Drawn::default(), vec![1; width * 3]);
                for step in 0..60 {
                    // The first steps keep to 16 colours.
                    for _ in 0..step % 5 {
                        let at = below(pixels.bytes().len());
                        pixels.bytes_mut()[at] = below(if step < 30 { 16 } else { 256 }) as u8;
                    }
                    drawn.update(&pixels, None, &mut frame, &mut Vec::new());
                    let expected = (0..frame.len()).map(|at| pixels.color(at % width, at / width));
                    assert_eq!(frame, expected.collect::<Vec<_>>(), "{format:?} at {width}");
                }
            }
        }
    }
}
