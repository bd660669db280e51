//! The Windows console's own calls. Positions count from 0.

use super::growth::ROOMY;
use crate::dos::console::ansi::Wrapping;
use crate::dos::console::{Console, Platform};
use crate::dos::screen::{Cell, Glyph, Screen};

const MAX_BUFFERS: usize = 64;

/// A screen buffer. The default, 0, is the one behind standard output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BufferId(pub(crate) usize);

/// The screen buffers beyond the first, each with its attribute.
#[derive(Clone, Default)]
pub(super) struct Buffers {
    extra: Vec<(Screen, u8)>,
    pub(super) shown: BufferId,
    /// The buffer that output goes to. During `with_buffer` it is swapped with the first.
    selected: BufferId,
    /// The program has set its window's size. The screen then follows that, and not the buffer's
    /// size.
    pub(super) window_sized: bool,
    /// The size of buffer that the program has, where the screen shows less.
    pub(super) full_size: (usize, usize),
}

impl Buffers {
    /// About how many bytes a clone takes.
    pub(super) fn bytes(&self) -> usize {
        self.extra.iter().map(|(screen, _)| screen.bytes()).sum()
    }

    pub(super) fn count(&self) -> usize {
        1 + self.extra.len()
    }

    /// `None` once there are too many.
    pub(super) fn add(&mut self, screen: Screen) -> Option<BufferId> {
        if self.extra.len() >= MAX_BUFFERS {
            return None;
        }
        self.extra.push((screen, Cell::NORMAL));
        Some(BufferId(self.extra.len()))
    }

    pub(super) fn shown<'a>(&'a self, selected: &'a Screen) -> &'a Screen {
        match self.shown {
            id if id == self.selected => selected,
            BufferId(0) => &self.extra[self.selected.0 - 1].0,
            BufferId(id) => &self.extra[id - 1].0,
        }
    }

    pub(super) fn is_shown(&self, buffer: BufferId) -> bool {
        self.shown == buffer
    }

    pub(super) fn writes_to_first(&self) -> bool {
        self.selected == BufferId::default()
    }

    /// Every buffer except the one that output goes to.
    pub(super) fn others(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.extra.iter_mut().map(|(screen, _)| screen)
    }
}

impl Console {
    /// Returns false for a position that the screen cannot grow to hold.
    #[doc(alias = "SetConsoleCursorPosition")]
    #[track_caller]
    pub(crate) fn set_console_cursor_position(&mut self, x: i32, y: i32) -> bool {
        self.widen_window_to(x, y);
        let place = self.place(x, y);
        if let Some((column, row)) = place {
            self.screen.move_cursor(column, row);
        }
        self.trace("SetConsoleCursorPosition", format_args!("{x}, {y}"));
        place.is_some()
    }

    /// A real window scrolls to a cursor that is elsewhere in its buffer. Here it grows.
    fn widen_window_to(&mut self, x: i32, y: i32) {
        let (Ok(column), Ok(row)) = (usize::try_from(x), usize::try_from(y)) else { return };
        let Buffers { window_sized, full_size, .. } = self.emulation.buffers;
        if window_sized && column < full_size.0 && row < full_size.1 {
            let (columns, rows) = self.screen.size();
            self.set_console_screen_buffer_size((columns.max(column + 1), rows.max(row + 1)));
        }
    }

    /// `SetConsoleMode` of a screen buffer.
    pub(crate) fn set_output_mode(&mut self, mode: u32) {
        const ENABLE_WRAP_AT_EOL_OUTPUT: u32 = 0x02;
        const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x04;
        self.ansi.wrapping = match mode {
            _ if mode & ENABLE_WRAP_AT_EOL_OUTPUT == 0 => Wrapping::Never,
            _ if mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING != 0 => Wrapping::Late,
            _ => Wrapping::AtOnce,
        };
    }

    /// The colours of all buffers, each `0x00RRGGBB`.
    #[doc(alias = "SetConsoleScreenBufferInfoEx")]
    pub(crate) fn set_text_palette(&mut self, palette: [u32; 16]) {
        for screen in self.emulation.buffers.others().chain([&mut self.screen]) {
            screen.palette = palette;
        }
    }

    /// False if there can be no such screen. The text stays, as far as it fits.
    #[doc(alias = "SetConsoleScreenBufferSize")]
    pub(crate) fn set_console_screen_buffer_size(&mut self, size: (usize, usize)) -> bool {
        match size {
            _ if !Screen::can_be(size) => return false,
            _ if size == self.screen.size() => self.emulation.growth = None,
            _ => self.resize_keeping_text(size),
        }
        true
    }

