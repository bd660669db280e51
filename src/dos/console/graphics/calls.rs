//! A C program's `graphics.h`: opening and closing it, its errors, its pages and its palette.

use super::NO_SURFACE;
use super::card::{Layout, PAGES};
use super::dac::Dac;
use crate::dos::bgi::errors::{self, INVALID_MODE, NOT_INITIALIZED};
use crate::dos::bgi::modes::{self, VGA, VGAHI};
use crate::dos::bgi::{Answer, Drawing, GraphicsCall, Surface};
use crate::dos::console::{Console, Platform, Stop, Text};
use crate::dos::screen::{Device, Format};

/// The smallest and the largest width or height of WinBGIm's window.
const WINDOW_SIDES: (i32, i32) = (16, 2000);

const DETECT: i32 = 0;

impl Console {
    /// `None` means that the library has printed its complaint, and the program must end.
    pub(crate) fn graphics_call(&mut self, call: GraphicsCall<'_>) -> Result<Option<Answer>, Stop> {
        let video = &mut self.video;
        let (driver, mode) = video.opened.unwrap_or((VGA, VGAHI));
        let (driver_name, modes) = modes::driver(driver).unwrap_or_default();
        let text = |text: &str| Ok(Some(Answer::Bytes([text.as_bytes(), b"\0"].concat())));
        let number = match call {
            GraphicsCall::InitGraph { driver, mode } => self.init_graph(driver, mode),
            GraphicsCall::InitWindow { size, double_buffered, title } => {
                self.init_window(size, double_buffered);
                self.set_title(&self.string_of(Text::Bytes(title)));
                0
            }
            GraphicsCall::GraphResult => std::mem::take(&mut video.error),
            GraphicsCall::GraphMode => mode,
            GraphicsCall::LastMode(..0) => modes.len() as i32 - 1,
            GraphicsCall::LastMode(other) => {
                modes::driver(other).map_or(-1, |(_, all)| all.len() as i32 - 1)
            }
            GraphicsCall::DriverName => return text(driver_name),
            GraphicsCall::ModeName(mode) => {
                return text(modes.get(mode as usize).map_or("", |mode| mode.name));
            }
            GraphicsCall::ErrorMessage(code) => {
                return text(&errors::error_message(code, video.opened.map(|_| driver_name)));
            }
            GraphicsCall::ActivePage => video.card.active_page as i32,
            GraphicsCall::VisualPage => video.card.visual_page as i32,
            GraphicsCall::PaletteEntry(entry) => video.card.dac.entries[entry as usize % 16].into(),
            GraphicsCall::BkColor => video.background,
            GraphicsCall::Ask(query) => video.bgi.as_ref().map_or(0, |bgi| bgi.answer(query)),
            GraphicsCall::MouseAt(axis) => <[u16; 2]>::from(self.poll_pointer()?)[axis % 2].into(),
            GraphicsCall::MouseClick { message, take } => {
                let click = self.mouse_message(message, take)?;
                click.map_or(-1, |(x, y)| i32::from(y) << 16 | i32::from(x))
            }
            GraphicsCall::CloseGraph
            | GraphicsCall::SetGraphMode(_)
            | GraphicsCall::RestoreCrtMode
                if video.opened.is_none() =>
            {
                video.error = NOT_INITIALIZED;
                0
            }
            _ if video.opened.is_none() => {
                self.printf_bytes(b"\nBGI Error: Graphics not initialized (use 'initgraph')\n");
                return Ok(None);
            }
            GraphicsCall::Draw(drawing) => return self.draw(drawing).map(Some),
            command => self.graphics_command(command, driver).map(|()| 0)?,
        };
        Ok(Some(Answer::Number(number)))
    }

    /// A fast path for `putpixel`, which programs call for every pixel. If it returns false, the
    /// caller must take the general path.
    #[inline]
    pub(crate) fn put_pixel_quickly(&mut self, x: i32, y: i32, color: i32) -> bool {
        let Some(bgi) = &self.video.bgi else { return false };
        // An RGB colour of WinBGIm's may need a new palette entry, which the general path makes.
        if self.video.opened.is_none() || (bgi.surface().is_window && color > 255) {
            return false;
        }
        self.active_graphics().put_numbered_pixel(x, y, color);
        true
    }

    fn draw(&mut self, drawing: Drawing<'_>) -> Result<Answer, Stop> {
        let card = &self.video.card;
        let is_on_show = card.layout.is_some() && card.active_page == card.visual_page;
        if is_on_show && self.bgi().erases_all(&drawing) {
            self.charge_erase()?;
            self.forget_printed_text();
        }
        let mixtures = self.bgi().mixtures.len();
        let answer = self.active_graphics().perform(drawing);
        if self.bgi().mixtures.len() != mixtures {
            self.show_palette();
        }
        Ok(answer.unwrap_or_else(|code| {
            self.video.error = code;
            Answer::Number(-1)
        }))
    }

