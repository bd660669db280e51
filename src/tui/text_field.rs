//! One line of text that the user types.

use super::draw::{self, fill};
use crate::Console;
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLUE, LIGHTGRAY, WHITE, on};

const MAX_CHARS: usize = 1000;

pub(crate) struct TextField {
    text: String,
    /// The text is only a suggestion, which the first character typed replaces.
    is_offered: bool,
    /// Cuts a text down to what the field may hold.
    fit: fn(&str) -> String,
}

impl Default for TextField {
    fn default() -> Self {
        Self::fitted_by(|text| text.chars().take(MAX_CHARS).collect())
    }
}

impl TextField {
    pub(crate) fn fitted_by(fit: fn(&str) -> String) -> Self {
        Self { text: String::new(), is_offered: true, fit }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
    }

    /// Keeps the text as a suggestion for the next time.
    pub(crate) fn offer_again(&mut self) {
        self.is_offered = true;
    }

    /// Takes a character or Backspace. Any other key does nothing.
    pub(crate) fn press(&mut self, key: Key) {
        match key.char() {
            None if key == Key::BACKSPACE => _ = self.text.pop(),
            None => return,
            // A stray blank must not wipe out the suggestion.
            Some(' ') if self.is_offered => return,
            Some(ch) => {
                let kept = if self.is_offered { "" } else { &self.text };
                self.text = (self.fit)(&format!("{kept}{ch}"));
            }
        }
        self.is_offered = false;
    }

    /// Draws it as a blue bar, with `placeholder` in it while it is empty.
    pub(crate) fn draw(&self, con: &mut Console, area: Rect, placeholder: &str) {
        fill(con, area, on(WHITE, BLUE), ' ');
        if self.is_empty() {
            draw::text(con, area.left + 1, area.top, on(LIGHTGRAY, BLUE), placeholder);
        } else {
            let shown = draw::fitted_end(con, &format!("{}_", self.text), area.width() - 2);
            draw::text(con, area.left + 1, area.top, on(WHITE, BLUE), &shown);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn type_in(field: &mut TextField, keys: &str) {
        for ch in keys.chars() {
            field.press(Key::from(ch));
        }
    }

    #[test]
    fn it_keeps_what_fits_and_ignores_other_keys() {
        let mut field = TextField::fitted_by(|text| text.chars().take(3).collect());
        type_in(&mut field, "ab←\rcd\x08x");
        assert_eq!(field.text(), "abx");
    }

    #[test]
    fn a_character_replaces_a_suggestion_and_backspace_edits_it() {
        let mut field = TextField::default();
        type_in(&mut field, "Anna");
        field.offer_again();
        type_in(&mut field, " \x08e");
        assert_eq!(field.text(), "Anne");
        field.offer_again();
        type_in(&mut field, "Bo");
        assert_eq!(field.text(), "Bo");
    }
}
