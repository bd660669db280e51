//! Lines, and the outlines that are made of them.

use super::canvas::Graphics;
use super::settings::{Area, Point};

pub(super) const SOLID: u16 = 0xFFFF;

impl Graphics<'_> {
    /// Draws a line.
    pub fn line(&mut self, x1: i32, y1: i32, x2: i32, y2: i32) {
        self.styled_line(self.on_screen(x1, y1), self.on_screen(x2, y2));
    }

    /// Draws a line from where the last one like it ended, or from [`moveto`](Self::moveto).
    pub fn lineto(&mut self, x: i32, y: i32) {
        self.styled_line(self.bgi.pen, self.on_screen(x, y));
        self.moveto(x, y);
    }

    /// Draws the outline of a rectangle.
    pub fn rectangle(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        self.join(&corners.map(|(x, y)| self.on_screen(x, y)));
    }

    /// Joins the points. To close the figure, repeat the first; what follows starts another.
    pub fn drawpoly(&mut self, points: &[(i32, i32)]) {
        for (from, to) in edges(points.iter().map(|&(x, y)| self.on_screen(x, y))) {
            self.styled_line(from, to);
        }
    }

    pub(super) fn join(&mut self, points: &[Point]) {
        for ends in points.windows(2) {
            self.styled_line(ends[0], ends[1]);
        }
    }

    pub(super) fn styled_line(&mut self, from: Point, to: Point) {
        self.wide_line(from, to, self.bgi.line_style.bits());
    }

    /// A thick line is three thin ones.
    pub(super) fn wide_line(&mut self, (x1, y1): Point, (x2, y2): Point, pattern: u16) {
        let reach = i64::from(self.bgi.thickness == 3);
        for shift in -reach..=reach {
            let (dx, dy) = if (x2 - x1).abs() >= (y2 - y1).abs() { (0, shift) } else { (shift, 0) };
            self.thin_line((x1 + dx, y1 + dy), (x2 + dx, y2 + dy), pattern);
        }
    }

    pub(super) fn thin_line(&mut self, from: Point, to: Point, pattern: u16) {
        let Some([from, to]) = clipped([from, to], self.bgi.clip) else { return };
        // The CGA driver draws rightwards, and the others downwards.
        let is_cga = self.bgi.surface.last_color < 15;
        let backwards = if is_cga { from.0 > to.0 } else { from.1 > to.1 };
        let ((x, y), to) = if backwards { (to, from) } else { (from, to) };
        let (dx, dy) = (to.0 - x, to.1 - y);
        let steps = dx.abs().max(dy.abs());
        // An exact half is rounded away from the line's first end.
        let along = |step: i64, length: i64| match length.abs() {
            0 => 0,
            distance if distance == steps => step * length.signum(),
            distance => (2 * step * distance + steps) / (2 * steps) * length.signum(),
        };
        for step in (0..=steps).filter(|step| pattern >> (step % 16) & 1 == 1) {
            let point = (x + along(step, dx), y + along(step, dy));
            let under = if self.bgi.xor { self.pixel(point) } else { 0 };
            self.plot(point, self.bgi.color ^ under);
        }
    }
}

/// Moves the ends along the line until both are in `clip`. Rounding shifts the line a little.
fn clipped(mut ends: [Point; 2], clip: Area) -> Option<[Point; 2]> {
    /// Near a corner, clipping can go back and forth for ever, as Borland's does. This bounds it.
    const ROUNDS: usize = 12;
    let (dx, dy) = (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1);
    for _ in 0..ROUNDS {
        let Some(outside) = ends.iter().position(|&end| !clip.holds(end)) else {
            return Some(ends);
        };
        let Area { left, top, right, bottom } = Area::between(ends[0], ends[1]);
        if right < clip.left || left > clip.right || bottom < clip.top || top > clip.bottom {
            return None;
        }
        let (x, y) = ends[outside];
        let edge_x = x.clamp(clip.left, clip.right);
        let edge_y = y.clamp(clip.top, clip.bottom);
        ends[outside] = if edge_x == x {
            (x + (edge_y - y).checked_mul(dx)?.checked_div(dy)?, edge_y)
        } else {
            (edge_x, y + (edge_x - x).checked_mul(dy)?.checked_div(dx)?)
        };
    }
    None
}

/// The lines of a polygon. A return to a figure's first point ends it, and the next point starts
/// another.
pub(super) fn edges(points: impl Iterator<Item = Point>) -> Vec<(Point, Point)> {
    let mut edges = Vec::new();
    let mut figure = None;
    for point in points {
        figure = match figure {
            None => Some((point, point)),
            Some((first, last)) if last == first && point == first => figure,
            Some((first, last)) => {
                edges.push((last, point));
                (point != first).then_some((first, point))
            }
        };
    }
    edges
}
