//! The Console's two links to the outside: a [`Host`] gives it input and time, and an [`Observer`]
//! watches what happens.

use std::any::Any;
use std::fmt;
use std::panic::Location;

use super::Key;
use crate::Error;
use crate::dos::screen::Screen;

/// Why a program must stop. Every call that can wait returns it, and `?` carries it out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The user pressed Ctrl+C.
    #[error("interrupted by Ctrl+C")]
    Interrupted,
    /// The user closed the window.
    #[error("the window was closed")]
    Closed,
    /// The program waits for a key that the script does not have.
    #[error("the program waits for a key that the script does not have")]
    WaitingForKey,
    /// The clock reached the time given to [`Console::stop_at`](super::Console::stop_at), or the end of a
    /// replay.
    #[error("the clock reached the time to stop")]
    Until,
    /// A headless program ran for 60 s of its clock after the script's last key.
    #[error("the program ran for 60 s after the last key")]
    IdleLimit,
    /// No window could be opened, for the reason given.
    #[error("cannot open a window: {0}")]
    NoDisplay(String),
    /// The display or an output file failed.
    #[error(transparent)]
    Failed(#[from] Error),
}

/// So that a program can use `?` on its own files.
impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(Error::of_kind(crate::ErrorKind::Io(error.kind()), error))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub(crate) key: Key,
    /// The keyboard sent it again by itself, because the key is held down.
    pub(crate) repeat: bool,
}

/// A pixel of the picture at scale 1.
pub(crate) type Point = (u16, u16);

/// A button of the mouse.
// They are in the order of their bits, for DOS and Windows alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// The one to click with.
    Left,
    /// The one for menus.
    Right,
    /// The wheel, on most mice.
    Middle,
}

/// Something done with the keyboard or the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// A key is pressed and let go, or one that is held repeats.
    Tap(Press),
    /// A key is pressed, and stays down.
    Hold(Key),
    Release(Key),
    Move(Point),
    /// A mouse button goes down (true) or up (false).
    Button(Button, bool),
}

impl Input {
    pub(crate) const fn tap(key: Key) -> Self {
        Self::Tap(Press { key, repeat: false })
    }

    /// The key that it types, if any.
    pub(crate) fn typed(self) -> Option<Key> {
        match self {
            Self::Tap(Press { key, .. }) | Self::Hold(key) if !key.is_modifier() => Some(key),
            _ => None,
        }
    }
}

/// What an editor hears, which is more than a PC tells its programs. It gets Ctrl+C as a key, and
/// a chord that the BIOS ignores as the plain key, between the hold and the release of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorInput {
    Plain(Input),
    /// Notches of the mouse's wheel, towards the end of a text.
    Wheel(isize),
    /// One character of a text that a terminal pastes.
    Pasted(char),
    /// The columns and rows that the display has room for, at first and after each change.
    Room((usize, usize)),
}

/// A kind of input, beyond typed keys, that a program has asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputKind {
    /// Which keys are down.
    Holds,
    /// The mouse's buttons, and where they were pressed.
    Clicks,
    /// All that the mouse does.
    Motion,
}

/// One tone that the speaker plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    /// 0 is silence.
    pub(crate) hertz: f32,
    /// `None` lasts until the next sound.
    pub(crate) ms: Option<u32>,
}

/// How a program is about to read the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReadKind {
    Key,
    Line,
    /// `system("pause")`
    Pause,
    /// It only looks whether a key is waiting.
    Peek,
}

/// The two ends of a read that only holds the screen, such as the `getch();` at a program's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pausing {
    Begins,
    Ends,
}

/// What a program waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    Delay(u64),
    Key,
    /// A pause of 1 ms, which the Console forces on a program that polls in a loop.
    Poll,
}

/// Supplies input and lets time pass. Times are the Console's clock, in milliseconds.
pub(crate) trait Host {
    /// Shows `screen` until input is due or `deadline`, which is after `now`, and returns the new
    /// time.
    fn wait(&mut self, screen: &Screen, now: u64, deadline: u64, why: Wait) -> Result<u64, Stop>;

    /// The next input that is due by `now`.
    fn take_input(&mut self, now: u64) -> Option<Input>;

    /// As [`take_input`](Self::take_input), for an editor. Once it has been called, the host serves
    /// one.
    fn take_editor_input(&mut self, now: u64) -> Option<EditorInput> {
        self.take_input(now).map(EditorInput::Plain)
    }

    /// Keeps the display alive while the clock stands still.
    fn pump(&mut self, screen: &Screen) -> Result<(), Stop>;

    /// The columns and rows that can be read on a display as small as a phone's.
    fn narrow_size(&self) -> Option<(usize, usize)> {
        None
    }

    fn set_title(&mut self, _title: &str) {}

    fn notify(&mut self, _notice: &str) {}

    /// Says whether the program has a handler for Ctrl+C, and so wants it as a key.
    fn pass_on_ctrl_c(&mut self, _is_wanted: bool) {}

    /// From `now` the speaker plays `notes`, and then nothing.
    fn sound(&mut self, _notes: &[Note], _now: u64) {}
}

/// A call that a program made, for a trace.
pub(crate) struct Traced<'a> {
    pub(crate) name: &'static str,
    /// As C would write them, such as `3, 4`.
    pub(crate) arguments: fmt::Arguments<'a>,
    pub(crate) caller: &'static Location<'static>,
}

/// Where some printed text comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Origin {
    /// The text of a `printf`'s format, before the conversion with this index.
    Format(usize),
    /// The conversion with this index.
    Value(usize),
    /// DOS, and not the program.
    System,
}

/// Watches a run. Frames, GIFs, sound, recordings, transcripts and traces all come through here.
pub(crate) trait Observer {
    /// The program is about to wait.
    fn frame(&mut self, _screen: &Screen, _now: u64, _why: Wait) -> Result<(), Stop> {
        Ok(())
    }

    /// The Console accepted some input.
    fn input(&mut self, _input: Input, _now: u64) -> Result<(), Stop> {
        Ok(())
    }

    /// The program has asked about this kind of input.
    fn interested_in(&mut self, _kind: InputKind) {}

    /// As [`Host::sound`].
    fn sound(&mut self, _notes: &[Note], _now: u64) {}

    /// False if it needs neither [`wrote`](Self::wrote) nor the calls that print, which lets
    /// printing take short cuts. It is asked once.
    fn follows_printing(&self) -> bool {
        true
    }

    /// A character was printed, and moved the cursor `from` one cell `to` another. A tab is
    /// reported as blanks, and erasing a typed character as a backspace.
    fn wrote(&mut self, _ch: char, _from: (usize, usize), _to: (usize, usize), _echo: bool) {}

    /// Whether it wants [`origin`](Self::origin), for which a `printf` is printed in parts.
    fn follows_origins(&self) -> bool {
        false
    }

    /// What the current call of the library prints next comes from there.
    fn origin(&mut self, _origin: Origin) {}

    /// The screen was blanked.
    fn cleared(&mut self) {}

    fn reading(&mut self, _what: ReadKind, _screen: &Screen) {}

    /// That read goes on during the next wait, which is another thread's.
    fn reading_meanwhile(&mut self) {}

    /// The program begins or ends a read of a key whose result it ignores.
    fn pausing(&mut self, _pausing: Pausing) {}

    /// The program made a call. One that draws is reported after it, and one that waits before.
    fn call(&mut self, _call: Traced<'_>, _screen: &Screen, _now: u64) {}

    /// A port has reported its own state, for `compare`. `caller` is the line of Rust that did so.
    fn remark(&mut self, _remark: &dyn Any, _caller: &'static Location<'static>, _now: u64) {}
}
