//! A C program's calls, whose numbers must be checked and turned into styles and colours.

use super::call::{Drawing, Query};
use super::canvas::{Graphics, STEPS_PER_PIXEL};
use super::errors::{ERROR, INVALID_FONT_NUMBER};
use super::image::extent;
use super::settings::{Align, Bgi, FillStyle, Font, LineStyle, PutMode};
use crate::dos::screen::Format;

/// WinBGIm's `COLOR(r, g, b)` sets these bits, to tell an RGB value from a colour number.
const MIXTURE: i32 = 0x0300_0000;
const NAMED_COLORS: usize = 16;

pub(crate) enum Answer {
    Number(i32),
    Bytes(Vec<u8>),
}

impl Answer {
    /// As C's return value, in which bytes count as success.
    pub(crate) fn number(&self) -> i32 {
        match *self {
            Self::Number(number) => number,
            Self::Bytes(_) => 1,
        }
    }
}

fn numbered<T: Copy>(list: &[T], number: i32) -> Result<T, i32> {
    list.get(number as usize).copied().ok_or(ERROR)
}

/// C's number for a style, which is its place in `list`. A style that the program defined is not
/// listed, and has the next number.
fn number_of<T: PartialEq>(list: &[T], item: T) -> i64 {
    list.iter().position(|known| *known == item).unwrap_or(list.len()) as i64
}

impl Bgi {
    /// The pixel value for a program's colour.
    #[inline]
    pub(crate) fn index_of(&mut self, color: i32) -> u16 {
        match color {
            _ if !self.surface.is_window => color as u16 & 0xFF,
            ..=255 => color as u16 & 15,
            _ => self.mix((color as u32).swap_bytes() >> 8).into(),
        }
    }

    /// The same, for a call whose colour the drivers of more than 256 ignore. They keep to `own`,
    /// which the program sets with [`set_high_color`](Self::set_high_color).
    #[inline]
    fn index_or(&mut self, own: u16, color: i32) -> u16 {
        if self.surface.format == Format::Indexed { self.index_of(color) } else { own }
    }

    /// What those drivers do for `setrgbpalette`.
    pub(crate) fn set_high_color(&mut self, [which, red, green, blue]: [i32; 4]) {
        let green_bits = if self.surface.format == Format::Rgb555 { 5 } else { 6 };
        let green = green & ((1 << green_bits) - 1);
        let color = ((red & 31) << (5 + green_bits) | green << 5 | blue & 31) as u16;
        match which {
            1024 => self.color = color,
            1025 => self.fill_color = color,
            1026 => self.point_color = color,
            _ => {}
        }
    }

    /// Gives an RGB colour a palette entry. As the palette fills up, it more readily reuses an
    /// entry that is close.
    fn mix(&mut self, color: u32) -> u8 {
        let distance = |other: &u32| {
            let levels = other.to_be_bytes().into_iter().zip(color.to_be_bytes());
            levels.map(|(a, b)| usize::from(a.abs_diff(b))).sum::<usize>()
        };
        let used = self.mixtures.len();
        let nearest = self.mixtures.iter().map(distance).zip(NAMED_COLORS..).min();
        match nearest {
            Some((gap, index))
                if gap <= used.saturating_sub(96) / 2 || NAMED_COLORS + used > 255 =>
            {
                index as u8
            }
            _ => {
                self.mixtures.push(color);
                (NAMED_COLORS + used) as u8
            }
        }
    }

    /// The reverse of `index_of`: the colour that a program is told for a pixel value.
    #[inline]
    pub(crate) fn color_of(&self, index: u16) -> i32 {
        let mixture = self.mixtures.get(usize::from(index).wrapping_sub(NAMED_COLORS));
        mixture.map_or(index.into(), |color| MIXTURE | (color.swap_bytes() >> 8) as i32)
    }

