//! The key buffer, and the calls that read single keys from it.

use std::collections::{BTreeMap, VecDeque};

use super::{Console, Edition, InputKind, Key, Platform, ReadKind, Stop, Wait};

#[derive(Clone, Default)]
pub(super) struct Keyboard {
    pub(super) waiting: VecDeque<Key>,
    /// How many keys have ever joined `waiting`.
    pub(super) buffered: u64,
    /// The second half of an extended key, which `getch` returns next.
    pub(super) owed_scan: Option<u8>,
    pub(super) ungot: Option<u8>,
    /// Virtual keys pressed since `GetAsyncKeyState` last asked about them, each with the time
    /// until which it reads as down.
    pub(super) latched: BTreeMap<u8, u64>,
}

impl Console {
    /// The BIOS keyboard service. A key's code is its scan code × 256 plus its character.
    ///
    /// | `command` | result |
    /// |---|---|
    /// | 0 | waits for a key and takes it |
    /// | 1 | the next key, left in the buffer, or 0 |
    /// | 2 | the keys that are held: 2 for Shift, 4 for Ctrl and 8 for Alt |
    #[track_caller]
    pub fn bioskey(&mut self, command: i32) -> Result<u16, Stop> {
        self.trace("bioskey", format_args!("{command}"));
        match command {
            0 => Ok(self.read_key()?.bios_code()),
            1 => Ok(self.peek_key()?.map_or(0, Key::bios_code)),
            _ => {
                self.note_interest_in(InputKind::Holds);
                self.accept_input()?;
                self.empty_poll()?;
                Ok(self.held_keys.shift_state().into())
            }
        }
    }

    /// Whether [`getch`](Self::getch) has a key to return. Asking in a loop lets time pass.
    #[track_caller]
    pub fn kbhit(&mut self) -> Result<bool, Stop> {
        self.trace("kbhit", format_args!(""));
        if self.sees_ungot_character() || self.keyboard.owed_scan.is_some() {
            return self.pump().map(|()| true);
        }
        Ok(self.peek_key()?.is_some())
    }

    /// Whether `kbhit` counts a character that `ungetch` put back. Turbo C 2.0's does not.
    pub(super) fn sees_ungot_character(&self) -> bool {
        self.keyboard.ungot.is_some()
            && (self.platform == Platform::Windows || self.edition == Edition::TurboCpp3)
    }

    /// Waits for a key and returns its character, with no echo. A key with no character, such as
    /// an arrow, takes two calls: 0, then its scan code.
    #[track_caller]
    pub fn getch(&mut self) -> Result<u8, Stop> {
        self.trace("getch", format_args!(""));
        let keyboard = &mut self.keyboard;
        if let Some(byte) = keyboard.ungot.take().or_else(|| keyboard.owed_scan.take()) {
            return Ok(byte);
        }
        let key = self.read_key()?;
        if key.ch != '\0' {
            return Ok(self.byte_of_key(key));
        }
        self.keyboard.owed_scan = Some(key.scan);
        Ok(if self.platform == Platform::Windows && key.is_navigation() { 224 } else { 0 })
    }

    /// [`getch`](Self::getch), echoed as by [`putch`](Self::putch).
    #[track_caller]
    pub fn getche(&mut self) -> Result<u8, Stop> {
        let byte = self.getch()?;
        self.echoing(|con| con.putch(byte));
        Ok(byte)
    }

    /// Waits for a key and takes it, with no echo.
    pub fn read_key(&mut self) -> Result<Key, Stop> {
        self.begin_reading(ReadKind::Key);
        self.next_key()
    }

    /// [`read_key`](Self::read_key) for a caller that reads a whole line, and has told the
    /// observers so itself.
    pub(super) fn next_key(&mut self) -> Result<Key, Stop> {
        loop {
            self.wait_for_input(Wait::Key, Self::has_key)?;
            if let Some(key) = self.take_key() {
                return Ok(key);
            }
        }
    }

    /// Takes a key as soon as there is one, or gives up after `ms` milliseconds. With 0 it only
    /// looks, and asking so in a loop lets time pass.
    ///
    /// ```
    /// use turbosnake::{Console, Key};
    ///
    /// let mut con = Console::headless("250 Up".parse()?, 1);
    /// assert_eq!(con.read_key_within(200)?, None);
    /// assert_eq!(con.read_key_within(200)?, Some(Key::UP));
    /// assert_eq!(con.elapsed_ms(), 250);
    /// # Ok::<(), turbosnake::Stop>(())
    /// ```
    pub fn read_key_within(&mut self, ms: u64) -> Result<Option<Key>, Stop> {
        self.wait_for_input_within(ms, Self::has_key)?;
        Ok(self.take_key())
    }

    pub(super) fn has_key(&self) -> bool {
        !self.keyboard.waiting.is_empty()
    }

    pub(super) fn take_key(&mut self) -> Option<Key> {
        let key = self.keyboard.waiting.pop_front()?;
        self.emulation.key_was_read();
        Some(key)
    }

    pub(crate) fn peek_key(&mut self) -> Result<Option<Key>, Stop> {
        self.begin_reading(ReadKind::Peek);
        self.accept_input()?;
        if self.keyboard.waiting.is_empty() {
            self.empty_poll()?;
        } else {
            // A program may peek at the same key for ever and never wait, and Ctrl+C must still
            // work.
            self.pump()?;
        }
        Ok(self.keyboard.waiting.front().copied())
    }
}
