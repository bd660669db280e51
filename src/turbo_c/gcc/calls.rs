//! Each request of the C runtime as a [`Request`], and each [`Reply`] as its answer.

use crate::dos::bgi;
use crate::dos::console::Pausing;
use crate::dos::console::{
    Block, BufferCall, BufferId, BufferInfo, CharInfo, InputEvent, NoMemory, Registers, Reply,
    Request, Text, TimeKind,
};
use crate::dos::screen::CursorShape;
use crate::{Console, Stop};

/// In the order of Turbo C's `_NOCURSOR`, `_SOLIDCURSOR` and `_NORMALCURSOR`.
const CURSORS: [CursorShape; 3] = [CursorShape::Hidden, CursorShape::Solid, CursorShape::Normal];

/// The answer to a call that was refused.
const FAILED: i32 = -1;
const MOST_CELLS: usize = 1 << 16;

pub(super) struct Message<'a> {
    pub(super) name: &'a str,
    pub(super) numbers: [i32; 6],
    pub(super) data: &'a [u8],
}

impl Message<'_> {
    fn data_numbers(&self) -> impl Iterator<Item = i32> {
        self.data.as_chunks().0.iter().map(|&number| i32::from_ne_bytes(number))
    }

    /// The data as `char`s if `unit` is 1, and if not as `wchar_t`s, which are decoded into `wide`.
    fn text<'a>(&'a self, unit: i32, wide: &'a mut String) -> Text<'a> {
        if unit == 1 {
            return Text::Bytes(self.data);
        }
        let char_of = |code| char::from_u32(code as u32).unwrap_or(char::REPLACEMENT_CHARACTER);
        wide.extend(self.data_numbers().map(char_of));
        Text::Wide(wide)
    }
}

pub(super) struct Answer {
    pub(super) value: i32,
    pub(super) data: Vec<u8>,
}

impl Answer {
    fn new(value: i32, numbers: impl IntoIterator<Item = i32>) -> Self {
        Self { value, data: numbers.into_iter().flat_map(i32::to_ne_bytes).collect() }
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Done | Reply::Irq(_) => Self::new(0, []),
            Reply::Refused => Self::new(FAILED, []),
            Reply::Number(number) => Self::new(number as i32, []),
            Reply::Bytes(data) => Self { value: data.len() as i32, data },
            Reply::Wide(text) => {
                Self::new(text.chars().count() as i32, text.chars().map(|ch| ch as i32))
            }
            Reply::Date(at) => {
                let small = [at.month, at.weekday, at.day, at.hour, at.minute, at.second];
                let rest = [at.millisecond.into(), at.time as i32];
                Self::new(0, [at.year].into_iter().chain(small.map(i32::from)).chain(rest))
            }
            Reply::Point(x, y) => Self::new(0, [x, y]),
            Reply::Area(edges) => Self::new(0, edges),
            Reply::Buffer(BufferInfo { size, cursor, cursor_shape, attribute }) => {
                let shape = CURSORS.iter().position(|&known| known == cursor_shape).unwrap_or(0);
                let fields = [size.0, size.1, cursor.0, cursor.1, attribute.into(), shape];
                Self::new(0, fields.map(|field| field as i32))
            }
            Reply::Events(events) => {
                Self::new(events.len() as i32, events.into_iter().flat_map(event_numbers))
            }
        }
    }
}

fn event_numbers(event: InputEvent) -> [i32; 6] {
    match event {
        InputEvent::Key { down, virtual_key, scan, byte, control_keys, .. } => {
            [1, down.into(), virtual_key.into(), scan.into(), byte.into(), control_keys as i32]
        }
        InputEvent::Mouse { column, row, buttons, control_keys, flags } => {
            [2, column.into(), row.into(), buttons as i32, flags as i32, control_keys as i32]
        }
    }
}

