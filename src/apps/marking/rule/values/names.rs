//! Telling values apart by their labels. Each function takes the expected values as they were
//! matched, in the key's order.

use super::attempt::Attempt;
use crate::apps::marking::rule::key::Source;
use crate::apps::marking::rule::labels::label;
use crate::apps::marking::rule::roles::{Role, Value};
use crate::apps::marking::rule::terms::Term;

const MAX_NAMES: usize = 20;

/// The words of an expected value's label that no other value's has.
struct Name<'v, 'a> {
    value: &'v Value<'a>,
    words: Vec<Term>,
}

fn names<'v, 'a>(attempt: &Attempt, matched: &'v [Value<'a>]) -> Vec<Name<'v, 'a>> {
    let wanted = attempt.wanted();
    let is_labelled = |&at: &usize| {
        let is_in_list = attempt.key.source == Source::Solution
            && at > 0
            && wanted[at].slot == wanted[at - 1].slot;
        !wanted[at].token.is_word() && !wanted[at].label.is_empty() && !is_in_list
    };
    let labelled = Vec::from_iter((0..wanted.len()).filter(is_labelled).take(MAX_NAMES));
    let name = |&at: &usize| {
        let others =
            labelled.iter().filter(|&&other| other != at).flat_map(|&it| &wanted[it].label);
        let mut words = wanted[at].label.clone();
        words.retain(|word| !others.clone().any(|other| other.is_like(word)));
        Name { value: &matched[at], words }
    };
    labelled.iter().map(name).filter(|name| !name.words.is_empty()).collect()
}

/// How many of `words` are in the value's own label.
pub(super) fn shared_words(attempt: &Attempt, value: &Value, words: &[Term]) -> usize {
    let own = label(attempt.reply, value.index);
    words.iter().filter(|word| own.iter().any(|it| it.is_like(word))).count()
}

/// A value that lacks its own name, and either has another's or has left its own to an echo.
pub(super) fn crossed<'v, 'a>(
    attempt: &Attempt,
    matched: &'v [Value<'a>],
) -> Option<&'v Value<'a>> {
    let names = names(attempt, matched);
    let is_crossed = |Name { value, words }: &&Name| {
        let has = |words: &[Term]| shared_words(attempt, value, words) > 0;
        let has_others =
            |other: &Name| !other.value.token().accepts(value.token()) && has(&other.words);
        let has_taken_it = |echo: &Value| {
            echo.role == Role::Echo
                && !attempt.reply.lines[echo.item.line].is_prompt
                && echo.item.line > value.item.line
                && shared_words(attempt, echo, words) > 0
        };
        !has(words)
            && (has(&attempt.answer.echo_labels)
                || names.iter().any(has_others)
                || attempt.all.iter().any(has_taken_it))
    };
    names.iter().find(is_crossed).map(|name| name.value)
}

/// Whether each value has its own name, so that their order does not matter.
pub(super) fn are_all_given(attempt: &Attempt, matched: &[Value]) -> bool {
    let names = names(attempt, matched);
    names.len() == matched.len()
        && names.iter().all(|it| shared_words(attempt, it.value, &it.words) > 0)
}

/// Whether the matched values have more of their names than any of the `others` has.
pub(super) fn stand_out(attempt: &Attempt, matched: &[Value], others: &[Value]) -> bool {
    let names = names(attempt, matched);
    let stands_out = |name: &Name| {
        let own = shared_words(attempt, name.value, &name.words);
        others.iter().all(|other| shared_words(attempt, other, &name.words) < own)
    };
    !names.is_empty()
        && names.iter().all(stands_out)
        && others.iter().all(|it| shared_words(attempt, it, &attempt.answer.echo_labels) == 0)
}
