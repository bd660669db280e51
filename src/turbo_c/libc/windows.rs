//! The console's part of `windows.h`.

mod gdi;

use super::call::{Call, Native};
use super::conio::ask;
use super::end::End;
use super::numbers::Sign;
use super::pointer::Pointer;
use super::process::warn_of_function;
use super::wide;
use crate::dos::console::{
    Block, BufferCall, BufferId, CharInfo, CodePage, Edges, InputEvent, ReadKind, Reply, Request,
    Text, Until,
};
use crate::dos::screen::CursorShape;

const INPUT_HANDLE: u64 = 3;
/// The handle of standard output. Those of the other screen buffers follow it.
const FIRST_BUFFER: u64 = 7;
/// A count beyond this is more than any screen has.
const MAX_CELLS: usize = 1 << 16;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "GetStdHandle" => |c| Ok(if c.long() as i32 == -10 { INPUT_HANDLE } else { FIRST_BUFFER }),
        "CreateConsoleScreenBuffer" => |c| match c.con.call(Request::CreateBuffer)? {
            Reply::Number(number) => Ok(FIRST_BUFFER + number as u64),
            _ => Ok(u64::MAX),
        },
        "SetConsoleActiveScreenBuffer" => |c| ask(Request::ShowBuffer(buffer(c)), c),
        "GetConsoleScreenBufferInfo" => buffer_info,
        "SetConsoleScreenBufferSize" => |c| on(buffer(c), BufferCall::SetSize(coord(c)), c),
        "SetConsoleWindowInfo" => |c| {
            let buffer = buffer(c);
            let absolute = c.int() != 0;
            let area = c.pointer();
            on(buffer, BufferCall::SetWindow { absolute, area: read_area(c, area)? }, c)
        },
        "SetConsoleCursorPosition" => |c| on(buffer(c), BufferCall::MoveCursor(coord(c)), c),
        "GetConsoleCursorInfo" => cursor_info,
        "SetConsoleCursorInfo" => set_cursor_info,
        "SetConsoleTextAttribute" => |c| on(buffer(c), BufferCall::SetAttribute(attribute(c)), c),
        "__input_mode" => |c| c.ask(Request::InputMode),
        "__set_input_mode" => |c| ask(Request::SetInputMode(c.long() as u32), c),
        "__enlarge_window" => |c| {
            let size = (c.int().max(0) as usize, c.int().max(0) as usize);
            c.con.allow_growth_to(size);
            Ok(1)
        },
        "__code_page" => |c| Ok(number_of(c.con.code_page())),
        "__set_title" => |c| {
            let is_wide = c.int() != 0;
            let at = c.pointer();
            if is_wide {
                ask(Request::SetTitle(Text::Wide(&wide::read_string(c, at, MAX_CELLS)?)), c)
            } else {
                let title = c.text_at(at, MAX_CELLS)?;
                Ok(c.con.call(Request::SetTitle(Text::Bytes(title.of(c.machine))))?.number() as u64)
            }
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
            on_run(buffer, BufferCall::FillAttribute(coord(c), attribute, count), c)
        },
        "WriteConsoleOutputAttribute" => |c| {
            let buffer = buffer(c);
            let from = c.pointer();
            let count = count(c);
            let words = c.bytes(from, 2 * count)?;
            let attributes = Vec::from_iter(words.as_chunks().0.iter().copied().map(colors_of));
            on_run(buffer, BufferCall::WriteAttributes(coord(c), &attributes), c)
        },
        "ReadConsoleOutputCharacter" => |c| read_characters(c, Characters::Narrow),
        "ReadConsoleOutputCharacterW" => |c| read_characters(c, Characters::Wide),
        "ReadConsoleOutputAttribute" => |c| {
            let buffer = buffer(c);
            let to = c.pointer();
            let count = count(c);
            let at = coord(c);
            let request = Request::Buffer(buffer, BufferCall::ReadAttributes(at, count));
            let Reply::Bytes(attributes) = c.con.call(request)? else { return Ok(0) };
            write_shorts(c, to, attributes.iter().map(|&attribute| attribute.into()))?;
            report(attributes.len() as u64, c)
        },
        "WriteConsoleOutputA" => |c| copy_block(c, Direction::ToScreen, Characters::Narrow),
        "WriteConsoleOutputW" => |c| copy_block(c, Direction::ToScreen, Characters::Wide),
        "ReadConsoleOutputA" => |c| copy_block(c, Direction::FromScreen, Characters::Narrow),
        "ReadConsoleOutputW" => |c| copy_block(c, Direction::FromScreen, Characters::Wide),
        "ScrollConsoleScreenBufferA" => |c| scroll(c, Characters::Narrow),
        "ScrollConsoleScreenBufferW" => |c| scroll(c, Characters::Wide),

        "GetAsyncKeyState" => |c| ask(Request::KeyState(c.byte()), c),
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
        "PeekConsoleInputA" => |c| events(c, Request::PeekEvents, Characters::Narrow),
        "PeekConsoleInputW" => |c| events(c, Request::PeekEvents, Characters::Wide),
        "GetNumberOfConsoleInputEvents" => |c| {
            c.pointer();
            report(c.ask(Request::CountEvents)?, c)
        },
        "FlushConsoleInputBuffer" => |c| c.ask(Request::DiscardEvents),
        "__get_pointer" => |c| {
            let to = c.pointer();
            let long = c.model.long_size();
            let Reply::Point(x, y) = c.con.call(Request::PointerPosition)? else { return Ok(0) };
            c.store(to, long, x as u64)?;
            c.store(to.plus(long), long, y as u64)?;
            Ok(1)
        },
        "__place_pointer" => |c| {
            let [x, y] = [c.int(), c.int()].map(|at| at.clamp(0, u16::MAX.into()) as u16);
            c.ask(Request::PlacePointer((x, y)))
        },
        "__send_key" => send_key,
        "Beep" => |c| {
            let hertz = c.long() as u32;
            let ms = c.long() as u32;
            c.ask(Request::Beep { hertz, ms })?;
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

fn send_key(c: &mut Call<'_>) -> Result<u64, End> {
    const KEY_UP: i64 = 2;
    let virtual_key = c.byte();
    let _scan = c.byte();
    let flags = c.long();
    if c.con.call(Request::SendKey { virtual_key, down: flags & KEY_UP == 0 })? == Reply::Refused {
        let effect = format!("does nothing for key {virtual_key:#04X}, which turbosnake lacks");
        warn_of_function("keybd_event", &effect, c)?;
    }
    Ok(0)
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

fn on(buffer: BufferId, call: BufferCall<'_>, c: &mut Call<'_>) -> Result<u64, End> {
    c.ask(Request::Buffer(buffer, call))
}

/// A call on a run of cells, which reports how many it reached.
fn on_run(buffer: BufferId, call: BufferCall<'_>, c: &mut Call<'_>) -> Result<u64, End> {
    let reply = c.con.call(Request::Buffer(buffer, call))?;
    report(reply.number() as u64, c).map(|_| (reply != Reply::Refused).into())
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
    let printed = on(buffer, BufferCall::Print(text.as_text()), c)?;
    report(count as u64, c).map(|_| printed)
}

fn write_characters(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    let buffer = buffer(c);
    let (text, _) = counted_text(c, characters, MAX_CELLS)?;
    on_run(buffer, BufferCall::WriteCharacters(coord(c), text.as_text()), c)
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
    on_run(buffer, BufferCall::FillCharacters(coord(c), text.as_text(), count), c)
}

fn read_characters(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    let buffer = buffer(c);
    let is_wide = characters == Characters::Wide;
    let to = c.pointer();
    let count = count(c);
    let at = coord(c);
    let call = if is_wide { BufferCall::ReadWideCharacters } else { BufferCall::ReadCharacters };
    let length = match c.con.call(Request::Buffer(buffer, call(at, count)))? {
        Reply::Bytes(bytes) => c.write(to, &bytes).map(|()| bytes.len())?,
        Reply::Wide(text) => {
            let units = wide::units(c, &text);
            wide::write_units(c, to, &units).map(|()| units.len())?
        }
        _ => return Ok(0),
    };
    report(length as u64, c)
}

fn buffer_info(c: &mut Call<'_>) -> Result<u64, End> {
    let buffer = buffer(c);
    let to = c.pointer();
    let Reply::Buffer(info) = c.con.call(Request::Buffer(buffer, BufferCall::Info))? else {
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
    let Reply::Buffer(info) = c.con.call(Request::Buffer(buffer, BufferCall::Info))? else {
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
    on(buffer, BufferCall::SetCursorShape(shape), c)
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
    let call = if to_screen {
        BufferCall::WriteBlock(block, &old)
    } else {
        BufferCall::ReadBlock(block, &mut new)
    };
    let Reply::Area(reached) = c.con.call(Request::Buffer(buffer, call))? else { return Ok(0) };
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
    on(buffer, BufferCall::Scroll { area, clip, to, fill, wide }, c)
}

fn read_events(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    if c.can_switch() && c.waits_for_input(Until::Event, ReadKind::Key, None)? {
        return Ok(0);
    }
    events(c, Request::ReadEvents, characters)
}

fn events(
    c: &mut Call<'_>,
    request: fn(usize) -> Request<'static>,
    characters: Characters,
) -> Result<u64, End> {
    let _input = c.pointer();
    let to = c.pointer();
    let room = count(c);
    let mut events = Vec::new();
    if room > 0
        && let Reply::Events(found) = c.con.call(request(room))?
    {
        events = found;
    }
    write_shorts(c, to, events.iter().flat_map(|event| input_record(event, characters)))?;
    report(events.len() as u64, c)
}

/// An `INPUT_RECORD`, as 16-bit words.
fn input_record(event: &InputEvent, characters: Characters) -> [i32; 10] {
    match *event {
        InputEvent::Key { down, virtual_key, scan, byte, character, control_keys } => {
            let is_byte = characters == Characters::Narrow || (byte < 0x80 && byte != b'?');
            let character = if is_byte { byte.into() } else { character as i32 };
            [
                1,
                0,
                down.into(),
                0,
                1,
                virtual_key.into(),
                scan.into(),
                character,
                control_keys as i32,
                0,
            ]
        }
        InputEvent::Mouse { column, row, buttons, control_keys, flags } => {
            let (low, high) = (buttons as i32, (buttons >> 16) as i32);
            [2, 0, column.into(), row.into(), low, high, control_keys as i32, 0, flags as i32, 0]
        }
    }
}
