//! What the reference pictures cannot show: extremes, and rules that hold for any input.

use super::settings::Surface;
use super::*;
use crate::dos::screen::{Device, Format, Pixels};

fn drawn(size: (usize, usize), last_color: u16, draw: impl FnOnce(&mut Graphics<'_>)) -> Pixels {
    let mut bgi = Bgi::new(Surface {
        size,
        last_color,
        format: Format::Indexed,
        aspect: 10_000,
        is_window: false,
    });
    let mut page = Pixels::new(size, Device::Monitor);
    draw(&mut Graphics::new(&mut bgi, &mut page, &mut 0));
    page
}

fn rows(page: &Pixels) -> Vec<String> {
    let digit =
        |&index: &u8| char::from_digit(index.into(), 16).filter(|_| index > 0).unwrap_or('.');
    (0..page.size().1).map(|y| page.row(y).iter().map(digit).collect()).collect()
}

#[test]
fn a_line_from_far_away_crosses_the_screen_where_it_should() {
    let page = drawn((4, 4), 15, |graphics| {
        graphics.line(-900_000_000, -900_000_000, 900_000_000, 900_000_000)
    });
    assert_eq!(rows(&page), ["f...", ".f..", "..f.", "...f"]);
}

#[test]
fn a_huge_circle_shows_the_part_that_is_on_the_screen() {
    let page = drawn((6, 3), 15, |graphics| {
        graphics.circle(3, 30_001, 30_000);
        graphics.circle(3, 1, i32::MAX);
    });
    assert_eq!(rows(&page), ["......", "ffffff", "......"]);
    let page = drawn((6, 3), 15, |graphics| graphics.fillellipse(3, 1, i32::MAX, i32::MAX));
    assert!(page.bytes().iter().all(|&index| index == 15));
}

#[test]
fn an_empty_fill_among_many_obstacles_ends() {
    let page = drawn((640, 480), 15, |graphics| {
        graphics.setfillstyle(FillStyle::Solid, 1);
        graphics.bar(0, 0, 639, 479);
        for step in 1..240 {
            graphics.putpixel(320, 2 * step, 15);
        }
        graphics.setfillstyle(FillStyle::Empty, 1);
        graphics.floodfill(5, 0, 15);
    });
    assert!(page.bytes().iter().all(|&index| index != 1));
}

#[test]
fn an_image_comes_back_the_same_with_any_number_of_colours() {
    for last_color in [1, 3, 15, 255] {
        let page = drawn((26, 3), last_color, |graphics| {
            for at in 0..39 {
                graphics.putpixel(at % 13, at / 13, (at * 37) as u8);
            }
            let image = graphics.getimage(0, 0, 12, 2).unwrap();
            graphics.putimage(13, 0, &image, PutMode::Xor);
        });
        assert!((0..3).all(|y| page.row(y)[..13] == page.row(y)[13..]), "{last_color}");
        assert!(page.bytes().iter().any(|&index| index != 0));
    }
}

#[test]
fn every_letter_of_every_font_leaves_a_mark() {
    for font in Font::ALL {
        for ch in ('!'..='~').chain("áéíóúñÑüç¿¡".chars()) {
            let page = drawn((100, 100), 15, |graphics| {
                graphics.settextstyle(font, false, 4);
                graphics.outtextxy(10, 10, &ch.to_string());
            });
            assert!(page.bytes().contains(&15), "{font:?} {ch}");
        }
    }
}
