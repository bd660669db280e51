//! Turbo C's `.PRJ` files: the text of version 2.0, and the binary form of all that followed.
//!
//! The binary form is a heading and then records, each a tag and a length of 16 bits and that many
//! bytes. The record of options holds records of the same form.

use turbosnake_cc::{Define, Model, Settings};

use super::listing::Listing;
use crate::Error;
use crate::turbo_c::sources::guess_characters;

const SIGNATURE: &[u8] = b"Turbo C Project File";
const HEADING_BYTES: usize = 32;

const END: u16 = 0xFFFF;
const OPTIONS: u16 = 0x32;
const ITEMS: u16 = 0x35;

const MODEL: u16 = 0xFC;
const ALIGNS_WORDS: u16 = 0xFF;
const HAS_UNSIGNED_CHARS: u16 = 0x104;
const HAS_INT_ENUMS: u16 = 0x11F;
const IS_ALWAYS_CPLUSPLUS: u16 = 0x12B;
const OUTPUT_FOLDER: u16 = 0x12D;
const INCLUDE_FOLDERS: u16 = 0x12E;
const DEFINES: u16 = 0x133;

const ITEM_BYTES: usize = 108;
const ITEM_NAME: std::ops::Range<usize> = 20..100;
/// In an item's second byte: it only ends the list.
const AFTER_LAST: u8 = 0x80;

pub(super) fn parse(bytes: &[u8]) -> Result<Listing, Error> {
    let mut listing = if bytes.starts_with(SIGNATURE) {
        binary(bytes).ok_or_else(|| Error::new("this project file is damaged or cut short"))?
    } else {
        text(bytes)?
    };
    listing.settings.is_turbo = true;
    Ok(listing)
}

/// A name on each line, perhaps with the files that it depends on in brackets.
fn text(bytes: &[u8]) -> Result<Listing, Error> {
    let text = guess_characters(bytes);
    let text = text.split('\x1A').next().unwrap_or_default();
    if text.contains(|ch: char| ch.is_control() && !ch.is_whitespace()) {
        return Err(Error::new("this is not a project file of Turbo C, or it is damaged"));
    }
    let outside_brackets = text.split('(').map(|part| part.rsplit(')').next().unwrap_or_default());
    let with_extension = |name: &str| {
        let has_one = name.rsplit(['\\', '/']).next().is_some_and(|last| last.contains('.'));
        if has_one { name.to_owned() } else { format!("{name}.c") }
    };
    let is_separator = |ch: char| ch.is_whitespace() || matches!(ch, ',' | ';' | '"');
    let names = outside_brackets.flat_map(|part| part.split(is_separator));
    let files = names.filter(|name| !name.is_empty()).map(with_extension).collect();
    Ok(Listing { files, ..Listing::default() })
}

fn binary(bytes: &[u8]) -> Option<Listing> {
    let records = records(bytes.get(HEADING_BYTES..)?)?;
    let mut listing = Listing::default();
    let (_, items) = records.iter().find(|(tag, _)| *tag == ITEMS)?;
    for item in items.chunks_exact(ITEM_BYTES).take_while(|item| item[1] & AFTER_LAST == 0) {
        listing.files.push(string(&item[ITEM_NAME]));
    }
    for (_, options) in records.iter().filter(|(tag, _)| *tag == OPTIONS) {
        for (tag, value) in self::records(options)? {
            note_option(&mut listing, tag, value);
        }
    }
    Some(listing)
}

fn note_option(listing: &mut Listing, tag: u16, value: &[u8]) {
    let Settings { model, defines, switches, is_cplusplus, .. } = &mut listing.settings;
    match (tag, value.first()) {
        // Tiny, small and medium have near pointers to data. Compact, large and huge have far ones.
        (MODEL, Some(0..=2)) => *model = Some(Model::Small),
        (MODEL, Some(3..=5)) => *model = Some(Model::Large),
        (ALIGNS_WORDS, Some(1)) => switches.push("-a"),
        (HAS_UNSIGNED_CHARS, Some(1)) => switches.push("-K"),
        (HAS_INT_ENUMS, Some(0)) => switches.push("-b-"),
        (IS_ALWAYS_CPLUSPLUS, Some(1)) => *is_cplusplus = true,
        (OUTPUT_FOLDER, _) => listing.output_folder = list(value).pop(),
        (INCLUDE_FOLDERS, _) => listing.include_folders = list(value),
        (DEFINES, _) => {
            *defines = list(value).iter().filter_map(|text| text.parse::<Define>().ok()).collect();
        }
        _ => {}
    }
}

