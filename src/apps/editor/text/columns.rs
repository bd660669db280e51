//! Which columns of the screen a line's characters take.

use std::ops::Range;

use super::buffer::Line;
use super::file_format::raw_byte;
use crate::dos::console::dos_glyph;
use crate::dos::screen::Glyph;

/// A guess at a file's habits looks no further.
const SAMPLE_LINES: usize = 1000;
const USUAL_INDENT: usize = 4;
const TURBO_C_TAB: usize = 8;

pub(crate) fn glyph_of(ch: char) -> Glyph {
    match ch {
        '\t' => Glyph::Byte(b' '),
        _ if raw_byte(ch).is_some() => Glyph::Foreign(char::REPLACEMENT_CHARACTER),
        _ => dos_glyph(ch),
    }
}

/// How a file is indented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tabs {
    /// The columns from one tab stop to the next.
    pub(crate) width: usize,
    /// The blanks in one level of indent. `None` is a tab.
    pub(crate) blanks: Option<usize>,
}

impl Tabs {
    pub(crate) fn guess(lines: &[Line]) -> Self {
        let texts = || lines.iter().take(SAMPLE_LINES).map(|line| &*line.text);
        let blanks = |text: &str| text.len() - text.trim_start_matches(' ').len();
        // One blank is more often the margin of a comment.
        let least = texts().map(blanks).filter(|&count| count > 1).min();
        match (least, texts().any(|text| text.starts_with('\t'))) {
            (None, _) => Self { width: USUAL_INDENT, blanks: None },
            (Some(least), false) => {
                Self { width: USUAL_INDENT, blanks: Some(least.min(USUAL_INDENT)) }
            }
            // Turbo C fills an indent with as many tabs as fit, and then blanks.
            (Some(_), true) => Self { width: TURBO_C_TAB, blanks: None },
        }
    }

    /// What the Tab key types at `column`.
    pub(super) fn indent_at(self, column: usize) -> String {
        self.blanks.map_or("\t".into(), |blanks| " ".repeat(blanks - column % blanks))
    }

    /// Each character with its byte and its columns.
    pub(crate) fn lay_out(self, text: &str) -> impl Iterator<Item = (usize, char, Range<usize>)> {
        let mut column = 0;
        text.char_indices().map(move |(byte, ch)| {
            let start = column;
            column += match ch {
                '\t' => self.width - column % self.width,
                _ if matches!(glyph_of(ch), Glyph::Left(_)) => 2,
                _ => 1,
            };
            (byte, ch, start..column)
        })
    }

    /// The column after `text`.
    pub(crate) fn width_of(self, text: &str) -> usize {
        self.lay_out(text).last().map_or(0, |(_, _, columns)| columns.end)
    }

    /// The byte of the character in `column`, or the end of the text.
    pub(crate) fn byte_at(self, text: &str, column: usize) -> usize {
        let found = self.lay_out(text).find(|(_, _, columns)| column < columns.end);
        found.map_or(text.len(), |(byte, ..)| byte)
    }
}
