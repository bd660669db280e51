//! What the stepper draws.

use super::Stepper;
use crate::Console;
use crate::compare::listing::LineId;
use crate::compare::sides::{C, RUST, SIDE_NAMES, no_partner};
use crate::games::{GameName, ring};
use crate::panes::{SIZE, Text, Tone, in_editor, inside, keep_in_view, pane, wrapped, write};
use crate::screen::color::{
    BLACK, BLUE, CYAN, DARKGRAY, GREEN, LIGHTCYAN, LIGHTGRAY, LIGHTMAGENTA, RED, WHITE, on,
};
use crate::screen::{Cell, Glyph, Rect};
use crate::widgets::{self, DOUBLE, SINGLE};

const HALF: usize = SIZE.0 / 2;
const TOP: Rect = Rect::new(0, 1, SIZE.0, 17);
const SOURCES: Rect = Rect::new(0, TOP.bottom, SIZE.0, 18);
const BOTTOM: Rect = Rect::new(0, SOURCES.bottom, SIZE.0, 6);

pub(super) const SCROLL_ROWS: usize = SOURCES.height() / 2;
const NUMBER_WIDTH: usize = 4;

impl Stepper<'_> {
    pub(super) fn draw(&mut self, con: &mut Console) {
        // linked's field is 58 columns wide.
        let split = if self.run.of.port.game.name() == GameName::Linked { 60 } else { 46 };
        self.draw_header(con);
        self.draw_game(con, Rect { right: split, ..TOP });
        self.draw_data(con, Rect { left: split, ..TOP });
        self.draw_sources(con);
        self.draw_bottom(con);
        let screen = format!("{} screen", self.other_side());
        let keys = [
            ("F7", "Call"),
            ("F8", "Move"),
            ("F6/F5", "Back"),
            ("F9", if self.running { "Stop" } else { "Run" }),
            ("←↑↓→", "Steer"),
            ("Tab", "Function"),
            ("F2", "Run to it"),
            ("F4", "Follow"),
            ("F3", &screen),
            ("Home", "Reset"),
            ("Esc", "Quit"),
        ];
        widgets::key_bar(con, &keys);
    }

    fn draw_header(&self, con: &mut Console) {
        let (bar, color) = (Rect::new(0, 0, SIZE.0, 1), on(BLACK, LIGHTGRAY));
        widgets::fill(con, bar, color, ' ');
        let (verdict, of) = (self.verdict(), self.run.of);
        let (step, all, now) = (self.step + 1, self.run.steps.len(), self.run.steps[self.step].now);
        let progress = format!("step {step} of {all}   {now} ms   ");
        let left = SIZE.0 - 1 - verdict.len() - progress.len();
        let column = widgets::text(con, left, 0, color, &progress);
        let equal = self.run.difference_by(self.step).is_none();
        widgets::text(con, column, 0, if equal { color } else { on(WHITE, RED) }, verdict);

        let mut title = Text::new(Tone::Plain, &format!(" Compare {}   ", of.port.name()));
        let mode = if self.following { "following the run" } else { "browsing" };
        let (pair, pairs) = (&of.pairs[self.pair].name, of.pairs.len());
        match &self.message {
            Some(message) => title.push(Tone::Special, message),
            None => {
                title.push(Tone::Plain, &format!("{pair} ({} of {pairs}), {mode}", self.pair + 1))
            }
        }
        let color = |tone| if tone == Tone::Special { on(RED, LIGHTGRAY) } else { color };
        write(con, Rect { right: left - 1, ..bar }, 0, &title, color);
    }

    fn draw_game(&mut self, con: &mut Console, area: Rect) {
        let title = format!("Screen of the {} program", SIDE_NAMES[self.side]);
        let view = pane(con, area, on(LIGHTGRAY, BLACK), SINGLE, &title);
        let screen =
            self.run.traces[self.side].screen_after(self.run.steps[self.step].done[self.side]);
        let focus = self.run.focus(self.step, self.side);
        let is_ring = self.run.of.port.game.name() == GameName::Ring;
        let in_field = |(x, y): (usize, usize)| is_ring && x < ring::MAX_COL && y < ring::MAX_ROW;
        self.corner = match in_field(focus) {
            true => (0, 0),
            false => (
                keep_in_view(self.corner.0, focus.0, view.width(), screen.size().0),
                keep_in_view(self.corner.1, focus.1, view.height(), screen.size().1),
            ),
        };
        for (row, y) in (view.top..view.bottom).zip(self.corner.1..) {
            for (column, x) in (view.left..view.right).zip(self.corner.0..) {
                let Some(mut cell) = screen.cell(x, y) else { break };
                if (x, y) == focus {
                    cell = cell.with_attribute(on(WHITE, GREEN));
                } else if in_field((x, y)) && cell.char() == Some(' ') {
                    cell = Cell::new(con.glyph_of('·'), on(DARKGRAY, BLACK));
                }
                match cell.glyph() {
                    Glyph::Right(_) => {}
                    Glyph::Left(_) if column + 1 == view.right => {}
                    _ => con.put(column, row, cell),
                }
            }
        }
    }

    fn draw_data(&self, con: &mut Console, area: Rect) {
        let view = pane(con, area, on(LIGHTCYAN, BLUE), SINGLE, &self.run.of.data_heading());
        let view = Rect { left: view.left + 1, ..view };
        let Some(data) = self.run.traces[RUST].data_after(self.run.steps[self.step].done[RUST])
        else {
            return write(con, view, 1, &Text::new(Tone::Comment, "Not set up yet."), in_editor);
        };
        let picture = data.picture(view.width());
        for (row, text) in picture.rows.iter().enumerate() {
            write(con, view, row + 1, text, in_editor);
        }
        for (row, text) in (view.height() - 2..).zip(wrapped(con, &picture.caption, view.width())) {
            write(con, view, row, &text, |_| in_editor(Tone::Comment));
        }
    }

    /// The pair on show as rows of the screen: long lines wrap, and both sides keep level.
    fn source_rows(&self, con: &Console) -> Vec<[(Option<LineId>, Text); 2]> {
        let width = HALF - 2 - NUMBER_WIDTH;
        let mut rows = Vec::new();
        for row in &self.run.of.pairs[self.pair].rows {
            let parts = [C, RUST].map(|side| {
                let Some(line) = row[side].map(|line| &self.run.of.listings[side].lines[line])
                else {
                    return Vec::new();
                };
                let mut parts =
                    line.text.wrap(width, line.text.indent() + 4, |ch| widgets::cells(con, ch));
                for (index, part) in parts.iter_mut().enumerate() {
                    let number = if index == 0 { line.number.to_string() } else { String::new() };
                    part.0.splice(..0, Text::new(Tone::Dim, &format!("{number:>3} ")).0);
                }
                parts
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
        let lit = self.run.lit(self.step).into_iter().find(|lit| lit.pair == self.pair);
        let is_lit = |side: usize, line: Option<LineId>| {
            line.is_some() && lit.is_some_and(|lit| lit.lines[side] == line)
        };
        for side in [C, RUST].into_iter().filter(|_| self.scrolls_to_lit) {
            if let Some(row) = rows.iter().position(|row| is_lit(side, row[side].0)) {
                self.scroll = keep_in_view(self.scroll, row, shown, rows.len());
            }
        }
        self.scroll = self.scroll.min(rows.len().saturating_sub(shown));

        let (pair, frame) = (&self.run.of.pairs[self.pair], on(WHITE, BLUE));
        for side in [C, RUST] {
            let area = Rect::new(side * HALF, SOURCES.top, HALF, SOURCES.height());
            let view = pane(con, area, frame, DOUBLE, &self.run.of.heading(pair, side));
            if pair.lacks(side) {
                widgets::centered(
                    con,
                    view,
                    view.top + 2,
                    on(LIGHTMAGENTA, BLUE),
                    &no_partner(side),
                );
            }
            for (row, (line, text)) in
                rows[self.scroll..].iter().map(|row| &row[side]).take(shown).enumerate()
            {
                if is_lit(side, *line) {
                    widgets::fill(
                        con,
                        Rect::new(view.left, view.top + row, view.width(), 1),
                        on(BLACK, CYAN),
                        ' ',
                    );
                    write(con, view, row, text, |_| on(BLACK, CYAN));
                    widgets::text(con, area.left, view.top + row, frame, "►");
                } else {
                    write(con, view, row, text, in_editor);
                }
            }
            let more =
                [(self.scroll > 0, " ▲ PgUp "), (self.scroll + shown < rows.len(), " ▼ PgDn ")];
            for ((_, hint), column) in
                more.iter().zip([20, 11]).filter(|((is_more, _), _)| *is_more)
            {
                widgets::text(con, area.right - column, area.bottom - 1, frame, hint);
            }
        }
    }

    fn draw_bottom(&self, con: &mut Console) {
        let remark = self.remark();
        let calls = if remark.is_some() { Rect { right: HALF, ..BOTTOM } } else { BOTTOM };
        let view = pane(con, calls, on(BLACK, CYAN), SINGLE, "Console calls: C │ Rust");
        for (row, step) in (0..view.height()).rev().zip((0..=self.step).rev()) {
            let color = on(if step == self.step { WHITE } else { BLACK }, CYAN);
            for (side, call) in self.run.calls(step).iter().enumerate() {
                let left = calls.left + 2 + side * calls.width() / 2;
                let half = Rect::new(left, view.top, calls.width() / 2 - 3, view.height());
                write(con, half, row, &Text::new(Tone::Plain, call), |_| color);
            }
        }
        if let Some((title, text)) = remark {
            let color = on(BLACK, LIGHTGRAY);
            let view = pane(con, Rect { left: HALF, ..BOTTOM }, color, SINGLE, title);
            let view = Rect { left: view.left + 1, ..view };
            for (row, text) in wrapped(con, &text, view.width() - 1).iter().enumerate() {
                write(con, view, row, text, |_| color);
            }
        }
    }
}
