//! The console's part of `windows.h`.

mod gdi;
mod input;

use std::iter;

use super::call::{Call, DONE, Native};
use super::end::End;
use super::numbers::Sign;
use super::pointer::Pointer;
use super::wide;
use crate::dos::console::{Block, BufferId, CharInfo, CodePage, Console, Edges, Note, Text};
use crate::dos::screen::CursorShape;
use input::{events, peek_events, read_events, send_key};

const INPUT_HANDLE: u64 = 3;
/// The handle of standard output. Those of the other screen buffers follow it.
const FIRST_BUFFER: u64 = 7;
/// A count beyond this is more than any screen has.
const MAX_CELLS: usize = 1 << 16;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "GetStdHandle" => |c| Ok(if c.long() as i32 == -10 { INPUT_HANDLE } else { FIRST_BUFFER }),
        "CreateConsoleScreenBuffer" => |c| {
            let buffer = c.con.create_console_screen_buffer();
            Ok(buffer.map_or(u64::MAX, |buffer| FIRST_BUFFER + buffer.0 as u64))
        },
        "SetConsoleActiveScreenBuffer" => |c| {
            let buffer = buffer(c);
            Ok(c.con.set_console_active_screen_buffer(buffer).into())
        },
        "GetConsoleScreenBufferInfo" => buffer_info,
        "SetConsoleScreenBufferSize" => |c| {
            let buffer = buffer(c);
            let size = coord(c);
            Ok(succeeded(c.con.with_buffer(buffer, |con| con.set_buffer_size(size))))
        },
        "SetConsoleWindowInfo" => |c| {
            let buffer = buffer(c);
            let absolute = c.int() != 0;
            let area = c.pointer();
            let area = read_area(c, area)?;
            Ok(succeeded(c.con.with_buffer(buffer, |con| con.set_buffer_window(absolute, area))))
        },
        "SetConsoleCursorPosition" => |c| {
            let buffer = buffer(c);
            let (x, y) = coord(c);
            Ok(succeeded(c.con.with_buffer(buffer, |con| con.set_console_cursor_position(x, y))))
        },
        "GetConsoleCursorInfo" => cursor_info,
        "SetConsoleCursorInfo" => set_cursor_info,
        "SetConsoleTextAttribute" => |c| {
            let buffer = buffer(c);
            let attribute = attribute(c);
            Ok(on(buffer, c, |con| con.textattr(attribute)))
        },
        "__input_mode" => |c| Ok(c.con.input_mode().into()),
        "__set_input_mode" => |c| {
            let mode = c.long() as u32;
            c.con.set_input_mode(mode);
            Ok(DONE)
        },
        "__enlarge_window" => |c| {
            let size = (c.int().max(0) as usize, c.int().max(0) as usize);
            c.con.allow_growth_to(size);
            Ok(1)
        },
        "__code_page" => |c| Ok(number_of(c.con.code_page())),
        "__set_title" => |c| {
            let is_wide = c.int() != 0;
            let at = c.pointer();
            let title = if is_wide {
                let title = wide::read_string(c, at, MAX_CELLS)?;
                c.con.string_of(Text::Wide(&title))
            } else {
                let title = c.text_at(at, MAX_CELLS)?;
                c.con.string_of(Text::Bytes(c.view(&title)))
            };
            c.con.set_title(&title);
            Ok(DONE)
        },

        "__get_colors" => |c| {
            let table = c.con.screen().palette.map(swap_red_and_blue);
            let (to, long) = (c.pointer(), c.model.long_size());
            (0..16)
                .try_for_each(|index| c.store(to.plus(index * long), long, table[index].into()))?;
            Ok(0)
        },
        "__set_colors" => |c| {
            let (from, long) = (c.pointer(), c.model.long_size());
            let mut palette = [0; 16];
            for (index, color) in palette.iter_mut().enumerate() {
                let given = c.load(from.plus(index * long), long, Sign::Unsigned)?;
                *color = swap_red_and_blue(given as u32);
            }
            c.con.set_text_palette(palette);
            Ok(0)
        },

        "WriteConsole" => |c| write_console(c, Characters::Narrow),
        "WriteConsoleW" => |c| write_console(c, Characters::Wide),
        "WriteConsoleOutputCharacter" => |c| write_characters(c, Characters::Narrow),
        "WriteConsoleOutputCharacterW" => |c| write_characters(c, Characters::Wide),
        "FillConsoleOutputCharacter" => |c| fill(c, Characters::Narrow),
        "FillConsoleOutputCharacterW" => |c| fill(c, Characters::Wide),
        "FillConsoleOutputAttribute" => |c| {
            let buffer = buffer(c);
            let attribute = attribute(c);
            let count = count(c);
            write_attributes(buffer, iter::repeat_n(attribute, count), c)
        },
        "WriteConsoleOutputAttribute" => |c| {
            let buffer = buffer(c);
            let from = c.pointer();
            let count = count(c);
            let words = c.bytes(from, 2 * count)?;
            let attributes = Vec::from_iter(words.as_chunks().0.iter().copied().map(colors_of));
            write_attributes(buffer, attributes, c)
        },
        "ReadConsoleOutputCharacter" => |c| read_characters(c, Characters::Narrow),
        "ReadConsoleOutputCharacterW" => |c| read_characters(c, Characters::Wide),
        "ReadConsoleOutputAttribute" => |c| {
            let buffer = buffer(c);
            let to = c.pointer();
            let count = count(c);
            let at = coord(c);
            let attributes = c.con.with_buffer(buffer, |con| con.read_attributes(at, count));
            let Some(attributes) = attributes else { return Ok(0) };
            write_shorts(c, to, attributes.iter().map(|&attribute| attribute.into()))?;
            report(attributes.len() as u64, c)
        },
        "WriteConsoleOutputA" => |c| copy_block(c, Direction::ToScreen, Characters::Narrow),
        "WriteConsoleOutputW" => |c| copy_block(c, Direction::ToScreen, Characters::Wide),
        "ReadConsoleOutputA" => |c| copy_block(c, Direction::FromScreen, Characters::Narrow),
        "ReadConsoleOutputW" => |c| copy_block(c, Direction::FromScreen, Characters::Wide),
        "ScrollConsoleScreenBufferA" => |c| scroll(c, Characters::Narrow),
        "ScrollConsoleScreenBufferW" => |c| scroll(c, Characters::Wide),

        "GetAsyncKeyState" => |c| {
            let key = c.byte();
            Ok(c.con.key_state(key)? as u64)
        },
        "GetKeyState" => |c| {
            let key = c.byte();
            Ok(c.con.key_state_with_toggle(key)? as u64)
        },
        "__set_output_mode" => |c| {
            let mode = c.long() as u32;
            c.con.set_output_mode(mode);
            Ok(1)
        },
        "ReadConsoleInputA" => |c| read_events(c, Characters::Narrow),
        "ReadConsoleInputW" => |c| read_events(c, Characters::Wide),
        "PeekConsoleInputA" => |c| events(c, peek_events, Characters::Narrow),
        "PeekConsoleInputW" => |c| events(c, peek_events, Characters::Wide),
        "GetNumberOfConsoleInputEvents" => |c| {
            c.pointer();
            let count = c.con.peek_events()?.len();
            report(count as u64, c)
        },
        "FlushConsoleInputBuffer" => |c| {
            c.con.discard_keys()?;
            Ok(DONE)
        },
        "__get_pointer" => |c| {
            let to = c.pointer();
            let long = c.model.long_size();
            let (x, y) = c.con.poll_pointer()?;
            c.store(to, long, x.into())?;
            c.store(to.plus(long), long, y.into())?;
            Ok(1)
        },
        "__place_pointer" => |c| {
            let [x, y] = [c.int(), c.int()].map(|at| at.clamp(0, u16::MAX.into()) as u16);
            c.con.move_pointer((x, y));
            Ok(DONE)
        },
        "__send_key" => send_key,
        "Beep" => |c| {
            let hertz = c.long() as u32;
            let ms = c.long() as u32;
            c.con.play(&[Note { hertz: hertz as f32, ms: Some(ms) }]);
            super::time::delay(ms, c).and(Ok(1))
        },
        _ => return gdi::find(name),
    })
}

