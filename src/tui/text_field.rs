//! One line of text that the user types.

use super::draw::{self, fill};
use super::gesture::{Chord, Gesture, letter};
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLUE, GREEN, LIGHTGRAY, WHITE, on};
use crate::{Console, CursorShape};

const MAX_CHARS: usize = 1000;

pub(crate) struct TextField {
    text: String,
    /// How many characters follow the caret.
    after_caret: usize,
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
        Self { text: String::new(), after_caret: 0, is_offered: true, fit }
    }

    pub(crate) fn offering(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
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

    /// Takes typing, pasting and the keys that move along a line. Returns whether it took `gesture`.
    pub(crate) fn edit(&mut self, gesture: &Gesture) -> bool {
        let (mut before, after) = self.split_at_caret();
        let mut after = after.chars();
        let mut typed = "";
        let mut bytes = [0; 4];
        match (gesture, gesture.plain_key()) {
            (Gesture::Type(ch), _) => typed = ch.encode_utf8(&mut bytes),
            (Gesture::Paste(text), _) => {
                typed = text.split(['\r', '\n']).next().unwrap_or_default()
            }
            (_, Some(Key::BACKSPACE)) => {
                before = before.strip_suffix(|_: char| true).unwrap_or(before)
            }
            (_, Some(Key::DELETE)) => _ = after.next(),
            (Gesture::Chord(chord), _) => return self.move_caret(*chord),
            _ => return false,
        }
        if self.is_offered && gesture.plain_key() != Some(Key::BACKSPACE) {
            before = "";
        }
        let after_caret = after.clone().count();
        self.text = (self.fit)(&format!("{before}{typed}{}", after.as_str()));
        self.after_caret = after_caret;
        self.is_offered = false;
        true
    }

    fn move_caret(&mut self, chord: Chord) -> bool {
        let length = self.text.chars().count();
        let selects_all = chord == Chord::plain(letter('a')).ctrl();
        self.after_caret = match chord.key {
            Key::LEFT => length.min(self.after_caret + 1),
            Key::RIGHT => self.after_caret.saturating_sub(1),
            Key::HOME => length,
            Key::END => 0,
            _ if selects_all => 0,
            _ => return false,
        };
        self.is_offered = selects_all;
        true
    }

    fn split_at_caret(&self) -> (&str, &str) {
        let last = self.text.char_indices().rev().take(self.after_caret).last();
        self.text.split_at(last.map_or(self.text.len(), |(byte, _)| byte))
    }

    /// Draws it as a blue bar. With the focus, it has the Console's cursor.
    pub(crate) fn draw_in_form(&self, con: &mut Console, area: Rect, has_focus: bool) {
        fill(con, area, on(WHITE, BLUE), ' ');
        let color = on(WHITE, if self.is_offered && has_focus { GREEN } else { BLUE });
        let (before, after) = self.split_at_caret();
        let before = draw::fitted_end(con, before, area.width() - 2);
        let caret = draw::text(con, area.left + 1, area.top, color, &before);
        draw::text(con, caret, area.top, color, &draw::fitted(con, after, area.right - 1 - caret));
        if has_focus {
            con.gotoxy(caret as i32 + 1, area.top as i32 + 1);
            con.setcursortype(CursorShape::Normal);
        }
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
    fn the_caret_moves_and_a_paste_gives_its_first_line() {
        let mut field = TextField::offering("ящик.c");
        for key in [Key::LEFT, Key::LEFT, Key::BACKSPACE, Key::HOME, Key::DELETE] {
            assert!(field.edit(&Gesture::Chord(Chord::plain(key))));
        }
        assert!(field.edit(&Gesture::Paste("1\n2".into())));
        assert_eq!(field.text(), "1щи.c");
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
