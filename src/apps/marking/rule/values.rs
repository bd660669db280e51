//! Judges numbers, and text that is made from the input.

use std::collections::{BTreeMap, HashSet};

use super::key::{Answer, Key, Source, Wanted, shown};
use super::layout;
use super::number::Likeness;
use super::reply::{Reply, Slot};
use super::roles::{self, Kind, Role, Value};
use super::terms::{Term, phrase};
use super::tokens::Token;
use crate::apps::marking::verdict::{Finding, Verdict};
use crate::error::quoted;

/// How many slots are tried as parts of the answer, in every combination.
const MAX_OPTIONAL_SLOTS: usize = 8;
/// Longer lists are not tried in another order.
const MAX_REORDERED: usize = 1000;

/// `has_own_words` tells, for each case, whether the program printed a line that it does not print
/// in every case.
pub(super) fn judge(key: &Key, replies: &[Reply], has_own_words: &[bool]) -> Vec<Finding> {
    if key.answers.iter().all(|answer| answer.values.is_empty()) {
        return vec![Finding::passed(); replies.len()];
    }
    let all = roles::values(replies, key.kind);
    let judge = Judge {
        key,
        has_results: all.iter().flatten().any(|value| value.role == Role::Result),
        is_echo_expected: is_echo_expected(key, replies),
    };
    let slots = judge.answer_slots(replies, &all);
    let cases = Vec::from_iter((0..replies.len()).map(|index| Case {
        key,
        answer: &key.answers[index],
        reply: &replies[index],
        all: &all[index],
        given: judge.given(&key.answers[index], &all[index], &slots),
    }));
    let finding = |(case, &has_own_words): (&Case, _)| judge.finding(case, &cases, has_own_words);
    let mut findings = Vec::from_iter(cases.iter().zip(has_own_words).map(finding));
    if is_looked_up(&cases) {
        for finding in findings.iter_mut().filter(|it| it.verdict == Verdict::Passed) {
            let doubt = "each case's answer is written in the program, and not worked out";
            *finding = Finding::wording_to_check(doubt.into()).matching(finding.matches.clone());
        }
    }
    findings
}

/// One program in one case.
pub(super) struct Case<'a> {
    pub(super) key: &'a Key,
    pub(super) answer: &'a Answer,
    pub(super) reply: &'a Reply<'a>,
    pub(super) all: &'a [Value<'a>],
    /// The values that are the program's answer.
    pub(super) given: Vec<Value<'a>>,
}

struct Judge<'a> {
    key: &'a Key,
    has_results: bool,
    /// Some part of the answer is the same part of the input in every case.
    is_echo_expected: bool,
}

