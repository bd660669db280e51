//! The editor's screen: where its windows lie, their frames, and the key bar.

use super::commands::{Command, MENUS};
use super::document::{Role, file_name};
use super::input::Prefix;
use super::text::{FileFormat, Position};
use super::text_view::Marks;
use super::{Editor, Focus, Scrolling};
use crate::dos::console::Key;
use crate::dos::screen::color::{BLACK, BLUE, CYAN, LIGHTGRAY, LIGHTGREEN, RED, WHITE, YELLOW, on};
use crate::dos::screen::{Rect, Screen};
use crate::tui::draw::{self, DOUBLE, SINGLE};
use crate::tui::gesture::CellAt;
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::Targets;
use crate::tui::{message_list, pane};
use crate::{Console, CursorShape};

/// A file's name in a row of several is cut to this.
const MAX_TAB_WIDTH: usize = 20;

/// What can be clicked.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Text,
    /// The line numbers.
    Margin,
    ScrollBar,
    ScrollBy(isize),
    Document(usize),
    Message(usize),
    Command(Command),
}

fn hint(command: Command, action: &str) -> Option<Hint> {
    let chord = command.chord()?;
    Some(Hint::named(&chord.to_string(), chord.bios_key()?, action))
}

impl Editor {
    pub(super) fn message_window(&self) -> Option<Rect> {
        let (columns, rows) = self.size;
        let height = (rows / 4 + 1).min(10);
        (!self.is_zoomed).then_some(Rect::new(0, rows - 1 - height, columns, height))
    }

    fn edit_window(&self) -> Rect {
        let bottom = self.message_window().map_or(self.size.1 - 1, |window| window.top);
        Rect { left: 0, top: 1, right: self.size.0, bottom }
    }

    /// Where the active file's characters are drawn.
    pub(super) fn text_area(&self) -> Rect {
        let inside = pane::inside(self.edit_window());
        Rect { left: inside.left + self.document().margin_width(), ..inside }
    }

    /// The place in the text at a cell. Above and below the text, it is in the next line there.
    pub(super) fn position_at(&self, (column, row): CellAt) -> Position {
        let view = self.text_area();
        let document = self.document();
        let buffer = &document.area.buffer;
        let line = (document.top + row.clamp(view.top - 1, view.bottom)).saturating_sub(view.top);
        if line > buffer.last_line() {
            return buffer.end();
        }
        let column = (document.left + column).saturating_sub(view.left);
        Position::new(line, document.area.tabs.byte_at(buffer.line(line), column))
    }

    /// The first line on show when the text is scrolled to its end.
    pub(super) fn last_top(&self) -> usize {
        self.document().area.buffer.lines().len().saturating_sub(self.text_area().height())
    }

    /// Between its two arrows.
    fn scroll_bar(&self) -> Rect {
        let window = self.edit_window();
        Rect::new(window.right - 1, window.top + 2, 1, window.height() - 4)
    }

    pub(super) fn top_for_scroll_bar(&self, row: usize) -> usize {
        let bar = self.scroll_bar();
        (row.clamp(bar.top, bar.bottom - 1) - bar.top) * self.last_top() / (bar.height() - 1)
    }

    pub(super) fn draw(&mut self, con: &mut Console) {
        if con.screen().size() != self.size || con.screen().pixels.is_some() {
            con.show(Screen::new(self.size));
        }
        self.targets = Targets::default();
        MENUS.draw(con, None);
        self.draw_frame(con);
        self.draw_text(con);
        if let Some(window) = self.message_window() {
            self.draw_messages(con, window);
        }
        self.draw_notice(con);
        let hints = self.hints();
        key_bar::draw(con, &mut self.targets, &hints);
    }

    fn draw_text(&mut self, con: &mut Console) {
        let view = self.text_area();
        let document = &mut self.documents[self.active];
        if self.scrolling == Scrolling::ToCursor {
            document.scroll_to_cursor(view);
        }
        let chosen = self.messages.shown().get(self.messages.chosen());
        let lit = chosen
            .filter(|message| {
                self.focus == Focus::Messages && message.file.as_ref() == Some(&document.real_path)
            })
            .and_then(|message| message.line());
        document.draw(con, view, &Marks { messages: self.messages.shown(), lit });
        self.targets.add(Rect { left: 1, ..view }, Part::Margin);
        self.targets.add(Rect { left: (view.left - 1).max(1), ..view }, Part::Text);

        let column = (view.left + document.area.cursor_column()).wrapping_sub(document.left);
        let row = (view.top + document.area.buffer.cursor().line).wrapping_sub(document.top);
        if self.focus == Focus::Text && draw::holds(view, column, row) {
            con.gotoxy(column as i32 + 1, row as i32 + 1);
            con.setcursortype(if document.area.is_overwriting {
                CursorShape::Solid
            } else {
                CursorShape::Normal
            });
        } else {
            con.setcursortype(CursorShape::Hidden);
        }
    }

