//! Coloured text, as the stepper and the page both show it.

/// What a character is. The stepper and the page each choose its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tone {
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
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Text(pub(super) Vec<(char, Tone)>);

impl Text {
    pub(super) fn new(tone: Tone, text: &str) -> Self {
        Self(text.chars().map(|ch| (ch, tone)).collect())
    }

    pub(super) fn push(&mut self, tone: Tone, text: &str) {
        self.0.extend(text.chars().map(|ch| (ch, tone)));
    }

    /// Writes over what is there from `column` on.
    pub(super) fn put(&mut self, column: usize, tone: Tone, text: &str) {
        for (column, ch) in (column..).zip(text.chars()) {
            self.0.resize(self.0.len().max(column + 1), (' ', Tone::Plain));
            self.0[column] = (ch, tone);
        }
    }

    pub(super) fn indent(&self) -> usize {
        self.0.iter().take_while(|(ch, _)| *ch == ' ').count()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.indent() == self.0.len()
    }

    /// The runs of one tone.
    pub(super) fn spans(&self) -> impl Iterator<Item = (Tone, String)> {
        let runs = self.0.chunk_by(|a, b| a.1 == b.1);
        runs.map(|run| (run[0].1, run.iter().map(|(ch, _)| ch).collect()))
    }

    /// Breaks it into rows of at most `width` cells, at blanks where it can. Later rows begin with
    /// `hang` blanks.
    pub(super) fn wrap(
        &self,
        width: usize,
        hang: usize,
        cells: impl Fn(char) -> usize,
    ) -> Vec<Self> {
        let (mut rows, mut rest, mut margin) = (Vec::new(), &self.0[..], 0);
        loop {
            let mut used = margin;
            let overflows = |(ch, _): &(char, Tone)| {
                used += cells(*ch);
                used > width
            };
            let end = rest.iter().position(overflows).map_or(rest.len(), |full| {
                let blank = rest[..=full].iter().rposition(|(ch, _)| *ch == ' ');
                blank.filter(|&blank| blank > full / 2).unwrap_or(full.max(1))
            });
            let mut row = Self::new(Tone::Plain, &" ".repeat(margin));
            row.0.extend(&rest[..end]);
            rows.push(row);
            rest = &rest[end..];
            rest = &rest[rest.iter().take_while(|(ch, _)| *ch == ' ').count()..];
            margin = hang.min(width / 2);
            if rest.is_empty() {
                return rows;
            }
        }
    }
}

#[cfg(test)]
impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.spans().try_for_each(|(_, text)| f.write_str(&text))
    }
}

#[cfg(test)]
mod tests;
