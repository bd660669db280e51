//! Fits a screen into a terminal: whole, less one row, or not at all.

use std::iter;

use super::picture::{self, Size};
use crate::dos::screen::color::{BLACK, LIGHTGRAY, on};
use crate::dos::screen::dots::OLED_IN_BRAILLE;
use crate::dos::screen::wrap::wrap;
use crate::dos::screen::{Cell, CursorShape, Glyph, Screen, cp437};
use crate::host::backend::Banner;

/// What the terminal should show, from its top left.
pub(super) struct View {
    pub(super) terminal: Size,
    pub(super) rows: Vec<Vec<Cell>>,
    pub(super) bright_backgrounds: bool,
    pub(super) colors: [u32; 16],
    pub(super) cursor: Option<((usize, usize), CursorShape)>,
    pub(super) title: String,
}

impl View {
    /// With no row to spare for the title, puts `banner` on the last one.
    pub(super) fn overlay(&mut self, banner: Banner<'_>) {
        let is_full = self.rows.len() == self.terminal.1;
        let last = self.rows.len().saturating_sub(1);
        let Some(row) = self.rows.last_mut().filter(|_| is_full && !banner.text.is_empty()) else {
            return;
        };
        let has_cursor = self.cursor.is_some_and(|((_, row), _)| row == last);
        if banner.urgent || (!has_cursor && row.iter().all(|cell| cell.char() == Some(' '))) {
            let text = format!(" {} ", banner.text);
            let bytes = text.chars().map(|ch| cp437::from_char(ch).unwrap_or(b'?'));
            for (cell, byte) in row.iter_mut().zip(bytes.chain(iter::repeat(b' '))) {
                *cell = Cell::new(Glyph::Byte(byte), on(BLACK, LIGHTGRAY));
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Layout {
    /// What the last view was made from.
    source: Option<(Screen, Size, String)>,
    /// With room for all rows but one, the top row is left out rather than the bottom one.
    crops_top: bool,
}

/// The message for a terminal that is too small for `screen`.
pub(super) fn shortage(screen: &Screen, (columns, rows): Size) -> Option<String> {
    let (width, height) = screen.size();
    let (least, remark) = match screen.pixels {
        Some(_) => (OLED_IN_BRAILLE, String::new()),
        None => ((width, height - 1), format!(", or {width}x{height} to show every row")),
    };
    (columns < least.0 || rows < least.1).then(|| {
        let (width, height) = least;
        format!(
            "the terminal is too small: it is {columns}x{rows}, and needs {width}x{height}{remark}"
        )
    })
}

impl Layout {
    /// The view of `screen`, or `None` if nothing has changed since the last one.
    pub(super) fn update(&mut self, screen: &Screen, terminal: Size, title: &str) -> Option<View> {
        let old = self.source.as_ref();
        if old.is_some_and(|old| (&old.0, old.1, old.2.as_str()) == (screen, terminal, title)) {
            return None;
        }
        self.crops_top = crops_top(old.map(|old| &old.0), screen, self.crops_top);
        self.source = Some((screen.clone(), terminal, title.to_owned()));
        let (rows, cursor) = match (shortage(screen, terminal), &screen.pixels) {
            (Some(shortage), _) => (notice(&shortage, terminal), None),
            (None, Some(pixels)) => (picture::rows(screen, pixels, terminal), None),
            (None, None) => {
                let top = usize::from(self.crops_top && screen.size().1 > terminal.1);
                let shown = top..screen.size().1.min(top + terminal.1);
                let (column, row) = screen.cursor();
                let lit = shown.contains(&row) && screen.shows_cursor();
                let cursor = lit.then(|| ((column, row - top), screen.cursor_shape));
                (shown.map(|row| screen.row(row).to_vec()).collect(), cursor)
            }
        };
        let bright_backgrounds = screen.bright_backgrounds || screen.pixels.is_some();
        let colors = screen.palette;
        Some(View { terminal, rows, bright_backgrounds, colors, cursor, title: title.to_owned() })
    }

    /// Makes the next `update` give a view even if nothing has changed.
    pub(super) fn forget(&mut self) {
        if let Some((_, terminal, _)) = &mut self.source {
            *terminal = Size::default();
        }
    }

    pub(super) fn is_too_small(&self) -> bool {
        self.source.as_ref().is_some_and(|(screen, size, _)| shortage(screen, *size).is_some())
    }
}

/// Keeps the edge row that has something in it or, if both have, the one that changed last.
fn crops_top(old: Option<&Screen>, screen: &Screen, so_far: bool) -> bool {
    let rows = screen.size().1;
    let (top, bottom) = (0, rows - 1);
    let is_empty = |row: usize| {
        let cells = screen.row(row);
        let background = |cell: &Cell| screen.colors(cell.attribute()).1;
        cells
            .iter()
            .all(|cell| cell.char() == Some(' ') && background(cell) == background(&cells[0]))
    };
    let old = old.filter(|old| old.size() == screen.size());
    let changed = |row: usize| old.is_none_or(|old| old.row(row) != screen.row(row));
    let is_new_picture = (0..rows).filter(|&row| changed(row)).count() > rows / 2;
    let cursor_at_bottom = screen.cursor().1 == bottom && screen.shows_cursor();
    match (is_empty(top), is_empty(bottom)) {
        (true, true) => so_far && !is_new_picture,
        (true, false) => true,
        (false, true) => false,
        _ if is_new_picture => cursor_at_bottom,
        _ if changed(top) != changed(bottom) => changed(bottom),
        _ => so_far,
    }
}

/// The message, broken into lines between its words.
fn notice(shortage: &str, (columns, rows): Size) -> Vec<Vec<Cell>> {
    let message = format!("Paused, as {shortage}. Enlarge it, or quit with Ctrl+C.");
    let cells = |line: String| {
        line.bytes().map(|byte| Cell::new(Glyph::Byte(byte), Cell::NORMAL)).collect()
    };
    let mut lines: Vec<Vec<Cell>> =
        wrap(&message, columns, 0, |_| 1).into_iter().take(rows).map(cells).collect();
    for line in lines.iter_mut() {
        line.resize(columns, Cell::blank(Cell::NORMAL));
    }
    lines
}
