//! Source code as coloured, numbered rows.

use super::text::{Text, Tone};
use crate::Console;
use crate::dos::screen::color::{BLACK, CYAN, on};
use crate::tui::widgets::cells;
use crate::turbo_c::sources::lex::{self, Kind};

pub(crate) const C_KEYWORDS: &str = "auto bool break case char class const continue default \
    delete do double else enum extern false far float for friend goto if inline int long namespace \
    new operator private protected public register return short signed sizeof static struct \
    switch template this true typedef union unsigned using virtual void volatile while";

/// The colours of the line that is running.
pub(crate) const LIT: u8 = on(BLACK, CYAN);

const TAB_WIDTH: usize = 4;

/// The lines of a source in their colours, character for character. `keywords` has blanks between
/// them.
pub(crate) fn highlight(source: &str, keywords: &str) -> Vec<Text> {
    let (mut lines, mut line) = (Vec::new(), Text::default());
    for token in lex::tokens(source) {
        let tone = match token.kind {
            Kind::Comment => Tone::Comment,
            Kind::Directive => Tone::Directive,
            Kind::Number | Kind::Text => Tone::Literal,
            Kind::Word if keywords.split(' ').any(|word| word == token.text) => Tone::Keyword,
            Kind::Word | Kind::Punct | Kind::Space => Tone::Plain,
        };
        for ch in token.text.chars() {
            match ch {
                '\n' => lines.push(std::mem::take(&mut line)),
                '\r' => {}
                _ => line.0.push((if ch.is_control() && ch != '\t' { '?' } else { ch }, tone)),
            }
        }
    }
    lines.push(line);
    lines
}

impl Text {
    /// With blanks in place of its tabs.
    pub(crate) fn untabbed(&self) -> Self {
        let mut text = Self::default();
        for &(ch, tone) in &self.0 {
            match ch {
                '\t' => text.push(tone, &" ".repeat(TAB_WIDTH - text.0.len() % TAB_WIDTH)),
                _ => text.0.push((ch, tone)),
            }
        }
        text
    }
}

/// A line as rows of `width` cells, with its number, of up to `digits`, before the first.
pub(crate) fn numbered_rows(
    con: &Console,
    line: &Text,
    (number, digits): (usize, usize),
    width: usize,
) -> Vec<Text> {
    let line = line.untabbed();
    let mut rows = line.wrap(width - digits - 1, line.indent() + TAB_WIDTH, |ch| cells(con, ch));
    for (index, row) in rows.iter_mut().enumerate() {
        let number = if index == 0 { number.to_string() } else { String::new() };
        row.0.splice(..0, Text::new(Tone::Dim, &format!("{number:>digits$} ")).0);
    }
    rows
}
