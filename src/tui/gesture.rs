//! What a person does at an editor: keys with all their modifiers, clicks, drags and pasted text.

use std::collections::VecDeque;
use std::fmt;

use crate::dos::console::{Button, EditorInput, Input, Key, Modifiers, Press};
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH};
use crate::{Console, Stop};

const DOUBLE_CLICK_MS: u64 = 400;
const ROWS_PER_NOTCH: isize = 3;

/// A column and a row, counted from 0.
pub(crate) type CellAt = (usize, usize);

/// A key that types nothing, with what is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    /// A named key as it is alone, or a [`letter`].
    pub(crate) key: Key,
    pub(crate) held: Modifiers,
}

/// The key of a chord that has this lower-case letter or digit on a US keyboard.
pub(crate) const fn letter(ch: char) -> Key {
    Key { scan: 0, ch }
}

impl Chord {
    pub(crate) const fn plain(key: Key) -> Self {
        Self { key, held: Modifiers { shift: false, ctrl: false, alt: false } }
    }

    pub(crate) const fn shift(mut self) -> Self {
        self.held.shift = true;
        self
    }

    pub(crate) const fn ctrl(mut self) -> Self {
        self.held.ctrl = true;
        self
    }

    pub(crate) const fn alt(mut self) -> Self {
        self.held.alt = true;
        self
    }

    /// The letter or digit, if only Alt is held with it.
    pub(crate) fn alt_letter(self) -> Option<char> {
        self.key.char().filter(|_| self == Self::plain(self.key).alt())
    }

    /// The key that the BIOS makes of it, if any.
    pub(crate) fn bios_key(self) -> Option<Key> {
        match self.key.char() {
            Some(ch) => Key::chord(ch, self.held),
            None => Key::named(&self.key.to_string(), self.held)?,
        }
    }

    /// `key` may be a chord of the BIOS, whose modifiers add to `held`.
    fn of(key: Key, held: Modifiers) -> Self {
        let own = key.modifiers();
        let held = Modifiers {
            shift: held.shift || own.shift,
            ctrl: held.ctrl || own.ctrl,
            alt: held.alt || own.alt,
        };
        let bare = Key { scan: key.make_code(), ch: '\0' };
        let typing = [Key::ENTER, Key::ESC, Key::TAB, Key::BACKSPACE];
        let named = typing.into_iter().find(|key| key.scan == bare.scan).unwrap_or(bare);
        Self { key: bare.physical().map_or(named, letter), held }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Modifiers { shift, ctrl, alt } = self.held;
        for (is_held, name) in [(ctrl, "Ctrl+"), (shift, "Shift+"), (alt, "Alt+")] {
            if is_held {
                f.write_str(name)?;
            }
        }
        match self.key.char() {
            Some(ch) => ch.to_ascii_uppercase().fmt(f),
            None => self.key.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Type(char),
    Chord(Chord),
    Paste(String),
    /// The left button went down. `count` is 2 for a double click.
    Click {
        at: CellAt,
        count: usize,
        held: Modifiers,
    },
    /// The mouse came to another cell with that button down.
    Drag(CellAt),
    /// The wheel was turned, by so many rows towards the end.
    Scroll {
        at: CellAt,
        rows: isize,
    },
    /// The display has room for so many columns and rows.
    Resize((usize, usize)),
}

impl Gesture {
    pub(crate) fn of_key(key: Key, held: Modifiers) -> Self {
        key.char().map_or_else(|| Self::Chord(Chord::of(key, held)), Self::Type)
    }

    /// The key, if it is one that types nothing and nothing is held with it.
    pub(crate) fn plain_key(&self) -> Option<Key> {
        match *self {
            Self::Chord(chord) if chord.held == Modifiers::default() => Some(chord.key),
            _ => None,
        }
    }
}

/// Something that is drawn over a screen, and takes all gestures until it has an answer.
pub(crate) trait Modal {
    type Answer;

    fn draw(&mut self, con: &mut Console);

    fn handle(&mut self, gesture: Gesture) -> Option<Self::Answer>;
}

/// Makes gestures of one Console's input.
#[derive(Default)]
pub(crate) struct Gestures {
    unread: VecDeque<Gesture>,
    held: Modifiers,
    pointer: CellAt,
    is_button_down: bool,
    /// The cell, the time and the count of the last click.
    last_click: Option<(CellAt, u64, usize)>,
}

impl Gestures {
    /// Waits until there is input, for at most `within_ms` if that is given.
    pub(crate) fn listen(&mut self, con: &mut Console, within_ms: Option<u64>) -> Result<(), Stop> {
        for input in con.read_editor_input(within_ms)? {
            self.hear(input, con.elapsed_ms());
        }
        Ok(())
    }

    pub(crate) fn take(&mut self) -> Option<Gesture> {
        self.unread.pop_front()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// Makes `gesture` the next to be taken.
    pub(crate) fn put_back(&mut self, gesture: Gesture) {
        self.unread.push_front(gesture);
    }

    /// Where the mouse is, while its button is down.
    pub(crate) fn dragged_to(&self) -> Option<CellAt> {
        self.is_button_down.then_some(self.pointer)
    }

    fn hear(&mut self, input: EditorInput, now: u64) {
        match input {
            EditorInput::Plain(input) => self.hear_plain(input, now),
            EditorInput::Wheel(notches) => {
                let rows = notches * ROWS_PER_NOTCH;
                self.unread.push_back(Gesture::Scroll { at: self.pointer, rows });
            }
            EditorInput::Pasted(ch) => match self.unread.back_mut() {
                Some(Gesture::Paste(text)) => text.push(ch),
                _ => self.unread.push_back(Gesture::Paste(ch.into())),
            },
            EditorInput::Room(size) => self.unread.push_back(Gesture::Resize(size)),
        }
    }

    fn hear_plain(&mut self, input: Input, now: u64) {
        match input {
            Input::Hold(key) | Input::Release(key) if key.is_modifier() => {
                let is_held = match key {
                    Key::SHIFT => &mut self.held.shift,
                    Key::CTRL => &mut self.held.ctrl,
                    _ => &mut self.held.alt,
                };
                *is_held = input == Input::Hold(key);
            }
            Input::Hold(key) | Input::Tap(Press { key, .. }) => {
                self.unread.push_back(Gesture::of_key(key, self.held));
            }
            Input::Move((x, y)) => {
                let at = (usize::from(x) / CELL_WIDTH, usize::from(y) / CELL_HEIGHT);
                if std::mem::replace(&mut self.pointer, at) != at && self.is_button_down {
                    self.unread.push_back(Gesture::Drag(at));
                }
            }
            Input::Button(Button::Left, true) => {
                let at = self.pointer;
                let count = match self.last_click {
                    Some((cell, then, count)) if cell == at && now - then <= DOUBLE_CLICK_MS => {
                        count + 1
                    }
                    _ => 1,
                };
                self.last_click = Some((at, now, count));
                self.is_button_down = true;
                self.unread.push_back(Gesture::Click { at, count, held: self.held });
            }
            Input::Button(Button::Left, false) => self.is_button_down = false,
            Input::Button(..) | Input::Release(_) => {}
        }
    }
}
