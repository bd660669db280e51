//! Text, boxes and key bars in the manner of Turbo Vision, written straight into the Console's
//! cells. Positions count from 0, and what does not fit is dropped.

use crate::dos::console::{Choice, Key, Modifiers};
use crate::dos::screen::color::{BLACK, DARKGRAY, LIGHTGRAY, RED, WHITE, on};
use crate::dos::screen::{Cell, Glyph, Rect, Screen};
use crate::{Console, Stop};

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
    let mut used = 0;
    let fits = |ch: &char| {
        used += cells(con, *ch);
        used <= width
    };
    line.chars().take_while(fits).collect()
}

/// How many cells `ch` takes on this Console.
pub(crate) fn cells(con: &Console, ch: char) -> usize {
    1 + usize::from(matches!(con.glyph_of(ch), Glyph::Left(_)))
}

pub(crate) fn fill(con: &mut Console, area: Rect, attribute: u8, ch: char) {
    let cell = Cell::new(con.glyph_of(ch), attribute);
    for row in area.top..area.bottom {
        (area.left..area.right).for_each(|column| con.put(column, row, cell));
    }
}

/// Draws a picture in `area` with half-block characters, so each cell is two square pixels. Unless
/// both have one colour, one must be among the eight that a background can have.
pub(crate) fn halves(con: &mut Console, area: Rect, color_at: impl Fn(usize, usize) -> u8) {
    for (x, y) in (0..area.height()).flat_map(|y| (0..area.width()).map(move |x| (x, y))) {
        let (glyph, attribute) = match (color_at(x, 2 * y), color_at(x, 2 * y + 1)) {
            (upper, lower) if upper == lower => ("█", on(upper, BLACK)),
            (upper, lower @ ..=LIGHTGRAY) => ("▀", on(upper, lower)),
            (upper, lower) => ("▄", on(lower, upper % 8)),
        };
        text(con, area.left + x, area.top + y, attribute, glyph);
    }
}

pub(crate) fn recolor(con: &mut Console, area: Rect, attribute: u8) {
    for (column, row) in
        (area.top..area.bottom).flat_map(|y| (area.left..area.right).map(move |x| (x, y)))
    {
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
        screen.row(row).iter().enumerate().for_each(|(column, &cell)| con.put(column, row, cell));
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

/// Draws key hints at the foot of a page and in the key bar too. A short terminal may crop the bar.
pub(crate) fn page_keys(con: &mut Console, page: Rect, keys: &[(&str, &str)]) {
    centered_keys(con, page, page.bottom - 2, keys);
    key_bar(con, keys);
}

fn key_list(con: &mut Console, column: usize, row: usize, keys: &[(&str, &str)]) {
    keys.iter().fold(column, |column, (key, action)| {
        let column = text(con, column, row, HOT_KEY, key);
        text(con, column + 1, row, PAPER, action) + 2
    });
}

/// The next key, or `None` at `deadline`. A click on a key hint counts as that key.
pub(crate) fn key_before(con: &mut Console, deadline: Option<u64>) -> Result<Option<Key>, Stop> {
    loop {
        match choice_before(con, deadline)? {
            Some(Choice::Key(key)) => return Ok(Some(key)),
            Some(Choice::Click { .. }) => {}
            None => return Ok(None),
        }
    }
}

/// As [`key_before`], but any other click is returned too.
pub(crate) fn choice_before(
    con: &mut Console,
    deadline: Option<u64>,
) -> Result<Option<Choice>, Stop> {
    let choice = con.read_key_or_click(deadline.map(|at| at.saturating_sub(con.elapsed_ms())))?;
    let Some(Choice::Click { column, row }) = choice else { return Ok(choice) };
    Ok(key_at(con.screen(), column, row).map(Choice::Key).or(choice))
}

/// As [`choice_before`], with no deadline.
pub(crate) fn choice(con: &mut Console) -> Result<Choice, Stop> {
    loop {
        if let Some(choice) = choice_before(con, None)? {
            return Ok(choice);
        }
    }
}

/// The key whose name or action [`key_list`] wrote at this place.
fn key_at(screen: &Screen, column: usize, row: usize) -> Option<Key> {
    screen.cell(column, row)?;
    let cells = screen.row(row);
    let is_name = |at: &usize| cells[*at].attribute() == HOT_KEY;
    let spell = |run: &[Cell]| String::from_iter(run.iter().filter_map(|cell| cell.char()));
    let in_name = (0..=column).rfind(is_name)?;
    let start = (0..=in_name).rev().take_while(is_name).last()?;
    let end = (in_name..cells.len()).take_while(is_name).last()? + 1;
    // In a row of hints, one blank follows a key's name and two follow its action.
    let after = spell(&cells[end..]);
    let action = after.strip_prefix(' ')?.split("  ").next().filter(|text| !text.is_empty())?;
    let name = spell(&cells[start..end]);
    match name.parse::<char>() {
        _ if column > end + action.chars().count() => None,
        _ if name == "Any key" => Some(Key::ENTER),
        _ if name.contains(['←', '↑']) => {
            cells[column].char().filter(|ch| "←↑↓→".contains(*ch)).map(Key::typing)
        }
        Ok(ch) => Some(Key::typing(ch)),
        Err(_) => Key::named(&name, Modifiers::default())?,
    }
}

#[cfg(test)]
mod tests;
