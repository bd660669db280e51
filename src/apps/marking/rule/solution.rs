//! The answers in what the teacher's program prints.

use std::collections::HashSet;

use super::key::{Answer, Key, Source};
use super::labels::label;
use super::pattern::Pattern;
use super::reply::{Item, Reply};
use super::roles::{self, Kind, Role, Value};
use super::sentences::{sentences, varying};
use super::terms::{Term, common, without_negations};
use super::text::TextWords;
use super::tokens::Token;
use crate::order::set_of;

/// How many words that several answers share are tried for whether they are needed.
const MAX_SHARED_TERMS: usize = 20;

/// `patterns` has all the rows of marks in each reply.
pub(super) fn key(replies: &[Reply], patterns: Vec<Pattern>) -> Key {
    let numbers = roles::values(replies, Kind::Numbers);
    let everything = roles::values(replies, Kind::Text);
    let patterns = shapes(patterns);
    let mut said = own_terms(&everything, |_| true);
    let has_answer = deciding(&said).iter().any(|terms| !terms.is_empty())
        || patterns.iter().any(|pattern| !pattern.is_empty())
        || numbers.iter().flatten().any(Value::is_result);
    let is_text = has_text(replies, &everything, |value| value.is_result() && value.is_regular)
        || (!has_answer && has_text(replies, &everything, |_| true));
    if is_text {
        said = own_terms(&everything, |_| false);
    }

    let mut answers = Vec::new();
    for (case, (terms, pattern)) in deciding(&said).into_iter().zip(patterns).enumerate() {
        let reply = &replies[case];
        let values = if is_text { &everything[case] } else { &numbers[case] };
        let mut chosen = results(values, reply);
        if chosen.is_empty() && terms.is_empty() && pattern.is_empty() {
            chosen = if has_answer { last_literal(values) } else { counters_or_echoes(values) };
        }
        answers.push(Answer {
            terms,
            pattern,
            sentence: list_with_words(&chosen, reply),
            echo_labels: echo_labels(values, &chosen, reply),
            ..Answer::of_values(reply, &Vec::from_iter(chosen.iter().map(|value| value.index)))
        });
    }
    drop_labels(&mut answers);
    for (answer, said) in answers.iter_mut().zip(&said).filter(|(answer, _)| answer.is_empty()) {
        // Such as "es primo" beside "no es primo".
        let words = said.iter().filter(|(term, item)| item.is_literal && !term.is_filler());
        answer.sentence = words.map(|(_, item)| item.token.clone()).collect();
    }
    let key = Key::new(answers, replies, Source::Solution);
    // One value that is only repeated, as in "7 is prime", is no answer.
    if !has_answer && key.is_echo && key.answers.iter().all(|answer| answer.values.len() == 1) {
        return Key::new(vec![Answer::default(); replies.len()], replies, Source::Solution);
    }
    key
}

/// The marks that vary from case to case, or else a figure that every case has.
fn shapes(patterns: Vec<Pattern>) -> Vec<Pattern> {
    let varying = Pattern::without_common_blocks(patterns.clone());
    let is_one_figure =
        varying.iter().all(Pattern::is_empty) && patterns.iter().all(Pattern::is_figure);
    if is_one_figure { patterns } else { varying }
}

/// For each case, the terms on the lines that are not printed in every case.
fn own_terms<'a>(
    values: &[Vec<Value<'a>>],
    counts: impl Fn(&Item) -> bool,
) -> Vec<Vec<(Term, &'a Item)>> {
    let all = sentences(values, counts);
    let own = varying(&all).into_iter();
    own.map(|lines| lines.iter().flat_map(|line| line.terms.clone()).collect()).collect()
}

/// Whether those of the computed words that `counts` are text.
fn has_text(replies: &[Reply], values: &[Vec<Value>], counts: impl Fn(&Value) -> bool) -> bool {
    let is_computed =
        |value: &&Value| value.token().is_word() && !value.item.is_literal && counts(value);
    let words =
        values.iter().map(|it| Vec::from_iter(it.iter().filter(is_computed).map(|it| it.item)));
    let words = Vec::from_iter(words);
    !TextWords::made_from_input(replies, &words).is_empty()
        || !TextWords::computed(&words).is_empty()
}

