//! The menu's "Run a C program": a file dialog in Turbo C's manner, with examples beside it.

mod state;
#[cfg(test)]
mod tests;
mod view;

use crate::dos::console::Key;
use crate::tui::targets::Action;
use crate::{Console, CursorShape, Stop};
#[cfg(feature = "web")]
pub(crate) use state::EXAMPLES;
pub(crate) use state::{OpenDialog, Pick};

pub(crate) const KEYS: &str = "Arrows choose, Enter runs, F3 edits, F8 debugs, Esc goes back";

/// What the user wants done with the program that they picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Run,
    Debug,
    Edit,
}

/// Shows the dialog until the user picks a program or leaves.
pub(crate) fn show(con: &mut Console, dialog: &mut OpenDialog) -> Result<(Pick, Purpose), Stop> {
    con.setcursortype(CursorShape::Hidden);
    dialog.refresh();
    loop {
        let action = view::draw(con, dialog).read(con)?;
        let mut purpose = Purpose::Run;
        let pick = match action {
            // In Turbo C, either key for a step started the debugger.
            Action::Key(Key::F7 | Key::F8) => {
                purpose = Purpose::Debug;
                dialog.pick()
            }
            Action::Key(Key::F3) => {
                purpose = Purpose::Edit;
                dialog.pick()
            }
            Action::Key(Key::F9) => dialog.pick(),
            Action::Key(key) => dialog.press(key),
            Action::Click { target: Some((pane, index)), .. } => dialog.click(pane, index),
            Action::Click { target: None, .. } => None,
        };
        if let Some(pick) = pick {
            return Ok((pick, purpose));
        }
    }
}
