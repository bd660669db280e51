//! Telling values apart by their labels. `matched` are the expected values as the program printed
//! them, in the key's order.

use super::attempt::Attempt;
use crate::apps::marking::rule::consensus::{Meaning, Naming};
use crate::apps::marking::rule::families::Family;
use crate::apps::marking::rule::key::Source;
use crate::apps::marking::rule::labels::label;
use crate::apps::marking::rule::roles::Value;
use crate::apps::marking::rule::terms::Term;

pub(super) const MAX_NAMES: usize = 20;

/// What an expected value's label has, and no other value's.
pub(super) struct Name {
    /// The value's index among the expected ones.
    pub(super) at: usize,
    pub(super) words: Vec<Term>,
    pub(super) families: Vec<Family>,
}

impl Name {
    /// Where a label first has it.
    pub(super) fn place_in(&self, label: &[Term]) -> Option<usize> {
        label.iter().position(|word| self.weight(word, label) > 0)
    }

    pub(super) fn is_in(&self, label: &[Term]) -> bool {
        self.place_in(label).is_some()
    }

    /// How much of it the value's label has.
    pub(super) fn score(&self, attempt: &Attempt, value: &Value) -> usize {
        let label = label(attempt.reply, value.index);
        label.iter().map(|word| self.weight(word, &label)).sum()
    }

    /// The very word counts for more than another of its family.
    fn weight(&self, word: &Term, label: &[Term]) -> usize {
        if self.words.iter().any(|own| own.is_like(word)) {
            return 2;
        }
        usize::from(Family::of(word, label).is_some_and(|family| self.families.contains(&family)))
    }
}

pub(super) fn names(attempt: &Attempt) -> Vec<Name> {
    let wanted = attempt.wanted();
    let is_labelled = |&at: &usize| {
        let is_in_list = attempt.key.source == Source::Solution
            && at > 0
            && wanted[at].slot == wanted[at - 1].slot;
        !wanted[at].token.is_word() && !wanted[at].label.is_empty() && !is_in_list
    };
    let labelled = Vec::from_iter((0..wanted.len()).filter(is_labelled).take(MAX_NAMES));
    let name = |&at: &usize| {
        let mut words = wanted[at].label.clone();
        let mut families = Family::all_in(&words);
        for &other in labelled.iter().filter(|&&other| other != at) {
            let label = &wanted[other].label;
            let taken = Family::all_in(label);
            words.retain(|word| !label.iter().any(|other| other.is_like(word)));
            families.retain(|family| !taken.contains(family));
        }
        Name { at, words, families }
    };
    labelled.iter().map(name).filter(|name| !name.words.is_empty()).collect()
}

/// How many of `words` are in the value's own label.
pub(super) fn shared_words(attempt: &Attempt, value: &Value, words: &[Term]) -> usize {
    let own = label(attempt.reply, value.index);
    words.iter().filter(|word| own.iter().any(|it| it.is_like(word))).count()
}

/// The expected values, if each is given under its own name, so that their order does not matter.
pub(super) fn find_all<'a>(attempt: &Attempt<'a>) -> Option<Vec<Value<'a>>> {
    let wanted = attempt.wanted();
    let names = names(attempt);
    if names.len() != wanted.len() {
        return None;
    }
    let mut matched: Vec<Value> = Vec::new();
    for name in &names {
        let is_free = |value: &&Value| matched.iter().all(|taken| taken.index != value.index);
        let fitting = attempt.given.iter().filter(|value| attempt.fits(&wanted[name.at], value));
        let best = *fitting.filter(is_free).max_by_key(|value| name.score(attempt, value))?;
        if name.score(attempt, &best) == 0 {
            return None;
        }
        matched.push(best);
    }
    Some(matched)
}

/// Whether the matched values have more of their names than any of the `others` has.
pub(super) fn stand_out(attempt: &Attempt, matched: &[Value], others: &[Value]) -> bool {
    let names = names(attempt);
    let stands_out = |name: &Name| {
        let own = name.score(attempt, &matched[name.at]);
        others.iter().all(|other| name.score(attempt, other) < own)
    };
    !names.is_empty()
        && names.iter().all(stands_out)
        && others.iter().all(|it| shared_words(attempt, it, &attempt.answer.echo_labels) == 0)
}

/// Whether another of the values is equal to it, so that either's label would do.
pub(super) fn has_twin(matched: &[Value], at: usize) -> bool {
    let value = &matched[at];
    let is_equal = |other: &Value| {
        other.token().accepts(value.token()) || value.token().accepts(other.token())
    };
    matched.iter().any(|other| other.index != value.index && is_equal(other))
}

/// What the program calls those of the values that are no items of a list.
pub(super) fn namings(attempt: &Attempt, matched: &[Value]) -> Vec<Naming> {
    if matched.len() > MAX_NAMES {
        return Vec::new();
    }
    let names = names(attempt);
    let labels = Vec::from_iter(matched.iter().map(|value| label(attempt.reply, value.index)));
    let all = Vec::from_iter(labels.iter().map(|label| Meaning::all_in(label)));
    let mut namings = Vec::new();
    for (at, value) in matched.iter().enumerate() {
        let mut others = (0..matched.len()).filter(|&other| other != at);
        let mut meanings = all[at].clone();
        meanings.retain(|meaning| others.clone().all(|other| !all[other].contains(meaning)));
        let is_in_list =
            others.any(|other| matched[other].slot == value.slot && all[other].is_empty());
        if meanings.is_empty() || is_in_list || has_twin(matched, at) || value.token().is_word() {
            continue;
        }
        namings.push(Naming {
            value: attempt.wanted()[at].token.text.clone(),
            meanings,
            is_confirmed: names.iter().any(|name| name.at == at && name.is_in(&labels[at])),
            quote: attempt.reply.quote(value.item),
            span: value.token().span.clone(),
        });
    }
    namings
}
