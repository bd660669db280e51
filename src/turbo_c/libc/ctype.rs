//! `ctype.h`. For "yes", a real library's `isalpha` and so on return bits of its own table, not 1.
//! Programs print these, so each model has its library's.

use turbosnake_cc::Model;

use super::call::{Call, Native};
use super::end::End;
use super::locale::{self, Case};
use super::numbers::is_blank;

const EOF: i32 = -1;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "isascii" => |c| Ok((0..128).contains(&c.int()).into()),
        "tolower" => |c| convert(c, Case::Lower),
        "toupper" => |c| convert(c, Case::Upper),
        _ if of_ascii(name).is_some() => |c| {
            let test = of_ascii(c.name.trim_start_matches('_'));
            Ok(test.zip(character(c)).map_or(0, |(test, byte)| test(byte, c.model)))
        },
        _ => return None,
    })
}

/// What a function gives for a character of ASCII.
pub(super) fn of_ascii(name: &str) -> Option<fn(u8, Model) -> u64> {
    Some(match name {
        "isspace" => |byte, model| answer(is_blank(byte), model, [1, 8, 0x2000]),
        "isdigit" => |byte, model| answer(byte.is_ascii_digit(), model, [2, 4, 0x800]),
        "isupper" => |byte, model| answer(byte.is_ascii_uppercase(), model, [4, 1, 0x100]),
        "islower" => |byte, model| answer(byte.is_ascii_lowercase(), model, [8, 2, 0x200]),
        "iscntrl" => |byte, model| answer(byte.is_ascii_control(), model, [32, 32, 2]),
        "ispunct" => |byte, model| answer(byte.is_ascii_punctuation(), model, [64, 16, 4]),
        "isalpha" => |byte, model| answer(byte.is_ascii_alphabetic(), model, by_kind(byte, 0x400)),
        "isalnum" => |byte, model| answer(byte.is_ascii_alphanumeric(), model, by_kind(byte, 8)),
        "isxdigit" => |byte, model| {
            let borland = if byte.is_ascii_digit() { 2 } else { 16 };
            answer(byte.is_ascii_hexdigit(), model, [borland, 128, 0x1000])
        },
        "isprint" => |byte, model| answer((b' '..=b'~').contains(&byte), model, [1, 1, 0x4000]),
        "isgraph" => |byte, model| answer(byte.is_ascii_graphic(), model, [1, 1, 0x8000]),
        "isblank" => |byte, _| b" \t".contains(&byte).into(),
        "tolower" => |byte, _| byte.to_ascii_lowercase().into(),
        "toupper" => |byte, _| byte.to_ascii_uppercase().into(),
        _ => return None,
    })
}

/// For "yes", it picks the value that this model's library returns: Borland's, Microsoft's or GNU's.
fn answer(holds: bool, model: Model, [borland, microsoft, gnu]: [u64; 3]) -> u64 {
    let yes = match model {
        Model::Small | Model::Large => borland,
        Model::Flat => microsoft,
        Model::Unix => gnu,
    };
    if holds { yes } else { 0 }
}

/// For a test such as `isalnum`, Borland's and Microsoft's return the bit for a digit, a capital or
/// a small letter, whichever the character is. GNU's returns `gnu`.
fn by_kind(byte: u8, gnu: u64) -> [u64; 3] {
    match byte {
        b'0'..=b'9' => [2, 4, gnu],
        b'A'..=b'Z' => [4, 1, gnu],
        _ => [8, 2, gnu],
    }
}

/// The argument, if it is a character. A letter of the locale becomes one of ASCII in the same case.
fn character(c: &mut Call<'_>) -> Option<u8> {
    let number = c.int();
    // Programs pass such letters as a plain `char`, which makes them negative.
    let letter = if (-128..256).contains(&number) && number != EOF {
        locale::letter_of(c, number as u8)
    } else {
        None
    };
    match letter {
        Some(letter) => Some(if letter.is_uppercase() { b'Z' } else { b'z' }),
        None => u8::try_from(number).ok(),
    }
}

/// Borland's functions look only at the low byte.
fn convert(c: &mut Call<'_>, case: Case) -> Result<u64, End> {
    let number = c.int();
    let changed = locale::in_case(c, number as u8, case);
    Ok(match number {
        EOF => EOF as u64,
        _ if c.model.is_16_bit() => changed.into(),
        0..256 => changed.into(),
        -128..0 => changed as i8 as u64,
        _ => number as u64,
    })
}