/// `None` if one of them is cut short.
fn records(mut bytes: &[u8]) -> Option<Vec<(u16, &[u8])>> {
    let mut records = Vec::new();
    while let Some((&[tag_low, tag_high, low, high], rest)) = bytes.split_first_chunk() {
        let tag = u16::from_le_bytes([tag_low, tag_high]);
        if tag == END {
            break;
        }
        let (value, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        records.push((tag, value));
        bytes = rest;
    }
    Some(records)
}

/// What follows a string's zero is left from an earlier value.
fn string(bytes: &[u8]) -> String {
    guess_characters(bytes.split(|&byte| byte == 0).next().unwrap_or_default())
}

fn list(bytes: &[u8]) -> Vec<String> {
    let text = string(bytes);
    text.split(';').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    fn record(tag: u16, value: &[u8]) -> Vec<u8> {
        [&tag.to_le_bytes(), &(value.len() as u16).to_le_bytes(), value].concat()
    }

    /// A project file of the huge model.
    pub(in crate::turbo_c::project) fn saved(names: &[&str], include_folders: &str) -> Vec<u8> {
        let mut items = vec![0; ITEM_BYTES * (names.len() + 1)];
        for (item, name) in items.chunks_mut(ITEM_BYTES).zip(names) {
            item[ITEM_NAME][..name.len()].copy_from_slice(name.as_bytes());
        }
        items[ITEM_BYTES * names.len() + 1] = AFTER_LAST;
        let options = [
            record(MODEL, &[5]),
            record(INCLUDE_FOLDERS, format!("{include_folders}\0;OLD").as_bytes()),
            record(DEFINES, b"FAST; LIVES=3;\0"),
        ];
        let mut bytes = SIGNATURE.to_vec();
        bytes.resize(HEADING_BYTES, 0);
        [bytes, record(OPTIONS, &options.concat()), record(ITEMS, &items), record(END, &[])]
            .concat()
    }

    #[test]
    fn the_binary_form_gives_files_folders_defines_and_model() {
        let listing = parse(&saved(&["SRC\\A.C", "B.CPP"], "C:\\TC\\INCLUDE;INC")).unwrap();
        assert_eq!(listing.files, ["SRC\\A.C", "B.CPP"]);
        assert_eq!(listing.include_folders, ["C:\\TC\\INCLUDE", "INC"]);
        assert_eq!(listing.settings.defines, ["FAST", "LIVES=3"].map(|text| text.parse().unwrap()));
        assert_eq!(listing.settings.model, Some(Model::Large));
    }

    #[test]
    fn the_text_form_has_a_name_on_each_line() {
        let listing =
            parse(b"main (a.h,\r\n b.h)\r\n\r\n..\\lib\\x\r\nEGAVGA.OBJ\r\n\x1A\0").unwrap();
        assert_eq!(listing.files, ["main.c", "..\\lib\\x.c", "EGAVGA.OBJ"]);
    }

    #[test]
    fn commas_and_quotes_are_no_part_of_a_name() {
        assert_eq!(parse(b"a.c, b.c;\n\"c.c\"").unwrap().files, ["a.c", "b.c", "c.c"]);
    }

    #[test]
    fn a_damaged_file_is_refused_or_read() {
        let whole = saved(&["A.C"], "INC");
        for at in SIGNATURE.len()..whole.len() - 4 {
            assert!(parse(&whole[..at]).is_err(), "cut at {at}");
            let mut damaged = whole.clone();
            damaged[at] ^= 0xFF;
            assert!(parse(&damaged).map_or(true, |listing| listing.files.len() <= 2));
        }
    }
}
