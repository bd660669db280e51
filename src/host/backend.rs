//! What a window, a terminal and a web page have in common.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::sound::Loudspeaker;
use crate::Error;
use crate::dos::console::{EditorInput, Input, Key, Wait};
use crate::dos::render::Look;
use crate::dos::screen::Screen;

/// A key that comes again at this pace is taken to be held down. Terminals, and some layouts in a
/// window, report no release, so there is no other way to tell.
pub(super) const REPEAT_PACE: RangeInclusive<Duration> =
    Duration::from_millis(15)..=Duration::from_millis(60);

/// Something that the person at a display did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UserAction {
    /// Something for the program.
    Input(Input),
    /// Something that is reported only while an editor is served.
    ForEditor(EditorInput),
    /// Ctrl+C.
    Interrupt,
    /// The window was closed, or the terminal hung up.
    Close,
    /// The Pause key.
    Pause,
    /// Another window took the keyboard.
    Blur,
    /// F12.
    Screenshot,
    /// Shift+F12.
    ToggleGif,
    /// F11.
    NextLook,
}

/// Who gets the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Client {
    #[default]
    Program,
    /// See [`EditorInput`].
    Editor,
}

/// How a window shows the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewing {
    pub(crate) look: Look,
    /// `None` is as large as fits.
    pub(crate) zoom: Option<usize>,
}

impl UserAction {
    /// The key that was just pressed. A repeat does not count.
    pub(super) fn new_key(self) -> Option<Key> {
        match self {
            Self::Input(Input::Tap(press)) if press.repeat => None,
            Self::Input(input) => input.typed(),
            _ => None,
        }
    }

    /// Whether a key or a button came up. A program must hear of that even if it is paused.
    pub(super) fn is_release(self) -> bool {
        matches!(self, Self::Input(Input::Release(_) | Input::Button(_, false)))
    }
}

/// A line of the title, to lay over the screen where the title cannot be seen.
#[cfg(feature = "terminal")]
pub(crate) struct Banner<'a> {
    pub(crate) text: &'a str,
    /// It may cover a row that is not blank.
    pub(crate) urgent: bool,
}

/// A display: it shows screens and reports keys. It knows nothing of the clock.
pub(crate) trait Backend {
    /// Brings the display up to date, blinking included, and returns whether it had to draw. This
    /// is called every few milliseconds.
    fn present(&mut self, screen: &Screen) -> Result<bool, Error>;

    /// What has happened since the last call. With nothing yet, it waits for at most `timeout`.
    fn poll(&mut self, timeout: Duration) -> Result<Vec<UserAction>, Error>;

    /// For how long `poll` may wait before the next `present`, if any input ends it at once.
    fn patience(&self) -> Option<Duration> {
        None
    }

    /// Hears what the program is about to wait for.
    fn expect(&mut self, _why: Wait) {}

    /// `title` has no control characters.
    fn set_title(&mut self, title: &str);

    /// It takes effect at the next `present`.
    fn set_viewing(&mut self, _viewing: Viewing) {}

    /// This is called before each `present`.
    #[cfg(feature = "terminal")]
    fn set_banner(&mut self, _banner: Banner<'_>) {}

    fn serve(&mut self, _client: Client) {}

    /// The columns and rows that fill the display.
    fn room(&self) -> Option<(usize, usize)> {
        None
    }

    /// The columns and rows that can be read, if the display is as small as a phone's.
    fn narrow_size(&self) -> Option<(usize, usize)> {
        None
    }

    /// This is called before each `poll`, for a display that has no thread to play sound on.
    fn pull_sound(&mut self, _loudspeaker: &Loudspeaker) {}

    fn shows_pixels(&self) -> bool {
        true
    }

    /// Whether the last `present` showed a notice in place of the screen.
    fn is_too_small(&self) -> bool {
        false
    }
}
