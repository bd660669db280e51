//! Where each lexeme of C ends.

use std::ops::Range;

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
#[inline]
pub(crate) fn scan(text: &str) -> Option<(Lexeme, usize)> {
    let bytes = text.as_bytes();
    let single = |word| (Lexeme::Punctuator(word), 1);
    Some(match *bytes.first()? {
        b'\n' => (Lexeme::LineEnd, 1),
        b' ' | b'\t' => (Lexeme::Blank, run_length(bytes, is_blank)),
        b'a'..=b't' | b'v'..=b'z' => (Lexeme::Name, run_length(bytes, is_name_byte)),
        b'(' => single(Word::OpenParen),
        b')' => single(Word::CloseParen),
        b',' => single(Word::Comma),
        b';' => single(Word::Semicolon),
        _ => return scan_rarer(text),
    })
}

/// The same for the less common ones.
fn scan_rarer(text: &str) -> Option<(Lexeme, usize)> {
    let bytes = text.as_bytes();
    Some(match *bytes {
        [] => return None,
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
            Some((word, length)) => (Lexeme::Punctuator(word), length),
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
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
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

/// The longest that `text` starts with, and its length.
fn punctuator(text: &str) -> Option<(Word, usize)> {
    let first = Word::punctuator(text.get(..1)?)?;
    let may_follow = |byte: &u8| {
        matches!(byte, b'=' | b'+' | b'-' | b'&' | b'|' | b'<' | b'>' | b':' | b'.' | b'*' | b'#')
    };
    let longest = 1 + text.bytes().skip(1).take(2).take_while(may_follow).count();
    let longer = |length| Some((Word::punctuator(&text[..length])?, length));
    (2..=longest).rev().find_map(longer).or(Some((first, 1)))
}

/// The length of the whole lexemes at the start of `text` that are surely plain code, and how far
/// that has been searched.
fn plain_length(text: &str) -> (usize, usize) {
    let bytes = text.as_bytes();
    let is_notable = |byte: &u8| matches!(byte, b'/' | b'"' | b'\'' | b'#' | b'\\' | 0x80..);
    let notable = bytes.iter().position(is_notable).unwrap_or(bytes.len());
    // What stands just before it may be a part of it, as in `L"wide"` and `1'000`.
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\n' | b'(' | b',' | b';');
    (bytes[..notable].iter().rposition(is_gap).map_or(0, |gap| gap + 1), notable)
}

/// A quick pass over a text. It gives every comment, literal and `#`, and all that is outside
/// ASCII, but most other code comes in long runs with no lexeme.
pub(super) fn skim(text: &str) -> impl Iterator<Item = (Option<Lexeme>, Range<usize>)> {
    let mut at = 0;
    let mut searched = None;
    std::iter::from_fn(move || {
        let start = at;
        if searched.is_none_or(|searched| searched < start) {
            let (length, notable) = plain_length(&text[start..]);
            searched = Some(start + notable);
            if length > 0 {
                at += length;
                return Some((None, start..at));
            }
        }
        let (lexeme, length) = scan(&text[start..])?;
        at += length;
        Some((Some(lexeme), start..at))
    })
}

/// Where the directives lie, each from its `#` to the end of its last token.
pub(crate) fn directives(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut starts_line = true;
    skim(text).filter_map(move |(lexeme, range)| {
        let is_directive = starts_line && lexeme == Some(Lexeme::Punctuator(Word::Hash));
        let start = range.start;
        starts_line = match lexeme {
            None => (text[range].bytes().rfind(|&byte| !is_blank(byte)))
                .map_or(starts_line, |last| last == b'\n'),
            Some(Lexeme::Blank | Lexeme::Comment) => starts_line,
            Some(lexeme) => lexeme == Lexeme::LineEnd,
        };
        is_directive.then(|| start..start + directive_length(&text[start..]))
    })
}

pub(super) fn directive_length(text: &str) -> usize {
    let mut at = 0;
    let mut end_of_code = 0;
    while let Some((lexeme, length)) = scan(&text[at..]) {
        at += length;
        match lexeme {
            Lexeme::LineEnd => break,
            Lexeme::Blank | Lexeme::Comment | Lexeme::OpenComment => {}
            _ => end_of_code = at,
        }
    }
    end_of_code
}
