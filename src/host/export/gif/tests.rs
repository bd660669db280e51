use super::*;
use crate::dos::render::Look;
use crate::dos::screen::{Device, Pixels};
use crate::{Console, KeyScript, Renderer};

/// Each frame's delay and width, and the picture once it is shown.
fn film(screens: &[(u64, Screen)], end: u64, style: Style, from: u64) -> Vec<(u16, u16, Sheet)> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    let mut gif = Gif::new(WholeFile::create(&path).unwrap(), style).starting_at(from);
    screens.iter().for_each(|(now, screen)| gif.frame(screen, *now).unwrap());
    gif.finish(end).unwrap();

    let mut options = DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let decoder = options.read_info(std::fs::File::open(path).unwrap()).unwrap();
    let size = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut canvas = Sheet { size, pixels: vec![CLEAR; size.0 * size.1] };
    let show = |frame: Frame<'_>| {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha != 0 {
                let place = (top + at / width) * size.0 + left + at % width;
                canvas.pixels[place] = u32::from_be_bytes([0, red, green, blue]);
            }
        }
        (frame.delay, frame.width, canvas.clone())
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

/// One more star at each time.
fn stars(times: &[u64]) -> Vec<(u64, Screen)> {
    let mut con = Console::headless(KeyScript::default(), 1);
    con.gotoxy(11, 6);
    let mut star = || {
        con.printf("*");
        con.screen().clone()
    };
    times.iter().map(|&now| (now, star())).collect()
}

fn picture(screen: &Screen, size: (usize, usize)) -> Vec<u32> {
    let mut renderer = Renderer::new();
    renderer.draw(screen);
    let mut sheet = Sheet { size: renderer.size(), pixels: renderer.pixels().to_vec() };
    sheet.pad(size, 0);
    sheet.pixels
}

fn delays_and_widths(times: &[u64], end: u64, from: u64) -> Vec<(u16, u16)> {
    let screens = stars(times);
    let frames = film(&screens, end, Style::default(), from);
    assert!(frames.last().unwrap().2.pixels == picture(&screens.last().unwrap().1, (0, 0)));
    frames.iter().map(|&(delay, width, _)| (delay, width)).collect()
}

#[test]
fn only_changed_rectangles_are_written_and_rounding_does_not_drift() {
    let frames = delays_and_widths(&[0, 55, 110, 165], 220, 0);
    assert_eq!(frames, [(5, 720), (6, 18), (5, 18), (6, 18)]);
}

#[test]
fn frames_too_short_for_a_browser_are_merged_and_the_last_is_seen() {
    assert_eq!(delays_and_widths(&[0, 5, 10, 40], 40, 0), [(4, 720), (100, 18)]);
}

#[test]
fn a_wait_longer_than_a_frame_can_say_is_kept() {
    assert_eq!(delays_and_widths(&[0], 700_000, 0), [(65533, 720), (4467, 1)]);
}

#[test]
fn a_later_start_opens_with_the_screen_of_that_time() {
    assert_eq!(delays_and_widths(&[0, 100, 200], 300, 150), [(5, 720), (10, 18)]);
    assert_eq!(delays_and_widths(&[0, 100, 200], 300, 5000), [(100, 720)]);
}

#[test]
fn changes_of_mode_and_of_palette_lose_nothing() {
    let mut screens = stars(&[0, 100, 200, 300, 400]);
    let mut pixels = Pixels::new((640, 480), Device::Monitor);
    pixels.indexes_mut().iter_mut().enumerate().for_each(|(at, index)| *index = (at / 7) as u8);
    for (number, (_, screen)) in screens[1..4].iter_mut().enumerate() {
        pixels.palette =
            std::array::from_fn(|index| (index * 0x01_0203 * (number + 1)) as u32 & 0xFF_FFFF);
        screen.pixels = Some(Box::new(pixels.clone()));
    }
    let frames = film(&screens, 500, Style::default(), 0);
    assert_eq!(frames.len(), screens.len());
    for (number, ((.., shown), (_, screen))) in frames.iter().zip(&screens).enumerate() {
        assert_eq!(shown.size, (720, 480));
        // The change of mode itself shows the black margins beside all 256 colours, black included.
        assert!(shown.pixels == picture(screen, shown.size), "frame {number}");
    }
}

#[test]
fn cropping_keeps_all_that_the_run_drew_at_any_scale() {
    let screens = stars(&[0, 100, 200]);
    let frames = film(&screens, 300, Style { scale: 2, crop: true, ..Style::default() }, 0);
    let last = &frames[2].2;
    // Three stars and the cursor, from the stars' top to the cursor's bottom.
    assert_eq!(last.size, (2 * (36 + 32), 2 * (10 + 32)));
    let lit = |pixels: &[u32]| pixels.iter().filter(|&&pixel| pixel != 0).count();
    assert_eq!(lit(&last.pixels), 4 * lit(&picture(&screens[2].1, (0, 0))));
}

#[test]
fn a_tube_has_its_own_shape() {
    let frames = film(&stars(&[0, 100]), 200, Style { look: Look::Amber, ..Style::default() }, 0);
    assert_eq!(frames[1].2.size, (720, 540));
    assert!(frames[0].2.pixels != frames[1].2.pixels);
}
