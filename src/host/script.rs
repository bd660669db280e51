//! Key scripts: one `MS KEY` a line.

use std::collections::VecDeque;
use std::path::Path;
use std::str::FromStr;

use crate::console::{Key, MAX_RUN_MS, Modifiers};
use crate::error::quoted;
use crate::{Error, files};

const MAX_KEYS: usize = 1_000_000;
const TYPING_INTERVAL_MS: u64 = 10;

/// Other spellings of key names.
const ALIASES: [(&str, &str); 6] = [
    ("Return", "Enter"),
    ("Escape", "Esc"),
    ("PageUp", "PgUp"),
    ("PageDown", "PgDn"),
    ("Insert", "Ins"),
    ("Delete", "Del"),
];

/// Keys, each with the time at which it is pressed.
///
/// A line holds a time in milliseconds, then a character, a key's name or `"some text"`:
///
/// ```
/// let script: turbosnake::KeyScript = r#"
///     500 Enter
///     650 Ctrl+Left
///     900 "typed, a key every 10 ms"
/// "#.parse()?;
/// # Ok::<(), turbosnake::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyScript {
    /// In order of time.
    keys: VecDeque<(u64, Key)>,
}

impl KeyScript {
    /// Reads a script or a recording's keys from a file in UTF-8 or UTF-16.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        files::load(path.as_ref(), str::parse)
    }

    pub(crate) fn next_time(&self) -> Option<u64> {
        self.keys.front().map(|&(at, _)| at)
    }

    pub(crate) fn last_time(&self) -> Option<u64> {
        self.keys.back().map(|&(at, _)| at)
    }

    pub(crate) fn take_due(&mut self, now: u64) -> Option<Key> {
        self.next_time().filter(|&at| at <= now)?;
        self.keys.pop_front().map(|(_, key)| key)
    }

    /// Presses `key` at `at`, in place of everything from then on.
    pub(crate) fn branch(&mut self, at: u64, key: Key) {
        self.keys.retain(|&(time, _)| time < at);
        self.keys.push_back((at, key));
    }
}

impl FromStr for KeyScript {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut keys = Vec::new();
        for (index, line) in text.lines().enumerate() {
            // Joined files have a BOM in the middle, and spreadsheets write an empty row as commas.
            let line = line.trim_start_matches('\u{FEFF}').trim();
            if line.starts_with('#') || line.chars().all(|ch| ch == ',') {
                continue;
            }
            parse_line(line, &mut keys).map_err(|cause| Error::at_line(index + 1, cause))?;
        }
        keys.sort_by_key(|&(at, _)| at);
        Ok(Self { keys: keys.into() })
    }
}

fn parse_line(line: &str, keys: &mut Vec<(u64, Key)>) -> Result<(), String> {
    let (time, rest) =
        line.split_at(line.find(|ch: char| ch.is_whitespace() || ch == ',').unwrap_or(line.len()));
    let at = parse_time(time)?;
    let spelling = match rest.trim_start() {
        // After a blank, a lone comma is the key.
        "," if rest != "," => ",",
        rest => rest.strip_prefix(',').unwrap_or(rest).trim_start(),
    };
    if spelling.is_empty() {
        return Err(format!("no key after the time; a line looks like \"{at} Enter\""));
    }
    let text = spelling.strip_prefix('"').and_then(|rest| rest.rsplit_once('"'));
    match text {
        Some((text, after)) if is_comment_or_nothing(after) => {
            for (index, ch) in text.chars().take(MAX_KEYS + 1).enumerate() {
                if !is_typable(ch) && ch != '\t' {
                    return Err(format!("no key types {ch:?}; is the file saved as UTF-8?"));
                }
                keys.push((at + index as u64 * TYPING_INTERVAL_MS, Key::typing(ch)));
            }
        }
        _ => {
            let (word, after) = spelling.split_once(char::is_whitespace).unwrap_or((spelling, ""));
            if !is_comment_or_nothing(after) {
                let spelling = quoted(spelling);
                return Err(format!(
                    "{spelling} is not one key; give each key a line, and put text in double quotes"
                ));
            }
            keys.extend(parse_key(word)?.map(|key| (at, key)));
        }
    }
    if keys.last().is_some_and(|&(at, _)| at > MAX_RUN_MS) {
        return Err(format!("the text runs past the limit of {MAX_RUN_MS} ms, a week"));
    }
    if keys.len() > MAX_KEYS {
        return Err(format!("more than the limit of {MAX_KEYS} keys"));
    }
    Ok(())
}

fn is_comment_or_nothing(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|ch| ch == '#')
}

