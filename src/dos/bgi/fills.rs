//! Bars, polygons and flood fills.

use std::collections::HashSet;

use super::canvas::Graphics;
use super::lines::edges;
use super::settings::{Area, Point};

impl Graphics<'_> {
    /// Fills a rectangle, with no outline.
    pub fn bar(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        self.fill_area(Area::between(self.on_screen(left, top), self.on_screen(right, bottom)));
    }

    /// Draws a bar with an outline, a side that is `depth` wide and, with `lid`, a top.
    pub fn bar3d(&mut self, left: i32, top: i32, right: i32, bottom: i32, depth: i32, lid: bool) {
        let face = Area::between(self.on_screen(left, top), self.on_screen(right, bottom));
        self.fill_area(Area::between(
            (face.left + 1, face.top + 1),
            (face.right - 1, face.bottom - 1),
        ));
        // For the outline, Borland sorts the corners as unsigned numbers, so a negative one comes
        // last.
        let sorted =
            |a: i64, b: i64, zero: i64| if a < zero && b >= zero { (b, a) } else { (a, b) };
        let (left, right) = sorted(face.left, face.right, self.bgi.viewport.left);
        let (top, bottom) = sorted(face.top, face.bottom, self.bgi.viewport.top);
        self.join(&[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]);
        self.bgi.pen = (right, bottom);
        if depth == 0 {
            return;
        }
        let depth = i64::from(depth.clamp(i16::MIN.into(), i16::MAX.into()));
        let back = |x: i64, y: i64| (x + depth, y - depth * 3 / 4);
        self.join(&[(right, bottom), back(right, bottom), back(right, top)]);
        if lid {
            self.join(&[back(right, top), back(left, top), (left, top)]);
            self.join(&[(right, top), back(right, top)]);
        }
        self.bgi.pen = back(right, top);
    }

    /// Fills a polygon and, unless the drawing colour is 0, outlines it.
    pub fn fillpoly(&mut self, points: &[(i32, i32)]) {
        let closed = points.iter().chain(points.first());
        let mut edges = edges(closed.map(|&(x, y)| self.on_screen(x, y)));
        if let (&[(x, y), ..], true) = (points, edges.is_empty()) {
            edges.push((self.on_screen(x, y), self.on_screen(x, y)));
        }
        self.fill_between(&edges);
        if self.bgi.color != 0 || self.bgi.surface.is_window {
            for (from, to) in edges {
                self.styled_line(from, to);
            }
        }
    }

    /// Fills outwards from a point, up to the colour `border`.
    pub fn floodfill(&mut self, x: i32, y: i32, border: u8) {
        self.flood(self.on_screen(x, y), border.into());
    }

    pub(super) fn flood(&mut self, seed: Point, border: u16) {
        let clip = self.bgi.clip;
        let border = border & self.bgi.surface.last_color;
        if !clip.holds(seed) || self.pixel(seed) == border {
            return;
        }
        let rows = self.bgi.fill_style.rows();
        let is_blank_row = |y: i64| rows[y as usize % 8] == 0;
        // Where the pattern's row is blank, painted pixels look like unpainted ones, so those runs
        // are noted here.
        let mut blank_runs = HashSet::new();
        // Painted runs, each with a neighbouring row that is still to be looked at.
        let (left, right) = self.run_at(seed, border);
        self.fill_span(seed.1, left, right);
        let mut pending = vec![(left, right, seed.1, -1), (left, right, seed.1, 1)];
        while let Some((left, right, from, step)) = pending.pop() {
            let (mut x, y) = (left.max(clip.left + 1), from + step);
            if !clip.holds((clip.left, y)) {
                continue;
            }
            let tile = self.tile(y);
            while x <= right.min(clip.right - 1) {
                let color = self.pixel((x, y));
                if color != border && (is_blank_row(y) || color != tile[x as usize % 8]) {
                    let (left, right) = self.run_at((x, y), border);
                    if !is_blank_row(y) {
                        pending.push((left, right, y, -step));
                    }
                    if !is_blank_row(y) || blank_runs.insert((left, y, step)) {
                        self.fill_span(y, left, right);
                        pending.push((left, right, y, step));
                    }
                    x = right;
                }
                x += 1;
            }
        }
    }

    /// The ends of the widest stretch around a point that is free of `border`.
    fn run_at(&mut self, (x, y): Point, border: u16) -> (i64, i64) {
        let clip = self.bgi.clip;
        let is_free = |x: &i64| self.pixel((*x, y)) != border;
        let before = (clip.left..x).rev().take_while(is_free).count();
        let after = (x + 1..clip.right + 1).take_while(is_free).count();
        *self.work += 2 * (before + after) as u64;
        (x - before as i64, x + after as i64)
    }

    /// The colours that a fill leaves in the first eight columns of row `y`.
    fn tile(&self, y: i64) -> [u16; 8] {
        let bits = self.bgi.fill_style.rows()[y.rem_euclid(8) as usize];
        // In a four-colour mode a byte holds four pixels, and Borland starts with the pattern's
        // second half.
        let bits = if self.bgi.surface.last_color == 3 { bits.rotate_left(4) } else { bits };
        let color = self.bgi.fill_color & self.bgi.surface.last_color;
        std::array::from_fn(|x| if bits << x & 0x80 != 0 { color } else { self.bgi.background })
    }

    pub(super) fn fill_span(&mut self, y: i64, left: i64, right: i64) {
        self.paint_span(y, left, right, self.tile(y));
    }

    fn fill_area(&mut self, area: Area) {
        for y in area.top.max(self.bgi.clip.top)..=area.bottom.min(self.bgi.clip.bottom) {
            self.fill_span(y, area.left, area.right);
        }
    }

    /// In each row, fills between the first and second edge that cross it, the third and fourth,
    /// and so on. An edge does not count in its lowest row.
    pub(super) fn fill_between(&mut self, edges: &[(Point, Point)]) {
        let mut crossings = Vec::new();
        for &(a, b) in edges {
            let ((x1, y1), (x2, y2)) = if a.1 <= b.1 { (a, b) } else { (b, a) };
            let rows = y1.max(self.bgi.clip.top)..y2.min(self.bgi.clip.bottom + 1);
            crossings.extend(rows.map(|y| (y, x1 + (y - y1) * (x2 - x1) / (y2 - y1))));
        }
        crossings.sort_unstable();
        for row in crossings.chunk_by(|a, b| a.0 == b.0) {
            for &[(y, left), (_, right)] in row.as_chunks().0 {
                self.fill_span(y, left, right);
            }
        }
    }
}
