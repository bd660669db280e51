//! For each function of each port, what changed from the C to the Rust, and why.
//!
//! A note fits four rows of 62 columns.

mod canvas;
mod linked;
mod oled;
mod ring;
mod stamp;

use crate::games::GameName;

pub(super) fn on(game: GameName, function: &str) -> Option<&'static str> {
    let notes = match game {
        GameName::Ring => ring::NOTES,
        GameName::Linked => linked::NOTES,
        GameName::Canvas => canvas::NOTES,
        GameName::Stamp => stamp::NOTES,
        GameName::Oled => oled::NOTES,
        GameName::Arcade => &[],
    };
    notes.iter().find(|(name, _)| *name == function).map(|&(_, note)| note)
}
