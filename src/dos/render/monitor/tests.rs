use super::*;
use crate::dos::screen::{Device, PALETTE, Pixels, Pointer};
use crate::{Console, KeyScript, color};

fn console() -> Console {
    Console::headless(KeyScript::default(), 1)
}

fn showing(screen: &Screen, look: Look, size: (usize, usize)) -> Monitor {
    let mut monitor = Monitor::default();
    monitor.update(screen, Blink::LIT, look, size);
    monitor
}

fn blue_screen() -> Screen {
    let mut con = console();
    con.textbackground(color::BLUE);
    con.clrscr();
    con.screen().clone()
}

#[test]
fn every_window_size_shows_whole_pixels_between_black_margins() {
    let mut con = console();
    con.printf("first\n\n      then this");
    let mut picture = Renderer::new();
    picture.draw(con.screen());
    for (window, zoom, left, top) in
        [((720, 400), 1, 0, 0), ((1500, 1300), 2, 30, 250), ((1000, 500), 1, 140, 50)]
    {
        let monitor = showing(con.screen(), Look::Sharp, window);
        for (index, &pixel) in monitor.pixels().iter().enumerate() {
            let x = (index % window.0).wrapping_sub(left) / zoom;
            let y = (index / window.0).wrapping_sub(top) / zoom;
            assert_eq!(pixel, if x < 720 && y < 400 { picture.row(y)[x] } else { 0 });
        }
        assert_eq!(monitor.picture_position((left + 10 * zoom, top + 21 * zoom - 1)), (10, 20));
        assert_eq!(monitor.picture_position(window), (719, 399));
    }
}

#[test]
fn a_window_that_is_too_small_shows_all_of_the_picture() {
    for (window, area) in [((360, 500), 360 * 200), ((900, 100), 180 * 100), ((1, 1), 0)] {
        let monitor = showing(&blue_screen(), Look::Sharp, window);
        assert_eq!(monitor.pixels().iter().filter(|&&pixel| pixel != 0).count(), area);
    }
}

#[test]
fn modes_of_200_and_350_lines_fill_a_monitor_but_keep_their_pixels_in_a_file() {
    for size in [(320, 200), (640, 200), (640, 350)] {
        let mut screen = Screen::new(Screen::DOS_SIZE);
        screen.pixels.insert(Box::new(Pixels::new(size, Device::Monitor))).indexes_mut().fill(1);
        assert_eq!(Look::Sharp.file_size(&screen), size);
        assert_eq!(Look::Sharp.window_size(&screen), (640, 480));
        let monitor = showing(&screen, Look::Sharp, (1280, 960));
        assert!(monitor.pixels().iter().all(|&pixel| pixel == PALETTE[1]));
    }
}

#[test]
fn a_tube_is_4_by_3_and_has_scan_lines() {
    let screen = blue_screen();
    assert_eq!(Look::Crt.file_size(&screen), (720, 540));
    assert_eq!(Look::Crt.place(&screen, (1920, 1080)), Rect::new(240, 0, 1440, 1080));
    let monitor = showing(&screen, Look::Crt, (1440, 1080));
    let [a, b, c, d] = [300, 301, 302, 303].map(|y| monitor.pixels()[y * 1440 + 700]);
    assert!(a == b && c < b && d == a);
}

#[test]
fn every_colour_stands_out_from_the_background_in_every_look() {
    let brightest = |color: u32| color.to_be_bytes().map(i32::from);
    for look in Look::ALL {
        for color in &PALETTE[1..] {
            let pairs = brightest(look.tint(*color)).into_iter().zip(brightest(look.tint(0)));
            assert!(pairs.map(|(a, b)| (a - b).abs()).max() > Some(50), "{look:?} {color:06X}");
        }
    }
    assert_eq!((Look::Paper.tint(0), Look::Paper.tint(0xFF_FFFF)), (0xFF_FFFF, 0));
}

#[test]
fn redrawing_what_changed_gives_the_same_as_drawing_afresh() {
    let mut screens = Vec::new();
    let mut con = console();
    con.resize((12, 4));
    for text in ["first", "\n\n  then █this", "\n\n\nand on"] {
        con.printf(text);
        screens.push(con.screen().clone());
    }
    let mut screen = con.screen().clone();
    for step in 0..12 {
        match step {
            3 => screen.pixels = Some(Box::new(Pixels::new((108, 64), Device::Desktop))),
            10 => screen.pixels = None,
            _ => screen.pointer = Some(Pointer::at(step / 2 * 25, step / 2 * 11)),
        }
        if let Some(pixels) = &mut screen.pixels {
            pixels.row_mut(5 * step)[11 * step..].fill(4 * step as u8);
            pixels.palette[0] = step as u32 / 7 * 0x55;
        }
        screens.push(screen.clone());
    }
    for (look, size) in
        Look::ALL.into_iter().zip([(330, 200), (251, 190), (90, 50), (500, 400), (108, 64)])
    {
        let mut monitor = Monitor::default();
        for screen in &screens {
            monitor.update(screen, Blink::LIT, look, size);
            assert!(monitor.pixels() == showing(screen, look, size).pixels(), "{look:?}");
            assert_eq!(monitor.update(screen, Blink::LIT, look, size), None);
        }
    }
}
