//! What stands around the right values: their labels, their rows and their punctuation.

use super::key::{Source, Wanted, indent, label};
use super::number::Likeness;
use super::reply::single_blanks;
use super::roles::{Kind, Value};
use super::terms::Term;
use super::values::Case;
use crate::apps::marking::verdict::Finding;

/// Fewer rows may slant by chance.
const MIN_SLANTED_ROWS: usize = 3;

/// `matched` are the expected values, in order.
pub(super) fn check(case: &Case, matched: &[Value]) -> Finding {
    let doubt = crossed_label(case, matched)
        .map(|value| (value, "has the label of another value"))
        .or_else(|| other_rows(case, matched).map(|value| (value, "is laid out in another way")))
        .or_else(|| {
            other_text(case, matched).map(|value| (value, "is not quite the expected text"))
        });
    match doubt {
        Some((value, how)) => {
            let reason = format!("{} {how}", case.reply.quote(value.item));
            Finding::to_check(reason).at(&value.token().span)
        }
        None => Finding::passed(),
    }
}

/// How many words of `expected` are in the value's own label.
pub(super) fn shared_words(case: &Case, value: &Value, expected: &[Term]) -> usize {
    let own = label(case.reply, value.index);
    expected.iter().filter(|term| own.iter().any(|it| it.is_like(term))).count()
}

/// For each value that has any, the words of its label that no other value's has.
fn names<'a>(case: &Case, matched: &'a [Value<'a>]) -> Vec<(&'a Value<'a>, Vec<Term>)> {
    const MAX_LABELS: usize = 20;
    let wanted = &case.answer.values;
    let is_labelled = |&at: &usize| {
        let is_in_list =
            at > 0 && case.key.source == Source::Solution && wanted[at].slot == wanted[at - 1].slot;
        wanted[at].token.number.is_some() && !wanted[at].label.is_empty() && !is_in_list
    };
    let labelled = Vec::from_iter((0..wanted.len()).filter(is_labelled).take(MAX_LABELS));
    let name = |&at: &usize| {
        let others =
            || labelled.iter().filter(|&&other| other != at).flat_map(|&it| &wanted[it].label);
        let words = wanted[at].label.iter().filter(|term| !others().any(|it| it.is_like(term)));
        (&matched[at], Vec::from_iter(words.cloned()))
    };
    labelled.iter().map(name).filter(|(_, words)| !words.is_empty()).collect()
}

fn crossed_label<'a>(case: &Case, matched: &'a [Value<'a>]) -> Option<&'a Value<'a>> {
    let names = names(case, matched);
    let is_crossed = |(value, own): &&(&Value, Vec<Term>)| {
        let is_other = |(other, name): &(&Value, Vec<Term>)| {
            other.token().likeness(value.token()) != Likeness::Same
                && shared_words(case, value, name) > 0
        };
        let is_echos = shared_words(case, value, &case.answer.echo_labels) > 0;
        shared_words(case, value, own) == 0 && (is_echos || names.iter().any(is_other))
    };
    names.iter().find(is_crossed).map(|(value, _)| *value)
}

/// Whether each value has its own label, so that their order does not matter.
pub(super) fn are_labelled(case: &Case, matched: &[Value]) -> bool {
    let names = names(case, matched);
    let is_right =
        |(wanted, value): (&Wanted, &Value)| wanted.token.likeness(value.token()) == Likeness::Same;
    names.len() == matched.len()
        && case.answer.values.iter().zip(matched).all(is_right)
        && names.iter().all(|(value, name)| shared_words(case, value, name) > 0)
}

/// Whether the answer's labels are more like the expected ones than those of all other values.
pub(super) fn stands_out(case: &Case, matched: &[Value], surplus: &[&Value]) -> bool {
    let names = names(case, matched);
    let stands_out = |(value, name): &(&Value, Vec<Term>)| {
        let own = shared_words(case, value, name);
        surplus.iter().all(|other| shared_words(case, other, name) < own)
    };
    let is_apart = |value: &&Value| {
        matched.iter().all(|it| it.slot != value.slot && it.item.line != value.item.line)
            && shared_words(case, value, &case.answer.echo_labels) == 0
    };
    !names.is_empty()
        && matched.len() * surplus.len() < 1 << 20
        && surplus.iter().all(is_apart)
        && names.iter().all(stands_out)
}

/// Whether the values are in rows and columns.
pub(super) fn is_table(wanted: &[Wanted]) -> bool {
    let has_pair = |is_on_one_line| {
        wanted.windows(2).any(|pair| (pair[0].line == pair[1].line) == is_on_one_line)
    };
    has_pair(true) && has_pair(false)
}

/// Where a table has other rows, or a triangle leans another way.
fn other_rows<'a>(case: &Case, matched: &'a [Value<'a>]) -> Option<&'a Value<'a>> {
    let wanted = &case.answer.values;
    let breaks_otherwise = |&at: &usize| {
        let is_one_row = matched[at - 1].item.line == matched[at].item.line;
        matched[at - 1].slot == matched[at].slot
            && is_one_row != (wanted[at - 1].line == wanted[at].line)
    };
    if is_table(wanted)
        && let Some(at) = (1..wanted.len()).find(breaks_otherwise)
    {
        return Some(&matched[at]);
    }
    let starts = Vec::from_iter((0..wanted.len()).filter(|&at| wanted[at].indent.is_some()));
    let expected = Vec::from_iter(starts.iter().filter_map(|&at| wanted[at].indent));
    let printed =
        Vec::from_iter(starts.iter().filter_map(|&at| indent(case.reply, matched[at].item)));
    let slants = |indents: &[usize]| indents.windows(2).all(|pair| pair[0] != pair[1]);
    let is_shape = starts.len() >= MIN_SLANTED_ROWS && printed.len() == starts.len();
    (is_shape && slants(&expected) != slants(&printed)).then(|| &matched[0])
}

/// Where text differs in what words and numbers leave out: letter case, signs and blanks.
fn other_text<'a>(case: &Case, matched: &'a [Value<'a>]) -> Option<&'a Value<'a>> {
    let Case { key, answer, reply, .. } = case;
    if key.kind != Kind::Text {
        return None;
    }
    let is_recased = |(wanted, value): &(&Wanted, &Value)| {
        let is_typed = || reply.input.iter().any(|typed| value.token().repeats(typed));
        wanted.token.is_word() && wanted.token.text != value.token().text && !is_typed()
    };
    if let Some((_, value)) = answer.values.iter().zip(matched).find(is_recased) {
        return Some(value);
    }
    let (first, last) = (matched.first()?, matched.last()?);
    let is_one_line = !answer.text.contains('\n') && first.item.line == last.item.line;
    let is_one_text = matched.iter().all(|it| !it.item.is_literal)
        && last.index - first.index + 1 == matched.len();
    let printed = &reply.text[first.token().span.start..last.token().span.end];
    let is_list = single_blanks(&answer.text) == answer.text
        && !answer.text.contains(|ch: char| ch.is_ascii_punctuation())
        && !reply.has_signs_in_input;
    (is_one_line && is_one_text && !is_list && printed.to_lowercase() != answer.text.to_lowercase())
        .then_some(first)
}

/// A line's wording with one `#` for a whole list.
pub(super) fn one_item(wording: &str) -> String {
    let mut short = wording.to_owned();
    for list in ["# #", "#, #", "#,#"] {
        while short.contains(list) {
            short = short.replace(list, "#");
        }
    }
    short
}
