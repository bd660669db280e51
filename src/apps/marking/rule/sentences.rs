//! The words of each line, and which lines are a program's wording.

use std::collections::{HashMap, HashSet};

use super::reply::Item;
use super::roles::Value;
use super::terms::{Term, terms};

/// The words of a line, with no echo or number among them.
pub(super) struct Sentence<'a> {
    /// In lower case. By this it is found in other cases.
    pub(super) text: String,
    pub(super) terms: Vec<(Term, &'a Item)>,
}

/// The lines of each case, with their literal words and those of their results that `counts`.
pub(super) fn sentences<'a>(
    values: &[Vec<Value<'a>>],
    counts: impl Fn(&Item) -> bool,
) -> Vec<Vec<Sentence<'a>>> {
    let is_said = |value: &&Value| {
        value.token().is_word()
            && (value.item.is_literal || (value.is_result() && counts(value.item)))
    };
    let sentence = |words: &[&'a Item]| Sentence {
        text: Vec::from_iter(words.iter().map(|it| &*it.token.text)).join(" ").to_lowercase(),
        terms: terms(words.iter().copied()),
    };
    let of_case = |values: &Vec<Value<'a>>| {
        let words = Vec::from_iter(values.iter().filter(is_said).map(|value| value.item));
        words.chunk_by(|a, b| a.line == b.line).map(sentence).collect()
    };
    values.iter().map(of_case).collect()
}

/// For each case, the lines that are not printed in every case. The rest is wording.
pub(super) fn varying<'s, 'a>(all: &'s [Vec<Sentence<'a>>]) -> Vec<Vec<&'s Sentence<'a>>> {
    let mut cases_with: HashMap<&str, usize> = HashMap::new();
    for case in all {
        for text in HashSet::<&str>::from_iter(case.iter().map(|sentence| &*sentence.text)) {
            *cases_with.entry(text).or_default() += 1;
        }
    }
    let varies = |sentence: &&Sentence| cases_with[&*sentence.text] < all.len();
    all.iter().map(|case| case.iter().filter(varies).collect()).collect()
}
