//! Judges numbers and text.

mod attempt;
mod layout;
mod mislabelled;
mod names;
mod shortfall;
mod surplus;

use std::collections::{BTreeMap, HashSet};

use attempt::{Attempt, spans};
use shortfall::Habits;

use super::key::{Key, Wanted};
use super::reply::{Reply, Slot};
use super::roles::{self, Role, Value};
use crate::apps::marking::verdict::{Finding, Scope, Verdict};

/// How many slots are tried as parts of the answer, in every combination.
const MAX_OPTIONAL_SLOTS: usize = 8;

/// `has_own_words` tells, for each case, whether the program printed a line that it does not print
/// in every case.
pub(super) fn judge(key: &Key, replies: &[Reply], has_own_words: &[bool]) -> Vec<Finding> {
    if !key.has_values() {
        return vec![Finding::passed(); replies.len()];
    }
    let all = roles::values(replies, key.kind);
    let has_results = all.iter().flatten().any(Value::is_result);
    let attempts_with = |slots: &[Slot]| {
        let attempt = |case: usize| {
            let answer = &key.answers[case];
            let mut given = all[case].clone();
            given.retain(|value| value.is_result() || slots.contains(&value.slot));
            if given.is_empty() && !has_results && !answer.values.is_empty() {
                given = counters_or_last_echoes(&all[case], answer.values.len());
            }
            Attempt { key, answer, reply: &replies[case], all: &all[case], given }
        };
        Vec::from_iter((0..replies.len()).map(attempt))
    };
    let attempts = best_reading(attempts_with);
    let habits = Habits { has_results, is_echo_expected: is_echo_expected(key, replies) };
    let right = attempts.iter().filter(|attempt| attempt.is_right());
    let answering: HashSet<Slot> = right.flat_map(|it| &it.given).map(|value| value.slot).collect();
    let is_looked_up = is_looked_up(&attempts);

    let finding = |(attempt, &has_own_words): (&Attempt, &bool)| {
        if attempt.wanted().is_empty() {
            return surplus::where_none_is_expected(attempt);
        }
        if !attempt.is_right() {
            return (surplus::judge(attempt, &answering))
                .unwrap_or_else(|| shortfall::judge(attempt, &attempts, &habits, has_own_words));
        }
        let mut finding = layout::check(attempt, &attempt.given);
        if is_looked_up && finding.verdict == Verdict::Passed {
            let doubt = "each case's answer is written in the program, and not worked out";
            finding = Finding::to_check(doubt).within(Scope::Program);
        }
        finding.matching(spans(&attempt.given))
    };
    attempts.iter().zip(has_own_words).map(finding).collect()
}

/// The answer of a program that computes nothing else.
fn counters_or_last_echoes<'a>(values: &[Value<'a>], count: usize) -> Vec<Value<'a>> {
    let counters = roles::with_role(values, Role::Counter);
    if !counters.is_empty() {
        return counters;
    }
    let mut echoes = roles::with_role(values, Role::Echo);
    echoes.split_off(echoes.len().saturating_sub(count))
}

/// Echoes, counters and literals are a part of the answer if they make it right in most of the cases
/// where they are printed. `attempts_with` reads the program's output with some such slots.
fn best_reading<'a>(attempts_with: impl Fn(&[Slot]) -> Vec<Attempt<'a>>) -> Vec<Attempt<'a>> {
    let count_right = |attempts: &[Attempt]| attempts.iter().filter(|it| it.is_right()).count();
    let mut best = attempts_with(&[]);
    let mut most = count_right(&best);
    let candidates = optional_slots(&best);
    for mask in 1..1_usize << candidates.len() {
        if most == best.len() {
            break;
        }
        let indexes = (0..candidates.len()).filter(|index| mask >> index & 1 == 1);
        let slots = Vec::from_iter(indexes.map(|index| candidates[index]));
        let attempts = attempts_with(&slots);
        let changed =
            attempts.iter().filter(|it| it.given.iter().any(|it| slots.contains(&it.slot)));
        let (helped, harmed): (Vec<_>, Vec<_>) = changed.partition(|attempt| attempt.is_right());
        let right = count_right(&attempts);
        if right > most && helped.len() > harmed.len() {
            best = attempts;
            most = right;
        }
    }
    best
}

/// The slots that are no results, but start with an expected value in some case.
fn optional_slots(attempts: &[Attempt]) -> Vec<Slot> {
    let mut slots = Vec::new();
    for attempt in attempts {
        let mut seen = HashSet::new();
        for value in attempt.all.iter().filter(|it| !it.is_result() && seen.insert(it.slot)) {
            if slots.len() < MAX_OPTIONAL_SLOTS
                && !slots.contains(&value.slot)
                && attempt.wanted().iter().any(|wanted| attempt.fits(wanted, value))
            {
                slots.push(value.slot);
            }
        }
    }
    slots
}

/// Whether the first or the last expected value is the same part of the input in every case.
fn is_echo_expected(key: &Key, replies: &[Reply]) -> bool {
    let is_echo = |pick: fn(&[Wanted]) -> Option<&Wanted>| {
        let cases = key.answers.iter().zip(replies);
        let history =
            cases.filter_map(|(it, reply)| Some((vec![&pick(&it.values)?.token], reply.input)));
        roles::echoed_places(&Vec::from_iter(history)) != 0
    };
    is_echo(<[_]>::first) || is_echo(<[_]>::last)
}

/// Whether the program has a literal of its own for each case, apart from one `else`, where the
/// solution has not.
fn is_looked_up(attempts: &[Attempt]) -> bool {
    let mut uses: BTreeMap<Slot, usize> = BTreeMap::new();
    for Attempt { given, .. } in attempts {
        if given.is_empty() || given.iter().any(|value| !value.item.is_literal) {
            return false;
        }
        *uses.entry(given[0].slot).or_default() += 1;
    }
    uses.len() > 2
        && uses.values().filter(|&&count| count > 1).count() <= 1
        && attempts.iter().flat_map(Attempt::wanted).any(|wanted| !wanted.is_literal)
}
