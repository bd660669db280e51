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
        "isspace" => |c| test(c, |&byte| is_blank(byte), [1, 8, 0x2000]),
        "isdigit" => |c| test(c, u8::is_ascii_digit, [2, 4, 0x800]),
        "isupper" => |c| test(c, u8::is_ascii_uppercase, [4, 1, 0x100]),
        "islower" => |c| test(c, u8::is_ascii_lowercase, [8, 2, 0x200]),
        "iscntrl" => |c| test(c, u8::is_ascii_control, [32, 32, 2]),
        "ispunct" => |c| test(c, u8::is_ascii_punctuation, [64, 16, 4]),
        "isalpha" => |c| test_by_kind(c, u8::is_ascii_alphabetic, 0x400),
        "isalnum" => |c| test_by_kind(c, u8::is_ascii_alphanumeric, 8),
        "isxdigit" => |c| {
            let argument = c.next;
            let is_digit = c.byte().is_ascii_digit();
            c.next = argument;
            test(c, u8::is_ascii_hexdigit, [if is_digit { 2 } else { 16 }, 128, 0x1000])
        },
        "isprint" => |c| test(c, |byte| (b' '..=b'~').contains(byte), [1, 1, 0x4000]),
        "isgraph" => |c| test(c, u8::is_ascii_graphic, [1, 1, 0x8000]),
        "isblank" => |c| test(c, |byte| b" \t".contains(byte), [1; 3]),
        "isascii" => |c| Ok((0..128).contains(&c.int()).into()),
        "tolower" => |c| convert(c, Case::Lower),
        "toupper" => |c| convert(c, Case::Upper),
        _ => return None,
    })
}

/// Picks the value that this model's library returns: Borland's, Microsoft's or GNU's.
fn by_model(model: Model, [borland, microsoft, gnu]: [u64; 3]) -> u64 {
    match model {
        Model::Small | Model::Large => borland,
        Model::Flat => microsoft,
        Model::Unix => gnu,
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

fn test(c: &mut Call<'_>, holds: impl Fn(&u8) -> bool, results: [u64; 3]) -> Result<u64, End> {
    Ok(character(c).filter(holds).map_or(0, |_| by_model(c.model, results)))
}

/// A test such as `isalnum`. Borland's and Microsoft's return the bit for a digit, a capital or a
/// small letter, whichever the character is. GNU's returns `gnu`.
fn test_by_kind(c: &mut Call<'_>, holds: impl Fn(&u8) -> bool, gnu: u64) -> Result<u64, End> {
    Ok(character(c).filter(holds).map_or(0, |byte| match byte {
        b'0'..=b'9' => by_model(c.model, [2, 4, gnu]),
        b'A'..=b'Z' => by_model(c.model, [4, 1, gnu]),
        _ => by_model(c.model, [8, 2, gnu]),
    }))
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
