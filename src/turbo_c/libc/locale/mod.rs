//! `locale.h`. The conventions are glibc's, and are built in, so no run depends on its computer.

mod names;

use pure_rust_locales::{Locale, locale_match};
use turbosnake_cc::Model;

use super::call::{Call, Native};
use super::end::End;
use super::pointer::Pointer;
use super::state::Locales;
use super::wide;

/// The categories after `LC_ALL`, in the order of `locale.h` and of [`Locales::names`].
const CATEGORIES: [&str; 6] =
    ["LC_COLLATE", "LC_CTYPE", "LC_MONETARY", "LC_NUMERIC", "LC_TIME", "LC_MESSAGES"];
/// The sizes of the arrays in `locale.h`.
const NAME_SIZE: usize = 512;
const TEXT_SIZE: usize = 16;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__set_locale" => set_locale,
        "__describe_locale" => describe,
        "iswalpha" => {
            |c| Ok(wide_character(c.unsigned(), c).is_some_and(char::is_alphabetic).into())
        }
        "iswlower" => {
            |c| Ok(wide_character(c.unsigned(), c).is_some_and(char::is_lowercase).into())
        }
        "iswupper" => {
            |c| Ok(wide_character(c.unsigned(), c).is_some_and(char::is_uppercase).into())
        }
        "towlower" => |c| Ok(wide_in_case(c.unsigned(), Case::Lower, c).into()),
        "towupper" => |c| Ok(wide_in_case(c.unsigned(), Case::Upper, c).into()),
        _ => return None,
    })
}

/// `setlocale`, with an array for its result as the last argument.
fn set_locale(c: &mut Call<'_>) -> Result<u64, End> {
    let category = c.int();
    let name = c.pointer();
    let result = c.pointer();
    let categories = match usize::try_from(category) {
        Ok(0) => 0..CATEGORIES.len(),
        Ok(number) if number <= CATEGORIES.len() => number - 1..number,
        _ => return Ok(0),
    };
    if !name.is_null() {
        let name = c.text_at(name, NAME_SIZE)?;
        let name = String::from_utf8_lossy(c.view(&name)).into_owned();
        let mut locales = c.state.locales.clone();
        for index in categories.clone() {
            if !choose(&mut locales, index, &name, c.model) {
                warn_of_unknown(&name, c);
                return Ok(0);
            }
        }
        c.state.locales = locales;
    }
    let names = &c.state.locales.names[categories];
    let text = if names.iter().all(|name| *name == names[0]) {
        names[0].clone()
    } else {
        let parts = CATEGORIES.iter().zip(names).map(|(category, it)| format!("{category}={it}"));
        Vec::from_iter(parts).join(";")
    };
    c.write_string(result, &text.as_bytes()[..text.len().min(NAME_SIZE - 1)])?;
    Ok(result.bits())
}

/// Sets one category. False if there is no such locale.
fn choose(locales: &mut Locales, index: usize, name: &str, model: Model) -> bool {
    // When the categories differ, `setlocale` returns a list of them, which it must also take.
    let listed = |part| str::strip_prefix(part, CATEGORIES[index])?.strip_prefix('=');
    let name = name.split(';').find_map(listed).unwrap_or(name);
    let (locale, name) = match (names::find(name), model) {
        (Some(locale), Model::Unix) => (locale, names::on_unix(locale, name)),
        (Some(locale), Model::Flat) => (locale, names::on_windows(locale, name)),
        // Turbo C has only this one.
        _ if matches!(name, "" | "C") => (Locale::POSIX, "C".into()),
        _ => return false,
    };
    locales.names[index] = name;
    match CATEGORIES[index] {
        "LC_COLLATE" => locales.order = locale,
        "LC_CTYPE" => locales.letters = locale,
        "LC_MONETARY" => locales.money = locale,
        "LC_NUMERIC" => {
            locales.numbers = locale;
            let has_comma = locale_match!(locale => LC_NUMERIC::DECIMAL_POINT) == ",";
            locales.decimal_point = if has_comma { b',' } else { b'.' };
        }
        "LC_TIME" => locales.time = locale,
        _ => {}
    }
    true
}

