//! [`Graphics`], which draws on a page: its settings, the viewport, and single pixels.

use std::fmt;

use super::settings::{Align, Area, Bgi, FillStyle, Font, LineStyle, Point};
use crate::dos::screen::{Format, Pixels};

/// Coordinates are kept within this, so that the product of two differences cannot overflow.
const FAR: i64 = 1 << 30;

/// What drawing costs, in steps of the machine: a pixel by itself, and a row of them at once.
pub(super) const STEPS_PER_PIXEL: u64 = 4;
const STEPS_PER_SPAN: u64 = 10;
pub(crate) const FILLED_PER_STEP: u64 = 64;

/// The drawing calls of `graphics.h`, under their own names and with the same pixels.
///
/// Coordinates count from 0 at the viewport's top left, and include both ends. Colours are those
/// of [`color`](crate::color). Angles are in degrees, anticlockwise from three o'clock. Settings
/// last until the mode changes.
pub struct Graphics<'a> {
    pub(super) bgi: &'a mut Bgi,
    pub(super) page: &'a mut Pixels,
    /// Counts about how long the drawing has taken, in steps of the machine.
    pub(super) work: &'a mut u64,
}

impl<'a> Graphics<'a> {
    /// `page` has the size that `bgi` was made for.
    #[inline]
    pub(crate) fn new(bgi: &'a mut Bgi, page: &'a mut Pixels, work: &'a mut u64) -> Self {
        Self { bgi, page, work }
    }

    /// The last column.
    pub fn getmaxx(&self) -> i32 {
        self.page.size().0 as i32 - 1
    }

    /// The last row.
    pub fn getmaxy(&self) -> i32 {
        self.page.size().1 as i32 - 1
    }

    /// Sets the colour of lines and text.
    pub fn setcolor(&mut self, color: u8) {
        self.bgi.color = color.into();
    }

    /// Sets the pattern of lines, and whether they are three pixels wide. Thin curves stay solid.
    pub fn setlinestyle(&mut self, style: LineStyle, thick: bool) {
        self.bgi.line_style = style;
        self.bgi.thickness = if thick { 3 } else { 1 };
    }

    /// With `xor`, drawing a line a second time takes it away.
    pub fn setwritemode(&mut self, xor: bool) {
        self.bgi.xor = xor;
    }

    /// Sets the pattern and the colour of fills.
    #[doc(alias = "setfillpattern")]
    pub fn setfillstyle(&mut self, style: FillStyle, color: u8) {
        self.bgi.fill_style = style;
        self.bgi.fill_color = color.into();
        if let FillStyle::User(rows) = style {
            self.bgi.user_fill = rows;
        }
    }

    /// Sets the font, and whether text reads upwards. `size` multiplies the default font. A stroked
    /// one has the sizes 1 to 10, and its natural size is 4.
    pub fn settextstyle(&mut self, font: Font, vertical: bool, size: i32) {
        self.bgi.font = font;
        self.bgi.direction = vertical.into();
        self.bgi.text_size = size;
    }

    /// Sets which part of a text lies at its point.
    pub fn settextjustify(&mut self, across: Align, down: Align) {
        self.bgi.align = (across, down);
    }

    /// Moves the origin to a rectangle of the screen and, with `clip`, confines drawing to it. It
    /// does nothing and returns false unless the rectangle is on the screen.
    pub fn setviewport(
        &mut self,
        left: i32,
        top: i32,
        right: i32,
        bottom: i32,
        clip: bool,
    ) -> bool {
        let screen = self.bgi.surface.area();
        let [left, top, mut right, mut bottom] = [left, top, right, bottom].map(i64::from);
        if self.bgi.surface.is_window {
            right = right.min(screen.right);
            bottom = bottom.min(screen.bottom);
        }
        let is_on_screen = screen.holds((left, top)) && screen.holds((right, bottom));
        if !is_on_screen || left > right || top > bottom {
            return false;
        }
        self.bgi.viewport = Area { left, top, right, bottom };
        self.bgi.clips = clip;
        self.bgi.clip = if clip { self.bgi.viewport } else { screen };
        self.moveto(0, 0);
        true
    }