fn buffer(c: &mut Call<'_>) -> BufferId {
    BufferId(c.pointer().bits().wrapping_sub(FIRST_BUFFER) as usize)
}

fn attribute(c: &mut Call<'_>) -> u8 {
    colors_of((c.int() as u16).to_le_bytes())
}

/// Of the high byte of an attribute, only reverse video can be shown.
fn colors_of([colors, high]: [u8; 2]) -> u8 {
    const REVERSE_VIDEO: u8 = 0x40;
    if high & REVERSE_VIDEO == 0 { colors } else { colors.rotate_left(4) }
}

fn number_of(page: CodePage) -> u64 {
    match page {
        CodePage::Cp437 => 437,
        CodePage::Cp850 => 850,
        CodePage::Cp866 => 866,
        CodePage::Cp1251 => 1251,
        CodePage::Cp1252 => 1252,
        CodePage::Gbk => 936,
        CodePage::Utf8 | CodePage::NarrowUtf8 => 65001,
    }
}

fn coord(c: &mut Call<'_>) -> (i32, i32) {
    let both = c.integer(4, Sign::Unsigned);
    ((both as i16).into(), ((both >> 16) as i16).into())
}

fn count(c: &mut Call<'_>) -> usize {
    MAX_CELLS.min(c.long() as u32 as usize)
}

