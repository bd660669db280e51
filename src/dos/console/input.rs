//! Takes key presses and mouse events from the host, and passes each to the parts of the Console
//! that need it.

use super::{Console, Input, InputKind, Key, Platform, Press, Stop, Wait};

const BIOS_BUFFER_KEYS: usize = 15;

impl Console {
    /// Takes in all that is due from the host.
    pub(super) fn accept_input(&mut self) -> Result<(), Stop> {
        let now = self.elapsed_ms();
        self.held_keys.end_taps(now);
        while let Some(input) = self.host.take_input(now) {
            if matches!(input, Input::Tap(Press { key, repeat: true }) if self.is_unread(key)) {
                continue;
            }
            self.apply_input(input);
            self.observers.try_each(|observer| observer.input(input, now))?;
        }
        Ok(())
    }

    pub(super) fn apply_input(&mut self, input: Input) {
        match input {
            Input::Tap(Press { key, .. }) => {
                let is_repeat = self.held_keys.is_held(key.virtual_key());
                self.held_keys.tap(key, self.elapsed_ms());
                self.press(key);
                if !is_repeat {
                    self.toggle(key.virtual_key());
                    self.key_went_up(key);
                }
            }
            Input::Hold(key) => {
                self.held_keys.hold(key);
                self.toggle(key.virtual_key());
                self.press(key);
            }
            Input::Release(key) => {
                if self.held_keys.release(key) {
                    self.key_went_up(key);
                }
            }
            Input::Move(point) => self.move_pointer(point),
            Input::Button(button, down) => self.set_button(button, down),
        }
    }

    pub(super) fn wait_for_input(
        &mut self,
        why: Wait,
        has_come: fn(&Self) -> bool,
    ) -> Result<(), Stop> {
        self.begin_rest();
        self.wait(why, has_come)
    }

    pub(super) fn wait_for_input_within(
        &mut self,
        ms: u64,
        has_come: fn(&Self) -> bool,
    ) -> Result<(), Stop> {
        if ms > 0 {
            // No longer than a `delay` can be, so that the clock cannot overflow.
            return self.wait_for_input(Wait::Delay(ms.min(u32::MAX.into())), has_come);
        }
        self.accept_input()?;
        if has_come(self) { Ok(()) } else { self.empty_poll() }
    }

    /// Whether an earlier press of `key` is still unread. Auto-repeat is dropped then, or a held
    /// arrow would fill the buffer and delay a game's next turn.
    fn is_unread(&self, key: Key) -> bool {
        let keyboard = &self.keyboard;
        keyboard.waiting.contains(&key)
            && (self.platform == Platform::Dos || keyboard.latched.contains_key(&key.virtual_key()))
    }

    fn press(&mut self, key: Key) {
        if self.interrupts_with(key) {
            return;
        }
        self.key_went_down(key);
        // If the program has a keyboard handler, the key reaches the buffer only when that calls
        // the BIOS's.
        if !self.held_keys.has_handler {
            self.buffer_key(key);
        }
    }

    pub(super) fn buffer_key(&mut self, key: Key) {
        let waiting = &mut self.keyboard.waiting;
        let full = self.platform == Platform::Dos && waiting.len() >= BIOS_BUFFER_KEYS;
        if !full && !key.is_modifier() {
            waiting.push_back(key);
            self.keyboard.buffered += 1;
        }
    }

    /// Tells observers that the program looks at this kind of input, so a recording must include
    /// it.
    pub(super) fn note_interest_in(&self, kind: InputKind) {
        self.observers.each(|observer| observer.interested_in(kind));
    }
}
