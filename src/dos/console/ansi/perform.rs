//! What each sequence does to the cursor, the colours and the terminal's modes.

use super::{Saved, Wrapping};
use crate::dos::console::output::{Channel, TAB_WIDTH};
use crate::dos::console::{Console, Key, Platform};
use crate::dos::screen::{CursorShape, Screen};

/// The parameters of a sequence that began with `Esc [`. One that is left out is 0.
struct Numbers(Vec<u8>);

impl Numbers {
    fn parse(parameters: &str) -> Self {
        let mut numbers = Vec::new();
        for group in parameters.replace("::", ":").split(';') {
            // Only colours have parts after a `:` that matter here.
            let is_color = group.starts_with("38:") || group.starts_with("48:");
            let parts = group.split(':').take(if is_color { usize::MAX } else { 1 });
            numbers.extend(parts.map(|part| part.parse::<u64>().map_or(0, |n| n.min(255) as u8)));
        }
        Self(numbers)
    }

    fn get(&self, index: usize) -> usize {
        self.0.get(index).map_or(0, |&number| number.into())
    }

    /// A count, or a position from 1.
    fn count(&self, index: usize) -> usize {
        self.get(index).max(1)
    }
}

impl Console {
    /// A sequence of Esc, `signs` and a letter.
    pub(super) fn perform_escape(&mut self, signs: &str, letter: u8) {
        let row = self.screen.cursor().1;
        let region = self.scrolling_region().unwrap_or(self.screen.area());
        match (signs, letter) {
            ("", b'c') => {
                self.ansi.covered = None;
                self.reset_modes();
                self.edit_screen(b'J', 2);
            }
            ("", b'7') => self.save_cursor_and_style(),
            ("", b'8') => self.restore_cursor_and_style(),
            ("", b'D') if row + 1 == region.bottom => self.perform_control("", b'S'),
            ("", b'D') => self.perform_control("", b'B'),
            ("", b'M') if row == region.top => self.perform_control("", b'T'),
            ("", b'M') => self.perform_control("", b'A'),
            ("", b'E') => self.write_char(Channel::Stdout, '\n'),
            ("(", set) => self.ansi.draws_lines = set == b'0',
            // The end of a string, the keypad's modes, and sets that are not switched to.
            ("", b'\\' | b'=' | b'>') | (")" | "*" | "+" | "%", _) => {}
            _ => self.ignore_sequence(&format!("{signs}{}", char::from(letter))),
        }
    }

    /// A string. Those other than the title only change looks.
    pub(super) fn perform_text(&mut self, text: &str) {
        if let Some(("]0" | "]2", title)) = text.split_once(';') {
            self.set_title(title);
        }
    }

    /// A sequence that began with `Esc [`.
    pub(super) fn perform_control(&mut self, parameters: &str, letter: u8) {
        // Only its first sequence shows that a program was written for a terminal.
        let is_for_terminal = self.ansi.is_terminal && self.platform == Platform::Dos;
        if is_for_terminal && self.ansi.wrapping == Wrapping::AtOnce {
            self.ansi.wrapping = Wrapping::Late;
        }
        if !self.try_control(parameters, letter) {
            self.ignore_sequence(&format!("[{parameters}{}", char::from(letter)));
        }
    }

    /// False if the sequence is not known.
    fn try_control(&mut self, parameters: &str, letter: u8) -> bool {
        let (signs, digits): (String, String) =
            parameters.chars().partition(|ch| !matches!(ch, '0'..=';'));
        let numbers = Numbers::parse(&digits);
        match (&*signs, letter) {
            ("?" | "=", b'h' | b'l') => {
                return digits.split(';').all(|mode| self.set_private_mode(letter, mode));
            }
            ("!", b'p') => self.reset_modes(),
            ("", b'm') => {
                let mut style = self.style();
                style.apply(&numbers.0);
                self.set_style(style);
            }
            ("", b's') => self.ansi.saved.cursor = self.screen.cursor(),
            ("", b'r') => self.set_margins(&numbers),
            ("", b'b') => self.repeat_last_character(numbers.count(0)),
            ("", b'c' | b'n' | b't') if self.answer_question(letter, &numbers) => {}
            ("", b't') if numbers.get(0) == 8 => self.resize_for_sequence(&numbers),
            // The cursor's shape and the window's frame only change looks.
            (" ", b'q') | ("", b't') => {}
            ("", _) => match self.cursor_after(letter, &numbers) {
                Some((column, row)) => self.screen.move_cursor(column, row),
                None => return self.edit_screen(letter, numbers.get(0)),
            },
            _ => return false,
        }
        true
    }