impl Judge<'_> {
    /// The echoes, counters and literals that are part of this program's answer: those that make it
    /// right in most of the cases where they are printed.
    fn answer_slots(&self, replies: &[Reply], all: &[Vec<Value>]) -> Vec<Slot> {
        let cases = || self.key.answers.iter().zip(all).zip(replies);
        let mut candidates = Vec::new();
        for ((answer, values), _) in cases() {
            let mut seen = HashSet::new();
            for value in values.iter().filter(|it| it.role != Role::Result && seen.insert(it.slot))
            {
                let fits = |wanted| likeness(self.key, wanted, value) == Likeness::Same;
                let has_room = candidates.len() < MAX_OPTIONAL_SLOTS;
                if has_room && !candidates.contains(&value.slot) && answer.values.iter().any(fits) {
                    candidates.push(value.slot);
                }
            }
        }
        let mut best = (0, Vec::new());
        for mask in 0..1_usize << candidates.len() {
            let indexes = (0..candidates.len()).filter(|index| mask >> index & 1 == 1);
            let slots = Vec::from_iter(indexes.map(|index| candidates[index]));
            let mut right = 0;
            let mut lead = 0;
            for ((answer, values), reply) in cases() {
                let given = self.given(answer, values, &slots);
                let is_right =
                    is_exactly(self.key, &answer.values, &given) && is_final(&given, values, reply);
                right += usize::from(is_right);
                if given.iter().any(|value| slots.contains(&value.slot)) {
                    lead += if is_right { 1 } else { -1 };
                }
            }
            if right > best.0 && (mask == 0 || lead > 0) {
                best = (right, slots);
            }
            if right == all.len() && best.0 == right {
                break;
            }
        }
        best.1
    }

    fn given<'a>(&self, answer: &Answer, values: &[Value<'a>], slots: &[Slot]) -> Vec<Value<'a>> {
        let those =
            |test: &dyn Fn(&Value) -> bool| Vec::from_iter(values.iter().copied().filter(test));
        let given = those(&|value| value.role == Role::Result || slots.contains(&value.slot));
        if !given.is_empty() || self.has_results || answer.values.is_empty() {
            return given;
        }
        // It computes nothing else, so its answer is what it counts, or the last that it repeats.
        let counters = those(&|value| value.role == Role::Counter);
        if !counters.is_empty() {
            return counters;
        }
        let mut echoes = those(&|value| value.role == Role::Echo);
        echoes.split_off(echoes.len().saturating_sub(answer.values.len()))
    }

    fn finding(&self, case: &Case, cases: &[Case], has_own_words: bool) -> Finding {
        let Case { answer, reply, given, .. } = case;
        let wanted = &answer.values;
        if wanted.is_empty() {
            return unwanted(case);
        }
        if is_exactly(self.key, wanted, given) && is_final(given, case.all, reply) {
            return layout::check(case, given).matching(spans(given));
        }
        let findings =
            embeddings(case).into_iter().map(|matched| with_surplus(case, cases, &matched));
        if let Some(best) = findings.min_by_key(|finding| finding.verdict) {
            return best;
        }
        if let Some(finding) = self.doubt(case, cases, has_own_words) {
            return finding;
        }
        mismatch(case)
    }

    /// Why an answer that is not the expected one may be right all the same.
    fn doubt(&self, case: &Case, cases: &[Case], has_own_words: bool) -> Option<Finding> {
        let Case { answer, reply, given, all, key } = case;
        let wanted = &answer.values;
        let expected = quoted(&shown(wanted));
        let doubt = |value: &Value, how: &str| {
            let reason =
                format!("expected {expected}, and it printed {}{how}", reply.quote(value.item));
            Some(Finding::to_check(reason).at(&value.token().span))
        };
        if let Some(matched) = in_order(key, wanted.iter(), given.iter(), Likeness::Near) {
            let mut pairs = wanted.iter().zip(&matched);
            let near = pairs.find(|(wanted, value)| likeness(key, wanted, value) == Likeness::Near);
            return doubt(near.map_or(&matched[0], |(_, value)| value), "");
        }
        let letters = |tokens: &mut dyn Iterator<Item = &Token>| {
            String::from_iter(tokens.flat_map(|it| it.text.chars()).filter(|&ch| ch != '.'))
        };
        let joined = letters(&mut wanted.iter().map(|it| &it.token));
        // If the answer has just the input's letters, the spacing is what the task is about.
        if joined == letters(&mut given.iter().map(Value::token))
            && wanted.len() != given.len()
            && (key.kind == Kind::Numbers || joined != letters(&mut reply.input.iter()))
        {
            return doubt(given.first()?, ", with other spacing");
        }
        if let Some(matched) = in_any_order(key, wanted, given) {
            if matched.len() == given.len() && layout::are_labelled(case, &matched) {
                return Some(Finding::passed().matching(spans(&matched)));
            }
            let is_list = matched.len() > 1 && matched.iter().all(|it| it.slot == matched[0].slot);
            let is_typed = |wanted: &Wanted| reply.input.iter().any(|it| wanted.token.repeats(it));
            let is_about_order = wanted.iter().all(is_typed) || layout::is_table(wanted);
            if !(is_list && is_about_order) {
                return doubt(&given[0], ", in another order");
            }
        }
        if let Some(matched) = in_order(key, wanted.iter(), all.iter(), Likeness::Near) {
            let is_echo = matched.iter().all(|value| value.role == Role::Echo);
            // It has given another answer, by itself or after repeating the whole input.
            let follows_input =
                given.first().is_some_and(|first| starts_with_input(all, first, reply));
            let is_replaced = !given.is_empty() && (self.has_results || follows_input);
            if !(is_echo && is_replaced) || self.is_echo_expected {
                return doubt(&matched[0], " among other things");
            }
        }
        if key.source == Source::Solution
            && let Some(missing) = never_printed(case, cases)
        {
            let label = phrase(&missing.label);
            let what = if label.is_empty() {
                "one of".into()
            } else {
                format!("{} among", quoted(&label))
            };
            return Some(Finding::wording_to_check(format!(
                "it does not print {what} the solution's values"
            )));
        }
        // Such as "no vowels" for 0.
        let last = reply.items.last().filter(|_| has_own_words && given.len() < wanted.len())?;
        let is_only_words = given.is_empty() && !reply.items.is_empty();
        let has_zero =
            wanted.iter().any(|it| it.token.number.as_ref().is_some_and(|it| it.value() == 0.0));
        let is_list = wanted.len() > 1
            && given
                .iter()
                .any(|it| given.iter().filter(|other| other.slot == it.slot).nth(1).is_some());
        (is_only_words || (has_zero && !is_list && in_order_within(case))).then(|| {
            Finding::to_check(format!("expected {expected}, and it printed {}", reply.quote(last)))
        })
    }
}

