//! Which of the functions that suit a call is the best.

use std::cmp::Ordering;

use crate::front::Front;
use crate::tree::FunctionId;

// The amounts of the kinds of conversion. Small numbers are added to them to break ties.
pub(super) const PROMOTION: u32 = 1000;
pub(super) const STANDARD: u32 = 2000;
/// A conversion that only old C++ allowed, such as dropping a `const`.
pub(super) const LAX: u32 = 3000;
pub(super) const USER: u32 = 10_000;
pub(super) const ELLIPSIS: u32 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Passing {
    Value,
    Reference,
    ConstReference,
    /// By `&&`.
    Moving,
}

impl Passing {
    pub(super) fn reference(is_const: bool) -> Self {
        if is_const { Self::ConstReference } else { Self::Reference }
    }
}

/// What it takes to pass one argument.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub(super) amount: u32,
    pub(super) passing: Passing,
}

impl Cost {
    pub(super) fn by_value(amount: u32) -> Self {
        Self { amount, passing: Passing::Value }
    }

    /// The kind of conversion, without what breaks ties.
    fn rank(self) -> u32 {
        self.amount / PROMOTION
    }

    /// `&&` goes before `&`, and that before `const &`, but none goes before a value.
    fn compare(self, other: Self) -> Ordering {
        self.amount.cmp(&other.amount).then(match (self.passing, other.passing) {
            (Passing::Reference, Passing::ConstReference) => Ordering::Less,
            (Passing::ConstReference, Passing::Reference) => Ordering::Greater,
            (Passing::Moving, Passing::Reference | Passing::ConstReference) => Ordering::Less,
            (Passing::Reference | Passing::ConstReference, Passing::Moving) => Ordering::Greater,
            _ => Ordering::Equal,
        })
    }
}

pub(super) struct Candidate {
    pub(super) function: FunctionId,
    /// The cost of each argument. For a member function, that of the object comes first.
    pub(super) costs: Vec<Cost>,
}

impl Candidate {
    /// Whether it needs only standard conversions.
    pub(super) fn is_direct(&self) -> bool {
        self.costs.iter().all(|cost| cost.amount < LAX)
    }

    /// Whether it needs a conversion that standard C++ does not have.
    pub(super) fn is_lax(&self) -> bool {
        self.costs.iter().any(|cost| cost.amount % USER >= LAX)
    }

    fn worst_rank(&self) -> u32 {
        self.costs.iter().map(|cost| cost.rank()).max().unwrap_or(0)
    }

    fn total(&self) -> u32 {
        self.costs.iter().map(|cost| cost.amount).sum()
    }

    fn pairs<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (Cost, Cost)> + 'a {
        self.costs.iter().copied().zip(other.costs.iter().copied())
    }
}

impl Front<'_, '_> {
    /// Of two functions that take `count` arguments equally well, an ordinary one goes before a
    /// template, a template before a more general one, and the user's before the library's.
    pub(super) fn goes_before(&mut self, a: FunctionId, b: FunctionId, count: usize) -> bool {
        match [a, b].map(|function| self.tables.declarations[function].instance_of.is_some()) {
            [false, true] => true,
            [true, false] => false,
            [true, true] if self.is_more_special(a, b, count) => true,
            [true, true] if self.is_more_special(b, a, count) => false,
            _ => !self.tables.functions[a].is_library && self.tables.functions[b].is_library,
        }
    }

    fn is_better(&mut self, a: &Candidate, b: &Candidate) -> bool {
        let has = |wanted| a.pairs(b).any(|(a, b)| a.compare(b) == wanted);
        !has(Ordering::Greater)
            && (has(Ordering::Less) || self.goes_before(a.function, b.function, a.costs.len()))
    }

    /// The candidate that is better than every other. If there is none, it is the cheapest, with
    /// any other of the user's that makes the call ambiguous.
    pub(super) fn best(
        &mut self,
        candidates: &[Candidate],
    ) -> Option<(FunctionId, Option<FunctionId>)> {
        let mut candidates: Vec<&Candidate> = candidates.iter().collect();
        if !self.is_turbo() && candidates.iter().any(|candidate| !candidate.is_lax()) {
            candidates.retain(|candidate| !candidate.is_lax());
        }
        let champion = *candidates
            .iter()
            .reduce(|held, next| if self.is_better(next, held) { next } else { held })?;
        if self.unbeaten(champion, &candidates).is_empty() {
            return Some((champion.function, None));
        }

        let cheapest = *candidates.iter().min_by_key(|candidate| {
            let is_instance = self.tables.declarations[candidate.function].instance_of.is_some();
            (
                candidate.worst_rank() / (USER / PROMOTION),
                candidate.total(),
                is_instance,
                self.tables.functions[candidate.function].is_library,
            )
        })?;
        let unbeaten = self.unbeaten(cheapest, &candidates);
        let is_library =
            |candidate: &Candidate| self.tables.functions[candidate.function].is_library;
        // As in gcc, one whose worst conversion is worse than any of the cheapest's is no rival.
        let is_rival = |other: &&Candidate| {
            let gains = || other.pairs(cheapest).any(|(own, its)| own.rank() < its.rank());
            let is_as_good = other.total() == cheapest.total()
                || (cheapest.is_direct() && other.worst_rank() <= cheapest.worst_rank() && gains());
            is_as_good && !is_library(cheapest) && !is_library(other)
        };
        Some((cheapest.function, unbeaten.into_iter().find(is_rival).map(|rival| rival.function)))
    }

    fn unbeaten<'c>(&mut self, by: &Candidate, all: &[&'c Candidate]) -> Vec<&'c Candidate> {
        let others = all.iter().copied().filter(|other| other.function != by.function);
        others.filter(|other| !self.is_better(by, other)).collect()
    }
}
