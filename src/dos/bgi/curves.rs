//! Circles, ellipses, and their arcs and sectors.

use std::iter;
use std::sync::LazyLock;

use super::canvas::Graphics;
use super::lines::SOLID;
use super::settings::{Area, Point};

/// The sines of 0 to 90 degrees, in 32768ths. A tiny amount is added before rounding down, so that
/// sin 30° is exactly a half on any computer.
static SINES: LazyLock<[i64; 91]> = LazyLock::new(|| {
    std::array::from_fn(|degrees| ((degrees as f64).to_radians().sin() * 32768.0 + 1e-6) as i64)
});

fn sine(degrees: i64) -> i64 {
    let degrees = degrees.rem_euclid(360);
    let half = degrees.rem_euclid(180) as usize;
    SINES[half.min(180 - half)] * if degrees < 180 { 1 } else { -1 }
}

/// The horizontal and the vertical radius. Points on it are offsets from the centre.
#[derive(Clone, Copy)]
struct Ellipse(i64, i64);

impl Ellipse {
    /// `None` for a negative radius, which draws nothing. A radius is capped at the largest 16-bit
    /// `int`.
    fn new(across: i32, up: i32) -> Option<Self> {
        let radius = |length: i32| i64::from(length.min(i16::MAX.into()));
        (across >= 0 && up >= 0).then(|| Self(radius(across), radius(up)))
    }

    fn point_at(self, degrees: i64) -> Point {
        ((sine(degrees + 90) * self.0) >> 15, -((sine(degrees) * self.1) >> 15))
    }

    /// One quarter of the outline, with both offsets positive. The divisions round down on purpose:
    /// that gives the same pixels as Borland's.
    fn quarter(self) -> Vec<Point> {
        let (a, b) = (self.0.max(1), self.1.max(1));
        let whole = 100 * a.max(b).pow(2);
        let across = whole / (a * a);
        let up = whole / (b * b);
        let excess = |x: i64, y: i64| across * x * x + up * y * y - whole;
        let mut x = 0;
        let mut y = b;
        let mut points = Vec::new();
        while x == 0 || across * x < up * y {
            points.push((x, y));
            y -= i64::from(excess(x + 1, y) + excess(x + 1, y - 1) >= 0);
            x += 1;
        }
        while y >= 0 {
            points.push((x, y));
            x += i64::from(excess(x, y - 1) + excess(x + 1, y - 1) <= 0);
            y -= 1;
        }
        points
    }

    /// Orders the points of the outline anticlockwise, as their angles would, with no trigonometry.
    fn rank(self, (x, y): Point) -> i64 {
        let quadrant = (2 * self.0.max(self.1)).max(2000);
        match (x >= 0, y <= 0) {
            (true, true) => -y - x,
            (false, true) => quadrant - x + y,
            (false, false) => 2 * quadrant + x + y,
            (true, false) => 3 * quadrant + x - y,
        }
    }

    /// The points of a thin arc, in no order.
    fn arc(self, start: i64, end: i64) -> Vec<Point> {
        let first = self.point_at(start);
        let last = self.point_at(end);
        match (end - start) & 0xFFFF {
            0 => return Vec::new(),
            span if span == 1 || (first == last && span < 350) => return vec![last],
            _ => {}
        }
        let from = self.rank(first);
        let to = self.rank(last);
        let is_on_arc = |&point: &Point| match self.rank(point) {
            rank if from < to => from <= rank && rank <= to,
            rank => from <= rank || rank <= to,
        };
        let mirrored = |(x, y): Point| [(x, y), (-x, y), (x, -y), (-x, -y)];
        self.quarter().into_iter().flat_map(mirrored).filter(is_on_arc).collect()
    }

    /// Whether the outline passes well clear of `area`, so that it need not be worked out.
    fn misses(self, (x, y): Point, area: Area) -> bool {
        let reach = |dx: i64, dy: i64| (dx as f64 / self.0 as f64).hypot(dy as f64 / self.1 as f64);
        let nearest = reach(x.clamp(area.left, area.right) - x, y.clamp(area.top, area.bottom) - y);
        let farthest =
            reach((x - area.left).max(area.right - x), (y - area.top).max(area.bottom - y));
        self.0.min(self.1) >= 100 && (nearest > 1.05 || farthest < 0.95)
    }
}

fn moved((x, y): Point, (dx, dy): Point) -> Point {
    (x + dx, y + dy)
}