    /// `None` unless the sequence moves the cursor.
    fn cursor_after(&mut self, letter: u8, numbers: &Numbers) -> Option<(usize, usize)> {
        let count = numbers.count(0);
        let (column, row) = self.screen.cursor();
        let region = self.scrolling_region().unwrap_or(self.screen.area());
        let up = row.saturating_sub(count).max(if row < region.top { 0 } else { region.top });
        let down =
            if row < region.bottom { (row + count).min(region.bottom - 1) } else { row + count };
        Some(match letter {
            b'H' | b'f' => {
                let (column, row) = (numbers.count(1) - 1, count - 1);
                self.make_room(column as i32, row as i32);
                (column, row)
            }
            b'G' | b'`' => (count - 1, row),
            b'd' => (column, count - 1),
            b'A' => (column, up),
            b'B' | b'e' => (column, down),
            b'C' | b'a' => (column + count, row),
            b'D' => (column.saturating_sub(count), row),
            b'E' => (0, down),
            b'F' => (0, up),
            b'I' => ((column / TAB_WIDTH + count) * TAB_WIDTH, row),
            b'Z' => (column.div_ceil(TAB_WIDTH).saturating_sub(count) * TAB_WIDTH, row),
            b'u' => self.ansi.saved.cursor,
            _ => return None,
        })
    }

    fn set_margins(&mut self, numbers: &Numbers) {
        let rows = self.screen.size().1;
        let top = numbers.count(0) - 1;
        let bottom = if numbers.get(1) == 0 { rows } else { numbers.get(1).min(rows) };
        if top + 1 < bottom {
            self.ansi.margins = Some(top..bottom).filter(|margins| margins.len() < rows);
            self.screen.move_cursor(0, 0);
        }
    }

    fn repeat_last_character(&mut self, count: usize) {
        let (column, row) = self.screen.cursor();
        if let Some(ch) = self.screen.row(row)[..column].iter().rev().find_map(|cell| cell.char()) {
            for _ in 0..count {
                self.write_char(Channel::Stdout, ch);
            }
        }
    }

    /// A terminal answers as if the answer were typed. False if the sequence is no question.
    fn answer_question(&mut self, letter: u8, numbers: &Numbers) -> bool {
        let (column, row) = self.screen.cursor();
        let (columns, rows) = self.screen.size();
        let answer = match (letter, numbers.get(0)) {
            (b'c', 0) => "?1;0c".to_owned(),
            (b'n', 5) => "0n".to_owned(),
            (b'n', 6) => format!("{};{}R", row + 1, column + 1),
            (b't', 18) => format!("8;{rows};{columns}t"),
            _ => return false,
        };
        for ch in format!("\x1B[{answer}").chars() {
            self.buffer_key(Key::from(ch));
        }
        true
    }

    fn resize_for_sequence(&mut self, numbers: &Numbers) {
        let (columns, rows) = self.screen.size();
        let or_old = |new: usize, old: usize| if new == 0 { old } else { new };
        let size = (or_old(numbers.get(2), columns), or_old(numbers.get(1), rows));
        if Screen::can_be(size) {
            self.resize_keeping_text(size);
        }
    }

    fn set_private_mode(&mut self, letter: u8, mode: &str) -> bool {
        match (letter, mode) {
            (b'l', "25") => self.setcursortype(CursorShape::Hidden),
            (b'h', "25") => self.setcursortype(CursorShape::Normal),
            (b'l', "7") => self.ansi.wrapping = Wrapping::Never,
            (b'h', "7") => self.resume_wrapping(),
            (b'h', "1048") => self.save_cursor_and_style(),
            (b'l', "1048") => self.restore_cursor_and_style(),
            (b'h', "47" | "1047" | "1049") => self.enter_second_screen(),
            (b'l', "47" | "1047" | "1049") => self.leave_second_screen(),
            // The cursor's blinking, marks around pasted text, and showing a frame all at once.
            (_, "12" | "2004" | "2026") => {}
            // The cursor keys' other codes and reports of the mouse, which are never on.
            (b'l', "1" | "1000" | "1002" | "1003" | "1006") => {}
            _ => return false,
        }
        true
    }

    fn resume_wrapping(&mut self) {
        self.ansi.wrapping = if self.ansi.is_terminal { Wrapping::Late } else { Wrapping::AtOnce };
    }

    fn enter_second_screen(&mut self) {
        if self.ansi.covered.is_none() && !self.is_graphic() {
            self.ansi.covered = Some(Box::new(self.screen.clone()));
        }
        self.edit_screen(b'J', 2);
    }

    fn leave_second_screen(&mut self) {
        let Some(first) = self.ansi.covered.take() else { return };
        self.edit_screen(b'J', 2);
        self.screen.copy_text_of(&first);
    }

    fn save_cursor_and_style(&mut self) {
        self.ansi.saved = Saved { cursor: self.screen.cursor(), style: Some(self.style()) };
    }

    fn restore_cursor_and_style(&mut self) {
        let Saved { cursor, style } = self.ansi.saved;
        self.screen.move_cursor(cursor.0, cursor.1);
        if let Some(style) = style {
            self.set_style(style);
        }
    }

    fn reset_modes(&mut self) {
        self.perform_control("0", b'm');
        self.setcursortype(CursorShape::Normal);
        self.ansi.draws_lines = false;
        self.ansi.margins = None;
        self.ansi.saved = Saved::default();
        if self.ansi.wrapping == Wrapping::Never {
            self.resume_wrapping();
        }
    }
}
