//! Arbitrary calls of the Console, and what must be true of its screen after any of them.

use std::fmt;
use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::Union;

use super::values::{bytes, character, number, numbers, one_of, text};
use crate::dos::console::{BufferId, CodePage, NoMemory, Platform, Registers};
use crate::dos::screen::{Cell, CursorShape, Glyph};
use crate::host::HeadlessHost;
use crate::{Console, Screen, Stop};

/// Something done to a Console. A failing test prints it as its code and the values in it.
#[derive(Clone)]
pub(crate) struct Step {
    pub(crate) code: &'static str,
    pub(crate) values: String,
    pub(crate) act: Rc<dyn Fn(&mut Console)>,
}

impl Step {
    pub(crate) fn take(&self, con: &mut Console) {
        (self.act)(con);
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.code, self.values)
    }
}

/// `step!(con, x in number() => con.gotoxy(x, 1))` generates that [`Step`], with any `x`.
macro_rules! step {
    ($con:ident $(, $name:ident in $values:expr)* => $code:expr) => {
        (Just(()), $($values,)*)
            .prop_map(|((), $($name,)*)| $crate::testing::console::Step {
                code: stringify!($code),
                values: String::new() $(+ &format!(", {} = {:?}", stringify!($name), $name))*,
                act: std::rc::Rc::new(move |$con| _ = $code),
            })
            .boxed()
    };
}
pub(crate) use step;

