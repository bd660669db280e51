//! Pictures of tunnels. A mouth may have any size, so each is drawn for its maze.

use std::iter::successors;

use super::layout::{Direction, Ground, Layout, Point};
use super::sprites::{SPRITE_WIDTH, Sprite};
use crate::dos::render::narrow_glyph;
use crate::dos::screen::{CELL_HEIGHT, Lines, Rect};

/// In pixels.
const CORNER_RADIUS: usize = 8;
/// The order in which the pixels of a 4×4 square light up as a shade gets brighter.
const DITHER: [[usize; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// A rounded opening that darkens inwards, with its tunnel's number in the middle.
pub(super) struct Mouth {
    /// In cells of the field.
    area: Rect,
    number: u8,
}

impl Mouth {
    /// A mouth of one cell, for a legend.
    pub(super) const SAMPLE: Self = Self { area: Rect::new(0, 0, 1, 1), number: 1 };

    /// The mouth of tunnel `number` that `point` is a part of.
    pub(super) fn around(layout: &Layout, point: Point, number: u8) -> Self {
        let last = |direction: Direction| {
            successors(Some(point), |&from| layout.beside(from, direction))
                .take_while(|&cell| layout.ground_at(cell) == Ground::Mouth(number))
                .last()
                .unwrap_or(point)
        };
        let area = Rect {
            left: last(Direction::Left).x,
            top: last(Direction::Up).y,
            right: last(Direction::Right).x + 1,
            bottom: last(Direction::Down).y + 1,
        };
        Self { area, number }
    }

    /// Adds the picture of its cell at `point` to `tiles`.
    pub(super) fn sprite(&self, point: Point, tiles: &mut Vec<Lines>) -> Sprite {
        let (column, row) = (point.x - self.area.left, point.y - self.area.top);
        let is_middle = (column, row) == (self.area.width() / 2, self.area.height() / 2);
        let nearest = if is_middle { format!("{}░", self.number) } else { "░░".to_owned() };
        let is_lit = |x, y| self.is_lit(column * SPRITE_WIDTH + x, row * CELL_HEIGHT + y);
        Sprite::add(tiles, &nearest, is_lit)
    }

    fn size(&self) -> (usize, usize) {
        (self.area.width() * SPRITE_WIDTH, self.area.height() * CELL_HEIGHT)
    }

    fn is_lit(&self, x: usize, y: usize) -> bool {
        let (width, height) = self.size();
        let is_by_digit = x.abs_diff(width / 2).pow(2) + y.abs_diff(height / 2).pow(2) < 70;
        let shade = match self.depth(x, y) {
            None => 0,
            Some(0..=1) => 16,
            Some(_) if is_by_digit => return self.is_on_digit(x, y),
            Some(2) => 0,
            Some(3..=4) => 8,
            Some(5..=8) => 4,
            Some(9..=12) => 2,
            Some(13..=16) => 1,
            Some(_) => 0,
        };
        DITHER[y % 4][x % 4] < shade
    }

    /// How many pixels lie between this one and the outline. `None` beyond a rounded corner.
    fn depth(&self, x: usize, y: usize) -> Option<usize> {
        let (width, height) = self.size();
        let (from_side, from_end) = (x.min(width - 1 - x), y.min(height - 1 - y));
        if from_side.max(from_end) >= CORNER_RADIUS {
            return Some(from_side.min(from_end));
        }
        // In half pixels, so as to measure from the pixel's centre.
        let [across, down] = [from_side, from_end].map(|gap| 2 * (CORNER_RADIUS - gap) - 1);
        (CORNER_RADIUS - 1).checked_sub((across * across + down * down).isqrt() / 2)
    }

    fn is_on_digit(&self, x: usize, y: usize) -> bool {
        // The font's digits have their middle 4 pixels from the left and 7 from the top.
        let (width, height) = self.size();
        match ((x + 4).checked_sub(width / 2), (y + 7).checked_sub(height / 2)) {
            (Some(x @ ..8), Some(y @ ..CELL_HEIGHT)) => {
                narrow_glyph(b'0' + self.number)[y] << x & 0x80 != 0
            }
            _ => false,
        }
    }
}
