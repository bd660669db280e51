//! Words as they decide an answer: "prime" is one term, and "not a prime" another.

use std::collections::{BTreeSet, HashSet};
use std::fmt;

use super::reply::Item;
use crate::order::set_of;

const NEGATIONS: [&str; 9] =
    ["not", "non", "never", "neither", "nor", "cannot", "isnt", "doesnt", "cant"];
/// Words that decide nothing, and that a negation reaches past.
const FILLERS: &str = "a an and are as at be been by can do does for has have in is it its of on \
    or that the this to was were will you your";
const ORDINALS: &str = "first second third st nd rd one two three other another alpha beta";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Term {
    /// In lower case, unless it is a single letter, which may be a grade.
    word: String,
    pub(super) is_negated: bool,
}

impl Term {
    pub(super) fn new(word: &str) -> Self {
        let lower = word.to_lowercase();
        let is_negation =
            NEGATIONS.contains(&&*lower) || lower.ends_with("n't") || lower.ends_with("n’t");
        let word = match word.chars().count() {
            _ if is_negation => "not".to_owned(),
            1 => word.to_owned(),
            _ => lower,
        };
        Self { word, is_negated: false }
    }

    pub(super) fn is_negation(&self) -> bool {
        self.word == "not"
    }

    pub(super) fn is_negative(&self) -> bool {
        self.is_negated || self.is_negation() || self.is_no()
    }

    /// "No" may deny something, or be short for "number".
    pub(super) fn is_no(&self) -> bool {
        self.word == "no"
    }

    pub(super) fn is_filler(&self) -> bool {
        self.is_one_of(FILLERS)
    }

    /// Whether it only numbers or letters a value.
    pub(super) fn is_ordinal(&self) -> bool {
        self.word.chars().count() == 1 || self.is_one_of(ORDINALS)
    }

    /// `words` has blanks between them.
    pub(super) fn is_one_of(&self, words: &str) -> bool {
        words.split_ascii_whitespace().any(|word| word == self.word)
    }

    pub(super) fn opposite(&self) -> Self {
        Self { word: self.word.clone(), is_negated: !self.is_negated }
    }

    /// Itself, and the terms of which it may be a form, as "passed" is of "pass".
    fn stems(&self) -> impl Iterator<Item = Self> {
        let stems = ["d", "ed", "es"].into_iter().filter_map(|it| self.word.strip_suffix(it));
        // "a" is the article, but "b" can only be the grade.
        let is_letter = self.word.chars().count() == 1 && self.word != "a";
        let cases = is_letter.then(|| [self.word.to_uppercase(), self.word.to_lowercase()]);
        let words = std::iter::once(&*self.word).chain(stems.filter(|stem| stem.len() > 3));
        let words = words.map(String::from).chain(cases.into_iter().flatten());
        words.map(|word| Self { word, is_negated: self.is_negated })
    }

    /// Whether the two name the same thing, as "max" and "maximum" do.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_short_for = |a: &str, b: &str| a == b || (a.len() >= 3 && b.starts_with(a));
        is_short_for(&self.word, &other.word) || is_short_for(&other.word, &self.word)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_negated { "not " } else { "" }, self.word)
    }
}

pub(super) struct Vocabulary<'a>(HashSet<&'a Term>);

impl<'a> Vocabulary<'a> {
    pub(super) fn new(terms: impl IntoIterator<Item = &'a Term>) -> Self {
        Self(terms.into_iter().collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The term that `said` is, or is a form of.
    pub(super) fn find(&self, said: &Term) -> Option<&'a Term> {
        if self.is_empty() {
            return None;
        }
        said.stems().find_map(|stem| self.0.get(&stem).copied())
    }

    /// Whether `said` affirms or denies one of them.
    pub(super) fn is_about(&self, said: &Term) -> bool {
        self.find(said).is_some() || self.find(&said.opposite()).is_some()
    }

    pub(super) fn has_negated(&self) -> bool {
        self.0.iter().any(|term| term.is_negated)
    }
}

/// What is in every list.
pub(super) fn common(lists: &[Vec<Term>]) -> BTreeSet<Term> {
    let sets = lists.iter().map(|list| set_of(list.iter().cloned()));
    sets.reduce(|a, b| &a & &b).unwrap_or_default()
}

/// The terms of some words. A negation is a term itself, and negates the next word on its line.
pub(super) fn terms<'a>(words: impl IntoIterator<Item = &'a Item>) -> Vec<(Term, &'a Item)> {
    let mut found: Vec<(Term, &Item)> = Vec::new();
    let mut negated_line = None;
    let mut line_of_or = None;
    for item in words {
        let mut term = Term::new(&item.token.text);

        let follows_or = line_of_or == Some(item.line);
        line_of_or = (term.word == "or").then_some(item.line);
        if term.is_negation() {
            // "Prime or not" denies nothing.
            if follows_or {
                continue;
            }
            negated_line = Some(item.line);
        } else if negated_line.is_some() && !Term::new(&term.word.to_lowercase()).is_filler() {
            term.is_negated = negated_line.take() == Some(item.line);
        }
        found.push((term, item));
    }
    found
}

/// `terms` without the negations that a negated term has in it.
pub(super) fn without_negations(terms: impl IntoIterator<Item = Term>) -> Vec<Term> {
    let mut kept: Vec<Term> = Vec::new();
    for term in terms {
        if term.is_negated {
            kept.truncate(kept.iter().rposition(Term::is_negation).unwrap_or(kept.len()));
        }
        kept.push(term);
    }
    kept
}

pub(super) fn phrase(terms: &[Term]) -> String {
    Vec::from_iter(terms.iter().map(Term::to_string)).join(" ")
}
