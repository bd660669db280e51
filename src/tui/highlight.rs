//! The colours of source code.

use turbosnake_cc::lex::{self, Kind};

use super::styled_text::{Style, Text};

pub(crate) const C_KEYWORDS: &str = "auto bool break case char class const continue default \
    delete do double else enum extern false far float for friend goto if inline int long namespace \
    new operator private protected public register return short signed sizeof static struct \
    switch template this true typedef union unsigned using virtual void volatile while";

/// The lines of a source in their colours, character for character. `keywords` has blanks between
/// them.
pub(crate) fn highlight(source: &str, keywords: &str) -> Vec<Text> {
    let mut lines = Vec::new();
    let mut line = Text::default();
    for token in lex::tokens(source) {
        let style = match token.kind {
            Kind::Comment => Style::Comment,
            Kind::Directive => Style::Directive,
            Kind::Number | Kind::Text => Style::Literal,
            Kind::Word if keywords.split(' ').any(|word| word == token.text) => Style::Keyword,
            Kind::Word | Kind::Punct | Kind::Space => Style::Plain,
        };
        for ch in token.text.chars() {
            match ch {
                '\n' => lines.push(std::mem::take(&mut line)),
                '\r' => {}
                _ => line.0.push((if ch.is_control() && ch != '\t' { '?' } else { ch }, style)),
            }
        }
    }
    lines.push(line);
    lines
}
