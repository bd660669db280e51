//! Plain text, boxes and dialogs.

use crate::Console;
use crate::dos::screen::color::{BLACK, DARKGRAY, LIGHTGRAY, RED, WHITE, on};
use crate::dos::screen::{Cell, Glyph, Rect, Screen};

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
    con.write_at(column as i32 + 1, row as i32 + 1, attribute, text) as usize - 1
}

/// Writes one-cell characters in the middle of `area`'s columns.
pub(crate) fn centered(con: &mut Console, area: Rect, row: usize, attribute: u8, line: &str) {
    let margin = area.width().saturating_sub(line.chars().count()) / 2;
    text(con, area.left + margin, row, attribute, line);
}

/// As much of the start of `line` as fits into `width` cells.
pub(crate) fn fitted(con: &Console, line: &str, width: usize) -> String {
    take_cells(con, line.chars(), width).into_iter().collect()
}

/// As much of the end of `line` as fits into `width` cells.
pub(crate) fn fitted_end(con: &Console, line: &str, width: usize) -> String {
    take_cells(con, line.chars().rev(), width).into_iter().rev().collect()
}

fn take_cells(con: &Console, chars: impl Iterator<Item = char>, width: usize) -> Vec<char> {
    let mut taken = Vec::new();
    let mut used = 0;
    for ch in chars {
        used += cells(con, ch);
        if used > width {
            break;
        }
        taken.push(ch);
    }
    taken
}

/// How many cells `ch` takes on this Console.
pub(crate) fn cells(con: &Console, ch: char) -> usize {
    1 + usize::from(matches!(con.glyph_of(ch), Glyph::Left(_)))
}

pub(crate) fn fill(con: &mut Console, area: Rect, attribute: u8, ch: char) {
    let cell = Cell::new(con.glyph_of(ch), attribute);
    for (column, row) in places(area) {
        con.put(column, row, cell);
    }
}

/// The column and row of each cell in `area`.
fn places(area: Rect) -> impl Iterator<Item = (usize, usize)> {
    (area.top..area.bottom)
        .flat_map(move |row| (area.left..area.right).map(move |column| (column, row)))
}

/// Draws a picture in `area` with half-block characters, so each cell is two square pixels. Unless
/// both have one colour, one must be among the eight that a background can have.
pub(crate) fn halves(con: &mut Console, area: Rect, color_at: impl Fn(usize, usize) -> u8) {
    for (x, y) in places(Rect::new(0, 0, area.width(), area.height())) {
        let (glyph, attribute) = match (color_at(x, 2 * y), color_at(x, 2 * y + 1)) {
            (upper, lower) if upper == lower => ("█", on(upper, BLACK)),
            (upper, lower @ ..=LIGHTGRAY) => ("▀", on(upper, lower)),
            (upper, lower) => ("▄", on(lower, upper % 8)),
        };
        text(con, area.left + x, area.top + y, attribute, glyph);
    }
}

pub(crate) fn recolor(con: &mut Console, area: Rect, attribute: u8) {
    for (column, row) in places(area) {
        if let Some(cell) = con.screen().cell(column, row) {
            con.put(column, row, cell.with_attribute(attribute));
        }
    }
}

pub(crate) fn holds(area: Rect, column: usize, row: usize) -> bool {
    (area.left..area.right).contains(&column) && (area.top..area.bottom).contains(&row)
}

/// Puts back what was on the screen.
pub(crate) fn restore(con: &mut Console, screen: &Screen) {
    for row in 0..screen.size().1 {
        for (column, &cell) in screen.row(row).iter().enumerate() {
            con.put(column, row, cell);
        }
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
    let dim = on(DARKGRAY, BLACK);
    recolor(con, Rect::new(area.right, area.top + 1, 2, area.height() - 1), dim);
    recolor(con, Rect::new(area.left + 2, area.bottom, area.width(), 1), dim);
}

/// A gray panel with a shadow.
pub(crate) fn dialog(con: &mut Console, area: Rect, title: &str) {
    panel(con, area, on(WHITE, LIGHTGRAY), DOUBLE, "");
    centered(con, area, area.top, PAPER, &format!(" {title} "));
    shadow(con, area);
}
