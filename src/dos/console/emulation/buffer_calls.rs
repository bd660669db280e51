//! The calls of Windows on a screen buffer. Those that take no [`BufferId`] act on the buffer that
//! [`Console::with_buffer`] has selected.

use std::iter;

use super::text::Text;
use crate::dos::console::{BufferId, Console, Stop};
use crate::dos::screen::{Cell, CursorShape, Glyph, MAX_SIZE};

/// Left, top, right and bottom, edges included. They count from 0.
pub(crate) type Edges = [i32; 4];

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

impl Console {
    /// `GetConsoleScreenBufferInfo`.
    pub(crate) fn buffer_info(&mut self) -> BufferInfo {
        self.make_room(0, 0);
        let (columns, rows) = self.screen.size();
        let full_size = self.emulation.buffers.full_size;
        BufferInfo {
            size: (columns.max(full_size.0), rows.max(full_size.1)),
            window: (columns, rows),
            cursor: self.screen.cursor(),
            cursor_shape: self.screen.cursor_shape,
            attribute: self.attribute,
        }
    }

    pub(crate) fn set_buffer_size(&mut self, size: (i32, i32)) -> bool {
        let fits = size.0 > 0 && size.1 > 0;
        let fits = fits && (self.emulation.buffers.window_sized || self.fit(size));
        if fits {
            self.emulation.buffers.full_size = (size.0 as usize, size.1 as usize);
        }
        fits
    }

    /// `SetConsoleWindowInfo`.
    pub(crate) fn set_buffer_window(&mut self, absolute: bool, area: Edges) -> bool {
        let [left, top, right, bottom] = short(area);
        let size = (right - left + 1, bottom - top + 1);
        if self.emulation.buffers.full_size == (0, 0) {
            self.emulation.buffers.full_size = self.screen.size();
        }
        // Programs shrink the window to almost nothing before they resize the buffer. That is not a
        // size to show.
        self.emulation.buffers.window_sized = absolute && size.0 > 2 && size.1 > 2;
        !self.emulation.buffers.window_sized || self.fit(size)
    }

    /// Returns the number of cells written.
    pub(crate) fn write_characters(&mut self, (x, y): (i32, i32), text: Text<'_>) -> usize {
        self.write_console_output_character(self.glyphs_of(text), x, y)
    }

    /// Fills with the first character of the text, and returns the number of cells written. `None`
    /// if there is no such buffer or character.
    pub(crate) fn fill_characters(
        &mut self,
        buffer: BufferId,
        (x, y): (i32, i32),
        text: Text<'_>,
        count: usize,
    ) -> Result<Option<usize>, Stop> {
        // Filling the whole buffer is Microsoft's recipe for clearing the screen, so it takes as
        // long as any other erase.
        if (x, y) == (0, 0)
            && self.emulation.buffers.is_shown(buffer)
            && count >= self.screen().cells().len()
        {
            self.charge_erase()?;
            self.observers.each(|observer| observer.cleared());
        }
        let written = self.with_buffer(buffer, |con| {
            let glyph = *con.glyphs_of(text).first()?;
            Some(con.write_console_output_character(iter::repeat_n(glyph, count), x, y))
        });
        Ok(written.flatten())
    }

    pub(crate) fn read_characters(&self, at: (i32, i32), count: usize) -> Vec<u8> {
        self.cells_from(at, count).map(|cell| self.byte_of(cell)).collect()
    }

    pub(crate) fn read_wide_characters(&self, at: (i32, i32), count: usize) -> String {
        self.cells_from(at, count).filter_map(Cell::char).collect()
    }

    pub(crate) fn read_attributes(&self, at: (i32, i32), count: usize) -> Vec<u8> {
        self.cells_from(at, count).map(Cell::attribute).collect()
    }

    /// `ScrollConsoleScreenBuffer`.
    pub(crate) fn scroll_buffer(
        &mut self,
        area: Edges,
        clip: Option<Edges>,
        to: (i32, i32),
        fill: CharInfo,
        wide: bool,
    ) {
        let glyph = self.glyphs_of_row(&[fill], wide).first().copied();
        let glyph = glyph.filter(|glyph| !matches!(glyph, Glyph::Left(_)));
        let fill = Cell::new(glyph.unwrap_or(Glyph::Byte(b' ')), fill.attribute);
        self.scroll_block(short(area), clip, to, fill);
    }

    /// Resizes the screen for a program that has sized its buffer or its window. A buffer taller
    /// than any screen is meant as scrollback, so only its width is used.
    fn fit(&mut self, (columns, rows): (i32, i32)) -> bool {
        let (columns, rows) = (columns as usize, rows as usize);
        if !(MAX_SIZE.1 + 1..=i16::MAX as usize).contains(&rows) {
            return self.set_console_screen_buffer_size((columns, rows));
        }
        let growth = self.emulation.growth.take();
        let fits = self.set_console_screen_buffer_size((columns, self.screen.size().1));
        self.emulation.growth = growth;
        fits
    }

