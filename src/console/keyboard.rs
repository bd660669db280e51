//! The key buffer, and the calls that read single keys from it.

use std::collections::{BTreeSet, VecDeque};

use super::{Console, Key, Platform, Press, Stop, Wait};

const BIOS_BUFFER_KEYS: usize = 15;

#[derive(Default)]
pub(super) struct Keyboard {
    waiting: VecDeque<Key>,
    /// The second half of an extended key, which `getch` returns next.
    owed_scan: Option<u8>,
    ungot: Option<u8>,
    /// Virtual keys pressed since `GetAsyncKeyState` last asked about them.
    latched: BTreeSet<u8>,
    /// The unread rest of the last line of input.
    pub(super) line: VecDeque<u8>,
}

impl Console {
    /// The BIOS keyboard service. A key's code is its scan code × 256 plus its character.
    ///
    /// | `command` | result |
    /// |---|---|
    /// | 0 | waits for a key and takes it |
    /// | 1 | the next key, left in the buffer, or 0 |
    /// | 2 | the shift state: always 0, so that a key script decides a run completely |
    #[track_caller]
    pub fn bioskey(&mut self, command: i32) -> Result<u16, Stop> {
        self.trace(format_args!("bioskey({command})"));
        match command {
            0 => Ok(self.read_key()?.bios_code()),
            1 => Ok(self.peek_key()?.map_or(0, Key::bios_code)),
            _ => self.empty_poll().map(|()| 0),
        }
    }

    /// Whether [`getch`](Self::getch) has a key to return. Asking in a loop lets time pass.
    #[track_caller]
    pub fn kbhit(&mut self) -> Result<bool, Stop> {
        self.trace(format_args!("kbhit()"));
        let ungot = self.platform == Platform::Windows && self.keyboard.ungot.is_some();
        if ungot || self.keyboard.owed_scan.is_some() {
            return self.pump().map(|()| true);
        }
        Ok(self.peek_key()?.is_some())
    }

    /// Waits for a key and returns its character, with no echo. A key with no character, such as
    /// an arrow, takes two calls: 0, then its scan code.
    #[track_caller]
    pub fn getch(&mut self) -> Result<u8, Stop> {
        self.trace(format_args!("getch()"));
        let keyboard = &mut self.keyboard;
        if let Some(byte) = keyboard.ungot.take().or_else(|| keyboard.owed_scan.take()) {
            return Ok(byte);
        }
        let key = self.read_key()?;
        if key.ch != '\0' {
            return Ok(key.byte());
        }
        self.keyboard.owed_scan = Some(key.scan);
        // PgUp to Del: the arrows and the block above them.
        let navigation = (0x21..=0x2E).contains(&key.virtual_key());
        Ok(if self.platform == Platform::Windows && navigation { 224 } else { 0 })
    }

    /// [`getch`](Self::getch), echoed as by [`putch`](Self::putch).
    #[track_caller]
    pub fn getche(&mut self) -> Result<u8, Stop> {
        let byte = self.getch()?;
        self.putch(byte);
        Ok(byte)
    }

    /// Holds one character for the next `getch`. False if one is held already.
    pub(crate) fn ungetch(&mut self, byte: u8) -> bool {
        let free = self.keyboard.ungot.is_none();
        self.keyboard.ungot.get_or_insert(byte);
        free
    }

    /// Whether a key was pressed since the last call for it. The key buffer is left alone.
    #[doc(alias = "GetAsyncKeyState")]
    #[track_caller]
    pub(crate) fn get_async_key_state(&mut self, virtual_key: u8) -> Result<bool, Stop> {
        self.trace(format_args!("GetAsyncKeyState({virtual_key:#04X})"));
        self.accept_keys()?;
        let pressed = self.keyboard.latched.remove(&virtual_key);
        if pressed {
            self.clock.renew_free_polls();
        } else {
            self.empty_poll()?;
        }
        Ok(pressed)
    }

    /// Waits for a key and takes it.
    pub(crate) fn read_key(&mut self) -> Result<Key, Stop> {
        loop {
            if let Some(key) = self.wait_for_key(Wait::Key)? {
                return Ok(key);
            }
        }
    }

    /// Takes a key as soon as there is one, or gives up after `ms`.
    pub(crate) fn read_key_within(&mut self, ms: u64) -> Result<Option<Key>, Stop> {
        self.wait_for_key(Wait::Delay(ms))
    }

    fn wait_for_key(&mut self, why: Wait) -> Result<Option<Key>, Stop> {
        self.clock.renew_free_polls();
        self.wait(why, |con| !con.keyboard.waiting.is_empty())?;
        Ok(self.keyboard.waiting.pop_front())
    }

    pub(crate) fn peek_key(&mut self) -> Result<Option<Key>, Stop> {
        self.accept_keys()?;
        if self.keyboard.waiting.is_empty() {
            self.empty_poll()?;
        } else {
            // The program may look at this key for ever, and Ctrl+C must still work.
            self.pump()?;
        }
        Ok(self.keyboard.waiting.front().copied())
    }

    /// Drops every key that is waiting.
    #[doc(alias = "FlushConsoleInputBuffer")]
    pub(crate) fn discard_keys(&mut self) -> Result<(), Stop> {
        self.accept_keys()?;
        self.keyboard.waiting.clear();
        Ok(())
    }

    /// Moves the keys that are due from the host into the buffer.
    pub(super) fn accept_keys(&mut self) -> Result<(), Stop> {
        let now = self.elapsed_ms();
        while let Some(Press { key, repeat }) = self.host.take_key(now) {
            let keyboard = &mut self.keyboard;
            let (full, read_by_state) = match self.platform {
                Platform::Dos => (keyboard.waiting.len() >= BIOS_BUFFER_KEYS, false),
                Platform::Windows => (false, keyboard.latched.insert(key.virtual_key())),
            };
            // Queued repeats would hold up the next turn.
            if full || (repeat && !read_by_state && keyboard.waiting.contains(&key)) {
                continue;
            }
            keyboard.waiting.push_back(key);
            if let Some(observer) = &self.observer {
                observer.borrow_mut().key(key, now)?;
            }
        }
        Ok(())
    }
}