fn read_area(c: &Call<'_>, at: Pointer) -> Result<Edges, End> {
    let edge = |index: usize| c.load(at.plus(2 * index), 2, Sign::Signed).map(|edge| edge as i32);
    Ok([edge(0)?, edge(1)?, edge(2)?, edge(3)?])
}

fn write_shorts(
    c: &mut Call<'_>,
    to: Pointer,
    values: impl IntoIterator<Item = i32>,
) -> Result<(), End> {
    c.write(
        to,
        &values.into_iter().flat_map(|value| (value as u16).to_le_bytes()).collect::<Vec<_>>(),
    )
}

/// Stores a count where the next argument points, unless that is NULL, and succeeds.
fn report(count: u64, c: &mut Call<'_>) -> Result<u64, End> {
    let to = c.pointer();
    if to.is_null() { Ok(1) } else { c.store(to, c.model.long_size(), count).map(|()| 1) }
}

/// A call that fails only if there is no such buffer.
fn on(buffer: BufferId, c: &mut Call<'_>, act: impl FnOnce(&mut Console)) -> u64 {
    c.con.with_buffer(buffer, act).is_some().into()
}

/// Whether there was such a buffer, and the call on it worked.
fn succeeded(outcome: Option<bool>) -> u64 {
    (outcome == Some(true)).into()
}

/// Ends a call on a run of cells, which reports how many it reached.
fn report_run(cells: Option<usize>, c: &mut Call<'_>) -> Result<u64, End> {
    report(cells.unwrap_or(0) as u64, c).map(|_| cells.is_some().into())
}

/// The next argument is where they start.
fn write_attributes(
    buffer: BufferId,
    attributes: impl IntoIterator<Item = u8>,
    c: &mut Call<'_>,
) -> Result<u64, End> {
    let (x, y) = coord(c);
    let cells =
        c.con.with_buffer(buffer, |con| con.write_console_output_attribute(attributes, x, y));
    report_run(cells, c)
}

enum OwnedText {
    Bytes(Vec<u8>),
    Wide(String),
}

impl OwnedText {
    fn as_text(&self) -> Text<'_> {
        match self {
            Self::Bytes(bytes) => Text::Bytes(bytes),
            Self::Wide(text) => Text::Wide(text),
        }
    }
}

/// Between a `COLORREF` and a colour of the screen.
fn swap_red_and_blue(color: u32) -> u32 {
    color.swap_bytes() >> 8
}

fn write_console(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    let buffer = buffer(c);
    let (text, count) = counted_text(c, characters, 64 * MAX_CELLS)?;
    let printed = on(buffer, c, |con| con.write_console(text.as_text()));
    report(count as u64, c).map(|_| printed)
}

fn write_characters(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    let buffer = buffer(c);
    let (text, _) = counted_text(c, characters, MAX_CELLS)?;
    let at = coord(c);
    report_run(c.con.with_buffer(buffer, |con| con.write_characters(at, text.as_text())), c)
}

/// Two arguments: a text, and its length.
fn counted_text(
    c: &mut Call<'_>,
    characters: Characters,
    most: usize,
) -> Result<(OwnedText, usize), End> {
    let is_wide = characters == Characters::Wide;
    let at = c.pointer();
    let count = most.min(c.long() as u32 as usize);
    let text = if is_wide {
        OwnedText::Wide(wide::read(c, at, count)?)
    } else {
        OwnedText::Bytes(c.bytes(at, count)?)
    };
    Ok((text, count))
}

/// The `A` or the `W` form of a function.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Characters {
    Narrow,
    Wide,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    ToScreen,
    FromScreen,
}

fn fill(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    let buffer = buffer(c);
    let character = c.int();
    let count = count(c);
    let text = if characters == Characters::Wide || character > 0xFF {
        OwnedText::Wide(wide::from_units(c, &[character as u32]))
    } else {
        OwnedText::Bytes(vec![character as u8])
    };
    let at = coord(c);
    report_run(c.con.fill_characters(buffer, at, text.as_text(), count)?, c)
}

