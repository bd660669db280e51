//! crossterm's events as PC key presses.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use crossterm::event::{
    self, Event as Native, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::dos::console::{Button, EditorInput, Input, Key, Modifiers, Press};
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH};
use crate::host::backend::{Client, REPEAT_PACE, UserAction};
use crate::host::script::is_typable;

/// How often the reader looks whether it is still wanted.
const READER_POLL: Duration = Duration::from_millis(100);

pub(super) struct Keyboard {
    pub(super) client: Client,
    reports: Receiver<io::Result<(Native, Instant)>>,
    /// The reader ends once this is dropped.
    _wanted: Arc<()>,
    last_press: Option<(Key, Instant)>,
    alt_codes: AltCodes,
    resized: bool,
}

/// Windows reports a character that is typed as Alt and its number only as a release. So a release
/// counts as a press when no key that types is down.
#[derive(Default)]
struct AltCodes {
    down: Vec<char>,
}

impl AltCodes {
    fn restore_press(&mut self, key: KeyEvent) -> KeyEvent {
        // These keys wait for a letter, and so also have only a release.
        const ACCENTS: &str = "´`^¨~'\"ˇ¸";
        let KeyCode::Char(ch) = key.code else { return key };
        let index = self.down.iter().position(|&down| down == ch);
        if !key.is_release() {
            if index.is_none() {
                self.down.push(ch);
            }
        } else if !self.down.is_empty() {
            // With Shift let go first, a key comes up as another character.
            self.down.remove(index.unwrap_or(0));
        } else if key.modifiers.is_empty() && !ACCENTS.contains(ch) {
            return key.code.into();
        }
        key
    }
}

impl Keyboard {
    /// crossterm's `poll` ignores its timeout after half an escape sequence, and never returns
    /// after a hang-up. So it runs on a thread of its own, where neither can stop the program.
    pub(super) fn listen() -> io::Result<Self> {
        let (sender, reports) = mpsc::channel();
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        thread::Builder::new().name("keyboard".into()).spawn(move || {
            while still_wanted.strong_count() > 0 {
                let report = match event::poll(READER_POLL) {
                    Ok(false) => continue,
                    ready => ready.and_then(|_| event::read()),
                };
                let failed = report.is_err();
                if sender.send(report.map(|native| (native, Instant::now()))).is_err() || failed {
                    break;
                }
            }
        })?;
        Ok(Self {
            client: Client::Program,
            reports,
            _wanted: wanted,
            last_press: None,
            alt_codes: AltCodes::default(),
            resized: false,
        })
    }

    pub(super) fn poll(&mut self, mut timeout: Duration) -> io::Result<Vec<UserAction>> {
        let mut events = Vec::new();
        loop {
            let (native, at) = match self.reports.recv_timeout(mem::take(&mut timeout)) {
                Ok(report) => report?,
                Err(RecvTimeoutError::Timeout) => return Ok(events),
                Err(stopped) => return Err(io::Error::other(stopped)),
            };
            let native = match native {
                Native::Key(key) if cfg!(windows) => Native::Key(self.alt_codes.restore_press(key)),
                other => other,
            };
            let serves_editor = self.client == Client::Editor;
            match native {
                Native::Key(key) if serves_editor => {
                    events.extend(with_modifiers(key.modifiers, editor_key(key, at)));
                }
                Native::Mouse(mouse) if serves_editor => {
                    events.extend(with_modifiers(mouse.modifiers, editor_mouse(mouse)));
                }
                Native::Paste(text) if serves_editor => {
                    events.extend(text.chars().map(EditorInput::Pasted).map(UserAction::ForEditor));
                }
                Native::Key(key) => events.extend(translate(key, at, &mut self.last_press)),
                Native::FocusLost => events.push(UserAction::Blur),
                Native::Resize(..) => self.resized = true,
                _ => {}
            }
        }
    }

    /// Whether the terminal was resized since the last call, even if back to the size it had.
    pub(super) fn take_resized(&mut self) -> bool {
        mem::take(&mut self.resized)
    }
}

/// `actions`, between the holds and the releases that a terminal does not report.
fn with_modifiers(
    held: KeyModifiers,
    actions: impl IntoIterator<Item = UserAction>,
) -> impl Iterator<Item = UserAction> {
    const KEYS: [(KeyModifiers, Key); 3] = [
        (KeyModifiers::SHIFT, Key::SHIFT),
        (KeyModifiers::CONTROL, Key::CTRL),
        (KeyModifiers::ALT, Key::ALT),
    ];
    let keys = KEYS.into_iter().filter(move |&(flag, _)| held.contains(flag)).map(|(_, key)| key);
    let holds = keys.clone().map(Input::Hold).map(UserAction::Input);
    holds.chain(actions).chain(keys.map(Input::Release).map(UserAction::Input))
}

