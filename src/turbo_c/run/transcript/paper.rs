//! Lays out all that a program printed as if its screen were endless paper.
//!
//! Text goes where the cursor was, so a form or a table that was placed with `gotoxy` reads as it
//! looked. Nothing is ever lost: where the screen was cleared or written over, a new page begins.

use std::collections::BTreeMap;

/// Stands in the second cell of a wide character.
const COVERED: char = '\0';

type Position = (usize, usize);

#[derive(Clone, Default)]
struct Row {
    cells: Vec<char>,
    /// Its text ran past the right edge into the next row.
    runs_on: bool,
}

/// Characters that were printed side by side, and are not on the page yet.
#[derive(Clone, Default)]
struct Stroke {
    row: u64,
    column: usize,
    cells: Vec<char>,
    /// The text contains a backspace, so what follows overwrites a part of it.
    has_backed_up: bool,
}

#[derive(Clone, Default)]
pub(super) struct Paper {
    /// Lines that can no longer change, for the caller to take.
    pub(super) finished: String,
    rows: BTreeMap<u64, Row>,
    /// The row of the paper that is at the top of the screen.
    scrolled: u64,
    /// The last row of this page that was finished.
    last_row: Option<u64>,
    has_pages: bool,
    stroke: Stroke,
    /// Where the cursor went when the last character made it wrap.
    wrapped_to: Option<Position>,
    /// The last character filled the screen's last cell, and the cursor stayed there.
    wrap_is_due: bool,
}

impl Paper {
    /// A character was printed at `from`, which moved the cursor to `to`.
    pub(super) fn write(&mut self, ch: char, from: Position, to: Position, is_echo: bool) {
        let wrapped_to = self.wrapped_to.take();
        let wrap_was_due = std::mem::take(&mut self.wrap_is_due);
        match ch {
            '\n' => {
                // A line that just fills the width leaves an empty row, which was never printed.
                if wrapped_to == Some(from) {
                    self.run_on(from.1);
                    self.rows.entry(self.scrolled + from.1 as u64).or_default();
                }
                self.move_down(from, to);
            }
            '\r' => {
                self.wrapped_to = wrapped_to;
                self.append_row();
            }
            '\x08' if is_echo => self.erase(to),
            '\x08' => self.stroke.has_backed_up = true,
            _ if ch.is_control() => {}
            _ if wrap_was_due && to.0 < from.0 => {
                self.move_down(from, to);
                self.run_on(to.1);
                self.put(ch, (0, to.1), to.0);
            }
            _ => {
                if wrapped_to == Some(from) {
                    self.run_on(from.1);
                }
                self.put(ch, from, to.0.saturating_sub(from.0));
                self.wrap_is_due = to == from;
                if to.0 < from.0 {
                    self.move_down(from, to);
                    self.wrapped_to = Some(to).filter(|_| to.0 == 0 && !is_drawing(ch));
                }
            }
        }
    }

    /// Ends the page.
    pub(super) fn turn(&mut self) {
        self.append_row();
        self.finish_page();
    }

    fn put(&mut self, ch: char, (column, row): Position, width: usize) {
        let row = self.scrolled + row as u64;
        let stroke = &self.stroke;
        let end = stroke.column + stroke.cells.len();
        let within = if stroke.has_backed_up { stroke.column } else { end }..=end;
        if row != stroke.row || !within.contains(&column) || stroke.cells.is_empty() {
            self.append_row();
            self.stroke = Stroke { row, column, ..Stroke::default() };
        }
        let cells = &mut self.stroke.cells;
        let at = column - self.stroke.column;
        let glyph = &[ch, COVERED][..width.clamp(1, 2)];
        cells.splice(at..cells.len().min(at + glyph.len()), glyph.iter().copied());
    }

    /// Line editing took back the character at `place`.
    fn erase(&mut self, (column, row): Position) {
        self.append_row();
        if let Some(row) = self.rows.get_mut(&(self.scrolled + row as u64)) {
            if let Some(cell) = row.cells.get_mut(column) {
                *cell = ' ';
            }
            row.runs_on = false;
        }
    }

    fn run_on(&mut self, into: usize) {
        let above = (self.scrolled + into as u64).checked_sub(1);
        if let Some(row) = above.and_then(|above| self.rows.get_mut(&above)) {
            row.runs_on = true;
        }
    }

    fn move_down(&mut self, from: Position, to: Position) {
        self.append_row();
        if to.1 <= from.1 {
            // The row that has just scrolled off is kept open, since its text may continue in the
            // next.
            self.finish_rows_above(self.scrolled);
            self.scrolled += 1;
        }
    }

    fn append_row(&mut self) {
        let Stroke { row, column, cells, .. } = std::mem::take(&mut self.stroke);
        if cells.iter().all(|&cell| cell == ' ') {
            return;
        }
        let under = self.rows.get(&row).and_then(|row| row.cells.get(column..)).unwrap_or_default();
        if under.iter().zip(&cells).any(|(&old, &new)| old != ' ' && old != new) {
            self.finish_page();
        }
        let line = &mut self.rows.entry(row).or_default().cells;
        let end = column + cells.len();
        line.resize(line.len().max(end), ' ');
        line[column..end].copy_from_slice(&cells);
    }

    fn finish_page(&mut self) {
        self.finish_rows_above(u64::MAX);
        if self.last_row.take().is_some() {
            self.has_pages = true;
        }
    }

    fn finish_rows_above(&mut self, end: u64) {
        while let Some(entry) = self.rows.first_entry().filter(|entry| *entry.key() < end) {
            let (number, Row { cells, runs_on }) = entry.remove_entry();
            let gap = match self.last_row.replace(number) {
                Some(last) => number.saturating_sub(last + 1),
                None => self.has_pages.into(),
            };
            self.finished.extend((0..gap).map(|_| '\n'));
            self.finished.extend(cells.into_iter().filter(|&cell| cell != COVERED));
            if !(runs_on && self.rows.contains_key(&(number + 1))) {
                self.finished.truncate(self.finished.trim_end_matches(' ').len());
                self.finished.push('\n');
            }
        }
    }
}

/// Whether `ch` is box drawing. A frame that reaches the right edge relies on wrapping there, so
/// its rows are not joined.
fn is_drawing(ch: char) -> bool {
    matches!(ch, '─'..='■')
}