fn read_characters(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    let buffer = buffer(c);
    let is_wide = characters == Characters::Wide;
    let to = c.pointer();
    let count = count(c);
    let at = coord(c);
    let text = c.con.with_buffer(buffer, |con| {
        if is_wide {
            OwnedText::Wide(con.read_wide_characters(at, count))
        } else {
            OwnedText::Bytes(con.read_characters(at, count))
        }
    });
    let length = match text {
        Some(OwnedText::Bytes(bytes)) => c.write(to, &bytes).map(|()| bytes.len())?,
        Some(OwnedText::Wide(text)) => {
            let units = wide::units(c, &text);
            wide::write_units(c, to, &units).map(|()| units.len())?
        }
        None => return Ok(0),
    };
    report(length as u64, c)
}

fn buffer_info(c: &mut Call<'_>) -> Result<u64, End> {
    let buffer = buffer(c);
    let to = c.pointer();
    let Some(info) = c.con.with_buffer(buffer, Console::buffer_info) else {
        return Ok(0);
    };
    let [[columns, rows], [x, y], [width, height]] =
        [info.size, info.cursor, info.window].map(|(x, y)| [x as i32, y as i32]);
    let fields =
        [columns, rows, x, y, info.attribute.into(), 0, 0, width - 1, height - 1, width, height];
    write_shorts(c, to, fields)?;
    Ok(1)
}

fn cursor_info(c: &mut Call<'_>) -> Result<u64, End> {
    let buffer = buffer(c);
    let to = c.pointer();
    let long = c.model.long_size();
    let Some(info) = c.con.with_buffer(buffer, Console::buffer_info) else {
        return Ok(0);
    };
    let usual = if info.cursor_shape == CursorShape::Solid { 100 } else { 25 };
    c.store(to, long, c.state.cursor_size.unwrap_or(usual))?;
    c.write_int(to.plus(long), (info.cursor_shape != CursorShape::Hidden).into())?;
    Ok(1)
}

fn set_cursor_info(c: &mut Call<'_>) -> Result<u64, End> {
    let buffer = buffer(c);
    let from = c.pointer();
    let long = c.model.long_size();
    let size = c.load(from, long, Sign::Unsigned)?;
    c.state.cursor_size = Some(size).filter(|size| (1..=100).contains(size));
    let shape = match (size, c.read_int(from.plus(long))?) {
        (_, 0) => CursorShape::Hidden,
        (51.., _) => CursorShape::Solid,
        _ => CursorShape::Normal,
    };
    Ok(on(buffer, c, |con| con.setcursortype(shape)))
}

fn read_cells(c: &mut Call<'_>, at: Pointer, count: usize) -> Result<Vec<CharInfo>, End> {
    let span = c.span(at, 4 * count)?;
    let cell = |&[low, high, colors, flags]: &[u8; 4]| CharInfo {
        character: u16::from_le_bytes([low, high]).into(),
        attribute: colors_of([colors, flags]),
    };
    Ok(c.view(&span).as_chunks().0.iter().map(cell).collect())
}

/// `WriteConsoleOutput` or `ReadConsoleOutput`.
fn copy_block(c: &mut Call<'_>, direction: Direction, characters: Characters) -> Result<u64, End> {
    let to_screen = direction == Direction::ToScreen;
    let wide = characters == Characters::Wide;
    let buffer = buffer(c);
    let array = c.pointer();
    let size = coord(c);
    let corner = coord(c);
    let area = c.pointer();
    let count = size.0.max(0) as usize * size.1.max(0) as usize;
    if count > 64 * MAX_CELLS {
        return Ok(0);
    }
    let block = Block { size, corner, area: read_area(c, area)?, wide };
    let old = read_cells(c, array, count)?;
    let mut new = if to_screen { Vec::new() } else { old.clone() };
    let reached = c.con.with_buffer(buffer, |con| {
        if to_screen { con.write_block(block, &old) } else { con.read_block(block, &mut new) }
    });
    let Some(reached) = reached else { return Ok(0) };
    for (index, (cell, _)) in new.iter().zip(&old).enumerate().filter(|(_, (new, old))| new != old)
    {
        write_shorts(c, array.plus(4 * index), [cell.character as i32, cell.attribute.into()])?;
    }
    // Windows writes the area that it reached back into the argument.
    write_shorts(c, area, reached)?;
    Ok(1)
}

fn scroll(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    let buffer = buffer(c);
    let area = c.pointer();
    let clip = c.pointer();
    let to = coord(c);
    let fill = c.pointer();
    let clip = if clip.is_null() { None } else { Some(read_area(c, clip)?) };
    let area = read_area(c, area)?;
    let fill = read_cells(c, fill, 1)?.pop().unwrap_or_default();
    let wide = characters == Characters::Wide;
    Ok(on(buffer, c, |con| con.scroll_buffer(area, clip, to, fill, wide)))
}
