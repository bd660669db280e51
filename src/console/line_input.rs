//! Reading a whole line, with echo and editing.

use std::collections::VecDeque;
use std::mem;

use super::output::Channel;
use super::{Console, Edition, Key, Platform, Reading, Stop};
use crate::screen::{Cell, Glyph};

const CTRL_Z: u8 = 0x1A;

#[derive(Default)]
pub(super) struct Line {
    /// The line that is being typed.
    bytes: Vec<u8>,
    /// For each of its characters: where its bytes start, and how many cells its echo took.
    typed: Vec<(usize, usize)>,
    /// The rest of the last line of standard input.
    unread: VecDeque<u8>,
    /// DOS has read a Ctrl+Z.
    ended: bool,
}

impl Console {
    /// The next character of standard input. With none left it reads a whole line, echoed as by
    /// [`printf`](Self::printf). Backspace and Left erase a character, Esc erases the line, and
    /// Enter ends it and reads as `\n`.
    #[track_caller]
    pub fn getchar(&mut self) -> Result<u8, Stop> {
        if self.line.unread.is_empty() {
            // Once for a line, since C's library takes the rest of it into a buffer of its own.
            self.trace(format_args!("getchar()"));
            let line = self.edit_line(self.longest_line())?;
            self.enter_line(line);
        }
        Ok(self.line.unread.pop_front().unwrap_or(b'\n'))
    }

    /// `None` at a Ctrl+Z. On DOS the input then stays at its end, until the line is discarded.
    pub(super) fn getchar_or_end(&mut self) -> Result<Option<u8>, Stop> {
        if self.line.ended {
            return self.empty_poll().map(|()| None);
        }
        let byte = self.getchar()?;
        if byte != CTRL_Z || self.has_first_rules() {
            return Ok(Some(byte));
        }
        self.line.unread.clear();
        self.line.ended = self.platform == Platform::Dos;
        Ok(None)
    }

    /// `fflush(stdin)`: drops the rest of the line, but not keys that are still waiting.
    pub(crate) fn discard_line(&mut self) {
        self.line.unread.clear();
        self.line.ended = false;
    }

    /// Reads a line of at most `longest` bytes.
    pub(crate) fn cgets(&mut self, longest: usize) -> Result<Vec<u8>, Stop> {
        match self.edition() {
            Edition::TurboC2 => self.read_dos_line(longest),
            Edition::TurboCpp3 => self.edit_line(longest),
        }
    }

    /// Enter only returns to the first column.
    pub(super) fn read_dos_line(&mut self, longest: usize) -> Result<Vec<u8>, Stop> {
        let line = self.edit_line(longest)?;
        self.echo('\r');
        Ok(line)
    }

    /// Goes on with a line of standard input without waiting. True if `getchar` has its answer.
    pub(super) fn edit_with_waiting_keys(&mut self) -> bool {
        while self.line.unread.is_empty() && !self.line.ended {
            let Some(key) = self.take_key() else { return false };
            if let Some(line) = self.edit(key, self.longest_line()) {
                self.enter_line(line);
            }
        }
        true
    }

    fn longest_line(&self) -> usize {
        match self.platform {
            Platform::Dos => 127,
            Platform::Windows => 4094,
        }
    }

    fn enter_line(&mut self, line: Vec<u8>) {
        self.echo('\n');
        self.line.unread.extend(line.into_iter().chain([b'\n']));
    }

    fn edit_line(&mut self, longest: usize) -> Result<Vec<u8>, Stop> {
        self.begin_reading(Reading::Line);
        self.cover_with_text();
        loop {
            let key = self.next_key()?;
            if let Some(line) = self.edit(key, longest) {
                self.uncover_picture();
                return Ok(line);
            }
        }
    }

    /// Returns the line, if `key` ends it.
    fn edit(&mut self, key: Key, longest: usize) -> Option<Vec<u8>> {
        // A key that was typed into a line is not steering a game.
        self.keyboard.latched.entry(key.virtual_key()).and_modify(|until| *until = 0);
        let erases = key.ch == '\x08' || (key == Key::LEFT && self.platform == Platform::Dos);
        match key.ch {
            '\r' => {
                self.line.typed.clear();
                return Some(mem::take(&mut self.line.bytes));
            }
            '\x1B' => self.keep_typed(0),
            _ if erases => self.keep_typed(self.line.typed.len().saturating_sub(1)),
            '\0' | '\n' | '\x07' => {}
            _ => {
                let (shown, bytes) = self.decoder.code_page.typed_by(key);
                if self.line.bytes.len() + bytes.len() <= longest {
                    let cells = match bytes[..] {
                        [CTRL_Z] if !self.has_first_rules() => self.echo('^') + self.echo('Z'),
                        _ => self.echo(shown),
                    };
                    self.line.typed.push((self.line.bytes.len(), cells));
                    self.line.bytes.extend(bytes);
                }
            }
        }
        None
    }

    /// Erases all but the first `count` characters.
    fn keep_typed(&mut self, count: usize) {
        for (start, cells) in self.line.typed.split_off(count).into_iter().rev() {
            let from = self.screen.cursor();
            self.line.bytes.truncate(start);
            (0..cells).for_each(|_| self.erase_previous_cell());
            self.echoing(|con| con.report_written('\x08', from));
        }
    }

    /// Returns the number of cells that the cursor moved.
    fn echo(&mut self, ch: char) -> usize {
        let (columns, before) = (self.screen.size().0, self.screen.cursor().0);
        self.echoing(|con| con.write_char(Channel::Stdout, ch));
        (self.screen.cursor().0 + columns - before) % columns
    }

    fn erase_previous_cell(&mut self) {
        let (column, row) = match self.screen.cursor() {
            (0, 0) => return,
            (0, row) => (self.screen.size().0 - 1, row - 1),
            (column, row) => (column - 1, row),
        };
        self.screen.move_cursor(column, row);
        match self.is_graphic() {
            true => self.print_on_pixels(Channel::Stdout, Glyph::Byte(b' ')),
            false => self.put(column, row, Cell::blank(self.attribute_at(column, row))),
        }
    }
}
