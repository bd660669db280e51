//! Finds the sequences in output, by the states of DEC's terminals.

use std::mem;

use crate::dos::console::Console;
use crate::dos::console::output::Channel;
use crate::dos::screen::{Cell, Glyph, cp437};

const BELL: u8 = 0x07;
const CANCEL: u8 = 0x18;
const SUBSTITUTE: u8 = 0x1A;
const ESCAPE: u8 = 0x1B;
/// The rest of a longer sequence is taken in, and dropped.
const MAX_LENGTH: usize = 256;
/// What DEC's set for drawing has in place of the characters from `` ` `` on.
const LINES: &str = "♦▒????°±??┘┐┌└┼─────├┤┴┬│≤≥π?£·";

#[derive(Clone, Default)]
pub(super) enum Parsing {
    #[default]
    Outside,
    /// A call ended with Esc, which was drawn as `←` over this cell. The next may go on with `[`.
    AfterArrow { at: (usize, usize), covered: Cell },
    /// After Esc, with the signs so far that come before a final letter.
    Escape(String),
    /// After `Esc [`, with the parameters so far.
    Control(String),
    /// In a string, such as a title. The text starts with the character after the Esc.
    Text(String),
}

impl Console {
    /// If `glyphs` begin or continue an escape sequence, takes in its next part and returns how
    /// many glyphs that was. Otherwise returns 0, and an Esc prints as `←`.
    pub(in crate::dos::console) fn take_escape(&mut self, glyphs: &[Glyph]) -> usize {
        let Some((&glyph, rest)) = glyphs.split_first() else { return 0 };
        let (state, taken) = match (mem::take(&mut self.ansi.state), byte_of(Some(&glyph))) {
            (Parsing::AfterArrow { at, covered }, Some(b'['))
                if self.screen.cursor() == (at.0 + 1, at.1) =>
            {
                self.put(at.0, at.1, covered);
                self.screen.move_cursor(at.0, at.1);
                self.report_written('\x08', (at.0 + 1, at.1));
                (Parsing::Control(String::new()), 1)
            }
            (Parsing::Escape(_) | Parsing::Control(_), Some(CANCEL | SUBSTITUTE)) => {
                (Parsing::Outside, 1)
            }
            // A control in the middle of a sequence is obeyed, and the sequence goes on.
            (state @ Parsing::Control(_), Some(BELL..=b'\r')) => (state, 0),
            (Parsing::Escape(signs), Some(sign @ b' '..=b'/')) => {
                (Parsing::Escape(extended(signs, sign.into())), 1)
            }
            (Parsing::Escape(signs), Some(letter @ b'0'..=b'~')) => {
                self.perform_escape(&signs, letter);
                (Parsing::Outside, 1)
            }
            (Parsing::Control(so_far), Some(byte @ b' '..=b'?')) => {
                (Parsing::Control(extended(so_far, byte.into())), 1)
            }
            (Parsing::Control(parameters), Some(letter @ b'@'..=b'~')) => {
                self.perform_control(&parameters, letter);
                (Parsing::Outside, 1)
            }
            (Parsing::Text(text), Some(end @ (BELL | ESCAPE))) => {
                self.perform_text(&text);
                (if end == BELL { Parsing::Outside } else { Parsing::Escape(String::new()) }, 1)
            }
            // A string that is never closed ends with its line.
            (Parsing::Text(text), None | Some(b' '..)) => {
                (Parsing::Text(extended(text, Cell::new(glyph, 0).char().unwrap_or(' '))), 1)
            }
            (_, Some(ESCAPE)) => self.begin_sequence(rest),
            (_, Some(letter @ b'`'..=b'~')) if self.ansi.draws_lines => {
                let line = LINES.chars().nth(usize::from(letter - b'`')).unwrap_or(' ');
                self.write_glyph(
                    Channel::Stdout,
                    Glyph::Byte(cp437::from_char(line).unwrap_or(b'?')),
                );
                (Parsing::Outside, 1)
            }
            _ => (Parsing::Outside, 0),
        };
        self.ansi.state = state;
        taken
    }

    /// `glyphs` follow an Esc, which counts among those that are taken. Programs also print that
    /// byte as an arrow, as in `[←]`, so what no terminal would be sent stays text.
    fn begin_sequence(&mut self, glyphs: &[Glyph]) -> (Parsing, usize) {
        match (byte_of(glyphs.first()), byte_of(glyphs.get(1))) {
            (Some(b'['), _) => (Parsing::Control(String::new()), 2),
            (Some(b']'), Some(b'0'..=b'9')) => (Parsing::Text("]".into()), 2),
            (Some(b'c'), _) => (Parsing::Escape(String::new()), 1),
            _ if !self.ansi.is_terminal => (Parsing::Outside, 0),
            (None, _) if glyphs.is_empty() => {
                let (column, row) = self.screen.cursor();
                let covered = self.screen.row(row)[column];
                (Parsing::AfterArrow { at: (column, row), covered }, 0)
            }
            (Some(b']'), _) => (Parsing::Outside, 0),
            (Some(kind @ (b'P' | b'X' | b'^' | b'_')), _) => {
                (Parsing::Text(char::from(kind).into()), 2)
            }
            (Some(b'0'..=b'~'), _) | (Some(b'#' | b'%' | b'('..=b'+'), Some(b'0'..=b'Z')) => {
                (Parsing::Escape(String::new()), 1)
            }
            _ => (Parsing::Outside, 0),
        }
    }
}

fn byte_of(glyph: Option<&Glyph>) -> Option<u8> {
    match glyph {
        Some(&Glyph::Byte(byte)) => Some(byte),
        _ => None,
    }
}

fn extended(mut text: String, ch: char) -> String {
    if text.len() < MAX_LENGTH {
        text.push(ch);
    }
    text
}
