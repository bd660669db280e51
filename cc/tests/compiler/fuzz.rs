//! Damaged programs. Whatever they become, neither the compiler nor the machine may panic or hang.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{MODELS, build, run, seeded};
use crate::topics::PROGRAMS;
use crate::{modern, templates};

/// Words and single other characters, which join up to the text again.
fn pieces(text: &str) -> Vec<&str> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    text.as_bytes()
        .chunk_by(|a, b| is_word(a) && is_word(b))
        .map(|piece| str::from_utf8(piece).unwrap())
        .collect()
}

/// What is done at one piece of a program.
#[derive(Clone, Debug)]
enum Edit {
    Delete(usize),
    Insert(&'static str),
    Replace(&'static str),
    /// Replaces a word with another word of the same program, or a sign with another sign.
    Mistake(Index),
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let odd = "-1 0 65535 99999999999 1e308 \" é far huge void operator # ... :: ~ \\";
    let spare = Vec::from_iter(PROGRAMS.iter().flat_map(|(_, text)| pieces(text)));
    prop_oneof![
        1 => (1..12_usize).prop_map(Edit::Delete),
        2 => select(spare).prop_map(Edit::Insert),
        1 => select(Vec::from_iter(odd.split(' '))).prop_map(Edit::Replace),
        4 => any::<Index>().prop_map(Edit::Mistake),
    ]
}

fn damaged(text: &'static str, edits: Vec<(Index, Edit)>) -> String {
    let mut pieces = pieces(text);
    for (at, edit) in edits {
        let at = at.index(pieces.len());
        match edit {
            Edit::Delete(count) => _ = pieces.drain(at..(at + count).min(pieces.len() - 1)),
            Edit::Insert(piece) => pieces.insert(at, piece),
            Edit::Replace(piece) => pieces[at] = piece,
            Edit::Mistake(other) => {
                let is_word = |piece: &str| piece.starts_with(char::is_alphanumeric);
                let alike = pieces.iter().filter(|piece| is_word(piece) == is_word(pieces[at]));
                pieces[at] = **other.get(&Vec::from_iter(alike));
            }
        }
    }
    pieces.concat()
}

/// A file's name and its text. Some C is given a name that makes it C++.
fn any_damaged_program() -> impl Strategy<Value = (&'static str, String)> {
    let edits = vec((any::<Index>(), any_edit()), 1..=3);
    (
        select([&PROGRAMS[..], &modern::PROGRAMS, &templates::PROGRAMS].concat()),
        prop::bool::weighted(0.25),
        edits,
    )
        .prop_map(|((name, text), is_cpp, edits)| {
            (if is_cpp { "a.cpp" } else { name }, damaged(text, edits))
        })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_program_builds_or_is_refused_with_an_error(
        (name, text) in any_damaged_program(),
        model in select(&MODELS),
    ) {
        let built = build(name, &text, Some(model));
        let has_error = built.diagnostics.iter().any(|it| it.to_string().contains("error: "));
        prop_assert!(built.program.is_some() || has_error);
        built.program.map(|program| run(program, 20_000));
    }
}
