//! Arbitrary numbers and text, in which the awkward ones are common.

use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;

pub(crate) fn one_of<T: Clone + Debug + 'static>(choices: &[T]) -> BoxedStrategy<T> {
    proptest::sample::select(choices.to_vec()).boxed()
}

/// Mostly a position on the screen, and otherwise an edge or an extreme.
pub(crate) fn number() -> BoxedStrategy<i32> {
    let edges = one_of(&[0, -1, 25, 26, 79, 80, 81, 255, 256, 257, i32::MIN, i32::MAX]);
    prop_oneof![2 => 1..=4, 4 => 1..=25, 1 => -2..=102, 1 => edges].boxed()
}

pub(crate) fn numbers<const N: usize>() -> BoxedStrategy<[i32; N]> {
    proptest::array::uniform(number()).boxed()
}

pub(crate) fn bytes(longest: usize) -> BoxedStrategy<Vec<u8>> {
    vec(any::<u8>(), 0..=longest).boxed()
}

pub(crate) fn character() -> BoxedStrategy<char> {
    prop_oneof![
        3 => (b' '..=b'~').prop_map(char::from),
        2 => one_of(&['蛇', '蛇', '食', '●', '□', '★', '─', '한', '🐍']),
        1 => one_of(&['\0', '\x07', '\x08', '\t', '\n', '\r', '\x1B', '\x7F', '\u{9B}']),
        1 => one_of(&['╔', '█', '◘', 'é', 'ő', 'Ж', '\u{301}', '\u{200D}', '\u{FEFF}']),
        1 => any::<char>(),
    ]
    .boxed()
}

pub(crate) fn text(longest: usize) -> BoxedStrategy<String> {
    vec(character(), 0..=longest).prop_map(String::from_iter).boxed()
}
