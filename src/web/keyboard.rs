//! A browser's key events and typed text as PC keys.

use std::collections::VecDeque;
use std::time::Duration;

use serde::Deserialize;
use web_time::Instant;

use crate::dos::console::{Input, Key, Modifiers, Press, Wait};
use crate::games::GameName;
use crate::games::pilot::steering_key;
use crate::host::backend::UserAction;
use crate::host::is_typable;

/// How fast text is typed to a program that does not wait for it.
pub(super) const TYPING_PACE: Duration = Duration::from_millis(30);
/// The `code` of a key on the page's own pad starts with this.
const PAD: &str = "Pad";

/// As a `KeyboardEvent` has it.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct KeyEvent {
    key: String,
    code: String,
    is_down: bool,
    repeat: bool,
    shift: bool,
    ctrl: bool,
    alt: bool,
}

#[derive(Default)]
pub(super) struct Keyboard {
    /// The pad's arrows become this game's keys.
    pub(super) game: Option<GameName>,
    /// The code of each key that is down, with what the program was told that it is.
    down: Vec<(String, Key)>,
    /// It is typed a key at a time, since the BIOS's buffer holds only 15.
    text: VecDeque<Key>,
    typed: Option<Instant>,
    /// The wait that has begun since the last key of the text.
    wait: Option<Wait>,
}

impl KeyEvent {
    fn pc_key(&self) -> Option<Key> {
        let held = Modifiers { shift: self.shift, ctrl: self.ctrl, alt: self.alt };
        let name = match &*self.key {
            " " => "Space",
            "Escape" => "Esc",
            "PageUp" => "PgUp",
            "PageDown" => "PgDn",
            "Insert" => "Ins",
            "Delete" => "Del",
            "Control" => "Ctrl",
            name => name.strip_prefix("Arrow").unwrap_or(name),
        };
        match name.parse::<char>() {
            // The layout has already applied Shift.
            Ok(ch) if !held.ctrl && !held.alt => is_typable(ch).then(|| Key::typing(ch)),
            Ok(ch) => Key::chord(ch, held),
            Err(_) => Key::modifier(name).or_else(|| Key::named(name, held)?),
        }
    }
}

impl Keyboard {
    pub(super) fn hear(&mut self, event: KeyEvent) -> Option<UserAction> {
        if !event.is_down {
            let at = self.down.iter().position(|(code, _)| *code == event.code)?;
            return Some(UserAction::Input(Input::Release(self.down.remove(at).1)));
        }
        let own = match &*event.key {
            "F11" => UserAction::NextLook,
            "F12" if event.shift => UserAction::ToggleGif,
            "F12" => UserAction::Screenshot,
            "Pause" => UserAction::Pause,
            _ => return self.press(event),
        };
        (!event.repeat).then_some(own)
    }

    fn press(&mut self, event: KeyEvent) -> Option<UserAction> {
        let mut key = event.pc_key()?;
        if event.code.starts_with(PAD) {
            key = self.game.and_then(|game| steering_key(game, key)).unwrap_or(key);
        }
        let input = match event.repeat {
            _ if key == Key::CTRL_C => return (!event.repeat).then_some(UserAction::Interrupt),
            true if key.is_modifier() => return None,
            true => Input::Tap(Press { key, repeat: true }),
            false => {
                self.down.retain(|(code, _)| *code != event.code);
                self.down.push((event.code, key));
                Input::Hold(key)
            }
        };
        Some(UserAction::Input(input))
    }

    /// A key that is released outside the screen is never reported.
    pub(super) fn release_all(&mut self) -> impl Iterator<Item = UserAction> {
        self.down.drain(..).map(|(_, key)| UserAction::Input(Input::Release(key)))
    }

    pub(super) fn type_text(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n");
        let chars = text.chars().filter(|&ch| is_typable(ch) || "\n\t\x08".contains(ch));
        self.text.extend(chars.map(Key::from));
    }

    pub(super) fn has_text(&self) -> bool {
        !self.text.is_empty()
    }

    pub(super) fn expect(&mut self, why: Wait) {
        self.wait = Some(why);
    }

    /// The next key of the text, if the program is ready for it.
    pub(super) fn next_typed(&mut self) -> Option<UserAction> {
        let has_rested = || self.typed.is_none_or(|at| at.elapsed() >= TYPING_PACE);
        self.wait.filter(|&why| self.has_text() && (why == Wait::Key || has_rested()))?;
        self.wait = None;
        self.typed = Some(Instant::now());
        self.text.pop_front().map(|key| UserAction::Input(Input::tap(key)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(key: &str, code: &str) -> KeyEvent {
        KeyEvent { key: key.into(), code: code.into(), is_down: true, ..KeyEvent::default() }
    }

    fn input(input: Input) -> Option<UserAction> {
        Some(UserAction::Input(input))
    }

    #[test]
    fn a_key_comes_up_as_what_it_went_down_as() {
        let mut keyboard = Keyboard::default();
        let slash = KeyEvent { shift: true, ..down("/", "Digit7") };
        assert_eq!(keyboard.hear(slash), input(Input::Hold(Key::typing('/'))));
        let seven = KeyEvent { is_down: false, ..down("7", "Digit7") };
        assert_eq!(keyboard.hear(seven), input(Input::Release(Key::typing('/'))));
    }

    #[test]
    fn only_the_pad_is_turned_into_a_games_own_keys() {
        let mut keyboard = Keyboard { game: Some(GameName::Stamp), ..Keyboard::default() };
        assert_eq!(keyboard.hear(down("ArrowUp", "PadUp")), input(Input::Hold(Key::typing('w'))));
        assert_eq!(keyboard.hear(down("ArrowUp", "ArrowUp")), input(Input::Hold(Key::UP)));
    }

    #[test]
    fn text_comes_a_key_for_each_wait() {
        let mut keyboard = Keyboard::default();
        keyboard.type_text("蛇\r\n");
        for key in [Key::typing('蛇'), Key::ENTER] {
            assert_eq!(keyboard.next_typed(), None);
            keyboard.expect(Wait::Key);
            assert_eq!(keyboard.next_typed(), input(Input::tap(key)));
        }
        assert!(!keyboard.has_text());
    }
}
