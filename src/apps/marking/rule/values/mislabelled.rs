//! Right values under wrong labels.

use super::attempt::Attempt;
use super::names::{MAX_NAMES, Name, has_twin, names, shared_words};
use crate::apps::marking::rule::families::Family;
use crate::apps::marking::rule::labels::label;
use crate::apps::marking::rule::roles::{Role, Value};
use crate::apps::marking::rule::terms::{Term, phrase};
use crate::apps::marking::verdict::Finding;
use crate::error::quoted;

/// `matched` are the expected values, in the key's order.
pub(super) fn check(attempt: &Attempt, matched: &[Value]) -> Option<Finding> {
    let labels = Labels::new(attempt, matched);
    let quote = |at: usize| attempt.reply.quote(matched[at].item);
    let span = |at: usize| &matched[at].token().span;
    if let Some((at, other)) = labels.swapped() {
        let wanted = &attempt.wanted()[other];
        let expected = quoted(&wanted.token.text);
        let name = quoted(&phrase(&wanted.label));
        let reason = format!(
            "its labels are swapped: expected {expected} for {name}, but it printed {}",
            quote(at)
        );
        return Some(Finding::failed(reason).at(span(at)));
    }
    let (at, how) = match labels.names.iter().find(|name| labels.is_crossed(name)) {
        Some(name) => (name.at, "has the label of another value"),
        None => (labels.contradicted()?, "has a label that its value contradicts"),
    };
    Some(Finding::to_check(format!("{} {how}", quote(at))).at(span(at)))
}

struct Labels<'l, 'a> {
    attempt: &'l Attempt<'a>,
    matched: &'l [Value<'a>],
    names: Vec<Name>,
}

impl<'l, 'a> Labels<'l, 'a> {
    fn new(attempt: &'l Attempt<'a>, matched: &'l [Value<'a>]) -> Self {
        Self { attempt, matched, names: names(attempt) }
    }

    fn printed(&self, at: usize) -> Vec<Term> {
        label(self.attempt.reply, self.matched[at].index)
    }

    /// The names of the values that differ from this name's.
    fn rivals(&self, name: &Name) -> impl Iterator<Item = &Name> {
        let token = self.matched[name.at].token();
        self.names.iter().filter(move |other| !self.matched[other.at].token().accepts(token))
    }

    /// Two values that surely have each other's names.
    fn swapped(&self) -> Option<(usize, usize)> {
        let has_only = |name: &Name, other: &Name| {
            let label = self.printed(name.at);
            // Either root of an equation may be "first", or "x".
            other.is_in(&label) && !name.is_in(&label) && !name.words.iter().any(Term::is_ordinal)
        };
        let mut pairs =
            self.names.iter().flat_map(|name| self.rivals(name).map(move |other| (name, other)));
        let (name, other) = pairs.find(|(a, b)| has_only(a, b) && has_only(b, a))?;
        // With `gotoxy`, a label need not be printed just before its value.
        let is_in_order = self.attempt.reply.items.is_sorted_by_key(|item| item.place);
        is_in_order.then_some((name.at, other.at))
    }

    /// Whether a value has the opposite of its name, or another's, or has left its own to an echo.
    fn is_crossed(&self, name: &Name) -> bool {
        let attempt = self.attempt;
        let value = &self.matched[name.at];
        let label = self.printed(name.at);
        let families = Family::all_in(&label);
        let is_reversed = |own: &Family| {
            !families.contains(own) && own.opposite().is_some_and(|other| families.contains(&other))
        };
        if name.families.iter().any(is_reversed) && !has_twin(self.matched, name.at) {
            return true;
        }
        if let Some(place) = name.place_in(&label) {
            // One label may have both names, and then their order tells.
            let is_out_of_turn = |other: &Name| {
                let is_first = value.index < self.matched[other.at].index;
                other.place_in(&label).is_some_and(|later| (place < later) != is_first)
                    && !other.is_in(&self.printed(other.at))
            };
            return self.rivals(name).any(is_out_of_turn);
        }
        let has_taken_it = |echo: &Value| {
            echo.role == Role::Echo
                && !attempt.reply.lines[echo.item.line].is_prompt
                && echo.item.line > value.item.line
                && shared_words(attempt, echo, &name.words) > 0
        };
        shared_words(attempt, value, &attempt.answer.echo_labels) > 0
            || self.rivals(name).any(|other| other.is_in(&label))
            || attempt.all.iter().any(has_taken_it)
    }

    /// Such as a minimum above the maximum, unless the key has it so.
    fn contradicted(&self) -> Option<usize> {
        let mut claims = Vec::new();
        for (at, value) in self.matched.iter().enumerate().take(MAX_NAMES) {
            let label = self.printed(at);
            let is_named = self.names.iter().any(|name| name.at == at && name.is_in(&label));
            if let (Some(number), Some(&family)) = (
                &value.token().number,
                Family::all_in(&label).iter().find(|family| family.is_ranked()),
            ) {
                claims.push(Claim { at, family, number: number.value(), is_named });
            }
        }
        let is_too_high = |low: &&Claim| {
            claims.iter().any(|high| {
                low.family.is_below(high.family)
                    && low.number > high.number
                    && !(low.is_named && high.is_named)
            })
        };
        claims.iter().find(is_too_high).map(|claim| claim.at)
    }
}

/// What a label says of the size of its value.
struct Claim {
    at: usize,
    family: Family,
    number: f64,
    is_named: bool,
}
