//! Damaged files. Whatever a file holds, its parser gives a value or a message that is safe to print.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::console::assert_sound;
use super::for_all;
use super::values::{bytes, one_of, text};
use crate::disk::text;
use crate::games::Game;
use crate::host::HeadlessHost;
use crate::{Error, KeyScript, Stop};

/// What tends to break a parser: separators, quotes, and numbers at the edges of their types.
const AWKWARD: [&str; 24] = [
    "\n",
    "\r",
    "\0",
    " ",
    "\t",
    ",",
    ":",
    "=",
    "#",
    "\"",
    "'",
    "\\",
    "+",
    "-",
    "0",
    "255",
    "256",
    "65536",
    "4294967295",
    "4294967296",
    "18446744073709551615",
    "18446744073709551616",
    "\u{FEFF}",
    "\x1B[2J",
];

/// What takes the place of a few bytes of a file.
#[derive(Clone, Debug)]
enum Replacement {
    Bytes(Vec<u8>),
    /// The same bytes, this many times.
    Repeat(usize),
}

/// Noise, or one of `samples` after a few edits.
pub(crate) fn damaged(samples: &[&str]) -> BoxedStrategy<Vec<u8>> {
    let sample = one_of(&Vec::from_iter(samples.iter().map(|it| it.as_bytes().to_vec())));
    let excerpt = (sample.clone(), any::<Index>(), 0..40_usize).prop_map(|(all, start, length)| {
        all.iter().skip(start.index(all.len())).take(length).copied().collect()
    });
    let new_bytes = prop_oneof![
        1 => Just(Vec::new()),
        2 => one_of(&AWKWARD).prop_map(Vec::from),
        1 => text(2).prop_map(Vec::from),
        1 => bytes(2),
        1 => excerpt,
    ];
    let replacement = prop_oneof![
        6 => new_bytes.prop_map(Replacement::Bytes),
        1 => (0..300_usize).prop_map(Replacement::Repeat),
    ];
    let edit = (any::<Index>(), one_of(&[0, 0, 1, 1, 2, 5, 20, 100_000]), replacement).boxed();
    let edits = prop_oneof![4 => vec(edit.clone(), 1..=2), 1 => vec(edit, 1..=10)];
    let file = prop_oneof![14 => sample, 1 => bytes(200), 1 => text(200).prop_map(Vec::from)];
    let apply = |mut file: Vec<u8>, (start, length, replacement): (Index, usize, Replacement)| {
        let start = start.index(file.len() + 1);
        let span = start..file.len().min(start + length);
        let new = match replacement {
            Replacement::Bytes(bytes) => bytes,
            Replacement::Repeat(times) if length > 20 => file[span.clone()].repeat(times % 3),
            Replacement::Repeat(times) => file[span.clone()].repeat(times),
        };
        file.splice(span, new);
        file
    };
    (file, edits).prop_map(move |(file, edits)| edits.into_iter().fold(file, apply)).boxed()
}

/// Hands what `parse` accepts to `use_it`, and checks the message for what it refuses.
#[track_caller]
pub(crate) fn check_parser<T>(
    samples: &[&str],
    parse: impl Fn(&str) -> Result<T, Error>,
    use_it: impl Fn(T),
) {
    for sample in samples {
        use_it(parse(sample).unwrap());
    }
    let texts = damaged(samples).prop_map(|bytes| text::decode(&bytes));
    for_all(2000, texts, |text| match text.and_then(|text| parse(&text)) {
        Ok(value) => use_it(value),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 1000 && !message.contains(char::is_control), "{message:?}");
        }
    });
}

/// Plays the first ten seconds of a game.
pub(crate) fn play_briefly(game: &Game, script: KeyScript, seed: u32) {
    let mut con =
        HeadlessHost { script, ..HeadlessHost::default() }.into_console(game.platform(), seed);
    con.stop_at(10_000);
    let ending = game.play(&mut con);
    assert!(matches!(ending, Ok(()) | Err(Stop::Until | Stop::WaitingForKey)), "{ending:?}");
    assert_sound(con.screen());
}
