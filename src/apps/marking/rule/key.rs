//! The answers that the cases expect.

use super::labels::label;
use super::pattern::Pattern;
use super::reply::{Reply, Slot};
use super::roles::{Kind, echoed_places};
use super::terms::Term;
use super::tokens::Token;

pub(super) struct Key {
    pub(super) answers: Vec<Answer>,
    pub(super) kind: Kind,
    pub(super) source: Source,
    /// The answers are the inputs with other letters in capitals.
    pub(super) is_about_case: bool,
    /// A program that only repeats a part of its input has the right values.
    pub(super) is_echo: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Written,
    /// It may print more than the task asks for.
    Solution,
}

#[derive(Clone, Default)]
pub(super) struct Answer {
    /// Numbers and text.
    pub(super) values: Vec<Wanted>,
    /// The text from the first of `values` to the last.
    pub(super) text: String,
    /// The words that tell this answer from the others.
    pub(super) terms: Vec<Term>,
    /// Words that must be printed though they decide nothing, in order among the values.
    pub(super) sentence: Vec<Token>,
    pub(super) forbidden: Vec<Token>,
    pub(super) pattern: Pattern,
    /// The labels of what the solution seems only to repeat. It may be an answer all the same.
    pub(super) echo_labels: Vec<Term>,
}

#[derive(Clone)]
pub(super) struct Wanted {
    pub(super) token: Token,
    pub(super) slot: Slot,
    pub(super) is_literal: bool,
    pub(super) line: usize,
    /// `None` unless it starts its line.
    pub(super) indent: Option<usize>,
    pub(super) label: Vec<Term>,
}

impl Answer {
    /// An answer of the reply's items at these indexes.
    pub(super) fn of_values(reply: &Reply, indexes: &[usize]) -> Self {
        let is_text = indexes.iter().any(|&index| reply.items[index].token.is_word());
        let wanted = |&index: &usize| {
            let item = &reply.items[index];
            Wanted {
                token: item.token.clone(),
                slot: if is_text { item.slot.whole() } else { item.slot },
                is_literal: item.is_literal,
                line: item.line,
                indent: reply.indent(item),
                label: label(reply, index),
            }
        };
        let values = Vec::from_iter(indexes.iter().map(wanted));
        let text = match (values.first(), values.last()) {
            (Some(first), Some(last)) => &reply.text[first.token.span.start..last.token.span.end],
            _ => "",
        };
        Self { text: text.to_owned(), values, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
            && self.terms.is_empty()
            && self.sentence.is_empty()
            && self.forbidden.is_empty()
            && self.pattern.is_empty()
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.values.iter().map(|value| &value.token)
    }

    fn has_same_values(&self, other: &Self) -> bool {
        texts(self.tokens()) == texts(other.tokens())
    }

    fn has_same_words_and_marks(&self, other: &Self) -> bool {
        self.terms == other.terms
            && self.pattern == other.pattern
            && texts(&self.forbidden) == texts(&other.forbidden)
    }
}

impl Key {
    /// `replies` are what the answers were taken from.
    pub(super) fn new(answers: Vec<Answer>, replies: &[Reply], source: Source) -> Self {
        let cases = || answers.iter().zip(replies);
        let pairs = cases().map(|(it, reply)| (letters(it.tokens()), letters(&reply.input.tokens)));
        let pairs = Vec::from_iter(pairs);
        let is_about_case = pairs.iter().all(|(a, b)| a.to_lowercase() == b.to_lowercase())
            && pairs.iter().any(|(a, b)| a != b);

        let is_text = answers.iter().flat_map(Answer::tokens).any(Token::is_word);
        let history = cases().map(|(it, reply)| (Vec::from_iter(it.tokens()), reply.input));
        // Tokens do not show what is done with the signs in a text.
        let is_about_signs = is_text && replies.iter().any(|reply| reply.input.has_signs);
        let is_echo = answers.iter().all(|answer| !answer.values.is_empty())
            && !is_about_signs
            && echoed_places(&Vec::from_iter(history)) != 0;
        let kind = if is_text { Kind::Text } else { Kind::Numbers };
        Self { answers, kind, source, is_about_case, is_echo }
    }

    /// The key of some of the cases.
    pub(super) fn of_cases(&self, cases: &[usize]) -> Self {
        Self { answers: cases.iter().map(|&case| self.answers[case].clone()).collect(), ..*self }
    }

    pub(super) fn has_values(&self) -> bool {
        self.answers.iter().any(|answer| !answer.values.is_empty())
    }

    /// Whether some two answers differ.
    pub(super) fn varies(&self) -> bool {
        self.words_or_marks_vary()
            || self.answers.iter().any(|it| !it.has_same_values(&self.answers[0]))
    }

    /// Whether a program must work something out to pass every case.
    pub(super) fn is_telling(&self) -> bool {
        if self.is_echo { self.words_or_marks_vary() } else { self.varies() }
    }

    fn words_or_marks_vary(&self) -> bool {
        self.answers.iter().any(|answer| !answer.has_same_words_and_marks(&self.answers[0]))
    }
}

fn texts<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Vec<&'a str> {
    tokens.into_iter().map(|token| &*token.text).collect()
}

fn letters<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> String {
    texts(tokens.into_iter().filter(|token| token.is_word())).concat()
}
