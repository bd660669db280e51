//! Lines of text, a selection in them, and the history of their changes.

use std::ops::Range;
use std::sync::Arc;

/// What a new file's lines end in.
const NATIVE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };

/// A place between two characters. Both parts count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub(crate) line: usize,
    pub(crate) byte: usize,
}

impl Position {
    pub(crate) const fn new(line: usize, byte: usize) -> Self {
        Self { line, byte }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    /// Where it was begun.
    pub(crate) anchor: Position,
    pub(crate) cursor: Position,
}

impl Selection {
    pub(crate) fn at(cursor: Position) -> Self {
        Self { anchor: cursor, cursor }
    }

    pub(crate) fn of(range: Range<Position>) -> Self {
        Self { anchor: range.start, cursor: range.end }
    }

    pub(crate) fn range(self) -> Range<Position> {
        self.anchor.min(self.cursor)..self.anchor.max(self.cursor)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.anchor == self.cursor
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) text: Arc<str>,
    /// As the file has it. Only the last line's is empty.
    pub(crate) end: &'static str,
}

/// The lines of a text with any line ends. There is at least one.
pub(crate) fn split_lines(mut text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    while let Some(at) = text.find(['\r', '\n']) {
        let ends = ["\r\r\n", "\r\n", "\r"];
        let end = ends.into_iter().find(|end| text[at..].starts_with(end)).unwrap_or("\n");
        lines.push(Line { text: text[..at].into(), end });
        text = &text[at + end.len()..];
    }
    lines.push(Line { text: text.into(), end: "" });
    lines
}

/// Some lines have taken the place of others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Splice {
    pub(crate) first: usize,
    removed: usize,
    inserted: usize,
}

impl Splice {
    /// The smallest splice that turns the lines `old`, from `first` on, into `new`.
    fn between(first: usize, old: &[Line], new: &[Line]) -> Self {
        let is_same = |(a, b): &(&Line, &Line)| a.text == b.text;
        let before = old.iter().zip(new).take_while(is_same).count();
        let (old, new) = (&old[before..], &new[before..]);
        let after = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
        Self { first: first + before, removed: old.len() - after, inserted: new.len() - after }
    }

    /// Where a line is now, unless it was deleted.
    pub(crate) fn follow(self, line: usize) -> Option<usize> {
        if line >= self.first + self.removed {
            return Some(line - self.removed + self.inserted);
        }
        (line < self.first + self.inserted).then_some(line)
    }

    pub(crate) fn has_changed(self, line: usize) -> bool {
        (self.first..self.first + self.removed).contains(&line)
    }
}

/// Lines that can be swapped with the `count` lines from `first` on, and back again.
struct Change {
    first: usize,
    count: usize,
    lines: Vec<Line>,
}

/// What one Undo takes back.
struct Step {
    changes: Vec<Change>,
    before: Selection,
    after: Selection,
    /// The version on the other side of it.
    version: u64,
}

pub(crate) struct Buffer {
    lines: Vec<Line>,
    selection: Selection,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Further changes join the last step.
    is_step_open: bool,
    version: u64,
    newest_version: u64,
    splices: Vec<Splice>,
}

impl Buffer {
    /// `lines` must be as [`split_lines`] gives them.
    pub(crate) fn new(lines: Vec<Line>) -> Self {
        Self {
            lines,
            selection: Selection::default(),
            done: Vec::new(),
            undone: Vec::new(),
            is_step_open: false,
            version: 0,
            newest_version: 0,
            splices: Vec::new(),
        }
    }

    pub(crate) fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(crate) fn line(&self, index: usize) -> &str {
        &self.lines[index].text
    }

    pub(crate) fn last_line(&self) -> usize {
        self.lines.len() - 1
    }

    pub(crate) fn end_of(&self, line: usize) -> Position {
        Position::new(line, self.line(line).len())
    }

    pub(crate) fn end(&self) -> Position {
        self.end_of(self.last_line())
    }

    /// The place before a line's character with this index, or the nearest that there is.
    pub(crate) fn at_character(&self, line: usize, index: usize) -> Position {
        if line > self.last_line() {
            return self.end();
        }
        let found = self.line(line).char_indices().nth(index);
        found.map_or(self.end_of(line), |(byte, _)| Position::new(line, byte))
    }

    /// A place that may be from before a change, as one that exists.
    pub(crate) fn nearest(&self, Position { line, byte }: Position) -> Position {
        let line = line.min(self.last_line());
        let byte = (0..=byte).rfind(|&byte| self.line(line).is_char_boundary(byte));
        Position::new(line, byte.unwrap_or(0))
    }

    /// Names the text as it stands. Undoing comes back to an earlier version.
    pub(crate) fn version(&self) -> u64 {
        self.version
    }

    pub(crate) fn selection(&self) -> Selection {
        self.selection
    }

    pub(crate) fn cursor(&self) -> Position {
        self.selection.cursor
    }

    pub(crate) fn select(&mut self, selection: Selection) {
        self.selection = selection;
        if let Some(step) = self.done.last_mut().filter(|_| self.is_step_open) {
            step.after = selection;
        }
    }

    /// With `\n` line ends.
    pub(crate) fn text_in(&self, Range { start, end }: Range<Position>) -> String {
        let piece = |line: usize| {
            let from = if line == start.line { start.byte } else { 0 };
            let to = if line == end.line { end.byte } else { self.line(line).len() };
            &self.line(line)[from..to]
        };
        Vec::from_iter((start.line..=end.line).map(piece)).join("\n")
    }

