//! What each value that a program prints is for, as its slot shows over all the cases.

use std::collections::{BTreeMap, HashSet};

use super::reply::{Item, Reply, Slot};
use super::tokens::{Input, Token};

/// An echo starts at most this far from the start or the end of the input.
const MAX_OFFSET: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// None of the others. It must be a part of the answer.
    Result,
    /// The same part of the input in every case.
    Echo,
    /// It numbers the items of a list.
    Counter,
    /// A literal, or a part of a prompt.
    Wording,
}

/// Which items are values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Numbers,
    /// Words and numbers.
    Text,
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub(super) item: &'a Item,
    /// Its index among the reply's items.
    pub(super) index: usize,
    pub(super) slot: Slot,
    pub(super) role: Role,
    /// Its slot prints in every case.
    pub(super) is_regular: bool,
}

impl Value<'_> {
    pub(super) fn is_result(&self) -> bool {
        self.role == Role::Result
    }

    pub(super) fn token(&self) -> &Token {
        &self.item.token
    }
}

/// What a slot printed in each case in which it printed, with the case's input.
type History<'a> = [(Vec<&'a Token>, &'a Input)];

pub(super) fn with_role<'a>(values: &[Value<'a>], role: Role) -> Vec<Value<'a>> {
    values.iter().filter(|value| value.role == role).copied().collect()
}

struct Habit {
    /// See [`echoed_places`].
    echoed: u32,
    is_counter: bool,
    is_regular: bool,
}

/// The values of each reply.
pub(super) fn values<'a>(replies: &'a [Reply<'a>], kind: Kind) -> Vec<Vec<Value<'a>>> {
    let mut all = Vec::from_iter(replies.iter().map(|reply| unsorted(reply, kind)));
    let mut histories: BTreeMap<Slot, Vec<_>> = BTreeMap::new();
    for (values, reply) in all.iter().zip(replies) {
        let mut printed: BTreeMap<Slot, Vec<&Token>> = BTreeMap::new();
        for value in values {
            printed.entry(value.slot).or_default().push(&value.item.token);
        }
        for (slot, tokens) in printed {
            histories.entry(slot).or_default().push((tokens, reply.input));
        }
    }
    let habit = |history: &History| Habit {
        echoed: echoed_places(history),
        is_counter: is_counter(history),
        is_regular: history.len() == replies.len(),
    };
    let habits: BTreeMap<Slot, Habit> =
        histories.iter().map(|(slot, it)| (*slot, habit(it))).collect();
    let echoed =
        |values: &Vec<Value>| values.iter().fold(0, |all, it| all | habits[&it.slot].echoed);
    let always_echoed = all.iter().fold(u32::MAX, |always, values| always & echoed(values));
    for (values, reply) in all.iter_mut().zip(replies) {
        for value in values.iter_mut() {
            let habit = &habits[&value.slot];
            let is_in_prompt = reply.lines[value.item.line].is_prompt && !value.token().is_word();
            value.is_regular = habit.is_regular;
            if value.item.is_literal || is_in_prompt {
                value.role = Role::Wording;
            } else if habit.is_counter {
                value.role = Role::Counter;
            } else if habit.echoed != 0 {
                value.role = Role::Echo;
            }
        }
        let is_chosen = |value: &Value| habits[&value.slot].echoed & always_echoed == 0;
        settle_branches(values, reply.input, is_chosen);
        join_lists(values, reply);
        find_second_answers(values, reply);
    }
    all
}

fn unsorted<'a>(reply: &'a Reply, kind: Kind) -> Vec<Value<'a>> {
    let value = |(index, item): (usize, &'a Item)| {
        let slot = if kind == Kind::Text { item.slot.whole() } else { item.slot };
        Value { item, index, slot, role: Role::Result, is_regular: false }
    };
    let items = reply.items.iter().enumerate();
    items.filter(|(_, item)| kind == Kind::Text || !item.token.is_word()).map(value).collect()
}

/// A bit for each place in the input, from its start or its end, that was repeated every time.
pub(super) fn echoed_places(history: &History) -> u32 {
    let places = |(printed, input): &(Vec<&Token>, &Input)| {
        // A table repeats one input on every row.
        let is_one_value = printed.iter().all(|token| token.text == printed[0].text);
        let once = if is_one_value { &printed[..printed.len().min(1)] } else { printed };
        places_of(printed, &input.tokens) | places_of(once, &input.tokens)
    };
    history.iter().map(places).fold(u32::MAX, |always, places| always & places)
}