impl Graphics<'_> {
    /// Draws a circle.
    pub fn circle(&mut self, x: i32, y: i32, radius: i32) {
        self.arc(x, y, 0, 360, radius);
    }

    /// Draws part of a circle.
    pub fn arc(&mut self, x: i32, y: i32, start: i32, end: i32, radius: i32) {
        self.ellipse(x, y, start, end, radius, self.round_height(radius));
    }

    /// Fills and outlines a slice of a circle, between the smaller angle and the larger.
    pub fn pieslice(&mut self, x: i32, y: i32, start: i32, end: i32, radius: i32) {
        self.sector(x, y, start, end, radius, self.round_height(radius));
    }

    /// Draws an ellipse, or part of one.
    pub fn ellipse(&mut self, x: i32, y: i32, start: i32, end: i32, xradius: i32, yradius: i32) {
        let Some(ellipse) = Ellipse::new(xradius, yradius) else { return };
        let centre = self.on_screen(x, y);
        let start = start.into();
        let end = end.into();
        self.note_arc(centre, ellipse, start, end);
        if ellipse.misses(centre, self.bgi.clip) {
            return;
        }
        if self.bgi.thickness == 3 {
            return self.thick_arc(centre, ellipse, start, end);
        }
        for point in ellipse.arc(start, end) {
            self.plot(moved(centre, point), self.bgi.color);
        }
    }

    /// Fills and outlines an ellipse.
    pub fn fillellipse(&mut self, x: i32, y: i32, xradius: i32, yradius: i32) {
        let Some(ellipse) = Ellipse::new(xradius, yradius) else { return };
        let (column, row) = self.on_screen(x, y);
        for points in ellipse.quarter().chunk_by(|a, b| a.1 == b.1) {
            let (dx, dy) = points[points.len() - 1];
            self.fill_span(row - dy, column - dx, column + dx);
            self.fill_span(row + dy, column - dx, column + dx);
        }
        self.ellipse(x, y, 0, 360, xradius, yradius);
    }

    /// Fills and outlines a slice of an ellipse, between the smaller angle and the larger.
    pub fn sector(&mut self, x: i32, y: i32, start: i32, end: i32, xradius: i32, yradius: i32) {
        let Some(ellipse) = Ellipse::new(xradius, yradius) else { return };
        let centre = self.on_screen(x, y);
        let reduced = |angle: i32| i64::from(angle & 0xFFFF) % 360;
        let (start, end) = (reduced(start), if end == 360 { 360 } else { reduced(end) });
        let (start, end) = (start.min(end), start.max(end));
        if start == end {
            self.note_arc(centre, ellipse, start, end);
            return self.styled_line(centre, centre);
        }
        for quadrant in start / 90..=(end - 1) / 90 {
            let from = start.max(90 * quadrant);
            let to = end.min(90 * quadrant + 90);
            let mut points = ellipse.arc(from, to);
            let first = ellipse.rank(ellipse.point_at(from));
            points.sort_by_key(|&point| (ellipse.rank(point) < first, ellipse.rank(point)));
            points.dedup();
            for point in points.iter_mut() {
                *point = moved(centre, *point);
            }
            let corners = || iter::once(centre).chain(points.iter().copied()).chain([centre]);
            self.fill_between(&Vec::from_iter(corners().zip(corners().skip(1))));
            self.join(&points);
        }
        self.note_arc(centre, ellipse, start, end);
        for angle in [start, end] {
            self.styled_line(centre, moved(centre, ellipse.point_at(angle)));
        }
    }

    /// The vertical radius at which a circle looks round.
    fn round_height(&self, radius: i32) -> i32 {
        let (across, up) = self.bgi.aspect;
        let height = (i64::from(radius) * i64::from(across)).checked_div(up.into()).unwrap_or(0);
        height.clamp(-1, i32::MAX.into()) as i32
    }

    fn note_arc(&mut self, centre: Point, ellipse: Ellipse, start: i64, end: i64) {
        self.bgi.pen = centre;
        self.bgi.last_arc[0] = centre;
        if start != end {
            self.bgi.last_arc = [centre, ellipse.point_at(start), ellipse.point_at(end)];
        }
    }

    /// Draws a thick arc as a short line for each degree.
    fn thick_arc(&mut self, centre: Point, ellipse: Ellipse, start: i64, end: i64) {
        // Borland compares the angles as unsigned numbers, but then steps through them as signed
        // ones.
        let end = if end as u16 <= start as u16 { end + 360 } else { end };
        let [start, end] = [start, end].map(|degrees| i64::from(degrees as i16));
        let point = |degrees: i64| moved(centre, ellipse.point_at(degrees));
        for degrees in (start..end).skip_while(|degrees| point(degrees + 1) == point(start)) {
            self.wide_line(point(degrees), point(degrees + 1), SOLID);
        }
    }
}
