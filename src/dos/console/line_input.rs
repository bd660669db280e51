//! Reading a whole line, with echo and editing.

use std::collections::VecDeque;
use std::mem;

use super::output::Channel;
use super::{CodePage, Console, Key, Platform, ReadKind, Stop};
use crate::dos::screen::{Cell, Glyph};

pub(super) const CTRL_Z: u8 = 0x1A;

/// The longest line that can be typed on DOS, and in a terminal or on Windows.
const DOS_LINE: usize = 127;
pub(super) const TERMINAL_LINE: usize = 4094;

#[derive(Clone)]
pub(super) struct Line {
    /// How many bytes a line of standard input may have.
    pub(super) longest: usize,
    /// The line that is being typed.
    bytes: Vec<u8>,
    /// For each of its characters: where its bytes start, and how many cells its echo took.
    typed: Vec<(usize, usize)>,
    /// The rest of the last line of standard input.
    pub(super) unread: VecDeque<u8>,
}

impl Line {
    pub(super) fn new(platform: Platform) -> Self {
        let longest = match platform {
            Platform::Dos => DOS_LINE,
            Platform::Windows => TERMINAL_LINE,
        };
        Self { longest, bytes: Vec::new(), typed: Vec::new(), unread: VecDeque::new() }
    }
}

/// How much a line may hold.
#[derive(Clone, Copy)]
pub(super) enum Longest {
    /// Of the program's code page.
    Bytes(usize),
    /// They are kept as UTF-8.
    Chars(usize),
}

impl Console {
    /// The next character of standard input. With none left it reads a whole line, echoed as by
    /// [`printf`](Self::printf). Backspace and Left erase a character, Esc erases the line, and
    /// Enter ends it and reads as `\n`.
    #[track_caller]
    pub fn getchar(&mut self) -> Result<u8, Stop> {
        if self.line.unread.is_empty() {
            // Once for a line, since C's library takes the rest of it into a buffer of its own.
            self.trace("getchar", format_args!(""));
            let line = self.edit_line(self.longest_line())?;
            self.enter_line(line);
        }
        Ok(self.line.unread.pop_front().unwrap_or(b'\n'))
    }

    /// Reads a line of at most `longest` characters at the cursor. It is echoed and edited as in
    /// [`getchar`](Self::getchar), and may hold any language. Enter starts a new row, and is left
    /// out of the result. What `getchar` has left unread of an earlier line is dropped.
    ///
    /// ```
    /// let keys = "0 \"Zoé!\"\n100 Backspace\n200 Enter".parse()?;
    /// let mut con = turbosnake::Console::headless(keys, 1);
    /// con.printf("Name: ");
    /// assert_eq!(con.read_line(10)?, "Zoé");
    /// # Ok::<(), turbosnake::Stop>(())
    /// ```
    pub fn read_line(&mut self, longest: usize) -> Result<String, Stop> {
        self.line.unread.clear();
        let line = self.edit_line(Longest::Chars(longest))?;
        self.echo('\n');
        Ok(String::from_utf8_lossy(&line).into_owned())
    }

    pub(super) fn longest_line(&self) -> Longest {
        Longest::Bytes(self.line.longest)
    }

    pub(super) fn enter_line(&mut self, line: Vec<u8>) {
        self.echo('\n');
        self.line.unread.extend(line.into_iter().chain([b'\n']));
    }

    pub(super) fn edit_line(&mut self, longest: Longest) -> Result<Vec<u8>, Stop> {
        self.begin_reading(ReadKind::Line);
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
    pub(super) fn edit(&mut self, key: Key, longest: Longest) -> Option<Vec<u8>> {
        // A key that was typed into a line must not also read as "down" to a game that starts next.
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
                let (shown, bytes) = match longest {
                    Longest::Bytes(_) => self.decoder.code_page.typed_by(key),
                    Longest::Chars(_) => (key.char()?, CodePage::NarrowUtf8.encode(key.ch)?),
                };
                let fits = match longest {
                    Longest::Bytes(most) => self.line.bytes.len() + bytes.len() <= most,
                    Longest::Chars(most) => self.line.typed.len() < most,
                };
                if fits {
                    let cells = match bytes[..] {
                        [CTRL_Z] => self.echo('^') + self.echo('Z'),
                        _ => self.echo(shown),
                    };
                    self.line.typed.push((self.line.bytes.len(), cells));
                    self.line.bytes.extend(bytes);
                } else {
                    self.line_is_full(longest);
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
            for _ in 0..cells {
                self.erase_previous_cell();
            }
            if cells > 0 {
                self.echoing(|con| con.report_written('\x08', from));
            }
        }
    }

    /// Returns the number of cells that the cursor moved.
    pub(super) fn echo(&mut self, ch: char) -> usize {
        if !self.echoes_input() {
            return 0;
        }
        let columns = self.screen.size().0;
        let before = self.screen.cursor().0;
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
        if self.is_graphic() {
            self.print_on_pixels(Channel::Stdout, Glyph::Byte(b' '))
        } else {
            self.put(column, row, Cell::blank(self.attribute_at(column, row)))
        }
    }
}
