//! Finding and replacing text within lines.

use std::ops::Range;

use super::buffer::{Buffer, Position};
use super::motion::is_word;

#[derive(Clone, Debug, Default)]
pub(crate) struct Query {
    pub(crate) text: String,
    pub(crate) is_case_sensitive: bool,
    pub(crate) wants_whole_words: bool,
}

impl Query {
    /// The bytes of each match in `line` from the byte `from` on.
    fn matches(&self, line: &str, mut from: usize) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let mut starts = line[from..].char_indices().map(|(offset, _)| from + offset);
            let found = starts.find_map(|start| Some(start..self.end_of_match(line, start)?))?;
            from = found.end;
            Some(found)
        })
    }

    fn end_of_match(&self, line: &str, start: usize) -> Option<usize> {
        let mut rest = line[start..].chars();
        for wanted in self.text.chars() {
            let ch = rest.next()?;
            if ch != wanted
                && (self.is_case_sensitive || ch.to_lowercase().ne(wanted.to_lowercase()))
            {
                return None;
            }
        }
        let end = line.len() - rest.as_str().len();
        let is_in_word = line[..start].ends_with(is_word) || line[end..].starts_with(is_word);
        (end > start && !(self.wants_whole_words && is_in_word)).then_some(end)
    }
}

impl Buffer {
    /// The first match from `from` to the end of the text.
    pub(crate) fn find(&self, query: &Query, from: Position) -> Option<Range<Position>> {
        (from.line..=self.last_line()).find_map(|line| {
            let byte = if line == from.line { from.byte } else { 0 };
            let found = query.matches(self.line(line), byte).next()?;
            Some(Position::new(line, found.start)..Position::new(line, found.end))
        })
    }

    /// Replaces each match from `from` on, as one step, and counts them. `new` has no line end.
    pub(crate) fn replace_matches(&mut self, query: &Query, from: Position, new: &str) -> usize {
        self.close_step();
        let mut count = 0;
        for line in from.line..=self.last_line() {
            let old = self.line(line);
            let mut text = String::new();
            let mut copied = 0;
            for found in query.matches(old, if line == from.line { from.byte } else { 0 }) {
                text.extend([&old[copied..found.start], new]);
                copied = found.end;
                count += 1;
            }
            self.replace(Position::new(line, 0)..Position::new(line, copied), &text);
        }
        self.close_step();
        count
    }
}
