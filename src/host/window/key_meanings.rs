//! What each of minifb's keys is on a PC.

use minifb::Key as Native;

use crate::dos::console::Key;
use crate::host::backend::UserAction;

/// The keys that type, but make no chords.
pub(super) const PUNCTUATION: [Native; 11] = [
    Native::Comma,
    Native::Period,
    Native::Slash,
    Native::Semicolon,
    Native::Apostrophe,
    Native::Backquote,
    Native::NumPad5,
    Native::NumPadSlash,
    Native::NumPadAsterisk,
    Native::NumPadMinus,
    Native::NumPadPlus,
];

pub(super) fn modifier(native: Native) -> Option<Key> {
    match native {
        Native::LeftShift | Native::RightShift => Some(Key::SHIFT),
        Native::LeftCtrl | Native::RightCtrl => Some(Key::CTRL),
        Native::LeftAlt | Native::RightAlt => Some(Key::ALT),
        _ => None,
    }
}

pub(super) enum Meaning {
    Host(UserAction),
    Named(&'static str),
    /// What it may type with Num Lock on, and its name with it off.
    Keypad(&'static str, &'static str),
    Text(char),
}

pub(super) fn meaning(key: Native) -> Option<Meaning> {
    use Meaning::{Host, Keypad, Named, Text};
    const FUNCTION_KEYS: [&str; 10] = ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10"];
    Some(match key {
        Native::Pause => Host(UserAction::Pause),
        Native::F11 => Host(UserAction::NextLook),
        Native::F12 => Host(UserAction::Screenshot),
        Native::Enter | Native::NumPadEnter => Named("Enter"),
        Native::Escape => Named("Esc"),
        Native::Space => Named("Space"),
        Native::Tab => Named("Tab"),
        Native::Backspace => Named("Backspace"),
        Native::Up => Named("Up"),
        Native::Down => Named("Down"),
        Native::Left => Named("Left"),
        Native::Right => Named("Right"),
        Native::Home => Named("Home"),
        Native::End => Named("End"),
        Native::PageUp => Named("PgUp"),
        Native::PageDown => Named("PgDn"),
        Native::Insert => Named("Ins"),
        Native::Delete => Named("Del"),
        Native::NumPad0 => Keypad("0", "Ins"),
        Native::NumPad1 => Keypad("1", "End"),
        Native::NumPad2 => Keypad("2", "Down"),
        Native::NumPad3 => Keypad("3", "PgDn"),
        Native::NumPad4 => Keypad("4", "Left"),
        Native::NumPad6 => Keypad("6", "Right"),
        Native::NumPad7 => Keypad("7", "Home"),
        Native::NumPad8 => Keypad("8", "Up"),
        Native::NumPad9 => Keypad("9", "PgUp"),
        Native::NumPadDot => Keypad(".,", "Del"),
        Native::Minus => Text('-'),
        Native::Equal => Text('='),
        Native::LeftBracket => Text('['),
        Native::RightBracket => Text(']'),
        Native::Backslash => Text('\\'),
        // minifb numbers the digits, the letters and the function keys in that order, from 0.
        _ => match char::from_digit(key as u32, 36) {
            Some(ch) => Text(ch),
            None => Named(FUNCTION_KEYS.get((key as usize).checked_sub(Native::F1 as usize)?)?),
        },
    })
}
