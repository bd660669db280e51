//! The verdict where a program gives the expected values, and more.

use std::collections::{BTreeMap, HashSet};

use super::attempt::{Attempt, has_list, quote_values, spans};
use super::{layout, names};
use crate::apps::marking::rule::number::Likeness;
use crate::apps::marking::rule::reply::{Reply, Slot};
use crate::apps::marking::rule::roles::Value;
use crate::apps::marking::verdict::{Finding, Scope};

/// A question about more lines than this is not only about their wording.
const MAX_QUOTED_LINES: usize = 3;

/// `None` if the expected values are not among the given ones. `answering` are the slots that give
/// the program's right answers.
pub(super) fn judge(attempt: &Attempt, answering: &HashSet<Slot>) -> Option<Finding> {
    let findings = matchings(attempt).into_iter().map(|matched| {
        let indexes = matched.iter().map(|value| value.index).collect();
        Split { attempt, matched: &matched, indexes }.finding(answering).matching(spans(&matched))
    });
    findings.min_by_key(|finding| finding.verdict)
}

/// For a case that has no values, where others have.
pub(super) fn where_none_is_expected(attempt: &Attempt) -> Finding {
    let Some(value) = attempt.given.iter().find(|value| !value.item.is_literal) else {
        return Finding::passed();
    };
    let reason = format!("expected no value, and it printed {}", attempt.reply.quote(value.item));
    Finding::to_check(reason).at(&value.token().span)
}

/// The likeliest ways in which the expected values lie among the given ones: as late as they can,
/// as early, by their labels, and as all that one statement prints, or prints on one line.
fn matchings<'a>(attempt: &Attempt<'a>) -> Vec<Vec<Value<'a>>> {
    const MAX_GROUPS: usize = 3;
    let given = &attempt.given;
    let wanted = attempt.wanted();
    let mut found = Vec::new();
    if given.len() <= wanted.len() {
        return found;
    }
    if let Some(mut last) =
        attempt.find_in_order(wanted.iter().rev(), given.iter().rev(), Likeness::Same)
    {
        last.reverse();
        found.push(last);
    }
    found.extend(attempt.find_in_order(wanted, given, Likeness::Same));
    found.extend(names::find_all(attempt));
    let mut groups: BTreeMap<(Slot, Option<usize>), Vec<Value>> = BTreeMap::new();
    for value in given {
        for line in [None, Some(value.item.line)] {
            groups.entry((value.slot, line)).or_default().push(*value);
        }
    }
    found.extend(groups.into_values().rev().filter(|it| attempt.are_expected(it)).take(MAX_GROUPS));
    found
}

/// The given values as the expected ones and the rest.
struct Split<'s, 'a> {
    attempt: &'s Attempt<'a>,
    matched: &'s [Value<'a>],
    indexes: HashSet<usize>,
}

impl<'s, 'a> Split<'s, 'a> {
    fn is_matched(&self, value: &Value) -> bool {
        self.indexes.contains(&value.index)
    }

    fn finding(&self, answering: &HashSet<Slot>) -> Finding {
        let Self { attempt, matched, .. } = *self;
        let reply = attempt.reply;
        let surplus =
            Vec::from_iter(attempt.given.iter().filter(|it| !self.is_matched(it)).copied());
        let expected = quote_values(attempt.wanted());
        let first = &surplus[0];
        if let Some(value) = self.extra_item(answering).or(self.second_answer(first)) {
            let reason =
                format!("expected only {expected}, but it printed {}", reply.quote(value.item));
            return Finding::failed(reason).at(&value.token().span);
        }
        let lines: HashSet<usize> = matched.iter().map(|value| value.item.line).collect();
        let slots: HashSet<Slot> = matched.iter().map(|value| value.slot).collect();
        let is_apart = |it: &Value| {
            it.is_regular && !lines.contains(&it.item.line) && !slots.contains(&it.slot)
        };
        let finding = if !surplus.iter().all(is_apart) {
            None
        } else if names::stand_out(attempt, matched, &surplus) {
            return layout::check(attempt, matched);
        } else {
            question_of_wording(reply, &surplus)
        };
        let plain = || {
            Finding::to_check(format!("beside {expected} it printed {}", reply.quote(first.item)))
        };
        finding.unwrap_or_else(plain).at(&first.token().span)
    }