fn warn_of_unknown(name: &str, c: &mut Call<'_>) {
    let advice = if c.model.is_16_bit() {
        "Turbo C has only the locale \"C\""
    } else {
        "name one as in \"Portuguese\", \"Spanish_Mexico\" or \"pt_BR.UTF-8\""
    };
    c.warn(&format!("there is no locale {name:?}, so `setlocale` changes nothing"), advice);
}

/// Fills the texts and then the numbers of `struct lconv`, each in its order.
fn describe(c: &mut Call<'_>) -> Result<u64, End> {
    const NOT_GIVEN: u8 = 127;
    let texts_at = c.pointer();
    let numbers_at = c.pointer();
    let Locales { numbers, money, decimal_point, .. } = c.state.locales;
    let sizes = |sizes: &[i64]| group_sizes(sizes).map(|size| size as u8).collect();
    let texts: [Vec<u8>; 10] = [
        vec![decimal_point],
        separator(c),
        sizes(locale_match!(numbers => LC_NUMERIC::GROUPING)),
        symbol(c, locale_match!(money => LC_MONETARY::INT_CURR_SYMBOL)),
        symbol(c, locale_match!(money => LC_MONETARY::CURRENCY_SYMBOL)),
        symbol(c, locale_match!(money => LC_MONETARY::MON_DECIMAL_POINT)),
        symbol(c, locale_match!(money => LC_MONETARY::MON_THOUSANDS_SEP)),
        sizes(locale_match!(money => LC_MONETARY::MON_GROUPING)),
        symbol(c, locale_match!(money => LC_MONETARY::POSITIVE_SIGN)),
        symbol(c, locale_match!(money => LC_MONETARY::NEGATIVE_SIGN)),
    ];
    for (index, text) in texts.iter().enumerate() {
        c.write_string(texts_at.plus(index * TEXT_SIZE), &text[..text.len().min(TEXT_SIZE - 1)])?;
    }
    let layout = [
        locale_match!(money => LC_MONETARY::INT_FRAC_DIGITS),
        locale_match!(money => LC_MONETARY::FRAC_DIGITS),
        locale_match!(money => LC_MONETARY::P_CS_PRECEDES),
        locale_match!(money => LC_MONETARY::P_SEP_BY_SPACE),
        locale_match!(money => LC_MONETARY::N_CS_PRECEDES),
        locale_match!(money => LC_MONETARY::N_SEP_BY_SPACE),
        locale_match!(money => LC_MONETARY::P_SIGN_POSN),
        locale_match!(money => LC_MONETARY::N_SIGN_POSN),
    ];
    c.write(numbers_at, &layout.map(|number| u8::try_from(number).unwrap_or(NOT_GIVEN)))?;
    Ok(0)
}

fn group_sizes(listed: &[i64]) -> impl Iterator<Item = usize> {
    listed.iter().take_while(|&&size| size > 0).map(|&size| size as usize)
}

/// Text of a locale in the program's code page. Few of them have its narrow blank.
fn symbol(c: &Call<'_>, text: &str) -> Vec<u8> {
    wide::encode(c, &text.replace(char::is_whitespace, " "))
}

fn separator(c: &Call<'_>) -> Vec<u8> {
    symbol(c, locale_match!(c.state.locales.numbers => LC_NUMERIC::THOUSANDS_SEP))
}

/// Gives the number that starts at `start` the locale's decimal point.
#[inline]
pub(super) fn set_decimal_point(c: &Call<'_>, text: &mut [u8], start: usize) {
    let wanted = c.state.locales.decimal_point;
    if wanted != b'.'
        && let Some(point) = text[start..].iter_mut().find(|byte| **byte == b'.')
    {
        *point = wanted;
    }
}