    /// Puts `text` in place of `range`, and the cursor after it. New lines end as their neighbour
    /// does.
    pub(crate) fn replace(&mut self, Range { start, end }: Range<Position>, text: &str) {
        if start == end && text.is_empty() {
            return;
        }
        let neighbours = self.lines[..=start.line].iter().rev().map(|line| line.end);
        let new_end = neighbours.take(2).find(|end| !end.is_empty()).unwrap_or(NATIVE_END);
        let mut lines = split_lines(&[&self.line(start.line)[..start.byte], text].concat());
        for line in &mut lines {
            line.end = new_end;
        }
        let last = lines.len() - 1;
        let cursor = Position::new(start.line + last, lines[last].text.len());
        lines[last] = Line {
            text: [&lines[last].text, &self.line(end.line)[end.byte..]].concat().into(),
            end: self.lines[end.line].end,
        };
        self.apply(Change { first: start.line, count: end.line - start.line + 1, lines });
        self.select(Selection::at(cursor));
    }

    /// Replaces the whole text, as a step of its own.
    pub(crate) fn replace_all(&mut self, lines: Vec<Line>) {
        self.close_step();
        let line = self.cursor().line.min(lines.len() - 1);
        self.apply(Change { first: 0, count: self.lines.len(), lines });
        self.select(Selection::at(Position::new(line, 0)));
        self.close_step();
    }

    /// The next change is undone apart from the last.
    pub(crate) fn close_step(&mut self) {
        self.is_step_open = false;
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if let Some(mut step) = self.done.pop() {
            self.cross(&mut step);
            self.selection = step.before;
            self.undone.push(step);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(mut step) = self.undone.pop() {
            self.cross(&mut step);
            self.selection = step.after;
            self.done.push(step);
        }
    }

    /// What has happened to the lines since the last call, in order.
    pub(crate) fn take_splices(&mut self) -> Vec<Splice> {
        std::mem::take(&mut self.splices)
    }

    fn apply(&mut self, mut change: Change) {
        self.swap(&mut change);
        self.undone.clear();
        match self.done.last_mut().filter(|_| self.is_step_open) {
            Some(step) => {
                // Typing along a line needs only the line as it first was.
                let is_same_line = |other: &Change| other.first == change.first && other.count == 1;
                let is_known = change.count == 1
                    && change.lines.len() == 1
                    && step.changes.last().is_some_and(is_same_line);
                if !is_known {
                    step.changes.push(change);
                }
            }
            None => self.done.push(Step {
                changes: vec![change],
                before: self.selection,
                after: self.selection,
                version: self.version,
            }),
        }
        self.is_step_open = true;
        self.newest_version += 1;
        self.version = self.newest_version;
    }

    /// Goes to the other side of a step, which then leads back.
    fn cross(&mut self, step: &mut Step) {
        self.close_step();
        step.changes.reverse();
        for change in &mut step.changes {
            self.swap(change);
        }
        std::mem::swap(&mut step.version, &mut self.version);
    }

    fn swap(&mut self, change: &mut Change) {
        let place = change.first..change.first + change.count;
        self.splices.push(Splice::between(change.first, &self.lines[place.clone()], &change.lines));
        change.count = change.lines.len();
        change.lines = self.lines.splice(place, std::mem::take(&mut change.lines)).collect();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::for_all;

    fn whole(buffer: &Buffer) -> String {
        buffer.text_in(Position::default()..buffer.end())
    }

    #[test]
    fn edits_agree_with_a_string_and_undo_retraces_them() {
        let place = || (0..5_usize, 0..5_usize);
        let edit = (place(), place(), "[aя中\n]{0,4}", any::<bool>());
        let inputs = ("(a|я|\n|\r\n|\r){0,12}", prop::collection::vec(edit, 0..12));
        for_all(300, inputs, |(start, edits)| {
            let mut buffer = Buffer::new(split_lines(&start));
            let mut states = vec![(buffer.version(), buffer.lines().to_vec())];
            for (from, to, text, starts_step) in edits {
                let [anchor, cursor] = [from, to].map(|(line, at)| buffer.at_character(line, at));
                let range = Selection { anchor, cursor }.range();
                let before = buffer.text_in(Position::default()..range.start);
                let after = buffer.text_in(range.end..buffer.end());
                if starts_step {
                    buffer.close_step();
                }
                buffer.replace(range, &text);
                assert_eq!(whole(&buffer), format!("{before}{text}{after}"));
                states.truncate(buffer.done.len().max(1));
                if buffer.can_undo() {
                    states.push((buffer.version(), buffer.lines().to_vec()));
                }
            }
            for state in states.iter().rev() {
                assert_eq!(*state, (buffer.version(), buffer.lines().to_vec()));
                buffer.undo();
            }
            for state in &states {
                assert_eq!(*state, (buffer.version(), buffer.lines().to_vec()));
                buffer.redo();
            }
        });
    }

    #[test]
    fn a_line_is_followed_through_edits_around_it() {
        let follow = |start: (usize, usize), end: (usize, usize), text| {
            let mut buffer = Buffer::new(split_lines("a\nb\nc"));
            buffer.replace(Position::new(start.0, start.1)..Position::new(end.0, end.1), text);
            buffer.take_splices()[0].follow(1)
        };
        assert_eq!(follow((1, 0), (1, 0), "\n"), Some(2));
        assert_eq!(follow((1, 1), (1, 1), "\n"), Some(1));
        assert_eq!(follow((1, 0), (1, 1), "x"), Some(1));
        assert_eq!(follow((0, 0), (1, 0), ""), Some(0));
        assert_eq!(follow((1, 0), (2, 0), ""), None);
    }
}
