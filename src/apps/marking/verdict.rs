//! What is said of a program in one case.

use std::ops::Range;

use super::rule::consensus::Naming;
use crate::order::Order;

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    #[default]
    Passed,
    /// Only a person can tell.
    ToCheck,
    Failed,
}

impl Verdict {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::ToCheck => "to check",
            Self::Failed => "failed",
        }
    }

    /// Its class in a page's style.
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Passed => "pass",
            Self::ToCheck => "check",
            Self::Failed => "fail",
        }
    }

    /// How a spreadsheet has it.
    pub(super) fn cell(self) -> &'static str {
        match self {
            Self::Passed => "1",
            Self::ToCheck => "?",
            Self::Failed => "0",
        }
    }

    pub(super) fn sign(self) -> char {
        match self {
            Self::Passed => '✓',
            Self::ToCheck => '?',
            Self::Failed => '✗',
        }
    }
}

/// Which cases to check one decision settles, of those with the same reason. From least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    /// Those of one program.
    Program,
    /// Those where programs print the same in the same case.
    #[default]
    Output,
    /// All of them, since the reason holds all that the teacher needs.
    Wording,
}

/// A verdict with its grounds.
#[derive(Clone, Debug, Default)]
pub(super) struct Finding {
    pub(super) verdict: Verdict,
    /// Empty if it passed.
    pub(super) reason: String,
    pub(super) scope: Scope,
    /// Where the printed text has what was expected.
    pub(super) matches: Vec<Range<usize>>,
    /// Where it has what the reason speaks of.
    pub(super) offence: Option<Range<usize>>,
    /// What the program calls the expected values, if it has them all.
    pub(super) namings: Vec<Naming>,
}

impl Finding {
    pub(super) fn passed() -> Self {
        Self::default()
    }

    pub(super) fn to_check(reason: impl Into<String>) -> Self {
        Self { verdict: Verdict::ToCheck, reason: reason.into(), ..Self::default() }
    }

    pub(super) fn failed(reason: impl Into<String>) -> Self {
        Self { verdict: Verdict::Failed, reason: reason.into(), ..Self::default() }
    }

    pub(super) fn within(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(super) fn at(self, offence: &Range<usize>) -> Self {
        Self { offence: Some(offence.clone()), ..self }
    }

    pub(super) fn matching(self, matches: impl IntoIterator<Item = Range<usize>>) -> Self {
        Self { matches: matches.into_iter().collect(), ..self }
    }

    pub(super) fn naming(self, namings: Vec<Naming>) -> Self {
        Self { namings, ..self }
    }

    /// The worse of two findings about one run, with the matches of both.
    pub(super) fn and(self, other: Self) -> Self {
        let are_both_to_check = [self.verdict, other.verdict] == [Verdict::ToCheck; 2];
        let (mut worse, better) =
            if other.verdict > self.verdict { (other, self) } else { (self, other) };
        if are_both_to_check {
            worse.reason = format!("{}; {}", worse.reason, better.reason);
            worse.scope = worse.scope.min(better.scope);
        }
        worse.namings.extend(better.namings);
        worse.matches.extend(better.matches);
        worse.matches.order_by(|span| span.start);
        worse
    }
}
