//! The watched expressions, and the dialog that evaluates one or adds it to them.

use crate::Console;
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLACK, BLUE, CYAN, GREEN, LIGHTGRAY, RED, WHITE, on};
use crate::tui::draw::{self, PAPER, SINGLE};
use crate::tui::pane;
use crate::tui::styled_text::{self, Style, Text};
use crate::tui::text_field::TextField;

pub(super) const MAX_WATCHES: usize = 8;
const DIALOG_WIDTH: usize = 84;
const RESULT_ROWS: usize = 3;

/// Gives an expression's value, or why it has none.
pub(super) type Evaluator<'a> = &'a dyn Fn(&str) -> Result<String, String>;

pub(super) fn draw(con: &mut Console, area: Rect, watches: &[String], evaluate: Evaluator<'_>) {
    let view = pane::draw(con, area, on(BLACK, CYAN), SINGLE, "Watches");
    for (row, watch) in watches.iter().enumerate() {
        let mut text = Text::new(Style::Plain, &format!(" {watch}: "));
        match evaluate(watch) {
            Ok(value) => text.push(Style::Literal, &value),
            Err(cause) => text.push(Style::Dim, &cause),
        }
        styled_text::write(con, view, row, &text, |style| match style {
            Style::Literal => on(WHITE, CYAN),
            Style::Dim => on(BLUE, CYAN),
            _ => on(BLACK, CYAN),
        });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Evaluate,
    Watch,
}

/// It shows the value while the expression is being typed.
pub(super) struct Dialog {
    purpose: Purpose,
    field: TextField,
    /// The watch that Del would remove.
    chosen: Option<usize>,
}

pub(super) enum Progress {
    Open,
    Closed,
}

impl Dialog {
    /// `offered` is replaced by the first character typed.
    pub(super) fn new(purpose: Purpose, offered: &str) -> Self {
        let mut field = TextField::default();
        for ch in offered.chars() {
            field.press(Key::from(ch));
        }
        field.offer_again();
        Self { purpose, field, chosen: None }
    }

    pub(super) fn press(&mut self, key: Key, watches: &mut Vec<String>) -> Progress {
        let last = watches.len().checked_sub(1);
        match (key, self.purpose) {
            (Key::ESC, _) => return Progress::Closed,
            (Key::ENTER, Purpose::Evaluate) => self.field.offer_again(),
            (Key::ENTER, Purpose::Watch) => {
                let text = self.field.text().trim().to_owned();
                if !text.is_empty() && !watches.contains(&text) {
                    if watches.len() == MAX_WATCHES {
                        watches.remove(0);
                    }
                    watches.push(text);
                }
                return Progress::Closed;
            }
            (Key::DOWN, Purpose::Watch) => {
                self.chosen = last.min(Some(self.chosen.map_or(0, |row| row + 1)));
            }
            (Key::UP, Purpose::Watch) => {
                self.chosen = self.chosen.and_then(|row| row.checked_sub(1))
            }
            _ => match self.chosen.take() {
                Some(row) if key == Key::DELETE => {
                    watches.remove(row);
                    self.chosen = watches.len().checked_sub(1).min(Some(row));
                }
                _ => self.field.press(key),
            },
        }
        Progress::Open
    }

    pub(super) fn draw(&self, con: &mut Console, watches: &[String], evaluate: Evaluator<'_>) {
        let (title, listed, advice) = match self.purpose {
            Purpose::Evaluate => ("Evaluate", &[][..], "Esc closes."),
            Purpose::Watch if watches.is_empty() => ("Add watch", watches, "Enter adds it."),
            Purpose::Watch => {
                ("Add watch", watches, "Enter adds it. To remove a watch, press ↓ and then Del.")
            }
        };
        // Low on the screen, so that the source and the watches stay in sight.
        let height = 8 + RESULT_ROWS + listed.len();
        let (columns, rows) = con.screen().size();
        let width = DIALOG_WIDTH.min(columns);
        let area = Rect::new((columns - width) / 2, rows - 3 - height, width, height);
        draw::dialog(con, area, title);
        let labels = area.left + 3;
        let field = Rect::new(labels + 12, area.top + 2, width - 18, 1);
        draw::text(con, labels, field.top, PAPER, "Expression");
        self.field.draw(con, field, "such as marks[i] * 2, or list->next");

        let result = Rect::new(field.left + 1, field.top + 2, field.width() - 1, RESULT_ROWS);
        draw::text(con, labels, result.top, PAPER, "Result");
        let (text, color) = match evaluate(self.field.text()) {
            _ if self.field.is_empty() => (String::new(), PAPER),
            Ok(value) => (value, PAPER),
            Err(cause) => (cause, on(RED, LIGHTGRAY)),
        };
        for (row, text) in styled_text::wrapped(con, &text, result.width()).iter().enumerate() {
            styled_text::write(con, result, row, text, |_| color);
        }

        let list = Rect::new(result.left, result.bottom, result.width(), listed.len());
        if !listed.is_empty() {
            draw::text(con, labels, list.top, PAPER, "Watches");
        }
        for (row, watch) in listed.iter().enumerate() {
            let color = if self.chosen == Some(row) { on(WHITE, GREEN) } else { PAPER };
            styled_text::write(con, list, row, &Text::new(Style::Plain, watch), |_| color);
        }
        let advice = draw::fitted(con, advice, width - 4);
        draw::text(con, labels, area.bottom - 3, on(BLUE, LIGHTGRAY), &advice);
    }
}
