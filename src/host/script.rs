//! Key scripts: a time and a key, or something done with the mouse, on each line.

mod warnings;

use std::collections::VecDeque;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::Error;
use crate::disk::text;
use crate::dos::console::{Button, Input, Key, MAX_RUN_MS, Modifiers, Point};
use crate::error::quoted;
use crate::order::Order;

const MAX_KEYS: usize = 1_000_000;
const TYPING_INTERVAL_MS: u64 = 10;
const CLICK_MS: u64 = 100;

const BUTTONS: [(&str, Button); 3] = [
    ("LeftButton", Button::Left),
    ("RightButton", Button::Right),
    ("MiddleButton", Button::Middle),
];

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
/// A line holds a time in milliseconds, then a character, a key's name, `"some text"`, a key to
/// hold or release, or something to do with the mouse:
///
/// ```
/// let script: turbosnake::KeyScript = r#"
///     500 Enter
///     650 Ctrl+Left
///     900 "typed, a key every 10 ms"
///     2000 Hold Up
///     2500 Release Up
///     3000 Click 360 200
/// "#.parse()?;
/// # Ok::<(), turbosnake::Error>(())
/// ```
#[derive(Clone, Debug, Default, Eq)]
pub struct KeyScript {
    /// In order of time.
    keys: VecDeque<(u64, Input)>,
    warnings: Vec<Error>,
}

/// Two scripts are equal if they play alike.
impl PartialEq for KeyScript {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys
    }
}

impl KeyScript {
    /// Reads a script or a recording's keys from a file in UTF-8, or in UTF-16 with a BOM.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        text::load(path.as_ref(), str::parse)
    }

    /// About lines that play as written, but probably not as meant.
    pub(crate) fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    pub(crate) fn next_time(&self) -> Option<u64> {
        self.keys.front().map(|&(at, _)| at)
    }

    pub(crate) fn last_time(&self) -> Option<u64> {
        self.keys.back().map(|&(at, _)| at)
    }

    pub(crate) fn take_due(&mut self, now: u64) -> Option<Input> {
        self.next_time().filter(|&at| at <= now)?;
        self.keys.pop_front().map(|(_, key)| key)
    }

    /// Each with its time, in order.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = (u64, Input)> {
        self.keys.iter().copied()
    }

    /// Drops what is due by `ms`, and counts the other times from then.
    #[cfg(feature = "apps")]
    pub(crate) fn skip(&mut self, ms: u64) {
        self.keys.retain(|&(at, _)| at > ms);
        for (at, _) in &mut self.keys {
            *at -= ms;
        }
    }

    /// Presses `key` at `at`, in place of everything from then on.
    pub(crate) fn branch(&mut self, at: u64, key: Key) {
        self.keys.retain(|&(time, _)| time < at);
        self.push(at, Input::tap(key));
    }

    /// Adds `input` at the end. Nothing may be later than `at`.
    pub(crate) fn push(&mut self, at: u64, input: Input) {
        self.keys.push_back((at, input));
    }
}

impl FromStr for KeyScript {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut keys, mut lines) = (Vec::new(), Vec::new());
        for (index, line) in text.lines().enumerate() {
            // Files that were concatenated have a BOM in the middle, and spreadsheets write an
            // empty row as commas.
            let line = line.trim_start_matches('\u{FEFF}').trim();
            if line.starts_with('#') || line.chars().all(|ch| ch == ',' || ch == ';') {
                continue;
            }
            parse_line(line, &mut keys).map_err(|cause| Error::at_line(index + 1, cause))?;
            lines.resize(keys.len(), index + 1);
        }
        let mut sorted = Vec::from_iter(keys.into_iter().zip(lines));
        sorted.order_by(|&((at, _), _)| at);
        Ok(Self {
            warnings: warnings::keys_inside_texts(&sorted, TYPING_INTERVAL_MS),
            keys: sorted.into_iter().map(|(timed, _)| timed).collect(),
        })
    }
}

fn parse_line(line: &str, keys: &mut Vec<(u64, Input)>) -> Result<(), String> {
    // Where the comma is a decimal point, spreadsheets write semicolons.
    let after_time = line.trim_start_matches(|ch: char| ch.is_ascii_digit());
    let comma = if after_time.starts_with(';') { ';' } else { ',' };
    let (time, spelling) = split_field(line, comma);
    let at = parse_time(time)?;
    if spelling.is_empty() {
        return Err(format!("no key after the time; a line looks like \"{at} Enter\""));
    }
    let text = spelling.strip_prefix('"').and_then(|rest| rest.rsplit_once('"'));
    match text {
        Some((text, after)) if is_comment_or_nothing(after.trim_start_matches(comma)) => {
            for (index, ch) in text.chars().take(MAX_KEYS + 1).enumerate() {
                if !is_typable(ch) && ch != '\t' {
                    return Err(format!("no key types {ch:?}; is the file saved as UTF-8?"));
                }
                keys.push((at + index as u64 * TYPING_INTERVAL_MS, Input::tap(Key::typing(ch))));
            }
        }
        _ => keys.extend(
            parse_act(spelling, comma)?.into_iter().map(|(after, input)| (at + after, input)),
        ),
    }
    if keys.last().is_some_and(|&(at, _)| at > MAX_RUN_MS) {
        return Err(format!("the line runs past the limit of {MAX_RUN_MS} ms, a week"));
    }
    if keys.len() > MAX_KEYS {
        return Err(format!("more than the limit of {MAX_KEYS} keys"));
    }
    Ok(())
}

