//! Boxes with a title, whose content scrolls.

use super::draw::{self, Border, cells};
use super::styled_text::{self, Style, Text};
use crate::Console;
use crate::dos::screen::{Rect, Screen};

/// The columns and rows of a screen of many panes, such as the debugger's.
pub(crate) const SIZE: (usize, usize) = (132, 43);
/// The least that they need when they lie one above another.
pub(crate) const NARROWEST: (usize, usize) = (44, 30);

/// The size for a screen of many panes. In any but [`SIZE`], they lie one above another.
pub(crate) fn screen_size(con: &Console) -> (usize, usize) {
    con.narrow_size().map_or(SIZE, |(columns, rows)| {
        (columns.clamp(NARROWEST.0, Screen::DOS_SIZE.0), rows.clamp(NARROWEST.1, 2 * NARROWEST.1))
    })
}

/// Whether a pane has more than it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct More {
    pub(crate) above: bool,
    pub(crate) below: bool,
}

impl More {
    /// For a view that has `shown` out of `all` rows, from `top` on.
    pub(crate) fn of(top: usize, shown: usize, all: usize) -> Self {
        Self { above: top > 0, below: top + shown < all }
    }
}

pub(crate) fn inside(pane: Rect) -> Rect {
    Rect::new(pane.left + 1, pane.top + 1, pane.width() - 2, pane.height() - 2)
}

/// Draws a box, and returns its inside. The title may be a user's file name of any length.
pub(crate) fn draw(con: &mut Console, area: Rect, color: u8, border: Border, title: &str) -> Rect {
    draw::panel(con, area, color, border, "");
    let title = draw::fitted_end(con, &format!(" {title} "), area.width() - 4);
    let width: usize = title.chars().map(|ch| cells(con, ch)).sum();
    let left = area.left + (area.width().saturating_sub(width) / 2).max(2);
    let edge = Rect { left, right: area.right - 2, ..area };
    styled_text::write(con, edge, 0, &Text::new(Style::Plain, &title), |_| color);
    inside(area)
}

/// Says in a pane's bottom edge which keys show more.
pub(crate) fn scroll_hints(con: &mut Console, area: Rect, color: u8, more: More) {
    if more.above {
        draw::text(con, area.right - 20, area.bottom - 1, color, " ▲ PgUp ");
    }
    if more.below {
        draw::text(con, area.right - 11, area.bottom - 1, color, " ▼ PgDn ");
    }
}

/// Where a view of `shown` out of `all` starts. It jumps only when `focus` nears its edge.
pub(crate) fn keep_in_view(start: usize, focus: usize, shown: usize, all: usize) -> usize {
    let is_visible = (start + 1..start + shown - 1).contains(&focus);
    let start = if is_visible { start } else { focus.saturating_sub(shown / 2) };
    start.min(all.saturating_sub(shown))
}