    /// Up to `count` cells from a position on, into the following rows too.
    fn cells_from(&self, (x, y): (i32, i32), count: usize) -> impl Iterator<Item = Cell> {
        let screen = &self.screen;
        let column = x as usize;
        let row = y as usize;
        let start = screen.cell(column, row).map(|_| row * screen.size().0 + column);
        start.map_or(&[][..], |start| &screen.cells()[start..]).iter().copied().take(count)
    }

    fn screen_edges(&self) -> Edges {
        let (columns, rows) = self.screen.size();
        [0, 0, columns as i32 - 1, rows as i32 - 1]
    }

    /// `WriteConsoleOutput`. Returns the area that was written.
    pub(crate) fn write_block(&mut self, block: Block, cells: &[CharInfo]) -> Edges {
        self.make_room_towards(block.covered());
        let area = overlap(block.covered(), self.screen_edges());
        for y in area[1]..=area[3] {
            let Some(row) = cells.get(block.row(area, y)) else { break };
            self.write_console_output_character(self.glyphs_of_row(row, block.wide), area[0], y);
            self.write_console_output_attribute(row.iter().map(|cell| cell.attribute), area[0], y);
        }
        area
    }

    fn glyphs_of_row(&self, row: &[CharInfo], wide: bool) -> Vec<Glyph> {
        if !wide {
            let bytes = Vec::from_iter(row.iter().map(|cell| cell.character as u8));
            return self.glyphs_of(Text::Bytes(&bytes));
        }
        let char_of = |code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        row.iter().map(|cell| self.glyph_of(char_of(cell.character))).collect()
    }

    /// `ReadConsoleOutput`. Returns the area that was read.
    pub(crate) fn read_block(&self, block: Block, cells: &mut [CharInfo]) -> Edges {
        let area = overlap(block.covered(), self.screen_edges());
        for y in area[1]..=area[3] {
            let Some(row) = cells.get_mut(block.row(area, y)) else { break };
            for (to, cell) in row.iter_mut().zip(self.cells_from((area[0], y), usize::MAX)) {
                let character = match cell.glyph() {
                    _ if !block.wide => self.byte_of(cell).into(),
                    Glyph::Right(ch) => ch.into(),
                    _ => cell.char().unwrap_or_default().into(),
                };
                *to = CharInfo { character, attribute: cell.attribute() };
            }
        }
        area
    }

    /// Moves `area` so that its top left is at `to`, and fills what it leaves. Nothing outside
    /// `clip` changes.
    fn scroll_block(&mut self, area: Edges, clip: Option<Edges>, to: (i32, i32), fill: Cell) {
        let whole = self.screen_edges();
        let from = overlap(area, whole);
        let [left, top, right, bottom] = overlap(clip.unwrap_or(whole), whole);
        let [across, down, ..] = short([to.0, to.1, 0, 0]);
        let moves =
            |x: i32, y: i32| (from[0]..=from[2]).contains(&x) && (from[1]..=from[3]).contains(&y);
        let old = self.screen.clone();
        for (x, y) in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            let source = (x - across + area[0], y - down + area[1]);
            let moved = old.cell(source.0 as usize, source.1 as usize);
            let moved = moved.filter(|_| moves(source.0, source.1));
            if let Some(cell) = moved.or(moves(x, y).then_some(fill)) {
                self.put(x as usize, y as usize, cell);
            }
        }
    }
}

impl Block {
    /// The screen position of the array's first cell.
    fn origin(self) -> (i32, i32) {
        let [left, top, ..] = short(self.area);
        let [x, y, ..] = short([self.corner.0, self.corner.1, 0, 0]);
        (left - x, top - y)
    }

    /// The part of `area` for which the array has cells.
    fn covered(self) -> Edges {
        let (x, y) = self.origin();
        let [columns, rows, ..] = short([self.size.0, self.size.1, 0, 0]);
        overlap(short(self.area), [x, y, x + columns - 1, y + rows - 1])
    }

    /// The array's indices for screen row `y`, between the given edges. They must lie within
    /// [`Self::covered`].
    fn row(self, [left, _, right, _]: Edges, y: i32) -> std::ops::Range<usize> {
        let origin = self.origin();
        let start =
            (y - origin.1) as usize * self.size.0 as u16 as usize + (left - origin.0) as usize;
        start..start + (right - left + 1) as usize
    }
}

/// Cuts coordinates down to the 16 bits that Windows has for them.
fn short(edges: Edges) -> Edges {
    edges.map(|edge| (edge as i16).into())
}

/// The rectangle that two have in common. If there is none, ranges over the result are empty.
fn overlap(a: Edges, b: Edges) -> Edges {
    let both = [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])];
    if both[0] <= both[2] && both[1] <= both[3] { both } else { [0, 0, -1, -1] }
}
