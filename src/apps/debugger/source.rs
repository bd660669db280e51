//! The source pane: its files, its cursor and the breakpoints.

use std::collections::{BTreeMap, BTreeSet};

use turbosnake_cc::Symbols;
use turbosnake_cc::symbols::Statement;

use crate::Console;
use crate::dos::screen::Rect;
use crate::tui::highlight::{C_KEYWORDS, highlight};
use crate::tui::pane::More;
use crate::tui::source_view::{Listing, Marks, SourceView};
use crate::tui::styled_text::{Style, Text};

/// A file's place in the symbols, and a line's number in it.
pub(super) type Line = (usize, usize);

/// Each by the name of its file and its line, with that line's text, so that it can be found again
/// after an edit.
pub(crate) type Breakpoints = BTreeMap<(String, usize), Text>;

struct File {
    name: String,
    lines: Vec<Text>,
}

pub(super) struct Source {
    files: Vec<File>,
    pub(super) cursor: Line,
    pub(super) breakpoints: Breakpoints,
    view: SourceView,
}

/// What the source pane marks.
pub(super) struct Highlights<'a> {
    pub(super) running: Option<&'a Statement>,
    pub(super) symbols: &'a Symbols,
    pub(super) warned: &'a [Line],
}

impl Source {
    pub(super) fn new(symbols: &Symbols, breakpoints: Breakpoints) -> Self {
        let file = |source: &turbosnake_cc::Source| File {
            name: source.name.clone(),
            lines: highlight(source.text.trim_end(), C_KEYWORDS),
        };
        let files: Vec<File> = symbols.files.iter().map(file).collect();
        let follow = |((name, number), text): ((String, usize), Text)| {
            let lines = &files.iter().find(|file| file.name == name)?.lines;
            let alike =
                (1_usize..).zip(lines).filter(|(_, line)| **line == text).map(|(number, _)| number);
            // A line that has been edited keeps its number.
            let number = alike.min_by_key(|other| other.abs_diff(number)).unwrap_or(number);
            Some(((name, number), lines.get(number - 1)?.clone()))
        };
        let breakpoints = breakpoints.into_iter().filter_map(follow).collect();
        Self { files, cursor: (0, 1), breakpoints, view: SourceView::default() }
    }

    /// The name of the file on show, without its folders.
    pub(super) fn title(&self) -> String {
        let (index, name) = (self.cursor.0, self.name_of(self.cursor.0));
        match self.files.len() {
            1 => name.to_owned(),
            count => format!("◄ {name} ({} of {count}) ►", index + 1),
        }
    }

    pub(super) fn name_of(&self, file: usize) -> &str {
        self.files[file].name.rsplit(std::path::is_separator).next().unwrap_or_default()
    }

    pub(super) fn move_cursor(&mut self, lines: isize) {
        let last = self.files[self.cursor.0].lines.len();
        self.cursor.1 = self.cursor.1.saturating_add_signed(lines).clamp(1, last);
    }

    pub(super) fn change_file(&mut self, step: isize) {
        if self.files.len() > 1 {
            let file = (self.cursor.0 as isize + step).rem_euclid(self.files.len() as isize);
            self.cursor = (file as usize, 1);
        }
    }

    /// Puts the cursor on the line that is drawn in a row of the pane.
    pub(super) fn point_at(&mut self, row: usize) {
        self.cursor.1 = self.view.line_in_row(row).unwrap_or(self.cursor.1);
    }

    /// Moves the cursor on to a line at which the program can pause. False if its function has none.
    pub(super) fn settle_cursor(&mut self, symbols: &Symbols) -> bool {
        let (file, line) = self.cursor;
        let follows = |it: &&Statement| {
            let function = &symbols.functions[it.function];
            let is_ahead = it.line == line || (it.line > line && function.lines.contains(&line));
            it.can_pause && it.file == file && is_ahead
        };
        let next = symbols.statements.iter().filter(follows).map(|it| it.line).min();
        self.cursor.1 = next.unwrap_or(line);
        next.is_some()
    }

    fn key_of(&self, (file, line): Line) -> (String, usize) {
        (self.files[file].name.clone(), line)
    }

    /// False if there is no statement to put one on.
    pub(super) fn toggle_breakpoint(&mut self, symbols: &Symbols) -> bool {
        if self.breakpoints.remove(&self.key_of(self.cursor)).is_some() {
            return true;
        }
        let has_statement = self.settle_cursor(symbols);
        let key = self.key_of(self.cursor);
        if has_statement && self.breakpoints.remove(&key).is_none() {
            let (file, line) = self.cursor;
            self.breakpoints
                .insert(key, self.files[file].lines.get(line - 1).cloned().unwrap_or_default());
        }
        has_statement
    }

    pub(super) fn breakpoint_lines(&self) -> Vec<Line> {
        let file = |name: &String| self.files.iter().position(|file| file.name == *name);
        self.breakpoints.keys().filter_map(|(name, line)| Some((file(name)?, *line))).collect()
    }

    pub(super) fn draw(
        &mut self,
        con: &mut Console,
        view: Rect,
        highlights: &Highlights<'_>,
    ) -> More {
        let (file, cursor) = self.cursor;
        let breakpoints = self.breakpoint_lines();
        let lines = &self.files[file].lines;
        let running = highlights.running.filter(|statement| statement.file == file);
        let restyled = running.and_then(|statement| {
            let line = lines.get(statement.line.checked_sub(1)?)?;
            Some((statement.line, with_statement_lit(line, statement, highlights.symbols)))
        });
        let marks = |number| Marks {
            is_lit: running.is_some_and(|statement| statement.line == number),
            has_breakpoint: breakpoints.contains(&(file, number)),
            has_cursor: number == cursor,
            has_warning: highlights.warned.contains(&(file, number)),
        };
        self.view.draw(con, view, &Listing { lines, focus: cursor, restyled, marks: &marks })
    }
}

/// A line in which one statement stands out from any others.
fn with_statement_lit(line: &Text, running: &Statement, symbols: &Symbols) -> Text {
    let on_line =
        symbols.statements.iter().filter(|it| (it.file, it.line) == (running.file, running.line));
    let end = on_line.map(|it| it.offset).filter(|&offset| offset > running.offset).min();
    let (mut line, mut offset) = (line.clone(), 0);
    for (ch, style) in &mut line.0 {
        if (running.offset..end.unwrap_or(usize::MAX)).contains(&offset) {
            *style = Style::Lit;
        }
        offset += ch.len_utf8();
    }
    line
}

/// For each statement, whether it is the first on one of `lines`.
pub(super) fn statements_on(lines: &[Line], symbols: &Symbols) -> Vec<bool> {
    let on = |line: Line| {
        symbols.statements.iter().filter(move |it| it.can_pause && (it.file, it.line) == line)
    };
    let first = |&line: &Line| Some((line, on(line).map(|it| it.offset).min()?));
    let firsts = BTreeSet::from_iter(lines.iter().filter_map(first));
    symbols.statements.iter().map(|it| firsts.contains(&((it.file, it.line), it.offset))).collect()
}
