//! Text, boxes and key bars in the manner of Turbo Vision, written straight into the Console's
//! cells. Positions count from 0, and what does not fit is dropped.

use crate::Console;
use crate::screen::color::{BLACK, LIGHTGRAY, RED, on};
use crate::screen::{Cell, Glyph, Rect};

/// The corners from top left to bottom right, then the horizontal and the vertical line.
pub(crate) type Border = [char; 6];

pub(crate) const SINGLE: Border = ['┌', '┐', '└', '┘', '─', '│'];
pub(crate) const DOUBLE: Border = ['╔', '╗', '╚', '╝', '═', '║'];

/// Writes `text` and returns the column after it.
pub(crate) fn text(
    con: &mut Console,
    column: usize,
    row: usize,
    attribute: u8,
    text: &str,
) -> usize {
    text.chars().fold(column, |column, ch| {
        let glyph = con.glyph_of(ch);
        con.put(column, row, Cell::new(glyph, attribute));
        column + 1 + usize::from(matches!(glyph, Glyph::Left(_)))
    })
}

/// Writes one-cell characters in the middle of `area`'s columns.
pub(crate) fn centered(con: &mut Console, area: Rect, row: usize, attribute: u8, line: &str) {
    let margin = area.width().saturating_sub(line.chars().count()) / 2;
    text(con, area.left + margin, row, attribute, line);
}

pub(crate) fn fill(con: &mut Console, area: Rect, attribute: u8, ch: char) {
    let cell = Cell::new(con.glyph_of(ch), attribute);
    for row in area.top..area.bottom {
        (area.left..area.right).for_each(|column| con.put(column, row, cell));
    }
}

/// A blank box of at least 2×2 cells, with `title` in its top edge.
pub(crate) fn panel(con: &mut Console, area: Rect, attribute: u8, border: Border, title: &str) {
    let [top_left, top_right, bottom_left, bottom_right, across, down] = border;
    for row in area.top..area.bottom {
        let (left, middle, right) = match row {
            _ if row == area.top => (top_left, across, top_right),
            _ if row == area.bottom - 1 => (bottom_left, across, bottom_right),
            _ => (down, ' ', down),
        };
        fill(con, Rect::new(area.left, row, 1, 1), attribute, left);
        fill(con, Rect::new(area.left + 1, row, area.width() - 2, 1), attribute, middle);
        fill(con, Rect::new(area.right - 1, row, 1, 1), attribute, right);
    }
    if !title.is_empty() {
        centered(con, area, area.top, attribute, &format!(" {title} "));
    }
}

/// The bottom row: each key in red, then what it does.
pub(crate) fn key_bar(con: &mut Console, keys: &[(&str, &str)]) {
    let (columns, rows) = con.screen().size();
    fill(con, Rect::new(0, rows - 1, columns, 1), on(BLACK, LIGHTGRAY), ' ');
    keys.iter().fold(1, |column, (key, action)| {
        let column = text(con, column, rows - 1, on(RED, LIGHTGRAY), key);
        text(con, column + 1, rows - 1, on(BLACK, LIGHTGRAY), action) + 2
    });
}
