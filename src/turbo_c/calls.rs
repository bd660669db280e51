//! Each request of the C runtime, as a call of the Console.

use std::iter;

use super::encoding;
use crate::console::{BufferId, CodePage, Platform, Registers};
use crate::screen::{Cell, CursorShape, Glyph};
use crate::{Console, Stop};

/// In the order of Turbo C's `_NOCURSOR`, `_SOLIDCURSOR` and `_NORMALCURSOR`.
const CURSORS: [CursorShape; 3] = [CursorShape::Hidden, CursorShape::Solid, CursorShape::Normal];

/// What a call on a screen buffer answers if there is no such buffer.
const FAILED: i32 = -1;

pub(super) struct Request<'a> {
    pub(super) name: &'a str,
    pub(super) numbers: [i32; 6],
    pub(super) data: &'a [u8],
    pub(super) code_page: CodePage,
}

impl Request<'_> {
    /// The data as `wchar_t`s.
    fn wide_text(&self) -> String {
        let codes = self.data.as_chunks().0.iter().map(|&code| u32::from_ne_bytes(code));
        codes.map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    }

    /// The data as `char`s if `unit` is 1, and as `wchar_t`s if not.
    fn glyphs(&self, con: &Console, unit: i32) -> Vec<Glyph> {
        match unit {
            1 => con.glyphs_of_bytes(self.data),
            _ => self.wide_text().chars().map(|ch| con.glyph_of(ch)).collect(),
        }
    }

    fn text(&self, con: &Console, unit: i32) -> String {
        let glyphs = self.glyphs(con, unit).into_iter();
        glyphs.filter_map(|glyph| Cell::new(glyph, 0).char()).collect()
    }
}

#[derive(Default)]
pub(super) struct Answer {
    pub(super) value: i32,
    pub(super) data: Vec<u8>,
}

impl Answer {
    fn of(value: impl Into<i32>) -> Self {
        Self { value: value.into(), data: Vec::new() }
    }

    fn with_numbers(self, numbers: impl IntoIterator<Item = i32>) -> Self {
        Self { data: numbers.into_iter().flat_map(i32::to_ne_bytes).collect(), ..self }
    }
}

/// `None` if there is no such call. As in C, a number that is too large keeps its low bits.
pub(super) fn make(con: &mut Console, request: &Request<'_>) -> Result<Option<Answer>, Stop> {
    if let Some(call) = request.name.strip_prefix("buffer.") {
        let buffer = BufferId(request.numbers[0] as usize);
        let answer = con.with_buffer(buffer, |con| on_buffer(con, call, request));
        return Ok(answer.unwrap_or(Some(Answer::of(FAILED))));
    }
    if command(con, request).is_some() {
        return Ok(Some(Answer::default()));
    }
    query(con, request)
}

/// The calls that neither wait nor have a result.
fn command(con: &mut Console, request: &Request<'_>) -> Option<()> {
    let [a, b, c, d, ..] = request.numbers;
    match request.name {
        "mark" => con.mark(a as usize, b as usize),
        "printf" => con.printf_bytes(request.data),
        "wprintf" => con.printf(request.wide_text()),
        "cprintf" => con.cprintf_bytes(request.data),
        "gotoxy" => con.gotoxy(a, b),
        "window" => con.window(a, b, c, d),
        "clrscr" => con.clrscr(),
        "clreol" => con.clreol(),
        "insline" => con.insline(),
        "delline" => con.delline(),
        "textattr" => con.textattr(a as u8),
        "textcolor" => con.textcolor(a as u8),
        "textbackground" => con.textbackground(a as u8),
        "highvideo" => con.highvideo(),
        "lowvideo" => con.lowvideo(),
        "normvideo" => con.normvideo(),
        "textmode" => con.textmode(a),
        "setcursortype" => con.setcursortype(cursor(a)),
        "discard_line" => con.discard_line(),
        "srand" => con.srand(a as u32),
        "title" => con.set_title(&request.text(con, a)),
        _ => return None,
    }
    Some(())
}

fn cursor(number: i32) -> CursorShape {
    CURSORS.get(number as usize).copied().unwrap_or_default()
}

