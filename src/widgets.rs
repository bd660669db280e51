//! Text, boxes and key bars in the manner of Turbo Vision, written straight into the Console's
//! cells. Positions count from 0, and what does not fit is dropped.

use crate::Console;
use crate::screen::color::{BLACK, DARKGRAY, LIGHTGRAY, RED, WHITE, on};
use crate::screen::{Cell, Glyph, Rect};

/// The corners from top left to bottom right, then the horizontal and the vertical line.
pub(crate) type Border = [char; 6];

pub(crate) const SINGLE: Border = ['┌', '┐', '└', '┘', '─', '│'];
pub(crate) const DOUBLE: Border = ['╔', '╗', '╚', '╝', '═', '║'];

/// The colours of a dialog's text, and of the keys that it names.
pub(crate) const PAPER: u8 = on(BLACK, LIGHTGRAY);
pub(crate) const HOT_KEY: u8 = on(RED, LIGHTGRAY);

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

/// As much of the start of `line` as fits into `width` cells.
pub(crate) fn fitted(con: &Console, line: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |ch: &char| {
        used += 1 + usize::from(matches!(con.glyph_of(*ch), Glyph::Left(_)));
        used <= width
    };
    line.chars().take_while(fits).collect()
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

/// Dims the cells to the right of `area` and below it.
pub(crate) fn shadow(con: &mut Console, area: Rect) {
    let beside = (area.top + 1..area.bottom).flat_map(|row| [0, 1].map(|x| (area.right + x, row)));
    let below = (area.left + 2..area.right + 2).map(|column| (column, area.bottom));
    for (column, row) in beside.chain(below) {
        if let Some(cell) = con.screen().cell(column, row) {
            con.put(column, row, cell.with_attribute(on(DARKGRAY, BLACK)));
        }
    }
}

/// A gray panel with a shadow.
pub(crate) fn dialog(con: &mut Console, area: Rect, title: &str) {
    panel(con, area, on(WHITE, LIGHTGRAY), DOUBLE, "");
    centered(con, area, area.top, PAPER, &format!(" {title} "));
    shadow(con, area);
}

/// The bottom row: each key in red, then what it does.
pub(crate) fn key_bar(con: &mut Console, keys: &[(&str, &str)]) {
    let (columns, rows) = con.screen().size();
    fill(con, Rect::new(0, rows - 1, columns, 1), PAPER, ' ');
    key_list(con, 1, rows - 1, keys);
}

/// Keys as in the bar, in the middle of a dialog's row.
pub(crate) fn centered_keys(con: &mut Console, area: Rect, row: usize, keys: &[(&str, &str)]) {
    let widths = keys.iter().map(|(key, action)| key.chars().count() + action.chars().count() + 3);
    let margin = (area.width() + 2).saturating_sub(widths.sum()) / 2;
    key_list(con, area.left + margin, row, keys);
}

fn key_list(con: &mut Console, column: usize, row: usize, keys: &[(&str, &str)]) {
    keys.iter().fold(column, |column, (key, action)| {
        let column = text(con, column, row, HOT_KEY, key);
        text(con, column + 1, row, PAPER, action) + 2
    });
}
