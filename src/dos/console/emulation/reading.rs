//! The ways to read keys and lines that only C's library has.

use super::Until;
use super::events::{ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT};
use super::warning::Warning;
use crate::dos::console::line_input::{CTRL_Z, Longest};
use crate::dos::console::{Console, Edition, Platform, Stop};

impl Console {
    /// Whether `getch` would return at once.
    pub(super) fn has_character(&self) -> bool {
        self.keyboard.ungot.is_some() || self.keyboard.owed_scan.is_some() || self.has_key()
    }

    /// Holds one character for the next `getch`. False if one is held already.
    pub(crate) fn ungetch(&mut self, byte: u8) -> bool {
        let free = self.keyboard.ungot.is_none();
        self.keyboard.ungot.get_or_insert(byte);
        free
    }

    /// Drops every key that is waiting.
    #[doc(alias = "FlushConsoleInputBuffer")]
    pub(crate) fn discard_keys(&mut self) -> Result<(), Stop> {
        self.accept_input()?;
        self.keyboard.waiting.clear();
        self.emulation.events.clear();
        Ok(())
    }

    /// The next byte of standard input, which is typed a line at a time. `None` at its end.
    pub(crate) fn read_input(&mut self) -> Result<Option<u8>, Stop> {
        self.on_current_page(Self::getchar_or_end)
    }

    /// `None` at a Ctrl+Z. On DOS the input then stays at its end, until the line is discarded.
    fn getchar_or_end(&mut self) -> Result<Option<u8>, Stop> {
        if self.emulation.input_has_ended {
            return self.empty_poll().map(|()| None);
        }
        if self.read_patience().is_some() && !self.poll(Until::Line)? {
            return Ok(None);
        }
        if !self.reads_lines() && self.line.unread.is_empty() {
            self.read_unedited()?;
        }
        let byte = self.getchar()?;
        if byte != CTRL_Z {
            return Ok(Some(byte));
        }
        self.line.unread.clear();
        self.emulation.input_has_ended = self.platform == Platform::Dos;
        Ok(None)
    }

    /// False once the program has asked for each key of standard input as it is typed.
    pub(crate) fn reads_lines(&self) -> bool {
        self.emulation.events.mode & ENABLE_LINE_INPUT != 0
    }

    /// Windows echoes only whole lines.
    pub(in crate::dos::console) fn echoes_input(&self) -> bool {
        self.emulation.events.mode & ENABLE_ECHO_INPUT != 0
            && (self.reads_lines() || self.platform != Platform::Windows)
    }

    /// Waits for a key that sends something.
    fn read_unedited(&mut self) -> Result<(), Stop> {
        while self.line.unread.is_empty() {
            let key = self.read_key()?;
            let (shown, bytes) = self.unedited(key);
            if let Some(shown) = shown {
                self.echo(shown);
            }
            self.line.unread.extend(bytes);
        }
        Ok(())
    }

    /// `fflush(stdin)`: drops the rest of the line, but not keys that are still waiting.
    pub(crate) fn discard_line(&mut self) {
        self.line.unread.clear();
        self.emulation.input_has_ended = false;
    }

    /// Lets the lines of standard input be at least this long.
    pub(crate) fn allow_lines_of(&mut self, length: usize) {
        self.line.longest = self.line.longest.max(length);
    }

    /// A typed character did not fit. Only a limit that the program has not chosen is a surprise.
    pub(in crate::dos::console) fn line_is_full(&mut self, longest: Longest) {
        if let Longest::Bytes(length) = longest
            && length == self.line.longest
        {
            self.warn_once(Warning::LineIsFull { length });
        }
    }

    /// Reads a line of at most `longest` bytes.
    pub(crate) fn cgets(&mut self, longest: usize) -> Result<Vec<u8>, Stop> {
        match self.edition {
            Edition::TurboC2 => self.read_dos_line(longest),
            Edition::TurboCpp3 => self.edit_line(Longest::Bytes(longest)),
        }
    }

    /// Reads a line as DOS does: Enter moves the cursor to the first column, but not down.
    pub(super) fn read_dos_line(&mut self, longest: usize) -> Result<Vec<u8>, Stop> {
        let line = self.edit_line(Longest::Bytes(longest))?;
        self.echo('\r');
        Ok(line)
    }

    /// Adds the keys that are waiting to the line being typed. Returns true if `getchar` can now
    /// return without waiting.
    pub(super) fn edit_with_waiting_keys(&mut self) -> bool {
        if !self.reads_lines() {
            return self.typed_bytes() > 0;
        }
        while self.line.unread.is_empty() && !self.emulation.input_has_ended {
            let Some(key) = self.take_key() else { return false };
            if let Some(line) = self.edit(key, self.longest_line()) {
                self.enter_line(line);
            }
        }
        true
    }
}
