//! The source pane: its files, its cursor and the breakpoints.

use std::collections::BTreeSet;

use turbosnake_cc::Symbols;
use turbosnake_cc::symbols::Statement;

use super::notes::{Notes, SourceLine};
use crate::Console;
use crate::dos::screen::Rect;
use crate::order::set_of;
use crate::tui::highlight::{C_KEYWORDS, highlight};
use crate::tui::pane::More;
use crate::tui::source_view::{Listing, Marks, SourceView};
use crate::tui::styled_text::{Style, Text};

/// A file's place in the symbols, and a line's number in it.
pub(super) type Line = (usize, usize);

struct File {
    name: String,
    lines: Vec<Text>,
}

pub(super) struct Source {
    files: Vec<File>,
    pub(super) cursor: Line,
    breakpoints: BTreeSet<Line>,
    view: SourceView,
}

/// What the source pane marks.
pub(super) struct Highlights<'a> {
    pub(super) running: Option<&'a Statement>,
    pub(super) symbols: &'a Symbols,
    pub(super) warned: &'a [Line],
}

impl Source {
    pub(super) fn new(symbols: &Symbols, notes: &Notes) -> Self {
        let file = |source: &turbosnake_cc::Source| File {
            name: source.name.clone(),
            lines: highlight(source.text.trim_end(), C_KEYWORDS),
        };
        let files: Vec<File> = symbols.files.iter().map(file).collect();
        let view = SourceView::default();
        let mut source = Self { files, cursor: (0, 1), breakpoints: BTreeSet::new(), view };
        for place in &notes.breakpoints {
            let Some((file, number)) = source.line_named(place) else { continue };
            let text = notes.breakpoint_texts.get(place);
            let lines = (1_usize..).zip(&source.files[file].lines);
            let alike = lines.filter(|&(_, line)| Some(line) == text).map(|(number, _)| number);
            // A line that has been edited keeps its number.
            let number = alike.min_by_key(|other| other.abs_diff(number)).unwrap_or(number);
            let line = (file, number);
            source.breakpoints.insert(statement_line(line, symbols).unwrap_or(line));
        }
        source
    }

    pub(super) fn line_named(&self, (name, number): &SourceLine) -> Option<Line> {
        Some((self.files.iter().position(|file| file.name == *name)?, *number))
    }

    pub(super) fn save_to(&self, notes: &mut Notes) {
        // Those of files that are no part of this program stay.
        notes.breakpoints.retain(|place| self.line_named(place).is_none());
        notes.breakpoint_texts.clear();
        for &(file, number) in &self.breakpoints {
            let File { name, lines } = &self.files[file];
            if let Some(text) = number.checked_sub(1).and_then(|index| lines.get(index)) {
                notes.breakpoints.insert((name.clone(), number));
                notes.breakpoint_texts.insert((name.clone(), number), text.clone());
            }
        }
        let (file, number) = self.cursor;
        notes.left_at = Some((self.files[file].name.clone(), number));
    }

    /// The name of the file on show, without its folders.
    pub(super) fn title(&self) -> String {
        let index = self.cursor.0;
        let name = self.name_of(self.cursor.0);
        match self.files.len() {
            1 => name.to_owned(),
            count => format!("◄ {name} ({} of {count}) ►", index + 1),
        }
    }

    /// That of its first source. The directives that stand for `-D`, in `<options>`, come before it.
    pub(super) fn program_name(&self) -> &str {
        self.name_of(self.files.iter().position(|file| !file.name.starts_with('<')).unwrap_or(0))
    }

    fn name_of(&self, file: usize) -> &str {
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
        let settled = statement_line(self.cursor, symbols);
        self.cursor = settled.unwrap_or(self.cursor);
        settled.is_some()
    }

    /// False if there is no statement to put one on.
    pub(super) fn toggle_breakpoint(&mut self, symbols: &Symbols) -> bool {
        if self.breakpoints.remove(&self.cursor) {
            return true;
        }
        let has_statement = self.settle_cursor(symbols);
        if has_statement && !self.breakpoints.remove(&self.cursor) {
            self.breakpoints.insert(self.cursor);
        }
        has_statement
    }

    pub(super) fn breakpoint_lines(&self) -> Vec<Line> {
        self.breakpoints.iter().copied().collect()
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

/// The first line from this one on at which the program can pause, within the same function.
pub(super) fn statement_line((file, line): Line, symbols: &Symbols) -> Option<Line> {
    let follows = |statement: &&Statement| {
        let is_in_function = symbols.functions[statement.function].lines.contains(&line);
        let is_ahead = statement.line == line || (statement.line > line && is_in_function);
        statement.can_pause && statement.file == file && is_ahead
    };
    let next = symbols.statements.iter().filter(follows).map(|statement| statement.line).min()?;
    Some((file, next))
}

/// A line in which one statement stands out from any others.
fn with_statement_lit(line: &Text, running: &Statement, symbols: &Symbols) -> Text {
    let on_line =
        symbols.statements.iter().filter(|it| (it.file, it.line) == (running.file, running.line));
    let end = on_line.map(|it| it.offset).filter(|&offset| offset > running.offset).min();
    let mut line = line.clone();
    let mut offset = 0;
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
    let firsts = set_of(lines.iter().filter_map(first));
    symbols.statements.iter().map(|it| firsts.contains(&((it.file, it.line), it.offset))).collect()
}
