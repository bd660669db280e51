//! Carries out each [`BufferCall`].

use std::iter;

use super::call::{Block, BufferCall, BufferInfo, CharInfo, Edges, Reply, Text};
use crate::dos::console::{BufferId, Console, Stop};
use crate::dos::screen::{Cell, Glyph, MAX_SIZE};

impl Console {
    pub(super) fn call_on_buffer(
        &mut self,
        buffer: BufferId,
        call: BufferCall<'_>,
    ) -> Result<Reply, Stop> {
        // Filling the whole buffer is Microsoft's recipe for clearing the screen, so it takes as
        // long as any other erase.
        if let BufferCall::FillCharacters((0, 0), _, count) = call
            && self.emulation.buffers.is_shown(buffer)
            && count >= self.screen().cells().len()
        {
            self.charge_erase()?;
            self.observers.each(|observer| observer.cleared());
        }
        Ok(self.with_buffer(buffer, |con| con.buffer_call(call)).unwrap_or(Reply::Refused))
    }

    fn buffer_call(&mut self, call: BufferCall<'_>) -> Reply {
        let counted = |cells: usize| Reply::Number(cells as i64);
        match call {
            BufferCall::Print(text) => {
                self.print(text);
                Reply::Done
            }
            BufferCall::MoveCursor((x, y)) => Reply::of(self.set_console_cursor_position(x, y)),
            BufferCall::SetCursorShape(shape) => {
                self.setcursortype(shape);
                Reply::Done
            }
            BufferCall::SetAttribute(attribute) => {
                self.textattr(attribute);
                Reply::Done
            }
            BufferCall::Info => {
                self.make_room(0, 0);
                let (columns, rows) = self.screen.size();
                let full_size = self.emulation.buffers.full_size;
                Reply::Buffer(BufferInfo {
                    size: (columns.max(full_size.0), rows.max(full_size.1)),
                    window: (columns, rows),
                    cursor: self.screen.cursor(),
                    cursor_shape: self.screen.cursor_shape,
                    attribute: self.attribute,
                })
            }
            BufferCall::SetSize(size) => {
                let fits = size.0 > 0 && size.1 > 0;
                let fits = fits && (self.emulation.buffers.window_sized || self.fit(size));
                if fits {
                    self.emulation.buffers.full_size = (size.0 as usize, size.1 as usize);
                }
                Reply::of(fits)
            }
            BufferCall::SetWindow { absolute, area } => {
                let [left, top, right, bottom] = short(area);
                let size = (right - left + 1, bottom - top + 1);
                if self.emulation.buffers.full_size == (0, 0) {
                    self.emulation.buffers.full_size = self.screen.size();
                }
                // Programs shrink the window to almost nothing before they resize the buffer. That
                // is not a size to show.
                self.emulation.buffers.window_sized = absolute && size.0 > 2 && size.1 > 2;
                Reply::of(!self.emulation.buffers.window_sized || self.fit(size))
            }
            BufferCall::WriteCharacters((x, y), text) => {
                counted(self.write_console_output_character(self.glyphs_of(text), x, y))
            }
            BufferCall::FillCharacters((x, y), text, count) => match self.glyphs_of(text).first() {
                Some(&glyph) => {
                    counted(self.write_console_output_character(iter::repeat_n(glyph, count), x, y))
                }
                None => Reply::Refused,
            },
            BufferCall::WriteAttributes((x, y), attributes) => {
                counted(self.write_console_output_attribute(attributes.iter().copied(), x, y))
            }
            BufferCall::FillAttribute((x, y), attribute, count) => {
                counted(self.write_console_output_attribute(iter::repeat_n(attribute, count), x, y))
            }
            BufferCall::ReadCharacters(at, count) => {
                Reply::Bytes(self.cells_from(at, count).map(|cell| self.byte_of(cell)).collect())
            }
            BufferCall::ReadWideCharacters(at, count) => {
                Reply::Wide(self.cells_from(at, count).filter_map(Cell::char).collect())
            }
            BufferCall::ReadAttributes(at, count) => {
                Reply::Bytes(self.cells_from(at, count).map(Cell::attribute).collect())
            }
            BufferCall::WriteBlock(block, cells) => Reply::Area(self.write_block(block, cells)),
            BufferCall::ReadBlock(block, cells) => Reply::Area(self.read_block(block, cells)),
            BufferCall::Scroll { area, clip, to, fill, wide } => {
                let glyph = self.glyphs_of_row(&[fill], wide).first().copied();
                let glyph = glyph.filter(|glyph| !matches!(glyph, Glyph::Left(_)));
                let fill = Cell::new(glyph.unwrap_or(Glyph::Byte(b' ')), fill.attribute);
                self.scroll_block(short(area), clip, to, fill);
                Reply::Done
            }
        }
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

    fn write_block(&mut self, block: Block, cells: &[CharInfo]) -> Edges {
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

    fn read_block(&self, block: Block, cells: &mut [CharInfo]) -> Edges {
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