    /// A blank buffer of the current size, or `None` once there are too many.
    #[doc(alias = "CreateConsoleScreenBuffer")]
    pub(crate) fn create_console_screen_buffer(&mut self) -> Option<BufferId> {
        let mut screen = Screen::new(self.screen.size());
        screen.bright_backgrounds = true;
        screen.palette = self.screen.palette;
        screen.upper_half = self.screen.upper_half;
        self.emulation.buffers.add(screen)
    }

    #[doc(alias = "SetConsoleActiveScreenBuffer")]
    #[track_caller]
    pub(crate) fn set_console_active_screen_buffer(&mut self, buffer: BufferId) -> bool {
        let known = buffer.0 <= self.emulation.buffers.extra.len();
        if known {
            self.emulation.buffers.shown = buffer;
        }
        self.trace("SetConsoleActiveScreenBuffer", format_args!("{}", buffer.0));
        known
    }

    /// Directs the output calls in `act` to `buffer`. `None` if there is no such buffer.
    pub(crate) fn with_buffer<T>(
        &mut self,
        buffer: BufferId,
        act: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if buffer.0 < self.emulation.buffers.count() {
            Some(self.on_buffer(buffer, act))
        } else {
            None
        }
    }

    /// The same for a buffer that is known to exist.
    #[inline]
    pub(super) fn on_buffer<T>(&mut self, buffer: BufferId, act: impl FnOnce(&mut Self) -> T) -> T {
        let old = self.emulation.buffers.selected;
        if buffer == old {
            return act(self);
        }
        let (window, size) = (self.window, self.screen.size());
        self.select_buffer(buffer);
        let result = act(self);
        self.select_buffer(old);
        if self.platform == Platform::Dos && self.screen.size() == size {
            self.window = window;
        }
        result
    }

    fn select_buffer(&mut self, buffer: BufferId) {
        let buffers = &mut self.emulation.buffers;
        // The first swap brings the first buffer back, and the second puts it aside.
        for BufferId(id) in [buffers.selected, buffer] {
            if let Some((screen, attribute)) = buffers.extra.get_mut(id.wrapping_sub(1)) {
                std::mem::swap(&mut self.screen, screen);
                std::mem::swap(&mut self.attribute, attribute);
            }
        }
        buffers.selected = buffer;
        self.window = self.screen.area();
    }

    /// Writes characters from a position on, into the following rows too. The cells keep their
    /// colours and the cursor stays. Returns the number of cells written.
    #[doc(alias = "WriteConsoleOutputCharacter", alias = "FillConsoleOutputCharacter")]
    #[track_caller]
    pub(crate) fn write_console_output_character(
        &mut self,
        glyphs: impl IntoIterator<Item = Glyph>,
        x: i32,
        y: i32,
    ) -> usize {
        let glyphs = glyphs.into_iter();
        let mut written = 0;
        // A single write of exactly 120×30 cells is a whole frame, made for the window of Windows
        // 10.
        if glyphs.size_hint().0 == ROOMY.0 * ROOMY.1 {
            self.make_room(ROOMY.0 as i32 - 1, 0);
        }
        if let Some((column, row)) = self.place(x, y) {
            let mut places = self.run_of_cells(column, row);
            for glyph in glyphs {
                let Some((column, row)) = places.next() else {
                    break;
                };
                self.put(column, row, Cell::new(glyph, self.attribute_at(column, row)));
                written += 1;
                if matches!(glyph, Glyph::Left(_)) && places.next().is_some() {
                    written += 1;
                }
            }
        }
        self.trace("WriteConsoleOutputCharacter", format_args!("{written} cells, {x}, {y}"));
        written
    }

    /// Recolours cells from a position on, and returns how many.
    #[doc(alias = "WriteConsoleOutputAttribute", alias = "FillConsoleOutputAttribute")]
    pub(crate) fn write_console_output_attribute(
        &mut self,
        attributes: impl IntoIterator<Item = u8>,
        x: i32,
        y: i32,
    ) -> usize {
        let Some((column, row)) = self.place(x, y) else {
            return 0;
        };
        let mut written = 0;
        for ((column, row), attribute) in self.run_of_cells(column, row).zip(attributes) {
            self.screen.set_attribute(column, row, attribute);
            written += 1;
        }
        self.tally.add(written);
        written
    }

    fn place(&mut self, x: i32, y: i32) -> Option<(usize, usize)> {
        self.make_room(x, y);
        let (column, row) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        self.screen.cell(column, row).map(|_| (column, row))
    }

    /// The columns and rows from a position to the end of the screen.
    pub(in crate::dos::console) fn run_of_cells(
        &self,
        column: usize,
        row: usize,
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (columns, rows) = self.screen.size();
        let next = move |&(column, row): &(usize, usize)| {
            if column + 1 < columns {
                Some((column + 1, row))
            } else {
                (row + 1 < rows).then_some((0, row + 1))
            }
        };
        std::iter::successors(Some((column, row)), next)
    }
}
