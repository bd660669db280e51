//! The menu's "Run a C program": a file dialog in Turbo C's manner, with examples beside it.

mod state;
#[cfg(test)]
mod tests;
mod view;

use crate::dos::console::{Choice, Key};
use crate::{Console, CursorShape, Stop};
pub(crate) use state::{Browser, Pick};

pub(crate) const KEYS: &str = "Arrows choose, Enter runs, F8 debugs, Esc goes back";

/// What the user wants done with the program that they picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Run,
    Debug,
}

/// Shows the dialog until the user picks a program or leaves.
pub(crate) fn show(con: &mut Console, browser: &mut Browser) -> Result<(Pick, Purpose), Stop> {
    con.setcursortype(CursorShape::Hidden);
    browser.refresh();
    loop {
        view::draw(con, browser);
        let choice = con.read_key_or_click(None)?;
        // In Turbo C, either key for a step started the debugger.
        let debugs =
            [7, 8].map(|number| Some(Choice::Key(Key::function(number)))).contains(&choice);
        let pick = match choice {
            _ if debugs => browser.press(Key::ENTER),
            Some(Choice::Key(key)) => browser.press(key),
            Some(Choice::Click { column, row }) => view::place_at(browser, column, row)
                .and_then(|(pane, index)| browser.click(pane, index)),
            None => None,
        };
        if let Some(pick) = pick {
            return Ok((pick, if debugs { Purpose::Debug } else { Purpose::Run }));
        }
    }
}