/// `None` if there is no such call. As in C, a number that is too large keeps its low bits.
pub(super) fn make(con: &mut Console, request: &Message<'_>) -> Result<Option<Answer>, Stop> {
    let [a, b, c, d, e, _] = request.numbers;
    if let Some(name) = request.name.strip_prefix("buffer.") {
        return on_buffer(con, name, request);
    }
    if let Some(name) = request.name.strip_prefix("bgi.") {
        let call = bgi::GraphicsCall::decode(name.as_bytes(), request.numbers, request.data);
        let reply = call.map(|call| con.call(Request::Graphics(call))).transpose()?;
        return Ok(reply.map(|reply| match reply {
            // The C side ends the program on this value. -1 will not do, since graphics calls can
            // return it.
            Reply::Refused => Answer::new(i32::MIN, []),
            reply => reply.into(),
        }));
    }
    let value = match request.name {
        "pausing" => {
            con.report_pausing(if a != 0 { Pausing::Begins } else { Pausing::Ends });
            0
        }
        "elapsed" => con.elapsed_ms() as i32,
        "random_scales" => con.random_scales().into(),
        // Gives many numbers at once, to save a round trip for each.
        "rand" => {
            let draws =
                (0..a as u16).map(|_| con.call(Request::Rand).map(|draw| draw.number() as i32));
            return Ok(Some(Answer::new(0, draws.collect::<Result<Vec<_>, _>>()?)));
        }
        "int86" => {
            let [ax, bx, cx, dx] = [b, c, d, e].map(|register| register as u16);
            let mut registers = Registers { ax, bx, cx, dx, ..Registers::default() };
            con.call(Request::Interrupt(a as u8, &mut registers, &mut NoMemory))?;
            let Registers { ax, bx, cx, dx, flags, .. } = registers;
            return Ok(Some(Answer::new(0, [ax, bx, cx, dx, flags].map(i32::from))));
        }
        _ => {
            let reply = decode(request, &mut String::new()).map(|call| con.call(call));
            return Ok(reply.transpose()?.map(Answer::from));
        }
    };
    Ok(Some(Answer::new(value, [])))
}

fn decode<'a>(request: &'a Message<'_>, wide: &'a mut String) -> Option<Request<'a>> {
    let ([a, b, c, d, e, f], data) = (request.numbers, request.data);
    Some(match request.name {
        "printf" => Request::Print(Text::Bytes(data)),
        "wprintf" => Request::Print(request.text(4, wide)),
        "cprintf" => Request::ConioPrint(data),
        "conio_flags" => Request::ConioFlags { wscroll: a != 0, directvideo: b != 0 },
        "gotoxy" => Request::GotoXy(a, b),
        "wherex" => Request::WhereX,
        "wherey" => Request::WhereY,
        "window" => Request::Window([a, b, c, d]),
        "clrscr" => Request::ClrScr,
        "clreol" => Request::ClrEol,
        "insline" => Request::InsLine,
        "delline" => Request::DelLine,
        "textattr" => Request::TextAttr(a as u8),
        "textcolor" => Request::TextColor(a as u8),
        "textbackground" => Request::TextBackground(a as u8),
        "highvideo" => Request::HighVideo,
        "lowvideo" => Request::LowVideo,
        "normvideo" => Request::NormVideo,
        "textmode" => Request::TextMode(a),
        "setcursortype" => Request::SetCursorType(cursor(a)),
        "gettextinfo" => Request::GetTextInfo,
        "gettext" => Request::GetText([a, b, c, d]),
        "puttext" => Request::PutText([a, b, c, d], data),
        "movetext" => Request::MoveText([a, b, c, d], (e, f)),

        "kbhit" => Request::KbHit,
        "getch" => Request::GetCh,
        "getche" => Request::GetChE,
        "ungetch" => Request::UngetCh(a as u8),
        "bioskey" => Request::BiosKey(a),
        "getchar" => Request::GetChar,
        "discard_line" => Request::DiscardLine,
        "cgets" => Request::CGets(a.max(0) as usize),

        "delay" => Request::Delay(a as u32),
        "milliseconds" => Request::Milliseconds,
        "clock" => Request::Clock,
        "time" => Request::Time,
        "now" => Request::Now { kind: if a != 0 { TimeKind::Local } else { TimeKind::Utc } },
        "srand" => Request::SRand(a as u32),

        "system" => Request::System(Text::Bytes(data)),
        "inport" => Request::InPort(a as u16),
        "outport" => Request::OutPort(a as u16, b as u8),
        "sound" => Request::Sound(a as u32),
        "nosound" => Request::NoSound,
        "beep" => Request::Beep { hertz: a as u32, ms: b as u32 },

        "create_buffer" => Request::CreateBuffer,
        "show_buffer" => Request::ShowBuffer(BufferId(a as usize)),
        "title" => Request::SetTitle(request.text(a, wide)),
        "key_state" => Request::KeyState(a as u8),
        "read_events" => Request::ReadEvents(a as usize),
        "peek_events" => Request::PeekEvents(a as usize),
        "count_events" => Request::CountEvents,
        "discard_events" => Request::DiscardEvents,
        "input_mode" => Request::InputMode,
        "set_input_mode" => Request::SetInputMode(a as u32),
        "pointer" => Request::PointerPosition,
        _ => return None,
    })
}