/// Whether all that was given is expected, in that order.
fn in_order_within(case: &Case) -> bool {
    let mut wanted = case.answer.values.iter();
    case.given.iter().all(|value| wanted.any(|it| likeness(case.key, it, value) == Likeness::Same))
}

fn spans<'a>(values: &'a [Value]) -> impl Iterator<Item = std::ops::Range<usize>> + 'a {
    values.iter().map(|value| value.token().span.clone())
}

fn likeness(key: &Key, wanted: &Wanted, value: &Value) -> Likeness {
    let printed = value.token();
    let likeness = wanted.token.likeness(printed);
    match (&wanted.token.number, &printed.number) {
        (Some(expected), Some(printed)) if value.item.follows_dash => {
            likeness.max(expected.likeness(&printed.negated()))
        }
        // The solution may round or divide where the task does not ask it to.
        (Some(expected), Some(printed)) if key.source == Source::Solution => {
            let is_finer = printed.value().fract() != 0.0
                && [printed.value().trunc(), printed.value().round()].contains(&expected.value())
                && !wanted.token.text.contains('.');
            likeness.max(if is_finer { Likeness::Near } else { Likeness::Different })
        }
        (None, None) if key.is_about_case && wanted.token.text != printed.text => {
            Likeness::Different
        }
        _ => likeness,
    }
}

fn is_exactly(key: &Key, wanted: &[Wanted], given: &[Value]) -> bool {
    wanted.len() == given.len()
        && wanted.iter().zip(given).all(|(a, b)| likeness(key, a, b) == Likeness::Same)
}

/// An answer that only repeats input must come last, and after nothing but plain echoes. That
/// tells "Largest of a, b and c is a" from "b is greater than a".
fn is_final(given: &[Value], all: &[Value], reply: &Reply) -> bool {
    if given.is_empty() || given.iter().any(|value| value.role != Role::Echo) {
        return true;
    }
    let echoes = Vec::from_iter(all.iter().filter(|value| value.role == Role::Echo));
    let before = &echoes[..echoes.len() - given.len()];

    echoes[before.len()].index == given[0].index
        && (starts_with_input(all, &given[0], reply) || before.iter().all(|value| value.is_regular))
}

/// Whether the echoes before `first` are the whole input, in order.
fn starts_with_input(all: &[Value], first: &Value, reply: &Reply) -> bool {
    let before =
        Vec::from_iter(all.iter().filter(|it| it.role == Role::Echo && it.index < first.index));
    before.len() == reply.input.len()
        && before.iter().zip(reply.input).all(|(value, typed)| value.token().repeats(typed))
}

