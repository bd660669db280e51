//! Text as its words and numbers, with no punctuation.

use std::collections::HashSet;
use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::number::{Likeness, Number};

#[derive(Clone, Debug)]
pub(super) struct Token {
    /// As it is written.
    pub(super) text: String,
    /// `None` for a word.
    pub(super) number: Option<Number>,
    /// Where it is in the text, in bytes.
    pub(super) span: Range<usize>,
}

impl Token {
    pub(super) fn is_word(&self) -> bool {
        self.number.is_none()
    }

    /// How well `printed` does where `self` is expected, whatever the letter case.
    pub(super) fn likeness(&self, printed: &Self) -> Likeness {
        match (&self.number, &printed.number) {
            (Some(expected), Some(printed)) => expected.likeness(printed),
            (None, None) if lower_case(&self.text).eq(lower_case(&printed.text)) => Likeness::Same,
            _ => Likeness::Different,
        }
    }

    pub(super) fn accepts(&self, printed: &Self) -> bool {
        self.likeness(printed) == Likeness::Same
    }

    /// The same however a number is written.
    fn identity(&self) -> String {
        self.number.as_ref().map_or_else(|| self.text.clone(), |number| number.value().to_string())
    }

    /// Whether it is the same word in the same letter case, or the same number.
    pub(super) fn repeats(&self, typed: &Self) -> bool {
        match self.number {
            Some(_) => typed.accepts(self),
            None => self.text == typed.text,
        }
    }
}

/// What a case types.
pub(in crate::apps::marking) struct Input {
    pub(super) tokens: Vec<Token>,
    values: HashSet<String>,
    pub(super) has_signs: bool,
}

impl Input {
    pub(in crate::apps::marking) fn new(text: &str) -> Self {
        let tokens = tokens(text);
        Self {
            values: tokens.iter().map(Token::identity).collect(),
            tokens,
            has_signs: has_signs(text),
        }
    }

    /// Whether this number, or this word in the same letter case, is typed anywhere.
    pub(super) fn has(&self, token: &Token) -> bool {
        self.values.contains(&token.identity())
    }
}

/// Whether it has punctuation, or several blanks in a row, which a task may be about.
pub(super) fn has_signs(text: &str) -> bool {
    text.contains(|ch: char| ch.is_ascii_punctuation()) || text.contains("  ")
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        // A `-` or `.` starts no number if it is a hyphen, part of a row of dashes or dots, or the
        // end of a sentence.
        let is_joined =
            before.ends_with(|ch: char| is_narrow_letter(ch) || ch.is_numeric() || ch == first);
        let may_be_number = first.is_ascii_digit() || (matches!(first, '-' | '.') && !is_joined);
        let parsed = if may_be_number { Number::parse(rest) } else { None };
        let (number, length) = match parsed {
            Some((number, length)) => (Some(number), length),
            None if first.is_alphabetic() => (None, word_length(rest, first)),
            None => {
                at += first.len_utf8();
                continue;
            }
        };
        found.push(Token { text: rest[..length].to_owned(), number, span: at..at + length });
        at += length;
    }
    found
}

fn lower_case(word: &str) -> impl Iterator<Item = char> {
    word.chars().flat_map(char::to_lowercase)
}

/// Chinese has no blanks between words, so each of its characters is a word.
fn is_narrow_letter(ch: char) -> bool {
    ch.is_alphabetic() && ch.width() != Some(2)
}

fn word_length(text: &str, first: char) -> usize {
    if !is_narrow_letter(first) {
        return first.len_utf8();
    }
    let length = text.find(|ch| !is_narrow_letter(ch)).unwrap_or(text.len());
    let rest = &text[length..];
    // The end of "isn't", and of the grade "A+".
    let endings: &[&str] =
        if length == 1 && first.is_uppercase() { &["+"] } else { &["'t", "'T", "’t"] };
    let ends_word = |ending: &&&str| {
        rest.strip_prefix(**ending).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
    };
    length + endings.iter().find(ends_word).map_or(0, |ending| ending.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_split_into_words_and_numbers() {
        for (text, split) in [
            ("SUM is25.", "SUM is 25"),
            ("Sum:-5 = -.5", "Sum -5 -.5"),
            ("5-3 -----7 No.5", "5 3 7 No 5"),
            ("1.5e+03,1e-03 - e+5", "1.5e+03 1e-03 e 5"),
            ("СЧЁТ:总和-3", "СЧЁТ 总 和 -3"),
            ("isn't 'text' A+ A+B", "isn't text A+ A B"),
        ] {
            assert_eq!(Vec::from_iter(tokens(text).into_iter().map(|it| it.text)).join(" "), split);
        }
    }
}