    pub(crate) fn answer(&self, query: Query) -> i32 {
        let pick =
            |fields: &[i64], field: usize| fields.get(field).map_or(0, |&number| number as i32);
        let screen = self.surface.area();
        let view = self.viewport;
        match query {
            Query::Limit(field) => {
                pick(&[screen.right, screen.bottom, self.surface.white().into()], field)
            }
            Query::Color => self.color_of(self.color),
            Query::Position(field) => {
                pick(&[self.position.0.into(), self.position.1.into()], field)
            }
            Query::Aspect(field) => pick(&[self.aspect.0.into(), self.aspect.1.into()], field),
            Query::Viewport(field) => {
                pick(&[view.left, view.top, view.right, view.bottom, self.clips.into()], field)
            }
            Query::LineSettings(field) => {
                let style = number_of(&LineStyle::NAMED, self.line_style);
                pick(&[style, self.user_line.into(), self.thickness.into()], field)
            }
            Query::FillSettings(field) => {
                let style = number_of(&FillStyle::NAMED, self.fill_style);
                pick(&[style, self.color_of(self.fill_color).into()], field)
            }
            Query::FillPattern(field) => pick(&self.user_fill.map(i64::from), field),
            Query::TextSettings(field) => {
                let across = number_of(&Align::ACROSS, self.align.0);
                let down = number_of(&Align::DOWN, self.align.1);
                pick(
                    &[self.font as i64, self.direction.into(), self.text_size.into(), across, down],
                    field,
                )
            }
            Query::ArcCoords(field) => {
                let [(x, y), start, end] = self.last_arc;
                let (x, y) = (x - view.left, y - view.top);
                pick(&[x, y, x + start.0, y + start.1, x + end.0, y + end.1], field)
            }
        }
    }

    /// Whether the call erases the whole screen.
    pub(crate) fn erases_all(&self, drawing: &Drawing<'_>) -> bool {
        *drawing == Drawing::ClearDevice
            || (*drawing == Drawing::ClearViewport && self.viewport == self.surface.area())
    }
}

