//! The verdict where the expected values are not among those that a program gives.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::attempt::{Attempt, has_list, quote_values, spans};
use super::{layout, mislabelled, names};
use crate::apps::marking::rule::key::{Source, Wanted};
use crate::apps::marking::rule::number::Likeness;
use crate::apps::marking::rule::reply::Slot;
use crate::apps::marking::rule::roles::{Kind, Role, Value};
use crate::apps::marking::rule::terms::phrase;
use crate::apps::marking::rule::tokens::Token;
use crate::apps::marking::verdict::{Finding, Scope, Verdict};
use crate::error::quoted;
use crate::order::Order;

/// Longer lists are not searched in any order.
const MAX_UNORDERED: usize = 1000;

/// What all the cases show.
pub(super) struct Habits {
    pub(super) has_results: bool,
    /// Some part of the answer is the same part of the input in every case.
    pub(super) is_echo_expected: bool,
}

/// It fails, unless there is a way in which it may be right all the same.
pub(super) fn judge(
    attempt: &Attempt,
    all: &[Attempt],
    habits: &Habits,
    has_own_words: bool,
) -> Finding {
    nearly_equal(attempt)
        .or_else(|| spaced_otherwise(attempt))
        .or_else(|| in_another_order(attempt))
        .or_else(|| in_order_on_screen(attempt))
        .or_else(|| among_the_rest(attempt, habits))
        .or_else(|| not_asked_for(attempt, all, habits))
        .or_else(|| in_words(attempt).filter(|_| has_own_words))
        .or_else(|| wrong_value(attempt))
        .unwrap_or_else(|| mismatch(attempt))
}

fn doubt(attempt: &Attempt, value: &Value, how: &str) -> Finding {
    let expected = quote_values(attempt.wanted());
    let printed = attempt.reply.quote(value.item);
    Finding::to_check(format!("expected {expected}, and it printed {printed}{how}"))
        .at(&value.token().span)
}

fn nearly_equal(attempt: &Attempt) -> Option<Finding> {
    let matched = attempt.find_in_order(attempt.wanted(), &attempt.given, Likeness::Near)?;
    let near = attempt.wanted().iter().zip(&matched).find(|(wanted, it)| !attempt.fits(wanted, it));
    Some(doubt(attempt, near.map_or(&matched[0], |(_, value)| value), ""))
}

/// Such as "1 0 1" for 101, or "65,67" for 65.67.
fn spaced_otherwise(attempt: &Attempt) -> Option<Finding> {
    fn joined<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> String {
        tokens.into_iter().flat_map(|token| token.text.chars()).filter(|&ch| ch != '.').collect()
    }
    let expected = joined(attempt.answer.tokens());
    // If the answer has just the input's letters, the spacing is what the task is about.
    let is_about_spacing =
        attempt.key.kind == Kind::Text && expected == joined(&attempt.reply.input.tokens);
    let is_it = expected == joined(attempt.given.iter().map(Value::token))
        && attempt.wanted().len() != attempt.given.len()
        && !is_about_spacing;
    is_it.then(|| doubt(attempt, &attempt.given[0], ", with other spacing"))
}

fn in_another_order(attempt: &Attempt) -> Option<Finding> {
    let Attempt { given, reply, .. } = attempt;
    let wanted = attempt.wanted();
    let mut left = Some(given).filter(|given| given.len() <= MAX_UNORDERED)?.clone();
    let mut matched = Vec::new();
    for wanted in wanted {
        let at = left.iter().position(|value| attempt.likeness(wanted, value) >= Likeness::Near)?;
        matched.push(left.remove(at));
    }
    if let Some(named) = names::find_all(attempt).filter(|_| left.is_empty()) {
        let passed = || Finding::passed().naming(names::namings(attempt, &named));
        return Some(
            mislabelled::check(attempt, &named).unwrap_or_else(passed).matching(spans(given)),
        );
    }
    let is_one_list = matched.len() > 1 && matched.iter().all(|it| it.slot == matched[0].slot);
    let is_about_order =
        layout::is_table(wanted) || wanted.iter().all(|it| reply.input.has(&it.token));
    if is_one_list && is_about_order {
        return None;
    }
    if let Some(mut finding) = mislabelled::check(attempt, &matched) {
        // Among other values, the match may be by chance.
        if !left.is_empty() {
            finding.verdict = Verdict::ToCheck;
        }
        return Some(finding);
    }
    let finding = match left.first() {
        Some(extra) => {
            let expected = quote_values(wanted);
            let extra_line = reply.quote(extra.item);
            let reason =
                format!("it has {expected} in another order, and also printed {extra_line}");
            Finding::to_check(reason).at(&extra.token().span)
        }
        None => {
            let moved = given.iter().zip(&matched).find(|(given, due)| given.index != due.index);
            doubt(attempt, moved.map_or(&given[0], |(given, _)| given), ", in another order")
        }
    };
    Some(finding.naming(names::namings(attempt, &matched)))
}