/// Of the terms that are said in each case, those that tell the answers apart.
fn deciding(said: &[Vec<(Term, &Item)>]) -> Vec<Vec<Term>> {
    let lists = said.iter().map(|it| without_negations(it.iter().map(|(term, _)| term.clone())));
    let mut lists = Vec::from_iter(lists);
    let fixed = common(&lists);
    for list in &mut lists {
        list.retain(|term| !fixed.contains(term) && !term.is_filler());
    }
    let all = set_of(lists.iter().flatten().cloned());
    let answers = set_of(lists.iter().cloned());
    let has_opposite = |term: &Term| all.contains(&term.opposite());
    // "Yes, a palindrome" and "No, not a palindrome" need only their last terms.
    narrow(&mut lists, has_opposite);
    let is_shared = |term: &&Term| answers.iter().filter(|it| it.contains(term)).count() > 1;
    for shared in all.iter().filter(|it| !has_opposite(it)).filter(is_shared).take(MAX_SHARED_TERMS)
    {
        narrow(&mut lists, |term| term != shared);
    }
    lists
}

/// Keeps only some terms, if those still tell all the answers apart.
fn narrow(lists: &mut Vec<Vec<Term>>, is_kept: impl Fn(&Term) -> bool) {
    let kept = |list: &Vec<Term>| Vec::from_iter(list.iter().filter(|it| is_kept(it)).cloned());
    let fewer = Vec::from_iter(lists.iter().map(kept));
    let loses_one = fewer.iter().zip(&*lists).any(|(new, old)| new.is_empty() && !old.is_empty());
    if set_of(&fewer).len() == set_of(&*lists).len() && !loses_one {
        *lists = fewer;
    }
}

/// The results, with the counters that stand on lines by themselves and so number nothing.
fn results<'a>(values: &[Value<'a>], reply: &Reply) -> Vec<Value<'a>> {
    let results = values.iter().filter(|value| value.is_result()).map(|value| value.item);
    let taken: HashSet<usize> = results.chain(reply.words()).map(|item| item.line).collect();
    let counts = |value: &Value| value.role == Role::Counter && !taken.contains(&value.item.line);
    values.iter().filter(|value| value.is_result() || counts(value)).copied().collect()
}

/// The answer of a branch such as `puts("Factorial of 1 is 1")`.
fn last_literal<'a>(values: &[Value<'a>]) -> Vec<Value<'a>> {
    let is_it =
        |value: &&Value| value.item.is_literal && !value.is_regular && !value.token().is_word();
    Vec::from_iter(values.iter().rfind(is_it).copied())
}

/// The answer of a program with no result. Input that is repeated twice counts the second time, as
/// after a swap.
fn counters_or_echoes<'a>(values: &[Value<'a>]) -> Vec<Value<'a>> {
    let counters = roles::with_role(values, Role::Counter);
    if !counters.is_empty() {
        return counters;
    }
    let echoes = roles::with_role(values, Role::Echo);
    let (first, second) = echoes.split_at(echoes.len() / 2);
    let [before, after] = [first, second].map(|half| {
        let mut texts = Vec::from_iter(half.iter().map(|value| &value.token().text));
        texts.sort();
        texts
    });
    if before == after { second.to_vec() } else { echoes }
}

/// A list with the words in it, if words stand in for some of its items, as in "1 2 Fizz 4".
fn list_with_words(chosen: &[Value], reply: &Reply) -> Vec<Token> {
    let pairs = chosen.windows(2).filter(|pair| pair[0].slot == pair[1].slot);
    let gaps = Vec::from_iter(pairs.map(|pair| &reply.items[pair[0].index + 1..pair[1].index]));
    let is_words = |gap: &&[Item]| !gap.is_empty() && gap.iter().all(|it| it.token.is_word());
    if !gaps.iter().any(|gap| gap.is_empty()) || !gaps.iter().any(is_words) {
        return Vec::new();
    }
    let items = &reply.items[chosen[0].index..=chosen[chosen.len() - 1].index];
    items.iter().map(|item| item.token.clone()).collect()
}

/// The words that label only echoes, on lines with no part of the answer.
fn echo_labels(values: &[Value], chosen: &[Value], reply: &Reply) -> Vec<Term> {
    let labels = |values: &[Value]| set_of(values.iter().flat_map(|it| label(reply, it.index)));
    let lines: HashSet<usize> = chosen.iter().map(|value| value.item.line).collect();
    let mut echoes = roles::with_role(values, Role::Echo);
    echoes.retain(|value| !lines.contains(&value.item.line));
    labels(&echoes).difference(&labels(chosen)).cloned().collect()
}

/// Words that come with every value, as in "found at 3" beside "not found", are only its label.
fn drop_labels(answers: &mut [Answer]) {
    let mut with_values = Vec::from_iter(answers.iter_mut().filter(|it| !it.values.is_empty()));
    if with_values.windows(2).all(|pair| pair[0].terms == pair[1].terms) {
        for answer in &mut with_values {
            answer.terms.clear();
        }
    }
}
