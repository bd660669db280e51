//! Where a key takes the cursor.

use std::ops::Range;

use super::buffer::{Buffer, Position};
use super::columns::Tabs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// Down by so many lines, or up.
    Lines(isize),
    /// To the first character after the indent, and from there to the margin.
    LineStart,
    LineEnd,
    TextStart,
    TextEnd,
}

/// What moving the cursor does to the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Move,
    Select,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Blank,
    Word,
    Sign,
}

fn class_of(ch: char) -> Class {
    match ch {
        _ if ch.is_whitespace() => Class::Blank,
        _ if is_word(ch) => Class::Word,
        _ => Class::Sign,
    }
}

pub(super) fn is_word(ch: char) -> bool {
    ch.is_alphanumeric() || ch == '_'
}

/// The blanks and tabs at the start of a line.
pub(super) fn indent_of(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches([' ', '\t']).len()]
}

/// The bytes in any blanks at the start of `chars`, and in the run of one class after them.
fn word_length(chars: impl Iterator<Item = char>) -> usize {
    let mut run = Class::Blank;
    let belongs = |ch: &char| {
        if run == Class::Blank {
            run = class_of(*ch);
        }
        run == class_of(*ch)
    };
    chars.take_while(belongs).map(char::len_utf8).sum()
}

impl Buffer {
    /// `column` is the one that moving up and down keeps to.
    pub(super) fn after_motion(&self, motion: Motion, tabs: Tabs, column: usize) -> Position {
        let Position { line, byte } = self.cursor();
        let (before, after) = self.line(line).split_at(byte);
        let at = |byte| Position::new(line, byte);
        match motion {
            Motion::Left | Motion::WordLeft if byte == 0 && line > 0 => self.end_of(line - 1),
            Motion::Right | Motion::WordRight if after.is_empty() && line < self.last_line() => {
                Position::new(line + 1, 0)
            }
            Motion::Left => at(byte - before.chars().next_back().map_or(0, char::len_utf8)),
            Motion::Right => at(byte + after.chars().next().map_or(0, char::len_utf8)),
            Motion::WordLeft => at(byte - word_length(before.chars().rev())),
            Motion::WordRight => at(byte + word_length(after.chars())),
            Motion::Lines(count) => {
                let line = line.saturating_add_signed(count).min(self.last_line());
                Position::new(line, tabs.byte_at(self.line(line), column))
            }
            Motion::LineStart => {
                let indent = indent_of(self.line(line)).len();
                at(if byte == indent { 0 } else { indent })
            }
            Motion::LineEnd => self.end_of(line),
            Motion::TextStart => Position::default(),
            Motion::TextEnd => self.end(),
        }
    }

    /// The word that `at` is in or beside. It may be empty.
    pub(crate) fn word_at(&self, Position { line, byte }: Position) -> Range<Position> {
        let (before, after) = self.line(line).split_at(byte);
        let start = before.trim_end_matches(is_word).len();
        let end = self.line(line).len() - after.trim_start_matches(is_word).len();
        Position::new(line, start)..Position::new(line, end)
    }

    /// With its line end, if it has one.
    pub(crate) fn whole_line(&self, line: usize) -> Range<Position> {
        Position::new(line, 0)..Position::new(line + 1, 0).min(self.end())
    }
}
