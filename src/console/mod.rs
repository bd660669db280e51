//! The Console: the one place where Turbo C, DOS, BIOS and Windows console behaviour lives.

mod ansi;
mod bios;
mod blocks;
mod chance;
mod clock;
mod code_page;
mod conio;
mod growth;
mod host;
mod key;
mod keyboard;
mod line_input;
mod output;
mod system;
mod windows;

use std::any::Any;
use std::cell::RefCell;
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

pub(crate) use bios::Registers;
pub use chance::BorlandRand;
pub(crate) use clock::MAX_RUN_MS;
pub(crate) use code_page::CodePage;
pub use host::Stop;
pub(crate) use host::{Call, Host, Observer, Press, Wait};
pub(crate) use key::{Key, Modifiers};
pub(crate) use windows::BufferId;

use crate::screen::{Bitmap, Cell, Rect, Screen};

/// The machine that a program was written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Dos,
    Windows,
}

/// A PC's text screen, keyboard, clock and random generator, behind Turbo C's calls.
///
/// Positions count from 1, column first. A call that can wait returns [`Stop`] when the program
/// must end.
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
    decoder: code_page::Decoder,
    ansi: ansi::Ansi,
    english_prompts: bool,
    /// What output goes to. On Windows another buffer may be the one that is shown.
    screen: Screen,
    buffers: windows::Buffers,
    /// `None` on DOS, and once the program has chosen a size.
    growth: Option<growth::Growth>,
    attribute: u8,
    /// The conio window.
    window: Rect,
    /// The scan lines that the BIOS reports for the cursor.
    bios_cursor: u16,
    cells_written: u64,
    keyboard: keyboard::Keyboard,
    clock: clock::Clock,
    generator: chance::Generator,
    host: Box<dyn Host>,
    observer: Option<Rc<RefCell<dyn Observer>>>,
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
            decoder: code_page::Decoder::new(code_page),
            ansi: ansi::Ansi::default(),
            english_prompts: false,
            window: screen.area(),
            screen,
            buffers: windows::Buffers::default(),
            growth: (platform == Platform::Windows).then(growth::Growth::default),
            attribute: Cell::NORMAL,
            bios_cursor: bios::NORMAL_CURSOR,
            cells_written: 0,
            keyboard: keyboard::Keyboard::default(),
            clock: clock::Clock::new(seed),
            generator: chance::Generator::new(platform),
            host,
            observer: None,
        }
    }

    /// What is on display.
    pub fn screen(&self) -> &Screen {
        self.buffers.shown(&self.screen)
    }

    pub(crate) fn platform(&self) -> Platform {
        self.platform
    }

    /// How many cells the program has written, changed or not. A bitmap counts its bytes.
    #[cfg(test)]
    pub(crate) fn cells_written(&self) -> u64 {
        self.cells_written
    }

    /// Makes the screen a new size, within `screen::MAX_SIZE`, and blanks it.
    pub(crate) fn resize(&mut self, size: (usize, usize)) {
        let old = std::mem::replace(&mut self.screen, Screen::new(size));
        self.screen.cursor_shape = old.cursor_shape;
        self.screen.bright_backgrounds = old.bright_backgrounds;
        self.window = self.screen.area();
        self.growth = None;
        self.blank(self.window, self.attribute);
    }

    /// Shows a one-bit display in place of the text, and writes `bytes` to one of its pages from
    /// column `x`. What does not fit is dropped.
    pub(crate) fn draw_page(&mut self, page: usize, x: usize, bytes: &[u8]) {
        let bitmap = self.screen.bitmap.get_or_insert_with(|| Box::new(Bitmap::dark()));
        let columns = bitmap.pages.get_mut(page).into_iter().flatten().skip(x);
        for (column, &byte) in columns.zip(bytes) {
            *column = byte;
            self.cells_written += 1;
        }
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.host.set_title(title);
    }

    pub(crate) fn observe(&mut self, observer: Rc<RefCell<dyn Observer>>) {
        self.observer = Some(observer);
    }

    /// A watch point: offers a port's data to `compare`, and does nothing in other runs.
    #[track_caller]
    pub(crate) fn watch(&self, data: &dyn Any) {
        if let Some(observer) = &self.observer {
            observer.borrow_mut().watch(data, Location::caller(), self.elapsed_ms());
        }
    }

    /// Tells `compare` the line on which a C program is about to make a call.
    pub(crate) fn mark(&self, file: usize, line: usize) {
        if let Some(observer) = &self.observer {
            observer.borrow_mut().mark(file, line);
        }
    }

    #[track_caller]
    #[inline]
    fn trace(&self, text: fmt::Arguments<'_>) {
        if let Some(observer) = &self.observer {
            let call = Call { text, caller: Location::caller() };
            observer.borrow_mut().call(call, self.screen(), self.elapsed_ms());
        }
    }
}

impl fmt::Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Console at {} ms: {:?}", self.elapsed_ms(), self.screen())
    }
}
