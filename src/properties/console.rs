//! Whatever a program calls, the screen stays sound.

use super::{Dice, for_all};
use crate::console::{BufferId, Call, CodePage, NoMemory, Platform, Registers};
use crate::host::HeadlessHost;
use crate::render::Blink;
use crate::screen::{Cell, CursorShape, Glyph, Rect};
use crate::{Console, Renderer, Screen, Stop};

/// A Console of either platform, with keys to read.
pub(crate) fn any_console(dice: &mut Dice) -> Console {
    const KEYS: [&str; 12] =
        ["a", "蛇", "é", "●", "Tab", "Enter", "Backspace", "Left", "Esc", "F1", "Ctrl+j", "Ctrl+m"];
    let script: String = (0..100).map(|at| format!("{at}0 {}\n", dice.pick(&KEYS))).collect();
    let host = HeadlessHost { script: script.parse().unwrap(), ..HeadlessHost::default() };
    host.into_console(dice.pick(&[Platform::Dos, Platform::Windows]), 1)
}

/// Makes one call with arbitrary arguments.
pub(crate) fn any_call(con: &mut Console, dice: &mut Dice) {
    match dice.below(16) {
        0..=7 => conio_call(con, dice),
        8..=11 => direct_call(con, dice),
        12 => change_of_mode(con, dice),
        13 => {
            con.with_buffer(BufferId(dice.below(4)), |con| match dice.below(3) {
                0 => conio_call(con, dice),
                1 => direct_call(con, dice),
                _ => change_of_mode(con, dice),
            });
        }
        _ => {
            let outcome = waiting_call(con, dice);
            assert!(matches!(outcome, Ok(()) | Err(Stop::WaitingForKey | Stop::IdleLimit)));
        }
    }
}

fn conio_call(con: &mut Console, dice: &mut Dice) {
    let [a, b, c, d, e, f] = [(); 6].map(|()| dice.number());
    match dice.below(20) {
        0..=2 => con.printf(dice.text(100)),
        3..=5 => con.cprintf(dice.text(100)),
        6 => con.printf_bytes(&dice.bytes(60)),
        7 => con.cprintf_bytes(&dice.bytes(60)),
        8 => con.putch(dice.byte()),
        9 | 10 => con.gotoxy(a, b),
        11 => con.window(a, b, c, d),
        12 => con.textattr(dice.byte()),
        13 => [Console::textcolor, Console::textbackground][dice.below(2)](con, dice.byte()),
        14 => [Console::clrscr, Console::highvideo, Console::normvideo][dice.below(3)](con),
        15 => [Console::clreol, Console::insline, Console::delline][dice.below(3)](con),
        16 => con.setcursortype(dice.pick(&[
            CursorShape::Hidden,
            CursorShape::Solid,
            CursorShape::Normal,
        ])),
        17 => drop(con.movetext(a, b, c, d, e, f)),
        18 => drop(con.puttext(a, b, c, d, &dice.bytes(400))),
        _ => {
            let pairs = con.gettext(a, b, c, d);
            assert!(pairs.is_none_or(|pairs| con.puttext(a, b, c, d, &pairs)));
        }
    }
}

fn direct_call(con: &mut Console, dice: &mut Dice) {
    let (x, y) = (dice.number(), dice.number());
    match dice.below(6) {
        0 => drop(con.set_console_cursor_position(x, y)),
        1 => drop(con.write_console_output_attribute(dice.bytes(200), x, y)),
        2 => {
            let glyphs = con.glyphs_of_bytes(&dice.bytes(200));
            con.write_console_output_character(glyphs, x, y);
        }
        3 => con.put(x as usize, y as usize, Cell::new(con.glyph_of(dice.char()), dice.byte())),
        _ => {
            let mut pair = || u16::from_be_bytes([dice.number() as u8, dice.number() as u8]);
            let (bx, cx, dx) = (pair(), pair(), pair());
            let ax = u16::from_be_bytes([dice.below(17) as u8, dice.byte()]);
            interrupt(con, 0x10, Registers { ax, bx, cx, dx, ..<_>::default() }).unwrap();
        }
    }
}

fn interrupt(con: &mut Console, number: u8, mut registers: Registers) -> Result<(), Stop> {
    con.call(Call::Interrupt(number, &mut registers, &mut NoMemory)).map(drop)
}

