//! The Console: the one place where Turbo C, DOS, BIOS and Windows console behaviour lives.

mod ansi;
mod bios;
mod blocks;
#[cfg(feature = "cli")]
mod buffer_calls;
#[cfg(feature = "cli")]
mod calendar;
#[cfg(feature = "cli")]
mod call;
mod chance;
mod clock;
mod code_page;
mod conio;
#[cfg(feature = "cli")]
mod dispatch;
mod events;
mod graphics;
mod growth;
mod handlers;
mod host;
mod input;
#[cfg(feature = "cli")]
mod interrupts;
mod key;
mod keyboard;
mod line_input;
mod memory;
mod mouse;
mod observers;
mod output;
mod pace;
mod platform;
mod ports;
mod registers;
mod speaker;
mod switches;
mod system;
mod tally;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod warning;
mod windows;

use std::fmt;

#[cfg(feature = "cli")]
pub(crate) use calendar::{Date, Zone};
#[cfg(feature = "cli")]
pub(crate) use call::{Block, BufferCall, BufferInfo, Call, CharInfo, Edges, Reply, Text};
pub use chance::BorlandRand;
pub(crate) use clock::MAX_RUN_MS;
pub(crate) use code_page::CodePage;
pub(crate) use events::InputEvent;
pub(crate) use graphics::GRAPHICS_MEMORY;
pub(crate) use handlers::{Handlers, Irq, STEPS_PER_MS, Until};
pub use host::Stop;
pub(crate) use host::{
    Button, Host, Input, Note, Observer, Point, Press, Reading, Sense, Traced, Wait,
};
pub(crate) use key::{Key, Modifiers};
pub(crate) use mouse::Choice;
pub(crate) use pace::{Processor, Speed};
pub(crate) use platform::{Edition, Platform};
pub(crate) use registers::{CARRY_FLAG, NoMemory, ProgramMemory, Registers};
pub(crate) use warning::Warning;
pub(crate) use windows::BufferId;

use crate::screen::{Cell, Rect, Screen};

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
    edition: Edition,
    first_rules: bool,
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
    /// conio's `_wscroll`: text that wraps at the window's edge moves down a row.
    wscroll: bool,
    /// conio's `directvideo`: it writes to video memory, and not through the BIOS.
    directvideo: bool,
    /// What is being printed was typed.
    is_echo: bool,
    spare_text: memory::SpareText,
    keyboard: keyboard::Keyboard,
    video: graphics::Video,
    switches: switches::Switches,
    line: line_input::Line,
    events: events::Events,
    mouse: mouse::Mouse,
    ports: ports::Ports,
    interrupts: handlers::Interrupts,
    clock: clock::Clock,
    pace: pace::Pace,
    #[cfg(feature = "cli")]
    zone: Option<Zone>,
    generator: chance::Generator,
    host: Box<dyn Host>,
    observers: observers::Observers,
    warnings: warning::Warnings,
    tally: tally::Tally,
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
            first_rules: false,
            decoder: code_page::Decoder::new(code_page),
            ansi: ansi::Ansi::default(),
            english_prompts: false,
            window: screen.area(),
            screen,
            buffers: windows::Buffers::default(),
            growth: (platform == Platform::Windows).then(growth::Growth::default),
            attribute: Cell::NORMAL,
            bios_cursor: bios::NORMAL_CURSOR,
            wscroll: true,
            directvideo: true,
            is_echo: false,
            spare_text: memory::SpareText::default(),
            keyboard: keyboard::Keyboard::default(),
            video: graphics::Video::default(),
            switches: switches::Switches::default(),
            line: line_input::Line::default(),
            events: events::Events::default(),
            mouse: mouse::Mouse::default(),
            ports: ports::Ports::default(),
            interrupts: handlers::Interrupts::default(),
            clock: clock::Clock::new(seed),
            pace: pace::Pace::default(),
            #[cfg(feature = "cli")]
            zone: None,
            generator: chance::Generator::new(platform),
            host,
            observers: observers::Observers::default(),
            warnings: warning::Warnings::default(),
            tally: tally::Tally::default(),
        }
    }

    /// What is on display.
    pub fn screen(&self) -> &Screen {
        self.buffers.shown(&self.screen)
    }

    pub(crate) fn platform(&self) -> Platform {
        self.platform
    }

    pub(crate) fn set_edition(&mut self, edition: Edition) {
        self.edition = edition;
    }

    fn edition(&self) -> Edition {
        if self.first_rules { Edition::TurboC2 } else { self.edition }
    }

    /// Makes C programs behave as they did in the first release, whose recordings say `rules 1`.
    /// It overrides the edition and the speed.
    pub(crate) fn keep_first_rules(&mut self) {
        self.first_rules = true;
    }

    pub(crate) fn has_first_rules(&self) -> bool {
        self.first_rules
    }

    /// Returns the host that it had.
    pub(crate) fn replace_host(&mut self, host: Box<dyn Host>) -> Box<dyn Host> {
        std::mem::replace(&mut self.host, host)
    }

    /// Makes the screen a new size, within `screen::MAX_SIZE`, and blanks it. A graphics mode keeps
    /// its own.
    pub(crate) fn resize(&mut self, size: (usize, usize)) {
        if self.is_graphic() {
            return;
        }
        let old = std::mem::replace(&mut self.screen, Screen::new(size));
        self.screen.cursor_shape = old.cursor_shape;
        self.screen.bright_backgrounds = old.bright_backgrounds;
        self.window = self.screen.area();
        self.growth = None;
        self.blank(self.window, self.attribute);
        self.observers.each(|observer| observer.cleared());
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.host.set_title(title);
    }

    /// Shows a piece of news beside the screen. An empty one takes it away.
    pub(crate) fn notify(&mut self, notice: &str) {
        self.host.notify(notice);
    }
}

impl fmt::Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Console at {} ms: {:?}", self.elapsed_ms(), self.screen())
    }
}
