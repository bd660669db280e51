//! Cells of one row as pixels: the loop that a redraw of text spends its time in.

use std::array;

use wide::u32x4;

use super::font;
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH, Cell, Lines, LoadedFont, PALETTE};

/// Four cells are nine runs of four pixels, so they are drawn with nine aligned stores.
const GROUP: usize = 4;

/// Three of a group's runs lie across two cells. These are the pixels that the left one gives.
const SEAMS: [u32x4; 3] = [
    u32x4::from_array([!0, 0, 0, 0]),
    u32x4::from_array([!0, !0, 0, 0]),
    u32x4::from_array([!0, !0, !0, 0]),
];

/// For one text colour and background: the four pixels that each pattern of four bits gives.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Runs([[u32; 4]; 16]);

impl Runs {
    /// The pixels for the lowest four of `bits`.
    #[inline]
    fn of(&self, bits: usize) -> [u32; 4] {
        self.0[bits & 15]
    }
}

/// By background and text colour. Copying pixels from here is faster than working them out.
static RUNS: [[Runs; 16]; 16] = {
    let mut runs = [[Runs([[0; 4]; 16]); 16]; 16];
    let mut at = 0;
    while at < 16 * 16 * 16 * 4 {
        let background = at >> 10;
        let text = at >> 6 & 15;
        let bits = at >> 2 & 15;
        let x = at & 3;
        runs[background][text].0[bits][x] =
            PALETTE[if bits & 8 >> x != 0 { text } else { background }];
        at += 1;
    }
    runs
};

/// The [`Runs`] that each attribute is drawn with.
#[derive(Clone)]
pub(super) struct Inks(Box<[&'static Runs; 256]>);

impl Inks {
    pub(super) fn new(bright_backgrounds: bool, text_lit: bool) -> Self {
        Self(Box::new(array::from_fn(|attribute| {
            let (text, background, blinks) = Cell::colors(attribute as u8, bright_backgrounds);
            let text = if blinks && !text_lit { background } else { text };
            &RUNS[usize::from(background)][usize::from(text)]
        })))
    }
}

impl Default for Inks {
    fn default() -> Self {
        Self::new(false, true)
    }
}

/// The colours and the glyphs of neighbouring cells.
#[derive(Clone, Default)]
pub(super) struct Span {
    runs: Vec<&'static Runs>,
    glyphs: Vec<Lines>,
}

impl Span {
    pub(super) fn set(&mut self, cells: &[Cell], Inks(inks): &Inks, font: &LoadedFont) {
        self.runs.clear();
        self.runs.extend(cells.iter().map(|cell| inks[usize::from(cell.attribute())]));
        self.glyphs.clear();
        if Cell::are_plain(cells) {
            let characters = font::characters(font);
            self.glyphs.extend(cells.iter().map(|cell| characters[usize::from(cell.plain_byte())]));
        } else {
            self.glyphs.extend(cells.iter().map(|&cell| font::lines_of(cell, font)));
        }
    }

    /// Draws into the scan lines of a row, from the pixel `left` on. It goes a line at a time, so
    /// that memory is written in order.
    #[inline(never)]
    pub(super) fn draw(&self, band: &mut [u32], left: usize) {
        let (runs, last_runs) = self.runs.as_chunks::<GROUP>();
        let (glyphs, last_glyphs) = self.glyphs.as_chunks::<GROUP>();
        let width = band.len() / CELL_HEIGHT;
        for y in 0..CELL_HEIGHT {
            let line = &mut band[y * width + left..];
            let (groups, rest) = line.split_at_mut(runs.len() * GROUP * CELL_WIDTH);
            let groups = groups.as_chunks_mut().0.as_chunks_mut().0;
            for ((group, runs), glyphs) in groups.iter_mut().zip(runs).zip(glyphs) {
                draw_group(*runs, array::from_fn(|at| usize::from(glyphs[at][y])), group);
            }
            for (at, (runs, glyph)) in last_runs.iter().zip(last_glyphs).enumerate() {
                let (pixels, bits) = (&mut rest[at * CELL_WIDTH..], usize::from(glyph[y]));
                pixels[..4].copy_from_slice(&runs.of(bits >> 5));
                pixels[4..8].copy_from_slice(&runs.of(bits >> 1));
                pixels[8] = runs.of(bits)[3];
            }
        }
    }
}

/// Draws one line of a group, given the nine `bits` of each cell.
#[inline]
fn draw_group(runs: [&Runs; GROUP], bits: [usize; GROUP], pixels: &mut [[u32; 4]; CELL_WIDTH]) {
    let run = |cell: usize, shift: usize| runs[cell].of(bits[cell] >> shift);
    let seam = |cell: usize| {
        let (end, start) = (runs[cell].of(bits[cell] << (3 - cell)), run(cell + 1, 6 + cell));
        (u32x4::from_array(end) & SEAMS[cell] | u32x4::from_array(start) & !SEAMS[cell]).to_array()
    };
    pixels[0] = run(0, 5);
    pixels[1] = run(0, 1);
    pixels[2] = seam(0);
    pixels[3] = run(1, 2);
    pixels[4] = seam(1);
    pixels[5] = run(2, 3);
    pixels[6] = seam(2);
    pixels[7] = run(3, 4);
    pixels[8] = run(3, 0);
}
