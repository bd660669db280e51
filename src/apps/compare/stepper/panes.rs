//! What the stepper draws.

use super::Stepper;
use crate::apps::compare::listing::LineId;
use crate::apps::compare::sides::{C, RUST, SIDE_NAMES, no_partner};
use crate::apps::compare::walk::{Moment, NO_SYMBOLS};
use crate::apps::debugger::Sheet;
use crate::dos::screen::color::{
    BLACK, BLUE, CYAN, DARKGRAY, GREEN, LIGHTCYAN, LIGHTGRAY, LIGHTMAGENTA, RED, WHITE, on,
};
use crate::dos::screen::{Cell, Rect};
use crate::games::{GameName, ring};
use crate::tui::draw::{self, DOUBLE, SINGLE};
use crate::tui::key_bar::{self, Hint};
use crate::tui::pane::{self, More, SIZE, inside, keep_in_view, scroll_hints};
use crate::tui::screen_view::draw_screen;
use crate::tui::source_view::{MIN_DIGITS, Marks, draw_row, numbered_rows};
use crate::tui::styled_text::{Style, Text, in_editor, wrapped, write};
use crate::tui::targets::Targets;
use crate::{Console, Key};

const HALF: usize = SIZE.0 / 2;
const TOP: Rect = Rect::new(0, 1, SIZE.0, 18);
const SOURCES: Rect = Rect::new(0, TOP.bottom, SIZE.0, 17);
const BOTTOM: Rect = Rect::new(0, SOURCES.bottom, SIZE.0, 6);

/// The row at which the first array that a line of C indexes is drawn.
fn row_of_array(line: &Text, sheet: &Sheet) -> Option<usize> {
    let last_name = |code: &str| {
        code.rsplit(|ch: char| !ch.is_alphanumeric() && ch != '_').next().map(str::to_owned)
    };
    let code = line.to_string();
    let array = last_name(code.split_once('[')?.0).filter(|name| !name.is_empty());
    sheet.items.iter().find(|item| last_name(&item.of.name) == array).map(|item| item.row)
}

