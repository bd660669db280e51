//! Draws a document's lines, in Turbo C++'s colours, with their numbers and marks.

use std::ops::Range;

use turbosnake_cc::lex::{self, Kind, Token};

use super::document::{Document, Role};
use super::messages::Message;
use super::text::{Position, glyph_of};
use crate::Console;
use crate::dos::screen::color::{
    BLACK, BLUE, BROWN, CYAN, LIGHTBLUE, LIGHTGRAY, LIGHTGREEN, LIGHTMAGENTA, LIGHTRED, RED, WHITE,
    YELLOW, on,
};
use crate::dos::screen::{Cell, Glyph, Rect};
use crate::order::Order;
use crate::tui::draw;
use crate::tui::highlight::C_KEYWORDS;

const SELECTED: u8 = on(BLUE, LIGHTGRAY);
const BREAKPOINT: u8 = on(WHITE, RED);
const LIT: u8 = on(WHITE, CYAN);
const ERROR: u8 = on(YELLOW, RED);
const WARNING: u8 = on(WHITE, BROWN);
/// The room that the cursor keeps beside it when the text scrolls sideways.
const SIDE_MARGIN: usize = 8;

/// What is marked in the text.
pub(super) struct Marks<'a> {
    pub(super) messages: &'a [Message],
    /// The line of the message that is being looked at.
    pub(super) lit: Option<usize>,
}

fn color_of(token: Token<'_>) -> u8 {
    let ink = match token.kind {
        Kind::Directive => return on(BLUE, CYAN),
        Kind::Word if C_KEYWORDS.split(' ').any(|word| word == token.text) => WHITE,
        Kind::Word => LIGHTGREEN,
        Kind::Comment => CYAN,
        Kind::Number => LIGHTGRAY,
        // Turbo C++'s own red and magenta are too dark to read on blue.
        Kind::Text if token.text.starts_with('\'') => LIGHTMAGENTA,
        Kind::Text => LIGHTRED,
        Kind::Punct | Kind::Space => YELLOW,
    };
    on(ink, BLUE)
}

impl Document {
    pub(super) fn background(&self) -> u8 {
        if self.role == Role::Output { BLACK } else { BLUE }
    }

    /// The columns for a line's number, and the blank after it.
    pub(super) fn margin_width(&self) -> usize {
        if self.role == Role::Output {
            0
        } else {
            self.area.buffer.lines().len().to_string().len().max(3) + 1
        }
    }

    /// Scrolls as little as shows the cursor in `view`. After a jump, it is in the middle.
    pub(super) fn scroll_to_cursor(&mut self, view: Rect) {
        let line = self.area.buffer.cursor().line;
        let last_top = self.area.buffer.lines().len().saturating_sub(view.height());
        if line + 1 < self.top || line > self.top + view.height() {
            self.top = line.saturating_sub(view.height() / 2).min(last_top);
        }
        self.top = self.top.clamp((line + 1).saturating_sub(view.height()), line);
        let column = self.area.cursor_column();
        if column < self.left {
            self.left = if column < view.width() { 0 } else { column - SIDE_MARGIN };
        } else if column >= self.left + view.width() {
            self.left = column + SIDE_MARGIN - view.width();
        }
    }

    /// The margin is to the left of `view`.
    pub(super) fn draw(&mut self, con: &mut Console, view: Rect, marks: &Marks<'_>) {
        for (row, line) in (view.top..view.bottom).zip(self.top..self.area.buffer.lines().len()) {
            let messages =
                marks.messages.iter().filter(|message| message.is_at(&self.real_path, line));
            let mut messages = Vec::from_iter(messages);
            messages.order_by(|message| message.is_error());
            let bar = match line {
                _ if marks.lit == Some(line) => Some(LIT),
                _ if self.breakpoints.contains(&line) => Some(BREAKPOINT),
                _ => None,
            };
            let row = Rect::new(view.left, row, view.width(), 1);
            if let Some(digits) = self.margin_width().checked_sub(1) {
                let color = messages.last().map(|message| mark_color(message)).or(bar);
                let number = format!("{:digits$}", line + 1);
                draw::text(
                    con,
                    row.left - digits - 1,
                    row.top,
                    color.unwrap_or(on(LIGHTBLUE, BLUE)),
                    &number,
                );
            }
            if let Some(color) = bar {
                draw::fill(
                    con,
                    Rect { left: row.left - self.margin_width().min(1), ..row },
                    color,
                    ' ',
                );
            }
            let colors = self.colors(line, bar, &messages);
            self.draw_line(con, row, line, &colors);
        }
    }

    /// The colour of each byte of a line, and of the place after it.
    fn colors(&mut self, line: usize, bar: Option<u8>, messages: &[&Message]) -> Vec<u8> {
        let is_highlighted = bar.is_none() && self.is_code();
        let state = if is_highlighted { self.lexer_state(line) } else { lex::State::default() };
        let buffer = &self.area.buffer;
        let text = buffer.line(line);
        let plain = if self.role == Role::Output { on(LIGHTGRAY, BLACK) } else { on(YELLOW, BLUE) };
        let mut colors = vec![bar.unwrap_or(plain); text.len() + 1];
        if is_highlighted {
            let mut start = 0;
            let mut is_in_directive = false;
            for mut token in lex::line(text, state).0 {
                is_in_directive |= token.kind == Kind::Directive;
                if is_in_directive && token.kind == Kind::Space {
                    token.kind = Kind::Directive;
                }
                colors[start..][..token.text.len()].fill(color_of(token));
                start += token.text.len();
            }
        }
        for message in messages {
            let Some(place) = &message.diagnostic.place else { continue };
            if place.source_line.trim_end() == text.trim_end() {
                let column = place.column.saturating_sub(1);
                let [start, end] =
                    [column, column + place.width].map(|at| buffer.at_character(line, at).byte);
                colors[start..end.max(start + 1)].fill(mark_color(message));
            }
        }
        let Range { start, end } = buffer.selection().range();
        let byte_in_line = |at: Position| if at.line > line { colors.len() } else { at.byte };
        if (start.line..=end.line).contains(&line) {
            let selected = if start.line < line { 0 } else { start.byte }..byte_in_line(end);
            colors[selected].fill(SELECTED);
        }
        colors
    }

    fn draw_line(&self, con: &mut Console, row: Rect, line: usize, colors: &[u8]) {
        let shown = self.left..self.left + row.width();
        let text = format!("{} ", self.area.buffer.line(line));
        let laid_out = self.area.tabs.lay_out(&text);
        for (byte, ch, columns) in laid_out.take_while(|(.., columns)| columns.start < shown.end) {
            let visible = columns.start.max(shown.start)..columns.end.min(shown.end);
            for column in visible.clone() {
                con.put(row.left + column - self.left, row.top, Cell::blank(colors[byte]));
            }
            let glyph = glyph_of(ch);
            if visible == columns && glyph != Glyph::Byte(b' ') {
                con.put(
                    row.left + columns.start - self.left,
                    row.top,
                    Cell::new(glyph, colors[byte]),
                );
            }
        }
    }
}

fn mark_color(message: &Message) -> u8 {
    if message.is_error() { ERROR } else { WARNING }
}