    /// Erases the screen.
    pub fn cleardevice(&mut self) {
        *self.work += self.page.bytes().len() as u64 / FILLED_PER_STEP;
        // Only WinBGIm has a background other than 0, and its pixels are bytes.
        self.page.bytes_mut().fill(self.bgi.background as u8);
        self.moveto(0, 0);
    }

    /// Erases the viewport.
    pub fn clearviewport(&mut self) {
        self.erase(self.bgi.viewport);
        self.moveto(0, 0);
    }

    /// Sets where [`lineto`](Self::lineto) starts.
    pub fn moveto(&mut self, x: i32, y: i32) {
        (self.bgi.position, self.bgi.pen) = ((x, y), self.on_screen(x, y));
    }

    /// Paints a pixel.
    #[inline]
    pub fn putpixel(&mut self, x: i32, y: i32, color: u8) {
        self.plot(self.on_screen(x, y), color.into());
    }

    /// The colour of a pixel. Past the right edge it reads on into the next row.
    #[inline]
    pub fn getpixel(&self, x: i32, y: i32) -> u8 {
        self.pixel(self.on_screen(x, y)) as u8
    }

    #[inline]
    pub(super) fn on_screen(&self, x: i32, y: i32) -> Point {
        let near = |at: i32| i64::from(at).clamp(-FAR, FAR);
        (near(x) + self.bgi.viewport.left, near(y) + self.bgi.viewport.top)
    }

    #[inline]
    pub(super) fn offset(&self, (x, y): Point) -> usize {
        (y * self.page.size().0 as i64 + x) as usize
    }

    #[inline]
    pub(super) fn pixel(&self, point: Point) -> u16 {
        let (bytes, offset) = (self.page.bytes(), self.offset(point));
        match self.page.format() {
            Format::Indexed => bytes.get(offset).map_or(0, |&index| index.into()),
            _ => bytes.as_chunks().0.get(offset).map_or(0, |&pair| u16::from_le_bytes(pair)),
        }
    }

    /// The point is on the screen.
    #[inline]
    pub(super) fn set_pixel(&mut self, point: Point, color: u16) {
        let offset = self.offset(point);
        match self.page.format() {
            Format::Indexed => self.page.bytes_mut()[offset] = color as u8,
            _ => self.page.bytes_mut().as_chunks_mut().0[offset] = color.to_le_bytes(),
        }
    }

    #[inline]
    pub(super) fn plot(&mut self, point: Point, color: u16) {
        *self.work += STEPS_PER_PIXEL;
        if self.bgi.clip.holds(point) {
            self.set_pixel(point, color & self.bgi.surface.last_color);
        }
    }

    /// Paints row `y` from `left` to `right`, as far as that is inside the clipping rectangle.
    /// `tile` has the colours of the screen's first eight columns, which repeat.
    pub(super) fn paint_span(&mut self, y: i64, left: i64, right: i64, mut tile: [u16; 8]) {
        let (left, right) = (left.max(self.bgi.clip.left), right.min(self.bgi.clip.right));
        if left > right || !self.bgi.clip.holds((left, y)) {
            return;
        }
        *self.work += STEPS_PER_SPAN + (right - left) as u64 / FILLED_PER_STEP;
        tile.rotate_left(left as usize % 8);
        let columns = left as usize..=right as usize;
        let format = self.page.format();
        let row = self.page.row_mut(y as usize);
        match format {
            Format::Indexed => repeat(tile.map(|color| color as u8), &mut row[columns]),
            _ => repeat(tile.map(u16::to_le_bytes), &mut row.as_chunks_mut().0[columns]),
        }
    }

    pub(super) fn erase(&mut self, area: Area) {
        let clip = self.bgi.clip;
        let background = self.bgi.background;
        for y in area.top.max(clip.top)..=area.bottom.min(clip.bottom) {
            self.paint_span(y, area.left, area.right, [background; 8]);
        }
    }
}

fn repeat<T: Copy>(tile: [T; 8], span: &mut [T]) {
    let (whole, rest) = span.as_chunks_mut();
    whole.fill(tile);
    rest.copy_from_slice(&tile[..rest.len()]);
}

impl fmt::Debug for Graphics<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graphics").field("size", &self.page.size()).finish_non_exhaustive()
    }
}
