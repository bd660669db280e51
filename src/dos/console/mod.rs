//! The Console: the one place where Turbo C, DOS, BIOS and Windows console behaviour lives.

mod ansi;
mod blocks;
#[cfg(feature = "apps")]
mod choice;
mod clock;
mod code_page;
mod conio;
#[cfg(feature = "apps")]
mod editor_input;
#[cfg(feature = "apps")]
mod emulation;
mod glyphs;
mod graphics;
mod held_keys;
mod host;
mod input;
mod key;
mod keyboard;
mod line_input;
mod mouse;
#[cfg(not(feature = "apps"))]
mod no_emulation;
mod observers;
mod output;
mod platform;
mod random;
mod speaker;
mod tally;
#[cfg(all(test, feature = "apps"))]
mod tests;
#[cfg(feature = "apps")]
mod tracing;

use std::fmt;

pub(crate) use clock::MAX_RUN_MS;
pub(crate) use code_page::CodePage;
#[cfg(feature = "unstable-internals")]
pub use graphics::fill_vesa_screen;
#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
pub(crate) use host::EditorInput;
pub use host::{Button, Stop};
pub(crate) use host::{Host, Input, InputKind, Note, Observer, Point, Press, ReadKind, Wait};
pub use key::Key;
pub(crate) use key::Modifiers;
pub use mouse::{Event, Mouse};
#[cfg(not(feature = "apps"))]
use no_emulation::Emulation;
pub(crate) use platform::{Edition, Platform};
pub use random::BorlandRand;
#[cfg(feature = "apps")]
pub(crate) use {
    choice::Choice, code_page::dos_glyph, emulation::*, graphics::GRAPHICS_MEMORY, host::Origin,
    host::Pausing, host::Traced,
};

use crate::dos::screen::{Cell, Rect, Screen};

/// A PC's screen, keyboard, mouse, clock, speaker and random generator, behind Turbo C's calls and
/// a few that games want. [`Console::builder`] makes one.
///
/// Positions count from 1, column first. A call that can wait returns [`Stop`] when the program
/// must end. A console stays on the thread that made it.
///
/// ```
/// use turbosnake::{Console, KeyScript, color, cprintf};
///
/// let mut con = Console::headless("500 Up".parse::<KeyScript>()?, 1);
/// con.gotoxy(3, 1);
/// con.textcolor(color::YELLOW);
/// cprintf!(con, "╔ {:04X} ╗", con.bioskey(0)?);
/// assert!(con.screen().text().starts_with("  ╔ 4800 ╗\n"));
/// assert_eq!(con.elapsed_ms(), 500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Console {
    platform: Platform,
    edition: Edition,
    decoder: code_page::Decoder,
    ansi: ansi::Ansi,
    /// What output goes to. On Windows another buffer may be the one that is shown.
    screen: Screen,
    attribute: u8,
    /// The conio window.
    window: Rect,
    /// conio's `_wscroll`: text that wraps at the window's edge moves down a row.
    wscroll: bool,
    /// conio's `directvideo`: it writes to video memory, and not through the BIOS.
    directvideo: bool,
    /// What is being printed was typed.
    is_echo: bool,
    keyboard: keyboard::Keyboard,
    video: graphics::Video,
    held_keys: held_keys::HeldKeys,
    line: line_input::Line,
    mouse: mouse::MouseState,
    clock: clock::Clock,
    generator: random::Generator,
    host: Box<dyn Host>,
    observers: observers::Observers,
    tally: tally::Tally,
    emulation: Emulation,
}

impl Console {
    pub(crate) fn new(host: Box<dyn Host>, platform: Platform, seed: u32) -> Self {
        let mut screen = Screen::new(Screen::DOS_SIZE);
        screen.bright_backgrounds = platform == Platform::Windows;
        let code_page = match platform {
            Platform::Dos => CodePage::Cp437,
            Platform::Windows => CodePage::Gbk,
        };
        Self {
            platform,
            edition: Edition::default(),
            decoder: code_page::Decoder::new(code_page),
            ansi: ansi::Ansi::default(),
            window: screen.area(),
            screen,
            attribute: Cell::NORMAL,
            wscroll: true,
            directvideo: true,
            is_echo: false,
            keyboard: keyboard::Keyboard::default(),
            video: graphics::Video::default(),
            held_keys: held_keys::HeldKeys::default(),
            line: line_input::Line::new(platform),
            mouse: mouse::MouseState::default(),
            clock: clock::Clock::new(seed),
            generator: random::Generator::new(platform),
            host,
            observers: observers::Observers::default(),
            tally: tally::Tally::default(),
            emulation: Emulation::new(platform),
        }
    }

    /// What is on display.
    pub fn screen(&self) -> &Screen {
        self.emulation.shown(&self.screen)
    }

    /// [`screen`](Self::screen), borrowed beside the host.
    fn host_and_screen(&mut self) -> (&mut dyn Host, &Screen) {
        (&mut *self.host, self.emulation.shown(&self.screen))
    }

    /// Blanks the screen and gives it a new number of columns and rows. They are clamped to between
    /// 2×1 and 250×100. A window follows the new size. In a graphics mode nothing happens.
    ///
    /// ```
    /// let mut con = turbosnake::Console::builder().headless();
    /// con.resize((40, 12));
    /// assert_eq!(con.screen().size(), (40, 12));
    /// ```
    pub fn resize(&mut self, size: (usize, usize)) {
        if self.is_graphic() {
            return;
        }
        self.screen = self.screen.blank_of_size(size);
        self.window = self.screen.area();
        self.emulation.size_was_chosen();
        self.blank(self.window, self.attribute);
        self.observers.each(|observer| observer.cleared());
    }

    /// The text and the cursor stay, as far as they fit.
    fn resize_keeping_text(&mut self, size: (usize, usize)) {
        let old = self.screen.clone();
        self.resize(size);
        self.screen.copy_text_of(&old);
    }
}

impl fmt::Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Console at {} ms: {:?}", self.elapsed_ms(), self.screen())
    }
}
