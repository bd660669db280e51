//! One program's values in one case, beside the expected ones.

use std::ops::Range;

use crate::apps::marking::rule::key::{Answer, Key, Source, Wanted};
use crate::apps::marking::rule::number::Likeness;
use crate::apps::marking::rule::reply::Reply;
use crate::apps::marking::rule::roles::{self, Role, Value};
use crate::error::quoted;

pub(super) struct Attempt<'a> {
    pub(super) key: &'a Key,
    pub(super) answer: &'a Answer,
    pub(super) reply: &'a Reply<'a>,
    pub(super) all: &'a [Value<'a>],
    /// Those of `all` that are the program's answer.
    pub(super) given: Vec<Value<'a>>,
}

impl<'a> Attempt<'a> {
    pub(super) fn wanted(&self) -> &'a [Wanted] {
        &self.answer.values
    }

    pub(super) fn likeness(&self, wanted: &Wanted, value: &Value) -> Likeness {
        let (Some(expected), Some(printed)) = (&wanted.token.number, &value.token().number) else {
            if self.key.is_about_case && wanted.token.text != value.token().text {
                return Likeness::Different;
            }
            return wanted.token.likeness(value.token());
        };
        let mut likeness = expected.likeness(printed);
        if value.item.follows_dash {
            likeness = likeness.max(expected.likeness(&printed.negated()));
        }
        // The solution may round or divide where the task does not ask it to.
        let exact = printed.value();
        if self.key.source == Source::Solution
            && !wanted.token.text.contains('.')
            && exact.fract() != 0.0
            && [exact.trunc(), exact.round()].contains(&expected.value())
        {
            likeness = likeness.max(Likeness::Near);
        }
        likeness
    }

    pub(super) fn fits(&self, wanted: &Wanted, value: &Value) -> bool {
        self.likeness(wanted, value) == Likeness::Same
    }

    pub(super) fn are_expected(&self, values: &[Value]) -> bool {
        self.wanted().len() == values.len()
            && self.wanted().iter().zip(values).all(|(wanted, value)| self.fits(wanted, value))
    }

    /// Whether it gave the expected values and no others.
    pub(super) fn is_right(&self) -> bool {
        self.are_expected(&self.given) && self.is_final()
    }

    /// An answer that only repeats input must come last, and after nothing but plain echoes. That
    /// tells "Largest of a, b and c is a" from "b is greater than a".
    fn is_final(&self) -> bool {
        if self.given.is_empty() || self.given.iter().any(|value| value.role != Role::Echo) {
            return true;
        }
        let before = self.echoes_before_answer();
        before.len() + self.given.len() == roles::with_role(self.all, Role::Echo).len()
            && (self.follows_whole_input() || before.iter().all(|value| value.is_regular))
    }

    /// Whether the echoes before its answer are the whole input, in order.
    pub(super) fn follows_whole_input(&self) -> bool {
        let before = self.echoes_before_answer();
        let typed = &self.reply.input.tokens;
        before.len() == typed.len() && before.iter().zip(typed).all(|(a, b)| a.token().repeats(b))
    }

    fn echoes_before_answer(&self) -> Vec<Value<'a>> {
        let start = self.given.first().map_or(0, |first| first.index);
        roles::with_role(&self.all[..self.all.partition_point(|it| it.index < start)], Role::Echo)
    }

    /// The first of `values` that are like `wanted`, in that order.
    pub(super) fn find_in_order<'v>(
        &self,
        wanted: impl IntoIterator<Item = &'a Wanted>,
        values: impl IntoIterator<Item = &'v Value<'a>>,
        least: Likeness,
    ) -> Option<Vec<Value<'a>>>
    where
        'a: 'v,
    {
        let mut values = values.into_iter();
        let next = |wanted| values.find(|value| self.likeness(wanted, value) >= least).copied();
        wanted.into_iter().map(next).collect()
    }
}

pub(super) fn spans(values: &[Value]) -> Vec<Range<usize>> {
    values.iter().map(|value| value.token().span.clone()).collect()
}

/// Some expected values, for a message.
pub(super) fn quote_values(wanted: &[Wanted]) -> String {
    const MORE_THAN_FIT: usize = 40;
    quoted(&Vec::from_iter(wanted.iter().take(MORE_THAN_FIT).map(|it| &*it.token.text)).join(" "))
}

/// Whether one statement printed two of them in a row.
pub(super) fn has_list(values: &[Value]) -> bool {
    values.windows(2).any(|pair| pair[0].slot == pair[1].slot)
}
