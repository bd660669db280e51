//! Tints a picture in a look's colours. For a CRT look, bright pixels also glow into darker
//! neighbours.

use super::{Look, Renderer};
use crate::dos::screen::Rect;

/// How far light spreads, in pixels.
const REACH: usize = 3;
/// The share that each neighbour gives, in sixteenths.
const SPREAD: [u64; 2 * REACH + 1] = [1, 2, 3, 4, 3, 2, 1];
/// How much of the spread light shows, in sixteenths.
const STRENGTH: u64 = 7;
/// Red, green and blue are packed 16 bits apart in a `u64`, so that one sum or product works on all
/// three. This is 1 in each.
const LANES: u64 = 0x1_0001_0001;

#[derive(Default)]
pub(super) struct Glow {
    pub(super) pixels: Vec<u32>,
    /// The neighbourhood being worked on, tinted. These three are kept to save allocating them.
    tinted: Vec<u64>,
    /// The same, spread sideways.
    across: Vec<u64>,
    line: Vec<u64>,
}

impl Glow {
    /// Updates the result after `part` of `picture` has changed, and returns the part of the result
    /// that changed.
    pub(super) fn update(&mut self, picture: &Renderer, part: Rect, look: Look) -> Rect {
        let size = picture.size();
        self.pixels.resize(size.0 * size.1, 0);
        // Most pixels equal the one before, so the last tint is remembered.
        let mut last = (0, look.tint(0));
        let mut tint = |color: u32| {
            if color != last.0 {
                last = (color, look.tint(color));
            }
            last.1
        };
        if !look.is_tube() {
            for y in part.top..part.bottom {
                let line = self.pixels[y * size.0..][part.left..part.right].iter_mut();
                for (to, &from) in line.zip(&picture.row(y)[part.left..]) {
                    *to = tint(from);
                }
            }
            return part;
        }

        let part = part.grown(REACH, size);
        let width = part.width();
        let padded = part.width() + 2 * REACH;
        self.tinted.clear();
        self.across.clear();
        for y in part.top..part.bottom + 2 * REACH {
            let row = picture.row(y.saturating_sub(REACH).min(size.1 - 1));
            let pixel = |x: usize| lanes(tint(row[x.saturating_sub(REACH).min(size.0 - 1)]));
            self.tinted.extend((part.left..part.left + padded).map(pixel));
            let neighbours = self.tinted[self.tinted.len() - padded..].windows(SPREAD.len());
            self.across.extend(neighbours.map(|near| -> u64 {
                SPREAD.iter().zip(near).map(|(share, light)| share * light).sum()
            }));
        }
        for row in 0..part.height() {
            self.line.clear();
            self.line.resize(width, 0);
            for (down, share) in SPREAD.into_iter().enumerate() {
                let lights = &self.across[(row + down) * width..];
                for (sum, light) in self.line.iter_mut().zip(lights) {
                    *sum += share * light;
                }
            }
            let own = &self.tinted[(row + REACH) * padded + REACH..];
            let line = &mut self.pixels[(part.top + row) * size.0 + part.left..];
            for ((to, &own), spread) in line.iter_mut().zip(own).zip(&self.line) {
                *to = color(lightened(own, spread >> 8 & (0xFF * LANES)));
            }
        }
        part
    }
}

/// Each channel of `own`, raised towards that of `spread` where that is brighter.
fn lightened(own: u64, spread: u64) -> u64 {
    // Bit 8 of a channel survives the subtraction unless the result is negative.
    let excess = (spread | (0x100 * LANES)) - own;
    let excess = excess & ((excess >> 8 & LANES) * 0xFF);
    own + ((excess * STRENGTH) >> 4 & (0xFF * LANES))
}

fn lanes(color: u32) -> u64 {
    let color = u64::from(color);
    (color & 0xFF_0000) << 16 | (color & 0xFF00) << 8 | color & 0xFF
}

fn color(lanes: u64) -> u32 {
    (lanes >> 16 & 0xFF_0000 | lanes >> 8 & 0xFF00 | lanes & 0xFF) as u32
}