/// The first field, and what follows the blanks or the one comma after it.
fn split_field(text: &str, comma: char) -> (&str, &str) {
    let end = text.find(|ch: char| ch.is_whitespace() || ch == comma).unwrap_or(text.len());
    let (field, rest) = text.split_at(end);
    match rest.trim_start() {
        // After a blank, a lone comma is the key.
        "," if rest != "," => (field, ","),
        rest => (field, rest.strip_prefix(comma).unwrap_or(rest).trim_start()),
    }
}

/// Parses any action but typed text. Returns its inputs, each with its delay after the line's time.
fn parse_act(spelling: &str, comma: char) -> Result<Vec<(u64, Input)>, String> {
    let (verb, rest) = split_field(spelling, comma);
    let click = |button| {
        let [down, up] = [true, false].map(|down| Input::Button(button, down));
        Ok(vec![(0, Input::Move(parse_point(verb, rest, comma)?)), (0, down), (CLICK_MS, up)])
    };
    let input = match &*verb.to_ascii_lowercase() {
        "click" => return click(Button::Left),
        "rightclick" => return click(Button::Right),
        "move" => Some(Input::Move(parse_point(verb, rest, comma)?)),
        "hold" | "release" if rest.is_empty() => {
            return Err(format!("{verb} needs a key or a button, as in \"{verb} Up\""));
        }
        "hold" => parse_switch(one_word(rest, comma)?, true)?,
        "release" => parse_switch(one_word(rest, comma)?, false)?,
        _ => parse_key(one_word(spelling, comma)?)?.map(Input::tap),
    };
    Ok(input.into_iter().map(|input| (0, input)).collect())
}

fn one_word(spelling: &str, comma: char) -> Result<&str, String> {
    let (word, after) = spelling.split_once(char::is_whitespace).unwrap_or((spelling, ""));
    if !is_comment_or_nothing(after) {
        let spelling = quoted(spelling);
        return Err(format!(
            "{spelling} is not one key; give each key a line, and put text in double quotes"
        ));
    }
    // A spreadsheet pads short rows with commas, even after a key that is itself a comma.
    let bare = word.trim_end_matches(comma);
    let is_comma =
        bare.is_empty() || (bare.len() > 1 && bare.ends_with('+') && !bare.ends_with("++"));
    Ok(&word[..word.len().min(bare.len() + usize::from(is_comma))])
}

fn parse_switch(word: &str, down: bool) -> Result<Option<Input>, String> {
    if let Some(&(_, button)) = BUTTONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        return Ok(Some(Input::Button(button, down)));
    }
    let key = Key::modifier(word).map_or_else(|| parse_key(word), |key| Ok(Some(key)))?;
    Ok(key.map(if down { Input::Hold } else { Input::Release }))
}

fn parse_point(verb: &str, text: &str, comma: char) -> Result<Point, String> {
    let (x, rest) = split_field(text, comma);
    let (y, after) = split_field(rest, comma);
    match (x.parse(), y.parse()) {
        (Ok(x), Ok(y)) if is_comment_or_nothing(after.trim_start_matches(comma)) => Ok((x, y)),
        _ => Err(format!(
            "bad position {}: expected two whole numbers of pixels, as in \"{verb} 360 200\"",
            quoted(text)
        )),
    }
}

/// The input as a script spells it.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tap(press) => write!(f, "{}", press.key),
            Self::Hold(key) => write!(f, "Hold {key}"),
            Self::Release(key) => write!(f, "Release {key}"),
            Self::Move((x, y)) => write!(f, "Move {x} {y}"),
            Self::Button(button, down) => {
                write!(
                    f,
                    "{} {}",
                    if down { "Hold" } else { "Release" },
                    BUTTONS[button as usize].0
                )
            }
        }
    }
}

fn is_comment_or_nothing(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|ch| ch == '#')
}

/// Whether a script can spell the key that types `ch`.
pub(crate) fn is_typable(ch: char) -> bool {
    ch == ' ' || !(ch.is_control() || ch.is_whitespace() || ch == char::REPLACEMENT_CHARACTER)
}

pub(crate) fn parse_time(text: &str) -> Result<u64, String> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("bad time {}: expected whole milliseconds, such as 500", quoted(text)));
    }
    let time = text.parse().ok().filter(|&time| time <= MAX_RUN_MS);
    time.ok_or_else(|| format!("bad time {}: the limit is {MAX_RUN_MS} ms, a week", quoted(text)))
}

/// A character, or a name such as `PgUp` in any letter case, after any of `Shift+`, `Ctrl+` and
/// `Alt+`.
impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let ignored = || Error::new(format_args!("a PC ignores the chord {}", quoted(name)));
        parse_key(name).map_err(Error::new)?.ok_or_else(ignored)
    }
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

#[cfg(all(test, feature = "apps"))]
mod tests;