    fn draw_frame(&mut self, con: &mut Console) {
        let window = self.edit_window();
        let background = self.document().background();
        let (ink, border) =
            if self.focus == Focus::Text { (WHITE, DOUBLE) } else { (LIGHTGRAY, SINGLE) };
        let color = on(ink, background);
        draw::panel(con, window, color, border, "");
        let zoom = if self.is_zoomed { "↕" } else { "↑" };
        for (left, icon, command) in
            [(2, "■", Command::Close), (window.right - 5, zoom, Command::Zoom)]
        {
            draw::text(con, left, window.top, color, "[ ]");
            draw::text(con, left + 1, window.top, on(LIGHTGREEN, background), icon);
            self.targets.add(Rect::new(left, window.top, 3, 1), Part::Command(command));
        }
        self.draw_names(con, Rect::new(6, window.top, window.width() - 12, 1), color);
        self.draw_status(con, Rect::new(2, window.bottom - 1, window.width() - 4, 1), color);

        let bar = self.scroll_bar();
        let last_top = self.last_top();
        let thumb =
            bar.top + self.document().top.min(last_top) * (bar.height() - 1) / last_top.max(1);
        draw::fill(con, bar, on(BLUE, CYAN), '▒');
        draw::text(con, bar.left, thumb, on(BLUE, CYAN), "■");
        self.targets.add(bar, Part::ScrollBar);
        for (row, arrow, lines) in [(bar.top - 1, "▲", -1), (bar.bottom, "▼", 1)] {
            draw::text(con, bar.left, row, on(BLUE, CYAN), arrow);
            self.targets.add(Rect::new(bar.left, row, 1, 1), Part::ScrollBy(lines));
        }
    }

    /// The names of the open files, as many as fit around the active one.
    fn draw_names(&mut self, con: &mut Console, edge: Rect, color: u8) {
        let several = self.documents.len() > 1;
        let label = |index: usize| match self.documents[index].name() {
            name if several => {
                format!(" {} {} ", index + 1, draw::fitted_end(con, &name, MAX_TAB_WIDTH))
            }
            name => format!(" {} ", draw::fitted_end(con, &name, edge.width() - 2)),
        };
        let labels = Vec::from_iter((0..self.documents.len()).map(label));
        let cells =
            |label: &String| label.chars().map(|ch| draw::cells(con, ch)).sum::<usize>() + 1;
        let widths = Vec::from_iter(labels.iter().map(cells));
        let width = |first: usize, last: usize| widths[first..=last].iter().sum::<usize>() - 1;
        let first = (0..self.active).find(|&first| width(first, self.active) <= edge.width());
        let first = first.unwrap_or(self.active);
        let last = (self.active..labels.len()).rfind(|&last| width(first, last) <= edge.width());
        let last = last.unwrap_or(self.active);
        let mut left = edge.left + edge.width().saturating_sub(width(first, last)) / 2;
        for (index, label) in labels.iter().enumerate().take(last + 1).skip(first) {
            let color = if several && index == self.active { on(BLUE, LIGHTGRAY) } else { color };
            let right = draw::text(con, left, edge.top, color, label);
            self.targets.add(Rect { left, right, ..edge }, Part::Document(index));
            left = right + 1;
        }
    }

    fn draw_status(&mut self, con: &mut Console, edge: Rect, color: u8) {
        let document = self.document();
        if document.is_modified() {
            draw::text(con, edge.left, edge.top, color, "☼");
        }
        let line = document.area.buffer.cursor().line + 1;
        let place = format!(" {line}:{} ", document.area.cursor_column() + 1);
        let mut column =
            draw::text(con, edge.left + 3, edge.top, color, &place).max(edge.left + 13);
        let mut facts = Vec::new();
        if document.format.name() != FileFormat::UTF_8.name() {
            facts.push(document.format.name());
        }
        match &self.project[..] {
            [] => {}
            [one] => facts.push(format!("Project: {}", draw::fitted(con, &file_name(one), 12))),
            all => facts.push(format!("Project: {} files", all.len())),
        }
        for fact in facts {
            column = draw::text(con, column + 1, edge.top, color, &format!(" {fact} "));
        }
        let model = match self.setup.target.model.or(self.model) {
            Some(model) => format!(" Model: {}, {}-bit int ", model.name(), 8 * model.int_size()),
            None => " Model: automatic ".to_owned(),
        };
        let left = edge.right - model.len();
        draw::text(con, left, edge.top, color, &model);
        self.targets.add(Rect { left, ..edge }, Part::Command(Command::Model));
    }

