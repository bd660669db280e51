#[cfg(feature = "apps")]
mod redrawing;

use std::path::Path;
use std::time::Duration;

use super::*;
use crate::dos::console::{CodePage, Console, Platform};
use crate::dos::screen::Glyph;
use crate::golden;
use crate::host::HeadlessHost;
use crate::host::export::dump;

const DARK: Blink = Blink { cursor: false, text: false };

fn console(platform: Platform, size: (usize, usize)) -> Console {
    let mut con = HeadlessHost::default().into_console(platform, 1);
    con.resize(size);
    con.setcursortype(CursorShape::Hidden);
    con
}

fn picture(screen: &Screen, blink: Blink) -> Renderer {
    let mut renderer = Renderer::new();
    renderer.update(screen, blink);
    renderer
}

#[track_caller]
fn assert_golden(screen: &Screen, blink: Blink, name: &str) {
    let path = format!("tests/golden/render-{name}.png");
    golden::check_picture(&picture(screen, blink), Path::new(&path)).unwrap();
}

fn every_attribute(platform: Platform) -> Screen {
    let mut con = console(platform, (32, 16));
    for attribute in 0..=255 {
        let (column, row) = (usize::from(attribute & 15) * 2, usize::from(attribute >> 4));
        con.put(column, row, Cell::new(Glyph::Byte(b'A'), attribute));
        con.put(column + 1, row, Cell::new(Glyph::Byte(0xCD), attribute));
    }
    con.screen().clone()
}

// These pictures come from DOSBox, so `UPDATE_GOLDEN` must never rewrite them.
#[test]
fn every_glyph_and_attribute_looks_as_on_a_vga_card() {
    for name in ["glyphs", "attributes"] {
        let path = Path::new("tests/reference/vga").join(name);
        let screen = dump::decode(&std::fs::read(path.with_extension("bin")).unwrap()).unwrap();
        let vga = image::open(path.with_extension("png")).unwrap().into_rgb8();
        let vga = vga.pixels().map(|pixel| u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]));
        assert!(vga.eq(picture(&screen, Blink::LIT).pixels), "{name}");
    }
}

#[test]
fn blinking_text_vanishes_into_its_background_on_dos() {
    assert_golden(&every_attribute(Platform::Dos), DARK, "attributes-dark");
}

#[test]
fn windows_has_bright_backgrounds_in_place_of_blinking() {
    for blink in [Blink::LIT, DARK] {
        assert_golden(&every_attribute(Platform::Windows), blink, "attributes-windows");
    }
}

#[test]
fn the_cursor_has_its_shape_and_the_colour_of_the_text() {
    let mut con = console(Platform::Dos, (4, 1));
    con.textattr(color::on(color::YELLOW, color::BLUE));
    con.cprintf("abc\x08\x08");
    let without = picture(con.screen(), Blink::LIT);
    for (shape, name) in [(CursorShape::Normal, "cursor"), (CursorShape::Solid, "cursor-solid")] {
        con.setcursortype(shape);
        assert_golden(con.screen(), Blink::LIT, name);
        assert!(picture(con.screen(), DARK).pixels == without.pixels, "{name}");
    }
}

#[test]
fn the_cursor_blinks_twice_as_fast_as_text() {
    let phases = [0, 114, 115, 229, 343, 458].map(|ms| {
        let Blink { cursor, text } = Blink::after(Duration::from_millis(ms));
        (cursor, text)
    });
    let on = true;
    let off = false;
    assert_eq!(phases, [(on, on), (on, on), (off, on), (on, off), (off, off), (on, on)]);
}

#[test]
fn wide_characters_fill_two_cells() {
    let mut con = console(Platform::Windows, (44, 5));
    con.printf("贪吃蛇：按任意键，开始！ＡＢ あア αΩЖя\n");
    con.printf("□■●○◎◆◇▲△▼★☆※×←↑→↓↗◢\n");
    con.printf("┌─┬┐┏━┓╔═╗██▓▓▄ ☺♥░\n");
    con.printf("└─┴┘┗━┛╚═╝██▓▓▌\n");
    con.textattr(color::on(color::YELLOW, color::BLUE));
    con.printf("a蛇b●");
    assert_golden(con.screen(), Blink::LIT, "wide");
}

#[test]
fn a_character_with_no_glyph_is_a_placeholder_and_stays_in_the_text() {
    let mut con = console(Platform::Dos, (22, 1));
    con.printf("a ก 한 🐍 z ã ő Жук");
    assert_golden(con.screen(), Blink::LIT, "placeholders");
    assert_eq!(con.screen().text(), "a ก 한 🐍 z ã ő Жук\n");
}

#[test]
fn every_character_of_gb2312_has_a_glyph() {
    let mut con = console(Platform::Windows, (2, 1));
    con.set_code_page(CodePage::Gbk);
    let placeholder = font::wide('🐍');
    let mut chinese = 0;
    for bytes in (0xA1..=0xF7).flat_map(|row| (0xA1..=0xFE).map(move |cell| [row, cell])) {
        let [Glyph::Left(ch)] = con.glyphs_of_bytes(&bytes)[..] else {
            panic!("{bytes:X?} is not one wide character");
        };
        if ('\u{4E00}'..='\u{9FFF}').contains(&ch) || matches!(bytes[0], 0xA1 | 0xA3) {
            assert_ne!(font::wide(ch), placeholder, "{ch}");
            chinese += usize::from(bytes[0] >= 0xB0);
        }
    }
    assert_eq!(chinese, 6763);
}

#[test]
fn only_changed_cells_are_redrawn() {
    let mut con = console(Platform::Dos, Screen::DOS_SIZE);
    let mut renderer = picture(con.screen(), Blink::LIT);
    con.gotoxy(3, 2);
    con.printf("ab");
    assert_eq!(renderer.update(con.screen(), Blink::LIT), Some(Rect::new(18, 16, 18, 16)));
    assert_eq!(renderer.update(con.screen(), DARK), None);
}

#[test]
fn every_colour_is_found_in_the_palette() {
    assert!((0..16).eq(PALETTE.map(palette_index)));
}