impl Graphics<'_> {
    /// Carries out a call. The error is the code that `graphresult` will give.
    pub(crate) fn perform(&mut self, drawing: Drawing<'_>) -> Result<Answer, i32> {
        Ok(Answer::Number(match drawing {
            Drawing::GetPixel(x, y) => self.bgi.color_of(self.pixel(self.on_screen(x, y))),
            Drawing::TextWidth(text) => self.bgi.text_extent(text).0 as i32,
            Drawing::TextHeight => self.textheight(),
            Drawing::ImageBytes(edges) => {
                self.bgi.surface.image_bytes(extent(edges)).ok_or(ERROR)? as i32
            }
            Drawing::GetImage([a, b, c, d]) => {
                let image = self.getimage(a, b, c, d).unwrap_or_default();
                // A byte of it holds two pixels.
                *self.work += image.len() as u64 * 2 * STEPS_PER_PIXEL;
                return Ok(Answer::Bytes(image));
            }
            command => self.command(command).map(|()| 0)?,
        }))
    }

    fn command(&mut self, drawing: Drawing<'_>) -> Result<(), i32> {
        match drawing {
            Drawing::SetColor(color) => self.bgi.color = self.bgi.index_or(self.bgi.color, color),
            Drawing::SetLineStyle([style @ 0..=4, bits, thickness @ 0..=3]) => {
                let style =
                    numbered(&LineStyle::NAMED, style).unwrap_or(LineStyle::User(bits as u16));
                self.bgi.line_style = style;
                self.bgi.thickness = thickness;
                self.bgi.user_line = bits as u16;
            }
            Drawing::SetLineStyle(_) => return Err(ERROR),
            Drawing::SetWriteMode(mode) => self.setwritemode(mode & 1 == 1),
            Drawing::SetFillStyle(style, color) => {
                self.set_fill(numbered(&FillStyle::NAMED, style)?, color);
            }
            Drawing::SetFillPattern(rows, color) => self.set_fill(FillStyle::User(rows), color),
            Drawing::SetTextStyle([font, direction, size]) => {
                let Ok(font) = numbered(&Font::ALL, font) else {
                    self.settextstyle(Font::Default, false, 1);
                    return Err(INVALID_FONT_NUMBER);
                };
                self.bgi.font = font;
                self.bgi.direction = direction;
                self.bgi.text_size = size;
            }
            Drawing::SetTextJustify(across, down) => {
                self.bgi.align = (numbered(&Align::ACROSS, across)?, numbered(&Align::DOWN, down)?);
            }
            Drawing::SetUserCharSize([a, b, c, d]) => {
                self.bgi.user_size = [(a, b), (c, d)];
                if self.bgi.font != Font::Default {
                    self.bgi.text_size = 0;
                }
            }
            Drawing::SetAspectRatio(across, up) => self.bgi.aspect = (across, up),
            Drawing::SetViewport([a, b, c, d, clip]) => {
                if !self.setviewport(a, b, c, d, clip != 0) {
                    return Err(ERROR);
                }
            }
            Drawing::ClearDevice => self.cleardevice(),
            Drawing::ClearViewport => self.clearviewport(),
            Drawing::PutPixel([x, y, color]) => self.put_numbered_pixel(x, y, color),
            Drawing::MoveTo(x, y) => self.moveto(x, y),
            Drawing::LineTo(x, y) => self.lineto(x, y),
            Drawing::Line([a, b, c, d]) => self.line(a, b, c, d),
            Drawing::Rectangle([a, b, c, d]) => self.rectangle(a, b, c, d),
            Drawing::DrawPoly(points) => self.drawpoly(&points),
            Drawing::Arc([a, b, c, d, e]) => self.arc(a, b, c, d, e),
            Drawing::Ellipse([a, b, c, d, e, f]) => self.ellipse(a, b, c, d, e, f),
            Drawing::Bar([a, b, c, d]) => self.bar(a, b, c, d),
            Drawing::Bar3d([a, b, c, d, depth, lid]) => self.bar3d(a, b, c, d, depth, lid != 0),
            Drawing::FillPoly(points) => self.fillpoly(&points),
            Drawing::FillEllipse([a, b, c, d]) => self.fillellipse(a, b, c, d),
            Drawing::PieSlice([a, b, c, d, e]) => self.pieslice(a, b, c, d, e),
            Drawing::Sector([a, b, c, d, e, f]) => self.sector(a, b, c, d, e, f),
            Drawing::FloodFill([x, y, border]) => {
                let border = self.bgi.index_or(self.bgi.point_color, border);
                self.flood(self.on_screen(x, y), border);
            }
            Drawing::OutText(text) => self.outtext(text),
            Drawing::OutTextXy(x, y, text) => self.draw_text(x, y, text),
            Drawing::PutImage([x, y, mode], image) => {
                self.putimage(x, y, image, numbered(&PutMode::ALL, mode).unwrap_or(PutMode::Copy));
            }
            Drawing::GetPixel(..)
            | Drawing::TextWidth(_)
            | Drawing::TextHeight
            | Drawing::ImageBytes(_)
            | Drawing::GetImage(_) => {}
        }
        Ok(())
    }
}

impl Graphics<'_> {
    #[inline]
    pub(crate) fn put_numbered_pixel(&mut self, x: i32, y: i32, color: i32) {
        let color = self.bgi.index_or(self.bgi.point_color, color);
        self.plot(self.on_screen(x, y), color);
    }

    fn set_fill(&mut self, style: FillStyle, color: i32) {
        let color = self.bgi.index_or(self.bgi.fill_color, color);
        self.setfillstyle(style, 0);
        self.bgi.fill_color = color;
    }

    fn outtext(&mut self, text: &[u8]) {
        let (x, y) = self.bgi.position;
        self.draw_text(x, y, text);
        if self.bgi.direction == 0 && self.bgi.align.0 == Align::Start {
            self.moveto(x.wrapping_add(self.bgi.text_extent(text).0 as i32), y);
        }
    }
}