fn cursor(number: i32) -> CursorShape {
    CURSORS.get(number as usize).copied().unwrap_or_default()
}

/// The Windows calls that take the handle of a screen buffer.
fn on_buffer(con: &mut Console, name: &str, request: &Message<'_>) -> Result<Option<Answer>, Stop> {
    let [buffer, x, y, third, unit, last] = request.numbers;
    let (at, count) = ((x, y), third.max(0) as usize);
    // The data of the calls on rectangles: edges first, then cells.
    let edges =
        |nth: usize| Vec::from_iter(request.data_numbers().skip(4 * nth).take(4)).try_into();
    let block =
        Block { size: at, corner: (0, 0), area: edges(0).unwrap_or_default(), wide: third != 0 };
    let cell = |character: i32, attribute: i32| CharInfo {
        character: character as u32,
        attribute: attribute as u8,
    };
    let (mut wide, mut cells, mut attributes) = (String::new(), Vec::new(), Vec::new());
    let call = match name {
        "print" => BufferCall::Print(request.text(unit, &mut wide)),
        "move_cursor" => BufferCall::MoveCursor(at),
        "set_cursor" => BufferCall::SetCursorShape(cursor(x)),
        "set_attribute" => BufferCall::SetAttribute(x as u8),
        "info" => BufferCall::Info,
        "resize" => BufferCall::SetSize(at),
        "window" => BufferCall::SetWindow { absolute: last != 0, area: [x, y, third, unit] },
        "put" => BufferCall::WriteCharacters(at, request.text(unit, &mut wide)),
        "fill" => BufferCall::FillCharacters(at, request.text(unit, &mut wide), count),
        "fill_color" => BufferCall::FillAttribute(at, unit as u8, count),
        "recolor" => {
            let words = request.data.as_chunks().0.iter();
            attributes.extend(words.map(|&word| u16::from_ne_bytes(word) as u8));
            BufferCall::WriteAttributes(at, &attributes)
        }
        "read" if unit == 1 => BufferCall::ReadCharacters(at, count),
        "read" => BufferCall::ReadWideCharacters(at, count),
        "read_colors" => BufferCall::ReadAttributes(at, count),
        "write_block" => {
            let numbers = Vec::from_iter(request.data_numbers().skip(4));
            cells.extend(numbers.chunks_exact(2).map(|pair| cell(pair[0], pair[1])));
            BufferCall::WriteBlock(block, &cells)
        }
        "read_block" => {
            cells.resize((x as usize).saturating_mul(y as usize).min(MOST_CELLS), cell(0, 0));
            BufferCall::ReadBlock(block, &mut cells)
        }
        "scroll" => {
            let (area, clip) = (block.area, edges(1).ok());
            BufferCall::Scroll { area, clip, to: at, fill: cell(third, unit), wide: false }
        }
        _ => return Ok(None),
    };
    let mut answer = Answer::from(con.call(Request::Buffer(BufferId(buffer as usize), call))?);
    if name == "read_block" {
        let numbers = cells.iter().flat_map(|cell| [cell.character as i32, cell.attribute.into()]);
        answer.data.extend(numbers.flat_map(i32::to_ne_bytes));
    }
    Ok(Some(answer))
}