    /// An item too many in a list. It is joined to the list as the other items are, or is all else
    /// that the list's line has.
    fn extra_item(&self, answering: &HashSet<Slot>) -> Option<&'s Value<'a>> {
        let Attempt { key, reply, given, .. } = self.attempt;
        if key.answers.iter().all(|answer| answer.values.len() < 2) {
            return None;
        }
        let is_one_list = |pair: &[Value]| {
            pair[0].slot == pair[1].slot || pair.iter().all(|value| answering.contains(&value.slot))
        };
        let inner = given
            .windows(2)
            .filter(|it| is_one_list(it) && it.iter().all(|it| self.is_matched(it)));
        let joints: HashSet<Joint> = inner.map(|pair| Joint::of(pair, reply)).collect();
        let worded_lines: HashSet<usize> = reply.words().map(|item| item.line).collect();
        let is_row =
            has_list(self.matched) && self.matched[0].item.line == self.matched[1].item.line;

        let edges =
            given.windows(2).filter(|it| self.is_matched(&it[0]) != self.is_matched(&it[1]));
        for pair in edges {
            let extra = if self.is_matched(&pair[0]) { &pair[1] } else { &pair[0] };
            let joint = Joint::of(pair, reply);
            let is_bare = joint.is_in_line && joint.words.is_empty();
            let between = &reply.text[pair[0].token().span.end..pair[1].token().span.start];
            let is_all_else = is_row
                && is_bare
                && between.trim_matches([' ', ',']).is_empty()
                && (!worded_lines.contains(&extra.item.line) || reply.ends_line(extra.index));
            if is_all_else || (is_one_list(pair) && (is_bare || joints.contains(&joint))) {
                return Some(extra);
            }
        }
        None
    }

    /// `other`, if another statement prints it in the very words of the answer.
    fn second_answer<'v>(&self, other: &'v Value<'a>) -> Option<&'v Value<'a>> {
        let [only] = self.matched else { return None };
        let is_second = other.slot != only.slot
            && other.token().text != only.token().text
            && self.attempt.reply.are_worded_alike(other.item, only.item);
        is_second.then_some(other)
    }
}

/// What lies between two values.
#[derive(PartialEq, Eq, Hash)]
struct Joint<'a> {
    after: Slot,
    is_in_line: bool,
    words: Vec<&'a str>,
}

impl<'a> Joint<'a> {
    fn of(pair: &[Value], reply: &'a Reply) -> Self {
        let between = reply.items[pair[0].index + 1..pair[1].index].iter();
        Self {
            after: pair[0].slot,
            is_in_line: pair[0].item.line == pair[1].item.line,
            words: between.filter(|it| it.token.is_word()).map(|it| &*it.token.text).collect(),
        }
    }
}

/// The question, if the extra values are on a few lines that say what they are.
fn question_of_wording(reply: &Reply, surplus: &[Value]) -> Option<Finding> {
    let mut lines = Vec::from_iter(surplus.iter().map(|value| value.item.line));
    lines.dedup();
    let has_label =
        |&line: &usize| reply.on_line(line).iter().any(|it| it.is_literal && it.token.is_word());
    if lines.len() > MAX_QUOTED_LINES || !lines.iter().all(has_label) {
        return None;
    }
    let quotes = Vec::from_iter(lines.into_iter().map(|line| reply.quote_wording(line)));
    let reason = format!("beside the answer it prints {}", quotes.join(", "));
    Some(Finding::to_check(reason).within(Scope::Wording))
}
