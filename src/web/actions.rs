//! What the person does in the page, kept until the backend polls.

use std::cell::RefCell;

use serde::Deserialize;

use super::keyboard::KeyEvent;

thread_local! {
    static UNREAD: RefCell<Vec<Action>> = RefCell::default();
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Action {
    Key(KeyEvent),
    /// Text from a phone's keyboard, an IME or the clipboard.
    Type {
        text: String,
    },
    /// Where the pointer is, as fractions of the picture's width and height.
    Point {
        x: f64,
        y: f64,
    },
    /// The button's number is the page's.
    Button {
        button: u8,
        is_down: bool,
    },
    Room(Room),
    Blur,
    Interrupt,
    Stop,
    Screenshot,
    Gif,
    Look,
}

/// The space that the page has for the screen.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Room {
    /// In the pixels of CSS.
    pub(super) width: f64,
    pub(super) height: f64,
    /// How many of the device's pixels make one of those.
    pub(super) density: f64,
}

pub(super) fn add(action: Action) {
    UNREAD.with_borrow_mut(|unread| unread.push(action));
}

pub(super) fn are_waiting() -> bool {
    UNREAD.with_borrow(|unread| !unread.is_empty())
}

pub(super) fn take() -> Vec<Action> {
    UNREAD.take()
}