fn places_of(printed: &[&Token], input: &[Token]) -> u32 {
    let is_at = |start: usize| {
        let typed = input.get(start..start + printed.len());
        typed.is_some_and(|typed| printed.iter().zip(typed).all(|(a, b)| a.repeats(b)))
    };
    let mut places = 0;
    for offset in 0..MAX_OFFSET {
        // Further from the end, one value is more likely to be equal by chance.
        let is_near_end = offset < 2 || printed.len() > 1;
        let from_end = input.len().checked_sub(offset + printed.len());
        places |= u32::from(is_at(offset)) << offset;
        places |= u32::from(is_near_end && from_end.is_some_and(is_at)) << (MAX_OFFSET + offset);
    }
    places
}

/// Whether it counts up from 0 or 1, as a loop's variable does, or down to there.
fn is_counter(history: &History) -> bool {
    let counts_up = |numbers: &[f64]| {
        let is_step = |pair: &[f64]| [pair[0], pair[0] + 1.0, numbers[0]].contains(&pair[1]);
        [0.0, 1.0].contains(&numbers[0]) && numbers.windows(2).all(is_step)
    };
    let mut has_step = false;
    for (printed, _) in history {
        let numbers = printed.iter().map(|token| Some(token.number.as_ref()?.value()));
        let Some(numbers) = numbers.collect::<Option<Vec<_>>>() else { return false };
        let counts_down = numbers.windows(2).all(|pair| pair[1] == pair[0] - 1.0)
            && numbers[numbers.len() - 1] <= 2.0;
        if !counts_up(&numbers) && !counts_down {
            return false;
        }
        has_step |= numbers.iter().any(|&number| number != numbers[0]);
    }
    has_step
}

/// The choice of a branch can be the answer: `a` in "Largest is a", or the literal in "31 days".
fn settle_branches(values: &mut [Value], input: &Input, is_chosen: impl Fn(&Value) -> bool) {
    let results = values.iter().filter(|value| value.role == Role::Result);
    let lines_with_result: HashSet<usize> = results.map(|value| value.item.line).collect();

    for value in values.iter_mut().filter(|value| !value.is_regular) {
        let is_answer = match value.role {
            Role::Echo => is_chosen(value) && !lines_with_result.contains(&value.item.line),
            Role::Wording if value.item.is_literal && !value.token().is_word() => {
                lines_with_result.is_empty() && !input.has(value.token())
            }
            _ => false,
        };
        if is_answer {
            value.role = Role::Result;
        }
    }
}

/// An echo in the words of the one result is a second answer, as where an `else` is missing.
fn find_second_answers(values: &mut [Value], reply: &Reply) {
    let results =
        Vec::from_iter(values.iter().filter(|it| it.role == Role::Result).map(|it| it.item));
    let [result] = results[..] else { return };
    for value in values.iter_mut().rev().take(MAX_OFFSET).filter(|it| it.role == Role::Echo) {
        if reply.are_worded_alike(value.item, result) {
            value.role = Role::Result;
        }
    }
}

/// A literal number beside a result belongs to its list, as the "0 1" that starts a series does.
/// So does an echo that ends the list's line.
fn join_lists(values: &mut [Value], reply: &Reply) {
    let mut joining = HashSet::new();
    let is_list =
        values.windows(2).any(|pair| pair[0].role == Role::Result && pair[0].slot == pair[1].slot);
    for pair in values.windows(2).filter(|pair| pair[0].index + 1 == pair[1].index) {
        for (value, other) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
            let line = reply.on_line(value.item.line);
            let starts_column =
                value.index < other.index && reply.on_line(other.item.line).len() == 1 && is_list;
            // Such as the 2 of "x2".
            let is_in_name = reply.text[..value.token().span.start].ends_with(char::is_alphabetic);
            let is_beside = !is_in_name
                && other.role == Role::Result
                && !value.token().is_word()
                && !other.token().is_word()
                && (value.item.line == other.item.line || line.len() == 1 || starts_column);

            let ends_list = value.role == Role::Echo
                && reply.ends_line(value.index)
                && value.index > other.index;
            if is_beside && (value.item.is_literal || ends_list) {
                joining.insert(value.slot);
            }
        }
    }
    for value in values.iter_mut().filter(|value| joining.contains(&value.slot)) {
        value.role = Role::Result;
    }
}