fn editor_key(native: KeyEvent, at: Instant) -> Option<UserAction> {
    match translate(native, at, &mut None) {
        Some(UserAction::Interrupt) => Some(UserAction::Input(Input::tap(Key::CTRL_C))),
        None if !matches!(native.code, KeyCode::Char(_)) => {
            translate(KeyEvent { modifiers: KeyModifiers::NONE, ..native }, at, &mut None)
        }
        action => action,
    }
}

fn editor_mouse(native: MouseEvent) -> Vec<UserAction> {
    let x = native.column.saturating_mul(CELL_WIDTH as u16);
    let y = native.row.saturating_mul(CELL_HEIGHT as u16);
    let moved = UserAction::Input(Input::Move((x, y)));
    let action = match native.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            UserAction::Input(Input::Button(Button::Left, true))
        }
        MouseEventKind::Up(MouseButton::Left) => {
            UserAction::Input(Input::Button(Button::Left, false))
        }
        MouseEventKind::ScrollDown => UserAction::ForEditor(EditorInput::Wheel(1)),
        MouseEventKind::ScrollUp => UserAction::ForEditor(EditorInput::Wheel(-1)),
        _ => return vec![moved],
    };
    vec![moved, action]
}

fn translate(
    native: KeyEvent,
    at: Instant,
    last: &mut Option<(Key, Instant)>,
) -> Option<UserAction> {
    let [shift, ctrl, alt] = [KeyModifiers::SHIFT, KeyModifiers::CONTROL, KeyModifiers::ALT]
        .map(|modifier| native.modifiers.contains(modifier));
    let key = match native.code {
        _ if native.is_release() => return None,
        KeyCode::Char('c' | 'C') if ctrl => return Some(UserAction::Interrupt),
        KeyCode::Pause => return Some(UserAction::Pause),
        KeyCode::F(12) if shift => return Some(UserAction::ToggleGif),
        KeyCode::F(12) => return Some(UserAction::Screenshot),
        code => pc_key(code, Modifiers { shift, ctrl, alt })?,
    };
    let repeat = (last.replace((key, at)))
        .is_some_and(|(last, then)| last == key && REPEAT_PACE.contains(&(at - then)));
    Some(UserAction::Input(Input::Tap(Press { key, repeat })))
}

fn pc_key(code: KeyCode, held: Modifiers) -> Option<Key> {
    let name = match code {
        KeyCode::Char(ch) => return character_key(ch, held),
        KeyCode::F(number) => &format!("F{number}"),
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Esc",
        KeyCode::Tab | KeyCode::BackTab => "Tab",
        KeyCode::Backspace => "Backspace",
        KeyCode::Up => "Up",
        KeyCode::Down => "Down",
        KeyCode::Left => "Left",
        KeyCode::Right => "Right",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::Insert => "Ins",
        KeyCode::Delete => "Del",
        _ => return None,
    };
    Key::named(name, held)?
}

fn character_key(ch: char, held: Modifiers) -> Option<Key> {
    match ch {
        _ if !is_typable(ch) => None,
        // Windows reports AltGr as Ctrl+Alt.
        _ if held.ctrl == held.alt && (!held.ctrl || cfg!(windows)) => Some(Key::typing(ch)),
        // What some terminals send for these two keys.
        'h' if held.ctrl => Some(Key::BACKSPACE),
        'j' if held.ctrl => Some(Key::ENTER),
        // crossterm's names for the bytes 1C to 1F.
        '4'..='7' if held.ctrl => {
            Key::chord(['\\', ']', '6', '-'][ch as usize - '4' as usize], held)
        }
        _ => Key::chord(ch, held),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_with_no_press_is_an_alt_code() {
        let mut codes = AltCodes::default();
        let mut typed = String::new();
        for report in ["-ñ", "+ñ", "+ñ", "-ñ", "+!", "-1", "-´", "+é", "-e", "-@"] {
            let mut key = KeyEvent::from(KeyCode::Char(report.chars().nth(1).unwrap()));
            if report.starts_with('-') {
                key.kind = event::KeyEventKind::Release;
            }
            if !codes.restore_press(key).is_release() {
                typed.extend(key.code.as_char());
            }
        }
        assert_eq!(typed, "ñññ!é@");
    }

    #[test]
    fn a_key_that_comes_again_at_the_pace_of_a_held_one_is_a_repeat() {
        let start = Instant::now();
        let mut last = None;
        // Tapped, held, pasted, and another key.
        let presses = [('a', 0), ('a', 500), ('a', 533), ('a', 566), ('a', 566), ('b', 600)];
        let repeats = presses.map(|(ch, ms)| {
            let at = start + Duration::from_millis(ms);
            let event = translate(KeyCode::Char(ch).into(), at, &mut last);
            event
                == Some(UserAction::Input(Input::Tap(Press { key: Key::typing(ch), repeat: true })))
        });
        assert_eq!(repeats, [false, false, true, true, false, false]);
    }
}
