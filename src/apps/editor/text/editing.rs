//! What the keys of an editor do to a buffer.

use std::ops::{Range, RangeInclusive};

use super::buffer::{Buffer, Line, Position, Selection};
use super::columns::Tabs;
use super::motion::{Motion, Reach, indent_of, is_word};
use crate::order::Order;

/// A closing brace looks no further back for the line that it closes.
const MAX_BLOCK_LINES: usize = 2000;

/// Keys of one kind that follow each other are undone together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Typing,
    Deleting,
}

pub(crate) struct TextArea {
    pub(crate) buffer: Buffer,
    pub(crate) tabs: Tabs,
    pub(crate) is_overwriting: bool,
    /// The column that moving up and down keeps to, past shorter lines.
    goal_column: Option<usize>,
    run: Option<Run>,
    /// The last selection that was not empty, and the version of the text that it is in. It is
    /// Turbo C's block, which outlasts moving the cursor.
    block: Option<(Range<Position>, u64)>,
}

impl TextArea {
    pub(crate) fn new(lines: Vec<Line>) -> Self {
        Self {
            tabs: Tabs::guess(&lines),
            buffer: Buffer::new(lines),
            is_overwriting: false,
            goal_column: None,
            run: None,
            block: None,
        }
    }

    pub(crate) fn cursor_column(&self) -> usize {
        let cursor = self.buffer.cursor();
        self.tabs.width_of(&self.buffer.line(cursor.line)[..cursor.byte])
    }

    pub(crate) fn select(&mut self, selection: Selection) {
        self.begin(None);
        self.buffer.select(selection);
        if !selection.is_empty() {
            self.block = Some((selection.range(), self.buffer.version()));
        }
    }

    pub(crate) fn go_to(&mut self, cursor: Position, reach: Reach) {
        let anchor = if reach == Reach::Select { self.buffer.selection().anchor } else { cursor };
        self.select(Selection { anchor, cursor });
    }

    /// Goes to the first character of a line, or of the last.
    pub(crate) fn go_to_line(&mut self, line: usize) {
        let line = line.min(self.buffer.last_line());
        self.go_to(Position::new(line, indent_of(self.buffer.line(line)).len()), Reach::Move);
    }

    pub(crate) fn move_cursor(&mut self, motion: Motion, reach: Reach) {
        let selection = self.buffer.selection();
        let collapses = reach == Reach::Move && !selection.is_empty();
        let column = self.goal_column.unwrap_or_else(|| self.cursor_column());
        let target = match motion {
            Motion::Left if collapses => selection.range().start,
            Motion::Right if collapses => selection.range().end,
            _ => self.buffer.after_motion(motion, self.tabs, column),
        };
        self.go_to(target, reach);
        if matches!(motion, Motion::Lines(_)) {
            self.goal_column = Some(column);
        }
    }

    pub(crate) fn type_character(&mut self, ch: char) {
        let mut range = self.buffer.selection().range();
        let (before, after) = self.buffer.line(range.start.line).split_at(range.start.byte);
        let starts_word = is_word(ch) && before.ends_with(' ');
        let mut text = ch.to_string();
        if range.is_empty() && self.is_overwriting {
            range.end.byte += after.chars().next().map_or(0, char::len_utf8);
        } else if ch == '}'
            && indent_of(before) == before
            && let Some(opening) = self.opening_line(range.start.line)
        {
            text.insert_str(0, indent_of(self.buffer.line(opening)));
            range.start.byte = 0;
        }
        if starts_word || !self.buffer.selection().is_empty() {
            self.begin(None);
        }
        self.begin(Some(Run::Typing));
        self.buffer.replace(range, &text);
    }

    /// Splits the line. The new one keeps the indent, with one more level after `{`.
    pub(crate) fn break_line(&mut self) {
        self.begin(None);
        let mut range = self.buffer.selection().range();
        let before = &self.buffer.line(range.start.line)[..range.start.byte];
        let after = &self.buffer.line(range.end.line)[range.end.byte..];
        let mut text = format!("\n{}", indent_of(before));
        if before.trim_end().ends_with('{') && !after.trim_start().starts_with('}') {
            text += &self.tabs.indent_at(0);
        }
        if indent_of(before) == before {
            range.start.byte = 0;
        }
        self.buffer.replace(range, &text);
    }

