//! The stepper's panes: the screen, the data, the console calls and the remark.

use turbosnake_cc::{Diagnostic, Severity};

use super::Stepper;
use super::layout::{self, Layout, Upper};
use crate::Console;
use crate::apps::compare::phrases;
use crate::apps::compare::side::Side;
use crate::apps::debugger::Sheet;
use crate::dos::screen::color::{
    BLACK, BLUE, CYAN, DARKGRAY, GREEN, LIGHTCYAN, LIGHTGRAY, WHITE, on,
};
use crate::dos::screen::{Cell, Rect, Screen};
use crate::games::{GameName, ring};
use crate::tui::draw::{self, SINGLE};
use crate::tui::pane::{self, More, inside, keep_in_view, scroll_hints};
use crate::tui::screen_view::draw_screen;
use crate::tui::styled_text::{Style, Text, in_editor, wrapped, write};

const SCREEN: u8 = on(LIGHTGRAY, BLACK);
const DATA: u8 = on(LIGHTCYAN, BLUE);
const REMARK: u8 = on(BLACK, LIGHTGRAY);
const CAPTION_ROWS: usize = 2;

struct Remark {
    title: &'static str,
    text: String,
}

impl Stepper<'_> {
    pub(super) fn draw_panes(&mut self, con: &mut Console) {
        if con.screen().size() != pane::SIZE {
            return self.draw_stacked(con);
        }
        let layout = Layout::of(self.run.of.port.game.name());
        let screen = self.screen();
        self.scroll_screen(layout.screen, layout.words.is_some(), &screen);
        self.draw_screen(con, layout.screen, &screen);
        if let Some(area) = layout.words {
            draw_words(con, area, &screen, inside(layout.screen).width());
        }
        self.draw_state(con, layout.data);
        self.draw_sources(con, layout::side_by_side(layout.sources));
        if let Some(remark) = self.remark() {
            self.draw_calls(con, layout.calls);
            draw_remark(con, layout.remark, &remark);
        } else {
            self.draw_calls(con, layout.calls.union(Some(layout.remark)));
        }
    }

    fn draw_stacked(&mut self, con: &mut Console) {
        let (upper, sources) = layout::stacked(con.screen().size());
        match self.upper {
            Upper::Screen => {
                let screen = self.screen();
                self.scroll_screen(upper, false, &screen);
                self.draw_screen(con, upper, &screen);
            }
            Upper::Data => self.draw_state(con, upper),
            Upper::Calls => self.draw_calls(con, upper),
            Upper::Remark => {
                let none = Remark { title: "Remark", text: "This function has none.".into() };
                draw_remark(con, upper, &self.remark().unwrap_or(none));
            }
        }
        self.draw_sources(con, sources);
    }

    fn draw_state(&mut self, con: &mut Console, area: Rect) {
        match self.side {
            Side::C => self.draw_variables(con, area),
            Side::Rust => self.draw_data(con, area),
        }
    }

    fn screen(&self) -> Screen {
        let mut step = self.at.step;
        // oled blanks its field in every move. At the stepper's pace that would be most of the time.
        if self.running && self.run.of.port.has_pixels() {
            step = self.run.move_of(step).end - 1;
        }
        self.run.screen(step, self.side)
    }

    /// The cell to keep in view and to mark: where the step draws, or else the head.
    fn focus(&self) -> Option<(usize, usize)> {
        self.run.drawn_at(self.at.step, self.side).or(self.run.head(self.at.step))
    }

    /// The top left of the screen stays on show, unless the focus lies outside it.
    fn scroll_screen(&mut self, area: Rect, has_words: bool, screen: &Screen) {
        let view = inside(area);
        let (x, y) = self.focus().unwrap_or_default();
        let (columns, rows) = screen.size();
        let (left, top) = self.corner;
        // The cursor may rest just below the field.
        self.corner = if (x < view.width() || has_words) && y <= view.height() {
            (0, 0)
        } else {
            (
                keep_in_view(left, x, view.width(), columns),
                keep_in_view(top, y, view.height(), rows),
            )
        };
    }

    fn draw_screen(&self, con: &mut Console, area: Rect, screen: &Screen) {
        let title = format!("Screen of the {} program", self.side);
        let view = pane::draw(con, area, SCREEN, SINGLE, &title);
        let focus = self.focus();
        let is_ring = self.run.of.port.game.name() == GameName::Ring;
        let is_dotted = |(x, y): (usize, usize)| is_ring && x < ring::MAX_COL && y < ring::MAX_ROW;
        let dot = Cell::new(con.glyph_of('·'), on(DARKGRAY, BLACK));
        draw_screen(con, view, screen, self.corner, |cell, place| match cell.char() {
            _ if Some(place) == focus => cell.with_attribute(on(WHITE, GREEN)),
            Some(' ') if is_dotted(place) => dot,
            _ => cell,
        });

        let (left, top) = self.corner;
        for (row, y) in (view.top..view.bottom).zip(top..screen.size().1) {
            let mut hidden = screen.row(y).iter().skip(left + view.width());
            if hidden.any(|cell| cell.char() != Some(' ')) {
                draw::text(con, view.right, row, SCREEN, "►");
            }
        }
    }

    fn draw_variables(&mut self, con: &mut Console, area: Rect) {
        let view = pane::draw(con, area, DATA, SINGLE, "Variables of the running C");
        let view = Rect { left: view.left + 1, right: view.right - 1, ..view };
        let function = self.run.of.pairs[self.pair].functions[Side::C];
        let sheet = self.walk.variables(self.at, function, view.width());
        self.scroll_variables(&sheet, view.height());
        let top = self.variables.top;
        for (row, text) in sheet.rows[top..].iter().enumerate() {
            write(con, view, row, text, in_editor);
        }
        let more = More::of(top, view.height(), sheet.rows.len());
        scroll_hints(con, area, DATA, more);
        if more.above || more.below {
            let column = area.right - if more.above { 30 } else { 21 };
            draw::text(con, column, area.bottom - 1, DATA, " with Ctrl");
        }
    }

    /// A statement brings the array that it uses into view.
    fn scroll_variables(&mut self, sheet: &Sheet, shown: usize) {
        let line = self.lit_on_show().and_then(|lit| lit.lines[Side::C]);
        let lines = &self.run.of.listings[Side::C].lines;
        let array = line.and_then(|line| row_of_array(&lines[line].text, sheet));
        let scroll = &mut self.variables;
        if !scroll.is_by_hand {
            if self.at.statement.is_none() {
                scroll.top = 0;
            } else if let Some(row) = array
                && !(scroll.top..scroll.top + shown / 2).contains(&row)
            {
                scroll.top = if row < shown / 2 { 0 } else { row };
            }
        }
        scroll.top = scroll.top.min(sheet.rows.len().saturating_sub(shown));
    }

    fn draw_data(&self, con: &mut Console, area: Rect) {
        let view = pane::draw(con, area, DATA, SINGLE, &self.run.of.data_heading());
        let view = Rect { left: view.left + 1, top: view.top + 1, ..view };
        let Some(data) = self.run.data(self.at.step) else {
            return write(con, view, 0, &Text::new(Style::Comment, "Not set up yet."), in_editor);
        };
        let height = view.height() - CAPTION_ROWS;
        let picture = data.picture((view.width(), height));
        for (row, text) in picture.rows.iter().enumerate() {
            write(con, view, row, text, in_editor);
        }
        for (row, text) in (height..).zip(wrapped(con, &picture.caption, view.width())) {
            write(con, view, row, &text, |_| in_editor(Style::Comment));
        }
    }

    fn draw_calls(&self, con: &mut Console, area: Rect) {
        let view = pane::draw(con, area, on(BLACK, CYAN), SINGLE, "Console calls: C │ Rust");
        let half = area.width() / 2;
        for (row, step) in (0..view.height()).rev().zip((0..=self.at.step).rev()) {
            let color = on(if step == self.at.step { WHITE } else { BLACK }, CYAN);
            for (left, call) in [area.left, area.left + half].into_iter().zip(self.run.calls(step))
            {
                let column = Rect::new(left + 2, view.top, half - 3, view.height());
                write(con, column, row, &Text::new(Style::Plain, &call), |_| color);
            }
        }
    }

    /// A fault of the C, or else the difference, or else the note on the pair.
    fn remark(&self) -> Option<Remark> {
        let mut faults = self.walk.faults.iter();
        if let Some((_, fault)) = faults.rfind(|(at, _)| at.step == self.at.step && *at <= self.at)
        {
            return Some(remark_on(fault));
        }
        if let Some(difference) = self.run.difference_by(self.at.step) {
            return Some(Remark { title: "First difference", text: difference.brief() });
        }
        let note = self.run.of.note(&self.run.of.pairs[self.pair])?;
        Some(Remark { title: "What changed, and why", text: note.into() })
    }
}