fn change_of_mode(con: &mut Console, dice: &mut Dice) {
    match dice.below(8) {
        0 => con.textmode(dice.pick(&[-1, 0, 3, 7, 64, i32::MAX])),
        1 => drop(con.system(&format!("mode con cols={} lines={}", dice.number(), dice.number()))),
        2 | 3 => con.set_code_page(dice.pick(&[
            CodePage::Cp437,
            CodePage::Cp866,
            CodePage::Cp1252,
            CodePage::Gbk,
            CodePage::Utf8,
            CodePage::NarrowUtf8,
        ])),
        4 => drop(con.create_console_screen_buffer()),
        5 if dice.one_in(4) => con.draw_page(dice.below(10), dice.below(140), &dice.bytes(140)),
        _ => drop(con.set_console_active_screen_buffer(BufferId(dice.below(4)))),
    }
}

fn waiting_call(con: &mut Console, dice: &mut Dice) -> Result<(), Stop> {
    match dice.below(8) {
        0 => con.delay(dice.number() as u32),
        1 => con.bioskey(dice.below(4) as i32).map(drop),
        2 => con.kbhit().map(drop),
        3 => con.getche().map(drop),
        4 => con.getchar().map(drop),
        5 => con.cgets(dice.below(20)).map(drop),
        6 => interrupt(con, 0x16, Registers { ax: (dice.below(20) as u16) << 8, ..<_>::default() }),
        _ => {
            let name = dice.pick(&["", "cls", "pause", "color ", "title ", "mode ", "color 1e&"]);
            con.system(&format!("{name}{}", dice.text(4))).map(drop)
        }
    }
}

pub(crate) fn assert_sound(screen: &Screen) {
    let ((columns, rows), (column, row)) = (screen.size(), screen.cursor());
    assert!(column < columns && row < rows, "the cursor is off the screen: {screen:?}");
    for row in 0..rows {
        let mut glyphs = screen.row(row).iter().map(|cell| cell.glyph());
        while let Some(glyph) = glyphs.next() {
            let paired = match glyph {
                Glyph::Left(ch) => glyphs.next() == Some(Glyph::Right(ch)),
                glyph => !matches!(glyph, Glyph::Right(_)),
            };
            assert!(paired, "{glyph:?} is alone in row {row}: {screen:?}");
        }
    }
}

#[test]
fn the_cursor_stays_on_screen_and_wide_halves_stay_paired() {
    for_all(200, |dice| {
        let mut con = any_console(dice);
        for _ in 0..200 {
            any_call(&mut con, dice);
            assert_sound(con.screen());
        }
        let text = con.screen().text();
        assert!(!text.contains(|ch: char| ch.is_control() && ch != '\n'), "{text:?}");
    });
}

#[test]
fn redrawing_what_changed_equals_a_full_redraw() {
    for_all(30, |dice| {
        let (mut con, mut renderer) = (any_console(dice), Renderer::new());
        for _ in 0..40 {
            (0..dice.below(6)).for_each(|_| any_call(&mut con, dice));
            if dice.one_in(20) {
                // The menu and the games share one display.
                con = any_console(dice);
            }
            let blink = Blink { cursor: !dice.one_in(3), text: !dice.one_in(3) };
            let (before, mut fresh) = (renderer.clone(), Renderer::new());
            let redrawn = renderer.update(con.screen(), blink);
            fresh.update(con.screen(), blink);
            assert!(renderer.pixels() == fresh.pixels(), "{:?}", con.screen());
            assert_unchanged_outside(redrawn.unwrap_or(Rect::new(0, 0, 0, 0)), &before, &fresh);
            assert_eq!(renderer.update(con.screen(), blink), None);
        }
    });
}

/// A GIF frame holds only the rectangle that the renderer reports.
fn assert_unchanged_outside(redrawn: Rect, before: &Renderer, after: &Renderer) {
    let (width, height) = after.size();
    if before.size() != after.size() {
        return assert_eq!(redrawn, Rect::new(0, 0, width, height));
    }
    for y in 0..height {
        let inside = (redrawn.top..redrawn.bottom).contains(&y);
        let outside =
            if inside { [0..redrawn.left, redrawn.right..width] } else { [0..width, 0..0] };
        for span in outside {
            assert!(before.row(y)[span.clone()] == after.row(y)[span], "line {y}, {redrawn:?}");
        }
    }
}
