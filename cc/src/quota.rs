//! A limit on warnings under which no kind of them crowds out the others.

use rustc_hash::FxHashMap;

/// Past this many, only the first warning of a new kind is given.
const MAX_WARNINGS: usize = 100;
const MAX_OF_ONE_KIND: usize = 20;

/// Counts the warnings that have been given, by kind.
#[derive(Clone, Debug, Default)]
pub struct WarningQuota {
    by_kind: FxHashMap<String, usize>,
    total: usize,
}

/// Whether to give a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// Give it.
    Given,
    /// Give it, with the note [`Admission::LAST_NOTE`].
    Last,
    /// Drop it.
    Refused,
}

impl Admission {
    /// What to say under the last warning of its kind.
    pub const LAST_NOTE: &str = "any more warnings like this one are left out";
}

/// A message without its numbers and what it quotes.
fn kind_of(message: &str) -> String {
    let unquoted = message.split('`').step_by(2).flat_map(str::chars);
    unquoted.filter(|ch| ch.is_alphabetic()).collect()
}

impl WarningQuota {
    pub(crate) fn has_given_like(&self, message: &str) -> bool {
        self.by_kind.contains_key(&kind_of(message))
    }

    /// Counts a warning, unless it is refused.
    pub fn admit(&mut self, message: &str) -> Admission {
        let count = self.by_kind.entry(kind_of(message)).or_default();
        if *count >= MAX_OF_ONE_KIND || (*count > 0 && self.total >= MAX_WARNINGS) {
            return Admission::Refused;
        }
        *count += 1;
        self.total += 1;
        if *count == MAX_OF_ONE_KIND || self.total >= MAX_WARNINGS {
            Admission::Last
        } else {
            Admission::Given
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_kind_is_given_however_many_came_before() {
        let mut quota = WarningQuota::default();
        let mut given = 0;
        for kind in ["one", "two", "three", "four", "five", "six"] {
            for number in 0..150 {
                let message = format!("{kind}: index {number} of `a{number}x`");
                given += usize::from(quota.admit(&message) != Admission::Refused);
            }
        }
        assert_eq!(given, MAX_WARNINGS + 1);
        assert_eq!(quota.admit("seven"), Admission::Last);
    }
}