/// The platform of a Console, and the keys that it will be given.
#[derive(Clone, Debug)]
pub(crate) struct Start(Platform, Vec<&'static str>);

impl Start {
    pub(crate) fn console(&self) -> Console {
        let lines = self.1.iter().enumerate().map(|(at, key)| format!("{at}0 {key}\n"));
        let script = lines.collect::<String>().parse().unwrap();
        HeadlessHost { script, ..HeadlessHost::default() }.into_console(self.0, 1)
    }
}

pub(crate) fn any_platform() -> BoxedStrategy<Platform> {
    one_of(&[Platform::Dos, Platform::Windows])
}

pub(crate) fn any_start() -> BoxedStrategy<Start> {
    const KEYS: [&str; 12] =
        ["a", "蛇", "é", "●", "Tab", "Enter", "Backspace", "Left", "Esc", "F1", "Ctrl+j", "Ctrl+m"];
    let parts = (any_platform(), vec(one_of(&KEYS), 0..200));
    parts.prop_map(|(platform, keys)| Start(platform, keys)).boxed()
}

/// One call with arbitrary arguments.
pub(crate) fn any_call() -> BoxedStrategy<Step> {
    let drawing = prop_oneof![conio_call(), direct_call(), change_of_mode()];
    let in_buffer = step!(con, id in 0..4_usize, call in drawing =>
        con.with_buffer(BufferId(id), |con| call.take(con)));
    prop_oneof![
        8 => conio_call(),
        4 => direct_call(),
        2 => waiting_call(),
        1 => change_of_mode(),
        1 => in_buffer,
    ]
    .boxed()
}

fn conio_call() -> BoxedStrategy<Step> {
    let shapes = one_of(&[CursorShape::Hidden, CursorShape::Solid, CursorShape::Normal]);
    let common = Union::new([
        step!(con, line in text(100) => con.printf(&line)),
        step!(con, line in text(100) => con.cprintf(&line)),
        step!(con, x in number(), y in number() => con.gotoxy(x, y)),
    ]);
    let others = Union::new([
        step!(con, data in bytes(60) => con.printf_bytes(&data)),
        step!(con, data in bytes(60) => con.cprintf_bytes(&data)),
        step!(con, byte in any::<u8>() => con.putch(byte)),
        step!(con, n in numbers::<4>() => con.window(n[0], n[1], n[2], n[3])),
        step!(con, byte in any::<u8>() => con.textattr(byte)),
        step!(con, byte in any::<u8>() => con.textcolor(byte)),
        step!(con, byte in any::<u8>() => con.textbackground(byte)),
        step!(con, high in any::<bool>() => if high { con.highvideo() } else { con.normvideo() }),
        step!(con, add in any::<bool>() => if add { con.insline() } else { con.delline() }),
        step!(con, all in any::<bool>() => if all { con.clrscr() } else { con.clreol() }),
        step!(con, shape in shapes => con.setcursortype(shape)),
        step!(con, n in numbers::<6>() => con.movetext(n[0], n[1], n[2], n[3], n[4], n[5])),
        step!(con, n in numbers::<4>(), data in bytes(400) =>
            con.puttext(n[0], n[1], n[2], n[3], &data)),
        step!(con, edges in numbers() => get_and_put_back(con, edges)),
    ]);
    prop_oneof![2 => common, 3 => others].boxed()
}

fn get_and_put_back(con: &mut Console, [left, top, right, bottom]: [i32; 4]) {
    let pairs = con.gettext(left, top, right, bottom);
    assert!(pairs.is_none_or(|pairs| con.puttext(left, top, right, bottom, &pairs)));
}

fn direct_call() -> BoxedStrategy<Step> {
    let by_position = Union::new([
        step!(con, x in number(), y in number() => con.set_console_cursor_position(x, y)),
        step!(con, x in number(), y in number(), data in bytes(200) =>
            con.write_console_output_attribute(data.clone(), x, y)),
        step!(con, x in number(), y in number(), data in bytes(200) => {
            let glyphs = con.glyphs_of_bytes(&data);
            con.write_console_output_character(glyphs, x, y)
        }),
        step!(con, x in number(), y in number(), ch in character(), attribute in any::<u8>() =>
            con.put(x as usize, y as usize, Cell::new(con.glyph_of(ch), attribute))),
    ]);
    let pair = || numbers().prop_map(|halves| u16::from_be_bytes(halves.map(|half| half as u8)));
    let video = step!(con, ax in 0..0x1100_u16, bx in pair(), cx in pair(), dx in pair() =>
        interrupt(con, 0x10, Registers { ax, bx, cx, dx, ..<_>::default() }).unwrap());
    prop_oneof![2 => by_position, 1 => video].boxed()
}

fn interrupt(con: &mut Console, number: u8, mut registers: Registers) -> Result<(), Stop> {
    con.interrupt(number, &mut registers, &mut NoMemory).map(drop)
}

fn change_of_mode() -> BoxedStrategy<Step> {
    use CodePage::*;
    let pages = one_of(&[Cp437, Cp866, Cp1252, Gbk, Utf8, NarrowUtf8]);
    prop_oneof![
        4 => step!(con, mode in one_of(&[3, -1, 0, 7, 64, i32::MAX]) => con.textmode(mode)),
        4 => step!(con, x in number(), y in number() =>
            con.system(&format!("mode con cols={x} lines={y}"))),
        8 => step!(con, page in pages => con.set_code_page(page)),
        4 => step!(con => con.create_console_screen_buffer()),
        11 => step!(con, id in 0..4_usize => con.set_console_active_screen_buffer(BufferId(id))),
        1 => step!(con, page in 0..10_usize, x in 0..140_usize, data in bytes(140) =>
            con.draw_page(page, x, &data)),
    ]
    .boxed()
}

fn waiting_call() -> BoxedStrategy<Step> {
    let commands = one_of(&["", "cls", "pause", "color ", "title ", "mode ", "color 1e&"]);
    prop_oneof![
        step!(con, ms in number() => waited(con.delay(ms as u32))),
        step!(con, command in 0..4 => waited(con.bioskey(command))),
        step!(con => waited(con.kbhit())),
        step!(con => waited(con.getche())),
        step!(con => waited(con.getchar())),
        step!(con, longest in 0..20_usize => waited(con.cgets(longest))),
        step!(con, ah in 0..20_u16 =>
            waited(interrupt(con, 0x16, Registers { ax: ah << 8, ..<_>::default() }))),
        step!(con, name in commands, rest in text(4) => waited(con.system(&format!("{name}{rest}")))),
    ]
    .boxed()
}

/// A call that waits may fail only because the script has run out of keys.
pub(crate) fn waited<T>(outcome: Result<T, Stop>) {
    assert!(matches!(outcome, Ok(_) | Err(Stop::WaitingForKey | Stop::IdleLimit)));
}

/// The cursor is on the screen, and each half of a wide character is beside its other half.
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
