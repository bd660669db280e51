//! Text to tokens.

use crate::names::{Names, Symbol};
use crate::source::Span;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    Name,
    /// A keyword or a punctuator. Keywords are names until the preprocessor is done.
    Word,
    Number,
    Char,
    Text,
    /// A stray character, or a literal or comment with no end. It is an error if it is compiled.
    Broken,
    /// A marker that the preprocessor puts after the expansion of the macro with this name.
    EndOfMacro,
    #[default]
    End,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    /// The spelling of a [`Kind::Word`], and empty for others.
    pub(crate) word: &'static str,
    pub(crate) symbol: Symbol,
    pub(crate) span: Span,
    pub(crate) starts_line: bool,
    pub(crate) follows_space: bool,
    /// It was written in a header of the library.
    pub(crate) is_library: bool,
    /// It names a macro, but was met inside that macro's own expansion.
    pub(crate) never_expands: bool,
}

/// The punctuators that start with `first`, longest first.
fn punctuators(first: u8) -> &'static [&'static str] {
    match first {
        b'(' => &["("],
        b')' => &[")"],
        b'[' => &["["],
        b']' => &["]"],
        b'{' => &["{"],
        b'}' => &["}"],
        b';' => &[";"],
        b',' => &[","],
        b'?' => &["?"],
        b'~' => &["~"],
        b':' => &["::", ":"],
        b'.' => &["...", ".*", "."],
        b'#' => &["##", "#"],
        b'+' => &["++", "+=", "+"],
        b'-' => &["->*", "->", "--", "-=", "-"],
        b'*' => &["*=", "*"],
        b'/' => &["/=", "/"],
        b'%' => &["%=", "%"],
        b'&' => &["&&", "&=", "&"],
        b'|' => &["||", "|=", "|"],
        b'^' => &["^=", "^"],
        b'!' => &["!=", "!"],
        b'=' => &["==", "="],
        b'<' => &["<<=", "<<", "<=", "<"],
        b'>' => &[">>=", ">>", ">=", ">"],
        _ => &[],
    }
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The length of the blank, comment or line splice that `rest` starts with.
fn gap(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b' ' | b'\t' | b'\r' | 0x0B | 0x0C | 0, ..] => Some(1),
        [b'/', b'*', ..] => rest[2..].find("*/").map(|end| end + 4),
        [b'/', b'/', ..] => Some(rest.find('\n').unwrap_or(rest.len())),
        [b'\\', ..] => {
            let after = rest[1..].trim_start_matches([' ', '\t']);
            after.starts_with('\n').then(|| rest.len() - after.len() + 1)
        }
        // Such as the no-break space of code that was copied from a web page.
        [0x80..=0xFF, ..] => {
            rest.chars().next().filter(|ch| ch.is_whitespace()).map(char::len_utf8)
        }
        _ => None,
    }
}

/// The literal whose opening quote is at `start`.
fn quoted(bytes: &[u8], start: usize) -> (Kind, usize) {
    let (quote, mut at) = (bytes[start], start + 1);
    loop {
        match bytes.get(at) {
            None | Some(b'\n') => return (Kind::Broken, at.min(bytes.len())),
            Some(b'\\') => at += 2,
            Some(&byte) if byte == quote => {
                return (if quote == b'"' { Kind::Text } else { Kind::Char }, at + 1);
            }
            Some(_) => at += 1,
        }
    }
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

/// The kind, word and length of the token that `rest` starts with.
fn scan(rest: &str) -> (Kind, &'static str, usize) {
    let bytes = rest.as_bytes();
    let (kind, length) = match bytes {
        [b'"' | b'\'', ..] => quoted(bytes, 0),
        [b'L', b'"' | b'\'', ..] => quoted(bytes, 1),
        [b'u', b'8', b'"', ..] => quoted(bytes, 2),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Kind::Number, number_length(bytes)),
        [b'/', b'*', ..] => (Kind::Broken, rest.len()),
        [first, ..] if is_name_byte(*first) => {
            (Kind::Name, bytes.iter().take_while(|&&byte| is_name_byte(byte)).count())
        }
        _ => match punctuators(bytes[0]).iter().find(|word| rest.starts_with(**word)) {
            Some(word) => return (Kind::Word, word, word.len()),
            None => (Kind::Broken, rest.chars().next().map_or(1, char::len_utf8)),
        },
    };
    (kind, "", length)
}

/// The tokens of `text`, whose first byte is at position `start`.
pub(crate) fn tokens(text: &str, start: u32, is_library: bool, names: &mut Names) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len() / 4);
    let (mut at, mut starts_line, mut follows_space) = (0, true, false);
    while at < text.len() && tokens.len() <= crate::limits::TOKENS {
        let rest = &text[at..];
        if rest.starts_with('\n') {
            (at, starts_line, follows_space) = (at + 1, true, true);
        } else if let Some(length) = gap(rest) {
            (at, follows_space) = (at + length, true);
        } else {
            let (kind, word, length) = scan(rest);
            let symbol =
                if kind == Kind::Word { Symbol::NONE } else { names.intern(&rest[..length]) };
            let span = Span { start: start + at as u32, end: start + (at + length) as u32 };
            let never_expands = false;
            tokens.push(Token {
                kind,
                word,
                symbol,
                span,
                starts_line,
                follows_space,
                is_library,
                never_expands,
            });
            (at, starts_line, follows_space) = (at + length, false, false);
        }
    }
    tokens
}

impl Token {
    pub(crate) fn text<'a>(&self, names: &'a Names) -> &'a str {
        if self.kind == Kind::Word { self.word } else { &names[self.symbol] }
    }
}
