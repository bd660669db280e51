//! Where each lexeme of C ends.

use crate::word::Word;

/// The longest delimiter of a raw string.
const MAX_DELIMITER: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lexeme {
    /// Blanks, or a `\` that joins two lines.
    Blank,
    LineEnd,
    Comment,
    /// A comment with no end.
    OpenComment,
    Name,
    Number,
    Char,
    Text,
    /// A string or a character constant with no end on its line.
    OpenLiteral {
        quote: u8,
    },
    /// A raw string with no end.
    OpenRawText {
        delimiter_length: u8,
    },
    Punctuator(Word),
    /// A character that C does not have.
    Stray,
}

/// The lexeme that `text` starts with, and its length. `None` if `text` is empty.
pub(crate) fn scan(text: &str) -> Option<(Lexeme, usize)> {
    let bytes = text.as_bytes();
    Some(match *bytes {
        [] => return None,
        [b'\n', ..] => (Lexeme::LineEnd, 1),
        [first, ..] if is_blank(first) => (Lexeme::Blank, run_length(bytes, is_blank)),
        [b'/', b'*', ..] => comment(text, 2),
        [b'/', b'/', ..] => (Lexeme::Comment, text.find('\n').unwrap_or(text.len())),
        [quote @ (b'"' | b'\''), ..] => literal(text, 1, quote),
        [b'L' | b'u' | b'U', quote @ (b'"' | b'\''), ..] => literal(text, 2, quote),
        [b'u', b'8', quote @ (b'"' | b'\''), ..] => literal(text, 3, quote),
        [b'R', b'"', ..] | [b'L' | b'u' | b'U', b'R', b'"', ..] | [b'u', b'8', b'R', b'"', ..] => {
            raw_text(text).unwrap_or((Lexeme::Name, run_length(bytes, is_name_byte)))
        }
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Lexeme::Number, number_length(bytes)),
        [first, ..] if is_name_byte(first) => (Lexeme::Name, run_length(bytes, is_name_byte)),
        [b'\\', ..] => match text[1..].trim_start_matches([' ', '\t']).strip_prefix('\n') {
            Some(next_line) => (Lexeme::Blank, text.len() - next_line.len()),
            None => (Lexeme::Stray, 1),
        },
        _ => match punctuator(text) {
            Some(word) => (Lexeme::Punctuator(word), word.text().len()),
            None => {
                let ch = text.chars().next()?;
                // Code that was copied from a web page has no-break spaces.
                (if ch.is_whitespace() { Lexeme::Blank } else { Lexeme::Stray }, ch.len_utf8())
            }
        },
    })
}

/// The comment whose inside starts at `start`.
pub(super) fn comment(text: &str, start: usize) -> (Lexeme, usize) {
    match text[start..].find("*/") {
        Some(length) => (Lexeme::Comment, start + length + 2),
        None => (Lexeme::OpenComment, text.len()),
    }
}

/// The literal whose inside starts at `start`.
pub(super) fn literal(text: &str, start: usize, quote: u8) -> (Lexeme, usize) {
    let closed = if quote == b'"' { Lexeme::Text } else { Lexeme::Char };
    let mut at = start;
    loop {
        match text.as_bytes().get(at) {
            None | Some(b'\n') => return (Lexeme::OpenLiteral { quote }, at.min(text.len())),
            Some(b'\\') => at += 2,
            Some(&byte) if byte == quote => return (closed, at + 1),
            Some(_) => at += 1,
        }
    }
}

/// Where the characters of a string such as `R"end(...)end"` start, and its delimiter.
pub(crate) fn raw_opening(text: &str) -> Option<(usize, &str)> {
    let quote = text.bytes().take(4).position(|byte| byte == b'"')?;
    let rest = &text.as_bytes()[quote + 1..];
    let length = rest.iter().take(MAX_DELIMITER + 1).position(|&byte| byte == b'(')?;
    let delimiter = &text[quote + 1..][..length];
    let is_allowed = |byte: u8| byte.is_ascii_graphic() && !b")\\\"".contains(&byte);
    (text[..quote].ends_with('R') && delimiter.bytes().all(is_allowed))
        .then_some((quote + length + 2, delimiter))
}

fn raw_text(text: &str) -> Option<(Lexeme, usize)> {
    let (start, delimiter) = raw_opening(text)?;
    let end = format!("){delimiter}\"");
    Some(match text[start..].find(&end) {
        Some(length) => (Lexeme::Text, start + length + end.len()),
        None => (Lexeme::OpenRawText { delimiter_length: delimiter.len() as u8 }, text.len()),
    })
}

/// A later line of a raw string, for an editor's colours. Any delimiter of its length ends it.
pub(super) fn rest_of_raw_text(line: &str, delimiter_length: u8) -> (Lexeme, usize) {
    let length = usize::from(delimiter_length) + 2;
    let is_end = |end: &[u8]| end.starts_with(b")") && end.ends_with(b"\"");
    match line.as_bytes().windows(length).position(is_end) {
        Some(start) => (Lexeme::Text, start + length),
        None => (Lexeme::OpenRawText { delimiter_length }, line.len()),
    }
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | 0x0B | 0x0C | 0)
}

fn run_length(bytes: &[u8], belongs: impl Fn(u8) -> bool) -> usize {
    bytes.iter().take_while(|&&byte| belongs(byte)).count()
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn number_length(bytes: &[u8]) -> usize {
    let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let exponent = if is_hex { b'p' } else { b'e' };
    let continues = |&at: &usize| match bytes[at] {
        b'+' | b'-' => bytes[at - 1].to_ascii_lowercase() == exponent,
        // As in `1'000'000`.
        b'\'' => bytes.get(at + 1).is_some_and(u8::is_ascii_hexdigit),
        byte => byte == b'.' || is_name_byte(byte),
    };
    1 + (1..bytes.len()).take_while(continues).count()
}

/// The longest that `text` starts with.
fn punctuator(text: &str) -> Option<Word> {
    let longest = text.bytes().take(3).take_while(u8::is_ascii_punctuation).count();
    (1..=longest).rev().find_map(|length| Word::punctuator(&text[..length]))
}