    /// Puts `text` in place of the selection.
    pub(crate) fn insert(&mut self, text: &str) {
        self.begin(None);
        self.buffer.replace(self.buffer.selection().range(), text);
    }

    /// Deletes the selection or, with none, as far as `motion` goes.
    pub(crate) fn delete(&mut self, motion: Motion) {
        let mut selection = self.buffer.selection();
        if !selection.is_empty() {
            return self.insert("");
        }
        self.begin(Some(Run::Deleting));
        selection.anchor = self.buffer.after_motion(motion, self.tabs, 0);
        let Position { line, byte } = selection.cursor;
        if let Some(blanks) = self.tabs.blanks.filter(|_| motion == Motion::Left && byte > 0)
            && self.buffer.line(line)[..byte].bytes().all(|byte| byte == b' ')
        {
            selection.anchor.byte = (byte - 1) / blanks * blanks;
        }
        self.buffer.replace(selection.range(), "");
    }

    /// The selection or, with none, the cursor's line.
    pub(crate) fn selection_or_line(&self) -> Range<Position> {
        let selection = self.buffer.selection();
        if selection.is_empty() {
            self.buffer.whole_line(selection.cursor.line)
        } else {
            selection.range()
        }
    }

    /// Makes changes that do not overlap, as one step.
    pub(crate) fn replace_each(&mut self, mut changes: Vec<(Range<Position>, String)>) {
        self.begin(None);
        changes.order_by(|(range, _)| range.start);
        for (range, text) in changes.into_iter().rev() {
            self.buffer.replace(range, &text);
        }
    }

    /// Replaces the whole text, as a step of its own.
    pub(crate) fn replace_all(&mut self, lines: Vec<Line>) {
        self.begin(None);
        self.tabs = Tabs::guess(&lines);
        self.buffer.replace_all(lines);
    }

    pub(crate) fn undo(&mut self) {
        self.begin(None);
        self.buffer.undo();
    }

    pub(crate) fn redo(&mut self) {
        self.begin(None);
        self.buffer.redo();
    }

    /// Types a tab, or indents the selected lines.
    pub(crate) fn tab(&mut self) {
        let range = self.buffer.selection().range();
        if range.start.line == range.end.line {
            self.insert(&self.tabs.indent_at(self.cursor_column()));
        } else {
            self.indent();
        }
    }

    pub(crate) fn indent(&mut self) {
        let level = self.tabs.indent_at(0);
        self.change_line_starts(|text| (0, if text.is_empty() { "" } else { &level }));
    }

    pub(crate) fn unindent(&mut self) {
        let level = self.tabs.blanks.unwrap_or(self.tabs.width);
        self.change_line_starts(|text| {
            let blanks = text.bytes().take(level).take_while(|&byte| byte == b' ').count();
            (if text.starts_with('\t') { 1 } else { blanks }, "")
        });
    }

    pub(crate) fn block(&self) -> Option<Range<Position>> {
        let (range, version) = self.block.clone()?;
        (version == self.buffer.version()).then_some(range)
    }

    /// Moves Turbo C's block to the cursor, unless that is inside it.
    pub(crate) fn move_block(&mut self) {
        let cursor = self.buffer.cursor();
        if let Some(block) = self.block().filter(|block| cursor < block.start || cursor > block.end)
        {
            let text = self.buffer.text_in(block.clone());
            self.replace_each(vec![(block, String::new()), (cursor..cursor, text)]);
        }
    }

    fn selected_lines(&self) -> RangeInclusive<usize> {
        let Range { start, end } = self.buffer.selection().range();
        start.line..=end.line - usize::from(end.byte == 0 && end.line > start.line)
    }