fn remark_on(fault: &Diagnostic) -> Remark {
    let mut text = match &fault.place {
        Some(place) => format!("{}:{}: {}", place.file, place.line, fault.message),
        None => fault.message.clone(),
    };
    for note in &fault.notes {
        text += &format!("\n{}", note.message);
    }
    let title = if fault.severity == Severity::Warning { "Warning" } else { "The C has failed" };
    Remark { title, text }
}

fn draw_remark(con: &mut Console, area: Rect, remark: &Remark) {
    let view = pane::draw(con, area, REMARK, SINGLE, remark.title);
    let view = Rect { left: view.left + 1, ..view };
    for (row, text) in wrapped(con, &remark.text, view.width() - 1).iter().enumerate() {
        write(con, view, row, text, |_| REMARK);
    }
}

/// Each phrase that reaches past the first `shown_columns` of `screen`.
fn draw_words(con: &mut Console, area: Rect, screen: &Screen, shown_columns: usize) {
    let view = pane::draw(con, area, SCREEN, SINGLE, "Further right on that screen");
    let hidden =
        phrases::on(screen).into_iter().filter(|phrase| phrase.columns.end > shown_columns);
    for (row, phrase) in (view.top..view.bottom).zip(hidden) {
        // Its own cells keep the widths that they had on the game's console.
        let line = Rect::new(view.left + 1, row, phrase.columns.len().min(view.width() - 1), 1);
        draw_screen(con, line, screen, (phrase.columns.start, phrase.row), |cell, _| cell);
    }
}

/// The row at which the first array that a line of C indexes is drawn.
fn row_of_array(line: &Text, sheet: &Sheet) -> Option<usize> {
    fn last_name(code: &str) -> &str {
        code.rsplit(|ch: char| !ch.is_alphanumeric() && ch != '_').next().unwrap_or(code)
    }
    let code = line.to_string();
    let array = last_name(code.split_once('[')?.0);
    let is_array = |name: &str| !array.is_empty() && last_name(name) == array;
    sheet.items.iter().find(|item| is_array(&item.of.name)).map(|item| item.row)
}