fn is_echo_expected(key: &Key, replies: &[Reply]) -> bool {
    let is_echo = |pick: fn(&[Wanted]) -> Option<&Wanted>| {
        let cases = key.answers.iter().zip(replies);
        let history =
            cases.filter_map(|(it, reply)| Some((vec![&pick(&it.values)?.token], reply.input)));
        roles::echoed_places(&Vec::from_iter(history)) != 0
    };
    is_echo(<[_]>::first) || is_echo(<[_]>::last)
}

/// The first values that have `wanted` among them in that order.
fn in_order<'w, 'v, 'a: 'v>(
    key: &Key,
    wanted: impl Iterator<Item = &'w Wanted>,
    mut values: impl Iterator<Item = &'v Value<'a>>,
    least: Likeness,
) -> Option<Vec<Value<'a>>> {
    wanted
        .map(|wanted| values.find(|value| likeness(key, wanted, value) >= least).copied())
        .collect()
}

fn in_any_order<'a>(key: &Key, wanted: &[Wanted], given: &[Value<'a>]) -> Option<Vec<Value<'a>>> {
    let mut left = Some(given.to_vec()).filter(|_| given.len() <= MAX_REORDERED)?;
    let take = |wanted| {
        let at = left.iter().position(|value| likeness(key, wanted, value) >= Likeness::Near)?;
        Some(left.remove(at))
    };
    wanted.iter().map(take).collect()
}

/// The likeliest ways in which the expected values lie among the given ones.
fn embeddings<'a>(case: &Case<'a>) -> Vec<Vec<Value<'a>>> {
    let Case { key, answer, given, .. } = case;
    let wanted = &answer.values;
    if given.len() <= wanted.len() {
        return Vec::new();
    }
    let mut found = Vec::new();
    if let Some(mut last) = in_order(key, wanted.iter().rev(), given.iter().rev(), Likeness::Same) {
        last.reverse();
        found.push(last);
    }
    found.extend(in_order(key, wanted.iter(), given.iter(), Likeness::Same));
    let mut groups: BTreeMap<(Slot, Option<usize>), Vec<Value>> = BTreeMap::new();
    for value in given {
        for line in [None, Some(value.item.line)] {
            groups.entry((value.slot, line)).or_default().push(*value);
        }
    }
    found.extend(groups.into_values().rev().filter(|group| is_exactly(key, wanted, group)).take(3));
    found
}

