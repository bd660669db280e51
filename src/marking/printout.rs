//! What a program printed, in order, with what was typed kept apart from it.

use std::cell::RefCell;
use std::rc::Rc;

use super::tokens::{Token, tokens};
use crate::console::Observer;
use crate::program::Typist;

/// A program that prints more than this is taken to be in an endless loop.
pub(super) const MOST_BYTES: usize = 1 << 20;

pub(super) struct Printout {
    typist: Rc<RefCell<Typist>>,
    printed: String,
    /// Each piece of typed text, with the length of the printed text when it was typed.
    echoes: Vec<(usize, String)>,
    /// How much had been printed when the program first took something from its input.
    before_input: Option<usize>,
    /// Where the last character left the cursor.
    cursor: (usize, usize),
    /// The cursor has gone back, or the screen has been cleared, since the last character.
    starts_over: bool,
}

impl Printout {
    pub(super) fn new(typist: Rc<RefCell<Typist>>) -> Self {
        let (printed, echoes) = (String::new(), Vec::new());
        Self { typist, printed, echoes, before_input: None, cursor: (0, 0), starts_over: false }
    }

    pub(super) fn printed(&self) -> &str {
        &self.printed
    }

    pub(super) fn echoes(&self) -> &[(usize, String)] {
        &self.echoes
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.printed.len() >= MOST_BYTES
    }

    /// The words and numbers printed since the first read. Typed text in between splits them.
    pub(super) fn tokens_after_input(&self) -> Vec<Token> {
        let unread = if self.has_read() { self.printed.len() } else { 0 };
        let mut start = self.before_input.unwrap_or(unread).min(self.printed.len());
        let mut found = Vec::new();
        for end in self.echoes.iter().map(|(at, _)| *at).chain([self.printed.len()]) {
            let within = tokens(self.printed.get(start..end).unwrap_or_default()).into_iter();
            found.extend(within.map(|Token { value, span }| Token {
                value,
                span: start + span.start..start + span.end,
            }));
            start = start.max(end);
        }
        found
    }

    fn has_read(&self) -> bool {
        !self.typist.borrow().answers().is_empty()
    }

    /// How much of the printed text is from before the last read, and so can no longer change.
    fn settled(&self) -> usize {
        self.echoes.last().map_or(0, |(at, _)| *at).max(self.before_input.unwrap_or(0))
    }

    fn is_at_line_start(&self) -> bool {
        match self.echoes.last() {
            Some((at, echo)) if *at == self.printed.len() => echo.ends_with('\n'),
            _ => self.printed.is_empty() || self.printed.ends_with('\n'),
        }
    }

    /// If the cursor has jumped since the last character, adds a blank or a new line, so that
    /// unrelated text is not joined.
    fn follow_cursor(&mut self, (column, row): (usize, usize)) {
        let is_further = row == self.cursor.1 && column >= self.cursor.0;
        if is_further && !self.starts_over {
            self.printed.extend((self.cursor.0..column).map(|_| ' '));
        } else if !self.is_at_line_start() {
            self.printed.push('\n');
        }
    }
}

impl Observer for Printout {
    fn wrote(&mut self, ch: char, from: (usize, usize), to: (usize, usize), is_echo: bool) {
        if self.is_flooded() {
            return;
        }
        if self.before_input.is_none() && self.has_read() {
            self.before_input = Some(self.printed.len());
        }
        if !ch.is_control() {
            self.follow_cursor(from);
        }
        let can_erase = to != from && self.printed.len() > self.settled();
        match (ch, self.echoes.last_mut()) {
            (_, _) if is_echo && ch.is_control() && ch != '\n' => {}
            (_, Some((at, echo))) if is_echo && *at == self.printed.len() => echo.push(ch),
            _ if is_echo => self.echoes.push((self.printed.len(), ch.into())),
            ('\x08', _) if can_erase => _ = self.printed.pop(),
            _ if ch == '\n' || !ch.is_control() => self.printed.push(ch),
            _ => {}
        }
        (self.cursor, self.starts_over) = (to, ch == '\r');
    }

    fn cleared(&mut self) {
        self.starts_over = true;
    }
}
