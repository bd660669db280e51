//! Pixels as colours, with the mouse pointer over them.

use std::ops::Range;

use crate::dos::screen::{Format, Pixels, Pointer, Rect, high_color};

/// Rows are compared, and redrawn, in pieces of this many bytes.
const PIECE: usize = 16;

/// The pixels that were last drawn, to compare the next ones with.
#[derive(Clone, Default)]
pub(super) struct Drawn {
    bytes: Vec<u8>,
    format: Option<Format>,
    palette: Vec<u32>,
    /// The colours of two neighbouring pixels, looked up at once. Both are among the first 16, and
    /// the left one is the index's low four bits.
    pairs: Vec<[u32; 2]>,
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
        let row_bytes = pixels.row_bytes();
        let palette = &pixels.palette;
        if self.palette != palette || self.format != Some(pixels.format()) {
            self.format = Some(pixels.format());
            self.palette = palette.to_vec();
            self.pairs = (0..256).map(|pair| [palette[pair & 15], palette[pair >> 4]]).collect();
            self.bytes.resize(pixels.bytes().len(), 0);
            self.draw(pixels, pixels.area(), frame);
            changes.push(pixels.area());
        }
        for y in 0..pixels.size().1 {
            if let Some(bytes) =
                difference(pixels.row(y), &self.bytes[y * row_bytes..][..row_bytes])
            {
                let each = pixels.format().bytes();
                let part = Rect::new(bytes.start / each, y, bytes.len() / each, 1);
                self.draw(pixels, part, frame);
                match changes.last_mut() {
                    Some(above) if above.bottom == y => *above = part.union(Some(*above)),
                    _ => changes.push(part),
                }
            }
        }
        let old = std::mem::replace(&mut self.pointer, pointer);
        if let Some(old) = old.filter(|_| old != pointer) {
            self.draw(pixels, covered(old, pixels), frame);
            changes.push(covered(old, pixels));
        }
        if let Some(new) = pointer.filter(|_| old != pointer || !changes.is_empty()) {
            draw_pointer(new, pixels, frame);
            changes.push(covered(new, pixels));
        }
    }

    fn draw(&mut self, pixels: &Pixels, part: Rect, frame: &mut [u32]) {
        let each = pixels.format().bytes();
        for y in part.top..part.bottom {
            let line = y * pixels.size().0 + part.left..y * pixels.size().0 + part.right;
            let bytes = line.start * each..line.end * each;
            let from = &pixels.bytes()[bytes.clone()];
            self.bytes[bytes].copy_from_slice(from);
            let to = &mut frame[line];
            match pixels.format() {
                Format::Indexed => self.look_up(from, to, &pixels.palette),
                Format::Rgb555 => convert(from, to, |own| high_color::<5>(u16::from_le_bytes(own))),
                Format::Rgb565 => convert(from, to, |own| high_color::<6>(u16::from_le_bytes(own))),
                Format::Rgb888 => convert(from, to, |own| u32::from_le_bytes(own) & 0xFF_FFFF),
            }
        }
    }

    fn look_up(&self, from: &[u8], to: &mut [u32], palette: &[u32; 256]) {
        let Some(pairs) = self.pairs.first_chunk::<256>() else { return };
        let color = |index: u8| palette[usize::from(index)];
        let (eights, rest) = from.as_chunks::<8>();
        let (to_eights, to_rest) = to.as_chunks_mut::<8>();
        for (to, from) in to_eights.iter_mut().zip(eights) {
            let word = u64::from_le_bytes(*from);
            if word & 0xF0F0_F0F0_F0F0_F0F0 != 0 {
                *to = from.map(color);
                continue;
            }
            let joined = (word | word >> 4).to_le_bytes();
            for (at, pair) in to.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                *pair = pairs[usize::from(joined[2 * at])];
            }
        }
        convert(rest, to_rest, |[index]| color(index));
    }
}

fn convert<const N: usize>(from: &[u8], to: &mut [u32], color: impl Fn([u8; N]) -> u32) {
    for (to, &from) in to.iter_mut().zip(from.as_chunks().0) {
        *to = color(from);
    }
}

/// The bytes from the first piece that differs to the last.
fn difference(new: &[u8], old: &[u8]) -> Option<Range<usize>> {
    if new == old {
        return None;
    }
    let pieces = || new.chunks(PIECE).zip(old.chunks(PIECE));
    let first = pieces().position(|(a, b)| a != b)?;
    let last = pieces().rposition(|(a, b)| a != b)?;
    Some(first * PIECE..new.len().min((last + 1) * PIECE))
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
            let inverted = if is_set(pointer.shape.invert) { 0xFF_FFFF } else { 0 };
            frame[y * pixels.size().0 + x] = kept ^ inverted;
        }
    }
}
