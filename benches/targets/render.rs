//! The renderer beside a plain fill, beside embedded-graphics, and beside itself.

use std::convert::Infallible;
use std::hint::black_box;
use std::time::Duration;

use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyleBuilder, ascii};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::TextRenderer;
use turbosnake::{BorlandRand, Console, CursorShape, KeyScript, Renderer, Screen};

use crate::Amount::Time;
use crate::Target::{AtMost, FasterBy};
use crate::{Outcome, best_of, compare, print_row, time};

const WIDTH: usize = 720;
const HEIGHT: usize = 400;

pub fn measure() -> Outcome {
    // Drawing these in turn changes every row from end to end.
    let dumps = [1, 2].map(random_dump);
    let random = dumps.each_ref().map(|dump| console_showing(dump).screen().clone());
    let snakes = [10, 11].map(|column| with_snake(&dumps[0], column));
    let (mut frame, mut canvas) = (vec![0; WIDTH * HEIGHT], Canvas(vec![0; WIDTH * HEIGHT]));
    let [mut whole, mut moving, mut still] = [(); 3].map(|()| Renderer::new());
    still.draw(&random[0]);
    let mut redrawn = false;
    let atlas = atlas();
    let font = vga_font(&atlas);

    let [fill, full, embedded, one_move, unchanged] = best_of(
        1000,
        [
            &mut || each(10, |turn| black_box(&mut frame).fill(black_box(0xAA5500 + turn as u32))),
            &mut || each(10, |turn| assert!(whole.draw(black_box(&random[turn])))),
            &mut || each(2, |turn| canvas.draw_dump(black_box(&dumps[turn]), &font)),
            &mut || each(100, |turn| assert!(moving.draw(black_box(&snakes[turn])))),
            &mut || each(100, |_| redrawn |= still.draw(black_box(&random[0]))),
        ],
    )?
    .map(Time);
    assert!(canvas.0 == whole.pixels(), "both renderers must draw the same picture");

    compare("a full redraw of a random screen", full, ("a fill", fill), AtMost(1.8));
    compare("the same", full, ("embedded-graphics", embedded), FasterBy(8.0));
    compare("a redraw after a snake's move", one_move, ("a full one", full), FasterBy(15.0));
    print_row(
        ["an unchanged screen", &unchanged.value_and_text().1, "", "", "not redrawn"],
        !redrawn,
    );
    Ok(())
}

/// The mean time of `work`, which gets 0 and 1 in turn, once the caches are warm.
pub fn each(times: u32, mut work: impl FnMut(usize)) -> Outcome<Duration> {
    let mut repeat = |times: u32| (0..times as usize).for_each(|turn| work(turn % 2));
    repeat(2);
    Ok(time(|| repeat(times)) / times)
}

pub fn random_dump(seed: u16) -> Vec<u8> {
    let mut generator = BorlandRand::new(seed);
    (0..80 * 25 * 2).map(|_| (generator.rand() >> 7) as u8).collect()
}

fn console_showing(dump: &[u8]) -> Console {
    let mut con = Console::headless(KeyScript::default(), 1);
    con.setcursortype(CursorShape::Hidden);
    assert!(con.puttext(1, 1, 80, 25, dump));
    con
}

/// A move changes the tail, the neck and the head, and takes the cursor along.
pub fn with_snake(dump: &[u8], column: i32) -> Screen {
    let mut con = console_showing(dump);
    con.setcursortype(CursorShape::Normal);
    con.gotoxy(column, 12);
    con.cprintf("------------------->");
    con.screen().clone()
}

/// The project's own 256 glyphs as one column of 9×16 cells, a bit for each pixel.
fn atlas() -> Vec<u8> {
    let rows = include_bytes!("../../font/vga-8x16.bin").iter().enumerate();
    let joins = |index: usize| (0xC0..=0xDF).contains(&(index / 16));
    rows.flat_map(|(index, &row)| [row, if joins(index) { row << 7 } else { 0 }]).collect()
}

fn vga_font(atlas: &[u8]) -> MonoFont<'_> {
    MonoFont {
        image: ImageRaw::new(atlas, 9),
        character_size: Size::new(9, 16),
        glyph_mapping: &|ch: char| ch as usize,
        ..ascii::FONT_9X15
    }
}

struct Canvas(Vec<u32>);

impl Canvas {
    fn draw_dump(&mut self, dump: &[u8], font: &MonoFont<'_>) {
        for (index, &[byte, attribute]) in dump.as_chunks().0.iter().enumerate() {
            let style = (MonoTextStyleBuilder::new().font(font))
                .text_color(vga_color(attribute & 15))
                .background_color(vga_color(attribute >> 4 & 7))
                .build();
            let place = Point::new(index as i32 % 80 * 9, index as i32 / 80 * 16);
            let mut buffer = [0; 2];
            let text = char::from(byte).encode_utf8(&mut buffer);
            let Ok(_) = style.draw_string(text, place, Baseline::Top, self);
        }
    }
}

fn vga_color(index: u8) -> Rgb888 {
    let channel = |bit: u8| (index >> bit & 1) * 0xAA + (index >> 3) * 0x55;
    Rgb888::new(channel(2), if index == 6 { 0x55 } else { channel(1) }, channel(0))
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb888>>,
    {
        for Pixel(at, color) in pixels {
            self.0[at.y as usize * WIDTH + at.x as usize] = color.into_storage();
        }
        Ok(())
    }

    /// The fast path that embedded-graphics offers a framebuffer.
    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Rgb888>,
    {
        let mut colors = colors.into_iter();
        for y in area.rows() {
            let line = &mut self.0[y as usize * WIDTH + area.top_left.x as usize..];
            for (pixel, color) in line[..area.size.width as usize].iter_mut().zip(&mut colors) {
                *pixel = color.into_storage();
            }
        }
        Ok(())
    }
}