/// With `gotoxy`, a table can be printed in any order.
fn in_order_on_screen(attempt: &Attempt) -> Option<Finding> {
    if attempt.all.is_sorted_by_key(|value| value.item.place) {
        return None;
    }
    let mut placed = attempt.all.to_vec();
    placed.order_by(|value| value.item.place);
    let matched = attempt.find_in_order(attempt.wanted(), &placed, Likeness::Near)?;
    Some(doubt(attempt, &matched[0], ", in an order that only the screen shows"))
}

/// Among what was set aside. Echoes alone prove nothing if it has given another answer.
fn among_the_rest(attempt: &Attempt, habits: &Habits) -> Option<Finding> {
    let matched = attempt.find_in_order(attempt.wanted(), attempt.all, Likeness::Near)?;
    let are_echoes = matched.iter().all(|value| value.role == Role::Echo);
    let has_answered =
        !attempt.given.is_empty() && (habits.has_results || attempt.follows_whole_input());
    let may_be_right = !are_echoes || !has_answered || habits.is_echo_expected;
    may_be_right.then(|| doubt(attempt, &matched[0], " among other things"))
}

/// The solution may print more than the task asks for. The program must then leave that out in
/// every case, put nothing in its place, and have the rest of the answer.
fn not_asked_for(attempt: &Attempt, all: &[Attempt], habits: &Habits) -> Option<Finding> {
    let Attempt { key, answer, .. } = attempt;
    if key.source != Source::Solution {
        return None;
    }
    let slots: HashSet<Slot> = attempt.wanted().iter().map(|wanted| wanted.slot).collect();
    let has_only_words = !habits.has_results && !answer.terms.is_empty();
    let left_out: HashSet<Slot> =
        slots.into_iter().filter(|&it| has_only_words || is_left_out(it, all)).collect();
    let (missing, rest): (Vec<_>, Vec<_>) =
        attempt.wanted().iter().partition(|it| left_out.contains(&it.slot));
    let missing = *missing.first()?;
    let matched = attempt.find_in_order(rest.iter().copied(), &attempt.given, Likeness::Near)?;
    let matched: HashSet<usize> = matched.iter().map(|value| value.index).collect();

    let mut name = missing.label.clone();
    name.retain(|term| rest.iter().all(|wanted| !wanted.label.contains(term)));
    let others =
        attempt.all.iter().filter(|it| !it.item.is_literal && !matched.contains(&it.index));
    let has_the_label = others.clone().any(|value| names::shared_words(attempt, value, &name) > 0);
    let stands_in = others.clone().any(Value::is_result)
        && (rest.is_empty() || name.is_empty() || attempt.given.len() == attempt.wanted().len());
    let has_the_rest = !rest.is_empty() || !answer.terms.is_empty() || missing.is_literal;
    if !has_the_rest || stands_in || (has_the_label && !has_only_words) {
        return None;
    }
    Some(if name.is_empty() {
        Finding::to_check(format!(
            "it does not print the solution's {}",
            quoted(&missing.token.text)
        ))
    } else {
        let reason = format!(
            "it does not print the solution's value for {}, and fails if the task asks for that",
            quoted(&phrase(&name))
        );
        Finding::to_check(reason).within(Scope::Wording)
    })
}

/// Whether the program lacks the value of this slot of the solution's in most cases. In the others,
/// two values may be equal by chance.
fn is_left_out(slot: Slot, all: &[Attempt]) -> bool {
    let is_given = |attempt: &Attempt| {
        let wanted: &Wanted = attempt.wanted().iter().find(|wanted| wanted.slot == slot)?;
        Some(attempt.given.iter().any(|value| attempt.likeness(wanted, value) >= Likeness::Near))
    };
    let (given, lacking): (Vec<bool>, Vec<bool>) =
        all.iter().filter_map(is_given).partition(|&it| it);
    lacking.len() > given.len()
}