    /// `change` gives the bytes to take from the start of a line, and what to put there.
    fn change_line_starts<'a>(&mut self, change: impl Fn(&str) -> (usize, &'a str)) {
        self.begin(None);
        let mut selection = self.buffer.selection();
        for line in self.selected_lines() {
            let (removed, text) = change(self.buffer.line(line));
            self.buffer.replace(Position::new(line, 0)..Position::new(line, removed), text);
            for end in [&mut selection.anchor, &mut selection.cursor] {
                if end.line == line && end.byte > 0 {
                    end.byte = end.byte.saturating_sub(removed) + text.len();
                }
            }
        }
        self.buffer.select(selection);
    }

    /// The line with the `{` that a `}` at the start of `line` would close.
    fn opening_line(&self, line: usize) -> Option<usize> {
        let mut depth = 1;
        (0..line).rev().take(MAX_BLOCK_LINES).find(|&earlier| {
            let tokens = turbosnake_cc::lex::tokens(self.buffer.line(earlier));
            Vec::from_iter(tokens).iter().rev().any(|token| {
                depth += i32::from(token.text == "}") - i32::from(token.text == "{");
                depth == 0
            })
        })
    }

    /// Starts an action, which is a step of its own unless it continues `run`.
    fn begin(&mut self, run: Option<Run>) {
        if run.is_none() || run != self.run {
            self.buffer.close_step();
        }
        self.run = run;
        self.goal_column = None;
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Query, split_lines};
    use super::*;

    /// `|` marks the cursor.
    fn shown(area: &TextArea) -> String {
        let buffer = &area.buffer;
        let before = buffer.text_in(Position::default()..buffer.cursor());
        format!("{before}|{}", buffer.text_in(buffer.cursor()..buffer.end()))
    }

    fn typed(start: &str, text: &str) -> TextArea {
        let mut area = TextArea::new(split_lines(start));
        area.move_cursor(Motion::TextEnd, Reach::Move);
        for ch in text.chars() {
            if ch == '\n' { area.break_line() } else { area.type_character(ch) }
        }
        area
    }

    #[test]
    fn indents_follow_braces_in_the_manner_of_the_file() {
        let area = typed("", "f() {\nif (a) { /* } */\n\n}\nb;\n}");
        assert_eq!(shown(&area), "f() {\n\tif (a) { /* } */\n\n\t}\n\tb;\n}|");
        let mut area = typed("{\n  a;", "\n{\n");
        assert_eq!(shown(&area), "{\n  a;\n  {\n    |");
        area.delete(Motion::Left);
        assert_eq!(shown(&area), "{\n  a;\n  {\n  |");
    }

    #[test]
    fn undo_takes_back_a_word_at_a_time() {
        let mut area = typed("", "int number;");
        area.buffer.undo();
        assert_eq!(shown(&area), "int |");
    }

    #[test]
    fn moving_down_keeps_its_column_past_tabs_and_wide_characters() {
        let mut area = typed("abcdef\n\n\t中x", "");
        area.go_to(Position::new(0, 6), Reach::Move);
        area.move_cursor(Motion::Lines(1), Reach::Move);
        area.move_cursor(Motion::Lines(1), Reach::Move);
        assert_eq!(shown(&area), "abcdef\n\n\t中|x");
    }

    #[test]
    fn selected_lines_are_indented_and_a_block_is_moved() {
        let mut area = typed("a\nb\nc\n", "");
        area.select(Selection::of(Position::new(0, 0)..Position::new(2, 0)));
        area.tab();
        assert_eq!(shown(&area), "\ta\n\tb\n|c\n");
        area.unindent();
        area.select(Selection::of(area.buffer.whole_line(0)));
        area.move_cursor(Motion::TextEnd, Reach::Move);
        area.move_block();
        assert_eq!(shown(&area), "|b\nc\na\n");
    }

    #[test]
    fn replacing_minds_case_and_words_and_is_one_step() {
        let mut area = typed("Счёт n N nn\nсчёт n", "");
        let mut query = Query { text: "n".into(), wants_whole_words: true, ..Query::default() };
        assert_eq!(area.buffer.replace_matches(&query, Position::default(), "n2"), 3);
        assert_eq!(shown(&area), "Счёт n2 n2 nn\nсчёт n2|");
        area.buffer.undo();
        assert_eq!(shown(&area), "Счёт n N nn\nсчёт n|");
        query.text = "счёт".into();
        assert_eq!(area.buffer.find(&query, Position::default()).unwrap().start.line, 0);
        query.is_case_sensitive = true;
        assert_eq!(area.buffer.find(&query, Position::default()).unwrap().start.line, 1);
    }
}
