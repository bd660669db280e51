//! Where each lexeme of C ends.

use crate::word::Word;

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
        [b'L', quote @ (b'"' | b'\''), ..] => literal(text, 2, quote),
        [b'u', b'8', b'"', ..] => literal(text, 3, b'"'),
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
    let continues = |pair: &[u8]| match pair[1] {
        b'+' | b'-' => pair[0].to_ascii_lowercase() == exponent,
        byte => byte == b'.' || is_name_byte(byte),
    };
    1 + bytes.windows(2).take_while(|pair| continues(pair)).count()
}

/// The longest that `text` starts with.
fn punctuator(text: &str) -> Option<Word> {
    let longest = text.bytes().take(3).take_while(u8::is_ascii_punctuation).count();
    (1..=longest).rev().find_map(|length| Word::punctuator(&text[..length]))
}
