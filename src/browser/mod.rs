//! The menu's "Run a C program": a file dialog in Turbo C's manner, with examples beside it.

mod state;
#[cfg(test)]
mod tests;
mod view;

use crate::console::Choice;
use crate::{Console, CursorShape, Stop};
pub(crate) use state::{Browser, Pick};

pub(crate) const KEYS: &str = "Arrows choose, Enter runs, Esc goes back";

/// Shows the dialog until the user picks a program or leaves.
pub(crate) fn show(con: &mut Console, browser: &mut Browser) -> Result<Pick, Stop> {
    con.setcursortype(CursorShape::Hidden);
    browser.refresh();
    loop {
        view::draw(con, browser);
        let pick = match con.read_key_or_click(None)? {
            Some(Choice::Key(key)) => browser.press(key),
            Some(Choice::Click { column, row }) => view::place_at(browser, column, row)
                .and_then(|(pane, index)| browser.click(pane, index)),
            None => None,
        };
        if let Some(pick) = pick {
            return Ok(pick);
        }
    }
}
