//! Property tests: arbitrary calls through the Console, and arbitrary text through each parser.
//! A parser that is private to its module is tested in that module's own `properties.rs`.
//!
//! Every case is built from its number, so a failure repeats. `PROPERTY_CASES=1000000` turns the
//! quick run into a long one.

pub(crate) mod console;
pub(crate) mod parsers;

use std::panic::{self, AssertUnwindSafe};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A source of arbitrary values that favours the awkward ones.
pub(crate) struct Dice(Xoshiro256PlusPlus);

/// Runs `property` on many cases, and names the first that panics.
pub(crate) fn for_all(usual_cases: u64, mut property: impl FnMut(&mut Dice)) {
    let cases = std::env::var("PROPERTY_CASES")
        .map_or(usual_cases, |cases| cases.parse().expect("PROPERTY_CASES is a whole number"));
    for case in 0..cases {
        let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(case));
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| property(&mut dice)));
        assert!(outcome.is_ok(), "case {case} failed");
    }
}

impl Dice {
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    pub(crate) fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn byte(&mut self) -> u8 {
        self.0.random()
    }

    pub(crate) fn bytes(&mut self, longest: usize) -> Vec<u8> {
        (0..self.below(longest + 1)).map(|_| self.byte()).collect()
    }

    /// Mostly a position on the screen, and otherwise an edge or an extreme.
    pub(crate) fn number(&mut self) -> i32 {
        match self.below(8) {
            0 => self.pick(&[i32::MIN, -1, 0, 25, 26, 79, 80, 81, 255, 256, 257, i32::MAX]),
            1 => self.0.random_range(-2..=102),
            2 | 3 => self.0.random_range(1..=4),
            _ => self.0.random_range(1..=25),
        }
    }

    pub(crate) fn char(&mut self) -> char {
        match self.below(8) {
            0 => self.0.random(),
            1 => self.pick(&['\0', '\x07', '\x08', '\t', '\n', '\r', '\x1B', '\x7F', '\u{9B}']),
            2 => self.pick(&['╔', '█', '◘', 'é', 'ő', 'Ж', '\u{301}', '\u{200D}', '\u{FEFF}']),
            3 | 4 => self.pick(&['蛇', '蛇', '食', '●', '□', '★', '─', '한', '🐍']),
            _ => self.0.random_range(' '..='~'),
        }
    }

    pub(crate) fn text(&mut self, longest: usize) -> String {
        (0..self.below(longest + 1)).map(|_| self.char()).collect()
    }
}
