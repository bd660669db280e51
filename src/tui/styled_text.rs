//! Text whose characters each have a style.

use super::draw::{self, cells};
use crate::Console;
use crate::dos::screen::color::{
    BLACK, BLUE, BROWN, CYAN, GREEN, LIGHTBLUE, LIGHTCYAN, LIGHTGRAY, LIGHTGREEN, LIGHTMAGENTA,
    WHITE, YELLOW, on,
};
use crate::dos::screen::{Rect, wrap};

/// What a character is. A screen and a web page each choose its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    Plain,
    Keyword,
    Literal,
    Directive,
    Comment,
    /// Data that is not in use.
    Dim,
    Body,
    Head,
    /// Data that the caption speaks of.
    Special,
    /// A value that is unset, or otherwise wrong.
    Alert,
    /// The statement that is running.
    Lit,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Text(pub(crate) Vec<(char, Style)>);

impl Text {
    pub(crate) fn new(style: Style, text: &str) -> Self {
        Self(text.chars().map(|ch| (ch, style)).collect())
    }

    pub(crate) fn push(&mut self, style: Style, text: &str) {
        self.0.extend(text.chars().map(|ch| (ch, style)));
    }

    /// Writes over what is there from `column` on.
    pub(crate) fn put(&mut self, column: usize, style: Style, text: &str) {
        for (column, ch) in (column..).zip(text.chars()) {
            self.0.resize(self.0.len().max(column + 1), (' ', Style::Plain));
            self.0[column] = (ch, style);
        }
    }

    pub(crate) fn indent(&self) -> usize {
        self.0.iter().take_while(|(ch, _)| *ch == ' ').count()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.indent() == self.0.len()
    }

    /// The runs of one style.
    pub(crate) fn spans(&self) -> impl Iterator<Item = (Style, String)> {
        let runs = self.0.chunk_by(|a, b| a.1 == b.1);
        runs.map(|run| (run[0].1, run.iter().map(|(ch, _)| ch).collect()))
    }

    /// As [`wrap::wrap`], keeping the styles.
    pub(crate) fn wrap(
        &self,
        width: usize,
        hang: usize,
        cells: impl Fn(char) -> usize,
    ) -> Vec<Self> {
        let chars = Vec::from_iter(self.0.iter().map(|&(ch, _)| ch));
        let text = |row: wrap::Row| {
            let mut text = Self::new(Style::Plain, &" ".repeat(row.indent));
            text.0.extend(&self.0[row.chars]);
            text
        };
        wrap::rows(&chars, width, hang, cells).into_iter().map(text).collect()
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.spans().try_for_each(|(_, text)| f.write_str(&text))
    }
}

/// The colours of Turbo C's editor.
pub(crate) fn in_editor(style: Style) -> u8 {
    match style {
        Style::Plain => on(YELLOW, BLUE),
        Style::Keyword => on(WHITE, BLUE),
        Style::Literal => on(LIGHTCYAN, BLUE),
        Style::Directive => on(LIGHTGREEN, BLUE),
        Style::Comment => on(LIGHTGRAY, BLUE),
        Style::Dim => on(LIGHTBLUE, BLUE),
        Style::Body => on(BLACK, GREEN),
        Style::Head => on(BLACK, LIGHTGRAY),
        Style::Special => on(WHITE, BROWN),
        Style::Alert => on(LIGHTMAGENTA, BLUE),
        Style::Lit => on(BLACK, CYAN),
    }
}

/// Writes as much of `text` as fits in one row of `area`.
pub(crate) fn write(
    con: &mut Console,
    area: Rect,
    row: usize,
    text: &Text,
    color: impl Fn(Style) -> u8,
) {
    let mut column = area.left;
    for &(ch, style) in &text.0 {
        if row >= area.height() || column + cells(con, ch) > area.right {
            return;
        }
        column = draw::text(con, column, area.top + row, color(style), ch.encode_utf8(&mut [0; 4]));
    }
}

/// Plain `text` as rows of at most `width` cells.
pub(crate) fn wrapped(con: &Console, text: &str, width: usize) -> Vec<Text> {
    let wrap = |line| Text::new(Style::Plain, line).wrap(width, 0, |ch| cells(con, ch));
    text.lines().flat_map(wrap).collect()
}