/// The verdict where `matched` is the expected answer, and the program gave more.
fn with_surplus(case: &Case, cases: &[Case], matched: &[Value]) -> Finding {
    let Case { reply, given, answer, key, .. } = case;
    let indexes: HashSet<usize> = matched.iter().map(|value| value.index).collect();
    let is_matched = |value: &Value| indexes.contains(&value.index);
    let surplus = Vec::from_iter(given.iter().filter(|value| !is_matched(value)));
    let expected = quoted(&shown(&answer.values));
    let too_many = |value: &Value| {
        let reason =
            format!("expected only {expected}, but it printed {}", reply.quote(value.item));
        Finding::failed(reason).at(&value.token().span).matching(spans(matched))
    };

    // A list has an item too many if that is joined to it as its other items are.
    let is_list = key.answers.iter().any(|answer| answer.values.len() > 1);
    let joint = |pair: &[Value]| {
        let between = reply.items[pair[0].index + 1..pair[1].index].iter();
        let words = between.filter(|item| item.token.is_word()).map(|item| &*item.token.text);
        (pair[0].slot, pair[0].item.line == pair[1].item.line, Vec::from_iter(words))
    };
    let right = cases.iter().filter(|it| is_exactly(key, &it.answer.values, &it.given));
    let answering: HashSet<Slot> = right.flat_map(|it| &it.given).map(|value| value.slot).collect();
    let is_one_list = |pair: &&[Value]| {
        pair[0].slot == pair[1].slot || pair.iter().all(|value| answering.contains(&value.slot))
    };
    let pairs = || given.windows(2).filter(|_| is_list).filter(is_one_list);
    let joints: HashSet<_> =
        pairs().filter(|pair| pair.iter().all(is_matched)).map(joint).collect();
    for pair in pairs().filter(|pair| is_matched(&pair[0]) != is_matched(&pair[1])) {
        let joint = joint(pair);
        if joints.contains(&joint) || (joint.1 && joint.2.is_empty()) {
            return too_many(&pair[usize::from(is_matched(&pair[0]))]);
        }
    }
    // So it has if a line has nothing but the list and one more value.
    let has_loop = matched.windows(2).any(|pair| pair[0].slot == pair[1].slot);
    for pair in
        given.windows(2).filter(|pair| has_loop && is_matched(&pair[0]) != is_matched(&pair[1]))
    {
        let between = &reply.text[pair[0].token().span.end..pair[1].token().span.start];
        let has_label = || reply.on_line(pair[0].item.line).iter().any(|it| it.token.is_word());
        let ends_line = || {
            reply.on_line(pair[1].item.line).last().is_some_and(|it| std::ptr::eq(it, pair[1].item))
        };
        let is_list_on_line = matched.first().is_some_and(|it| it.item.line == pair[0].item.line)
            && matched[1].item.line == pair[0].item.line;
        if is_list_on_line
            && between.chars().all(|ch| matches!(ch, ' ' | ','))
            && pair[0].item.line == pair[1].item.line
            && (!has_label() || (is_matched(&pair[0]) && ends_line()))
        {
            return too_many(&pair[usize::from(is_matched(&pair[0]))]);
        }
    }
    // A second answer in the very same words.
    let first = &surplus[0];

    if let [only] = matched
        && first.slot != only.slot
        && reply.are_worded_alike(first.item, only.item)
        && first.token().text != only.token().text
    {
        return too_many(first);
    }

    if surplus.iter().all(|value| value.is_regular) && layout::stands_out(case, matched, &surplus) {
        return layout::check(case, matched).matching(spans(matched));
    }
    let is_apart = |value: &&Value| {
        let is_typed = reply.input.iter().any(|typed| value.token().repeats(typed));
        matched.iter().all(|it| it.slot != value.slot) && (value.is_regular || !is_typed)
    };
    let finding = if is_apart(first)
        && surplus.iter().all(|it| it.slot == first.slot || it.is_regular)
        && first.is_regular
    {
        let mut lines =
            Vec::from_iter(surplus.iter().take(100).map(|it| reply.wording(it.item.line)));
        lines.iter_mut().for_each(|line| *line = quoted(&layout::one_item(line)));
        lines.dedup();
        let is_alone = matched.iter().all(|it| it.item.line != first.item.line);
        let finding =
            Finding::to_check(format!("beside the answer it prints {}", lines.join(", ")));
        Finding { is_about_wording: is_alone && lines.len() <= 3, ..finding }
    } else {
        Finding::to_check(format!("beside {expected} it printed {}", reply.quote(first.item)))
    };
    finding.at(&first.token().span).matching(spans(matched))
}

/// The verdict in a case that has no values, where others have.
fn unwanted(case: &Case) -> Finding {
    let Some(value) = case.given.iter().find(|value| !value.item.is_literal) else {
        return Finding::passed();
    };
    let reason = format!("expected no value, but it printed {}", case.reply.quote(value.item));
    Finding::to_check(reason).at(&value.token().span)
}

