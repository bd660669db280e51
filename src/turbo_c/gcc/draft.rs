//! A source file as tokens that can be edited, with each staying on its line.

use std::ops::Range;

use turbosnake_cc::lex::{self, Kind, Token};

pub(super) struct Draft<'a> {
    /// What the user wrote: no spaces, comments or directives.
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) edits: Vec<Edit>,
    /// For each token and for the end, the spaces, comments and directives before it.
    gaps: Vec<Vec<Token<'a>>>,
    /// For each bracket, the index of the other of its pair.
    partners: Vec<Option<usize>>,
}

#[derive(Clone, Default)]
pub(super) struct Edit {
    pub(super) before: String,
    pub(super) replacement: Option<String>,
    pub(super) after: String,
}

impl<'a> Draft<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self::of(lex::tokens(text))
    }

    pub(super) fn of(all: impl Iterator<Item = Token<'a>>) -> Self {
        let (mut tokens, mut gaps, mut gap) = (Vec::new(), Vec::new(), Vec::new());
        for token in all {
            if token.is_code() && token.kind != Kind::Directive {
                tokens.push(token);
                gaps.push(std::mem::take(&mut gap));
            } else {
                gap.push(token);
            }
        }
        gaps.push(gap);

        let mut partners = vec![None; tokens.len()];
        let mut open: [Vec<usize>; 3] = Default::default();
        for (index, token) in tokens.iter().enumerate() {
            if let Some(kind) = ["(", "[", "{"].iter().position(|&text| text == token.text) {
                open[kind].push(index);
            } else if let Some(kind) = [")", "]", "}"].iter().position(|&text| text == token.text)
                && let Some(opener) = open[kind].pop()
            {
                (partners[opener], partners[index]) = (Some(index), Some(opener));
            }
        }
        Self { edits: vec![Edit::default(); tokens.len()], tokens, gaps, partners }
    }

    pub(super) fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// A token's text, which is empty past the end.
    pub(super) fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The text of the token `distance` places before `index`, which is empty before the start.
    pub(super) fn back(&self, index: usize, distance: usize) -> &'a str {
        self.text(index.wrapping_sub(distance))
    }

    pub(super) fn is(&self, index: usize, kind: Kind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    pub(super) fn partner(&self, index: usize) -> Option<usize> {
        *self.partners.get(index)?
    }

    /// The indexes in `range` that are not within brackets. An opening bracket stands for its group.
    pub(super) fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let after = |&index: &usize| Some(self.partner(index).unwrap_or(index).max(index) + 1);
        std::iter::successors(Some(range.start), after).take_while(move |&index| index < range.end)
    }

    /// The first of the outermost tokens from `start` on that is one of `texts`.
    pub(super) fn find(&self, start: usize, texts: &[&str]) -> Option<usize> {
        self.outermost(start..self.tokens.len()).find(|&index| texts.contains(&self.text(index)))
    }

    /// The braces of the innermost block around a token.
    pub(super) fn block_around(&self, index: usize) -> Option<(usize, usize)> {
        (0..index).rev().filter(|&open| self.text(open) == "{").find_map(|open| {
            self.partner(open).filter(|&close| close >= index).map(|close| (open, close))
        })
    }

    pub(super) fn on_line(&self, line: usize) -> Range<usize> {
        let first = |line| self.tokens.partition_point(|token| token.line < line);
        first(line)..first(line + 1)
    }

    pub(super) fn replace(&mut self, index: usize, text: impl Into<String>) {
        self.edits[index].replacement = Some(text.into());
    }

    /// Puts text around the tokens from `first` to `last`, outside any that is there already.
    pub(super) fn wrap(&mut self, first: usize, last: usize, before: &str, after: &str) {
        self.edits[first].before.insert_str(0, before);
        self.edits[last].after.push_str(after);
    }

    /// The edited text, without comments. `spell` gives the text of each token that has not been
    /// replaced, and `directive` that of each directive.
    pub(super) fn render(
        &self,
        spell: impl Fn(usize) -> String,
        directive: impl Fn(Token<'a>) -> String,
    ) -> String {
        let mut text = String::new();
        for (index, gap) in self.gaps.iter().enumerate() {
            for &token in gap {
                let shown = match token.kind {
                    Kind::Directive => directive(token),
                    _ => " ".to_owned(),
                };
                text.push_str(&shown);
                let lines = token.text.matches('\n').count();
                text.push_str(&"\n".repeat(lines.saturating_sub(shown.matches('\n').count())));
            }
            if let Some(Edit { before, replacement, after }) = self.edits.get(index) {
                text.extend(
                    [before, &replacement.clone().unwrap_or_else(|| spell(index)), after]
                        .map(String::as_str),
                );
            }
        }
        text
    }
}
