//! Damaged programs. Whatever they become, neither the compiler nor the machine may panic or hang.

use crate::support::{Dice, MODELS, build, run, seeds};
use crate::topics::PROGRAMS;

/// Words and single other characters, which join up to the text again.
fn pieces(text: &str) -> Vec<&str> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    text.as_bytes()
        .chunk_by(|a, b| is_word(a) && is_word(b))
        .map(|piece| str::from_utf8(piece).unwrap())
        .collect()
}

fn damaged(dice: &mut Dice, text: &str, spare: &[&str]) -> String {
    let mut pieces = pieces(text);
    let odd = [
        "-1",
        "0",
        "65535",
        "99999999999",
        "1e308",
        "\"",
        "é",
        "far",
        "huge",
        "void",
        "operator",
        "#",
        "...",
        "::",
        "~",
        "\\",
    ];
    for _ in 0..=dice.below(3) {
        let (at, other) = (dice.below(pieces.len()), *dice.pick(&pieces));
        let is_like = |piece: &&&str| {
            piece.starts_with(char::is_alphanumeric)
                == pieces[at].starts_with(char::is_alphanumeric)
        };
        let like = (0..9).map(|_| dice.pick(&pieces)).find(is_like).copied();
        match dice.below(8) {
            0 => _ = pieces.drain(at..(at + dice.below(12)).min(pieces.len() - 1)),
            1 => pieces.insert(at, other),
            2 => pieces.insert(at, spare[dice.below(spare.len())]),
            3 => pieces[at] = odd[dice.below(odd.len())],
            _ => pieces[at] = like.unwrap_or(other),
        }
    }
    pieces.concat()
}

#[test]
fn a_damaged_program_builds_or_is_refused_with_an_error() {
    let spare: Vec<&str> = PROGRAMS.iter().flat_map(|(_, text)| pieces(text)).collect();
    for seed in seeds(1500) {
        let mut dice = Dice(seed);
        let (&(name, text), model) = (dice.pick(&PROGRAMS), *dice.pick(&MODELS));
        let (name, text) =
            (if dice.below(4) == 0 { "a.cpp" } else { name }, damaged(&mut dice, text, &spare));
        let attempt = || {
            let built = build(name, &text, Some(model));
            let has_error = built.diagnostics.iter().any(|it| it.to_string().contains("error: "));
            assert!(built.program.is_some() || has_error);
            built.program.map(|program| run(program, 20_000));
        };
        assert!(
            std::panic::catch_unwind(attempt).is_ok(),
            "PROPERTY_SEED={seed}, {model:?}:\n{text}"
        );
    }
}