    fn draw_messages(&mut self, con: &mut Console, window: Rect) {
        let (ink, border) =
            if self.focus == Focus::Messages { (WHITE, DOUBLE) } else { (BLUE, SINGLE) };
        let shown = Vec::from_iter(self.messages.shown().iter().map(|message| &message.diagnostic));
        let title = match shown.len() {
            0 | 1 => "Message".to_owned(),
            count => format!("Message {} of {count}", self.messages.chosen() + 1),
        };
        let view = pane::draw(con, window, on(ink, CYAN), border, &title);
        for (area, index) in message_list::draw_list(con, view, &shown, self.messages.chosen()) {
            self.targets.add(area, Part::Message(index));
        }
        if shown.is_empty() {
            let text = "Mistakes are listed here as you type. Ctrl+F9 runs the program.";
            draw::text(con, view.left + 1, view.top, on(BLACK, CYAN), text);
        }
        if !self.watches.is_empty() {
            let watches = draw::fitted(
                con,
                &format!(" Watch: {} ", self.watches.join(", ")),
                view.width() - 2,
            );
            draw::text(con, view.left + 1, view.bottom, on(ink, CYAN), &watches);
        }
    }

    /// Covers the text's last row, or its first if the cursor is in the last.
    fn draw_notice(&self, con: &mut Console) {
        let here =
            self.message_at_cursor().filter(|_| self.is_zoomed && self.line_in_hand.is_none());
        let (text, color) = match (&self.notice, here) {
            (Some(notice), _) => (notice, on(BLACK, LIGHTGRAY)),
            (None, Some(index)) => {
                (&self.messages.shown()[index].diagnostic.message, on(YELLOW, RED))
            }
            (None, None) => return,
        };
        let view = pane::inside(self.edit_window());
        let is_in_last_row =
            self.document().area.buffer.cursor().line + 1 == self.document().top + view.height();
        let row = Rect::new(
            view.left,
            if is_in_last_row { view.top } else { view.bottom - 1 },
            view.width(),
            1,
        );
        draw::fill(con, row, color, ' ');
        draw::text(con, row.left + 1, row.top, color, &draw::fitted(con, text, row.width() - 2));
    }

    fn hints(&self) -> Vec<Hint> {
        let labels = |pairs: &[(&str, &str)]| {
            pairs.iter().map(|(key, action)| Hint::label(key, action)).collect()
        };
        match self.prefix {
            Some(Prefix::Block) => {
                return labels(&[
                    ("B", "Begin"),
                    ("K", "End"),
                    ("C", "Copy"),
                    ("V", "Move"),
                    ("Y", "Delete"),
                    ("I", "Indent"),
                    ("U", "Unindent"),
                ]);
            }
            Some(Prefix::Quick) => {
                return labels(&[
                    ("F", "Find"),
                    ("A", "Replace"),
                    ("Y", "Delete to the line's end"),
                ]);
            }
            None => {}
        }
        let fix = self.fixable_message().and_then(|_| hint(Command::Fix, "Fix"));
        let run = hint(Command::Run, "Run");
        let save = hint(Command::Save, "Save");
        let middle = if self.document().role == Role::Output {
            let back = Some(Hint::new(Key::ESC, "Back"));
            vec![hint(Command::SelectAll, "Select all"), hint(Command::Copy, "Copy"), save, back]
        } else if self.focus == Focus::Messages {
            vec![
                Some(Hint::arrows("↑↓", "Choose")),
                Some(Hint::new(Key::ENTER, "Edit source")),
                fix,
                run,
            ]
        } else if self.messages.shown().is_empty() {
            let compile = hint(Command::Compile, "Compile");
            vec![save, hint(Command::Open, "Open"), compile, run, hint(Command::StepOver, "Debug")]
        } else {
            vec![save, hint(Command::NextMessage, "Next message"), fix, run]
        };
        let menu = Some(Hint::new(Key::F10, "Menu"));
        [hint(Command::Contents, "Help")]
            .into_iter()
            .chain(middle)
            .chain([menu])
            .flatten()
            .collect()
    }
}