/// Words in place of all the values, or of a zero: "they are equal", or "no vowels".
fn in_words(attempt: &Attempt) -> Option<Finding> {
    let given = &attempt.given;
    let is_zero =
        |wanted: &&Wanted| wanted.token.number.as_ref().is_some_and(|it| it.value() == 0.0);
    let others = Vec::from_iter(attempt.wanted().iter().filter(|wanted| !is_zero(wanted)));
    let lacks_only_zeros = others.len() == given.len()
        && !has_list(given)
        && others.iter().zip(given).all(|(wanted, value)| attempt.fits(wanted, value));
    let last = attempt.reply.items.last().filter(|_| given.is_empty() || lacks_only_zeros)?;
    let expected = quote_values(attempt.wanted());
    Some(Finding::to_check(format!(
        "expected {expected}, and it printed {}",
        attempt.reply.quote(last)
    )))
}

/// Of several separate values, quotes the one that stands in for the first missing one: by its
/// label, or else the nearest of those that are not expected.
fn wrong_value(attempt: &Attempt) -> Option<Finding> {
    let Attempt { reply, given, .. } = attempt;
    let wanted = attempt.wanted();
    if given.len() < 2 || has_list(given) || wanted.len() > names::MAX_NAMES {
        return None;
    }
    let names = names::names(attempt);
    let score = |at: usize, value: &Value| {
        names.iter().find(|name| name.at == at).map_or(0, |name| name.score(attempt, value))
    };
    // A wrong value may equal another expected one, so the likeliest pairs are made first.
    let pairs = (0..wanted.len()).flat_map(|at| (0..given.len()).map(move |place| (at, place)));
    let mut pairs =
        Vec::from_iter(pairs.filter(|&(at, place)| attempt.fits(&wanted[at], &given[place])));
    pairs.order_by(|&(at, place)| (Reverse(score(at, &given[place])), at.abs_diff(place)));
    let mut missing = Vec::from_iter(0..wanted.len());
    let mut matched: Vec<Value> = Vec::new();
    let is_free =
        |value: &Value, matched: &[Value]| matched.iter().all(|taken| taken.index != value.index);
    for (at, place) in pairs {
        if missing.contains(&at) && is_free(&given[place], &matched) {
            missing.retain(|&other| other != at);
            matched.push(given[place]);
        }
    }
    let at = *missing.first()?;
    let left = Vec::from_iter(given.iter().filter(|value| is_free(value, &matched)));
    let distance = |value: &Value| match (&wanted[at].token.number, &value.token().number) {
        // With as many wrong values as missing ones, they pair up in order.
        (Some(expected), Some(printed)) if left.len() != missing.len() => {
            (expected.value() - printed.value()).abs()
        }
        _ => 0.0,
    };
    let instead = left
        .iter()
        .min_by(|a, b| score(at, b).cmp(&score(at, a)).then(distance(a).total_cmp(&distance(b))));
    let expected = quote_values(&wanted[at..=at]);
    let finding = match instead {
        Some(value) => {
            let reason = format!("expected {expected}, but it printed {}", reply.quote(value.item));
            Finding::failed(reason).at(&value.token().span)
        }
        None => Finding::failed(format!("expected {expected} too, but it printed no such value")),
    };
    Some(finding.matching(spans(&matched)))
}

/// Quotes the line of the value that stands where the first missing one should.
fn mismatch(attempt: &Attempt) -> Finding {
    const ITEMS_BEFORE: usize = 5;
    let Attempt { reply, given, .. } = attempt;
    let wanted = attempt.wanted();
    let right = wanted.iter().zip(given).take_while(|(wanted, value)| attempt.fits(wanted, value));
    let (matched, rest) = given.split_at(right.count());
    let missing = matched.len().min(wanted.len() - 1);
    let near = rest.first().or(matched.last()).map(|value| value.item).or(reply.items.last());
    let printed = near.map_or("no answer".to_owned(), |item| reply.quote(item));
    let expected = quote_values(&wanted[missing.saturating_sub(ITEMS_BEFORE)..]);
    let mut finding = Finding::failed(format!("expected {expected}, but it printed {printed}"));
    finding.offence = rest.first().map(|value| value.token().span.clone());
    finding.matching(spans(matched))
}
