//! How Windows programs ask about input: the queue of events, and the state of a key.

use std::collections::{BTreeSet, VecDeque};

use crate::dos::console::{
    Console, Input, InputKind, Key, Modifiers, Platform, ReadKind, Stop, Wait,
};

/// A key that was pressed still reads as "down" for this long, unless the program has asked about
/// it. A script's key press takes no time, so a slow game would otherwise miss it.
const UNSEEN_PRESS_MS: u64 = 1000;
/// Once the queue is this long, every event but a typed key is dropped.
const MAX_EVENTS: usize = 4096;

pub(super) const ENABLE_LINE_INPUT: u32 = 0x02;
pub(super) const ENABLE_ECHO_INPUT: u32 = 0x04;
const ENABLE_MOUSE_INPUT: u32 = 0x10;
pub(super) const MOUSE_MOVED: u32 = 1;
pub(super) const DOUBLE_CLICK: u32 = 2;

/// An `INPUT_RECORD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputEvent {
    Key { down: bool, virtual_key: u8, scan: u8, byte: u8, character: char, control_keys: u32 },
    Mouse { column: u16, row: u16, buttons: u32, control_keys: u32, flags: u32 },
}

#[derive(Clone)]
pub(super) struct Events {
    /// Each event, and whether the same key press also waits in the key buffer.
    queue: VecDeque<(InputEvent, bool)>,
    /// The console mode of standard input.
    pub(super) mode: u32,
    /// The virtual keys that have gone down an odd number of times.
    toggled: BTreeSet<u8>,
}

impl Default for Events {
    fn default() -> Self {
        Self { queue: VecDeque::new(), mode: 0x1F7, toggled: BTreeSet::new() }
    }
}

impl Events {
    /// A key has been read from the key buffer, which uses up all that came before it.
    pub(super) fn skip_to_next_key(&mut self) {
        while self.queue.pop_front().is_some_and(|(_, typed)| !typed) {}
    }

    pub(super) fn count(&self) -> usize {
        self.queue.len()
    }

    pub(super) fn clear(&mut self) {
        self.queue.clear();
    }
}

/// There is one Shift, one Ctrl and one Alt, and each counts as the left one.
fn without_side(virtual_key: u8) -> u8 {
    match virtual_key {
        0xA0 | 0xA2 | 0xA4 => 0x10 + (virtual_key - 0xA0) / 2,
        _ => virtual_key,
    }
}

impl Console {
    pub(in crate::dos::console) fn key_went_down(&mut self, key: Key) {
        self.latch(key.virtual_key());
        self.queue_key_event(key, true);
    }

    pub(super) fn latch(&mut self, virtual_key: u8) {
        self.keyboard.latched.insert(virtual_key, self.elapsed_ms() + UNSEEN_PRESS_MS);
    }

    pub(in crate::dos::console) fn key_went_up(&mut self, key: Key) {
        self.queue_key_event(key, false);
    }

    fn queue_key_event(&mut self, key: Key, down: bool) {
        if self.platform == Platform::Dos {
            return;
        }
        const ENHANCED_KEY: u32 = 0x100;
        let enhanced = if key.is_navigation() { ENHANCED_KEY } else { 0 };
        let event = InputEvent::Key {
            down,
            virtual_key: key.virtual_key(),
            scan: key.make_code(),
            byte: self.byte_of_key(key),
            character: key.ch,
            control_keys: self.control_keys(Some(key)) | enhanced,
        };
        self.queue_event(event, down && !key.is_modifier());
    }

    pub(super) fn queue_mouse_event(&mut self, flags: u32) {
        if self.platform == Platform::Dos || self.emulation.events.mode & ENABLE_MOUSE_INPUT == 0 {
            return;
        }
        let is_move = |(event, _): &(InputEvent, bool)| {
            matches!(event, InputEvent::Mouse { flags: MOUSE_MOVED, .. })
        };
        if flags == MOUSE_MOVED && self.emulation.events.queue.back().is_some_and(is_move) {
            self.emulation.events.queue.pop_back();
        }
        let (column, row) = self.pointer_place();
        let buttons = self.mouse.buttons.into();
        let control_keys = self.control_keys(None);
        let (column, row) = (column as u16, row as u16);
        self.queue_event(InputEvent::Mouse { column, row, buttons, control_keys, flags }, false);
    }

    fn queue_event(&mut self, event: InputEvent, typed: bool) {
        if typed || self.emulation.events.queue.len() < MAX_EVENTS {
            self.emulation.events.queue.push_back((event, typed));
        }
    }

    /// Windows' `dwControlKeyState`: the modifiers that are held, and those needed to type `key`.
    fn control_keys(&self, key: Option<Key>) -> u32 {
        let needed = key.map(Key::modifiers).unwrap_or_default();
        [
            (Key::SHIFT, needed.shift, 0x10),
            (Key::CTRL, needed.ctrl, 0x08),
            (Key::ALT, needed.alt, 0x02),
        ]
        .into_iter()
        .filter(|&(key, needed, _)| needed || self.held_keys.is_held(key.virtual_key()))
        .map(|(.., bit)| bit)
        .sum()
    }