fn query(con: &mut Console, request: &Request<'_>) -> Result<Option<Answer>, Stop> {
    let [a, b, c, d, e, f] = request.numbers;
    Ok(Some(match request.name {
        "wherex" => Answer::of(con.wherex()),
        "wherey" => Answer::of(con.wherey()),
        "gettextinfo" => Answer { value: 0, data: text_info(con) },
        "gettext" => {
            con.gettext(a, b, c, d).map_or(Answer::of(0), |data| Answer { value: 1, data })
        }
        "puttext" => Answer::of(con.puttext(a, b, c, d, request.data)),
        "movetext" => Answer::of(con.movetext(a, b, c, d, e, f)),

        "kbhit" => Answer::of(match con.platform() {
            Platform::Dos => -i32::from(con.kbhit()?),
            Platform::Windows => i32::from(con.kbhit()?),
        }),
        "spin_on_kbhit" => {
            while !con.kbhit()? {}
            Answer::of(true)
        }
        "spin_on_bioskey" => {
            while con.bioskey(1)? == 0 {}
            Answer::of(true)
        }
        "getch" => Answer::of(con.getch()?),
        "getche" => Answer::of(con.getche()?),
        "ungetch" => Answer::of(con.ungetch(a as u8)),
        "getchar" => Answer::of(con.getchar()?),
        "cgets" => Answer { value: 0, data: con.cgets(a.max(0) as usize)? },
        "bioskey" => Answer::of(con.bioskey(a)?),
        "key_state" => Answer::of(con.get_async_key_state(a as u8)?),
        "discard_keys" => con.discard_keys().map(|()| Answer::of(true))?,
        "key_event" => match if a == 0 { con.peek_key()? } else { Some(con.read_key()?) } {
            Some(key) => Answer::of(true)
                .with_numbers([key.virtual_key(), key.scan, key.byte()].map(i32::from)),
            None => Answer::of(false),
        },

        "delay" => con.delay(a as u32).map(|()| Answer::default())?,
        "elapsed" => Answer::of(con.elapsed_ms() as i32),
        "milliseconds" => Answer::of(con.poll_clock()? as i32).with_numbers([con.seed() as i32]),
        "clock" => Answer::of(con.clock()? as i32),
        "time" => Answer::of(con.time()? as i32),
        "rand" => Answer::default().with_numbers((0..a as u16).map(|_| con.rand())),

        "system" => Answer::of(con.system(&request.text(con, 1))?),
        "int86" => {
            let [ax, bx, cx, dx] = [b, c, d, e].map(|register| register as u16);
            let mut registers = Registers { ax, bx, cx, dx, flags: 0 };
            con.int86(a as u8, &mut registers)?;
            let Registers { ax, bx, cx, dx, flags } = registers;
            Answer::default().with_numbers([ax, bx, cx, dx, flags].map(i32::from))
        }
        "create_buffer" => {
            Answer::of(con.create_console_screen_buffer().map_or(FAILED, |id| id.0 as i32))
        }
        "show_buffer" => Answer::of(con.set_console_active_screen_buffer(BufferId(a as usize))),
        _ => return Ok(None),
    }))
}

/// The fields of `struct text_info`.
fn text_info(con: &Console) -> Vec<u8> {
    let (window, (columns, rows)) = (con.window_area(), con.output_buffer().size());
    let mode = match (columns, rows) {
        (40, _) => 1,
        (_, 50) => 64,
        _ => 3,
    };
    let corners = [window.left + 1, window.top + 1, window.right, window.bottom];
    let rest = [con.attribute(), Cell::NORMAL, mode, rows as u8, columns as u8];
    let cursor = [con.wherex() as u8, con.wherey() as u8];
    corners.map(|edge| edge as u8).into_iter().chain(rest).chain(cursor).collect()
}

/// The Windows calls that take the handle of a screen buffer.
fn on_buffer(con: &mut Console, call: &str, request: &Request<'_>) -> Option<Answer> {
    let [_, x, y, count, unit, _] = request.numbers;
    let count = count.max(0) as usize;
    let counted = |cells: usize| Answer::of(cells as i32);
    Some(match call {
        "move_cursor" => Answer::of(con.set_console_cursor_position(x, y)),
        "cursor" => {
            counted(CURSORS.iter().position(|&shape| shape == con.output_buffer().cursor_shape)?)
        }
        "info" => {
            con.make_room(0, 0);
            let (size, cursor) = (con.output_buffer().size(), con.output_buffer().cursor());
            let fields = [size.0, size.1, cursor.0, cursor.1, con.attribute().into()];
            Answer::default().with_numbers(fields.map(|field| field as i32))
        }
        "resize" => Answer::of(con.set_console_screen_buffer_size((x as usize, y as usize))),
        "put" => counted(con.write_console_output_character(request.glyphs(con, unit), x, y)),
        "fill" => {
            let glyphs = iter::repeat_n(*request.glyphs(con, unit).first()?, count);
            counted(con.write_console_output_character(glyphs, x, y))
        }
        "recolor" => {
            let words = request.data.as_chunks().0.iter().map(|&word| u16::from_ne_bytes(word));
            let attributes = words.map(|word| word as u8).cycle().take(count);
            counted(con.write_console_output_attribute(attributes, x, y))
        }
        "read" if unit == 1 => {
            let cells = cells_from(con, x, y, count).iter();
            let data: Vec<u8> = cells.map(|&cell| narrow(cell, request.code_page)).collect();
            Answer { value: data.len() as i32, data }
        }
        "read" => {
            let text: Vec<char> =
                cells_from(con, x, y, count).iter().filter_map(|cell| cell.char()).collect();
            counted(text.len()).with_numbers(text.into_iter().map(|ch| ch as i32))
        }
        "read_colors" => {
            let data: Vec<u8> =
                cells_from(con, x, y, count).iter().map(|cell| cell.attribute()).collect();
            Answer { value: data.len() as i32, data }
        }
        _ => {
            match call {
                "print" if unit == 1 => con.printf_bytes(request.data),
                "print" => con.printf(request.wide_text()),
                "set_attribute" => con.textattr(x as u8),
                "set_cursor" => con.setcursortype(cursor(x)),
                _ => return None,
            }
            Answer::default()
        }
    })
}

/// Up to `count` cells from a position on, into the following rows too.
fn cells_from(con: &Console, x: i32, y: i32, count: usize) -> &[Cell] {
    let (screen, column, row) = (con.output_buffer(), x as usize, y as usize);
    let rest = screen.cell(column, row).map(|_| &screen.cells()[row * screen.size().0 + column..]);
    rest.map_or(&[], |rest| &rest[..count.min(rest.len())])
}

/// The byte that a cell holds: in GBK, one of the two of its wide character.
fn narrow(cell: Cell, code_page: CodePage) -> u8 {
    let half = |ch, index: usize| encoding::encode(ch, code_page)?.get(index).copied();
    match (cell.glyph(), code_page) {
        (Glyph::Left(ch), CodePage::Gbk) => half(ch, 0),
        (Glyph::Right(ch), CodePage::Gbk) => half(ch, 1),
        _ => None,
    }
    .unwrap_or(cell.byte())
}
