//! English words that name the same thing in a label, or opposite things.

use super::terms::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    Greatest,
    Least,
    Average,
    Sum,
    Difference,
    Product,
    Quotient,
    Remainder,
    Perimeter,
    Gcd,
    Lcm,
    Even,
    Odd,
    Positive,
    Negative,
    Ascending,
    Descending,
    Vowels,
    Consonants,
    Profit,
    Loss,
}

use Family::*;

const WORDS: [(Family, &str); 21] = [
    (
        Greatest,
        "max maximum largest larger large highest higher high greatest greater biggest bigger big",
    ),
    (Least, "min minimum smallest smaller small lowest lower low least lesser"),
    (Average, "average avg mean"),
    (Sum, "sum total addition"),
    (Difference, "difference diff subtraction"),
    (Product, "product multiplication"),
    (Quotient, "quotient division"),
    (Remainder, "remainder rem modulus mod"),
    (Perimeter, "perimeter circumference"),
    (Gcd, "gcd hcf gcf"),
    (Lcm, "lcm"),
    (Even, "even evens"),
    (Odd, "odd odds"),
    (Positive, "positive positives"),
    (Negative, "negative negatives"),
    (Ascending, "ascending increasing"),
    (Descending, "descending decreasing"),
    (Vowels, "vowel vowels"),
    (Consonants, "consonant consonants"),
    (Profit, "profit gain"),
    (Loss, "loss"),
];

const OPPOSITES: [(Family, Family); 7] = [
    (Greatest, Least),
    (Gcd, Lcm),
    (Even, Odd),
    (Positive, Negative),
    (Ascending, Descending),
    (Vowels, Consonants),
    (Profit, Loss),
];

impl Family {
    /// The family of one of a label's words.
    pub(super) fn of(word: &Term, label: &[Term]) -> Option<Self> {
        let (family, _) = WORDS.into_iter().find(|(_, words)| word.is_one_of(words))?;
        let is_common = label.iter().any(|word| word.is_one_of("common"));
        Some(match family {
            Greatest if is_common => Gcd,
            Least if is_common => Lcm,
            _ => family,
        })
    }

    pub(super) fn all_in(label: &[Term]) -> Vec<Self> {
        label.iter().filter_map(|word| Self::of(word, label)).collect()
    }

    pub(super) fn opposite(self) -> Option<Self> {
        let mut both_ways = OPPOSITES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        both_ways.find(|&(family, _)| family == self).map(|(_, opposite)| opposite)
    }

    pub(super) fn is_ranked(self) -> bool {
        matches!(self, Least | Average | Greatest | Gcd | Lcm)
    }

    /// Whether its value is at most the other's, where both are of the same numbers.
    pub(super) fn is_below(self, other: Self) -> bool {
        matches!((self, other), (Least, Greatest | Average) | (Average, Greatest) | (Gcd, Lcm))
    }
}
