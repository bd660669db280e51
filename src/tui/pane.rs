//! Boxes, and coloured text within them.

use super::text::{Text, Tone};
use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{
    BLACK, BLUE, BROWN, CYAN, GREEN, LIGHTBLUE, LIGHTCYAN, LIGHTGRAY, LIGHTGREEN, LIGHTMAGENTA,
    WHITE, YELLOW, on,
};
use crate::tui::widgets::{self, Border, cells};

/// The columns and rows of the whole screen.
pub(crate) const SIZE: (usize, usize) = (132, 43);

pub(crate) fn in_editor(tone: Tone) -> u8 {
    match tone {
        Tone::Plain => on(YELLOW, BLUE),
        Tone::Keyword => on(WHITE, BLUE),
        Tone::Literal => on(LIGHTCYAN, BLUE),
        Tone::Directive => on(LIGHTGREEN, BLUE),
        Tone::Comment => on(LIGHTGRAY, BLUE),
        Tone::Dim => on(LIGHTBLUE, BLUE),
        Tone::Body => on(BLACK, GREEN),
        Tone::Head => on(BLACK, LIGHTGRAY),
        Tone::Special => on(WHITE, BROWN),
        Tone::Alert => on(LIGHTMAGENTA, BLUE),
        Tone::Lit => on(BLACK, CYAN),
    }
}

pub(crate) fn inside(pane: Rect) -> Rect {
    Rect::new(pane.left + 1, pane.top + 1, pane.width() - 2, pane.height() - 2)
}

/// Writes as much of `text` as fits in one row of `area`.
pub(crate) fn write(
    con: &mut Console,
    area: Rect,
    row: usize,
    text: &Text,
    color: impl Fn(Tone) -> u8,
) {
    let mut column = area.left;
    for &(ch, tone) in &text.0 {
        if row >= area.height() || column + cells(con, ch) > area.right {
            return;
        }
        column =
            widgets::text(con, column, area.top + row, color(tone), ch.encode_utf8(&mut [0; 4]));
    }
}

pub(crate) fn wrapped(con: &Console, text: &str, width: usize) -> Vec<Text> {
    let wrap = |line| Text::new(Tone::Plain, line).wrap(width, 0, |ch| cells(con, ch));
    text.lines().flat_map(wrap).collect()
}

/// Draws a box, and returns its inside. The title may be a user's file name of any length.
pub(crate) fn pane(con: &mut Console, area: Rect, color: u8, border: Border, title: &str) -> Rect {
    widgets::panel(con, area, color, border, "");
    let mut title = Text::new(Tone::Plain, &format!(" {title} "));
    title.0.drain(..title.0.len().saturating_sub(area.width() - 4));
    let width: usize = title.0.iter().map(|&(ch, _)| cells(con, ch)).sum();
    let left = area.left + (area.width().saturating_sub(width) / 2).max(2);
    write(con, Rect { left, right: area.right - 2, ..area }, 0, &title, |_| color);
    inside(area)
}

/// Says in a pane's bottom edge whether there is more above and below what it shows.
pub(crate) fn scroll_hints(con: &mut Console, area: Rect, color: u8, [above, below]: [bool; 2]) {
    for (is_more, hint, column) in [(above, " ▲ PgUp ", 20), (below, " ▼ PgDn ", 11)] {
        if is_more {
            widgets::text(con, area.right - column, area.bottom - 1, color, hint);
        }
    }
}

/// Where a view of `shown` out of `all` starts. It jumps only when `focus` nears its edge.
pub(crate) fn keep_in_view(start: usize, focus: usize, shown: usize, all: usize) -> usize {
    let visible = (start + 1..start + shown - 1).contains(&focus);
    (if visible { start } else { focus.saturating_sub(shown / 2) }).min(all.saturating_sub(shown))
}
