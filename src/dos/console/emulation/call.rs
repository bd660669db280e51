//! All that a C program can ask of the Console.

use super::calendar::{Date, TimeKind};
use super::events::InputEvent;
use super::handlers::{Handlers, Irq, Until};
use super::registers::{ProgramMemory, Registers};
use super::windows::BufferId;
use crate::dos::bgi;
use crate::dos::console::Point;
use crate::dos::screen::CursorShape;

/// A string of `char`s in the program's code page, or of `wchar_t`s.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Text<'a> {
    Bytes(&'a [u8]),
    Wide(&'a str),
}

/// Left, top, right and bottom, edges included. conio counts from 1, and Windows from 0.
pub(crate) type Edges = [i32; 4];

/// One call. Its comment names the C function where that is not plain, and the variant of [`Reply`]
/// that it gives. Otherwise the reply is the C function's own result, as [`Reply::Number`], or
/// [`Reply::Done`] for a `void` one.
pub(crate) enum Request<'a> {
    /// Standard output.
    Print(Text<'a>),
    /// `cprintf`, `cputs` and `putch`.
    ConioPrint(&'a [u8]),
    /// Passes on the program's variables `_wscroll` and `directvideo`. They apply to all later
    /// calls.
    ConioFlags {
        wscroll: bool,
        directvideo: bool,
    },
    GotoXy(i32, i32),
    WhereX,
    WhereY,
    Window(Edges),
    ClrScr,
    ClrEol,
    InsLine,
    DelLine,
    TextAttr(u8),
    TextColor(u8),
    TextBackground(u8),
    HighVideo,
    LowVideo,
    NormVideo,
    TextMode(i32),
    SetCursorType(CursorShape),
    /// Gives the 11 `Bytes` of `struct text_info`.
    GetTextInfo,
    /// Gives the rectangle's `Bytes`, or `Refused` if it is off the screen.
    GetText(Edges),
    PutText(Edges, &'a [u8]),
    MoveText(Edges, (i32, i32)),

    KbHit,
    GetCh,
    /// `getche`. `cscanf` reads its keys through this too.
    GetChE,
    UngetCh(u8),
    BiosKey(i32),
    /// The next byte of standard input, which is typed a line at a time. Gives -1 at its end, which
    /// is Ctrl+Z.
    GetChar,
    /// `fflush(stdin)`.
    DiscardLine,
    /// Reads a line of at most this length, and gives its `Bytes`.
    CGets(usize),

    Delay(u32),
    /// The milliseconds since the start. This and the next three are polls: repeating them lets
    /// time pass.
    Milliseconds,
    Clock,
    Time,
    /// The `Date` now.
    Now {
        kind: TimeKind,
    },
    /// The `Date` at a `time_t`, or `Refused`: `localtime` and `gmtime`.
    DateAt {
        time: i64,
        kind: TimeKind,
    },
    /// `mktime`: the `Date` with its fields in range, or `Refused`. The month counts from 1.
    MakeDate {
        year_month_day: [i32; 3],
        hour_minute_second: [i32; 3],
        summer: Option<bool>,
    },
    SRand(u32),
    Rand,
    Random(i32),

    /// C's `system`. Gives 0, or 1 for an unknown command.
    System(Text<'a>),
    /// A software interrupt. Gives `Done`, or `Refused` with the registers untouched if the Console
    /// lacks the service.
    Interrupt(u8, &'a mut Registers, &'a mut dyn ProgramMemory),
    InPort(u16),
    OutPort(u16, u8),
    /// Says which interrupts the program handles itself.
    SetHandlers(Handlers),
    /// Waits. If the reply is an `Irq`, the caller must run that handler and then make this call
    /// again.
    Await(Until),

    /// A call of `graphics.h`. After `Refused` the program must end.
    Graphics(bgi::GraphicsCall<'a>),

    Sound(u32),
    NoSound,
    /// Starts a tone that ends by itself.
    Beep {
        hertz: u32,
        ms: u32,
    },

    /// A Windows call on one screen buffer. Gives `Refused` if there is no such buffer.
    Buffer(BufferId, BufferCall<'a>),
    /// Gives the `Number` of the new [`BufferId`], or `Refused`.
    CreateBuffer,
    ShowBuffer(BufferId),
    SetTitle(Text<'a>),
    /// `GetAsyncKeyState`, for a key or a mouse button.
    KeyState(u8),
    /// `ReadConsoleInput`: waits, and takes at most this many `Events`.
    ReadEvents(usize),
    PeekEvents(usize),
    CountEvents,
    DiscardEvents,
    /// `GetConsoleMode` of standard input.
    InputMode,
    SetInputMode(u32),
    /// `GetCursorPos`: the `Point` in pixels of the picture.
    PointerPosition,
    /// `SetCursorPos`.
    PlacePointer(Point),
    /// `keybd_event`. Gives `Refused` if there is no such key.
    SendKey {
        virtual_key: u8,
        down: bool,
    },
}

/// A Windows call on a screen buffer. One that takes a count of cells gives the `Number` that it
/// did.
pub(crate) enum BufferCall<'a> {
    Print(Text<'a>),
    MoveCursor((i32, i32)),
    SetCursorShape(CursorShape),
    SetAttribute(u8),
    /// `GetConsoleScreenBufferInfo`: gives a `Buffer`.
    Info,
    SetSize((i32, i32)),
    SetWindow {
        absolute: bool,
        area: Edges,
    },
    WriteCharacters((i32, i32), Text<'a>),
    /// Fills with the first character of the text.
    FillCharacters((i32, i32), Text<'a>, usize),
    WriteAttributes((i32, i32), &'a [u8]),
    FillAttribute((i32, i32), u8, usize),
    /// Gives `Bytes`.
    ReadCharacters((i32, i32), usize),
    /// Gives `Wide`.
    ReadWideCharacters((i32, i32), usize),
    /// Gives `Bytes`.
    ReadAttributes((i32, i32), usize),
    /// `WriteConsoleOutput`: the `Area` that was written.
    WriteBlock(Block, &'a [CharInfo]),
    /// `ReadConsoleOutput`: the `Area` that was read.
    ReadBlock(Block, &'a mut [CharInfo]),
    /// `ScrollConsoleScreenBuffer`.
    Scroll {
        area: Edges,
        clip: Option<Edges>,
        to: (i32, i32),
        fill: CharInfo,
        wide: bool,
    },
}

/// Maps a program's array of cells to a rectangle of the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    /// The array's columns and rows.
    pub(crate) size: (i32, i32),
    /// The place in the array that lies at the top left of `area`.
    pub(crate) corner: (i32, i32),
    pub(crate) area: Edges,
    /// The characters are Unicode. Otherwise only their low byte counts.
    pub(crate) wide: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CharInfo {
    pub(crate) character: u32,
    pub(crate) attribute: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BufferInfo {
    pub(crate) size: (usize, usize),
    /// The part of it that shows, from the top left.
    pub(crate) window: (usize, usize),
    pub(crate) cursor: (usize, usize),
    pub(crate) cursor_shape: CursorShape,
    pub(crate) attribute: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Done,
    Refused,
    Number(i64),
    Bytes(Vec<u8>),
    Wide(String),
    Date(Date),
    Point(i32, i32),
    Area(Edges),
    Buffer(BufferInfo),
    Events(Vec<InputEvent>),
    Irq(Irq),
}

impl Reply {
    /// The reply as C's return value: its number if it has one, and otherwise 1 for success or 0.
    pub(crate) fn number(&self) -> i64 {
        match *self {
            Self::Number(number) => number,
            Self::Refused => 0,
            _ => 1,
        }
    }

    pub(super) fn of(number: impl Into<i64>) -> Self {
        Self::Number(number.into())
    }
}
