//! Reading a whole line, with echo and editing.

use super::output::Channel;
use super::{Console, Key, Platform, Stop};
use crate::screen::Cell;

impl Console {
    /// The next character of standard input. With none left it reads a whole line, echoed as by
    /// [`printf`](Self::printf). Backspace and Left erase a character, Esc erases the line, and
    /// Enter ends it and reads as `\n`.
    #[track_caller]
    pub fn getchar(&mut self) -> Result<u8, Stop> {
        self.trace(format_args!("getchar()"));
        if self.keyboard.line.is_empty() {
            let longest = match self.platform {
                Platform::Dos => 127,
                Platform::Windows => 4094,
            };
            let line = self.edit_line(longest)?;
            self.write_char(Channel::Stdout, '\n');
            self.keyboard.line.extend(line.into_iter().chain([b'\n']));
        }
        Ok(self.keyboard.line.pop_front().unwrap_or(b'\n'))
    }

    /// `fflush(stdin)`: drops the rest of the line, but not keys that are still waiting.
    pub(crate) fn discard_line(&mut self) {
        self.keyboard.line.clear();
    }

    /// Reads a line of at most `longest` bytes. Enter only returns to the first column.
    pub(crate) fn cgets(&mut self, longest: usize) -> Result<Vec<u8>, Stop> {
        let line = self.edit_line(longest)?;
        self.write_char(Channel::Stdout, '\r');
        Ok(line)
    }

    fn edit_line(&mut self, longest: usize) -> Result<Vec<u8>, Stop> {
        let mut line = Vec::new();
        // For each character typed: where its bytes start, and how many cells its echo took.
        let mut typed: Vec<(usize, usize)> = Vec::new();
        loop {
            let key = self.read_key()?;
            let erases = key.ch == '\x08' || (key == Key::LEFT && self.platform == Platform::Dos);
            let keep = match key.ch {
                '\r' => return Ok(line),
                '\x1B' => 0,
                _ if erases => typed.len().saturating_sub(1),
                '\0' | '\n' | '\x07' => continue,
                _ => {
                    let (shown, bytes) = self.decoder.encode(key);
                    if line.len() + bytes.len() <= longest {
                        typed.push((line.len(), self.echo(shown)));
                        line.extend(bytes);
                    }
                    continue;
                }
            };
            for (start, cells) in typed.drain(keep..).rev() {
                line.truncate(start);
                (0..cells).for_each(|_| self.erase_previous_cell());
            }
        }
    }

    /// Returns the number of cells that the cursor moved.
    fn echo(&mut self, ch: char) -> usize {
        let (columns, before) = (self.screen.size().0, self.screen.cursor().0);
        self.write_char(Channel::Stdout, ch);
        (self.screen.cursor().0 + columns - before) % columns
    }

    fn erase_previous_cell(&mut self) {
        let (column, row) = match self.screen.cursor() {
            (0, 0) => return,
            (0, row) => (self.screen.size().0 - 1, row - 1),
            (column, row) => (column - 1, row),
        };
        self.screen.move_cursor(column, row);
        self.put(column, row, Cell::blank(self.attribute_at(column, row)));
    }
}
