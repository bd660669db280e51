//! The name of a menu item or a button, in which `&` marks the letter that chooses it.

use super::draw;
use crate::Console;
use crate::dos::console::Key;

#[derive(Clone, Copy)]
pub(crate) struct Label(pub(crate) &'static str);

impl Label {
    pub(super) fn width(self) -> usize {
        self.0.chars().filter(|&ch| ch != '&').count()
    }

    /// Whether the key that types `ch`, in any layout, is the one with its letter.
    pub(super) fn has_letter(self, ch: char) -> bool {
        let letter = self.0.split_once('&').and_then(|(_, rest)| rest.chars().next());
        letter.is_some_and(|letter| Key::typing(ch).physical() == Some(letter.to_ascii_lowercase()))
    }

    /// Draws it with its letter in the text colour `hot`.
    pub(super) fn draw(self, con: &mut Console, column: usize, row: usize, color: u8, hot: u8) {
        let (before, rest) = self.0.split_once('&').unwrap_or((self.0, ""));
        let (letter, after) = rest.split_at_checked(1).unwrap_or_default();
        let column = draw::text(con, column, row, color, before);
        let column = draw::text(con, column, row, color & 0xF0 | hot, letter);
        draw::text(con, column, row, color, after);
    }
}