/// Whether a script can spell the key that types `ch`.
pub(super) fn is_typable(ch: char) -> bool {
    ch == ' ' || !(ch.is_control() || ch.is_whitespace() || ch == char::REPLACEMENT_CHARACTER)
}

pub(crate) fn parse_time(text: &str) -> Result<u64, String> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("bad time {}: expected whole milliseconds, such as 500", quoted(text)));
    }
    let time = text.parse().ok().filter(|&time| time <= MAX_RUN_MS);
    time.ok_or_else(|| format!("bad time {}: the limit is {MAX_RUN_MS} ms, a week", quoted(text)))
}

/// `None` is a chord that the BIOS ignores.
fn parse_key(word: &str) -> Result<Option<Key>, String> {
    let (mut name, mut held) = (word, Modifiers::default());
    while let Some((prefix, rest)) = name.split_once('+').filter(|(_, rest)| !rest.is_empty()) {
        match prefix.to_ascii_lowercase().as_str() {
            "shift" => held.shift = true,
            "ctrl" => held.ctrl = true,
            "alt" => held.alt = true,
            _ => break,
        }
        name = rest;
    }
    let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name));
    match name.parse::<char>() {
        Ok(ch) if is_typable(ch) => Ok(Key::chord(ch, held)),
        _ => Key::named(alias.map_or(name, |(_, name)| name), held).ok_or_else(|| {
            format!(
                "unknown key {}: expected one character, \"text\", or Enter, Esc, Space, Tab, Backspace, \
                 Up, Down, Left, Right, Home, End, PgUp, PgDn, Ins, Del or F1 to F10",
                quoted(word)
            )
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(script: &str) -> String {
        let script: KeyScript = script.parse().unwrap();
        let keys: Vec<_> = script.keys.iter().map(|(at, key)| format!("{at} {key}")).collect();
        keys.join("; ")
    }

    #[test]
    fn untidy_lines_read_like_clean_ones() {
        let untidy = "# title\n\n 700\tLEFT \n500,enter\n600 , ctrl+PageUp # jump\n,\n500 A";
        assert_eq!(spelled("1 ↑\n2 \"←→\""), "1 Up; 2 Left; 12 Right");
        assert_eq!(spelled(untidy), "500 Enter; 500 A; 600 Ctrl+PgUp; 700 Left");
    }

    #[test]
    fn punctuation_can_be_a_key() {
        assert_eq!(
            spelled("1 ,\n2,,\n3 #\n4 \"\n5 +\n6 Shift+=\n7 Alt++"),
            "1 ,; 2 ,; 3 #; 4 \"; 5 +; 6 +; 7 Alt+="
        );
    }

    #[test]
    fn text_is_typed_a_key_every_10_ms() {
        assert_eq!(spelled("100 \"a \"#\"\n105 Up"), "100 a; 105 Up; 110 Space; 120 \"; 130 #");
    }

    #[test]
    fn errors_name_the_line_and_the_cause() {
        for (line, cause) in [
            ("5 Upp", "unknown key \"Upp\""),
            ("5 F12", "unknown key \"F12\""),
            ("1.5 Up", "bad time \"1.5\""),
            ("-1 Up", "bad time \"-1\""),
            ("99999999999999999999999 Up", "the limit"),
            ("604800000 \"ab\"", "runs past the limit"),
            ("5", "no key"),
            ("5,", "no key"),
            ("5 Up Down", "not one key"),
            ("5 \"open", "unknown key"),
        ] {
            let message = format!("0 a\n{line}").parse::<KeyScript>().unwrap_err().to_string();
            assert!(message.starts_with("line 2: ") && message.contains(cause), "{message}");
        }
    }

    #[test]
    fn every_chord_has_its_bios_code_and_survives_being_written() {
        let table = include_str!("../../tests/reference/bios-keys.tsv");
        for row in table.lines().skip(1) {
            let (name, codes) = row.split_once('\t').unwrap();
            for (prefix, code) in ["", "Shift+", "Ctrl+", "Alt+"].into_iter().zip(codes.split('\t'))
            {
                let key = parse_key(&format!("{prefix}{name}")).unwrap();
                assert_eq!(
                    key.map(Key::bios_code),
                    u16::from_str_radix(code, 16).ok(),
                    "{prefix}{name}"
                );
                if let Some(key) = key {
                    assert_eq!(parse_key(&key.to_string()), Ok(Some(key)), "{prefix}{name}");
                }
            }
        }
    }

    #[test]
    fn a_russian_letter_implies_its_key() {
        let key = parse_key("Ц").unwrap().unwrap();
        assert_eq!(
            (key.physical(), key.bios_code(), key.to_string()),
            (Some('w'), 0x1157, "Ц".into())
        );
    }
}