/// Separates the thousands of the digits at `start`, as `%'d` does.
pub(super) fn group_digits(c: &Call<'_>, text: &mut Vec<u8>, start: usize) {
    let mut sizes = group_sizes(locale_match!(c.state.locales.numbers => LC_NUMERIC::GROUPING));
    let Some(mut size) = sizes.next() else { return };
    let separator = separator(c);
    let count = text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut digits = &text[start..start + count];
    let mut groups = Vec::new();
    while !digits.is_empty() {
        let (rest, group) = digits.split_at(digits.len().saturating_sub(size));
        groups.push(group);
        digits = rest;
        size = sizes.next().unwrap_or(size);
    }
    groups.reverse();
    let grouped = groups.join(&separator[..]);
    text.splice(start..start + count, grouped);
}

/// The letter beyond ASCII that a byte is, if the locale has such letters.
pub(super) fn letter_of(c: &Call<'_>, byte: u8) -> Option<char> {
    if byte.is_ascii() || c.state.locales.letters == Locale::POSIX {
        return None;
    }
    wide::decode(c, &[byte]).chars().next().filter(|ch| ch.is_alphabetic())
}

#[derive(Clone, Copy)]
pub(super) enum Case {
    Lower,
    Upper,
}

impl Case {
    /// A letter such as `ß`, which has no single partner, stays as it is.
    fn of(self, letter: char) -> char {
        let changed: Vec<char> = match self {
            Self::Lower => letter.to_lowercase().collect(),
            Self::Upper => letter.to_uppercase().collect(),
        };
        if let [only] = changed[..] { only } else { letter }
    }
}

/// `tolower` or `toupper`.
#[inline]
pub(super) fn in_case(c: &Call<'_>, byte: u8, case: Case) -> u8 {
    match (letter_of(c, byte), case) {
        (None, Case::Lower) => byte.to_ascii_lowercase(),
        (None, Case::Upper) => byte.to_ascii_uppercase(),
        (Some(letter), _) => match wide::encode(c, &case.of(letter).to_string())[..] {
            [changed] if !changed.is_ascii() => changed,
            _ => byte,
        },
    }
}

/// The locale "C" knows only ASCII.
fn wide_character(code: u32, c: &Call<'_>) -> Option<char> {
    char::from_u32(code).filter(|ch| ch.is_ascii() || c.state.locales.letters != Locale::POSIX)
}

fn wide_in_case(code: u32, case: Case, c: &Call<'_>) -> u32 {
    wide_character(code, c).map_or(code, |letter| case.of(letter).into())
}

/// A text whose bytes sort as a dictionary has the original: by the letters, then by their
/// accents, and then with small letters first. It is what `strxfrm` makes.
pub(super) fn sorting_key(c: &mut Call<'_>, at: Pointer) -> Result<Vec<u8>, End> {
    const END_OF_LEVEL: u8 = 1;
    // The rest goes by its bytes, so that a huge text takes no longer than copying it.
    const MAX_WEIGHED: usize = 1 << 16;
    let bytes = c.string(at)?;
    if c.state.locales.order == Locale::POSIX {
        return Ok(bytes);
    }
    let (start, rest) = bytes.split_at(bytes.len().min(MAX_WEIGHED));
    let text = wide::decode(c, start);
    let lower = text.to_lowercase();
    let mut key = String::from_iter(lower.chars().map(without_accent)).into_bytes();
    key.push(END_OF_LEVEL);
    key.extend(lower.bytes());
    key.push(END_OF_LEVEL);
    key.extend(text.chars().map(|ch| if ch.is_uppercase() { b'b' } else { b'a' }));
    key.extend(rest);
    Ok(key)
}

fn without_accent(letter: char) -> char {
    match letter {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        'ý' | 'ÿ' => 'y',
        'ё' => 'е',
        _ => letter,
    }
}