impl Stepper<'_> {
    pub(super) fn draw(&mut self, con: &mut Console) {
        let split = match self.run.of.port.game.name() {
            // Its field is 58 columns wide.
            GameName::Linked => 60,
            // This leaves room for 25 slots in a row.
            GameName::Ring => 42,
            _ => 46,
        };
        self.draw_header(con);
        self.draw_game(con, Rect { right: split, ..TOP });
        match self.side {
            C => self.draw_variables(con, Rect { left: split, ..TOP }),
            _ => self.draw_data(con, Rect { left: split, ..TOP }),
        }
        self.draw_sources(con);
        self.draw_bottom(con);
        let screen = format!("{} side", SIDE_NAMES[1 - self.side]);
        let keys = [
            Hint::new(Key::F7, "Call"),
            Hint::new(Key::F8, "Move"),
            Hint::label("Shift+F7", "Statement"),
            Hint::label("F6/F5", "Back"),
            Hint::new(Key::F9, if self.running { "Stop" } else { "Run" }),
            Hint::arrows("←↑↓→", "Steer"),
            Hint::new(Key::TAB, "Function"),
            Hint::new(Key::F2, "Visit"),
            Hint::new(Key::F4, "Follow"),
            Hint::new(Key::F3, &screen),
            Hint::new(Key::ESC, "Quit"),
        ];
        key_bar::draw(con, &mut Targets::<()>::default(), &keys);
    }

    fn draw_header(&self, con: &mut Console) {
        let (bar, color) = (Rect::new(0, 0, SIZE.0, 1), on(BLACK, LIGHTGRAY));
        draw::fill(con, bar, color, ' ');
        let (verdict, of) = (self.verdict(), self.run.of);
        let (Moment { step, statement }, steps) = (self.at, &self.run.steps);
        // A statement happens when the next step does.
        let now = steps[(step + usize::from(statement.is_some())).min(steps.len() - 1)].now;
        let after = if statement.is_some() { "after " } else { "" };
        let progress = format!("{after}step {} of {}   {now} ms   ", step + 1, steps.len());
        let left = SIZE.0 - 1 - verdict.len() - progress.len();
        let column = draw::text(con, left, 0, color, &progress);
        let equal = self.run.difference_by(self.at.step).is_none();
        draw::text(con, column, 0, if equal { color } else { on(WHITE, RED) }, verdict);

        let mut title = Text::new(Style::Plain, &format!(" Compare {}   ", of.port.name()));
        let mode = if self.following { "following the run" } else { "browsing" };
        let (pair, pairs) = (&of.pairs[self.pair].name, of.pairs.len());
        match &self.message {
            Some(message) => title.push(Style::Special, message),
            None => {
                title.push(Style::Plain, &format!("{pair} ({} of {pairs}), {mode}", self.pair + 1))
            }
        }
        let color = |style| if style == Style::Special { on(RED, LIGHTGRAY) } else { color };
        write(con, Rect { right: left - 1, ..bar }, 0, &title, color);
    }

    fn draw_game(&mut self, con: &mut Console, area: Rect) {
        let title = format!("Screen of the {} program", SIDE_NAMES[self.side]);
        let view = pane::draw(con, area, on(LIGHTGRAY, BLACK), SINGLE, &title);
        let screen =
            self.run.traces[self.side].screen_after(self.run.steps[self.at.step].done[self.side]);
        let focus = self.run.focus(self.at.step, self.side);
        let is_ring = self.run.of.port.game.name() == GameName::Ring;
        let in_field = |(x, y): (usize, usize)| is_ring && x < ring::MAX_COL && y < ring::MAX_ROW;
        self.corner = match is_ring && focus.0 < view.width() && focus.1 < view.height() {
            true => (0, 0),
            false => (
                keep_in_view(self.corner.0, focus.0, view.width(), screen.size().0),
                keep_in_view(self.corner.1, focus.1, view.height(), screen.size().1),
            ),
        };
        let dot = Cell::new(con.glyph_of('·'), on(DARKGRAY, BLACK));
        draw_screen(con, view, &screen, self.corner, |cell, place| match cell.char() {
            _ if place == focus => cell.with_attribute(on(WHITE, GREEN)),
            Some(' ') if in_field(place) => dot,
            _ => cell,
        });
    }

    fn draw_variables(&mut self, con: &mut Console, area: Rect) {
        let color = on(LIGHTCYAN, BLUE);
        let view = pane::draw(con, area, color, SINGLE, "Variables of the running C");
        let view = Rect { left: view.left + 1, right: view.right - 1, ..view };
        let Some(walk) = &mut self.walk else {
            return write(con, view, 1, &Text::new(Style::Comment, NO_SYMBOLS), in_editor);
        };
        let function = self.run.of.pairs[self.pair].functions[C];
        let (sheet, shown) = (walk.variables(self.at, function, view.width()), view.height());
        let line = self.lit.iter().find(|lit| lit.pair == self.pair).and_then(|lit| lit.lines[C]);
        let array =
            line.and_then(|line| row_of_array(&self.run.of.listings[C].lines[line].text, &sheet));
        let scroll = &mut self.variables;
        let is_in_view = |row: usize| (scroll.top..scroll.top + shown / 2).contains(&row);
        // A statement brings the array that it uses into view.
        scroll.top = match (self.at.statement, array) {
            _ if scroll.is_by_hand => scroll.top,
            (None, _) => 0,
            (_, Some(row)) if !is_in_view(row) && row < shown / 2 => 0,
            (_, Some(row)) if !is_in_view(row) => row,
            _ => scroll.top,
        };
        scroll.top = scroll.top.min(sheet.rows.len().saturating_sub(shown));
        for (row, text) in sheet.rows[scroll.top..].iter().enumerate() {
            write(con, view, row, text, in_editor);
        }
        let more = More::of(scroll.top, shown, sheet.rows.len());
        scroll_hints(con, area, color, more);
        if more.above || more.below {
            let column = area.right - if more.above { 30 } else { 21 };
            draw::text(con, column, area.bottom - 1, color, " with Ctrl");
        }
    }

    fn draw_data(&self, con: &mut Console, area: Rect) {
        let view = pane::draw(con, area, on(LIGHTCYAN, BLUE), SINGLE, &self.run.of.data_heading());
        let view = Rect { left: view.left + 1, ..view };
        let Some(data) = self.run.traces[RUST].data_after(self.run.steps[self.at.step].done[RUST])
        else {
            return write(con, view, 1, &Text::new(Style::Comment, "Not set up yet."), in_editor);
        };
        let picture = data.picture(view.width());
        for (row, text) in picture.rows.iter().enumerate() {
            write(con, view, row + 1, text, in_editor);
        }
        for (row, text) in (view.height() - 2..).zip(wrapped(con, &picture.caption, view.width())) {
            write(con, view, row, &text, |_| in_editor(Style::Comment));
        }
    }

    /// The pair on show as rows of the screen: long lines wrap, and both sides keep level.
    fn source_rows(&self, con: &Console) -> Vec<[(Option<LineId>, Text); 2]> {
        let mut rows = Vec::new();
        for row in &self.run.of.pairs[self.pair].rows {
            let parts = [C, RUST].map(|side| {
                let line = row[side].map(|line| &self.run.of.listings[side].lines[line]);
                line.map_or(Vec::new(), |it| {
                    numbered_rows(con, &it.text, it.number, MIN_DIGITS, HALF - 2)
                })
            });
            for index in 0..parts[C].len().max(parts[RUST].len()) {
                let part =
                    |side: usize| parts[side].get(index).map(|text| (row[side], text.clone()));
                rows.push([C, RUST].map(|side| part(side).unwrap_or_default()));
            }
        }
        rows
    }

    fn draw_sources(&mut self, con: &mut Console) {
        let (rows, shown) = (self.source_rows(con), inside(SOURCES).height());
        let lit = self.lit.iter().copied().find(|lit| lit.pair == self.pair);
        let is_lit = |side: usize, line: Option<LineId>| {
            line.is_some() && lit.is_some_and(|lit| lit.lines[side] == line)
        };
        for side in [C, RUST].into_iter().filter(|_| !self.sources.is_by_hand) {
            if let Some(row) = rows.iter().position(|row| is_lit(side, row[side].0)) {
                self.sources.top = keep_in_view(self.sources.top, row, shown, rows.len());
            }
        }
        self.sources.top = self.sources.top.min(rows.len().saturating_sub(shown));

        let (pair, frame) = (&self.run.of.pairs[self.pair], on(WHITE, BLUE));
        for side in [C, RUST] {
            let area = Rect::new(side * HALF, SOURCES.top, HALF, SOURCES.height());
            let view = pane::draw(con, area, frame, DOUBLE, &self.run.of.heading(pair, side));
            if pair.lacks(side) {
                draw::centered(con, view, view.top + 2, on(LIGHTMAGENTA, BLUE), &no_partner(side));
            }
            for (row, (line, text)) in
                rows[self.sources.top..].iter().map(|row| &row[side]).take(shown).enumerate()
            {
                if is_lit(side, *line) {
                    let marks = Marks { is_lit: true, ..Marks::default() };
                    draw_row(con, view, row, &Text::new(Style::Lit, &text.to_string()), marks);
                    draw::text(con, area.left, view.top + row, frame, "►");
                } else {
                    draw_row(con, view, row, text, Marks::default());
                }
            }
            let top = self.sources.top;
            scroll_hints(con, area, frame, More::of(top, shown, rows.len()));
        }
    }

    fn draw_bottom(&self, con: &mut Console) {
        let remark = self.remark();
        let calls = if remark.is_some() { Rect { right: HALF, ..BOTTOM } } else { BOTTOM };
        let view = pane::draw(con, calls, on(BLACK, CYAN), SINGLE, "Console calls: C │ Rust");
        for (row, step) in (0..view.height()).rev().zip((0..=self.at.step).rev()) {
            let color = on(if step == self.at.step { WHITE } else { BLACK }, CYAN);
            for (side, call) in self.run.calls(step).iter().enumerate() {
                let left = calls.left + 2 + side * calls.width() / 2;
                let half = Rect::new(left, view.top, calls.width() / 2 - 3, view.height());
                write(con, half, row, &Text::new(Style::Plain, call), |_| color);
            }
        }
        if let Some((title, text)) = remark {
            let color = on(BLACK, LIGHTGRAY);
            let view = pane::draw(con, Rect { left: HALF, ..BOTTOM }, color, SINGLE, title);
            let view = Rect { left: view.left + 1, ..view };
            for (row, text) in wrapped(con, &text, view.width() - 1).iter().enumerate() {
                write(con, view, row, text, |_| color);
            }
        }
    }
}
