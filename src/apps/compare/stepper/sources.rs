//! The stepper's two panes of source, which scroll as one.

use super::Stepper;
use crate::Console;
use crate::apps::compare::listing::LineId;
use crate::apps::compare::side::Side;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLUE, LIGHTMAGENTA, WHITE, on};
use crate::tui::draw::{self, DOUBLE};
use crate::tui::pane::{self, More, inside, keep_in_view, scroll_hints};
use crate::tui::source_view::{MIN_DIGITS, Marks, draw_row, numbered_rows};
use crate::tui::styled_text::{Style, Text};

const FRAME: u8 = on(WHITE, BLUE);

/// One side of a row of the screen.
#[derive(Clone, Default)]
struct Row {
    line: Option<LineId>,
    text: Text,
}

impl Stepper<'_> {
    pub(super) fn draw_sources(&mut self, con: &mut Console, halves: [Rect; 2]) {
        let view = inside(halves[Side::C]);
        let rows = self.source_rows(con, view.width());
        if !self.sources.is_by_hand {
            for side in Side::BOTH {
                if let Some(row) = rows.iter().position(|row| self.is_lit(side, &row[side])) {
                    self.sources.top =
                        keep_in_view(self.sources.top, row, view.height(), rows.len());
                }
            }
        }
        self.sources.top = self.sources.top.min(rows.len().saturating_sub(view.height()));
        for side in Side::BOTH {
            self.draw_source(con, halves[side], side, &rows);
        }
    }

    /// The pair on show as rows of the screen: long lines wrap, and both sides keep level.
    fn source_rows(&self, con: &Console, width: usize) -> Vec<[Row; 2]> {
        let mut rows = Vec::new();
        for lines in &self.run.of.pairs[self.pair].rows {
            let parts = Side::BOTH.map(|side| {
                let Some(id) = lines[side] else { return Vec::new() };
                let line = &self.run.of.listings[side].lines[id];
                let texts = numbered_rows(con, &line.text, line.number, MIN_DIGITS, width);
                texts.into_iter().map(|text| Row { line: Some(id), text }).collect()
            });
            for index in 0..parts[Side::C].len().max(parts[Side::Rust].len()) {
                rows.push(
                    parts.each_ref().map(|part| part.get(index).cloned().unwrap_or_default()),
                );
            }
        }
        rows
    }

    fn is_lit(&self, side: Side, row: &Row) -> bool {
        row.line.is_some() && self.lit_on_show().is_some_and(|lit| lit.lines[side] == row.line)
    }

    fn draw_source(&self, con: &mut Console, area: Rect, side: Side, rows: &[[Row; 2]]) {
        let pair = &self.run.of.pairs[self.pair];
        let view = pane::draw(con, area, FRAME, DOUBLE, &self.run.of.heading(pair, side));
        if pair.lacks(side) {
            draw::centered(con, view, view.top + 2, on(LIGHTMAGENTA, BLUE), &side.no_partner());
        }
        let top = self.sources.top;
        for (index, row) in rows[top..].iter().take(view.height()).enumerate() {
            let row = &row[side];
            if self.is_lit(side, row) {
                let text = Text::new(Style::Lit, &row.text.to_string());
                draw_row(con, view, index, &text, Marks { is_lit: true, ..Marks::default() });
                draw::text(con, area.left, view.top + index, FRAME, "►");
            } else {
                draw_row(con, view, index, &row.text, Marks::default());
            }
        }
        scroll_hints(con, area, FRAME, More::of(top, view.height(), rows.len()));
    }
}
