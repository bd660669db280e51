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
#[derive(Default, Deserialize)]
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
