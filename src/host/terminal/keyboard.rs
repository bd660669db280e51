//! crossterm's events as PC key presses.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use crossterm::event::{self, Event as Native, KeyCode, KeyEvent, KeyModifiers};

use crate::dos::console::{Input, Key, Modifiers, Press};
use crate::host::backend::{REPEAT_PACE, UserAction};
use crate::host::script::is_typable;

/// How often the reader looks whether it is still wanted.
const READER_POLL: Duration = Duration::from_millis(100);

pub(super) struct Keyboard {
    reports: Receiver<io::Result<(Native, Instant)>>,
    /// The reader ends once this is dropped.
    _wanted: Arc<()>,
    last_press: Option<(Key, Instant)>,
    resized: bool,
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
        Ok(Self { reports, _wanted: wanted, last_press: None, resized: false })
    }

    pub(super) fn poll(&mut self, mut timeout: Duration) -> io::Result<Vec<UserAction>> {
        let mut events = Vec::new();
        loop {
            let (native, at) = match self.reports.recv_timeout(mem::take(&mut timeout)) {
                Ok(report) => report?,
                Err(RecvTimeoutError::Timeout) => return Ok(events),
                Err(stopped) => return Err(io::Error::other(stopped)),
            };
            match native {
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
mod tests;