    /// `keybd_event`. A recording leaves such a key out, since its program sends it again. False if
    /// there is no such key.
    pub(crate) fn send_key(&mut self, virtual_key: u8, down: bool) -> bool {
        const VK_F11: u8 = 0x7A;
        let is_held = |key: Key| self.held_keys.is_held(key.virtual_key());
        let held = Modifiers {
            shift: is_held(Key::SHIFT),
            ctrl: is_held(Key::CTRL),
            alt: is_held(Key::ALT),
        };
        // Programs send these to fill the display. Windows keeps them for itself.
        if virtual_key == VK_F11 || (held.alt && virtual_key == Key::ENTER.virtual_key()) {
            return true;
        }
        let Some(key) = Key::of_virtual(virtual_key, held) else { return false };
        self.apply_input(if down { Input::Hold(key) } else { Input::Release(key) });
        true
    }

    pub(super) fn note_interest_in_events(&self) {
        self.note_interest_in(InputKind::Holds);
        self.note_interest_in(InputKind::Motion);
    }

    /// `GetConsoleMode` of standard input.
    pub(crate) fn input_mode(&self) -> u32 {
        self.emulation.events.mode
    }

    pub(crate) fn set_input_mode(&mut self, mode: u32) {
        self.emulation.events.mode = mode;
    }

    pub(crate) fn read_events(&mut self, most: usize) -> Result<Vec<InputEvent>, Stop> {
        if most == 0 {
            return Ok(Vec::new());
        }
        self.note_interest_in_events();
        self.begin_reading(ReadKind::Key);
        self.begin_rest();
        self.wait(Wait::Key, |con| !con.emulation.events.queue.is_empty())?;
        let count = self.emulation.events.queue.len().min(most);
        let (events, typed): (Vec<_>, Vec<_>) = self.emulation.events.queue.drain(..count).unzip();
        for _ in typed.into_iter().filter(|&typed| typed) {
            self.keyboard.waiting.pop_front();
        }
        Ok(events)
    }

    /// `PeekConsoleInput`. Until a key is typed, asking in a loop lets time pass.
    pub(crate) fn peek_events(
        &mut self,
    ) -> Result<impl ExactSizeIterator<Item = InputEvent>, Stop> {
        self.note_interest_in_events();
        self.peek_key()?;
        Ok(self.emulation.events.queue.iter().map(|&(event, _)| event))
    }

    /// Whether a key was pressed since the last call for it. The key buffer is left alone.
    #[doc(alias = "GetAsyncKeyState")]
    #[track_caller]
    pub(crate) fn get_async_key_state(&mut self, virtual_key: u8) -> Result<bool, Stop> {
        self.take_latch(virtual_key).map(|latch| latch.is_some())
    }

    pub(in crate::dos::console) fn toggle(&mut self, virtual_key: u8) {
        let toggled = &mut self.emulation.events.toggled;
        if !toggled.remove(&virtual_key) {
            toggled.insert(virtual_key);
        }
    }

    /// `GetKeyState`: negative while the key is down, with a lowest bit that changes at each press.
    pub(crate) fn key_state_with_toggle(&mut self, virtual_key: u8) -> Result<i16, Stop> {
        const DOWN: i16 = -128;
        let down = if self.key_state(virtual_key)? < 0 { DOWN } else { 0 };
        Ok(down | i16::from(self.emulation.events.toggled.contains(&without_side(virtual_key))))
    }

    /// `GetAsyncKeyState` in full: the top bit is "down now", and the lowest "pressed since".
    pub(crate) fn key_state(&mut self, virtual_key: u8) -> Result<i16, Stop> {
        let key = without_side(virtual_key);
        let is_button = matches!(key, 1 | 2 | 4);
        self.note_interest_in(if is_button { InputKind::Clicks } else { InputKind::Holds });
        let latch = self.take_latch(key)?;
        let held =
            if is_button { self.mouse.buttons & key != 0 } else { self.held_keys.is_held(key) };
        let fresh = latch.is_some_and(|until| self.elapsed_ms() < until);
        Ok(if held || fresh { i16::MIN } else { 0 } | i16::from(latch.is_some()))
    }

    #[track_caller]
    fn take_latch(&mut self, virtual_key: u8) -> Result<Option<u64>, Stop> {
        self.trace("GetAsyncKeyState", format_args!("{virtual_key:#04X}"));
        self.accept_input()?;
        let latch = self.keyboard.latched.remove(&virtual_key);
        match latch {
            Some(_) => self.clock.renew_free_polls(),
            None => self.empty_poll()?,
        }
        Ok(latch)
    }
}
