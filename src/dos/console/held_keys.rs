//! Which keys are down, and the scan codes of their presses and releases at port 60h.

use std::collections::VecDeque;

use super::Key;

/// How long a tapped key is down, for a program that reads scan codes.
const TAP_MS: u64 = 100;
const RELEASED: u8 = 0x80;
/// At most this many scan codes wait for the program's handler. More are lost.
const MAX_UNSCANNED: usize = 256;

#[derive(Clone, Default)]
pub(super) struct HeldKeys {
    /// The keys that are down. A tapped one has the time at which it will be released.
    down: Vec<(Key, Option<u64>)>,
    /// The program has a keyboard handler, which takes the codes in place of the BIOS.
    pub(super) has_handler: bool,
    /// What port 60h reads.
    pub(super) port: u8,
    /// The key that the scan code at the port stands for, until the BIOS puts it in the key buffer.
    pub(super) scanned: Option<Key>,
    /// The codes that wait for the program's handler.
    unscanned: VecDeque<(u8, Option<Key>)>,
}

impl HeldKeys {
    pub(super) fn tap(&mut self, key: Key, now: u64) {
        let held = self.take(key).is_some_and(|end| end.is_none());
        self.down.push((key, (!held).then_some(now + TAP_MS)));
        self.send(key.make_code(), Some(key));
    }

    pub(super) fn hold(&mut self, key: Key) {
        self.take(key);
        self.down.push((key, None));
        self.send(key.make_code(), Some(key));
    }

    /// Returns whether the key was held.
    pub(super) fn release(&mut self, key: Key) -> bool {
        let was = self.take(key);
        if was.is_some() {
            self.send(key.make_code() | RELEASED, None);
        }
        was == Some(None)
    }

    pub(super) fn end_taps(&mut self, now: u64) {
        let is_over = |&&(_, end): &&(Key, Option<u64>)| end.is_some_and(|end| end <= now);
        while let Some(&(key, _)) = self.down.iter().find(is_over) {
            self.release(key);
        }
    }

    fn take(&mut self, key: Key) -> Option<Option<u64>> {
        let code = key.make_code();
        let index = self.down.iter().position(|(down, _)| down.make_code() == code)?;
        Some(self.down.remove(index).1)
    }

    fn send(&mut self, code: u8, key: Option<Key>) {
        if !self.has_handler {
            self.port = code;
        } else if self.unscanned.len() < MAX_UNSCANNED {
            self.unscanned.push_back((code, key));
        }
    }

    /// Whether the key is being held. One that was only tapped is not.
    pub(super) fn is_held(&self, virtual_key: u8) -> bool {
        self.down.iter().any(|(key, end)| end.is_none() && key.virtual_key() == virtual_key)
    }

    /// The BIOS's bits for Shift, Ctrl and Alt.
    pub(super) fn shift_state(&self) -> u8 {
        let bits = [(Key::SHIFT, 0x02), (Key::CTRL, 0x04), (Key::ALT, 0x08)].into_iter();
        bits.filter(|&(key, _)| self.down.iter().any(|&(down, _)| down == key))
            .map(|(_, bit)| bit)
            .sum()
    }
}

/// What a program's own handler needs.
impl HeldKeys {
    pub(super) fn next_release(&self) -> Option<u64> {
        self.down.iter().filter_map(|&(_, end)| end).min()
    }

    pub(super) fn has_unscanned(&self) -> bool {
        !self.unscanned.is_empty()
    }

    /// Puts the next code at the port. False if none is waiting.
    pub(super) fn scan_next(&mut self) -> bool {
        self.unscanned.pop_front().map(|next| (self.port, self.scanned) = next).is_some()
    }
}
