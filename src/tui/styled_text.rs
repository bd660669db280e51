//! Coloured text, as the panes and the comparison's page show it.

use crate::dos::screen::wrap;

/// What a character is. The panes and the page each choose its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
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
pub(crate) struct Text(pub(crate) Vec<(char, Tone)>);

impl Text {
    pub(crate) fn new(tone: Tone, text: &str) -> Self {
        Self(text.chars().map(|ch| (ch, tone)).collect())
    }

    pub(crate) fn push(&mut self, tone: Tone, text: &str) {
        self.0.extend(text.chars().map(|ch| (ch, tone)));
    }

    /// Writes over what is there from `column` on.
    pub(crate) fn put(&mut self, column: usize, tone: Tone, text: &str) {
        for (column, ch) in (column..).zip(text.chars()) {
            self.0.resize(self.0.len().max(column + 1), (' ', Tone::Plain));
            self.0[column] = (ch, tone);
        }
    }

    pub(crate) fn indent(&self) -> usize {
        self.0.iter().take_while(|(ch, _)| *ch == ' ').count()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.indent() == self.0.len()
    }

    /// The runs of one tone.
    pub(crate) fn spans(&self) -> impl Iterator<Item = (Tone, String)> {
        let runs = self.0.chunk_by(|a, b| a.1 == b.1);
        runs.map(|run| (run[0].1, run.iter().map(|(ch, _)| ch).collect()))
    }

    /// As [`wrap::wrap`], keeping the tones.
    pub(crate) fn wrap(
        &self,
        width: usize,
        hang: usize,
        cells: impl Fn(char) -> usize,
    ) -> Vec<Self> {
        let chars = Vec::from_iter(self.0.iter().map(|&(ch, _)| ch));
        let text = |row: wrap::Row| {
            let mut text = Self::new(Tone::Plain, &" ".repeat(row.indent));
            text.0.extend(&self.0[row.chars]);
            text
        };
        wrap::rows(&chars, width, hang, cells).into_iter().map(text).collect()
    }
}

#[cfg(test)]
impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.spans().try_for_each(|(_, text)| f.write_str(&text))
    }
}