    fn graphics_command(&mut self, call: GraphicsCall<'_>, driver: i32) -> Result<(), Stop> {
        let card = &mut self.video.card;
        match call {
            GraphicsCall::CloseGraph => self.closegraph(),
            GraphicsCall::RestoreCrtMode => self.leave_graphics(),
            GraphicsCall::SetGraphMode(mode) => match self.bgi().surface() {
                window if window.is_window => self.open_window(window.size),
                _ if self.open(driver, mode) => {}
                _ => self.video.error = INVALID_MODE,
            },
            GraphicsCall::GraphDefaults => {
                self.bgi().reset();
                self.reset_palette();
            }
            GraphicsCall::SetActivePage(page) => card.active_page = page as usize % PAGES,
            GraphicsCall::SetVisualPage(page) => self.flip_to(page as usize % PAGES)?,
            GraphicsCall::SwapBuffers => {
                let drawn = std::mem::replace(&mut card.active_page, card.visual_page);
                self.flip_to(drawn)?;
            }
            GraphicsCall::SetPalette(entry @ 0..16, register) => {
                card.dac.entries[entry as usize] = register as u8;
                if entry == 0 {
                    self.video.background = 0;
                }
            }
            GraphicsCall::SetRgbPalette(numbers)
                if card.layout.is_some_and(|layout| layout.format != Format::Indexed) =>
            {
                self.bgi().set_high_color(numbers);
            }
            GraphicsCall::SetRgbPalette([register, levels @ ..]) => {
                card.dac.registers[usize::from(register as u8)] =
                    levels.map(|level| level as u8 & 63);
            }
            GraphicsCall::SetBkColor(color) => self.set_background(color),
            _ => {}
        }
        self.show_palette();
        Ok(())
    }

    /// Shows another page. Games are paced by this as by erasing the screen, so it takes the same
    /// time.
    fn flip_to(&mut self, page: usize) -> Result<(), Stop> {
        if page != self.video.card.visual_page {
            self.charge_erase()?;
            self.show_page(page);
        }
        Ok(())
    }

    fn set_background(&mut self, color: i32) {
        let surface = self.bgi().surface();
        let index = self.bgi().index_of(color);
        let entries = &mut self.video.card.dac.entries;
        match (color, surface.last_color) {
            _ if surface.is_window => self.bgi().background = index,
            (0, _) => entries[0] = 0,
            (1..16, 15) => entries[0] = entries[usize::from(index)],
            (1..16, _) => entries[0] = Dac::entry_for(index as u8),
            _ => return,
        }
        self.video.background = color;
    }

    /// Returns the driver, or the error.
    fn init_graph(&mut self, driver: i32, mode: i32) -> i32 {
        let (driver, mode) = if driver == DETECT { (VGA, VGAHI) } else { (driver, mode) };
        // A program with both `windows.h` and `graphics.h` was written for WinBGIm, the Windows
        // port.
        if self.platform == Platform::Windows {
            self.open_window((640, 480));
            return VGA;
        }
        self.video.error = match modes::driver(driver) {
            Ok(_) if self.open(driver, mode) => 0,
            Ok(_) => INVALID_MODE,
            Err(code) => code,
        };
        if self.video.error == 0 { driver } else { self.video.error }
    }

    fn init_window(&mut self, (width, height): (i32, i32), double_buffered: bool) {
        let [width, height] =
            [width, height].map(|side| side.clamp(WINDOW_SIDES.0, WINDOW_SIDES.1) as usize);
        self.open_window((width, height));
        self.video.card.active_page = double_buffered.into();
    }

    fn open_window(&mut self, size: (usize, usize)) {
        // On Windows, earlier text would stay in the console window, so it is kept.
        let text = self.screen.clone();
        self.enter_graphics(Layout {
            bios_mode: 0x12,
            size,
            last_color: 15,
            format: Format::Indexed,
            device: Device::Desktop,
        });
        self.start_library(
            (VGA, VGAHI),
            Surface { size, last_color: 255, is_window: true, ..NO_SURFACE },
        );
        let (column, row) = text.cursor();
        let first = (row + 1).saturating_sub(self.screen.size().1);
        for (index, &cell) in text.cells().iter().skip(first * text.size().0).enumerate() {
            self.screen.put(index % text.size().0, index / text.size().0, cell);
        }
        self.screen.move_cursor(column, row - first);
    }
}