/// A value of the solution's that the program leaves out in every case, and puts nothing in place
/// of. The task may not ask for it.
fn never_printed<'a>(case: &Case<'a>, cases: &[Case]) -> Option<&'a Wanted> {
    let is_in = |wanted: &Wanted, case: &Case| {
        case.given
            .iter()
            .take(MAX_REORDERED)
            .any(|it| likeness(case.key, wanted, it) >= Likeness::Near)
    };
    let is_left_out = |slot: Slot| {
        let firsts = cases
            .iter()
            .filter_map(|it| Some((it.answer.values.iter().find(|it| it.slot == slot)?, it)));
        let found = Vec::from_iter(firsts.map(|(wanted, case)| is_in(wanted, case)));
        // Now and then two values are equal by chance.
        2 * found.iter().filter(|&&is_in| is_in).count() < found.len()
    };
    let wanted = &case.answer.values;
    let slots = HashSet::<Slot>::from_iter(wanted.iter().map(|wanted| wanted.slot));
    let left_out = Vec::from_iter(slots.into_iter().filter(|&slot| is_left_out(slot)));
    let (missing, rest): (Vec<_>, Vec<_>) =
        wanted.iter().partition(|it| left_out.contains(&it.slot));
    let matched = in_order(case.key, rest.iter().copied(), case.given.iter(), Likeness::Near)?;
    let first = *missing.first()?;
    let has_other_answer = !rest.is_empty() || !case.answer.terms.is_empty() || first.is_literal;
    let mut others =
        case.given.iter().filter(|value| matched.iter().all(|it| it.index != value.index));
    // A value under another label is no wrong attempt at this one.
    let is_unrelated = |value: &Value| {
        !rest.is_empty()
            && !first.label.is_empty()
            && layout::shared_words(case, value, &first.label) == 0
            && case.given.len() != wanted.len()
    };
    let is_attempt = |value: &Value| {
        let is_matched = matched.iter().any(|it| it.index == value.index);
        let is_named = |term: &Term| rest.iter().all(|it| !it.label.contains(term));
        let name = Vec::from_iter(first.label.iter().filter(|it| is_named(it)).cloned());
        !is_matched && !value.item.is_literal && layout::shared_words(case, value, &name) > 0
    };
    let is_attempted = case.all.iter().rev().take(MAX_OPTIONAL_SLOTS).any(is_attempt);
    (has_other_answer && !is_attempted && others.all(is_unrelated)).then_some(first)
}

fn mismatch(case: &Case) -> Finding {
    let Case { key, answer, reply, given, .. } = case;
    let wanted = &answer.values;
    let mut matched = Vec::new();
    let mut rest = &given[..];
    let is_list = given.windows(2).any(|pair| pair[0].slot == pair[1].slot);
    for next in wanted {
        let reach = if is_list { rest.len().min(1) } else { rest.len() };
        let fits = |value: &Value| likeness(key, next, value) == Likeness::Same;
        let Some(at) = rest[..reach].iter().position(fits) else { break };
        matched.push(rest[at]);
        rest = &rest[at + 1..];
    }
    let missing = wanted.get(matched.len()).unwrap_or(&wanted[0]);
    let distance = |value: &&Value| match (&missing.token.number, &value.token().number) {
        (Some(expected), Some(printed)) if !is_list => (expected.value() - printed.value()).abs(),
        _ => 0.0,
    };
    let instead = rest.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let near = instead.or(matched.last()).map(|value| value.item).or(reply.items.last());
    let printed = near.map_or("no answer".to_owned(), |item| reply.quote(item));
    let expected = if wanted.len() > 1 && (is_list || given.len() <= 1) {
        shown(&wanted[matched.len().saturating_sub(5).min(wanted.len() - 1)..])
    } else {
        missing.token.text.clone()
    };
    let finding =
        Finding::failed(format!("expected {}, but it printed {printed}", quoted(&expected)));
    Finding {
        offence: instead.map(|it| it.token().span.clone()),
        ..finding.matching(spans(&matched))
    }
}

/// Whether the program has a literal of its own for each case, apart from one `else`.
fn is_looked_up(cases: &[Case]) -> bool {
    let is_table = cases.iter().all(|case| case.answer.values.iter().all(|it| it.is_literal));
    let mut uses: BTreeMap<Slot, usize> = BTreeMap::new();
    for case in cases {
        match case.given.first() {
            Some(first) if case.given.iter().all(|it| it.item.is_literal) => {
                *uses.entry(first.slot).or_default() += 1;
            }
            _ => return false,
        }
    }
    !is_table && uses.len() > 2 && uses.values().filter(|&&count| count > 1).count() <= 1
}
