//! What the class as a whole calls each value, for where the cases do not say.

use std::collections::HashMap;
use std::ops::Range;

use super::families::Family;
use super::terms::Term;
use crate::apps::marking::verdict::Finding;

/// What a word of a label stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Meaning {
    Family(Family),
    Word(Term),
}

impl Meaning {
    pub(super) fn all_in(label: &[Term]) -> Vec<Self> {
        let mut meanings = Vec::new();
        for word in label.iter().filter(|word| !word.is_filler()) {
            let family = Family::of(word, label);
            let meaning = family.map_or_else(|| Self::Word(word.clone()), Self::Family);
            // In "min and max: 3 cm, 9 cm", only the first word is the first value's.
            let is_next_label = meaning.opposite().is_some_and(|other| meanings.contains(&other));
            if !is_next_label && !meanings.contains(&meaning) {
                meanings.push(meaning);
            }
        }
        meanings
    }

    fn opposite(&self) -> Option<Self> {
        match self {
            Self::Family(family) => family.opposite().map(Self::Family),
            Self::Word(_) => None,
        }
    }
}

/// What a program calls one of the expected values.
#[derive(Clone, Debug)]
pub(in crate::apps::marking) struct Naming {
    /// As the case has it.
    pub(super) value: String,
    /// Those that the program gives to no other value.
    pub(super) meanings: Vec<Meaning>,
    /// The case has that label for it too.
    pub(super) is_confirmed: bool,
    pub(super) quote: String,
    pub(super) span: Range<usize>,
}

/// Whether the class could cast doubt on one program's namings in a case.
pub(in crate::apps::marking) fn is_open(namings: &[Naming]) -> bool {
    let has_opposite = |naming: &Naming| naming.meanings.iter().any(|m| m.opposite().is_some());
    let mut unconfirmed = namings.iter().filter(|naming| !naming.is_confirmed);
    unconfirmed.any(|naming| namings.len() > 1 || has_opposite(naming))
}

/// For one case, how often each meaning is given to each value.
#[derive(Default)]
pub(in crate::apps::marking) struct Consensus(HashMap<Meaning, HashMap<String, usize>>);

impl Consensus {
    pub(in crate::apps::marking) fn add(&mut self, namings: &[Naming]) {
        for naming in namings {
            for meaning in &naming.meanings {
                let votes = self.0.entry(meaning.clone()).or_default();
                *votes.entry(naming.value.clone()).or_default() += 1;
            }
        }
    }

    /// The question, if a label is used at least as often in a way that contradicts it.
    pub(in crate::apps::marking) fn doubt(&self, namings: &[Naming]) -> Option<Finding> {
        let is_doubted = |naming: &&Naming| {
            let mut is_disputed = false;
            for meaning in &naming.meanings {
                let agreeing = self.votes(meaning, &naming.value);
                if self.votes_against(meaning, &naming.value) >= agreeing {
                    is_disputed = true;
                } else if agreeing > 1 {
                    return false;
                }
            }
            is_disputed
        };
        let naming = namings.iter().filter(|naming| !naming.is_confirmed).find(is_doubted)?;
        let reason = format!("{} has a label that the class uses for another value", naming.quote);
        Some(Finding::to_check(reason).at(&naming.span))
    }

    fn votes(&self, meaning: &Meaning, value: &str) -> usize {
        self.0.get(meaning).and_then(|votes| votes.get(value)).copied().unwrap_or(0)
    }

    fn votes_against(&self, meaning: &Meaning, value: &str) -> usize {
        let elsewhere = self.0.get(meaning).into_iter().flatten();
        let elsewhere = elsewhere.filter(|(other, _)| *other != value).map(|(_, &votes)| votes);
        let opposite = meaning.opposite().map(|opposite| self.votes(&opposite, value));
        elsewhere.chain(opposite).max().unwrap_or(0)
    }
}
