//! Scales a picture to any size. A pixel that straddles two of the source's is a blend of them, so
//! that strokes keep an even width.

use std::ops::Range;

use crate::dos::screen::Rect;

/// A weight of 100% in a blend.
const WHOLE: u32 = 256;

/// The two columns or rows of the source that one of the result is blended from.
#[derive(Clone, Copy)]
struct Mix {
    first: usize,
    second: usize,
    second_share: u32,
}

#[derive(Default)]
pub(super) struct Stretch {
    picture_width: usize,
    place: Rect,
    columns: Vec<Mix>,
    rows: Vec<Mix>,
    /// The brightness of each row.
    gains: Vec<u32>,
    /// The last two rows of the picture that were widened, with their numbers.
    widened: [(Option<usize>, Vec<u32>); 2],
}

impl Stretch {
    pub(super) fn new((width, height): (usize, usize), place: Rect, scan_lines: bool) -> Self {
        let rows = place.height();
        let gain = |row| if scan_lines { scan_line_gain(row, rows, height) } else { WHOLE };
        Self {
            picture_width: width,
            place,
            columns: mixes(width, place.width()),
            rows: mixes(height, rows),
            gains: (0..rows).map(gain).collect(),
            widened: Default::default(),
        }
    }

    /// Where a part of the picture shows in the frame.
    pub(super) fn shown_at(&self, part: Rect) -> Rect {
        let columns = touched(&self.columns, part.left..part.right);
        let rows = touched(&self.rows, part.top..part.bottom);
        Rect::new(columns.start, rows.start, columns.len(), rows.len())
            .moved(self.place.left, self.place.top)
    }

    /// Draws `part` of `picture` in a frame that is `width` pixels wide, and returns where.
    pub(super) fn draw(
        &mut self,
        picture: &[u32],
        part: Rect,
        frame: &mut [u32],
        width: usize,
    ) -> Rect {
        let shown = self.shown_at(part);
        let columns = &self.columns[shown.left - self.place.left..][..shown.width()];
        for (row, _) in &mut self.widened {
            *row = None;
        }
        for y in shown.top..shown.bottom {
            let mix = self.rows[y - self.place.top];
            let gain = self.gains[y - self.place.top];
            if self.widened[1].0 == Some(mix.first) {
                self.widened.swap(0, 1);
            }
            let needed = if mix.second_share == 0 { 1 } else { 2 };
            for ((known, line), row) in
                self.widened[..needed].iter_mut().zip([mix.first, mix.second])
            {
                if known.replace(row) != Some(row) {
                    let row = &picture[row * self.picture_width..][..self.picture_width];
                    line.clear();
                    line.extend(columns.iter().map(|mix| match mix.second_share {
                        0 => row[mix.first],
                        share => blend(row[mix.first], WHOLE - share, row[mix.second], share),
                    }));
                }
            }
            let line = &mut frame[y * width..][shown.left..shown.right];
            let upper = &self.widened[0].1;
            let lower = &self.widened[needed - 1].1;
            if (gain, needed) == (WHOLE, 1) {
                line.copy_from_slice(upper);
                continue;
            }
            let share = mix.second_share * gain / WHOLE;
            for ((to, &upper), &lower) in line.iter_mut().zip(upper).zip(lower) {
                *to = blend(upper, gain - share, lower, share);
            }
        }
        shown
    }
}

fn mixes(from: usize, to: usize) -> Vec<Mix> {
    let mix = |at: usize| {
        if to < from {
            let [first, second] = [1, 3].map(|quarter| (4 * at + quarter) * from / (4 * to));
            return Mix { first, second, second_share: WHOLE / 2 };
        }
        let first = at * from / to;
        let beyond = ((at + 1) * from).saturating_sub((first + 1) * to);
        let second_share = (beyond * WHOLE as usize / from) as u32;
        Mix { first, second: first + usize::from(second_share > 0), second_share }
    };
    (0..to).map(mix).collect()
}

/// The result's columns or rows that depend on any of the source's `pixels`.
fn touched(mixes: &[Mix], pixels: Range<usize>) -> Range<usize> {
    let start = mixes.partition_point(|mix| mix.second < pixels.start);
    start..mixes.partition_point(|mix| mix.first < pixels.end).max(start)
}

/// Red and blue are scaled in one multiplication, since the gap between them holds any carry.
fn blend(a: u32, a_share: u32, b: u32, b_share: u32) -> u32 {
    let channels = |mask: u32| ((a & mask) * a_share + (b & mask) * b_share) >> 8 & mask;
    channels(0xFF_00FF) | channels(0x00_FF00)
}

/// The brightness of `row`, out of the `rows` that show a picture of `lines`. Darker rows imitate
/// the gaps between scan lines.
fn scan_line_gain(row: usize, rows: usize, lines: usize) -> u32 {
    // A VGA card scans each line of a 200-line mode twice.
    let lines = if lines == 200 { 400 } else { lines };
    // The pattern repeats after a whole number of rows, or it would make bands. It is fainter where
    // there are few rows to a line.
    let gains: &[u32] = match 2 * rows / lines {
        ..2 => &[WHOLE],
        2 => &[WHOLE, 222],
        3 | 4 => &[WHOLE, 196],
        5 | 6 => &[WHOLE, WHOLE, 168],
        _ => {
            let within = ((2 * row + 1) * lines * WHOLE as usize / (2 * rows)) as u32 % WHOLE;
            let from_middle = 2 * within.abs_diff(WHOLE / 2);
            return WHOLE - 120 * from_middle.pow(2) / WHOLE.pow(2);
        }
    };
    gains[row % gains.len()]
}
